/* Works out, as a routine that moves a box is entered, what the rule says that it must do. */
#pragma once

#include "editor/debugger/watch/scene.h"

/* What the rule keeps from one move to the next: a box's anchor, and where each solid actor was. It is followed here,
 * not read from the game. All zeros is not to know it, and then a slot's first move cannot be judged. */
size_t hk_move_memory_size(const HkProbe *probe);

/* Makes it what hk_init does. */
void hk_move_memory_start(void *memory, const HkProbe *probe);

typedef struct {
    const HkProbeMover *mover;
    int index; /* the slot's */
    HkSlot slot;
    int against; /* the one slot that stops a slide, or HK_UNSET */
} HkMoveQuestion;

/* For a slot that has the box. `call` has its kind and speed, and gets the rule's answer. False if that is not known.
 */
bool hk_move_by_rule(HkPatchReader *reader, const HkMachine *machine, void *memory, HkMoveQuestion question,
                     HkCall *call);
