#include "sdk/export/art.h"
#include "sdk/import/image.h"

#include "sdk/export/art/background.h"
#include "sdk/export/graphics.h"
#include "sdk/project/lookup.h"
#include "sdk/text/error.h"

#include <png.h>

enum { TILE = 8, USUAL_COLUMNS = 16 };

typedef struct {
    const HkSprite *sprite;
    const GArray *views;
    const HkTarget *target;
    int columns, width, height;
    uint8_t *row;
} Sheet;

static void append_bytes(png_structp png, png_bytep data, size_t size)
{
    g_byte_array_append(png_get_io_ptr(png), data, (guint)size);
}

static void write_sheet(const Sheet *sheet, png_structp png, png_infop info)
{
    const HkSprite *sprite = sheet->sprite;
    png_color palette[HK_PALETTE_SIZE] = {{0xFF, 0x00, 0xFF}};
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        uint32_t rgb = sheet->target->colours[sprite->palette[sheet->target->id][digit]];
        palette[digit] = (png_color){(png_byte)(rgb >> 16), (png_byte)(rgb >> 8), (png_byte)rgb};
    }
    char note[64];
    g_snprintf(note, sizeof note, "%u frames of %dx%d in %dx%d", sheet->views->len, sprite->width, sprite->height,
               sheet->width, sheet->height);
    png_set_IHDR(png, info, (png_uint_32)sheet->width, (png_uint_32)sheet->height, 4, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette, HK_PALETTE_SIZE);
    png_set_tRNS(png, info, &(png_byte){0}, 1, NULL);
    png_set_text(png, info, &(png_text){.compression = PNG_TEXT_COMPRESSION_NONE, .key = HK_SHEET_NOTE, .text = note},
                 1);
    png_write_info(png, info);
    png_set_packing(png);
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            guint frame = (guint)(y / sprite->height * sheet->columns + x / sprite->width);
            sheet->row[x] = frame < sheet->views->len
                                ? (uint8_t)hk_view_pixel(&g_array_index(sheet->views, HkFrameView, frame),
                                                         x % sprite->width, y % sprite->height)
                                : 0;
        }
        png_write_row(png, sheet->row);
    }
    png_write_end(png, info);
}

static bool try_write_sheet(const Sheet *sheet, png_structp png, png_infop info)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_sheet(sheet, png, info);
    return true;
}

static bool add_png(GByteArray *out, const HkSprite *sprite, const HkTarget *target, GError **error)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    int count = (int)views->len, columns = MIN(count, USUAL_COLUMNS);
    while ((count + columns - 1) / columns * sprite->height > HK_MAX_IMAGE_SIDE)
        columns *= 2;
    int width = columns * sprite->width, height = (count + columns - 1) / columns * sprite->height;
    if (width > HK_MAX_IMAGE_SIDE || width * height > HK_MAX_IMAGE_PIXELS)
        return hk_fail(error, "%s: its sheet would have more pixels than the limit of %d", sprite->name,
                       HK_MAX_IMAGE_PIXELS);
    g_autofree uint8_t *row = g_malloc((size_t)width);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, append_bytes, NULL);
    bool written = info && try_write_sheet(&(Sheet){sprite, views, target, columns, width, height, row}, png, info);
    png_destroy_write_struct(&png, &info);
    return written || hk_fail(error, "%s: libpng could not write its sheet", sprite->name);
}

/* How the exported palettes give one sprite's colours. */
typedef struct {
    const HkBackgroundPalettes *background; /* of a tileset */
    const HkLayers *layers;                 /* of a sprite whose digits are mixed */
} Colouring;

/* The values of a tile's digits. False if no one palette has them all. */
static bool find_values(Colouring colouring, const HkFrameView *view, unsigned digits, uint8_t *values)
{
    if (colouring.background) {
        HkTileColours tile = hk_tile_colours(colouring.background, view, hk_target(HK_TARGET_NES));
        memcpy(values, tile.values, HK_PALETTE_SIZE);
        return !tile.changed;
    }
    for (int layer = 0; colouring.layers && layer < HK_SUB_PALETTES; layer++) {
        memcpy(values, colouring.layers->values[layer], HK_PALETTE_SIZE);
        if (!(digits & ~hk_layer_digits(colouring.layers, layer)))
            return true;
    }
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++)
        values[digit] = (uint8_t)((digit - 1) % HK_SUB_PALETTE_COLOURS + 1);
    return hk_group_of_digits(digits) != HK_UNSET;
}

