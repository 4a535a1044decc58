/* Writing whatever a table describes. */
#include "sdk/project/keys.h"

void hk_put_word_set(HkJsonWriter *out, const char *name, const char *const *words, unsigned set)
{
    hk_json_open(out, name, '[', HK_JSON_INLINE);
    for (int bit = 0; words[bit]; bit++) {
        if (set >> bit & 1)
            hk_json_put_string(out, NULL, words[bit]);
    }
    hk_json_close(out, ']');
}

void hk_put_hex(HkJsonWriter *out, const char *name, const uint8_t *bytes, int count)
{
    static const char digits[] = "0123456789abcdef";
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        const char pair[] = {' ', digits[bytes[i] >> 4], digits[bytes[i] & 15], '\0'};
        g_string_append(text, pair + (i == 0));
    }
    hk_json_put_string(out, name, text->str);
}

static void write_list(const HkScope *scope, const HkKey *key, const GPtrArray *list, HkJsonWriter *out)
{
    hk_json_open(out, key->name, '[', key->table ? HK_JSON_LINES : HK_JSON_INLINE);
    for (guint i = 0; i < list->len; i++) {
        if (key->table)
            hk_keys_write(key->table, list->pdata[i], scope, NULL, out);
        else
            hk_json_put_string(out, NULL, list->pdata[i]);
    }
    (key->required || key->always ? hk_json_close : hk_json_close_or_drop)(out, ']');
}

static void write_number(const HkKey *key, const int *number, HkJsonWriter *out)
{
    bool pair = key->kind == HK_KEY_PAIR;
    if (!key->required && !key->always && *number == key->usual && !(pair && number[1]))
        return;
    if (pair)
        hk_json_put(out, key->name, "[%d, %d]", number[0], number[1]);
    else if (key->kind == HK_KEY_ADDRESS)
        hk_json_put(out, key->name, "\"$%04X\"", (unsigned)*number);
    else if (key->kind == HK_KEY_WORD)
        hk_json_put_string(out, key->name, key->words[*number]);
    else if (key->kind == HK_KEY_WORD_SET)
        hk_put_word_set(out, key->name, key->words, (unsigned)*number);
    else
        hk_json_put(out, key->name, "%d", *number);
}

void hk_key_write(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    void *member = hk_key_member(key, scope->object);
    switch (key->kind) {
    case HK_KEY_BOOL:
        if (*(bool *)member != key->usual)
            hk_json_put(out, key->name, "%s", key->usual ? "false" : "true");
        break;
    case HK_KEY_TEXT:
    case HK_KEY_PATH: hk_json_put_string(out, key->name, *(char **)member); break;
    case HK_KEY_TEXTS:
    case HK_KEY_LIST: write_list(scope, key, *(GPtrArray **)member, out); break;
    case HK_KEY_OBJECT: hk_keys_write(key->table, member, scope, key->name, out); break;
    default: write_number(key, member, out);
    }
}

void hk_keys_write(const HkKeyTable *table, const void *object, const HkScope *outer, const char *name,
                   HkJsonWriter *out)
{
    const HkScope scope = {.object = (void *)object, .outer = outer};
    bool one_line = table->one_line || (table->one_line_if && table->one_line_if(object));
    hk_json_open(out, name, '{', one_line ? HK_JSON_INLINE : HK_JSON_LINES);
    for (const HkKey *key = table->keys; key < table->keys + table->count; key++) {
        if (key->name)
            (key->write ? key->write : hk_key_write)(&scope, key, out);
    }
    (name ? hk_json_close_or_drop : hk_json_close)(out, '}');
}
