#include "editor/debugger/watch/move_rule.h"

#include "sdk/routines/maps/maps.h"

#include <stdlib.h>
#include <string.h>

enum { PIXEL = 256 };

/* One slot's part of the memory. `seen` has the low bytes of each solid's position, as the routines do. */
typedef struct {
    int16_t known, anchored, anchor_x, anchor_y;
    uint8_t seen[][HK_AXIS_COUNT];
} Kept;

static size_t kept_size(const HkMoverPlan *plan)
{
    size_t followed = plan->kind == HK_MOVER_STEP ? (size_t)plan->solid_count : 0;
    return plan->gait.remembers || followed ? sizeof(Kept) + followed * HK_AXIS_COUNT : 0;
}

static size_t size_before(const HkProbe *probe, const HkProbeMover *end)
{
    size_t size = 0;
    for (const HkProbeMover *mover = probe->movers; mover < end; mover++)
        size += kept_size(mover->plan) * (size_t)mover->plan->body.group->slots;
    return size;
}

size_t hk_move_memory_size(const HkProbe *probe)
{
    return probe->mover_count ? size_before(probe, probe->movers + probe->mover_count) : 0;
}

/* NULL if the mover keeps nothing. */
static Kept *kept_of(void *memory, const HkProbe *probe, const HkProbeMover *mover, int slot)
{
    size_t size = kept_size(mover->plan);
    return size ? (void *)((char *)memory + size_before(probe, mover) + size * (size_t)slot) : NULL;
}

void hk_move_memory_start(void *memory, const HkProbe *probe)
{
    memset(memory, 0, hk_move_memory_size(probe));
    for (const HkProbeMover *mover = probe->movers; mover < probe->movers + probe->mover_count; mover++)
        for (int slot = 0; kept_size(mover->plan) && slot < mover->plan->body.group->slots; slot++)
            kept_of(memory, probe, mover, slot)->known = true;
}

/* `kept` is NULL unless it is a step among them. */
static void list_solids(const HkProbe *probe, const HkMachine *machine, HkMoveQuestion question, Kept *kept,
                        HkRect *rects, HkStep *moved)
{
    const HkMoverPlan *plan = question.mover->plan;
    for (guint i = 0, count = 0; i < plan->solids->len; i++) {
        const HkBodyPlan *body = plan->solids->pdata[i];
        for (int index = 0; index < body->group->slots; index++, count++) {
            HkSlot other = hk_read_slot(machine, hk_probe_group(probe, body->group), index);
            bool itself = body->group == plan->body.group && index == question.index;
            bool counts = !itself && (question.against == HK_UNSET || question.against == index);
            HkBox box = counts ? body->boxes[other.frame] : (HkBox){0};
            rects[count] = hk_rect_moved((HkRect){0, 0, box.w - 1, box.h - 1}, other.x + box.x, other.y + box.y);
            if (!kept)
                continue;
            uint8_t *seen = kept->seen[count];
            moved[count] = (HkStep){(int8_t)(other.x - seen[HK_AXIS_X]), (int8_t)(other.y - seen[HK_AXIS_Y])};
            seen[HK_AXIS_X] = (uint8_t)other.x;
            seen[HK_AXIS_Y] = (uint8_t)other.y;
        }
    }
}

/* All that a move can look at: it may be carried, pushed out and taken up a slope, and it finds the ground by cells. */
static HkRect reach_of(const HkMoverPlan *plan, HkSlot slot, HkStep by)
{
    int margin = (abs(by.dx) + abs(by.dy)) / PIXEL + 2 * HK_LONGEST_CARRY + HK_LONGEST_PUSH + 2 * HK_MAX_CELL;
    HkRect reach = {-margin, -margin, plan->hull.w + margin, plan->hull.h + margin};
    return hk_rect_moved(reach, slot.x + plan->hull.x, slot.y + plan->hull.y);
}

/* Where the game has no bit for one-way tiles, its usual floors still hold platforms. */
static uint8_t floors_of(const HkProbeTerrain *terrain, const HkPatch *patch, const HkMachine *machine)
{
    int byte = hk_peek(machine, terrain->floors);
    if (terrain->floors == HK_UNSET || (patch && byte == hk_map_game_flags(patch->map->map, HK_TILE_FLOORS)))
        return HK_TILE_FLOORS;
    return patch ? patch->map->flags_of[byte] : (uint8_t)byte;
}

static unsigned apply(const HkScenery *scenery, HkMover *mover, const HkCall *call)
{
    if (call->kind == HK_MOVE_STEP || call->kind == HK_MOVE_CLIMB)
        return (call->kind == HK_MOVE_STEP ? hk_step : hk_climb)(scenery, mover, call->by);
    return hk_move(scenery, mover, (HkStep){call->by.dx / PIXEL, call->by.dy / PIXEL});
}

bool hk_move_by_rule(HkPatchReader *reader, const HkMachine *machine, void *memory, HkMoveQuestion question,
                     HkCall *call)
{
    const HkProbe *probe = reader->probe;
    const HkMoverPlan *plan = question.mover->plan;
    HkSlot slot = question.slot;
    Kept *kept = kept_of(memory, probe, question.mover, question.index);
    bool follows = plan->kind == HK_MOVER_STEP && plan->solid_count > 0;
    bool on_map = plan->kind != HK_MOVER_SLIDE && probe->terrain.count > 0;

    g_autofree HkRect *solids = g_new(HkRect, (size_t)plan->solid_count);
    g_autofree HkStep *moved = follows ? g_new(HkStep, (size_t)plan->solid_count) : NULL;
    list_solids(probe, machine, question, follows ? kept : NULL, solids, moved);
    g_autoptr(HkPatch) patch = on_map ? hk_patch_read(reader, machine, reach_of(plan, slot, call->by)) : NULL;
    HkTiles tiles = patch ? hk_patch_tiles(patch) : (HkTiles){0};
    HkScenery scenery = {
        .tiles = patch ? &tiles : NULL,
        .floors = floors_of(&probe->terrain, patch, machine),
        .ladder = patch ? hk_map_ladder(patch->map->map) : 0,
        .solids = solids,
        .solid_count = (size_t)plan->solid_count,
        .platform_count = (size_t)plan->platform_count,
        .moved = moved,
    };

    HkBody body = {plan->body.boxes[slot.frame], slot.x, slot.y, hk_group_last(plan->body.group)};
    HkMover mover = {body, plan->gait, slot.x_sub, slot.y_sub, .solid = HK_NO_SOLID};
    if (kept && plan->gait.remembers) {
        mover.gait.anchored = kept->anchored;
        mover.gait.anchor_x = kept->anchor_x;
        mover.gait.anchor_y = kept->anchor_y;
    }
    /* With no cells it is not judged, and only its anchor is wanted. */
    mover.gait.slopes &= patch != NULL;
    call->rule.touched = apply(&scenery, &mover, call);
    call->rule.end = (HkStep){mover.body.x * PIXEL + mover.x_sub, mover.body.y * PIXEL + mover.y_sub};

    bool known = (!kept || kept->known) && (patch || !on_map);
    if (kept)
        *kept = (Kept){true, mover.gait.anchored, (int16_t)mover.gait.anchor_x, (int16_t)mover.gait.anchor_y};
    return known;
}
