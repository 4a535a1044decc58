/* The host's keyboard as a pad and an MSX keyboard.
 *
 * Keys go by their hardware keycodes, which name places: Shift and the layout do not change them. Zero the struct to
 * begin, and to let go of everything. */
#pragma once

#include "editor/debugger/game/machine_info.h"
#include "editor/gtk/play/key_places.h"

typedef struct {
    bool held[HK_PLACE_COUNT];
    bool struck[HK_PLACE_COUNT]; /* since the last frame, which must see even the shortest tap */
} HkHostKeys;

/* False if the key means nothing to that machine. */
bool hk_host_keys_set(HkHostKeys *keys, HkMachineKind kind, unsigned keycode, bool held);

/* The input for the next frame. */
HkInput hk_host_keys_take(HkHostKeys *keys, HkMachineKind kind);

/* What the keys do on a machine, in the form of HkLaunch's key map. */
const char *hk_host_keys_map(HkMachineKind kind);
