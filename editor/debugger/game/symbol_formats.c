#include "editor/debugger/game/symbol_formats.h"

#include "sdk/text/text.h"

#include <hitkit/limits.h>
#include <string.h>

enum { NL_BANK_SIZE = 0x4000, NES_HEADER_SIZE = 16, NES_ROM = 0x8000, SMALLEST_BANK = 0x2000 };

static bool read_hex(const char *text, guint64 *value)
{
    return g_ascii_string_to_unsigned(text, 16, 0, G_MAXUINT64, value, NULL);
}

/* 0x1F, $1F, #1F, 01FH or 31. */
static bool read_number(const char *text, guint64 *value)
{
    size_t length = strlen(text);
    if (g_ascii_strncasecmp(text, "0x", 2) == 0)
        return read_hex(text + 2, value);
    if (*text == '$' || *text == '#')
        return read_hex(text + 1, value);
    if (length == 0 || g_ascii_toupper(text[length - 1]) != 'H')
        return g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, value, NULL);
    g_autofree char *digits = g_strndup(text, length - 1);
    return read_hex(digits, value);
}

static bool add_placed(HkSymbolReader *reader, const char *name, HkSymbol symbol)
{
    if (!reader->bad_name)
        hk_check_decoded(name, &reader->bad_name);
    hk_symbols_add_placed(reader->symbols, name, symbol);
    reader->count++;
    return true;
}

/* Linkers put a bank's number above the 16 bits that the CPU sees, but not its size. */
static bool add(HkSymbolReader *reader, const char *name, guint64 value)
{
    return add_placed(reader, name, (HkSymbol){.address = (uint16_t)value});
}

static bool is_word(const char *word, const char *expected)
{
    return g_ascii_strcasecmp(word, expected) == 0;
}

/* al 00C000 .reset */
static bool read_ld65_label(HkSymbolReader *reader, const char *line G_GNUC_UNUSED, char **words, guint count)
{
    guint64 value;
    if (count != 3 || !is_word(words[0], "al") || words[2][0] != '.')
        return false;
    const char *colon = strchr(words[1], ':');
    return read_hex(colon ? colon + 1 : words[1], &value) && add(reader, words[2] + 1, value);
}

/* The value of `key` among a debug record's key=value fields, without quotes. */
static char *debug_field(const char *fields, const char *key)
{
    size_t key_length = strlen(key);
    for (const char *at = fields; at; at = strchr(at, ',')) {
        at += *at == ',';
        if (strncmp(at, key, key_length) == 0 && at[key_length] == '=') {
            at += key_length + 1;
            at += *at == '"';
            return g_strndup(at, strcspn(at, "\","));
        }
    }
    return NULL;
}

/* -1 if it is not there. */
static int debug_number(const char *fields, const char *key)
{
    g_autofree char *text = debug_field(fields, key);
    guint64 value;
    return text && read_number(text, &value) && value <= HK_MAX_FILE_BYTES ? (int)value : -1;
}

static const char *scope_name(const HkSymbolReader *reader, int id)
{
    const char *name = g_hash_table_lookup(reader->scopes, GINT_TO_POINTER(id));
    return name && strlen(name) <= HK_MAX_NAME_BYTES ? name : "::";
}

/* scope id=1,name="Actor",mod=0,type=struct,parent=0 */
static void note_scope(HkSymbolReader *reader, const char *fields)
{
    g_autofree char *name = debug_field(fields, "name");
    const char *outer = scope_name(reader, debug_number(fields, "parent"));
    g_hash_table_insert(reader->scopes, GINT_TO_POINTER(debug_number(fields, "id")),
                        name && *name ? g_strconcat(outer, name, "::", NULL) : g_strdup(""));
}

/* seg id=0,name="CODE",start=0x008000,size=0x0100,oname="game.nes",ooffs=16400
 * A file's name may hold spaces. Only in a file that starts with the header is the offset of any use. */
