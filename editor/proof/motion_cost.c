#include "editor/proof/motion_cost.h"

#include "editor/proof/ask.h"
#include "editor/proof/random.h"
#include "editor/proof/rig_maps.h"
#include "sdk/routines/moves/mover.h"
#include "sdk/text/error.h"

enum { WALKS = 64, FRAMES = 60, TRIES = 50, PIXEL = 256, USUAL_SPEED = 4, GRAVITY = PIXEL / 4, SCREEN = 256 };
enum { JUMP_ODDS = 12 }; /* one frame on the ground in this many */

typedef struct {
    HkRig *rig;
    const HkMoverPlan *plan;
    uint32_t random;
    long total, calls, slowest;
} Bench;

static HkSlot any_slot(Bench *bench, const HkBodyPlan *body, HkRect area)
{
    int last = hk_group_last(body->group);
    int x = area.left + hk_random_below(&bench->random, area.right - area.left + 1);
    int y = area.top + hk_random_below(&bench->random, area.bottom - area.top + 1);
    HkSlot slot = {CLAMP(x, 0, last), CLAMP(y, 0, last), .frame = hk_random_below(&bench->random, body->frames)};
    for (int i = 0; i < body->frames && body->boxes[slot.frame].w == 0; i++)
        slot.frame = (slot.frame + 1) % body->frames;
    return slot;
}

static HkBody body_of(const HkBodyPlan *body, HkSlot slot)
{
    return (HkBody){body->boxes[slot.frame], slot.x, slot.y, hk_group_last(body->group)};
}

static HkSlot start_place(Bench *bench, const HkMap *map)
{
    const HkBodyPlan *body = &bench->plan->body;
    if (!map)
        return any_slot(bench, body, (HkRect){0, 0, SCREEN - 1, SCREEN - 1});
    HkTiles tiles = hk_map_tiles(map);
    HkRect area = {map->origin_x, map->origin_y, map->origin_x + map->width * map->cell - 1,
                   map->origin_y + map->height * map->cell - 1};
    HkSlot slot = any_slot(bench, body, area);
    for (int tries = 0; tries < TRIES && hk_tiles_under(&tiles, body_of(body, slot)) & HK_TILE_SOLID; tries++)
        slot = any_slot(bench, body, area);
    return slot;
}

static HkRect rect_of(const HkBodyPlan *body, HkSlot slot)
{
    HkBox box = body->boxes[slot.frame];
    return (HkRect){slot.x + box.x, slot.y + box.y, slot.x + box.x + box.w - 1, slot.y + box.y + box.h - 1};
}

static void scatter_solids(Bench *bench, HkSlot walker)
{
    HkRect own = rect_of(&bench->plan->body, walker);
    /* In some walks they crowd round it. */
    int spread = SCREEN / 2 >> hk_random_below(&bench->random, 3);
    HkRect area = {walker.x - spread, walker.y - spread, walker.x + spread, walker.y + spread};
    for (guint i = 0; i < bench->plan->solids->len; i++) {
        const HkBodyPlan *body = bench->plan->solids->pdata[i];
        for (int index = 0; index < body->group->slots; index++) {
            HkSlot slot = any_slot(bench, body, area);
            for (int tries = 0; tries < TRIES && hk_hit(own, rect_of(body, slot)); tries++)
                slot = any_slot(bench, body, area);
            hk_rig_set_slot(bench->rig, body->group, index, slot);
        }
    }
}

static bool walk(Bench *bench, const HkMap *map)
{
    const HkMoverPlan *plan = bench->plan;
    const HkGroup *group = plan->body.group;
    const char *name = strrchr(plan->label, '_') + 1;
    g_autofree char *owner = g_strndup(plan->label, (gsize)(name - 1 - plan->label));
    hk_rig_call(bench->rig, hk_rig_symbol(bench->rig, "hk_init"));
    if (map) {
        guint number;
        g_ptr_array_find(hk_rig_unit(bench->rig)->project->maps, map, &number);
        hk_rig_load_map(bench->rig, map, NULL);
        hk_rig_ask(bench->rig, "hk_map", "select", (HkArguments){.a = (int)number});
    }
    HkSlot slot = start_place(bench, map);
    scatter_solids(bench, slot);
    int fastest = MIN(group->speed ? group->speed : USUAL_SPEED, INT8_MAX) * PIXEL;
    HkStep speed = {PIXEL + hk_random_below(&bench->random, fastest - PIXEL + 1), 0};
    speed.dx *= hk_random_below(&bench->random, 2) ? 1 : -1;
    int gravity = plan->kind == HK_MOVER_STEP && group->fraction ? GRAVITY : PIXEL;
    for (int frame = 0; frame < FRAMES; frame++) {
        speed.dy = MIN(speed.dy + gravity, fastest);
        slot.vx = speed.dx;
        slot.vy = speed.dy;
        hk_rig_set_slot(bench->rig, group, 0, slot);
        HkAnswer answer = hk_rig_ask(bench->rig, owner, name,
                                     (HkArguments){.b = HK_ALL_SLOTS, .step = {speed.dx / PIXEL, speed.dy / PIXEL}});
        if (answer.cycles < 0)
            return false;
        bench->total += answer.cycles;
        bench->calls++;
        bench->slowest = MAX(bench->slowest, answer.cycles);
        if (answer.value & HK_TOUCH_LIMIT)
            break;
        slot = hk_rig_get_slot(bench->rig, group, 0);
        if (map && slot.y > map->origin_y + map->height * map->cell)
            break;
        speed.dx *= answer.value & (HK_TOUCH_LEFT | HK_TOUCH_RIGHT) ? -1 : 1;
        if (answer.value & (HK_TOUCH_TOP | HK_TOUCH_BOTTOM))
            speed.dy = answer.value & HK_TOUCH_BOTTOM && !hk_random_below(&bench->random, JUMP_ODDS) ? -fastest : 0;
    }
    return true;
}

static void clear_cost(void *data)
{
    g_free(((HkMotionCost *)data)->label);
}

GArray *hk_motion_costs(const HkProject *project, HkTargetId target, uint32_t seed, GError **error)
{
    g_autoptr(GArray) costs = g_array_new(FALSE, FALSE, sizeof(HkMotionCost));
    g_array_set_clear_func(costs, clear_cost);
    g_autoptr(GPtrArray) planned = hk_plan_movers(project);
    if (planned->len == 0)
        return g_steal_pointer(&costs);
    g_autoptr(HkRig) rig = hk_rig_new(project, target, error);
    if (!rig)
        return NULL;
    const GPtrArray *maps = hk_rig_unit(rig)->project->maps;
    g_autoptr(GPtrArray) movers = hk_plan_movers(hk_rig_unit(rig)->project);
    for (guint i = 0; i < movers->len; i++) {
        Bench bench = {rig, movers->pdata[i], .random = seed};
        if (!(bench.plan->use & HK_MAP_USE_MOVE))
            continue;
        for (guint turn = 0; turn < MAX((guint)WALKS, maps->len); turn++) {
            if (!walk(&bench, bench.plan->kind == HK_MOVER_SLIDE ? NULL : maps->pdata[turn % maps->len])) {
                hk_fail(error, "%s does not return", bench.plan->label);
                return NULL;
            }
        }
        HkMotionCost cost = {g_strdup(bench.plan->label), (bench.total + bench.calls / 2) / bench.calls, bench.slowest};
        g_array_append_val(costs, cost);
    }
    return g_steal_pointer(&costs);
}
