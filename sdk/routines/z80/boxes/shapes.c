#include "sdk/routines/z80/boxes/shapes.h"

#include <string.h>

enum { NO_BOX = 255, TOP_BIT = 128 };

static const char table_comment[] = "By frame, for x and then y: an edge's offset, and the size less one (255: no box)";

static bool has_box(const HkBodyPlan *side, int frame)
{
    return side->boxes[frame].w > 0;
}

HkZ80Shapes hk_z80_shapes(const HkBodyPlan *side)
{
    HkZ80Shapes shapes = {.test = HK_Z80_TEST_RANGE};
    for (int frame = 0; frame < side->frames; frame++) {
        if (!has_box(side, frame))
            continue;
        if (shapes.run == 0)
            shapes.first = frame;
        shapes.run = frame - shapes.first + 1;
    }
    shapes.gaps = shapes.run > side->boxed_frames;
    shapes.tabled = shapes.gaps || !side->uniform;
    shapes.idle = shapes.run < HK_FRAME_BYTES ? (shapes.first + HK_FRAME_BYTES - 1) % HK_FRAME_BYTES : HK_UNSET;

    bool all_boxed = side->boxed_frames == side->frames;
    if (shapes.run == HK_FRAME_BYTES || (all_boxed && !side->may_be_empty))
        shapes.test = HK_Z80_TEST_NONE;
    else if (all_boxed && side->empty >= TOP_BIT && shapes.run <= (shapes.tabled ? HK_Z80_SHAPES_PER_PAGE : TOP_BIT))
        shapes.test = HK_Z80_TEST_SIGN;
    return shapes;
}

HkZ80Shapes hk_z80_small_shapes(const HkBodyPlan *side)
{
    HkZ80Shapes shapes = hk_z80_shapes(side);
    shapes.run = MIN(shapes.first + shapes.run + (shapes.test != HK_Z80_TEST_NONE), HK_FRAME_BYTES);
    shapes.first = 0;
    shapes.tabled = true;
    return shapes;
}

int hk_z80_shape_edge(HkBox box, HkAxis axis, bool is_signed)
{
    return (hk_box_first(box, axis) + (is_signed ? 0 : hk_box_size(box, axis) - 1)) & UINT8_MAX;
}

static const char *find_table(const HkUnit *unit, const int *values, guint count)
{
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        if (item->kind == HK_ITEM_ARRAY && g_strcmp0(item->comment, table_comment) == 0 && item->values->len == count &&
            memcmp(item->values->data, values, count * sizeof *values) == 0)
            return item->name;
    }
    return NULL;
}

const char *hk_z80_shape_table(HkUnit *unit, const char *origin, const char *name, const HkBodyPlan *side,
                               const HkZ80Shapes *shapes, const bool is_signed[HK_AXIS_COUNT])
{
    int values[4 * HK_FRAME_BYTES];
    guint count = 0;
    for (int frame = shapes->first; frame < shapes->first + shapes->run; frame++) {
        for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
            HkBox box = side->boxes[frame];
            values[count++] = has_box(side, frame) ? hk_z80_shape_edge(box, axis, is_signed[axis]) : 0;
            values[count++] = has_box(side, frame) ? hk_box_size(box, axis) - 1 : NO_BOX;
        }
    }
    const char *same = find_table(unit, values, count);
    if (same)
        return same;

    HkItem *table = hk_unit_array(unit, origin, "%s", name);
    table->flags = HK_ITEM_PRIVATE;
    table->comment = g_strdup(table_comment);
    g_array_append_vals(table->values, values, count);
    return table->name;
}
