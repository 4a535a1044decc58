/* The routines that ask about one slot and one other thing: point, pixel and swept. */
#pragma once

#include "sdk/routines/body.h"

/* Each of them that the project asks for. */
bool hk_lower_pairs(HkLowering *lowering, GError **error);

/* The mask (hitkit/mask.h) of a box, given by its offsets. A frame that has no pixels at all fills its box. */
GBytes *hk_view_mask(const HkFrameView *view, HkBox box);

/* Adds a body's masks, once, and returns the record that pairs/mask_table describes. */
HkRecord *hk_add_masks(HkLowering *lowering, const HkBodyPlan *body, GError **error);
