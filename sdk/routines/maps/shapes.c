/* The tables of tiles' shapes. A shape has two bytes for each column: its first row, and the row after its last.
 *
 * All maps' shapes are numbered together, from 1; 0 is the whole cell. They are in the order of HkShapeKind, so one
 * compare tells the kind. Ramps come last: the slopes that go only up or only down.
 *
 * The record `map` gets:
 *   shape_count, shape_labels, shaped_tiles   no tile from `shaped_tiles` on has a shape
 *   shapes           a setting: the address of the table of shapes by tile number
 *   tile_shapes, tops    the first map's table of those; and by shape, from 1, each column's first row
 *   first            a record of each kind's first number: slab, rect, ceiling, steep, slope and ramp
 *   floor            a record of whether any floor is a slab, rect, ceiling, steep or slope; and of `shaped`, for any
 *   rects[4]         by slab or rect: its left, top, right and bottom
 *   stacks           the upper and the lower of each pair of slopes that is one slope
 *   thin             a slope has a column of no height
 *   inner_walls, undersides, one_way_slopes   a floor's shape can stop a box from beside, or from below, inside its
 *                    cell; a slope may be one-way */
#include "sdk/routines/maps/maps.h"

#include "sdk/collide/look.h"
#include "sdk/routines/setting.h"
#include "sdk/text/text.h"

enum { RAMP = HK_SHAPE_KIND_COUNT, KIND_COUNT };

static const char *const kind_names[KIND_COUNT] = {"slab", "rect", "ceiling", "steep", "slope", "ramp"};

typedef struct {
    HkTileShape shape;
    int cell;
} Shape;

/* A table of the game's own may give a tile any flags. */
static bool may_be(const HkMap *map, int tile, uint8_t flags)
{
    return map->bound_flags || map->tile_flags[tile] & flags;
}

bool hk_project_has_slopes(const HkProject *project)
{
    for (guint i = 0; i < project->maps->len; i++) {
        const HkMap *map = project->maps->pdata[i];
        for (int tile = 0; map->shapes && tile < HK_TILE_COUNT; tile++)
            if (hk_map_shape(map, tile) && may_be(map, tile, HK_TILE_FLOORS) &&
                hk_shape_is_slope(hk_map_shape(map, tile), map->cell))
                return true;
    }
    return false;
}

/* Its number; it is added if it is new. */
static int number(GArray *shapes, const HkTileShape *shape, int cell)
{
    Shape wanted = {*shape, cell};
    guint i = 0;
    while (i < shapes->len && memcmp(&g_array_index(shapes, Shape, i), &wanted, sizeof wanted) != 0)
        i++;
    if (i == shapes->len && i <= UINT8_MAX)
        g_array_append_val(shapes, wanted);
    return (int)i + 1;
}

static GArray *collect(const HkProject *project)
{
    GArray *shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
    for (guint i = 0; i < project->maps->len; i++) {
        const HkMap *map = project->maps->pdata[i];
        for (int tile = 0; map->shapes && tile < HK_TILE_COUNT; tile++)
            if (hk_map_shape(map, tile))
                number(shapes, hk_map_shape(map, tile), map->cell);
    }
    return shapes;
}

static bool stack(const Shape *upper, const Shape *lower)
{
    return upper->cell == lower->cell && hk_shapes_stack(&upper->shape, &lower->shape, upper->cell);
}

static int kind_of(const Shape *shape)
{
    int kind = (int)hk_shape_kind(&shape->shape, shape->cell);
    bool up = false, down = false;
    for (int x = 1; x < shape->cell; x++) {
        up |= shape->shape.top[x] < shape->shape.top[x - 1];
        down |= shape->shape.top[x] > shape->shape.top[x - 1];
    }
    return kind == HK_SHAPE_SLOPE && up != down ? RAMP : kind;
}

static GArray *sort_by_kind(HkLowering *lowering, const GArray *shapes, HkRecord *record)
{
    GArray *sorted = g_array_new(FALSE, FALSE, sizeof(Shape));
    HkRecord *first = hk_record_new(lowering->template);
    hk_set_record(record, "first", first);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        hk_set_int(first, kind_names[kind], (int)sorted->len + 1);
        for (guint i = 0; i < shapes->len; i++)
            if (kind_of(&g_array_index(shapes, Shape, i)) == kind)
                g_array_append_vals(sorted, &g_array_index(shapes, Shape, i), 1);
    }
    return sorted;
}

static void describe_floors(HkLowering *lowering, HkRecord *record)
{
    const GPtrArray *maps = lowering->unit->project->maps;
    bool kinds[HK_SHAPE_KIND_COUNT] = {0}, any = false, thin = false, inner_walls = false, undersides = false;
    bool one_way_slopes = false;
    for (guint i = 0; i < maps->len * HK_TILE_COUNT; i++) {
        const HkMap *map = maps->pdata[i / HK_TILE_COUNT];
        int tile = (int)(i % HK_TILE_COUNT);
        const HkTileShape *shape = hk_map_shape(map, tile);
        if (!shape || !may_be(map, tile, HK_TILE_FLOORS))
            continue;
        HkShapeKind kind = hk_shape_kind(shape, map->cell);
        bool solid = may_be(map, tile, HK_TILE_SOLID), slope = kind == HK_SHAPE_SLOPE;
        kinds[kind] = any = true;
        inner_walls |= solid && !slope && kind != HK_SHAPE_SLAB;
        one_way_slopes |= slope && (map->bound_flags || !solid);
        for (int x = 0; x < map->cell; x++) {
            thin |= slope && shape->top[x] == map->cell;
            undersides |= solid && shape->bottom[x] < map->cell;
        }
    }
    HkRecord *floor = hk_record_new(lowering->template);
    hk_set_record(record, "floor", floor);
    for (HkShapeKind kind = 0; kind < HK_SHAPE_KIND_COUNT; kind++)
        hk_set_int(floor, kind_names[kind], kinds[kind]);
    hk_set_int(floor, "shaped", any);
    hk_set_int(record, "thin", thin);
    hk_set_int(record, "inner_walls", inner_walls);
    hk_set_int(record, "undersides", undersides);
    hk_set_int(record, "one_way_slopes", one_way_slopes);
}

