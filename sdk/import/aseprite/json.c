/* The JSON that Aseprite exports beside a sheet. TexturePacker writes the same, and may also rotate frames. */
#include "sdk/text/json.h"
#include "sdk/import/aseprite/sheet.h"
#include "sdk/import/image.h"
#include "sdk/text/text.h"

enum { LARGEST = 1000000 };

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

static const char *text_of(const json_t *value)
{
    return json_is_string(value) ? json_string_value(value) : "";
}

/* `*cells` counts the frames that are as large as their canvas, as the cells of a grid are. */
static bool read_frame(HkSheet *sheet, const json_t *name, const json_t *json, size_t *cells, GError **error)
{
    HkSheetFrame frame = {text_of(name), .rotated = json_is_true(json_object_get(json, "rotated"))};
    if (!read_box(json, "frame", &frame.in_sheet, error) || !hk_json_int(json, "duration", &frame.duration, error) ||
        (json_object_get(json, "spriteSourceSize") && !read_box(json, "spriteSourceSize", &frame.on_canvas, error)))
        return false;
    int width = frame.on_canvas.x + frame.in_sheet.w, height = frame.on_canvas.y + frame.in_sheet.h;
    const json_t *size = json_object_get(json, "sourceSize");
    if (size && (!read_number(size, "w", &width, error) || !read_number(size, "h", &height, error)))
        return hk_fail_in(error, "sourceSize: ");
    sheet->width = MAX(sheet->width, width);
    sheet->height = MAX(sheet->height, height);
    *cells += frame.on_canvas.w == width && frame.on_canvas.h == height;
    sheet->is_grid |= frame.on_canvas.x != 0 || frame.on_canvas.y != 0;
    g_array_append_val(sheet->frames, frame);
    return true;
}

/* In the hash form Aseprite repeats a key for each cell of a grid, and for any name without {frame}. So that object is
 * rewritten, in place, as a list of names and frames in turn. False if "frames" is no object. */
static bool list_frames_by_name(char *text)
{
    int depth = 0;
    bool inside = false;
    for (char *c = text; *c; c++) {
        if (depth == 1 && g_str_has_prefix(c, "\"frames\"")) {
            c += strlen("\"frames\"");
            c += strspn(c, " \t\n:");
            if (*c != '{')
                return false;
            *c = '[';
            inside = true;
        }
        if (*c == '"') {
            for (c++; *c && *c != '"'; c++)
                c += *c == '\\' && c[1];
            if (!*c)
                break;
        }
        depth += (*c == '{' || *c == '[') - (*c == '}' || *c == ']');
        if (inside && depth == 2 && *c == ':')
            *c = ',';
        if (inside && depth == 1) {
            *c = ']';
            break;
        }
    }
    return inside;
}

static bool read_frames(HkReader *reader, HkSheet *sheet, const json_t *list, bool by_name)
{
    size_t count = json_array_size(list) / (by_name ? 2 : 1), cells = 0;
    if (count == 0)
        return hk_reader_fail(reader, "it has no \"frames\"");
    for (size_t i = 0; i < count; i++) {
        const json_t *frame = json_array_get(list, by_name ? 2 * i + 1 : i);
        const json_t *name = by_name ? json_array_get(list, 2 * i) : json_object_get(frame, "filename");
        if (!read_frame(sheet, name, frame, &cells, reader->error))
            return hk_fail_in(reader->error, "%s: frame %zu: ", reader->path, i);
    }
    sheet->is_grid &= cells == count;
    sheet->is_unordered = by_name;
    return hk_reader_spend_frames(reader, (gint64)count, sheet->width, sheet->height);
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
        g_array_append_vals(tags, &(HkSheetTag){text_of(json_object_get(tag, "name")), from, to, (HkPlayOrder)order},
                            1);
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

static int compare_keys(const void *a, const void *b)
{
    return ((const HkSliceKey *)a)->frame - ((const HkSliceKey *)b)->frame;
}

/* `keys` gets an array of HkSliceKey, in order, for each slice of `list`. */
static bool read_slices(HkReader *reader, HkSheet *sheet, const json_t *list, GPtrArray *keys)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *slice = json_array_get(list, i);
        GArray *own = g_array_new(FALSE, FALSE, sizeof(HkSliceKey));
        g_ptr_array_add(keys, own);
        json_t *listed = NULL;
        if (!hk_json_child(slice, "keys", JSON_ARRAY, &listed, reader->error))
            return hk_fail_in(reader->error, "slice %zu: ", i);
        for (size_t k = 0; k < json_array_size(listed); k++) {
            if (!read_key(own, json_array_get(listed, k), reader->error))
                return hk_fail_in(reader->error, "slice %zu, key %zu: ", i, k);
            if (json_object_get(json_array_get(listed, k), "center"))
                hk_reader_warn(reader, "slice \"%s\": its nine-patch centre was left out",
                               text_of(json_object_get(slice, "name")));
            sheet->last_key = MAX(sheet->last_key, g_array_index(own, HkSliceKey, k).frame);
        }
        g_array_sort(own, compare_keys);
    }
    return true;
}

