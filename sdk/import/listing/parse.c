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
    HkListingBlock *local; /* the part of it since the last local label */
    GString *heading;      /* which goes on over the next lines of comment */
    bool in_heading;
    const char *comment;
    int depth;        /* of macros, repeats and conditions */
    int comment_line; /* where the open block comment started; 0 if none is open */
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
    g_byte_array_unref(block->decimal);
    g_free(block->problem);
    g_free(block);
}

static void note_problem(Parser *parser, HkListingBlock *block, const char *at, const char *what, const char *problem)
{
    if (block->problem)
        return;
    g_autofree char *start = g_strndup(what, 40), *shown = hk_printable(start);
    block->problem =
        g_strdup_printf("%d:%d: \"%s\" %s", parser->line, (int)(at - parser->line_start) + 1, shown, problem);
}

/* As ".next", "@next", "1$", "1", "+", "-" or a bare colon. */
static bool is_local(const char *label)
{
    return !*label || strchr(".@+-", *label) || g_ascii_isdigit(*label);
}

/* A table goes on past a local label, unless something other than bytes came first. */
static void add_label(Parser *parser, const char *label)
{
    parser->local = NULL;
    if (!is_local(label) || (parser->block && (parser->block->end_line || is_local(parser->block->label))))
        parser->block = NULL;
    parser->label_count = MIN(parser->label_count + 1, MOST_ALIASES);
    parser->labels[parser->label_count - 1] = label;
}

static HkListingBlock *start_block(Parser *parser, GPtrArray *list, const char *at, const char *const *labels,
                                   int count)
{
    HkListing *listing = parser->listing;
    HkListingBlock *block = g_new(HkListingBlock, 1);
    *block = (HkListingBlock){labels[count - 1],
                              parser->line,
                              g_byte_array_new(),
                              g_byte_array_new(),
                              .heading = g_string_chunk_insert_const(listing->headings, parser->heading->str),
                              .comment = parser->comment};
    g_ptr_array_add(list, block);
    if (g_hash_table_contains(listing->by_label, block->label))
        note_problem(parser, block, at, block->label, "is defined more than once");
    for (int i = 0; i < count; i++)
        g_hash_table_insert(listing->by_label, (char *)labels[i], block);
    return block;
}

static void start_blocks(Parser *parser, const char *at)
{
    int own = parser->block ? 0 : parser->label_count;
    for (int i = 0, count = own; i < count; i++)
        own = is_local(parser->labels[i]) ? own : i + 1;
    if (own > 0)
        parser->block = start_block(parser, parser->listing->blocks, at, parser->labels, own);
    if (own < parser->label_count)
        parser->local =
            start_block(parser, parser->listing->locals, at, parser->labels + own, parser->label_count - own);
    parser->label_count = 0;
}

static void check_place(Parser *parser, HkListingBlock *block, const char *directive)
{
    if (parser->depth > 0)
        note_problem(parser, block, directive, block->label,
                     "has bytes in a macro, a repeat or a condition, which are not read");
    if (block->end_line && !block->problem)
        block->problem = g_strdup_printf("%d:1: this line is among the bytes, but is not bytes. Macros and other "
                                         "directives are not read: write the values out.",
                                         block->end_line);
}

static void add_byte(Parser *parser, HkListingBlock *block, const char *text)
{
    int value = 0;
    const char *problem = hk_listing_number(&parser->reader->settings, text, &value);
    if (problem)
        note_problem(parser, block, text, text, problem);
    g_byte_array_append(block->bytes, &(uint8_t){(uint8_t)value}, 1);
    g_byte_array_append(block->decimal, &(uint8_t){!text[strspn(text, "0123456789")]}, 1);
}

