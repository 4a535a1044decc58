/* Notes what a call of a routine did to a box, and holds that to the rule. */
#pragma once

#include "editor/debugger/watch/move_rule.h"

/* It may be copied, as part of a snapshot. */
typedef struct {
    HkLiveBox from; /* its group is NULL if the call moves nothing */
    HkCall call;
    bool judged; /* `call` has the rule's answer */
} HkMoveUnderWay;

/* At the first instruction of a routine that has a mover. move_rule.h tells of `memory`. */
HkMoveUnderWay hk_move_begin(HkPatchReader *reader, void *memory, const HkProbeRoutine *routine,
                             const HkMachine *machine, HkCpuState cpu);

/* Once it has returned. Adds to the scene's moves, and if it broke the rule, to its contacts. */
void hk_move_end(const HkMoveUnderWay *move, HkScene *scene, const HkMachine *machine, HkCpuState cpu);
