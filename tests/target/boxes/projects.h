/* Projects for testing the box routines, which have one check. */
#pragma once

#include "editor/proof/verify.h"
#include "tests/support/support.h"

/* Adds a group and its sprite, with a frame for each of the offsets of the box "hit". A width of 0
 * makes a frame without the box. */
HkGroup *test_add_box_group(HkProject *project, const char *name, int slots, const HkBox *offsets, int count);

/* Groups "ours" and "theirs" of one frame each, and a list that holds every hit. */
HkProject *test_two_box_project(HkBox a, int a_slots, HkBox b, int b_slots, HkBuild build);

/* Any slot counts, sizes, offsets, empty values, bindings, list lengths and uses, in one group or two. */
HkProject *test_random_box_project(uint32_t *random);

/* Fails the test if it does not export or load. */
HkRig *test_box_rig(const HkProject *project, HkTargetId target);

/* Unless `ok`, saves the project in the build folder and fails the test with the error. */
void test_assert_verified(bool ok, const HkProject *project, const GError *error);
