/* Patterns, palettes and metasprites. */
#include "sdk/export/lower.h"

#include "sdk/export/art/background.h"
#include "sdk/routines/drawing/drawing.h"
#include "sdk/text/text.h"

bool hk_project_draws(const HkProject *project)
{
    for (guint i = 0; i < project->groups->len; i++) {
        if (((const HkGroup *)project->groups->pdata[i])->draw)
            return true;
    }
    return false;
}

static bool is_drawn(const HkProject *project, const HkSprite *sprite)
{
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        if (group->draw && g_ptr_array_find_with_equal_func(group->sprites, sprite->name, g_str_equal, NULL))
            return true;
    }
    return false;
}

/* One sprite's metasprites, before they become items. */
typedef struct {
    const HkSprite *sprite;
    GArray *values; /* int */
    GArray *starts; /* int, by frame */
    char *misfit;   /* why the bytes cannot describe it, or NULL */
    bool has_art;
} Metasprites;

static void clear_metasprites(void *data)
{
    Metasprites *metasprites = data;
    g_array_unref(metasprites->values);
    g_array_unref(metasprites->starts);
    g_free(metasprites->misfit);
}

static void note_misfit(Metasprites *metasprites, const HkFrameView *view, const char *reason)
{
    g_autofree char *place = hk_view_place(view);
    if (!metasprites->misfit)
        metasprites->misfit = g_strdup_printf("%s: %s", place, reason);
}

static void append_frame(Metasprites *metasprites, const HkFrameView *view, const GArray *pieces,
                         const HkTarget *target)
{
    int start = (int)metasprites->values->len, end = HK_END_OF_PIECES;
    g_array_append_val(metasprites->starts, start);
    if (start > G_MAXUINT16)
        note_misfit(metasprites, view, "the sprite's metasprites pass 64 KB. Split the sprite.");
    if ((int)pieces->len > target->hardware_sprites)
        note_misfit(metasprites, view, "it takes more hardware sprites than the machine has.");
    for (guint i = 0; i < pieces->len; i++) {
        HkPiece piece = g_array_index(pieces, HkPiece, i);
        if (MAX(ABS(piece.x), ABS(piece.y)) > HK_FARTHEST_PIECE)
            note_misfit(metasprites, view, "its art lies over 127 pixels from the origin. Move the origin.");
        if (piece.pattern > G_MAXUINT8)
            note_misfit(metasprites, view, "its patterns come after the 256 that the machine can number. Use fewer.");
        const int bytes[] = {piece.x & 0xFF, piece.y & 0xFF, piece.pattern, piece.attributes};
        g_array_append_vals(metasprites->values, bytes, G_N_ELEMENTS(bytes));
        metasprites->has_art = true;
    }
    g_array_append_val(metasprites->values, end);
}

static bool cut_sprite(HkGraphics *graphics, const HkSprite *sprite, GArray *all, GError **error)
{
    Metasprites added = {sprite, g_array_new(FALSE, FALSE, sizeof(int)), g_array_new(FALSE, FALSE, sizeof(int)), NULL,
                         false};
    g_array_append_val(all, added);
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        g_autoptr(GArray) pieces = hk_graphics_cut(graphics, view, error);
        if (!pieces)
            return false;
        append_frame(&g_array_index(all, Metasprites, all->len - 1), view, pieces, graphics->target);
    }
    return true;
}

/* $3F10 is $3F00 again, so the sprites' palettes must agree with the first tileset's. Without one it is the backdrop
 * of a session of metasprites; that of a sheet may be only a key colour. */
static int find_backdrop(const HkUnit *unit)
{
    const GPtrArray *sprites = unit->project->sprites;
    int backdrop = HK_UNSET;
    for (guint i = 0; i < sprites->len; i++) {
        const HkSprite *sprite = sprites->pdata[i];
        if (hk_sprite_is_tileset(unit->project, sprite))
            return hk_background_palettes(sprite, unit->target).backdrop;
        if (backdrop == HK_UNSET && hk_sprite_has_tiles(sprite, 0))
            backdrop = sprite->palette[unit->target->id][0];
    }
    return backdrop == HK_UNSET ? unit->target->default_palette[0] : backdrop;
}

