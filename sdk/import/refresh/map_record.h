/* A map as its file gave it, in the file's tile numbers. */
#pragma once

#include "sdk/import/refresh/sprites.h"

/* In place of a tile that its tileset's file no longer has. */
enum { HK_GONE_TILE = HK_TILE_COUNT };

typedef struct {
    HkProject *store;
    HkMap *map; /* for all but its cells */
    uint16_t *cells;
    GPtrArray *layers; /* the names of the file's other maps */
} HkMapRecord;

/* Of one of the maps of `file`. */
HkMapRecord *hk_map_record_new(const HkProject *file, const HkMap *map);
void hk_map_record_free(HkMapRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkMapRecord, hk_map_record_free)

/* As the lines of record.h, and back. */
GBytes *hk_map_record_write(const HkMapRecord *record);
HkMapRecord *hk_map_record_read(GBytes *lines, GError **error);

/* Gives its tiles the numbers that they have in the tileset's file now. */
void hk_map_record_follow(HkMapRecord *record, const HkRefresh *tileset);

/* Gives the shape of tile n to tile `numbers[n]`, if a map can have that one. */
void hk_move_shapes(HkMap *map, const int numbers[HK_TILE_COUNT]);

/* HK_UNSET outside the map. */
static inline int hk_map_record_cell(const HkMapRecord *record, int x, int y)
{
    const HkMap *map = record->map;
    return x >= 0 && y >= 0 && x < map->width && y < map->height ? record->cells[y * map->width + x] : HK_UNSET;
}
