#include "sdk/unit/unit.h"

#include "sdk/project/binding.h"
#include "sdk/text/text.h"

static void free_item(void *data)
{
    HkItem *item = data;
    g_free(item->name);
    g_free(item->origin);
    g_free(item->comment);
    g_free(item->text);
    g_clear_pointer(&item->values, g_array_unref);
    g_free(item);
}

HkUnit *hk_unit_new(const HkProject *project, const HkExportOptions *options)
{
    HkUnit *unit = g_new0(HkUnit, 1);
    unit->project = project;
    hk_export_options_copy(&unit->options, options);
    unit->target = hk_target(unit->options.target);
    unit->items = g_ptr_array_new_with_free_func(free_item);
    unit->by_name = g_hash_table_new(g_str_hash, g_str_equal);
    unit->warnings = g_ptr_array_new_with_free_func(g_free);
    return unit;
}

void hk_unit_free(HkUnit *unit)
{
    if (!unit)
        return;
    hk_export_options_clear(&unit->options);
    g_hash_table_unref(unit->by_name);
    g_ptr_array_unref(unit->items);
    g_ptr_array_unref(unit->warnings);
    g_free(unit);
}

static void index_item(HkUnit *unit, HkItem *item)
{
    if (item->name && !g_hash_table_contains(unit->by_name, item->name))
        g_hash_table_insert(unit->by_name, item->name, item);
}

/* Takes `name`. */
static HkItem *add_item(HkUnit *unit, HkItemKind kind, const char *origin, char *name, int value)
{
    HkItem *item = g_new(HkItem, 1);
    *item = (HkItem){.kind = kind, .name = name, .origin = g_strdup(origin), .value = value};
    g_ptr_array_add(unit->items, item);
    index_item(unit, item);
    return item;
}

#define FORMAT_INTO(result, format)                                                                                    \
    do {                                                                                                               \
        va_list arguments;                                                                                             \
        va_start(arguments, format);                                                                                   \
        (result) = g_strdup_vprintf(format, arguments);                                                                \
        va_end(arguments);                                                                                             \
    } while (0)

HkItem *hk_unit_heading(HkUnit *unit, const char *format, ...)
{
    HkItem *item = add_item(unit, HK_ITEM_HEADING, NULL, NULL, 0);
    FORMAT_INTO(item->comment, format);
    return item;
}

HkItem *hk_unit_constant(HkUnit *unit, const char *origin, int value, const char *name, ...)
{
    g_autofree char *label = NULL;
    FORMAT_INTO(label, name);
    return add_item(unit, HK_ITEM_CONSTANT, origin, g_ascii_strup(label, -1), value);
}

HkItem *hk_unit_array(HkUnit *unit, const char *origin, const char *name, ...)
{
    char *label;
    FORMAT_INTO(label, name);
    HkItem *item = add_item(unit, HK_ITEM_ARRAY, origin, label, 0);
    item->values = g_array_new(FALSE, FALSE, sizeof(int));
    return item;
}

HkItem *hk_unit_variable(HkUnit *unit, const char *origin, int size, const char *name, ...)
{
    char *label;
    FORMAT_INTO(label, name);
    return add_item(unit, HK_ITEM_VARIABLE, origin, label, size);
}

HkItem *hk_unit_external(HkUnit *unit, const char *origin, const char *name)
{
    HkItem *known = hk_unit_find(unit, name);
    return known && known->kind == HK_ITEM_EXTERNAL ? known
                                                    : add_item(unit, HK_ITEM_EXTERNAL, origin, g_strdup(name), 0);
}

HkItem *hk_unit_code(HkUnit *unit, const char *origin, const char *text)
{
    HkItem *item = add_item(unit, HK_ITEM_CODE, origin, NULL, 0);
    item->text = g_strdup(text);
    return item;
}

HkItem *hk_unit_macro(HkUnit *unit, const char *origin, const char *text, const char *name, ...)
{
    char *label;
    FORMAT_INTO(label, name);
    HkItem *item = add_item(unit, HK_ITEM_MACRO, origin, label, 0);
    item->text = g_strdup(text);
    return item;
}

HkItem *hk_unit_c(HkUnit *unit, const char *format, ...)
{
    HkItem *item = add_item(unit, HK_ITEM_C, NULL, NULL, 0);
    FORMAT_INTO(item->text, format);
    return item;
}

bool hk_item_is_number(const HkItem *item)
{
    return item->kind == HK_ITEM_EXTERNAL && item->text && item->text[0] == '$';
}

void hk_item_append(HkItem *array, int value)
{
    g_array_append_val(array->values, value);
}

/* Enters an optional constant under its name, or says why it cannot have it. */
static bool admit(HkUnit *unit, HkItem *item, int max_length, GPtrArray *warnings)
{
    const HkItem *other = hk_unit_find(unit, item->name);
    const char *prefix = hk_unit_prefix(unit);
    if (other && (other->kind != HK_ITEM_CONSTANT || other->value != item->value))
        hk_warn(warnings, "%s: the constant \"%s%s\" is left out, because %s makes that name too. Rename one of them.",
                item->origin, prefix, item->name, other->origin);
    if (other)
        return false;
    if (max_length == 0 || strlen(prefix) + strlen(item->name) <= (size_t)max_length)
        return g_hash_table_insert(unit->by_name, item->name, item);
    hk_warn(warnings, "%s: the constant \"%s%s\" is left out, because %s takes at most %d characters. Shorten it.",
            item->origin, prefix, item->name, hk_format_words[unit->options.format], max_length);
    return false;
}

void hk_unit_drop_unfit_constants(HkUnit *unit, int max_length, GPtrArray *warnings)
{
    gsize count;
    g_autofree HkItem **items = (HkItem **)g_ptr_array_steal(unit->items, &count);
    g_hash_table_remove_all(unit->by_name);
    for (gsize i = 0; i < count; i++) {
        if (!(items[i]->flags & HK_ITEM_OPTIONAL))
            index_item(unit, items[i]);
    }
    for (gsize i = 0; i < count; i++) {
        if (!(items[i]->flags & HK_ITEM_OPTIONAL) || admit(unit, items[i], max_length, warnings))
            g_ptr_array_add(unit->items, items[i]);
        else
            free_item(items[i]);
    }
}

bool hk_unit_wants_prototypes(const HkUnit *unit)
{
    return unit->options.parts & HK_PART_WRAPPERS || unit->options.format == HK_FORMAT_HEADER;
}

const char *hk_unit_prefix(const HkUnit *unit)
{
    return unit->options.prefix ? unit->options.prefix : "";
}

HkItem *hk_unit_find(const HkUnit *unit, const char *name)
{
    return g_hash_table_lookup(unit->by_name, name);
}

char *hk_group_array_label(const HkGroup *group, HkBinding array)
{
    g_auto(HkSlotArray) found = hk_group_array(group, array);
    return found.offset ? g_strdup_printf("%s+%d", found.label, found.offset) : g_steal_pointer(&found.label);
}
