/* Maps' tables, and the routines that read them. */
#include "sdk/routines/extras/lowering.h"

#include "sdk/text/text.h"

enum { MOST_PER_LINE = 32 };

/* map_peek takes the world's last 512 pixels to be beyond the map. */
enum { MOST_PEEKED_PIXELS = HK_WORLD_LAST - 511 };

static char *place_of(const HkMap *map)
{
    return g_strdup_printf("map %s", map->name);
}

static void add_constant(HkUnit *unit, const HkMap *map, const char *suffix, int value, const char *comment)
{
    g_autofree char *origin = place_of(map);
    g_autofree char *label = hk_label(map->name);
    hk_unit_constant(unit, origin, value, "%s_%s", label, suffix)->comment = g_strdup(comment);
}

static HkItem *add_array(HkUnit *unit, const HkMap *map, const char *suffix, const char *comment)
{
    g_autofree char *origin = place_of(map);
    g_autofree char *label = hk_label(map->name);
    HkItem *array = hk_unit_array(unit, origin, "%s_%s", label, suffix);
    array->comment = g_strdup(comment);
    array->map = map;
    return array;
}

/* Enough for every tile that is on the map, has flags or has art, since a game may put those into a copy in RAM. */
static int count_tiles(const HkProject *project, const HkMap *map, const uint8_t *cells, size_t size)
{
    const HkSprite *art = map->tileset ? hk_project_find_sprite(project, map->tileset) : NULL;
    g_autoptr(GArray) views = art ? hk_sprite_frames(art) : NULL;
    int count = views ? MIN((int)views->len, HK_TILE_COUNT) : 0;
    for (size_t i = 0; i < size; i++)
        count = MAX(count, cells[i] + 1);
    for (int tile = count; tile < HK_TILE_COUNT; tile++)
        count = map->tile_flags[tile] ? tile + 1 : count;
    return count;
}

static void add_tables(HkUnit *unit, const HkMap *map, int number)
{
    hk_unit_heading(unit, "Map %s", map->name);
    add_constant(unit, map, "map", number, "its number, for hk_map_select");
    add_constant(unit, map, "width", map->width, "in cells");
    add_constant(unit, map, "height", map->height, NULL);
    add_constant(unit, map, "cell", map->cell, "a cell's side in pixels");
    add_constant(unit, map, "outside", map->outside, "the flags of everything beyond the map");
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        g_autofree char *flag = map->flag_names[bit] ? hk_label(map->flag_names[bit]) : NULL;
        if (flag)
            add_constant(unit, map, flag, 1 << bit, NULL);
    }

    size_t size;
    const uint8_t *tiles = g_bytes_get_data(map->cells, &size);
    HkItem *cells = add_array(unit, map, "cells", "tile numbers, by rows");
    cells->flags = HK_ITEM_CELLS;
    cells->per_line = map->width <= MOST_PER_LINE ? map->width : 0;
    for (size_t i = 0; i < size; i++)
        hk_item_append(cells, tiles[i]);

    HkItem *flags = add_array(unit, map, "flags", "by tile number");
    int count = count_tiles(unit->project, map, tiles, size);
    for (int tile = 0; tile < count; tile++)
        hk_item_append(flags, map->tile_flags[tile]);
}

void hk_lower_map_tables(HkUnit *unit)
{
    const GPtrArray *maps = unit->project->maps;
    for (guint i = 0; i < maps->len; i++)
        add_tables(unit, maps->pdata[i], (int)i);
}

static bool add_rows(HkUnit *unit, const HkMap *map, GError **error)
{
    if (map->width * map->height > HK_MAX_VISIBLE_ROM)
        return hk_fail(error,
                       "map %s: it has %d cells, and the routines can reach %d. Split it into several maps, or export "
                       "only the tables.",
                       map->name, map->width * map->height, HK_MAX_VISIBLE_ROM);
    HkItem *rows = add_array(unit, map, "rows", "where each row starts among the cells, as words");
    rows->flags = HK_ITEM_PRIVATE;
    for (int row = 0; row < map->height; row++) {
        hk_item_append(rows, row * map->width & UINT8_MAX);
        hk_item_append(rows, row * map->width >> 8);
    }
    return true;
}

