/* Edits of boxes. */
#include "editor/edit/edit_private.h"
#include "editor/edit/tools.h"
#include "sdk/project/fields.h"
#include "sdk/project/lookup.h"

/* A box that the user has changed is no longer the import's to replace. */
static void put_box(HkFrame *frame, const char *name, HkBox box)
{
    const HkNamedBox *old = hk_frame_find_box(frame, name);
    if (!old || memcmp(&old->box, &box, sizeof box) != 0)
        hk_frame_set_box(frame, name, box)->imported = false;
}

/* A box that is all 0 is taken out. */
static void put_shown_box(const HkFrameView *view, const char *name, HkBox box)
{
    HkFrame *frame = (HkFrame *)view->frame;
    if (box.w == 0 && box.h == 0)
        g_ptr_array_remove(frame->boxes, hk_frame_find_box(frame, name));
    else if (view->pose->mirrored)
        put_box(frame, name,
                hk_box_transformed(box, view->sprite->width, view->sprite->height,
                                   view->flip_x ? HK_TRANSFORM_FLIP_X : HK_TRANSFORM_FLIP_Y));
    else
        put_box(frame, name, box);
}

static HkFrameView view_at(const HkEdit *edit, int frame)
{
    HkFrameView view = hk_edit_view(edit);
    return hk_pose_view(view.sprite, view.pose, frame);
}

void hk_edit_set_box(HkEdit *edit, const char *name, HkBox box)
{
    HkFrameView view = hk_edit_view(edit);
    put_shown_box(&view, name, box);
}

void hk_edit_draw_box(HkEdit *edit, const char *name, HkBox box)
{
    hk_edit_set_box(edit, name, box);
    hk_edit_copy_box(edit, name, HK_SCOPE_CHOSEN);
}

/* HkFrameView of each chosen frame that has the box. */
static GArray *chosen_with(const HkEdit *edit, const char *name)
{
    g_autoptr(GArray) chosen = hk_edit_chosen(edit);
    GArray *views = g_array_new(FALSE, FALSE, sizeof(HkFrameView));
    for (guint i = 0; i < chosen->len; i++) {
        HkFrameView view = view_at(edit, g_array_index(chosen, int, i));
        if (hk_frame_find_box(view.frame, name))
            g_array_append_val(views, view);
    }
    return views;
}

void hk_edit_drag_box(HkEdit *edit, const char *name, unsigned grip, int dx, int dy)
{
    g_autoptr(GArray) views = chosen_with(edit, name);
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        put_shown_box(view, name, hk_box_dragged(hk_view_canvas_box(view, name), grip, dx, dy));
    }
}

void hk_edit_set_box_number(HkEdit *edit, const char *name, HkField field, HkEdges edges, int value)
{
    g_autoptr(GArray) views = chosen_with(edit, name);
    for (guint i = 0; i < views->len && !edit->error; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        HkBox box = hk_field_set(hk_view_box(view, name), field, edges, value);
        if (box.w < 1 || box.h < 1)
            hk_fail(&edit->error, "With %s at %d the box would cover no pixels in frame %d",
                    hk_field_name(field, edges), value, view->index);
        else
            put_shown_box(view, name, (HkBox){box.x + view->origin_x, box.y + view->origin_y, box.w, box.h});
    }
}

static void fit(HkFrame *frame, const HkSprite *sprite, const char *name, int inset, bool even_if_blank)
{
    HkBox bounds = hk_frame_bounds(frame, sprite);
    if (bounds.w || even_if_blank)
        put_box(frame, name, hk_box_inset(bounds.w ? bounds : (HkBox){0, 0, sprite->width, sprite->height}, inset));
}

void hk_edit_add_box(HkEdit *edit, const char *name, int inset)
{
    g_autoptr(GPtrArray) frames = hk_edit_frames(edit, HK_SCOPE_CHOSEN);
    for (guint i = 0; i < frames->len; i++)
        if (!hk_frame_find_box(frames->pdata[i], name))
            fit(frames->pdata[i], hk_cursor_sprite(edit->project, edit->cursor), name, inset, true);
}

void hk_edit_fit_boxes(HkEdit *edit, const char *name, int inset, HkScope scope)
{
    g_autoptr(GPtrArray) frames = hk_edit_frames(edit, scope);
    for (guint i = 0; i < frames->len; i++)
        fit(frames->pdata[i], hk_cursor_sprite(edit->project, edit->cursor), name, inset, frames->len == 1);
}

void hk_edit_paste_boxes(HkEdit *edit, const char *name, const GArray *boxes)
{
    g_autoptr(GArray) chosen = hk_edit_chosen(edit);
    int frames = (int)hk_edit_source_pose(edit)->frames->len, from = edit->cursor.frame;
    int count = chosen->len > 1 ? (int)chosen->len : MIN((int)boxes->len, frames - from);
    for (int i = 0; i < count; i++) {
        HkFrameView view = view_at(edit, chosen->len > 1 ? g_array_index(chosen, int, i) : from + i);
        put_shown_box(&view, name, g_array_index(boxes, HkBox, (guint)i % boxes->len));
    }
    hk_edit_drop_dangling(edit);
}

static const HkNamedBox *box_in(const HkPose *pose, int frame, const char *name)
{
    return frame >= 0 && frame < (int)pose->frames->len ? hk_frame_find_box(pose->frames->pdata[frame], name) : NULL;
}

