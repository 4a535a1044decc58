#include "editor/edit/edit_private.h"

#include "editor/edit/picks.h"
#include "sdk/text/text.h"

void hk_edit_free(HkEdit *edit)
{
    g_clear_pointer(&edit->project, hk_project_free);
    g_clear_pointer(&edit->chosen, g_array_unref);
    g_clear_pointer(&edit->was, g_hash_table_unref);
    g_clear_pointer(&edit->before, hk_project_free);
    g_clear_error(&edit->error);
    g_free(edit);
}

void hk_edit_replace_project(HkEdit *edit, HkProject *project)
{
    g_clear_pointer(&edit->was, g_hash_table_unref);
    hk_project_free(edit->project);
    edit->project = project;
}

HkFrameView hk_edit_view(const HkEdit *edit)
{
    return hk_pose_view(hk_cursor_sprite(edit->project, edit->cursor), hk_cursor_pose(edit->project, edit->cursor),
                        edit->cursor.frame);
}

HkPose *hk_edit_source_pose(const HkEdit *edit)
{
    HkFrameView view = hk_edit_view(edit);
    return hk_pose_source(view.sprite, view.pose);
}

GArray *hk_edit_chosen(const HkEdit *edit)
{
    int count = (int)hk_edit_source_pose(edit)->frames->len;
    if (!edit->chosen || g_array_index(edit->chosen, int, 0) >= count)
        return hk_numbers_between(hk_edit_view(edit).index, hk_edit_view(edit).index);
    GArray *chosen = g_array_copy(edit->chosen);
    while (g_array_index(chosen, int, chosen->len - 1) >= count)
        g_array_set_size(chosen, chosen->len - 1);
    return chosen;
}

GPtrArray *hk_stored_frames(const HkSprite *sprite)
{
    GPtrArray *frames = g_ptr_array_new();
    for (guint p = 0; p < sprite->poses->len; p++)
        g_ptr_array_extend(frames, ((HkPose *)sprite->poses->pdata[p])->frames, NULL, NULL);
    return frames;
}

GPtrArray *hk_edit_frames(const HkEdit *edit, HkScope scope)
{
    if (scope == HK_SCOPE_SPRITE)
        return hk_stored_frames(hk_edit_view(edit).sprite);
    const GPtrArray *all = hk_edit_source_pose(edit)->frames;
    g_autoptr(GArray) numbers =
        scope == HK_SCOPE_POSE ? hk_numbers_between(0, (int)all->len - 1) : hk_edit_chosen(edit);
    GPtrArray *frames = g_ptr_array_new();
    for (guint i = 0; i < numbers->len; i++)
        g_ptr_array_add(frames, all->pdata[g_array_index(numbers, int, i)]);
    return frames;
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
