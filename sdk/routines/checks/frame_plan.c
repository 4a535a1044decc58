/* The limits below are where one method overtakes another, by `hitkit bench`, or where its code outgrows 2.5 KB. */
#include "sdk/routines/checks/frame_plan.h"

#include <math.h>

const char *const hk_method_words[] = {"sieve", "bands", "columns", "edges", NULL};

enum {
    BYTE_VALUES = 256,
    PICTURE_HEIGHT = 192,
    PIXELS_IN_A_HIGH_BYTE = 16,
    MOST_CHECKS_TO_A_MEETING = 8, /* each has a bit of hk_unwanted */
    MOST_UNROLLED_IN_ONE_GROUP = 24,
    MOST_SKIPPING = 32, /* a larger pool is there to be filled */
    MOST_SKIPPING_PROBES = 4,
    FEWEST_SKIPPING_ALONE = 8, /* rows, for one probe in the small build */
    MOST_BYTES = 2560,
    NEARLY_SQUARE = 16, /* the windows differ by at most one part in this many */
    FEWEST_PAIRED = 24,
    WIDEST_PAIRED = 32,
    FEWEST_BANDED = 6,
    MOST_BANDED = 8,
    MOST_ASKING_BANDS = 32,
    WIDEST_BANDED = 64,
    WIDEST_IN_COLUMNS = 65,
    /* In the small build, only between these does `edges` keep a heap within a frame's time where a sieve does not. */
    FEWEST_SMALL_EDGES = 100,
    MOST_SMALL_EDGES = 256,
};

/* Above this share of candidates among the pairs, settling them costs more than `edges`. */
static const double MOST_SIEVED = 0.2;

static const struct {
    int fewest_for_columns; /* pairs */
    int most_unrationed;    /* pairs */
    int fewest_skipping;    /* pairs */
    bool has_bands, has_register_pairs;
} cpus[] = {
    [HK_CPU_6502] = {192, 66, 2, .has_bands = true},
    [HK_CPU_Z80] = {513, 48, 5, .has_register_pairs = true},
};
G_STATIC_ASSERT(G_N_ELEMENTS(cpus) == HK_CPU_COUNT);

bool hk_body_is_plain(const HkBodyPlan *body)
{
    return !body->looked_up && !body->group->bind[HK_BIND_LIVE] && body->group->frame_mask == UINT8_MAX;
}

static HkMeeting *new_meeting(void)
{
    HkMeeting *meeting = g_new0(HkMeeting, 1);
    meeting->checks = g_ptr_array_new();
    meeting->tests = g_array_new(false, false, sizeof(HkTest));
    return meeting;
}

void hk_meeting_free(HkMeeting *meeting)
{
    g_ptr_array_unref(meeting->checks);
    g_array_unref(meeting->tests);
    g_free(meeting);
}

static HkFilter widest_filter(const GArray *tests, HkAxis axis)
{
    HkRange apart = {INT_MAX, INT_MIN};
    double unit = 1;
    for (guint i = 0; i < tests->len; i++) {
        const HkTest *test = &g_array_index(tests, HkTest, i);
        HkRange own = hk_bodies_apart(test->probe, test->row, axis);
        apart = (HkRange){MIN(apart.least, own.least), MAX(apart.most, own.most)};
        unit = test->row->group->fraction == 4 ? PIXELS_IN_A_HIGH_BYTE : 1;
    }
    HkRange units = {(int)floor(apart.least / unit), (int)ceil(apart.most / unit)};
    return (HkFilter){units, units.most - units.least + 1, apart};
}

static void set_filters(HkMeeting *meeting)
{
    const HkTest *first = &g_array_index(meeting->tests, HkTest, 0);
    meeting->probe = first->probe->group;
    meeting->row = first->row->group;
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++)
        meeting->filter[axis] = widest_filter(meeting->tests, axis);
}

HkMeeting *hk_meeting_new_single(HkTest test)
{
    HkMeeting *meeting = new_meeting();
    g_ptr_array_add(meeting->checks, (gpointer)test.check);
    g_array_append_val(meeting->tests, test);
    meeting->looped = true;
    set_filters(meeting);
    return meeting;
}

static int count_boxes(const HkBodyPlan *body)
{
    int count = 0;
    for (int state = 0; state < body->frames; state++)
        count += body->boxes[state].w > 0;
    return count;
}

static int by_need(gconstpointer one, gconstpointer other)
{
    const HkTest *a = one, *b = other;
    return count_boxes(a->probe) * count_boxes(a->row) - count_boxes(b->probe) * count_boxes(b->row);
}

