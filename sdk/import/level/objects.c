/* An editor's objects become a map's starting places. */
#include "sdk/import/level/level.h"

#include "sdk/import/names.h"
#include "sdk/project/validate.h"

#include <math.h>

static void add_spellings(GHashTable *spellings, const GPtrArray *names)
{
    for (guint i = 0; i < names->len; i++)
        g_hash_table_insert(spellings, hk_name_key(names->pdata[i]), g_strdup(names->pdata[i]));
}

/* "Star" and "star" would export under one label, so the first spelling serves for both. NULL if there are too many. */
static const char *spelling(GHashTable *spellings, const char *name, guint most)
{
    g_autofree char *key = hk_name_key(name);
    if (!g_hash_table_contains(spellings, key) && g_hash_table_size(spellings) < most)
        g_hash_table_insert(spellings, g_strdup(key), g_strdup(name));
    return g_hash_table_lookup(spellings, key);
}

bool hk_level_add_object(HkLevel *level, const HkLayer *layer, const char *kind, HkExtent place, HkMapObject **object)
{
    const HkProject *project = level->reader->destination;
    if (level->objects++ == 0 && project) {
        g_autoptr(GPtrArray) kinds = hk_project_object_kinds(project), values = hk_project_object_values(project);
        add_spellings(level->kinds, kinds);
        add_spellings(level->values, values);
    }
    g_autofree char *name = hk_clean_name(kind, "object");
    kind = spelling(level->kinds, name, HK_MAX_OBJECT_KINDS);
    if (level->objects > HK_MAX_OBJECTS || !kind)
        return hk_reader_fail(level->reader, "it has more objects than the limit of %d, in %d kinds", HK_MAX_OBJECTS,
                              HK_MAX_OBJECT_KINDS);
    double across = (double)layer->map->cell / layer->grid_width, down = (double)layer->map->cell / layer->grid_height;
    double x = round(place.left * across), w = round((place.right - place.left) * across);
    double y = round(place.top * down), h = round((place.bottom - place.top) * down);
    *object = NULL;
    if (MIN(x, y) < INT16_MIN || MAX(MAX(x, y), MAX(w, h)) > UINT16_MAX) {
        hk_reader_warn(level->reader, "an object \"%s\" was left out, since its place or size needs over 16 bits",
                       kind);
        return true;
    }
    *object = hk_map_add_object(layer->map, kind, (int)x, (int)y);
    (*object)->w = (int)w;
    (*object)->h = (int)h;
    return true;
}

void hk_level_set_value(HkLevel *level, HkMapObject *object, const char *name, double value)
{
    g_autofree char *clean = hk_clean_name(name, "value"), *key = hk_name_key(clean);
    g_autofree char *own = g_strconcat(clean, g_strv_contains(hk_object_columns, key) ? " value" : "", NULL);
    bool is_byte = value >= INT8_MIN && value <= UINT8_MAX && value == floor(value);
    const char *chosen = is_byte ? spelling(level->values, own, HK_MAX_OBJECT_VALUES) : NULL;
    if (chosen)
        hk_object_set_value(object, chosen, (int)value);
    else if (is_byte)
        hk_reader_warn(level->reader, "the objects' \"%s\" was left out, since they have room for %d names of values",
                       clean, HK_MAX_OBJECT_VALUES);
    else
        hk_reader_warn(level->reader,
                       "the objects' \"%s\" was left out where it is not a whole number from -128 to 255", clean);
}
