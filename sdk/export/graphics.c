#include "sdk/export/graphics.h"

#include "sdk/project/lookup.h"
#include "sdk/text/error.h"

bool hk_sprite_is_tileset(const HkProject *project, const HkSprite *sprite)
{
    for (guint i = 0; i < project->maps->len; i++) {
        if (g_strcmp0(((const HkMap *)project->maps->pdata[i])->tileset, sprite->name) == 0)
            return true;
    }
    return false;
}

static GPtrArray *list_sprites(const HkProject *project)
{
    GPtrArray *sprites = g_ptr_array_new();
    for (guint i = 0; i < project->sprites->len; i++) {
        if (!hk_sprite_is_tileset(project, project->sprites->pdata[i]))
            g_ptr_array_add(sprites, project->sprites->pdata[i]);
    }
    return sprites;
}

/* Where so few sprites fit on a line, for any art over 8x8. Elsewhere, if its author made all the art of large ones. */
static bool suits_large(const HkProject *project, const HkVideo *video)
{
    g_autoptr(GPtrArray) sprites = list_sprites(project);
    bool any = false;
    for (guint i = 0; i < sprites->len; i++) {
        const HkSprite *sprite = sprites->pdata[i];
        bool large = video->prefers_large ? MAX(sprite->width, sprite->height) > 8 && hk_sprite_digits(sprite)
                                          : hk_sprite_has_tiles(sprite, video->large_height);
        if (!large && !video->prefers_large && hk_sprite_has_tiles(sprite, 0))
            return false;
        any = any || large;
    }
    return any;
}

/* Art that was cut. It holds its pixels, so that no others can come to have their address. */
typedef struct {
    const HkSprite *sprite;
    GBytes *pixels;
    int flips;
} Art;

static guint hash_art(const void *art)
{
    return g_direct_hash(((const Art *)art)->pixels);
}

static gboolean same_art(const void *first, const void *second)
{
    const Art *a = first, *b = second;
    return a->sprite == b->sprite && a->pixels == b->pixels && a->flips == b->flips;
}

static void free_art(void *art)
{
    g_bytes_unref(((Art *)art)->pixels);
    g_free(art);
}

HkGraphics *hk_graphics_new(const HkProject *project, const HkExportOptions *options, HkTargetId target)
{
    HkGraphics *graphics = g_new0(HkGraphics, 1);
    const HkVideo *video = hk_video(target);
    HkSpriteSize size = options->sprite_size[target];
    graphics->project = project;
    graphics->target = hk_target(target);
    graphics->video = video;
    graphics->large = size == HK_SPRITE_SIZE_LARGE || (size == HK_SPRITE_SIZE_AUTO && suits_large(project, video));
    graphics->width = graphics->large ? video->large_width : 8;
    graphics->height = graphics->large ? video->large_height : 8;
    graphics->patterns = g_byte_array_new();
    graphics->numbers = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    graphics->plan.palettes = hk_sub_palettes_empty();
    graphics->layers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    graphics->frames = g_hash_table_new_full(hash_art, same_art, free_art, (GDestroyNotify)g_array_unref);
    graphics->warnings = g_ptr_array_new_with_free_func(g_free);
    return graphics;
}

void hk_graphics_free(HkGraphics *graphics)
{
    if (!graphics)
        return;
    g_byte_array_unref(graphics->patterns);
    g_hash_table_unref(graphics->numbers);
    g_clear_pointer(&graphics->plan.mixed, g_hash_table_unref);
    g_hash_table_unref(graphics->layers);
    g_hash_table_unref(graphics->frames);
    g_ptr_array_unref(graphics->warnings);
    g_free(graphics);
}

const HkLayers *hk_graphics_layers(HkGraphics *graphics, const HkSprite *sprite)
{
    if (graphics->video->sub_palettes && !graphics->plan.mixed) {
        g_autoptr(GPtrArray) sprites = list_sprites(graphics->project);
        graphics->plan = hk_plan_palettes(sprites, graphics->target, graphics->height);
    }
    HkLayers *layers = g_hash_table_lookup(graphics->layers, sprite);
    if (!layers) {
        layers = g_new(HkLayers, 1);
        *layers = graphics->video->sub_palettes
                      ? hk_palette_layers(&graphics->plan, sprite, graphics->target, graphics->warnings)
                      : hk_colour_layers(sprite, graphics->target);
        g_hash_table_insert(graphics->layers, (void *)sprite, layers);
    }
    return layers;
}

static GBytes *encode_flipped(const HkGraphics *graphics, const HkPattern *pattern, int flips)
{
    HkPattern flipped = *pattern;
    for (int y = 0; flips && y < pattern->height; y++) {
        for (int x = 0; x < pattern->width; x++)
            flipped.pixels[y][x] = pattern->pixels[flips & HK_FLIP_Y ? pattern->height - 1 - y : y]
                                                  [flips & HK_FLIP_X ? pattern->width - 1 - x : x];
    }
    uint8_t bytes[HK_MAX_PATTERN_BYTES];
    return g_bytes_new(bytes, (size_t)hk_encode_pattern(graphics->video, &flipped, bytes));
}

