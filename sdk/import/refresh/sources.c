#include "sdk/import/refresh/sources.h"

#include "sdk/import/names.h"
#include "sdk/import/settings.h"
#include "sdk/text/system.h"
#include "sdk/text/text.h"

#include <gio/gio.h>

HkPaths hk_paths(const char *project_path, const char *path)
{
    char *project = project_path ? g_canonicalize_filename(project_path, NULL) : NULL;
    return (HkPaths){project, project ? g_path_get_dirname(project) : NULL, g_canonicalize_filename(path, NULL)};
}

void hk_paths_clear(HkPaths *paths)
{
    g_free(paths->project);
    g_free(paths->folder);
    g_free(paths->file);
}

char *hk_make_source(const HkPaths *paths, const char *part)
{
    g_autofree char *named = hk_path_named_in(paths->project, paths->file), *path = g_utf8_make_valid(named, -1);
    return g_strconcat(path, part ? "|" : NULL, part, NULL);
}

/* The source's path, if its file has this one's name. `*part` is then set. */
static char *namesake_path(const HkPaths *paths, const char *source, const char **part)
{
    g_autofree char *name = g_path_get_basename(paths->file), *valid = g_utf8_make_valid(name, -1);
    for (const char *at = source; at && (at = strstr(at, valid)); at++) {
        const char *end = at + strlen(valid);
        if ((*end && *end != '|') || (at > source && at[-1] != '/' && at[-1] != '\\'))
            continue;
        g_autofree char *written = g_strndup(source, (size_t)(end - source));
        *part = end + (*end == '|');
        return g_canonicalize_filename(written, paths->folder);
    }
    return NULL;
}

/* Links, and file systems that ignore case, give one file several paths. */
static bool is_same_file(const char *first, const char *second)
{
    g_autofree char *valid_first = g_utf8_make_valid(first, -1), *valid_second = g_utf8_make_valid(second, -1);
    return g_str_equal(valid_first, valid_second) || hk_same_file(first, second);
}

const char *hk_part_of_file(const HkPaths *paths, const char *source)
{
    const char *part = NULL;
    g_autofree char *path = namesake_path(paths, source, &part);
    return path && is_same_file(path, paths->file) ? part : NULL;
}

gint64 hk_file_time(const char *path)
{
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
    g_autoptr(GFileInfo) info = file ? g_file_query_info(file, "time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL) : NULL;
    g_autoptr(GDateTime) time = info ? g_file_info_get_modification_date_time(info) : NULL;
    return time ? g_date_time_to_unix(time) * G_USEC_PER_SEC + g_date_time_get_microsecond(time) : 0;
}

/* A file that was moved is pointed at its sprite by --name, and keeps its options. */
static bool remembers(const HkPaths *paths, const char *own_name, const char *source, const char *name)
{
    const char *part = NULL;
    g_autofree char *path = name ? namesake_path(paths, source, &part) : NULL;
    return name ? path && g_str_equal(name, own_name) : hk_part_of_file(paths, source) != NULL;
}

void hk_import_options_recall(HkImportOptions *options, const HkProject *project, const char *project_path,
                              const char *path)
{
    g_auto(HkPaths) paths = hk_paths(project_path, path);
    const char *name = options->values[HK_IMPORT_OPTION_NAME];
    /* A level's sprite of tiles may be from another file, so its maps are asked first. */
    for (guint i = 0; i < project->maps->len + project->sprites->len; i++) {
        const HkMap *map = i < project->maps->len ? project->maps->pdata[i] : NULL;
        const HkSprite *sprite = map ? NULL : project->sprites->pdata[i - project->maps->len];
        if (map ? !map->source_options || !remembers(&paths, map->name, map->source, name)
                : !remembers(&paths, sprite->name, sprite->source, name))
            continue;
        g_auto(HkImportOptions) earlier = {0};
        hk_import_options_from_text(&earlier, map ? map->source_options : sprite->source_options);
        /* Other labels are another part of the file, to which the earlier options may not apply. */
        bool same_part = true;
        for (HkImportOption option = HK_IMPORT_OPTION_LABEL; option <= HK_IMPORT_OPTION_TABLES; option++)
            same_part = same_part &&
                        (!options->values[option] || g_strcmp0(options->values[option], earlier.values[option]) == 0);
        for (HkImportOption option = 0; same_part && option < HK_IMPORT_OPTION_COUNT; option++) {
            if (!options->values[option])
                hk_import_options_set(options, option, earlier.values[option]);
        }
        if (same_part)
            return;
    }
}

static void free_queue(void *queue)
{
    g_queue_free(queue);
}

HkParts hk_parts(const HkPaths *paths, const GPtrArray *list, const char *what, size_t source_offset)
{
    HkParts parts = {what, hk_names_new(), g_hash_table_new(g_str_hash, g_str_equal),
                     g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_queue)};
    for (guint i = 0; i < list->len; i++) {
        char *name = *(char **)list->pdata[i];
        g_free(hk_names_take(parts.names, name));
        g_hash_table_insert(parts.by_name, name, GUINT_TO_POINTER(i + 1));
        const char *part = hk_part_of_file(paths, G_STRUCT_MEMBER(char *, list->pdata[i], source_offset));
        if (part && !g_hash_table_contains(parts.by_source, part))
            g_hash_table_insert(parts.by_source, (char *)part, g_queue_new());
        if (part)
            g_queue_push_tail(g_hash_table_lookup(parts.by_source, part), name);
    }
    return parts;
}

void hk_parts_clear(HkParts *parts)
{
    g_hash_table_unref(parts->names);
    g_hash_table_unref(parts->by_name);
    g_hash_table_unref(parts->by_source);
}

int hk_parts_claim_name(HkParts *parts, const char *name)
{
    int index = GPOINTER_TO_INT(g_hash_table_lookup(parts->by_name, name)) - 1;
    g_hash_table_remove(parts->by_name, name);
    return index;
}

int hk_parts_claim_source(HkParts *parts, const char *part, const char *name)
{
    GQueue *same = g_hash_table_lookup(parts->by_source, part ? part : "");
    int index =
        same && g_queue_find_custom(same, name, (GCompareFunc)strcmp) ? hk_parts_claim_name(parts, name) : HK_UNSET;
    while (index == HK_UNSET && same && same->length > 0)
        index = hk_parts_claim_name(parts, g_queue_pop_head(same));
    return index;
}

void hk_parts_take_name(HkParts *parts, char **name, GPtrArray *warnings)
{
    char *free_name = hk_names_take(parts->names, *name);
    if (!g_str_equal(free_name, *name))
        hk_warn(warnings,
                "the %s \"%s\" is not from this file, so this one is named \"%s\". --name chooses what to refresh.",
                parts->what, *name, free_name);
    g_free(*name);
    *name = free_name;
}
