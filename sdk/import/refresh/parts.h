/* Decides which of a project's sprites and maps an import refreshes, and adds the rest. */
#pragma once

#include "sdk/import/refresh/maps.h"
#include "sdk/import/refresh/record.h"
#include "sdk/import/refresh/sources.h"
#include "sdk/text/error.h"

/* One of the file's sprites. */
typedef struct {
    HkSprite *sprite;   /* the project's */
    HkRefresh *refresh; /* NULL if it was added */
} HkMerged;

/* One of the project's maps. */
typedef struct {
    const HkMap *file; /* NULL if it is not imported now */
    HkMapRecord *base; /* NULL if it has no record, or none was needed */
    bool goes;         /* the file no longer has its layer */
} HkMapPlan;

typedef struct {
    const HkProject *old;
    HkProject *project;
    const HkImport *import;
    GPtrArray *warnings;
    HkPaths paths;
    bool file_is_older, unsure;
    GHashTable *merged;    /* the name of a sprite of the file's, to its HkMerged */
    GHashTable *refreshes; /* a sprite of the project's, to the HkRefresh that changed it */
    GPtrArray *new_maps;   /* the file's that the project lacks and wants */
    GHashTable *shared;    /* the name of a sprite of the file's, to that of the project's with the same tilesets */
    HkMapPlan maps[HK_MAX_MAPS];
} HkMerge;

/* In this order. Maps are planned first, since a tileset must keep the tiles that they will show. */
bool hk_plan_maps(HkMerge *merge, HkParts *parts, GError **error);
bool hk_merge_sprites(HkMerge *merge, GError **error);
bool hk_merge_maps(HkMerge *merge, HkParts *parts, GError **error);

/* Whether a map keeps the tileset that it has, or its lack of one, because the file names the same one as before. */
bool hk_keeps_tileset(const HkMapPlan *plan);

void hk_warn_of_no_record(HkMerge *merge, const char *what, const char *name, bool replaced);

/* Takes `value`. */
static inline void hk_replace_text(char **text, char *value)
{
    g_free(*text);
    *text = value;
}
