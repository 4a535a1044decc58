#include "sdk/import/merge.h"

#include "sdk/import/reader.h"
#include "sdk/import/refresh/parts.h"

static void free_merged(void *data)
{
    hk_refresh_free(((HkMerged *)data)->refresh);
    g_free(data);
}

/* Whether the project has levels other than those that the file gives now. */
static bool has_other_levels(const HkProject *project, const HkPaths *paths, const HkImport *import)
{
    for (guint i = 0; i < project->sprites->len; i++) {
        const HkSprite *sprite = project->sprites->pdata[i];
        if (sprite->source_tilesets->len > 0 && !hk_part_of_file(paths, sprite->source))
            return true;
    }
    for (guint i = 0; i < project->maps->len; i++) {
        if (!hk_part_of_file(paths, ((const HkMap *)project->maps->pdata[i])->source))
            return true;
    }
    return project->maps->len > import->project->maps->len;
}

/* The caller may have passed the import's own warnings, of which the second reading has outdated some. */
static void update_warnings(GPtrArray *warnings, const HkImport *first, const HkImport *second)
{
    for (guint i = warnings == first->warnings ? warnings->len : 0; i-- > 0;) {
        if (!g_ptr_array_find_with_equal_func(second->warnings, warnings->pdata[i], g_str_equal, NULL))
            g_ptr_array_remove_index(warnings, i);
    }
    for (guint i = 0; i < second->warnings->len; i++) {
        if (!g_ptr_array_find_with_equal_func(first->warnings, second->warnings->pdata[i], g_str_equal, NULL))
            hk_warn(warnings, "%s", (const char *)second->warnings->pdata[i]);
    }
}

HkProject *hk_import_merge(const HkProject *project, const char *project_path, const HkImport *import,
                           GPtrArray *warnings, bool *unsure, GError **error)
{
    g_auto(HkPaths) paths = hk_paths(project_path, import->path);
    g_autoptr(GHashTable) shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(HkImport) agreeing = NULL;
    if (import->input && has_other_levels(project, &paths, import)) {
        if (!(agreeing = hk_import_read_for(import, project, &paths, shared, error)))
            return NULL;
        update_warnings(warnings, import, agreeing);
        import = agreeing;
    }
    g_autoptr(HkProject) result = hk_project_copy(project);
    g_auto(HkParts) maps = hk_parts(&paths, project->maps, "map", offsetof(HkMap, source));
    g_autoptr(GHashTable) merged = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_merged);
    g_autoptr(GHashTable) refreshes = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) new_maps = g_ptr_array_new();
    hk_record_drop_unused(result);
    gint64 saved = hk_record_first_time(result, hk_file_time(project_path)), written = hk_file_time(import->path);
    HkMerge merge = {project,          result,    import,   warnings, paths, written && written < saved,
                     .merged = merged, refreshes, new_maps, shared};
    bool done = hk_plan_maps(&merge, &maps, error) && hk_merge_sprites(&merge, error) &&
                hk_merge_maps(&merge, &maps, error) &&
                (hk_project_validate(result, error) ||
                 hk_fail_in(error, "nothing was imported, because the project would not be valid: "));
    for (guint i = 0; i < project->maps->len; i++)
        hk_map_record_free(merge.maps[i].base);
    hk_record_drop_unused(result);
    *unsure = merge.unsure;
    if (done)
        return g_steal_pointer(&result);
    hk_fail_in(error, "%s: ", import->path);
    return NULL;
}

HkProject *hk_import_into(const HkProject *project, const char *project_path, const HkImport *import,
                          GPtrArray *warnings, GError **error)
{
    bool unsure;
    return hk_import_merge(project, project_path, import, warnings, &unsure, error);
}
