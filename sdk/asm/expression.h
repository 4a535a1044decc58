/* Expressions of the assembly languages, as trees. */
#pragma once

#include "sdk/text/error.h"

#include <hitkit/target.h>

typedef enum {
    HK_EXPR_NUMBER,
    HK_EXPR_NAME,
    HK_EXPR_HERE,    /* the line's address */
    HK_EXPR_DEFINED, /* of `name` */
    HK_EXPR_CALL,    /* a figure's function `name`, of `left` and perhaps `right` */

    HK_EXPR_NEGATE,
    HK_EXPR_INVERT,
    HK_EXPR_NOT,
    HK_EXPR_LOW,
    HK_EXPR_HIGH,

    HK_EXPR_ADD,
    HK_EXPR_SUBTRACT,
    HK_EXPR_MULTIPLY,
    HK_EXPR_DIVIDE,
    HK_EXPR_AND,
    HK_EXPR_OR,
    HK_EXPR_XOR,
    HK_EXPR_SHIFT_LEFT,
    HK_EXPR_SHIFT_RIGHT,

    /* From here on the dialects disagree, so a unit's code cannot use them. */
    HK_EXPR_REMAINDER,
    HK_EXPR_EQUAL,
    HK_EXPR_UNEQUAL,
    HK_EXPR_LESS,
    HK_EXPR_MORE,
    HK_EXPR_AT_MOST,
    HK_EXPR_AT_LEAST,
    HK_EXPR_BOTH,
    HK_EXPR_EITHER,
} HkExprKind;

typedef struct HkExpr {
    HkExprKind kind;
    int number;
    int radix;        /* in which the number was written */
    const char *name; /* a local label is "scope@name", and the nth unnamed one ":n" */
    struct HkExpr *left, *right;
} HkExpr;

/* Reads one language, and owns every tree, line and string that it makes. */
typedef struct {
    HkCpuId cpu;
    bool in_unit;      /* a unit's code, and not a whole program */
    bool in_figure;    /* functions may be called */
    const char *scope; /* the last ordinary label or constant */
    int unnamed_count;
    GStringChunk *strings;
    GPtrArray *blocks;
} HkParser;

void hk_parser_init(HkParser *parser, HkCpuId cpu, bool in_unit);
void hk_parser_clear(HkParser *parser);
void *hk_parser_allocate(HkParser *parser, size_t size);
const char *hk_parser_printf(HkParser *parser, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The key in the symbol table of the name that is written at `text`. */
const char *hk_parser_name(HkParser *parser, const char *text, size_t length);

const char *hk_skip_blanks(const char *text);

/* The length of the name or directive at `text`, or 0. */
size_t hk_name_length(const char *text);

HkExpr *hk_expr_new(HkParser *parser, HkExprKind kind, HkExpr *left, HkExpr *right);
HkExpr *hk_expr_number(HkParser *parser, int number);

/* Reads at *text, and moves it past the expression and the blanks after it. */
HkExpr *hk_expr_parse(HkParser *parser, const char **text, GError **error);
