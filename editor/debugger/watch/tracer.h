/* Follows a game's calls of its collision routines, to see the slots and the map as each saw them, what it answered and
 * what it cost. A check whose routine did not run is read at the frame's end. */
#pragma once

#include "editor/debugger/game/machine_info.h"
#include "editor/debugger/watch/scene.h"

typedef struct HkTracer HkTracer;

/* The probe must outlive it. */
HkTracer *hk_tracer_new(const HkProbe *probe, HkMachineKind kind);
void hk_tracer_free(HkTracer *tracer);

/* Runs the machine for the frame of that number. */
HkScene *hk_tracer_run_frame(HkTracer *tracer, HkMachine *machine, const HkInput *input, long frame);

/* The calls under way between two frames, and what the rule keeps between moves; NULL if there is neither. Loading
 * NULL forgets them, as after a reset. */
GBytes *hk_tracer_save(const HkTracer *tracer);
void hk_tracer_load(HkTracer *tracer, GBytes *saved);
