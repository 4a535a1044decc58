#include "sdk/asm/template_value.h"

#include "sdk/text/error.h"

#include <hitkit/limits.h>
#include <string.h>

enum { MAX_PASSES = 65536 };

typedef struct {
    const char *path;
    const GPtrArray *lines;
} File;

typedef struct {
    File file;
    int first, end; /* the body's lines */
    GPtrArray *parameters;
    /* Or else a directive that C carries out. */
    HkDirectiveFunc *run;
    void *data;
    const char *signature;
} Macro;

typedef struct {
    HkTemplate *template;
    GResource *resource;
    GString *out;
    GError **error;
    int depth;
    bool located; /* the error has its file:line */
} Expansion;

/* A directive being run. One that opens a block moves `line` to its %end. */
typedef struct {
    const File *file;
    int line;
    const char *rest;
} Directive;

static bool run_lines(Expansion *expansion, const File *file, int first, int end);

void hk_template_add_directive(HkTemplate *template, const char *name, const char *signature, HkDirectiveFunc *run,
                               void *data)
{
    Macro macro = {.run = run, .data = data, .signature = signature};
    g_hash_table_insert(template->macros, (gpointer)name, g_memdup2(&macro, sizeof macro));
}

/* A list of the template's strings, which lasts as long as they do. */
static GPtrArray *new_strings(HkTemplate *template)
{
    GPtrArray *strings = g_ptr_array_new();
    g_ptr_array_add(template->files, strings);
    return strings;
}

/* The directive's word, with *rest after it; "" for a comment; NULL for a line of text. */
static const char *directive_word(HkTemplate *template, const char *line, const char **rest)
{
    *rest = line;
    if (!hk_template_accept(rest, "%"))
        return NULL;
    return **rest == '#' ? "" : hk_template_read_name(template, rest);
}

static bool is_one_of(const char *word, const char *a, const char *b, const char *c)
{
    return word && (g_str_equal(word, a) || g_str_equal(word, b) || g_str_equal(word, c));
}

/* Moves to the %elif, %else or %end that belongs to this directive, and returns its word. */
static const char *skip_block(Expansion *expansion, Directive *directive)
{
    int depth = 0;
    for (int line = directive->line + 1; line < (int)directive->file->lines->len; line++) {
        const char *word = directive_word(expansion->template, directive->file->lines->pdata[line], &directive->rest);
        if (is_one_of(word, "if", "for", "macro")) {
            depth++;
        } else if (depth == 0 && is_one_of(word, "elif", "else", "end")) {
            directive->line = line;
            return word;
        } else if (g_strcmp0(word, "end") == 0) {
            depth--;
        }
    }
    hk_fail(expansion->error, "this block has no %%end");
    return NULL;
}

static bool expect_line_end(Expansion *expansion, const Directive *directive)
{
    const char *rest = directive->rest;
    return hk_template_accept(&rest, "%#") || *rest == '\0' || hk_fail(expansion->error, "unexpected \"%s\"", rest);
}

static bool skip_body(Expansion *expansion, Directive *directive)
{
    const char *word = expect_line_end(expansion, directive) ? skip_block(expansion, directive) : NULL;
    return word && (g_str_equal(word, "end") || hk_fail(expansion->error, "%%%s without %%if", word));
}

static bool evaluate(Expansion *expansion, Directive *directive, HkValue *value)
{
    return hk_template_evaluate(expansion->template, &directive->rest, value, expansion->error);
}

static bool run_if(Expansion *expansion, Directive *directive)
{
    bool done = false;
    for (const char *word = "if"; !g_str_equal(word, "end");) {
        HkValue condition = hk_value_int(!done);
        if (!done && !g_str_equal(word, "else") && !evaluate(expansion, directive, &condition))
            return false;
        if (!done && !expect_line_end(expansion, directive))
            return false;
        int first = directive->line + 1;
        word = skip_block(expansion, directive);
        if (!word)
            return false;
        if (hk_value_is_true(condition) && !run_lines(expansion, directive->file, first, directive->line))
            return false;
        done |= hk_value_is_true(condition);
    }
    return true;
}

static bool read_range(Expansion *expansion, Directive *directive, HkValue *list)
{
    HkValue from, to, step = hk_value_int(1);
    if (!evaluate(expansion, directive, &from))
        return false;
    if (!hk_template_accept(&directive->rest, ".."))
        return hk_fail(expansion->error, "expected .. at \"%s\"", directive->rest);
    if (!evaluate(expansion, directive, &to) ||
        (hk_template_accept(&directive->rest, "step") && !evaluate(expansion, directive, &step)))
        return false;
    if (from.kind != HK_VALUE_INT || to.kind != HK_VALUE_INT || step.kind != HK_VALUE_INT || step.number == 0)
        return hk_fail(expansion->error, "a range needs integers, and a step other than 0");

    *list = hk_value_list(expansion->template);
    for (gint64 i = from.number; step.number > 0 ? i <= to.number : i >= to.number; i += step.number) {
        if (list->list->len == MAX_PASSES)
            return hk_fail(expansion->error, "a loop has more than %d passes", MAX_PASSES);
        HkValue element = hk_value_int((int)i);
        g_array_append_val(list->list, element);
    }
    return true;
}

