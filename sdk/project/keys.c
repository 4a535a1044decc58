/* Making, copying, freeing, comparing and validating whatever a table describes. */
#include "sdk/project/keys.h"

#include "sdk/project/validate.h"

/* It lies before each entry of a list, so that one function frees them all. */
typedef struct {
    const HkKeyTable *table;
    gatomicrefcount users;
} Entry;

static size_t text_count(const HkKey *key)
{
    return key->size / sizeof(char *);
}

static void *new_entry(const HkKeyTable *table, GPtrArray *list)
{
    Entry *entry = g_malloc0(sizeof *entry + table->size);
    entry->table = table;
    g_atomic_ref_count_init(&entry->users);
    g_ptr_array_add(list, entry + 1);
    return entry + 1;
}

static void release_entry(void *object)
{
    Entry *entry = (Entry *)object - 1;
    if (g_atomic_ref_count_dec(&entry->users)) {
        hk_keys_clear(entry->table, object);
        g_free(entry);
    }
}

void hk_keys_init(const HkKeyTable *table, void *object)
{
    for (const HkKey *key = table->keys; key < table->keys + table->count; key++) {
        void *member = hk_key_member(key, object);
        if (key->kind == HK_KEY_TEXTS || key->kind == HK_KEY_LIST)
            *(GPtrArray **)member = g_ptr_array_new_with_free_func(key->table ? release_entry : g_free);
        else if (key->kind == HK_KEY_OBJECT)
            hk_keys_init(key->table, member);
        else if (key->kind == HK_KEY_BOOL)
            *(bool *)member = key->usual;
        else if (key->usual)
            *(int *)member = key->usual;
    }
    if (table->init)
        table->init(object);
}

void hk_keys_clear(const HkKeyTable *table, void *object)
{
    for (const HkKey *key = table->keys; key < table->keys + table->count; key++) {
        void *member = hk_key_member(key, object);
        if (key->kind == HK_KEY_TEXT || key->kind == HK_KEY_PATH) {
            for (size_t i = 0; i < text_count(key); i++)
                g_clear_pointer((char **)member + i, g_free);
        } else if (key->kind == HK_KEY_TEXTS || key->kind == HK_KEY_LIST) {
            g_clear_pointer((GPtrArray **)member, g_ptr_array_unref);
        } else if (key->kind == HK_KEY_OBJECT) {
            hk_keys_clear(key->table, member);
        } else if (key->kind == HK_KEY_BYTES) {
            g_clear_pointer((GBytes **)member, g_bytes_unref);
        }
    }
}

/* `table` is NULL for a list of strings. */
static GPtrArray *copy_list(const HkKeyTable *table, const GPtrArray *list, const void *own)
{
    GPtrArray *copy = g_ptr_array_new_full(list->len, table ? release_entry : g_free);
    for (guint i = 0; i < list->len; i++) {
        void *item = list->pdata[i];
        if (!table) {
            g_ptr_array_add(copy, g_strdup(item));
        } else if (table->shared && own && item != own) {
            g_atomic_ref_count_inc(&((Entry *)item - 1)->users);
            g_ptr_array_add(copy, item);
        } else {
            hk_keys_copy(table, new_entry(table, copy), item, own);
        }
    }
    return copy;
}

/* Gives a copy of a struct's bytes its own of all that they point to. */
static void detach(const HkKeyTable *table, void *object, const void *own)
{
    for (const HkKey *key = table->keys; key < table->keys + table->count; key++) {
        void *member = hk_key_member(key, object);
        if (key->kind == HK_KEY_TEXT || key->kind == HK_KEY_PATH) {
            for (char **text = member; text < (char **)member + text_count(key); text++)
                *text = g_strdup(*text);
        } else if (key->kind == HK_KEY_TEXTS || key->kind == HK_KEY_LIST) {
            *(GPtrArray **)member = copy_list(key->table, *(GPtrArray **)member, own);
        } else if (key->kind == HK_KEY_OBJECT) {
            detach(key->table, member, own);
        } else if (key->kind == HK_KEY_BYTES && *(GBytes **)member) {
            g_bytes_ref(*(GBytes **)member);
        }
    }
}

void hk_keys_copy(const HkKeyTable *table, void *to, const void *from, const void *own)
{
    detach(table, memcpy(to, from, table->size), own);
}

void *hk_keys_add(const HkKeyTable *table, GPtrArray *list)
{
    void *object = new_entry(table, list);
    hk_keys_init(table, object);
    return object;
}

void *hk_keys_add_copy(const HkKeyTable *table, GPtrArray *list, const void *from)
{
    void *object = new_entry(table, list);
    hk_keys_copy(table, object, from, NULL);
    return object;
}

