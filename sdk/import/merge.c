/* Decides which of a project's sprites and maps an import refreshes, and adds the rest. */
#include "sdk/import/merge.h"

#include "sdk/import/level/sharing.h"
#include "sdk/import/reader.h"
#include "sdk/import/refresh/maps.h"
#include "sdk/import/refresh/objects.h"
#include "sdk/import/refresh/record.h"
#include "sdk/import/refresh/sources.h"
#include "sdk/text/error.h"

/* One of the file's sprites. */
typedef struct {
    HkSprite *sprite;   /* the project's */
    HkRefresh *refresh; /* NULL if it was added */
} Merged;

/* One of the project's maps. */
typedef struct {
    const HkMap *file; /* NULL if it is not imported now */
    HkMapRecord *base; /* NULL if it has no record, or none was needed */
    bool goes;         /* the file no longer has its layer */
} MapPlan;

typedef struct {
    const HkProject *old;
    HkProject *project;
    const HkImport *import;
    GPtrArray *warnings;
    HkPaths paths;
    bool file_is_older, unsure;
    GHashTable *merged;    /* the name of a sprite of the file's, to its Merged */
    GHashTable *refreshes; /* a sprite of the project's, to the HkRefresh that changed it */
    GPtrArray *new_maps;   /* the file's that the project lacks and wants */
    GHashTable *shared;    /* the name of a sprite of the file's, to that of the project's with the same tilesets */
    MapPlan maps[HK_MAX_MAPS];
} Merge;

static void set_text(char **text, char *value)
{
    g_free(*text);
    *text = value;
}

/* The `source` for a sprite or a map of the file's, whose own `source` is `part`. */
static char *part_source(const Merge *merge, const char *part)
{
    return hk_make_source(&merge->paths, part);
}

static void warn_of_no_record(Merge *merge, const char *what, const char *name, bool replaced)
{
    merge->unsure = merge->unsure || replaced;
    hk_warn(merge->warnings, "%s%s: it differed from the file, and there is no record of which changed. %s", what, name,
            replaced ? "The file's art and cells were taken, in place of any that were painted in hitkit."
                     : "The project is the newer, so it was kept. To take the file's, delete its \"last_import\", and "
                       "save and import the file again.");
}

static bool read_base(Merge *merge, guint index, GError **error)
{
    const HkMap *map = merge->old->maps->pdata[index];
    GBytes *lines = hk_record_find(merge->project, ((const HkMap *)merge->project->maps->pdata[index])->last_import);
    if (lines && !merge->maps[index].base && !(merge->maps[index].base = hk_map_record_read(lines, error)))
        return hk_fail_in(error, "map %s: ", map->name);
    return true;
}

/* Whether a map that is refreshed had a layer of that name beside it the last time. */
static bool was_in_file(const Merge *merge, const char *layer)
{
    for (guint i = 0; layer && i < merge->old->maps->len; i++) {
        const MapPlan *plan = &merge->maps[i];
        if (plan->file && plan->base && g_ptr_array_find_with_equal_func(plan->base->layers, layer, g_str_equal, NULL))
            return true;
    }
    return false;
}

static bool plan_removals(Merge *merge, GError **error)
{
    const GPtrArray *sprites = merge->import->project->sprites;
    const char *options = sprites->len > 0 ? ((const HkSprite *)sprites->pdata[0])->source_options : NULL;
    for (guint i = 0; i < merge->old->maps->len && !(options && strstr(options, "--layer ")); i++) {
        const HkMap *map = merge->old->maps->pdata[i];
        MapPlan *plan = &merge->maps[i];
        if (plan->file || merge->import->named || !was_in_file(merge, hk_part_of_file(&merge->paths, map->source)))
            continue;
        if (!read_base(merge, i, error))
            return false;
        plan->goes = plan->base && hk_map_is_as_recorded(map, plan->base) && g_strcmp0(merge->old->play.map, map->name);
        hk_warn(merge->warnings, "map %s: the file no longer has its layer, %s", map->name,
                plan->goes ? "so it was removed" : "but it has work done in hitkit, and was kept");
    }
    return true;
}

