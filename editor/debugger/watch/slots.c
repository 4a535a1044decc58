#include "editor/debugger/watch/slots.h"

int hk_peek(const HkMachine *machine, int address)
{
    return address == HK_UNSET ? 0 : machine->ops->peek(machine, (uint16_t)address);
}

uint16_t hk_peek_word(const HkMachine *machine, int address)
{
    if (address == HK_UNSET)
        return 0;
    return (uint16_t)(hk_peek(machine, address) | hk_peek(machine, address + 1) << 8);
}

static uint8_t peek_field(const HkMachine *machine, const HkProbeGroup *group, HkBinding array, int slot)
{
    int address = group->arrays[array];
    return address == HK_UNSET ? 0 : (uint8_t)hk_peek(machine, address + slot * group->strides[array]);
}

HkSlot hk_read_slot(const HkMachine *machine, const HkProbeGroup *group, int slot)
{
    uint8_t bytes[HK_BIND_COUNT];
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++)
        bytes[array] = peek_field(machine, group, array, slot);
    return hk_slot_decode(group->group, bytes);
}

void hk_read_slots(const HkMachine *machine, const HkProbeGroup *group, HkSlots *slots)
{
    for (int i = 0; i < group->group->slots; i++) {
        HkSlot slot = hk_read_slot(machine, group, i);
        slots->x[i] = (uint16_t)slot.x;
        slots->y[i] = (uint16_t)slot.y;
        slots->frame[i] = (uint16_t)slot.frame;
    }
}

bool hk_slots_are_blank(const HkMachine *machine, const HkProbe *probe)
{
    int value = HK_UNSET;
    for (const HkProbeGroup *group = probe->groups; group < probe->groups + probe->group_count; group++) {
        for (int slot = 0; group->found && slot < group->group->slots; slot++) {
            for (HkBinding array = 0; array <= HK_BIND_FRAME; array++) {
                int byte = peek_field(machine, group, array, slot);
                if (value != HK_UNSET && byte != value)
                    return false;
                value = byte;
            }
        }
    }
    return true;
}
