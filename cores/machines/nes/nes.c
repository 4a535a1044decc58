/* The NES behind the machine interface. */
#include "cores/machines/nes/nes.h"

#include "cores/machines/nes/console.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const HkNesTiming ntsc = {60, 236250000.0 / 11, 12, 4, 29780.5};
static const HkNesTiming pal = {50, 26601712.5, 16, 5, 33247.5};

static HkCpuState cpu_state(const HkMachine *machine)
{
    const HkM6502 *cpu = &((const HkNes *)machine)->state.cpu;
    return (HkCpuState){
        .pc = cpu->pc, .sp = 0x100 | cpu->s, .cycles = cpu->cycles, .a = cpu->a, .x = cpu->x, .y = cpu->y};
}

static void describe_fault(HkNes *nes)
{
    const HkM6502 *cpu = &nes->state.cpu;
    nes->fault[0] = '\0';
    if (cpu->jammed)
        snprintf(nes->fault, sizeof nes->fault, "the CPU jammed on opcode $%02X at $%04X", hk_nes_peek(nes, cpu->pc),
                 cpu->pc);
}

static void run_watched(HkNes *nes, HkWatch *watch, uint64_t until)
{
    HkM6502 *cpu = &nes->state.cpu;
    do {
        if (watch->marks[cpu->pc] && !cpu->jammed)
            watch->reached(watch->user, &nes->machine, cpu_state(&nes->machine));
        hk_m6502_run(cpu, &nes->cpu_bus, 0, HK_M6502_NO_STOP);
    } while (cpu->cycles < until);
}

static void run_frame(HkMachine *machine, const HkInput *input, HkWatch *watch)
{
    HkNes *nes = (HkNes *)machine;
    HkNesState *state = &nes->state;
    memcpy(state->pads.held, input->pads, sizeof state->pads.held);
    nes->warning[0] = '\0';
    hk_ppu_begin_picture(&nes->picture);

    for (uint32_t frame = state->ppu.frames; state->ppu.frames == frame;) {
        uint64_t until = hk_nes_cycle_of_dot(nes, hk_ppu_next_vblank(&state->ppu));
        if (watch)
            run_watched(nes, watch, until);
        else
            hk_m6502_run(&state->cpu, &nes->cpu_bus, until, HK_M6502_NO_STOP);
    }
    hk_nes_catch_up(nes);
    nes->sample_count = hk_step_synth_take(&nes->synth, state->cpu.cycles, nes->samples);
    describe_fault(nes);
}

static double cpu_rate(const HkNesTiming *timing)
{
    return timing->crystal / timing->cpu_divider;
}

static HkMachineFrame frame(const HkMachine *machine)
{
    const HkNes *nes = (const HkNes *)machine;
    return (HkMachineFrame){
        .height = HK_PPU_HEIGHT,
        .pixels = (const uint8_t *)nes->picture.pixels,
        .border = nes->state.ppu.colours[0],
        .emphasis = nes->picture.emphasis,
        .samples = nes->samples,
        .sample_count = nes->sample_count,
        .frames_per_second = cpu_rate(nes->timing) / nes->timing->cycles_per_frame,
        .hardware_hit = nes->picture.hit,
        .hit_x = nes->picture.hit_x,
        .hit_y = nes->picture.hit_y,
        .sprite_overflow = nes->picture.overflow,
        .warning = nes->warning[0] ? nes->warning : NULL,
        .fault = nes->fault[0] ? nes->fault : NULL,
    };
}

static void start_cpu(HkNes *nes)
{
    hk_m6502_reset(&nes->state.cpu, &nes->cpu_bus);
    hk_nes_catch_up(nes);
    /* A snapshot has no room for a batch of sound half made. */
    int16_t unheard[HK_STEP_MAX_SAMPLES];
    hk_step_synth_take(&nes->synth, nes->state.cpu.cycles, unheard);
    describe_fault(nes);
}

