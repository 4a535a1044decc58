#include "editor/edit/sources.h"

#include "editor/edit/copies.h"
#include "editor/edit/edit.h"
#include "editor/edit/paths.h"
#include "sdk/import/merge.h"
#include "sdk/import/settings.h"
#include "sdk/text/text.h"

#include <hitkit/import.h>

static void add_source(GPtrArray *files, const char *project_path, const char *source)
{
    g_autofree char *file = hk_source_file(project_path, source);
    if (file)
        hk_names_set(files, file, true);
}

static bool is_imported_tileset(const HkProject *project, const HkSprite *sprite)
{
    for (guint i = 0; i < project->maps->len; i++) {
        const HkMap *map = project->maps->pdata[i];
        if (map->source && g_strcmp0(map->tileset, sprite->name) == 0)
            return true;
    }
    return false;
}

GPtrArray *hk_project_source_files(const HkProject *project, const char *project_path)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    /* A tileset comes in with its maps. */
    for (guint i = 0; i < project->sprites->len; i++) {
        const HkSprite *sprite = project->sprites->pdata[i];
        if (sprite->source && !is_imported_tileset(project, sprite))
            add_source(files, project_path, sprite->source);
    }
    for (guint i = 0; i < project->maps->len; i++)
        add_source(files, project_path, ((const HkMap *)project->maps->pdata[i])->source);
    return files;
}

static GBytes *read_noting(const char *path, void *files_read, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    hk_names_set(files_read, absolute, true);
    return hk_read_file(path, error);
}

/* A listing may give several sprites, each by its own labels. At least one, which may be empty. */
static GPtrArray *options_used(const HkProject *project, const char *project_path, const char *file)
{
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < project->sprites->len; i++) {
        const HkSprite *sprite = project->sprites->pdata[i];
        g_autofree char *own = hk_source_file(project_path, sprite->source);
        if (g_strcmp0(own, file) == 0 && sprite->source_options)
            hk_names_set(texts, sprite->source_options, true);
    }
    if (texts->len == 0)
        hk_names_set(texts, "", true);
    return texts;
}

HkProject *hk_import_again(const HkProject *project, const char *project_path, const char *file, HkImportReport *report,
                           GError **error)
{
    g_autoptr(GPtrArray) texts = options_used(project, project_path, file);
    HkProject *merged = hk_project_copy(project);
    for (guint i = 0; merged && i < texts->len; i++) {
        g_autoptr(HkProject) before = merged;
        g_auto(HkImportOptions) options = {.open = report->files_read ? read_noting : NULL, .user = report->files_read};
        hk_import_options_from_text(&options, texts->pdata[i]);
        hk_import_options_recall(&options, before, project_path, file);
        g_autoptr(HkImport) import = hk_import_load(file, &options, error);
        bool unsure = false;
        merged = import ? hk_import_merge(before, project_path, import, report->warnings, &unsure, error) : NULL;
        report->unsure = report->unsure || unsure;
        report->reading_warnings += import ? (int)import->warnings->len : 0;
    }
    return merged;
}

bool hk_keep_copy_of_project(const HkProject *project, const char *project_path, GPtrArray *warnings, GError **error)
{
    char *text = hk_project_to_text(project);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return !project_path || hk_keep_copy(project_path, bytes, warnings, error);
}
