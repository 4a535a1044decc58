/* Edits of animations, directions and mirrors. */
#include "editor/edit/edit_private.h"

static HkSprite *sprite_of(const HkEdit *edit)
{
    return hk_cursor_sprite(edit->project, edit->cursor);
}

static HkPose *pose_of(const HkEdit *edit)
{
    return hk_cursor_pose(edit->project, edit->cursor);
}

static int number_of(const HkSprite *sprite, const HkPose *pose)
{
    guint index = 0;
    g_ptr_array_find(sprite->poses, pose, &index);
    return (int)index;
}

HkPose *hk_pose_opposite(const HkSprite *sprite, const HkPose *pose)
{
    if (pose->direction == HK_DIRECTION_NONE)
        return NULL;
    return hk_sprite_find_pose(sprite, pose->animation, hk_direction_opposite(pose->direction));
}

/* Appends to `to` the frames that `from` shows. */
static void copy_frames(const HkSprite *sprite, const HkPose *from, HkPose *to)
{
    int count = (int)hk_pose_source(sprite, from)->frames->len;
    for (int i = 0; i < count; i++) {
        HkFrameView view = hk_pose_view(sprite, from, i);
        HkFrame *copy = hk_pose_add_frame_copy(to, view.frame);
        copy->source_frame = HK_UNSET;
        if (from->mirrored)
            hk_frame_transform(copy, sprite, view.flip_x ? HK_TRANSFORM_FLIP_X : HK_TRANSFORM_FLIP_Y);
    }
}

static void unmirror(const HkSprite *sprite, HkPose *pose)
{
    if (pose && pose->mirrored) {
        copy_frames(sprite, pose, pose);
        pose->mirrored = false;
    }
}

HkPose *hk_sprite_insert_pose(HkSprite *sprite, const char *animation, HkDirection direction)
{
    int poses[HK_MAX_ANIMATION_POSES];
    int count = hk_animation_poses(sprite, animation, poses);
    int place = count ? poses[count - 1] + 1 : (int)sprite->poses->len;
    for (int i = count; i-- > 0 && ((HkPose *)sprite->poses->pdata[poses[i]])->direction > direction;)
        place = poses[i];
    HkPose *pose = hk_sprite_add_pose(sprite, animation, direction);
    hk_move_item(sprite->poses, (int)sprite->poses->len - 1, place);
    return pose;
}

static bool refuse_taken_animation(HkEdit *edit, const char *name)
{
    int poses[HK_MAX_ANIMATION_POSES];
    if (hk_animation_poses(sprite_of(edit), name, poses) == 0)
        return false;
    if (name)
        hk_fail(&edit->error, "%s: there is an animation \"%s\" already", sprite_of(edit)->name, name);
    else
        hk_fail(&edit->error, "%s: only one animation can be without a name", sprite_of(edit)->name);
    return true;
}

void hk_edit_add_animation(HkEdit *edit, const char *name)
{
    name = name && *name ? name : NULL;
    if (refuse_taken_animation(edit, name))
        return;
    HkSprite *sprite = sprite_of(edit);
    const HkPose *at = pose_of(edit);
    int poses[HK_MAX_ANIMATION_POSES];
    int count = hk_animation_poses(sprite, at->animation, poses);
    for (int i = 0; i < count; i++) {
        const HkPose *model = sprite->poses->pdata[poses[i]];
        HkPose *pose = hk_sprite_add_pose(sprite, name, model->direction);
        pose->mirrored = model->mirrored;
        if (!pose->mirrored)
            hk_pose_add_frame_copy(pose, hk_pose_view(sprite, model, edit->cursor.frame).frame)->source_frame =
                HK_UNSET;
        if (model == at)
            edit->cursor.pose = (int)sprite->poses->len - 1;
    }
    edit->cursor.frame = 0;
}

void hk_edit_rename_animation(HkEdit *edit, const char *name)
{
    name = name && *name ? name : NULL;
    if (g_strcmp0(name, pose_of(edit)->animation) == 0 || refuse_taken_animation(edit, name))
        return;
    int poses[HK_MAX_ANIMATION_POSES];
    int count = hk_animation_poses(sprite_of(edit), pose_of(edit)->animation, poses);
    for (int i = 0; i < count; i++)
        hk_set_text(&((HkPose *)sprite_of(edit)->poses->pdata[poses[i]])->animation, name);
}

void hk_edit_remove_animation(HkEdit *edit)
{
    HkSprite *sprite = sprite_of(edit);
    int poses[HK_MAX_ANIMATION_POSES];
    int count = hk_animation_poses(sprite, pose_of(edit)->animation, poses);
    if (count == (int)sprite->poses->len) {
        hk_fail(&edit->error, "%s: a sprite's only animation cannot be removed", sprite->name);
        return;
    }
    while (count-- > 0)
        g_ptr_array_remove_index(sprite->poses, (guint)poses[count]);
    hk_edit_drop_dangling(edit);
}

