/* Reading whatever a table describes. This checks a value's form; validation checks its meaning. */
#include "sdk/project/keys.h"

#include "sdk/project/option_words.h"
#include "sdk/project/validate.h"
#include "sdk/text/text.h"

/* The index of the key's row, or -1. */
static int find_row(const HkKeyTable *table, const char *name, GError **error)
{
    for (size_t i = 0; i < table->count; i++) {
        if (table->keys[i].name && strcmp(table->keys[i].name, name) == 0)
            return (int)i;
    }
    g_autofree const char **names = g_new0(const char *, table->count + 1);
    for (size_t i = 0, count = 0; i < table->count; i++) {
        if (table->keys[i].name)
            names[count++] = table->keys[i].name;
    }
    hk_fail_unknown(error, "key", name, names);
    return -1;
}

static bool fail_in_entry(const HkKeyTable *table, const HkScope *scope, const json_t *json, size_t index,
                          GError **error)
{
    if (*scope->placed)
        return false;
    if (table->place) {
        g_autofree char *place = table->place(scope, index);
        *scope->placed = true;
        return hk_fail_in(error, "%s: ", place);
    }
    const char *name = json_string_value(json_object_get(json, "name"));
    if (hk_validate_name(name, NULL))
        return hk_fail_in(error, "%s %s: ", table->what, name);
    return hk_fail_in(error, "%s %zu: ", table->what, index);
}

static bool read_list(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    json_t *list = NULL;
    if (!hk_json_child(json, key->name, JSON_ARRAY, &list, error))
        return false;
    if (key->most && json_array_size(list) > (size_t)key->most)
        return hk_fail(error, "there are %zu %s; the limit is %d", json_array_size(list), key->name, key->most);
    for (size_t i = 0; i < json_array_size(list); i++) {
        void *object = hk_keys_add(key->table, *(GPtrArray **)hk_key_member(key, scope->object));
        const json_t *entry = json_array_get(list, i);
        if (!hk_keys_read(key->table, object, scope, entry, error))
            return fail_in_entry(key->table, &(HkScope){object, scope, scope->notes, scope->placed}, entry, i, error);
    }
    return true;
}

bool hk_key_read(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    void *member = hk_key_member(key, scope->object);
    const char *name = key->name;
    json_t *child = NULL;
    switch (key->kind) {
    case HK_KEY_INT: return hk_json_int(json, name, member, error);
    case HK_KEY_ADDRESS: {
        const char *text = json_string_value(json_object_get(json, name));
        return text ? hk_parse_address(text, member, error) || hk_fail_in(error, "\"%s\": ", name)
                    : hk_json_int(json, name, member, error);
    }
    case HK_KEY_PAIR: return hk_json_pair(json, name, member, (int *)member + 1, error);
    case HK_KEY_BOOL: return hk_json_bool(json, name, member, error);
    case HK_KEY_WORD: return hk_json_word(json, name, key->words, member, error);
    case HK_KEY_WORD_SET: return hk_json_word_set(json, name, key->words, member, error);
    case HK_KEY_TEXT: return hk_json_string(json, name, member, error);
    case HK_KEY_PATH: return hk_json_path(json, name, member, error);
    case HK_KEY_TEXTS: return hk_json_strings(json, name, *(GPtrArray **)member, error);
    case HK_KEY_OBJECT:
        return hk_json_child(json, name, JSON_OBJECT, &child, error) &&
               (!child || hk_keys_read(key->table, member, scope, child, error) || hk_fail_in(error, "%s: ", name));
    case HK_KEY_LIST: return read_list(scope, key, json, error);
    default: return true;
    }
}

bool hk_keys_read(const HkKeyTable *table, void *object, const HkScope *outer, const json_t *json, GError **error)
{
    if (!json_is_object(json))
        return hk_fail(error, "expected an object, in { }");
    const char *name;
    json_t *value;
    uint64_t given = 0;
    g_assert(table->count <= 64);
    json_object_foreach ((json_t *)json, name, value) {
        int row = find_row(table, name, error);
        if (row < 0)
            return false;
        given |= (uint64_t)!json_is_null(value) << row;
    }
    bool placed = false;
    const HkScope scope = {object, outer, outer ? outer->notes : NULL, outer ? outer->placed : &placed};
    for (const HkKey *key = table->keys; key < table->keys + table->count; key++) {
        if (!(given >> (key - table->keys) & 1)) {
            if (key->required)
                return hk_fail(error, "\"%s\" is missing", key->name);
        } else if (!(key->read ? key->read : hk_key_read)(&scope, key, json, error) ||
                   (key->required && !hk_key_validate(key, object, error))) {
            return false;
        }
    }
    return true;
}
