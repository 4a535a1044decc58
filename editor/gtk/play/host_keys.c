#include "editor/gtk/play/host_keys.h"

#include "cores/machines/keyboard.h"
#include "editor/debugger/session/keys.h"

#include <string.h>

/* Rows of keys whose codes follow one another. */
static const struct {
    unsigned first;
    const char *characters;
} rows[] = {{HK_PLACE_1, "1234567890-="},
            {HK_PLACE_Q, "QWERTYUIOP[]"},
            {HK_PLACE_A, "ASDFGHJKL;'`"},
            {HK_PLACE_BACKSLASH, "\\ZXCVBNM,./"}};

static const char *const named_keys[HK_PLACE_COUNT] = {
    [HK_PLACE_ESC] = "ESC",
    [HK_PLACE_BACKSPACE] = "BACKSPACE",
    [HK_PLACE_TAB] = "TAB",
    [HK_PLACE_ENTER] = "RETURN",
    [HK_PLACE_KPENTER] = "RETURN",
    [HK_PLACE_LEFTCTRL] = "CTRL",
    [HK_PLACE_RIGHTCTRL] = "CTRL",
    [HK_PLACE_LEFTSHIFT] = "SHIFT",
    [HK_PLACE_RIGHTSHIFT] = "SHIFT",
    [HK_PLACE_LEFTALT] = "GRAPH",
    [HK_PLACE_RIGHTALT] = "CODE",
    [HK_PLACE_CAPSLOCK] = "CAPS",
    [HK_PLACE_SPACE] = "SPACE",
    [HK_PLACE_F1] = "F1",
    [HK_PLACE_F2] = "F2",
    [HK_PLACE_F3] = "F3",
    [HK_PLACE_F4] = "F4",
    [HK_PLACE_F5] = "F5",
    [HK_PLACE_HOME] = "HOME",
    [HK_PLACE_INSERT] = "INSERT",
    [HK_PLACE_DELETE] = "DELETE",
    [HK_PLACE_END] = "STOP",
    [HK_PLACE_PAGEUP] = "SELECT",
    [HK_PLACE_UP] = "UP",
    [HK_PLACE_DOWN] = "DOWN",
    [HK_PLACE_LEFT] = "LEFT",
    [HK_PLACE_RIGHT] = "RIGHT",
    [HK_PLACE_KP0] = "NUM0",
    [HK_PLACE_KP1] = "NUM1",
    [HK_PLACE_KP2] = "NUM2",
    [HK_PLACE_KP3] = "NUM3",
    [HK_PLACE_KP4] = "NUM4",
    [HK_PLACE_KP5] = "NUM5",
    [HK_PLACE_KP6] = "NUM6",
    [HK_PLACE_KP7] = "NUM7",
    [HK_PLACE_KP8] = "NUM8",
    [HK_PLACE_KP9] = "NUM9",
    [HK_PLACE_KPASTERISK] = "NUMSTAR",
    [HK_PLACE_KPPLUS] = "NUMPLUS",
    [HK_PLACE_KPSLASH] = "NUMSLASH",
    [HK_PLACE_KPMINUS] = "NUMMINUS",
    [HK_PLACE_KPCOMMA] = "NUMCOMMA",
    [HK_PLACE_KPDOT] = "NUMPERIOD",
    [HK_PLACE_PAGEDOWN] = "ACCENT",
};

static const uint8_t buttons[HK_PLACE_COUNT] = {
    [HK_PLACE_UP] = HK_PAD_UP,       [HK_PLACE_DOWN] = HK_PAD_DOWN,
    [HK_PLACE_LEFT] = HK_PAD_LEFT,   [HK_PLACE_RIGHT] = HK_PAD_RIGHT,
    [HK_PLACE_X] = HK_PAD_A,         [HK_PLACE_Z] = HK_PAD_B,
    [HK_PLACE_ENTER] = HK_PAD_START, [HK_PLACE_RIGHTSHIFT] = HK_PAD_SELECT,
};

/* Where the machine has no keyboard of its own for them. */
static const uint8_t spare_buttons[HK_PLACE_COUNT] = {
    [HK_PLACE_W] = HK_PAD_UP,
    [HK_PLACE_S] = HK_PAD_DOWN,
    [HK_PLACE_A] = HK_PAD_LEFT,
    [HK_PLACE_D] = HK_PAD_RIGHT,
};

static bool find_key(unsigned code, HkKey *key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        if (code >= rows[i].first && code - rows[i].first < strlen(rows[i].characters))
            return hk_key_from_name((char[]){rows[i].characters[code - rows[i].first], '\0'}, key);
    return named_keys[code] && hk_key_from_name(named_keys[code], key);
}

static HkInput input_of(unsigned code, HkMachineKind kind)
{
    HkInput input = {.pads = {buttons[code]}};
    HkKey key;
    if (!hk_machine_info(kind)->has_keyboard)
        input.pads[0] |= spare_buttons[code];
    else if (find_key(code, &key))
        hk_key_set(&input, key, true);
    return input;
}

bool hk_host_keys_set(HkHostKeys *keys, HkMachineKind kind, unsigned keycode, bool held)
{
    unsigned code = hk_key_place(keycode);
    if (hk_input_equal(input_of(code, kind), (HkInput){0}))
        return false;
    keys->struck[code] |= held && !keys->held[code];
    keys->held[code] = held;
    return true;
}

HkInput hk_host_keys_take(HkHostKeys *keys, HkMachineKind kind)
{
    HkInput input = {0};
    for (unsigned code = 0; code < HK_PLACE_COUNT; code++)
        if (keys->held[code] || keys->struck[code])
            input = hk_input_with(input, input_of(code, kind));
    memset(keys->struck, 0, sizeof keys->struck);
    return input;
}

const char *hk_host_keys_map(HkMachineKind kind)
{
    static const char *const maps[] = {
        [HK_MACHINE_NES] = "Arrows or W A S D\tDirection pad\nX, Z\tA, B\nEnter\tStart\nRight Shift\tSelect",
        [HK_MACHINE_MSX] = "Arrows\tCursor keys and joystick\nX, Z\tAlso triggers A, B\nLeft, right Alt\tGRAPH, CODE\n"
                           "End, Page Up\tSTOP, SELECT\nOther keys\tThe same on the MSX",
        [HK_MACHINE_EINSTEIN] = "Letters, digits, Space\tThe same on the Einstein",
    };
    G_STATIC_ASSERT(G_N_ELEMENTS(maps) == HK_MACHINE_COUNT);
    return maps[kind];
}
