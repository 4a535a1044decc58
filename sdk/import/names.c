#include "sdk/import/names.h"

#include "sdk/text/text.h"

/* Two names, and a number after them, must fit HK_MAX_NAME_BYTES. */
enum { LONGEST = 120 };

char *hk_clean_name(const char *name, const char *otherwise)
{
    g_autofree char *start = g_strndup(name ? name : "", LONGEST + 4);
    g_autofree char *printable = hk_printable(start), *clean = hk_compose(printable);
    while (strlen(clean) > LONGEST)
        *g_utf8_prev_char(clean + strlen(clean)) = '\0';
    return g_strdup(*g_strstrip(clean) ? clean : otherwise);
}

char *hk_name_key(const char *name)
{
    g_autofree char *label = hk_label(name);
    return g_ascii_strdown(label, -1);
}

/* Each key's value is the last number that was put after it. */
GHashTable *hk_names_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

char *hk_names_take(GHashTable *names, const char *name)
{
    char *taken = g_strdup(name), *key = hk_name_key(name);
    for (int *last = g_hash_table_lookup(names, key); g_hash_table_contains(names, key);) {
        g_free(taken);
        g_free(key);
        taken = g_strdup_printf("%s %d", name, ++*last);
        key = hk_name_key(taken);
    }
    g_hash_table_insert(names, key, g_memdup2(&(int){1}, sizeof(int)));
    return taken;
}