static bool same_list(const HkKeyTable *table, const GPtrArray *a, const GPtrArray *b)
{
    bool same = a->len == b->len;
    for (guint i = 0; same && i < a->len; i++)
        same = table ? hk_keys_equal(table, a->pdata[i], b->pdata[i]) : g_str_equal(a->pdata[i], b->pdata[i]);
    return same;
}

static bool same_member(const HkKey *key, void *a, void *b)
{
    switch (key->kind) {
    case HK_KEY_TEXT:
    case HK_KEY_PATH:
        for (size_t i = 0; i < text_count(key); i++) {
            if (g_strcmp0(((char **)a)[i], ((char **)b)[i]) != 0)
                return false;
        }
        return true;
    case HK_KEY_TEXTS:
    case HK_KEY_LIST: return same_list(key->table, *(GPtrArray **)a, *(GPtrArray **)b);
    case HK_KEY_OBJECT: return hk_keys_equal(key->table, a, b);
    case HK_KEY_BYTES: {
        GBytes *first = *(GBytes **)a, *second = *(GBytes **)b;
        return first == second || (first && second && g_bytes_equal(first, second));
    }
    default: return memcmp(a, b, key->kind == HK_KEY_PAIR ? 2 * key->size : key->size) == 0;
    }
}

bool hk_keys_equal(const HkKeyTable *table, const void *a, const void *b)
{
    if (a == b)
        return true;
    for (const HkKey *key = table->keys; key < table->keys + table->count; key++) {
        if (!same_member(key, hk_key_member(key, a), hk_key_member(key, b)))
            return false;
    }
    return true;
}

static bool in_range(const HkKey *key, int value)
{
    return (value >= key->least && value <= key->most) || (!key->least && !key->most) ||
           (value == key->usual && !key->required);
}

static bool validate_list(const HkKey *key, const GPtrArray *list, GError **error)
{
    if (key->most && list->len > (guint)key->most)
        return hk_fail(error, "there are %u %s; the limit is %d", list->len, key->name, key->most);
    for (guint i = 0; i < list->len; i++) {
        if (key->check && !key->check(list->pdata[i], error))
            return hk_fail_in(error, "\"%s\": ", key->name);
        if (key->table && !key->table->place && !hk_keys_validate(key->table, list->pdata[i], error))
            return hk_fail_in(error, "%s %u: ", key->table->what, i);
    }
    return true;
}

bool hk_key_validate(const HkKey *key, const void *object, GError **error)
{
    void *member = hk_key_member(key, object);
    const int *number = member;
    if (key->read)
        return true;
    switch (key->kind) {
    case HK_KEY_INT:
    case HK_KEY_ADDRESS:
        return in_range(key, *number) ||
               hk_fail(error, "\"%s\" is %d; it must be from %d to %d", key->name, *number, key->least, key->most);
    case HK_KEY_PAIR:
        for (int i = 0; i < 2; i++) {
            if (!in_range(key, number[i]))
                return hk_validate_range(key->words[i], number[i], key->least, key->most, error);
        }
        return true;
    case HK_KEY_TEXT:
    case HK_KEY_PATH:
        return !key->check || (!*(char **)member && !key->required) || key->check(*(char **)member, error);
    case HK_KEY_TEXTS:
    case HK_KEY_LIST: return validate_list(key, *(GPtrArray **)member, error);
    case HK_KEY_OBJECT: return hk_keys_validate(key->table, member, error) || hk_fail_in(error, "%s: ", key->name);
    default: return true;
    }
}

bool hk_keys_validate(const HkKeyTable *table, const void *object, GError **error)
{
    for (const HkKey *key = table->keys; key < table->keys + table->count; key++) {
        if (!hk_key_validate(key, object, error))
            return false;
    }
    return true;
}

bool hk_keys_check_texts(const HkKeyTable *table, const void *object, bool (*check)(const char *, GError **),
                         GError **error)
{
    bool good = true;
    for (const HkKey *key = table->keys; good && key < table->keys + table->count; key++) {
        void *member = hk_key_member(key, object);
        if (key->kind == HK_KEY_TEXT) {
            for (char **text = member; good && text < (char **)member + text_count(key); text++)
                good = !*text || check(*text, error);
        } else if (key->kind == HK_KEY_TEXTS || key->kind == HK_KEY_LIST) {
            const GPtrArray *list = *(GPtrArray **)member;
            for (guint i = 0; good && i < list->len; i++)
                good = key->table ? hk_keys_check_texts(key->table, list->pdata[i], check, error)
                                  : check(list->pdata[i], error);
        } else if (key->kind == HK_KEY_OBJECT) {
            good = hk_keys_check_texts(key->table, member, check, error);
        }
    }
    return good;
}
