#include "editor/gtk/audit/pair.h"

#include <string.h>

enum { RANGE_MARGIN = 2 };

static HkFrameView view_of(const HkSprite *sprite, int frame)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    return g_array_index(views, HkFrameView, frame);
}

void hk_pair_choice_clear(HkPairChoice *choice)
{
    g_free(choice->sprite);
    g_free(choice->box);
    *choice = (HkPairChoice){0};
}

void hk_pair_choice_seek_box(HkPairChoice *choice, const HkProject *project)
{
    g_autoptr(GArray) views = hk_sprite_frames(hk_project_find_sprite(project, choice->sprite));
    if (!choice->box || hk_view_box(&g_array_index(views, HkFrameView, choice->frame), choice->box).w > 0)
        return;
    for (int frame = (int)views->len - 1; frame >= 0; frame--)
        if (hk_view_box(&g_array_index(views, HkFrameView, frame), choice->box).w > 0)
            choice->frame = frame;
}

static bool choose_from_check(HkPairChoice *choice, const HkProject *project, const HkCheckSide *side)
{
    const GPtrArray *sprites = hk_project_find_group(project, side->group)->sprites;
    for (guint i = 0; i < sprites->len; i++) {
        g_autoptr(GPtrArray) boxes = hk_sprite_box_names(hk_project_find_sprite(project, sprites->pdata[i]));
        if (hk_names_have(boxes, side->box)) {
            *choice = (HkPairChoice){g_strdup(sprites->pdata[i]), g_strdup(side->box), 0};
            return true;
        }
    }
    return false;
}

static void choose_sprite(HkPairChoice *choice, const HkProject *project, HkPairSide side)
{
    hk_pair_choice_clear(choice);
    const HkCheck *check = project->checks->len > 0 ? project->checks->pdata[0] : NULL;
    if (check && choose_from_check(choice, project, side == HK_PAIR_MOVING ? &check->a : &check->b))
        return;
    const HkSprite *sprite = project->sprites->pdata[MIN((guint)side, project->sprites->len - 1)];
    choice->sprite = g_strdup(sprite->name);
}

void hk_pair_choices_mend(HkPairChoice choices[HK_PAIR_SIDES], const HkProject *project)
{
    for (HkPairSide side = 0; side < HK_PAIR_SIDES; side++) {
        HkPairChoice *choice = &choices[side];
        bool lost = !choice->sprite || !hk_project_find_sprite(project, choice->sprite);
        if (lost)
            choose_sprite(choice, project, side);
        const HkSprite *sprite = hk_project_find_sprite(project, choice->sprite);
        g_autoptr(GArray) views = hk_sprite_frames(sprite);
        g_autoptr(GPtrArray) boxes = hk_sprite_box_names(sprite);
        choice->frame = MIN(choice->frame, (int)views->len - 1);
        if (!choice->box || !hk_names_have(boxes, choice->box))
            hk_set_text(&choice->box, boxes->len > 0 ? boxes->pdata[0] : "");
        if (lost)
            hk_pair_choice_seek_box(choice, project);
    }
}

/* A pose and its mirror share their boxes, so only one of them is taken. */
static GArray *frames_of_animation(const HkFrameView *moving, const char *box)
{
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(HkFrameAudit));
    g_autoptr(GArray) views = hk_sprite_frames(moving->sprite);
    const HkPose *twin = hk_pose_source(moving->sprite, moving->pose);
    for (guint i = 0; box && i < views->len; i++) {
        HkFrameAudit frame = {.view = g_array_index(views, HkFrameView, i), .number = (int)i};
        const HkPose *pose = frame.view.pose;
        frame.present.box = hk_view_box(&frame.view, box);
        if (frame.present.box.w > 0 && g_strcmp0(pose->animation, moving->pose->animation) == 0 &&
            (pose == moving->pose || (!pose->mirrored && pose != twin)))
            g_array_append_val(frames, frame);
    }
    return frames;
}

