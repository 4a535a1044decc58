#include "sdk/asm/program.h"

#include "sdk/text/text.h"

#include <hitkit/limits.h>
#include <string.h>

enum { MAX_LINES = 4 << 20 };

/* The directives that steer reading, each a list for hk_word_is_in. */
typedef struct {
    const char *include, *if_, *else_if, *else_, *end_if, *repeat, *macro, *end_block, *local, *end;
} Words;

static const Words cpu_words[] = {
    [HK_CPU_6502] = {" .include ", " .if .ifdef .ifndef .ifblank .ifnblank ", " .elseif ", " .else ", " .endif ",
                     " .repeat ", " .macro .mac ", " .endrepeat .endrep .endmacro .endmac ", " .local ", " .end "},
    [HK_CPU_Z80] = {" include ", " if ", "", " else ", " endif ", " rept ", " macro ", " endm ", " local ", " end "},
};
G_STATIC_ASSERT(G_N_ELEMENTS(cpu_words) == HK_CPU_COUNT);

/* A file, or a part of one. */
typedef struct {
    const char *file;
    char **lines;
    int count;
    int first_number;
} Block;

typedef struct {
    Block body;
    char **parameters;
} Macro;

typedef struct {
    HkModule *module;
    HkParser *parser;
    const Words *words;
    GHashTable *macros;
    GPtrArray *texts; /* the lines that blocks point into */
    GError **error;
    int depth, lines_read, expansions;
    bool ended, located;
} Reader;

typedef enum { TAKING, LOOKING, DONE } Branch;

static bool read_block(Reader *reader, const Block *block);

static char **keep(Reader *reader, char **strings)
{
    g_ptr_array_add(reader->texts, strings);
    return strings;
}

static bool read_text(Reader *reader, const char *file, const char *text)
{
    char **lines = keep(reader, g_strsplit(text, "\n", -1));
    return read_block(reader, &(Block){file, lines, (int)g_strv_length(lines), 1});
}

static char **split_at_commas(Reader *reader, const char *text)
{
    GPtrArray *parts = g_ptr_array_new();
    bool quoted = false;
    for (const char *start = text, *at = text; *text; at++) {
        quoted ^= *at == '"';
        if (*at && (quoted || *at != ','))
            continue;
        g_ptr_array_add(parts, g_strstrip(g_strndup(start, (gsize)(at - start))));
        if (*at == '\0')
            break;
        start = at + 1;
    }
    g_ptr_array_add(parts, NULL);
    return keep(reader, (char **)g_ptr_array_free(parts, false));
}

static char *replace_names(const char *line, GHashTable *replacements)
{
    GString *out = g_string_new(NULL);
    bool quoted = false;
    for (const char *at = line; *at;) {
        quoted ^= *at == '"';
        bool inside_word = at > line && (g_ascii_isalnum(at[-1]) || at[-1] == '$' || at[-1] == '\'');
        size_t length = quoted || inside_word ? 0 : hk_name_length(at);
        g_autofree char *word = g_strndup(at, MAX(length, 1));
        const char *replacement = length ? g_hash_table_lookup(replacements, word) : NULL;
        g_string_append(out, replacement ? replacement : word);
        at += MAX(length, 1);
    }
    return g_string_free(out, false);
}

/* Reads a macro's or a repeat's body, with the parameters and local labels replaced. */
static bool read_body(Reader *reader, const Block *body, char *const *names, char *const *values)
{
    g_autoptr(GHashTable) replacements = g_hash_table_new(g_str_hash, g_str_equal);
    for (; *names; names++)
        g_hash_table_insert(replacements, *names, *values ? *values++ : "");
    if (*values)
        return hk_fail(reader->error, "too many arguments");

    int expansion = ++reader->expansions;
    Block copy = *body;
    copy.lines = keep(reader, g_new0(char *, (gsize)body->count + 1));
    for (int i = 0; i < body->count; i++) {
        HkLine line;
        hk_line_split(reader->parser, body->lines[i], &line);
        bool local = hk_word_is_in(line.word, reader->words->local);
        for (char **name = split_at_commas(reader, local ? line.rest : ""); *name; name++) {
            const char *unique = hk_parser_printf(reader->parser, "@%s_%d", *name + (**name == '@'), expansion);
            g_hash_table_insert(replacements, *name, (gpointer)unique);
        }
        copy.lines[i] = replace_names(local ? "" : body->lines[i], replacements);
    }
    return read_block(reader, &copy);
}

