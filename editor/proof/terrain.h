/* A map under verification: chosen in the rig, and as the reference sees it. */
#pragma once

#include "editor/proof/actor.h"

#include <hitkit/step.h>

typedef struct {
    const HkMap *map; /* NULL in a project without maps */
    uint8_t *cells;
    uint8_t flags[HK_TILE_COUNT]; /* without those that the game has no bit for */
    HkTiles tiles;
} HkTerrain;

void hk_terrain_clear(HkTerrain *level);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkTerrain, hk_terrain_clear)

/* Chooses map `number` with hk_map_select; or if that is HK_UNSET, takes the one that hk_init has chosen. Its cells are
 * the project's, or if `scrambled`, any tiles at all, with those that have flags and shapes often side by side. */
bool hk_terrain_choose(HkVerification *verification, HkTerrain *level, int number, bool scrambled, GError **error);

/* Holds hk_map_tile, hk_map_column and hk_map_row to a cell, if the export has them. */
bool hk_verify_found_cell(HkVerification *verification, const HkAnswer *answer, HkFoundCell right, GError **error);

/* A position on one axis: on the map or just off it; often at its edge, and now and then anywhere up to `last`. */
int hk_terrain_spot(HkVerification *verification, const HkTerrain *level, int axis, int last);
