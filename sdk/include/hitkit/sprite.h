/* A project's sprites: poses of frames, each with its pixels and boxes. hitkit/project.h says who owns them. */
#pragma once

#include <glib.h>
#include <hitkit/collide.h>
#include <hitkit/export_options.h>

HK_BEGIN_DECLS

enum { HK_DEFAULT_DURATION = 8 };

typedef struct {
    char *name;
    HkBox box;     /* on the canvas, not from the origin */
    bool imported; /* it is as the imported file has it */
} HkNamedBox;

typedef struct {
    GBytes *pixels;   /* width * height palette entries, by rows; NULL if nothing is drawn. Copies share it. */
    GPtrArray *boxes; /* HkNamedBox */
    int duration;     /* in sixtieths of a second */
    int source_frame; /* its number in the file that it was imported from; HK_UNSET if it was made in hitkit */
    GBytes *tiles;    /* how its author made it of NES sprites, in a form that only hitkit reads; or NULL */
} HkFrame;

typedef struct {
    char *animation; /* may be NULL */
    HkDirection direction;
    bool mirrored;     /* shows the opposite direction's frames flipped, and has none of its own */
    GPtrArray *frames; /* HkFrame */
    char *source;      /* the imported file's name for it; NULL if it was made in hitkit */
} HkPose;

typedef struct {
    char *name;
    int width, height;
    int origin_x, origin_y;                            /* a corner of the pixel grid */
    bool flip_origin;                                  /* a mirrored pose mirrors the origin too */
    uint8_t palette[HK_TARGET_COUNT][HK_PALETTE_SIZE]; /* entry 0 is the backdrop */
    char *source;         /* the file that it was imported from, from the project's folder; or NULL */
    char *source_options; /* as they were given, for the next time; or NULL */
    /* Texts that let the levels of several files share a sprite of tiles: what its tilesets are, and its further tiles.
     */
    GPtrArray *source_tilesets, *source_tiles;
    GPtrArray *poses;  /* HkPose */
    char *last_import; /* the name of one of the project's `imports`; or NULL */
    char *last_boxes;  /* likewise, for a file that gave only boxes */
    char *last_parts;  /* and for the list of the sprites that its file gave */
} HkSprite;

HkSprite *hk_project_add_sprite(HkProject *project, const char *name, int width, int height);
HkPose *hk_sprite_add_pose(HkSprite *sprite, const char *animation, HkDirection direction);
HkFrame *hk_pose_add_frame(HkPose *pose);

/* Adds the box, or moves the one of that name. */
HkNamedBox *hk_frame_set_box(HkFrame *frame, const char *name, HkBox box);

/* Each adds a copy at the end, and returns it. */
HkSprite *hk_project_add_sprite_copy(HkProject *project, const HkSprite *sprite);
HkFrame *hk_pose_add_frame_copy(HkPose *pose, const HkFrame *frame);

/* Each gives NULL if there is none. */
HkSprite *hk_project_find_sprite(const HkProject *project, const char *name);
HkPose *hk_sprite_find_pose(const HkSprite *sprite, const char *animation, HkDirection direction);
HkNamedBox *hk_frame_find_box(const HkFrame *frame, const char *name);

/* The names of a sprite's boxes, in the order first met. The strings are the sprite's. */
GPtrArray *hk_sprite_box_names(const HkSprite *sprite);

HkDirection hk_direction_opposite(HkDirection direction);

/* Frames as the game sees them: numbered, and with mirrored poses filled in. */

typedef struct {
    const HkSprite *sprite;
    const HkPose *pose;
    const HkFrame *frame; /* of the opposite pose, if this one is mirrored */
    int index;            /* within the pose */
    bool flip_x, flip_y;
    int origin_x, origin_y;
} HkFrameView;

/* An array of HkFrameView, indexed by the sprite's frame number. Stale once the project changes. */
GArray *hk_sprite_frames(const HkSprite *sprite);

/* The palette entry at a place on the canvas; 0 if transparent or outside. */
int hk_view_pixel(const HkFrameView *view, int x, int y);

/* A box's offsets from the origin; all 0 if the frame lacks it. */
HkBox hk_view_box(const HkFrameView *view, const char *name);

/* The smallest box on the canvas that holds every drawn pixel; all 0 if there is none. */
HkBox hk_view_art(const HkFrameView *view);

/* "dart, up, frame 0", for messages. */
char *hk_view_place(const HkFrameView *view);

HK_END_DECLS