static void note_segment(HkSymbolReader *reader, const char *fields)
{
    int start = debug_number(fields, "start"), offset = debug_number(fields, "ooffs") - NES_HEADER_SIZE;
    if (start >= NES_ROM && offset >= 0 && (offset - start) % SMALLEST_BANK == 0)
        g_hash_table_insert(reader->segments, GINT_TO_POINTER(debug_number(fields, "id")),
                            GINT_TO_POINTER(offset - start));
}

/* sym id=6,name="shots_x",scope=0,val=0x1004,seg=1,type=lab */
static bool read_ld65_debug(HkSymbolReader *reader, const char *line, char **words, guint count)
{
    if (count < 2 || !(g_str_has_prefix(words[1], "id=") || is_word(words[0], "version") || is_word(words[0], "info")))
        return false;
    if (!strchr(words[1], '='))
        return false;
    if (is_word(words[0], "scope"))
        note_scope(reader, words[1]);
    if (is_word(words[0], "seg") && g_str_has_prefix(words[1], "id="))
        note_segment(reader, strstr(line, "id="));
    if (!is_word(words[0], "sym"))
        return true;

    g_autofree char *name = debug_field(words[1], "name");
    g_autofree char *type = debug_field(words[1], "type");
    g_autofree char *number = debug_field(words[1], "val");
    guint64 value;
    if (!name || !type)
        return false;
    if (!number)
        return is_word(type, "imp") || is_word(type, "equ") || is_word(type, "lab");
    if (!read_number(number, &value))
        return false;
    HkSymbol symbol = {.address = (uint16_t)value};
    void *shift;
    if (g_hash_table_lookup_extended(reader->segments, GINT_TO_POINTER(debug_number(words[1], "seg")), NULL, &shift)) {
        symbol.rom_start = (int)(value % HK_MAX_FILE_BYTES) + GPOINTER_TO_INT(shift);
        symbol.rom_size = symbol.rom_start >= 0;
    }
    g_autofree char *whole = g_strconcat(scope_name(reader, debug_number(words[1], "scope")), name, NULL);
    return add_placed(reader, whole, symbol);
}

/* An export for asm6 lists each variable under a local label of its name. */
static const char *name_in_ram(const char *name)
{
    return name + (name[0] == '@' && name[1]);
}

/* "NesPrgRom:01C0:name:comment", or with the first Mesen's "P". The number may be a range, and the name empty. */
static bool read_mesen(HkSymbolReader *reader, const char *line G_GNUC_UNUSED, char **words, guint count G_GNUC_UNUSED)
{
    static const struct {
        const char *letter, *word;
        int start;
    } memories[] = {
        {"P", "NesPrgRom", NES_ROM}, {"R", "NesInternalRam", 0},  {"G", "NesMemory", 0},
        {"S", "NesSaveRam", 0x6000}, {"W", "NesWorkRam", 0x6000},
    };
    g_auto(GStrv) parts = g_strsplit(words[0], ":", 4);
    guint64 value;
    if (g_strv_length(parts) < 3)
        return false;
    parts[1][strcspn(parts[1], "-")] = '\0';
    if (!read_hex(parts[1], &value) || value >= HK_MAX_FILE_BYTES)
        return false;
    for (size_t i = 0; *parts[2] && i < G_N_ELEMENTS(memories); i++) {
        if (!is_word(parts[0], memories[i].letter) && !is_word(parts[0], memories[i].word))
            continue;
        if (memories[i].start == NES_ROM)
            return add_placed(reader, parts[2], (HkSymbol){(uint16_t)(NES_ROM | value), (int)value, 1, true});
        return add(reader, name_in_ram(parts[2]),
                   (guint64)memories[i].start + (memories[i].start ? value % SMALLEST_BANK : value));
    }
    return true;
}

