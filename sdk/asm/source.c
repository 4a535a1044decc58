#include "sdk/asm/source.h"

#include <string.h>

typedef struct {
    const char *registers;
    const char *constant;        /* the word after a constant's name */
    const char *colonless_words; /* before which a label needs no colon */
    bool pasmo_strings;          /* escapes in "", and text in '' */
} Syntax;

static const Syntax syntaxes[] = {
    [HK_CPU_6502] = {" a x y ", "=", " = ", false},
    [HK_CPU_Z80] = {" a b c d e h l i r af af' bc de hl sp ix iy nz z nc po pe p m ", "equ",
                    " equ macro db dw ds defb defw defs defm ", true},
};
G_STATIC_ASSERT(G_N_ELEMENTS(syntaxes) == HK_CPU_COUNT);

bool hk_word_is_in(const char *word, const char *list)
{
    size_t length = strlen(word);
    for (const char *at = length ? strstr(list, word) : NULL; at; at = strstr(at + 1, word)) {
        if (at > list && at[-1] == ' ' && at[length] == ' ')
            return true;
    }
    return false;
}

bool hk_is_register(HkCpuId cpu, const char *lower_case_name)
{
    return hk_word_is_in(lower_case_name, syntaxes[cpu].registers);
}

static const char *lower_case(HkParser *parser, const char *text, size_t length)
{
    char *copy = g_string_chunk_insert_len(parser->strings, text, (gssize)length);
    for (char *at = copy; *at; at++)
        *at = g_ascii_tolower(*at);
    return copy;
}

static const char *find_comment(const Syntax *syntax, const char *text)
{
    char quote = 0;
    const char *at = text;
    for (; *at && (quote || *at != ';'); at++) {
        if (quote == '"' && *at == '\\' && at[1] && syntax->pasmo_strings)
            at++;
        else if (*at == quote)
            quote = 0;
        else if (!quote && (*at == '"' || (*at == '\'' && (at == text || g_ascii_tolower(at[-1]) != 'f'))))
            quote = *at; /* but not in af' */
    }
    return at;
}

static size_t word_length(const char *text)
{
    return *text == '=' ? 1 : hk_name_length(text);
}

void hk_line_split(HkParser *parser, const char *text, HkLine *line)
{
    const Syntax *syntax = &syntaxes[parser->cpu];
    const char *end = find_comment(syntax, text);
    line->comment = *end ? g_string_chunk_insert(parser->strings, end) : NULL;
    line->comment_column = (int)(end - text);

    const char *at = hk_skip_blanks(text);
    size_t length = hk_name_length(at);
    const char *next = hk_skip_blanks(at + length);
    bool colon = at[length] == ':' && at[length + 1] != '+' && at[length + 1] != '-';
    if (next[0] == ':' && next[1] == '=') {
        colon = false;
        next++;
    }
    line->label = NULL;
    if (colon || (length && hk_word_is_in(lower_case(parser, next, word_length(next)), syntax->colonless_words))) {
        line->label = g_string_chunk_insert_len(parser->strings, at, (gssize)length);
        at = hk_skip_blanks(next + colon);
    }

    length = word_length(at);
    line->word = lower_case(parser, at, length);
    if (g_str_equal(line->word, syntax->constant))
        line->word = "=";
    at = hk_skip_blanks(at + length);
    line->rest = g_strchomp(g_string_chunk_insert_len(parser->strings, at, end - at));
}

void hk_line_enter(HkParser *parser, HkLine *line)
{
    if (!line->label)
        return;
    if (line->label[0] == '\0')
        line->label = hk_parser_printf(parser, ":%d", ++parser->unnamed_count);
    else if (line->label[0] == '@')
        line->label = hk_parser_name(parser, line->label, strlen(line->label));
    else
        parser->scope = line->label;
}

static const char *read_register(HkParser *parser, const char **text)
{
    size_t length = hk_name_length(*text);
    if (length == 0 || length > 2)
        return NULL;
    length += (*text)[length] == '\'';
    const char *name = lower_case(parser, *text, length);
    if (!hk_is_register(parser->cpu, name))
        return NULL;
    *text = hk_skip_blanks(*text + length);
    return name;
}

/* The character after a backslash, and its meaning. */
static const char escapes[] = "n\nr\rt\ta\a\\\\\"\"";

