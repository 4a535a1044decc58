/* The CPU's bus: the cycles that need more than plain memory, and DMA.
 *
 * The PPU and the APU run behind the CPU. Each is brought up to date when the program touches it, and in the cycle
 * in which it could next interrupt or halt the CPU. Between those the CPU never calls here. */
#include "cores/machines/nes/console.h"

#include <stdio.h>

enum {
    PPU_START = 0x2000,
    PPU_STATUS = 0x2002,
    OAM_DATA = 0x2004,
    PPU_DATA = 0x2007,
    IO_START = 0x4000,
    SPRITE_DMA = 0x4014,
    APU_STATUS = 0x4015,
    PAD_1 = 0x4016,
    PAD_2 = 0x4017,
    IO_END = 0x4020,
    PRG_START = 0x8000,
};

enum { STATUS_OPEN_BITS = 0x20, PAD_OPEN_BITS = 0xE0 };
enum { DMC_WAIT = 2 };

static bool is_ppu(uint16_t address)
{
    return address >= PPU_START && address < IO_START;
}

static bool is_io(uint16_t address)
{
    return address >= IO_START && address < IO_END;
}

static uint16_t ppu_register(uint16_t address)
{
    return PPU_START | address % 8;
}

/* Time */

/* The PPU's clock when `ticks` of the crystal remain in this CPU cycle. */
static uint64_t ppu_clock_at(const HkNes *nes, unsigned ticks)
{
    return (nes->state.cpu.cycles * nes->timing->cpu_divider - ticks - 1) / nes->timing->ppu_divider + 1 +
           HK_NES_PPU_HEAD_START;
}

/* Data is on the bus about the middle of the cycle: a little sooner for a read than for a write. */
static uint64_t access_clock(const HkNes *nes, bool writing)
{
    unsigned half = nes->timing->cpu_divider / 2;
    return ppu_clock_at(nes, writing ? half - 1 : half + 1);
}

uint64_t hk_nes_cycle_of_dot(const HkNes *nes, uint64_t clock)
{
    uint64_t before = clock > HK_NES_PPU_HEAD_START ? clock - HK_NES_PPU_HEAD_START - 1 : 0;
    return before * nes->timing->ppu_divider / nes->timing->cpu_divider + 1;
}

static void run_ppu(HkNes *nes, uint64_t clock)
{
    HkNesState *state = &nes->state;
    hk_ppu_run(&state->ppu, &nes->ppu_bus, clock);
    for (; state->ppu.a12_rises; state->ppu.a12_rises--)
        hk_nes_mapper_count_rise(&state->mapper, &nes->board);
}

static void update_ppu(HkNes *nes)
{
    HkNesState *state = &nes->state;
    run_ppu(nes, ppu_clock_at(nes, 0));
    bool nmi = hk_ppu_nmi(&state->ppu);
    state->cpu.nmi_pending |= nmi && !state->nmi_line;
    state->nmi_line = nmi;

    uint64_t next = hk_ppu_next_nmi_change(&state->ppu);
    int rises = hk_nes_mapper_rises_to_irq(&state->mapper);
    uint64_t rise = rises ? hk_ppu_next_a12_rise(&state->ppu, rises) : next;
    state->ppu_due = hk_nes_cycle_of_dot(nes, rise < next ? rise : next);
}

static void update_apu(HkNes *nes)
{
    hk_apu_run(&nes->state.apu, &nes->synth, nes->state.cpu.cycles);
    nes->state.apu_due = hk_apu_next_event(&nes->state.apu);
}

static bool dma_wanted(const HkNesState *state)
{
    return state->sprite_dma_wanted || hk_apu_wants_byte(&state->apu);
}

static void end_cycle(HkNes *nes)
{
    HkNesState *state = &nes->state;
    if (state->cpu.cycles >= state->ppu_due)
        update_ppu(nes);
    if (state->cpu.cycles >= state->apu_due)
        update_apu(nes);
    state->cpu.irq = hk_apu_irq(&state->apu) || state->mapper.irq;
    uint64_t due = state->ppu_due < state->apu_due ? state->ppu_due : state->apu_due;
    state->cpu.quiet_until = dma_wanted(state) ? 0 : due - 1;
}

