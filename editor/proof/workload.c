#include "editor/proof/workload.h"

#include "editor/proof/claim.h"
#include "editor/proof/random.h"
#include "sdk/text/error.h"

enum { CANVAS = 20, SHAPE_BYTES = 4 * HK_WORKLOAD_SHAPES, SHOTS = 0, ENEMIES = 1 };

const char *const hk_case_words[] = {"pair", "scan", "frame", "crowd", NULL};
static const unsigned case_uses[HK_CASE_COUNT] = {HK_USE_PAIR, HK_USE_SCAN, HK_USE_FRAME, HK_USE_FRAME};

void hk_workload_start(HkWorkload *workload, HkCase which, uint32_t seed)
{
    workload->random = seed;
    workload->field = which == HK_CASE_CROWD ? (HkBox){96, 64, 64, 64} : (HkBox){0, 0, 256, 192};
    for (int i = 0; i < HK_WORKLOAD_SHAPES; i++) {
        HkBox *shape = &workload->shapes[i];
        shape->x = hk_random_below(&workload->random, 4);
        shape->y = hk_random_below(&workload->random, 4);
        shape->w = 4 + hk_random_below(&workload->random, 13);
        shape->h = 4 + hk_random_below(&workload->random, 13);
    }
}

static HkSlot next_object(HkWorkload *workload)
{
    HkSlot slot = {.frame = hk_random_below(&workload->random, HK_WORKLOAD_SHAPES)};
    HkBox shape = workload->shapes[slot.frame];
    HkBox field = workload->field;
    slot.x = field.x + hk_random_below(&workload->random, field.w - shape.x - shape.w + 1);
    slot.y = field.y + hk_random_below(&workload->random, field.h - shape.y - shape.h + 1);
    return slot;
}

void hk_workload_next(HkWorkload *workload, HkLineup *lineup)
{
    for (int enemy = 0; enemy < HK_WORKLOAD_ENEMIES; enemy++)
        *hk_lineup_slot(lineup, ENEMIES, enemy) = next_object(workload);
    for (int shot = 0; shot < HK_WORKLOAD_SHOTS; shot++)
        *hk_lineup_slot(lineup, SHOTS, shot) = next_object(workload);
}

HkProject *hk_workload_project(uint32_t seed, HkBuild build, unsigned use)
{
    HkWorkload workload;
    hk_workload_start(&workload, HK_CASE_FRAME, seed);
    HkProject *project = hk_project_new();
    project->export_options.build = build;
    HkPose *pose = hk_sprite_add_pose(hk_project_add_sprite(project, "shape", CANVAS, CANVAS), NULL, HK_DIRECTION_NONE);
    for (int i = 0; i < HK_WORKLOAD_SHAPES; i++)
        hk_frame_set_box(hk_pose_add_frame(pose), "hit", workload.shapes[i]);
    g_ptr_array_add(hk_project_add_group(project, "shots", HK_WORKLOAD_SHOTS)->sprites, g_strdup("shape"));
    g_ptr_array_add(hk_project_add_group(project, "enemies", HK_WORKLOAD_ENEMIES)->sprites, g_strdup("shape"));
    HkCheck *check = hk_project_add_check(project, "shots", "hit", "enemies", "hit");
    check->max_hits = HK_WORKLOAD_SHOTS * HK_WORKLOAD_ENEMIES;
    check->use = use;
    return project;
}

/* Placing is not counted in `pair` and `scan`, which start from placed boxes. */
static long run_once(HkRig *rig, HkCase which, int *hits)
{
    HkHitList list = {0};
    bool hit = false;
    long cycles;
    if (case_uses[which] == HK_USE_FRAME)
        cycles = hk_rig_frame(rig, 0, &list);
    else if (hk_rig_place(rig, 0) < 0)
        cycles = -1;
    else
        cycles = which == HK_CASE_PAIR ? hk_rig_pair_at(rig, 0, 0, 0, &hit) : hk_rig_scan(rig, 0, 0, &list);
    *hits += list.count + hit;
    return cycles;
}

