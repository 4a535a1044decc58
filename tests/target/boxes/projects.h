/* Projects for testing the box routines. */
#pragma once

#include "editor/proof/verify.h"
#include "tests/support/support.h"

/* Adds a group and its sprite, with a frame for each of the offsets of the box "hit". A width of 0
 * makes a frame without the box. */
HkGroup *test_add_box_group(HkProject *project, const char *name, int slots, const HkBox *offsets, int count);

/* Groups "ours" and "theirs" of one frame each, and a list that holds every hit. */
HkProject *test_two_box_project(HkBox a, int a_slots, HkBox b, int b_slots, HkBuild build);

/* Up to three groups and three checks, of any sizes, offsets, empty values, storage, list lengths and uses. */
HkProject *test_random_box_project(uint32_t *random);

/* Fails the test if it does not export or load. */
HkRig *test_box_rig(const HkProject *project, HkTargetId target);

/* Unless `ok`, saves the project in the build folder and fails the test with the error. */
void test_assert_verified(bool ok, const HkProject *project, const GError *error);

/* Fails the test unless the checks' routines agree with the reference. */
void test_verify_boxes(const HkProject *project, HkTargetId target, int scenes);