/* Sets the piece's number, and turns its flips to suit the pattern as it is stored. */
static bool find_pattern(const HkGraphics *graphics, const HkPattern *pattern, HkPiece *piece)
{
    int last_flips = graphics->video->flips ? HK_FLIP_X | HK_FLIP_Y : 0;
    for (int flips = 0; flips <= last_flips; flips += HK_FLIP_X) {
        g_autoptr(GBytes) bytes = encode_flipped(graphics, pattern, flips);
        int found = GPOINTER_TO_INT(g_hash_table_lookup(graphics->numbers, bytes));
        if (found) {
            piece->pattern = found - 1;
            piece->attributes ^= flips;
            return true;
        }
    }
    return false;
}

static bool is_stored(const void *graphics, const HkPattern *pattern)
{
    return find_pattern(graphics, pattern, &(HkPiece){0});
}

static void store_pattern(HkGraphics *graphics, const HkPattern *pattern, HkPiece *piece)
{
    GBytes *bytes = encode_flipped(graphics, pattern, 0);
    /* Both chips number patterns by their 8x8 tiles, whatever the sprite size. */
    piece->pattern = (int)graphics->patterns->len / (8 * graphics->video->planes);
    g_byte_array_append(graphics->patterns, g_bytes_get_data(bytes, NULL), (guint)g_bytes_get_size(bytes));
    g_hash_table_insert(graphics->numbers, bytes, GINT_TO_POINTER(piece->pattern + 1));
}

static int flips_of(const HkFrameView *view)
{
    return (view->flip_x ? HK_FLIP_X : 0) | (view->flip_y ? HK_FLIP_Y : 0);
}

/* An array of HkCut. A chip that can flip gets those of the frame as it was drawn. */
static GArray *cover_view(HkGraphics *graphics, const HkFrameView *view)
{
    const HkSprite *sprite = view->sprite;
    bool as_drawn = graphics->video->flips || !flips_of(view);
    int x = as_drawn ? sprite->origin_x : view->origin_x, y = as_drawn ? sprite->origin_y : view->origin_y;
    g_autofree uint8_t *flipped = as_drawn ? NULL : g_malloc(g_bytes_get_size(view->frame->pixels));
    for (int i = 0; flipped && i < sprite->width * sprite->height; i++)
        flipped[i] = (uint8_t)hk_view_pixel(view, i % sprite->width, i / sprite->width);
    HkCover cover = {flipped ? flipped : g_bytes_get_data(view->frame->pixels, NULL),
                     sprite->width,
                     sprite->height,
                     hk_graphics_layers(graphics, sprite),
                     graphics->width,
                     graphics->height,
                     graphics->aim,
                     {x - HK_FARTHEST_PIECE, y - HK_FARTHEST_PIECE, x + HK_FARTHEST_PIECE, y + HK_FARTHEST_PIECE},
                     is_stored,
                     graphics};
    GArray *cuts = graphics->video->sub_palettes ? hk_cover_as_placed(&cover, view->frame) : NULL;
    return cuts ? cuts : hk_cover(&cover);
}

/* From the canvas of cover_view to the view's origin. */
static HkPiece place_piece(const HkGraphics *graphics, const HkFrameView *view, HkPiece piece)
{
    int flips = graphics->video->flips ? flips_of(view) : 0;
    piece.x = (flips & HK_FLIP_X ? view->sprite->width - piece.x - graphics->width : piece.x) - view->origin_x;
    piece.y = (flips & HK_FLIP_Y ? view->sprite->height - piece.y - graphics->height : piece.y) - view->origin_y;
    piece.attributes ^= flips;
    return piece;
}

bool hk_graphics_can_draw(HkGraphics *graphics, const HkFrameView *view)
{
    g_autoptr(GArray) cuts = view->frame && view->frame->pixels ? cover_view(graphics, view) : NULL;
    for (guint i = 0; cuts && i < cuts->len; i++) {
        const HkCut *cut = &g_array_index(cuts, HkCut, i);
        HkPiece piece = place_piece(graphics, view, (HkPiece){.x = cut->x, .y = cut->y});
        if (MAX(ABS(piece.x), ABS(piece.y)) > HK_FARTHEST_PIECE)
            return false;
    }
    return !cuts || (int)cuts->len <= graphics->target->hardware_sprites;
}

