/* One object, from each array's name to its numbers, an array a line. Names are labels, so nothing needs escaping. */
#include "sdk/export/dialects/formats.h"
#include "sdk/export/names.h"

GString *hk_print_json(const HkUnit *unit, GError **error)
{
    static const HkNameRules rules = {"JSON", .reserved = "", .data_only = true};
    g_autoptr(GHashTable) spellings = hk_spell_names(unit, NULL, &rules, error);
    if (!spellings)
        return NULL;
    GString *out = g_string_new("{");
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        if (item->kind != HK_ITEM_ARRAY || item->flags & HK_ITEM_PRIVATE)
            continue;
        const char *name = g_hash_table_lookup(spellings, item->name);
        g_string_append_printf(out, "%s\n  \"%s\": [", out->len > 1 ? "," : "", name);
        for (guint n = 0; n < item->values->len; n++)
            g_string_append_printf(out, "%s%d", n ? ", " : "", g_array_index(item->values, int, n));
        g_string_append_c(out, ']');
    }
    return g_string_append(out, "\n}\n");
}
