/* Running a cartridge in openMSX, the reference for our MSX. A test that uses it is skipped if it is not installed.
 *
 * The script is Tcl. It starts at the cartridge's first instruction and runs from top to bottom, in emulated time
 * only, so the host's load changes nothing. Beside openMSX's own commands (peek, poke, reg...) it has:
 *
 *   wait FRAMES           runs until vertical blank has begun that many times, as our run_frame does
 *   hold KEY...           by the names in cores/machines/keyboard.h: W, SPACE, LEFT
 *   release KEY...
 *   say TEXT              adds a line to the output
 *   print ADDRESS ?COUNT? adds a line of bytes in upper-case hex, separated by spaces
 *   shot NAME             keeps the frame that the last `wait` finished, for openmsx_picture */
#pragma once

#include "tests/support/support.h"

#include <stdint.h>

enum { OPENMSX_WIDTH = 256, OPENMSX_HEIGHT = 192 };

typedef struct {
    const char *rom;    /* an absolute path, or one inside the scratch folder */
    int hertz;          /* 50, or 60 if left out */
    const char *mapper; /* openMSX's name for it, such as "KonamiSCC"; NULL lets it guess */
    bool pictures;      /* needed for `shot`; slower */
} OpenMsx;

/* Returns the output; free it. A Tcl error, or a cartridge that never starts, fails the test. */
char *openmsx_run(OpenMsx setup, const char *script);

/* A shot as 256x192 colour numbers; free it. Black is always 1, since colour 0 looks the same. */
uint8_t *openmsx_picture(const char *name);

/* Fails the test, naming the first pixel that differs, unless the shot shows the same as these colour numbers. */
void openmsx_assert_picture(const char *name, const uint8_t *pixels);
