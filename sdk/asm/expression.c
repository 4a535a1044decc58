#include "sdk/asm/expression.h"

#include <hitkit/limits.h>
#include <string.h>

enum { TIGHTEST = 20, MAX_OPERATORS = 1000 };

typedef struct {
    const char *token;
    HkExprKind kind;
    int precedence;
} Operator;

/* In each list a token stands before those that it starts with. */
static const Operator ca65_prefixes[] = {
    {"-", HK_EXPR_NEGATE, TIGHTEST}, {"~", HK_EXPR_INVERT, TIGHTEST},    {"<", HK_EXPR_LOW, TIGHTEST},
    {">", HK_EXPR_HIGH, TIGHTEST},   {".lobyte", HK_EXPR_LOW, TIGHTEST}, {".hibyte", HK_EXPR_HIGH, TIGHTEST},
    {"!", HK_EXPR_NOT, 1},           {".not", HK_EXPR_NOT, 1},           {0},
};

static const Operator ca65_infixes[] = {
    {"||", HK_EXPR_EITHER, 2},  {".or", HK_EXPR_EITHER, 2},    {"&&", HK_EXPR_BOTH, 3},
    {".and", HK_EXPR_BOTH, 3},  {"<<", HK_EXPR_SHIFT_LEFT, 6}, {">>", HK_EXPR_SHIFT_RIGHT, 6},
    {"<>", HK_EXPR_UNEQUAL, 4}, {"<=", HK_EXPR_AT_MOST, 4},    {">=", HK_EXPR_AT_LEAST, 4},
    {"=", HK_EXPR_EQUAL, 4},    {"<", HK_EXPR_LESS, 4},        {">", HK_EXPR_MORE, 4},
    {"+", HK_EXPR_ADD, 5},      {"-", HK_EXPR_SUBTRACT, 5},    {"|", HK_EXPR_OR, 5},
    {"*", HK_EXPR_MULTIPLY, 6}, {"/", HK_EXPR_DIVIDE, 6},      {".mod", HK_EXPR_REMAINDER, 6},
    {"&", HK_EXPR_AND, 6},      {"^", HK_EXPR_XOR, 6},         {0},
};

/* pasmo's prefixes bind loosely: -1+2 is -3, and high a+1 is high (a+1). */
static const Operator pasmo_prefixes[] = {
    {"high", HK_EXPR_HIGH, 1},
    {"low", HK_EXPR_LOW, 1},
    {"-", HK_EXPR_NEGATE, 6},
    {"~", HK_EXPR_INVERT, 6},
    {"not", HK_EXPR_INVERT, 6},
    {"!", HK_EXPR_NOT, 6},
    {0},
};

static const Operator pasmo_infixes[] = {
    {"||", HK_EXPR_EITHER, 2},      {"&&", HK_EXPR_BOTH, 3},         {"|", HK_EXPR_OR, 4},
    {"or", HK_EXPR_OR, 4},          {"xor", HK_EXPR_XOR, 4},         {"&", HK_EXPR_AND, 5},
    {"and", HK_EXPR_AND, 5},        {"<<", HK_EXPR_SHIFT_LEFT, 9},   {">>", HK_EXPR_SHIFT_RIGHT, 9},
    {"shl", HK_EXPR_SHIFT_LEFT, 9}, {"shr", HK_EXPR_SHIFT_RIGHT, 9}, {"!=", HK_EXPR_UNEQUAL, 7},
    {"<=", HK_EXPR_AT_MOST, 7},     {">=", HK_EXPR_AT_LEAST, 7},     {"=", HK_EXPR_EQUAL, 7},
    {"<", HK_EXPR_LESS, 7},         {">", HK_EXPR_MORE, 7},          {"+", HK_EXPR_ADD, 8},
    {"-", HK_EXPR_SUBTRACT, 8},     {"*", HK_EXPR_MULTIPLY, 9},      {"/", HK_EXPR_DIVIDE, 9},
    {"mod", HK_EXPR_REMAINDER, 9},  {"%", HK_EXPR_REMAINDER, 9},     {0},
};

typedef struct {
    const Operator *prefixes, *infixes;
    const char *defined;
    char here;
    bool cheap_labels;   /* @name and :+ */
    bool letter_radixes; /* 0x1F, 1Fh, 11111b */
} Grammar;

static const Grammar grammars[] = {
    [HK_CPU_6502] = {ca65_prefixes, ca65_infixes, ".defined", '*', .cheap_labels = true},
    [HK_CPU_Z80] = {pasmo_prefixes, pasmo_infixes, "defined", '$', .letter_radixes = true},
};
G_STATIC_ASSERT(G_N_ELEMENTS(grammars) == HK_CPU_COUNT);

