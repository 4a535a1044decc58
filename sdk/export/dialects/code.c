/* One line of a routine, in any dialect. */
#include "sdk/export/dialects/comment.h"
#include "sdk/export/dialects/dialect.h"

#include <string.h>

enum { DATA_COLUMNS = 64, DEFAULT_INDENT = 4 };

static void print_expression(HkPrinter *printer, const HkExpr *expr);

static void print_name(HkPrinter *printer, const char *name)
{
    const char *after = printer->in_macro && strchr(name, '@') ? printer->dialect->macro.after_label : NULL;
    const char *spelling = hk_spelling(printer, name);
    /* asm6f takes an address of four digits to be outside the zero page. */
    if (spelling[0] == '$')
        hk_put(printer, "%s%s", printer->dialect->hex, spelling + (g_str_has_prefix(spelling, "$00") ? 3 : 1));
    else
        hk_put(printer, "%s%s", spelling, after ? after : "");
}

static void print_number(HkPrinter *printer, const HkExpr *expr)
{
    if (expr->radix == 16) {
        hk_put(printer, "%s%0*X", printer->dialect->hex, expr->number > 0xFF ? 4 : 2, expr->number);
    } else if (expr->radix == 2 && expr->number <= 0xFF) {
        g_string_append(printer->out, printer->dialect->binary);
        for (int bit = 7; bit >= 0; bit--)
            g_string_append_c(printer->out, expr->number >> bit & 1 ? '1' : '0');
    } else {
        hk_put(printer, "%d", expr->number);
    }
}

static bool is_operation(const HkExpr *expr)
{
    return expr->kind >= HK_EXPR_NEGATE;
}

static bool is_sum(const HkExpr *expr)
{
    return expr->kind == HK_EXPR_ADD || expr->kind == HK_EXPR_SUBTRACT;
}

/* No two dialects agree on precedence, so every inner operation gets brackets. */
static void print_inner(HkPrinter *printer, const HkExpr *expr)
{
    g_string_append(printer->out, is_operation(expr) ? "(" : "");
    print_expression(printer, expr);
    g_string_append(printer->out, is_operation(expr) ? ")" : "");
}

static void print_half(HkPrinter *printer, const HkExpr *expr)
{
    const char *word = expr->kind == HK_EXPR_LOW ? printer->dialect->low : printer->dialect->high;
    if (!word) {
        HkParser *parser = &printer->listing->parser;
        HkExpr *value = expr->kind == HK_EXPR_LOW
                            ? expr->left
                            : hk_expr_new(parser, HK_EXPR_SHIFT_RIGHT, expr->left, hk_expr_number(parser, 8));
        print_expression(printer, hk_expr_new(parser, HK_EXPR_AND, value, hk_expr_number(parser, 255)));
        return;
    }
    bool function = g_ascii_isupper(word[0]) && !is_operation(expr->left);
    hk_put(printer, "%s%s", word, function ? "(" : "");
    print_inner(printer, expr->left);
    g_string_append(printer->out, function ? ")" : "");
}

/* high(a) + n as high(a + n * 256), and likewise for a chain of sums; NULL if it has another shape. */
static HkExpr *move_sum_inside(HkParser *parser, const HkExpr *expr)
{
    if (!is_sum(expr))
        return NULL;
    bool swapped = expr->kind == HK_EXPR_ADD && expr->right->kind == HK_EXPR_HIGH;
    HkExpr *half = swapped ? expr->right : expr->left, *pages = swapped ? expr->left : expr->right;
    if (half->kind != HK_EXPR_HIGH)
        half = move_sum_inside(parser, half);
    if (!half)
        return NULL;
    HkExpr *bytes = hk_expr_new(parser, HK_EXPR_MULTIPLY, pages, hk_expr_number(parser, 256));
    return hk_expr_new(parser, HK_EXPR_HIGH, hk_expr_new(parser, expr->kind, half->left, bytes), NULL);
}

static void print_operation(HkPrinter *printer, const HkExpr *expr)
{
    /* pasmo reads &4 as a number, so the rarer operators have spaces. */
    static const char *const signs[] = {
        [HK_EXPR_ADD] = "+",   [HK_EXPR_SUBTRACT] = "-", [HK_EXPR_MULTIPLY] = "*",      [HK_EXPR_DIVIDE] = " / ",
        [HK_EXPR_AND] = " & ", [HK_EXPR_OR] = " | ",     [HK_EXPR_SHIFT_LEFT] = " << ", [HK_EXPR_SHIFT_RIGHT] = " >> ",
    };
    if (is_sum(expr) && is_sum(expr->left))
        print_expression(printer, expr->left);
    else
        print_inner(printer, expr->left);
    g_string_append(printer->out, expr->kind == HK_EXPR_XOR ? printer->dialect->exclusive_or : signs[expr->kind]);
    print_inner(printer, expr->right);
}

