/* Decides which of a project's sprites and maps an import refreshes, and adds the rest.
 *
 * A `source` is the file's path from the project's folder, and then "|" and a name if the file has several parts. */
#include "sdk/import/names.h"
#include "sdk/import/refresh.h"
#include "sdk/import/settings.h"
#include "sdk/text/text.h"

typedef struct {
    char *folder; /* the project's; NULL if it has no file */
    char *file;   /* both are absolute */
} Paths;

/* The sprites or the maps of a project. Both structs start with their name. */
typedef struct {
    const char *what;
    size_t source_offset;
    GHashTable *names;     /* taken */
    GHashTable *by_name;   /* those that no part of the file has claimed yet, to their index plus 1 */
    GHashTable *by_source; /* those from this file: the part's name to a GQueue of their names */
} Parts;

typedef struct {
    const HkProject *old;
    HkProject *project;
    const HkImport *import;
    GPtrArray *warnings;
    Paths paths;
    char *source;
    GHashTable *merged; /* the name of a sprite of the file's to its index in the project */
} Merge;

static Paths make_paths(const char *project_path, const char *path)
{
    g_autofree char *project = project_path ? g_canonicalize_filename(project_path, NULL) : NULL;
    return (Paths){project ? g_path_get_dirname(project) : NULL, g_canonicalize_filename(path, NULL)};
}

static void clear_paths(Paths *paths)
{
    g_free(paths->folder);
    g_free(paths->file);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Paths, clear_paths)

static char *source_path(const Paths *paths)
{
    if (!paths->folder)
        return g_utf8_make_valid(paths->file, -1);
    g_autoptr(GString) path = g_string_new(NULL);
    g_autofree char *folder = g_strconcat(paths->folder, g_str_equal(paths->folder, "/") ? "" : "/", NULL);
    while (!g_str_has_prefix(paths->file, folder)) {
        folder[strlen(folder) - 1] = '\0';
        strrchr(folder, '/')[1] = '\0';
        g_string_append(path, "../");
    }
    return g_utf8_make_valid(g_string_append(path, paths->file + strlen(folder))->str, -1);
}

/* The name of the part, if `source` is this file or one of its name that is no longer where it was. Otherwise NULL. */
static const char *part_of_file(const Paths *paths, const char *source)
{
    g_autofree char *name = g_path_get_basename(paths->file), *valid = g_utf8_make_valid(name, -1);
    for (const char *at = source; at && (at = strstr(at, valid)); at++) {
        const char *end = at + strlen(valid);
        if ((*end && *end != '|') || (at > source && at[-1] != '/' && at[-1] != '\\'))
            continue;
        g_autofree char *written = g_strndup(source, (size_t)(end - source));
        g_autofree char *path = g_canonicalize_filename(written, paths->folder);
        if (g_str_equal(path, paths->file) || !g_file_test(path, G_FILE_TEST_EXISTS))
            return end + (*end == '|');
    }
    return NULL;
}

