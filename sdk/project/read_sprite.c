#include "sdk/project/read.h"

#include "sdk/project/validate.h"
#include "sdk/text/text.h"

static bool read_row(const char *row, int width, uint8_t *pixels, GError **error)
{
    if (!row)
        return hk_fail(error, ": a row must be text, in quotes");
    size_t length = strspn(row, ".0123456789abcdefABCDEF");
    const char *end = row + length;
    if (*end)
        return hk_fail(error, ", column %zu: \"%.*s\" is not a colour. Use a hex digit, or \".\" for transparent.",
                       length, (int)(g_utf8_next_char(end) - end), end);
    if (length != (size_t)width)
        return hk_fail(error, " has %zu pixels, but the sprite is %d wide", length, width);
    /* Without a branch on each pixel, which art makes unpredictable: a letter has bit 6 set, and "." lacks bit 4. */
    for (int x = 0; x < width; x++)
        pixels[x] = (uint8_t)(((row[x] & 15) + 9 * (row[x] >> 6)) * ((row[x] & 0x50) != 0));
    return true;
}

static bool read_pixels(const HkSprite *sprite, HkFrame *frame, const json_t *rows, GError **error)
{
    if (json_array_size(rows) != (size_t)sprite->height)
        return hk_fail(error, "\"pixels\" has %zu rows, but the sprite is %d high", json_array_size(rows),
                       sprite->height);
    size_t size = (size_t)sprite->width * (size_t)sprite->height;
    uint8_t *pixels = g_malloc(size);
    frame->pixels = g_bytes_new_take(pixels, size);
    for (int y = 0; y < sprite->height; y++) {
        if (!read_row(json_string_value(json_array_get(rows, (size_t)y)), sprite->width, pixels + y * sprite->width,
                      error))
            return hk_fail_in(error, "pixels: row %d", y);
    }
    return true;
}

static bool read_box(HkNamedBox *named, const json_t *json, GError **error)
{
    return hk_json_object(json, HK_WORDS("x", "y", "w", "h", "imported"), HK_WORDS("x", "y", "w", "h"), error) &&
           hk_json_int(json, "x", &named->box.x, error) && hk_json_int(json, "y", &named->box.y, error) &&
           hk_json_int(json, "w", &named->box.w, error) && hk_json_int(json, "h", &named->box.h, error) &&
           hk_json_bool(json, "imported", &named->imported, error);
}

/* `box_names` gathers the sprite's, so that the first one over the limit ends the reading. */
static bool read_frame(const HkSprite *sprite, HkFrame *frame, const json_t *json, GHashTable *box_names,
                       GError **error)
{
    json_t *rows = NULL, *boxes = NULL, *box;
    if (!hk_json_object(json, HK_WORDS("duration", "source_frame", "pixels", "boxes"), NULL, error) ||
        !hk_json_int(json, "duration", &frame->duration, error) ||
        !hk_json_int(json, "source_frame", &frame->source_frame, error) ||
        !hk_json_child(json, "pixels", JSON_ARRAY, &rows, error) ||
        !hk_json_child(json, "boxes", JSON_OBJECT, &boxes, error) || (rows && !read_pixels(sprite, frame, rows, error)))
        return false;
    const char *name;
    json_object_foreach (boxes, name, box) {
        g_autofree char *composed = hk_compose(name);
        HkNamedBox *named = hk_frame_set_box(frame, composed, (HkBox){0});
        g_hash_table_add(box_names, named->name);
        if (!hk_validate_range("the number of box names", (int)g_hash_table_size(box_names), 0, HK_MAX_BOX_NAMES,
                               error) ||
            !read_box(named, box, error))
            return hk_fail_in(error, "box \"%s\": ", name);
    }
    return true;
}

static bool read_mirror(HkPose *pose, const json_t *json, GError **error)
{
    int mirror = HK_UNSET;
    if (!hk_json_word(json, "mirror", hk_direction_words, &mirror, error))
        return false;
    pose->mirrored = mirror != HK_UNSET;
    HkDirection opposite = hk_direction_opposite(pose->direction);
    if (pose->mirrored && opposite != HK_DIRECTION_NONE && mirror != (int)opposite)
        return hk_fail(error, "\"%s\" can mirror only \"%s\", not \"%s\"", hk_direction_words[pose->direction],
                       hk_direction_words[opposite], hk_direction_words[mirror]);
    return true;
}

