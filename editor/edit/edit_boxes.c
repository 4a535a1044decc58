/* Edits of boxes. */
#include "editor/edit/edit_private.h"
#include "editor/edit/tools.h"
#include "sdk/project/lookup.h"

/* A box that the user has changed is no longer the import's to replace. */
static void put_box(HkFrame *frame, const char *name, HkBox box)
{
    const HkNamedBox *old = hk_frame_find_box(frame, name);
    if (!old || memcmp(&old->box, &box, sizeof box) != 0)
        hk_frame_set_box(frame, name, box)->imported = false;
}

static void add_sprite_frames(GPtrArray *frames, const HkSprite *sprite)
{
    for (guint p = 0; p < sprite->poses->len; p++)
        g_ptr_array_extend(frames, ((HkPose *)sprite->poses->pdata[p])->frames, NULL, NULL);
}

static GPtrArray *frames_in(const HkEdit *edit, HkScope scope)
{
    HkFrameView view = hk_edit_view(edit);
    GPtrArray *frames = g_ptr_array_new();
    if (scope == HK_SCOPE_FRAME)
        g_ptr_array_add(frames, (HkFrame *)view.frame);
    else if (scope == HK_SCOPE_POSE)
        g_ptr_array_extend(frames, hk_pose_source(view.sprite, view.pose)->frames, NULL, NULL);
    else
        add_sprite_frames(frames, view.sprite);
    return frames;
}

void hk_edit_set_box(HkEdit *edit, const char *name, HkBox box)
{
    HkFrameView view = hk_edit_view(edit);
    if (view.pose->mirrored)
        box = hk_box_transformed(box, view.sprite->width, view.sprite->height,
                                 view.flip_x ? HK_TRANSFORM_FLIP_X : HK_TRANSFORM_FLIP_Y);
    put_box((HkFrame *)view.frame, name, box);
}

static bool fit(HkFrame *frame, const HkSprite *sprite, const char *name, int inset)
{
    g_autoptr(HkRaster) pixels = hk_raster_new(sprite->width, sprite->height, frame->pixels);
    HkBox bounds = hk_raster_bounds(pixels);
    if (bounds.w)
        put_box(frame, name, hk_box_inset(bounds, inset));
    return bounds.w > 0;
}

void hk_edit_fit_box(HkEdit *edit, const char *name, int inset)
{
    HkFrameView view = hk_edit_view(edit);
    if (!fit((HkFrame *)view.frame, view.sprite, name, inset))
        hk_edit_set_box(edit, name, hk_box_inset((HkBox){0, 0, view.sprite->width, view.sprite->height}, inset));
}

void hk_edit_fit_boxes(HkEdit *edit, const char *name, int inset, HkScope scope)
{
    g_autoptr(GPtrArray) frames = frames_in(edit, scope);
    for (guint i = 0; i < frames->len; i++)
        fit(frames->pdata[i], hk_cursor_sprite(edit->project, edit->cursor), name, inset);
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
    g_autoptr(GPtrArray) frames = frames_in(edit, scope);
    for (guint i = 0; i < frames->len; i++)
        put_box(frames->pdata[i], name, named->box);
}

void hk_edit_remove_box(HkEdit *edit, const char *name, HkScope scope)
{
    g_autoptr(GPtrArray) frames = frames_in(edit, scope);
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
    g_autoptr(GPtrArray) frames = g_ptr_array_new();
    add_sprite_frames(frames, sprite);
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
