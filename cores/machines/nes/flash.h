/* The SST39SF040 flash chip that an UNROM 512 game saves into.
 *
 * The ROM itself is never changed. A sector that the game rewrites is copied here, so snapshots hold it and stay
 * small. Erasing and programming take no time. */
#pragma once

#include <hitkit/base.h>

enum { HK_FLASH_SECTOR_SIZE = 4096, HK_FLASH_SECTORS = 4 };

typedef struct {
    uint8_t step; /* through a command's writes */
    uint8_t used;
    uint8_t numbers[HK_FLASH_SECTORS];
    uint8_t sectors[HK_FLASH_SECTORS][HK_FLASH_SECTOR_SIZE];
} HkFlash;

/* The rewritten byte at that offset of the ROM, or NULL if its sector is as it came. */
uint8_t *hk_flash_find(HkFlash *flash, size_t offset);

/* False if the write was lost because HK_FLASH_SECTORS other sectors are already rewritten. */
bool hk_flash_write(HkFlash *flash, const uint8_t *rom, size_t offset, uint8_t value);