static void add_test(HkMeeting *meeting, const HkCheckPlan *check, bool probe_is_a)
{
    HkTest test = {check, probe_is_a ? &check->a : &check->b, probe_is_a ? &check->b : &check->a, probe_is_a};
    g_array_append_val(meeting->tests, test);
}

/* Within one group a probe meets the slots below it, so two different boxes are tested both ways round. */
static void choose_probe(HkMeeting *meeting, const HkGroup *probe)
{
    g_array_set_size(meeting->tests, 0);
    for (guint i = 0; i < meeting->checks->len; i++) {
        const HkCheckPlan *check = meeting->checks->pdata[i];
        if (check->a.group == probe && !check->same_box)
            add_test(meeting, check, true);
        if (check->b.group == probe)
            add_test(meeting, check, false);
    }
    g_array_sort(meeting->tests, by_need);
    set_filters(meeting);
}

/* The smaller group is the probe, for now. */
static void start_meeting(HkMeeting *meeting)
{
    const HkCheckPlan *check = meeting->checks->pdata[0];
    choose_probe(meeting, check->a.group->slots <= check->b.group->slots ? check->a.group : check->b.group);
}

static int count_pairs(const HkMeeting *meeting)
{
    int rows = meeting->row->slots;
    return meeting->probe == meeting->row ? rows * (rows - 1) / 2 : meeting->probe->slots * rows;
}

/* When the slots are spread over the picture. */
static double candidate_share(const HkMeeting *meeting)
{
    double unit = meeting->row->fraction == 4 ? PIXELS_IN_A_HIGH_BYTE : 1;
    return MIN(1, unit * meeting->filter[HK_AXIS_X].window / BYTE_VALUES) *
           MIN(1, unit * meeting->filter[HK_AXIS_Y].window / PICTURE_HEIGHT);
}

static bool has_edges(const HkMeeting *meeting)
{
    for (guint i = 0; i < meeting->checks->len; i++)
        if (!hk_check_plan_has_edges(meeting->checks->pdata[i]))
            return false;
    return true;
}

static bool suits_edges(const HkMeeting *meeting, HkBuild build)
{
    int pairs = count_pairs(meeting);
    if (!has_edges(meeting) || meeting->probe->slots == 1)
        return false;
    return candidate_share(meeting) > MOST_SIEVED || (build == HK_BUILD_SMALL && meeting->probe != meeting->row &&
                                                      pairs >= FEWEST_SMALL_EDGES && pairs <= MOST_SMALL_EDGES);
}

static HkMethod choose_method(const HkMeeting *meeting, HkCpuId cpu, HkBuild build)
{
    int fewer = meeting->probe->slots;
    int widest = MAX(meeting->filter[HK_AXIS_X].window, meeting->filter[HK_AXIS_Y].window);
    if (build == HK_BUILD_SMALL || meeting->probe == meeting->row)
        return HK_METHOD_SIEVE;
    if (cpus[cpu].has_bands && has_edges(meeting) && fewer >= FEWEST_BANDED && fewer <= MOST_BANDED &&
        meeting->row->slots >= MOST_BANDED && meeting->row->slots <= MOST_ASKING_BANDS && widest <= WIDEST_BANDED)
        return HK_METHOD_BANDS;
    if (count_pairs(meeting) >= cpus[cpu].fewest_for_columns && fewer >= MOST_BANDED && widest <= WIDEST_IN_COLUMNS)
        return HK_METHOD_COLUMNS;
    return HK_METHOD_SIEVE;
}

HkRange hk_meeting_across_for(const HkMeeting *meeting, int shape)
{
    HkRange apart = {0, -1};
    for (guint i = 0; i < meeting->tests->len; i++) {
        const HkTest *test = &g_array_index(meeting->tests, HkTest, i);
        HkBox box = test->probe->boxes[test->probe->state_of[shape]];
        const HkPlanAxis *row = &test->row->axis[HK_AXIS_X];
        HkRange own = {box.x - row->last.most, box.x + box.w - 1 - row->first.least};
        if (box.w > 0)
            apart = apart.most < apart.least ? own : (HkRange){MIN(apart.least, own.least), MAX(apart.most, own.most)};
    }
    return apart;
}

