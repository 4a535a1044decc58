#include "editor/debugger/watch/hit_query.h"

#include "editor/debugger/watch/describe.h"
#include "sdk/text/text.h"

#include <limits.h>
#include <string.h>

/* The length of `name`, or of its label, if `text` starts with that and then ends or has one of `enders`. */
static size_t match_name(const char *text, const char *name, const char *enders)
{
    g_autofree char *label = hk_label(name);
    const char *forms[] = {name, label};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        if (g_str_has_prefix(text, forms[i]) && strchr(enders, text[strlen(forms[i])]))
            return strlen(forms[i]);
    return 0;
}

/* Names may hold dots, so the longest that fits is the one. */
static const HkProbeGroup *take_group(const HkProbe *probe, const char **text, GError **error)
{
    const HkProbeGroup *group = NULL;
    size_t longest = 0;
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, NULL, true);
    for (int i = 0; i < probe->group_count; i++) {
        size_t length = match_name(*text, probe->groups[i].group->name, ".[");
        g_ptr_array_add(names, probe->groups[i].group->name);
        if (length > longest) {
            group = &probe->groups[i];
            longest = length;
        }
    }
    if (!group) {
        g_autofree char *name = g_strndup(*text, strcspn(*text, ".["));
        int index = hk_choose_word("group", name, (const char *const *)names->pdata, error);
        group = index < 0 ? NULL : &probe->groups[index];
        longest = strlen(name);
    }
    *text += longest;
    return group;
}

static bool take_slot(const HkGroup *group, const char **text, int *slot, GError **error)
{
    *slot = HK_UNSET;
    if (**text != '[')
        return true;
    char *end;
    guint64 number = g_ascii_strtoull(*text + 1, &end, 10);
    if (end == *text + 1 || *end != ']' || number >= (guint64)group->slots)
        return hk_fail(error, "the slots of \"%s\" are [0] to [%d]", group->name, group->slots - 1);
    *slot = (int)number;
    *text = end + 1;
    return true;
}

static bool take_box(const HkProbeGroup *group, const char *text, int *box, GError **error)
{
    *box = HK_UNSET;
    for (guint i = 0; *text == '.' && i < group->box_names->len; i++)
        if (match_name(text + 1, group->box_names->pdata[i], ""))
            *box = (int)i;
    return !*text || *box != HK_UNSET ||
           hk_fail(error, "the group \"%s\" has no box \"%s\"", group->group->name, text + (*text == '.'));
}

static bool box_query_init(HkBoxQuery *query, const HkProbe *probe, const char *text, GError **error)
{
    const HkProbeGroup *group = query->group = take_group(probe, &text, error);
    return group && take_slot(group->group, &text, &query->slot, error) && take_box(group, text, &query->box, error) &&
           (group->found || hk_fail(error, "the group \"%s\" cannot be seen: %s", group->group->name, probe->problem));
}

static bool takes_box(const HkBoxQuery *query, const HkLiveBox *box)
{
    return query->group == box->group && (query->box == HK_UNSET || query->box == box->box) &&
           (query->slot == HK_UNSET || box->slot == HK_UNSET || query->slot == box->slot);
}

bool hk_move_query_init(HkBoxQuery *query, const HkProbe *probe, const char *text, GError **error)
{
    if (!probe->found)
        return hk_fail(error, "moves cannot be seen: %s", probe->problem);
    if (!box_query_init(query, probe, text, error))
        return false;
    for (guint i = 0; i < probe->routines->len; i++) {
        const HkProbeMover *mover = g_array_index(probe->routines, HkProbeRoutine, i).mover;
        if (mover && takes_box(query, &(HkLiveBox){.group = &probe->groups[mover->group], HK_UNSET, mover->box}))
            return true;
    }
    return hk_fail(error, "the symbol file has no exported step, map_move or slide routine for %s", text);
}

const HkLastMove *hk_move_query_find(const HkBoxQuery *query, const HkScene *scene, unsigned side)
{
    const HkLastMove *found = NULL;
    for (guint i = 0; scene && i < scene->moves->len && !(found && found->touched & side); i++)
        if (takes_box(query, &g_array_index(scene->moves, HkLastMove, i).to))
            found = &g_array_index(scene->moves, HkLastMove, i);
    return found;
}

