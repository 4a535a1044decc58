/* The JSON that Aseprite exports beside a sheet. TexturePacker writes the same, and may also rotate frames. */
#include "sdk/text/json.h"
#include "sdk/import/boxes.h"
#include "sdk/import/image.h"
#include "sdk/import/tags.h"
#include "sdk/text/text.h"

enum { LARGEST = 1000000 };

typedef struct {
    HkBox in_sheet, on_canvas;
    bool rotated;
    int duration;
} Frame;

typedef struct {
    GArray *frames; /* Frame */
    int width, height;
} Layout;

static bool read_number(const json_t *object, const char *key, int *number, GError **error)
{
    if (!json_is_number(json_object_get(object, key)))
        return hk_fail(error, "\"%s\" must be a number", key);
    return hk_json_int(object, key, number, error) &&
           (ABS(*number) <= LARGEST || hk_fail(error, "\"%s\" is far too large", key));
}

static bool read_box(const json_t *parent, const char *key, HkBox *box, GError **error)
{
    const json_t *json = json_object_get(parent, key);
    if (!json_is_object(json))
        return hk_fail(error, "\"%s\" is missing", key);
    return (read_number(json, "x", &box->x, error) && read_number(json, "y", &box->y, error) &&
            read_number(json, "w", &box->w, error) && read_number(json, "h", &box->h, error) &&
            ((box->w >= 0 && box->h >= 0) || hk_fail(error, "a size cannot be negative"))) ||
           hk_fail_in(error, "%s: ", key);
}

static bool read_frame(Layout *layout, const json_t *json, GError **error)
{
    Frame frame = {.rotated = json_is_true(json_object_get(json, "rotated"))};
    if (!read_box(json, "frame", &frame.in_sheet, error) || !hk_json_int(json, "duration", &frame.duration, error) ||
        (json_object_get(json, "spriteSourceSize") && !read_box(json, "spriteSourceSize", &frame.on_canvas, error)))
        return false;
    int width = frame.on_canvas.x + frame.in_sheet.w, height = frame.on_canvas.y + frame.in_sheet.h;
    const json_t *size = json_object_get(json, "sourceSize");
    if (size && (!read_number(size, "w", &width, error) || !read_number(size, "h", &height, error)))
        return hk_fail_in(error, "sourceSize: ");
    layout->width = MAX(layout->width, width);
    layout->height = MAX(layout->height, height);
    g_array_append_val(layout->frames, frame);
    return true;
}

static bool read_frames(HkReader *reader, Layout *layout, json_t *frames)
{
    size_t count = json_array_size(frames) + json_object_size(frames);
    if (count == 0)
        return hk_reader_fail(reader, "it has no \"frames\"");
    void *member = json_object_iter(frames);
    for (size_t i = 0; i < count; i++, member = json_object_iter_next(frames, member)) {
        if (!read_frame(layout, member ? json_object_iter_value(member) : json_array_get(frames, i), reader->error))
            return hk_fail_in(reader->error, "%s: frame %zu: ", reader->path, i);
    }
    return hk_reader_spend_frames(reader, (gint64)count, layout->width, layout->height);
}

static bool read_tags(GArray *tags, const json_t *meta, GError **error)
{
    static const char *const orders[] = {"forward", "reverse", "pingpong", "pingpong_reverse", NULL};
    json_t *list = NULL;
    if (!hk_json_child(meta, "frameTags", JSON_ARRAY, &list, error))
        return false;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *tag = json_array_get(list, i);
        int from, to, order = HK_PLAY_FORWARD;
        if (!read_number(tag, "from", &from, error) || !read_number(tag, "to", &to, error) ||
            !hk_json_word(tag, "direction", orders, &order, error))
            return hk_fail_in(error, "tag %zu: ", i);
        hk_tags_add(tags, json_string_value(json_object_get(tag, "name")), from, to, (HkPlayOrder)order);
    }
    return true;
}

static bool read_key(GArray *keys, const json_t *json, GError **error)
{
    const json_t *pivot = json_object_get(json, "pivot");
    HkSliceKey key = {.has_pivot = json_is_object(pivot)};
    if (!read_number(json, "frame", &key.frame, error) || !read_box(json, "bounds", &key.bounds, error))
        return false;
    if (key.has_pivot &&
        (!read_number(pivot, "x", &key.pivot_x, error) || !read_number(pivot, "y", &key.pivot_y, error)))
        return hk_fail_in(error, "pivot: ");
    g_array_append_val(keys, key);
    return true;
}

