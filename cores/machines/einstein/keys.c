/* The Einstein's keyboard, and the codes that MOS gives its keys. */
#include "cores/machines/einstein/parts.h"
#include "cores/machines/keyboard.h"

/* The key of HkInput that stands for each of the Einstein's. Each row starts with bit 0. */
static const char *const matrix[HK_EINSTEIN_KEY_ROWS][8] = {
    {"STOP", NULL, "SELECT", NULL, "CAPS", "RETURN", "SPACE", "ESC"},
    {"I", "O", "P", "LEFTBRACKET", "GRAVE", "DOWN", "BACKSLASH", "0"},
    {"K", "L", "SEMICOLON", "QUOTE", "RIGHTBRACKET", "RIGHT", "9", "F5"},
    {"COMMA", "PERIOD", "SLASH", "8", "DEL", "EQUALS", "ACCENT", "F4"},
    {"7", "6", "5", "4", "3", "2", "1", "F3"},
    {"U", "Y", "T", "R", "E", "W", "Q", "F2"},
    {"J", "H", "G", "F", "D", "S", "A", "F1"},
    {"M", "N", "B", "V", "C", "X", "Z", NULL},
};

/* Keys that the Einstein lacks, most of them because it has them on Shift, and the modifiers. */
static const struct {
    const char *name;
    uint8_t row, bits, modifiers;
} other_keys[] = {
    {"UP", 1, 0x20, HK_EINSTEIN_SHIFT},
    {"LEFT", 2, 0x20, HK_EINSTEIN_SHIFT},
    {"MINUS", 3, 0x20, HK_EINSTEIN_SHIFT},
    {"INS", 3, 0x10, HK_EINSTEIN_SHIFT},
    {"BS", 3, 0x10, 0},
    {"SHIFT", 0, 0, HK_EINSTEIN_SHIFT},
    {"CTRL", 0, 0, HK_EINSTEIN_CONTROL},
    {"GRAPH", 0, 0, HK_EINSTEIN_GRAPH},
};

/* Without and with Shift. Alpha lock is on after boot, so letters are in upper case either way. */
static const char codes[2][HK_EINSTEIN_KEY_ROWS][9] = {
    {"\0\0\200\207\0\r \033", "IOP[_\n|0", "KL;:]\0049\205", ",./8\031=^\204", "7654321\203", "UYTREWQ\202",
     "JHGFDSA\201", "MNBVCXZ\206"},
    {"\0\0\210\217\0\r \033", "IOP{`\v\\@", "KL+*}\b)\215", "<>?(\032-~\214", "'&%$#\"!\213", "UYTREWQ\212",
     "JHGFDSA\211", "MNBVCXZ\216"},
};

static bool is_held(const HkInput *input, const char *name)
{
    HkKey key;
    return name && hk_key_from_name(name, &key) && hk_key_held(input, key);
}

HkEinsteinKeys hk_einstein_keys(const HkInput *input)
{
    HkEinsteinKeys keys = {0};
    for (int row = 0; row < HK_EINSTEIN_KEY_ROWS; row++) {
        for (int bit = 0; bit < 8; bit++)
            keys.rows[row] |= (uint8_t)(is_held(input, matrix[row][bit]) << bit);
    }
    for (size_t i = 0; i < sizeof other_keys / sizeof *other_keys; i++) {
        if (is_held(input, other_keys[i].name)) {
            keys.rows[other_keys[i].row] |= other_keys[i].bits;
            keys.modifiers |= other_keys[i].modifiers;
        }
    }
    return keys;
}

enum { NO_KEY_COST = 2081, TWO_IN_A_ROW_COST = 2660, TWO_ROWS_COST = 3202, TOP_ROW_COST = 2219 };

static HkEinsteinScan decode(int row, int bit, unsigned modifiers)
{
    /* Alone, with Shift and with Control. */
    static const int letter_costs[] = {2974, 2974, 3098};
    static const int function_costs[] = {2943, 2974, 3073};
    static const int other_costs[] = {2919, 2935, 3049};
    int mode = modifiers & HK_EINSTEIN_CONTROL ? 2 : modifiers & HK_EINSTEIN_SHIFT ? 1 : 0;
    uint8_t code = (uint8_t)codes[mode == 1][row][bit];
    if (row == 0)
        return (HkEinsteinScan){code, code ? TOP_ROW_COST : NO_KEY_COST};
    const int *costs = code >= 0x80 ? function_costs : code >= 'A' && code <= 'Z' ? letter_costs : other_costs;
    bool control_code = mode == 2 && code >= '@' && code < 0x80;
    return (HkEinsteinScan){control_code ? code & 0x1F : code, costs[mode]};
}

HkEinsteinScan hk_einstein_scan(const HkEinsteinKeys *keys)
{
    int found = -1;
    for (int row = 0; row < HK_EINSTEIN_KEY_ROWS; row++) {
        if (!keys->rows[row])
            continue;
        if (found >= 0)
            return (HkEinsteinScan){0, TWO_ROWS_COST};
        found = row;
    }
    if (found < 0)
        return (HkEinsteinScan){0, NO_KEY_COST};
    if (keys->rows[found] & (keys->rows[found] - 1))
        return (HkEinsteinScan){0, TWO_IN_A_ROW_COST};
    return decode(found, __builtin_ctz(keys->rows[found]), keys->modifiers);
}

HkEinsteinScan hk_einstein_scan_repeating(HkEinstein *einstein)
{
    enum { FIRST_DELAY = 160, REPEAT_DELAY = 16 };
    enum { IDLE_COST = 729, NEW_KEY_EXTRA = 690, WAITING_EXTRA = 730, REPEAT_EXTRA = 3598 };
    HkEinsteinState *state = &einstein->state;
    HkEinsteinScan scan = hk_einstein_scan(&einstein->keys);
    bool same = scan.code == state->last_key;
    state->last_key = scan.code;
    if (!scan.code)
        return (HkEinsteinScan){0, IDLE_COST};
    if (same && --state->repeat_countdown)
        return (HkEinsteinScan){0, scan.cost + WAITING_EXTRA};
    state->repeat_countdown = same ? REPEAT_DELAY : FIRST_DELAY;
    return (HkEinsteinScan){scan.code, scan.cost + (same ? REPEAT_EXTRA : NEW_KEY_EXTRA)};
}
