/* Playing one game in the same way here and in another emulator, and noting what the overlay draws.
 *
 * A record has a line for each frame. Each shape that reaches the picture is "LEFT TOP RIGHT BOTTOM RRGGBB OPACITY;",
 * with the opacity of its tint out of 255. */
#pragma once

#include "editor/debugger/emulators/emulators.h"
#include "editor/debugger/session/overlay.h"
#include "tests/support/support.h"

typedef struct {
    const char *key; /* held meanwhile: a button of the NES's pad, a key of the MSX, or NULL */
    int frames;
} Step;

/* Emulators start at different moments, so the steps begin after the frame that leaves `counter` at `start`. */
typedef struct {
    const char *rom; /* an absolute path */
    const char *counter;
    int start;
    Step steps[12];   /* ended by one of no frames */
    HkOffset pointer; /* where the mouse is */
} Journey;

/* Ours. `session`, which may be NULL, gets the session at the end. */
char *journey_record(const Journey *journey, HkSession **session);

/* Theirs, with the script that `hitkit overlay` writes. Mesen is a mock that replays our machine's memory. The last
 * label that was shown is left in label.txt. */
char *journey_record_in(const Journey *journey, HkEmulator emulator);

/* Fails at the first frame that differs. */
void journey_assert_same(const char *ours, const char *theirs);
