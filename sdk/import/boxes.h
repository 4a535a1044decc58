/* Adds a file's rectangles to a sprite's frames, leaving out with a warning what a project cannot hold. */
#pragma once

#include "sdk/import/reader.h"

typedef struct {
    HkReader *reader;
    HkSprite *sprite; /* its origin must be set */
    GHashTable *spellings;
} HkBoxAdder;

HkBoxAdder hk_box_adder(HkReader *reader, HkSprite *sprite);
void hk_box_adder_clear(HkBoxAdder *adder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkBoxAdder, hk_box_adder_clear)

/* A second box of that name on the frame becomes "name 2". `name` must come from hk_clean_name. */
void hk_add_box(HkBoxAdder *adder, HkFrame *frame, const char *name, HkBox box);

/* Aseprite's slices, as both of its formats have them. */
typedef struct {
    int frame;
    HkBox bounds;
    bool has_pivot;
    int pivot_x, pivot_y; /* from the bounds' corner */
} HkSliceKey;

GPtrArray *hk_slices_new(void);

/* Returns the slice's array of HkSliceKey, to be filled in. Keep every number within a million of 0. */
GArray *hk_slices_add(GPtrArray *slices, const char *name);

/* Gives a sprite from hk_add_flat_sprite its boxes, and its origin from the first pivot. */
bool hk_apply_slices(HkReader *reader, HkSprite *sprite, const GPtrArray *slices);