/* "$C000#name#comment", or "$0300/10#array#". A comment goes on in lines that start with a backslash. */
static bool read_fceux(HkSymbolReader *reader, const char *line, char **words, guint count G_GNUC_UNUSED)
{
    g_auto(GStrv) parts = g_strsplit(line, "#", 3);
    guint64 value;
    if (words[0][0] != '$' || g_strv_length(parts) < 3)
        return words[0][0] == '\\';
    parts[0][strcspn(parts[0], "/")] = '\0';
    if (!read_number(g_strstrip(parts[0]), &value))
        return false;
    bool banked = reader->bank != HK_NO_BANK && value >= NES_ROM;
    return !*g_strstrip(parts[1]) ||
           add_placed(reader, value < NES_ROM ? name_in_ram(parts[1]) : parts[1],
                      (HkSymbol){(uint16_t)value, banked * reader->bank * NL_BANK_SIZE, banked * NL_BANK_SIZE, false});
}

/* pasmo's "rockX EQU 0025CH", sjasmplus's "rockX: EQU 0x0000025C", and NESASM's "rockX = $025C". */
static bool read_equate(HkSymbolReader *reader, const char *line G_GNUC_UNUSED, char **words, guint count)
{
    guint64 value;
    if (count < 3 || (count > 3 && words[3][0] != ';') || !(is_word(words[1], "equ") || is_word(words[1], "=")))
        return false;
    if (g_str_has_suffix(words[0], ":"))
        words[0][strlen(words[0]) - 1] = '\0';
    return read_number(words[2], &value) && add(reader, words[0], value);
}

/* DEF _main 0x20A */
static bool read_noice(HkSymbolReader *reader, const char *line G_GNUC_UNUSED, char **words, guint count)
{
    static const char *const others[] = {"LOAD", "FILE", "LINE", "FUNC", "SFUNC", "ENDF", "DEFS", "ENDFILE", NULL};
    guint64 value;
    if (g_strv_contains(others, words[0]))
        return true;
    if (count != 3 || !is_word(words[0], "def"))
        return false;
    const char *colon = strchr(words[2], ':');
    return read_number(colon ? colon + 1 : words[2], &value) && add(reader, words[1], value);
}

/* "00008001  _sx  main", or several such to a line with bars between them. The rest of a map is prose. */
static bool read_sdcc_map(HkSymbolReader *reader, const char *line, char **words, guint count)
{
    if (is_word(words[0], "Value"))
        reader->in_table = true;
    else if (is_word(words[0], "Area") || is_word(words[0], "Files") || strstr(line, "Linker"))
        reader->in_table = false;

    for (guint i = 0; reader->in_table && i + 1 < count; i++) {
        guint64 value;
        bool starts_entry = i == 0 || g_str_equal(words[i - 1], "|") || g_str_has_suffix(words[i - 1], ":");
        if (starts_entry && read_hex(words[i], &value))
            add(reader, words[i + 1], value);
    }
    return true;
}

/* "shots_x  000300 RLA", two to a line, under "Exports list by name:". */
static bool read_ld65_map(HkSymbolReader *reader, const char *line, char **words, guint count)
{
    if (g_str_has_suffix(words[count - 1], ":"))
        reader->in_table = is_word(words[0], "Exports") && strstr(line, "name");
    for (guint i = 0; reader->in_table && i + 2 < count; i += 3) {
        guint64 value;
        if (read_hex(words[i + 1], &value))
            add(reader, words[i], value);
    }
    return true;
}

static const HkSymbolFormat formats[] = {
    {"an SDCC map", "ASxxxx", read_sdcc_map},      {"an SDCC map", "Hexadecimal", read_sdcc_map},
    {"an ld65 map", "Modules", read_ld65_map},     {"an ld65 label file", NULL, read_ld65_label},
    {"an ld65 debug file", NULL, read_ld65_debug}, {"a list of EQU symbols", NULL, read_equate},
    {"an SDCC .noi file", NULL, read_noice},       {"a Mesen label file", NULL, read_mesen},
    {"an FCEUX .nl file", NULL, read_fceux},
};

const HkSymbolFormat *hk_symbol_format_start(HkSymbolReader *reader, const char *line, char **words, guint count)
{
    for (const HkSymbolFormat *format = formats; format < formats + G_N_ELEMENTS(formats); format++)
        if (format->first_word ? is_word(words[0], format->first_word) : format->read(reader, line, words, count))
            return format;
    return NULL;
}
