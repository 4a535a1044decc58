/* Edits of a whole sprite. */
#include "editor/edit/edit_private.h"

void hk_edit_add_sprite(HkEdit *edit, const char *name, int width, int height)
{
    g_autofree char *unused = hk_unused_name(edit->project->sprites, name);
    HkSprite *sprite = hk_project_add_sprite(edit->project, unused, width, height);
    hk_pose_add_frame(hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_NONE));
    edit->cursor.sprite = (int)edit->project->sprites->len - 1;
    edit->cursor.pose = edit->cursor.frame = 0;
}

void hk_edit_duplicate_sprite(HkEdit *edit)
{
    GPtrArray *sprites = edit->project->sprites;
    const HkSprite *sprite = hk_cursor_sprite(edit->project, edit->cursor);
    g_autofree char *unused = hk_unused_name(sprites, sprite->name);
    HkSprite *copy = hk_project_add_sprite_copy(edit->project, sprite);
    hk_set_text(&copy->name, unused);
    /* Importing the file again must not replace the copy. */
    hk_set_text(&copy->source, NULL);
    hk_set_text(&copy->source_options, NULL);
    hk_move_item(sprites, (int)sprites->len - 1, ++edit->cursor.sprite);
}

void hk_edit_rename_sprite(HkEdit *edit, const char *name)
{
    HkProject *project = edit->project;
    HkSprite *sprite = hk_cursor_sprite(project, edit->cursor);
    g_autofree char *old = sprite->name;
    sprite->name = g_strdup(name);
    for (guint g = 0; g < project->groups->len; g++) {
        GPtrArray *members = ((HkGroup *)project->groups->pdata[g])->sprites;
        for (guint i = 0; i < members->len; i++)
            hk_follow_rename((char **)&members->pdata[i], old, name);
    }
    for (guint m = 0; m < project->maps->len; m++)
        hk_follow_rename(&((HkMap *)project->maps->pdata[m])->tileset, old, name);
    hk_follow_rename(&project->export_options.sprite, old, name);
    hk_follow_rename(&project->play.player, old, name);
    hk_follow_rename(&project->play.shot, old, name);
}

void hk_edit_remove_sprite(HkEdit *edit)
{
    g_ptr_array_remove_index(edit->project->sprites, (guint)edit->cursor.sprite);
    hk_edit_drop_dangling(edit);
}

static bool is_untouched(const HkProject *project, const HkSprite *sprite)
{
    g_autoptr(GPtrArray) frames = hk_stored_frames(sprite);
    const HkFrame *frame = frames->pdata[0];
    return g_str_equal(sprite->name, HK_FIRST_SPRITE) && !sprite->source && frames->len == 1 &&
           frame->boxes->len == 0 && hk_frame_bounds(frame, sprite).w == 0 && project->groups->len == 0;
}

HkProject *hk_project_for_import(const HkProject *project)
{
    HkEdit edit = {.project = hk_project_copy(project)};
    if (project->sprites->len == 1 && is_untouched(project, project->sprites->pdata[0]))
        hk_edit_remove_sprite(&edit);
    return edit.project;
}

static void resize_frame(HkFrame *frame, const HkSprite *sprite, HkBox window)
{
    g_autoptr(HkRaster) old = hk_raster_new(sprite->width, sprite->height, frame->pixels);
    g_autoptr(HkRaster) resized = hk_raster_crop(old, window);
    hk_frame_store_pixels(frame, resized);
    for (guint b = 0; b < frame->boxes->len; b++) {
        HkNamedBox *named = frame->boxes->pdata[b];
        named->box.x -= window.x;
        named->box.y -= window.y;
    }
}

void hk_edit_resize_sprite(HkEdit *edit, int width, int height, HkPoint shift)
{
    HkSprite *sprite = hk_cursor_sprite(edit->project, edit->cursor);
    if (width < 1 || height < 1 || width > HK_MAX_SPRITE_SIDE || height > HK_MAX_SPRITE_SIDE) {
        hk_fail(&edit->error, "%s: a side must be 1 to %d pixels", sprite->name, HK_MAX_SPRITE_SIDE);
        return;
    }
    for (guint p = 0; p < sprite->poses->len; p++) {
        const HkPose *pose = sprite->poses->pdata[p];
        for (guint f = 0; f < pose->frames->len; f++)
            resize_frame(pose->frames->pdata[f], sprite, (HkBox){-shift.x, -shift.y, width, height});
    }
    sprite->width = width;
    sprite->height = height;
    if (sprite->origin_x || sprite->origin_y) {
        sprite->origin_x += shift.x;
        sprite->origin_y += shift.y;
    }
}

void hk_edit_set_origin(HkEdit *edit, HkPoint origin)
{
    HkFrameView view = hk_edit_view(edit);
    HkSprite *sprite = hk_cursor_sprite(edit->project, edit->cursor);
    sprite->origin_x = view.flip_x && sprite->flip_origin ? sprite->width - origin.x : origin.x;
    sprite->origin_y = view.flip_y && sprite->flip_origin ? sprite->height - origin.y : origin.y;
}
