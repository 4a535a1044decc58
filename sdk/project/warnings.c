/* What is legal in a project but probably a mistake. */
#include "sdk/project/lookup.h"
#include "sdk/text/error.h"

static HkRect to_rect(HkBox box)
{
    return (HkRect){box.x, box.y, box.x + box.w - 1, box.y + box.h - 1};
}

static void warn_of_boxes_outside_the_art(const HkFrameView *view, GPtrArray *warnings)
{
    const HkSprite *sprite = view->sprite;
    HkBox art = view->frame->boxes->len > 0 ? hk_view_art(view) : (HkBox){0};
    for (guint i = 0; i < view->frame->boxes->len; i++) {
        const HkNamedBox *named = view->frame->boxes->pdata[i];
        HkRect box = to_rect(named->box);
        const char *fault = NULL;
        if (art.w > 0 && !hk_hit(box, to_rect(art)))
            fault = "is outside the art: it covers no drawn pixel";
        else if (box.left < 0 || box.top < 0 || box.right >= sprite->width || box.bottom >= sprite->height)
            fault = "reaches outside the art, past the edge of the canvas";
        if (fault) {
            g_autofree char *place = hk_view_place(view);
            hk_warn(warnings, "%s: box \"%s\" %s", place, named->name, fault);
        }
    }
}

static void warn_of_a_gap(const HkFrameView *view, GPtrArray *warnings)
{
    const GPtrArray *frames = view->pose->frames;
    if (view->index == 0 || view->index + 1 == (int)frames->len)
        return;
    const HkFrame *before = frames->pdata[view->index - 1], *after = frames->pdata[view->index + 1];
    for (guint i = 0; i < before->boxes->len; i++) {
        const HkNamedBox *named = before->boxes->pdata[i];
        if (hk_frame_find_box(after, named->name) && !hk_frame_find_box(view->frame, named->name)) {
            g_autofree char *place = hk_view_place(view);
            hk_warn(warnings, "%s: it lacks the box \"%s\", which the frames before and after it both have", place,
                    named->name);
        }
    }
}

static HkBox thinnest(const HkProject *project, const HkCheckSide *side)
{
    g_autoptr(GArray) views = hk_group_frames(project, hk_project_find_group(project, side->group));
    HkBox least = {.w = HK_MAX_SPRITE_SIDE, .h = HK_MAX_SPRITE_SIDE};
    for (guint i = 0; i < views->len; i++) {
        HkBox box = hk_view_box(&g_array_index(views, HkFrameView, i), side->box);
        if (box.w > 0)
            least = (HkBox){.w = MIN(least.w, box.w), .h = MIN(least.h, box.h)};
    }
    return least;
}

/* Boxes a and b wide hit at a + b - 1 relative positions, so a step of a + b can jump them all. */
static void warn_of_tunnelling(const HkProject *project, const HkCheck *check, GPtrArray *warnings)
{
    int speed =
        hk_project_find_group(project, check->a.group)->speed + hk_project_find_group(project, check->b.group)->speed;
    HkBox a = thinnest(project, &check->a), b = thinnest(project, &check->b);
    int safe = MIN(a.w + b.w, a.h + b.h) - 1;
    if (speed > safe && !(check->use & HK_USE_SWEPT))
        hk_warn(warnings,
                "check %s.%s against %s.%s: they can pass through each other between frames. They close at up to %d "
                "pixels a frame, and their thinnest boxes are safe up to %d. Slow one down, or use the swept test.",
                check->a.group, check->a.box, check->b.group, check->b.box, speed, safe);
}

static void warn_of_no_pairs(const HkProject *project, const HkCheck *check, GPtrArray *warnings)
{
    if (hk_check_pairs(project, check) == 0)
        hk_warn(warnings,
                "check %s.%s against %s.%s: it can never hit. The group has one slot, and no slot meets itself.",
                check->a.group, check->a.box, check->b.group, check->b.box);
}

GPtrArray *hk_project_warnings(const HkProject *project)
{
    GPtrArray *warnings = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < project->sprites->len; i++) {
        g_autoptr(GArray) views = hk_sprite_frames(project->sprites->pdata[i]);
        for (guint j = 0; j < views->len; j++) {
            const HkFrameView *view = &g_array_index(views, HkFrameView, j);
            if (view->pose->mirrored)
                continue;
            warn_of_boxes_outside_the_art(view, warnings);
            warn_of_a_gap(view, warnings);
        }
    }
    for (guint i = 0; i < project->checks->len; i++) {
        warn_of_no_pairs(project, project->checks->pdata[i], warnings);
        warn_of_tunnelling(project, project->checks->pdata[i], warnings);
    }
    return warnings;
}
