/* PNG sheets, their colours, and art going back out. */
#include "tests/unit/import/fixture.h"

#include <hitkit/export.h>
#include <png.h>

IMPORT_SUITE(png);

static const char *pixels_of(GBytes *png, const char *flags)
{
    return fixture_pixels(fixture_sprite(fixture_import("a.png", png, flags)->project, 0));
}

/* Three pixels: one that is transparent, black, and white. */
Test(png, every_colour_type_and_depth_gives_the_same_pixels_interlaced_or_not)
{
    static const uint32_t palette[] = {0xFF00FF, 0x000000, 0xFFFFFF};
    const FixturePng kinds[] = {
        {3, 1, 2, PNG_COLOR_TYPE_PALETTE, "\x18", palette, .colours = 3},
        {3, 1, 4, PNG_COLOR_TYPE_PALETTE, "\x01\x20", palette, .colours = 3},
        {3, 1, 8, PNG_COLOR_TYPE_PALETTE, "\0\1\2", palette, .colours = 3},
        {3, 1, 2, PNG_COLOR_TYPE_GRAY, "\x4C", .clear = fixture_bytes("\0\1", 2)},
        {3, 1, 4, PNG_COLOR_TYPE_GRAY, "\x70\xF0", .clear = fixture_bytes("\0\7", 2)},
        {3, 1, 8, PNG_COLOR_TYPE_GRAY, "\x07\0\xFF", .clear = fixture_bytes("\0\7", 2)},
        {3, 1, 16, PNG_COLOR_TYPE_GRAY, "\0\1\0\0\xFF\xFF", .clear = fixture_bytes("\0\1", 2)},
        {3, 1, 8, PNG_COLOR_TYPE_GRAY_ALPHA, .rows = "\x55\0\0\xFF\xFF\xFF"},
        {3, 1, 16, PNG_COLOR_TYPE_GRAY_ALPHA, .rows = "\x55\x55\0\0\0\0\xFF\xFF\xFF\xFF\xFF\xFF"},
        {3, 1, 8, PNG_COLOR_TYPE_RGB, "\1\2\3\0\0\0\xFF\xFF\xFF", .clear = fixture_bytes("\0\1\0\2\0\3", 6)},
        {3, 1, 16, PNG_COLOR_TYPE_RGB, "\0\1\0\2\0\3\0\0\0\0\0\0\xFF\xFF\xFF\xFF\xFF\xFF",
         .clear = fixture_bytes("\0\1\0\2\0\3", 6)},
        {3, 1, 8, PNG_COLOR_TYPE_RGBA, .rows = "\1\2\3\0\0\0\0\xFF\xFF\xFF\xFF\xFF"},
        {3, 1, 16, PNG_COLOR_TYPE_RGBA, .rows = "\1\1\2\2\3\3\0\0\0\0\0\0\0\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"},
    };
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(kinds); i++) {
        FixturePng kind = kinds[i / 2];
        kind.interlaced = i % 2;
        const HkSprite *sprite = fixture_sprite(fixture_import("a.png", fixture_png(kind), NULL)->project, 0);
        cr_assert_str_eq(fixture_pixels(sprite), ".12", "kind %zu gave %s", i / 2, fixture_pixels(sprite));
        cr_assert_arr_eq(sprite->palette[HK_TARGET_MSX] + 1, "\x01\x0F", 2);
        cr_assert_eq(sprite->palette[HK_TARGET_NES][1], 0x0F);
        cr_assert_eq(hk_target(HK_TARGET_NES)->colours[sprite->palette[HK_TARGET_NES][2]], 0xFFFFFF);
    }
    cr_assert_str_eq(
        pixels_of(fixture_png((FixturePng){3, 1, 1, PNG_COLOR_TYPE_PALETTE, "\x60", palette, .colours = 2}), NULL),
        ".11");
    cr_assert_str_eq(
        pixels_of(fixture_png((FixturePng){3, 1, 1, PNG_COLOR_TYPE_GRAY, .rows = "\x60"}), "--transparent 000000"),
        ".11");
}

Test(png, frames_are_cut_by_size_margin_and_spacing)
{
    GBytes *sheet = fixture_sheet("ffffffff f12f34ff ffffffff f56f78ff ffffffff");
    cr_assert_str_eq(pixels_of(sheet, "--frame 2x1 --margin 1 --spacing 1"), "12 | 34 | 56 | 78");
    test_assert_contains(fixture_warnings(fixture_import("a.png", sheet, "--frame 5x5")->warnings),
                         "3 pixels at the right");
    fixture_refuse("a.png", sheet, "--frame 8x8", "a.png: no frame of 8x8 fits its 8x5 pixels");
    fixture_refuse("a.png", sheet, "--frame 8", "--frame: \"8\" is not a size");
}

Test(png, index_0_is_transparent_unless_the_file_or_the_user_says_otherwise)
{
    static const uint32_t palette[] = {0x102030, 0x000000, 0xFFFFFF};
    FixturePng png = {3, 1, 8, PNG_COLOR_TYPE_PALETTE, "\0\1\2", palette, 3, .clear = fixture_bytes("\xFF\0", 2)};
    cr_assert_str_eq(pixels_of(fixture_png(png), NULL), "1.2");
    cr_assert_str_eq(pixels_of(fixture_sheet(".12"), "--transparent 2"), "21.");
    cr_assert_str_eq(pixels_of(fixture_sheet(".12"), "--transparent '#111111'"), "1.2");
    cr_assert_str_eq(pixels_of(fixture_sheet(".12"), "--transparent none"), "312");
}

