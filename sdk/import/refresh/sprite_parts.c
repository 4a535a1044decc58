#include "sdk/import/refresh/parts.h"

#include "sdk/import/level/sharing.h"

void hk_warn_of_no_record(HkMerge *merge, const char *what, const char *name, bool replaced)
{
    merge->unsure = merge->unsure || replaced;
    hk_warn(merge->warnings, "%s%s: it differed from the file, and there is no record of which changed. %s", what, name,
            replaced ? "The file's art and cells were taken, in place of any that were painted in hitkit."
                     : "The project is the newer, so it was kept. To take the file's, delete its \"last_import\", and "
                       "save and import the file again.");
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
static GPtrArray *claim_family(const HkMerge *merge, HkParts *parts, HkSprite *first)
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
static bool *find_tiles_in_use(const HkMerge *merge, const HkSprite *sprite)
{
    bool *in_use = NULL;
    for (guint i = 0; i < merge->old->maps->len; i++) {
        const HkMap *map = merge->old->maps->pdata[i];
        const HkMapPlan *plan = &merge->maps[i];
        if (g_strcmp0(map->tileset, sprite->name) != 0)
            continue;
        in_use = in_use ? in_use : g_new0(bool, HK_TILE_COUNT);
        if (!plan->goes && (!plan->file || plan->base))
            hk_map_mark_tiles(map, plan->file ? plan->base : NULL, sprite, in_use);
    }
    return in_use;
}

static void remember(const HkMerge *merge, const GPtrArray *family, const HkSprite *new)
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
            hk_replace_text(&sprite->source, hk_make_source(&merge->paths, new->source));
            hk_replace_text(&sprite->source_options, g_strdup(new->source_options));
        }
        hk_replace_text(&sprite->last_import, g_strdup(first->last_import));
    }
}

/* A group's values name frames by number. A range keeps its length, since its values are shared evenly. */
static void follow_frames(const HkMerge *merge, const HkSprite *sprite, const HkRefresh *refresh)
{
    for (guint i = 0; i < merge->project->groups->len; i++) {
        const HkGroup *group = merge->project->groups->pdata[i];
        for (guint j = 0; j < group->values->len; j++) {
            HkFrameValues *values = group->values->pdata[j];
            if (!g_str_equal(values->sprite, sprite->name))
                continue;
            int first = hk_refresh_project_tile(refresh, sprite, values->first_frame);
            int shift = first == HK_UNSET ? 0 : first - values->first_frame;
            bool together = true;
            for (int frame = values->first_frame; frame <= values->last_frame; frame++)
                together = together && hk_refresh_project_tile(refresh, sprite, frame) == frame + shift;
            values->first_frame += shift;
            values->last_frame += shift;
            if (!together)
                hk_warn(merge->warnings,
                        "group %s: the values %d to %d mean frames %d to %d of \"%s\", which are now others",
                        group->name, values->first, values->last, values->first_frame, values->last_frame,
                        sprite->name);
        }
    }
}

static bool refresh_sprite(HkMerge *merge, HkParts *parts, const HkSprite *old, const HkSprite *new, HkMerged *merged,
                           GError **error)
{
    HkSprite *sprite = merged->sprite;
    if (!has_art(new) && has_art(old))
        return hk_refresh_boxes(merge->project, sprite, new, merge->import->gives,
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
    bool older = merge->file_is_older && hk_part_of_file(&merge->paths, old->source);
    GBytes *record = hk_record_find(merge->project, sprite->last_import);
    HkRefreshJob job = {family, in_use, new, record, older, merge->import->gives, merge->warnings};
    if (!(merged->refresh = hk_refresh_sprites(&job, error)))
        return hk_fail_in(error, "%s: ", sprite->name);
    if (!job.record && has_art(old) && hk_refresh_art_differs(merged->refresh))
        hk_warn_of_no_record(merge, "", sprite->name, !hk_refresh_is_idle(merged->refresh));
    for (guint i = 0; i < family->len; i++) {
        g_hash_table_insert(merge->refreshes, family->pdata[i], merged->refresh);
        follow_frames(merge, family->pdata[i], merged->refresh);
    }
    remember(merge, family, new);
    return true;
}

/* A tileset that was removed in hitkit stays away until a map needs it. */
static bool is_wanted(const HkMerge *merge, const HkSprite *new)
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
        const HkMapPlan *plan = &merge->maps[i];
        if (plan->file && g_strcmp0(plan->file->tileset, new->name) == 0 && !hk_keeps_tileset(plan))
            return true;
    }
    return !is_tileset;
}

