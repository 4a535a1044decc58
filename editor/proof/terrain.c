#include "editor/proof/terrain.h"

#include "editor/proof/rig_maps.h"
#include "sdk/project/binding.h"
#include "sdk/text/error.h"

void hk_terrain_clear(HkTerrain *level)
{
    g_clear_pointer(&level->cells, g_free);
}

static void scramble(HkVerification *verification, HkTerrain *level, size_t size)
{
    uint8_t flagged[HK_TILE_COUNT], plain[HK_TILE_COUNT] = {0};
    int flagged_count = 0, plain_count = 0;
    for (int tile = 0; tile < HK_TILE_COUNT; tile++)
        *(level->flags[tile] ? &flagged[flagged_count++] : &plain[plain_count++]) = (uint8_t)tile;
    /* Ground lies in bands of rows, with air above to walk in. */
    int sparseness = 1 << hk_verify_between(verification, 1, 5), band = hk_verify_between(verification, 3, 9);
    for (size_t i = 0; i < size; i++) {
        bool ground =
            (int)(i / (size_t)level->map->width) % band >= band - 2 && hk_random_below(&verification->random, 3);
        bool full =
            flagged_count && (ground || !plain_count || hk_random_below(&verification->random, 2 * sparseness) == 0);
        level->cells[i] = full ? flagged[hk_random_below(&verification->random, flagged_count)]
                               : plain[hk_random_below(&verification->random, plain_count)];
    }
}

bool hk_terrain_choose(HkVerification *verification, HkTerrain *level, int number, bool scrambled, GError **error)
{
    HkRig *rig = verification->rig;
    const HkMap *map = level->map = hk_rig_unit(rig)->project->maps->pdata[MAX(number, 0)];
    uint8_t known = hk_map_known_flags(map);
    for (int tile = 0; tile < HK_TILE_COUNT; tile++)
        level->flags[tile] = map->tile_flags[tile] & known;
    size_t size = g_bytes_get_size(map->cells);
    g_free(level->cells);
    level->cells = g_memdup2(g_bytes_get_data(map->cells, NULL), size);
    if (scrambled)
        scramble(verification, level, size);
    level->tiles = hk_map_tiles(map);
    level->tiles.cells = level->cells;
    level->tiles.tile_flags = level->flags;
    level->tiles.outside &= known;
    hk_rig_load_map(rig, map, level->cells);

    HkAnswer answer =
        number == HK_UNSET ? (HkAnswer){0} : hk_rig_ask(rig, "hk_map", "select", (HkArguments){.a = number});
    int floors = hk_rig_bare(rig)->memory[(uint16_t)hk_rig_symbol(rig, "hk_map_floors")];
    return hk_verify_agree(&answer, "hk_map_floors", floors, hk_map_game_flags(map, HK_TILE_FLOORS), error) ||
           hk_fail_in(error, number == HK_UNSET ? "hk_init: " : "hk_map_select: ");
}

int hk_terrain_spot(HkVerification *verification, const HkTerrain *level, int axis, int last)
{
    const HkTiles *tiles = &level->tiles;
    int first = axis ? tiles->origin_y : tiles->origin_x,
        end = first + (axis ? tiles->height : tiles->width) * tiles->cell;
    const HkRange ranges[] = {{first, end}, {first, end},       {first, end},   {first, end}, {first, end},
                              {first, end}, {first - 1, first}, {end - 1, end}, {last, last}, {0, last}};
    HkRange range = ranges[hk_random_below(&verification->random, G_N_ELEMENTS(ranges))];
    return hk_verify_between(verification, CLAMP(range.least, 0, last), CLAMP(range.most, 0, last));
}

bool hk_verify_found_cell(HkVerification *verification, const HkAnswer *answer, HkFoundCell right, GError **error)
{
    static const char *const names[] = {"hk_map_tile", "hk_map_column", "hk_map_row"};
    const int values[] = {right.tile, right.column, right.row};
    const uint8_t *memory = hk_rig_bare(verification->rig)->memory;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        int at = hk_rig_symbol(verification->rig, "%s", names[i]);
        if (at >= 0 && !hk_verify_agree(answer, names[i], memory[at] | (i ? memory[at + 1] << 8 : 0), values[i], error))
            return false;
    }
    return true;
}
