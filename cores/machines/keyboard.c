#include "cores/machines/keyboard.h"

/* Each row starts with bit 0. */
static const char *const names[HK_KEY_ROWS][HK_KEY_BITS] = {
    {"0", "1", "2", "3", "4", "5", "6", "7"},
    {"8", "9", "MINUS", "EQUALS", "BACKSLASH", "LEFTBRACKET", "RIGHTBRACKET", "SEMICOLON"},
    {"QUOTE", "GRAVE", "COMMA", "PERIOD", "SLASH", "ACCENT", "A", "B"},
    {"C", "D", "E", "F", "G", "H", "I", "J"},
    {"K", "L", "M", "N", "O", "P", "Q", "R"},
    {"S", "T", "U", "V", "W", "X", "Y", "Z"},
    {"SHIFT", "CTRL", "GRAPH", "CAPS", "CODE", "F1", "F2", "F3"},
    {"F4", "F5", "ESC", "TAB", "STOP", "BS", "SELECT", "RETURN"},
    {"SPACE", "HOME", "INS", "DEL", "LEFT", "UP", "DOWN", "RIGHT"},
    {"NUMSTAR", "NUMPLUS", "NUMSLASH", "NUM0", "NUM1", "NUM2", "NUM3", "NUM4"},
    {"NUM5", "NUM6", "NUM7", "NUM8", "NUM9", "NUMMINUS", "NUMCOMMA", "NUMPERIOD"},
};

static const char characters[HK_KEY_ROWS][HK_KEY_BITS + 1] = {
    "01234567", "89-=\\[];",          "'`,./\0AB", "CDEFGHIJ", "KLMNOPQR", "STUVWXYZ",
    "",         "\0\0\033\t\0\b\0\r", " ",         "*+/01234", "56789-,.",
};

static const struct {
    const char *alias, *name;
} aliases[] = {
    {"ENTER", "RETURN"}, {"ESCAPE", "ESC"}, {"BACKSPACE", "BS"}, {"DELETE", "DEL"}, {"INSERT", "INS"},
};

/* Not strcasecmp: in a Turkish locale "i" is not the lower case of "I". */
static bool is_named(const char *text, const char *name)
{
    for (; *name; text++, name++) {
        if ((*text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text) != *name)
            return false;
    }
    return !*text;
}

bool hk_key_from_name(const char *name, HkKey *key)
{
    for (size_t i = 0; i < sizeof aliases / sizeof *aliases; i++) {
        if (is_named(name, aliases[i].alias))
            name = aliases[i].name;
    }
    for (int row = 0; row < HK_KEY_ROWS; row++) {
        for (int bit = 0; bit < HK_KEY_BITS; bit++) {
            if (is_named(name, names[row][bit]) || (name[0] && !name[1] && name[0] == characters[row][bit])) {
                *key = (HkKey){row, bit};
                return true;
            }
        }
    }
    return false;
}

const char *hk_key_name(HkKey key)
{
    bool in_matrix = key.row >= 0 && key.row < HK_KEY_ROWS && key.bit >= 0 && key.bit < HK_KEY_BITS;
    return in_matrix ? names[key.row][key.bit] : NULL;
}
