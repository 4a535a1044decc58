#include "cores/machines/einstein/einstein.h"

#include "cores/machines/einstein/parts.h"
#include "cores/machines/rom_file.h"

#include <string.h>

enum { LOAD_ADDRESS = 0x100, ENTRY_STACK = 0xEB18, LARGEST_PROGRAM = 0xEAF8 - LOAD_ADDRESS, HERTZ = 50 };

/* Each device answers to eight ports. */
enum { PORTS_PSG = 0x00, PORTS_VDP = 0x08, PORTS_SYSTEM = 0x20, PORTS_ADC = 0x38, DEVICE_BITS = 0xF8 };
enum { PSG_SELECT = 2, PSG_WRITE = 3, PORT_MODIFIERS = 0x20, PORT_ROM = 0x24 };

static const HkZ80BoardModel model = {
    .cpu_hertz = 4000000,
    .video_ticks = 53693,
    .per_cycles = 10000,
    .trap = hk_einstein_trap,
};

/* Port A pulls rows low, and port B reads the columns. */
static uint8_t keyboard_columns(const HkEinstein *einstein)
{
    unsigned held = 0;
    for (int row = 0; row < HK_EINSTEIN_KEY_ROWS; row++) {
        if (!(einstein->board.state.psg.registers[HK_AY_PORT_A] >> row & 1))
            held |= einstein->keys.rows[row];
    }
    return (uint8_t)~held;
}

/* Channels 4 to 7 are each stick's X and Y. A pad pushes its stick all the way. */
static uint8_t stick_position(const HkEinstein *einstein)
{
    unsigned pad = einstein->board.input.pads[einstein->state.adc_channel >> 1 & 1];
    bool vertical = einstein->state.adc_channel & 1;
    if (pad & (vertical ? HK_PAD_UP : HK_PAD_RIGHT))
        return 0xFF;
    return pad & (vertical ? HK_PAD_DOWN : HK_PAD_LEFT) ? 0x00 : 0x80;
}

static void refuse_rom(HkZ80Board *board, uint16_t port)
{
    if ((port & 0xFF) == PORT_ROM) {
        hk_z80_board_fail(board,
                          "at PC $%04X the program switches the MOS ROM in through port $24, and there is none. "
                          "Use the MOS calls (RST 8).",
                          (uint16_t)(board->state.cpu.pc - 2));
    }
}

static uint8_t read_port(void *user, uint16_t port)
{
    HkEinstein *einstein = user;
    HkZ80Board *board = &einstein->board;
    refuse_rom(board, port);
    if ((port & DEVICE_BITS) == PORTS_PSG && port % 4 == PSG_SELECT)
        return hk_ay38910_read(&board->state.psg, 0xFF, keyboard_columns(einstein));
    if ((port & DEVICE_BITS) == PORTS_VDP)
        return hk_z80_board_read_video(board, port & 1);
    if ((port & DEVICE_BITS) == PORTS_ADC)
        return stick_position(einstein);
    if ((port & 0xFF) == PORT_MODIFIERS) {
        int fire = (board->input.pads[0] & HK_PAD_A) | (board->input.pads[1] & HK_PAD_A) << 1;
        return (uint8_t) ~(einstein->keys.modifiers | fire);
    }
    return 0xFF;
}

static void write_sound_port(HkZ80Board *board, unsigned port, uint8_t value)
{
    if (port == PSG_SELECT)
        hk_ay38910_select(&board->state.psg, value);
    else if (port == PSG_WRITE)
        hk_z80_board_write_sound(board, value);
    else
        hk_ay38910_reset(&board->state.psg, &board->synth, hk_z80_board_sound_time(board));
}

static void write_port(void *user, uint16_t port, uint8_t value)
{
    HkEinstein *einstein = user;
    switch (port & DEVICE_BITS) {
    case PORTS_PSG: write_sound_port(&einstein->board, port % 4, value); break;
    case PORTS_VDP: hk_z80_board_write_video(&einstein->board, port & 1, value); break;
    case PORTS_SYSTEM: refuse_rom(&einstein->board, port); break;
    case PORTS_ADC: einstein->state.adc_channel = value; break;
    default: break;
    }
}

static void put_jump(uint8_t *at, unsigned target)
{
    at[0] = 0xC3;
    at[1] = (uint8_t)target;
    at[2] = (uint8_t)(target >> 8);
}

