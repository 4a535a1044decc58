/* A session's last picture in real colours, and as a PNG. */
#pragma once

#include "editor/debugger/session/overlay.h"

enum { HK_TALLEST_PICTURE = 240 };

/* Colours are 0xRRGGBB. */
typedef struct {
    int height;
    uint32_t border;
    uint32_t pixels[HK_PICTURE_WIDTH * HK_TALLEST_PICTURE];
} HkScreen;

/* `layers` has the HkLayer bits of the overlay to draw on it. */
void hk_screen_capture(HkScreen *screen, const HkSession *session, unsigned layers);

/* A PNG of the picture without its border. */
GBytes *hk_screenshot_to_png(const HkSession *session, unsigned layers, GError **error);