void hk_nes_catch_up(HkNes *nes)
{
    nes->state.ppu_due = nes->state.apu_due = nes->state.status_steady_until = 0;
    end_cycle(nes);
}

/* Each readies a chip for an access in this cycle, and has it looked at again when the cycle ends. */
static HkPpu *touch_ppu(HkNes *nes, bool writing)
{
    run_ppu(nes, access_clock(nes, writing));
    nes->state.ppu_due = nes->state.status_steady_until = 0;
    return &nes->state.ppu;
}

static HkApu *touch_apu(HkNes *nes)
{
    hk_apu_run(&nes->state.apu, &nes->synth, nes->state.cpu.cycles);
    nes->state.apu_due = 0;
    return &nes->state.apu;
}

/* Reads and writes */

/* Programs wait on $2002 for much of a frame, and catching up for each read would draw it in slivers. */
static uint8_t read_ppu(HkNes *nes, uint16_t address)
{
    HkNesState *state = &nes->state;
    bool status = ppu_register(address) == PPU_STATUS;
    if (status && access_clock(nes, false) < state->status_steady_until)
        return hk_ppu_read(&state->ppu, &nes->ppu_bus, address);
    uint8_t value = hk_ppu_read(touch_ppu(nes, false), &nes->ppu_bus, address);
    if (status)
        state->status_steady_until = hk_ppu_next_status_change(&state->ppu);
    return value;
}

/* Puts what is outside the CPU's chip on the data bus. Where there is nothing, the bus keeps its last byte. */
static uint8_t read_outside(HkNes *nes, uint16_t address)
{
    const uint8_t *page = nes->cpu_bus.readable[address / HK_M6502_PAGE_SIZE];
    if (page)
        nes->state.cpu.data = page[address % HK_M6502_PAGE_SIZE];
    else if (is_ppu(address))
        nes->state.cpu.data = read_ppu(nes, address);
    return nes->state.cpu.data;
}

/* The chip's own registers answer whenever the CPU's address is among them, and decode the bus's low five bits.
 * The two addresses differ only during DMA. */
static uint8_t read_bus(HkNes *nes, uint16_t address, uint16_t cpu_address)
{
    HkM6502 *cpu = &nes->state.cpu;
    uint8_t value = read_outside(nes, address);
    if (!is_io(cpu_address))
        return value;
    int port = IO_START | address % (IO_END - IO_START);
    if (port == APU_STATUS)
        return hk_apu_read_status(touch_apu(nes)) | (value & STATUS_OPEN_BITS);
    if (port == PAD_1 || port == PAD_2)
        cpu->data = hk_nes_pads_read(&nes->state.pads, port - PAD_1, cpu->cycles) | (value & PAD_OPEN_BITS);
    return cpu->data;
}

static void write_ppu(HkNes *nes, uint16_t address, uint8_t value)
{
    HkPpu *ppu = touch_ppu(nes, true);
    uint16_t port = ppu_register(address);
    if ((port == PPU_DATA || port == OAM_DATA) && hk_ppu_busy(ppu) && !nes->warning[0])
        snprintf(nes->warning, sizeof nes->warning,
                 "the instruction before $%04X wrote to %s on line %d, while the picture was being drawn",
                 nes->state.cpu.pc, port == PPU_DATA ? "video memory" : "sprite memory", ppu->line);
    hk_ppu_write(ppu, &nes->ppu_bus, address, value);
}

static void write_bus(HkNes *nes, uint16_t address, uint8_t value)
{
    HkNesState *state = &nes->state;
    uint8_t *page = nes->cpu_bus.writable[address / HK_M6502_PAGE_SIZE];
    if (page) {
        page[address % HK_M6502_PAGE_SIZE] = value;
    } else if (is_ppu(address)) {
        write_ppu(nes, address, value);
    } else if (address == SPRITE_DMA) {
        state->sprite_dma_page = value;
        state->sprite_dma_wanted = true;
    } else if (address == PAD_1) {
        hk_nes_pads_write(&state->pads, value, state->cpu.cycles);
    } else if (is_io(address)) {
        hk_apu_write(touch_apu(nes), address, value);
    } else if (address >= PRG_START) {
        touch_ppu(nes, true);
        hk_nes_write_cartridge(nes, address, value);
    }
}

