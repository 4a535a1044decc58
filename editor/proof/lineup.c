#include "editor/proof/lineup.h"

#include "editor/proof/random.h"
#include "sdk/text/text.h"

enum { CROWD_SIDE = 64, SEAM_REACH = 12, EIGHTHS = 8, PAGE = 256 };

static void init_side(HkLineupSide *side, const HkProject *project, const HkCheckSide *named)
{
    side->group = hk_project_find_group(project, named->group);
    side->box = named->box;
    g_autoptr(GArray) views = hk_group_frames(project, side->group);
    for (int boxed = 1; boxed >= 0; boxed--) {
        for (guint frame = 0; frame < MIN(views->len, G_N_ELEMENTS(side->boxes)); frame++) {
            const HkFrameView *view = &g_array_index(views, HkFrameView, frame);
            if (!view->frame)
                continue;
            side->boxes[frame] = hk_view_box(view, named->box);
            if ((side->boxes[frame].w > 0) == boxed)
                side->frames[side->frame_count++] = (int)frame;
        }
        if (boxed)
            side->boxed_count = side->frame_count;
    }
    for (int slot = 0; slot < HK_MAX_SLOTS; slot++)
        side->slots[slot].frame = side->frames[0];
}

void hk_lineup_init(HkLineup *lineup, const HkProject *project, int check)
{
    const HkCheck *named = g_ptr_array_index(project->checks, check);
    *lineup = (HkLineup){
        .check = check, .capacity = hk_check_capacity(project, named), .field = hk_check_arena(project, named)};
    init_side(&lineup->side[0], project, &named->a);
    init_side(&lineup->side[1], project, &named->b);
    lineup->same_group = lineup->side[0].group == lineup->side[1].group;
    lineup->same_box = lineup->same_group && g_str_equal(named->a.box, named->b.box);
}

HkLineup *hk_lineups_new(const HkProject *project)
{
    HkLineup *lineups = g_new(HkLineup, project->checks->len);
    for (guint check = 0; check < project->checks->len; check++)
        hk_lineup_init(&lineups[check], project, (int)check);
    return lineups;
}

static int owner(const HkLineup *lineup, int side)
{
    return lineup->same_group ? 0 : side;
}

HkSlot *hk_lineup_slot(HkLineup *lineup, int side, int slot)
{
    return &lineup->side[owner(lineup, side)].slots[slot];
}

static int boxed_frame(const HkLineupSide *side, uint32_t *random)
{
    return side->frames[hk_random_below(random, MAX(side->boxed_count, 1))];
}

static int any_frame(const HkLineupSide *side, int empty_eighths, uint32_t *random)
{
    if (side->group->empty != HK_NEVER_EMPTY && hk_random_below(random, EIGHTHS) < empty_eighths)
        return hk_group_empty_state(side->group);
    return side->frames[hk_random_below(random, MAX(side->frame_count, 1))];
}

/* A position that puts a run of pixels at a random place within `room` pixels from `start`. */
static int within(int start, int room, int offset, int size, uint32_t *random)
{
    int position = start + hk_random_below(random, MAX(room - size + 1, 1)) - offset;
    return CLAMP(position, 0, HK_SCREEN_LAST);
}

static HkSlot slot_within(const HkLineupSide *side, HkBox area, uint32_t *random)
{
    HkSlot slot = {.frame = boxed_frame(side, random)};
    HkBox box = side->boxes[slot.frame];
    slot.x = within(area.x, area.w, box.x, box.w, random);
    slot.y = within(area.y, area.h, box.y, box.h, random);
    return slot;
}

/* A position that is near 0 itself, or puts either end of a run of pixels there. Below 0 is the field's far end. */
static int at_seam(int offset, int size, uint32_t *random)
{
    const int ends[] = {0, offset, offset + size - 1};
    int reach = hk_random_below(random, 2) ? 2 : SEAM_REACH;
    int end = ends[hk_random_below(random, G_N_ELEMENTS(ends))];
    return hk_random_below(random, 2 * reach) - reach - end;
}

static int anywhere(uint32_t *random)
{
    return hk_random_below(random, 2 * PAGE) - PAGE;
}

