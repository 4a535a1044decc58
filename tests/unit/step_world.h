/* A picture of flags, and the map that is cut from it: what the rules of movement are tried in. */
#pragma once

#include "tests/support/support.h"

#include <hitkit/step.h>

enum { SIDE = 192, PIXEL = 256, LADDER = 4, SOLID = HK_TILE_SOLID, ONE_WAY = HK_TILE_ONE_WAY };

typedef struct {
    uint8_t pixels[SIDE][SIDE];
    uint8_t cells[SIDE * SIDE / 64], flags[HK_TILE_COUNT];
    HkTileShape shapes[HK_TILE_COUNT];
    HkTiles tiles;
    HkScenery scenery;
} World;

/* The next of a seeded series. */
int between(int least, int most);

void paint(World *world, HkBox box, uint8_t flags);
void cut(World *world, int cell);

/* Pixels beyond the picture are solid. */
int count_solid(const World *world, HkBox box);

HkBox placed(HkBody body);
HkMover mover_at(HkBox box, int x, int y);

/* The row under the box. */
int below(HkBody body);
