#include "editor/cli/builder/linker_config.h"

#include "sdk/text/text.h"

enum { ADDRESS_SPACE = 0x10000, MOST_ENTRIES = 256 };

/* "NAME: key = value, ...;" in MEMORY or in SEGMENTS. Its strings are interned. */
typedef struct {
    const char *name, *file, *fill, *load, *run, *type, *unused;
    int line, start, size, fill_value, align, unused_number;
} Entry;

typedef struct {
    const char *path;
    GScanner *scanner;
    GArray *areas, *segments; /* Entry */
    GError **error;
} Reader;

static bool fail_at(const Reader *reader, int line, const char *name, const char *problem)
{
    return hk_fail(reader->error, "%s:%d: %s%s%s", reader->path, line, name, *name ? ": " : "", problem);
}

static bool fail_here(const Reader *reader, const char *name, const char *problem)
{
    return fail_at(reader, (int)g_scanner_cur_line(reader->scanner), name, problem);
}

static bool take(Reader *reader, int token)
{
    return (int)g_scanner_peek_next_token(reader->scanner) == token && g_scanner_get_next_token(reader->scanner);
}

/* A name or a string, or NULL. */
static const char *take_word(Reader *reader)
{
    bool found = take(reader, G_TOKEN_IDENTIFIER) || take(reader, G_TOKEN_STRING);
    return found ? g_intern_string(reader->scanner->value.v_string) : NULL;
}

static bool read_attribute(Reader *reader, Entry *entry)
{
    const struct {
        const char *key, **word;
        int *number;
    } attributes[] = {
        {"file", &entry->file, NULL},       {"fill", &entry->fill, NULL},
        {"load", &entry->load, NULL},       {"run", &entry->run, NULL},
        {"type", &entry->type, NULL},       {"define", &entry->unused, NULL},
        {"optional", &entry->unused, NULL}, {"start", NULL, &entry->start},
        {"size", NULL, &entry->size},       {"fillval", NULL, &entry->fill_value},
        {"align", NULL, &entry->align},     {"bank", NULL, &entry->unused_number},
    };
    const char *key = take_word(reader);
    if (!key)
        return fail_here(reader, entry->name, "expected an attribute or a semicolon; a value cannot be a sum");
    take(reader, '=');
    for (size_t i = 0; i < G_N_ELEMENTS(attributes); i++) {
        if (g_ascii_strcasecmp(key, attributes[i].key) != 0)
            continue;
        if (attributes[i].word)
            return (*attributes[i].word = take_word(reader)) || fail_here(reader, key, "expected a word");
        if (!take(reader, G_TOKEN_INT) || reader->scanner->value.v_int64 > ADDRESS_SPACE)
            return fail_here(reader, key, "expected a number up to $10000");
        *attributes[i].number = (int)reader->scanner->value.v_int64;
        return true;
    }
    return fail_here(reader, key, "the built-in linker has no such attribute");
}

static bool read_block(Reader *reader, GArray *entries)
{
    while (!take(reader, '}')) {
        Entry entry = {.name = take_word(reader), .start = HK_UNSET, .size = HK_UNSET, .fill_value = HK_UNSET};
        entry.line = (int)g_scanner_cur_line(reader->scanner);
        if (!entry.name || !take(reader, ':'))
            return fail_here(reader, "", "expected a name and a colon, or a closing brace");
        if (entries->len == MOST_ENTRIES)
            return fail_here(reader, entry.name, "the built-in linker takes at most 256 areas and 256 segments");
        for (; !take(reader, ';'); take(reader, ',')) {
            if (!read_attribute(reader, &entry))
                return false;
        }
        g_array_append_val(entries, entry);
    }
    return true;
}

static bool is(const char *word, const char *expected)
{
    return word && g_ascii_strcasecmp(word, expected) == 0;
}

static bool read_blocks(Reader *reader)
{
    while (g_scanner_peek_next_token(reader->scanner) != G_TOKEN_EOF) {
        const char *name = take_word(reader);
        GArray *entries = is(name, "MEMORY") ? reader->areas : is(name, "SEGMENTS") ? reader->segments : NULL;
        if (!entries || !take(reader, '{'))
            return fail_here(reader, "", "the built-in linker takes only MEMORY { } and SEGMENTS { }");
        if (!read_block(reader, entries))
            return false;
    }
    return true;
}

