#include "sdk/routines/drawing/drawing.h"

#include "sdk/routines/body.h"
#include "sdk/routines/drawing/pictures.h"
#include "sdk/text/text.h"

typedef struct {
    HkLowering *lowering;
    GHashTable *starts;
    int side;
    HkPictures *pictures;
} Drawing;

/* What one row of a group's tables draws. `array` is NULL if it is no frame. */
typedef struct {
    const HkItem *array;
    int start;
    const HkPicture *picture;
} Row;

char *hk_metasprites_label(const HkUnit *unit, const HkSprite *sprite)
{
    /* Routines exported alone keep a copy under another name, so that the graphics can be linked beside them. */
    g_autofree char *name = hk_label(sprite->name);
    return g_strconcat(name, unit->options.parts & HK_PART_GRAPHICS ? "_metasprites" : "_pieces", NULL);
}

static Row find_row(const Drawing *drawing, const HkFrameView *view, const GArray *own)
{
    guint number = 0;
    while (g_array_index(own, HkFrameView, number).pose != view->pose)
        number++;
    g_autofree char *label = hk_metasprites_label(drawing->lowering->unit, view->sprite);
    const GArray *starts = g_hash_table_lookup(drawing->starts, view->sprite);
    Row row = {hk_unit_find(drawing->lowering->unit, label), g_array_index(starts, int, number + (guint)view->index),
               NULL};
    row.picture = hk_pictures_find(drawing->pictures, &g_array_index(row.array->values, int, row.start));
    return row;
}

/* An array of Row, in the order of hk_frame_rows. */
static GArray *list_rows(const Drawing *drawing, const HkGroup *group)
{
    g_autoptr(GArray) views = hk_group_frames(drawing->lowering->unit->project, group);
    g_autoptr(GArray) own = NULL;
    HkFrameRows order = hk_frame_rows(group, views);
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    for (int i = 0; i < order.total; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, order.state[i]);
        if (view->frame && (!own || g_array_index(own, HkFrameView, 0).sprite != view->sprite)) {
            g_clear_pointer(&own, g_array_unref);
            own = hk_sprite_frames(view->sprite);
        }
        Row row = view->frame ? find_row(drawing, view, own) : (Row){0};
        g_array_append_val(rows, row);
    }
    return rows;
}

/* Widens a range to the offsets of the picture's pieces. */
static void measure(const HkPicture *picture, HkAxis axis, HkRange *offsets)
{
    for (int i = 0; i < picture->count; i++) {
        int offset = axis == HK_AXIS_X ? picture->pieces[i].x : picture->pieces[i].y;
        *offsets = (HkRange){MIN(offsets->least, offset), MAX(offsets->most, offset)};
    }
}

static void append_range(const Drawing *drawing, HkRecord *arguments, const char *name, HkRange range)
{
    HkRecord *record = hk_record_new(drawing->lowering->template);
    hk_set_int(record, "least", range.least);
    hk_set_int(record, "most", range.most);
    hk_append_record(arguments, name, record);
}

/* With the first and last place at which the chip shows a piece, and the pieces' offsets, some piece may show from
 * first - most to last - least, and all do from first - least to last - most. The offsets include the origin's 0. */
static void describe_axis(const Drawing *drawing, const GArray *rows, HkAxis axis, HkRecord *arguments)
{
    const HkTarget *target = drawing->lowering->unit->target;
    /* The TMS9918, which the Z80 draws for, lets a piece enter from the left and from above. */
    bool enters = target->cpu_id == HK_CPU_Z80, any_quick = false;
    int first = enters ? 0 : axis == HK_AXIS_Y, last = (axis == HK_AXIS_X ? target->width : target->height) - 1;
    HkRange all = {0, 0}, quick = {0, 0};
    int least = 0;
    for (guint i = 0; i < rows->len; i++) {
        const HkPicture *picture = g_array_index(rows, Row, i).picture;
        if (picture)
            measure(picture, axis, &all);
        if (!picture || !picture->quick)
            continue;
        any_quick = true;
        measure(picture, axis, &quick);
        least = MAX(least, axis == HK_AXIS_Y ? hk_picture_least_y(picture, target->cpu_id) : 0);
    }
    append_range(drawing, arguments, "seen",
                 (HkRange){(enters ? 1 - drawing->side : first) - all.most, last - all.least});
    if (any_quick)
        append_range(drawing, arguments, "whole", (HkRange){MAX(first - quick.least, least), last - quick.most});
    else
        hk_set_int(arguments, "whole", 0);
}

