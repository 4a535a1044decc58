/* The keys of a map's objects, and what makes them valid. */
#include "sdk/project/keys.h"

#include "sdk/project/validate.h"
#include "sdk/text/text.h"

enum { LEAST_PLACE = -32768, MOST_PLACE = 65535 };

const char *const hk_object_columns[] = {"kind", "x", "x_hi", "y", "y_hi", "w", "w_hi", "h", "h_hi", NULL};

static const HkKey value_keys[] = {
    {HK_KEY(NULL, TEXT, HkObjectValue, name)},
    {HK_KEY(NULL, INT, HkObjectValue, value)},
};
static const HkKeyTable value_table = {HK_ROWS(value_keys), .size = sizeof(HkObjectValue)};

static bool read_values(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    json_t *values = NULL, *member;
    const char *name;
    if (!hk_json_child(json, key->name, JSON_OBJECT, &values, error) ||
        !hk_validate_range("the number of values", (int)json_object_size(values), 0, HK_MAX_OBJECT_VALUES, error))
        return false;
    json_object_foreach (values, name, member) {
        int value = 0;
        if (!hk_json_int(values, name, &value, error))
            return hk_fail_in(error, "values: ");
        g_autofree char *composed = hk_compose(name);
        hk_object_set_value(scope->object, composed, value);
    }
    return true;
}

static void write_values(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const GPtrArray *values = ((const HkMapObject *)scope->object)->values;
    hk_json_open(out, key->name, '{', HK_JSON_INLINE);
    for (guint i = 0; i < values->len; i++) {
        const HkObjectValue *value = values->pdata[i];
        hk_json_put(out, value->name, "%d", value->value);
    }
    hk_json_close_or_drop(out, '}');
}

static const HkKey object_keys[] = {
    {HK_KEY("kind", TEXT, HkMapObject, kind), .required = true, .check = hk_validate_name},
    {HK_KEY("x", INT, HkMapObject, x), .least = LEAST_PLACE, .most = MOST_PLACE, .required = true},
    {HK_KEY("y", INT, HkMapObject, y), .least = LEAST_PLACE, .most = MOST_PLACE, .required = true},
    {HK_KEY("w", INT, HkMapObject, w), .most = MOST_PLACE},
    {HK_KEY("h", INT, HkMapObject, h), .most = MOST_PLACE},
    {HK_KEY("values", LIST, HkMapObject, values), .table = &value_table, .read = read_values, .write = write_values},
    {HK_KEY("source", TEXT, HkMapObject, source)},
};
const HkKeyTable hk_object_keys = {HK_ROWS(object_keys), .size = sizeof(HkMapObject), .what = "object",
                                   .one_line = true};

HkMapObject *hk_map_add_object(HkMap *map, const char *kind, int x, int y)
{
    HkMapObject *object = hk_keys_add(&hk_object_keys, map->objects);
    object->kind = g_strdup(kind);
    object->x = x;
    object->y = y;
    return object;
}

static HkObjectValue *find_value(const HkMapObject *object, const char *name)
{
    for (guint i = 0; i < object->values->len; i++) {
        if (g_str_equal(((HkObjectValue *)object->values->pdata[i])->name, name))
            return object->values->pdata[i];
    }
    return NULL;
}

void hk_object_set_value(HkMapObject *object, const char *name, int value)
{
    HkObjectValue *entry = find_value(object, name);
    if (!entry) {
        entry = hk_keys_add(&value_table, object->values);
        entry->name = g_strdup(name);
    }
    entry->value = value;
}

int hk_object_value(const HkMapObject *object, const char *name)
{
    const HkObjectValue *entry = find_value(object, name);
    return entry ? entry->value : 0;
}

static char *name_key(const char *name)
{
    g_autofree char *label = hk_label(name);
    return g_ascii_strdown(label, -1);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GPtrArray *list_names(const HkProject *project, bool of_values)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < project->maps->len; i++) {
        const GPtrArray *objects = ((const HkMap *)project->maps->pdata[i])->objects;
        for (guint k = 0; k < objects->len; k++) {
            const HkMapObject *object = objects->pdata[k];
            for (guint v = 0; v < (of_values ? object->values->len : 1); v++)
                g_hash_table_add(seen, of_values ? ((HkObjectValue *)object->values->pdata[v])->name : object->kind);
        }
    }
    GPtrArray *names = g_ptr_array_new();
    GHashTableIter next;
    void *name;
    for (g_hash_table_iter_init(&next, seen); g_hash_table_iter_next(&next, &name, NULL);)
        g_ptr_array_add(names, name);
    g_ptr_array_sort(names, compare_names);
    return names;
}

GPtrArray *hk_project_object_kinds(const HkProject *project)
{
    return list_names(project, false);
}

GPtrArray *hk_project_object_values(const HkProject *project)
{
    return list_names(project, true);
}

static bool validate_object(const HkMapObject *object, GError **error)
{
    if (!hk_keys_validate(&hk_object_keys, object, error))
        return false;
    for (guint i = 0; i < object->values->len; i++) {
        const HkObjectValue *value = object->values->pdata[i];
        if (!hk_validate_name(value->name, error) || !hk_validate_range(value->name, value->value, -128, 255, error))
            return hk_fail_in(error, "values: ");
    }
    return true;
}

/* Each name becomes a label, which no other may become. */
static bool validate_labels(const GPtrArray *names, const char *what, const char *const *taken, GError **error)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autofree char *key = name_key(name);
        const char *other = g_hash_table_lookup(known, key);
        if (other)
            return hk_fail(error, "the objects' %s \"%s\" and \"%s\" would export under one label. Spell them alike.",
                           what, other, name);
        if (taken && g_strv_contains(taken, key))
            return hk_fail(error, "an object's value cannot be named \"%s\", since every object has that", name);
        g_hash_table_insert(known, g_steal_pointer(&key), (char *)name);
    }
    return true;
}

bool hk_validate_objects(const HkProject *project, GError **error)
{
    int count = 0;
    for (guint i = 0; i < project->maps->len; i++) {
        const HkMap *map = project->maps->pdata[i];
        count += (int)map->objects->len;
        for (guint k = 0; k < map->objects->len; k++) {
            if (!validate_object(map->objects->pdata[k], error))
                return hk_fail_in(error, "map %s: object %u: ", map->name, k);
        }
    }
    g_autoptr(GPtrArray) kinds = hk_project_object_kinds(project), values = hk_project_object_values(project);
    return hk_validate_range("the number of objects", count, 0, HK_MAX_OBJECTS, error) &&
           hk_validate_range("the number of kinds of object", (int)kinds->len, 0, HK_MAX_OBJECT_KINDS, error) &&
           hk_validate_range("the number of objects' values", (int)values->len, 0, HK_MAX_OBJECT_VALUES, error) &&
           validate_labels(kinds, "kinds", NULL, error) && validate_labels(values, "values", hk_object_columns, error);
}
