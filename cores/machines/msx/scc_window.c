/* Where a Konami SCC cartridge shows its sound chip: over $9800 to $9FFF, while bank 63 is chosen there.
 *
 * The CPU reads whole pages of plain memory, so it is given a copy of the bank with the chip's bytes laid over it. */
#include "cores/machines/msx/parts.h"

#include <string.h>

enum { WINDOW = 2, CHIP_BANK = 0x3F, CHIP_START = 0x1800, CHIP_SIZE = 0x100 };

bool hk_msx_scc_in_page(const HkMsx *msx, uint16_t address)
{
    return msx->layout.mapper == HK_MSX_KONAMI_SCC && address / HK_MSX_BANK_SIZE == WINDOW + 2 &&
           (msx->state.banks.windows[WINDOW] & CHIP_BANK) == CHIP_BANK;
}

static void show_byte(HkMsx *msx, uint8_t address)
{
    for (int at = CHIP_START + address; at < HK_MSX_BANK_SIZE; at += CHIP_SIZE)
        msx->scc_page[at] = hk_scc_read(&msx->state.scc, address);
}

const uint8_t *hk_msx_scc_cover(HkMsx *msx, const uint8_t *bank)
{
    memcpy(msx->scc_page, bank, CHIP_START);
    for (int address = 0; address < CHIP_SIZE; address++)
        msx->scc_page[CHIP_START + address] = hk_scc_read(&msx->state.scc, (uint8_t)address);
    for (int at = CHIP_START + CHIP_SIZE; at < HK_MSX_BANK_SIZE; at += CHIP_SIZE)
        memcpy(msx->scc_page + at, msx->scc_page + CHIP_START, CHIP_SIZE);
    return msx->scc_page;
}

void hk_msx_scc_write(HkMsx *msx, uint16_t address, uint8_t value)
{
    if (!hk_msx_scc_in_page(msx, address) || address % HK_MSX_BANK_SIZE < CHIP_START)
        return;
    hk_scc_write(&msx->state.scc, &msx->board.synth, msx->board.state.cpu.cycles, (uint8_t)address, value);
    show_byte(msx, (uint8_t)address);
}

void hk_msx_scc_catch_up(HkZ80Board *board)
{
    hk_scc_catch_up(&((HkMsx *)board)->state.scc, &board->synth, board->state.cpu.cycles);
}
