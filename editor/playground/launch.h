/* From a project to a ROM that plays it, with no assembler installed.
 *
 * A demo's project gives its demo; any other gives the playground. */
#pragma once

#include "cores/machines/machine.h"
#include "editor/debugger/game/symbols.h"

#include <hitkit/project.h>

/* Owns all that it points to. */
typedef struct {
    HkTargetId target;
    GBytes *rom;        /* a whole .nes or .rom file; the MSX one needs no BIOS */
    HkSymbols *symbols; /* the ROM's labels, with those of the export */
    /* What the ROM was really exported from, with the export options used: for the playground, the user's sprites
     * with the playground's own groups and checks. The overlay reads the game's memory by it. */
    HkProject *project;
    char *name;           /* "arrow-mace" or "playground": a file name without its suffix */
    char *key_map;        /* a line for each action: the keys, a tab, and what they do, as in "X\tFire an arrow" */
    GPtrArray *warnings;  /* strings: what the ROM could not hold */
    guint scenery_digest; /* differs if the program has other things to copy to video memory */
} HkLaunch;

/* The same ROM for the same project and target. An error starts with its place in the project. */
HkLaunch *hk_launch_build(const HkProject *project, HkTargetId target, GError **error);

void hk_launch_free(HkLaunch *launch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkLaunch, hk_launch_free)

/* Makes a machine that runs `running`, and is between two frames, carry on with `edited`, which was built from a
 * later state of the project. False, with the machine untouched, if the game has to start again instead. */
bool hk_launch_swap(const HkLaunch *running, const HkLaunch *edited, HkMachine *machine);

/* The project of a target's demo. `name` is "nes" or "msx", or the demo's own: "arrow-mace" or "rocket". `target`,
 * which may be NULL, gets the machine that the demo is for. */
HkProject *hk_launch_demo_project(const char *name, HkTargetId *target, GError **error);
