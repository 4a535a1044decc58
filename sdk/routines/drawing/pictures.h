/* A picture is a metasprite, held once for all the frames that have it.
 *
 * Most pictures are *quick*: they get a second copy, in the form that the CPU's hk_draw_whole takes with no test for
 * any piece. The others, and all in a small build, are always drawn piece by piece. */
#pragma once

#include "sdk/routines/lowering.h"

#include <hitkit/draw.h>
#include <hitkit/hardware_sprite.h>

typedef struct {
    int count;
    HkPiece pieces[HK_MAX_HARDWARE_SPRITES];
    bool quick;
    const char *handle; /* once laid out, what hk_draw_whole is given for it; the unit owns it */
    int number;         /* or this, on the 6502 */
} HkPicture;

typedef struct {
    GHashTable *by_bytes;
    GPtrArray *quick; /* HkPicture */
    int quick_pieces, most_pieces;
    bool small;
} HkPictures;

void hk_pictures_init(HkPictures *pictures, HkBuild build);
void hk_pictures_clear(HkPictures *pictures);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkPictures, hk_pictures_clear)

/* That of the metasprite which starts at `values`. It is added if it is new. */
const HkPicture *hk_pictures_find(HkPictures *pictures, const int *values);

/* Adds the quick pictures' tables, and sets `whole` as drawing/list describes it. */
void hk_pictures_lay_out(HkPictures *pictures, HkLowering *lowering, HkRecord *arguments);

/* The least y at which hk_draw_whole can take the picture, whatever its offsets. */
int hk_picture_least_y(const HkPicture *picture, HkCpuId cpu);
