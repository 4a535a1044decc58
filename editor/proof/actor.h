/* One box of a group under verification: random slots for it, and what the reference makes of them. */
#pragma once

#include "editor/proof/ask.h"
#include "editor/proof/verify.h"
#include "sdk/routines/check_plan.h"

typedef struct {
    HkVerification *verification;
    HkBodyPlan plan;
    GArray *views; /* HkFrameView */
    char *label;   /* "hero_solid" */
    int last;      /* of its field */
    int reach;     /* its box's longest side */
} HkActor;

HkActor *hk_actor_new(HkVerification *verification, const char *group, const char *box);
void hk_actor_free(HkActor *actor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkActor, hk_actor_free)

/* least..most. */
int hk_verify_between(HkVerification *verification, int least, int most);

/* Speeds of every size, and slow ones most. */
HkStep hk_verify_step(HkVerification *verification);

/* The state of one of the group's frames; now and then an empty slot's, or any of the game's own values. */
int hk_verify_state(HkVerification *verification, const HkGroup *group, const GArray *views);

/* The name of a routine on slot `arguments->a`. Where it has an _ix entry, half the time that is chosen, and the
 * arguments get the slot's record in place of its number. */
char *hk_verify_entry(HkVerification *verification, const HkGroup *group, const char *name, HkArguments *arguments);

/* A coordinate in the actor's field: often an end, or where a byte of it carries. */
int hk_actor_spot(const HkActor *actor);

/* A slot whose box's middle is near the pixel (x, y). Some are empty, and some a multiple of 256 away or at the field's
 * other end, where arithmetic that wraps would take them for near. */
HkSlot hk_actor_slot_near(const HkActor *actor, int x, int y, int spread);

HkBody hk_actor_body(const HkActor *actor, HkSlot slot);
HkRect hk_actor_rect(const HkActor *actor, HkSlot slot);

/* "shots[2] at (3, 4) with frame 1". */
char *hk_actor_describe(const HkActor *actor, int index, HkSlot slot);

/* Sets an error unless the routine returned and `got` is `right`. The caller puts the input before it. */
bool hk_verify_agree(const HkAnswer *answer, const char *what, int got, int right, GError **error);