/* Finds the lines up to the end of the macro or repeat that opens at *index, and moves there. */
static bool find_body(Reader *reader, const Block *block, int *index, Block *body)
{
    const Words *words = reader->words;
    int first = *index + 1, depth = 1;
    for (int i = first; i < block->count; i++) {
        HkLine line;
        hk_line_split(reader->parser, block->lines[i], &line);
        depth += hk_word_is_in(line.word, words->macro) || hk_word_is_in(line.word, words->repeat);
        depth -= hk_word_is_in(line.word, words->end_block);
        if (depth == 0) {
            *body = (Block){block->file, block->lines + first, i - first, block->first_number + first};
            *index = i;
            return true;
        }
    }
    return hk_fail(reader->error, "this macro or repeat has no end");
}

static bool define_macro(Reader *reader, const HkLine *line, const Block *body)
{
    const char *name = line->label ? line->label : line->rest;
    size_t length = hk_name_length(name);
    if (length == 0)
        return hk_fail(reader->error, "a macro needs a name");
    const char *parameters = hk_skip_blanks(line->label ? line->rest : name + length);
    Macro macro = {*body, split_at_commas(reader, parameters + (*parameters == ','))};
    g_hash_table_insert(reader->macros, g_ascii_strdown(name, (gssize)length), g_memdup2(&macro, sizeof macro));
    return true;
}

static bool read_repeat(Reader *reader, HkLine *line, const Block *body)
{
    int count;
    if (!hk_line_parse_operands(reader->parser, line, false, reader->error) ||
        !hk_module_evaluate(reader->module, line->operand_count ? line->operands[0].expr : NULL, &count, reader->error))
        return false;
    if (count < 0 || count > 0x10000 || line->operand_count > 2)
        return hk_fail(reader->error, "expected a count of 0..65536, and perhaps a counter's name");
    char **counter = split_at_commas(reader, line->operand_count == 2 ? strrchr(line->rest, ',') + 1 : "");
    for (int i = 0; i < count; i++) {
        char number[16];
        g_snprintf(number, sizeof number, "%d", i);
        if (!read_body(reader, body, counter, (char *const[]){*counter ? number : NULL, NULL}))
            return false;
    }
    return true;
}

char *hk_source_text(GBytes *file, const char *name, GError **error)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(file, &size);
    bool in_a_code_page = size > 0 && !memchr(data, '\0', size) && !g_utf8_validate_len(data, size, NULL);
    return in_a_code_page ? g_strndup(data, size) : hk_decode_text(data, size, name, error);
}

static bool read_include(Reader *reader, HkLine *line)
{
    GBytes *bytes = hk_module_load(reader->module, line, reader->error);
    if (!bytes)
        return false;
    g_autofree char *text = hk_source_text(bytes, line->operands[0].text, reader->error);
    return text && read_text(reader, line->operands[0].text, text);
}

static bool test_condition(Reader *reader, HkLine *line, Branch *branch)
{
    if (g_str_has_suffix(line->word, "blank"))
        line->rest = (*line->rest == '\0') == g_str_equal(line->word, ".ifblank") ? "1" : "0";
    else if (g_str_has_suffix(line->word, "def"))
        line->rest = hk_parser_printf(reader->parser, "%s.defined(%s)", strchr(line->word, 'n') ? "!" : "", line->rest);
    int value;
    if (!hk_line_parse_operands(reader->parser, line, false, reader->error) ||
        !hk_module_evaluate(reader->module, line->operand_count == 1 ? line->operands[0].expr : NULL, &value,
                            reader->error))
        return false;
    *branch = value ? TAKING : LOOKING;
    return true;
}

