/* What the templates know of the movers. All of them share one set of routines, which has only what some mover needs.
 *
 * The global `motion` has these settings (setting.h), of which the switches are 0 or 128:
 *   from[2]          the hull's offsets plus 128
 *   last_page        the high byte of the last position
 *   steps, settles, slopes, remembers, on_map   switches
 *   drops, shifts    switches, only on slopes: the gait's `drops` and `sways`
 *   sole             the gait's, less the hull's offset
 *   ease             the gait's
 *   gatherer         0, or which of `gatherers` lists the mover's solids, from 1
 *   first_platform   among its solids
 * and also:
 *   gatherers        labels
 *   solids           the most that any mover has; `riders` and `platforms` say whether a step has any
 *   push             how far a box may have to be pushed; 0 if none ever is
 *   speed            the speed up to which the headers' bounds hold
 *   span[2]          the most pixels, less one, that a look covers at that speed
 *   climbs, lowers   some mover has climb; some has frames whose bottoms differ
 *
 * A mover's own template is given `mover`:
 *   number           its place among the settings' values
 *   label, kind      "map_move", "step" or "slide"
 *   body             see body.h
 *   hull[2], edges[4]    the hull's offsets; and by shape, the box's left, top, right and bottom from there
 *   anchor[2]        as mover.h has it kept; `remembers` if it is
 *   sole, settles, slopes, drops, shifts, ease
 *   solids           records of `body`, `first` (its first slot's number) and `own` (it is the mover's group)
 *   solid_count, first_platform
 *   uses             a record of the words of "map_use" */
#include "sdk/routines/moves/mover.h"

#include "sdk/routines/setting.h"
#include "sdk/text/text.h"

enum { ON = 128, MOST_SOLIDS = 128, USUAL_SPEED = 7 };

typedef enum {
    FROM_X,
    FROM_Y,
    LAST_PAGE,
    STEPS,
    SETTLES,
    SLOPES,
    REMEMBERS,
    ON_MAP,
    DROPS,
    SHIFTS,
    SOLE,
    EASE,
    GATHERER,
    FIRST_PLATFORM,
    FIGURE_COUNT,
} Figure;

static const struct {
    const char *name, *meaning;
} figure_words[FIGURE_COUNT] = {
    {"from_x", "the hull's offset across, plus 128"},
    {"from_y", "the hull's offset down, plus 128"},
    {"last_page", "the high byte of the last position"},
    {"steps", "bit 7: it goes by its own speed"},
    {"settles", "bit 7: it is first pushed out of solid"},
    {"slopes", "bit 7: it walks on slopes"},
    {"remembers", "bit 7: it keeps its anchor between moves"},
    {"on_map", "bit 7: it meets the map"},
    {"drops", "bit 7: it is pushed out of a hill when it drops"},
    {"shifts", "bit 7: its frames' feet are in different columns"},
    {"sole", "the highest that a frame's bottom row is in the hull"},
    {"ease", "the pixels of a corner that it is eased round"},
    {"gatherer", "which routine lists its solid actors, or 0"},
    {"first_platform", "the first of those that is one-way"},
};

static bool drops(const HkGait *gait)
{
    return gait->slopes && gait->drops && !gait->settles;
}

static bool shifts(const HkGait *gait)
{
    return gait->slopes && gait->sways;
}

static int speed_of(const HkMoverPlan *mover)
{
    int speed = mover->body.group->speed ? mover->body.group->speed : USUAL_SPEED;
    for (guint i = 0; mover->kind == HK_MOVER_STEP && i < mover->solids->len; i++)
        speed = MAX(speed, ((const HkBodyPlan *)mover->solids->pdata[i])->group->speed);
    return speed;
}

static bool check_limits(const HkProject *project, const HkMoverPlan *mover, GError **error)
{
    if (mover->kind != HK_MOVER_SLIDE && project->maps->len == 0)
        return hk_fail(error, "group %s: box \"%s\" is to move against a map, but the project has none. Add one.",
                       mover->body.group->name, mover->body.box);
    if (MAX(mover->hull.w, mover->hull.h) > HK_MAX_HULL)
        return hk_fail(error,
                       "%s: its frames' boxes are spread over %dx%d pixels, and a box that moves must stay within %d. "
                       "Line up the sprites' origins, or split the group.",
                       mover->origin, mover->hull.w, mover->hull.h, HK_MAX_HULL);
    if (mover->kind == HK_MOVER_STEP &&
        (mover->solid_count > MOST_SOLIDS || mover->solid_count * mover->body.group->slots > UINT8_MAX + 1))
        return hk_fail(
            error,
            "%s: each of its %d slots keeps track of %d solid actors. There can be %d of those, and 256 for all "
            "slots together.",
            mover->origin, mover->body.group->slots, mover->solid_count, MOST_SOLIDS);
    return true;
}

