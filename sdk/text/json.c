#include "sdk/text/json.h"

#include "sdk/text/json_bulk.h"
#include "sdk/text/text.h"

#include <hitkit/limits.h>

/* Where the text first passes a limit, or its end. */
static const char *scan(const char *text, int *depth, gint64 *weight)
{
    enum { OBJECT_WEIGHT = 3, STRING_BYTES_PER_VALUE = 24 };
    for (const char *c = text; *c; c++) {
        if (*c == '"') {
            const char *start = c;
            for (c++; *(c += strcspn(c, "\"\\")) == '\\';)
                c += c[1] ? 2 : 1;
            *weight += (c - start) / STRING_BYTES_PER_VALUE;
            if (!*c)
                return c;
        }
        *depth += (*c == '[' || *c == '{') - (*c == ']' || *c == '}');
        *weight += *c == '{' ? OBJECT_WEIGHT : *c == '[' ? 2 : *c == ',' || *c == ':';
        if (*depth > HK_MAX_NESTING || *weight > HK_MAX_JSON_VALUES)
            return c;
    }
    return "";
}

gint64 hk_json_weight(const char *text)
{
    int depth = 0;
    gint64 weight = 0;
    scan(text, &depth, &weight);
    return weight;
}

bool hk_json_within_limits(const char *text, const char *name, GError **error)
{
    int depth = 0, line, column;
    gint64 weight = 0;
    const char *end = scan(text, &depth, &weight);
    if (!*end)
        return true;
    hk_text_position(text, end, &line, &column);
    if (depth > HK_MAX_NESTING)
        return hk_fail(error, "%s:%d:%d: nested deeper than the limit of %d", name, line, column, HK_MAX_NESTING);
    return hk_fail(error, "%s:%d:%d: more values than the limit of %d", name, line, column, HK_MAX_JSON_VALUES);
}

/* A hint for the slips that people make when they edit JSON by hand. */
static const char *likely_cause(const char *text, const json_error_t *cause)
{
    if (json_error_code(cause) == json_error_premature_end_of_input)
        return ". The file may be cut off.";
    size_t end = MIN((size_t)cause->position, strlen(text));
    if (end == 0)
        return "";
    char last = text[end - 1];
    if (last == '/' || last == '#')
        return ". JSON has no comments.";
    if (last == '<' || last == '=')
        return ". Is a merge conflict left in the file?";
    size_t before = end - 1;
    while (before > 0 && g_ascii_isspace(text[before - 1]))
        before--;
    if ((last == ']' || last == '}') && before > 0 && text[before - 1] == ',')
        return ". Remove the comma before it.";
    return "";
}

json_t *hk_json_parse(const char *text, const char *name, size_t flags, GError **error)
{
    if (text[strspn(text, " \t\n")] == '\0') {
        hk_fail(error, "%s:1:1: the file is empty", name);
        return NULL;
    }
    if (!hk_json_within_limits(text, name, error))
        return NULL;
    json_t *root = flags == JSON_REJECT_DUPLICATES ? hk_json_load_bulk(text) : NULL;
    if (root)
        return root;
    json_error_t cause;
    root = json_loads(text, flags, &cause);
    if (!root) {
        g_autofree char *shown = hk_printable(cause.text);
        hk_fail(error, "%s:%d:%d: %s%s", name, cause.line, MAX(cause.column, 1), shown, likely_cause(text, &cause));
    }
    return root;
}