static bool takes(const HkHitQuery *query, const HkLiveBox *a, const HkLiveBox *b)
{
    const HkBoxQuery *one = &query->sides[0], *other = &query->sides[1];
    return (takes_box(one, a) && takes_box(other, b)) || (takes_box(one, b) && takes_box(other, a));
}

/* One side of a check, in no slot. */
static HkLiveBox side_of(const HkProbe *probe, const HkProbeCheck *check, int side)
{
    return (HkLiveBox){.group = &probe->groups[check->groups[side]], .slot = HK_UNSET, .box = check->boxes[side]};
}

static bool takes_check(const HkHitQuery *query, const HkProbeCheck *check)
{
    if (!check->found)
        return false;
    HkLiveBox a = side_of(query->probe, check, 0), b = side_of(query->probe, check, 1);
    return takes(query, &a, &b);
}

bool hk_hit_query_init(HkHitQuery *query, const HkProbe *probe, const char *a, const char *b, GError **error)
{
    if (!probe->found)
        return hk_fail(error, "hits cannot be seen: %s", probe->problem);
    query->probe = probe;
    if (!box_query_init(&query->sides[0], probe, a, error) || !box_query_init(&query->sides[1], probe, b, error))
        return false;
    for (int i = 0; i < probe->check_count; i++)
        if (takes_check(query, &probe->checks[i]))
            return true;
    return hk_fail(error, "the project has no check between %s and %s", a, b);
}

static const HkContact *find(const HkHitQuery *query, const HkScene *scene, bool hit)
{
    for (guint i = 0; scene && i < scene->contacts->len; i++) {
        const HkContact *contact = &g_array_index(scene->contacts, HkContact, i);
        if (contact->check && (contact->kind == HK_CONTACT_HIT) == hit && takes(query, &contact->a, &contact->b))
            return contact;
    }
    return NULL;
}

const HkContact *hk_hit_query_find_hit(const HkHitQuery *query, const HkScene *scene)
{
    return find(query, scene, true);
}

const HkContact *hk_hit_query_find_disagreement(const HkHitQuery *query, const HkScene *scene)
{
    return find(query, scene, false);
}

typedef struct {
    int gap;
    HkLiveBox a, b;
} Nearest;

static void find_nearest(const HkHitQuery *query, const HkScene *scene, const HkProbeCheck *check, Nearest *nearest)
{
    const HkProbeGroup *a_group = &query->probe->groups[check->groups[0]];
    const HkProbeGroup *b_group = &query->probe->groups[check->groups[1]];
    for (int i = 0; i < a_group->group->slots; i++) {
        HkLiveBox a = hk_live_box_in(check->arena, a_group, &scene->slots[check->groups[0]], i, check->boxes[0]);
        for (int j = 0; j < b_group->group->slots; j++) {
            HkLiveBox b = hk_live_box_in(check->arena, b_group, &scene->slots[check->groups[1]], j, check->boxes[1]);
            b.rect = hk_rect_taken_round(check->arena, b.rect, a.rect);
            HkSeparation apart = hk_separation(a.rect, b.rect);
            bool itself = a_group == b_group && i == j;
            if (!itself && apart.side != HK_SIDE_NONE && apart.gap < nearest->gap && takes(query, &a, &b))
                *nearest = (Nearest){apart.gap, a, b};
        }
    }
}

char *hk_hit_query_explain_miss(const HkHitQuery *query, const HkScene *scene)
{
    Nearest nearest = {.gap = INT_MAX};
    for (int i = 0; scene && scene->slots && i < query->probe->check_count; i++)
        if (takes_check(query, &query->probe->checks[i]))
            find_nearest(query, scene, &query->probe->checks[i], &nearest);
    if (nearest.gap == INT_MAX)
        return g_strdup("one of them has no live box");
    g_autofree char *a = hk_describe_box(&nearest.a);
    g_autofree char *b = hk_describe_box(&nearest.b);
    g_autofree char *why = hk_describe_pair(&nearest.a, &nearest.b);
    return g_strdup_printf("the nearest are %s and %s: %s", a, b, why);
}