/* A list of lists is one of records, each with its `values`. */
static void append_list(HkLowering *lowering, HkRecord *record, const char *name, const int *values, int count)
{
    HkRecord *list = hk_record_new(lowering->template);
    hk_set_ints(list, "values", values, count);
    hk_append_record(record, name, list);
}

static void describe_rects(HkLowering *lowering, const GArray *shapes, HkRecord *record)
{
    int edges[4][UINT8_MAX], count = 0;
    for (; count < (int)shapes->len; count++) {
        const Shape *shape = &g_array_index(shapes, Shape, count);
        if (hk_shape_kind(&shape->shape, shape->cell) > HK_SHAPE_RECT)
            break;
        int left = 0, right = shape->cell - 1;
        while (shape->shape.top[left] == shape->cell)
            left++;
        while (shape->shape.top[right] == shape->cell)
            right--;
        const int own[] = {left, shape->shape.top[left], right, shape->shape.bottom[left] - 1};
        for (int edge = 0; edge < 4; edge++)
            edges[edge][count] = own[edge];
    }
    for (int edge = 0; edge < 4; edge++)
        append_list(lowering, record, "rects", edges[edge], count);
}

static GArray *find_stacks(const GArray *shapes)
{
    GArray *stacks = g_array_new(FALSE, FALSE, sizeof(int));
    for (int upper = 0; upper < (int)shapes->len; upper++)
        for (int lower = 0; lower < (int)shapes->len; lower++)
            if (stack(&g_array_index(shapes, Shape, upper), &g_array_index(shapes, Shape, lower)))
                g_array_append_vals(stacks, ((int[]){upper + 1, lower + 1}), 2);
    return stacks;
}

static void add_tables_by_tile(HkLowering *lowering, GArray *shapes, HkRecord *record)
{
    const GPtrArray *maps = lowering->unit->project->maps;
    int count = 1;
    for (guint i = 0; i < maps->len; i++)
        for (int tile = count; tile < HK_TILE_COUNT; tile++)
            count = hk_map_shape(maps->pdata[i], tile) ? tile + 1 : count;
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    for (guint i = 0; i < maps->len; i++) {
        const HkMap *map = maps->pdata[i];
        int numbers[HK_TILE_COUNT];
        for (int tile = 0; tile < count; tile++)
            numbers[tile] = hk_map_shape(map, tile) ? number(shapes, hk_map_shape(map, tile), map->cell) : 0;
        if (i == 0)
            hk_set_ints(record, "tile_shapes", numbers, count);
        g_autofree char *name = hk_label(map->name);
        g_autofree char *label = g_strconcat(name, "_tile_shapes", NULL);
        g_ptr_array_add(labels,
                        (gpointer)hk_add_table(lowering, label, numbers, count, "by tile number; 0 is the whole cell"));
    }
    hk_set_int(record, "shaped_tiles", count);
    hk_set_record(record, "shapes", hk_add_address_setting(lowering, record, "hk_map_shapes", labels));
}

bool hk_lower_shapes(HkLowering *lowering, HkRecord *record, GError **error)
{
    g_autoptr(GArray) found = collect(lowering->unit->project);
    g_autoptr(GArray) shapes = sort_by_kind(lowering, found, record);
    g_autoptr(GArray) stacks = find_stacks(shapes);
    if (shapes->len >= UINT8_MAX || stacks->len > UINT8_MAX)
        return hk_fail(error,
                       "the maps have over %d different shapes, or over %d pairs of slopes that join one above the "
                       "other. Use fewer.",
                       UINT8_MAX - 1, UINT8_MAX / 2);
    hk_set_int(record, "shape_count", (int)shapes->len);
    hk_set_ints(record, "stacks", (const int *)(void *)stacks->data, (int)stacks->len);
    describe_floors(lowering, record);
    describe_rects(lowering, shapes, record);
    hk_set_ints(record, "shape_labels", NULL, 0);
    for (guint i = 0; i < shapes->len; i++) {
        const Shape *shape = &g_array_index(shapes, Shape, i);
        int bytes[2 * HK_MAX_CELL], tops[HK_MAX_CELL];
        for (int x = 0; x < shape->cell; x++) {
            bytes[2 * x] = tops[x] = shape->shape.top[x];
            bytes[2 * x + 1] = shape->shape.bottom[x];
        }
        append_list(lowering, record, "tops", tops, shape->cell);
        g_autofree char *label = g_strdup_printf("hk_shape_%u", i + 1);
        hk_append_string(record, "shape_labels", "%s",
                         hk_add_table(lowering, label, bytes, 2 * shape->cell,
                                      i ? NULL : "by column: its first row, and the one after its last"));
    }
    if (shapes->len > 0)
        add_tables_by_tile(lowering, shapes, record);
    return true;
}
