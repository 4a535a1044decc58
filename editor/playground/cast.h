/* The playground's project: the user's sprites and one map, cut down to what the machine holds, in groups of its own.
 */
#pragma once

#include "sdk/asm/template.h"

enum { HK_CAST_SHOTS = 4, HK_CAST_OTHERS = 6, HK_CAST_SLOTS = 1 + HK_CAST_SHOTS + HK_CAST_OTHERS };

typedef struct {
    HkProject *project; /* its groups number their frames alike: each lists the first of its sprites, or all */
    const HkTarget *target;
    bool platform; /* there is gravity */
    HkSprite *player, *shot;
    GPtrArray *others;   /* HkSprite */
    const HkMap *source; /* the user's, or NULL */
    const HkSprite *art; /* its tileset, or NULL */
    HkMap *map;          /* reaches from position 0 or before to beyond the picture; has no bindings, masks or art */
    HkBox part;          /* the cells of `source` that it has */
    HkBox area;          /* their positions, which are the game's on an axis where `part` starts at 0 */
    HkStep extent;       /* the camera shows the positions from 0 to just before these */
    GPtrArray *warnings; /* the caller's */
} HkCast;

/* The map is cut down to `most_cells`. `project` must outlive the cast. */
HkCast *hk_cast_new(const HkProject *project, HkTargetId target, int most_cells, GPtrArray *warnings);
void hk_cast_free(HkCast *cast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkCast, hk_cast_free)

/* The map that the playground has, or NULL, and the sprite that is steered, or NULL. */
const HkMap *hk_cast_choose_map(const HkProject *project);
const HkSprite *hk_cast_choose_player(const HkProject *project);

/* The mode that suits those two, whatever the project asks for. */
HkPlayMode hk_cast_usual_mode(const HkProject *project);

/* Steps of hk_cast_new. */
void hk_cast_fit_sprites(HkCast *cast);
void hk_cast_add_map(HkCast *cast, int most_cells);

/* Gives a frame's pixels only digits that the target has. */
void hk_cast_fit_colours(const HkCast *cast, const HkFrameView *view);

/* The object of the user's map at which a sprite starts, or NULL. */
const HkMapObject *hk_cast_start_object(const HkCast *cast, const HkSprite *sprite, bool player);

/* The positions of the player and then of each of the others, whose frames are given in that order. */
void hk_cast_place(const HkCast *cast, const HkFrameView *views, HkStep *places);

/* From a frame's origin to the middle of its first box, or of its canvas. */
HkStep hk_cast_middle(const HkFrameView *view);

/* The map's tiles as the video chip's. */
typedef struct {
    GByteArray *patterns, *colours; /* the MSX's colour table, or the NES's four palettes */
    /* By tile number: the pattern at its top left, top right, bottom left and bottom right, and its sub-palette. */
    uint8_t tables[5][HK_TILE_COUNT];
    int backdrop; /* HK_UNSET if the art has none of its own */
} HkCastScenery;

HkCastScenery *hk_cast_scenery_new(const HkCast *cast);
void hk_cast_scenery_free(HkCastScenery *scenery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkCastScenery, hk_cast_scenery_free)

/* The arguments of the playground's cast template. */
HkRecord *hk_cast_describe(const HkCast *cast, const HkCastScenery *scenery, HkTemplate *template);
