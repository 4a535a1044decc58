#include "editor/proof/walk.h"

#include "sdk/routines/maps/maps.h"
#include "sdk/text/error.h"

/* One call, as the reference sees it. */
typedef struct {
    HkWalk *walk;
    HkRig *rig;
    const HkGroup *group;
    HkSlot before;
    HkMover mover;
    HkScenery scenery;
    HkRect solids[HK_MOST_WALK_SOLIDS];
    HkStep moved[HK_MOST_WALK_SOLIDS];
    HkArguments arguments;
    char name[256]; /* of the routine, for the message */
} Call;

HkWalk *hk_walk_new(HkVerification *verification, const HkMoverPlan *plan)
{
    HkWalk *walk = g_new0(HkWalk, 1);
    walk->verification = verification;
    walk->plan = plan;
    walk->against = HK_ALL_SLOTS;
    for (int slot = 0; slot < HK_MAX_SLOTS; slot++)
        walk->gaits[slot] = plan->gait;
    hk_rig_call(verification->rig, hk_rig_symbol(verification->rig, "hk_init"));
    return walk;
}

void hk_walk_free(HkWalk *walk)
{
    hk_terrain_clear(&walk->level);
    g_free(walk);
}

/* `steps` notes where each solid is, as a step does. */
static void list_solids(Call *call, bool steps)
{
    HkWalk *walk = call->walk;
    int count = 0;
    for (guint i = 0; i < walk->plan->solids->len; i++) {
        const HkBodyPlan *body = walk->plan->solids->pdata[i];
        for (int slot = 0; slot < body->group->slots; slot++, count++) {
            HkSlot other = hk_rig_get_slot(call->rig, body->group, slot);
            bool there = (body->group != call->group || slot != walk->slot) &&
                         (walk->against == HK_ALL_SLOTS || walk->against == slot);
            HkBox box = there ? body->boxes[other.frame] : (HkBox){0};
            call->solids[count] =
                (HkRect){other.x + box.x, other.y + box.y, other.x + box.x + box.w - 1, other.y + box.y + box.h - 1};
            uint8_t *seen = walk->seen[walk->slot][count];
            call->moved[count] = (HkStep){(int8_t)(other.x - seen[0]), (int8_t)(other.y - seen[1])};
            if (steps)
                memcpy(seen, (uint8_t[]){(uint8_t)other.x, (uint8_t)other.y}, HK_AXIS_COUNT);
        }
    }
    call->scenery.solids = call->solids;
    call->scenery.moved = call->moved;
    call->scenery.solid_count = (size_t)count;
    call->scenery.platform_count = (size_t)walk->plan->platform_count;
}

static void take_slot(Call *call, HkSlot slot)
{
    HkBody body = {call->walk->plan->body.boxes[slot.frame], slot.x, slot.y, hk_group_last(call->group)};
    call->mover = (HkMover){body, call->walk->gaits[call->walk->slot], slot.x_sub, slot.y_sub, .solid = HK_NO_SOLID};
}

static void prepare(Call *call, HkWalk *walk, bool steps)
{
    HkRig *rig = walk->verification->rig;
    *call = (Call){walk, rig, walk->plan->body.group, .arguments = {.a = walk->slot, .b = walk->against}};
    call->before = hk_rig_get_slot(rig, call->group, walk->slot);
    take_slot(call, call->before);
    list_solids(call, steps && call->mover.body.box.w > 0);
    if (!walk->level.map)
        return;
    const HkMap *map = walk->level.map;
    call->scenery.tiles = &walk->level.tiles;
    call->scenery.ladder = hk_map_ladder(map);
    call->scenery.floors = walk->dropping && hk_map_game_flags(map, HK_TILE_ONE_WAY) ? HK_TILE_SOLID : HK_TILE_FLOORS;
    hk_rig_bare(rig)->memory[(uint16_t)hk_rig_symbol(rig, "hk_map_floors")] =
        hk_map_game_flags(map, call->scenery.floors);
}

/* Scratch means nothing between calls, so it starts each one as noise. */
static void spoil_scratch(Call *call)
{
    static const char *const areas[] = {"hk_scratch", "hk_work"};
    for (size_t i = 0; i < G_N_ELEMENTS(areas); i++) {
        const HkItem *area = hk_unit_find(hk_rig_unit(call->rig), areas[i]);
        uint8_t *bytes = area ? &hk_rig_bare(call->rig)->memory[hk_rig_symbol(call->rig, "%s", areas[i])] : NULL;
        for (int at = 0; bytes && at < area->value; at++)
            bytes[at] = (uint8_t)hk_random_next(&call->walk->verification->random);
    }
}

