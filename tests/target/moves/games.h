/* Projects for the tests of maps, world groups and the motion routines. */
#pragma once

#include "editor/proof/actor.h"
#include "tests/support/support.h"
#include <hitkit/step.h>

#define FOR_EACH_TARGET(target) for (HkTargetId target = HK_TARGET_NES; (target) < HK_TARGET_COUNT; (target)++)

enum { USE_MOTION = HK_USE_SWEPT | HK_USE_SLIDE | HK_USE_PIXEL };

/* The tiles of game_add_map. */
enum { AIR, WALL, LEDGE, SPIKES, SPIKES_FLAG = 0x04 };

/* A group of one sprite of the same name, which has one frame, no art and the box "body". */
HkGroup *game_add_group(HkProject *project, const char *name, int slots, HkBox box, bool world);

/* A map of air. */
HkMap *game_add_map(HkProject *project, const char *name, int cell, int width, int height);
void game_paint(HkMap *map, HkRect cells, int tile);

/* Two groups, "p" and "q", with the boxes "body" and "head", that use every kind of routine. The seed decides all else:
 * screen or world, sizes, offsets, art, empty values, bound arrays, maps and the build. */
HkProject *game_random(uint32_t seed);

/* Validates and loads it, with map 0 chosen. A failure fails the test. */
HkRig *game_rig(const HkProject *project, HkTargetId target);
