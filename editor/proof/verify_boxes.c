/* Holds a check's frame, test, scan and pair routines to the reference. */
#include "editor/proof/verify.h"
#include "sdk/text/error.h"

enum { MOST_PAIR_CALLS = 24, MOST_SCAN_CALLS = 4 };

typedef struct {
    HkVerification *verification;
    const HkLineup *lineup;
    const char *routine;
    GError **error;
} Trial;

G_GNUC_PRINTF(2, 3) static bool disagree(const Trial *trial, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const HkUnit *unit = hk_rig_unit(trial->verification->rig);
    g_autofree char *label =
        hk_check_label(unit->project, g_ptr_array_index(unit->project->checks, trial->lineup->check));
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

/* A list that cannot hold every hit may hold any of them. */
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
        if (hit.a >= lineup->side[0].group->slots || hit.b >= lineup->side[1].group->slots)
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
    return true;
}

static bool pair_hits(const HkLineup *lineup, HkHit pair)
{
    return !(lineup->same_group && pair.a == pair.b) &&
           hk_hit(hk_lineup_rect(lineup, 0, pair.a), hk_lineup_rect(lineup, 1, pair.b));
}

static bool try_pair(Trial *trial, HkHit pair, bool placed)
{
    /* C_pair_at has only addresses, so it cannot know a slot that meets itself. */
    bool itself = trial->lineup->same_group && pair.a == pair.b;
    bool by_address = placed && !itself && hk_random_below(&trial->verification->random, 2);
    bool hit;
    long cycles = (by_address ? hk_rig_pair_at
                   : placed   ? hk_rig_pair
                              : hk_rig_test)(trial->verification->rig, trial->lineup->check, pair.a, pair.b, &hit);
    if (!returned(trial, cycles))
        return false;
    return hit == pair_hits(trial->lineup, pair) ||
           disagree_on_pair(trial, hit ? "calls a miss a hit" : "calls a hit a miss", pair);
}

static bool try_scan(Trial *trial, int a)
{
    HkHit expected[HK_MAX_SLOTS];
    int count = 0;
    for (int b = 0; b < trial->lineup->side[1].group->slots; b++) {
        if (pair_hits(trial->lineup, (HkHit){a, b}))
            expected[count++] = (HkHit){a, b};
    }
    HkHitList list;
    return returned(trial, hk_rig_scan(trial->verification->rig, trial->lineup->check, a, &list)) &&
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

static bool try_placed(Trial *trial, unsigned use, const HkHit *hits, int count)
{
    int a_slots = trial->lineup->side[0].group->slots;
    trial->routine = "place";
    if (!returned(trial, hk_rig_place(trial->verification->rig, trial->lineup->check)))
        return false;
    trial->routine = "scan";
    for (int i = 0; (use & HK_USE_SCAN) && i < MIN(a_slots, MOST_SCAN_CALLS); i++) {
        if (!try_scan(trial, a_slots <= MOST_SCAN_CALLS ? i : choose_pair(trial, hits, count, i).a))
            return false;
    }
    return !(use & HK_USE_PAIR) || try_pairs(trial, true, hits, count);
}

bool hk_verify_lineup(HkVerification *verification, const HkLineup *lineup, unsigned use, GError **error)
{
    const HkCheck *check = g_ptr_array_index(hk_rig_unit(verification->rig)->project->checks, lineup->check);
    Trial trial = {verification, lineup, "frame", error};
    HkHit hits[HK_MAX_PAIRS];
    int count = hk_lineup_hits(lineup, hits);
    HkHitList list;
    use &= check->use;

    hk_lineup_load(lineup, verification->rig);
    if ((use & HK_USE_FRAME) && !(returned(&trial, hk_rig_frame(verification->rig, lineup->check, &list)) &&
                                  same_hits(&trial, &list, hits, count)))
        return false;
    if ((use & HK_USE_TEST) && !try_pairs(&trial, false, hits, count))
        return false;
    return !(use & (HK_USE_SCAN | HK_USE_PAIR)) || try_placed(&trial, use, hits, count);
}

bool hk_verify_boxes(HkVerification *verification, GError **error)
{
    /* Crowds send a routine to its plainest code, so most scenes have few boxes near each other. */
    static const HkLineupKind kinds[] = {
        HK_LINEUP_GRAZING, HK_LINEUP_SEAMS, HK_LINEUP_GRAZING,   HK_LINEUP_PART_HEAP,
        HK_LINEUP_GRAZING, HK_LINEUP_CROWD, HK_LINEUP_GRAZING,   HK_LINEUP_SEAMS,
        HK_LINEUP_GRAZING, HK_LINEUP_HEAP,  HK_LINEUP_SCATTERED,
    };
    const HkUnit *unit = hk_rig_unit(verification->rig);
    g_autofree HkLineup *lineup = g_new(HkLineup, 1);
    for (guint check = 0; check < unit->project->checks->len; check++) {
        hk_lineup_init(lineup, unit->project, (int)check);
        if (lineup->side[0].group->world)
            continue;
        for (int i = 0; i < verification->scenes; i++) {
            hk_lineup_arrange(lineup, kinds[(size_t)i % G_N_ELEMENTS(kinds)], unit->target, &verification->random);
            if (!hk_verify_lineup(verification, lineup, HK_USE_BOXES, error))
                return false;
        }
    }
    return true;
}
