/* Edits that turn an imported sheet into a game's sprites. */
#include "editor/edit/edit_private.h"

static HkSprite *add_sibling(HkEdit *edit, const HkSprite *sprite, const char *name)
{
    HkProject *project = edit->project;
    HkSprite *sibling = hk_project_add_sprite_copy(project, sprite);
    g_free(sibling->name);
    sibling->name = g_strdup(name);
    g_ptr_array_set_size(sibling->poses, 0);
    /* So that the checks still find the frames' boxes. */
    for (guint i = 0; i < project->groups->len; i++) {
        GPtrArray *members = ((HkGroup *)project->groups->pdata[i])->sprites;
        if (hk_names_have(members, sprite->name))
            hk_names_set(members, name, true);
    }
    return sibling;
}

static bool can_move(HkEdit *edit, const HkSprite *from, const HkSprite *to, const HkPose *target)
{
    const HkPose *pose = hk_cursor_pose(edit->project, edit->cursor);
    if (pose->mirrored)
        return hk_fail(&edit->error, "%s: this pose is a mirror. Split the one that it mirrors.", from->name);
    if (target == pose)
        return hk_fail(&edit->error, "The frames are there already. Give another sprite, animation or direction.");
    if (target && target->mirrored)
        return hk_fail(&edit->error, "%s: that pose is a mirror, and takes no frames. Stop it mirroring first.",
                       to->name);
    if (to->width != from->width || to->height != from->height || g_strcmp0(to->source, from->source) != 0 ||
        memcmp(to->palette, from->palette, sizeof to->palette) != 0)
        return hk_fail(&edit->error, "%s has another size, other colours or another source than %s. Give a new name.",
                       to->name, from->name);
    return true;
}

static void drop_empty_poses(HkSprite *sprite)
{
    g_autoptr(GPtrArray) empty = g_ptr_array_new();
    for (guint i = 0; i < sprite->poses->len; i++)
        if (hk_pose_source(sprite, sprite->poses->pdata[i])->frames->len == 0)
            g_ptr_array_add(empty, sprite->poses->pdata[i]);
    for (guint i = 0; i < empty->len; i++)
        g_ptr_array_remove(sprite->poses, empty->pdata[i]);
}

static void stay_with(HkEdit *edit, HkSprite *sprite, HkPose *pose)
{
    guint index = 0;
    g_ptr_array_find(edit->project->sprites, sprite, &index);
    edit->cursor.sprite = (int)index;
    g_ptr_array_find(sprite->poses, pose, &index);
    edit->cursor.pose = (int)index;
}

void hk_edit_split_frames(HkEdit *edit, const char *sprite, const char *animation, HkDirection direction)
{
    HkSprite *from = hk_cursor_sprite(edit->project, edit->cursor);
    HkPose *pose = hk_cursor_pose(edit->project, edit->cursor);
    HkSprite *to = hk_project_find_sprite(edit->project, sprite);
    to = to ? to : add_sibling(edit, from, sprite);
    animation = animation && *animation ? animation : NULL;
    HkPose *target = hk_sprite_find_pose(to, animation, direction);
    if (!can_move(edit, from, to, target))
        return;
    g_autoptr(GArray) chosen = hk_edit_chosen(edit);
    const HkPose *mirror = hk_pose_opposite(from, pose);
    target = target ? target : hk_sprite_insert_pose(to, animation, direction);
    if (mirror && mirror->mirrored && direction == pose->direction && !hk_pose_opposite(to, target))
        hk_sprite_insert_pose(to, animation, mirror->direction)->mirrored = true;
    for (guint i = 0; i < chosen->len; i++)
        g_ptr_array_add(target->frames,
                        g_ptr_array_steal_index(pose->frames, (guint)g_array_index(chosen, int, i) - i));

    bool emptied = pose->frames->len == 0;
    drop_empty_poses(from);
    if (from->poses->len == 0)
        g_ptr_array_remove(edit->project->sprites, from);
    stay_with(edit, emptied ? to : from, emptied ? target : pose);
    edit->cursor.frame = emptied ? 0 : g_array_index(chosen, int, 0);
    hk_edit_drop_dangling(edit);
}

int hk_edit_remove_blank_frames(HkEdit *edit)
{
    HkSprite *sprite = hk_cursor_sprite(edit->project, edit->cursor);
    for (guint i = 0; i < edit->project->maps->len; i++) {
        const HkMap *map = edit->project->maps->pdata[i];
        if (g_strcmp0(map->tileset, sprite->name) == 0) {
            hk_fail(&edit->error, "%s holds the tiles of map %s, whose empty cells need their blank tile", sprite->name,
                    map->name);
            return 0;
        }
    }
    int removed = 0;
    for (guint p = 0; p < sprite->poses->len; p++) {
        GPtrArray *frames = ((HkPose *)sprite->poses->pdata[p])->frames;
        for (guint i = frames->len; i-- > 0;) {
            const HkFrame *frame = frames->pdata[i];
            if (frame->boxes->len == 0 && hk_frame_bounds(frame, sprite).w == 0) {
                g_ptr_array_remove_index(frames, i);
                removed++;
            }
        }
    }
    drop_empty_poses(sprite);
    if (sprite->poses->len == 0)
        hk_fail(&edit->error, "%s: every frame is blank", sprite->name);
    return removed;
}

/* Digit `a` becomes `b`, and `b` becomes `b_becomes`. */
static void remap(HkEdit *edit, HkScope scope, int a, int b, int b_becomes)
{
    const HkSprite *sprite = hk_cursor_sprite(edit->project, edit->cursor);
    g_autoptr(GPtrArray) frames = hk_edit_frames(edit, scope);
    for (guint f = 0; f < frames->len; f++) {
        HkFrame *frame = frames->pdata[f];
        g_autoptr(HkRaster) pixels = hk_raster_new(sprite->width, sprite->height, frame->pixels);
        for (int i = 0; i < sprite->width * sprite->height; i++) {
            int digit = pixels->values[i];
            pixels->values[i] = (uint8_t)(digit == a ? b : digit == b ? b_becomes : digit);
        }
        hk_frame_store_pixels(frame, pixels);
    }
}

void hk_edit_replace_digit(HkEdit *edit, int from, int to, HkScope scope)
{
    remap(edit, scope, from, to, to);
}

void hk_edit_swap_digits(HkEdit *edit, int a, int b)
{
    if (a == 0 || b == 0) {
        hk_fail(&edit->error, "Transparent pixels have no colour to swap");
        return;
    }
    remap(edit, HK_SCOPE_SPRITE, a, b, a);
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++) {
        uint8_t *palette = hk_cursor_sprite(edit->project, edit->cursor)->palette[id], first = palette[a];
        palette[a] = palette[b];
        palette[b] = first;
    }
}