void hk_import_options_recall(HkImportOptions *options, const HkProject *project, const char *project_path,
                              const char *path)
{
    g_auto(Paths) paths = make_paths(project_path, path);
    const char *name = options->values[HK_IMPORT_OPTION_NAME];
    for (guint i = 0; i < project->sprites->len; i++) {
        const HkSprite *sprite = project->sprites->pdata[i];
        if ((name && !g_str_equal(name, sprite->name)) || !part_of_file(&paths, sprite->source))
            continue;
        g_auto(HkImportOptions) earlier = {0};
        hk_import_options_from_text(&earlier, sprite->source_options);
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

static char **source_of(const Parts *parts, const void *part)
{
    return (char **)((const char *)part + parts->source_offset);
}

static void free_queue(void *queue)
{
    g_queue_free(queue);
}

static Parts index_parts(const Merge *merge, const GPtrArray *list, const char *what, size_t source_offset)
{
    Parts parts = {what, source_offset, hk_names_new(), g_hash_table_new(g_str_hash, g_str_equal),
                   g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_queue)};
    for (guint i = 0; i < list->len; i++) {
        char *name = *(char **)list->pdata[i];
        g_free(hk_names_take(parts.names, name));
        g_hash_table_insert(parts.by_name, name, GUINT_TO_POINTER(i + 1));
        const char *part = part_of_file(&merge->paths, *source_of(&parts, list->pdata[i]));
        if (part && !g_hash_table_contains(parts.by_source, part))
            g_hash_table_insert(parts.by_source, (char *)part, g_queue_new());
        if (part)
            g_queue_push_tail(g_hash_table_lookup(parts.by_source, part), name);
    }
    return parts;
}

static void clear_parts(Parts *parts)
{
    g_hash_table_unref(parts->names);
    g_hash_table_unref(parts->by_name);
    g_hash_table_unref(parts->by_source);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parts, clear_parts)

/* The index of what `new` refreshes, or -1. That is the one that the user `named`, or else one from the same part of
 * the same file, even if it was renamed since. */
static int claim(Parts *parts, const void *new, bool named)
{
    const char *name = *(char *const *)new, *part = *source_of(parts, new);
    GQueue *same = g_hash_table_lookup(parts->by_source, part ? part : "");
    if (!named) {
        GList *found = same ? g_queue_find_custom(same, name, (GCompareFunc)strcmp) : NULL;
        found = found || !same ? found : same->head;
        if (!found)
            return -1;
        name = found->data;
        g_queue_delete_link(same, found);
    }
    int index = GPOINTER_TO_INT(g_hash_table_lookup(parts->by_name, name)) - 1;
    g_hash_table_remove(parts->by_name, name);
    return index;
}

static void rename_if_taken(const Merge *merge, Parts *parts, char **name)
{
    char *free_name = hk_names_take(parts->names, *name);
    if (!g_str_equal(free_name, *name))
        hk_warn(merge->warnings,
                "the %s \"%s\" is not from this file, so this one is named \"%s\". --name chooses what to refresh.",
                parts->what, *name, free_name);
    g_free(*name);
    *name = free_name;
}

static void set_source(const Merge *merge, char **source, const char *part)
{
    char *text = part ? g_strconcat(merge->source, "|", part, NULL) : g_strdup(merge->source);
    g_free(*source);
    *source = text;
}

static bool has_art(const HkSprite *sprite)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    for (guint i = 0; i < views->len; i++) {
        if (g_array_index(views, HkFrameView, i).frame->pixels)
            return true;
    }
    return false;
}

/* A sprite that was made in hitkit has no `source_frame`s, so its frames stand for the file's in order. */
static const HkSprite *numbered_copy(HkProject *scratch, const HkSprite *sprite)
{
    HkSprite *copy = hk_project_add_sprite_copy(scratch, sprite);
    int number = 0;
    for (guint i = 0; i < copy->poses->len; i++) {
        const HkPose *pose = copy->poses->pdata[i];
        for (guint j = 0; j < pose->frames->len; j++)
            ((HkFrame *)pose->frames->pdata[j])->source_frame = number++;
    }
    return copy;
}

static bool refresh_sprite(const Merge *merge, int index, const HkSprite *new, bool *from_here, GError **error)
{
    const HkSprite *old = merge->old->sprites->pdata[index];
    HkSprite *sprite = merge->project->sprites->pdata[index];
    if (!has_art(new) && has_art(old)) {
        *from_here = false;
        return hk_refresh_boxes(sprite, new, merge->import->gives,
                                !old->source || part_of_file(&merge->paths, old->source), merge->warnings, error);
    }
    if (!old->source && has_art(old))
        return hk_fail(error,
                       "the sprite \"%s\" was drawn in hitkit, and this would replace its art. Give another --name.",
                       old->name);
    g_autoptr(HkProject) scratch = hk_project_new();
    hk_refresh_sprite(sprite, old->source ? old : numbered_copy(scratch, old), new, merge->import->gives,
                      merge->warnings);
    return true;
}

