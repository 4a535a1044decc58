#include "editor/proof/drawing_cost.h"

#include "editor/proof/claim.h"
#include "editor/proof/random.h"
#include "editor/proof/stage.h"
#include "sdk/export/lower.h"
#include "sdk/text/error.h"

enum { SCENES = 100, TRIES = 50, WORKLOAD_SLOTS = 9, WORKLOAD_FRAMES = 4, SIDE = 16 };

static bool is_inside(const GArray *pieces, HkSlot slot, const HkTarget *target)
{
    for (guint i = 0; i < pieces->len; i++) {
        HkPiece piece = g_array_index(pieces, HkPiece, i);
        if (slot.x + piece.x < 0 || slot.x + piece.x >= target->width || slot.y + piece.y < 1 ||
            slot.y + piece.y >= target->height)
            return false;
    }
    return true;
}

static void fill(const HkStage *stage, const HkDrawnGroup *drawn, bool inside, uint32_t *random)
{
    const HkTarget *target = hk_rig_unit(stage->rig)->target;
    for (int i = 0; i < drawn->group->slots; i++) {
        HkSlot slot = {0};
        do
            slot.frame = hk_random_below(random, (int)drawn->views->len);
        while (!g_array_index(drawn->views, HkFrameView, slot.frame).frame);
        for (int tries = 0; tries < TRIES; tries++) {
            slot.x = hk_random_below(random, target->width);
            slot.y = hk_random_below(random, target->height);
            if (!inside || is_inside(drawn->pieces->pdata[slot.frame], slot, target))
                break;
        }
        hk_rig_set_slot(stage->rig, drawn->group, i, slot);
    }
}

/* `index` is that of the group that the routine draws, or past the last for those that flicker. */
static bool measure(const HkStage *stage, guint index, uint32_t seed, HkDrawingCost *cost, GError **error)
{
    long totals[2] = {0}, sprites = 0;
    for (int scene = 0; scene < 2 * SCENES; scene++) {
        bool inside = scene % 2;
        for (guint i = 0; i < stage->groups->len; i++) {
            const HkDrawnGroup *drawn = &g_array_index(stage->groups, HkDrawnGroup, i);
            if (index < stage->groups->len ? i == index : drawn->group->flicker)
                fill(stage, drawn, inside, &seed);
        }
        *stage->count = 0;
        long cycles = hk_rig_call(stage->rig, hk_rig_symbol(stage->rig, "%s", cost->label));
        if (cycles < 0)
            return hk_fail(error, "%s does not return", cost->label);
        totals[inside] += cycles;
        sprites += inside ? *stage->count : 0;
    }
    cost->anywhere = (totals[false] + SCENES / 2) / SCENES;
    cost->inside = (totals[true] + SCENES / 2) / SCENES;
    cost->sprites = (int)((sprites + SCENES / 2) / SCENES);
    return true;
}

static void clear_cost(void *data)
{
    g_free(((HkDrawingCost *)data)->label);
}

GArray *hk_drawing_costs(const HkProject *project, HkTargetId target, uint32_t seed, GError **error)
{
    g_autoptr(GArray) costs = g_array_new(FALSE, FALSE, sizeof(HkDrawingCost));
    g_array_set_clear_func(costs, clear_cost);
    if (!hk_project_draws(project))
        return g_steal_pointer(&costs);
    g_autoptr(HkProject) copy = hk_project_copy(project);
    g_ptr_array_set_size(copy->checks, 0);
    g_autoptr(HkRig) rig = hk_rig_new_drawing_if_able(copy, target, NULL, error);
    g_autofree char *source = rig ? hk_claim_source(hk_rig_unit(rig), error) : NULL;
    if (!source)
        return NULL;
    g_autoptr(HkStage) stage = hk_stage_new(rig);
    for (guint i = 0; i <= stage->groups->len; i++) {
        g_autofree char *label = i == stage->groups->len
                                     ? g_strdup("hk_draw_turns")
                                     : g_strconcat(g_array_index(stage->groups, HkDrawnGroup, i).label, "_draw", NULL);
        HkClaim claim;
        if (hk_rig_symbol(rig, "%s", label) < 0 || !hk_claim_parse(source, label, &claim))
            continue;
        HkDrawingCost cost = {.label = label, .worst = claim.worst};
        if (!measure(stage, i, seed, &cost, error))
            return NULL;
        cost.label = g_steal_pointer(&label);
        g_array_append_val(costs, cost);
    }
    return g_steal_pointer(&costs);
}

HkProject *hk_drawing_workload_project(HkBuild build)
{
    HkProject *project = hk_project_new();
    project->export_options.build = build;
    HkSprite *sprite = hk_project_add_sprite(project, "walker", SIDE, SIDE);
    sprite->origin_x = SIDE / 2;
    sprite->origin_y = SIDE;
    HkPose *pose = hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_RIGHT);
    uint32_t random = HK_DEFAULT_SEED;
    for (int frame = 0; frame < WORKLOAD_FRAMES; frame++) {
        uint8_t pixels[SIDE * SIDE];
        for (size_t i = 0; i < sizeof pixels; i++)
            pixels[i] = (uint8_t)(2 + hk_random_below(&random, 2));
        hk_pose_add_frame(pose)->pixels = g_bytes_new(pixels, sizeof pixels);
    }
    hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_LEFT)->mirrored = true;
    HkGroup *group = hk_project_add_group(project, "actors", WORKLOAD_SLOTS);
    g_ptr_array_add(group->sprites, g_strdup(sprite->name));
    group->draw = true;
    return project;
}