/* Handles else, elseif and endif. */
static bool turn_condition(Reader *reader, HkLine *line, GArray *branches)
{
    if (branches->len == 1)
        return hk_fail(reader->error, "%s has no if", line->word);
    Branch *branch = &g_array_index(branches, Branch, branches->len - 1);
    if (hk_word_is_in(line->word, reader->words->end_if))
        g_array_set_size(branches, branches->len - 1);
    else if (*branch != LOOKING)
        *branch = DONE;
    else if (hk_word_is_in(line->word, reader->words->else_))
        *branch = TAKING;
    else
        return test_condition(reader, line, branch);
    return true;
}

static bool add_label_alone(Reader *reader, const HkLine *line)
{
    HkLine label = {.file = line->file, .number = line->number, .label = line->label, .word = "", .rest = ""};
    return hk_module_add_line(reader->module, &label, reader->error);
}

static bool read_line(Reader *reader, const Block *block, int *index, GArray *branches)
{
    const Words *words = reader->words;
    HkLine line = {.file = block->file, .number = block->first_number + *index};
    hk_line_split(reader->parser, block->lines[*index], &line);
    const char *word = line.word;
    bool taking = g_array_index(branches, Branch, branches->len - 1) == TAKING;
    if (*word == '\0' || reader->module->set->is_mnemonic(word))
        return !taking || hk_module_add_line(reader->module, &line, reader->error);

    if (hk_word_is_in(word, words->if_)) {
        Branch branch = DONE;
        bool tested = !taking || (add_label_alone(reader, &line) && test_condition(reader, &line, &branch));
        g_array_append_val(branches, branch);
        return tested;
    }
    if (hk_word_is_in(word, words->else_) || hk_word_is_in(word, words->else_if) || hk_word_is_in(word, words->end_if))
        return turn_condition(reader, &line, branches);
    if (!taking)
        return true;

    Block body;
    if (hk_word_is_in(word, words->macro))
        return find_body(reader, block, index, &body) && define_macro(reader, &line, &body);
    if (hk_word_is_in(word, words->repeat))
        return add_label_alone(reader, &line) && find_body(reader, block, index, &body) &&
               read_repeat(reader, &line, &body);
    if (hk_word_is_in(word, words->include))
        return add_label_alone(reader, &line) && read_include(reader, &line);
    const Macro *macro = g_hash_table_lookup(reader->macros, word);
    if (macro)
        return add_label_alone(reader, &line) &&
               read_body(reader, &macro->body, macro->parameters, split_at_commas(reader, line.rest));
    reader->ended = hk_word_is_in(word, words->end);
    return reader->ended ? add_label_alone(reader, &line) : hk_module_add_line(reader->module, &line, reader->error);
}

static bool locate_error(Reader *reader, const Block *block, int index)
{
    if (!reader->located)
        g_prefix_error(reader->error, "%s:%d: ", block->file, block->first_number + index);
    reader->located = true;
    return false;
}

static bool read_block(Reader *reader, const Block *block)
{
    if (reader->depth == HK_MAX_NESTING)
        return hk_fail(reader->error, "includes and macros are nested more than %d deep", HK_MAX_NESTING);
    reader->lines_read += block->count + 1;
    if (reader->lines_read > MAX_LINES)
        return hk_fail(reader->error, "the program has more than %d lines", MAX_LINES);

    g_autoptr(GArray) branches = g_array_new(false, false, sizeof(Branch));
    Branch outermost = TAKING;
    g_array_append_val(branches, outermost);
    int last_outside = 0;
    reader->depth++;
    for (int i = 0; i < block->count && !reader->ended; i++) {
        int start = i;
        if (branches->len == 1)
            last_outside = i;
        if (!read_line(reader, block, &i, branches))
            return locate_error(reader, block, start);
    }
    reader->depth--;
    if (branches->len == 1 || reader->ended)
        return true;
    hk_fail(reader->error, "this if has no endif");
    return locate_error(reader, block, last_outside);
}

bool hk_module_read(HkModule *module, GError **error)
{
    g_autoptr(GHashTable) macros = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    Reader reader = {module, &module->parser, &cpu_words[module->program->cpu], macros, texts, .error = error};
    return read_text(&reader, module->program->name ? module->program->name : "source", module->program->text);
}