static bool run_case(HkRig *rig, HkLineup *lineup, HkCase which, uint32_t seed, HkCaseResult *result, GError **error)
{
    HkWorkload workload;
    hk_workload_start(&workload, which, seed);
    long total = 0;
    for (int i = 0; i < HK_WORKLOAD_SCENES; i++) {
        hk_workload_next(&workload, lineup);
        hk_lineup_load(lineup, rig);
        long cycles = run_once(rig, which, &result->hits);
        if (cycles < 0)
            return hk_fail(error, "%s: the %s routine does not return", hk_rig_unit(rig)->target->title,
                           hk_case_words[which]);
        total += cycles;
        result->worst = MAX(result->worst, cycles);
    }
    result->mean = (double)total / HK_WORKLOAD_SCENES;
    return true;
}

/* Heaps `count` slots on one pixel, from slot `first` round, and puts the rest in a corner of their own. */
static void heap(HkLineup *lineup, int side, int first, int count)
{
    const HkLineupSide *of = &lineup->side[side];
    for (int i = 0; i < of->group->slots; i++) {
        HkSlot *slot = hk_lineup_slot(lineup, side, (first + i) % of->group->slots);
        int place = i < count ? 100 : side * 200;
        slot->x = MAX(place - of->boxes[slot->frame].x, 0);
        slot->y = MAX(place - of->boxes[slot->frame].y, 0);
    }
}

/* Any number of shots on all or nearly all enemies, with the others at each place in the slots. These are slow because
 * they have the most hits, and because they hide the crowd from a routine that looks for one. */
static long slowest_frame(HkRig *rig, HkLineup *lineup)
{
    long slowest = 0;
    HkHitList list;
    for (int shots = 1; shots <= HK_WORKLOAD_SHOTS; shots++) {
        for (int spared = 0; spared <= 2; spared++) {
            for (int first = 0; first < HK_WORKLOAD_ENEMIES; first++) {
                heap(lineup, SHOTS, first, shots);
                heap(lineup, ENEMIES, first, HK_WORKLOAD_ENEMIES - spared);
                hk_lineup_load(lineup, rig);
                long cycles = hk_rig_frame(rig, 0, &list);
                slowest = MAX(slowest, cycles);
            }
        }
    }
    return slowest;
}

static bool measure_alone(HkTargetId target, HkBuild build, uint32_t seed, HkCase which, int *bytes, GError **error)
{
    g_autoptr(HkProject) project = hk_workload_project(seed, build, case_uses[which]);
    g_autoptr(HkRig) rig = hk_rig_new(project, target, error);
    if (!rig)
        return false;
    *bytes = hk_rig_footprint(rig).rom - SHAPE_BYTES;
    g_clear_pointer(&rig, hk_rig_free);
    g_ptr_array_set_size(project->checks, 0);
    rig = hk_rig_new(project, target, error);
    if (rig)
        *bytes -= hk_rig_footprint(rig).rom;
    return rig != NULL;
}

bool hk_workload_run(HkTargetId target, HkBuild build, uint32_t seed, HkWorkloadResult *result, GError **error)
{
    g_autoptr(HkProject) project = hk_workload_project(seed, build, HK_USE_DEFAULT);
    g_autoptr(HkRig) rig = hk_rig_new(project, target, error);
    if (!rig)
        return false;
    g_autofree HkLineup *lineup = g_new(HkLineup, 1);
    hk_lineup_init(lineup, project, 0);
    *result = (HkWorkloadResult){.bytes = hk_rig_footprint(rig)};
    for (HkCase which = HK_CASE_PAIR; which < HK_CASE_COUNT; which++) {
        if (!run_case(rig, lineup, which, seed, &result->cases[which], error) ||
            !measure_alone(target, build, seed, which, &result->cases[which].bytes, error))
            return false;
    }
    result->slowest = slowest_frame(rig, lineup);

    HkClaim claim;
    if (!hk_claim_read(hk_rig_unit(rig), "shots_vs_enemies_frame", &claim))
        return hk_fail(error, "%s: the frame routine's header states no cost", hk_target(target)->title);
    result->bound = claim.worst;
    return true;
}
