/* An assembler listing, seen as labels with the bytes that follow them. */
#pragma once

#include "sdk/import/reader.h"

typedef struct {
    const char *label; /* "" for bytes before any label */
    int line;
    GByteArray *bytes;
    GByteArray *decimal; /* for each byte, whether it was written in decimal and without a sign */
    const char *heading; /* the last comment above it that starts with dashes, less those; or "" */
    const char *comment; /* the last comment above it; or NULL */
    int end_line;        /* of something other than bytes that ends them; 0 if a label or the file's end does */
    char *problem;       /* why the bytes cannot be trusted, as "line:column: ..."; or NULL */
} HkListingBlock;

typedef struct {
    char *text;
    GPtrArray *blocks;    /* HkListingBlock, in the file's order */
    GPtrArray *locals;    /* the parts of those that local labels start */
    GHashTable *by_label; /* also by the labels that stand just above a block's own */
    GStringChunk *headings;
    bool has_code, is_6502;
} HkListing;

/* Clear `listing` afterwards, whatever the outcome. */
bool hk_listing_parse(HkReader *reader, HkListing *listing);
void hk_listing_clear(HkListing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkListing, hk_listing_clear)

/* Whether a word, in any case, is db or one of its kin. */
bool hk_is_byte_directive(const char *word, size_t length);

/* One value, which has no white space around it. NULL, or why it is not a byte. */
const char *hk_listing_number(const HkImportSettings *settings, const char *text, int *value);

/* The blocks that a list of labels with commas names. */
GPtrArray *hk_listing_choose(HkReader *reader, const HkListing *listing, const char *labels);

/* Fails with the block's problem, if it has one. */
bool hk_listing_trust(HkReader *reader, const HkListingBlock *block);

/* Whether the listing looks like tables of boxes, without being told so. */
bool hk_listing_has_tables(const HkListing *listing);

/* Reads tables of boxes onto `art`, a sprite from hk_add_flat_sprite; or into new sprites if that is NULL. */
bool hk_listing_read_tables(HkReader *reader, const HkListing *listing, HkSprite *art);
