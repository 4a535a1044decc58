#include "sdk/import/tiled/object.h"

#include "sdk/import/tiled/layers.h"
#include "sdk/import/tiled/properties.h"
#include "sdk/text/text.h"

#include <math.h>

enum { MOST_CORNERS = 1024, ROUND_CORNERS = 32 };

/* The object, or else its template. A template's own template is not followed, as in Tiled. */
static const json_t *holder(const HkTiledObject *object, const char *key)
{
    const json_t *own = json_object_get(object->own, key);
    return own && (!json_is_string(own) || json_string_length(own) > 0) ? object->own : object->template;
}

static const json_t *member(const HkTiledObject *object, const char *key)
{
    const json_t *value = json_object_get(holder(object, key), key);
    return json_is_false(value) ? NULL : value;
}

static const json_t *tile_node(const HkTiledObject *object)
{
    return object->set ? g_hash_table_lookup(object->set->tiles, GINT_TO_POINTER(object->tile)) : NULL;
}

const char *hk_tiled_object_name(const HkTiledObject *object)
{
    return hk_tiled_text(holder(object, "name"), "name");
}

const char *hk_tiled_object_class(const HkTiledObject *object)
{
    const char *name = hk_tiled_class(object->own);
    name = name ? name : hk_tiled_class(object->template);
    return name ? name : hk_tiled_class(tile_node(object));
}

static void add_corner(HkTiledObject *object, double x, double y)
{
    g_array_append_vals(object->corners, &(HkSpot){x, y}, 1);
}

/* XML has them as one text, "0,0 16,-8". */
static bool read_points(HkTiled *tiled, HkTiledObject *object, const json_t *points)
{
    const char *text = hk_tiled_text(points, "points");
    for (size_t i = 0;
         object->corners->len <= MOST_CORNERS && (text ? text[strspn(text, " ")] != '\0' : i < json_array_size(points));
         i++) {
        HkSpot spot = {0};
        char *comma = NULL, *end = NULL;
        if (text) {
            spot.x = g_ascii_strtod(text, &comma);
            spot.y = *comma == ',' ? g_ascii_strtod(comma + 1, &end) : NAN;
            if (!(fabs(spot.x) < 1e10 && fabs(spot.y) < 1e10) || end == comma + 1)
                return hk_tiled_fail(tiled, object->path, object->own, "its \"points\" must be pairs such as 16,-8");
            text = end;
        } else if (!hk_tiled_real(tiled, object->path, json_array_get(points, i), "x", &spot.x) ||
                   !hk_tiled_real(tiled, object->path, json_array_get(points, i), "y", &spot.y)) {
            return false;
        }
        add_corner(object, spot.x, spot.y);
    }
    return object->corners->len <= MOST_CORNERS ||
           hk_tiled_fail(tiled, object->path, object->own, "it has more points than the limit of %d", MOST_CORNERS);
}

/* A rectangle whose corners are quarters of an ellipse. */
static void add_rounded(HkTiledObject *object, HkSpot size, HkSpot radius)
{
    for (int i = 0; i < ROUND_CORNERS; i++) {
        double angle = (i + 0.5) * 2 * G_PI / ROUND_CORNERS, across = cos(angle), down = sin(angle);
        add_corner(object, (across > 0 ? size.x - radius.x : radius.x) + across * radius.x,
                   (down > 0 ? size.y - radius.y : radius.y) + down * radius.y);
    }
}

/* Where its top left is from its position. A tile stands on that, unless its tileset says otherwise. */
static HkSpot tile_corner(const HkTiledObject *object, HkSpot *size)
{
    const HkTileset *tileset = object->set->tileset;
    HkSpot natural = hk_piece_placing(&(HkPiece){tileset, object->tile, .grid_width = 1, .grid_height = 1}).size;
    *size = size->x > 0 && size->y > 0 ? *size : natural;
    const char *word = hk_tiled_text(object->set->node, "objectalignment");
    word = word && !g_str_equal(word, "unspecified") ? word : "bottomleft";
    double across = strstr(word, "left") ? 0 : strstr(word, "right") ? 1 : 0.5;
    double down = strstr(word, "top") ? 0 : strstr(word, "bottom") ? 1 : 0.5;
    return (HkSpot){size->x * (tileset->offset_x / natural.x - across),
                    size->y * (tileset->offset_y / natural.y - down)};
}

static bool read_outline(HkTiled *tiled, HkTiledObject *object, HkSpot size)
{
    const json_t *points = member(object, member(object, "polygon") ? "polygon" : "polyline");
    if (points) {
        if (!read_points(tiled, object, points))
            return false;
        guint count = object->corners->len;
        const HkSpot *spots = (const HkSpot *)object->corners->data;
        object->is_line = !member(object, "polygon") && count > 1 &&
                          (spots->x != spots[count - 1].x || spots->y != spots[count - 1].y);
        object->has_area = object->is_line || count > 2;
        if (count == 0)
            add_corner(object, 0, 0);
        return true;
    }
    HkSpot corner = object->set ? tile_corner(object, &size) : (HkSpot){0};
    size = member(object, "point") ? (HkSpot){0} : size;
    object->has_area = size.x > 0 && size.y > 0 && !member(object, "text");
    if (member(object, "ellipse") || member(object, "capsule")) {
        double least = MIN(size.x, size.y) / 2;
        add_rounded(object, size,
                    member(object, "ellipse") ? (HkSpot){size.x / 2, size.y / 2} : (HkSpot){least, least});
        return true;
    }
    object->is_rectangle = true;
    for (int i = 0; i < 4; i++)
        add_corner(object, corner.x + (i == 1 || i == 2 ? size.x : 0), corner.y + (i >= 2 ? size.y : 0));
    return true;
}