static bool add_group(const Drawing *drawing, const HkGroup *group, const GArray *rows, GError **error)
{
    HkLowering *lowering = drawing->lowering;
    if (!hk_group_check_reach(lowering, group, error))
        return false;
    HkRecord *arguments = hk_record_new(lowering->template);
    int sizes[HK_STATE_COUNT], numbers[HK_STATE_COUNT];
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        bool quick = row->picture && row->picture->quick;
        sizes[i] = quick ? row->picture->count : 0;
        numbers[i] = quick ? row->picture->number : 0;
        hk_append_string(arguments, "pictures", "%s", quick && row->picture->handle ? row->picture->handle : "0");
        if (row->array)
            hk_append_string(arguments, "metasprites", "%s+%d", row->array->name, row->start);
        else
            hk_append_string(arguments, "metasprites", "hk_draw_nothing");
    }
    hk_set_record(arguments, "g", hk_group_record(lowering, group));
    hk_set_ints(arguments, "sizes", sizes, (int)rows->len);
    hk_set_ints(arguments, "numbers", numbers, (int)rows->len);
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++)
        describe_axis(drawing, rows, axis, arguments);
    hk_lowering_set_origin(lowering, "group %s", group->name);
    return hk_emit(lowering, "drawing/group", arguments, error);
}

static HkItem *add_variable(HkLowering *lowering, const char *name, int size, unsigned flags, const char *comment)
{
    HkItem *item = hk_unit_variable(lowering->unit, lowering->origin, size, "%s", name);
    item->flags = flags;
    item->comment = g_strdup(comment);
    return item;
}

static bool add_list(const Drawing *drawing, bool world, GError **error)
{
    HkLowering *lowering = drawing->lowering;
    HkUnit *unit = lowering->unit;
    hk_lowering_set_origin(lowering, "drawing");
    hk_unit_heading(unit, "Drawing: hk_draw_begin, then each group's _draw, then hk_draw_end");
    add_variable(lowering, "hk_sprite_count", 1, 0, "hardware sprites used so far");
    hk_unit_c(unit, "/* Call these before and after the groups' _draw. */\n"
                    "void HK_CALL @hk_draw_begin(void) HK_ABI;\n"
                    "void HK_CALL @hk_draw_end(void) HK_ABI;");
    if (world) {
        add_variable(lowering, "hk_camera_x", 2, HK_ITEM_WORD,
                     "the world position of the picture's top left, low byte first");
        add_variable(lowering, "hk_camera_y", 2, HK_ITEM_WORD, NULL);
        hk_unit_c(unit, "#define @hk_camera_set(x, y) (@hk_camera_x = (x), @hk_camera_y = (y))");
    }
    HkRecord *arguments = hk_record_new(lowering->template);
    hk_set_int(arguments, "oam", unit->options.oam);
    hk_set_int(arguments, "side", drawing->side);
    hk_set_int(arguments, "most_pieces", drawing->pictures->most_pieces);
    hk_pictures_lay_out(drawing->pictures, lowering, arguments);
    return hk_emit(lowering, "drawing/list", arguments, error);
}

static bool add_turns(HkLowering *lowering, const GPtrArray *groups, GError **error)
{
    HkRecord *arguments = hk_record_new(lowering->template);
    int slots = 0;
    for (guint i = 0; i < groups->len; i++) {
        const HkGroup *group = groups->pdata[i];
        if (!group->flicker)
            continue;
        slots += group->slots;
        if (slots > UINT8_MAX)
            return hk_fail(error, "group %s: with it, %d slots have \"flicker\", and at most %d can take turns",
                           group->name, slots, UINT8_MAX);
        hk_append_record(arguments, "groups", hk_group_record(lowering, group));
    }
    if (slots == 0)
        return true;
    hk_set_int(arguments, "slots", slots);
    hk_lowering_set_origin(lowering, "flicker");
    add_variable(lowering, "hk_turn_first", 1, HK_ITEM_PRIVATE, "where the ring of slots starts");
    add_variable(lowering, "hk_turn_clock", 1, HK_ITEM_PRIVATE, "odd while it is drawn forwards");
    hk_unit_c(lowering->unit, "/* Draws the groups that flicker, in another order each time. */\n"
                              "void HK_CALL @hk_draw_turns(void) HK_ABI;");
    return hk_emit(lowering, "drawing/turns", arguments, error);
}

bool hk_lower_drawing(HkLowering *lowering, GHashTable *starts, int side, GError **error)
{
    const HkProject *project = lowering->unit->project;
    g_auto(HkPictures) pictures;
    hk_pictures_init(&pictures, lowering->unit->options.build);
    Drawing drawing = {lowering, starts, side, &pictures};
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    bool world = false;
    for (guint i = 0; i < project->groups->len; i++) {
        HkGroup *group = project->groups->pdata[i];
        if (!group->draw)
            continue;
        world |= group->world;
        g_ptr_array_add(groups, group);
        g_ptr_array_add(rows, list_rows(&drawing, group));
    }
    bool good = add_list(&drawing, world, error);
    for (guint i = 0; good && i < groups->len; i++)
        good = add_group(&drawing, groups->pdata[i], rows->pdata[i], error);
    return good && add_turns(lowering, groups, error);
}
