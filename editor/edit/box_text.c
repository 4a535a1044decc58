#include "editor/edit/box_text.h"

#include <jansson.h>

/* Beyond any box that is valid, and near enough that no sum overflows. */
enum { FARTHEST = 1 << 16 };

#define BOX_FORM "{s:i, s:i, s:i, s:i}"

char *hk_boxes_to_text(const char *name, const GArray *boxes)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < boxes->len; i++) {
        HkBox box = g_array_index(boxes, HkBox, i);
        json_auto_t *frame = json_pack(
            "{s:o}", name, box.w ? json_pack(BOX_FORM, "x", box.x, "y", box.y, "w", box.w, "h", box.h) : json_null());
        size_t start = text->len, size = json_dumpb(frame, NULL, 0, 0);
        json_dumpb(frame, g_string_set_size(text, start + size)->str + start, size, 0);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

static bool read_line(const char *line, char **name, GArray *boxes)
{
    json_auto_t *frame = json_loads(line, 0, NULL);
    if (json_object_size(frame) != 1)
        return false;
    void *only = json_object_iter(frame);
    *name = *name ? *name : g_strdup(json_object_iter_key(only));
    json_t *value = json_object_iter_value(only);
    HkBox box = {0};
    bool read = json_is_null(value) ||
                (json_unpack(value, BOX_FORM, "x", &box.x, "y", &box.y, "w", &box.w, "h", &box.h) == 0 && box.w > 0 &&
                 box.h > 0 && MIN(box.x, box.y) > -FARTHEST && MAX(MAX(box.x, box.y), MAX(box.w, box.h)) < FARTHEST);
    g_array_append_val(boxes, box);
    return read && g_str_equal(*name, json_object_iter_key(only));
}

GArray *hk_boxes_from_text(const char *text, char **name)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(HkBox));
    g_autofree char *found = NULL;
    for (int i = 0; lines[i]; i++)
        if (*g_strstrip(lines[i]) && !read_line(lines[i], &found, boxes))
            return NULL;
    if (!found)
        return NULL;
    *name = g_steal_pointer(&found);
    return g_steal_pointer(&boxes);
}
