/* Some of a map's cells, and its tiles' flags, as a game has them at one moment. */
#pragma once

#include "editor/debugger/game/probe.h"

typedef struct {
    const HkProbeMap *map;
    int column, row, width, height; /* in cells, all on the map */
    uint8_t flags[HK_TILE_COUNT];   /* the project's bits, not the game's */
    uint8_t tiles[];                /* by rows */
} HkPatch;

HkPatch *hk_patch_ref(HkPatch *patch);
void hk_patch_unref(HkPatch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkPatch, hk_patch_unref)

/* As a map of its own, which is the whole map to a body that stays well within it. It points into the patch. */
HkTiles hk_patch_tiles(const HkPatch *patch);

/* A game's routine for its cells is run on a copy of the machine, which the reader makes when it first needs it. Start
 * with only `probe` set. */
typedef struct {
    const HkProbe *probe;
    HkMachine *copy;
    void *state;
} HkPatchReader;

void hk_patch_reader_clear(HkPatchReader *reader);

/* The chosen map's cells that have any of those pixels. NULL if no map is chosen, or the game's routine fails. */
HkPatch *hk_patch_read(HkPatchReader *reader, const HkMachine *machine, HkRect pixels);

/* Whether the chosen map can be read only while a map routine runs, since another bank may be in view after it. */
bool hk_map_may_be_hidden(const HkProbe *probe, const HkMachine *machine);
