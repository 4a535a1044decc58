/* Starting a cartridge, through a BIOS or without one, and catching calls that cannot be served. */
#include "cores/machines/msx/parts.h"

#include <stdio.h>
#include <string.h>

enum { VDP_READ_PORT = 0x06, VDP_WRITE_PORT = 0x07, REGION = 0x2B, GENERATION = 0x2D, REGION_50_HERTZ = 0x80 };
enum { KEYINT = 0x38, CHGMOD = 0x5F, SUBROM = 0x15C, EXTROM = 0x15F, FIRST_MSX2_SCREEN = 4 };
enum { WORK_AREA = 0xF380, HIMEM = 0xFC4A, HOOKS = 0xFD9A, HOOKS_END = 0xFFCA, ENTRY_STACK = 0xF2EC };
enum { BOOT_SECONDS = 20, RET = 0xC9, INIT_RETURN = 0x3FFF, SPRITE_TABLE = 0x1B00, HIDDEN_Y = 209 };

#define WAY_OUT "Install C-BIOS (the cbios package), or name a BIOS with --bios FILE."

/* The jump table has an entry every three bytes from $003B; before that they are spaced for the RSTs. */
static const char *const early_calls[] = {"CHKRAM", NULL,     "SYNCHR", "RDSLT", "CHRGTR", "WRSLT", "OUTDO", "CALSLT",
                                          "DCOMPR", "ENASLT", "GETYPR", NULL,    "CALLF",  NULL,    "KEYINT"};
static const char *const video_calls[] = {"INITIO", "INIFNK", "DISSCR", "ENASCR", "WRTVDP", "RDVRM",  "WRTVRM",
                                          "SETRD",  "SETWRT", "FILVRM", "LDIRMV", "LDIRVM", "CHGMOD", "CHGCLR"};
static const char *const later_calls[] = {
    "NMI",    "CLRSPR", "INITXT", "INIT32", "INIGRP", "INIMLT", "SETTXT", "SETT32", "SETGRP", "SETMLT", "CALPAT",
    "CALATR", "GSPSIZ", "GRPPRT", "GICINI", "WRTPSG", "RDPSG",  "STRTMS", "CHSNS",  "CHGET",  "CHPUT",  "LPTOUT",
    "LPTSTT", "CNVCHR", "PINLIN", "INLIN",  "QINLIN", "BREAKX", "ISCNTC", "CKCNTC", "BEEP",   "CLS",    "POSIT",
    "FNKSB",  "ERAFNK", "DSPFNK", "TOTEXT", "GTSTCK", "GTTRIG", "GTPAD",  "GTPDL",  "TAPION", "TAPIN",  "TAPIOF",
    "TAPOON", "TAPOUT", "TAPOOF", "STMOTR", "LFTQ",   "PUTQ",   "RIGHTC", "LEFTC",  "UPC",    "TUPC",   "DOWNC",
    "TDOWNC", "SCALXY", "MAPXY",  "FETCHC", "STOREC", "SETATR", "READC",  "SETC",   "NSETCX", "GTASPC", "PNTINI",
    "SCANR",  "SCANL",  "CHGCAP", "CHGSND", "RSLREG", "WSLREG", "RDVDP",  "SNSMAT", "PHYDIO", "FORMAT", "ISFLIO",
    "OUTDLP", "GETVCP", "GETVC2", "KILBUF", "CALBAS"};

static const char *call_name(unsigned address)
{
    static const struct {
        unsigned first, spacing, count;
        const char *const *names;
    } tables[] = {
        {0x00, 4, sizeof early_calls / sizeof *early_calls, early_calls},
        {0x3B, 3, sizeof video_calls / sizeof *video_calls, video_calls},
        {0x66, 3, sizeof later_calls / sizeof *later_calls, later_calls},
    };
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        unsigned offset = address - tables[i].first;
        if (offset % tables[i].spacing == 0 && offset / tables[i].spacing < tables[i].count)
            return tables[i].names[offset / tables[i].spacing];
    }
    return NULL;
}

bool hk_msx_install_bios(HkMsx *msx, const HkMachineConfig *config, char message[HK_MESSAGE_SIZE])
{
    memset(msx->bios, 0xFF, sizeof msx->bios);
    msx->has_bios = config->bios != NULL;
    if (!msx->has_bios) {
        /* Even a program that calls nothing may read these. */
        msx->bios[VDP_READ_PORT] = msx->bios[VDP_WRITE_PORT] = 0x98;
        msx->bios[REGION] = msx->board.machine.hertz == 50 ? REGION_50_HERTZ : 0;
        msx->bios[GENERATION] = 0;
        return true;
    }
    if (config->bios_size != 2 * HK_MSX_PAGE_SIZE && config->bios_size != HK_MSX_LARGEST_BIOS) {
        snprintf(message, HK_MESSAGE_SIZE,
                 "the BIOS has %zu bytes, but an MSX1 BIOS has 32768, or 49152 with a logo ROM after it.",
                 config->bios_size);
        return false;
    }
    if (config->bios[GENERATION] >= 1 && config->bios[GENERATION] <= 3) {
        snprintf(message, HK_MESSAGE_SIZE, "the BIOS is for an MSX2 or later. Only the MSX1 is supported.");
        return false;
    }
    memcpy(msx->bios, config->bios, config->bios_size);
    return true;
}