/* Each axis is at a seam `seam_eighths` times in eight, and otherwise anywhere. */
static HkSlot slot_near_seams(const HkLineupSide *side, int frame, int seam_eighths, uint32_t *random)
{
    HkBox box = side->boxes[frame];
    HkSlot slot = {.frame = frame};
    slot.x = hk_random_below(random, EIGHTHS) < seam_eighths ? at_seam(box.x, box.w, random) : anywhere(random);
    slot.y = hk_random_below(random, EIGHTHS) < seam_eighths ? at_seam(box.y, box.h, random) : anywhere(random);
    return slot;
}

/* A position at which a run of pixels overlaps first..last or misses it by very little. */
static int grazing(int first, int last, int offset, int size, uint32_t *random)
{
    int lowest = first - size + 1;
    const int starts[] = {lowest - 1, lowest, last, last + 1, lowest + hk_random_below(random, last - lowest + 1)};
    int choice = hk_random_below(random, EIGHTHS);
    return starts[MIN(choice, 4)] - offset;
}

static void add_grazing_pair(HkLineup *lineup, uint32_t *random)
{
    int first = hk_random_below(random, HK_LINEUP_SIDES);
    const HkLineupSide *anchor_side = &lineup->side[first];
    const HkLineupSide *other_side = &lineup->side[!first];
    if (anchor_side->boxed_count == 0 || other_side->boxed_count == 0)
        return;
    HkSlot *anchor = hk_lineup_slot(lineup, first, hk_random_below(random, anchor_side->group->slots));
    if (anchor_side->boxes[anchor->frame].w == 0 || hk_random_below(random, 2))
        *anchor = slot_near_seams(anchor_side, boxed_frame(anchor_side, random), EIGHTHS / 2, random);
    HkBox a = anchor_side->boxes[anchor->frame];
    int left = anchor->x + a.x;
    int top = anchor->y + a.y;

    HkSlot *other = hk_lineup_slot(lineup, !first, hk_random_below(random, other_side->group->slots));
    other->frame = boxed_frame(other_side, random);
    HkBox b = other_side->boxes[other->frame];
    other->x = grazing(left, left + a.w - 1, b.x, b.w, random);
    other->y = grazing(top, top + a.h - 1, b.y, b.h, random);
    if (hk_random_below(random, EIGHTHS) == 0)
        other->frame = any_frame(other_side, EIGHTHS / 2, random);
}

static void arrange_side(HkLineupSide *side, HkLineupKind kind, const HkTarget *target, uint32_t *random)
{
    const HkBox picture = {0, 0, target->width, target->height};
    const HkBox crowd = {(target->width - CROWD_SIDE) / 2, (target->height - CROWD_SIDE) / 2, CROWD_SIDE, CROWD_SIDE};
    const HkBox heap = {HK_SCREEN_LAST / 2, HK_SCREEN_LAST / 2, 1, 1};
    int eighths = hk_random_below(random, EIGHTHS);
    for (int i = 0; i < side->group->slots; i++) {
        if (kind == HK_LINEUP_SEAMS)
            side->slots[i] = slot_near_seams(side, any_frame(side, eighths / 2, random), EIGHTHS - 1, random);
        else if (kind == HK_LINEUP_GRAZING)
            side->slots[i] = slot_near_seams(side, any_frame(side, eighths, random), 1, random);
        else if (kind == HK_LINEUP_HEAP || (kind == HK_LINEUP_PART_HEAP && hk_random_below(random, EIGHTHS) <= eighths))
            side->slots[i] = slot_within(side, heap, random);
        else
            side->slots[i] = slot_within(side, kind == HK_LINEUP_CROWD ? crowd : picture, random);
    }
}

/* Often none, and otherwise one that may leave the low bytes as they are. */
static int random_shift(uint32_t *random)
{
    int shift = hk_random_below(random, HK_WORLD_LAST + 1);
    return hk_random_below(random, 2) ? 0 : hk_random_below(random, 2) ? shift : shift & -PAGE;
}

static int stray(uint32_t *random)
{
    static const int pages[] = {1, -1, 2, -2, 16, -16, 128, 8};
    return hk_random_below(random, 2 * EIGHTHS) ? 0 : PAGE * pages[hk_random_below(random, G_N_ELEMENTS(pages))];
}

