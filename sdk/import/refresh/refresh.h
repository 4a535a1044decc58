/* What the steps of refreshing a sprite share.
 *
 * The base is the file as it was last imported. Each side, the file and the project, is compared with it: what one side
 * changed is taken from that side. Where both changed one thing the file's is taken, and a warning names the other.
 * Places are given on the base's canvas, since either side may have resized its own. */
#pragma once

#include "sdk/import/refresh/align.h"
#include "sdk/import/refresh/sprites.h"
#include "sdk/project/lookup.h"

typedef struct {
    const HkFrame *base, *other;
} HkFramePair;

/* The file, or one of the project's sprites, against the base. */
typedef struct {
    const HkSprite *sprite;
    GArray *pairs;                    /* HkFramePair */
    HkBox canvas;                     /* before the merge */
    unsigned digits;                  /* a bit for each that its frames use */
    uint8_t of_base[HK_PALETTE_SIZE]; /* what it calls each of the base's digits; HK_NO_DIGIT if it has none for it */
} HkVersion;

enum { HK_NO_DIGIT = 0xFF };

/* One of the sprites that hold the file's frames. */
typedef struct {
    HkSprite *sprite; /* changed in place */
    HkVersion side;
    HkBox canvas;                                                      /* after the merge */
    uint8_t from_file[HK_PALETTE_SIZE], from_project[HK_PALETTE_SIZE]; /* each side's digits after the merge */
    GHashTable *box_names;    /* of the file's boxes that were renamed in hitkit, to their new names */
    GHashTable *tiles_in_use; /* the frames that cells will show whatever the file has; NULL if it is no tileset */
    int *tile_of_project;     /* by its old frame number */
    int old_count;
    int *tile_of_file; /* by the file's new number */
} HkMember;

struct HkRefresh {
    HkFileSprite *base, *file;
    bool recorded; /* otherwise the base is only what the project has */
    bool changes;  /* the file is not as the base */
    unsigned gives;
    unsigned base_digits;
    HkAlignment frames;
    HkVersion file_side;
    GArray *members; /* HkMember */
    GPtrArray *warnings;
};

/* 0 outside the canvas, and where the frame has no art. */
static inline int hk_canvas_pixel(const uint8_t *pixels, HkBox canvas, int x, int y)
{
    x -= canvas.x;
    y -= canvas.y;
    return pixels && x >= 0 && y >= 0 && x < canvas.w && y < canvas.h ? pixels[y * canvas.w + x] : 0;
}

static inline const uint8_t *hk_frame_pixels(const HkFrame *frame)
{
    return frame->pixels ? g_bytes_get_data(frame->pixels, NULL) : NULL;
}

static inline HkBox hk_base_canvas(const HkRefresh *refresh)
{
    return (HkBox){0, 0, refresh->base->sprite->width, refresh->base->sprite->height};
}

static inline bool hk_same_box(HkBox a, HkBox b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

/* canvas.c. The first sets a side's `canvas`, and the second a member's with its sprite's size and origin. */
void hk_find_canvas(const HkRefresh *refresh, HkVersion *side);
void hk_choose_canvas(const HkRefresh *refresh, HkMember *member);
void hk_apply_canvas(const HkRefresh *refresh, HkMember *member);

/* colours.c. The first two set a side's `of_base`. The last sets a member's digits and gives its new palette. */
void hk_find_file_digits(HkRefresh *refresh);
void hk_find_project_digits(const HkRefresh *refresh, HkVersion *side);
void hk_merge_colours(const HkRefresh *refresh, HkMember *member, uint8_t palette[HK_TARGET_COUNT][HK_PALETTE_SIZE]);

/* frames.c. */
void hk_find_box_names(const HkRefresh *refresh, HkMember *member);

/* Merges the pixels, boxes and duration of a frame of the project, which keeps its old `source_frame`. Returns whether
 * it has pixels or boxes that were drawn in hitkit. */
bool hk_merge_frame(const HkRefresh *refresh, const HkMember *member, const HkFrameView *view);

/* Adds the file's frame of that number at the end of a pose. */
HkFrame *hk_add_file_frame(const HkRefresh *refresh, const HkMember *member, HkPose *pose, int number);