/* Leaves the slots, the stack and the chips as C-BIOS does. */
static void start_directly(HkMsx *msx)
{
    static const uint8_t video_registers[8] = {0x00, 0xE0, 0x06, 0x80, 0x00, 0x36, 0x07, 0xF7};
    HkZ80BoardState *state = &msx->board.state;
    unsigned shift = msx->layout.init / HK_MSX_PAGE_SIZE * 2U;
    msx->state.slots = (uint8_t)((0xF0 & ~(3U << shift)) | (unsigned)HK_MSX_SLOT_CARTRIDGE << shift);
    hk_msx_map_memory(msx);

    memset(state->ram + WORK_AREA, 0, sizeof state->ram - WORK_AREA);
    memset(state->ram + HOOKS, RET, HOOKS_END - HOOKS);
    state->ram[HIMEM] = WORK_AREA & 0xFF;
    state->ram[HIMEM + 1] = WORK_AREA >> 8;
    state->ram[ENTRY_STACK] = INIT_RETURN & 0xFF;
    state->ram[ENTRY_STACK + 1] = INIT_RETURN >> 8;
    memset(state->vdp.vram, 0, sizeof state->vdp.vram);
    memcpy(state->vdp.registers, video_registers, sizeof video_registers);
    for (int sprite = 0; sprite < HK_TMS_SPRITES; sprite++)
        state->vdp.vram[SPRITE_TABLE + sprite * 4] = HIDDEN_Y;
    state->psg.registers[7] = 0xB8;
    state->psg.registers[HK_AY_PORT_B] = 0x8F;
    hk_msx_write_port_c(msx, 0x50);
    state->cpu.pc = msx->layout.init;
    state->cpu.sp = ENTRY_STACK;
    state->cpu.interrupt_mode = 1;
    state->cpu.registers[HK_Z80_C] = HK_MSX_SLOT_CARTRIDGE;
}

static void set_trap(HkMsx *msx, unsigned start, unsigned end)
{
    msx->board.bus.trap_start = (uint16_t)start;
    msx->board.bus.trap_size = (uint16_t)(end - start);
}

static void run_bios(HkMsx *msx)
{
    HkZ80Board *board = &msx->board;
    const HkInput nothing = {0};
    set_trap(msx, msx->layout.init, msx->layout.init + 1U);
    msx->booting = true;
    for (int frame = 0; msx->booting && frame < BOOT_SECONDS * board->machine.hertz; frame++)
        hk_z80_board_run_frame(&board->machine, &nothing, NULL);
    if (msx->booting) {
        board->state.fault[0] = '\0';
        hk_z80_board_fail(board, "the BIOS did not start the cartridge within %d seconds. Is it an MSX1 main ROM?",
                          BOOT_SECONDS);
    }
    msx->booting = false;
}

void hk_msx_boot(HkMsx *msx)
{
    if (msx->has_bios) {
        run_bios(msx);
        set_trap(msx, msx->layout.size % HK_MSX_BANK_SIZE ? KEYINT : CHGMOD, EXTROM + 1);
    } else {
        start_directly(msx);
        set_trap(msx, 0, HK_MSX_PAGE_SIZE);
    }
    hk_z80_board_clear_output(&msx->board);
}

static void report_missing_bios(HkZ80Board *board)
{
    const HkZ80 *cpu = &board->state.cpu;
    const char *name = call_name(cpu->pc);
    unsigned caller = hk_z80_stack_top(cpu, &board->bus);
    if (cpu->pc == INIT_RETURN) {
        hk_z80_board_fail(board, "the cartridge returned to the BIOS, and there is none. " WAY_OUT);
    } else if (cpu->pc == KEYINT) {
        hk_z80_board_fail(board,
                          "an interrupt or RST $38 near $%04X needs the BIOS's handler KEYINT ($0038), and there is "
                          "no BIOS. " WAY_OUT,
                          caller);
    } else {
        hk_z80_board_fail(
            board, "the cartridge calls %s ($%04X) in the BIOS, to return to $%04X, and there is no BIOS. " WAY_OUT,
            name ? name : "a routine", cpu->pc, caller);
    }
}

/* What is missing from a file reads as $FF, which is RST $38. */
static bool ran_off_the_end(HkMsx *msx)
{
    HkZ80Board *board = &msx->board;
    size_t end = msx->layout.base + msx->layout.size;
    uint16_t from = (uint16_t)(hk_z80_stack_top(&board->state.cpu, &board->bus) - 1);
    if (board->state.cpu.pc != KEYINT || msx->layout.size % HK_MSX_BANK_SIZE == 0 || from < end ||
        hk_msx_slot_at(msx, from) != HK_MSX_SLOT_CARTRIDGE)
        return false;
    hk_z80_board_fail(board, "the ROM is cut off: it ends at $%04zX, but the program has gone to $%04X.", end - 1,
                      from);
    return true;
}

bool hk_msx_trap(HkZ80Board *board)
{
    HkMsx *msx = (HkMsx *)board;
    const HkZ80 *cpu = &board->state.cpu;
    int slot = hk_msx_slot_at(msx, cpu->pc);
    if (msx->booting) {
        board->stopping = slot == HK_MSX_SLOT_CARTRIDGE;
        msx->booting = !board->stopping;
        return board->stopping;
    }
    if (ran_off_the_end(msx))
        return true;
    if (slot != HK_MSX_SLOT_BIOS)
        return false;
    unsigned screen = cpu->registers[HK_Z80_A];
    if (cpu->pc == CHGMOD && screen >= FIRST_MSX2_SCREEN)
        hk_z80_board_fail(board, "this is an MSX2 program: it asks for SCREEN %u. Only the MSX1 is supported.", screen);
    else if (cpu->pc == SUBROM || cpu->pc == EXTROM)
        hk_z80_board_fail(board, "this is an MSX2 program: it calls the sub-ROM. Only the MSX1 is supported.");
    else if (!msx->has_bios)
        report_missing_bios(board);
    return board->state.fault[0];
}
