#include "cores/machines/nes/flash.h"

#include <string.h>

enum { COMMAND_STEP = 2, ERASE_STEP = 5, PROGRAM_STEP = 6, PROGRAM = 0xA0, ERASE_SECTOR = 0x30 };

/* The writes that lead to an erase. Programming leaves them at the third. */
static const struct {
    uint16_t address;
    uint8_t value;
} unlock[ERASE_STEP] = {{0x5555, 0xAA}, {0x2AAA, 0x55}, {0x5555, 0x80}, {0x5555, 0xAA}, {0x2AAA, 0x55}};

uint8_t *hk_flash_find(HkFlash *flash, size_t offset)
{
    for (int i = 0; i < flash->used; i++)
        if (flash->numbers[i] == offset / HK_FLASH_SECTOR_SIZE)
            return &flash->sectors[i][offset % HK_FLASH_SECTOR_SIZE];
    return NULL;
}

static uint8_t *writable_sector(HkFlash *flash, const uint8_t *rom, size_t offset)
{
    size_t start = offset - offset % HK_FLASH_SECTOR_SIZE;
    if (!hk_flash_find(flash, start) && flash->used < HK_FLASH_SECTORS) {
        flash->numbers[flash->used] = (uint8_t)(start / HK_FLASH_SECTOR_SIZE);
        memcpy(flash->sectors[flash->used++], rom + start, HK_FLASH_SECTOR_SIZE);
    }
    return hk_flash_find(flash, start);
}

bool hk_flash_write(HkFlash *flash, const uint8_t *rom, size_t offset, uint8_t value)
{
    int step = flash->step;
    flash->step = 0;
    if (step == PROGRAM_STEP || (step == ERASE_STEP && value == ERASE_SECTOR)) {
        uint8_t *sector = writable_sector(flash, rom, offset);
        if (!sector)
            return false;
        /* Programming can only clear bits. */
        if (step == PROGRAM_STEP)
            sector[offset % HK_FLASH_SECTOR_SIZE] &= value;
        else
            memset(sector, 0xFF, HK_FLASH_SECTOR_SIZE);
    } else if (step < ERASE_STEP && (offset & 0x7FFF) == unlock[step].address) {
        if (value == unlock[step].value)
            flash->step = (uint8_t)(step + 1);
        else if (step == COMMAND_STEP && value == PROGRAM)
            flash->step = PROGRAM_STEP;
    }
    return true;
}
