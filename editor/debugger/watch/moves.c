#include "editor/debugger/watch/moves.h"

enum { PIXEL = 256, ALL_SLOTS = 255 };

static HkStep fine_place(HkSlot slot)
{
    return (HkStep){slot.x * PIXEL + slot.x_sub, slot.y * PIXEL + slot.y_sub};
}

static int slot_given(const HkProbeGroup *group, const HkProbeRoutine *routine, const HkMachine *machine,
                      HkCpuState cpu)
{
    if (group->group->slots == 1)
        return 0;
    if (routine->by_address)
        return (uint16_t)(cpu.ix - routine->mover->record) / group->strides[HK_BIND_X];
    return machine->kind == HK_MACHINE_NES ? cpu.x : cpu.a;
}

static HkStep speed_given(const HkProbe *probe, HkMoveKind kind, HkSlot slot, const HkMachine *machine, HkCpuState cpu)
{
    if (kind == HK_MOVE_STEP || kind == HK_MOVE_CLIMB)
        return (HkStep){slot.vx, slot.vy};
    bool is_6502 = machine->kind == HK_MACHINE_NES;
    int dx = is_6502 ? hk_peek(machine, probe->speed[0]) : cpu.de & UINT8_MAX;
    int dy = is_6502 ? hk_peek(machine, probe->speed[1]) : cpu.de >> 8;
    return (HkStep){(int8_t)dx * PIXEL, (int8_t)dy * PIXEL};
}

HkMoveUnderWay hk_move_begin(HkPatchReader *reader, void *memory, const HkProbeRoutine *routine,
                             const HkMachine *machine, HkCpuState cpu)
{
    const HkProbeGroup *group = &reader->probe->groups[routine->mover->group];
    int index = slot_given(group, routine, machine, cpu);
    if (index >= group->group->slots)
        return (HkMoveUnderWay){0};
    HkSlot slot = hk_read_slot(machine, group, index);
    HkMoveUnderWay move = {.from = hk_live_box_at(group, slot, index, routine->mover->box),
                           .call = {.kind = routine->move, .start = fine_place(slot)}};
    if (hk_rect_is_empty(move.from.rect))
        return (HkMoveUnderWay){0};
    move.call.by = speed_given(reader->probe, routine->move, slot, machine, cpu);
    int against = machine->kind == HK_MACHINE_NES ? cpu.y : cpu.hl & UINT8_MAX;
    HkMoveQuestion question = {routine->mover, index, slot,
                               routine->move == HK_MOVE_SLIDE && against != ALL_SLOTS ? against : HK_UNSET};
    move.judged = routine->mover->judged && hk_move_by_rule(reader, machine, memory, question, &move.call);
    return move;
}

static void note_move(HkScene *scene, HkLastMove move)
{
    HkLastMove *earlier = hk_scene_find_move(scene, &move.to);
    if (earlier)
        *earlier = (HkLastMove){earlier->from, move.to, earlier->touched | move.touched};
    else
        g_array_append_val(scene->moves, move);
}

void hk_move_end(const HkMoveUnderWay *move, HkScene *scene, const HkMachine *machine, HkCpuState cpu)
{
    const HkLiveBox *from = &move->from;
    if (!from->group)
        return;
    HkSlot slot = hk_read_slot(machine, from->group, from->slot);
    HkLiveBox to = hk_live_box_at(from->group, slot, from->slot, from->box);
    note_move(scene, (HkLastMove){*from, to, cpu.a});

    HkCall call = move->call;
    call.game.end = fine_place(slot);
    call.game.touched = cpu.a;
    if (!move->judged || (call.game.end.dx == call.rule.end.dx && call.game.end.dy == call.rule.end.dy &&
                          call.game.touched == call.rule.touched))
        return;
    HkSlot ruled = {.x = call.rule.end.dx / PIXEL, .y = call.rule.end.dy / PIXEL, .frame = from->frame};
    HkContact contact = {.kind = HK_CONTACT_MISMOVED,
                         .frame = scene->frame,
                         .a = to,
                         .b = hk_live_box_at(from->group, ruled, from->slot, from->box),
                         .call = call};
    g_array_append_val(scene->contacts, contact);
}