/* Loads the program afresh, and leaves the machine as MOS and DOS would. Its return address is 0. */
static void reset(HkMachine *machine)
{
    HkEinstein *einstein = (HkEinstein *)machine;
    HkZ80BoardState *state = &einstein->board.state;
    hk_z80_board_reset(&einstein->board);
    memset(&einstein->state, 0, sizeof einstein->state);
    memset(state->ram, 0, sizeof state->ram);
    put_jump(state->ram, HK_EINSTEIN_WARM_START);
    put_jump(state->ram + 5, HK_EINSTEIN_DOS);
    put_jump(state->ram + 8, HK_EINSTEIN_MOS);
    memcpy(state->ram + LOAD_ADDRESS, einstein->program, einstein->program_size);
    hk_einstein_reset_screen(einstein);
    /* Published Einstein programs write video memory as little as 18 T-states apart. */
    state->vdp.instant_access = true;
    state->psg.registers[7] = 0x7F;
    state->cpu.pc = LOAD_ADDRESS;
    state->cpu.sp = ENTRY_STACK;
    state->cpu.i = 0xFB;
    state->cpu.interrupt_mode = 2;
    state->cpu.iff1 = state->cpu.iff2 = true;
    hk_z80_board_clear_output(&einstein->board);
}

static void run_frame(HkMachine *machine, const HkInput *input, HkWatch *watch)
{
    HkEinstein *einstein = (HkEinstein *)machine;
    if (memcmp(input->keys, einstein->board.input.keys, sizeof input->keys) != 0)
        einstein->keys = hk_einstein_keys(input);
    hk_z80_board_run_frame(machine, input, watch);
}

static void save(const HkMachine *machine, void *state)
{
    const HkEinstein *einstein = (const HkEinstein *)machine;
    hk_z80_board_save(&einstein->board, &einstein->state, state);
}

static void load(HkMachine *machine, const void *state)
{
    HkEinstein *einstein = (HkEinstein *)machine;
    hk_z80_board_load(&einstein->board, &einstein->state, state);
}

/* The program lives in RAM among its variables, so only the bytes that differ are written. */
static bool swap_rom(HkMachine *machine, const uint8_t *rom, size_t size)
{
    HkEinstein *einstein = (HkEinstein *)machine;
    if (size != einstein->program_size)
        return false;
    for (size_t i = 0; i < size; i++) {
        if (rom[i] != einstein->program[i])
            einstein->board.state.ram[LOAD_ADDRESS + i] = einstein->program[i] = rom[i];
    }
    return true;
}

static const HkMachineOps ops = {
    .run_frame = run_frame,
    .reset = reset,
    .save = save,
    .load = load,
    .swap_rom = swap_rom,
    HK_Z80_BOARD_OPS,
};

static bool accepts(const HkMachineConfig *config, char message[HK_MESSAGE_SIZE])
{
    const char *kind = hk_foreign_file_kind(config->rom, config->rom_size);
    if (config->rom_size == 0)
        return hk_refuse(message, "the file is empty.");
    if (kind)
        return hk_refuse(message, "this is %s, which is not supported: the Einstein runs .COM programs only.", kind);
    if (config->rom_size > LARGEST_PROGRAM)
        return hk_refuse(message, "the program has %zu bytes, but only %d fit below DOS.", config->rom_size,
                         LARGEST_PROGRAM);
    if (config->hertz != 0 && config->hertz != HERTZ)
        return hk_refuse(message, "the Einstein runs at 50 Hz, not %d.", config->hertz);
    return true;
}

HkMachine *hk_einstein_new(const HkMachineConfig *config, char message[HK_MESSAGE_SIZE])
{
    if (!accepts(config, message))
        return NULL;
    HkMachine machine = {&ops, HK_MACHINE_EINSTEIN, HERTZ, sizeof(HkZ80BoardState) + sizeof(HkEinsteinState)};
    HkZ80Board *board = hk_z80_board_new(sizeof(HkEinstein) + config->rom_size, &machine, &model, message);
    if (!board)
        return NULL;
    HkEinstein *einstein = (HkEinstein *)board;
    einstein->program_size = config->rom_size;
    memcpy(einstein->program, config->rom, config->rom_size);
    board->bus.in = read_port;
    board->bus.out = write_port;
    board->bus.trap_start = HK_EINSTEIN_DOS;
    board->bus.trap_size = HK_EINSTEIN_MOS + 1 - HK_EINSTEIN_DOS;
    reset(&board->machine);
    return &board->machine;
}
