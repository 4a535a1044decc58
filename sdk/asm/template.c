#include "sdk/asm/template_value.h"

#include "sdk/text/error.h"

#include <hitkit/limits.h>
#include <string.h>

enum { MAX_PASSES = 65536 };

typedef struct {
    char *path;
    char **lines;
    int line_count;
} File;

typedef struct {
    const File *file;
    int first, end; /* the body's lines */
    GPtrArray *parameters;
} Macro;

typedef struct {
    HkTemplate *template;
    GResource *resource;
    GString *out;
    GError **error;
    guint home_scope; /* where %set makes a variable */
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

static void free_file(gpointer data)
{
    File *file = data;
    g_free(file->path);
    g_strfreev(file->lines);
    g_free(file);
}

static void free_macro(gpointer data)
{
    Macro *macro = data;
    g_ptr_array_unref(macro->parameters);
    g_free(macro);
}

static void set_in_scope(HkTemplate *template, guint scope, const char *name, HkValue value)
{
    g_hash_table_insert(template->scopes->pdata[scope], g_strdup(name), g_memdup2(&value, sizeof value));
}

static guint push_scope(HkTemplate *template)
{
    guint scope = template->scopes->len;
    g_ptr_array_add(template->scopes, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free));
    set_in_scope(template, scope, "id", hk_value_int(scope ? ++template->last_unique : 0));
    return scope;
}

HkTemplate *hk_template_new(void)
{
    HkTemplate *template = g_new0(HkTemplate, 1);
    template->scopes = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    template->macros = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_macro);
    template->files = g_ptr_array_new_with_free_func(free_file);
    template->lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    template->strings = g_string_chunk_new(4096);
    push_scope(template);
    return template;
}

void hk_template_free(HkTemplate *template)
{
    g_ptr_array_unref(template->scopes);
    g_hash_table_unref(template->macros);
    g_ptr_array_unref(template->files);
    g_ptr_array_unref(template->lists);
    g_string_chunk_free(template->strings);
    g_free(template);
}

void hk_template_set_int(HkTemplate *template, const char *name, int value)
{
    set_in_scope(template, 0, name, hk_value_int(value));
}

G_GNUC_PRINTF(2, 0) static HkValue format_value(HkTemplate *template, const char *format, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    return hk_value_string(template, text);
}

void hk_template_set_string(HkTemplate *template, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_in_scope(template, 0, name, format_value(template, format, arguments));
    va_end(arguments);
}

void hk_template_set_list(HkTemplate *template, const char *name, const int *values, int count)
{
    HkValue list = hk_value_list(template);
    for (int i = 0; i < count; i++) {
        HkValue element = hk_value_int(values[i]);
        g_array_append_val(list.list, element);
    }
    set_in_scope(template, 0, name, list);
}

void hk_template_append_string(HkTemplate *template, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    HkValue element = format_value(template, format, arguments);
    va_end(arguments);

    const HkValue *old = hk_template_find(template, name);
    HkValue list = hk_value_list(template);
    if (old && old->kind == HK_VALUE_LIST)
        g_array_append_vals(list.list, old->list->data, old->list->len);
    g_array_append_val(list.list, element);
    set_in_scope(template, 0, name, list);
}

