/* Finds where a file's frames went between one import and the next. */
#pragma once

#include <hitkit/project.h>

typedef struct {
    int old_count, new_count;     /* one more than the highest `source_frame` */
    const HkFrame **old, **new;   /* by `source_frame`; NULL where the sprite has none */
    int *new_of_old, *old_of_new; /* HK_UNSET for a frame that went, or came */
} HkAlignment;

/* Frames match by the same art; then by the same shape in other colours or another place; and then, between
 * frames that did match, by position or by likeness. It points into both sprites. */
HkAlignment hk_align_frames(const HkSprite *old, const HkSprite *new);
void hk_alignment_clear(HkAlignment *alignment);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkAlignment, hk_alignment_clear)
