/* What the parts of the LDtk reader share. */
#pragma once

#include "sdk/import/level/level.h"
#include "sdk/text/json.h"

enum { HK_LDTK_FARTHEST = 1 << 24 };

typedef struct {
    HkReader *reader;
    HkLevel *level;
    GHashTable *definitions; /* a uid to the node of a layer, a tileset or an enum */
    GHashTable *tilesets;    /* the node of a tileset or of an IntGrid layer, to its HkTileset */
    GHashTable *enums;       /* "Item.Key" to that value's place in its enum, plus 1 */
    GPtrArray *stages;       /* its levels */
    gint64 values;           /* in all of its files */
    bool has_grid;           /* some layer is an IntGrid */
} HkLdtk;

/* values.c. The first gives "" for a member that is no text, and hk_ldtk_int gives 0 for one that is absent. */
const char *hk_ldtk_text(const json_t *node, const char *key);
bool hk_ldtk_in_range(const json_t *value, int least, int most, int *result);
bool hk_ldtk_int(const HkLdtk *ldtk, const json_t *node, const char *key, int least, int most, int *result);

/* As a key of `definitions`; NULL if the member is no uid. */
void *hk_ldtk_uid(const json_t *node, const char *key);

/* Puts a place after the file's name, in an error that may or may not start with that. Always false. */
bool hk_ldtk_fail_in(const HkLdtk *ldtk, const char *what, const char *name);

/* definitions.c. */
void hk_ldtk_index(const HkLdtk *ldtk, const json_t *definitions);

/* The tileset or the IntGrid values that a layer's `key` names, which are read the first time. */
const HkTileset *hk_ldtk_tileset(const HkLdtk *ldtk, const json_t *layer, const char *key, bool of_values);