static bool plan_maps(Merge *merge, HkParts *parts, GError **error)
{
    const GPtrArray *maps = merge->import->project->maps;
    g_autofree int *claims = g_new(int, maps->len + 1);
    for (guint i = 0; i < maps->len; i++) {
        const HkMap *new = maps->pdata[i];
        claims[i] = merge->import->named ? hk_parts_claim_name(parts, new->name)
                                         : hk_parts_claim_source(parts, new->source, new->name);
    }
    for (guint i = 0; i < maps->len; i++) {
        const HkMap *new = maps->pdata[i], *namesake = hk_project_find_map(merge->old, new->name);
        /* A layer that was renamed in the file is still the map of that name. */
        if (claims[i] == HK_UNSET && namesake && hk_part_of_file(&merge->paths, namesake->source))
            claims[i] = hk_parts_claim_name(parts, new->name);
        if (claims[i] == HK_UNSET)
            continue;
        const HkMap *map = merge->old->maps->pdata[claims[i]];
        if (!map->source)
            return hk_fail(error, "the map \"%s\" was drawn in hitkit, and this would replace it. Give another --name.",
                           map->name);
        merge->maps[claims[i]].file = new;
        if (!read_base(merge, (guint)claims[i], error))
            return false;
    }
    for (guint i = 0; i < maps->len; i++) {
        if (claims[i] == HK_UNSET && !was_in_file(merge, ((const HkMap *)maps->pdata[i])->source))
            g_ptr_array_add(merge->new_maps, maps->pdata[i]);
    }
    return plan_removals(merge, error);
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
static void number_frames(HkSprite *sprite)
{
    int number = 0;
    for (guint i = 0; i < sprite->poses->len; i++) {
        const HkPose *pose = sprite->poses->pdata[i];
        for (guint j = 0; j < pose->frames->len; j++)
            ((HkFrame *)pose->frames->pdata[j])->source_frame = number++;
    }
}

/* Adds its frames' numbers to a set, unless the set has any of them. */
static bool add_other_frames(GHashTable *numbers, const HkSprite *sprite)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    for (guint i = 0; i < views->len; i++) {
        if (g_hash_table_contains(numbers, GINT_TO_POINTER(g_array_index(views, HkFrameView, i).frame->source_frame)))
            return false;
    }
    for (guint i = 0; i < views->len; i++)
        g_hash_table_add(numbers, GINT_TO_POINTER(g_array_index(views, HkFrameView, i).frame->source_frame));
    g_hash_table_remove(numbers, GINT_TO_POINTER(HK_UNSET));
    return true;
}

/* A sprite and those that were split from it. They share a record, or without one hold other frames of one import. */
static GPtrArray *claim_family(const Merge *merge, HkParts *parts, HkSprite *first)
{
    GPtrArray *family = g_ptr_array_new();
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    g_ptr_array_add(family, first);
    add_other_frames(numbers, first);
    for (guint i = 0; first->source && i < merge->old->sprites->len; i++) {
        HkSprite *other = merge->project->sprites->pdata[i];
        if (other == first || g_strcmp0(other->last_import, first->last_import) ||
            g_strcmp0(other->source, first->source))
            continue;
        if ((first->last_import ||
             (!g_strcmp0(other->source_options, first->source_options) && other->width == first->width &&
              other->height == first->height && add_other_frames(numbers, other))) &&
            hk_parts_claim_name(parts, other->name) != HK_UNSET)
            g_ptr_array_add(family, other);
    }
    return family;
}

/* NULL if it is no map's tileset. */
static bool *find_tiles_in_use(const Merge *merge, const HkSprite *sprite)
{
    bool *in_use = NULL;
    for (guint i = 0; i < merge->old->maps->len; i++) {
        const HkMap *map = merge->old->maps->pdata[i];
        const MapPlan *plan = &merge->maps[i];
        if (g_strcmp0(map->tileset, sprite->name) != 0)
            continue;
        in_use = in_use ? in_use : g_new0(bool, HK_TILE_COUNT);
        if (!plan->goes && (!plan->file || plan->base))
            hk_map_mark_tiles(map, plan->file ? plan->base : NULL, sprite, in_use);
    }
    return in_use;
}

static void remember(const Merge *merge, const GPtrArray *family, const HkSprite *new)
{
    g_autoptr(GBytes) record = hk_sprite_record(new);
    HkSprite *first = family->pdata[0];
    hk_record_store(merge->project, &first->last_import, first->name, record);
    for (guint i = 0; i < family->len; i++) {
        HkSprite *sprite = family->pdata[i];
        bool is_guest =
            g_hash_table_contains(merge->shared, new->name) && !hk_part_of_file(&merge->paths, sprite->source);
        hk_take_tile_notes(sprite, new, is_guest);
        if (!is_guest) {
            set_text(&sprite->source, part_source(merge, new->source));
            set_text(&sprite->source_options, g_strdup(new->source_options));
        }
        set_text(&sprite->last_import, g_strdup(first->last_import));
    }
}

