/* How a unit's names are spelled in one format, and whether they can be. */
#pragma once

#include "sdk/asm/listing.h"

typedef struct {
    const char *tool;     /* for errors */
    int max_length;       /* 0 for no limit */
    const char *reserved; /* a list for hk_word_is_in; mnemonics and registers are added if there is a listing */
    char local_mark;      /* starts a local label; 0 if the tool has none that fit */
    bool data_only;       /* only the arrays' names are written, and as strings */
} HkNameRules;

/* Whether every dialect takes the text as a name, if it is not reserved or too long. */
bool hk_is_label(const char *name);

/* A table from each name in the unit, and in the listing if that is not NULL, to its spelling. Private names are
 * changed to fit. Any other that does not fit is an error. */
GHashTable *hk_spell_names(const HkUnit *unit, const HkListing *listing, const HkNameRules *rules, GError **error);

/* What the assemblers' printers define or look for, after the prefix. */
#define HK_PRINTERS_NAMES                                                                                              \
    "HK_RAM", "HK_RAM_START", "HK_RAM_END", "HK_ZERO_PAGE", "HK_ZERO_PAGE_START", "HK_ZERO_PAGE_END", "HK_USE_CHR"
