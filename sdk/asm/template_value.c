#include "sdk/asm/template_value.h"

#include "sdk/text/error.h"

#include <hitkit/limits.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    HkTemplate *template;
    const char *at;
    GError **error;
    int depth;
    bool skipping; /* in the side of && || or ?: that does not count: parse, but look nothing up */
} Reader;

static bool read_expression(Reader *reader, HkValue *value);

static void append_value(GString *out, HkValue value, bool hex)
{
    if (value.kind == HK_VALUE_STRING) {
        g_string_append(out, value.string);
    } else if (value.kind == HK_VALUE_LIST) {
        for (guint i = 0; i < value.list->len; i++) {
            g_string_append(out, i ? ", " : "");
            append_value(out, g_array_index(value.list, HkValue, i), hex);
        }
    } else if (hex && value.number >= 0) {
        g_string_append_printf(out, "$%0*X", value.number > 0xFF ? 4 : 2, value.number);
    } else {
        g_string_append_printf(out, "%d", value.number);
    }
}

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

bool hk_template_accept(const char **text, const char *token)
{
    *text = skip_blanks(*text);
    if (!g_str_has_prefix(*text, token))
        return false;
    *text = skip_blanks(*text + strlen(token));
    return true;
}

const char *hk_template_read_name(HkTemplate *template, const char **text)
{
    const char *start = skip_blanks(*text), *end = start;
    if (g_ascii_isdigit(*start))
        return NULL;
    while (g_ascii_isalnum(*end) || *end == '_')
        end++;
    if (end == start)
        return NULL;
    *text = skip_blanks(end);
    g_autofree char *name = g_strndup(start, (gsize)(end - start));
    return hk_value_string(template, name).string;
}

static bool expect(Reader *reader, const char *token)
{
    return hk_template_accept(&reader->at, token) || hk_fail(reader->error, "expected %s at \"%s\"", token, reader->at);
}

/* Reads "E}" or "E:x}". */
static bool read_substitution(Reader *reader, GString *out)
{
    HkValue value;
    if (!read_expression(reader, &value))
        return false;
    bool hex = hk_template_accept(&reader->at, ":x");
    if (*reader->at != '}')
        return hk_fail(reader->error, "expected } at \"%s\"", reader->at);
    reader->at++;
    append_value(out, value, hex);
    return true;
}

static bool read_text(Reader *reader, char end, GString *out)
{
    while (*reader->at != end) {
        char c = *reader->at;
        if (c == '\0')
            return hk_fail(reader->error, "a string has no closing quote");
        reader->at++;
        if (c != '{')
            g_string_append_c(out, c);
        else if (!read_substitution(reader, out))
            return false;
    }
    return true;
}

static bool read_list(Reader *reader, const char *close, HkValue *list)
{
    *list = hk_value_list(reader->template);
    if (hk_template_accept(&reader->at, close))
        return true;
    do {
        HkValue element;
        if (!read_expression(reader, &element))
            return false;
        g_array_append_val(list->list, element);
    } while (hk_template_accept(&reader->at, ","));
    return expect(reader, close);
}

static bool find_extreme(Reader *reader, const char *name, const GArray *numbers, HkValue *value)
{
    if (numbers->len == 0)
        return hk_fail(reader->error, "%s of nothing", name);
    for (guint i = 0; i < numbers->len; i++) {
        HkValue next = g_array_index(numbers, HkValue, i);
        if (next.kind != HK_VALUE_INT)
            return hk_fail(reader->error, "%s needs integers", name);
        if (i == 0 || (g_str_equal(name, "min") ? next.number < value->number : next.number > value->number))
            *value = next;
    }
    return true;
}

static bool call_defined(Reader *reader, const char *name, const HkFunction *function, const GArray *arguments,
                         HkValue *value)
{
    if (arguments->len != function->parameters->len)
        return hk_fail(reader->error, "%s takes %u arguments, not %u", name, function->parameters->len, arguments->len);
    Reader inner = *reader;
    inner.at = function->expression;
    guint outer = hk_template_enter(reader->template, function->parameters, arguments);
    bool read = read_expression(&inner, value) &&
                (*skip_blanks(inner.at) == '\0' || hk_fail(reader->error, "unexpected \"%s\"", inner.at));
    hk_template_leave(reader->template, outer);
    return read || hk_fail_in(reader->error, "in %s: ", name);
}

