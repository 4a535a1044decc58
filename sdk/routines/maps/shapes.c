/* The tables of tiles' shapes.
 *
 * All maps' shapes are numbered together, from 1; 0 is the whole cell. Level ground comes first, slopes from
 * `first_slope`, and all that feet cannot follow from `first_obstacle`, so one compare tells the kind. A slope that
 * crosses from a cell into the one below is also a shape of its own, twice as tall: `stacks` lists the upper, the lower
 * and that one. A shape has two bytes for each column: its first row, and the row after its last. */
#include "sdk/routines/maps/maps.h"

#include "sdk/routines/setting.h"
#include "sdk/text/text.h"

#include <hitkit/step.h>

typedef enum { LEVEL, SLOPE, OBSTACLE, KIND_COUNT } Kind;

typedef struct {
    HkTileShape shape;
    int cell;
} Shape;

bool hk_project_has_slopes(const HkProject *project)
{
    for (guint i = 0; i < project->maps->len; i++) {
        const HkMap *map = project->maps->pdata[i];
        for (int tile = 0; map->shapes && tile < HK_TILE_COUNT; tile++)
            if (hk_map_shape(map, tile) && hk_shape_is_slope(hk_map_shape(map, tile), map->cell))
                return true;
    }
    return false;
}

static Kind kind_of(const HkTileShape *shape, int cell)
{
    return hk_shape_is_slope(shape, cell) ? SLOPE : hk_shape_is_ground(shape, cell) ? LEVEL : OBSTACLE;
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

static void collect(const HkProject *project, Kind kind, GArray *shapes)
{
    for (guint i = 0; i < project->maps->len; i++) {
        const HkMap *map = project->maps->pdata[i];
        for (int tile = 0; map->shapes && tile < HK_TILE_COUNT; tile++)
            if (hk_map_shape(map, tile) && kind_of(hk_map_shape(map, tile), map->cell) == kind)
                number(shapes, hk_map_shape(map, tile), map->cell);
    }
}

static void add_stacks(GArray *shapes, guint first_slope, GArray *stacks)
{
    for (guint end = shapes->len, i = first_slope; i < end; i++) {
        for (guint k = first_slope; k < end; k++) {
            Shape upper = g_array_index(shapes, Shape, i), lower = g_array_index(shapes, Shape, k);
            if (upper.cell != lower.cell || !hk_shapes_stack(&upper.shape, &lower.shape, upper.cell))
                continue;
            for (int x = 0; x < upper.cell; x++)
                upper.shape.top[x] = (uint8_t)(upper.shape.top[x] + lower.shape.top[x]);
            g_array_append_vals(stacks, ((int[]){(int)i + 1, (int)k + 1, number(shapes, &upper.shape, upper.cell)}), 3);
        }
    }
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
        g_autofree char *name = hk_label(map->name);
        g_autofree char *label = g_strconcat(name, "_tile_shapes", NULL);
        g_ptr_array_add(labels,
                        (gpointer)hk_add_table(lowering, label, numbers, count, "by tile number; 0 is the whole cell"));
    }
    hk_set_int(record, "shaped_tiles", count);
    hk_set_record(record, "shapes", hk_add_address_setting(lowering, record, "hk_map_shapes", labels));
}

/* The first row of each shape's left and right columns; 255 for an obstacle, or a part of a stack. */
static void describe_ends(const GArray *shapes, guint ground_count, const GArray *stacks, HkRecord *record)
{
    int ends[2 * UINT8_MAX] = {0};
    for (guint i = 0; i < shapes->len; i++) {
        const Shape *shape = &g_array_index(shapes, Shape, i);
        bool plain = i < ground_count;
        for (guint k = 0; k < stacks->len; k++)
            plain &= g_array_index(stacks, int, k) != (int)i + 1;
        ends[2 * i] = plain ? shape->shape.top[0] : UINT8_MAX;
        ends[2 * i + 1] = plain ? shape->shape.top[shape->cell - 1] : UINT8_MAX;
    }
    hk_set_ints(record, "shape_ends", ends, 2 * (int)shapes->len);
}

bool hk_lower_shapes(HkLowering *lowering, HkRecord *record, GError **error)
{
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
    g_autoptr(GArray) stacks = g_array_new(FALSE, FALSE, sizeof(int));
    collect(lowering->unit->project, LEVEL, shapes);
    guint level = shapes->len;
    collect(lowering->unit->project, SLOPE, shapes);
    add_stacks(shapes, level, stacks);
    hk_set_int(record, "first_slope", (int)level + 1);
    guint ground = shapes->len;
    hk_set_int(record, "first_obstacle", (int)ground + 1);
    collect(lowering->unit->project, OBSTACLE, shapes);
    if (shapes->len >= UINT8_MAX || stacks->len > UINT8_MAX)
        return hk_fail(error,
                       "the maps have over %d different shapes, or over %d pairs of slopes that join one above the "
                       "other. Use fewer.",
                       UINT8_MAX - 1, UINT8_MAX / 3);
    hk_set_int(record, "shape_count", (int)shapes->len);
    hk_set_ints(record, "stacks", (const int *)(void *)stacks->data, (int)stacks->len);
    describe_ends(shapes, ground, stacks, record);
    hk_set_ints(record, "shape_labels", NULL, 0);
    for (guint i = 0; i < shapes->len; i++) {
        const Shape *shape = &g_array_index(shapes, Shape, i);
        int bytes[2 * HK_MAX_CELL];
        for (int x = 0; x < shape->cell; x++) {
            bytes[2 * x] = shape->shape.top[x];
            bytes[2 * x + 1] = shape->shape.bottom[x];
        }
        g_autofree char *label = g_strdup_printf("hk_shape_%u", i + 1);
        hk_append_string(record, "shape_labels", "%s",
                         hk_add_table(lowering, label, bytes, 2 * shape->cell,
                                      i ? NULL : "by column: its first row, and the one after its last"));
    }
    if (shapes->len > 0)
        add_tables_by_tile(lowering, shapes, record);
    return true;
}
