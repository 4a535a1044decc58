/* Finds where a file's frames went between one import and the next. */
#pragma once

#include "sdk/import/refresh/file_sprite.h"

typedef struct {
    int old_count, new_count;
    int *new_of_old, *old_of_new; /* HK_UNSET for a frame that went, or came */
    bool *surely_gone;            /* by old number: no frame of the file could be it */
    bool renumbered;              /* art that is in both once has another number now */
} HkAlignment;

/* `known` has an HkTileMove for each pair that needs no finding. */
HkAlignment hk_align_frames(const HkFileSprite *old, const HkFileSprite *new, const GArray *known);

/* Each number of `file` is itself. */
HkAlignment hk_align_in_place(const HkFileSprite *file);

void hk_alignment_clear(HkAlignment *alignment);

/* HK_UNSET also for a number that the old file lacked. */
int hk_alignment_new(const HkAlignment *alignment, int old);
