#include "cores/machines/msx/msx.h"

#include "cores/machines/msx/parts.h"

#include <stdio.h>
#include <string.h>

static const HkZ80BoardModel model = {
    .cpu_hertz = 3579545,
    .m1_waits = 1,
    .video_ticks = 6,
    .per_cycles = 1,
    .video_interrupt = true,
    .trap = hk_msx_trap,
    .catch_up_sound = hk_msx_scc_catch_up,
};

static void reset(HkMachine *machine)
{
    HkMsx *msx = (HkMsx *)machine;
    hk_z80_board_reset(&msx->board);
    hk_scc_reset(&msx->state.scc, &msx->board.synth, msx->board.state.cpu.cycles);
    hk_msx_write_port_c(msx, 0);
    msx->state.slots = 0;
    msx->state.banks = hk_msx_banks_at_reset(&msx->layout);
    hk_msx_map_memory(msx);
    hk_msx_boot(msx);
}

static void save(const HkMachine *machine, void *state)
{
    const HkMsx *msx = (const HkMsx *)machine;
    hk_z80_board_save(&msx->board, &msx->state, state);
}

static void load(HkMachine *machine, const void *state)
{
    HkMsx *msx = (HkMsx *)machine;
    hk_z80_board_load(&msx->board, &msx->state, state);
    hk_msx_map_memory(msx);
}

static bool swap_rom(HkMachine *machine, const uint8_t *rom, size_t size)
{
    HkMsx *msx = (HkMsx *)machine;
    HkMsxLayout layout;
    char message[HK_MESSAGE_SIZE];
    if (size != msx->layout.size || !hk_msx_identify(rom, size, msx->chosen_mapper, &layout, message) ||
        layout.mapper != msx->layout.mapper || layout.base != msx->layout.base)
        return false;
    msx->layout = layout;
    memcpy(msx->rom, rom, size);
    hk_msx_map_memory(msx);
    return true;
}

static const HkMachineOps ops = {
    .run_frame = hk_z80_board_run_frame,
    .reset = reset,
    .save = save,
    .load = load,
    .swap_rom = swap_rom,
    HK_Z80_BOARD_OPS,
};

static bool power_on(HkMsx *msx, const HkMachineConfig *config, char message[HK_MESSAGE_SIZE])
{
    HkZ80Board *board = &msx->board;
    if (!hk_msx_install_bios(msx, config, message))
        return false;
    if (config->mapper) {
        snprintf(msx->mapper_name, sizeof msx->mapper_name, "%s", config->mapper);
        msx->chosen_mapper = msx->mapper_name;
    }
    size_t padded = hk_msx_padded_size(&msx->layout);
    memset(msx->rom, 0xFF, padded);
    memcpy(msx->rom, config->rom, config->rom_size);
    memset(msx->open_bus, 0xFF, sizeof msx->open_bus);
    memset(board->state.ram, 0xFF, sizeof board->state.ram);
    hk_msx_wire(msx);
    reset(&board->machine);
    if (padded != config->rom_size) {
        snprintf(board->warning, sizeof board->warning,
                 "the ROM has %zu bytes, and a cartridge is a whole number of 8 KB banks, so the rest reads as $FF. "
                 "If this is all of your program, pad it to %zu bytes; if not, the file is cut off.",
                 config->rom_size, padded);
    }
    snprintf(message, HK_MESSAGE_SIZE, "%s", board->state.fault);
    return !board->state.fault[0];
}

HkMachine *hk_msx_new(const HkMachineConfig *config, char message[HK_MESSAGE_SIZE])
{
    HkMsxLayout layout;
    if (config->hertz != 0 && config->hertz != 50 && config->hertz != 60) {
        snprintf(message, HK_MESSAGE_SIZE, "an MSX runs at 50 or 60 Hz, not %d.", config->hertz);
        return NULL;
    }
    if (!hk_msx_identify(config->rom, config->rom_size, config->mapper, &layout, message))
        return NULL;
    HkMachine machine = {&ops, HK_MACHINE_MSX, config->hertz ? config->hertz : 60,
                         sizeof(HkZ80BoardState) + sizeof(HkMsxState)};
    HkMsx *msx = (HkMsx *)hk_z80_board_new(sizeof *msx + hk_msx_padded_size(&layout), &machine, &model, message);
    if (!msx)
        return NULL;
    msx->layout = layout;
    if (!power_on(msx, config, message)) {
        hk_z80_board_destroy(&msx->board.machine);
        return NULL;
    }
    return &msx->board.machine;
}
