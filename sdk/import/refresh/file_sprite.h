/* A sprite as its file gives it: numbered frames, and poses that list their numbers. */
#pragma once

#include <hitkit/project.h>

typedef struct {
    char *source;
    char *animation; /* may be NULL */
    HkDirection direction;
    GArray *numbers; /* int */
} HkFilePose;

typedef struct {
    HkProject *store;
    HkSprite *sprite;  /* for its size, origin and palette */
    GPtrArray *frames; /* HkFrame, by `source_frame`; NULL for a number that none has */
    GPtrArray *poses;  /* HkFilePose */
} HkFileSprite;

/* Of the frames and poses that came from a file, and their boxes that did. The sprites must have one size. */
HkFileSprite *hk_file_sprite_new(const HkSprite *const *sprites, guint count);
void hk_file_sprite_free(HkFileSprite *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkFileSprite, hk_file_sprite_free)

/* NULL if it has none of that number. */
const HkFrame *hk_file_frame(const HkFileSprite *file, int number);

/* As the lines of record.h, and back. */
GBytes *hk_file_sprite_to_record(const HkFileSprite *file);
HkFileSprite *hk_file_sprite_from_record(GBytes *lines, GError **error);