HkPair *hk_pair_new(const HkProject *project, const HkPairChoice choices[HK_PAIR_SIDES], int lean, bool whole_animation)
{
    HkPair *pair = g_rc_box_new0(HkPair);
    pair->project = hk_project_copy(project);
    pair->lean = lean;
    for (HkPairSide side = 0; side < HK_PAIR_SIDES; side++) {
        HkFrameView view = view_of(hk_project_find_sprite(pair->project, choices[side].sprite), choices[side].frame);
        HkBox art = hk_view_art(&view);
        pair->sides[side].view = view;
        pair->sides[side].art = (HkBox){art.x - view.origin_x, art.y - view.origin_y, art.w, art.h};
        pair->sides[side].box_name = g_strdup(choices[side].box);
        if (choices[side].box)
            pair->sides[side].box = hk_view_box(&view, choices[side].box);
    }
    if (whole_animation)
        pair->animation = frames_of_animation(&pair->sides[HK_PAIR_MOVING].view, choices[HK_PAIR_MOVING].box);
    return pair;
}

HkPair *hk_pair_ref(HkPair *pair)
{
    return g_rc_box_acquire(pair);
}

static void clear_pair(void *data)
{
    HkPair *pair = data;
    for (HkPairSide side = 0; side < HK_PAIR_SIDES; side++)
        g_free(pair->sides[side].box_name);
    hk_audit_free(pair->audit);
    g_clear_pointer(&pair->animation, g_array_unref);
    hk_project_free(pair->project);
}

void hk_pair_unref(HkPair *pair)
{
    g_rc_box_release_full(pair, clear_pair);
}

void hk_pair_audit(HkPair *pair)
{
    pair->audit = hk_audit_new(&pair->sides[HK_PAIR_MOVING].view, pair->sides[HK_PAIR_MOVING].box,
                               &pair->sides[HK_PAIR_STILL].view, pair->sides[HK_PAIR_STILL].box);
    pair->suggestion = hk_audit_suggest(pair->audit, pair->lean);
    for (guint i = 0; pair->animation && i < pair->animation->len; i++) {
        HkFrameAudit *frame = &g_array_index(pair->animation, HkFrameAudit, i);
        g_autoptr(HkAudit) audit = hk_audit_new(&frame->view, frame->present.box, &pair->sides[HK_PAIR_STILL].view,
                                                pair->sides[HK_PAIR_STILL].box);
        frame->present.false_hits = audit->false_hits;
        frame->present.missed = audit->missed;
        frame->suggestion = hk_audit_suggest(audit, pair->lean);
    }
}

HkBox hk_pair_range(const HkPair *pair)
{
    HkRect met = hk_rect_is_empty(pair->audit->positions) ? (HkRect){0} : pair->audit->positions;
    return (HkBox){met.left - RANGE_MARGIN, met.top - RANGE_MARGIN, met.right - met.left + 1 + 2 * RANGE_MARGIN,
                   met.bottom - met.top + 1 + 2 * RANGE_MARGIN};
}

static bool is_news(HkBox suggested, HkBox present)
{
    return suggested.w > 0 && memcmp(&suggested, &present, sizeof present) != 0;
}

bool hk_pair_has_news(const HkPair *pair)
{
    return is_news(pair->suggestion.box, pair->sides[HK_PAIR_MOVING].box);
}

bool hk_pair_can_apply(const HkPair *pair)
{
    for (guint i = 0; pair->animation && i < pair->animation->len; i++) {
        const HkFrameAudit *frame = &g_array_index(pair->animation, HkFrameAudit, i);
        if (is_news(frame->suggestion.box, frame->present.box))
            return true;
    }
    return !pair->animation && hk_pair_has_news(pair);
}

static void apply_to(const HkPair *pair, const HkFrameView *view, HkBox box, HkEdit *edit)
{
    guint sprite = 0, pose = 0;
    g_ptr_array_find(pair->project->sprites, view->sprite, &sprite);
    g_ptr_array_find(view->sprite->poses, view->pose, &pose);
    edit->cursor.sprite = (int)sprite;
    edit->cursor.pose = (int)pose;
    edit->cursor.frame = view->index;

    const char *name = pair->sides[HK_PAIR_MOVING].box_name ? pair->sides[HK_PAIR_MOVING].box_name : "hit";
    hk_edit_set_box(edit, name, (HkBox){box.x + view->origin_x, box.y + view->origin_y, box.w, box.h});
}

void hk_pair_apply(const HkPair *pair, HkEdit *edit)
{
    if (!pair->animation)
        apply_to(pair, &pair->sides[HK_PAIR_MOVING].view, pair->suggestion.box, edit);
    for (guint i = 0; pair->animation && i < pair->animation->len; i++) {
        const HkFrameAudit *frame = &g_array_index(pair->animation, HkFrameAudit, i);
        if (is_news(frame->suggestion.box, frame->present.box))
            apply_to(pair, &frame->view, frame->suggestion.box, edit);
    }
}
