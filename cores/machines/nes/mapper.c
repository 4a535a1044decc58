#include "cores/machines/nes/mapper.h"

enum { LATCH_WITH_CONFLICTS = 2, MMC1_FIXED_PRG = 5, MMC3_NEC = 4 }; /* submappers */

static void select_prg(HkNesBanks *banks, unsigned low_16k, unsigned high_16k)
{
    for (unsigned i = 0; i < 4; i++)
        banks->prg[i] = (i < 2 ? low_16k : high_16k) * 2 + i % 2;
}

static void select_chr(HkNesBanks *banks, unsigned low_4k, unsigned high_4k)
{
    for (unsigned i = 0; i < 8; i++)
        banks->chr[i] = (i < 4 ? low_4k : high_4k) * 4 + i % 4;
}

static unsigned last_16k(const HkNesBoard *board)
{
    return (unsigned)((board->prg_size - 1) / (2 * HK_NES_PRG_BANK));
}

/* Boards with one latch */

static void write_latch(HkNesMapper *mapper, uint16_t address, uint8_t value, uint64_t cycle)
{
    (void)address;
    (void)cycle;
    mapper->registers[0] = value;
}

static void select_uxrom(const HkNesMapper *mapper, const HkNesBoard *board, HkNesBanks *banks)
{
    select_prg(banks, mapper->registers[0], last_16k(board));
}

static void select_cnrom(const HkNesMapper *mapper, const HkNesBoard *board, HkNesBanks *banks)
{
    (void)board;
    select_chr(banks, mapper->registers[0] * 2U, mapper->registers[0] * 2U + 1);
}

static void select_axrom(const HkNesMapper *mapper, const HkNesBoard *board, HkNesBanks *banks)
{
    (void)board;
    unsigned latch = mapper->registers[0];
    select_prg(banks, latch % 16 * 2, latch % 16 * 2 + 1);
    banks->mirroring = latch & 0x10 ? HK_NES_SECOND_SCREEN : HK_NES_FIRST_SCREEN;
}

static void select_unrom_512(const HkNesMapper *mapper, const HkNesBoard *board, HkNesBanks *banks)
{
    unsigned latch = mapper->registers[0];
    select_prg(banks, latch % 32, last_16k(board));
    select_chr(banks, latch / 32 % 4 * 2, latch / 32 % 4 * 2 + 1);
    if (board->mirroring == HK_NES_FIRST_SCREEN && (latch & 0x80))
        banks->mirroring = HK_NES_SECOND_SCREEN;
}

/* MMC1 */

enum { MMC1_CONTROL, MMC1_CHR_0, MMC1_CHR_1, MMC1_PRG };

/* These bits of the control register are stored inverted, so that zero is the usual mode: the last bank is fixed. */
enum { MMC1_PRG_MODE = 0x0C };

static void write_mmc1(HkNesMapper *mapper, uint16_t address, uint8_t value, uint64_t cycle)
{
    /* It misses a bit in the cycle after a write, so INC and its like shift only once. */
    bool too_soon = cycle == mapper->next_write_cycle;
    mapper->next_write_cycle = cycle + 1;
    if (value & 0x80) {
        mapper->registers[MMC1_CONTROL] &= (uint8_t)~MMC1_PRG_MODE;
        mapper->shift = mapper->shift_count = 0;
    } else if (!too_soon) {
        mapper->shift |= (uint8_t)((value & 1) << mapper->shift_count);
        if (++mapper->shift_count == 5) {
            int index = address >> 13 & 3;
            mapper->registers[index] = mapper->shift ^ (index == MMC1_CONTROL ? MMC1_PRG_MODE : 0);
            mapper->shift = mapper->shift_count = 0;
        }
    }
}

static void select_mmc1(const HkNesMapper *mapper, const HkNesBoard *board, HkNesBanks *banks)
{
    static const HkNesMirroring mirrorings[4] = {HK_NES_FIRST_SCREEN, HK_NES_SECOND_SCREEN, HK_NES_VERTICAL,
                                                 HK_NES_HORIZONTAL};
    unsigned control = mapper->registers[MMC1_CONTROL] ^ MMC1_PRG_MODE;
    unsigned chr = mapper->registers[MMC1_CHR_0];
    banks->mirroring = mirrorings[control % 4];
    if (control & 0x10)
        select_chr(banks, chr, mapper->registers[MMC1_CHR_1]);
    else
        select_chr(banks, chr & ~1U, chr | 1);

    /* The large boards wire spare CHR bits to PRG ROM and RAM. */
    unsigned half = last_16k(board) > 15 ? chr & 0x10 : 0;
    unsigned prg = half | mapper->registers[MMC1_PRG] % 16;
    if (board->submapper == MMC1_FIXED_PRG)
        select_prg(banks, 0, 1);
    else if (!(control & 0x08))
        select_prg(banks, prg & ~1U, prg | 1);
    else if (control & 0x04)
        select_prg(banks, prg, last_16k(board) < 15 ? last_16k(board) : half | 15);
    else
        select_prg(banks, half, prg);
    banks->ram = board->prg_ram_size > 2 * HK_NES_PRG_BANK ? chr >> 2 : chr >> 3;
    banks->ram_readable = banks->ram_writable = !(mapper->registers[MMC1_PRG] & 0x10);
}