static void add_settings(HkLowering *lowering, const GPtrArray *movers, HkRecord *motion)
{
    g_autofree int *figures = g_new(int, FIGURE_COUNT * movers->len);
    int gatherers = 0;
    for (guint i = 0; i < movers->len; i++) {
        const HkMoverPlan *mover = movers->pdata[i];
        const HkGait *gait = &mover->gait;
        if (mover->solid_count)
            hk_append_string(motion, "gatherers", "%s_gather", mover->label);
        const int own[FIGURE_COUNT] = {
            mover->hull.x - HK_MIN_OFFSET,
            mover->hull.y - HK_MIN_OFFSET,
            hk_group_last(mover->body.group) >> 8,
            ON * (mover->kind == HK_MOVER_STEP),
            ON * gait->settles,
            ON * gait->slopes,
            ON * gait->remembers,
            ON * (mover->kind != HK_MOVER_SLIDE),
            ON * drops(gait),
            ON * shifts(gait),
            gait->sole - mover->hull.y,
            gait->ease,
            mover->solid_count ? ++gatherers : 0,
            mover->platform_count ? mover->solid_count - mover->platform_count : HK_NO_SOLID,
        };
        for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
            figures[figure * movers->len + i] = own[figure];
    }
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        g_autofree char *name = g_strconcat("hk_mover_", figure_words[figure].name, NULL);
        HkRecord *setting = hk_add_setting(lowering, motion, name, figure_words[figure].meaning, 1,
                                           figures + figure * movers->len, (int)movers->len);
        if (figure <= FROM_Y)
            hk_append_record(motion, "from", setting);
        else
            hk_set_record(motion, figure_words[figure].name, setting);
    }
}

static void describe_motion(HkLowering *lowering, const GPtrArray *movers)
{
    HkRecord *motion = hk_record_new(lowering->template);
    hk_set_record(hk_template_globals(lowering->template), "motion", motion);
    hk_set_ints(motion, "settings", NULL, 0);
    hk_set_ints(motion, "gatherers", NULL, 0);
    add_settings(lowering, movers, motion);

    int solids = 0, push = 0, speed = 0, span[HK_AXIS_COUNT] = {0};
    unsigned uses = 0;
    bool riders = false, platforms = false, lowers = false;
    for (guint i = 0; i < movers->len; i++) {
        const HkMoverPlan *mover = movers->pdata[i];
        solids = MAX(solids, mover->solid_count);
        riders |= mover->kind == HK_MOVER_STEP && mover->solid_count;
        lowers |= mover->gait.sole < mover->hull.y + mover->hull.h - 1;
        platforms |= mover->platform_count > 0;
        uses |= mover->use & (mover->kind == HK_MOVER_STEP ? ~0u : ~(unsigned)HK_MAP_USE_CLIMB);
        speed = MAX(speed, speed_of(mover));
        /* A box that is pushed keeps its anchor, so it goes less far than it is long, or than its feet have shifted. */
        if (mover->gait.settles || drops(&mover->gait))
            push = MAX(push, MAX(mover->hull.w, mover->hull.h) + HK_LONGEST_CARRY * shifts(&mover->gait));
    }
    for (guint i = 0; i < movers->len; i++) {
        const HkMoverPlan *mover = movers->pdata[i];
        int piece = MIN(speed, HK_LONGEST_CARRY);
        span[HK_AXIS_X] = MAX(span[HK_AXIS_X], MAX(mover->hull.w - 1, piece));
        span[HK_AXIS_Y] = MAX(span[HK_AXIS_Y], MAX(mover->hull.h - 1, piece + 1));
    }
    hk_set_int(motion, "solids", solids);
    hk_set_int(motion, "riders", riders);
    hk_set_int(motion, "platforms", platforms);
    hk_set_int(motion, "push", MIN(push, HK_LONGEST_PUSH));
    hk_set_int(motion, "speed", speed);
    hk_set_ints(motion, "span", span, HK_AXIS_COUNT);
    hk_set_int(motion, "climbs", (uses & HK_MAP_USE_CLIMB) != 0);
    hk_set_int(motion, "lowers", lowers);
}