/* The button does not reach the cartridge, so the banks stay. */
static void reset(HkMachine *machine)
{
    HkNes *nes = (HkNes *)machine;
    hk_ppu_reset(&nes->state.ppu);
    hk_apu_reset(&nes->state.apu);
    nes->state.sprite_dma_wanted = false;
    hk_nes_catch_up(nes);
    start_cpu(nes);
}

static uint8_t peek(const HkMachine *machine, uint16_t address)
{
    return hk_nes_peek((const HkNes *)machine, address);
}

static void poke(HkMachine *machine, uint16_t address, uint8_t value)
{
    hk_nes_poke((HkNes *)machine, address, value);
}

static bool call(HkMachine *machine, HkCpuState *registers)
{
    enum { STACK = 0x100, NMI_ENABLED = 0x80, BACK = 0xFFFF };
    HkNes *nes = (HkNes *)machine;
    HkM6502 *cpu = &nes->state.cpu;
    const HkM6502 before = *cpu;
    nes->state.ppu.control &= (uint8_t)~NMI_ENABLED;
    cpu->nmi_pending = cpu->interrupt_seen = cpu->interrupt_due = false;
    cpu->p |= HK_M6502_IRQ_MASK;
    cpu->pc = registers->pc;
    cpu->a = registers->a;
    cpu->x = registers->x;
    cpu->y = registers->y;
    hk_nes_poke(nes, STACK | cpu->s--, (BACK - 1) >> 8);
    hk_nes_poke(nes, STACK | cpu->s--, (BACK - 1) & 0xFF);
    hk_m6502_run(cpu, &nes->cpu_bus, before.cycles + HK_LONGEST_CALL, BACK);
    bool back = cpu->pc == BACK;
    registers->a = cpu->a;
    *cpu = before;
    return back;
}

static int sprites(const HkMachine *machine, HkHardwareSprite list[HK_MAX_HARDWARE_SPRITES])
{
    const HkPpuPicture *picture = &((const HkNes *)machine)->picture;
    int count = 0;
    for (int n = 0; n < HK_PPU_SPRITES; n++)
        if (picture->sprites_seen >> n & 1)
            list[count++] = picture->sprites[n];
    return count;
}

enum { CARRY_AT = sizeof(HkNesState), MEMORY_AT = CARRY_AT + sizeof(HkStepCarry) };

static void save(const HkMachine *machine, void *snapshot)
{
    const HkNes *nes = (const HkNes *)machine;
    uint8_t *bytes = snapshot;
    memcpy(bytes, &nes->state, sizeof nes->state);
    memcpy(bytes + CARRY_AT, &nes->synth.carry, sizeof nes->synth.carry);
    memcpy(bytes + MEMORY_AT, nes->memory, nes->memory_size);
}

static void load(HkMachine *machine, const void *snapshot)
{
    HkNes *nes = (HkNes *)machine;
    const uint8_t *bytes = snapshot;
    memcpy(&nes->state, bytes, sizeof nes->state);
    memcpy(&nes->synth.carry, bytes + CARRY_AT, sizeof nes->synth.carry);
    memcpy(nes->memory, bytes + MEMORY_AT, nes->memory_size);
    hk_nes_map_banks(nes);
    describe_fault(nes);
}

static bool same_mapping(const HkNesBoard *a, const HkNesBoard *b)
{
    return a->mapper == b->mapper && a->submapper == b->submapper && a->mirroring == b->mirroring &&
           a->battery == b->battery && a->prg_size == b->prg_size && a->chr_size == b->chr_size &&
           a->prg_ram_size == b->prg_ram_size && a->chr_ram_size == b->chr_ram_size;
}

static bool swap_rom(HkMachine *machine, const uint8_t *rom, size_t size)
{
    HkNes *nes = (HkNes *)machine;
    HkNesBoard board;
    char message[HK_MESSAGE_SIZE];
    if (!hk_nes_read_header(rom, size, &board, message) || !same_mapping(&board, &nes->board))
        return false;
    memcpy(nes->rom, rom + board.prg_offset, board.prg_size + board.chr_size);
    return true;
}