/* Brings the slots from around 0 into their field. */
static void move_into_field(HkLineup *lineup, bool strays, uint32_t *random)
{
    bool world = lineup->side[0].group->world;
    int x = world ? random_shift(random) : 0;
    int y = world ? random_shift(random) : 0;
    int last = lineup->field.last;
    for (HkLineupSide *side = lineup->side; side <= lineup->side + owner(lineup, 1); side++) {
        for (HkSlot *slot = side->slots; slot < side->slots + side->group->slots; slot++) {
            slot->x = (slot->x + x + (world && strays ? stray(random) : 0)) & last;
            slot->y = (slot->y + y + (world && strays ? stray(random) : 0)) & last;
            slot->x_sub = side->group->fraction ? hk_random_below(random, PAGE) : 0;
            slot->y_sub = side->group->fraction ? hk_random_below(random, PAGE) : 0;
        }
    }
}

void hk_lineup_arrange(HkLineup *lineup, HkLineupKind kind, const HkTarget *target, uint32_t *random)
{
    for (int side = 0; side <= owner(lineup, 1); side++)
        arrange_side(&lineup->side[side], kind, target, random);
    for (int pairs = kind == HK_LINEUP_GRAZING ? 1 + hk_random_below(random, 6) : 0; pairs > 0; pairs--)
        add_grazing_pair(lineup, random);
    move_into_field(lineup, kind == HK_LINEUP_SEAMS || kind == HK_LINEUP_GRAZING, random);
}

void hk_lineup_load(HkLineup *lineup, HkRig *rig)
{
    for (int side = 0; side <= owner(lineup, 1); side++) {
        const HkGroup *group = lineup->side[side].group;
        for (int slot = 0; slot < group->slots; slot++)
            lineup->side[side].slots[slot] = hk_rig_set_slot(rig, group, slot, lineup->side[side].slots[slot]);
    }
}

void hk_lineup_read(HkLineup *lineup, const HkRig *rig)
{
    for (HkLineupSide *side = lineup->side; side <= lineup->side + owner(lineup, 1); side++)
        for (int slot = 0; slot < side->group->slots; slot++)
            side->slots[slot] = hk_rig_get_slot(rig, side->group, slot);
}

HkRect hk_lineup_rect(const HkLineup *lineup, int side, int slot)
{
    HkSlot value = lineup->side[owner(lineup, side)].slots[slot];
    return hk_place_in(lineup->field, lineup->side[side].boxes[value.frame], value.x, value.y);
}

bool hk_lineup_pair_hits(const HkLineup *lineup, HkHit pair)
{
    return !(lineup->same_group && pair.a == pair.b) &&
           hk_hit_in(lineup->field, hk_lineup_rect(lineup, 0, pair.a), hk_lineup_rect(lineup, 1, pair.b));
}

int hk_lineup_hits(const HkLineup *lineup, HkHit *hits)
{
    HkRect rects[HK_LINEUP_SIDES][HK_MAX_SLOTS];
    for (int side = 0; side < HK_LINEUP_SIDES; side++) {
        for (int slot = 0; slot < lineup->side[side].group->slots; slot++)
            rects[side][slot] = hk_lineup_rect(lineup, side, slot);
    }
    return (int)hk_find_hits_in(lineup->field, rects[0], lineup->side[0].group->slots, rects[!lineup->same_box],
                                lineup->side[1].group->slots, lineup->same_group, hits, HK_MAX_PAIRS);
}

char *hk_lineup_describe(const HkLineup *lineup, int side, int slot)
{
    const HkLineupSide *of = &lineup->side[side];
    HkSlot value = lineup->side[owner(lineup, side)].slots[slot];
    HkRect rect = hk_lineup_rect(lineup, side, slot);
    g_autofree char *group = hk_printable(of->group->name);
    if (value.frame == hk_group_empty_state(of->group))
        return g_strdup_printf("%s[%d] (empty)", group, slot);
    g_autofree char *pixels =
        hk_rect_is_empty(rect)
            ? g_strdup(of->boxes[value.frame].w > 0 ? "off the screen" : "no box")
            : g_strdup_printf("columns %d..%d, rows %d..%d", rect.left, rect.right, rect.top, rect.bottom);
    return g_strdup_printf("%s[%d] (frame %d at %d,%d: %s)", group, slot, value.frame, value.x, value.y, pixels);
}
