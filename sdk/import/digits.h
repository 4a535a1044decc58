/* Chooses which of a sprite's hex digits stands for each colour of a picture. */
#pragma once

#include <hitkit/target.h>

#include <glib.h>

/* More are first rounded to four bits a channel, which leaves at most this many. */
enum { HK_MOST_INKS = 4096 };

typedef struct {
    uint32_t rgb;
    int index; /* in the file's palette, or -1 */
    int count; /* of pixels */
    int digit;
} HkInk;

typedef struct {
    HkInk inks[HK_MOST_INKS];
    int count;
    const uint16_t *pixels; /* each is an ink's number plus 1, or 0 for transparent */
    int frames, frame_pixels;
    uint32_t rgb[HK_PALETTE_SIZE]; /* of each digit that is used */
    bool used[HK_PALETTE_SIZE];
} HkInks;

/* Fills in each ink's digit, and `rgb` and `used`. `target` may be NULL. */
void hk_choose_digits(HkInks *inks, const HkTarget *target);

/* The target, with its `colours` as they are in the usual palette that the inks seem to be from. */
HkTarget hk_target_as_drawn(const HkInks *inks, const HkTarget *target);
