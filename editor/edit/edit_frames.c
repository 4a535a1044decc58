/* Edits of frames and their pixels. */
#include "editor/edit/edit_private.h"

static HkFrame *frame_of(const HkEdit *edit)
{
    return (HkFrame *)hk_edit_view(edit).frame;
}

HkBox hk_frame_bounds(const HkFrame *frame, const HkSprite *sprite)
{
    g_autoptr(HkRaster) pixels = hk_raster_new(sprite->width, sprite->height, frame->pixels);
    return hk_raster_bounds(pixels);
}

void hk_frame_store_pixels(HkFrame *frame, const HkRaster *pixels)
{
    if (!frame->pixels && hk_raster_bounds(pixels).w == 0)
        return;
    g_bytes_unref(frame->pixels);
    frame->pixels = hk_raster_bytes(pixels);
}

void hk_frame_transform(HkFrame *frame, const HkSprite *sprite, HkTransform transform)
{
    g_autoptr(HkRaster) old = hk_raster_new(sprite->width, sprite->height, frame->pixels);
    g_autoptr(HkRaster) pixels = hk_raster_transformed(old, transform);
    hk_frame_store_pixels(frame, pixels);
    for (guint i = 0; i < frame->boxes->len; i++) {
        HkNamedBox *named = frame->boxes->pdata[i];
        named->box = hk_box_transformed(named->box, sprite->width, sprite->height, transform);
    }
}

static HkFrame *insert_copy(HkPose *pose, const HkFrame *model, int place)
{
    HkFrame *frame = hk_pose_add_frame_copy(pose, model);
    frame->source_frame = HK_UNSET;
    hk_move_item(pose->frames, (int)pose->frames->len - 1, place);
    return frame;
}

void hk_edit_add_frame(HkEdit *edit)
{
    HkFrame *frame = insert_copy(hk_edit_source_pose(edit), frame_of(edit), edit->cursor.frame + 1);
    g_clear_pointer(&frame->pixels, g_bytes_unref);
    g_clear_pointer(&frame->tiles, g_bytes_unref);
    edit->cursor.frame++;
}

void hk_edit_duplicate_frames(HkEdit *edit)
{
    HkPose *pose = hk_edit_source_pose(edit);
    g_autoptr(GArray) chosen = hk_edit_chosen(edit);
    edit->cursor.frame = g_array_index(chosen, int, chosen->len - 1) + 1;
    for (int i = 0; i < (int)chosen->len; i++)
        insert_copy(pose, pose->frames->pdata[g_array_index(chosen, int, i)], edit->cursor.frame + i);
}

void hk_edit_remove_frames(HkEdit *edit)
{
    HkPose *pose = hk_edit_source_pose(edit);
    g_autoptr(GArray) chosen = hk_edit_chosen(edit);
    if (chosen->len == pose->frames->len) {
        hk_fail(&edit->error, "%s: a pose's only frame%s cannot be removed", hk_edit_view(edit).sprite->name,
                chosen->len > 1 ? "s" : "");
        return;
    }
    for (guint i = chosen->len; i-- > 0;)
        g_ptr_array_remove_index(pose->frames, (guint)g_array_index(chosen, int, i));
    edit->cursor.frame = g_array_index(chosen, int, 0);
    hk_edit_drop_dangling(edit);
}

void hk_edit_move_frame(HkEdit *edit, int to)
{
    GPtrArray *frames = hk_edit_source_pose(edit)->frames;
    to = CLAMP(to, 0, (int)frames->len - 1);
    hk_move_item(frames, edit->cursor.frame, to);
    edit->cursor.frame = to;
}

void hk_edit_set_duration(HkEdit *edit, int duration)
{
    g_autoptr(GPtrArray) frames = hk_edit_frames(edit, HK_SCOPE_CHOSEN);
    for (guint i = 0; i < frames->len; i++)
        ((HkFrame *)frames->pdata[i])->duration = duration;
}

void hk_edit_set_pixels(HkEdit *edit, const HkRaster *pixels)
{
    HkFrameView view = hk_edit_view(edit);
    g_autoptr(HkRaster) flipped =
        view.pose->mirrored ? hk_raster_transformed(pixels, view.flip_x ? HK_TRANSFORM_FLIP_X : HK_TRANSFORM_FLIP_Y)
                            : NULL;
    hk_frame_store_pixels(frame_of(edit), flipped ? flipped : pixels);
}

void hk_edit_transform(HkEdit *edit, HkTransform transform)
{
    HkFrameView view = hk_edit_view(edit);
    bool rotation = transform == HK_TRANSFORM_ROTATE_RIGHT || transform == HK_TRANSFORM_ROTATE_LEFT;
    if (rotation && view.sprite->width != view.sprite->height) {
        hk_fail(&edit->error, "%s: only a square canvas can be rotated. Select a part, or resize the sprite.",
                view.sprite->name);
        return;
    }
    /* In a mirror, a turn goes the other way. */
    if (rotation && view.pose->mirrored)
        transform = transform == HK_TRANSFORM_ROTATE_RIGHT ? HK_TRANSFORM_ROTATE_LEFT : HK_TRANSFORM_ROTATE_RIGHT;
    hk_frame_transform(frame_of(edit), view.sprite, transform);
}

void hk_edit_shift(HkEdit *edit, int dx, int dy)
{
    HkFrameView view = hk_edit_view(edit);
    g_autoptr(HkRaster) old = hk_view_raster(&view);
    g_autoptr(HkRaster) shifted = hk_raster_shifted(old, dx, dy);
    hk_edit_set_pixels(edit, shifted);
}
