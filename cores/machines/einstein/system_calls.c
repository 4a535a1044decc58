/* MOS calls (RST 8 and a function byte) and the console calls of DOS (CALL 5).
 *
 * A call takes effect at once, and the CPU then waits out the time that the real one takes. */
#include "cores/machines/einstein/parts.h"

#include <string.h>

enum {
    ZINIT = 0x9A,
    ZRSCAN = 0x9B,
    ZKEYIN = 0x9C,
    ZOUTC = 0x9E,
    ZCRLF = 0xA6,
    ZCRLFZ = 0xA7,
    ZSPACE = 0xA8,
    ZPR4HX = 0xA9,
    ZP2HXZ = 0xAA,
    ZPR2HX = 0xAB,
    ZMOUT = 0xB4,
    ZKSCAN = 0xB5,
    ZSYSRS = 0xBE,
    ZSREG = 0xC1,
    ZVRIN = 0xC2,
    ZVROUT = 0xC3,
    ZIMULT = 0xCE,
    ZPRM = 0xCF,
};
enum { DOS_EXIT, DOS_READ, DOS_WRITE, DOS_DIRECT = 6, DOS_PRINT = 9, DOS_STATUS = 11 };
enum {
    ENTRY_COST = 21,
    KEY_POLL_COST = 17934,
    KEY_TAKEN_EXTRA = 23081,
    SPRITE_TABLE = 0x3B00,
    SPRITE_TABLE_SIZE = 128
};

/* A call's cost is from the start of its RST. */
typedef struct {
    HkEinstein *einstein;
    uint8_t *registers;
    uint16_t resume; /* where it returns to */
    int64_t cost;
    bool waiting; /* for a key: it will be served again */
} Call;

static void print(Call *call, uint8_t character)
{
    call->cost += hk_einstein_print(call->einstein, character);
}

static void print_hex(Call *call, uint8_t value)
{
    print(call, (uint8_t) "0123456789ABCDEF"[value >> 4]);
    print(call, (uint8_t) "0123456789ABCDEF"[value & 0x0F]);
}

static void print_new_line(Call *call)
{
    print(call, '\r');
    print(call, '\n');
}

/* The text follows the call, and bit 7 marks its last character. */
static void print_inline_text(Call *call)
{
    enum { SAVED_PER_CHARACTER = 35 };
    const uint8_t *ram = call->einstein->board.state.ram;
    bool last = false;
    for (int count = 0; !last && count <= UINT16_MAX; count++) {
        last = ram[call->resume] & 0x80;
        print(call, ram[call->resume++] & 0x7F);
        call->cost -= SAVED_PER_CHARACTER;
    }
}

static void answer(Call *call, HkEinsteinScan scan)
{
    call->registers[HK_Z80_A] = scan.code;
    call->registers[HK_Z80_F] = scan.code ? 0 : HK_Z80_ZERO;
    call->cost += scan.cost;
}

static void wait_for_key(Call *call)
{
    HkEinsteinScan scan = hk_einstein_scan_repeating(call->einstein);
    call->waiting = !scan.code;
    if (call->waiting)
        call->cost += KEY_POLL_COST;
    else
        answer(call, (HkEinsteinScan){scan.code, scan.cost + KEY_TAKEN_EXTRA});
}

/* A program that counts on a register which MOS does not keep must go wrong here too. */
static void spoil(Call *call, HkZ80Register first, HkZ80Register last)
{
    memset(call->registers + first, 0xEE, (size_t)(last - first) + 1);
}

static void set_video_address(HkZ80Board *board, bool writing)
{
    const uint8_t *registers = board->state.cpu.registers;
    hk_z80_board_write_video(board, true, registers[HK_Z80_C]);
    hk_z80_board_write_video(board, true, (registers[HK_Z80_B] & 0x3F) | (writing ? 0x40 : 0));
}

static void multiply(Call *call)
{
    enum { COST_PER_SET_BIT = 6 };
    HkZ80 *cpu = &call->einstein->board.state.cpu;
    uint32_t product = (uint32_t)hk_z80_pair(cpu, HK_Z80_D) * hk_z80_pair(cpu, HK_Z80_B);
    call->cost += COST_PER_SET_BIT * __builtin_popcount(hk_z80_pair(cpu, HK_Z80_B));
    spoil(call, HK_Z80_B, HK_Z80_C);
    hk_z80_set_pair(cpu, HK_Z80_D, product >> 16);
    hk_z80_set_pair(cpu, HK_Z80_H, product);
}

/* With no DOS to go back to, the last picture stays up. */
static void end_program(Call *call)
{
    call->einstein->board.state.busy_until = UINT64_MAX;
    call->waiting = true;
}

