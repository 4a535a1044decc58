/* A picture of an audited pair in which the moving sprite is slid about. Put one in a scrolled window.
 *
 * The stage shows the sprites, and is dragged. The map shows every position, and the sprite follows the pointer over
 * it; when the pointer leaves, the sprite goes back to where it was last put by a click or a key.
 *
 * Signal: "moved", after it has changed the state's position. */
#pragma once

#include "editor/gtk/audit/pair.h"
#include "editor/gtk/widgets/zoom_view.h"

/* What the stage and the map share. */
typedef struct {
    HkPair *pair; /* NULL until the first is audited */
    HkPoint at;   /* of the moving sprite's origin, from the still one's */
    HkPoint put;  /* the same, but for the pointer's passing over the map */
} HkPairState;

typedef enum { HK_PAIR_STAGE, HK_PAIR_MAP } HkPairViewKind;

#define HK_TYPE_PAIR_VIEW (hk_pair_view_get_type())
G_DECLARE_FINAL_TYPE(HkPairView, hk_pair_view, HK, PAIR_VIEW, HkZoomView)

/* The state must outlive the view. */
void hk_pair_view_set_state(HkPairView *view, HkPairViewKind kind, HkPairState *state);

/* Moves the sprite as near to a position as the pair's range allows. */
void hk_pair_state_put(HkPairState *state, HkPoint at);

/* Where a pixel of the stage, or a position of the map, is in the widget. */
HkBox hk_pair_view_locate(HkPairView *view, HkPoint point);
