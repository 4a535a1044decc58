/* Levels that use one tileset share one sprite, also when their files are imported one by one.
 *
 * The sprite notes its tilesets, and what each tile is that is not the main tileset's own. A level that is read for a
 * project draws all the tiles that the project's other maps use, and so refreshes the sprite for them too. */
#pragma once

#include <hitkit/project.h>

typedef struct {
    int old, new;
} HkTileMove;

/* For the tiles that both sprites note: their numbers in each. An array of HkTileMove. */
GArray *hk_shared_tile_moves(const HkSprite *old, const HkSprite *new);

/* Gives a project's sprite the notes of the file's. One that `is_guest` came from another file, and keeps that source.
 */
void hk_take_tile_notes(HkSprite *sprite, const HkSprite *new, bool is_guest);