/* `offset` is the area's in the file, or HK_UNSET. */
static bool add_segments(const Reader *reader, const Entry *area, int offset, GArray *segments)
{
    guint first = segments->len;
    int lowest = area->start, end = area->start + area->size;
    for (guint i = 0; i < reader->segments->len; i++) {
        const Entry *entry = &g_array_index(reader->segments, Entry, i);
        if (entry->load != area->name || (entry->run && entry->run != entry->load))
            continue;
        bool reserves = is(entry->type, "bss") || is(entry->type, "zp");
        if (!reserves && offset == HK_UNSET && g_strcmp0(area->file, "") != 0)
            return fail_at(reader, area->line, area->name, "the built-in linker needs fill = yes for an area in ROM");
        if ((reserves && offset != HK_UNSET) || entry->fill_value != HK_UNSET || is(entry->type, "overwrite"))
            return fail_at(reader, entry->line, entry->name, "the built-in linker cannot fill or overwrite a segment");
        if (entry->start != HK_UNSET && (entry->start < lowest || entry->start > end))
            return fail_at(reader, entry->line, entry->name, "it starts outside what is left of its memory area");

        int start = entry->start == HK_UNSET && segments->len == first ? area->start : entry->start;
        /* Those before it must stop short of it. */
        for (; start != HK_UNSET && first < segments->len; first++)
            g_array_index(segments, HkSegment, first).end = start;
        lowest = MAX(lowest, start);
        HkSegment segment = {.name = entry->name,
                             .start = start,
                             .end = end,
                             .offset = offset == HK_UNSET ? HK_UNSET : offset + lowest - area->start,
                             .align = entry->align,
                             .zero_page = g_str_equal(entry->name, "ZEROPAGE")};
        g_array_append_val(segments, segment);
    }
    return true;
}

static bool lay_out(const Reader *reader, HkLinkerConfig *config)
{
    for (guint i = 0; i < reader->areas->len; i++) {
        const Entry *area = &g_array_index(reader->areas, Entry, i);
        if (area->start == HK_UNSET || area->size == HK_UNSET || area->start + area->size > ADDRESS_SPACE)
            return fail_at(reader, area->line, area->name, "an area needs a start and a size, within 64 KB");
        if (area->file && *area->file && !is(area->file, "%O"))
            return fail_at(reader, area->line, area->name, "the built-in linker writes one file, which is %O");
        bool in_file = g_strcmp0(area->file, "") != 0 && (is(area->fill, "yes") || is(area->fill, "true"));
        if (!add_segments(reader, area, in_file ? config->file_size : HK_UNSET, config->segments))
            return false;
        if (!in_file)
            continue;
        int fill = area->fill_value == HK_UNSET ? 0 : area->fill_value;
        if (fill > UINT8_MAX || (config->file_size > 0 && fill != config->fill))
            return fail_at(reader, area->line, area->name,
                           "the built-in linker needs one byte as every area's fillval");
        config->fill = (uint8_t)fill;
        config->file_size += area->size;
    }
    return true;
}

bool hk_linker_config_load(HkLinkerConfig *config, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = hk_read_file(path, error);
    g_autofree char *text =
        bytes ? hk_decode_text(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, error) : NULL;
    if (!text)
        return false;
    const GScannerConfig syntax = {
        .cset_skip_characters = " \t\n",
        .cset_identifier_first = G_CSET_a_2_z G_CSET_A_2_Z "_%",
        .cset_identifier_nth = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_",
        .cpair_comment_single = "#\n",
        .case_sensitive = true,
        .skip_comment_single = true,
        .scan_identifier = true,
        .scan_identifier_1char = true,
        .scan_hex_dollar = true,
        .scan_string_dq = true,
        .numbers_2_int = true,
        .char_2_token = true,
        .store_int64 = true,
    };
    g_autoptr(GScanner) scanner = g_scanner_new(&syntax);
    g_scanner_input_text(scanner, text, (guint)strlen(text));
    g_autoptr(GArray) areas = g_array_new(false, false, sizeof(Entry));
    g_autoptr(GArray) segments = g_array_new(false, false, sizeof(Entry));
    Reader reader = {path, scanner, areas, segments, error};
    config->segments = g_array_new(false, false, sizeof(HkSegment));
    return read_blocks(&reader) && lay_out(&reader, config);
}

void hk_linker_config_clear(HkLinkerConfig *config)
{
    g_clear_pointer(&config->segments, g_array_unref);
}