static void serve_mos(Call *call)
{
    /* Beyond the characters that a call prints, each costed as a ZOUTC of its own; hence some are negative. */
    static const int fixed_costs[256] = {
        [ZCRLF] = -149,  [ZCRLFZ] = 419,  [ZSPACE] = 7,      [ZPR4HX] = -703, [ZP2HXZ] = -346,
        [ZPR2HX] = -209, [ZMOUT] = 431,   [ZSYSRS] = 107081, [ZSREG] = 473,   [ZVRIN] = 541,
        [ZVROUT] = 505,  [ZIMULT] = 1296, [ZPRM] = 1022,
    };
    enum { NEW_LINE_SAVING = 546 };
    HkZ80Board *board = &call->einstein->board;
    uint8_t *registers = call->registers;
    uint8_t function = board->state.ram[call->resume++];
    call->cost = fixed_costs[function];
    switch (function) {
    case ZINIT: end_program(call); break;
    case ZRSCAN: answer(call, hk_einstein_scan_repeating(call->einstein)); break;
    case ZKEYIN: wait_for_key(call); break;
    case ZKSCAN:
        answer(call, hk_einstein_scan(&call->einstein->keys));
        spoil(call, HK_Z80_B, HK_Z80_L);
        break;
    case ZOUTC: print(call, registers[HK_Z80_A]); break;
    case ZCRLF: print_new_line(call); break;
    case ZCRLFZ:
        if (call->einstein->state.column) {
            print_new_line(call);
            call->cost -= NEW_LINE_SAVING;
        }
        break;
    case ZSPACE: print(call, ' '); break;
    case ZPR4HX:
        print_hex(call, registers[HK_Z80_H]);
        print_hex(call, registers[HK_Z80_L]);
        print(call, ' ');
        break;
    case ZP2HXZ:
        print_hex(call, registers[HK_Z80_A]);
        print(call, ' ');
        break;
    case ZPR2HX: print_hex(call, registers[HK_Z80_A]); break;
    case ZPRM:
        print_inline_text(call);
        spoil(call, HK_Z80_D, HK_Z80_E);
        break;
    case ZMOUT:
        hk_ay38910_select(&board->state.psg, registers[HK_Z80_C]);
        hk_z80_board_write_sound(board, registers[HK_Z80_B]);
        break;
    case ZSYSRS:
        print(call, '\f');
        memset(board->state.vdp.vram + SPRITE_TABLE, 0, SPRITE_TABLE_SIZE);
        spoil(call, HK_Z80_B, HK_Z80_L);
        break;
    case ZSREG: set_video_address(board, true); break;
    case ZVRIN:
        set_video_address(board, false);
        registers[HK_Z80_A] = hk_z80_board_read_video(board, false);
        break;
    case ZVROUT:
        set_video_address(board, true);
        hk_z80_board_write_video(board, false, registers[HK_Z80_A]);
        break;
    case ZIMULT: multiply(call); break;
    default:
        hk_z80_board_fail(board,
                          "MOS call $%02X at PC $%04X is not supported: only the key, print, video, sound and "
                          "multiply calls are.",
                          function, (uint16_t)(call->resume - 2));
    }
}

static void print_dollar_text(Call *call)
{
    const HkZ80BoardState *state = &call->einstein->board.state;
    for (size_t at = hk_z80_pair(&state->cpu, HK_Z80_D); at < sizeof state->ram && state->ram[at] != '$'; at++)
        print(call, state->ram[at]);
}

/* These cost what the MOS calls beneath them do. */
static void serve_dos(Call *call)
{
    uint8_t *registers = call->registers;
    uint8_t function = registers[HK_Z80_C];
    if (function == DOS_EXIT) {
        end_program(call);
    } else if (function == DOS_READ) {
        wait_for_key(call);
        if (!call->waiting)
            print(call, registers[HK_Z80_A]);
    } else if (function == DOS_DIRECT && registers[HK_Z80_E] == 0xFF) {
        answer(call, hk_einstein_scan_repeating(call->einstein));
    } else if (function == DOS_WRITE || function == DOS_DIRECT) {
        print(call, registers[HK_Z80_E]);
    } else if (function == DOS_PRINT) {
        print_dollar_text(call);
    } else if (function == DOS_STATUS) {
        HkEinsteinScan scan = hk_einstein_scan(&call->einstein->keys);
        answer(call, (HkEinsteinScan){scan.code ? 0xFF : 0, scan.cost});
    } else {
        hk_z80_board_fail(&call->einstein->board,
                          "DOS call %d, returning to $%04X, is not supported: there is no disk, and only the console "
                          "calls 0, 1, 2, 6, 9 and 11 are served.",
                          function, call->resume);
    }
}

bool hk_einstein_trap(HkZ80Board *board)
{
    HkZ80BoardState *state = &board->state;
    HkZ80 *cpu = &state->cpu;
    if (cpu->pc != HK_EINSTEIN_MOS && cpu->pc != HK_EINSTEIN_DOS && cpu->pc != HK_EINSTEIN_WARM_START)
        return false;
    hk_tms9918_catch_up(&state->vdp, &board->video, hk_z80_board_video_time(board));
    Call call = {(HkEinstein *)board, cpu->registers, hk_z80_stack_top(cpu, &board->bus), 0, false};
    if (cpu->pc == HK_EINSTEIN_MOS)
        serve_mos(&call);
    else if (cpu->pc == HK_EINSTEIN_DOS)
        serve_dos(&call);
    else
        end_program(&call);

    /* The RST and the jump have been paid for, once. */
    int64_t left = call.waiting ? call.cost : call.cost - ENTRY_COST;
    if (state->busy_until != UINT64_MAX)
        state->busy_until = cpu->cycles + (uint64_t)(left > 0 ? left : 1);
    if (!call.waiting) {
        cpu->pc = call.resume;
        cpu->sp += 2;
    }
    return true;
}
