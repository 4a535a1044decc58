/* The overlay of boxes and hits, as a script for another emulator.
 *
 * A script is the game's data, then the .lua or .tcl files of this folder. They follow tracer.c, verdict.c and
 * picture_lag.c, and tests hold their shapes to those of overlay.c. */
#pragma once

#include "editor/debugger/game/game.h"

typedef enum { HK_EMULATOR_FCEUX, HK_EMULATOR_MESEN, HK_EMULATOR_OPENMSX, HK_EMULATOR_COUNT } HkEmulator;

/* "fceux", "mesen" and "openmsx", NULL-ended. */
extern const char *const hk_emulator_words[];

bool hk_emulator_runs(HkEmulator emulator, HkMachineKind kind);

/* ".lua" or ".tcl". */
const char *hk_emulator_suffix(HkEmulator emulator);

/* Fails if the emulator is for another machine, or if no group can be found; the error starts with the game's name.
 * If only some can, `warnings`, which may be NULL, says why. */
char *hk_emulator_script(const HkGame *game, HkEmulator emulator, GPtrArray *warnings, GError **error);