/* MMC3 */

/* The enable bit is stored inverted, because programs count on the RAM being there at power-on. */
enum { MMC3_RAM_OFF = 0x80, MMC3_RAM_PROTECTED = 0x40, MMC3_SWAP_CHR = 0x80, MMC3_SWAP_PRG = 0x40 };

static void write_mmc3(HkNesMapper *mapper, uint16_t address, uint8_t value, uint64_t cycle)
{
    (void)cycle;
    switch (address & 0xE001) {
    case 0x8000: mapper->select = value; break;
    case 0x8001: mapper->registers[mapper->select % 8] = value; break;
    case 0xA000: mapper->mirroring = (uint8_t)(1 + (value & 1)); break;
    case 0xA001: mapper->ram_control = value ^ MMC3_RAM_OFF; break;
    case 0xC000: mapper->irq_period = value; break;
    case 0xC001:
        mapper->irq_counter = 0;
        mapper->irq_reload = true;
        break;
    case 0xE000: mapper->irq_enabled = mapper->irq = false; break;
    default: mapper->irq_enabled = true; break;
    }
}

static void select_mmc3(const HkNesMapper *mapper, const HkNesBoard *board, HkNesBanks *banks)
{
    unsigned chr_swap = mapper->select & MMC3_SWAP_CHR ? 4 : 0;
    for (unsigned i = 0; i < 8; i++)
        banks->chr[i ^ chr_swap] = i < 4 ? (mapper->registers[i / 2] & ~1U) | i % 2 : mapper->registers[i - 2];

    unsigned count = (unsigned)(board->prg_size / HK_NES_PRG_BANK);
    unsigned prg_swap = mapper->select & MMC3_SWAP_PRG ? 2 : 0;
    banks->prg[0 ^ prg_swap] = mapper->registers[6];
    banks->prg[1] = mapper->registers[7];
    banks->prg[2 ^ prg_swap] = count - 2;
    banks->prg[3] = count - 1;

    /* Until the program chooses, the header does. */
    if (mapper->mirroring)
        banks->mirroring = mapper->mirroring == 1 ? HK_NES_VERTICAL : HK_NES_HORIZONTAL;
    banks->ram_readable = !(mapper->ram_control & MMC3_RAM_OFF);
    banks->ram_writable = !(mapper->ram_control & (MMC3_RAM_OFF | MMC3_RAM_PROTECTED));
}

void hk_nes_mapper_count_rise(HkNesMapper *mapper, const HkNesBoard *board)
{
    /* NEC's chip stays quiet when it reloads a zero by itself; Sharp's, the common one, interrupts. */
    bool quiet = board->submapper == MMC3_NEC && !mapper->irq_counter && !mapper->irq_reload;
    mapper->irq_counter = mapper->irq_counter ? (uint8_t)(mapper->irq_counter - 1) : mapper->irq_period;
    mapper->irq_reload = false;
    mapper->irq |= !mapper->irq_counter && mapper->irq_enabled && !quiet;
}

int hk_nes_mapper_rises_to_irq(const HkNesMapper *mapper)
{
    if (!mapper->irq_enabled || mapper->irq)
        return 0;
    return mapper->irq_counter ? mapper->irq_counter : mapper->irq_period + 1;
}

static const HkNesMapperType types[] = {
    {0, "NROM", 1, 32, NULL, NULL},
    {1, "MMC1", 1 | 1 << 1 | 1 << 2 | 1 << 4 | 1 << MMC1_FIXED_PRG, 512, write_mmc1, select_mmc1},
    {2, "UxROM", 7, 4096, write_latch, select_uxrom},
    {3, "CNROM", 7, 32, write_latch, select_cnrom},
    {HK_NES_MMC3, "MMC3", 1 | 1 << MMC3_NEC, 2048, write_mmc3, select_mmc3},
    {7, "AxROM", 7, 512, write_latch, select_axrom},
    {HK_NES_UNROM_512, "UNROM 512", 7, 512, write_latch, select_unrom_512},
};

const HkNesMapperType *hk_nes_mapper_type(int number)
{
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        if (types[i].number == number)
            return &types[i];
    return NULL;
}

HkNesBanks hk_nes_mapper_banks(const HkNesMapper *mapper, const HkNesBoard *board)
{
    HkNesBanks banks = {.ram_readable = true, .ram_writable = true, .mirroring = board->mirroring};
    select_prg(&banks, 0, 1);
    select_chr(&banks, 0, 1);
    const HkNesMapperType *type = hk_nes_mapper_type(board->mapper);
    if (type->select)
        type->select(mapper, board, &banks);
    if (board->mirroring == HK_NES_FOUR_SCREENS)
        banks.mirroring = HK_NES_FOUR_SCREENS;
    return banks;
}

bool hk_nes_has_flash(const HkNesBoard *board)
{
    return board->mapper == HK_NES_UNROM_512 && board->battery;
}

bool hk_nes_has_bus_conflicts(const HkNesBoard *board)
{
    if (board->mapper == HK_NES_UNROM_512 && board->submapper == 0)
        return !board->battery;
    return hk_nes_mapper_type(board->mapper)->write == write_latch && board->submapper == LATCH_WITH_CONFLICTS;
}