static const GArray *cut_art(HkGraphics *graphics, const HkFrameView *view)
{
    Art art = {view->sprite, view->frame->pixels, graphics->video->flips ? 0 : flips_of(view)};
    GArray *pieces = g_hash_table_lookup(graphics->frames, &art);
    if (pieces)
        return pieces;
    g_autoptr(GArray) cuts = cover_view(graphics, view);
    pieces = g_array_sized_new(FALSE, FALSE, sizeof(HkPiece), cuts->len);
    for (guint i = 0; i < cuts->len; i++) {
        const HkCut *cut = &g_array_index(cuts, HkCut, i);
        HkPiece piece = {cut->x, cut->y, 0, cut->attributes};
        if (!find_pattern(graphics, &cut->pattern, &piece))
            store_pattern(graphics, &cut->pattern, &piece);
        g_array_append_val(pieces, piece);
    }
    g_bytes_ref(art.pixels);
    g_hash_table_insert(graphics->frames, g_memdup2(&art, sizeof art), pieces);
    return pieces;
}

bool hk_view_fits_palette(const HkFrameView *view, const HkTarget *target, GError **error)
{
    int highest = g_bit_nth_msf(hk_frame_digits(view->frame), -1);
    if (highest <= target->last_colour)
        return true;
    g_autofree char *place = hk_view_place(view);
    return hk_fail(error, "%s: it uses colour %x, and the %s has colours 1 to %x. Recolour it.", place, highest,
                   target->title, target->last_colour);
}

GArray *hk_graphics_cut(HkGraphics *graphics, const HkFrameView *view, GError **error)
{
    if (!hk_view_fits_palette(view, graphics->target, error))
        return NULL;
    const GArray *cut = view->frame && view->frame->pixels ? cut_art(graphics, view) : NULL;
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(HkPiece));
    for (guint i = 0; cut && i < cut->len; i++) {
        HkPiece piece = place_piece(graphics, view, g_array_index(cut, HkPiece, i));
        g_array_append_val(pieces, piece);
    }
    graphics->most_pieces = MAX(graphics->most_pieces, (int)pieces->len);
    return pieces;
}

/* Starts afresh. With `must_fit`, it gives up as soon as the patterns do not. Returns how many sprites are left. */
static guint cut_project(HkGraphics *graphics, const HkProject *project, HkAim aim, bool must_fit)
{
    g_autoptr(GPtrArray) sprites = list_sprites(project);
    g_byte_array_set_size(graphics->patterns, 0);
    g_hash_table_remove_all(graphics->numbers);
    g_hash_table_remove_all(graphics->frames);
    graphics->most_pieces = 0;
    graphics->aim = aim;
    for (guint i = 0; i < sprites->len; i++) {
        g_autoptr(GArray) views = hk_sprite_frames(sprites->pdata[i]);
        for (guint j = 0; j < views->len; j++) {
            GArray *pieces = hk_graphics_cut(graphics, &g_array_index(views, HkFrameView, j), NULL);
            g_clear_pointer(&pieces, g_array_unref);
            if (must_fit && (int)graphics->patterns->len > graphics->target->pattern_bytes)
                return sprites->len - i;
        }
    }
    return 0;
}

void hk_graphics_cut_all(HkGraphics *graphics, const HkProject *project)
{
    guint left[HK_AIM_COUNT];
    for (HkAim aim = 0; aim < HK_AIM_COUNT; aim++) {
        if (!(left[aim] = cut_project(graphics, project, aim, true)))
            return;
    }
    /* The last aim is too slow for art without end. */
    cut_project(graphics, project, left[HK_AIM_GRID] < left[HK_AIM_FEW_SPRITES] ? HK_AIM_GRID : HK_AIM_FEW_SPRITES,
                false);
}

static int count_colours(const HkTarget *target, const HkFrameView *view)
{
    unsigned entries = hk_frame_digits(view->frame);
    bool seen[UINT8_MAX + 1] = {0};
    int count = 0;
    for (int entry = 1; entry < HK_PALETTE_SIZE; entry++) {
        uint8_t colour = view->sprite->palette[target->id][entry];
        if (entries >> entry & 1 && colour >= target->first_opaque_colour && !seen[colour]) {
            seen[colour] = true;
            count++;
        }
    }
    return count;
}

HkFrameAdvice hk_graphics_advise(HkGraphics *graphics, const HkFrameView *view)
{
    g_autoptr(GArray) pieces = hk_graphics_cut(graphics, view, NULL);
    HkFrameAdvice advice = {.colours_fit = pieces != NULL, .hardware_sprites = pieces ? (int)pieces->len : 0};
    advice.colours = count_colours(graphics->target, view);
    for (int i = 0; i < advice.hardware_sprites; i++) {
        int line = g_array_index(pieces, HkPiece, i).y, count = 0;
        for (int j = 0; j < advice.hardware_sprites; j++) {
            int top = g_array_index(pieces, HkPiece, j).y;
            count += top <= line && line < top + graphics->height;
        }
        advice.busiest_line = MAX(advice.busiest_line, count);
    }
    return advice;
}
