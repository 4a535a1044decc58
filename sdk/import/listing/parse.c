/* Finds the labels and the bytes of a listing. Nothing is evaluated, so whatever would need that is noted as a problem.
 */
#include "sdk/import/listing/listing.h"

#include "sdk/text/json.h"
#include "sdk/text/text.h"

#define BLANKS " \t"

enum { MOST_LINES = 1 << 20, MOST_BYTES = 4 << 20, MOST_ALIASES = 8 };

typedef struct {
    HkReader *reader;
    HkListing *listing;
    int line;
    const char *line_start;
    const char *labels[MOST_ALIASES]; /* met since the last statement */
    int label_count;
    HkListingBlock *block; /* the last label's, if bytes came straight after it */
    int depth;             /* of macros, repeats and conditions */
    size_t bytes;
} Parser;

static bool is_one_of(const char *word, size_t length, const char *const *words)
{
    bool dotted = length > 1 && (*word == '.' || *word == '!');
    for (; *words; words++) {
        if (g_ascii_tolower(word[dotted]) == **words && strlen(*words) == length - dotted &&
            g_ascii_strncasecmp(word + dotted, *words, length - dotted) == 0)
            return true;
    }
    return false;
}

bool hk_is_byte_directive(const char *word, size_t length)
{
    return is_one_of(word, length, HK_WORDS("db", "defb", "byte", "byt", "dc.b", "fcb"));
}

static void free_block(void *data)
{
    HkListingBlock *block = data;
    g_byte_array_unref(block->bytes);
    g_free(block->problem);
    g_free(block);
}

static void note_problem(Parser *parser, const char *at, const char *what, const char *problem)
{
    if (parser->block->problem)
        return;
    g_autofree char *start = g_strndup(what, 40), *shown = hk_printable(start);
    parser->block->problem =
        g_strdup_printf("%d:%d: \"%s\" %s", parser->line, (int)(at - parser->line_start) + 1, shown, problem);
}

static void add_label(Parser *parser, const char *label)
{
    parser->label_count = MIN(parser->label_count + 1, MOST_ALIASES);
    parser->labels[parser->label_count - 1] = label;
    parser->block = NULL;
}

static void start_block(Parser *parser, const char *at)
{
    HkListingBlock *block = parser->block = g_new(HkListingBlock, 1);
    *block = (HkListingBlock){parser->labels[parser->label_count - 1], parser->line, .bytes = g_byte_array_new()};
    g_ptr_array_add(parser->listing->blocks, block);
    if (g_hash_table_contains(parser->listing->by_label, block->label))
        note_problem(parser, at, block->label, "is defined more than once");
    for (; parser->label_count > 0; parser->label_count--)
        g_hash_table_insert(parser->listing->by_label, (char *)parser->labels[parser->label_count - 1], block);
}

static void read_bytes(Parser *parser, const char *directive, char *values)
{
    if (parser->label_count > 0)
        start_block(parser, directive);
    if (!parser->block)
        return;
    if (parser->depth > 0)
        note_problem(parser, directive, parser->block->label,
                     "has bytes in a macro, a repeat or a condition, which are not read");
    if (parser->block->end_line && !parser->block->problem)
        parser->block->problem =
            g_strdup_printf("%d:1: this line is among the bytes, but is not bytes. Macros and other "
                            "directives are not read: write the values out.",
                            parser->block->end_line);
    for (char *next; values && !parser->block->problem && ++parser->bytes <= MOST_BYTES; values = next) {
        if ((next = strchr(values, ',')))
            *next++ = '\0';
        char *text = g_strchomp(values + strspn(values, BLANKS));
        int value = 0;
        if (!*text && !next && parser->block->bytes->len > 0)
            break;
        const char *problem = hk_listing_number(&parser->reader->settings, text, &value);
        if (problem)
            note_problem(parser, text, text, problem);
        parser->block->negative = parser->block->negative || value < 0;
        g_byte_array_append(parser->block->bytes, &(uint8_t){(uint8_t)value}, 1);
    }
}

static int change_of_depth(const char *word, size_t length)
{
    return is_one_of(word, length, HK_WORDS("macro", "mac", "rept", "repeat", "dup", "if", "ifdef", "ifndef", "irp")) -
           is_one_of(word, length,
                     HK_WORDS("endm", "endmacro", "endmac", "endr", "endrep", "endrepeat", "edup", "endif"));
}

/* These put no bytes anywhere, so a table goes on past them. */
static bool is_silent(const char *word, size_t length)
{
    return *word == '=' || is_one_of(word, length, HK_WORDS("equ", "export", "global", "globl", "public", "end"));
}