static const HkAnswer *ask(Call *call, const char *name)
{
    HkWalk *walk = call->walk;
    g_autofree char *label = g_strndup(walk->plan->label, strlen(walk->plan->label) - strlen("_slide"));
    const char *owner = walk->plan->kind == HK_MOVER_SLIDE ? label : walk->plan->body.label;
    g_autofree char *entry = hk_verify_entry(walk->verification, call->group, name, &call->arguments);
    g_snprintf(call->name, sizeof call->name, "%s_%s", owner, entry);
    spoil_scratch(call);
    walk->answer = hk_rig_ask(call->rig, owner, entry, call->arguments);
    walk->verification->calls++;
    return &walk->answer;
}

static bool agree_on_slot(const Call *call, HkSlot right, GError **error)
{
    const HkAnswer *answer = &call->walk->answer;
    HkSlot got = hk_rig_get_slot(call->rig, call->group, call->walk->slot);
    /* A slot whose live byte is its y is empty once it has reached 0. */
    return hk_verify_agree(answer, "the new x", got.x, right.x, error) &&
           hk_verify_agree(answer, "the new y", got.y, right.y, error) &&
           hk_verify_agree(answer, "the new x_sub", got.x_sub, right.x_sub, error) &&
           hk_verify_agree(answer, "the new y_sub", got.y_sub, right.y_sub, error) &&
           (got.y != call->before.y || hk_verify_agree(answer, "the frame", got.frame, right.frame, error)) &&
           hk_verify_agree(answer, "vx", got.vx, right.vx, error) &&
           hk_verify_agree(answer, "vy", got.vy, right.vy, error);
}

/* The rule that all the others serve, from the map's pixels alone. On slopes it holds for the box's middle column. */
static bool is_in_solid(const Call *call)
{
    HkBody body = call->mover.body;
    if (call->mover.gait.slopes)
        body.box = (HkBox){body.box.x + body.box.w / 2, body.box.y, MIN(body.box.w, 1), body.box.h};
    return call->scenery.tiles && hk_tiles_under(call->scenery.tiles, body) & HK_TILE_SOLID;
}

static bool verify_move(Call *call, HkStep step, bool climbs, GError **error)
{
    HkWalk *walk = call->walk;
    HkMoverKind kind = walk->plan->kind;
    bool had_room = call->scenery.solid_count == 0 && hk_fits(&call->scenery, &call->mover);
    HkStep speed = {call->before.vx, call->before.vy};
    unsigned touched = kind != HK_MOVER_STEP ? hk_move(&call->scenery, &call->mover, step)
                       : climbs              ? hk_climb(&call->scenery, &call->mover, speed)
                                             : hk_step(&call->scenery, &call->mover, speed);
    /* hk_fits pushes as a body that stands is pushed, which one-way floors hold. */
    had_room &= !call->mover.pushed || (!climbs && (kind == HK_MOVER_STEP ? speed : step).dy >= 0);
    walk->gaits[walk->slot] = call->mover.gait;
    call->arguments.step = step;
    const HkAnswer *answer = ask(call, climbs ? "climb" : (const char *[]){"map_move", "step", "slide"}[kind]);
    HkSlot right = {call->mover.body.x,
                    call->mover.body.y,
                    call->before.frame,
                    call->mover.x_sub,
                    call->mover.y_sub,
                    speed.dx,
                    speed.dy};
    int solid = hk_rig_symbol(call->rig, "hk_solid");
    return agree_on_slot(call, right, error) &&
           hk_verify_agree(answer, "the answer", answer->value, (int)touched, error) &&
           (kind != HK_MOVER_STEP || solid < 0 ||
            hk_verify_agree(answer, "hk_solid", hk_rig_bare(call->rig)->memory[solid], call->mover.solid, error)) &&
           (!had_room || !is_in_solid(call) || hk_fail(error, "the box had room, and ends in solid"));
}

