/* Applies the rule to a check's slots, and holds a game's own answer to it. */
#pragma once

#include "cores/machines/machine.h"
#include "editor/debugger/watch/scene.h"

/* `slots` has those of the check's two groups. Each adds to the scene's contacts. */
void hk_verdict_add_hits(HkScene *scene, const HkProbe *probe, const HkProbeCheck *check, const HkSlots slots[2]);

/* Reads the answer that the game's routine has just left in memory. */
void hk_verdict_add_disagreements(HkScene *scene, const HkProbe *probe, const HkProbeCheck *check,
                                  const HkSlots slots[2], const HkMachine *machine);
