#include "editor/debugger/watch/tracer.h"

#include "editor/debugger/watch/moves.h"
#include "editor/debugger/watch/verdict.h"

#include <string.h>

enum { DEEPEST_CALL = 8, LONGEST_CALL_IN_FRAMES = 30 };

/* How far beyond the picture cells are read, if the camera may yet move. */
enum { CAMERA_MARGIN = 32, TALLEST_PICTURE = 240 };

/* Why an address is marked. */
enum { MARK_ENTRY = 1 << 0, MARK_RETURN = 1 << 1, MARK_HANDLER = 1 << 2, MARK_RESUME = 1 << 3 };

/* A C entry point takes its arguments off the stack, and so returns with it this much higher at most. */
enum { MOST_STACKED_BYTES = 4 };

/* The CPU is back when it is at `pc` with the stack at `sp`. */
typedef struct {
    uint16_t pc, sp;
    uint64_t since;
} WayBack;

typedef struct {
    int depth;
    struct {
        guint routine;
        WayBack back;
    } calls[DEEPEST_CALL];
    long called_in_frame;
    bool interrupted;
    WayBack resume;
    int move_depth; /* of the call that `move` is of, from 1; 0 for none */
    HkMoveUnderWay move;
    HkSlots slots[][2]; /* by check, as its routine was last entered */
} Calls;

struct HkTracer {
    const HkProbe *probe;
    const HkMachineInfo *info;
    HkWatch watch;
    HkPatchReader reader;
    Calls *calls;
    size_t calls_size; /* with the move memory, which follows them */
    void *move_memory;
    HkScene *scene;                    /* of the frame being run */
    uint64_t checks_read, groups_read; /* in that frame */
};

/* A group is shown as the frame's first check saw it, before the game acted on any hit. */
static void note_read(HkTracer *tracer, int check)
{
    tracer->checks_read |= UINT64_C(1) << check;
    for (int side = 0; side < 2; side++) {
        int group = tracer->probe->checks[check].groups[side];
        if (!(tracer->groups_read >> group & 1))
            tracer->scene->slots[group] = tracer->calls->slots[check][side];
        tracer->groups_read |= UINT64_C(1) << group;
    }
}

static void read_check(const HkTracer *tracer, const HkMachine *machine, int check, HkSlots slots[2])
{
    for (int side = 0; side < 2; side++)
        hk_read_slots(machine, &tracer->probe->groups[tracer->probe->checks[check].groups[side]], &slots[side]);
}

static const HkProbeRoutine *routine_at(const HkTracer *tracer, guint index)
{
    return &g_array_index(tracer->probe->routines, HkProbeRoutine, index);
}

static WayBack way_back(const HkMachine *machine, HkCpuState cpu, HkStackFrame frame)
{
    return (WayBack){(uint16_t)(hk_peek_word(machine, cpu.sp + frame.offset) + frame.bias),
                     (uint16_t)(cpu.sp + frame.size), cpu.cycles};
}

static bool is_back(WayBack back, HkCpuState cpu)
{
    return back.pc == cpu.pc && back.sp == cpu.sp;
}

static bool has_returned(WayBack back, HkCpuState cpu)
{
    return back.pc == cpu.pc && (uint16_t)(cpu.sp - back.sp) <= MOST_STACKED_BYTES;
}

static void mark_handlers(HkTracer *tracer, const HkMachine *machine, HkCpuState cpu)
{
    const HkMachineInfo *info = tracer->info;
    for (size_t i = 0; i < G_N_ELEMENTS(info->interrupt_vectors); i++)
        if (info->interrupt_vectors[i])
            tracer->watch.marks[hk_peek_word(machine, info->interrupt_vectors[i])] |= MARK_HANDLER;
    if (cpu.interrupt_vector)
        tracer->watch.marks[hk_peek_word(machine, cpu.interrupt_vector)] |= MARK_HANDLER;
    else if (info->interrupt_handler)
        tracer->watch.marks[info->interrupt_handler] |= MARK_HANDLER;
}

static bool is_at(const HkProbeRoutine *routine, const HkMachine *machine, uint16_t pc)
{
    bool there = routine->entry.address == pc;
    for (int i = 0; there && i < routine->bank.length; i++)
        there = hk_peek(machine, routine->bank.address + i) == routine->bank.bytes[i];
    return there;
}

static HkOffset read_camera(const HkProbe *probe, const HkMachine *machine)
{
    const int *camera = probe->camera;
    return (HkOffset){hk_peek(machine, camera[HK_CAMERA_X]) | hk_peek(machine, camera[HK_CAMERA_X_HI]) << 8,
                      hk_peek(machine, camera[HK_CAMERA_Y]) | hk_peek(machine, camera[HK_CAMERA_Y_HI]) << 8};
}

