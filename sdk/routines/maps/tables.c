/* What a game sees of each map: its constants, cells and flags. */
#include "sdk/routines/maps/maps.h"

#include "sdk/text/text.h"

enum { MOST_PER_LINE = 32 };

static void add_constant(HkUnit *unit, const HkMap *map, const char *suffix, int value, const char *comment)
{
    g_autofree char *origin = g_strdup_printf("map %s", map->name);
    g_autofree char *label = hk_label(map->name);
    hk_unit_constant(unit, origin, value, "%s_%s", label, suffix)->comment = g_strdup(comment);
}

static HkItem *add_array(HkUnit *unit, const HkMap *map, const char *suffix, const char *comment)
{
    g_autofree char *origin = g_strdup_printf("map %s", map->name);
    g_autofree char *label = hk_label(map->name);
    HkItem *array = hk_unit_array(unit, origin, "%s_%s", label, suffix);
    array->comment = g_strdup(comment);
    array->map = map;
    return array;
}

uint8_t hk_map_ladder(const HkMap *map)
{
    for (int flag = 0; flag < HK_TILE_FLAG_COUNT; flag++)
        if (g_strcmp0(map->flag_names[flag], "ladder") == 0)
            return (uint8_t)(1 << flag);
    return 0;
}

const HkMap *hk_map_sharing_flags(const HkProject *project, const HkMap *map)
{
    for (guint i = 0;; i++) {
        const HkMap *other = project->maps->pdata[i];
        if (other == map ||
            (!other->bound_flags && memcmp(other->tile_flags, map->tile_flags, sizeof map->tile_flags) == 0 &&
             memcmp(other->flag_bits, map->flag_bits, sizeof map->flag_bits) == 0))
            return other;
    }
}

/* A table that no routine reads ends with the last tile that is on the map, has flags or has art. */
static int count_tiles(const HkProject *project, const HkMap *map)
{
    size_t size;
    const uint8_t *cells = g_bytes_get_data(map->cells, &size);
    const HkSprite *art = map->tileset ? hk_project_find_sprite(project, map->tileset) : NULL;
    g_autoptr(GArray) views = art ? hk_sprite_frames(art) : NULL;
    int count = views ? MIN((int)views->len, HK_TILE_COUNT) : 0;
    for (size_t i = 0; i < size; i++)
        count = MAX(count, cells[i] + 1);
    for (int tile = count; tile < HK_TILE_COUNT; tile++)
        count = map->tile_flags[tile] ? tile + 1 : count;
    return count;
}

/* The routines' table has every tile number, because a copy of the cells in RAM may hold any. Maps share it. */
static void add_flags(HkUnit *unit, const HkMap *map)
{
    bool routines = unit->options.parts & HK_PART_ROUTINES;
    const HkMap *first = routines ? hk_map_sharing_flags(unit->project, map) : map;
    if (first != map) {
        g_autofree char *label = hk_label(map->name), *shared = hk_label(first->name);
        g_autofree char *name = g_strconcat(shared, "_flags", NULL);
        hk_unit_find(unit, name)->map = NULL;
        hk_unit_c(unit, "#define @%s_flags @%s", label, name);
        return;
    }
    HkItem *flags = add_array(unit, map, "flags", "by tile number");
    for (int tile = 0, count = routines ? HK_TILE_COUNT : count_tiles(unit->project, map); tile < count; tile++)
        hk_item_append(flags, hk_map_game_flags(map, map->tile_flags[tile]));
}

static void add_tables(HkUnit *unit, const HkMap *map, int number)
{
    hk_unit_heading(unit, "Map %s", map->name);
    add_constant(unit, map, "map", number, "its number, for hk_map_select");
    add_constant(unit, map, "width", map->width, "in cells");
    add_constant(unit, map, "height", map->height, NULL);
    add_constant(unit, map, "cell", map->cell, "a cell's side in pixels");
    add_constant(unit, map, "outside", hk_map_game_flags(map, map->outside), "the flags of everything beyond the map");
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        g_autofree char *flag = map->flag_names[bit] ? hk_label(map->flag_names[bit]) : NULL;
        if (flag)
            add_constant(unit, map, flag, hk_map_game_flags(map, (uint8_t)(1 << bit)), NULL);
    }
    if (!hk_map_is_bound(map)) {
        size_t size;
        const uint8_t *tiles = g_bytes_get_data(map->cells, &size);
        HkItem *cells = add_array(unit, map, "cells", "tile numbers, by rows");
        cells->flags = HK_ITEM_CELLS;
        cells->per_line = map->width <= MOST_PER_LINE ? map->width : 0;
        for (size_t i = 0; i < size; i++)
            hk_item_append(cells, tiles[i]);
    }
    if (!map->bound_flags)
        add_flags(unit, map);
}

void hk_lower_map_tables(HkUnit *unit)
{
    const GPtrArray *maps = unit->project->maps;
    for (guint i = 0; i < maps->len; i++)
        add_tables(unit, maps->pdata[i], (int)i);
}