static bool refresh_sprite(Merge *merge, HkParts *parts, const HkSprite *old, const HkSprite *new, Merged *merged,
                           GError **error)
{
    HkSprite *sprite = merged->sprite;
    if (!has_art(new) && has_art(old))
        return hk_refresh_boxes(sprite, new, merge->import->gives,
                                !old->source || hk_part_of_file(&merge->paths, old->source), merge->warnings, error);
    if (!old->source && has_art(old))
        return hk_fail(error,
                       "the sprite \"%s\" was drawn in hitkit, and this would replace its art. Give another --name.",
                       old->name);
    if (!old->source)
        number_frames(sprite);
    g_autoptr(GPtrArray) family = claim_family(merge, parts, sprite), in_use = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < family->len; i++)
        g_ptr_array_add(in_use, find_tiles_in_use(merge, family->pdata[i]));
    HkRefreshJob job = {family,
                        in_use,
                        new,
                        hk_record_find(merge->project, sprite->last_import),
                        merge->file_is_older &&hk_part_of_file(&merge->paths, old->source),
                        merge->import->gives,
                        merge->warnings};
    if (!(merged->refresh = hk_refresh_sprites(&job, error)))
        return hk_fail_in(error, "%s: ", sprite->name);
    if (!job.record && has_art(old) && hk_refresh_art_differs(merged->refresh))
        warn_of_no_record(merge, "", sprite->name, !hk_refresh_is_idle(merged->refresh));
    for (guint i = 0; i < family->len; i++)
        g_hash_table_insert(merge->refreshes, family->pdata[i], merged->refresh);
    remember(merge, family, new);
    return true;
}

/* Whether a map keeps the tileset that it has, or its lack of one, because the file names the same one as before. */
static bool keeps_tileset(const MapPlan *plan)
{
    return plan->base && g_strcmp0(plan->base->map->tileset, plan->file->tileset) == 0;
}

/* A tileset that was removed in hitkit stays away until a map needs it. */
static bool is_wanted(const Merge *merge, const HkSprite *new)
{
    const GPtrArray *maps = merge->import->project->maps;
    bool is_tileset = false;
    for (guint i = 0; i < maps->len; i++) {
        const HkMap *map = maps->pdata[i];
        if (g_strcmp0(map->tileset, new->name) == 0 && g_ptr_array_find(merge->new_maps, map, NULL))
            return true;
        is_tileset = is_tileset || g_strcmp0(map->tileset, new->name) == 0;
    }
    for (guint i = 0; i < merge->old->maps->len; i++) {
        const MapPlan *plan = &merge->maps[i];
        if (plan->file && g_strcmp0(plan->file->tileset, new->name) == 0 && !keeps_tileset(plan))
            return true;
    }
    return !is_tileset;
}

/* The sprite that the map of a tileset shows, where the file is another by --name or the sprite was split. */
static int claim_tileset(const Merge *merge, HkParts *parts, const HkSprite *new)
{
    for (guint i = 0; i < merge->old->maps->len; i++) {
        const HkMap *map = merge->old->maps->pdata[i];
        const MapPlan *plan = &merge->maps[i];
        const HkSprite *shown = plan->file && map->tileset ? hk_project_find_sprite(merge->old, map->tileset) : NULL;
        if (!shown || !shown->source || !keeps_tileset(plan) || g_strcmp0(plan->file->tileset, new->name) != 0)
            continue;
        size_t length = strcspn(map->source, "|");
        if (strncmp(shown->source, map->source, length) == 0 && shown->source[length] == '|' &&
            g_strcmp0(shown->source + length + 1, new->source) == 0)
            return hk_parts_claim_name(parts, shown->name);
    }
    return HK_UNSET;
}

static bool merge_sprites(Merge *merge, GError **error)
{
    const HkProject *file = merge->import->project;
    g_auto(HkParts) parts = hk_parts(&merge->paths, merge->old->sprites, "sprite", offsetof(HkSprite, source));
    for (guint i = 0; i < file->sprites->len; i++) {
        const HkSprite *new = file->sprites->pdata[i];
        /* --name is the name of a map, and not of its tiles. */
        bool named = merge->import->named && (file->maps->len == 0 || !new->source);
        const char *wanted = named ? new->name : g_hash_table_lookup(merge->shared, new->name);
        int index = wanted ? hk_parts_claim_name(&parts, wanted) : claim_tileset(merge, &parts, new);
        if (index == HK_UNSET && !named)
            index = hk_parts_claim_source(&parts, new->source, new->name);
        if (index == HK_UNSET && !is_wanted(merge, new))
            continue;
        Merged *merged = g_new0(Merged, 1);
        g_hash_table_insert(merge->merged, new->name, merged);
        if (index != HK_UNSET) {
            merged->sprite = merge->project->sprites->pdata[index];
            if (!refresh_sprite(merge, &parts, merge->old->sprites->pdata[index], new, merged, error))
                return false;
            continue;
        }
        merged->sprite = hk_project_add_sprite_copy(merge->project, new);
        hk_parts_take_name(&parts, &merged->sprite->name, merge->warnings);
        remember(merge, &(GPtrArray){(void **)&merged->sprite, 1}, new);
    }
    return true;
}

