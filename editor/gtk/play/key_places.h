/* Which place on the keyboard a key event names. Each system numbers its keys in its own way. */
#pragma once

/* A PC keyboard's places, as Linux numbers them. Up to 88 these are its scan codes, which run along the rows. */
/* clang-format off */
enum {
    HK_PLACE_NONE, HK_PLACE_ESC, HK_PLACE_1, HK_PLACE_BACKSPACE = 14,
    HK_PLACE_TAB, HK_PLACE_Q, HK_PLACE_W, HK_PLACE_ENTER = 28,
    HK_PLACE_LEFTCTRL, HK_PLACE_A, HK_PLACE_S, HK_PLACE_D,
    HK_PLACE_LEFTSHIFT = 42, HK_PLACE_BACKSLASH, HK_PLACE_Z, HK_PLACE_X, HK_PLACE_RIGHTSHIFT = 54,
    HK_PLACE_KPASTERISK, HK_PLACE_LEFTALT, HK_PLACE_SPACE, HK_PLACE_CAPSLOCK,
    HK_PLACE_F1, HK_PLACE_F2, HK_PLACE_F3, HK_PLACE_F4, HK_PLACE_F5,
    HK_PLACE_KP7 = 71, HK_PLACE_KP8, HK_PLACE_KP9, HK_PLACE_KPMINUS,
    HK_PLACE_KP4, HK_PLACE_KP5, HK_PLACE_KP6, HK_PLACE_KPPLUS,
    HK_PLACE_KP1, HK_PLACE_KP2, HK_PLACE_KP3, HK_PLACE_KP0, HK_PLACE_KPDOT,
    HK_PLACE_KPENTER = 96, HK_PLACE_RIGHTCTRL, HK_PLACE_KPSLASH, HK_PLACE_RIGHTALT = 100,
    HK_PLACE_HOME = 102, HK_PLACE_UP, HK_PLACE_PAGEUP, HK_PLACE_LEFT, HK_PLACE_RIGHT,
    HK_PLACE_END, HK_PLACE_DOWN, HK_PLACE_PAGEDOWN, HK_PLACE_INSERT, HK_PLACE_DELETE,
    HK_PLACE_KPCOMMA = 121,
    HK_PLACE_COUNT = 128,
};
/* clang-format on */

/* The place of GDK's hardware keycode: below HK_PLACE_COUNT, and HK_PLACE_NONE if it has none. */
unsigned hk_key_place(unsigned keycode);
