/* Questions about hits and moves. A script names boxes as "shots", "shots.hit", "shots[2]" or "shots[2].hit". */
#pragma once

#include "editor/debugger/watch/scene.h"

typedef struct {
    const HkProbeGroup *group;
    int slot, box; /* HK_UNSET for any */
} HkBoxQuery;

typedef struct {
    const HkProbe *probe;
    HkBoxQuery sides[2];
} HkHitQuery;

/* Fails unless a routine that moves such a box can be seen. */
bool hk_move_query_init(HkBoxQuery *query, const HkProbe *probe, const char *text, GError **error);

/* A last move of theirs that touched that side, or else any of theirs, or NULL. `scene` may be NULL. */
const HkLastMove *hk_move_query_find(const HkBoxQuery *query, const HkScene *scene, unsigned side);

/* Fails unless one of the project's checks tests the two against each other, in either order. */
bool hk_hit_query_init(HkHitQuery *query, const HkProbe *probe, const char *a, const char *b, GError **error);

/* The scene's first hit between them, or its first disagreement; NULL if there is none. `scene` may be NULL. */
const HkContact *hk_hit_query_find_hit(const HkHitQuery *query, const HkScene *scene);
const HkContact *hk_hit_query_find_disagreement(const HkHitQuery *query, const HkScene *scene);

/* Why they miss: the two nearest boxes and what parts them. */
char *hk_hit_query_explain_miss(const HkHitQuery *query, const HkScene *scene);
