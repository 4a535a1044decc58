/* A project's tile maps. hitkit/project.h says who owns them. */
#pragma once

#include <glib.h>
#include <hitkit/tiles.h>

HK_BEGIN_DECLS

typedef struct {
    char *name;
    int cell;                             /* 8 or 16 pixels */
    int width, height;                    /* in cells */
    GBytes *cells;                        /* width * height tile numbers, by rows. Copies share it. */
    uint8_t tile_flags[HK_TILE_COUNT];    /* by tile number */
    uint8_t outside;                      /* the flags of everything beyond the map */
    char *flag_names[HK_TILE_FLAG_COUNT]; /* by bit: "solid", "one_way", then the game's own or NULL */
    char *tileset;                        /* the sprite whose frames are the tiles' art, or NULL */
    char *source;                         /* as a sprite's */
} HkMap;

HkMap *hk_project_add_map(HkProject *project, const char *name, int cell, int width, int height);

/* Adds a copy at the end, and returns it. */
HkMap *hk_project_add_map_copy(HkProject *project, const HkMap *map);

/* NULL if there is none. */
HkMap *hk_project_find_map(const HkProject *project, const char *name);

/* The map as hitkit/tiles.h takes it. It points into the map. */
HkTiles hk_map_tiles(const HkMap *map);

HK_END_DECLS