static void print_expression(HkPrinter *printer, const HkExpr *expr)
{
    HkExpr *moved = printer->dialect->bytes_are_linked ? move_sum_inside(&printer->listing->parser, expr) : NULL;
    expr = moved ? moved : expr;
    switch (expr->kind) {
    case HK_EXPR_NUMBER: print_number(printer, expr); break;
    case HK_EXPR_NAME: print_name(printer, expr->name); break;
    case HK_EXPR_HERE: g_string_append(printer->out, printer->dialect->here); break;
    case HK_EXPR_NEGATE:
    case HK_EXPR_INVERT:
        g_string_append_c(printer->out, expr->kind == HK_EXPR_NEGATE ? '-' : '~');
        print_inner(printer, expr->left);
        break;
    case HK_EXPR_LOW:
    case HK_EXPR_HIGH: print_half(printer, expr); break;
    default: print_operation(printer, expr);
    }
}

/* Where a first bracket would mean an indirect address. */
static void print_direct(HkPrinter *printer, const HkExpr *expr)
{
    gsize start = printer->out->len;
    print_expression(printer, expr);
    if (printer->out->str[start] != '(')
        return;
    g_string_insert(printer->out, (gssize)start, is_sum(expr) ? "0+" : "0+(");
    g_string_append(printer->out, is_sum(expr) ? "" : ")");
}

/* An assembler would take such an address to be in the zero page, where an index wraps round. */
static bool has_low_address(const HkPrinter *printer, const HkExpr *expr)
{
    if (!expr)
        return false;
    if (expr->kind == HK_EXPR_NAME)
        return g_str_has_prefix(hk_spelling(printer, expr->name), "$00");
    return has_low_address(printer, expr->left) || has_low_address(printer, expr->right);
}

static void print_value(HkPrinter *printer, const HkListed *listed, const HkOperand *operand)
{
    const HkDialect *dialect = printer->dialect;
    const HkEncoding *encoding = &listed->encoding;
    HkFillKind kind = encoding->fills[encoding->fill_count - 1].kind;
    if (dialect->marks_immediates && encoding->flow == HK_FLOW_NEXT && (kind == HK_FILL_BYTE || kind == HK_FILL_WORD)) {
        g_string_append_c(printer->out, '#');
        print_expression(printer, operand->expr);
        return;
    }
    bool forced = operand->width || listed->zero_page_known_late || has_low_address(printer, operand->expr);
    const char *mark = encoding->zero_page ? dialect->zero_page_mark : dialect->absolute_mark;
    if (mark && (forced || (encoding->zero_page && dialect->always_marks_zero_page)))
        g_string_append(printer->out, mark);
    print_direct(printer, operand->expr);
}

static char *spell_expression(HkPrinter *printer, const HkExpr *expr)
{
    gsize start = printer->out->len;
    print_expression(printer, expr);
    char *text = g_strdup(printer->out->str + start);
    g_string_truncate(printer->out, start);
    return text;
}

static void note_displacement(HkPrinter *printer, const HkExpr *expr)
{
    g_autofree char *text = spell_expression(printer, expr);
    if (!g_ptr_array_find_with_equal_func(printer->displacements, text, g_str_equal, NULL))
        g_ptr_array_add(printer->displacements, g_steal_pointer(&text));
}

static void print_indirect_register(HkPrinter *printer, const HkListed *listed, const HkOperand *operand)
{
    if (operand->text[0] != 'i' || listed->encoding.flow == HK_FLOW_UNKNOWN) {
        hk_put(printer, "(%s)", operand->text);
        return;
    }
    HkParser *parser = &printer->listing->parser;
    const HkExpr *displacement = operand->expr ? operand->expr : hk_expr_number(parser, 0);
    HkResult result = hk_listing_evaluate(printer->listing, listed, displacement);
    bool negative = hk_result_is_number(result) && (int16_t)result.place.offset < 0;
    if (negative)
        displacement = hk_expr_number(parser, (int16_t)result.place.offset);
    if (!hk_result_is_number(result))
        note_displacement(printer, displacement);

    if (printer->dialect->displacement_first) {
        print_direct(printer, displacement);
        hk_put(printer, "(%s)", operand->text);
        return;
    }
    hk_put(printer, "(%s%s", operand->text, negative ? "" : "+");
    if (negative || is_sum(displacement))
        print_expression(printer, displacement);
    else
        print_inner(printer, displacement);
    g_string_append_c(printer->out, ')');
}