/* The key that a frame shows, as it lies on that frame. Its width is 0 if there is none. */
static HkSliceKey key_on_frame(const HkSheet *sheet, const GArray *keys, const HkSheetFrame *frame, bool exact)
{
    guint after = 0;
    for (guint end = keys->len; after < end;) {
        guint middle = (after + end) / 2;
        if (g_array_index(keys, HkSliceKey, middle).frame <= frame->source)
            after = middle + 1;
        else
            end = middle;
    }
    HkSliceKey key = after > 0 ? g_array_index(keys, HkSliceKey, after - 1) : (HkSliceKey){0};
    if (exact && key.frame != frame->source)
        return (HkSliceKey){0};
    if (sheet->is_grid) {
        HkBox box = key.bounds, cell = frame->on_canvas;
        int left = MAX(box.x, cell.x), top = MAX(box.y, cell.y);
        key.bounds = (HkBox){left - cell.x, top - cell.y, MIN(box.x + box.w, cell.x + cell.w) - left,
                             MIN(box.y + box.h, cell.y + cell.h) - top};
        key.pivot_x += box.x - left;
        key.pivot_y += box.y - top;
    }
    return key.bounds.w > 0 && key.bounds.h > 0 ? key : (HkSliceKey){0};
}

static bool can_place_boxes(HkReader *reader, const HkSheet *sheet)
{
    bool boxes_vary = sheet->last_key > 0 || reader->settings.exact_keys;
    const char *doubt = sheet->several_files ? "it holds several files, and does not say which each slice is from"
                        : boxes_vary         ? sheet->doubt
                                             : NULL;
    return !doubt || hk_reader_fail(reader,
                                    "it cannot be told which frames its boxes belong to: %s. Import the .aseprite "
                                    "file, or export all frames of one file with their tags and the usual names.",
                                    doubt);
}

/* Renumbers the keys from the source file's frames to the sheet's. */
static bool add_boxes(HkReader *reader, HkSprite *sprite, const HkSheet *sheet, const json_t *list,
                      const GPtrArray *keys)
{
    if (keys->len > 0 &&
        (!can_place_boxes(reader, sheet) ||
         !hk_reader_spend_unpacked(reader, (gint64)keys->len * sheet->frames->len * (gint64)sizeof(int))))
        return false;
    g_autoptr(GPtrArray) slices = hk_slices_new();
    gint64 boxes = 0;
    for (guint i = 0; i < keys->len && boxes <= HK_MAX_IMPORTED_BOXES; i++) {
        GArray *placed = hk_slices_add(slices, text_of(json_object_get(json_array_get(list, i), "name")));
        bool shown = false;
        for (guint k = 0; k < sheet->frames->len; k++) {
            HkSliceKey key = key_on_frame(sheet, keys->pdata[i], &g_array_index(sheet->frames, HkSheetFrame, k),
                                          reader->settings.exact_keys);
            key.frame = (int)k;
            if (shown || key.bounds.w > 0)
                g_array_append_val(placed, key);
            shown = key.bounds.w > 0;
            boxes += shown;
        }
    }
    return hk_apply_slices(reader, sprite, slices);
}

static bool draw_frame(HkReader *reader, const HkSprite *sprite, const HkSheet *layout, int index, const HkImage *sheet,
                       uint32_t *canvas)
{
    const HkSheetFrame *frame = &g_array_index(layout->frames, HkSheetFrame, index);
    HkBox from = frame->in_sheet, to = frame->on_canvas;
    if (layout->is_grid)
        to.x = to.y = 0;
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

static bool paint(HkReader *reader, HkSprite *sprite, const HkSheet *layout, const json_t *meta)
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
        if (!draw_frame(reader, sprite, layout, i, sheet, frames->pixels + i * sprite->width * sprite->height))
            return false;
    }
    return hk_paint_sprite(reader, sprite, frames);
}

static bool add_sprite(HkReader *reader, HkSheet *sheet, const json_t *meta)
{
    const json_t *layers = json_object_get(meta, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++)
        g_hash_table_add(sheet->layers, (char *)text_of(json_object_get(json_array_get(layers, i), "name")));
    g_autofree char *app = g_ascii_strdown(text_of(json_object_get(meta, "app")), -1);
    sheet->by_aseprite = strstr(app, "aseprite") || strstr(app, "libresprite");
    json_t *slices = NULL;
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    if (!read_tags(sheet->tags, meta, reader->error) ||
        !hk_json_child(meta, "slices", JSON_ARRAY, &slices, reader->error) || !read_slices(reader, sheet, slices, keys))
        return hk_fail_in(reader->error, "%s: ", reader->path);
    g_autoptr(GArray) tags = hk_tags_new();
    if (!hk_sheet_trace(reader, sheet, tags))
        return false;

    HkSprite *sprite = hk_add_flat_sprite(reader, reader->name, sheet->width, sheet->height, (int)sheet->frames->len);
    for (int i = 0; i < (int)sheet->frames->len; i++) {
        int duration = g_array_index(sheet->frames, HkSheetFrame, i).duration;
        if (duration > 0) {
            hk_flat_frame(sprite, i)->duration = hk_reader_duration(reader, duration);
            reader->gives |= HK_IMPORT_GIVES_DURATIONS;
        }
    }
    return add_boxes(reader, sprite, sheet, slices, keys) && paint(reader, sprite, sheet, meta) &&
           hk_apply_tags(reader, sprite, tags);
}

bool hk_read_aseprite_json(HkReader *reader)
{
    g_autofree char *text = hk_reader_text(reader);
    bool by_name = text && list_frames_by_name(text);
    g_autoptr(json_t) root = text ? hk_json_parse(text, reader->path, JSON_REJECT_DUPLICATES, reader->error) : NULL;
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(HkSheetFrame));
    g_autoptr(GArray) tags = g_array_new(FALSE, FALSE, sizeof(HkSheetTag));
    g_autoptr(GHashTable) layers = g_hash_table_new(g_str_hash, g_str_equal);
    HkSheet sheet = {frames, tags, .layers = layers};
    return root && read_frames(reader, &sheet, json_object_get(root, "frames"), by_name) &&
           add_sprite(reader, &sheet, json_object_get(root, "meta"));
}