/* It turns clockwise about its position. */
static bool read_place(HkTiled *tiled, HkTiledObject *object)
{
    enum { X, Y, WIDTH, HEIGHT, ROTATION, COUNT };
    static const char *const keys[COUNT] = {"x", "y", "width", "height", "rotation"};
    double values[COUNT] = {0};
    for (size_t i = 0; i < COUNT; i++) {
        if (!hk_tiled_real(tiled, object->path, holder(object, keys[i]), keys[i], &values[i]))
            return false;
    }
    if (!read_outline(tiled, object, (HkSpot){values[WIDTH], values[HEIGHT]}))
        return false;
    double across = cos(values[ROTATION] * G_PI / 180), down = sin(values[ROTATION] * G_PI / 180);
    if (fmod(values[ROTATION], 90) == 0) {
        across = round(across);
        down = round(down);
    } else {
        object->is_rectangle = false;
    }
    for (guint i = 0; i < object->corners->len; i++) {
        HkSpot *spot = &g_array_index(object->corners, HkSpot, i);
        *spot = (HkSpot){values[X] + spot->x * across - spot->y * down, values[Y] + spot->x * down + spot->y * across};
    }
    return hk_reader_spend_unpacked(tiled->reader, (gint64)(object->corners->len * sizeof(HkSpot)));
}

/* A template's tile is of the template's own tileset. */
static bool find_tile(HkTiled *tiled, HkTiledObject *object, const GArray *uses, const char *template_path,
                      const json_t *template_root)
{
    double number = 0;
    const json_t *owner = holder(object, "gid");
    if (!hk_tiled_real(tiled, object->path, owner, "gid", &number))
        return false;
    if (!uses || number < 1 || number > G_MAXUINT32)
        return true;
    g_autoptr(GArray) own = owner == object->own ? NULL : hk_tiled_read_uses(tiled, template_path, template_root);
    if (owner != object->own && !own)
        return false;
    object->set = hk_tiled_find_tile(own ? own : uses, (uint32_t)number, &object->tile);
    object->is_flipped = (uint32_t)number & HK_TILED_FLIP_X;
    return true;
}

bool hk_tiled_read_object(HkTiled *tiled, const char *path, const json_t *node, const GArray *uses,
                          HkTiledObject *object)
{
    *object = (HkTiledObject){node, .path = path, .values = json_object(), g_array_new(FALSE, FALSE, sizeof(HkSpot))};
    const char *named = hk_tiled_text(node, "template");
    g_autofree char *template_path = named ? hk_path_beside(path, named) : NULL;
    const json_t *root = NULL;
    if (template_path && !hk_tiled_open(tiled, template_path, &root))
        return false;
    object->template = json_object_get(root, "object");
    if (!find_tile(tiled, object, uses, template_path, root) || !read_place(tiled, object))
        return false;
    hk_tiled_add_defaults(tiled, object->values, hk_tiled_object_class(object), "object");
    hk_tiled_add_properties(tiled, object->values, tile_node(object));
    hk_tiled_add_properties(tiled, object->values, object->template);
    hk_tiled_add_properties(tiled, object->values, node);
    return hk_tiled_spend_properties(tiled, object->values);
}

void hk_tiled_object_clear(HkTiledObject *object)
{
    json_decref(object->values);
    g_array_unref(object->corners);
}

void hk_tiled_object_marks(const HkTiled *tiled, const HkTiledObject *object, GArray *marks)
{
    hk_marks_add_if_usual(marks, hk_tiled_object_name(object));
    hk_marks_add_if_usual(marks, hk_tiled_object_class(object));
    hk_tiled_add_marks(tiled, marks, object->values, true);
}

HkArea *hk_tiled_object_area(const HkTiled *tiled, const HkTiledObject *object, GPtrArray *areas, HkSpot offset,
                             double floor)
{
    const char *name = hk_tiled_object_name(object);
    HkArea *area = hk_areas_add(areas, name ? name : hk_tiled_object_class(object));
    area->is_rectangle = object->is_rectangle;
    const HkSpot *spots = (const HkSpot *)object->corners->data;
    guint count = object->corners->len;
    for (guint i = 0; i < count; i++)
        g_array_append_vals(area->corners, &(HkSpot){spots[i].x + offset.x, spots[i].y + offset.y}, 1);
    if (object->is_line)
        g_array_append_vals(area->corners,
                            (HkSpot[]){{spots[count - 1].x + offset.x, floor}, {spots->x + offset.x, floor}}, 2);
    hk_tiled_object_marks(tiled, object, area->marks);
    return area;
}