static bool add_tile(GByteArray *out, Colouring colouring, const HkFrameView *view, int left, int top)
{
    HkPattern pattern = {.width = TILE, .height = TILE};
    unsigned digits = 0;
    for (int i = 0; i < TILE * TILE; i++) {
        pattern.pixels[i / TILE][i % TILE] = (uint8_t)hk_view_pixel(view, left + i % TILE, top + i / TILE);
        digits |= 1u << pattern.pixels[i / TILE][i % TILE];
    }
    uint8_t values[HK_PALETTE_SIZE] = {0}, bytes[HK_MAX_PATTERN_BYTES];
    bool fits = find_values(colouring, view, digits & ~1u, values);
    for (int i = 0; i < TILE * TILE; i++)
        pattern.pixels[i / TILE][i % TILE] = values[pattern.pixels[i / TILE][i % TILE]];
    g_byte_array_append(out, bytes, (guint)hk_encode_pattern(hk_video(HK_TARGET_NES), &pattern, bytes));
    return fits;
}

/* A frame's tiles go left to right and then downwards, in pairs one above the other if sprites are 8x16. */
static bool add_chr(GByteArray *out, HkGraphics *graphics, const HkSprite *sprite, bool tall, GPtrArray *warnings,
                    GError **error)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    int stack = tall ? 2 : 1, across = (sprite->width + TILE - 1) / TILE;
    int tiles = across * stack * ((sprite->height + stack * TILE - 1) / (stack * TILE));
    if (out->len + (gint64)views->len * tiles * 2 * TILE > HK_MAX_FILE_BYTES)
        return hk_fail(error, "%s: the CHR would be larger than the limit of %d MB", sprite->name,
                       HK_MAX_FILE_BYTES >> 20);
    HkBackgroundPalettes background;
    Colouring colouring = {0};
    if (hk_sprite_is_tileset(graphics->project, sprite)) {
        background = hk_background_palettes(sprite, graphics->target);
        colouring.background = &background;
    } else {
        const HkLayers *layers = hk_graphics_layers(graphics, sprite);
        colouring.layers = g_hash_table_contains(graphics->plan.mixed, sprite) ? layers : NULL;
    }
    bool warned = false;
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        if (!colouring.background && !hk_view_fits_palette(view, hk_target(HK_TARGET_NES), error))
            return false;
        for (int tile = 0; tile < tiles; tile++) {
            bool fits = add_tile(out, colouring, view, tile / stack % across * TILE,
                                 (tile / stack / across * stack + tile % stack) * TILE);
            if (warned || fits)
                continue;
            g_autofree char *place = hk_view_place(view);
            hk_warn(warnings, "%s: a tile uses more than one sub-palette, and CHR cannot tell their colours apart",
                    place);
            warned = true;
        }
    }
    return true;
}

GBytes *hk_export_art(const HkProject *project, const HkExportOptions *options, GPtrArray *warnings, GError **error)
{
    if (options->sprite && !hk_require_named(project->sprites, "sprite", options->sprite, error))
        return NULL;
    if (project->sprites->len == 0) {
        hk_fail(error, "the project has no sprites");
        return NULL;
    }
    g_autoptr(GByteArray) out = g_byte_array_new();
    const HkSprite *chosen =
        options->sprite ? hk_project_find_sprite(project, options->sprite) : project->sprites->pdata[0];
    if (options->format == HK_FORMAT_PNG && !options->sprite && project->sprites->len > 1)
        hk_warn(warnings, "a sheet has one sprite, so this is \"%s\". Choose another with --sprite.", chosen->name);
    if (options->format == HK_FORMAT_PNG && !add_png(out, chosen, hk_target(options->target), error))
        return NULL;
    g_autoptr(HkGraphics) graphics = hk_graphics_new(project, options, HK_TARGET_NES);
    for (guint i = 0; options->format == HK_FORMAT_CHR && i < project->sprites->len; i++) {
        const HkSprite *sprite = project->sprites->pdata[i];
        if ((!options->sprite || sprite == chosen) &&
            !add_chr(out, graphics, sprite, options->sprite_size[HK_TARGET_NES] == HK_SPRITE_SIZE_LARGE, warnings,
                     error))
            return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&out));
}