static bool read_pose(HkSprite *sprite, const json_t *json, size_t index, GHashTable *box_names, GError **error)
{
    HkPose *pose = hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_NONE);
    int direction = HK_DIRECTION_NONE;
    if (!hk_json_string(json, "animation", &pose->animation, error) ||
        !hk_json_word(json, "direction", hk_direction_words, &direction, error))
        return hk_fail_in(error, "%s, pose %zu: ", sprite->name, index);
    pose->direction = (HkDirection)direction;

    g_autofree char *place = hk_pose_place(sprite, pose);
    json_t *frames = NULL;
    if (!hk_json_object(json, HK_WORDS("animation", "direction", "mirror", "source", "frames"), NULL, error) ||
        !hk_json_string(json, "source", &pose->source, error) || !read_mirror(pose, json, error) ||
        !hk_json_child(json, "frames", JSON_ARRAY, &frames, error))
        return hk_fail_in(error, "%s: ", place);
    for (size_t i = 0; i < json_array_size(frames); i++) {
        if (!read_frame(sprite, hk_pose_add_frame(pose), json_array_get(frames, i), box_names, error))
            return hk_fail_in(error, "%s, frame %zu: ", place, i);
    }
    return true;
}

/* The chip's colour numbers in hex, for the digits 1 and up: "16 27 30". */
static bool read_palette(uint8_t *palette, const char *text, GError **error)
{
    g_auto(GStrv) words = g_strsplit_set(text, " \t,", -1);
    int entry = 1;
    for (char **word = words; *word; word++) {
        guint64 colour = 0;
        if (!**word)
            continue;
        if (!g_ascii_string_to_unsigned(*word + (**word == '$'), 16, 0, 0xFF, &colour, NULL))
            return hk_fail(error, "\"%s\" is not a colour number in hex", *word);
        if (entry == HK_PALETTE_SIZE)
            return hk_fail(error, "it has more than %d colours", HK_PALETTE_SIZE - 1);
        palette[entry++] = (uint8_t)colour;
    }
    return true;
}

static bool read_palettes(HkSprite *sprite, const json_t *json, GError **error)
{
    if (!hk_json_object(json, hk_target_words, NULL, error))
        return false;
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autofree char *text = NULL;
        if (!hk_json_string(json, hk_target_words[target], &text, error))
            return false;
        if (text && !read_palette(sprite->palette[target], text, error))
            return hk_fail_in(error, "%s: ", hk_target_words[target]);
    }
    return true;
}

/* Validation counts the whole project's, but only once they are built. */
static size_t count_frames(const json_t *poses)
{
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(poses); i++)
        count += json_array_size(json_object_get(json_array_get(poses, i), "frames"));
    return count;
}

bool hk_read_sprite(HkProject *project, const json_t *json, size_t index, GError **error)
{
    HkSprite *sprite = hk_project_add_sprite(project, NULL, 0, 0);
    json_t *palettes = NULL, *poses = NULL;
    if (!hk_json_object(
            json, HK_WORDS("name", "size", "origin", "flip_origin", "palette", "source", "source_options", "poses"),
            HK_WORDS("name", "size", "poses"), error) ||
        !hk_json_string(json, "name", &sprite->name, error) || !hk_validate_name(sprite->name, error) ||
        !hk_json_pair(json, "size", &sprite->width, &sprite->height, error) ||
        !hk_validate_range("size: the width", sprite->width, 1, HK_MAX_SPRITE_SIDE, error) ||
        !hk_validate_range("size: the height", sprite->height, 1, HK_MAX_SPRITE_SIDE, error) ||
        !hk_json_pair(json, "origin", &sprite->origin_x, &sprite->origin_y, error) ||
        !hk_json_bool(json, "flip_origin", &sprite->flip_origin, error) ||
        !hk_json_path(json, "source", &sprite->source, error) ||
        !hk_json_path(json, "source_options", &sprite->source_options, error) ||
        !hk_json_child(json, "palette", JSON_OBJECT, &palettes, error) ||
        (palettes && !read_palettes(sprite, palettes, error) && !hk_fail_in(error, "palette: ")) ||
        !hk_json_child(json, "poses", JSON_ARRAY, &poses, error))
        return hk_fail_in_part(error, "sprite", json, index);
    if (count_frames(poses) > HK_MAX_FRAMES)
        return hk_fail(error, "%s: it has more frames than the limit of %d", sprite->name, HK_MAX_FRAMES);
    g_autoptr(GHashTable) box_names = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < json_array_size(poses); i++) {
        if (!read_pose(sprite, json_array_get(poses, i), i, box_names, error))
            return false;
    }
    return true;
}
