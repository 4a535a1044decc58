/* A unit's code, parsed and measured: far jumps are settled and the comments have their figures. */
#pragma once

#include "sdk/asm/encode.h"
#include "sdk/asm/symbols.h"
#include "sdk/unit/unit.h"

typedef enum {
    HK_LISTED_TEXT, /* at most a label and a comment */
    HK_LISTED_INSTRUCTION,
    HK_LISTED_BYTES,
    HK_LISTED_WORDS,
    HK_LISTED_CONSTANT,
    HK_LISTED_ENTRIES,
    HK_LISTED_FAR_JUMP, /* none is left in a finished listing */
} HkListedKind;

typedef struct {
    HkListedKind kind;
    HkLine line;
    const HkItem *item;
    const char *scope;
    int indent;
    int offset, size; /* in the unit's code */
    HkEncoding encoding;
    bool zero_page_known_late; /* the operand is in the zero page by a constant that is defined further down */
    int passes;                /* from [[loop N]], or 0 */
    int run; /* on an item's first line, if a gap may come before it: the bytes up to the next such place; else 0 */
} HkListed;

/* Section HK_SECTION_ITEMS + n is the unit's item n. */
enum { HK_SECTION_CODE = 1, HK_SECTION_ITEMS };

typedef struct {
    const HkUnit *unit;
    const HkInstructionSet *set;
    HkParser parser;
    HkSymbolTable symbols;
    GArray *lines;       /* HkListed: the code, then the macros */
    GHashTable *entries; /* the set of labels that a game may use */
    int code_size;
    int size; /* with the macros, which each lie out of any branch's reach */
} HkListing;

HkListing *hk_listing_new(const HkUnit *unit, GError **error);
void hk_listing_free(HkListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkListing, hk_listing_free)

HkListed *hk_listing_line(const HkListing *listing, guint index);
HkResult hk_listing_evaluate(HkListing *listing, const HkListed *listed, const HkExpr *expr);

/* Puts the line's place and text before the error. Always false. */
bool hk_listing_locate(const HkListed *listed, GError **error);

/* Sets each line's `run`. */
void hk_listing_find_runs(HkListing *listing);

/* Replaces each [[figure]] in the comments. */
bool hk_listing_fill_figures(HkListing *listing, GError **error);

/* The cycles of the slowest path from one offset until it reaches another, or returns if `to` is HK_UNSET. It
 * reaches none of the offsets in `avoided`. */
bool hk_listing_slowest_path(HkListing *listing, int from, int to, const GArray *avoided, int *cycles, GError **error);
