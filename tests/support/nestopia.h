/* Nestopia's libretro core: an independent NES to hold ours, and our ROMs, against.
 *
 * The core keeps its state in globals, so only one can be open at a time. Frames end at vertical blank and are
 * numbered as ours are. Pictures differ until the program has set the palette. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { NESTOPIA_WIDTH = 256, NESTOPIA_HEIGHT = 240, NESTOPIA_RAM_SIZE = 2048 };

typedef struct Nestopia Nestopia;

/* Is the core installed? HITKIT_NESTOPIA names it if it is not where Debian puts it. */
bool nestopia_installed(void);

/* Powers on with RAM cleared. NULL if the core is missing or refuses the ROM. */
Nestopia *nestopia_open(const char *rom_path);
void nestopia_close(Nestopia *nestopia);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Nestopia, nestopia_close)

/* `buttons` are HK_PAD_ bits, and stay held until changed. `port` is 0 or 1. */
void nestopia_set_pad(Nestopia *nestopia, int port, uint8_t buttons);
void nestopia_run(Nestopia *nestopia, int frames);

/* The console's 2 KB, to read and write. */
uint8_t *nestopia_ram(Nestopia *nestopia);

/* The last frame, as the PPU's colour numbers (0 to 63), like HkMachineFrame's. */
const uint8_t *nestopia_picture(Nestopia *nestopia);

/* The last frame's sound: mono, at 48 kHz. */
const int16_t *nestopia_samples(const Nestopia *nestopia, size_t *count);
