/* What the NES's source files share: the chips, the memories and the wires between them. */
#pragma once

#include "cores/audio/apu.h"
#include "cores/cpu/m6502.h"
#include "cores/machines/nes/flash.h"
#include "cores/machines/nes/mapper.h"
#include "cores/video/ppu.h"

/* Both chips divide one crystal. */
/* The dots that the PPU has run when the CPU is let go. Consoles differ, and it shows: a loop that polls $2002 loses
 * a whole frame if it reads just as the flag rises. With this phase, programs start on the same frame as in Nestopia.
 */
enum { HK_NES_PPU_HEAD_START = 35 };

typedef struct {
    int hertz;
    double crystal;
    unsigned cpu_divider, ppu_divider;
    double cycles_per_frame;
} HkNesTiming;

typedef struct {
    uint8_t held[2], shifters[2], last_bits[2];
    bool strobe;
    uint64_t strobe_cycle;
    uint64_t last_read_cycles[2];
} HkNesPads;

/* With the cartridge's RAM and the synth's carry, this is a snapshot. */
typedef struct {
    HkM6502 cpu;
    HkPpu ppu;
    HkApu apu;
    HkNesMapper mapper;
    HkNesPads pads;
    uint8_t ram[2048];
    bool nmi_line;
    bool sprite_dma_wanted;
    uint8_t sprite_dma_page;
    uint64_t ppu_due, apu_due;    /* the cycles in which each must next be brought up to date */
    uint64_t status_steady_until; /* before this PPU clock, $2002 can be read without that */
} HkNesState;

typedef struct {
    HkMachine machine;
    HkNesState state;
    const HkNesTiming *timing;
    HkM6502Bus cpu_bus;
    HkPpuBus ppu_bus;

    HkNesBoard board;
    uint8_t *rom; /* PRG, then CHR */
    /* One block, cut into the parts below. A part that the board lacks is NULL. */
    uint8_t *memory;
    size_t memory_size;
    uint8_t *name_tables, *prg_ram, *chr_ram;
    HkFlash *flash;

    HkPpuPicture picture;
    HkStepSynth synth;
    int16_t samples[HK_STEP_MAX_SAMPLES];
    size_t sample_count;
    char warning[HK_MESSAGE_SIZE], fault[HK_MESSAGE_SIZE];
} HkNes;

/* cartridge.c */
bool hk_nes_insert_cartridge(HkNes *nes, const uint8_t *file); /* false if out of memory */
void hk_nes_map_banks(HkNes *nes);
void hk_nes_write_cartridge(HkNes *nes, uint16_t address, uint8_t value);

/* bus.c */
void hk_nes_connect(HkNes *nes);
void hk_nes_catch_up(HkNes *nes);
uint64_t hk_nes_cycle_of_dot(const HkNes *nes, uint64_t clock);
uint8_t hk_nes_peek(const HkNes *nes, uint16_t address);
void hk_nes_poke(HkNes *nes, uint16_t address, uint8_t value);

/* pads.c */
void hk_nes_pads_write(HkNesPads *pads, uint8_t value, uint64_t cycle);
uint8_t hk_nes_pads_read(HkNesPads *pads, int port, uint64_t cycle);
uint8_t hk_nes_pads_peek(const HkNesPads *pads, int port);
