#include "sdk/import/refresh/parts.h"

bool hk_keeps_tileset(const HkMapPlan *plan)
{
    return plan->base && g_strcmp0(plan->base->map->tileset, plan->file->tileset) == 0;
}

static bool read_base(HkMerge *merge, guint index, GError **error)
{
    const HkMap *map = merge->old->maps->pdata[index];
    GBytes *lines = hk_record_find(merge->project, ((const HkMap *)merge->project->maps->pdata[index])->last_import);
    if (lines && !merge->maps[index].base && !(merge->maps[index].base = hk_map_record_read(lines, error)))
        return hk_fail_in(error, "map %s: ", map->name);
    return true;
}

/* Whether a map that is refreshed had a layer of that name beside it the last time. */
static bool was_in_file(const HkMerge *merge, const char *layer)
{
    for (guint i = 0; layer && i < merge->old->maps->len; i++) {
        const HkMapPlan *plan = &merge->maps[i];
        if (plan->file && plan->base && g_ptr_array_find_with_equal_func(plan->base->layers, layer, g_str_equal, NULL))
            return true;
    }
    return false;
}

static bool plan_removals(HkMerge *merge, GError **error)
{
    const GPtrArray *maps = merge->import->project->maps;
    const char *options = maps->len > 0 ? ((const HkMap *)maps->pdata[0])->source_options : NULL;
    for (guint i = 0; i < merge->old->maps->len && !(options && strstr(options, "--layer ")); i++) {
        const HkMap *map = merge->old->maps->pdata[i];
        HkMapPlan *plan = &merge->maps[i];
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

bool hk_plan_maps(HkMerge *merge, HkParts *parts, GError **error)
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

static HkMapJob make_job(const HkMerge *merge, HkMap *map, const HkMapPlan *plan)
{
    const HkSprite *tileset = map->tileset ? hk_project_find_sprite(merge->project, map->tileset) : NULL;
    return (HkMapJob){map,     plan->base,      plan->file, g_hash_table_lookup(merge->refreshes, tileset),
                      tileset, merge->warnings, false};
}

/* A map that is not imported now still follows its tileset, and so does its record. */
static bool follow_tileset(HkMerge *merge, guint index, GError **error)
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
    const GPtrArray *siblings = merge->import->project->maps;
    for (guint i = 0; i < siblings->len; i++) {
        const HkMap *sibling = siblings->pdata[i];
        const HkMerged *tiles = sibling->tileset ? g_hash_table_lookup(merge->merged, sibling->tileset) : NULL;
        if (tiles && tiles->sprite == job.tileset)
            hk_adopt_new_tiles(&job, sibling);
    }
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

static bool refresh_map(HkMerge *merge, HkMap *map, const HkMapPlan *plan, bool is_new, GError **error)
{
    const HkMerged *tiles = plan->file->tileset ? g_hash_table_lookup(merge->merged, plan->file->tileset) : NULL;
    if (tiles && !hk_keeps_tileset(plan))
        hk_replace_text(&map->tileset, g_strdup(tiles->sprite->name));
    HkMapJob job = make_job(merge, map, plan);
    g_autoptr(HkMapRecord) record = hk_map_record_new(merge->import->project, plan->file);
    g_autoptr(GBytes) cells = g_bytes_ref(map->cells), lines = hk_map_record_write(record);
    bool unknown = !is_new && !plan->base;
    bool idle = unknown && merge->file_is_older && hk_part_of_file(&merge->paths, map->source) &&
                (!job.tiles || hk_refresh_is_idle(job.tiles));
    if (is_new) {
        memset(map->tile_flags, 0, sizeof map->tile_flags);
        g_clear_pointer(&map->shapes, g_bytes_unref);
    }
    uint8_t flags[HK_TILE_COUNT];
    memcpy(flags, map->tile_flags, sizeof flags);
    job.keeps_cells = idle;
    if (!hk_refresh_map(&job, error))
        return false;
    if (unknown && memcmp(flags, map->tile_flags, sizeof flags) != 0) {
        merge->unsure = true;
        hk_warn(merge->warnings,
                "map %s: it has no record of its last import, so the file's flags were added to its own", map->name);
    }
    if (unknown && !g_bytes_equal(cells, idle ? plan->file->cells : map->cells))
        hk_warn_of_no_record(merge, "map ", map->name, !idle);
    hk_replace_text(&map->source, hk_make_source(&merge->paths, plan->file->source));
    hk_replace_text(&map->source_options, g_strdup(plan->file->source_options));
    if (is_shared(merge->project, map))
        hk_replace_text(&map->last_import, NULL);
    hk_record_store(merge->project, &map->last_import, map->name, lines);
    return true;
}

bool hk_merge_maps(HkMerge *merge, HkParts *parts, GError **error)
{
    GPtrArray *maps = merge->project->maps;
    for (guint i = 0; i < merge->old->maps->len; i++) {
        const HkMapPlan *plan = &merge->maps[i];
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
        if (!refresh_map(merge, map, &(HkMapPlan){.file = merge->new_maps->pdata[i]}, true, error))
            return false;
    }
    return true;
}