Test(png, an_opaque_sheet_gets_a_warning_that_names_the_colour_of_its_corners)
{
    const HkImport *import = fixture_import("a.png", fixture_sheet("3113 1111 3113"), NULL);
    test_assert_contains(fixture_warnings(import->warnings),
                         "If #333333 is the background, give --transparent '#333333'");
}

Test(png, every_change_of_colour_is_named)
{
    const char *warnings = fixture_warnings(fixture_import("a.png", fixture_sheet(".1234f"), NULL)->warnings);
    test_assert_contains(warnings, "nearest NES colours were taken: #111111 became $0F");
    test_assert_contains(warnings, "nearest MSX colours were taken: #111111 became $01");
    test_assert_contains(warnings, "the tile at 0,0 has 5 colours (#111111, #222222, #333333, #444444, #ffffff)");
    test_assert_contains(warnings, "the NES cannot show the digits above c, which are #ffffff");

    const HkImport *import = fixture_import("a.png", fixture_sheet(".123456789abcdef"), "--target nes");
    cr_assert_null(strpbrk(fixture_pixels(fixture_sprite(import->project, 0)), "def"));
    test_assert_contains(fixture_warnings(import->warnings), "it has 15 colours, and to fit the palette #");
}

Test(png, colours_that_share_a_frame_share_a_nes_sub_palette)
{
    cr_assert_str_eq(pixels_of(fixture_sheet("1f.3d9"), "--frame 3x1 --target nes"), "12. | 465");
}

static HkProject *project_of_17_frames(void)
{
    HkProject *project = fixture_keep(hk_project_new(), (GDestroyNotify)hk_project_free);
    hk_pose_add_frame(hk_sprite_add_pose(hk_project_add_sprite(project, "other", 8, 8), NULL, HK_DIRECTION_NONE));
    HkPose *pose = hk_sprite_add_pose(hk_project_add_sprite(project, "art", 3, 2), NULL, HK_DIRECTION_NONE);
    for (int i = 0; i < 16; i++)
        hk_pose_add_frame(pose)->pixels = g_bytes_new((uint8_t[]){i, 0, 15 - i, 1, i / 2, 0}, 6);
    hk_pose_add_frame(pose);
    return project;
}

Test(png, an_exported_sheet_imports_back_to_the_same_frames_and_colours)
{
    HkProject *project = project_of_17_frames();
    HkExportOptions options = {.format = HK_FORMAT_PNG, .target = HK_TARGET_MSX, .sprite = "art"};
    g_autoptr(GBytes) png = hk_export(project, &options, NULL, NULL);
    const HkSprite *art = fixture_sprite(project, 1),
                   *back = fixture_sprite(fixture_import("a.png", png, NULL)->project, 0);
    cr_assert_str_eq(fixture_pixels(back), fixture_pixels(art));
    cr_assert_arr_eq(back->palette[HK_TARGET_MSX], art->palette[HK_TARGET_MSX], HK_PALETTE_SIZE);
}

Test(png, a_damaged_or_oversized_file_is_refused_with_its_place)
{
    GBytes *sheet = fixture_sheet("1234 5678");
    size_t size = g_bytes_get_size(sheet);
    fixture_refuse("a.png", fixture_bytes(g_bytes_get_data(sheet, NULL), size - 5), NULL, "the file is cut off");
    g_autofree uint8_t *damaged = g_memdup2(g_bytes_get_data(sheet, NULL), size);
    damaged[size - 20] ^= 1;
    fixture_refuse("a.png", fixture_bytes(damaged, size), NULL, "a.png: byte ");

    g_autofree uint8_t *blank = g_malloc0(4097 * 512);
    fixture_refuse("a.png", fixture_png((FixturePng){4096, 4097, 1, PNG_COLOR_TYPE_GRAY, .rows = blank}), NULL,
                   "the image is 4096x4097; the limit");
    fixture_refuse("a.png", fixture_png((FixturePng){400, 400, 1, PNG_COLOR_TYPE_GRAY, .rows = blank}), "--frame 1x1",
                   "more frames than the limit");
}

Test(png, the_colour_that_surrounds_the_frames_is_transparent_where_the_file_names_none)
{
    cr_assert_str_eq(pixels_of(fixture_sheet("1111 1..1 1111"), NULL), ".... .11. ....");
    cr_assert_str_eq(pixels_of(fixture_sheet("33333333 32333313 33333333"), "--frame 4x3"),
                     ".... .2.. .... | .... ..1. ....");
    /* A tile's outline, and a tile of one colour, are art. */
    cr_assert_str_eq(pixels_of(fixture_sheet("111 121 111"), NULL), "111 121 111");
    cr_assert_str_eq(pixels_of(fixture_sheet("222 222 222"), NULL), "222 222 222");
    cr_assert_str_eq(pixels_of(fixture_sheet("111 1.1 111"), "--transparent 0"), "111 1.1 111");
    FixturePng grey = {4, 3, 8, PNG_COLOR_TYPE_GRAY, .rows = "\7\7\7\7\7\7\xFF\7\7\7\7\7"};
    cr_assert_str_eq(pixels_of(fixture_png(grey), NULL), ".... ..1. ....");
}
