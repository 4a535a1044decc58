/* Holds hk_frame and each check's routines to the reference, and sees that none spoils another's result. */
#include "editor/proof/verify.h"
#include "sdk/text/error.h"

enum { MOST_PAIR_CALLS = 24, MOST_SCAN_CALLS = 4 };

typedef struct {
    HkRig *rig;
    const HkLineup *lineup;
    const char *routine; /* the end of its name, or the whole of "hk_frame" */
    GError **error;
    HkVerification *verification;
} Trial;

static const HkCheck *check_of(const Trial *trial)
{
    return hk_rig_unit(trial->rig)->project->checks->pdata[trial->lineup->check];
}

G_GNUC_PRINTF(2, 3) static bool disagree(const Trial *trial, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const HkUnit *unit = hk_rig_unit(trial->rig);
    g_autofree char *label = hk_check_label(unit->project, check_of(trial));
    if (g_str_equal(trial->routine, "hk_frame"))
        return hk_fail(trial->error, "%s: hk_frame, for %s, %s", unit->target->title, label, what);
    return hk_fail(trial->error, "%s: %s_%s %s", unit->target->title, label, trial->routine, what);
}

static bool disagree_on_pair(const Trial *trial, const char *what, HkHit pair)
{
    g_autofree char *a = hk_lineup_describe(trial->lineup, 0, pair.a);
    g_autofree char *b = hk_lineup_describe(trial->lineup, 1, pair.b);
    return disagree(trial, "%s: %s against %s", what, a, b);
}

static bool returned(const Trial *trial, long cycles)
{
    trial->verification->calls++;
    return cycles >= 0 || disagree(trial, "does not return");
}

static bool names_every_slot(const Trial *trial, const HkHitList *list, const HkHit *expected, int count)
{
    uint64_t named[HK_LINEUP_SIDES] = {0};
    int second = !trial->lineup->same_box;
    for (int i = 0; i < list->count; i++) {
        named[0] |= UINT64_C(1) << list->hits[i].a;
        named[second] |= UINT64_C(1) << list->hits[i].b;
    }
    for (int i = 0; i < count; i++)
        if (!(named[0] >> expected[i].a & named[second] >> expected[i].b & 1))
            return disagree_on_pair(trial, "has a full list that lacks a slot of this hit", expected[i]);
    return true;
}

/* A list that cannot hold every hit may hold any of them, if the user chose its length. */
static bool same_hits(const Trial *trial, const HkHitList *list, const HkHit *expected, int count)
{
    const HkLineup *lineup = trial->lineup;
    uint64_t due[HK_MAX_SLOTS] = {0}, listed[HK_MAX_SLOTS] = {0};
    for (int i = 0; i < count; i++)
        due[expected[i].a] |= UINT64_C(1) << expected[i].b;
    if (list->count > lineup->capacity)
        return disagree(trial, "counts %d hits in a list of %d", list->count, lineup->capacity);

    for (int i = 0; i < list->count; i++) {
        HkHit hit = list->hits[i];
        if ((unsigned)hit.a >= (unsigned)lineup->side[0].group->slots ||
            (unsigned)hit.b >= (unsigned)lineup->side[1].group->slots)
            return disagree(trial, "lists slots %d and %d, which the groups do not have", hit.a, hit.b);
        if (!(due[hit.a] >> hit.b & 1))
            return disagree_on_pair(trial, "lists a hit that the rule does not give", hit);
        if (listed[hit.a] >> hit.b & 1)
            return disagree_on_pair(trial, "lists a hit twice", hit);
        listed[hit.a] |= UINT64_C(1) << hit.b;
    }
    for (int i = 0; i < count && list->count < lineup->capacity; i++) {
        if (!(listed[expected[i].a] >> expected[i].b & 1))
            return disagree_on_pair(trial, "leaves out a hit", expected[i]);
    }
    if (list->full != (count > lineup->capacity))
        return disagree(trial, "says that its list of %d %s, and there are %d hits", lineup->capacity,
                        list->full ? "overflowed" : "did not overflow", count);
    return check_of(trial)->max_hits > 0 || names_every_slot(trial, list, expected, count);
}

static bool same_as_frame(const Trial *trial, const HkHitList *list)
{
    HkHit hits[HK_MAX_PAIRS];
    return same_hits(trial, list, hits, hk_lineup_hits(trial->lineup, hits));
}

