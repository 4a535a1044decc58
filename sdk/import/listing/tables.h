/* One box's tables in a listing. */
#pragma once

#include "sdk/import/listing/listing.h"

typedef struct {
    const HkListingBlock *fields[HK_FIELD_COUNT]; /* in HkField order; the same four times for records */
    int places[HK_FIELD_COUNT];                   /* within a record */
    guint stride;
    const HkListingBlock *present; /* may be NULL */
    bool sizes;                    /* its labels say so */
    char *sprite, *box;            /* each may be NULL */
    /* What the comments say, if hitkit exported it. */
    int edges; /* or HK_UNSET */
    HkDirection directions[4];
} HkTables;

/* An array of HkTables. */
GArray *hk_tables_new(void);

/* Those whose labels end in the fields' names, or that are hitkit's records. */
GArray *hk_tables_find(const HkListing *listing);
