#include "sdk/asm/encode.h"

const HkInstructionSet *hk_instruction_set(HkCpuId cpu)
{
    static const HkInstructionSet *const sets[] = {
        [HK_CPU_6502] = &hk_instructions_6502,
        [HK_CPU_Z80] = &hk_instructions_z80,
    };
    G_STATIC_ASSERT(G_N_ELEMENTS(sets) == HK_CPU_COUNT);
    return sets[cpu];
}

static bool check_range(int value, int least, int most, const char *what, GError **error)
{
    return (value >= least && value <= most) || hk_fail(error, "%s must be %d..%d, not %d", what, least, most, value);
}

bool hk_fill(const HkInstructionSet *set, HkFillKind kind, int value, int next, uint8_t *at, GError **error)
{
    static const uint8_t interrupt_modes[] = {0x46, 0x56, 0x5E};
    int signed_value = set->sixteen_bits && value >= 0x8000 ? value - 0x10000 : value;
    switch (kind) {
    case HK_FILL_BYTE:
        at[0] = (uint8_t)value;
        return check_range(signed_value, set->sixteen_bits ? -256 : 0, 0xFF, "a byte", error);
    case HK_FILL_WORD:
        at[0] = (uint8_t)value;
        at[1] = (uint8_t)(value >> 8);
        return check_range(value, 0, 0xFFFF, "a word", error);
    case HK_FILL_RELATIVE:
        value = CLAMP(value, -0x10000, 0x20000) - next;
        at[0] = (uint8_t)value;
        return check_range(value, -128, 127, "the distance of a branch", error);
    case HK_FILL_DISPLACEMENT:
        at[0] = (uint8_t)value;
        return check_range(signed_value, -128, 127, "a displacement", error);
    case HK_FILL_BIT: at[0] |= (uint8_t)((value & 7) << 3); return check_range(value, 0, 7, "a bit's number", error);
    case HK_FILL_RESTART:
        at[0] |= (uint8_t)(value & 0x38);
        return (value & ~0x38) == 0 || hk_fail(error, "rst needs a multiple of 8 up to 56, not %d", value);
    default: at[0] = interrupt_modes[CLAMP(value, 0, 2)]; return check_range(value, 0, 2, "an interrupt mode", error);
    }
}
