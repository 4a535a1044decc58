/* Projects for the tests of swept, pixel, point and drawing. */
#pragma once

#include "editor/proof/actor.h"
#include "tests/support/support.h"

/* Two groups, "p" and "q", with the boxes "body" and "head". The check p_vs_q has swept and pixel, and p has a point
 * test of its head. The seed decides all else: screen or world, sizes, offsets, art, storage and the build. With
 * `drawn`, the art fits both video chips, both groups are drawn, and at least q flickers. */
HkProject *shapes_random(uint32_t seed, bool drawn);

/* Validates and loads it. A failure fails the test. */
HkRig *shapes_rig(const HkProject *project, HkTargetId target);
