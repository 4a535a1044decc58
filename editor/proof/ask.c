#include "editor/proof/ask.h"

#include "editor/proof/cpu.h"

enum { CARRY = 1 };

static void poke(HkRig *rig, const char *name, int value, int size)
{
    int address = hk_rig_symbol(rig, "%s", name);
    for (int i = 0; address >= 0 && i < size; i++)
        hk_rig_bare(rig)->memory[address + i] = (uint8_t)((unsigned)value >> 8 * i);
}

static void pass_6502(HkRig *rig, HkArguments arguments)
{
    HkBare *bare = hk_rig_bare(rig);
    bare->m6502.a = bare->m6502.x = (uint8_t)arguments.a;
    bare->m6502.y = (uint8_t)arguments.b;
    if (arguments.has_flags)
        bare->m6502.a = (uint8_t)arguments.flags;
    if (arguments.has_point) {
        poke(rig, "hk_x", arguments.x, 2);
        poke(rig, "hk_y", arguments.y, 2);
    } else {
        poke(rig, "hk_dx", arguments.step.dx, 1);
        poke(rig, "hk_dy", arguments.step.dy, 1);
    }
}

static uint16_t word(int high, int low)
{
    return (uint16_t)((uint8_t)high << 8 | (uint8_t)low);
}

static void pass_z80(HkRig *rig, HkArguments arguments)
{
    HkBare *bare = hk_rig_bare(rig);
    bare->z80.af = word(arguments.a, bare->z80.af);
    bare->z80.ix = arguments.record ? (uint16_t)arguments.record : bare->z80.ix;
    bare->z80.hl = arguments.has_point ? (uint16_t)arguments.x : word(bare->z80.hl >> 8, arguments.b);
    bare->z80.de = arguments.has_point
                       ? (uint16_t)arguments.y
                       : word(arguments.step.dy, arguments.has_flags ? arguments.flags : arguments.step.dx);
}

static HkAnswer answer_6502(const HkBare *bare)
{
    return (HkAnswer){.value = bare->m6502.a, .carry = bare->m6502.p & CARRY};
}

static HkAnswer answer_z80(const HkBare *bare)
{
    return (HkAnswer){.value = bare->z80.af >> 8, .carry = bare->z80.af & CARRY};
}

static const struct {
    void (*pass)(HkRig *rig, HkArguments arguments);
    HkAnswer (*answer)(const HkBare *bare);
    long move_setup;
} conventions[] = {
    [HK_CPU_6502] = {pass_6502, answer_6502, 2 + 2 * (2 + 3)}, /* ldx #, and twice lda # with sta */
    [HK_CPU_Z80] = {pass_z80, answer_z80, 8 + 11},             /* ld a,n and ld de,nn */
};
G_STATIC_ASSERT(G_N_ELEMENTS(conventions) == HK_CPU_COUNT);

static HkCpuId cpu_of(const HkRig *rig)
{
    return hk_rig_unit(rig)->target->cpu_id;
}

void hk_rig_pass(HkRig *rig, HkArguments arguments)
{
    conventions[cpu_of(rig)].pass(rig, arguments);
}

HkAnswer hk_rig_ask(HkRig *rig, const char *label, const char *name, HkArguments arguments)
{
    int address = hk_rig_symbol(rig, "%s_%s", label, name);
    if (address < 0)
        return (HkAnswer){.cycles = -1};
    /* Other noise in the other registers for each input, and the same on every run. */
    uint32_t noise = (uint32_t)(arguments.a + arguments.x + 256 * arguments.step.dx) * 2654435761U;
    hk_proof_cpu(cpu_of(rig))->scramble(hk_rig_bare(rig), noise ^ noise >> 16);
    hk_rig_pass(rig, arguments);
    long cycles = hk_rig_call(rig, address);
    HkAnswer answer = conventions[cpu_of(rig)].answer(hk_rig_bare(rig));
    answer.cycles = cycles;
    return answer;
}

long hk_rig_move_setup_cycles(const HkRig *rig)
{
    return conventions[cpu_of(rig)].move_setup;
}

HkStep hk_rig_get_step(HkRig *rig)
{
    const uint8_t *memory = hk_rig_bare(rig)->memory;
    return (HkStep){(int8_t)memory[(uint16_t)hk_rig_symbol(rig, "hk_dx")],
                    (int8_t)memory[(uint16_t)hk_rig_symbol(rig, "hk_dy")]};
}