static bool read_slices(HkReader *reader, GPtrArray *slices, const json_t *meta)
{
    json_t *list = NULL;
    if (!hk_json_child(meta, "slices", JSON_ARRAY, &list, reader->error))
        return false;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = json_string_value(json_object_get(json_array_get(list, i), "name"));
        GArray *keys = hk_slices_add(slices, name);
        json_t *listed = NULL;
        if (!hk_json_child(json_array_get(list, i), "keys", JSON_ARRAY, &listed, reader->error))
            return hk_fail_in(reader->error, "slice %zu: ", i);
        for (size_t k = 0; k < json_array_size(listed); k++) {
            if (!read_key(keys, json_array_get(listed, k), reader->error))
                return hk_fail_in(reader->error, "slice %zu, key %zu: ", i, k);
            if (json_object_get(json_array_get(listed, k), "center"))
                hk_reader_warn(reader, "slice \"%s\": its nine-patch centre was left out", name ? name : "");
        }
    }
    return true;
}

static bool draw_frame(HkReader *reader, const HkSprite *sprite, const Frame *frame, int index, const HkImage *sheet,
                       uint32_t *canvas)
{
    HkBox from = frame->in_sheet, to = frame->on_canvas;
    if (from.x < 0 || from.y < 0 || from.x + (frame->rotated ? from.h : from.w) > sheet->width ||
        from.y + (frame->rotated ? from.w : from.h) > sheet->height)
        return hk_reader_fail(reader, "frame %d lies outside the sheet, which is %dx%d. Export both files again.",
                              index, sheet->width, sheet->height);
    /* Inner padding makes the place in the sheet larger than the art, by the same on each side. */
    int padding = from.w - to.w == from.h - to.h && to.w > 0 ? MAX(from.w - to.w, 0) / 2 : 0;
    int left = to.x - padding, top = to.y - padding;
    for (int y = MAX(top, 0); y < MIN(top + from.h, sprite->height); y++) {
        for (int x = MAX(left, 0); x < MIN(left + from.w, sprite->width); x++) {
            int across = frame->rotated ? from.h - 1 - (y - top) : x - left, down = frame->rotated ? x - left : y - top;
            canvas[y * sprite->width + x] = sheet->pixels[(from.y + down) * sheet->width + from.x + across];
        }
    }
    return true;
}

static bool paint(HkReader *reader, HkSprite *sprite, const Layout *layout, const json_t *meta)
{
    const char *named = reader->settings.art ? reader->settings.art : json_string_value(json_object_get(meta, "image"));
    g_autofree char *path = named ? hk_path_beside(reader->path, named) : hk_reader_companion(reader, ".png");
    g_autoptr(HkImage) sheet = NULL;
    if (!hk_png_open(reader, path, &sheet))
        return false;
    if (!sheet)
        return true;
    g_autoptr(HkImage) frames = hk_image_new(sprite->width, sprite->height * (int)layout->frames->len, sheet);
    for (int i = 0; i < (int)layout->frames->len; i++) {
        if (!draw_frame(reader, sprite, &g_array_index(layout->frames, Frame, i), i, sheet,
                        frames->pixels + i * sprite->width * sprite->height))
            return false;
    }
    return hk_paint_sprite(reader, sprite, frames);
}

bool hk_read_aseprite_json(HkReader *reader)
{
    g_autofree char *text = hk_reader_text(reader);
    g_autoptr(json_t) root = text ? hk_json_parse(text, reader->path, JSON_REJECT_DUPLICATES, reader->error) : NULL;
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(Frame));
    Layout layout = {.frames = frames};
    if (!root || !read_frames(reader, &layout, json_object_get(root, "frames")))
        return false;
    const json_t *meta = json_object_get(root, "meta");
    g_autoptr(GArray) tags = hk_tags_new();
    g_autoptr(GPtrArray) slices = hk_slices_new();
    if (!read_tags(tags, meta, reader->error) || !read_slices(reader, slices, meta))
        return hk_fail_in(reader->error, "%s: ", reader->path);

    HkSprite *sprite = hk_add_flat_sprite(reader, reader->name, layout.width, layout.height, (int)frames->len);
    for (int i = 0; i < (int)frames->len; i++) {
        int duration = g_array_index(frames, Frame, i).duration;
        if (duration > 0) {
            hk_flat_frame(sprite, i)->duration = hk_reader_duration(reader, duration);
            reader->gives |= HK_IMPORT_GIVES_DURATIONS;
        }
    }
    return hk_apply_slices(reader, sprite, slices) && paint(reader, sprite, &layout, meta) &&
           hk_apply_tags(reader, sprite, tags);
}
