/* Walks every mover over the project's maps and over scrambled ones, through random frames and speeds, with its solid
 * actors moving about it. Its other routines are called in between, in any order. */
#include "editor/proof/walk.h"
#include "sdk/text/error.h"

enum { FRAMES = 25, PIXEL = 256, RUNS_PER_LEVEL = 4 };

typedef struct {
    HkWalk *walk;
    HkActor *actor;
    GPtrArray *solids; /* HkActor */
    HkStep speed;      /* in 256ths */
    HkStep drift;      /* of the solids */
    bool wild;         /* any speed, at any time */
} Run;

static bool chance(const Run *run, int one_in)
{
    return hk_random_below(&run->walk->verification->random, one_in) == 0;
}

static int between(const Run *run, int most)
{
    return hk_verify_between(run->walk->verification, -most, most);
}

/* Mostly where the map leaves the box free. */
static void place_walker(Run *run)
{
    HkWalk *walk = run->walk;
    HkSlot slot;
    for (int tries = chance(run, 8) ? 1 : 12; tries-- > 0;) {
        int x = walk->level.map ? hk_terrain_spot(walk->verification, &walk->level, 0, run->actor->last)
                                : hk_actor_spot(run->actor);
        int y = walk->level.map ? hk_terrain_spot(walk->verification, &walk->level, 1, run->actor->last)
                                : hk_actor_spot(run->actor);
        slot = hk_actor_slot_near(run->actor, x, y, run->actor->reach / 2);
        if (!walk->level.map || !(hk_tiles_under(&walk->level.tiles, hk_actor_body(run->actor, slot)) & HK_TILE_SOLID))
            break;
    }
    HkBox box = run->actor->plan.boxes[slot.frame];
    for (guint i = 0; i < run->solids->len; i++) {
        const HkActor *solid = run->solids->pdata[i];
        int reach = run->actor->reach + solid->reach;
        for (int other = 0; other < solid->plan.group->slots; other++) {
            int spread = other < 3 ? reach / 2 : 4 * reach;
            HkSlot place = hk_actor_slot_near(solid, slot.x + box.x + box.w / 2,
                                              slot.y + box.y + box.h / 2 + (other ? 0 : reach / 2 + 4), spread);
            hk_rig_set_slot(walk->verification->rig, solid->plan.group, other, place);
        }
    }
    hk_rig_set_slot(walk->verification->rig, run->actor->plan.group, walk->slot, slot);
}

static void move_solids(Run *run)
{
    HkRig *rig = run->walk->verification->rig;
    if (chance(run, 6)) {
        int most = run->wild ? 18 : 3, dx = between(run, most);
        run->drift = (HkStep){dx, between(run, most)};
    }
    for (guint i = 0; i < run->solids->len; i++) {
        const HkActor *solid = run->solids->pdata[i];
        for (int other = 0; other < solid->plan.group->slots; other++) {
            if (solid->plan.group == run->actor->plan.group && other == run->walk->slot)
                continue;
            HkSlot slot = hk_rig_get_slot(rig, solid->plan.group, other);
            int sign = other % 3 == 2 ? 0 : 1 - other % 3 * 2;
            slot.x = CLAMP(slot.x + sign * run->drift.dx, 0, solid->last);
            slot.y = CLAMP(slot.y + sign * run->drift.dy, 0, solid->last);
            if (chance(run, 30))
                slot.frame = hk_verify_state(run->walk->verification, solid->plan.group, solid->views);
            hk_rig_set_slot(rig, solid->plan.group, other, slot);
        }
    }
}

