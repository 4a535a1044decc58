/* How the parts of the TMS9918A draw lines. Private to the chip. */
#pragma once

#include "cores/video/tms9918.h"

enum {
    R0_THIRDS = 0x02, /* Graphics II: each third of the picture has patterns of its own */
    R1_MAGNIFY = 0x01,
    R1_LARGE = 0x02,
    R1_MULTICOLOUR = 0x08,
    R1_TEXT = 0x10,
    R1_DISPLAY = 0x40,
};

/* Both draw the lines from `first` up to, but not including, `end`. */
void hk_tms9918_draw_background(const HkTms9918 *vdp, HkTmsFrame *frame, int first, int end);

/* Sprites are also examined on line 192, which is not shown. This updates the status. */
void hk_tms9918_draw_sprites(HkTms9918 *vdp, HkTmsFrame *frame, int first, int end);

/* Puts the sprites back on the line that was drawn last. */
void hk_tms9918_paint_strips(HkTmsFrame *frame, int line);
