/* A project's art cut into one target's hardware sprites, with each pattern stored once. */
#pragma once

#include "sdk/export/art/cover.h"

#include <hitkit/draw.h>

typedef struct {
    const HkTarget *target;
    const HkVideo *video;
    bool large;
    int width, height;    /* of a hardware sprite */
    GByteArray *patterns; /* the chip's bytes: compare their length with the target's `pattern_bytes` */
    GHashTable *numbers;  /* a pattern's bytes to its number, plus 1 */
    const HkProject *project;
    HkPalettePlan plan; /* the NES's; made when the first frame is cut */
    GHashTable *layers; /* a sprite to its HkLayers */
    GHashTable *frames; /* the art that was cut so far, to its pieces */
    HkAim aim;
    int most_pieces; /* in one frame so far */
    GPtrArray *warnings;
} HkGraphics;

/* No patterns yet. The project must outlive it. */
HkGraphics *hk_graphics_new(const HkProject *project, const HkExportOptions *options, HkTargetId target);
void hk_graphics_free(HkGraphics *graphics);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkGraphics, hk_graphics_free)

/* A frame as an array of HkPiece, adding the patterns that are new. NULL if it has a colour that the target lacks. */
GArray *hk_graphics_cut(HkGraphics *graphics, const HkFrameView *view, GError **error);

/* Whether a frame's pieces are few enough for the chip, and near enough to the origin for a metasprite. */
bool hk_graphics_can_draw(HkGraphics *graphics, const HkFrameView *view);

const HkLayers *hk_graphics_layers(HkGraphics *graphics, const HkSprite *sprite);

/* Cuts every frame of the project that the target can show, so that `patterns` is the tile memory used. It takes the
 * first HkAim that leaves room for them. Call it before any other cut. */
void hk_graphics_cut_all(HkGraphics *graphics, const HkProject *project);

/* Whether the sprite is a map's tiles, which are background and not hardware sprites. */
bool hk_sprite_is_tileset(const HkProject *project, const HkSprite *sprite);

/* False, with the frame's place, if it uses a digit above the target's `last_colour`. */
bool hk_view_fits_palette(const HkFrameView *view, const HkTarget *target, GError **error);

typedef struct {
    int colours;      /* of the chip's, without transparent: two digits may have the same */
    bool colours_fit; /* false if export would refuse them; the counts below are then 0 */
    int hardware_sprites;
    int busiest_line; /* the most hardware sprites on one line: compare with the target's `sprites_per_line` */
} HkFrameAdvice;

HkFrameAdvice hk_graphics_advise(HkGraphics *graphics, const HkFrameView *view);
