/* What a tile says about collisions: rectangles, which become boxes, and properties, which become flags. */
#include "sdk/import/names.h"
#include "sdk/import/tiled/layers.h"
#include "sdk/import/tiled/tileset.h"
#include "sdk/text/text.h"

#include <math.h>

/* An object's members, or else its template's. A template's own template is not followed, as in Tiled. */
typedef struct {
    const json_t *own, *template;
} Object;

static const json_t *holder(Object object, const char *key)
{
    const json_t *own = json_object_get(object.own, key);
    return own && (!json_is_string(own) || json_string_length(own) > 0) ? object.own : object.template;
}

static const char *other_shape(Object object)
{
    static const char *const shapes[][2] = {
        {"ellipse", "an ellipse"}, {"polygon", "a polygon"}, {"polyline", "a polyline"}, {"point", "a point"},
        {"capsule", "a capsule"},  {"text", "a text"},       {"gid", "a tile object"}};
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        const json_t *mark = json_object_get(holder(object, shapes[i][0]), shapes[i][0]);
        if (mark && !json_is_false(mark))
            return shapes[i][1];
    }
    return NULL;
}

static char *box_name(Object object)
{
    const char *name = NULL;
    for (const char *const *key = HK_WORDS("name", "type", "class"); *key && !name; key++)
        name = hk_tiled_text(holder(object, *key), *key);
    return hk_clean_name(name, "solid");
}

typedef struct {
    double start, end;
} Span;

static Span flip_span(Span span, bool flipped)
{
    return flipped ? (Span){1 - span.end, 1 - span.start} : span;
}

/* False if it had to be rounded. */
static bool to_pixels(Span span, int side, int *start, int *size)
{
    double first = CLAMP(span.start * side, -1e6, 1e6), last = CLAMP(span.end * side, -1e6, 1e6);
    *start = (int)lround(first);
    *size = MAX((int)lround(last) - *start, 1);
    return fabs(first - *start) < 1e-6 && fabs(last - *start - *size) < 1e-6;
}

static bool add_rectangle(HkTiled *tiled, HkBoxAdder *adder, HkFrame *frame, HkTileChoice tile, Object object)
{
    static const char *const keys[] = {"x", "y", "width", "height", "rotation"};
    const HkTileset *set = tile.tileset;
    double values[G_N_ELEMENTS(keys)] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (!hk_tiled_real(tiled, set->path, holder(object, keys[i]), keys[i], &values[i]))
            return false;
    }
    double x = values[0], y = values[1], w = values[2], h = values[3], turns = values[4] / 90;
    const char *shape = other_shape(object);
    if (shape || w <= 0 || h <= 0 || turns != floor(turns)) {
        hk_reader_warn(tiled->reader, "tileset \"%s\", tile %d: %s was left out, since boxes are upright rectangles",
                       set->name, tile.id,
                       shape            ? shape
                       : w > 0 && h > 0 ? "a turned rectangle"
                                        : "a shape without a size");
        return true;
    }
    /* It turns clockwise about its top left corner. */
    for (long turn = (lround(turns) % 4 + 4) % 4; turn > 0; turn--) {
        double across = -h;
        h = w;
        w = across;
    }
    Span across = {MIN(x, x + w) / set->width, MAX(x, x + w) / set->width};
    Span down = {MIN(y, y + h) / set->height, MAX(y, y + h) / set->height};
    bool swapped = tile.flips & HK_TILED_FLIP_DIAGONAL;
    HkBox box;
    bool exact = to_pixels(flip_span(swapped ? down : across, tile.flips & HK_TILED_FLIP_X), adder->sprite->width,
                           &box.x, &box.w);
    if (!to_pixels(flip_span(swapped ? across : down, tile.flips & HK_TILED_FLIP_Y), adder->sprite->height, &box.y,
                   &box.h) ||
        !exact)
        hk_reader_warn(tiled->reader, "tileset \"%s\": boxes were rounded to whole pixels", set->name);
    g_autofree char *name = box_name(object);
    hk_add_box(adder, frame, name, box);
    return true;
}

