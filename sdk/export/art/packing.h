/* Fits sets of colours into the NES's four palettes of three. A colour may be in several. */
#pragma once

#include "sdk/targets/video.h"

enum { HK_SUB_PALETTE_COLOURS = 3 };

typedef struct {
    int colours[HK_SUB_PALETTES][HK_SUB_PALETTE_COLOURS]; /* HK_UNSET where free */
} HkSubPalettes;

/* A bit for each of the chip's colours. */
typedef guint64 HkColourSet;

HkSubPalettes hk_sub_palettes_empty(void);
HkColourSet hk_sub_palette_set(const HkSubPalettes *palettes, int slot);

/* The colours of a set of digits. */
HkColourSet hk_colours_of(const uint8_t *palette, unsigned digits);

/* The digits 1-3, 4-6, 7-9 or a-c, as bits. */
static inline unsigned hk_digit_group(int group)
{
    return 7u << (1 + HK_SUB_PALETTE_COLOURS * group);
}

/* The one of those that has all the digits, or HK_UNSET. */
int hk_group_of_digits(unsigned digits);

/* Adds to an array of HkColourSet, unless one there holds it already. */
void hk_add_colour_set(GArray *sets, HkColourSet set);

/* Fills free places until each set lies in one palette. If there is no way to, it is false and changes nothing. */
bool hk_pack_colours(HkSubPalettes *palettes, const GArray *sets);
