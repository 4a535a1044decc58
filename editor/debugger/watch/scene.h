/* The boxes, moves and cells of one frame of a game, and what the rule and the game's routine made of them.
 *
 * A scene points into its probe, which must outlive it. */
#pragma once

#include "editor/debugger/watch/patch.h"
#include "editor/debugger/watch/slots.h"

typedef struct {
    const HkProbeGroup *group;
    int slot;
    int box; /* an index into the group's box names */
    int frame, x, y;
    HkRect rect; /* on the screen or in the world, as its group is; empty if the slot or its frame has none */
} HkLiveBox;

/* What one frame's calls did to a box: where the first found it, where the last left it, and all their HkTouch bits. */
typedef struct {
    HkLiveBox from, to;
    unsigned touched;
} HkLastMove;

/* One call of a routine that moves a box. Positions are in 256ths of a pixel. */
typedef struct {
    HkMoveKind kind;
    HkStep start, by;
    struct {
        HkStep end;
        unsigned touched;
    } game, rule;
} HkCall;

typedef enum {
    HK_CONTACT_HIT,      /* the boxes share a pixel */
    HK_CONTACT_INVENTED, /* they do not, but the game reported a hit */
    HK_CONTACT_MISSED,   /* they do, but the game reported none */
    HK_CONTACT_MISMOVED, /* a move ended as `a`, and by the rule it ends as `b` */
} HkContactKind;

typedef struct {
    HkContactKind kind;
    long frame;
    const HkProbeCheck *check; /* NULL for a move */
    HkLiveBox a, b;            /* where the check wraps, b is taken round to be nearest a */
    bool begins;               /* the frame before did not have it */
    HkCall call;               /* a move's */
} HkContact;

typedef struct {
    long frame;
    HkSlots *slots; /* by group; NULL until the game has set its groups up */
    size_t group_count;
    GArray *boxes;    /* HkLiveBox, none of them empty; one that wraps is there once for each piece */
    GArray *contacts; /* HkContact */
    GArray *moves;    /* HkLastMove */
    HkPatch *patch;   /* the cells about the picture; NULL if they are not known */
    HkOffset camera;
    long cycles; /* spent in the calls of collision routines that ended in this frame */
} HkScene;

HkScene *hk_scene_new(long frame);
HkScene *hk_scene_ref(HkScene *scene);
void hk_scene_unref(HkScene *scene);

/* A slot that the group does not have gives an empty box. Without an arena, it is in the box's own. */
HkLiveBox hk_live_box(const HkProbeGroup *group, const HkSlots *slots, int slot, int box);
HkLiveBox hk_live_box_in(HkArena arena, const HkProbeGroup *group, const HkSlots *slots, int slot, int box);

/* Not cut off, as a move has it. */
HkLiveBox hk_live_box_at(const HkProbeGroup *group, HkSlot at, int slot, int box);

const char *hk_live_box_name(const HkLiveBox *box);

HkRect hk_rect_moved(HkRect rect, int dx, int dy);

/* `rect`, moved by whole periods to be nearest `to`. */
HkRect hk_rect_taken_round(HkArena arena, HkRect rect, HkRect to);

/* The parts of the field that a rectangle covers. Returns how many. */
enum { HK_MOST_PIECES = 4 };
int hk_cut_at_seams(HkArena arena, HkRect rect, HkRect pieces[HK_MOST_PIECES]);

/* Whether two boxes that miss would share a pixel if the field wrapped at its edges. */
bool hk_live_boxes_would_wrap(const HkLiveBox *a, const HkLiveBox *b);

/* Whether part of the box lies beyond the field. */
bool hk_live_box_is_cut_off(const HkLiveBox *box);

/* A rectangle of a group's, in the picture's coordinates. */
HkRect hk_scene_to_screen(const HkScene *scene, const HkProbeGroup *group, HkRect rect);

/* That of the same group, slot and box, or NULL. */
HkLastMove *hk_scene_find_move(const HkScene *scene, const HkLiveBox *box);

/* Its first, or NULL. `scene` may be NULL. */
const HkContact *hk_scene_disagreement(const HkScene *scene);

/* Whether both are of one kind, check and pair of slots, in whatever frames. */
bool hk_contacts_match(const HkContact *a, const HkContact *b);

/* Sets `begins` on the contacts, and keeps the cells if they were not read, and the moves of boxes that have stayed.
 * `before` may be NULL. */
void hk_scene_follow(HkScene *scene, const HkScene *before, const HkProbe *probe);

/* About how many bytes it takes. */
size_t hk_scene_size(const HkScene *scene);