static void read_map(HkTracer *tracer, const HkMachine *machine, int margin)
{
    HkOffset camera = tracer->probe->terrain.scrolls ? read_camera(tracer->probe, machine) : (HkOffset){0, 0};
    HkRect seen = {-margin, -margin, HK_PICTURE_WIDTH - 1 + margin, TALLEST_PICTURE - 1 + margin};
    g_clear_pointer(&tracer->scene->patch, hk_patch_unref);
    tracer->scene->patch = hk_patch_read(&tracer->reader, machine, hk_rect_moved(seen, camera.x, camera.y));
}

/* One entry of a routine may run on into another, and that is one move. */
static void enter_map_routine(HkTracer *tracer, const HkProbeRoutine *routine, const HkMachine *machine, HkCpuState cpu)
{
    Calls *calls = tracer->calls;
    if (routine->reads_map && !tracer->scene->patch && hk_map_may_be_hidden(tracer->probe, machine))
        read_map(tracer, machine, CAMERA_MARGIN);
    if (calls->move_depth >= calls->depth)
        calls->move_depth = 0;
    if (routine->mover && !calls->move_depth) {
        calls->move = hk_move_begin(&tracer->reader, tracer->move_memory, routine, machine, cpu);
        calls->move_depth = calls->depth;
    }
}

static void enter(HkTracer *tracer, const HkMachine *machine, HkCpuState cpu)
{
    Calls *calls = tracer->calls;
    guint index = 0;
    while (!is_at(routine_at(tracer, index), machine, cpu.pc))
        if (++index == tracer->probe->routines->len)
            return;
    if (routine_at(tracer, index)->starts_afresh) {
        hk_move_memory_start(tracer->move_memory, tracer->probe);
        return;
    }
    WayBack back = way_back(machine, cpu, tracer->info->call);

    /* Routines are not re-entrant: one that is under way has either looped to its start or been left for good. */
    for (int i = 0; i < calls->depth; i++) {
        if (calls->calls[i].routine != index)
            continue;
        if (calls->calls[i].back.pc == back.pc && calls->calls[i].back.sp == back.sp)
            return;
        calls->depth = i;
    }
    if (calls->depth == DEEPEST_CALL)
        return;
    if (calls->depth == 0) {
        calls->called_in_frame = tracer->scene->frame;
        mark_handlers(tracer, machine, cpu);
    }
    calls->calls[calls->depth].routine = index;
    calls->calls[calls->depth++].back = back;
    tracer->watch.marks[back.pc] |= MARK_RETURN;
    enter_map_routine(tracer, routine_at(tracer, index), machine, cpu);

    for (int check = 0; check < tracer->probe->check_count; check++) {
        if (routine_at(tracer, index)->reads >> check & 1) {
            read_check(tracer, machine, check, calls->slots[check]);
            note_read(tracer, check);
        }
    }
}

/* A routine that ends by jumping to another shares its way back, so several calls may end at once. */
static void leave(HkTracer *tracer, const HkMachine *machine, HkCpuState cpu)
{
    Calls *calls = tracer->calls;
    const HkProbe *probe = tracer->probe;
    uint64_t answered = 0;
    for (int i = calls->depth - 1; i >= 0; i--) {
        if (!has_returned(calls->calls[i].back, cpu))
            continue;
        calls->depth = i;
        if (calls->move_depth == i + 1) {
            hk_move_end(&calls->move, tracer->scene, machine, cpu);
            calls->move_depth = 0;
        }
        answered |= routine_at(tracer, calls->calls[i].routine)->answers;
        if (i == 0)
            tracer->scene->cycles += (long)(cpu.cycles - calls->calls[0].back.since);
    }
    for (int check = 0; check < probe->check_count; check++)
        if (answered >> check & 1)
            hk_verdict_add_disagreements(tracer->scene, probe, &probe->checks[check], calls->slots[check], machine);
}

static void end_interrupt(HkTracer *tracer)
{
    tracer->calls->interrupted = false;
    tracer->watch.marks[tracer->calls->resume.pc] &= (uint8_t)~MARK_RESUME;
}

static void reached(void *user, const HkMachine *machine, HkCpuState cpu)
{
    HkTracer *tracer = user;
    Calls *calls = tracer->calls;
    uint8_t mark = tracer->watch.marks[cpu.pc];

    /* An interrupt's time is not the routine's. */
    if (calls->interrupted) {
        if (!is_back(calls->resume, cpu))
            return;
        int entry = cpu.interrupt_vector ? tracer->info->vectored_interrupt_cycles : tracer->info->interrupt_cycles;
        calls->calls[0].back.since += cpu.cycles - calls->resume.since + (uint64_t)entry;
        end_interrupt(tracer);
    } else if ((mark & MARK_HANDLER) && calls->depth > 0) {
        calls->interrupted = true;
        calls->resume = way_back(machine, cpu, tracer->info->interrupt);
        tracer->watch.marks[calls->resume.pc] |= MARK_RESUME;
        return;
    }
    if (mark & MARK_RETURN)
        leave(tracer, machine, cpu);
    if (mark & MARK_ENTRY)
        enter(tracer, machine, cpu);
}