/* Looking a lone probe's filter up pays once it turns one more row away, over all of its frames. */
static bool aims_by_frame(const HkMeeting *meeting)
{
    const HkBodyPlan *probe = g_array_index(meeting->tests, HkTest, 0).probe;
    if (meeting->probe->slots > 1 || !hk_body_is_plain(probe) || probe->shape_count > BYTE_VALUES / 2 ||
        meeting->row->fraction == 4)
        return false;
    int spared = 0;
    for (int shape = 0; shape < probe->shape_count; shape++) {
        HkRange own = hk_meeting_across_for(meeting, shape);
        spared += own.most < own.least ? 0 : meeting->filter[HK_AXIS_X].window - (own.most - own.least + 1);
    }
    return spared * meeting->row->slots >= BYTE_VALUES * probe->shape_count;
}

static int count_negative_sides(const HkTest *test)
{
    const HkBodyPlan *sides[] = {test->probe, test->row};
    int count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        count += MIN(sides[i]->axis[HK_AXIS_X].first.least, sides[i]->axis[HK_AXIS_Y].first.least) < 0;
    return count;
}

/* The bytes are rounded from exports, for the check's whole code. */
static bool twins_fit(const HkMeeting *meeting)
{
    enum { ROW = 56, PROBE = 8, SETTLING_AND_CROWD = 690, NEGATIVE_SIDE = 150, PLACED = 380, SKIPPED_ROW = 12 };
    const HkTest *test = &g_array_index(meeting->tests, HkTest, 0);
    int probes = meeting->probe->slots, rows = meeting->row->slots;
    return (ROW + (probes <= MOST_SKIPPING_PROBES ? SKIPPED_ROW : 0)) * rows + PROBE * probes + SETTLING_AND_CROWD +
               NEGATIVE_SIDE * count_negative_sides(test) +
               (test->check->use & (HK_USE_PAIR | HK_USE_SCAN) ? PLACED : 0) <=
           MOST_BYTES;
}

static void shape_sieve(HkMeeting *meeting, HkCpuId cpu, HkBuild build)
{
    const HkTest *test = &g_array_index(meeting->tests, HkTest, 0);
    int probes = meeting->probe->slots, rows = meeting->row->slots;
    int window = meeting->filter[HK_AXIS_X].window;
    bool one_group = meeting->probe == meeting->row;
    meeting->looped = build == HK_BUILD_SMALL || MAX(window, meeting->filter[HK_AXIS_Y].window) >= UINT8_MAX ||
                      (one_group && rows > MOST_UNROLLED_IN_ONE_GROUP);
    if (cpus[cpu].has_register_pairs && !meeting->looped && !one_group) {
        meeting->twin = probes % 2 == 0 && meeting->tests->len == 1 && twins_fit(meeting) &&
                        hk_body_is_plain(test->probe) && hk_body_is_plain(test->row) && meeting->row->fraction != 4;
        meeting->paired = !meeting->twin && rows % 2 == 0 && rows >= FEWEST_PAIRED && window <= WIDEST_PAIRED &&
                          !hk_group_is_in_records(meeting->row);
        meeting->by_frame = !meeting->paired && aims_by_frame(meeting);
    }
    /* Twins have a register for one window, which is quicker than a number. Only an exact filter may not grow. */
    HkFilter *down = &meeting->filter[HK_AXIS_Y];
    if (meeting->twin && !(test->probe->uniform && test->row->uniform) && down->window < window &&
        window - down->window <= window / NEARLY_SQUARE) {
        down->apart.most += window - down->window;
        down->window = window;
    }
    /* Many probes are a sign of a busy game, whose pools have no empty top to skip. */
    bool worth_it = build == HK_BUILD_SMALL ? probes > 1 || (rows >= FEWEST_SKIPPING_ALONE && rows <= MOST_SKIPPING)
                                            : probes <= MOST_SKIPPING_PROBES && rows <= MOST_SKIPPING;
    /* The least pool takes one look, which soon pays. */
    worth_it &= probes * rows >= cpus[cpu].fewest_skipping || rows == 2;
    meeting->skips = worth_it && !meeting->paired && !one_group && rows > 1 && meeting->row->empty != HK_NEVER_EMPTY;
}

/* An ordinary frame stays well within it, and spending it costs less than the crowd's routines. */
static int choose_ration(const HkMeeting *meeting, HkCpuId cpu)
{
    int pairs = count_pairs(meeting);
    /* The bands count only the candidates after a probe's first. They can give way sooner if that wastes no work. */
    if (meeting->method == HK_METHOD_BANDS)
        return (int)(candidate_share(meeting) * pairs) + (meeting->resumes ? 3 : 5);
    if (!has_edges(meeting) || pairs <= cpus[cpu].most_unrationed ||
        MIN(meeting->probe->slots, meeting->row->slots) == 1)
        return 0;
    int usual = (int)((1 + meeting->checks->len) * candidate_share(meeting) * pairs) + 4;
    int ration = MIN(MAX(usual, (meeting->probe->slots + meeting->row->slots) / 2), UINT8_MAX);
    return ration < pairs ? ration : 0;
}

