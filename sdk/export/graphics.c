#include "sdk/export/graphics.h"

#include "sdk/text/error.h"

enum { SUB_PALETTE_COLOURS = 3 };

bool hk_sprite_is_tileset(const HkProject *project, const HkSprite *sprite)
{
    for (guint i = 0; i < project->maps->len; i++) {
        if (g_strcmp0(((const HkMap *)project->maps->pdata[i])->tileset, sprite->name) == 0)
            return true;
    }
    return false;
}

/* Bit n is set if the frame uses palette entry n. */
static unsigned frame_entries(const HkFrame *frame)
{
    size_t size = 0;
    const uint8_t *pixels = frame && frame->pixels ? g_bytes_get_data(frame->pixels, &size) : NULL;
    unsigned used = 0;
    for (size_t i = 0; i < size; i++)
        used |= 1u << pixels[i];
    return used & ~1u;
}

static unsigned sprite_entries(const HkSprite *sprite)
{
    unsigned used = 0;
    for (guint i = 0; i < sprite->poses->len; i++) {
        const HkPose *pose = sprite->poses->pdata[i];
        for (guint j = 0; j < pose->frames->len; j++)
            used |= frame_entries(pose->frames->pdata[j]);
    }
    return used;
}

static bool has_large_art(const HkProject *project)
{
    for (guint i = 0; i < project->sprites->len; i++) {
        const HkSprite *sprite = project->sprites->pdata[i];
        if (MAX(sprite->width, sprite->height) > 8 && !hk_sprite_is_tileset(project, sprite) && sprite_entries(sprite))
            return true;
    }
    return false;
}

HkGraphics *hk_graphics_new(const HkProject *project, const HkExportOptions *options, HkTargetId target)
{
    HkGraphics *graphics = g_new0(HkGraphics, 1);
    const HkVideo *video = hk_video(target);
    HkSpriteSize size = options->sprite_size[target];
    graphics->target = hk_target(target);
    graphics->video = video;
    graphics->large =
        size == HK_SPRITE_SIZE_LARGE || (size == HK_SPRITE_SIZE_AUTO && video->prefers_large && has_large_art(project));
    graphics->width = graphics->large ? video->large_width : 8;
    graphics->height = graphics->large ? video->large_height : 8;
    graphics->patterns = g_byte_array_new();
    graphics->numbers = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    graphics->layers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    graphics->warnings = g_ptr_array_new_with_free_func(g_free);
    for (int slot = 0; slot < HK_SUB_PALETTES; slot++) {
        for (int i = 0; i < SUB_PALETTE_COLOURS; i++)
            graphics->palettes[slot][i] = HK_UNSET;
    }
    return graphics;
}

void hk_graphics_free(HkGraphics *graphics)
{
    if (!graphics)
        return;
    g_byte_array_unref(graphics->patterns);
    g_hash_table_unref(graphics->numbers);
    g_hash_table_unref(graphics->layers);
    g_ptr_array_unref(graphics->warnings);
    g_free(graphics);
}

/* How far a shared sub-palette is from the colours wanted, which are the `used` bits of three. */
static int sub_palette_distance(const HkGraphics *graphics, const int *slot, const uint8_t *colours, unsigned used)
{
    const uint32_t *rgb = graphics->target->colours;
    int sum = 0;
    for (int i = 0; i < SUB_PALETTE_COLOURS; i++) {
        if (used >> i & 1 && slot[i] != HK_UNSET)
            sum += hk_colour_distance(rgb[slot[i]], rgb[colours[i]]);
    }
    return sum;
}

/* All sprites share the chip's four sub-palettes. */
static int share_sub_palette(HkGraphics *graphics, const HkSprite *sprite, int layer, unsigned used)
{
    const uint8_t *colours = sprite->palette[graphics->target->id] + 1 + layer * SUB_PALETTE_COLOURS;
    int best = 0, least = G_MAXINT;
    for (int slot = 0; slot < HK_SUB_PALETTES; slot++) {
        int distance = sub_palette_distance(graphics, graphics->palettes[slot], colours, used);
        if (distance < least) {
            least = distance;
            best = slot;
        }
    }
    if (least > 0)
        hk_warn(graphics->warnings,
                "%s: the %s has %d sprite palettes and all are taken, so colours %x-%x use the nearest, number %d",
                sprite->name, graphics->target->title, HK_SUB_PALETTES, layer * SUB_PALETTE_COLOURS + 1,
                (layer + 1) * SUB_PALETTE_COLOURS, best);
    for (int i = 0; i < SUB_PALETTE_COLOURS; i++) {
        if (used >> i & 1 && graphics->palettes[best][i] == HK_UNSET)
            graphics->palettes[best][i] = colours[i];
    }
    return best;
}

