#include "editor/proof/stand_ins.h"

#include "sdk/routines/slots.h"

/* Some bytes at a binding. */
typedef struct {
    HkSlotArray array;
    int count;
} Use;

typedef struct {
    GArray *uses;
    GHashTable *values; /* of the named offsets so far */
} Layout;

static void clear_use(gpointer data)
{
    hk_slot_array_clear(&((Use *)data)->array);
}

static void add_use(GArray *uses, const char *binding, int count)
{
    Use use = {.count = count};
    if (binding && hk_binding_parse(binding, &use.array, NULL))
        g_array_append_val(uses, use);
}

static GArray *list_uses(const HkUnit *unit)
{
    GArray *uses = g_array_new(FALSE, FALSE, sizeof(Use));
    g_array_set_clear_func(uses, clear_use);
    for (guint i = 0; i < unit->project->groups->len; i++) {
        const HkGroup *group = unit->project->groups->pdata[i];
        for (HkBinding array = 0; array < HK_BIND_COUNT; array++)
            add_use(uses, group->bind[array], group->slots);
    }
    for (guint i = 0; i < unit->project->maps->len; i++) {
        const HkMap *map = unit->project->maps->pdata[i];
        add_use(uses, map->bound_cells,
                (map->width - 1) * hk_map_stride(map, false) + (map->height - 1) * hk_map_stride(map, true) + 1);
        add_use(uses, map->bound_flags, HK_TILE_COUNT);
    }
    add_use(uses, unit->options.scratch, unit->options.scratch_bytes);
    return uses;
}

/* From its label; false while one of its names has no value. */
static bool find_offset(const Layout *layout, const Use *use, int *offset)
{
    *offset = use->array.offset;
    for (char **name = use->array.names; *name; name++) {
        gpointer value;
        if (!g_hash_table_lookup_extended(layout->values, *name, NULL, &value))
            return false;
        *offset += GPOINTER_TO_INT(value);
    }
    return true;
}

static bool collide(const Layout *layout, const Use *a, const Use *b)
{
    int from_a, from_b;
    if (!g_str_equal(a->array.label, b->array.label) || !find_offset(layout, a, &from_a) ||
        !find_offset(layout, b, &from_b))
        return false;
    for (int i = 0; i < a->count; i++) {
        int distance = from_a + i * a->array.stride - from_b;
        if (distance >= 0 && distance % b->array.stride == 0 && distance / b->array.stride < b->count)
            return true;
    }
    return false;
}

/* Whether a use with this name lies on one without it. */
static bool clashes(const Layout *layout, const char *name)
{
    for (guint i = 0; i < layout->uses->len; i++) {
        const Use *a = &g_array_index(layout->uses, Use, i);
        for (guint k = 0; g_strv_contains((const char **)a->array.names, name) && k < layout->uses->len; k++) {
            const Use *b = &g_array_index(layout->uses, Use, k);
            if (!g_strv_contains((const char **)b->array.names, name) && collide(layout, a, b))
                return true;
        }
    }
    return false;
}

static void choose_offsets(Layout *layout, const char *equals, GString *source)
{
    for (guint i = 0; i < layout->uses->len; i++) {
        for (char **spelling = g_array_index(layout->uses, Use, i).array.names; *spelling; spelling++) {
            if (g_hash_table_contains(layout->values, *spelling))
                continue;
            int value = 0;
            do
                g_hash_table_insert(layout->values, *spelling, GINT_TO_POINTER(value++));
            while (clashes(layout, *spelling));
            g_autofree char *name = hk_external_name(*spelling);
            g_string_append_printf(source, "%s %s %d\n", name, equals, value - 1);
        }
    }
}

char *hk_place_stand_ins(HkUnit *unit, HkPlacement *placement)
{
    const char *equals = unit->target->cpu_id == HK_CPU_6502 ? "=" : "equ";
    g_autoptr(GArray) uses = list_uses(unit);
    g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
    Layout layout = {uses, values};
    GString *source = g_string_new("");
    choose_offsets(&layout, equals, source);
    for (guint i = 0; i < unit->items->len; i++) {
        HkItem *item = unit->items->pdata[i];
        if (item->kind != HK_ITEM_EXTERNAL)
            continue;
        g_clear_pointer(&item->text, g_free);
        int least = INT_MAX, end = INT_MIN;
        for (guint k = 0; k < uses->len; k++) {
            const Use *use = &g_array_index(uses, Use, k);
            g_autofree char *label = hk_external_name(use->array.label);
            int offset;
            if (!g_str_equal(label, item->name) || !find_offset(&layout, use, &offset))
                continue;
            least = MIN(least, MIN(offset, 0));
            end = MAX(end, offset + (use->count - 1) * use->array.stride + 1);
        }
        if (least == INT_MAX || item->flags & HK_ITEM_OFFSET)
            continue;
        int *free = item->flags & HK_ITEM_ZERO_PAGE ? &placement->zero_page : &placement->ram;
        g_string_append_printf(source, "%s %s %d\n", item->name, equals, *free - least);
        *free += MAX(end, 1) - least;
    }
    return g_string_free(source, FALSE);
}