static void plan_meeting(HkMeeting *meeting, HkCpuId cpu, HkBuild build)
{
    start_meeting(meeting);
    if (meeting->method == HK_METHOD_EDGES)
        return;
    meeting->method = choose_method(meeting, cpu, build);
    const HkCheckPlan *first = meeting->checks->pdata[0];
    if (meeting->method == HK_METHOD_SIEVE)
        shape_sieve(meeting, cpu, build);
    else if (meeting->method == HK_METHOD_BANDS || first->a.group->slots == first->b.group->slots)
        choose_probe(meeting, meeting->row);
    meeting->resumes =
        meeting->method == HK_METHOD_BANDS && meeting->checks->len == 1 && first->pairs <= first->capacity;
    meeting->ration = build == HK_BUILD_SMALL ? 0 : choose_ration(meeting, cpu);
}

static bool has_room_for(const HkMeeting *meeting, const HkCheckPlan *check)
{
    const HkCheckPlan *first = meeting->checks->pdata[0];
    bool same_groups = (first->a.group == check->a.group && first->b.group == check->b.group) ||
                       (first->a.group == check->b.group && first->b.group == check->a.group);
    return same_groups && meeting->method != HK_METHOD_EDGES && meeting->checks->len < MOST_CHECKS_TO_A_MEETING;
}

static void join_meeting(HkFramePlan *plan, HkCheckPlan *check, HkBuild build)
{
    g_autoptr(HkMeeting) alone = new_meeting();
    g_ptr_array_add(alone->checks, check);
    start_meeting(alone);
    alone->method = suits_edges(alone, build) ? HK_METHOD_EDGES : HK_METHOD_SIEVE;
    for (guint i = 0; alone->method != HK_METHOD_EDGES && i < plan->meetings->len; i++) {
        HkMeeting *meeting = plan->meetings->pdata[i];
        if (has_room_for(meeting, check)) {
            g_ptr_array_add(meeting->checks, check);
            return;
        }
    }
    g_ptr_array_add(plan->meetings, g_steal_pointer(&alone));
}

/* Puts the sieves that skip in the same rows together, so that the top is found once. */
static void share_tops(GPtrArray *meetings)
{
    for (guint first = 0; first < meetings->len; first++) {
        const HkMeeting *before = meetings->pdata[first];
        for (guint i = first + 1; before->skips && !before->ration && i < meetings->len; i++) {
            HkMeeting *meeting = meetings->pdata[i];
            if (meeting->skips && meeting->row == before->row && meeting->looped == before->looped) {
                meeting->follows = true;
                g_ptr_array_insert(meetings, (int)first + 1, g_ptr_array_steal_index(meetings, i));
                break;
            }
        }
    }
}

HkFramePlan *hk_frame_plan_new(const HkProject *project, HkCpuId cpu, HkBuild build)
{
    HkFramePlan *plan = g_new(HkFramePlan, 1);
    plan->checks = g_ptr_array_new_with_free_func((GDestroyNotify)hk_check_plan_free);
    plan->meetings = g_ptr_array_new_with_free_func((GDestroyNotify)hk_meeting_free);
    for (guint i = 0; i < project->checks->len; i++) {
        HkCheckPlan *check = hk_check_plan_new(project, project->checks->pdata[i]);
        g_ptr_array_add(plan->checks, check);
        if (check->use & HK_USE_FRAME)
            join_meeting(plan, check, build);
    }
    for (guint i = 0; i < plan->meetings->len; i++)
        plan_meeting(plan->meetings->pdata[i], cpu, build);
    share_tops(plan->meetings);
    return plan;
}

void hk_frame_plan_free(HkFramePlan *plan)
{
    g_ptr_array_unref(plan->meetings);
    g_ptr_array_unref(plan->checks);
    g_free(plan);
}

const HkMeeting *hk_frame_plan_meeting(const HkFramePlan *plan, const HkCheckPlan *check)
{
    for (guint i = 0; i < plan->meetings->len; i++) {
        const HkMeeting *meeting = plan->meetings->pdata[i];
        if (g_ptr_array_find(meeting->checks, check, NULL))
            return meeting;
    }
    return NULL;
}
