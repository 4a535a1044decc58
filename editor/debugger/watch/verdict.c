#include "editor/debugger/watch/verdict.h"

#include <limits.h>

typedef struct {
    HkScene *scene;
    const HkProbe *probe;
    const HkProbeCheck *check;
    const HkSlots *slots;
    bool same_group;
    bool unordered; /* one box against itself: each pair comes once */
    size_t hit_count;
    HkHit hits[HK_MAX_SLOTS * HK_MAX_SLOTS];
} Verdict;

static const HkProbeGroup *group_of(const Verdict *verdict, int side)
{
    return &verdict->probe->groups[verdict->check->groups[side]];
}

static HkLiveBox box_of(const Verdict *verdict, int side, int slot)
{
    const HkProbeCheck *check = verdict->check;
    return hk_live_box_in(check->arena, group_of(verdict, side), &verdict->slots[side], slot, check->boxes[side]);
}

static HkContact pair_of(const Verdict *verdict, HkContactKind kind, HkHit pair)
{
    HkContact contact = {.kind = kind,
                         .frame = verdict->scene->frame,
                         .check = verdict->check,
                         .a = box_of(verdict, 0, pair.a),
                         .b = box_of(verdict, 1, pair.b)};
    contact.b.rect = hk_rect_taken_round(verdict->check->arena, contact.b.rect, contact.a.rect);
    return contact;
}

static void apply_rule(Verdict *verdict, HkScene *scene, const HkProbe *probe, const HkProbeCheck *check,
                       const HkSlots slots[2])
{
    verdict->scene = scene;
    verdict->probe = probe;
    verdict->check = check;
    verdict->slots = slots;
    verdict->same_group = check->groups[0] == check->groups[1];
    verdict->unordered = verdict->same_group && check->boxes[0] == check->boxes[1];

    HkRect rects[2][HK_MAX_SLOTS];
    int counts[2];
    for (int side = 0; side < 2; side++) {
        counts[side] = group_of(verdict, side)->group->slots;
        for (int slot = 0; slot < counts[side]; slot++)
            rects[side][slot] = box_of(verdict, side, slot).rect;
    }
    verdict->hit_count = hk_find_hits_in(check->arena, rects[0], counts[0], rects[verdict->unordered ? 0 : 1],
                                         counts[1], verdict->same_group, verdict->hits, G_N_ELEMENTS(verdict->hits));
}

static void add_contact(const Verdict *verdict, HkContactKind kind, HkHit pair)
{
    HkContact contact = pair_of(verdict, kind, pair);
    g_array_append_val(verdict->scene->contacts, contact);
}

void hk_verdict_add_hits(HkScene *scene, const HkProbe *probe, const HkProbeCheck *check, const HkSlots slots[2])
{
    Verdict verdict;
    apply_rule(&verdict, scene, probe, check, slots);
    for (size_t i = 0; i < verdict.hit_count; i++)
        add_contact(&verdict, HK_CONTACT_HIT, verdict.hits[i]);
}

/* The pair that a game which says only "something hit" most likely meant. A box that crosses the edge of the screen
 * comes first, since it may have wrapped. */
static HkHit likeliest_pair(const Verdict *verdict)
{
    HkHit best = {0, verdict->same_group ? 1 : 0};
    int least = INT_MAX;
    for (int a = 0; a < group_of(verdict, 0)->group->slots; a++) {
        for (int b = 0; b < group_of(verdict, 1)->group->slots; b++) {
            HkContact pair = pair_of(verdict, HK_CONTACT_INVENTED, (HkHit){a, b});
            HkLiveBox one = pair.a, other = pair.b;
            if ((verdict->same_group && a == b) || hk_rect_is_empty(one.rect) || hk_rect_is_empty(other.rect))
                continue;
            int gap = hk_live_boxes_would_wrap(&one, &other) ? 1 : hk_separation(one.rect, other.rect).gap;
            if (gap < least) {
                least = gap;
                best = (HkHit){a, b};
            }
        }
    }
    return best;
}

static void compare_flag(const Verdict *verdict, bool reported)
{
    if (reported && verdict->hit_count == 0)
        add_contact(verdict, HK_CONTACT_INVENTED, likeliest_pair(verdict));
    if (!reported && verdict->hit_count > 0)
        add_contact(verdict, HK_CONTACT_MISSED, verdict->hits[0]);
}

static void compare_list(const Verdict *verdict, const HkMachine *machine, int count)
{
    const int *report = verdict->check->report;
    uint64_t reported[HK_MAX_SLOTS] = {0};
    for (int i = 0; i < MIN(count, verdict->check->capacity); i++) {
        HkHit pair = {hk_peek(machine, report[HK_REPORT_A] + i), hk_peek(machine, report[HK_REPORT_B] + i)};
        if (verdict->unordered && pair.a > pair.b)
            pair = (HkHit){pair.b, pair.a};
        bool itself = verdict->same_group && pair.a == pair.b;
        if (itself ||
            !hk_hit_in(verdict->check->arena, box_of(verdict, 0, pair.a).rect, box_of(verdict, 1, pair.b).rect))
            add_contact(verdict, HK_CONTACT_INVENTED, pair);
        else
            reported[pair.a] |= UINT64_C(1) << pair.b;
    }

    /* A list that had no room for them has not denied the rest. */
    bool full = report[HK_REPORT_FULL] == HK_UNSET ? count >= verdict->check->capacity
                                                   : hk_peek(machine, report[HK_REPORT_FULL]) != 0;
    for (size_t i = 0; !full && i < verdict->hit_count; i++)
        if (!(reported[verdict->hits[i].a] >> verdict->hits[i].b & 1))
            add_contact(verdict, HK_CONTACT_MISSED, verdict->hits[i]);
}

void hk_verdict_add_disagreements(HkScene *scene, const HkProbe *probe, const HkProbeCheck *check,
                                  const HkSlots slots[2], const HkMachine *machine)
{
    Verdict verdict;
    apply_rule(&verdict, scene, probe, check, slots);
    int count = hk_peek(machine, check->report[HK_REPORT_HITS]);
    if (check->report[HK_REPORT_A] == HK_UNSET || check->report[HK_REPORT_B] == HK_UNSET)
        compare_flag(&verdict, count != 0);
    else
        compare_list(&verdict, machine, count);
}
