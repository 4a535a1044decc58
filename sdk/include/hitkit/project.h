/* A project: sprites with their boxes, groups of slots, checks between groups, and tile maps.
 *
 * A project owns all that it points to. Make its parts with the hk_*_add functions, never on the stack: the structs
 * may gain members. After changing one, hk_project_validate says whether it still makes sense; everything else in
 * the SDK takes a valid project. */
#pragma once

#include <hitkit/collide.h>
#include <hitkit/error.h>
#include <hitkit/export_options.h>
#include <hitkit/limits.h>
#include <hitkit/tiles.h>

HK_BEGIN_DECLS

enum { HK_PROJECT_VERSION = 1, HK_DEFAULT_DURATION = 8, HK_DEFAULT_EMPTY = 255, HK_NEVER_EMPTY = -1 };

typedef struct {
    char *name;
    HkBox box;     /* on the canvas, not from the origin */
    bool imported; /* importing again replaces it */
} HkNamedBox;

typedef struct {
    GBytes *pixels;   /* width * height palette entries, by rows; NULL if nothing is drawn. Copies share it. */
    GPtrArray *boxes; /* HkNamedBox */
    int duration;     /* in sixtieths of a second */
    int source_frame; /* its number in the file that it was imported from; HK_UNSET if it was made in hitkit */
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
    int origin_x, origin_y; /* a corner of the pixel grid */
    bool flip_origin;       /* a mirrored pose mirrors the origin too */
    uint8_t palette[HK_TARGET_COUNT][HK_PALETTE_SIZE];
    char *source;         /* the file that it was imported from, from the project's folder; or NULL */
    char *source_options; /* as they were given, for the next time; or NULL */
    GPtrArray *poses;     /* HkPose */
} HkSprite;

typedef enum { HK_BIND_X, HK_BIND_Y, HK_BIND_FRAME, HK_BIND_X_HI, HK_BIND_Y_HI, HK_BIND_COUNT } HkBinding;

typedef struct {
    char *name;
    int slots;
    GPtrArray *sprites; /* names */
    int empty;          /* the frame byte of an empty slot, or HK_NEVER_EMPTY */
    bool world;         /* positions have 16 bits */
    int speed;          /* the most pixels that a slot moves in a frame; 0 if not given */
    /* The game's own arrays, by their labels. Export makes an array for each that is NULL. */
    char *bind[HK_BIND_COUNT];
    bool bound_in_zero_page;
    /* The routines that the game uses on this group. */
    bool draw;
    GPtrArray *point_boxes; /* names of boxes to test a point against */
    GPtrArray *map_boxes;   /* names of boxes to test and move against maps */
} HkGroup;

typedef enum {
    HK_USE_FRAME = 1 << 0,
    HK_USE_SCAN = 1 << 1,
    HK_USE_PAIR = 1 << 2,
    HK_USE_SWEPT = 1 << 3,
    HK_USE_SLIDE = 1 << 4,
    HK_USE_PIXEL = 1 << 5,
    HK_USE_TEST = 1 << 6,
    HK_USE_DEFAULT = HK_USE_FRAME | HK_USE_SCAN | HK_USE_PAIR,
    HK_USE_BOXES = HK_USE_DEFAULT | HK_USE_TEST, /* those that only ask whether boxes share a pixel */
} HkUse;
extern const char *const hk_use_words[];

typedef struct {
    char *group;
    char *box;
} HkCheckSide;

/* How a game's own routine for a check can be watched: its entry, a byte that counts its hits (or is just non-zero
 * after one), the two lists of slots, and a byte that is non-zero when those were full. */
typedef enum {
    HK_REPORT_ROUTINE,
    HK_REPORT_HITS,
    HK_REPORT_A,
    HK_REPORT_B,
    HK_REPORT_FULL,
    HK_REPORT_COUNT,
} HkReport;

typedef struct {
    char *name; /* may be NULL: see hk_check_label */
    HkCheckSide a, b;
    int max_hits;                  /* 0 if not given: see hk_check_capacity */
    unsigned use;                  /* HkUse bits: the routines to export */
    char *report[HK_REPORT_COUNT]; /* the game's labels, for the debugger; each may be NULL */
} HkCheck;

typedef struct {
    char *name;
    int cell;                             /* 8 or 16 pixels */
    int width, height;                    /* in cells */
    GBytes *cells;                        /* width * height tile numbers, by rows. Copies share it. */
    uint8_t tile_flags[HK_TILE_COUNT];    /* by tile number */
    uint8_t outside;                      /* the flags of everything beyond the map */
    char *flag_names[HK_TILE_FLAG_COUNT]; /* by bit: "solid", "one_way", then the game's own or NULL */
    char *tileset;                        /* the sprite whose frames are the tiles' art, or NULL */
    char *source;                         /* as a sprite's */
} HkMap;

typedef struct {
    char *name;
    uint32_t rgb;
} HkBoxColour;

typedef enum { HK_CAMERA_X, HK_CAMERA_Y, HK_CAMERA_X_HI, HK_CAMERA_Y_HI, HK_CAMERA_COUNT } HkCameraByte;

