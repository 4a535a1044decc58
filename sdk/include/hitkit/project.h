/* A project: sprites with their boxes, groups of slots, checks between groups, and tile maps.
 *
 * A project owns all that it points to. Make its parts with the hk_*_add functions, never on the stack: the structs
 * may gain members. After changing one, hk_project_validate says whether it still makes sense; everything else in
 * the SDK takes a valid project. */
#pragma once

#include <hitkit/error.h>
#include <hitkit/export_options.h>
#include <hitkit/group.h>
#include <hitkit/limits.h>
#include <hitkit/map.h>
#include <hitkit/sprite.h>

HK_BEGIN_DECLS

enum { HK_PROJECT_VERSION = 1 };

typedef struct {
    char *name;
    uint32_t rgb;
} HkBoxColour;

typedef enum { HK_CAMERA_X, HK_CAMERA_Y, HK_CAMERA_X_HI, HK_CAMERA_Y_HI, HK_CAMERA_COUNT } HkCameraByte;

/* How the playground moves the player. */
typedef enum { HK_PLAY_AUTO, HK_PLAY_TOP_DOWN, HK_PLAY_PLATFORM } HkPlayMode;

/* What Play runs. Each text may be NULL. */
typedef struct {
    char *demo;   /* the demo whose project this is; otherwise the playground runs */
    char *player; /* the sprite that is steered */
    char *shot;   /* the sprite that is fired */
    char *map;
    char *camera[HK_CAMERA_COUNT]; /* the game's labels for the world position of the picture's top left */
    HkPlayMode mode;
} HkPlayOptions;

/* What a file gave when it was last imported, so that the next import can tell its changes from the user's. */
typedef struct {
    char *name;
    GBytes *lines; /* text that only hitkit/import.h reads. Copies share it. */
} HkImportRecord;

struct HkProject {
    GPtrArray *sprites;     /* HkSprite */
    GPtrArray *groups;      /* HkGroup */
    GPtrArray *checks;      /* HkCheck */
    GPtrArray *maps;        /* HkMap */
    GPtrArray *box_colours; /* HkBoxColour */
    HkExportOptions export_options;
    HkPlayOptions play;
    GPtrArray *imports; /* HkImportRecord */
};

/* Making and copying. Every array frees what is removed from it. */

HkProject *hk_project_new(void);
HkProject *hk_project_copy(const HkProject *project);
void hk_project_free(HkProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkProject, hk_project_free)

/* The file. An error starts with `name` or `path`. Loading validates, and so does saving, which is atomic. */

HkProject *hk_project_load(const char *path, GError **error);
HkProject *hk_project_parse(const void *data, size_t size, const char *name, GError **error);
char *hk_project_to_text(const HkProject *project);
bool hk_project_save(const HkProject *project, const char *path, GError **error);

/* The first error, which starts with its place in the project: "dart, up, frame 0: ...". */
bool hk_project_validate(const HkProject *project, GError **error);

/* What is legal but probably a mistake, as strings that start with their place. The array owns them. */
GPtrArray *hk_project_warnings(const HkProject *project);

/* 0xRRGGBB: the project's choice, or one that follows from the name. */
uint32_t hk_project_box_colour(const HkProject *project, const char *name);
void hk_project_set_box_colour(HkProject *project, const char *name, uint32_t rgb);

HK_END_DECLS
