/* The readers of symbol files. Each takes one line, so a format is whichever reader knows the file's first line. */
#include "editor/debugger/game/symbols.h"

#include "editor/debugger/game/lines.h"
#include "sdk/text/text.h"

#include <string.h>

typedef struct {
    HkSymbols *symbols;
    size_t count;
    GHashTable *globals; /* ld65: names outside every scope, which win over those inside */
    HkSymbols *locals;
    GPtrArray *local_names;
    GHashTable *inner_scopes;
    GError *bad_name;
    bool in_table; /* a map: the lines above were the heading of a table of symbols */
} Reader;

/* False if the line is not of this format. */
typedef bool LineReader(Reader *reader, const char *line, char **words, guint count);

static bool read_digits(const char *text, size_t length, unsigned base, guint64 *value)
{
    if (length == 0 || length > 16 || strspn(text, base == 16 ? "0123456789abcdefABCDEF" : "0123456789") < length)
        return false;
    g_autofree char *digits = g_strndup(text, length);
    *value = g_ascii_strtoull(digits, NULL, base);
    return true;
}

static bool read_hex(const char *text, guint64 *value)
{
    return read_digits(text, strlen(text), 16, value);
}

/* 0x1F, $1F, #1F, 01FH or 31. */
static bool read_number(const char *text, guint64 *value)
{
    size_t length = strlen(text);
    if (g_ascii_strncasecmp(text, "0x", 2) == 0)
        return read_hex(text + 2, value);
    if (*text == '$' || *text == '#')
        return read_hex(text + 1, value);
    if (length > 0 && g_ascii_toupper(text[length - 1]) == 'H')
        return read_digits(text, length - 1, 16, value);
    return read_digits(text, length, 10, value);
}

/* Linkers put a bank's number above the 16 bits that the CPU sees. */
static bool add(Reader *reader, const char *name, guint64 value)
{
    if (!reader->bad_name)
        hk_check_decoded(name, &reader->bad_name);
    hk_symbols_add(reader->symbols, name, (uint16_t)value);
    reader->count++;
    return true;
}

static bool is_word(const char *word, const char *expected)
{
    return g_ascii_strcasecmp(word, expected) == 0;
}

/* al 00C000 .reset */
static bool read_ld65_label(Reader *reader, const char *line G_GNUC_UNUSED, char **words, guint count)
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

/* sym id=6,name="shots_x",scope=0,val=0x1004,type=lab */
static bool read_ld65_debug(Reader *reader, const char *line G_GNUC_UNUSED, char **words, guint count)
{
    if (count < 2 || !(g_str_has_prefix(words[1], "id=") || is_word(words[0], "version") || is_word(words[0], "info")))
        return false;
    if (!strchr(words[1], '='))
        return false;
    g_autofree char *name = debug_field(words[1], "name");
    g_autofree char *id = debug_field(words[1], "id");
    if (is_word(words[0], "scope") && id && name && *name)
        g_hash_table_add(reader->inner_scopes, g_steal_pointer(&id));
    if (!is_word(words[0], "sym"))
        return true;

    g_autofree char *type = debug_field(words[1], "type");
    g_autofree char *number = debug_field(words[1], "val");
    g_autofree char *scope = debug_field(words[1], "scope");
    guint64 value;
    if (!name || !type)
        return false;
    if (!number)
        return is_word(type, "imp") || is_word(type, "equ") || is_word(type, "lab");
    if (!read_number(number, &value))
        return false;
    if (scope && !g_hash_table_contains(reader->inner_scopes, scope)) {
        g_hash_table_add(reader->globals, g_strdup(name));
        return add(reader, name, value);
    }
    hk_symbols_add(reader->locals, name, (uint16_t)value);
    g_ptr_array_add(reader->local_names, g_steal_pointer(&name));
    return true;
}

/* pasmo's "rockX EQU 0025CH", sjasmplus's "rockX: EQU 0x0000025C", and "rockX = $025C". */
static bool read_equate(Reader *reader, const char *line G_GNUC_UNUSED, char **words, guint count)
{
    guint64 value;
    if (count < 3 || (count > 3 && words[3][0] != ';') || !(is_word(words[1], "equ") || is_word(words[1], "=")))
        return false;
    if (g_str_has_suffix(words[0], ":"))
        words[0][strlen(words[0]) - 1] = '\0';
    return read_number(words[2], &value) && add(reader, words[0], value);
}

