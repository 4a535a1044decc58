/* The cartridge boards: which banks their registers select, and the MMC3's line counter. */
#pragma once

#include "cores/machines/nes/header.h"

enum { HK_NES_PRG_BANK = 8192, HK_NES_CHR_BANK = 1024 };
enum { HK_NES_MMC3 = 4, HK_NES_UNROM_512 = 30 };

/* Every board's registers. All zero is the state at power-on. */
typedef struct {
    uint8_t registers[8];
    uint8_t shift, shift_count; /* MMC1 */
    uint64_t next_write_cycle;
    uint8_t select, mirroring, ram_control; /* MMC3 */
    uint8_t irq_period, irq_counter;
    bool irq_reload, irq_enabled, irq;
} HkNesMapper;

/* Bank numbers wrap at the size of their memory. */
typedef struct {
    unsigned prg[4]; /* of 8 KB, from $8000 */
    unsigned chr[8]; /* of 1 KB */
    unsigned ram;    /* of 8 KB, at $6000 */
    bool ram_readable, ram_writable;
    HkNesMirroring mirroring;
} HkNesBanks;

typedef struct {
    int number;
    const char *name;
    unsigned submappers; /* bit n: submapper n is supported */
    size_t most_prg_kb;
    void (*write)(HkNesMapper *mapper, uint16_t address, uint8_t value, uint64_t cycle);
    void (*select)(const HkNesMapper *mapper, const HkNesBoard *board, HkNesBanks *banks);
} HkNesMapperType;

/* NULL if it is not supported. */
const HkNesMapperType *hk_nes_mapper_type(int number);

HkNesBanks hk_nes_mapper_banks(const HkNesMapper *mapper, const HkNesBoard *board);

/* Does the ROM drive the bus during a write too, so that the register gets the AND of the two? */
bool hk_nes_has_bus_conflicts(const HkNesBoard *board);

/* Does a write to $8000-$BFFF go to a flash chip, and not to the register? */
bool hk_nes_has_flash(const HkNesBoard *board);

/* One rise of the PPU's address line 12. */
void hk_nes_mapper_count_rise(HkNesMapper *mapper, const HkNesBoard *board);

/* The fewest rises that can bring an interrupt; 0 if none can. */
int hk_nes_mapper_rises_to_irq(const HkNesMapper *mapper);