static void read_statement(Parser *parser, char *word)
{
    size_t length = strcspn(word, BLANKS "$%#");
    if (hk_is_byte_directive(word, length)) {
        parser->listing->is_6502 |= is_one_of(word, length, HK_WORDS("byte", "byt"));
        read_bytes(parser, word, word + length);
        return;
    }
    const char *second = word + length + strspn(word + length, BLANKS);
    int change = change_of_depth(word, length) + is_one_of(second, strcspn(second, BLANKS), HK_WORDS("macro"));
    parser->depth = MAX(parser->depth + change, 0);
    if (change != 0 || is_silent(word, length) || is_silent(second, strcspn(second, BLANKS)) ||
        memchr(word, '=', length))
        return;
    parser->listing->is_6502 |= is_one_of(word, length, HK_WORDS("lda", "sta", "rts", "inesprg"));
    parser->listing->has_code |= *word != '.' && !is_one_of(word, length, HK_WORDS("org"));
    parser->label_count = 0;
    if (parser->block && !parser->block->end_line)
        parser->block->end_line = parser->line;
}

static void read_line(Parser *parser, char *line)
{
    char *slashes = strstr(line, "//");
    line[MIN(strcspn(line, ";"), slashes ? (size_t)(slashes - line) : G_MAXSIZE)] = '\0';
    char *word = line + strspn(line, BLANKS);
    size_t length = strcspn(word, BLANKS ":");
    char *rest = word + length + strspn(word + length, BLANKS);
    bool is_word = length > 0 && !hk_is_byte_directive(word, strcspn(word, BLANKS "$%#"));
    bool stands_alone = !*rest && word == line && change_of_depth(word, length) == 0 && !is_silent(word, length);
    if (is_word && (*rest == ':' || stands_alone || hk_is_byte_directive(rest, strcspn(rest, BLANKS "$%#")))) {
        rest += strspn(rest, ":" BLANKS);
        word[length] = '\0';
        if (*rest && is_silent(rest, strcspn(rest, BLANKS)))
            return;
        add_label(parser, word);
        word = rest;
    }
    if (*word)
        read_statement(parser, word);
}

bool hk_listing_parse(HkReader *reader, HkListing *listing)
{
    *listing = (HkListing){hk_reader_text(reader), g_ptr_array_new_with_free_func(free_block),
                           .by_label = g_hash_table_new(g_str_hash, g_str_equal)};
    Parser parser = {reader, listing, .labels = {""}, .label_count = 1};
    for (char *rest = listing->text, *line; rest && (line = hk_next_line(&rest));) {
        parser.line++;
        parser.line_start = line;
        read_line(&parser, line);
        if (parser.line > MOST_LINES || parser.bytes > MOST_BYTES || listing->blocks->len > HK_MAX_FRAMES)
            return hk_reader_fail_at_line(reader, parser.line, 1,
                                          "the limit is %d lines, %d bytes of data and %d labels on them", MOST_LINES,
                                          MOST_BYTES, HK_MAX_FRAMES);
    }
    return listing->text != NULL;
}

void hk_listing_clear(HkListing *listing)
{
    g_free(listing->text);
    g_ptr_array_unref(listing->blocks);
    g_hash_table_unref(listing->by_label);
}

bool hk_listing_trust(HkReader *reader, const HkListingBlock *block)
{
    if (block->problem)
        return hk_fail(reader->error, "%s:%s", reader->path, block->problem);
    if (block->end_line)
        hk_reader_warn(reader, "\"%s\" was taken to end at line %d, which is not bytes", block->label, block->end_line);
    return true;
}

GPtrArray *hk_listing_choose(HkReader *reader, const HkListing *listing, const char *labels)
{
    g_autoptr(GPtrArray) blocks = g_ptr_array_new();
    g_auto(GStrv) words = g_strsplit(labels, ",", -1);
    for (char **word = words; *word; word++) {
        HkListingBlock *block = g_hash_table_lookup(listing->by_label, g_strstrip(*word));
        if (!block) {
            g_autofree const char **known = g_new0(const char *, listing->blocks->len + 1);
            for (guint i = 0; i < listing->blocks->len; i++)
                known[i] = ((const HkListingBlock *)listing->blocks->pdata[i])->label;
            hk_fail_unknown(reader->error, "label of bytes", *word, known);
            hk_fail_in(reader->error, "%s: ", reader->path);
            return NULL;
        }
        if (!hk_listing_trust(reader, block))
            return NULL;
        g_ptr_array_add(blocks, block);
    }
    return g_steal_pointer(&blocks);
}
