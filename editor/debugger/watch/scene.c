#include "editor/debugger/watch/scene.h"

HkScene *hk_scene_new(long frame)
{
    HkScene *scene = g_rc_box_new0(HkScene);
    scene->frame = frame;
    scene->boxes = g_array_new(false, false, sizeof(HkLiveBox));
    scene->contacts = g_array_new(false, false, sizeof(HkContact));
    scene->moves = g_array_new(false, false, sizeof(HkLastMove));
    return scene;
}

HkScene *hk_scene_ref(HkScene *scene)
{
    return g_rc_box_acquire(scene);
}

static void clear_scene(void *data)
{
    HkScene *scene = data;
    g_free(scene->slots);
    g_array_unref(scene->boxes);
    g_array_unref(scene->contacts);
    g_array_unref(scene->moves);
    g_clear_pointer(&scene->patch, hk_patch_unref);
}

void hk_scene_unref(HkScene *scene)
{
    g_rc_box_release_full(scene, clear_scene);
}

/* The box's offsets from its origin; all 0 if there is none. */
static HkBox offsets_of(const HkLiveBox *box)
{
    const HkProbeGroup *group = box->group;
    return hk_probe_view(group, box->frame) ? group->boxes[box->frame * (int)group->box_names->len + box->box]
                                            : (HkBox){0};
}

static int last_of(const HkLiveBox *box)
{
    return hk_group_last(box->group->group);
}

HkLiveBox hk_live_box_in(HkArena arena, const HkProbeGroup *group, const HkSlots *slots, int slot, int box)
{
    HkLiveBox live = {.group = group, .slot = slot, .box = box, .frame = HK_UNSET};
    if (slot < group->group->slots) {
        live.frame = slots->frame[slot];
        live.x = slots->x[slot];
        live.y = slots->y[slot];
    }
    live.rect = hk_place_in(arena, offsets_of(&live), live.x, live.y);
    return live;
}

HkLiveBox hk_live_box(const HkProbeGroup *group, const HkSlots *slots, int slot, int box)
{
    return hk_live_box_in(group->arenas[box], group, slots, slot, box);
}

HkLiveBox hk_live_box_at(const HkProbeGroup *group, HkSlot at, int slot, int box)
{
    HkLiveBox live = {.group = group, .slot = slot, .box = box, .frame = at.frame, .x = at.x, .y = at.y};
    HkBox offsets = offsets_of(&live);
    live.rect = hk_rect_moved((HkRect){0, 0, offsets.w - 1, offsets.h - 1}, at.x + offsets.x, at.y + offsets.y);
    return live;
}

HkRect hk_rect_moved(HkRect rect, int dx, int dy)
{
    return (HkRect){rect.left + dx, rect.top + dy, rect.right + dx, rect.bottom + dy};
}

/* The greatest multiple of a period, which is a power of two, that is not above `value`; 0 if there is no period. */
static int whole_periods(int value, int period)
{
    return value & -period;
}

HkRect hk_rect_taken_round(HkArena arena, HkRect rect, HkRect to)
{
    /* Twice the way from middle to middle. */
    int dx = to.left + to.right - rect.left - rect.right, dy = to.top + to.bottom - rect.top - rect.bottom;
    return hk_rect_moved(rect, whole_periods(dx + arena.period_x, 2 * arena.period_x) / 2,
                         whole_periods(dy + arena.period_y, 2 * arena.period_y) / 2);
}

int hk_cut_at_seams(HkArena arena, HkRect rect, HkRect pieces[HK_MOST_PIECES])
{
    int count = 0;
    rect = hk_rect_moved(rect, -whole_periods(rect.left, arena.period_x), -whole_periods(rect.top, arena.period_y));
    for (int down = 0; down <= (arena.period_y > 0); down++) {
        for (int across = 0; across <= (arena.period_x > 0); across++) {
            pieces[count] = hk_rect_shared(hk_rect_moved(rect, -across * arena.period_x, -down * arena.period_y),
                                           (HkRect){0, 0, arena.last, arena.last});
            count += !hk_rect_is_empty(pieces[count]);
        }
    }
    return count;
}

static bool meet_on_a_circle(int a_start, int a_size, int b_start, int b_size, int last)
{
    return a_size > 0 && b_size > 0 && (((b_start - a_start) & last) < a_size || ((a_start - b_start) & last) < b_size);
}

