/* Merges which poses and frames a sprite has, and their order. poses.c deals with poses, and sequence.c with frames. */
#pragma once

#include "sdk/import/refresh/refresh.h"

typedef struct HkRow HkRow;

/* A pose of the file, of the base, or of both. */
typedef struct {
    const HkFilePose *base, *file;
    int base_rank, file_rank; /* its place among the poses; HK_UNSET if that side lacks it */
    HkRow *row;               /* NULL if the project has no pose for it */
} HkTag;

/* A pose of the project. */
struct HkRow {
    HkMember *member;
    HkPose *pose;
    const HkTag *tag; /* NULL if it was made in hitkit */
    GQueue slots;     /* sequence.c's */
};

/* Merges every frame, and then adds, removes and moves them. `tags` has HkTag, the file's first and in its order.
 * A row is added to `rows` for each new pose, which goes at the end of its sprite. A pose may be left empty. */
void hk_merge_sequences(HkRefresh *refresh, GArray *tags, GPtrArray *rows);

void hk_merge_poses(HkRefresh *refresh);
