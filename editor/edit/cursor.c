#include "editor/edit/cursor.h"

static void *item(const GPtrArray *array, int index)
{
    return index >= 0 && (guint)index < array->len ? array->pdata[index] : NULL;
}

static int nearest(const GPtrArray *array, int index)
{
    return MAX(0, MIN(index, (int)array->len - 1));
}

void hk_cursor_clamp(HkCursor *cursor, const HkProject *project)
{
    cursor->sprite = nearest(project->sprites, cursor->sprite);
    cursor->group = nearest(project->groups, cursor->group);
    cursor->check = nearest(project->checks, cursor->check);
    cursor->map = nearest(project->maps, cursor->map);
    const HkSprite *sprite = hk_cursor_sprite(project, *cursor);
    cursor->pose = sprite ? nearest(sprite->poses, cursor->pose) : 0;
    const HkPose *pose = hk_cursor_pose(project, *cursor);
    cursor->frame = pose ? nearest(hk_pose_source(sprite, pose)->frames, cursor->frame) : 0;
}

HkSprite *hk_cursor_sprite(const HkProject *project, HkCursor cursor)
{
    return item(project->sprites, cursor.sprite);
}

HkPose *hk_cursor_pose(const HkProject *project, HkCursor cursor)
{
    const HkSprite *sprite = hk_cursor_sprite(project, cursor);
    return sprite ? item(sprite->poses, cursor.pose) : NULL;
}

HkGroup *hk_cursor_group(const HkProject *project, HkCursor cursor)
{
    return item(project->groups, cursor.group);
}

HkCheck *hk_cursor_check(const HkProject *project, HkCursor cursor)
{
    return item(project->checks, cursor.check);
}

HkMap *hk_cursor_map(const HkProject *project, HkCursor cursor)
{
    return item(project->maps, cursor.map);
}

HkPose *hk_pose_source(const HkSprite *sprite, const HkPose *pose)
{
    if (!pose->mirrored)
        return (HkPose *)pose;
    return hk_sprite_find_pose(sprite, pose->animation, hk_direction_opposite(pose->direction));
}

HkFrameView hk_pose_view(const HkSprite *sprite, const HkPose *pose, int frame)
{
    const GPtrArray *frames = hk_pose_source(sprite, pose)->frames;
    bool sideways = pose->direction == HK_DIRECTION_LEFT || pose->direction == HK_DIRECTION_RIGHT;
    HkFrameView view = {.sprite = sprite, .pose = pose, .index = nearest(frames, frame)};
    view.frame = frames->pdata[view.index];
    view.flip_x = pose->mirrored && sideways;
    view.flip_y = pose->mirrored && !sideways;
    view.origin_x = view.flip_x && sprite->flip_origin ? sprite->width - sprite->origin_x : sprite->origin_x;
    view.origin_y = view.flip_y && sprite->flip_origin ? sprite->height - sprite->origin_y : sprite->origin_y;
    return view;
}

int hk_animation_poses(const HkSprite *sprite, const char *animation, int poses[HK_MAX_ANIMATION_POSES])
{
    int count = 0;
    for (guint i = 0; i < sprite->poses->len && count < HK_MAX_ANIMATION_POSES; i++) {
        const HkPose *pose = sprite->poses->pdata[i];
        if (g_strcmp0(pose->animation, animation) == 0)
            poses[count++] = (int)i;
    }
    return count;
}

GPtrArray *hk_sprite_animations(const HkSprite *sprite)
{
    GPtrArray *poses = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < sprite->poses->len; i++) {
        HkPose *pose = sprite->poses->pdata[i];
        if (g_hash_table_add(seen, pose->animation ? pose->animation : ""))
            g_ptr_array_add(poses, pose);
    }
    return poses;
}

const char *hk_animation_title(const HkPose *pose)
{
    return pose->animation ? pose->animation : "Main animation";
}

int hk_pose_frame_at(const HkSprite *sprite, const HkPose *pose, int64_t ticks)
{
    const GPtrArray *frames = hk_pose_source(sprite, pose)->frames;
    int64_t length = 0;
    for (guint i = 0; i < frames->len; i++)
        length += ((const HkFrame *)frames->pdata[i])->duration;
    ticks %= MAX(length, 1);
    int index = 0;
    while (index + 1 < (int)frames->len && (ticks -= ((const HkFrame *)frames->pdata[index])->duration) >= 0)
        index++;
    return index;
}

HkRaster *hk_view_raster(const HkFrameView *view)
{
    g_autoptr(HkRaster) stored = hk_raster_new(view->sprite->width, view->sprite->height, view->frame->pixels);
    if (view->flip_x || view->flip_y)
        return hk_raster_transformed(stored, view->flip_x ? HK_TRANSFORM_FLIP_X : HK_TRANSFORM_FLIP_Y);
    return g_steal_pointer(&stored);
}

HkBox hk_view_canvas_box(const HkFrameView *view, const char *name)
{
    HkBox box = hk_view_box(view, name);
    return box.w ? (HkBox){box.x + view->origin_x, box.y + view->origin_y, box.w, box.h} : box;
}

HkRaster *hk_map_raster(const HkMap *map)
{
    return hk_raster_new(map->width, map->height, map->cells);
}