/* What Play runs. Each may be NULL. */
typedef struct {
    char *demo;   /* the demo whose project this is; otherwise the playground runs */
    char *player; /* the sprite that is steered */
    char *shot;   /* the sprite that is fired */
    char *map;
    char *camera[HK_CAMERA_COUNT]; /* the game's labels for the world position of the picture's top left */
} HkPlayOptions;

typedef struct {
    GPtrArray *sprites;     /* HkSprite */
    GPtrArray *groups;      /* HkGroup */
    GPtrArray *checks;      /* HkCheck */
    GPtrArray *maps;        /* HkMap */
    GPtrArray *box_colours; /* HkBoxColour */
    HkExportOptions export_options;
    HkPlayOptions play;
} HkProject;

/* Making and copying. Every array frees what is removed from it. */

HkProject *hk_project_new(void);
HkProject *hk_project_copy(const HkProject *project);
void hk_project_free(HkProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkProject, hk_project_free)

HkSprite *hk_project_add_sprite(HkProject *project, const char *name, int width, int height);
HkGroup *hk_project_add_group(HkProject *project, const char *name, int slots);
HkCheck *hk_project_add_check(HkProject *project, const char *a_group, const char *a_box, const char *b_group,
                              const char *b_box);
HkMap *hk_project_add_map(HkProject *project, const char *name, int cell, int width, int height);
HkPose *hk_sprite_add_pose(HkSprite *sprite, const char *animation, HkDirection direction);
HkFrame *hk_pose_add_frame(HkPose *pose);

/* Adds the box, or moves the one of that name. */
HkNamedBox *hk_frame_set_box(HkFrame *frame, const char *name, HkBox box);
void hk_project_set_box_colour(HkProject *project, const char *name, uint32_t rgb);

/* Each adds a copy at the end, and returns it. */
HkSprite *hk_project_add_sprite_copy(HkProject *project, const HkSprite *sprite);
HkMap *hk_project_add_map_copy(HkProject *project, const HkMap *map);
HkFrame *hk_pose_add_frame_copy(HkPose *pose, const HkFrame *frame);

/* The file. An error starts with `name` or `path`. Loading validates, and so does saving, which is atomic. */

HkProject *hk_project_load(const char *path, GError **error);
HkProject *hk_project_parse(const void *data, size_t size, const char *name, GError **error);
char *hk_project_to_text(const HkProject *project);
bool hk_project_save(const HkProject *project, const char *path, GError **error);

/* The first error, which starts with its place in the project: "dart, up, frame 0: ...". */
bool hk_project_validate(const HkProject *project, GError **error);

/* What is legal but probably a mistake, as strings that start with their place. The array owns them. */
GPtrArray *hk_project_warnings(const HkProject *project);

/* Finding things. Each gives NULL if there is none. */

HkSprite *hk_project_find_sprite(const HkProject *project, const char *name);
HkGroup *hk_project_find_group(const HkProject *project, const char *name);
HkMap *hk_project_find_map(const HkProject *project, const char *name);
HkPose *hk_sprite_find_pose(const HkSprite *sprite, const char *animation, HkDirection direction);
HkNamedBox *hk_frame_find_box(const HkFrame *frame, const char *name);

/* The names of a sprite's boxes, in the order first met. The strings are the sprite's. */
GPtrArray *hk_sprite_box_names(const HkSprite *sprite);

/* 0xRRGGBB: the project's choice, or one that follows from the name. */
uint32_t hk_project_box_colour(const HkProject *project, const char *name);

/* The map as hitkit/tiles.h takes it. It points into the map. */
HkTiles hk_map_tiles(const HkMap *map);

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

/* Arrays of HkFrameView, indexed by the sprite's or the group's frame number. Stale once the project changes.
 * A sprite whose numbers would include the group's empty value starts after it; the views skipped are all NULL. */
GArray *hk_sprite_frames(const HkSprite *sprite);
GArray *hk_group_frames(const HkProject *project, const HkGroup *group);

/* The palette entry at a place on the canvas; 0 if transparent or outside. */
int hk_view_pixel(const HkFrameView *view, int x, int y);

/* A box's offsets from the origin; all 0 if the frame lacks it. */
HkBox hk_view_box(const HkFrameView *view, const char *name);

/* The smallest box on the canvas that holds every drawn pixel; all 0 if there is none. */
HkBox hk_view_art(const HkFrameView *view);

/* "dart, up, frame 0", for messages. */
char *hk_view_place(const HkFrameView *view);

/* The start of the check's exported names: its own name, or "shots_vs_enemies". A further check between the same
 * groups has the boxes too: "shots_hit_vs_enemies_shield". */
char *hk_check_label(const HkProject *project, const HkCheck *check);

/* How many pairs of slots the check tests. */
int hk_check_pairs(const HkProject *project, const HkCheck *check);

/* How many hits its list holds: `max_hits`, or else every pair up to 32. */
int hk_check_capacity(const HkProject *project, const HkCheck *check);

HK_END_DECLS