static bool try_pair(Trial *trial, HkHit pair, bool placed)
{
    typedef long Ask(HkRig * rig, int check, int a, int b, bool *hit);
    static Ask *const pairs[] = {hk_rig_pair, hk_rig_pair_at};
    static Ask *const tests[] = {hk_rig_test, hk_rig_test_ix, hk_rig_test_inline};
    /* C_pair_at has only addresses, so it cannot know a slot that meets itself. */
    bool itself = trial->lineup->same_group && pair.a == pair.b;
    uint32_t *random = &trial->verification->random;
    Ask *ask = placed ? pairs[itself ? 0 : hk_random_below(random, G_N_ELEMENTS(pairs))]
                      : tests[hk_random_below(random, G_N_ELEMENTS(tests))];
    bool hit;
    long cycles = ask(trial->rig, trial->lineup->check, pair.a, pair.b, &hit);
    if (!returned(trial, cycles))
        return false;
    return hit == hk_lineup_pair_hits(trial->lineup, pair) ||
           disagree_on_pair(trial, hit ? "calls a miss a hit" : "calls a hit a miss", pair);
}

static bool try_scan(Trial *trial, int a)
{
    HkHit expected[HK_MAX_SLOTS];
    int count = 0;
    for (int b = 0; b < trial->lineup->side[1].group->slots; b++) {
        if (hk_lineup_pair_hits(trial->lineup, (HkHit){a, b}))
            expected[count++] = (HkHit){a, b};
    }
    HkHitList list;
    bool by_address = hk_random_below(&trial->verification->random, 2);
    return returned(trial, (by_address ? hk_rig_scan_ix : hk_rig_scan)(trial->rig, trial->lineup->check, a, &list)) &&
           same_hits(trial, &list, expected, count);
}

/* The pair for call number `i`. Every other one is a hit while they last, since few random pairs are. */
static HkHit choose_pair(const Trial *trial, const HkHit *hits, int count, int i)
{
    uint32_t *random = &trial->verification->random;
    if (i % 2 == 0 && i / 2 < count)
        return hits[hk_random_below(random, count)];
    int a = hk_random_below(random, trial->lineup->side[0].group->slots);
    return (HkHit){a, hk_random_below(random, trial->lineup->side[1].group->slots)};
}

static bool try_pairs(Trial *trial, bool placed, const HkHit *hits, int count)
{
    int a_slots = trial->lineup->side[0].group->slots;
    int pairs = a_slots * trial->lineup->side[1].group->slots;
    trial->routine = placed ? "pair" : "test";
    for (int i = 0; i < MIN(pairs, MOST_PAIR_CALLS); i++) {
        HkHit pair = pairs <= MOST_PAIR_CALLS ? (HkHit){i % a_slots, i / a_slots} : choose_pair(trial, hits, count, i);
        if (!try_pair(trial, pair, placed))
            return false;
    }
    return true;
}

/* Tests the routines that read the slots themselves. */
static bool try_unplaced(Trial *trial, unsigned use)
{
    HkHit hits[HK_MAX_PAIRS];
    int count = hk_lineup_hits(trial->lineup, hits);
    HkHitList list;
    trial->routine = "frame";
    if ((use & HK_USE_FRAME) && !(returned(trial, hk_rig_frame(trial->rig, trial->lineup->check, &list)) &&
                                  same_hits(trial, &list, hits, count)))
        return false;
    return !(use & HK_USE_TEST) || try_pairs(trial, false, hits, count);
}

static bool place(Trial *trial, unsigned use)
{
    trial->routine = "place";
    return !(use & (HK_USE_SCAN | HK_USE_PAIR)) || returned(trial, hk_rig_place(trial->rig, trial->lineup->check));
}

static bool try_placed(Trial *trial, unsigned use)
{
    HkHit hits[HK_MAX_PAIRS];
    int count = use & (HK_USE_SCAN | HK_USE_PAIR) ? hk_lineup_hits(trial->lineup, hits) : 0;
    int a_slots = trial->lineup->side[0].group->slots;
    trial->routine = "scan";
    for (int i = 0; (use & HK_USE_SCAN) && i < MIN(a_slots, MOST_SCAN_CALLS); i++) {
        if (!try_scan(trial, a_slots <= MOST_SCAN_CALLS ? i : choose_pair(trial, hits, count, i).a))
            return false;
    }
    return !(use & HK_USE_PAIR) || try_pairs(trial, true, hits, count);
}

bool hk_verify_lineup(HkVerification *verification, HkLineup *lineup, unsigned use, GError **error)
{
    Trial trial = {verification->rig, lineup, "", error, verification};
    use &= check_of(&trial)->use;
    hk_lineup_load(lineup, verification->rig);
    return place(&trial, use) && try_unplaced(&trial, use) && try_placed(&trial, use);
}

