/* The maps' objects, as one set of arrays in which each map has a run of entries. So one loop starts any map, and
 * needs no pointer. An array that would hold nothing of use is left out. */
#include "sdk/export/lower.h"

#include "sdk/text/text.h"

static const char origin[] = "the maps' objects";

/* A second array has the high bytes, if any number needs one. */
static void add_numbers(HkUnit *unit, const char *name, const char *comment, const GArray *numbers)
{
    bool wide = false;
    HkItem *low = hk_unit_array(unit, origin, "%s", name);
    low->comment = g_strdup(comment);
    for (guint i = 0; i < numbers->len; i++) {
        int number = g_array_index(numbers, int, i);
        hk_item_append(low, number & 0xFF);
        wide |= number < 0 || number > 0xFF;
    }
    HkItem *high = wide ? hk_unit_array(unit, origin, "%s_hi", name) : NULL;
    for (guint i = 0; high && i < numbers->len; i++)
        hk_item_append(high, (uint16_t)g_array_index(numbers, int, i) >> 8);
}

static void add_column(HkUnit *unit, const GPtrArray *objects, const char *name, const char *comment, size_t offset)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < objects->len; i++)
        g_array_append_vals(numbers, (const char *)objects->pdata[i] + offset, 1);
    add_numbers(unit, name, comment, numbers);
}

static guint kind_number(GPtrArray *kinds, const HkMapObject *object)
{
    guint number = 0;
    g_ptr_array_find_with_equal_func(kinds, object->kind, g_str_equal, &number);
    return number;
}

static void add_map_constants(HkUnit *unit, const HkMap *map, GPtrArray *kinds, int first)
{
    g_autofree char *place = g_strdup_printf("map %s", map->name), *label = hk_label(map->name);
    hk_unit_constant(unit, place, first, "%s_first_object", label);
    hk_unit_constant(unit, place, (int)map->objects->len, "%s_objects", label);
    int counts[HK_MAX_OBJECT_KINDS] = {0};
    for (guint i = 0; i < map->objects->len; i++)
        counts[kind_number(kinds, map->objects->pdata[i])]++;
    for (guint kind = 0; kind < kinds->len; kind++) {
        g_autofree char *name = hk_label(kinds->pdata[kind]);
        if (counts[kind] > 0)
            hk_unit_constant(unit, place, counts[kind], "%s_%s_objects", label, name)->flags = HK_ITEM_OPTIONAL;
    }
}

/* Returns every object, in the order of the arrays. */
static GPtrArray *add_directory(HkUnit *unit, GPtrArray *kinds)
{
    const GPtrArray *maps = unit->project->maps;
    GPtrArray *objects = g_ptr_array_new();
    g_autoptr(GArray) firsts = g_array_new(FALSE, FALSE, sizeof(int)), counts = g_array_new(FALSE, FALSE, sizeof(int));
    int filled = 0;
    for (guint i = 0; i < maps->len; i++) {
        const HkMap *map = maps->pdata[i];
        add_map_constants(unit, map, kinds, (int)objects->len);
        g_array_append_vals(firsts, &(int){(int)objects->len}, 1);
        g_array_append_vals(counts, &(int){(int)map->objects->len}, 1);
        g_ptr_array_extend(objects, map->objects, NULL, NULL);
        filled += map->objects->len > 0;
    }
    if (filled > 1) {
        add_numbers(unit, "hk_map_first_object", "by map number: its first entry", firsts);
        add_numbers(unit, "hk_map_objects", "by map number: how many entries it has", counts);
    }
    return objects;
}

/* Otherwise an object's kind tells its size. */
static bool sizes_vary(const GPtrArray *objects, GPtrArray *kinds)
{
    const HkMapObject *examples[HK_MAX_OBJECT_KINDS] = {0};
    for (guint i = 0; i < objects->len; i++) {
        const HkMapObject *object = objects->pdata[i], **example = &examples[kind_number(kinds, object)];
        if (*example && ((*example)->w != object->w || (*example)->h != object->h))
            return true;
        *example = object;
    }
    return false;
}

static void add_sizes(HkUnit *unit, const GPtrArray *objects, GPtrArray *kinds)
{
    if (sizes_vary(objects, kinds)) {
        add_column(unit, objects, "hk_object_w", NULL, offsetof(HkMapObject, w));
        add_column(unit, objects, "hk_object_h", NULL, offsetof(HkMapObject, h));
        return;
    }
    bool done[HK_MAX_OBJECT_KINDS] = {0};
    for (guint i = 0; i < objects->len; i++) {
        const HkMapObject *object = objects->pdata[i];
        guint kind = kind_number(kinds, object);
        if (done[kind] || (object->w == 0 && object->h == 0))
            continue;
        done[kind] = true;
        g_autofree char *label = hk_label(object->kind);
        hk_unit_constant(unit, origin, object->w, "hk_kind_%s_w", label)->flags = HK_ITEM_OPTIONAL;
        hk_unit_constant(unit, origin, object->h, "hk_kind_%s_h", label)->flags = HK_ITEM_OPTIONAL;
    }
}

static void add_values(HkUnit *unit, const GPtrArray *objects)
{
    g_autoptr(GPtrArray) names = hk_project_object_values(unit->project);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *place = g_strdup_printf("the objects' value \"%s\"", name), *label = hk_label(name);
        HkItem *array = hk_unit_array(unit, place, "hk_object_%s", label);
        /* One array is signed or unsigned throughout. */
        int mask = -1;
        for (guint k = 0; k < objects->len; k++)
            mask = hk_object_value(objects->pdata[k], name) > 127 ? 0xFF : mask;
        for (guint k = 0; k < objects->len; k++)
            hk_item_append(array, hk_object_value(objects->pdata[k], name) & mask);
    }
}

void hk_lower_objects(HkUnit *unit)
{
    g_autoptr(GPtrArray) kinds = hk_project_object_kinds(unit->project);
    if (kinds->len == 0)
        return;
    hk_unit_heading(unit, "Objects: what starts where. Each map has a run of entries.");
    hk_unit_constant(unit, origin, (int)kinds->len, "hk_kinds");
    for (guint i = 0; i < kinds->len; i++) {
        g_autofree char *place = g_strdup_printf("objects of the kind \"%s\"", (const char *)kinds->pdata[i]);
        g_autofree char *label = hk_label(kinds->pdata[i]);
        hk_unit_constant(unit, place, (int)i, "hk_kind_%s", label);
    }
    g_autoptr(GPtrArray) objects = add_directory(unit, kinds);
    HkItem *array = hk_unit_array(unit, origin, "hk_object_kind");
    for (guint i = 0; i < objects->len; i++)
        hk_item_append(array, (int)kind_number(kinds, objects->pdata[i]));
    add_column(unit, objects, "hk_object_x", "of its top left, in pixels", offsetof(HkMapObject, x));
    add_column(unit, objects, "hk_object_y", NULL, offsetof(HkMapObject, y));
    add_sizes(unit, objects, kinds);
    add_values(unit, objects);
}