typedef struct {
    HkParser *parser;
    const Grammar *grammar;
    const char *at;
    GError **error;
    int depth, operators;
} Reader;

static HkExpr *read_expression(Reader *reader, int least_precedence);

void hk_parser_init(HkParser *parser, HkCpuId cpu, bool in_unit)
{
    *parser = (HkParser){
        .cpu = cpu,
        .in_unit = in_unit,
        .scope = "",
        .strings = g_string_chunk_new(1 << 14),
        .blocks = g_ptr_array_new_with_free_func(g_free),
    };
}

void hk_parser_clear(HkParser *parser)
{
    g_string_chunk_free(parser->strings);
    g_ptr_array_unref(parser->blocks);
}

void *hk_parser_allocate(HkParser *parser, size_t size)
{
    void *block = g_malloc0(size);
    g_ptr_array_add(parser->blocks, block);
    return block;
}

const char *hk_parser_printf(HkParser *parser, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(parser->blocks, text);
    return text;
}

const char *hk_parser_name(HkParser *parser, const char *text, size_t length)
{
    if (text[0] == '@' && (parser->in_unit || grammars[parser->cpu].cheap_labels))
        return hk_parser_printf(parser, "%s%.*s", parser->scope, (int)length, text);
    return g_string_chunk_insert_len(parser->strings, text, (gssize)length);
}

const char *hk_skip_blanks(const char *text)
{
    while (*text == ' ' || *text == '\t' || *text == '\r')
        text++;
    return text;
}

size_t hk_name_length(const char *text)
{
    size_t marked = text[0] == '@' || text[0] == '.', length = marked;
    while (g_ascii_isalnum(text[length]) || text[length] == '_')
        length++;
    return length == marked || g_ascii_isdigit(text[0]) ? 0 : length;
}

HkExpr *hk_expr_new(HkParser *parser, HkExprKind kind, HkExpr *left, HkExpr *right)
{
    /* Templates write table+{offset} whatever the offset's sign. */
    if ((kind == HK_EXPR_ADD || kind == HK_EXPR_SUBTRACT) && right && right->kind == HK_EXPR_NEGATE)
        return hk_expr_new(parser, kind == HK_EXPR_ADD ? HK_EXPR_SUBTRACT : HK_EXPR_ADD, left, right->left);
    HkExpr *expr = hk_parser_allocate(parser, sizeof *expr);
    *expr = (HkExpr){.kind = kind, .radix = 10, .left = left, .right = right};
    return expr;
}

HkExpr *hk_expr_number(HkParser *parser, int number)
{
    HkExpr *expr = hk_expr_new(parser, HK_EXPR_NUMBER, NULL, NULL);
    expr->number = number < 0 ? -number : number;
    return number < 0 ? hk_expr_new(parser, HK_EXPR_NEGATE, expr, NULL) : expr;
}

static bool accept(Reader *reader, const char *token)
{
    const char *at = reader->at;
    if (g_ascii_tolower(*at) != *token)
        return false;
    size_t length = strlen(token);
    if (g_ascii_strncasecmp(at, token, length) != 0 || (hk_name_length(token) && hk_name_length(at) != length))
        return false;
    reader->at = hk_skip_blanks(at + length);
    return true;
}

static const Operator *accept_operator(Reader *reader, const Operator *operators)
{
    for (const Operator *next = operators; *reader->at && next->token; next++) {
        if (accept(reader, next->token))
            return next;
    }
    return NULL;
}

static HkExpr *expected(Reader *reader, const char *what)
{
    hk_fail(reader->error, "expected %s at \"%s\"", what, reader->at);
    return NULL;
}

static HkExpr *read_number(Reader *reader)
{
    const char *digits = reader->at;
    int radix = *digits == '$' ? 16 : *digits == '%' ? 2 : 10;
    digits += radix != 10;
    const char *end = digits;
    while (g_ascii_isalnum(*end))
        end++;
    const char *after = end;
    if (radix == 10 && reader->grammar->letter_radixes) {
        char suffix = g_ascii_tolower(end[-1]);
        if (digits[0] == '0' && g_ascii_tolower(digits[1]) == 'x') {
            radix = 16;
            digits += 2;
        } else if (suffix == 'h' || suffix == 'b') {
            radix = suffix == 'h' ? 16 : 2;
            end--;
        }
    }

    gint64 number = 0;
    for (const char *at = digits; at < end; at++) {
        int digit = g_ascii_xdigit_value(*at);
        number = number * radix + digit;
        if (digit < 0 || digit >= radix || number > G_MAXINT)
            return expected(reader, "a number");
    }
    if (digits == end)
        return expected(reader, "a number");
    reader->at = hk_skip_blanks(after);
    HkExpr *expr = hk_expr_number(reader->parser, (int)number);
    expr->radix = radix;
    return expr;
}

