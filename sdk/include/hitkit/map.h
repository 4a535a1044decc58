/* A project's tile maps. hitkit/project.h says who owns them. */
#pragma once

#include <glib.h>
#include <hitkit/tiles.h>

HK_BEGIN_DECLS

typedef struct {
    char *name;
    int value; /* a byte, signed or not */
} HkObjectValue;

/* Where something starts. */
typedef struct {
    char *kind;
    int x, y;          /* the position of its top left, which counts the map's origin */
    int w, h;          /* 0 for a point */
    GPtrArray *values; /* HkObjectValue: the game's own */
    char *source;      /* its id in the file that it was imported from; NULL if it was made in hitkit */
} HkMapObject;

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
    char *source_options;
    GPtrArray *objects;     /* HkMapObject */
    char *last_import;      /* as a sprite's */
    GBytes *shapes;         /* an HkTileShape for each tile number, or NULL. Copies share it. */
    int origin_x, origin_y; /* the position of its top left pixel */
    /* With either of these the game keeps the cells, and `cells` is only a picture for the editor. */
    char *bound_cells;   /* cell (c, r) is at this address + across * c + down * r */
    char *bound_routine; /* or this routine gives its tile */
    int across, down;    /* 0 if not given: see hk_map_stride */
    char *bound_flags;   /* the game's own table of flags, or NULL */
    /* Each flag's bits in the game, or 0 if it has none there. All 0 if flag n is bit n. */
    uint8_t flag_bits[HK_TILE_FLAG_COUNT];
} HkMap;

HkMap *hk_project_add_map(HkProject *project, const char *name, int cell, int width, int height);

/* Adds a copy at the end, and returns it. */
HkMap *hk_project_add_map_copy(HkProject *project, const HkMap *map);

/* NULL if there is none. */
HkMap *hk_project_find_map(const HkProject *project, const char *name);

/* The map as hitkit/tiles.h takes it. It points into the map. */
HkTiles hk_map_tiles(const HkMap *map);

/* NULL if the tile fills its cell. */
const HkTileShape *hk_map_shape(const HkMap *map, int tile);

/* NULL, or a shape that fills the cell, takes the tile's shape away. An empty column may have any top >= bottom. */
void hk_map_set_shape(HkMap *map, int tile, const HkTileShape *shape);

bool hk_map_is_bound(const HkMap *map);

/* The bytes from a cell to the next one across, or with `down` to the one below. */
int hk_map_stride(const HkMap *map, bool down);

/* A set of flags as the game sees it. */
uint8_t hk_map_game_flags(const HkMap *map, uint8_t flags);

HkMapObject *hk_map_add_object(HkMap *map, const char *kind, int x, int y);
void hk_object_set_value(HkMapObject *object, const char *name, int value);

/* 0 if the object has none of that name. */
int hk_object_value(const HkMapObject *object, const char *name);

/* The kinds of all maps' objects, and the names of their values, sorted. A kind's index is its number in the game. The
 * strings are the project's. */
GPtrArray *hk_project_object_kinds(const HkProject *project);
GPtrArray *hk_project_object_values(const HkProject *project);

HK_END_DECLS