/* It runs, falls and jumps as a game's hero does, or goes along one axis as in a game seen from above. */
static void steer(Run *run)
{
    HkWalk *walk = run->walk;
    if (run->wild && chance(run, 2)) {
        HkStep pixels = hk_verify_step(walk->verification);
        run->speed.dx = pixels.dx * PIXEL + (chance(run, 3) ? 0 : between(run, 127) + 127);
        run->speed.dy = pixels.dy * PIXEL + (chance(run, 3) ? 0 : between(run, 127) + 127);
    } else if (chance(run, 7)) {
        run->speed.dx = chance(run, 5) ? 0 : between(run, 4 * PIXEL);
        run->speed.dy = chance(run, 2) ? 0 : between(run, 4 * PIXEL);
    } else if (!walk->plan->gait.ease) {
        run->speed.dy = MIN(run->speed.dy + PIXEL / 2, 6 * PIXEL);
    }
    walk->dropping = chance(run, 12);
    if (walk->plan->kind == HK_MOVER_SLIDE)
        walk->against =
            chance(run, 3) ? hk_random_below(&walk->verification->random, walk->plan->solid_count) : HK_ALL_SLOTS;

    const HkGroup *group = run->actor->plan.group;
    HkSlot slot = hk_rig_get_slot(walk->verification->rig, group, walk->slot);
    if (chance(run, 3) || run->actor->plan.boxes[slot.frame].w == 0)
        slot.frame = hk_verify_state(walk->verification, group, run->actor->views);
    slot.vx = run->speed.dx;
    slot.vy = run->speed.dy;
    hk_rig_set_slot(walk->verification->rig, group, walk->slot, slot);
}

static bool live_a_frame(Run *run, GError **error)
{
    HkWalk *walk = run->walk;
    move_solids(run);
    steer(run);
    unsigned use = walk->plan->use;
    if (hk_rig_symbol(walk->verification->rig, "%s_climb", walk->plan->body.label) < 0)
        use &= ~(unsigned)HK_MAP_USE_CLIMB;
    HkStep pixels = {run->speed.dx >> 8, run->speed.dy >> 8};
    HkMapUse other = (HkMapUse)(1 << hk_random_below(&walk->verification->random, 6));
    if (use & other && other != HK_MAP_USE_MOVE && !hk_walk_call(walk, other, pixels, error))
        return false;
    if (use & other & HK_MAP_USE_CLIMB && !hk_walk_ask_ladder(walk, error))
        return false;
    return !(use & HK_MAP_USE_MOVE) || hk_walk_call(walk, HK_MAP_USE_MOVE, pixels, error);
}

static bool verify_mover(HkVerification *verification, const HkMoverPlan *plan, GError **error)
{
    const HkUnit *unit = hk_rig_unit(verification->rig);
    g_autoptr(HkWalk) walk = hk_walk_new(verification, plan);
    g_autoptr(HkActor) actor = hk_actor_new(verification, plan->body.group->name, plan->body.box);
    g_autoptr(GPtrArray) solids = g_ptr_array_new_with_free_func((GDestroyNotify)hk_actor_free);
    for (guint i = 0; i < plan->solids->len; i++) {
        const HkBodyPlan *solid = plan->solids->pdata[i];
        g_ptr_array_add(solids, hk_actor_new(verification, solid->group->name, solid->box));
    }
    int maps = plan->kind == HK_MOVER_SLIDE ? 0 : (int)unit->project->maps->len;
    int levels = MAX(verification->scenes / (FRAMES * RUNS_PER_LEVEL), MAX(2 * maps, 1));
    bool good = true;
    for (int level = 0; good && level < levels; level++) {
        /* The last turn leaves a map with its own cells. */
        good =
            !maps || hk_terrain_choose(verification, &walk->level, level / 2 % maps, (levels - level) % 2 == 0, error);
        for (int turn = 0; good && turn < RUNS_PER_LEVEL; turn++) {
            Run run = {walk, actor, solids, .wild = turn == 0};
            walk->slot = hk_random_below(&verification->random, plan->body.group->slots);
            place_walker(&run);
            for (int frame = 0; good && frame < FRAMES; frame++)
                good = live_a_frame(&run, error);
        }
        if (!good && maps)
            hk_fail_in(error, "map %s%s: ", walk->level.map->name, (levels - level) % 2 ? "" : ", with random cells");
    }
    return good || hk_fail_in(error, "%s: ", unit->target->title);
}

bool hk_verify_moves(HkVerification *verification, GError **error)
{
    g_autoptr(GPtrArray) movers = hk_plan_movers(hk_rig_unit(verification->rig)->project);
    for (guint i = 0; i < movers->len; i++)
        if (!verify_mover(verification, movers->pdata[i], error))
            return false;
    return true;
}
