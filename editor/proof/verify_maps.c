/* hk_map_select and hk_map_at against hitkit/tiles.h. */
#include "editor/proof/actor.h"
#include "editor/proof/terrain.h"
#include "sdk/text/error.h"

static bool verify_points(HkVerification *verification, const HkTerrain *level, int scenes, GError **error)
{
    for (int scene = 0; scene < scenes; scene++, verification->calls++) {
        HkArguments at = {.has_point = true, .x = hk_terrain_spot(verification, level, 0, HK_WORLD_LAST)};
        at.y = hk_terrain_spot(verification, level, 1, HK_WORLD_LAST);
        HkAnswer answer = hk_rig_ask(verification->rig, "hk_map", "at", at);
        int right = hk_map_game_flags(level->map, hk_tiles_at(&level->tiles, at.x, at.y));
        HkFoundCell found;
        bool tells =
            hk_find_cell(&level->tiles, (HkBody){{0, 0, 1, 1}, at.x, at.y, HK_WORLD_LAST}, 0, UINT8_MAX, &found);
        if (!hk_verify_agree(&answer, "the answer", answer.value, right, error) ||
            (tells && !hk_verify_found_cell(verification, &answer, found, error)))
            return hk_fail_in(error, "hk_map_at (%d, %d): ", at.x, at.y);
    }
    return true;
}

bool hk_verify_maps(HkVerification *verification, GError **error)
{
    const HkUnit *unit = hk_rig_unit(verification->rig);
    int count = (int)unit->project->maps->len;
    g_auto(HkTerrain) level = {0};
    if (count > 0)
        hk_rig_call(verification->rig, hk_rig_symbol(verification->rig, "hk_init"));
    /* First the map that hk_init chooses. Each ends with its own cells again. */
    for (int turn = -1; count > 0 && turn < 2 * count; turn++)
        if (!hk_terrain_choose(verification, &level, turn < 0 ? HK_UNSET : turn / 2, turn % 2 == 0, error) ||
            !verify_points(verification, &level, MAX(verification->scenes / (2 * count), 1), error))
            return hk_fail_in(error, "%s: map %s: ", unit->target->title, level.map->name);
    return true;
}
