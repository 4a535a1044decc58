#include "editor/edit/edit_private.h"

#include "sdk/text/text.h"

void hk_edit_free(HkEdit *edit)
{
    g_clear_pointer(&edit->project, hk_project_free);
    g_clear_error(&edit->error);
    g_free(edit);
}

HkFrameView hk_edit_view(const HkEdit *edit)
{
    return hk_pose_view(hk_cursor_sprite(edit->project, edit->cursor), hk_cursor_pose(edit->project, edit->cursor),
                        edit->cursor.frame);
}

void hk_set_text(char **member, const char *text)
{
    g_autofree char *old = *member;
    *member = text && *text ? g_strdup(text) : NULL;
}

void hk_follow_rename(char **reference, const char *old_name, const char *new_name)
{
    if (g_strcmp0(*reference, old_name) != 0)
        return;
    g_autofree char *old = *reference;
    *reference = g_strdup(new_name);
}

/* Names clash if their labels differ only in case. */
static char *clash_key(const char *name)
{
    g_autofree char *label = hk_label(name);
    return g_ascii_strdown(label, -1);
}

char *hk_unused_name(const GPtrArray *items, const char *name)
{
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < items->len; i++)
        g_hash_table_add(labels, clash_key(*(char **)items->pdata[i]));
    for (int number = 1;; number++) {
        g_autofree char *candidate = number == 1 ? g_strdup(name) : g_strdup_printf("%s %d", name, number);
        g_autofree char *label = clash_key(candidate);
        if (!g_hash_table_contains(labels, label))
            return g_steal_pointer(&candidate);
    }
}

void hk_move_item(GPtrArray *array, int from, int to)
{
    g_ptr_array_insert(array, to, g_ptr_array_steal_index(array, (guint)from));
}

bool hk_names_have(GPtrArray *names, const char *name)
{
    return g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
}

void hk_names_set(GPtrArray *names, const char *name, bool present)
{
    guint index = 0;
    bool found = g_ptr_array_find_with_equal_func(names, name, g_str_equal, &index);
    if (present && !found)
        g_ptr_array_add(names, g_strdup(name));
    else if (found && !present)
        g_ptr_array_remove_index(names, index);
}