static void describe_edges(HkLowering *lowering, const HkMoverPlan *mover, HkRecord *record)
{
    const HkBodyPlan *body = &mover->body;
    for (int edge = 0; edge < 2 * HK_AXIS_COUNT; edge++) {
        HkAxis axis = (HkAxis)(edge & 1);
        int values[HK_MOST_SHAPES], least = INT_MAX, most = 0;
        for (int shape = 0; shape < body->shape_count; shape++) {
            HkBox box = body->boxes[body->state_of[shape]];
            values[shape] = box.w ? hk_box_first(box, axis) - hk_box_first(mover->hull, axis) +
                                        (edge < 2 ? 0 : hk_box_size(box, axis) - 1)
                                  : 0;
            least = box.w ? MIN(least, values[shape]) : least;
            most = MAX(most, values[shape]);
        }
        HkRecord *list = hk_record_new(lowering->template);
        hk_set_ints(list, "values", values, body->shape_count);
        hk_set_int(list, "same", least == most);
        hk_set_int(list, "most", most);
        hk_append_record(record, "edges", list);
    }
}

static bool describe_solids(HkLowering *lowering, const HkMoverPlan *mover, HkRecord *record, GError **error)
{
    hk_set_ints(record, "solids", NULL, 0);
    for (int first = 0, i = 0; i < (int)mover->solids->len; i++) {
        const HkBodyPlan *body = mover->solids->pdata[i];
        HkRecord *solid = hk_record_new(lowering->template), *described = hk_body_record(lowering, body, error);
        if (!described)
            return false;
        hk_set_record(solid, "body", described);
        hk_set_int(solid, "first", first);
        hk_set_int(solid, "own", body->group == mover->body.group);
        hk_append_record(record, "solids", solid);
        first += body->group->slots;
    }
    hk_set_int(record, "solid_count", mover->solid_count);
    hk_set_int(record, "first_platform", mover->solid_count - mover->platform_count);
    return true;
}

static bool lower_mover(HkLowering *lowering, const HkMoverPlan *mover, int number, GError **error)
{
    static const char *const kinds[] = {"map_move", "step", "slide"};
    const HkGait *gait = &mover->gait;
    HkRecord *record = hk_record_new(lowering->template), *uses = hk_record_new(lowering->template);
    HkRecord *body = hk_body_record(lowering, &mover->body, error);
    if (!body || !describe_solids(lowering, mover, record, error))
        return false;
    for (int use = 0; hk_map_use_words[use]; use++)
        hk_set_int(uses, hk_map_use_words[use], (int)(mover->use >> use & 1));
    hk_set_record(record, "uses", uses);
    hk_set_record(record, "body", body);
    hk_set_int(record, "number", number);
    hk_set_string(record, "label", "%s", mover->label);
    hk_set_string(record, "kind", "%s", kinds[mover->kind]);
    hk_set_ints(record, "hull", (const int[]){mover->hull.x, mover->hull.y}, HK_AXIS_COUNT);
    hk_set_ints(record, "anchor", (const int[]){gait->anchor_x - mover->hull.x + 1, gait->anchor_y - mover->hull.y + 1},
                HK_AXIS_COUNT);
    hk_set_int(record, "remembers", gait->remembers);
    hk_set_int(record, "settles", gait->settles);
    hk_set_int(record, "slopes", gait->slopes);
    hk_set_int(record, "drops", drops(gait));
    hk_set_int(record, "shifts", shifts(gait));
    hk_set_int(record, "ease", gait->ease);
    hk_set_int(record, "sole", gait->sole - mover->hull.y);
    describe_edges(lowering, mover, record);

    HkRecord *arguments = hk_record_new(lowering->template);
    hk_set_record(arguments, "mover", record);
    hk_lowering_set_origin(lowering, "%s", mover->origin);
    hk_unit_heading(lowering->unit, "Moving: %s", mover->origin);
    return hk_emit(lowering, "moves/mover", arguments, error);
}

bool hk_lower_movers(HkLowering *lowering, GError **error)
{
    const HkProject *project = lowering->unit->project;
    g_autoptr(GPtrArray) movers = hk_plan_movers(project);
    if (movers->len == 0)
        return true;
    for (guint i = 0; i < movers->len; i++)
        if (!check_limits(project, movers->pdata[i], error))
            return false;
    describe_motion(lowering, movers);
    hk_lowering_set_origin(lowering, "moving");
    hk_unit_heading(lowering->unit, "Moving: what all bodies share");
    bool good = hk_emit(lowering, "moves/window", NULL, error);
    for (guint i = 0; good && i < movers->len; i++)
        good = lower_mover(lowering, movers->pdata[i], (int)i, error);
    return good;
}