static bool call_function(Reader *reader, const char *name, const GArray *arguments, HkValue *value)
{
    const HkFunction *function = g_hash_table_lookup(reader->template->functions, name);
    if (function)
        return call_defined(reader, name, function, arguments, value);
    HkValue first = arguments->len ? g_array_index(arguments, HkValue, 0) : hk_value_int(0);
    bool one = arguments->len == 1;
    if (g_str_equal(name, "min") || g_str_equal(name, "max"))
        return find_extreme(reader, name, one && first.kind == HK_VALUE_LIST ? first.list : arguments, value);

    if (one && g_str_equal(name, "len") && (first.list || first.string)) {
        *value = hk_value_int(first.list ? (int)first.list->len : (int)strlen(first.string));
    } else if (one && g_str_equal(name, "abs") && first.kind == HK_VALUE_INT) {
        *value = hk_value_int((int)labs(first.number));
    } else if (one && g_str_equal(name, "upper") && first.kind == HK_VALUE_STRING) {
        g_autofree char *upper = g_ascii_strup(first.string, -1);
        *value = hk_value_string(reader->template, upper);
    } else {
        return hk_fail(reader->error, "no function %s takes these arguments", name);
    }
    return true;
}

static bool read_named(Reader *reader, HkValue *value)
{
    const char *name = hk_template_read_name(reader->template, &reader->at);
    if (!name)
        return hk_fail(reader->error, "expected a value at \"%s\"", reader->at);
    if (!hk_template_accept(&reader->at, "(")) {
        const HkValue *found = hk_template_find(reader->template, name);
        if (found)
            *value = *found;
        return found || reader->skipping || hk_fail(reader->error, "%s is not set", name);
    }
    HkValue arguments;
    return read_list(reader, ")", &arguments) &&
           (reader->skipping || call_function(reader, name, arguments.list, value));
}

static bool read_primary(Reader *reader, HkValue *value)
{
    *value = hk_value_int(0);
    if (hk_template_accept(&reader->at, "("))
        return read_expression(reader, value) && expect(reader, ")");
    if (hk_template_accept(&reader->at, "["))
        return read_list(reader, "]", value);

    const char *at = reader->at;
    if (at[0] == '"') {
        g_autoptr(GString) text = g_string_new(NULL);
        reader->at++;
        if (!read_text(reader, '"', text))
            return false;
        reader->at++;
        *value = hk_value_string(reader->template, text->str);
    } else if (g_ascii_isdigit(at[0])) {
        char *end;
        value->number = (int)g_ascii_strtoull(at, &end, 10);
        reader->at = end;
    } else {
        return read_named(reader, value);
    }
    return true;
}

static bool read_member(Reader *reader, HkValue *value)
{
    reader->at++;
    const char *name = hk_template_read_name(reader->template, &reader->at);
    const HkValue *member = value->record ? g_hash_table_lookup(value->record->members, name) : NULL;
    if (member)
        *value = *member;
    return member || reader->skipping || hk_fail(reader->error, "this value has no member %s", name);
}

static bool read_indexed(Reader *reader, HkValue *value)
{
    if (!read_primary(reader, value))
        return false;
    for (;;) {
        if (reader->at[0] == '.' && g_ascii_isalpha(reader->at[1])) {
            if (!read_member(reader, value))
                return false;
            continue;
        }
        if (!hk_template_accept(&reader->at, "["))
            return true;
        HkValue index;
        if (!read_expression(reader, &index) || !expect(reader, "]"))
            return false;
        if (reader->skipping)
            continue;
        if (value->kind != HK_VALUE_LIST || index.kind != HK_VALUE_INT)
            return hk_fail(reader->error, "[ ] needs a list and an integer");
        if (index.number < 0 || (guint)index.number >= value->list->len)
            return hk_fail(reader->error, "index %d is outside a list of %u", index.number, value->list->len);
        *value = g_array_index(value->list, HkValue, index.number);
    }
}

static bool read_unary(Reader *reader, HkValue *value)
{
    reader->at = skip_blanks(reader->at);
    char sign = *reader->at;
    bool signed_value = sign == '-' || sign == '!';
    if (reader->depth == HK_MAX_NESTING)
        return hk_fail(reader->error, "an expression is nested more than %d deep", HK_MAX_NESTING);
    reader->at += signed_value;
    reader->depth++;
    bool read = signed_value ? read_unary(reader, value) : read_indexed(reader, value);
    reader->depth--;
    if (!read || !signed_value || reader->skipping)
        return read;

    if (sign == '!')
        *value = hk_value_int(!hk_value_is_true(*value));
    else if (value->kind != HK_VALUE_INT)
        return hk_fail(reader->error, "- needs an integer");
    else
        value->number = (int)-(gint64)value->number;
    return true;
}

typedef enum {
    OR_ELSE,
    AND_THEN,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    AND,
    LESS,
    MORE,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    OPERATOR_COUNT,
} Operator;