static void lower_patterns(HkUnit *unit, const HkGraphics *graphics)
{
    const char *origin = "the graphics";
    hk_unit_heading(unit, "Patterns, for %dx%d hardware sprites", graphics->width, graphics->height);
    hk_unit_constant(unit, origin, graphics->large, "hk_large_sprites");
    /* C has no empty arrays, so a project without art gets one blank tile. */
    int tile_bytes = 8 * graphics->video->planes, size = MAX((int)graphics->patterns->len, tile_bytes);
    hk_unit_constant(unit, origin, size, "hk_patterns_size");
    HkItem *patterns = hk_unit_array(unit, origin, "hk_patterns");
    patterns->flags = HK_ITEM_PATTERNS;
    patterns->comment = g_strdup(graphics->video->pattern_comment);
    patterns->per_line = tile_bytes;
    for (int i = 0; i < size; i++)
        hk_item_append(patterns, graphics->patterns->len ? graphics->patterns->data[i] : 0);
    if (!graphics->video->sub_palettes)
        return;

    int black = graphics->target->default_palette[0], backdrop = find_backdrop(unit);
    HkItem *palettes = hk_unit_array(unit, origin, "hk_palettes");
    palettes->comment = g_strdup("for $3F10. The first byte also sets the backdrop.");
    palettes->per_line = 4;
    for (int slot = 0; slot < HK_SUB_PALETTES; slot++) {
        hk_item_append(palettes, backdrop);
        for (size_t i = 0; i < G_N_ELEMENTS(graphics->plan.palettes.colours[slot]); i++)
            hk_item_append(palettes, graphics->plan.palettes.colours[slot][i] == HK_UNSET
                                         ? black
                                         : graphics->plan.palettes.colours[slot][i]);
    }
}

static void lower_frame_tables(HkUnit *unit, const Metasprites *metasprites)
{
    const HkSprite *sprite = metasprites->sprite;
    g_autofree char *name = hk_label(sprite->name);
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    HkItem *low = hk_unit_array(unit, sprite->name, "%s_start_lo", name);
    HkItem *high = hk_unit_array(unit, sprite->name, "%s_start_hi", name);
    HkItem *durations = hk_unit_array(unit, sprite->name, "%s_durations", name);
    low->comment = g_strdup("where each frame starts in the metasprites");
    durations->comment = g_strdup("in sixtieths of a second");
    for (guint i = 0; i < views->len; i++) {
        hk_item_append(low, g_array_index(metasprites->starts, int, i) & 0xFF);
        hk_item_append(high, g_array_index(metasprites->starts, int, i) >> 8);
        hk_item_append(durations, g_array_index(views, HkFrameView, i).frame->duration);
    }
}

static bool lower_metasprites(HkUnit *unit, const Metasprites *metasprites, GHashTable *starts, GError **error)
{
    const HkSprite *sprite = metasprites->sprite;
    bool public = unit->options.parts & HK_PART_GRAPHICS;
    bool drawn = unit->options.parts & HK_PART_ROUTINES && is_drawn(unit->project, sprite);
    if (!drawn && !(public && metasprites->has_art))
        return true;
    if (metasprites->misfit && drawn)
        return hk_fail(error, "%s", metasprites->misfit);
    if (metasprites->misfit) {
        hk_warn(unit->warnings, "%s The sprite's metasprites are left out.", metasprites->misfit);
        return true;
    }
    hk_unit_heading(unit, "%s: each frame's hardware sprites as x, y, pattern, %s; then %d", sprite->name,
                    hk_video(unit->target->id)->attribute_name, HK_END_OF_PIECES);
    g_autofree char *label = hk_metasprites_label(unit, sprite);
    HkItem *array = hk_unit_array(unit, sprite->name, "%s", label);
    array->flags = public ? 0 : HK_ITEM_PRIVATE;
    g_array_append_vals(array->values, metasprites->values->data, metasprites->values->len);
    g_hash_table_insert(starts, (void *)sprite, g_array_ref(metasprites->starts));
    if (public)
        lower_frame_tables(unit, metasprites);
    return true;
}

static void lower_tilesets(HkUnit *unit)
{
    int gap = MAX(unit->target->pattern_bytes - hk_unit_find(unit, "HK_PATTERNS_SIZE")->value, 0);
    for (guint i = 0; i < unit->project->sprites->len; i++) {
        const HkSprite *sprite = unit->project->sprites->pdata[i];
        if (!hk_sprite_is_tileset(unit->project, sprite))
            continue;
        hk_lower_tileset(unit, sprite, gap);
        gap = 0;
    }
}

bool hk_lower_graphics(HkUnit *unit, HkGraphics *graphics, GHashTable *starts, GError **error)
{
    const HkProject *project = unit->project;
    bool public = unit->options.parts & HK_PART_GRAPHICS;
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Metasprites));
    g_array_set_clear_func(all, clear_metasprites);
    hk_graphics_cut_all(graphics, project);
    for (guint i = 0; i < project->sprites->len; i++) {
        const HkSprite *sprite = project->sprites->pdata[i];
        if ((!hk_sprite_is_tileset(project, sprite) || is_drawn(project, sprite)) &&
            !cut_sprite(graphics, sprite, all, error))
            return false;
    }
    hk_warn_all(unit->warnings, graphics->warnings);
    if (public)
        lower_patterns(unit, graphics);
    for (guint i = 0; i < all->len; i++) {
        if (!lower_metasprites(unit, &g_array_index(all, Metasprites, i), starts, error))
            return false;
    }
    if (public)
        lower_tilesets(unit);
    return true;
}