static bool add_lookup(HkOldLowering *lowering, GError **error)
{
    HkUnit *unit = lowering->unit;
    int smallest_cell = INT_MAX, largest_cell = 0, tallest = 0, longest = 0;
    hk_unit_heading(unit, "Map routines");
    for (guint i = 0; i < unit->project->maps->len; i++) {
        const HkMap *map = unit->project->maps->pdata[i];
        if (!add_rows(unit, map, error))
            return false;
        g_autofree char *label = hk_label(map->name);
        hk_template_append_string(lowering->template, "maps", "%s", label);
        smallest_cell = MIN(smallest_cell, map->cell);
        largest_cell = MAX(largest_cell, map->cell);
        tallest = MAX(tallest, map->height);
        longest = MAX(longest, MAX(map->width, map->height) * map->cell);
    }
    hk_template_set_int(lowering->template, "cell", smallest_cell);
    hk_template_set_int(lowering->template, "cell_shift", g_bit_nth_lsf((gulong)smallest_cell, -1));
    hk_template_set_int(lowering->template, "mixed_cells", smallest_cell != largest_cell);
    hk_template_set_int(lowering->template, "tallest_map", tallest);
    hk_template_set_int(lowering->template, "peeks",
                        unit->options.build == HK_BUILD_FAST && smallest_cell == largest_cell &&
                            longest <= MOST_PEEKED_PIXELS);
    hk_template_set_int(lowering->template, "solid", HK_TILE_SOLID);
    hk_template_set_int(lowering->template, "floors", HK_TILE_FLOORS);
    if (hk_unit_wants_prototypes(lowering->unit)) {
        hk_unit_c(unit, "/* Chooses a map by its _MAP constant. Call it before any other map routine. */\n"
                        "void HK_CALL @hk_map_select(uint8_t map) HK_ABI;");
        hk_unit_c(unit, "/* Reads the chosen map's cells from here instead, such as a copy in RAM. */\n"
                        "void HK_CALL @hk_map_use_cells(const uint8_t *cells) HK_ABI;");
        hk_unit_c(unit, "/* The flags at a pixel. */\nuint8_t HK_CALL @hk_map_at(uint16_t x, uint16_t y) HK_ABI;");
    }
    return hk_extras_share(lowering, "map", error);
}

static bool add_body(HkOldLowering *lowering, const HkBodyPlan *body, GError **error)
{
    g_autofree char *label = hk_body_label(body);
    g_autofree char *origin = g_strdup_printf("group %s, map box %s", body->group->name, body->box);
    lowering->origin = origin;
    if (hk_unit_wants_prototypes(lowering->unit)) {
        hk_unit_c(lowering->unit,
                  "/* Every flag under the slot's box. */\nuint8_t HK_CALL @%s_map_flags(uint8_t slot) HK_ABI;", label);
        hk_unit_c(lowering->unit,
                  "/* Moves the slot until the map stops its box, and returns HK_TOUCH bits. */\n"
                  "uint8_t HK_CALL @%s_map_move(uint8_t slot, int8_t dx, int8_t dy) HK_ABI;",
                  label);
    }
    bool good = hk_body_emit_fetch(lowering, body, "a", error) && hk_extras_emit(lowering, "map_body", error);
    lowering->origin = NULL;
    return good;
}

bool hk_lower_map_routines(HkOldLowering *lowering, GError **error)
{
    const HkProject *project = lowering->unit->project;
    if (project->maps->len > 0 && !add_lookup(lowering, error))
        return false;

    int largest[HK_AXIS_COUNT] = {1, 1};
    bool any = false;
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        for (guint k = 0; k < group->map_boxes->len; k++) {
            if (project->maps->len == 0)
                return hk_fail(error,
                               "group %s: box \"%s\" is to move against a map, but the project has none. Add one.",
                               group->name, (const char *)group->map_boxes->pdata[k]);
            g_auto(HkBodyPlan) body = {0};
            hk_body_plan_init(&body, project, group, group->map_boxes->pdata[k]);
            hk_body_measure(&body, largest);
            if (!add_body(lowering, &body, error))
                return false;
            any = true;
        }
    }
    hk_extras_set_pair(lowering, "largest", largest[HK_AXIS_X], largest[HK_AXIS_Y]);
    bool peeks = hk_template_get_int(lowering->template, "peeks", false);
    return !any || hk_extras_share(lowering, peeks ? "map_peek map_area advance" : "map_area advance", error);
}