static bool read_string(HkParser *parser, const char **text, HkOperand *operand, GError **error)
{
    bool pasmo = syntaxes[parser->cpu].pasmo_strings;
    g_autoptr(GString) string = g_string_new(NULL);
    const char *at = *text;
    char quote = *at++;
    for (;; at++) {
        char c = *at;
        if (c == '\0')
            return hk_fail(error, "a string has no closing quote");
        if (c == quote && !(c == '\'' && at[1] == c))
            break;
        if (c == quote) {
            at++;
        } else if (c == '\\' && pasmo && quote == '"') {
            const char *escape = *++at ? strchr(escapes, *at) : NULL;
            if (!escape || (escape - escapes) % 2)
                return hk_fail(error, "unknown escape in a string; write the byte as a number");
            c = escape[1];
        }
        g_string_append_c(string, c);
    }
    operand->form = HK_OPERAND_STRING;
    operand->text = g_string_chunk_insert(parser->strings, string->str);
    operand->length = (int)string->len;
    *text = hk_skip_blanks(at + 1);
    return true;
}

static bool is_string(const HkParser *parser, const char *at)
{
    if (at[0] != '"' && !(at[0] == '\'' && syntaxes[parser->cpu].pasmo_strings))
        return false;
    /* One character before an operator is a number. */
    bool single = at[1] && at[1] != at[0] && at[1] != '\\' && at[2] == at[0] && at[3] != at[0];
    return !single || strchr(",", *hk_skip_blanks(at + 3));
}

static bool read_value(HkParser *parser, const char **text, HkOperand *operand, GError **error)
{
    operand->expr = hk_expr_parse(parser, text, error);
    return operand->expr != NULL;
}

static bool read_indirect(HkParser *parser, const char **text, HkOperand *operand, GError **error)
{
    const char *at = hk_skip_blanks(*text + 1);
    operand->text = read_register(parser, &at);
    operand->form = operand->text ? HK_OPERAND_INDIRECT_REGISTER : HK_OPERAND_INDIRECT;
    if ((!operand->text || *at != ')') && !read_value(parser, &at, operand, error))
        return false;
    if (*at == ',' && !operand->text) {
        at = hk_skip_blanks(at + 1);
        if (g_strcmp0(read_register(parser, &at), "x") != 0)
            return hk_fail(error, "expected (address,x) or (address),y");
        operand->form = HK_OPERAND_INDIRECT_X;
    }
    if (*at != ')')
        return hk_fail(error, "expected ) at \"%s\"", at);
    at = hk_skip_blanks(at + 1);
    if (*at == '\0' || *at == ',') {
        *text = at;
        return true;
    }
    if (!parser->in_unit)
        return hk_fail(error, "an operand that starts with a bracket is indirect; write 0+(...)");
    *operand = (HkOperand){.form = HK_OPERAND_VALUE};
    return read_value(parser, text, operand, error);
}

static bool read_instruction_operand(HkParser *parser, const char **text, HkOperand *operand, GError **error)
{
    const char *at = *text;
    if (*at == '(')
        return read_indirect(parser, text, operand, error);
    if (*at == '#') {
        operand->form = HK_OPERAND_IMMEDIATE;
        *text += 1;
    } else if ((*at == 'a' || *at == 'z') && at[1] == ':') {
        operand->width = *at;
        *text += 2;
    } else {
        operand->text = read_register(parser, text);
        if (operand->text) {
            operand->form = HK_OPERAND_REGISTER;
            return true;
        }
    }
    return read_value(parser, text, operand, error);
}

bool hk_line_parse_operands(HkParser *parser, HkLine *line, bool instruction, GError **error)
{
    const char *at = line->rest;
    line->operand_count = 0;
    if (*at == '\0')
        return true;
    size_t most = 1;
    for (const char *comma = strchr(at, ','); comma; comma = strchr(comma + 1, ','))
        most++;
    line->operands = hk_parser_allocate(parser, most * sizeof(HkOperand));

    for (;; at = hk_skip_blanks(at + 1)) {
        HkOperand *operand = &line->operands[line->operand_count++];
        bool read = instruction             ? read_instruction_operand(parser, &at, operand, error)
                    : is_string(parser, at) ? read_string(parser, &at, operand, error)
                                            : read_value(parser, &at, operand, error);
        if (!read)
            return false;
        if (operand->form == HK_OPERAND_STRING && operand->length == 1)
            operand->expr = hk_expr_number(parser, (unsigned char)operand->text[0]);
        if (*at != ',')
            return *at == '\0' || hk_fail(error, "unexpected \"%s\"", at);
    }
}