int hk_template_get_int(const HkTemplate *template, const char *name, int fallback)
{
    const HkValue *value = hk_template_find(template, name);
    return value && value->kind == HK_VALUE_INT ? value->number : fallback;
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
    for (int line = directive->line + 1; line < directive->file->line_count; line++) {
        const char *word = directive_word(expansion->template, directive->file->lines[line], &directive->rest);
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
        guint scope = push_scope(template);
        set_in_scope(template, scope, name, g_array_index(list.list, HkValue, i));
        ok = run_lines(expansion, directive->file, first, directive->line);
        g_ptr_array_remove_index(template->scopes, scope);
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
    HkValue *variable = hk_template_find(expansion->template, name);
    if (variable)
        *variable = value;
    else
        set_in_scope(expansion->template, expansion->home_scope, name, value);
    return expect_line_end(expansion, directive);
}

static bool define_macro(Expansion *expansion, Directive *directive)
{
    const char *name = hk_template_read_name(expansion->template, &directive->rest);
    g_autoptr(GPtrArray) parameters = g_ptr_array_new();
    if (!name)
        return hk_fail(expansion->error, "expected %%macro NAME(PARAMETERS)");
    if (hk_template_accept(&directive->rest, "(")) {
        while (!hk_template_accept(&directive->rest, ")")) {
            const char *parameter = hk_template_read_name(expansion->template, &directive->rest);
            if (!parameter)
                return hk_fail(expansion->error, "expected a parameter at \"%s\"", directive->rest);
            g_ptr_array_add(parameters, (gpointer)parameter);
            hk_template_accept(&directive->rest, ",");
        }
    }
    int first = directive->line + 1;
    if (!skip_body(expansion, directive))
        return false;
    Macro macro = {directive->file, first, directive->line, g_steal_pointer(&parameters)};
    g_hash_table_insert(expansion->template->macros, (gpointer)name, g_memdup2(&macro, sizeof macro));
    return true;
}

static bool call_macro(Expansion *expansion, Directive *directive, const char *name)
{
    HkTemplate *template = expansion->template;
    const Macro *macro = g_hash_table_lookup(template->macros, name);
    if (!macro)
        return hk_fail(expansion->error, "%%%s is not a macro, or a directive that can stand here", name);
    HkValue arguments = hk_value_list(template);
    if (hk_template_accept(&directive->rest, "(") &&
        !hk_template_evaluate_list(template, &directive->rest, ")", &arguments, expansion->error))
        return false;
    if (!expect_line_end(expansion, directive))
        return false;
    if (arguments.list->len != macro->parameters->len)
        return hk_fail(expansion->error, "%%%s takes %u arguments, not %u", name, macro->parameters->len,
                       arguments.list->len);

    guint outer = expansion->home_scope, scope = push_scope(template);
    for (guint i = 0; i < arguments.list->len; i++)
        set_in_scope(template, scope, macro->parameters->pdata[i], g_array_index(arguments.list, HkValue, i));
    expansion->home_scope = scope;
    bool ok = run_lines(expansion, macro->file, macro->first, macro->end);
    expansion->home_scope = outer;
    g_ptr_array_remove_index(template->scopes, scope);
    return ok;
}

static bool run_text(Expansion *expansion, const char *path, const char *text)
{
    File *file = g_new(File, 1);
    file->path = g_strdup(path);
    file->lines = g_strsplit(text, "\n", -1);
    file->line_count = (int)g_strv_length(file->lines) - g_str_has_suffix(text, "\n");
    g_ptr_array_add(expansion->template->files, file);
    return run_lines(expansion, file, 0, file->line_count);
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
    return run_resource(expansion, path);
}

static bool run_assert(Expansion *expansion, Directive *directive)
{
    HkValue condition, message = hk_value_string(expansion->template, directive->rest);
    if (!evaluate(expansion, directive, &condition) ||
        (hk_template_accept(&directive->rest, ",") && !evaluate(expansion, directive, &message)))
        return false;
    return hk_value_is_true(condition) ||
           hk_fail(expansion->error, "%s", message.kind == HK_VALUE_STRING ? message.string : "assertion failed");
}

static bool run_line(Expansion *expansion, Directive *directive)
{
    static const struct {
        const char *word;
        bool (*run)(Expansion *, Directive *);
    } directives[] = {
        {"if", run_if},          {"for", run_for},         {"set", run_set},
        {"macro", define_macro}, {"include", run_include}, {"assert", run_assert},
    };

    const char *line = directive->file->lines[directive->line];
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

char *hk_template_expand(HkTemplate *template, GResource *resource, const char *path, GError **error)
{
    Expansion expansion = {.template = template, .resource = resource, .out = g_string_new(NULL), .error = error};
    bool ok = run_resource(&expansion, path);
    return g_string_free(expansion.out, !ok);
}

char *hk_template_expand_text(HkTemplate *template, const char *name, const char *text, GError **error)
{
    Expansion expansion = {.template = template, .out = g_string_new(NULL), .error = error};
    bool ok = run_text(&expansion, name, text);
    return g_string_free(expansion.out, !ok);
}

bool hk_template_emit(HkTemplate *template, GResource *resource, const char *path, HkUnit *unit, const char *origin,
                      GError **error)
{
    g_autofree char *text = hk_template_expand(template, resource, path, error);
    if (text)
        hk_unit_code(unit, origin, text);
    return text != NULL;
}
