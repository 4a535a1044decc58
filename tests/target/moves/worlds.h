/* Seeded projects with every kind of mover, map and storage. */
#pragma once

#include <hitkit/project.h>

/* Its groups are "hero", which steps, and "lifts"; "bats" move by map_move, and slide against the lifts. Each may be
 * left out but the first. A `plain` one has only the arrays and the tables that export makes. */
HkProject *world_random(uint32_t seed, bool plain);
