#include "editor/gtk/play/host_keys.h"

#include "cores/machines/keyboard.h"
#include "editor/debugger/session/keys.h"

#include <linux/input-event-codes.h>
#include <string.h>

/* X11 and Wayland number keys as the kernel does, plus 8. */
enum { FIRST_KEYCODE = 8 };

/* Rows of keys whose codes follow one another. */
static const struct {
    unsigned first;
    const char *characters;
} rows[] = {{KEY_1, "1234567890-="}, {KEY_Q, "QWERTYUIOP[]"}, {KEY_A, "ASDFGHJKL;'`"}, {KEY_BACKSLASH, "\\ZXCVBNM,./"}};

static const char *const named_keys[HK_KEYCODE_COUNT] = {
    [KEY_ESC] = "ESC",
    [KEY_BACKSPACE] = "BACKSPACE",
    [KEY_TAB] = "TAB",
    [KEY_ENTER] = "RETURN",
    [KEY_KPENTER] = "RETURN",
    [KEY_LEFTCTRL] = "CTRL",
    [KEY_RIGHTCTRL] = "CTRL",
    [KEY_LEFTSHIFT] = "SHIFT",
    [KEY_RIGHTSHIFT] = "SHIFT",
    [KEY_LEFTALT] = "GRAPH",
    [KEY_RIGHTALT] = "CODE",
    [KEY_CAPSLOCK] = "CAPS",
    [KEY_SPACE] = "SPACE",
    [KEY_F1] = "F1",
    [KEY_F2] = "F2",
    [KEY_F3] = "F3",
    [KEY_F4] = "F4",
    [KEY_F5] = "F5",
    [KEY_HOME] = "HOME",
    [KEY_INSERT] = "INSERT",
    [KEY_DELETE] = "DELETE",
    [KEY_END] = "STOP",
    [KEY_PAGEUP] = "SELECT",
    [KEY_UP] = "UP",
    [KEY_DOWN] = "DOWN",
    [KEY_LEFT] = "LEFT",
    [KEY_RIGHT] = "RIGHT",
    [KEY_KP0] = "NUM0",
    [KEY_KP1] = "NUM1",
    [KEY_KP2] = "NUM2",
    [KEY_KP3] = "NUM3",
    [KEY_KP4] = "NUM4",
    [KEY_KP5] = "NUM5",
    [KEY_KP6] = "NUM6",
    [KEY_KP7] = "NUM7",
    [KEY_KP8] = "NUM8",
    [KEY_KP9] = "NUM9",
    [KEY_KPASTERISK] = "NUMSTAR",
    [KEY_KPPLUS] = "NUMPLUS",
    [KEY_KPSLASH] = "NUMSLASH",
    [KEY_KPMINUS] = "NUMMINUS",
    [KEY_KPCOMMA] = "NUMCOMMA",
    [KEY_KPDOT] = "NUMPERIOD",
    [KEY_PAGEDOWN] = "ACCENT",
};

static const uint8_t buttons[HK_KEYCODE_COUNT] = {
    [KEY_UP] = HK_PAD_UP, [KEY_DOWN] = HK_PAD_DOWN, [KEY_LEFT] = HK_PAD_LEFT,   [KEY_RIGHT] = HK_PAD_RIGHT,
    [KEY_X] = HK_PAD_A,   [KEY_Z] = HK_PAD_B,       [KEY_ENTER] = HK_PAD_START, [KEY_RIGHTSHIFT] = HK_PAD_SELECT,
};

/* Where the machine has no keyboard of its own for them. */
static const uint8_t spare_buttons[HK_KEYCODE_COUNT] = {
    [KEY_W] = HK_PAD_UP,
    [KEY_S] = HK_PAD_DOWN,
    [KEY_A] = HK_PAD_LEFT,
    [KEY_D] = HK_PAD_RIGHT,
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
    unsigned code = keycode - FIRST_KEYCODE;
    if (code >= HK_KEYCODE_COUNT || hk_input_equal(input_of(code, kind), (HkInput){0}))
        return false;
    keys->struck[code] |= held && !keys->held[code];
    keys->held[code] = held;
    return true;
}

HkInput hk_host_keys_take(HkHostKeys *keys, HkMachineKind kind)
{
    HkInput input = {0};
    for (unsigned code = 0; code < HK_KEYCODE_COUNT; code++)
        if (keys->held[code] || keys->struck[code])
            input = hk_input_with(input, input_of(code, kind));
    memset(keys->struck, 0, sizeof keys->struck);
    return input;
}

const char *hk_host_keys_map(HkMachineKind kind)
{
    static const char *const maps[HK_MACHINE_COUNT] = {
        [HK_MACHINE_NES] = "Arrows or W A S D\tDirection pad\nX, Z\tA, B\nEnter\tStart\nRight Shift\tSelect",
        [HK_MACHINE_MSX] = "Arrows\tCursor keys and joystick\nX, Z\tAlso triggers A, B\nLeft, right Alt\tGRAPH, CODE\n"
                           "End, Page Up\tSTOP, SELECT\nOther keys\tThe same on the MSX",
        [HK_MACHINE_EINSTEIN] = "Letters, digits, Space\tThe same on the Einstein",
    };
    return maps[kind];
}