static void read_bytes(Parser *parser, const char *directive, char *values)
{
    start_blocks(parser, directive);
    HkListingBlock *block = parser->block, *local = parser->local;
    if (!block)
        return;
    check_place(parser, block, directive);
    if (local)
        check_place(parser, local, directive);
    for (char *next; values && ++parser->bytes <= MOST_BYTES; values = next) {
        if ((next = strchr(values, ',')))
            *next++ = '\0';
        char *text = g_strchomp(values + strspn(values, BLANKS));
        if (!*text && !next && block->bytes->len > 0)
            break;
        if (!block->problem)
            add_byte(parser, block, text);
        if (local && !local->problem)
            add_byte(parser, local, text);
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
    HkListingBlock *const open[] = {parser->block, parser->local};
    for (size_t i = 0; i < G_N_ELEMENTS(open); i++) {
        if (open[i] && !open[i]->end_line && (g_ascii_isdigit(*word) || strchr("$%,", *word)))
            note_problem(parser, open[i], word, word, "follows the bytes without a directive. Start the line with db.");
        if (open[i] && !open[i]->end_line)
            open[i]->end_line = parser->line;
    }
}

static void note_comment(Parser *parser, const char *text)
{
    enum { LONGEST_HEADING = 1024 };
    parser->comment = text += strspn(text, BLANKS);
    if (g_str_has_prefix(text, "----")) {
        g_string_assign(parser->heading, "");
        text += strspn(text, "- ");
        parser->in_heading = true;
    }
    if (parser->in_heading && parser->heading->len + strlen(text) < LONGEST_HEADING)
        g_string_append(g_string_append(parser->heading, parser->heading->len ? " " : ""), text);
}

/* Blanks out block comments, which may span lines, and cuts the line off at any other comment. Returns that one. */
static const char *remove_comments(Parser *parser, char *line)
{
    if (*line == '*' && !parser->comment_line && !strchr(line, '=')) {
        *line = '\0';
        return line + 1;
    }
    for (char *c = line; *(c += parser->comment_line ? 0 : strcspn(c, ";/\"")); c++) {
        if (parser->comment_line ? c[0] == '*' && c[1] == '/' : c[0] == '/' && c[1] == '*') {
            parser->comment_line = parser->comment_line ? 0 : parser->line;
            *c++ = ' ';
            *c = ' ';
        } else if (parser->comment_line) {
            *c = ' ';
        } else if (*c == '"') {
            c = strchr(c + 1, '"') ? strchr(c + 1, '"') : c;
        } else if (*c == ';' || c[1] == '/') {
            *c = '\0';
            return c + 1;
        }
    }
    return NULL;
}

static void read_line(Parser *parser, char *line)
{
    const char *comment = remove_comments(parser, line);
    char *word = g_strchomp(line) + strspn(line, BLANKS);
    if (comment && !*word)
        note_comment(parser, comment);
    else
        parser->in_heading = false;
    size_t length = strcspn(word, BLANKS ":");
    char *rest = word + length + strspn(word + length, BLANKS);
    bool is_word = *word && !strpbrk(word, "{}") && !hk_is_byte_directive(word, strcspn(word, BLANKS "$%#"));
    bool stands_alone =
        !*rest && word == line && !strchr(word, ',') && change_of_depth(word, length) == 0 && !is_silent(word, length);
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
                           g_ptr_array_new_with_free_func(free_block), g_hash_table_new(g_str_hash, g_str_equal),
                           .headings = g_string_chunk_new(256)};
    g_autoptr(GString) heading = g_string_new(NULL);
    Parser parser = {reader, listing, .labels = {""}, .label_count = 1, .heading = heading};
    for (char *rest = listing->text, *line; rest && (line = hk_next_line(&rest));) {
        parser.line++;
        parser.line_start = line;
        read_line(&parser, line);
        if (parser.line > MOST_LINES || parser.bytes > MOST_BYTES ||
            listing->blocks->len + listing->locals->len > HK_MAX_FRAMES)
            return hk_reader_fail_at_line(reader, parser.line, 1,
                                          "the limit is %d lines, %d bytes of data and %d labels on them", MOST_LINES,
                                          MOST_BYTES, HK_MAX_FRAMES);
    }
    if (parser.comment_line)
        return hk_reader_fail_at_line(reader, parser.comment_line, 1, "the comment that starts here has no end");
    return listing->text != NULL;
}

void hk_listing_clear(HkListing *listing)
{
    g_free(listing->text);
    g_ptr_array_unref(listing->blocks);
    g_ptr_array_unref(listing->locals);
    g_string_chunk_free(listing->headings);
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