void hk_edit_add_direction(HkEdit *edit, HkDirection direction)
{
    HkSprite *sprite = sprite_of(edit);
    HkPose *at = pose_of(edit);
    HkPose *pose = hk_sprite_find_pose(sprite, at->animation, direction);
    if (!pose && at->direction == HK_DIRECTION_NONE) {
        at->direction = direction;
        return;
    }
    if (!pose) {
        pose = hk_sprite_insert_pose(sprite, at->animation, direction);
        pose->mirrored = hk_pose_opposite(sprite, pose) != NULL;
        if (!pose->mirrored)
            copy_frames(sprite, at, pose);
    }
    edit->cursor.pose = number_of(sprite, pose);
}

void hk_edit_set_direction(HkEdit *edit, HkDirection direction)
{
    HkSprite *sprite = sprite_of(edit);
    HkPose *pose = pose_of(edit);
    if (direction == pose->direction)
        return;
    unmirror(sprite, pose);
    unmirror(sprite, hk_pose_opposite(sprite, pose));
    /* A pose that has that direction changes places with this one. */
    HkPose *other = hk_sprite_find_pose(sprite, pose->animation, direction);
    if (other) {
        unmirror(sprite, other);
        unmirror(sprite, hk_pose_opposite(sprite, other));
        other->direction = pose->direction;
    }
    pose->direction = direction;
}

void hk_edit_remove_pose(HkEdit *edit)
{
    HkSprite *sprite = sprite_of(edit);
    if (sprite->poses->len == 1) {
        hk_fail(&edit->error, "%s: a sprite's only pose cannot be removed", sprite->name);
        return;
    }
    g_autofree char *animation = g_strdup(pose_of(edit)->animation);
    unmirror(sprite, hk_pose_opposite(sprite, pose_of(edit)));
    g_ptr_array_remove_index(sprite->poses, (guint)edit->cursor.pose);
    int poses[HK_MAX_ANIMATION_POSES];
    if (hk_animation_poses(sprite, animation, poses) > 0)
        edit->cursor.pose = poses[0];
    hk_edit_drop_dangling(edit);
}

static void mirror_to_opposite(HkSprite *sprite, HkPose *pose)
{
    unmirror(sprite, pose);
    HkPose *opposite = hk_pose_opposite(sprite, pose);
    if (!opposite)
        opposite = hk_sprite_insert_pose(sprite, pose->animation, hk_direction_opposite(pose->direction));
    g_ptr_array_set_size(opposite->frames, 0);
    opposite->mirrored = true;
}

void hk_edit_mirror_to_opposite(HkEdit *edit)
{
    HkSprite *sprite = sprite_of(edit);
    HkPose *pose = pose_of(edit);
    if (pose->direction == HK_DIRECTION_NONE) {
        hk_fail(&edit->error, "%s: a pose needs a direction to be mirrored. Choose one under the canvas.",
                sprite->name);
        return;
    }
    mirror_to_opposite(sprite, pose);
    edit->cursor.pose = number_of(sprite, pose);
    hk_edit_drop_dangling(edit);
}

void hk_edit_unmirror(HkEdit *edit)
{
    unmirror(sprite_of(edit), pose_of(edit));
}

void hk_edit_make_four_directions(HkEdit *edit)
{
    /* Up and right get the frames, where there is a choice. */
    static const struct {
        HkDirection to;
        HkTransform by;
    } turns[] = {
        [HK_DIRECTION_UP] = {HK_DIRECTION_RIGHT, HK_TRANSFORM_ROTATE_RIGHT},
        [HK_DIRECTION_DOWN] = {HK_DIRECTION_RIGHT, HK_TRANSFORM_ROTATE_LEFT},
        [HK_DIRECTION_RIGHT] = {HK_DIRECTION_UP, HK_TRANSFORM_ROTATE_LEFT},
        [HK_DIRECTION_LEFT] = {HK_DIRECTION_UP, HK_TRANSFORM_ROTATE_RIGHT},
    };
    HkSprite *sprite = sprite_of(edit);
    HkPose *pose = pose_of(edit);
    unmirror(sprite, pose);
    int side = MAX(sprite->width, sprite->height);
    if (sprite->width != sprite->height)
        hk_edit_resize_sprite(edit, side, side, (HkPoint){(side - sprite->width) / 2, (side - sprite->height) / 2});

    int poses[HK_MAX_ANIMATION_POSES];
    for (int i = hk_animation_poses(sprite, pose->animation, poses); i-- > 0;)
        if (poses[i] != edit->cursor.pose)
            g_ptr_array_remove_index(sprite->poses, (guint)poses[i]);
    if (pose->direction == HK_DIRECTION_NONE)
        pose->direction = HK_DIRECTION_UP;

    HkPose *turned = hk_sprite_insert_pose(sprite, pose->animation, turns[pose->direction].to);
    copy_frames(sprite, pose, turned);
    for (guint i = 0; i < turned->frames->len; i++)
        hk_frame_transform(turned->frames->pdata[i], sprite, turns[pose->direction].by);
    mirror_to_opposite(sprite, pose);
    mirror_to_opposite(sprite, turned);
    edit->cursor.pose = number_of(sprite, pose);
    hk_edit_drop_dangling(edit);
}
