/* Changing the ROM under a running demo or playground.
 *
 * Each program has its own code and variables before the export's, and waits for the next frame at `idle`. There
 * nothing of the export is on the stack, and the routines keep no state but the slots, their anchors and whose turn
 * it is. */
#include "editor/playground/launch.h"

#include "editor/debugger/game/machine_info.h"
#include "sdk/text/text.h"
#include "sdk/unit/unit.h"

enum { IDLE_LOOP_BYTES = 4, MOST_BUSY_FRAMES = 60 };

static int address_of(const HkLaunch *launch, const char *name)
{
    uint16_t address = 0;
    return hk_symbols_find(launch->symbols, name, &address) ? address : HK_UNSET;
}

/* A slot's frame byte must mean the same pose afterwards. */
static bool same_slots(const HkProject *old, const HkProject *new, guint index)
{
    const HkGroup *a = old->groups->pdata[index], *b = new->groups->pdata[index];
    g_autoptr(GArray) before = hk_group_frames(old, a);
    g_autoptr(GArray) after = hk_group_frames(new, b);
    bool same = g_str_equal(a->name, b->name) && a->slots == b->slots && a->empty == b->empty && a->world == b->world &&
                before->len == after->len;
    for (guint i = 0; same && i < before->len; i++)
        same = g_array_index(before, HkFrameView, i).index == g_array_index(after, HkFrameView, i).index;
    return same;
}

static bool can_carry_on(const HkLaunch *running, const HkLaunch *edited)
{
    static const char *const fixed[] = {"idle",          "vertical_blank", "main_loop",
                                        "scenery_stale", "PLATFORM",       "MAP_CHOICE"};
    bool same = running->target == edited->target && g_str_equal(running->name, edited->name) &&
                running->project->groups->len == edited->project->groups->len;
    for (size_t i = 0; same && i < G_N_ELEMENTS(fixed); i++)
        same = address_of(running, fixed[i]) == address_of(edited, fixed[i]);
    for (guint i = 0; same && i < running->project->groups->len; i++)
        same = same_slots(running->project, edited->project, i);
    return same;
}

/* A frame of the NES may end with the NMI already taken, and its handler not yet begun. */
static int interrupted_pc(const HkLaunch *running, const HkMachine *machine)
{
    HkCpuState cpu = machine->ops->cpu(machine);
    if (cpu.pc != address_of(running, "vertical_blank"))
        return cpu.pc;
    uint16_t pushed = (uint16_t)(cpu.sp + hk_machine_info(machine->kind)->interrupt.offset);
    return machine->ops->peek(machine, pushed) | machine->ops->peek(machine, (uint16_t)(pushed + 1)) << 8;
}

/* A program that is starting, or sending scenery, takes more than a frame to come to rest. */
static bool run_until_idle(const HkLaunch *running, HkMachine *machine)
{
    int idle = address_of(running, "idle");
    for (int frames = 0; frames < MOST_BUSY_FRAMES; frames++) {
        int pc = interrupted_pc(running, machine);
        if (pc >= idle && pc < idle + IDLE_LOOP_BYTES)
            return true;
        machine->ops->run_frame(machine, &(HkInput){0}, NULL);
    }
    return false;
}

typedef struct {
    uint16_t address;
    uint8_t value;
} Byte;

static void note_move(const HkLaunch *running, const HkLaunch *edited, const HkMachine *machine, const char *name,
                      int size, GArray *moves)
{
    int from = address_of(running, name), to = address_of(edited, name);
    for (int i = 0; from != HK_UNSET && to != HK_UNSET && i < size; i++) {
        Byte byte = {(uint16_t)(to + i), machine->ops->peek(machine, (uint16_t)(from + i))};
        g_array_append_val(moves, byte);
    }
}

/* The new export may keep the slots, and the sprites that wait to be shown, elsewhere. */
static void move_variables(const HkLaunch *running, const HkLaunch *edited, HkMachine *machine)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Byte));
    for (guint i = 0; i < edited->project->groups->len; i++) {
        const HkGroup *group = edited->project->groups->pdata[i];
        for (HkBinding array = 0; array < HK_BIND_COUNT; array++) {
            g_autofree char *label = hk_group_array_label(group, array);
            note_move(running, edited, machine, label, group->slots, moves);
        }
    }
    note_move(running, edited, machine, "hk_sprites", 4 * hk_target(edited->target)->hardware_sprites, moves);
    note_move(running, edited, machine, "hk_turn_first", 1, moves);
    note_move(running, edited, machine, "hk_turn_clock", 1, moves);
    for (guint i = 0; i < moves->len; i++)
        machine->ops->poke(machine, g_array_index(moves, Byte, i).address, g_array_index(moves, Byte, i).value);
}

/* The player's anchor is a pixel of a box that the edit may have changed. 0 is none. */
static void drop_anchor(const HkLaunch *edited, HkMachine *machine)
{
    const HkGroup *player = hk_project_find_group(edited->project, "player");
    if (!g_str_equal(edited->name, "playground"))
        return;
    bool steps = player->step_boxes->len > 0;
    g_autofree char *box = hk_label((steps ? player->step_boxes : player->map_boxes)->pdata[0]);
    g_autofree char *name = g_strdup_printf("player_%s_%s_anchor_x", box, steps ? "step" : "map_move");
    if (address_of(edited, name) != HK_UNSET)
        machine->ops->poke(machine, (uint16_t)address_of(edited, name), 0);
}

bool hk_launch_swap(const HkLaunch *running, const HkLaunch *edited, HkMachine *machine)
{
    if (!can_carry_on(running, edited))
        return false;
    g_autofree void *state = g_malloc(machine->state_size);
    machine->ops->save(machine, state);
    if (!run_until_idle(running, machine) ||
        !machine->ops->swap_rom(machine, g_bytes_get_data(edited->rom, NULL), g_bytes_get_size(edited->rom))) {
        machine->ops->load(machine, state);
        return false;
    }
    move_variables(running, edited, machine);
    drop_anchor(edited, machine);
    if (running->scenery_digest != edited->scenery_digest)
        machine->ops->poke(machine, (uint16_t)address_of(edited, "scenery_stale"), 1);
    return true;
}