static bool run_for(Expansion *expansion, Directive *directive)
{
    HkTemplate *template = expansion->template;
    const char *name = hk_template_read_name(template, &directive->rest);
    HkValue list = hk_value_int(0);
    if (name && hk_template_accept(&directive->rest, "=") && !read_range(expansion, directive, &list))
        return false;
    if (name && hk_template_accept(&directive->rest, "in") && !evaluate(expansion, directive, &list))
        return false;
    if (list.kind != HK_VALUE_LIST)
        return hk_fail(expansion->error, "expected %%for NAME = FIRST .. LAST or %%for NAME in LIST");

    int first = directive->line + 1;
    bool ok = skip_body(expansion, directive);
    for (guint i = 0; ok && i < list.list->len; i++) {
        hk_set_value(hk_template_push(template), name, g_array_index(list.list, HkValue, i));
        ok = run_lines(expansion, directive->file, first, directive->line);
        hk_template_pop(template);
    }
    return ok;
}

static bool run_set(Expansion *expansion, Directive *directive)
{
    const char *name = hk_template_read_name(expansion->template, &directive->rest);
    if (!name || !hk_template_accept(&directive->rest, "="))
        return hk_fail(expansion->error, "expected %%set NAME = VALUE");
    HkValue value;
    if (!evaluate(expansion, directive, &value))
        return false;
    HkValue *variable = hk_template_find_local(expansion->template, name);
    if (variable)
        *variable = value;
    else
        hk_set_value(expansion->template->scopes->pdata[expansion->template->home], name, value);
    return expect_line_end(expansion, directive);
}

/* Reads "NAME(A, B)". */
static const char *read_heading(Expansion *expansion, Directive *directive, GPtrArray *parameters)
{
    const char *name = hk_template_read_name(expansion->template, &directive->rest);
    bool open = hk_template_accept(&directive->rest, "(");
    while (name && open && !hk_template_accept(&directive->rest, ")")) {
        const char *parameter = hk_template_read_name(expansion->template, &directive->rest);
        name = parameter ? name : NULL;
        g_ptr_array_add(parameters, (gpointer)parameter);
        hk_template_accept(&directive->rest, ",");
    }
    if (!name)
        hk_fail(expansion->error, "expected NAME(PARAMETERS) at \"%s\"", directive->rest);
    return name;
}

static bool define_macro(Expansion *expansion, Directive *directive)
{
    Macro macro = {*directive->file, directive->line + 1, .parameters = new_strings(expansion->template)};
    const char *name = read_heading(expansion, directive, macro.parameters);
    if (!name || !skip_body(expansion, directive))
        return false;
    macro.end = directive->line;
    g_hash_table_insert(expansion->template->macros, (gpointer)name, g_memdup2(&macro, sizeof macro));
    return true;
}

static bool define_function(Expansion *expansion, Directive *directive)
{
    HkFunction function = {.parameters = new_strings(expansion->template)};
    const char *name = read_heading(expansion, directive, function.parameters);
    if (!name)
        return false;
    if (!hk_template_accept(&directive->rest, "="))
        return hk_fail(expansion->error, "expected %%define NAME(PARAMETERS) = VALUE");
    function.expression = directive->rest;
    g_hash_table_insert(expansion->template->functions, (gpointer)name, g_memdup2(&function, sizeof function));
    return true;
}

static bool call_macro(Expansion *expansion, Directive *directive, const char *name)
{
    HkTemplate *template = expansion->template;
    const Macro *found = g_hash_table_lookup(template->macros, name);
    if (!found)
        return hk_fail(expansion->error, "%%%s is not a macro, or a directive that can stand here", name);
    Macro macro = *found;
    HkValue arguments = hk_value_list(template);
    if (hk_template_accept(&directive->rest, "(") &&
        !hk_template_evaluate_list(template, &directive->rest, ")", &arguments, expansion->error))
        return false;
    if (!expect_line_end(expansion, directive))
        return false;
    guint count = macro.run ? (guint)strlen(macro.signature) : macro.parameters->len;
    if (arguments.list->len != count)
        return hk_fail(expansion->error, "%%%s takes %u arguments, not %u", name, count, arguments.list->len);

    if (macro.run) {
        const HkValue *values = &g_array_index(arguments.list, HkValue, 0);
        for (guint i = 0; i < count; i++)
            if ("islr"[values[i].kind] != macro.signature[i])
                return hk_fail(expansion->error, "argument %u of %%%s is of the wrong kind", i + 1, name);
        return macro.run(macro.data, values, expansion->error);
    }
    guint outer = hk_template_enter(template, macro.parameters, arguments.list);
    bool ok = run_lines(expansion, &macro.file, macro.first, macro.end);
    hk_template_leave(template, outer);
    return ok;
}

