#include "sdk/project/validate.h"

#include "sdk/project/keys.h"

static bool validate_axis(int start, int size, const char *before, const char *after, GError **error)
{
    if (start < HK_MIN_OFFSET)
        return hk_fail(error, "starts %d pixels %s the origin; an offset must be at least %d. Move the origin.", -start,
                       before, HK_MIN_OFFSET);
    if (start + size - 1 > HK_MAX_OFFSET)
        return hk_fail(error, "ends %d pixels %s the origin; an offset must be at most %d. Move the origin.",
                       start + size - 1, after, HK_MAX_OFFSET);
    return true;
}

static bool validate_box(const HkFrameView *view, const HkNamedBox *named, GError **error)
{
    if (!hk_validate_name(named->name, error))
        return hk_fail_in(error, "box: ");
    if (!hk_keys_validate(&hk_box_keys, named, error))
        return hk_fail_in(error, "box \"%s\": ", named->name);
    HkBox box = hk_view_box(view, named->name);
    return (validate_axis(box.x, box.w, "left of", "right of", error) &&
            validate_axis(box.y, box.h, "above", "below", error)) ||
           hk_fail_in(error, "box \"%s\" ", named->name);
}

/* Eight at a time, since most edits validate the whole project. */
static bool are_palette_entries(const uint8_t *pixels, size_t size)
{
    uint64_t bits = 0;
    size_t i = 0;
    for (uint64_t eight; i + sizeof eight <= size; i += sizeof eight) {
        memcpy(&eight, pixels + i, sizeof eight);
        bits |= eight;
    }
    for (; i < size; i++)
        bits |= pixels[i];
    return (bits & ~(UINT64_C(0x0101010101010101) * (HK_PALETTE_SIZE - 1))) == 0;
}

static bool validate_frame(const HkFrameView *view, GError **error)
{
    const HkFrame *frame = view->frame;
    if (!hk_keys_validate(&hk_frame_keys, frame, error))
        return false;
    if (frame->pixels) {
        size_t size = 0;
        const uint8_t *pixels = g_bytes_get_data(frame->pixels, &size);
        if (size != (size_t)view->sprite->width * (size_t)view->sprite->height)
            return hk_fail(error, "its pixels do not fill the sprite's size");
        if (!are_palette_entries(pixels, size))
            return hk_fail(error, "a pixel is not one of the palette's %d entries", HK_PALETTE_SIZE);
    }
    for (guint i = 0; i < frame->boxes->len; i++) {
        if (!validate_box(view, frame->boxes->pdata[i], error))
            return false;
    }
    return true;
}

static char *pose_key(const HkPose *pose, HkDirection direction)
{
    return g_strdup_printf("%d%s", direction, pose->animation ? pose->animation : "");
}

static bool validate_mirror(const HkPose *pose, GHashTable *poses, GError **error)
{
    if (pose->direction == HK_DIRECTION_NONE)
        return hk_fail(error, "a mirrored pose needs a direction");
    if (pose->frames->len > 0)
        return hk_fail(error, "a pose has frames or mirrors another, not both");
    HkDirection opposite = hk_direction_opposite(pose->direction);
    g_autofree char *key = pose_key(pose, opposite);
    const HkPose *drawn = g_hash_table_lookup(poses, key);
    if (!drawn)
        return hk_fail(error, "it mirrors \"%s\", but its animation has no such pose", hk_direction_words[opposite]);
    if (drawn->mirrored)
        return hk_fail(error, "it and \"%s\" mirror each other. Draw one of them.", hk_direction_words[opposite]);
    return true;
}

static bool validate_pose(const HkPose *pose, GHashTable *poses, GError **error)
{
    if (!hk_keys_validate(&hk_pose_keys, pose, error))
        return false;
    if (pose->animation && !hk_validate_name(pose->animation, error))
        return hk_fail_in(error, "animation: ");
    g_autofree char *key = pose_key(pose, pose->direction);
    if (g_hash_table_lookup(poses, key) != pose)
        return hk_fail(error, "two poses have this direction and animation. Give one an \"animation\" of its own.");
    if (pose->mirrored)
        return validate_mirror(pose, poses, error);
    return pose->frames->len > 0 || hk_fail(error, "a pose needs at least one frame, or a \"mirror\"");
}

static bool validate_poses(const HkSprite *sprite, GError **error)
{
    g_autoptr(GHashTable) poses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < sprite->poses->len; i++) {
        HkPose *pose = sprite->poses->pdata[i];
        g_hash_table_insert(poses, pose_key(pose, pose->direction), pose);
    }
    for (guint i = 0; i < sprite->poses->len; i++) {
        if (!validate_pose(sprite->poses->pdata[i], poses, error)) {
            g_autofree char *place = hk_pose_place(sprite, sprite->poses->pdata[i]);
            return hk_fail_in(error, "%s: ", place);
        }
    }
    return true;
}

static bool validate_palettes(const HkSprite *sprite, GError **error)
{
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++) {
        for (int entry = 0; entry < HK_PALETTE_SIZE; entry++) {
            if (!hk_validate_range("the colour", sprite->palette[id][entry], 0, hk_target(id)->colour_count - 1, error))
                return hk_fail_in(error, "palette %s, entry %x: ", hk_target(id)->name, entry);
        }
    }
    return true;
}

static bool validate_box_names(const HkSprite *sprite, GError **error)
{
    g_autoptr(GPtrArray) names = hk_sprite_box_names(sprite);
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    for (guint i = 0; i < names->len; i++)
        g_ptr_array_add(named, &names->pdata[i]);
    return hk_validate_range("the number of box names", (int)names->len, 0, HK_MAX_BOX_NAMES, error) &&
           hk_validate_names(named, "box", error);
}

/* With `only`, that frame alone: as it is drawn, and in a mirror. */
static bool validate_frames(const HkSprite *sprite, const GArray *views, const HkFrame *only, GError **error)
{
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        if ((!only || view->frame == only) && !validate_frame(view, error)) {
            g_autofree char *place = hk_view_place(view);
            return hk_fail_in(error, "%s: ", place);
        }
    }
    return validate_box_names(sprite, error) || hk_fail_in(error, "%s: ", sprite->name);
}

static bool validate_sprite(const HkSprite *sprite, int *frame_count, GError **error)
{
    if (!hk_keys_validate(&hk_sprite_keys, sprite, error) || !validate_palettes(sprite, error))
        return hk_fail_in(error, "%s: ", sprite->name);
    if (sprite->poses->len == 0)
        return hk_fail(error, "%s: a sprite needs at least one pose", sprite->name);
    if (!validate_poses(sprite, error))
        return false;

    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    *frame_count += (int)views->len;
    if (*frame_count > HK_MAX_FRAMES)
        return hk_fail(error, "%s: the project has more frames than the limit of %d", sprite->name, HK_MAX_FRAMES);
    return validate_frames(sprite, views, NULL, error);
}

bool hk_validate_changed_frame(const HkProject *project, const HkFrameView *changed, GError **error)
{
    g_autoptr(GArray) views = hk_sprite_frames(changed->sprite);
    return validate_frames(changed->sprite, views, changed->frame, error) && hk_validate_groups(project, error) &&
           hk_validate_checks(project, error);
}

bool hk_validate_sprites(const HkProject *project, GError **error)
{
    if (!hk_validate_names(project->sprites, "sprite", error))
        return false;
    int frame_count = 0;
    for (guint i = 0; i < project->sprites->len; i++) {
        if (!validate_sprite(project->sprites->pdata[i], &frame_count, error))
            return false;
    }
    return true;
}
