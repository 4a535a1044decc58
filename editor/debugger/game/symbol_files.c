/* Reading a symbol file, or the several of FCEUX. */
#include "editor/debugger/game/symbol_formats.h"

#include "editor/debugger/game/lines.h"
#include "sdk/text/text.h"

#include <string.h>

static GPtrArray *split_words(char *line)
{
    GPtrArray *words = g_ptr_array_new();
    char *rest;
    for (char *word = strtok_r(line, " \t\f", &rest); word; word = strtok_r(NULL, " \t\f", &rest))
        g_ptr_array_add(words, word);
    return words;
}

static bool read_lines(HkSymbolReader *reader, char *text, const char *name, GError **error)
{
    const HkSymbolFormat *format = NULL;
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
        if (!format && !(format = hk_symbol_format_start(reader, line, words, split->len)))
            return hk_fail(error,
                           "%s:%d:1: this is not a symbol file from ld65 (-Ln, --dbgfile or -m), NESASM (.fns), asm6f, "
                           "Mesen or FCEUX (.mlb or .nl), pasmo, sjasmplus (--sym) or SDCC (.noi or .map)",
                           name, number);
        if (reader->bad_name) {
            g_propagate_prefixed_error(error, g_steal_pointer(&reader->bad_name), "%s:%d:1: ", name, number);
            return false;
        }
    }
    return true;
}

static bool read_text(HkSymbolReader *reader, const void *data, size_t size, const char *name, GError **error)
{
    g_autofree char *text = hk_decode_text(data, size, name, error);
    g_autoptr(GHashTable) scopes = reader->scopes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) segments = reader->segments = g_hash_table_new(NULL, NULL);
    return text && read_lines(reader, text, name, error);
}

static bool read_file(HkSymbolReader *reader, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = hk_read_file(path, error);
    return bytes && read_text(reader, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, error);
}

/* game.nes.ram.nl, game.nes.0.nl and so on, in hex. `rom` is what comes before those. */
static bool read_nl_files(HkSymbolReader *reader, const char *rom, GError **error)
{
    enum { MOST_BANKS = 256 };
    for (reader->bank = HK_NO_BANK; reader->bank < MOST_BANKS; reader->bank++) {
        g_autofree char *path = reader->bank == HK_NO_BANK ? g_strconcat(rom, ".ram.nl", NULL)
                                                           : g_strdup_printf("%s.%X.nl", rom, (unsigned)reader->bank);
        if (g_file_test(path, G_FILE_TEST_EXISTS) && !read_file(reader, path, error))
            return false;
    }
    return true;
}

static HkSymbols *finish(HkSymbolReader *reader, bool read, const char *name, GError **error)
{
    g_autoptr(HkSymbols) symbols = reader->symbols;
    if (read && reader->count == 0)
        hk_fail(error, "%s: there are no symbols in it; ca65 and cc65 list them when given -g", name);
    return read && reader->count > 0 ? g_steal_pointer(&symbols) : NULL;
}

HkSymbols *hk_symbols_parse(const void *data, size_t size, const char *name, GError **error)
{
    HkSymbolReader reader = {.symbols = hk_symbols_new(), .bank = HK_NO_BANK};
    return finish(&reader, read_text(&reader, data, size, name, error), name, error);
}

HkSymbols *hk_symbols_load(const char *path, GError **error)
{
    HkSymbolReader reader = {.symbols = hk_symbols_new(), .bank = HK_NO_BANK};
    g_auto(GStrv) rom = g_regex_split_simple("\\.(?:ram|[1-9A-F]?[0-9A-F])\\.nl$", path, G_REGEX_RAW, 0);
    bool one_of_several = rom[0] && rom[1] && g_file_test(path, G_FILE_TEST_EXISTS);
    return finish(&reader, one_of_several ? read_nl_files(&reader, rom[0], error) : read_file(&reader, path, error),
                  path, error);
}
