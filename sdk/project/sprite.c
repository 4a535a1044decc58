/* The keys of a sprite and of its poses. */
#include "sdk/project/keys.h"

#include "sdk/project/validate.h"

static bool read_mirror(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    HkPose *pose = scope->object;
    int mirror = HK_UNSET;
    if (!hk_json_word(json, key->name, hk_direction_words, &mirror, error))
        return false;
    pose->mirrored = mirror != HK_UNSET;
    HkDirection opposite = hk_direction_opposite(pose->direction);
    if (pose->mirrored && opposite != HK_DIRECTION_NONE && mirror != (int)opposite)
        return hk_fail(error, "\"%s\" can mirror only \"%s\", not \"%s\"", hk_direction_words[pose->direction],
                       hk_direction_words[opposite], hk_direction_words[mirror]);
    return true;
}

static void write_mirror(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const HkPose *pose = scope->object;
    if (pose->mirrored)
        hk_json_put_string(out, key->name, hk_direction_words[hk_direction_opposite(pose->direction)]);
}

static bool is_mirrored(const void *pose)
{
    return ((const HkPose *)pose)->mirrored;
}

static char *pose_place(const HkScope *scope, size_t index)
{
    const HkSprite *sprite = scope->outer->object;
    const HkPose *pose = scope->object;
    if (pose->direction != HK_DIRECTION_NONE)
        return hk_pose_place(sprite, pose);
    return g_strdup_printf("%s, pose %zu", sprite->name, index);
}

static const HkKey pose_keys[] = {
    {HK_KEY("animation", TEXT, HkPose, animation)},
    {HK_KEY("source", TEXT, HkPose, source)},
    {HK_KEY("direction", WORD, HkPose, direction), .words = hk_direction_words},
    {HK_KEY("mirror", BOOL, HkPose, mirrored), .read = read_mirror, .write = write_mirror},
    {HK_KEY("frames", LIST, HkPose, frames), .table = &hk_frame_keys},
};
const HkKeyTable hk_pose_keys = {HK_ROWS(pose_keys), .size = sizeof(HkPose), .place = pose_place,
                                 .one_line_if = is_mirrored};

/* Up to `count` of the chip's colour numbers, in hex: "16 27 30". */
static bool read_palette(uint8_t *palette, int count, const char *text, GError **error)
{
    g_auto(GStrv) words = g_strsplit_set(text, " \t,", -1);
    int entry = 0;
    for (char **word = words; *word; word++) {
        guint64 colour = 0;
        if (!**word)
            continue;
        if (!g_ascii_string_to_unsigned(*word + (**word == '$'), 16, 0, 0xFF, &colour, NULL))
            return hk_fail(error, "\"%s\" is not a colour number in hex", *word);
        if (entry == count)
            return hk_fail(error, "it has more than %d colour%s", count, count == 1 ? "" : "s");
        palette[entry++] = (uint8_t)colour;
    }
    return true;
}

/* The key's `least` and `most` are the first and the last entry that it holds. */
static bool read_palettes(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    HkSprite *sprite = scope->object;
    const json_t *palettes = json_object_get(json, key->name);
    if (!hk_json_object(palettes, hk_target_words, NULL, error))
        return hk_fail_in(error, "%s: ", key->name);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autofree char *text = NULL;
        if (!hk_json_string(palettes, hk_target_words[target], &text, error) ||
            (text && !read_palette(sprite->palette[target] + key->least, key->most - key->least + 1, text, error)))
            return hk_fail_in(error, "%s: %s: ", key->name, hk_target_words[target]);
    }
    return true;
}

static void write_palettes(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const HkSprite *sprite = scope->object;
    hk_json_open(out, key->name, '{', HK_JSON_INLINE);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        int last = key->most;
        while (last >= key->least && sprite->palette[target][last] == hk_target(target)->default_palette[last])
            last--;
        if (last >= key->least)
            hk_put_hex(out, hk_target_words[target], sprite->palette[target] + key->least, last - key->least + 1);
    }
    hk_json_close_or_drop(out, '}');
}

/* Validation counts the whole project's frames, but only once they are built. */
static bool read_poses(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    const json_t *poses = json_object_get(json, key->name);
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(poses); i++)
        count += json_array_size(json_object_get(json_array_get(poses, i), "frames"));
    if (count > HK_MAX_FRAMES)
        return hk_fail(error, "it has more frames than the limit of %d", HK_MAX_FRAMES);
    g_autoptr(GHashTable) box_names = g_hash_table_new(g_str_hash, g_str_equal);
    return hk_key_read(&(HkScope){scope->object, scope->outer, box_names, scope->placed}, key, json, error);
}

static void init_sprite(void *object)
{
    HkSprite *sprite = object;
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++)
        memcpy(sprite->palette[target], hk_target(target)->default_palette, HK_PALETTE_SIZE);
}

static const HkKey sprite_keys[] = {
    {HK_KEY("name", TEXT, HkSprite, name), .check = hk_validate_name, .required = true},
    {HK_KEY("size", PAIR, HkSprite, width), .words = HK_WORDS("the width", "the height"), .least = 1,
     .most = HK_MAX_SPRITE_SIDE, .required = true},
    {HK_KEY("origin", PAIR, HkSprite, origin_x), .words = HK_WORDS("the origin's x", "the origin's y"),
     .least = -HK_FARTHEST, .most = HK_FARTHEST, .always = true},
    {HK_KEY("flip_origin", BOOL, HkSprite, flip_origin)},
    {HK_KEY("palette", PLAIN, HkSprite, palette), .least = 1, .most = HK_PALETTE_SIZE - 1, .read = read_palettes,
     .write = write_palettes},
    {HK_KEY("backdrop", PLAIN, HkSprite, palette), .read = read_palettes, .write = write_palettes},
    {HK_KEY("source", PATH, HkSprite, source)},
    {HK_KEY("source_options", PATH, HkSprite, source_options)},
    {HK_KEY("source_tilesets", TEXTS, HkSprite, source_tilesets)},
    {HK_KEY("source_tiles", TEXTS, HkSprite, source_tiles)},
    {HK_KEY("last_import", PATH, HkSprite, last_import)},
    {HK_KEY("last_boxes", PATH, HkSprite, last_boxes)},
    {HK_KEY("last_parts", PATH, HkSprite, last_parts)},
    {HK_KEY("poses", LIST, HkSprite, poses), .table = &hk_pose_keys, .read = read_poses, .required = true},
};
const HkKeyTable hk_sprite_keys = {HK_ROWS(sprite_keys), .size = sizeof(HkSprite), .what = "sprite",
                                   .init = init_sprite};

HkSprite *hk_project_add_sprite(HkProject *project, const char *name, int width, int height)
{
    HkSprite *sprite = hk_keys_add(&hk_sprite_keys, project->sprites);
    sprite->name = g_strdup(name);
    sprite->width = width;
    sprite->height = height;
    return sprite;
}

HkSprite *hk_project_add_sprite_copy(HkProject *project, const HkSprite *sprite)
{
    return hk_keys_add_copy(&hk_sprite_keys, project->sprites, sprite);
}

HkPose *hk_sprite_add_pose(HkSprite *sprite, const char *animation, HkDirection direction)
{
    HkPose *pose = hk_keys_add(&hk_pose_keys, sprite->poses);
    pose->animation = g_strdup(animation);
    pose->direction = direction;
    return pose;
}