static void print_operand(HkPrinter *printer, const HkListed *listed, const HkOperand *operand)
{
    const char *brackets = printer->dialect->brackets;
    switch (operand->form) {
    case HK_OPERAND_REGISTER: g_string_append(printer->out, operand->text); break;
    case HK_OPERAND_INDIRECT_REGISTER: print_indirect_register(printer, listed, operand); break;
    case HK_OPERAND_IMMEDIATE:
        g_string_append_c(printer->out, '#');
        print_expression(printer, operand->expr);
        break;
    case HK_OPERAND_INDIRECT:
    case HK_OPERAND_INDIRECT_X:
        g_string_append_c(printer->out, brackets[0]);
        print_expression(printer, operand->expr);
        hk_put(printer, "%s%c", operand->form == HK_OPERAND_INDIRECT_X ? ",x" : "", brackets[1]);
        break;
    default: print_value(printer, listed, operand);
    }
}

static void print_instruction(HkPrinter *printer, const HkListed *listed)
{
    const HkLine *line = &listed->line;
    g_string_append(printer->out, line->word);
    if (line->operand_count == 0 && hk_word_is_in(line->word, " asl lsr rol ror "))
        g_string_append(printer->out, " a"); /* NESASM needs it */
    for (int i = 0; i < line->operand_count; i++) {
        g_string_append_c(printer->out, i ? ',' : ' ');
        print_operand(printer, listed, &line->operands[i]);
    }
}

static void print_data(HkPrinter *printer, const HkListed *listed, int indent)
{
    const char *directive = listed->kind == HK_LISTED_BYTES ? printer->dialect->byte : printer->dialect->word;
    for (int i = 0; i < listed->line.operand_count; i++) {
        if (i == 0)
            hk_put(printer, "%s ", directive);
        else if (hk_current_column(printer->out) > DATA_COLUMNS)
            hk_put(printer, "\n%*s%s ", indent, "", directive);
        else
            g_string_append(printer->out, ", ");
        print_expression(printer, listed->line.operands[i].expr);
    }
}

static bool looks_ahead(const HkPrinter *printer, const HkListed *listed, const HkExpr *expr)
{
    if (!expr)
        return false;
    if (expr->kind != HK_EXPR_NAME)
        return looks_ahead(printer, listed, expr->left) || looks_ahead(printer, listed, expr->right);
    const HkItem *item = hk_unit_find(printer->unit, expr->name);
    if (item)
        return item->kind != HK_ITEM_CONSTANT && item->kind != HK_ITEM_VARIABLE;
    for (const HkListed *above = hk_listing_line(printer->listing, 0); above < listed; above++) {
        if (g_strcmp0(above->line.label, expr->name) == 0)
            return false;
    }
    return true;
}

static void print_constant(HkPrinter *printer, const HkListed *listed)
{
    const HkExpr *expr = listed->line.operands[0].expr;
    g_autofree char *value = spell_expression(printer, expr);
    HkResult result = hk_listing_evaluate(printer->listing, listed, expr);
    bool settled = printer->dialect->settled_constant && !listed->item->map && !strchr(listed->line.label, '@') &&
                   !(hk_result_is_number(result) && result.place.offset < 0) && !looks_ahead(printer, listed, expr);
    hk_print_constant(printer, listed->line.label, value, settled);
}

static void print_label(HkPrinter *printer, const HkListed *listed)
{
    print_name(printer, listed->line.label);
    hk_put(printer, "%s%s", hk_colon_for(printer, listed->line.label), listed->size ? "\n" : "");
}

static bool print_line(HkPrinter *printer, const HkListed *listed, GError **error)
{
    const HkLine *line = &listed->line;
    /* The file's first line gives the licence. */
    const char *comment = line->comment && !strstr(line->comment, "SPDX-License-Identifier") ? line->comment : NULL;
    if (!line->label && listed->size == 0 && !comment) {
        if (listed->kind == HK_LISTED_TEXT && !line->comment)
            hk_print_blank_line(printer->out);
        return true;
    }

    if (listed->kind == HK_LISTED_CONSTANT)
        print_constant(printer, listed);
    else if (line->label)
        print_label(printer, listed);
    if (listed->size) {
        int indent = line->label || listed->indent == 0 ? DEFAULT_INDENT : listed->indent;
        hk_print_padding(printer->out, indent);
        if (listed->kind == HK_LISTED_INSTRUCTION)
            print_instruction(printer, listed);
        else
            print_data(printer, listed, indent);
    }
    int width = hk_current_column(printer->out), most = printer->dialect->max_line;
    if (most && width > most)
        return hk_fail(error, "%s reads only %d characters of a line", printer->dialect->names.tool, most);
    if (comment && (width > 0 || line->comment_column > 0))
        hk_print_padding(printer->out, line->comment_column);
    hk_put(printer, "%s\n", comment ? comment : "");
    return true;
}

bool hk_print_code_lines(HkPrinter *printer, guint first, guint end, GError **error)
{
    for (guint i = first; i < end; i++) {
        if (!print_line(printer, hk_listing_line(printer->listing, i), error))
            return hk_listing_locate(hk_listing_line(printer->listing, i), error);
    }
    return true;
}