bool hk_verify_whole_frame(HkRig *rig, HkLineup *lineups, long *cycles, long *hits, GError **error)
{
    const HkUnit *unit = hk_rig_unit(rig);
    for (guint i = 0; i < unit->project->checks->len; i++)
        hk_lineup_read(&lineups[i], rig);
    *cycles = hk_rig_whole_frame(rig);
    if (*cycles < 0)
        return hk_fail(error, "%s: hk_frame does not return", unit->target->title);
    for (guint i = 0; i < unit->project->checks->len; i++) {
        Trial trial = {rig, &lineups[i], "hk_frame", error, NULL};
        if (!(check_of(&trial)->use & HK_USE_FRAME))
            continue;
        HkHitList list;
        hk_rig_read_hits(rig, (int)i, &list);
        *hits += list.count;
        if (!same_as_frame(&trial, &list))
            return false;
    }
    return true;
}

/* What a project's checks have been asked so far. Each list is by check. */
typedef struct {
    HkVerification *verification;
    int count;
    HkLineup *now;
    HkLineup *placed; /* as the check's place routine last saw them */
    HkHitList *lists; /* as the check's own routines left them */
} History;

static void note_list(History *history, int check)
{
    history->lists[check] = (HkHitList){0};
    hk_rig_read_hits(history->verification->rig, check, &history->lists[check]);
}

static bool others_lists_stand(History *history, const Trial *trial)
{
    for (int check = 0; check < history->count; check++) {
        HkHitList before = history->lists[check];
        note_list(history, check);
        const HkHitList *after = &history->lists[check];
        if (check != trial->lineup->check && (after->count != before.count || after->full != before.full ||
                                              memcmp(after->hits, before.hits, sizeof before.hits) != 0))
            return disagree(trial, "or another of that check's routines changes the list of check %d", check + 1);
    }
    return true;
}

static bool try_whole_frame(History *history, GError **error)
{
    long cycles, hits = 0;
    history->verification->calls++;
    if (!hk_verify_whole_frame(history->verification->rig, history->now, &cycles, &hits, error))
        return false;
    for (int check = 0; check < history->count; check++)
        note_list(history, check);
    return true;
}

/* The boxes of a scene are asked about in the check's next turn, when every slot has moved and other routines have
 * run. */
static bool try_scene(History *history, int check, int number, GError **error)
{
    /* Crowds send a routine to its plainest code, so most scenes have few boxes near each other. */
    static const HkLineupKind kinds[] = {
        HK_LINEUP_GRAZING, HK_LINEUP_SEAMS, HK_LINEUP_GRAZING,   HK_LINEUP_PART_HEAP,
        HK_LINEUP_GRAZING, HK_LINEUP_CROWD, HK_LINEUP_GRAZING,   HK_LINEUP_SEAMS,
        HK_LINEUP_GRAZING, HK_LINEUP_HEAP,  HK_LINEUP_SCATTERED,
    };
    HkVerification *verification = history->verification;
    HkLineup *lineup = &history->now[check];
    Trial trial = {verification->rig, lineup, "", error, verification};
    Trial earlier = {verification->rig, &history->placed[check], "", error, verification};
    unsigned use = check_of(&trial)->use;

    hk_lineup_arrange(lineup, kinds[(size_t)number % G_N_ELEMENTS(kinds)], hk_rig_unit(trial.rig)->target,
                      &verification->random);
    hk_lineup_load(lineup, trial.rig);
    if (!try_unplaced(&trial, use) || (number > 0 && !try_placed(&earlier, use)) || !place(&trial, use) ||
        !others_lists_stand(history, &trial))
        return false;
    history->placed[check] = *lineup;
    /* hk_frame tests every check, so it waits until all have had a turn, and is run about every other round. */
    return number == 0 || hk_random_below(&verification->random, 2 * history->count) > 0 ||
           try_whole_frame(history, error);
}

bool hk_verify_boxes(HkVerification *verification, GError **error)
{
    const HkProject *project = hk_rig_unit(verification->rig)->project;
    History history = {.verification = verification, .count = (int)project->checks->len};
    g_autofree HkLineup *now = history.now = hk_lineups_new(project);
    g_autofree HkLineup *placed = history.placed = hk_lineups_new(project);
    g_autofree HkHitList *lists = history.lists = g_new(HkHitList, project->checks->len);
    for (int check = 0; check < history.count; check++)
        note_list(&history, check);

    for (int number = 0; number < verification->scenes; number++)
        for (int check = 0; check < history.count; check++)
            if (!try_scene(&history, check, number, error))
                return false;
    return true;
}
