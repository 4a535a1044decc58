/* Importing a map again, and keeping every other map in step with a tileset that was. */
#pragma once

#include "sdk/import/refresh/map_record.h"

typedef struct {
    HkMap *map;              /* changed in place */
    HkMapRecord *base;       /* NULL if the file's cells are all to be taken */
    const HkMap *file;       /* NULL if the map is not imported now */
    HkRefresh *tiles;        /* of `tileset`; NULL if that was not refreshed */
    const HkSprite *tileset; /* may be NULL */
    GPtrArray *warnings;
    bool keeps_cells; /* whatever the file has */
} HkMapJob;

/* Also makes `base` follow the tileset's file. Fails if a cell would show a tile past the last that it can number. */
bool hk_refresh_map(const HkMapJob *job, GError **error);

/* Sets the tiles of the cells that were painted in hitkit since `base`, or of all cells if that is NULL. */
void hk_map_mark_tiles(const HkMap *map, const HkMapRecord *base, const HkSprite *tileset, bool *in_use);

/* Whether the cells, flags, shapes and objects are as in `base`. */
bool hk_map_is_as_recorded(const HkMap *map, const HkMapRecord *base);

/* For a map that has followed its tileset. `sibling` is one of the file's maps that has the same tileset. */
void hk_adopt_new_tiles(const HkMapJob *job, const HkMap *sibling);