static bool verify_fits(Call *call, GError **error)
{
    HkWalk *walk = call->walk;
    g_autoptr(GArray) views = hk_group_frames(hk_rig_unit(call->rig)->project, call->group);
    uint8_t *byte = hk_rig_byte(call->rig, call->group, HK_BIND_FRAME, walk->slot), own = *byte;
    int state = hk_verify_state(walk->verification, call->group, views);
    *byte = (uint8_t)(state == HK_STATE_DEAD ? own : (own & ~call->group->frame_mask) | (state & UINT8_MAX));
    call->arguments.b = *byte;
    take_slot(call, hk_rig_get_slot(call->rig, call->group, walk->slot));
    *byte = own;
    const HkAnswer *answer = ask(call, "fits");
    return hk_verify_agree(answer, "the answer", answer->carry, hk_fits(&call->scenery, &call->mover), error) ||
           hk_fail_in(error, "for frame byte %d: ", call->arguments.b);
}

static bool verify_find(Call *call, GError **error)
{
    HkVerification *verification = call->walk->verification;
    uint8_t flags = (uint8_t)(hk_random_next(&verification->random) |
                              HK_TILE_SOLID * (unsigned)hk_random_below(&verification->random, 2));
    call->arguments.b = 1 << hk_random_below(&verification->random, 5) >> 1;
    call->arguments.flags = hk_map_game_flags(call->walk->level.map, flags);
    call->arguments.has_flags = true;
    HkFoundCell found;
    bool right = hk_find_cell(call->scenery.tiles, call->mover.body, (unsigned)call->arguments.b, flags, &found);
    const HkAnswer *answer = ask(call, "map_find");
    return (hk_verify_agree(answer, "the answer", answer->carry, right, error) &&
            (!right || hk_verify_found_cell(verification, answer, found, error))) ||
           hk_fail_in(error, "for side %d and flags %d: ", call->arguments.b, call->arguments.flags);
}

static bool verify_value(Call *call, const char *name, unsigned right, GError **error)
{
    const HkAnswer *answer = ask(call, name);
    return hk_verify_agree(answer, "the answer", answer->value, (int)right, error);
}

static bool blame(const Call *call, HkStep step, GError **error)
{
    g_autoptr(GString) solids = g_string_new(NULL);
    for (size_t i = 0; i < call->scenery.solid_count; i++) {
        HkRect rect = call->solids[i];
        if (!hk_rect_is_empty(rect))
            g_string_append_printf(solids, ", solid %zu at %d..%d by %d..%d", i, rect.left, rect.right, rect.top,
                                   rect.bottom);
    }
    HkSlot slot = call->before;
    bool steps = call->walk->plan->kind == HK_MOVER_STEP;
    return hk_fail_in(error, "%s, %s[%d] at (%d+%d/256, %d+%d/256) with frame %d, going (%d, %d)%s%s%s: ", call->name,
                      call->group->name, call->walk->slot, slot.x, slot.x_sub, slot.y, slot.y_sub, slot.frame,
                      steps ? slot.vx : step.dx, steps ? slot.vy : step.dy, steps ? " 256ths" : "",
                      call->walk->dropping ? " through one-way floors" : "", solids->str);
}

static bool verify_query(Call *call, HkMapUse routine, GError **error)
{
    switch (routine) {
    case HK_MAP_USE_FITS: return verify_fits(call, error);
    case HK_MAP_USE_FIND: return verify_find(call, error);
    case HK_MAP_USE_CONTACTS: return verify_value(call, "contacts", hk_contacts(&call->scenery, &call->mover), error);
    default:
        return verify_value(
            call, "map_flags",
            hk_map_game_flags(call->walk->level.map, hk_tiles_under(call->scenery.tiles, call->mover.body)), error);
    }
}

bool hk_walk_call(HkWalk *walk, HkMapUse routine, HkStep step, GError **error)
{
    bool moves = routine & (HK_MAP_USE_MOVE | HK_MAP_USE_CLIMB);
    Call call;
    prepare(&call, walk, moves && walk->plan->kind == HK_MOVER_STEP);
    bool good = moves ? verify_move(&call, step, routine == HK_MAP_USE_CLIMB, error)
                      : verify_query(&call, routine, error) && agree_on_slot(&call, call.before, error);
    return good || blame(&call, step, error);
}

bool hk_walk_ask_ladder(HkWalk *walk, GError **error)
{
    Call call;
    prepare(&call, walk, false);
    return verify_value(&call, "ladder", hk_ladder(&call.scenery, call.mover.body), error) ||
           blame(&call, (HkStep){0, 0}, error);
}