static int layer_attribute(HkGraphics *graphics, const HkSprite *sprite, int layer)
{
    if (!graphics->video->sub_palettes)
        return layer;
    int *slots = g_hash_table_lookup(graphics->layers, sprite);
    if (!slots) {
        slots = g_new0(int, HK_SUB_PALETTES);
        g_hash_table_insert(graphics->layers, (void *)sprite, slots);
        unsigned entries = sprite_entries(sprite) >> 1;
        for (int i = 0; i < HK_SUB_PALETTES; i++, entries >>= SUB_PALETTE_COLOURS) {
            if (entries & 7)
                slots[i] = share_sub_palette(graphics, sprite, i, entries & 7);
        }
    }
    return slots[layer];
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

/* Finds or stores the pattern, and sets the piece's number and flips. */
static void store_pattern(HkGraphics *graphics, const HkPattern *pattern, HkPiece *piece)
{
    int last_flips = graphics->video->flips ? HK_FLIP_X | HK_FLIP_Y : 0;
    for (int flips = 0; flips <= last_flips; flips += HK_FLIP_X) {
        g_autoptr(GBytes) bytes = encode_flipped(graphics, pattern, flips);
        int found = GPOINTER_TO_INT(g_hash_table_lookup(graphics->numbers, bytes));
        if (found) {
            piece->pattern = found - 1;
            piece->attributes |= flips;
            return;
        }
    }
    GBytes *bytes = encode_flipped(graphics, pattern, 0);
    /* Both chips number patterns by their 8x8 tiles, whatever the sprite size. */
    piece->pattern = (int)graphics->patterns->len / (8 * graphics->video->planes);
    g_byte_array_append(graphics->patterns, g_bytes_get_data(bytes, NULL), (guint)g_bytes_get_size(bytes));
    g_hash_table_insert(graphics->numbers, bytes, GINT_TO_POINTER(piece->pattern + 1));
}

/* `values` maps a palette entry to its pixel value in this layer. False if nothing is drawn there. */
static bool take_pattern(const HkFrameView *view, const uint8_t *values, int left, int top, HkPattern *pattern)
{
    uint8_t any = 0;
    for (int y = 0; y < pattern->height; y++) {
        for (int x = 0; x < pattern->width; x++)
            any |= pattern->pixels[y][x] = values[hk_view_pixel(view, left + x, top + y)];
    }
    return any;
}

/* A mirrored frame's grid starts from the far side, so that its patterns are the drawn frame's, flipped. */
static int grid_start(bool flipped, int canvas, int cell)
{
    return flipped ? -((cell - canvas % cell) % cell) : 0;
}

static void cut_layer(HkGraphics *graphics, const HkFrameView *view, int layer, const uint8_t *values, GArray *pieces)
{
    const HkSprite *sprite = view->sprite;
    bool flips = graphics->video->flips;
    HkPattern pattern = {.width = graphics->width, .height = graphics->height};
    for (int top = grid_start(flips && view->flip_y, sprite->height, pattern.height); top < sprite->height;
         top += pattern.height) {
        for (int left = grid_start(flips && view->flip_x, sprite->width, pattern.width); left < sprite->width;
             left += pattern.width) {
            if (!take_pattern(view, values, left, top, &pattern))
                continue;
            HkPiece piece = {left - view->origin_x, top - view->origin_y, 0, layer_attribute(graphics, sprite, layer)};
            store_pattern(graphics, &pattern, &piece);
            g_array_append_val(pieces, piece);
        }
    }
}

bool hk_view_fits_palette(const HkFrameView *view, const HkTarget *target, GError **error)
{
    int highest = g_bit_nth_msf(frame_entries(view->frame), -1);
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
    unsigned entries = frame_entries(view->frame);
    uint8_t values[HK_PALETTE_SIZE][HK_PALETTE_SIZE] = {0}; /* by layer, then entry */
    int order[HK_PALETTE_SIZE], layers = 0;
    unsigned seen = 0;
    for (int entry = 1; entry < HK_PALETTE_SIZE; entry++) {
        int value = 0;
        int layer = entries >> entry & 1
                        ? hk_video_layer(graphics->video, view->sprite->palette[graphics->target->id], entry, &value)
                        : -1;
        if (layer < 0)
            continue;
        values[layer][entry] = (uint8_t)value;
        if (!(seen >> layer & 1))
            order[layers++] = layer;
        seen |= 1u << layer;
    }
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(HkPiece));
    for (int i = 0; i < layers; i++)
        cut_layer(graphics, view, order[i], values[order[i]], pieces);
    graphics->most_pieces = MAX(graphics->most_pieces, (int)pieces->len);
    return pieces;
}

void hk_graphics_cut_all(HkGraphics *graphics, const HkProject *project)
{
    for (guint i = 0; i < project->sprites->len; i++) {
        if (hk_sprite_is_tileset(project, project->sprites->pdata[i]))
            continue;
        g_autoptr(GArray) views = hk_sprite_frames(project->sprites->pdata[i]);
        for (guint j = 0; j < views->len; j++) {
            GArray *pieces = hk_graphics_cut(graphics, &g_array_index(views, HkFrameView, j), NULL);
            g_clear_pointer(&pieces, g_array_unref);
        }
    }
}

static int count_colours(const HkTarget *target, const HkFrameView *view)
{
    unsigned entries = frame_entries(view->frame);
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
    /* Pieces lie on a grid, so those that share a line share their top row. */
    int in_row[HK_MAX_SPRITE_SIDE / 8 + 2] = {0};
    for (int i = 0; i < advice.hardware_sprites; i++) {
        int *count =
            &in_row[(g_array_index(pieces, HkPiece, i).y + view->origin_y + graphics->height) / graphics->height];
        ++*count;
        advice.busiest_line = MAX(advice.busiest_line, *count);
    }
    return advice;
}
