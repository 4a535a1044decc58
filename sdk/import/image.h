/* Pictures on their way from a file to a sprite. A sprite's frames are one image, stacked from the top down. */
#pragma once

#include "sdk/import/reader.h"

/* The index of a pixel where nothing is drawn. */
enum { HK_NO_INDEX = 256 };

#define HK_OPAQUE 0xFF000000u

typedef struct {
    int width, height;
    bool indexed;                      /* pixels are indices, and not 0xAARRGGBB */
    uint32_t palette[HK_NO_INDEX + 1]; /* 0xAARRGGBB */
    bool assumed_clear;                /* index 0 is transparent only because the file did not say */
    uint32_t *pixels;
} HkImage;

/* Transparent, with the palette of `like`; without one if that is NULL. */
HkImage *hk_image_new(int width, int height, const HkImage *like);
void hk_image_free(HkImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkImage, hk_image_free)

static inline uint32_t hk_image_colour(const HkImage *image, uint32_t pixel)
{
    return image->indexed ? image->palette[pixel] : pixel;
}

/* Copies `part` of one image to (x, y) in another with the same palette. It must lie inside both. */
void hk_image_copy(HkImage *to, int x, int y, const HkImage *from, HkBox part);

void hk_image_clear_colour(HkImage *image, uint32_t rgb);

/* The key of the text chunk in which an exported sheet says how it is cut: "12 frames of 16x16 in 64x48". */
#define HK_SHEET_NOTE "hitkit sheet"

/* A PNG of any colour type and depth. `note`, which may be NULL, gets the text of its HK_SHEET_NOTE chunk. */
HkImage *hk_png_decode(HkReader *reader, const uint8_t *data, size_t size, const char *path, char **note);

/* The PNG that the imported file names. False if it is damaged; if it is missing, a warning and a NULL `*image`. */
bool hk_png_open(HkReader *reader, const char *path, HkImage **image);

/* Cuts `pages` sheets, stacked from the top down, into frames by the reader's frame size, margin and spacing. */
HkImage *hk_cut_sheets(HkReader *reader, const HkImage *sheets, int pages);

/* Adds a sprite with one pose of `count` empty frames, for which the caller has already spent. */
HkSprite *hk_add_flat_sprite(HkReader *reader, const char *name, int width, int height, int count);

/* A frame of such a sprite, until it is split into poses. */
HkFrame *hk_flat_frame(const HkSprite *sprite, int index);

/* Gives such a frame blank pixels, for the caller to fill in. */
uint8_t *hk_flat_pixels(const HkSprite *sprite, int index);

/* Gives such a sprite its pixels and both palettes, heeding --transparent and --target, and tells what changed. */
bool hk_paint_sprite(HkReader *reader, HkSprite *sprite, HkImage *frames);

/* Sets a digit's colour on `target`, and the nearest one on the others. */
void hk_set_chip_colour(HkSprite *sprite, int digit, HkTargetId target, int colour);

/* The same for the backdrop. Black is the usual one, and changes nothing. */
void hk_set_backdrop(HkSprite *sprite, HkTargetId target, int colour);
