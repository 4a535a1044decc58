/* What Aseprite's JSON says of a sheet.
 *
 * Its tags and slice keys count the frames of the source file, but it lists only the frames that were exported: one
 * tag's, those that are not empty, each layer's in turn, each cell of a grid, or several files'. Only the frames' names
 * tell which. */
#pragma once

#include "sdk/import/boxes.h"
#include "sdk/import/tags.h"

typedef struct {
    const char *name;
    HkBox in_sheet, on_canvas;
    bool rotated;
    int duration;
    int source; /* its number in its source file */
} HkSheetFrame;

typedef struct {
    const char *name;
    int from, to;
    HkPlayOrder order;
} HkSheetTag;

typedef struct {
    GArray *frames;     /* HkSheetFrame */
    GArray *tags;       /* HkSheetTag */
    GHashTable *layers; /* their names */
    int width, height;  /* of the largest frame */
    int last_key;       /* the last frame at which a slice changes */
    bool by_aseprite;   /* and not by a tool that writes the same form */
    bool is_unordered;  /* its frames are an object's members, which a tool may have sorted by name */
    bool is_grid;       /* each frame is the cell of the canvas at its `on_canvas` */
    /* What the names tell. */
    bool several_files;
    const char *doubt; /* why a frame's `source` may be wrong, or NULL */
} HkSheet;

/* Sets each frame's `source`, and adds to `tags`, from hk_tags_new, the tags as they lie on the sheet's frames. */
bool hk_sheet_trace(HkReader *reader, HkSheet *sheet, GArray *tags);
