/* The symbol table, and the values of expressions before and after sections get their addresses. */
#pragma once

#include "sdk/asm/expression.h"

/* ca65's address sizes. An expression has the largest of its names'. */
typedef enum { HK_WIDTH_NONE, HK_WIDTH_ZERO_PAGE, HK_WIDTH_ABSOLUTE } HkWidth;

/* An offset in a section. Section 0 is at address 0, so it holds plain numbers. */
typedef struct {
    int section;
    int offset;
} HkPlace;

typedef struct {
    bool known; /* whether `place` means anything yet */
    HkPlace place;
    HkWidth width;
} HkResult;

typedef struct {
    const char *name;
    bool defined; /* false if it has only been declared */
    bool label;
    bool evaluating;
    HkWidth width;
    HkPlace place;      /* its value, or that of * in `expr` */
    const HkExpr *expr; /* a constant's, if its value was not known at once */
} HkSymbol;

typedef struct {
    GHashTable *by_name;  /* HkSymbol; the names are borrowed */
    bool sixteen_bits;    /* pasmo's arithmetic: unsigned, and true is $FFFF */
    const int *addresses; /* of each section, once linked */
    const char *missing;  /* the last name that had no value */
} HkSymbolTable;

void hk_symbol_table_init(HkSymbolTable *table, bool sixteen_bits);
void hk_symbol_table_clear(HkSymbolTable *table);

/* Finds the symbol, or adds it undefined. */
HkSymbol *hk_symbol_declare(HkSymbolTable *table, const char *name);

/* NULL if it is already defined. */
HkSymbol *hk_symbol_define(HkSymbolTable *table, const char *name, HkPlace place, GError **error);

HkResult hk_evaluate(HkSymbolTable *table, const HkExpr *expr, HkPlace here);

/* The same for a value that must be a plain number by now. */
bool hk_evaluate_number(HkSymbolTable *table, const HkExpr *expr, HkPlace here, int *number, GError **error);

bool hk_result_is_number(HkResult result);
bool hk_result_is_zero_page(HkResult result);
