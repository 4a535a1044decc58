/* The keys of a frame and of its boxes. */
#include "sdk/project/keys.h"

#include "sdk/project/placed.h"
#include "sdk/project/validate.h"
#include "sdk/text/text.h"

static const HkKey box_keys[] = {
    {HK_KEY(NULL, TEXT, HkNamedBox, name)},
    {HK_KEY("x", INT, HkNamedBox, box.x), .least = -HK_FARTHEST, .most = HK_FARTHEST, .required = true},
    {HK_KEY("y", INT, HkNamedBox, box.y), .least = -HK_FARTHEST, .most = HK_FARTHEST, .required = true},
    {HK_KEY("w", INT, HkNamedBox, box.w), .least = 1, .most = HK_MAX_SPRITE_SIDE, .required = true},
    {HK_KEY("h", INT, HkNamedBox, box.h), .least = 1, .most = HK_MAX_SPRITE_SIDE, .required = true},
    {HK_KEY("imported", BOOL, HkNamedBox, imported)},
};
const HkKeyTable hk_box_keys = {HK_ROWS(box_keys), .size = sizeof(HkNamedBox), .one_line = true};

static const HkSprite *sprite_of(const HkScope *frame)
{
    return frame->outer->outer->object;
}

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

static bool read_pixels(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    const HkSprite *sprite = sprite_of(scope);
    HkFrame *frame = scope->object;
    json_t *rows = NULL;
    if (!hk_json_child(json, key->name, JSON_ARRAY, &rows, error))
        return false;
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

static void write_pixels(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const HkSprite *sprite = sprite_of(scope);
    const HkFrame *frame = scope->object;
    if (!frame->pixels)
        return;
    const uint8_t *pixels = g_bytes_get_data(frame->pixels, NULL);
    char row[HK_MAX_SPRITE_SIDE + 1] = {0};
    hk_json_open(out, key->name, '[', HK_JSON_LINES);
    for (int y = 0; y < sprite->height; y++) {
        for (int x = 0; x < sprite->width; x++)
            row[x] = ".123456789abcdef"[*pixels++];
        hk_json_put_string(out, NULL, row);
    }
    hk_json_close(out, ']');
}

/* The scope's notes gather the sprite's box names, so that the first one over the limit ends the reading. */
static bool read_boxes(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    json_t *boxes = NULL, *box;
    const char *name;
    if (!hk_json_child(json, key->name, JSON_OBJECT, &boxes, error))
        return false;
    json_object_foreach (boxes, name, box) {
        g_autofree char *composed = hk_compose(name);
        HkNamedBox *named = hk_frame_set_box(scope->object, composed, (HkBox){0});
        g_hash_table_add(scope->notes, named->name);
        if (!hk_validate_range("the number of box names", (int)g_hash_table_size(scope->notes), 0, HK_MAX_BOX_NAMES,
                               error) ||
            !hk_keys_read(key->table, named, scope, box, error))
            return hk_fail_in(error, "box \"%s\": ", name);
    }
    return true;
}

static void write_boxes(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const GPtrArray *boxes = ((const HkFrame *)scope->object)->boxes;
    hk_json_open(out, key->name, '{', boxes->len == 1 ? HK_JSON_INLINE : HK_JSON_LINES);
    for (guint i = 0; i < boxes->len; i++)
        hk_keys_write(key->table, boxes->pdata[i], scope, ((const HkNamedBox *)boxes->pdata[i])->name, out);
    hk_json_close_or_drop(out, '}');
}

static char *frame_place(const HkScope *scope, size_t index)
{
    g_autofree char *pose = hk_pose_place(sprite_of(scope), scope->outer->object);
    return g_strdup_printf("%s, frame %zu", pose, index);
}

static const HkKey frame_keys[] = {
    {HK_KEY("duration", INT, HkFrame, duration), .usual = HK_DEFAULT_DURATION, .least = 1, .most = HK_MAX_DURATION},
    {HK_KEY("source_frame", INT, HkFrame, source_frame), .usual = HK_UNSET, .most = HK_MAX_FRAMES},
    {HK_KEY("pixels", BYTES, HkFrame, pixels), .read = read_pixels, .write = write_pixels},
    {HK_KEY("tiles", BYTES, HkFrame, tiles), .read = hk_read_placed, .write = hk_write_placed},
    {HK_KEY("boxes", LIST, HkFrame, boxes), .table = &hk_box_keys, .read = read_boxes, .write = write_boxes},
};
const HkKeyTable hk_frame_keys = {HK_ROWS(frame_keys), .size = sizeof(HkFrame), .place = frame_place, .shared = true};

HkFrame *hk_pose_add_frame(HkPose *pose)
{
    return hk_keys_add(&hk_frame_keys, pose->frames);
}

HkFrame *hk_pose_add_frame_copy(HkPose *pose, const HkFrame *frame)
{
    return hk_keys_add_copy(&hk_frame_keys, pose->frames, frame);
}

HkNamedBox *hk_frame_set_box(HkFrame *frame, const char *name, HkBox box)
{
    HkNamedBox *named = hk_frame_find_box(frame, name);
    if (!named) {
        named = hk_keys_add(&hk_box_keys, frame->boxes);
        named->name = g_strdup(name);
    }
    named->box = box;
    return named;
}