static HkMapJob make_job(const Merge *merge, HkMap *map, const MapPlan *plan)
{
    const HkSprite *tileset = map->tileset ? hk_project_find_sprite(merge->project, map->tileset) : NULL;
    return (HkMapJob){map,     plan->base,     plan->file, g_hash_table_lookup(merge->refreshes, tileset),
                      tileset, merge->warnings};
}

/* A map that is not imported now still follows its tileset, and so does its record. */
static bool follow_tileset(Merge *merge, guint index, GError **error)
{
    HkMap *map = merge->project->maps->pdata[index];
    HkMapJob job = make_job(merge, map, &merge->maps[index]);
    if (!job.tiles || hk_refresh_is_idle(job.tiles))
        return true;
    if (!read_base(merge, index, error))
        return false;
    job.base = merge->maps[index].base;
    if (!hk_refresh_map(&job, error))
        return false;
    g_autoptr(GBytes) lines = job.base ? hk_map_record_write(job.base) : NULL;
    if (lines)
        hk_record_store(merge->project, &map->last_import, map->name, lines);
    return true;
}

static bool is_shared(const HkProject *project, const HkMap *map)
{
    for (guint i = 0; map->last_import && i < project->maps->len; i++) {
        const HkMap *other = project->maps->pdata[i];
        if (other != map && g_strcmp0(other->last_import, map->last_import) == 0)
            return true;
    }
    return false;
}

static bool refresh_map(Merge *merge, HkMap *map, const MapPlan *plan, bool is_new, GError **error)
{
    const Merged *tiles = plan->file->tileset ? g_hash_table_lookup(merge->merged, plan->file->tileset) : NULL;
    if (tiles && !keeps_tileset(plan))
        set_text(&map->tileset, g_strdup(tiles->sprite->name));
    HkMapJob job = make_job(merge, map, plan);
    g_autoptr(HkMapRecord) record = hk_map_record_new(merge->import->project, plan->file);
    g_autoptr(GBytes) cells = g_bytes_ref(map->cells), lines = hk_map_record_write(record);
    bool unknown = !is_new && !plan->base;
    bool idle = unknown && merge->file_is_older && hk_part_of_file(&merge->paths, map->source) &&
                (!job.tiles || hk_refresh_is_idle(job.tiles));
    if (is_new)
        memset(map->tile_flags, 0, sizeof map->tile_flags);
    if (!idle && !hk_refresh_map(&job, error))
        return false;
    if (idle)
        hk_merge_objects(map, NULL, plan->file, 0, 0, merge->warnings);
    if (unknown && !g_bytes_equal(cells, idle ? plan->file->cells : map->cells))
        warn_of_no_record(merge, "map ", map->name, !idle);
    set_text(&map->source, part_source(merge, plan->file->source));
    set_text(&map->source_options, g_strdup(plan->file->source_options));
    if (is_shared(merge->project, map))
        set_text(&map->last_import, NULL);
    hk_record_store(merge->project, &map->last_import, map->name, lines);
    return true;
}

static bool merge_maps(Merge *merge, HkParts *parts, GError **error)
{
    GPtrArray *maps = merge->project->maps;
    for (guint i = 0; i < merge->old->maps->len; i++) {
        const MapPlan *plan = &merge->maps[i];
        if (!(plan->file ? refresh_map(merge, maps->pdata[i], plan, false, error) : follow_tileset(merge, i, error)))
            return false;
    }
    for (guint i = merge->old->maps->len; i-- > 0;) {
        if (merge->maps[i].goes)
            g_ptr_array_remove_index(maps, i);
    }
    for (guint i = 0; i < merge->new_maps->len; i++) {
        HkMap *map = hk_project_add_map_copy(merge->project, merge->new_maps->pdata[i]);
        hk_parts_take_name(parts, &map->name, merge->warnings);
        if (!refresh_map(merge, map, &(MapPlan){.file = merge->new_maps->pdata[i]}, true, error))
            return false;
    }
    return true;
}

static void free_merged(void *data)
{
    hk_refresh_free(((Merged *)data)->refresh);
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
    Merge merge = {project,          result,    import,   warnings, paths, written && written < saved,
                   .merged = merged, refreshes, new_maps, shared};
    bool done = plan_maps(&merge, &maps, error) && merge_sprites(&merge, error) && merge_maps(&merge, &maps, error) &&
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
