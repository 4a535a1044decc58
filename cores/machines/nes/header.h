/* What an iNES or NES 2.0 file says about its cartridge. */
#pragma once

#include "cores/machines/machine.h"

enum { HK_NES_TRAINER_SIZE = 512 };

typedef enum {
    HK_NES_HORIZONTAL,
    HK_NES_VERTICAL,
    HK_NES_FIRST_SCREEN,
    HK_NES_SECOND_SCREEN,
    HK_NES_FOUR_SCREENS,
} HkNesMirroring;

typedef enum { HK_NES_NTSC, HK_NES_PAL, HK_NES_ANY_REGION, HK_NES_DENDY } HkNesRegion;

typedef struct {
    int mapper, submapper;
    HkNesMirroring mirroring;
    HkNesRegion region;
    bool battery, trainer;
    size_t prg_offset, prg_size, chr_size; /* in the file; CHR follows PRG, and a trainer comes just before it */
    size_t prg_ram_size, chr_ram_size;
} HkNesBoard;

/* False, and why, unless the file is a whole cartridge that the machine can run. */
bool hk_nes_read_header(const uint8_t *file, size_t size, HkNesBoard *board, char message[HK_MESSAGE_SIZE]);
