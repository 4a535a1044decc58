#include "editor/debugger/game/terrain.h"

#include "sdk/text/text.h"

static void find_map(const HkProbeTerrain *terrain, const HkLookup *lookup, HkProbeMap *found)
{
    const HkMap *map = found->map;
    g_autofree char *user = hk_lookup_user("map", map->name);
    g_autofree char *label = hk_label(map->name);
    /* A label in ROM is in its place in any symbol file, and a game's cells and flags may be there. */
    found->cells = map->bound_cells ? hk_lookup_code(lookup, map->bound_cells, terrain->cells == HK_UNSET ? user : NULL)
                                    : hk_lookup_exported(lookup, label, "_cells");
    found->routine = hk_lookup_code(lookup, map->bound_routine, user);
    found->flags = hk_lookup_code(lookup, map->bound_flags, user);
    if (!hk_map_is_bound(map) && found->cells == HK_UNSET && terrain->cells == HK_UNSET)
        hk_lookup_complain(lookup, "the symbol file has neither \"%shk_map_cells\" nor \"%s%s_cells\" for %s",
                           lookup->prefix, lookup->prefix, label, user);

    for (int flag = 0; flag < HK_TILE_FLAG_COUNT; flag++) {
        int bits = hk_map_game_flags(map, (uint8_t)(1 << flag));
        for (int byte = 0; byte < HK_TILE_COUNT; byte++)
            found->flags_of[byte] |= (uint8_t)(byte & bits ? 1 << flag : 0);
    }
    for (int tile = 0; tile < HK_TILE_COUNT; tile++)
        found->tile_flags[tile] = found->flags_of[hk_map_game_flags(map, map->tile_flags[tile])];
    found->outside = found->flags_of[hk_map_game_flags(map, map->outside)];
}

/* A map lies in the world if the groups that move on it do, or with none of those, if any group does. */
static bool scrolls(const HkProject *project)
{
    bool any_world = false;
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        if (group->map_boxes->len + group->step_boxes->len > 0)
            return group->world;
        any_world |= group->world;
    }
    return any_world;
}

void hk_probe_terrain_find(HkProbeTerrain *terrain, const HkGame *game, const HkLookup *lookup)
{
    const HkLookup own = {lookup->symbols, lookup->prefix, &terrain->problem};
    const GPtrArray *maps = game->project->maps;
    HkProgramRom rom = hk_game_program(game);
    *terrain = (HkProbeTerrain){
        .maps = g_new0(HkProbeMap, maps->len),
        .count = (int)maps->len,
        .number = hk_lookup_exported(&own, "hk_map_number", ""),
        .cells = hk_lookup_exported(&own, "hk_map_cells", ""),
        .floors = hk_lookup_exported(&own, "hk_map_floors", ""),
        .push = hk_lookup_symbol(&own, "_", "hk_map_select", "") ? hk_lookup_code(&own, "pusha", NULL) : HK_UNSET,
        .banked_start = rom.banked_start,
        .banked_end = rom.banked_end,
        .scrolls = scrolls(game->project),
        .problem = maps->len == 0 ? g_strdup("the project has no maps") : NULL,
    };
    if (maps->len > 1 && terrain->number == HK_UNSET)
        hk_lookup_complain(&own, "the symbol file has no \"%shk_map_number\" to say which map is in use", own.prefix);
    for (guint i = 0; i < maps->len; i++) {
        terrain->maps[i].map = maps->pdata[i];
        find_map(terrain, &own, &terrain->maps[i]);
    }
}

void hk_probe_terrain_clear(HkProbeTerrain *terrain)
{
    g_clear_pointer(&terrain->maps, g_free);
    g_clear_pointer(&terrain->problem, g_free);
}