static uint8_t *kept_memory(const HkNes *nes, size_t *size)
{
    *size = nes->flash           ? sizeof *nes->flash - offsetof(HkFlash, used)
            : nes->board.battery ? nes->board.prg_ram_size
                                 : 0;
    return nes->flash ? (uint8_t *)nes->flash + offsetof(HkFlash, used) : nes->prg_ram;
}

static const uint8_t *battery(const HkMachine *machine, size_t *size)
{
    return kept_memory((const HkNes *)machine, size);
}

static void restore(HkMachine *machine, size_t offset, const uint8_t *bytes, size_t count)
{
    HkNes *nes = (HkNes *)machine;
    size_t size;
    memcpy(kept_memory(nes, &size) + offset, bytes, count);
    if (nes->flash && nes->flash->used > HK_FLASH_SECTORS)
        nes->flash->used = HK_FLASH_SECTORS;
    hk_nes_map_banks(nes);
}

static void destroy(HkMachine *machine)
{
    HkNes *nes = (HkNes *)machine;
    if (!nes)
        return;
    free(nes->rom);
    free(nes->memory);
    free(nes);
}

static const HkMachineOps ops = {
    .run_frame = run_frame,
    .frame = frame,
    .reset = reset,
    .peek = peek,
    .poke = poke,
    .cpu = cpu_state,
    .call = call,
    .sprites = sprites,
    .save = save,
    .load = load,
    .swap_rom = swap_rom,
    .battery = battery,
    .restore = restore,
    .destroy = destroy,
};

static const HkNesTiming *choose_timing(int hertz, HkNesRegion region, char message[HK_MESSAGE_SIZE])
{
    if (hertz == pal.hertz || (hertz == 0 && region == HK_NES_PAL))
        return &pal;
    if (hertz == ntsc.hertz || (hertz == 0 && region != HK_NES_DENDY))
        return &ntsc;
    if (hertz)
        snprintf(message, HK_MESSAGE_SIZE, "a NES runs at 50 or 60 Hz, not %d", hertz);
    else
        snprintf(message, HK_MESSAGE_SIZE,
                 "the header asks for Dendy timing, which is not supported; choose 50 or 60 Hz");
    return NULL;
}

static void power_on(HkNes *nes)
{
    nes->machine = (HkMachine){&ops, HK_MACHINE_NES, nes->timing->hertz, MEMORY_AT + nes->memory_size};
    nes->state.cpu.lxa_noise = 0xFF;
    hk_ppu_power_on(&nes->state.ppu, nes->timing == &pal);
    hk_apu_power_on(&nes->state.apu, nes->timing == &pal);
    hk_step_synth_init(&nes->synth, cpu_rate(nes->timing), HK_SAMPLE_RATE);
    memset(nes->picture.pixels, nes->state.ppu.colours[0], sizeof nes->picture.pixels);
    hk_nes_connect(nes);
    start_cpu(nes);
}

HkMachine *hk_nes_new(const HkMachineConfig *config, char message[HK_MESSAGE_SIZE])
{
    HkNesBoard board;
    if (!hk_nes_read_header(config->rom, config->rom_size, &board, message))
        return NULL;
    const HkNesTiming *timing = choose_timing(config->hertz, board.region, message);
    if (!timing)
        return NULL;

    HkNes *nes = calloc(1, sizeof *nes);
    if (nes) {
        nes->board = board;
        nes->timing = timing;
    }
    if (!nes || !hk_nes_insert_cartridge(nes, config->rom)) {
        snprintf(message, HK_MESSAGE_SIZE, "there is not enough memory for the machine");
        destroy((HkMachine *)nes);
        return NULL;
    }
    power_on(nes);
    return &nes->machine;
}
