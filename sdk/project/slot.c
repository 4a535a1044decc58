/* A slot to and from the bytes that a game keeps. A 12.4 position that steps has its last four bits in `x_sub`. */
#include "sdk/project/binding.h"

static bool is_dead(const HkGroup *group, int live)
{
    return group->bind[HK_BIND_LIVE] && group->empty != HK_NEVER_EMPTY && !((live ^ group->empty) & group->live_mask);
}

HkSlot hk_slot_decode(const HkGroup *group, const uint8_t bytes[HK_BIND_COUNT])
{
    int fine[2], speed[2];
    for (int i = 0; i < 2; i++) {
        int stored = bytes[HK_BIND_X_HI + i] << 8 | bytes[HK_BIND_X + i], sub = bytes[HK_BIND_X_SUB + i];
        fine[i] = group->fraction == 4 ? stored << 4 | (sub & 15) : stored << 8 | sub;
        speed[i] = (int8_t)bytes[HK_BIND_VX + i] * 256 + bytes[HK_BIND_VX_SUB + i];
    }
    int state =
        (bytes[HK_BIND_FRAME] & group->frame_mask) + (bytes[HK_BIND_FACING] & group->facing_mask ? HK_STATE_LEFT : 0);
    if (is_dead(group, bytes[HK_BIND_LIVE]))
        state = HK_STATE_DEAD;
    return (HkSlot){fine[0] >> 8, fine[1] >> 8, state, fine[0] & 255, fine[1] & 255, speed[0], speed[1]};
}

static void put(uint8_t *byte, int value, int mask)
{
    if (byte)
        *byte = (uint8_t)((*byte & ~mask) | (value & mask));
}

void hk_slot_encode(const HkGroup *group, HkSlot slot, uint8_t *const bytes[HK_BIND_COUNT])
{
    const int fine[] = {slot.x * 256 + slot.x_sub, slot.y * 256 + slot.y_sub}, speed[] = {slot.vx, slot.vy};
    int shift = group->fraction == 4 ? 4 : 8;
    for (int i = 0; i < 2; i++) {
        put(bytes[HK_BIND_X_SUB + i], fine[i] & ((1 << shift) - 1), 255);
        put(bytes[HK_BIND_X + i], fine[i] >> shift, 255);
        put(bytes[HK_BIND_X_HI + i], fine[i] >> shift >> 8, 255);
        put(bytes[HK_BIND_VX_SUB + i], speed[i], 255);
        put(bytes[HK_BIND_VX + i], speed[i] >> 8, 255);
    }
    uint8_t *live = bytes[HK_BIND_LIVE], *facing = bytes[HK_BIND_FACING];
    if (slot.frame == HK_STATE_DEAD) {
        put(live, group->empty, group->live_mask);
        return;
    }
    put(bytes[HK_BIND_FRAME], slot.frame, group->frame_mask);
    if (facing && !(*facing & group->facing_mask) == (slot.frame >= HK_STATE_LEFT))
        put(facing, slot.frame >= HK_STATE_LEFT ? 255 : 0, group->facing_mask);
    if (live && is_dead(group, *live))
        *live ^= (uint8_t)(group->live_mask & -group->live_mask);
}