static bool merge_sprites(Merge *merge, GError **error)
{
    const HkProject *file = merge->import->project;
    g_auto(Parts) parts = index_parts(merge, merge->old->sprites, "sprite", offsetof(HkSprite, source));
    for (guint i = 0; i < file->sprites->len; i++) {
        const HkSprite *new = file->sprites->pdata[i];
        /* --name is the name of a map, and not of its tiles. */
        int index = claim(&parts, new, merge->import->named && (file->maps->len == 0 || !new->source));
        bool from_here = true;
        if (index >= 0 && !refresh_sprite(merge, index, new, &from_here, error))
            return false;
        if (index < 0) {
            index = (int)merge->project->sprites->len;
            rename_if_taken(merge, &parts, &hk_project_add_sprite_copy(merge->project, new)->name);
        }
        HkSprite *sprite = merge->project->sprites->pdata[index];
        g_hash_table_insert(merge->merged, new->name, GINT_TO_POINTER(index));
        if (from_here) {
            set_source(merge, &sprite->source, new->source);
            g_free(sprite->source_options);
            sprite->source_options = g_strdup(new->source_options);
        }
    }
    return true;
}

static bool merge_maps(const Merge *merge, GError **error)
{
    const HkProject *file = merge->import->project;
    g_auto(Parts) parts = index_parts(merge, merge->old->maps, "map", offsetof(HkMap, source));
    for (guint i = 0; i < file->maps->len; i++) {
        const HkMap *new = file->maps->pdata[i];
        int index = claim(&parts, new, merge->import->named);
        /* A layer that was renamed in Tiled is still the map of that name. */
        const HkMap *namesake = hk_project_find_map(merge->old, new->name);
        if (index < 0 && namesake && part_of_file(&merge->paths, namesake->source))
            index = claim(&parts, new, true);
        HkMap *map = index < 0 ? hk_project_add_map_copy(merge->project, new) : merge->project->maps->pdata[index];
        guint tiles = new->tileset ? GPOINTER_TO_UINT(g_hash_table_lookup(merge->merged, new->tileset)) : G_MAXUINT;
        if (index < 0) {
            rename_if_taken(merge, &parts, &map->name);
        } else if (!map->source) {
            return hk_fail(error, "the map \"%s\" was drawn in hitkit, and this would replace it. Give another --name.",
                           map->name);
        } else if (tiles < merge->old->sprites->len) {
            g_auto(HkAlignment) alignment =
                hk_align_frames(merge->old->sprites->pdata[tiles], hk_project_find_sprite(file, new->tileset));
            hk_refresh_map(map, new, &alignment, merge->import->gives, merge->warnings);
        } else {
            hk_refresh_map(map, new, NULL, merge->import->gives, merge->warnings);
        }
        set_source(merge, &map->source, new->source);
        if (new->tileset) {
            g_free(map->tileset);
            map->tileset = g_strdup(((const HkSprite *)merge->project->sprites->pdata[tiles])->name);
        }
    }
    return true;
}

HkProject *hk_import_into(const HkProject *project, const char *project_path, const HkImport *import,
                          GPtrArray *warnings, GError **error)
{
    g_autoptr(HkProject) result = hk_project_copy(project);
    g_auto(Paths) paths = make_paths(project_path, import->path);
    g_autofree char *source = source_path(&paths);
    g_autoptr(GHashTable) merged = g_hash_table_new(g_str_hash, g_str_equal);
    Merge merge = {project, result, import, warnings, paths, source, merged};
    if (merge_sprites(&merge, error) && merge_maps(&merge, error) &&
        (hk_project_validate(result, error) ||
         hk_fail_in(error, "nothing was imported, because the project would not be valid: ")))
        return g_steal_pointer(&result);
    hk_fail_in(error, "%s: ", import->path);
    return NULL;
}
