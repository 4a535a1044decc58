/* A picture's colours, from its file to the chips' numbers. */
#include "tests/unit/import/again.h"

#include <hitkit/export.h>
#include <jansson.h>

IMPORT_SUITE(colours);

static GBytes *rgb_png(int width, int height, const uint32_t *pixels)
{
    g_autofree uint8_t *rows = g_malloc((size_t)width * (size_t)height * 3);
    for (int i = 0; i < width * height * 3; i++)
        rows[i] = (uint8_t)(pixels[i / 3] >> (16 - i % 3 * 8));
    return fixture_png((FixturePng){width, height, 8, 2, .rows = rows});
}

Test(colours, the_usual_tms_palettes_give_their_own_numbers)
{
    /* The V9938's levels out of 7 for colours 1 to 15, as tools scale them; and the colours most often confused. */
    static const int levels[] = {0, 0161, 0373, 0117, 0237, 0511, 0267, 0711, 0733, 0661, 0664, 0141, 0625, 0555, 0777};
    for (int step = 34; step <= 36; step++) {
        uint32_t pixels[15];
        for (int i = 0; i < 15; i++)
            pixels[i] = (uint32_t)(((levels[i] >> 6) << 16 | (levels[i] >> 3 & 7) << 8 | (levels[i] & 7)) * step);
        const HkSprite *sprite =
            fixture_sprite(fixture_import("a.png", rgb_png(15, 1, pixels), "--target msx")->project, 0);
        cr_assert_str_eq(fixture_pixels(sprite), "123456789abcdef");
        cr_assert_arr_eq(sprite->palette[HK_TARGET_MSX], hk_target(HK_TARGET_MSX)->default_palette, HK_PALETTE_SIZE);
    }
    static const uint32_t greens_and_reds[][4] = {{0x3EB849, 0x3AA241, 0xDB6559, 0xB95E51},
                                                  {0x66CC66, 0x55AA55, 0xDD6666, 0xBB5555},
                                                  {0x0AAD1E, 0x0A8C18, 0xFB2C2B, 0xBD2925},
                                                  {0x21C842, 0x21B03B, 0xFC5554, 0xD4524D}};
    for (size_t i = 0; i < G_N_ELEMENTS(greens_and_reds); i++) {
        const HkImport *import = fixture_import("a.png", rgb_png(4, 1, greens_and_reds[i]), "--target msx");
        cr_assert_str_eq(fixture_pixels(fixture_sprite(import->project, 0)), "2c86");
    }
}

Test(colours, grey_stays_grey_on_both_chips)
{
    for (uint32_t level = 0; level < 256; level++) {
        for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++) {
            uint32_t rgb = hk_target(id)->colours[hk_target_nearest_colour(hk_target(id), level * 0x010101)];
            cr_assert(rgb == (rgb & 0xFF) * 0x010101 && (level < 0x60 || rgb != 0), "%02x became %06x", level, rgb);
        }
    }
}

enum { SKY = 0x21, CELLS = 4 };

static int entry(const json_t *root, const char *name, int index)
{
    return (int)json_integer_value(json_array_get(json_object_get(root, name), (size_t)index));
}

/* Four tiles with two rows each of sky, of black, and of two colours of their own. */
static void assert_background(const char *flags)
{
    static const int rows[CELLS][4] = {
        {SKY, 0x0F, 0x16, 0x30}, {SKY, 0x0F, 0x1A, 0x17}, {SKY, 0x0F, 0x12, 0x28}, {SKY, 0x0F, 0x14, 0x2C}};
    uint32_t pixels[8][8 * CELLS];
    for (int i = 0; i < 8 * 8 * CELLS; i++)
        pixels[i % 8][i / 8] = hk_target(HK_TARGET_NES)->colours[rows[i / 64][i % 8 / 2]];
    HkProject *project =
        again_merge(NULL, fixture_import("t.png", rgb_png(8 * CELLS, 8, (const uint32_t *)pixels), flags));
    hk_project_add_map(project, "m", 8, 1, 1)->tileset = g_strdup("t");
    project->export_options.format = HK_FORMAT_JSON;
    project->export_options.parts = HK_PART_GRAPHICS;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) text = hk_export(project, &project->export_options, warnings, NULL);
    json_t *root = json_loadb(g_bytes_get_data(text, NULL), g_bytes_get_size(text), 0, NULL);
    for (int i = 0; i < 8 * CELLS; i++) {
        int at = i / 8 * 16 + i % 8;
        int value = (entry(root, "t_bg_patterns", at) & 1) | (entry(root, "t_bg_patterns", at + 8) & 1) << 1;
        cr_assert_eq(entry(root, "t_bg_palettes", value ? 4 * entry(root, "t_bg_colours", i / 8) + value : 0),
                     rows[i / 8][i % 8 / 2], "%s: tile %d, row %d", flags, i / 8, i % 8);
    }
    cr_assert_eq(entry(root, "hk_palettes", 0), entry(root, "t_bg_palettes", 0), "$3F10 is $3F00");
    cr_assert_eq(warnings->len, 0);
    json_decref(root);
}

Test(colours, legal_background_art_keeps_every_colour_and_its_backdrop)
{
    assert_background("--frame 8x8 --target nes --transparent '#62adff'");
    assert_background("--frame 8x8 --transparent none");
}

Test(colours, a_key_colour_is_no_backdrop)
{
    const HkImport *import =
        fixture_import("a.png", rgb_png(2, 1, (uint32_t[]){0xFF00FF, 0}), "--transparent '#ff00ff'");
    cr_assert_eq(fixture_sprite(import->project, 0)->palette[HK_TARGET_NES][0], 0x0F);
}