HkRun hk_pose_box_run(const HkPose *source, const char *name, int frame)
{
    if (!box_in(source, frame, name))
        return (HkRun){frame + 1, frame};
    HkRun run = {frame, frame};
    while (box_in(source, run.first - 1, name))
        run.first--;
    while (box_in(source, run.last + 1, name))
        run.last++;
    return run;
}

/* In the pose, or else in the sprite. */
static const HkNamedBox *nearest_box(const HkEdit *edit, const char *name, int frame)
{
    const HkPose *pose = hk_edit_source_pose(edit);
    const HkNamedBox *found = NULL;
    for (int away = 0; !found && away < (int)pose->frames->len; away++)
        found = box_in(pose, frame - away, name) ? box_in(pose, frame - away, name) : box_in(pose, frame + away, name);
    g_autoptr(GPtrArray) frames = found ? NULL : hk_edit_frames(edit, HK_SCOPE_SPRITE);
    for (guint i = 0; !found && i < frames->len; i++)
        found = hk_frame_find_box(frames->pdata[i], name);
    return found;
}

void hk_edit_move_box_run(HkEdit *edit, const char *name, HkRun from, HkRun to)
{
    const HkPose *pose = hk_edit_source_pose(edit);
    bool is_new = from.first > from.last;
    const HkNamedBox *before = nearest_box(edit, name, is_new ? to.first : from.first);
    const HkNamedBox *after = is_new ? before : box_in(pose, from.last, name);
    for (int i = to.first; before && i <= to.last; i++)
        if (!box_in(pose, i, name))
            put_box(pose->frames->pdata[i], name, (i < from.first ? before : after)->box);
    for (int i = from.first; i <= from.last; i++)
        if (i < to.first || i > to.last)
            g_ptr_array_remove(((HkFrame *)pose->frames->pdata[i])->boxes, (void *)box_in(pose, i, name));
}

void hk_edit_copy_box(HkEdit *edit, const char *name, HkScope scope)
{
    HkFrameView view = hk_edit_view(edit);
    const HkNamedBox *named = hk_frame_find_box(view.frame, name);
    if (!named) {
        g_autofree char *place = hk_view_place(&view);
        hk_fail(&edit->error, "%s: there is no box \"%s\" to copy", place, name);
        return;
    }
    g_autoptr(GPtrArray) frames = hk_edit_frames(edit, scope);
    for (guint i = 0; i < frames->len; i++)
        put_box(frames->pdata[i], name, named->box);
}

void hk_edit_remove_box(HkEdit *edit, const char *name, HkScope scope)
{
    g_autoptr(GPtrArray) frames = hk_edit_frames(edit, scope);
    for (guint i = 0; i < frames->len; i++) {
        HkFrame *frame = frames->pdata[i];
        g_ptr_array_remove(frame->boxes, hk_frame_find_box(frame, name));
    }
    hk_edit_drop_dangling(edit);
}

static void rename_in_sprite(HkEdit *edit, const HkSprite *sprite, const char *name, const char *new_name)
{
    g_autoptr(GPtrArray) names = hk_sprite_box_names(sprite);
    if (hk_names_have(names, name) && hk_names_have(names, new_name)) {
        hk_fail(&edit->error, "%s: there is a box \"%s\" already", sprite->name, new_name);
        return;
    }
    g_autoptr(GPtrArray) frames = hk_stored_frames(sprite);
    for (guint i = 0; i < frames->len; i++) {
        HkNamedBox *named = hk_frame_find_box(frames->pdata[i], name);
        if (named) {
            hk_follow_rename(&named->name, name, new_name);
            named->imported = false;
        }
    }
}

static void rename_in_list(GPtrArray *names, const char *name, const char *new_name)
{
    if (hk_names_have(names, name)) {
        hk_names_set(names, name, false);
        hk_names_set(names, new_name, true);
    }
}

static void rename_in_group(const HkProject *project, HkGroup *group, const char *name, const char *new_name)
{
    g_autoptr(GPtrArray) left = hk_group_box_names(project, group);
    if (hk_names_have(left, name))
        return;
    rename_in_list(group->point_boxes, name, new_name);
    rename_in_list(group->map_boxes, name, new_name);
    rename_in_list(group->step_boxes, name, new_name);
    hk_rename_solids(project, group, name, group->name, new_name);
    for (guint i = 0; i < project->checks->len; i++) {
        HkCheck *check = project->checks->pdata[i];
        if (g_str_equal(check->a.group, group->name))
            hk_follow_rename(&check->a.box, name, new_name);
        if (g_str_equal(check->b.group, group->name))
            hk_follow_rename(&check->b.box, name, new_name);
    }
}

void hk_edit_rename_box(HkEdit *edit, const char *name, const char *new_name, bool in_all_sprites)
{
    HkProject *project = edit->project;
    if (g_str_equal(name, new_name))
        return;
    for (guint i = 0; i < project->sprites->len && !edit->error; i++)
        if (in_all_sprites || (int)i == edit->cursor.sprite)
            rename_in_sprite(edit, project->sprites->pdata[i], name, new_name);
    for (guint i = 0; i < project->groups->len; i++)
        rename_in_group(project, project->groups->pdata[i], name, new_name);
    if (hk_find_named(project->box_colours, name) && !hk_find_named(project->box_colours, new_name))
        hk_project_set_box_colour(project, new_name, hk_project_box_colour(project, name));
}