/* The sprite that the map of a tileset shows, where the file is another by --name or the sprite was split. */
static int claim_tileset(const HkMerge *merge, HkParts *parts, const HkSprite *new)
{
    for (guint i = 0; i < merge->old->maps->len; i++) {
        const HkMap *map = merge->old->maps->pdata[i];
        const HkMapPlan *plan = &merge->maps[i];
        const HkSprite *shown = plan->file && map->tileset ? hk_project_find_sprite(merge->old, map->tileset) : NULL;
        if (!shown || !shown->source || !hk_keeps_tileset(plan) || g_strcmp0(plan->file->tileset, new->name) != 0)
            continue;
        size_t length = strcspn(map->source, "|");
        if (strncmp(shown->source, map->source, length) == 0 && shown->source[length] == '|' &&
            g_strcmp0(shown->source + length + 1, new->source) == 0)
            return hk_parts_claim_name(parts, shown->name);
    }
    return HK_UNSET;
}

/* The parts that the file gave the last time, by the records of those that the project still has from it. */
static GHashTable *find_last_parts(const HkMerge *merge)
{
    GHashTable *known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) given = g_hash_table_new(g_str_hash, g_str_equal),
                          read = g_hash_table_new(g_str_hash, g_str_equal);
    const GPtrArray *sprites = merge->import->project->sprites;
    for (guint i = 0; i < sprites->len; i++) {
        const HkSprite *new = sprites->pdata[i];
        g_hash_table_add(given, new->source ? new->source : "");
    }
    for (guint i = 0; i < merge->project->sprites->len; i++) {
        const HkSprite *sprite = merge->project->sprites->pdata[i];
        const char *part = sprite->last_parts ? hk_part_of_file(&merge->paths, sprite->source) : NULL;
        if (!part || !g_hash_table_contains(given, part) || !g_hash_table_add(read, sprite->last_parts))
            continue;
        g_auto(HkRecordReader) reader = hk_record_reader(hk_record_find(merge->project, sprite->last_parts));
        while (hk_record_line(&reader, "part"))
            g_hash_table_add(known, g_strdup(hk_record_text(&reader)));
    }
    return known;
}

/* A level's maps remember its parts themselves. */
static void remember_parts(const HkMerge *merge)
{
    const HkProject *file = merge->import->project;
    if (file->maps->len > 0 || file->sprites->len < 2)
        return;
    GString *text = g_string_new(NULL);
    g_autoptr(GPtrArray) sprites = g_ptr_array_new();
    for (guint i = 0; i < file->sprites->len; i++) {
        const HkSprite *new = file->sprites->pdata[i];
        const HkMerged *merged = g_hash_table_lookup(merge->merged, new->name);
        g_string_append_printf(text, "part %s\n", new->source ? new->source : "");
        if (merged) {
            g_clear_pointer(&merged->sprite->last_parts, g_free);
            g_ptr_array_add(sprites, merged->sprite);
        }
    }
    g_autoptr(GBytes) lines = g_string_free_to_bytes(text);
    g_autofree char *name = NULL;
    hk_record_drop_unused(merge->project);
    hk_record_store(merge->project, &name, "(parts)", lines);
    for (guint i = 0; i < sprites->len; i++)
        ((HkSprite *)sprites->pdata[i])->last_parts = g_strdup(name);
}

bool hk_merge_sprites(HkMerge *merge, GError **error)
{
    const HkProject *file = merge->import->project;
    g_auto(HkParts) parts = hk_parts(&merge->paths, merge->old->sprites, "sprite", offsetof(HkSprite, source));
    g_autoptr(GHashTable) last_parts = find_last_parts(merge);
    for (guint i = 0; i < file->sprites->len; i++) {
        const HkSprite *new = file->sprites->pdata[i];
        /* --name is the name of a map, and not of its tiles. */
        bool named = merge->import->named && (file->maps->len == 0 || !new->source);
        const char *wanted = named ? new->name : g_hash_table_lookup(merge->shared, new->name);
        int index = wanted ? hk_parts_claim_name(&parts, wanted) : claim_tileset(merge, &parts, new);
        if (index == HK_UNSET && !named)
            index = hk_parts_claim_source(&parts, new->source, new->name);
        bool removed = !named && new->source &&g_hash_table_contains(last_parts, new->source);
        if (index == HK_UNSET && (removed || !is_wanted(merge, new)))
            continue;
        HkMerged *merged = g_new0(HkMerged, 1);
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
    remember_parts(merge);
    return true;
}
