/* An .aseprite file taken apart. Pixels stay packed, in the file's own bytes. */
#pragma once

#include "sdk/import/image.h"

typedef enum { HK_CEL_RAW, HK_CEL_LINKED, HK_CEL_PACKED, HK_CEL_TILES } HkCelType;

typedef struct {
    bool shown, background;
    bool chosen, visible; /* on the way to `shown`: by --layer, and by its own and its groups' flags */
    int opacity;          /* with that of its groups */
    uint32_t tileset;
} HkAseLayer;

typedef struct {
    size_t at; /* where its chunk starts */
    int frame, layer, z;
    HkCelType type;
    HkBox place; /* its size is in tiles for HK_CEL_TILES */
    int opacity;
    uint32_t id_mask, flip_x, flip_y, flip_diagonal;
    const uint8_t *data;
    size_t size;
} HkAseCel;

typedef struct {
    size_t at;
    int count, width, height;
    const uint8_t *data;
    size_t size;
    uint8_t *pixels; /* unpacked when first needed */
} HkAseTileset;

typedef struct {
    int width, height, frames;
    int pixel_bytes; /* 1 indexed, 2 grey, 4 RGBA */
    int clear_index;
    HkImage colours;      /* only its palette */
    GArray *durations;    /* int, in milliseconds */
    GArray *layers;       /* HkAseLayer */
    GArray *cels;         /* HkAseCel of the layers shown, by frame, with links followed */
    GHashTable *tilesets; /* id to HkAseTileset */
    GArray *tags;
    GPtrArray *slices;
} HkAseFile;

/* Clear `file` afterwards, whatever the outcome. */
bool hk_ase_parse(HkReader *reader, HkAseFile *file);
void hk_ase_clear(HkAseFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkAseFile, hk_ase_clear)

/* Every frame with its layers flattened. */
HkImage *hk_ase_draw(HkReader *reader, HkAseFile *file);