/* DMA */

/* The halted CPU repeats its read, side effects and all, in each cycle that DMA does not use. PAL chips do not. */
static void repeat_read(HkNes *nes, uint16_t address)
{
    if (!nes->state.ppu.pal)
        read_bus(nes, address, address);
}

/* DMA reads in odd cycles and writes in even ones. The DMC lets two cycles pass; after that it comes before
 * the sprites, and can no longer be called off. */
static void run_dma(HkNes *nes, uint16_t cpu_address)
{
    HkNesState *state = &nes->state;
    int dmc_waited = 0, sprite_bytes = 0;
    bool holding = false, halting = true;
    uint8_t held = 0;
    for (; dma_wanted(state) || dmc_waited >= DMC_WAIT; halting = false) {
        bool reading = ++state->cpu.cycles % 2;
        dmc_waited = hk_apu_wants_byte(&state->apu) || dmc_waited >= DMC_WAIT ? dmc_waited + 1 : 0;
        if (reading && dmc_waited > DMC_WAIT) {
            uint8_t byte = read_bus(nes, state->apu.dmc.address, cpu_address);
            hk_apu_give_byte(touch_apu(nes), byte);
            dmc_waited = 0;
        } else if (reading && state->sprite_dma_wanted && !halting) {
            held = read_bus(nes, (uint16_t)(state->sprite_dma_page << 8 | sprite_bytes), cpu_address);
            holding = true;
        } else if (holding) {
            write_ppu(nes, OAM_DATA, state->cpu.data = held);
            holding = false;
            state->sprite_dma_wanted = ++sprite_bytes < 256;
        } else {
            repeat_read(nes, cpu_address);
        }
        end_cycle(nes);
    }
}

/* The CPU can be halted only in a read. */
static uint8_t read_cycle(void *machine, uint16_t address)
{
    HkNes *nes = machine;
    uint8_t inside = nes->state.cpu.data;
    if (dma_wanted(&nes->state))
        run_dma(nes, address);
    nes->state.cpu.cycles++;
    uint8_t value = read_bus(nes, address, address);
    /* The status is read on the chip's inner bus, which DMA does not drive. */
    if (address == APU_STATUS)
        value = (uint8_t)((value & ~STATUS_OPEN_BITS) | (inside & STATUS_OPEN_BITS));
    end_cycle(nes);
    return value;
}

static void write_cycle(void *machine, uint16_t address, uint8_t value)
{
    HkNes *nes = machine;
    nes->state.cpu.cycles++;
    write_bus(nes, address, value);
    end_cycle(nes);
}

void hk_nes_connect(HkNes *nes)
{
    for (int page = 0; page < PPU_START / HK_M6502_PAGE_SIZE; page++)
        nes->cpu_bus.readable[page] = nes->cpu_bus.writable[page] = nes->state.ram;
    nes->cpu_bus.read = read_cycle;
    nes->cpu_bus.write = write_cycle;
    nes->cpu_bus.machine = nes;
    nes->ppu_bus.picture = &nes->picture;
}

/* The debugger's view */

uint8_t hk_nes_peek(const HkNes *nes, uint16_t address)
{
    const HkNesState *state = &nes->state;
    const uint8_t *page = nes->cpu_bus.readable[address / HK_M6502_PAGE_SIZE];
    uint8_t open_bus = (uint8_t)(address >> 8); /* what an absolute load would find there */
    if (page)
        return page[address % HK_M6502_PAGE_SIZE];
    if (is_ppu(address))
        return hk_ppu_peek(&state->ppu, address);
    if (address == APU_STATUS)
        return hk_apu_peek_status(&state->apu);
    if (address == PAD_1 || address == PAD_2)
        return hk_nes_pads_peek(&state->pads, address - PAD_1) | open_bus;
    return open_bus;
}

void hk_nes_poke(HkNes *nes, uint16_t address, uint8_t value)
{
    /* Pokes take no time, and an MMC1 must not mistake them for a write too soon after the last. */
    nes->state.mapper.next_write_cycle = 0;
    write_bus(nes, address, value);
    nes->state.mapper.next_write_cycle = 0;
    hk_ppu_finish_writes(&nes->state.ppu);
    hk_nes_catch_up(nes);
}