static void list_boxes(HkScene *scene, const HkProbeGroup *group, const HkSlots *slots)
{
    for (int slot = 0; slot < group->group->slots; slot++) {
        for (int name = 0; name < (int)group->box_names->len; name++) {
            HkLiveBox box = hk_live_box(group, slots, slot, name);
            HkRect pieces[HK_MOST_PIECES];
            for (int i = 0, count = hk_cut_at_seams(group->arenas[name], box.rect, pieces); i < count; i++) {
                box.rect = pieces[i];
                g_array_append_val(scene->boxes, box);
            }
        }
    }
}

static void finish_scene(HkTracer *tracer, const HkMachine *machine)
{
    const HkProbe *probe = tracer->probe;
    HkScene *scene = tracer->scene;
    for (int group = 0; group < probe->group_count; group++)
        if (probe->groups[group].found && !(tracer->groups_read >> group & 1))
            hk_read_slots(machine, &probe->groups[group], &scene->slots[group]);
    if (!tracer->checks_read && hk_slots_are_blank(machine, probe)) {
        g_clear_pointer(&scene->slots, g_free);
        return;
    }

    for (int group = 0; group < probe->group_count; group++)
        if (probe->groups[group].found)
            list_boxes(scene, &probe->groups[group], &scene->slots[group]);
    for (int check = 0; check < probe->check_count; check++) {
        if (!probe->checks[check].found)
            continue;
        HkSlots now[2];
        bool read = tracer->checks_read >> check & 1;
        if (!read)
            read_check(tracer, machine, check, now);
        hk_verdict_add_hits(scene, probe, &probe->checks[check], read ? tracer->calls->slots[check] : now);
    }
    scene->camera = read_camera(probe, machine);
    if (!probe->terrain.watched || !hk_map_may_be_hidden(probe, machine))
        read_map(tracer, machine, 0);
}

HkScene *hk_tracer_run_frame(HkTracer *tracer, HkMachine *machine, const HkInput *input, long frame)
{
    const HkProbe *probe = tracer->probe;
    tracer->scene = hk_scene_new(frame);
    tracer->scene->group_count = probe->found ? (size_t)probe->group_count : 0;
    tracer->scene->slots = g_new0(HkSlots, tracer->scene->group_count);
    tracer->checks_read = tracer->groups_read = 0;
    if (tracer->calls->depth > 0 && frame - tracer->calls->called_in_frame > LONGEST_CALL_IN_FRAMES)
        hk_tracer_load(tracer, NULL);

    machine->ops->run_frame(machine, input, probe->routines->len > 0 ? &tracer->watch : NULL);
    if (probe->found)
        finish_scene(tracer, machine);
    return g_steal_pointer(&tracer->scene);
}

HkTracer *hk_tracer_new(const HkProbe *probe, HkMachineKind kind)
{
    HkTracer *tracer = g_new0(HkTracer, 1);
    tracer->probe = tracer->reader.probe = probe;
    tracer->info = hk_machine_info(kind);
    size_t own_size = sizeof(Calls) + (size_t)probe->check_count * sizeof(HkSlots[2]);
    tracer->calls_size = own_size + hk_move_memory_size(probe);
    tracer->calls = g_malloc0(tracer->calls_size);
    tracer->move_memory = (char *)tracer->calls + own_size;
    tracer->watch.reached = reached;
    tracer->watch.user = tracer;
    for (guint i = 0; i < probe->routines->len; i++)
        tracer->watch.marks[routine_at(tracer, i)->entry.address] = MARK_ENTRY;
    return tracer;
}

void hk_tracer_free(HkTracer *tracer)
{
    hk_patch_reader_clear(&tracer->reader);
    g_free(tracer->calls);
    g_free(tracer);
}

GBytes *hk_tracer_save(const HkTracer *tracer)
{
    bool any = tracer->calls->depth > 0 || hk_move_memory_size(tracer->probe) > 0;
    return any ? g_bytes_new(tracer->calls, tracer->calls_size) : NULL;
}

void hk_tracer_load(HkTracer *tracer, GBytes *saved)
{
    end_interrupt(tracer);
    tracer->calls->depth = 0;
    memset(tracer->move_memory, 0, hk_move_memory_size(tracer->probe));
    if (!saved)
        return;
    memcpy(tracer->calls, g_bytes_get_data(saved, NULL), tracer->calls_size);
    if (tracer->calls->interrupted)
        tracer->watch.marks[tracer->calls->resume.pc] |= MARK_RESUME;
}
