#include "sdk/asm/symbols.h"

#include <string.h>

void hk_symbol_table_init(HkSymbolTable *table, bool sixteen_bits)
{
    *table = (HkSymbolTable){
        .by_name = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
        .sixteen_bits = sixteen_bits,
    };
}

void hk_symbol_table_clear(HkSymbolTable *table)
{
    g_hash_table_unref(table->by_name);
}

HkSymbol *hk_symbol_declare(HkSymbolTable *table, const char *name)
{
    HkSymbol *symbol = g_hash_table_lookup(table->by_name, name);
    if (!symbol) {
        symbol = g_new0(HkSymbol, 1);
        symbol->name = name;
        g_hash_table_insert(table->by_name, (gpointer)name, symbol);
    }
    return symbol;
}

static const char *as_written(const char *name)
{
    const char *local = strchr(name, '@');
    return local ? local : name[0] == ':' ? "the unnamed label" : name;
}

HkSymbol *hk_symbol_define(HkSymbolTable *table, const char *name, HkPlace place, GError **error)
{
    HkSymbol *symbol = hk_symbol_declare(table, name);
    if (symbol->defined) {
        hk_fail(error, "%s is defined twice", as_written(name));
        return NULL;
    }
    symbol->defined = true;
    symbol->place = place;
    return symbol;
}

bool hk_result_is_number(HkResult result)
{
    return result.known && result.place.section == 0;
}

bool hk_result_is_zero_page(HkResult result)
{
    if (hk_result_is_number(result))
        return result.place.offset >= 0 && result.place.offset <= 0xFF;
    return result.width == HK_WIDTH_ZERO_PAGE;
}

static HkResult at_place(const HkSymbolTable *table, HkPlace place, HkWidth width)
{
    if (table->addresses)
        place = (HkPlace){0, table->addresses[place.section] + place.offset};
    return (HkResult){true, place, width};
}

static HkResult evaluate_name(HkSymbolTable *table, const char *name)
{
    HkSymbol *symbol = g_hash_table_lookup(table->by_name, name);
    if (!symbol || !symbol->defined || symbol->evaluating) {
        table->missing = name;
        return (HkResult){.width = symbol && symbol->width ? symbol->width : HK_WIDTH_ABSOLUTE};
    }
    HkResult result = at_place(table, symbol->place, symbol->width);
    if (symbol->expr) {
        symbol->evaluating = true;
        result = hk_evaluate(table, symbol->expr, symbol->place);
        symbol->evaluating = false;
    }
    result.width = hk_result_is_zero_page(result) ? HK_WIDTH_ZERO_PAGE : HK_WIDTH_ABSOLUTE;
    return result;
}

static gint64 calculate(HkExprKind kind, gint64 a, gint64 b, gint64 truth)
{
    switch (kind) {
    case HK_EXPR_NEGATE: return -a;
    case HK_EXPR_INVERT: return ~a;
    case HK_EXPR_NOT: return truth * !a;
    case HK_EXPR_LOW: return a & 0xFF;
    case HK_EXPR_HIGH: return (a >> 8) & 0xFF;
    case HK_EXPR_ADD: return a + b;
    case HK_EXPR_SUBTRACT: return a - b;
    case HK_EXPR_MULTIPLY: return a * b;
    case HK_EXPR_DIVIDE: return a / b;
    case HK_EXPR_REMAINDER: return a % b;
    case HK_EXPR_AND: return a & b;
    case HK_EXPR_OR: return a | b;
    case HK_EXPR_XOR: return a ^ b;
    case HK_EXPR_SHIFT_LEFT: return a * ((gint64)1 << (b & 31));
    case HK_EXPR_SHIFT_RIGHT: return a >> (b & 31);
    case HK_EXPR_EQUAL: return truth * (a == b);
    case HK_EXPR_UNEQUAL: return truth * (a != b);
    case HK_EXPR_LESS: return truth * (a < b);
    case HK_EXPR_MORE: return truth * (a > b);
    case HK_EXPR_AT_MOST: return truth * (a <= b);
    case HK_EXPR_AT_LEAST: return truth * (a >= b);
    case HK_EXPR_BOTH: return truth * (a && b);
    default: return truth * (a || b);
    }
}

/* The section of a result, or -1 if only the linker can tell. */
static int combine_sections(HkExprKind kind, int left, int right)
{
    if (kind == HK_EXPR_ADD && (left == 0 || right == 0))
        return left + right;
    if (kind == HK_EXPR_SUBTRACT && (right == 0 || right == left))
        return left - right;
    return left == 0 && right == 0 ? 0 : -1;
}

static HkResult evaluate_operator(HkSymbolTable *table, const HkExpr *expr, HkPlace here)
{
    HkResult left = hk_evaluate(table, expr->left, here);
    HkResult right = expr->right ? hk_evaluate(table, expr->right, here) : (HkResult){.known = true};
    bool one_byte = expr->kind == HK_EXPR_LOW || expr->kind == HK_EXPR_HIGH;
    HkResult result = {.width = one_byte ? HK_WIDTH_ZERO_PAGE : MAX(left.width, right.width)};

    int section = combine_sections(expr->kind, left.place.section, right.place.section);
    bool divides = expr->kind == HK_EXPR_DIVIDE || expr->kind == HK_EXPR_REMAINDER;
    if (!left.known || !right.known || section < 0 || (divides && right.place.offset == 0))
        return result;
    gint64 number = calculate(expr->kind, left.place.offset, right.place.offset, table->sixteen_bits ? 0xFFFF : 1);
    result.known = true;
    result.place = (HkPlace){section, (int)(table->sixteen_bits ? number & 0xFFFF : number)};
    return result;
}

HkResult hk_evaluate(HkSymbolTable *table, const HkExpr *expr, HkPlace here)
{
    switch (expr->kind) {
    case HK_EXPR_NUMBER: return (HkResult){true, {0, expr->number}, HK_WIDTH_NONE};
    case HK_EXPR_NAME: return evaluate_name(table, expr->name);
    case HK_EXPR_HERE: return at_place(table, here, HK_WIDTH_ABSOLUTE);
    case HK_EXPR_DEFINED: {
        const HkSymbol *symbol = g_hash_table_lookup(table->by_name, expr->name);
        int truth = table->sixteen_bits ? 0xFFFF : 1;
        return (HkResult){true, {0, symbol && symbol->defined ? truth : 0}, HK_WIDTH_NONE};
    }
    default: return evaluate_operator(table, expr, here);
    }
}

bool hk_evaluate_number(HkSymbolTable *table, const HkExpr *expr, HkPlace here, int *number, GError **error)
{
    if (!expr)
        return hk_fail(error, "expected a number");
    table->missing = NULL;
    HkResult result = hk_evaluate(table, expr, here);
    *number = result.place.offset;
    if (hk_result_is_number(result))
        return true;
    if (!table->missing)
        return hk_fail(error, "%s", table->addresses ? "division by zero" : "expected a value that is constant here");
    const HkSymbol *symbol = g_hash_table_lookup(table->by_name, table->missing);
    return hk_fail(error, "%s is %s", as_written(table->missing),
                   symbol && symbol->defined ? "defined by itself" : "not defined");
}
