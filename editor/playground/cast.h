/* The playground's project: the user's sprites, cut down to what the machine holds, in groups of its own. */
#pragma once

#include "sdk/asm/template.h"

enum { HK_CAST_SHOTS = 4, HK_CAST_OTHERS = 6, HK_CAST_SLOTS = 1 + HK_CAST_SHOTS + HK_CAST_OTHERS, HK_CAST_PAGES = 8 };

typedef struct {
    HkProject *project; /* its one map has a tileset, and its groups all list the same sprites */
    const HkTarget *target;
    HkSprite *player, *shot;
    GPtrArray *others; /* HkSprite */
    int pages_across, pages_down;
    bool plain_tiles;    /* the tileset shows flags, and is not the map's own */
    GPtrArray *warnings; /* the caller's */
} HkCast;

HkCast *hk_cast_new(const HkProject *project, HkTargetId target, GPtrArray *warnings);
void hk_cast_free(HkCast *cast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkCast, hk_cast_free)

/* Steps of hk_cast_new. */
void hk_cast_fit_sprites(HkCast *cast);
void hk_cast_add_scenery(HkCast *cast, const HkProject *project);

/* Gives a frame's pixels only digits that the target has. */
void hk_cast_fit_colours(const HkCast *cast, const HkFrameView *view);

/* Sets the variables that the playground's cast template reads. */
void hk_cast_describe(const HkCast *cast, HkRecord *record);

/* Each page of the map as the video chip's name table. `unit` is the cast's project, lowered. */
GBytes *hk_cast_pages(const HkCast *cast, const HkUnit *unit);
