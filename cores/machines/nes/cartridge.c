/* The cartridge's memories, and their places on the two buses. */
#include "cores/machines/nes/console.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PRG_RAM_START = 0x6000, PRG_START = 0x8000, UNROM_512_LATCH = 0xC000, TRAINER_OFFSET = 0x1000 };
enum { PAGES_A_BANK = HK_NES_PRG_BANK / HK_M6502_PAGE_SIZE, PATTERN_PAGES = 8 };

static const uint8_t name_table_layouts[][4] = {
    [HK_NES_HORIZONTAL] = {0, 0, 1, 1},    [HK_NES_VERTICAL] = {0, 1, 0, 1},     [HK_NES_FIRST_SCREEN] = {0, 0, 0, 0},
    [HK_NES_SECOND_SCREEN] = {1, 1, 1, 1}, [HK_NES_FOUR_SCREENS] = {0, 1, 2, 3},
};

static uint8_t *cut(uint8_t **next, size_t size)
{
    *next += size;
    return size ? *next - size : NULL;
}

bool hk_nes_insert_cartridge(HkNes *nes, const uint8_t *file)
{
    const HkNesBoard *board = &nes->board;
    size_t name_tables = (board->mirroring == HK_NES_FOUR_SCREENS ? 4U : 2U) * HK_PPU_PAGE_SIZE;
    size_t flash = hk_nes_has_flash(board) ? sizeof(HkFlash) : 0;
    nes->memory_size = name_tables + board->prg_ram_size + board->chr_ram_size + flash;
    nes->memory = calloc(1, nes->memory_size);
    nes->rom = malloc(board->prg_size + board->chr_size);
    if (!nes->memory || !nes->rom)
        return false;

    uint8_t *next = nes->memory;
    nes->name_tables = cut(&next, name_tables);
    nes->prg_ram = cut(&next, board->prg_ram_size);
    nes->chr_ram = cut(&next, board->chr_ram_size);
    nes->flash = (HkFlash *)cut(&next, flash);
    memcpy(nes->rom, file + board->prg_offset, board->prg_size + board->chr_size);
    if (board->trainer && nes->prg_ram)
        memcpy(nes->prg_ram + TRAINER_OFFSET, file + board->prg_offset - HK_NES_TRAINER_SIZE, HK_NES_TRAINER_SIZE);
    hk_nes_map_banks(nes);
    return true;
}

static size_t prg_offset(const HkNes *nes, const HkNesBanks *banks, unsigned address)
{
    size_t bank = banks->prg[(address - PRG_START) / HK_NES_PRG_BANK];
    return bank * HK_NES_PRG_BANK % nes->board.prg_size + address % HK_NES_PRG_BANK;
}

static void map_prg(HkNes *nes, const HkNesBanks *banks)
{
    HkM6502Bus *bus = &nes->cpu_bus;
    for (unsigned address = PRG_START; address <= 0xFFFF; address += HK_M6502_PAGE_SIZE) {
        size_t offset = prg_offset(nes, banks, address);
        const uint8_t *rewritten = nes->flash ? hk_flash_find(nes->flash, offset) : NULL;
        bus->readable[address / HK_M6502_PAGE_SIZE] = rewritten ? rewritten : nes->rom + offset;
    }
    for (size_t i = 0; i < PAGES_A_BANK && nes->prg_ram; i++) {
        uint8_t *page = nes->prg_ram + (banks->ram * PAGES_A_BANK + i) * HK_M6502_PAGE_SIZE % nes->board.prg_ram_size;
        bus->readable[PRG_RAM_START / HK_M6502_PAGE_SIZE + i] = banks->ram_readable ? page : NULL;
        bus->writable[PRG_RAM_START / HK_M6502_PAGE_SIZE + i] = banks->ram_writable ? page : NULL;
    }
}

static void map_chr(HkNes *nes, const HkNesBanks *banks)
{
    const HkNesBoard *board = &nes->board;
    HkPpuBus *bus = &nes->ppu_bus;
    uint8_t *chr = nes->chr_ram ? nes->chr_ram : nes->rom + board->prg_size;
    size_t chr_size = nes->chr_ram ? board->chr_ram_size : board->chr_size;
    /* With four screens, UNROM 512 keeps them in the last 8 KB of its CHR RAM. */
    bool names_in_chr = board->mapper == HK_NES_UNROM_512 && banks->mirroring == HK_NES_FOUR_SCREENS &&
                        board->chr_ram_size > PATTERN_PAGES * HK_PPU_PAGE_SIZE;
    bus->patterns_writable = nes->chr_ram;
    for (size_t i = 0; i < PATTERN_PAGES; i++) {
        bus->pages[i] = chr + (size_t)banks->chr[i] * HK_NES_CHR_BANK % chr_size;
        bus->pages[PATTERN_PAGES + i] =
            names_in_chr ? chr + chr_size - (PATTERN_PAGES - i) * HK_PPU_PAGE_SIZE
                         : nes->name_tables + name_table_layouts[banks->mirroring][i % 4] * HK_PPU_PAGE_SIZE;
    }
}

void hk_nes_map_banks(HkNes *nes)
{
    HkNesBanks banks = hk_nes_mapper_banks(&nes->state.mapper, &nes->board);
    map_prg(nes, &banks);
    map_chr(nes, &banks);
}

static void write_flash(HkNes *nes, uint16_t address, uint8_t value)
{
    HkNesBanks banks = hk_nes_mapper_banks(&nes->state.mapper, &nes->board);
    if (!hk_flash_write(nes->flash, nes->rom, prg_offset(nes, &banks, address), value))
        snprintf(
            nes->warning, sizeof nes->warning,
            "the instruction before $%04X wrote to flash, and the write was lost: only %d sectors can be rewritten",
            nes->state.cpu.pc, HK_FLASH_SECTORS);
}

void hk_nes_write_cartridge(HkNes *nes, uint16_t address, uint8_t value)
{
    const HkNesMapperType *type = hk_nes_mapper_type(nes->board.mapper);
    if (!type->write)
        return;
    if (hk_nes_has_bus_conflicts(&nes->board))
        value &= hk_nes_peek(nes, address);
    if (nes->flash && address < UNROM_512_LATCH)
        write_flash(nes, address, value);
    else
        type->write(&nes->state.mapper, address, value, nes->state.cpu.cycles);
    hk_nes_map_banks(nes);
}
