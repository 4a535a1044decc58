#include "editor/proof/cpu.h"
#include "editor/proof/random.h"

enum { CALL_ABSOLUTE = 0xCD, INC_AT_HL = 0x34, JP_NC = 0xD2, LD_A = 0x3E, LD_DE = 0x11, LD_HL = 0x21, LD_L = 0x2E };
enum { RET = 0xC9, SCF = 0x37 };
enum { STUB_PAGE = 1 };

#define CALL CALL_ABSOLUTE, HK_STUB_ROUTINE_LOW, HK_STUB_ROUTINE_HIGH

/* Seven bytes, after `offset` bytes of the stub. */
#define RECORD_HIT(offset) JP_NC, (offset) + 7, STUB_PAGE, LD_HL, HK_STUB_HIT_LOW, HK_STUB_HIT_HIGH, INC_AT_HL

static const short call[] = {CALL, HK_STUB_END};
static const short scan[] = {LD_A, HK_STUB_SLOT_A, CALL, HK_STUB_END};
static const short pair[] = {LD_A, HK_STUB_SLOT_A, LD_L, HK_STUB_SLOT_B, CALL, RECORD_HIT(7), HK_STUB_END};
static const short pair_at[] = {
    LD_HL, HK_STUB_SLOT_A, HK_STUB_A_HIGH, LD_DE, HK_STUB_SLOT_B, HK_STUB_B_HIGH, CALL, RECORD_HIT(9), HK_STUB_END,
};

static int stack(HkBare *bare)
{
    return bare->z80.sp;
}

static void reset(HkBare *bare, const HkTarget *target)
{
    bare->z80.m1_waits = (uint8_t)target->fetch_waits;
    bare->z80.sp = 0xFFF0;
    bare->z80.interrupts_enabled = true;
}

static void scramble(HkBare *bare, uint32_t noise)
{
    uint16_t *const registers[] = {
        &bare->z80.af, &bare->z80.bc,  &bare->z80.de,  &bare->z80.hl,  &bare->z80.ix,
        &bare->z80.iy, &bare->z80.af2, &bare->z80.bc2, &bare->z80.de2, &bare->z80.hl2,
    };
    for (size_t i = 0; i < sizeof registers / sizeof *registers; i++)
        *registers[i] = (uint16_t)(hk_random_next(&noise) >> 8);
}

/* As a cartridge is linked: ROM from $4000, and RAM from $C000. */
const HkProofCpu hk_proof_z80 = {
    .run = hk_bare_run_z80,
    .code = 0x4000,
    .code_end = 0xC000,
    .ram = 0xC000,
    .ram_end = 0xFE00,
    .stub = STUB_PAGE << 8,
    .stack = stack,
    .reset = reset,
    .call = call,
    .pair = pair,
    .scan = scan,
    .pair_at = pair_at,
    .always_hits = {SCF, RET},
    .scramble = scramble,
};
