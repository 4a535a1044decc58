/* A playback's hits and disagreements as the rows of a list view. */
#pragma once

#include "editor/debugger/session/playback.h"

#include <gtk/gtk.h>

typedef struct {
    GtkListView *view;
    GListStore *rows;
    GArray *contacts; /* HkContact, by row */
} HkHitList;

void hk_hit_list_init(HkHitList *list, GtkListView *view);
void hk_hit_list_clear(HkHitList *list);

/* Needed when the probe changes. */
void hk_hit_list_empty(HkHitList *list);

/* Changes only the rows that differ, and scrolls to any that are new. */
void hk_hit_list_update(HkHitList *list, const HkPlayback *playback);
