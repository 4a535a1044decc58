/* Where a project's maps are in one game's memory. Addresses are HK_UNSET where there is no such thing. */
#pragma once

#include "editor/debugger/game/game.h"
#include "editor/debugger/game/lookup.h"

typedef struct {
    const HkMap *map;
    int cells;                                  /* of cell (0, 0), for a game that has no hk_map_cells */
    int routine;                                /* the game's own, which gives a cell's tile */
    int flags;                                  /* the game's own table */
    uint8_t flags_of[HK_TILE_COUNT];            /* what each byte of that table, or of hk_map_floors, means */
    uint8_t tile_flags[HK_TILE_COUNT], outside; /* the project's, without those that the game has no bit for */
} HkProbeMap;

typedef struct {
    HkProbeMap *maps;
    int count;
    int number, cells, floors; /* hk_map_number, hk_map_cells and hk_map_floors */
    int push;                  /* cc65's pusha, if a game's routine takes its column as a C function does */
    int banked_start, banked_end;
    bool scrolls;  /* it is drawn from the camera */
    bool watched;  /* some routine that reads the map is known */
    char *problem; /* why no map can be read; NULL if all can */
} HkProbeTerrain;

/* It keeps its complaints to itself. */
void hk_probe_terrain_find(HkProbeTerrain *terrain, const HkGame *game, const HkLookup *lookup);
void hk_probe_terrain_clear(HkProbeTerrain *terrain);
