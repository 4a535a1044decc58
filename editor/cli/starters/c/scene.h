/* The map that machine_start shows, and its tileset, by their names in game.hitkit.
 * SPDX-License-Identifier: 0BSD */
#ifndef SCENE_H
#define SCENE_H

#include "hitboxes.h"

#define SCENE_CELLS sea_cells
#define SCENE_ART(table) reef_bg_##table

#endif