bool hk_live_boxes_would_wrap(const HkLiveBox *a, const HkLiveBox *b)
{
    HkBox one = offsets_of(a), other = offsets_of(b);
    return !hk_hit(a->rect, b->rect) && meet_on_a_circle(a->x + one.x, one.w, b->x + other.x, other.w, last_of(a)) &&
           meet_on_a_circle(a->y + one.y, one.h, b->y + other.y, other.h, last_of(a));
}

bool hk_live_box_is_cut_off(const HkLiveBox *box)
{
    HkBox whole = offsets_of(box);
    return whole.w > 0 &&
           (box->rect.right - box->rect.left + 1 < whole.w || box->rect.bottom - box->rect.top + 1 < whole.h);
}

const char *hk_live_box_name(const HkLiveBox *box)
{
    return box->group->box_names->pdata[box->box];
}

HkRect hk_scene_to_screen(const HkScene *scene, const HkProbeGroup *group, HkRect rect)
{
    HkOffset by = group->group->world ? scene->camera : (HkOffset){0, 0};
    return hk_rect_moved(rect, -by.x, -by.y);
}

HkLastMove *hk_scene_find_move(const HkScene *scene, const HkLiveBox *box)
{
    for (guint i = 0; i < scene->moves->len; i++) {
        HkLastMove *move = &g_array_index(scene->moves, HkLastMove, i);
        if (move->to.group == box->group && move->to.slot == box->slot && move->to.box == box->box)
            return move;
    }
    return NULL;
}

const HkContact *hk_scene_disagreement(const HkScene *scene)
{
    for (guint i = 0; scene && i < scene->contacts->len; i++)
        if (g_array_index(scene->contacts, HkContact, i).kind != HK_CONTACT_HIT)
            return &g_array_index(scene->contacts, HkContact, i);
    return NULL;
}

static guint hash_contact(const void *data)
{
    const HkContact *contact = data;
    return g_direct_hash(contact->check) * 31 + (guint)(contact->a.slot * 256 + contact->b.slot);
}

bool hk_contacts_match(const HkContact *a, const HkContact *b)
{
    return a->kind == b->kind && a->check == b->check && a->a.group == b->a.group && a->a.slot == b->a.slot &&
           a->b.slot == b->b.slot;
}

static gboolean same_contact(const void *a, const void *b)
{
    return hk_contacts_match(a, b);
}

static void keep_what_stays(HkScene *scene, const HkScene *before, const HkProbe *probe)
{
    if (!scene->patch && before->patch)
        scene->patch = hk_patch_ref(before->patch);
    for (guint i = 0; i < before->moves->len; i++) {
        const HkLastMove *move = &g_array_index(before->moves, HkLastMove, i);
        const HkLiveBox *was = &move->to;
        HkLiveBox now = hk_live_box(was->group, &scene->slots[was->group - probe->groups], was->slot, was->box);
        if (now.x == was->x && now.y == was->y && offsets_of(&now).w > 0 && !hk_scene_find_move(scene, was))
            g_array_append_val(scene->moves, *move);
    }
}

size_t hk_scene_size(const HkScene *scene)
{
    /* An array may have room for twice what it holds. */
    return sizeof *scene + scene->group_count * sizeof(HkSlots) + (scene->patch ? g_rc_box_get_size(scene->patch) : 0) +
           2 * (scene->boxes->len * sizeof(HkLiveBox) + scene->contacts->len * sizeof(HkContact) +
                scene->moves->len * sizeof(HkLastMove));
}

void hk_scene_follow(HkScene *scene, const HkScene *before, const HkProbe *probe)
{
    if (before && scene->slots)
        keep_what_stays(scene, before, probe);
    if (scene->contacts->len == 0)
        return;
    g_autoptr(GHashTable) known = g_hash_table_new(hash_contact, same_contact);
    for (guint i = 0; before && i < before->contacts->len; i++)
        g_hash_table_add(known, &g_array_index(before->contacts, HkContact, i));
    for (guint i = 0; i < scene->contacts->len; i++) {
        HkContact *contact = &g_array_index(scene->contacts, HkContact, i);
        contact->begins = g_hash_table_add(known, contact);
    }
}