static json_t *member(const json_t *object, const char *key)
{
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

bool hk_json_object(const json_t *value, const char *const *known, const char *const *required, GError **error)
{
    if (!json_is_object(value))
        return hk_fail(error, "expected an object, in { }");
    const char *key;
    json_t *child;
    json_object_foreach ((json_t *)value, key, child) {
        if (!g_strv_contains(known, key))
            return hk_fail_unknown(error, "key", key, known);
    }
    for (; required && *required; required++) {
        if (!member(value, *required))
            return hk_fail(error, "\"%s\" is missing", *required);
    }
    return true;
}

static bool to_int(const json_t *value, const char *key, int *result, GError **error)
{
    enum { LARGEST = 1000000000 };
    double number = json_number_value(value);
    if (number < -LARGEST || number > LARGEST)
        return hk_fail(error, "\"%s\" is far too large", key);
    if (!json_is_number(value) || number != (int)number)
        return hk_fail(error, "\"%s\" must be a whole number%s", key, json_is_string(value) ? ", without quotes" : "");
    *result = (int)number;
    return true;
}

bool hk_json_int(const json_t *object, const char *key, int *result, GError **error)
{
    const json_t *value = member(object, key);
    return !value || to_int(value, key, result, error);
}

bool hk_json_bool(const json_t *object, const char *key, bool *result, GError **error)
{
    const json_t *value = member(object, key);
    if (value && !json_is_boolean(value))
        return hk_fail(error, "\"%s\" must be true or false", key);
    if (value)
        *result = json_is_true(value);
    return true;
}

bool hk_json_pair(const json_t *object, const char *key, int *x, int *y, GError **error)
{
    const json_t *value = member(object, key);
    if (!value)
        return true;
    if (json_array_size(value) != 2)
        return hk_fail(error, "\"%s\" must be two numbers, such as [8, 8]", key);
    return to_int(json_array_get(value, 0), key, x, error) && to_int(json_array_get(value, 1), key, y, error);
}

static bool read_string(const json_t *object, const char *key, char *(*copy)(const char *), char **result,
                        GError **error)
{
    const json_t *value = member(object, key);
    if (!value)
        return true;
    if (!json_is_string(value))
        return hk_fail(error, "\"%s\" must be text, in quotes", key);
    g_free(*result);
    *result = copy(json_string_value(value));
    return true;
}

bool hk_json_string(const json_t *object, const char *key, char **result, GError **error)
{
    return read_string(object, key, hk_compose, result, error);
}

bool hk_json_path(const json_t *object, const char *key, char **result, GError **error)
{
    return read_string(object, key, g_strdup, result, error);
}

bool hk_json_word(const json_t *object, const char *key, const char *const *words, int *result, GError **error)
{
    g_autofree char *word = NULL;
    if (!hk_json_string(object, key, &word, error))
        return false;
    int index = word ? hk_choose_word(key, word, words, error) : *result;
    if (word && index < 0)
        return false;
    *result = index;
    return true;
}

bool hk_json_child(const json_t *object, const char *key, json_type type, json_t **result, GError **error)
{
    json_t *value = member(object, key);
    if (value && json_typeof(value) != type)
        return hk_fail(error, "\"%s\" must be %s", key, type == JSON_ARRAY ? "a list, in [ ]" : "an object, in { }");
    if (value)
        *result = value;
    return true;
}

bool hk_json_strings(const json_t *object, const char *key, GPtrArray *result, GError **error)
{
    json_t *list = NULL;
    if (!hk_json_child(object, key, JSON_ARRAY, &list, error))
        return false;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *text = json_string_value(json_array_get(list, i));
        if (!text)
            return hk_fail(error, "entry %zu of \"%s\" must be text, in quotes", i, key);
        g_ptr_array_add(result, hk_compose(text));
    }
    return true;
}

bool hk_json_word_set(const json_t *object, const char *key, const char *const *words, unsigned *result, GError **error)
{
    g_autoptr(GPtrArray) listed = g_ptr_array_new_with_free_func(g_free);
    if (!hk_json_strings(object, key, listed, error))
        return false;
    if (member(object, key))
        *result = 0;
    for (guint i = 0; i < listed->len; i++) {
        int bit = hk_choose_word("word", listed->pdata[i], words, error);
        if (bit < 0)
            return hk_fail_in(error, "\"%s\": ", key);
        *result |= 1u << bit;
    }
    return true;
}