static bool run_text(Expansion *expansion, const char *path, const char *text)
{
    GStringChunk *strings = expansion->template->strings;
    GPtrArray *lines = new_strings(expansion->template);
    while (*text) {
        size_t length = strcspn(text, "\n");
        g_ptr_array_add(lines, g_string_chunk_insert_len(strings, text, (gssize)length));
        text += length + (text[length] != '\0');
    }
    File file = {g_string_chunk_insert_const(strings, path), lines};
    return run_lines(expansion, &file, 0, (int)lines->len);
}

static bool run_resource(Expansion *expansion, const char *path)
{
    g_autoptr(GBytes) bytes = g_resource_lookup_data(expansion->resource, path, 0, expansion->error);
    if (!bytes)
        return false;
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return run_text(expansion, path, text);
}

static bool run_include(Expansion *expansion, Directive *directive)
{
    HkValue name;
    if (!evaluate(expansion, directive, &name))
        return false;
    if (name.kind != HK_VALUE_STRING || !expansion->resource)
        return hk_fail(expansion->error, "%%include needs the name of a file in the same resource");
    g_autofree char *folder = g_path_get_dirname(directive->file->path);
    g_autofree char *path = g_strdelimit(g_canonicalize_filename(name.string, folder), G_DIR_SEPARATOR_S, '/');
    /* Its macros and functions last, so a file is read once. */
    return !g_hash_table_add(expansion->template->included, g_strdup(path)) || run_resource(expansion, path);
}

static bool run_line(Expansion *expansion, Directive *directive)
{
    static const struct {
        const char *word;
        bool (*run)(Expansion *, Directive *);
    } directives[] = {
        {"if", run_if},
        {"for", run_for},
        {"set", run_set},
        {"macro", define_macro},
        {"define", define_function},
        {"include", run_include},
    };

    const char *line = directive->file->lines->pdata[directive->line];
    const char *word = directive_word(expansion->template, line, &directive->rest);
    if (!word) {
        bool ok = hk_template_substitute(expansion->template, line, expansion->out, expansion->error);
        g_string_append_c(expansion->out, '\n');
        return ok;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(directives); i++) {
        if (g_str_equal(word, directives[i].word))
            return directives[i].run(expansion, directive);
    }
    return *word == '\0' || call_macro(expansion, directive, word);
}

static bool run_lines(Expansion *expansion, const File *file, int first, int end)
{
    if (expansion->depth == 4 * HK_MAX_NESTING)
        return hk_fail(expansion->error, "blocks, macros and includes are nested more than %d deep", expansion->depth);
    expansion->depth++;
    for (Directive directive = {file, first, NULL}; directive.line < end; directive.line++) {
        if (run_line(expansion, &directive))
            continue;
        if (!expansion->located) {
            g_autofree char *name = g_path_get_basename(file->path);
            g_prefix_error(expansion->error, "%s:%d: ", name, directive.line + 1);
        }
        expansion->located = true;
        return false;
    }
    expansion->depth--;
    return true;
}

/* Runs `text`, or the file at `path` if that is NULL. */
static char *run_file(Expansion *expansion, const char *path, const char *text, const HkRecord *arguments)
{
    HkTemplate *template = expansion->template;
    guint outer = hk_template_enter(template, NULL, NULL);
    if (arguments) {
        GHashTableIter members;
        g_hash_table_iter_init(&members, arguments->members);
        for (gpointer name, value; g_hash_table_iter_next(&members, &name, &value);)
            hk_set_value(template->scopes->pdata[template->home], name, *(HkValue *)value);
    }
    expansion->out = g_string_new(NULL);
    bool ok = text ? run_text(expansion, path, text) : run_resource(expansion, path);
    hk_template_leave(template, outer);
    return g_string_free(expansion->out, !ok);
}

char *hk_template_run(HkTemplate *template, GResource *resource, const char *path, const HkRecord *arguments,
                      GError **error)
{
    return run_file(&(Expansion){.template = template, .resource = resource, .error = error}, path, NULL, arguments);
}

char *hk_template_run_text(HkTemplate *template, const char *name, const char *text, const HkRecord *arguments,
                           GError **error)
{
    return run_file(&(Expansion){.template = template, .error = error}, name, text, arguments);
}
