/* Random ways of storing slots, for the seeded property tests. */
#pragma once

#include <hitkit/project.h>

/* Replaces how every group is stored: arrays, records, mixed strides, named offsets, 12.4, 8.8, values, masks, and live
 * and facing bytes. It also gives the project a zero-page budget, of four bytes at the least, or none.
 *
 * Call it last, on a valid project; the test fails unless it is still valid. Frame numbers change, so take states from
 * hk_group_frames and hk_group_empty_state, and use the slot that hk_rig_set_slot returns. Either all world groups are
 * 12.4 or none is. A group with a fraction keeps one. */
void test_store_at_random(HkProject *project, uint32_t seed);