/* In Operator's order, which has the longer tokens first. */
static const struct {
    const char *token;
    int precedence;
} operators[OPERATOR_COUNT] = {
    {"||", 1}, {"&&", 2}, {"==", 6}, {"!=", 6}, {"<=", 7}, {">=", 7}, {"<<", 8}, {">>", 8},
    {"&", 5},  {"<", 7},  {">", 7},  {"+", 9},  {"-", 9},  {"*", 10}, {"/", 10}, {"%", 10},
};

static gint64 calculate(Operator operation, gint64 a, gint64 b)
{
    switch (operation) {
    case EQUAL: return a == b;
    case UNEQUAL: return a != b;
    case AT_MOST: return a <= b;
    case AT_LEAST: return a >= b;
    case SHIFT_LEFT: return a * ((gint64)1 << (b & 31));
    case SHIFT_RIGHT: return a >> (b & 31);
    case AND: return a & b;
    case LESS: return a < b;
    case MORE: return a > b;
    case ADD: return a + b;
    case SUBTRACT: return a - b;
    case MULTIPLY: return a * b;
    case DIVIDE: return a / b;
    default: return a % b;
    }
}

static bool apply(Reader *reader, Operator operation, HkValue *a, HkValue b)
{
    if (a->kind == HK_VALUE_INT && b.kind == HK_VALUE_INT) {
        if ((operation == DIVIDE || operation == REMAINDER) && b.number == 0)
            return hk_fail(reader->error, "division by zero");
        a->number = (int)calculate(operation, a->number, b.number);
    } else if (operation == ADD && a->kind == HK_VALUE_LIST && b.kind == HK_VALUE_LIST) {
        HkValue joined = hk_value_list(reader->template);
        g_array_append_vals(joined.list, a->list->data, a->list->len);
        g_array_append_vals(joined.list, b.list->data, b.list->len);
        *a = joined;
    } else if (operation == ADD && (a->kind == HK_VALUE_STRING || b.kind == HK_VALUE_STRING)) {
        g_autoptr(GString) text = g_string_new(NULL);
        append_value(text, *a, false);
        append_value(text, b, false);
        *a = hk_value_string(reader->template, text->str);
    } else if ((operation == EQUAL || operation == UNEQUAL) && a->kind == HK_VALUE_STRING && b.kind == a->kind) {
        *a = hk_value_int(g_str_equal(a->string, b.string) == (operation == EQUAL));
    } else {
        return hk_fail(reader->error, "%s cannot combine these values", operators[operation].token);
    }
    return true;
}

static bool read_binary(Reader *reader, int least_precedence, HkValue *value)
{
    if (!read_unary(reader, value))
        return false;
    for (;;) {
        const char *after = reader->at;
        Operator operation = OR_ELSE;
        while (operation < OPERATOR_COUNT && !hk_template_accept(&after, operators[operation].token))
            operation++;
        if (operation == OPERATOR_COUNT || operators[operation].precedence < least_precedence)
            return true;
        reader->at = after;

        bool logical = operation == OR_ELSE || operation == AND_THEN;
        bool decided = logical && hk_value_is_true(*value) == (operation == OR_ELSE);
        bool was_skipping = reader->skipping;
        HkValue right;
        reader->skipping |= decided;
        if (!read_binary(reader, operators[operation].precedence + 1, &right))
            return false;
        reader->skipping = was_skipping;
        if (logical)
            *value = hk_value_int(hk_value_is_true(decided ? *value : right));
        else if (!reader->skipping && !apply(reader, operation, value, right))
            return false;
    }
}

static bool read_expression(Reader *reader, HkValue *value)
{
    if (!read_binary(reader, 1, value))
        return false;
    if (!hk_template_accept(&reader->at, "?"))
        return true;
    bool first = hk_value_is_true(*value), was_skipping = reader->skipping;
    HkValue other;
    reader->skipping = was_skipping || !first;
    if (!read_expression(reader, first ? value : &other) || !expect(reader, ":"))
        return false;
    reader->skipping = was_skipping || first;
    bool read = read_expression(reader, first ? &other : value);
    reader->skipping = was_skipping;
    return read;
}

bool hk_template_evaluate(HkTemplate *template, const char **text, HkValue *value, GError **error)
{
    Reader reader = {.template = template, .at = *text, .error = error};
    bool read = read_expression(&reader, value);
    *text = reader.at;
    return read;
}

bool hk_template_evaluate_list(HkTemplate *template, const char **text, const char *close, HkValue *list,
                               GError **error)
{
    Reader reader = {.template = template, .at = *text, .error = error};
    bool read = read_list(&reader, close, list);
    *text = reader.at;
    return read;
}

bool hk_template_substitute(HkTemplate *template, const char *text, GString *out, GError **error)
{
    Reader reader = {.template = template, .at = text, .error = error};
    return read_text(&reader, '\0', out);
}