bool hk_add_tile_boxes(HkTiled *tiled, HkBoxAdder *adder, HkFrame *frame, HkTileChoice tile)
{
    const json_t *objects = json_object_get(json_object_get(hk_tile_node(tile), "objectgroup"), "objects");
    if (!hk_reader_spend_boxes(tiled->reader, (gint64)json_array_size(objects)))
        return false;
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const char *template = hk_tiled_text(json_array_get(objects, i), "template");
        g_autofree char *path = template ? hk_path_beside(tile.tileset->path, template) : NULL;
        const json_t *root = NULL;
        if ((path && !hk_tiled_open(tiled, path, &root)) ||
            !add_rectangle(tiled, adder, frame, tile,
                           (Object){json_array_get(objects, i), json_object_get(root, "object")}))
            return false;
    }
    return true;
}

/* The flag's bit, which is claimed if it is new. -1 if all are taken. */
static int find_flag(HkReader *reader, HkMap *map, const char *name)
{
    g_autofree char *key = hk_name_key(name);
    if (g_strv_contains(HK_WORDS("solid", "collides", "collide", "collision", "collidable"), key)) {
        reader->gives |= HK_IMPORT_GIVES_SOLID;
        return 0;
    }
    if (g_strv_contains(HK_WORDS("one_way", "oneway"), key)) {
        reader->gives |= HK_IMPORT_GIVES_ONE_WAY;
        return 1;
    }
    /* A project file writes "bit3" for a flag without a name. */
    g_autofree char *own =
        g_str_has_prefix(key, "bit") && strlen(key) == 4 ? g_strconcat(name, " flag", NULL) : g_strdup(name);
    g_autofree char *own_key = hk_name_key(own);
    for (int bit = 2; bit < HK_TILE_FLAG_COUNT; bit++) {
        if (!map->flag_names[bit])
            map->flag_names[bit] = g_strdup(own);
        g_autofree char *known = hk_name_key(map->flag_names[bit]);
        if (g_str_equal(known, own_key))
            return bit;
    }
    return -1;
}

/* 1 or 0, or -1 for a value that is not a yes or a no. */
static int truth(const json_t *value)
{
    const char *text = json_string_value(value);
    if (!text)
        return json_is_true(value) || json_number_value(value) == 1                               ? 1
               : json_is_false(value) || (json_is_number(value) && json_number_value(value) == 0) ? 0
                                                                                                  : -1;
    int word = hk_choose_word("", text, HK_WORDS("false", "true", "0", "1", "no", "yes"), NULL);
    return word < 0 ? -1 : word % 2;
}

static void set_flag(HkReader *reader, HkMap *map, int tile, const char *raw_name, int value)
{
    g_autofree char *name = hk_clean_name(raw_name, "flag");
    int bit = value < 0 ? -1 : find_flag(reader, map, name);
    if (bit >= 0)
        map->tile_flags[tile] |= (uint8_t)(value << bit);
    else
        hk_reader_warn(reader, "the tile property \"%s\" was left out, since %s", name,
                       value < 0 ? "a flag is true or false" : "a map has room for only six flags of its own");
}

void hk_add_tile_flags(HkReader *reader, HkMap *map, const HkTileChoice *tiles, int count)
{
    enum { MOST_PROPERTIES = 64 };
    for (int tile = 0; tile < count; tile++) {
        const json_t *node = hk_tile_node(tiles[tile]);
        json_t *properties = json_object_get(node, "properties");
        size_t listed = json_array_size(properties) + json_object_size(properties);
        if (listed > MOST_PROPERTIES)
            hk_reader_warn(reader, "a tile's properties after the first %d were left out", MOST_PROPERTIES);
        void *member = json_object_iter(properties);
        for (size_t i = 0; i < MIN(listed, MOST_PROPERTIES); i++, member = json_object_iter_next(properties, member)) {
            const json_t *property = json_array_get(properties, i);
            set_flag(reader, map, tile, member ? json_object_iter_key(member) : hk_tiled_text(property, "name"),
                     truth(member ? json_object_iter_value(member) : json_object_get(property, "value")));
        }
        const char *class = hk_tiled_text(node, hk_tiled_text(node, "type") ? "type" : "class");
        if (class)
            set_flag(reader, map, tile, class, true);
    }
}