static HkExpr *read_name(Reader *reader, HkExprKind kind)
{
    size_t length = hk_name_length(reader->at);
    if (length == 0)
        return expected(reader, "a value");
    if (reader->parser->in_figure && reader->at[length] == '@')
        length += hk_name_length(reader->at + length);
    HkExpr *expr = hk_expr_new(reader->parser, kind, NULL, NULL);
    expr->name = hk_parser_name(reader->parser, reader->at, length);
    reader->at = hk_skip_blanks(reader->at + length);
    if (!reader->parser->in_figure || !accept(reader, "("))
        return expr;

    expr->kind = HK_EXPR_CALL;
    expr->left = read_expression(reader, 0);
    if (!expr->left)
        return NULL;
    if (accept(reader, ",")) {
        expr->right = read_expression(reader, 0);
        if (!expr->right)
            return NULL;
    }
    return accept(reader, ")") ? expr : expected(reader, ")");
}

static HkExpr *read_unnamed_label(Reader *reader)
{
    bool forward = reader->at[1] == '+';
    int steps = (int)strspn(reader->at + 1, forward ? "+" : "-");
    reader->at = hk_skip_blanks(reader->at + 1 + steps);
    HkExpr *expr = hk_expr_new(reader->parser, HK_EXPR_NAME, NULL, NULL);
    expr->name = hk_parser_printf(reader->parser, ":%d", reader->parser->unnamed_count + (forward ? steps : 1 - steps));
    return expr;
}

static HkExpr *read_primary(Reader *reader)
{
    const char *at = reader->at;
    if (accept(reader, "(")) {
        HkExpr *inner = read_expression(reader, 0);
        return !inner || accept(reader, ")") ? inner : expected(reader, ")");
    }
    if (g_ascii_isdigit(at[0]) || ((at[0] == '$' || at[0] == '%') && g_ascii_isxdigit(at[1])))
        return read_number(reader);
    if ((at[0] == '\'' || at[0] == '"') && at[1] && at[2] == at[0]) {
        reader->at = hk_skip_blanks(at + 3);
        return hk_expr_number(reader->parser, (unsigned char)at[1]);
    }
    if (at[0] == reader->grammar->here) {
        reader->at = hk_skip_blanks(at + 1);
        return hk_expr_new(reader->parser, HK_EXPR_HERE, NULL, NULL);
    }
    if (at[0] == ':' && (at[1] == '+' || at[1] == '-') && reader->grammar->cheap_labels)
        return read_unnamed_label(reader);
    if (!accept(reader, reader->grammar->defined))
        return read_name(reader, HK_EXPR_NAME);
    bool bracketed = accept(reader, "(");
    HkExpr *expr = read_name(reader, HK_EXPR_DEFINED);
    return !expr || !bracketed || accept(reader, ")") ? expr : expected(reader, ")");
}

static HkExpr *read_prefixed(Reader *reader, int least_precedence)
{
    accept(reader, "+");
    const char *start = reader->at;
    const Operator *prefix = accept_operator(reader, reader->grammar->prefixes);
    if (!prefix)
        return read_primary(reader);
    int precedence = reader->parser->in_unit ? TIGHTEST : prefix->precedence;
    if (precedence < least_precedence) {
        reader->at = start;
        return expected(reader, "brackets round the operator and its value");
    }
    HkExpr *operand = read_expression(reader, precedence);
    return operand ? hk_expr_new(reader->parser, prefix->kind, operand, NULL) : NULL;
}

static HkExpr *read_expression(Reader *reader, int least_precedence)
{
    if (reader->depth == HK_MAX_NESTING || reader->operators++ == MAX_OPERATORS)
        return expected(reader, "a simpler expression");
    reader->depth++;
    HkExpr *left = read_prefixed(reader, least_precedence);
    while (left) {
        const char *start = reader->at;
        const Operator *infix = accept_operator(reader, reader->grammar->infixes);
        if (!infix || infix->precedence < least_precedence) {
            reader->at = start;
            break;
        }
        HkExpr *right = read_expression(reader, infix->precedence + 1);
        left = right ? hk_expr_new(reader->parser, infix->kind, left, right) : NULL;
    }
    reader->depth--;
    return left;
}

HkExpr *hk_expr_parse(HkParser *parser, const char **text, GError **error)
{
    Reader reader = {parser, &grammars[parser->cpu], hk_skip_blanks(*text), .error = error};
    HkExpr *expr = read_expression(&reader, 0);
    *text = reader.at;
    return expr;
}
