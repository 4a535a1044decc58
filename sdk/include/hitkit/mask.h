/* The pixel-exact test. The reference for `C_pixel`. Freestanding C, as hitkit/collide.h. */
#pragma once

#include <hitkit/motion.h>

HK_BEGIN_DECLS

/* A mask has a bit for each pixel of a box. It is cut into upright strips 8 pixels wide, the left one first. A strip
 * is a byte a row from the top, with the left pixel in bit 7. */
size_t hk_mask_size(HkBox box);

/* Sets the pixel at (x, y) from the box's top left. */
void hk_mask_set(uint8_t *mask, HkBox box, int x, int y);

/* Is some pixel of the field set in both masks? */
bool hk_masks_hit(HkBody a, const uint8_t *a_mask, HkBody b, const uint8_t *b_mask);

HK_END_DECLS