/* DEF _main 0x20A */
static bool read_noice(Reader *reader, const char *line G_GNUC_UNUSED, char **words, guint count)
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
static bool read_sdcc_map(Reader *reader, const char *line, char **words, guint count)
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
static bool read_ld65_map(Reader *reader, const char *line, char **words, guint count)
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

typedef struct {
    const char *title;
    const char *first_word; /* of a file whose other lines could be anything; NULL if the reader tells */
    LineReader *read;
} Format;

static const Format formats[] = {
    {"an SDCC map", "ASxxxx", read_sdcc_map},      {"an SDCC map", "Hexadecimal", read_sdcc_map},
    {"an ld65 map", "Modules", read_ld65_map},     {"an ld65 label file", NULL, read_ld65_label},
    {"an ld65 debug file", NULL, read_ld65_debug}, {"a list of EQU symbols", NULL, read_equate},
    {"an SDCC .noi file", NULL, read_noice},
};

static const Format *read_first_line(Reader *reader, const char *line, char **words, guint count)
{
    for (const Format *format = formats; format < formats + G_N_ELEMENTS(formats); format++)
        if (format->first_word ? is_word(words[0], format->first_word) : format->read(reader, line, words, count))
            return format;
    return NULL;
}

static GPtrArray *split_words(char *line)
{
    GPtrArray *words = g_ptr_array_new();
    char *rest;
    for (char *word = strtok_r(line, " \t\f", &rest); word; word = strtok_r(NULL, " \t\f", &rest))
        g_ptr_array_add(words, word);
    return words;
}

static bool read_lines(Reader *reader, char *text, const char *name, GError **error)
{
    const Format *format = NULL;
    int number = 0;
    for (char *rest = text; rest;) {
        const char *line = hk_take_line(&rest);
        number++;
        g_autofree char *copy = g_strdup(line);
        g_autoptr(GPtrArray) split = split_words(copy);
        char **words = (char **)split->pdata;
        if (split->len == 0 || words[0][0] == ';' || words[0][0] == '#')
            continue;
        if (format && !format->read(reader, line, words, split->len))
            return hk_fail(error, "%s:%d:1: this line does not belong in %s; is the file cut off?", name, number,
                           format->title);
        if (!format && !(format = read_first_line(reader, line, words, split->len)))
            return hk_fail(error,
                           "%s:%d:1: this is not a symbol file from ld65 (-Ln, --dbgfile or -m), pasmo, sjasmplus "
                           "(--sym) or SDCC (.noi or .map)",
                           name, number);
        if (reader->bad_name) {
            g_propagate_prefixed_error(error, g_steal_pointer(&reader->bad_name), "%s:%d:1: ", name, number);
            return false;
        }
    }
    return true;
}

static void add_unshadowed_locals(Reader *reader)
{
    for (guint i = 0; i < reader->local_names->len; i++) {
        const char *name = reader->local_names->pdata[i];
        uint16_t address;
        if (g_hash_table_contains(reader->globals, name))
            continue;
        if (hk_symbols_find(reader->locals, name, &address)) {
            add(reader, name, address);
        } else {
            /* Two values keep it ambiguous. */
            add(reader, name, 0);
            add(reader, name, 1);
        }
    }
}

HkSymbols *hk_symbols_parse(const void *data, size_t size, const char *name, GError **error)
{
    g_autofree char *text = hk_decode_text(data, size, name, error);
    if (!text)
        return NULL;

    g_autoptr(HkSymbols) symbols = hk_symbols_new();
    g_autoptr(HkSymbols) locals = hk_symbols_new();
    g_autoptr(GPtrArray) local_names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) globals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) inner_scopes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {symbols, 0, globals, locals, local_names, inner_scopes, NULL, false};
    if (!read_lines(&reader, text, name, error))
        return NULL;
    add_unshadowed_locals(&reader);
    if (reader.count == 0) {
        hk_fail(error, "%s: there are no symbols in it; ca65 and cc65 list them when given -g", name);
        return NULL;
    }
    return g_steal_pointer(&symbols);
}

HkSymbols *hk_symbols_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = hk_read_file(path, error);
    return bytes ? hk_symbols_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, error) : NULL;
}
