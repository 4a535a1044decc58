#include "sdk/import/refresh/objects.h"

#include "sdk/project/keys.h"

static GHashTable *index_by_source(const HkMap *map)
{
    GHashTable *objects = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = map ? map->objects->len : 0; i-- > 0;) {
        HkMapObject *object = map->objects->pdata[i];
        if (object->source)
            g_hash_table_insert(objects, object->source, object);
    }
    return objects;
}

static HkObjectValue *find_value(const HkMapObject *object, const char *name)
{
    for (guint i = 0; i < object->values->len; i++) {
        HkObjectValue *value = object->values->pdata[i];
        if (g_str_equal(value->name, name))
            return value;
    }
    return NULL;
}

/* Each of these returns whether both sides had changed the thing, differently. */
static bool merge_pair(int *ours, const int *base, const int *theirs)
{
    size_t size = 2 * sizeof *ours;
    if (memcmp(theirs, base, size) == 0)
        return false;
    bool conflict = memcmp(ours, base, size) != 0 && memcmp(ours, theirs, size) != 0;
    memcpy(ours, theirs, size);
    return conflict;
}

static bool merge_value(HkMapObject *ours, const HkMapObject *base, const HkMapObject *theirs, const char *name)
{
    int own = hk_object_value(ours, name), old = hk_object_value(base, name), new = hk_object_value(theirs, name);
    if (new == old && !find_value(base, name) == !find_value(theirs, name))
        return false;
    if (find_value(theirs, name))
        hk_object_set_value(ours, name, new);
    else
        g_ptr_array_remove(ours->values, find_value(ours, name));
    return own != old && own != new;
}

static bool merge_object(HkMapObject *ours, const HkMapObject *base, const HkMapObject *theirs)
{
    int place[] = {ours->x, ours->y}, size[] = {ours->w, ours->h};
    int conflicts = merge_pair(place, (int[]){base->x, base->y}, (int[]){theirs->x, theirs->y}) +
                    merge_pair(size, (int[]){base->w, base->h}, (int[]){theirs->w, theirs->h});
    ours->x = place[0];
    ours->y = place[1];
    ours->w = size[0];
    ours->h = size[1];
    if (!g_str_equal(theirs->kind, base->kind)) {
        conflicts += !g_str_equal(ours->kind, base->kind) && !g_str_equal(ours->kind, theirs->kind);
        g_free(ours->kind);
        ours->kind = g_strdup(theirs->kind);
    }
    for (guint i = 0; i < base->values->len; i++)
        conflicts += merge_value(ours, base, theirs, ((const HkObjectValue *)base->values->pdata[i])->name);
    for (guint i = 0; i < theirs->values->len; i++) {
        const char *name = ((const HkObjectValue *)theirs->values->pdata[i])->name;
        conflicts += !find_value(base, name) && merge_value(ours, base, theirs, name);
    }
    return conflicts > 0;
}

/* Whether it stays. */
static bool follow_file(const HkMap *map, HkMapObject *object, const HkMapObject *base, const HkMapObject *theirs,
                        GPtrArray *warnings)
{
    g_autofree char *place = g_strdup_printf("map %s: the %s at %d,%d", map->name, object->kind, object->x, object->y);
    if (theirs && merge_object(object, base, theirs))
        hk_warn(warnings, "%s changed both in hitkit and in the file, whose change was taken", place);
    if (!theirs && !hk_keys_equal(&hk_object_keys, object, base))
        hk_warn(warnings, "%s was changed in hitkit, and was removed with the file's", place);
    return theirs != NULL;
}

void hk_merge_objects(HkMap *map, const HkMap *base, const HkMap *file, int shift_x, int shift_y, GPtrArray *warnings)
{
    g_autoptr(GHashTable) old = index_by_source(base), new = index_by_source(file);
    for (guint i = map->objects->len; i-- > 0;) {
        HkMapObject *object = map->objects->pdata[i];
        const HkMapObject *recorded = object->source ? g_hash_table_lookup(old, object->source) : NULL;
        object->x += shift_x;
        object->y += shift_y;
        if (!recorded)
            continue;
        HkMapObject shifted = *recorded;
        shifted.x += shift_x;
        shifted.y += shift_y;
        if (!follow_file(map, object, &shifted, g_hash_table_lookup(new, object->source), warnings))
            g_ptr_array_remove_index(map->objects, i);
    }
    g_autoptr(GHashTable) own = index_by_source(map);
    for (guint i = 0; i < file->objects->len; i++) {
        const HkMapObject *object = file->objects->pdata[i];
        if (object->source && !g_hash_table_contains(old, object->source) &&
            !g_hash_table_contains(own, object->source))
            hk_keys_add_copy(&hk_object_keys, map->objects, object);
    }
}
