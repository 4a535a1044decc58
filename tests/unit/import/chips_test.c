/* The formats of the machines' own tools: CHR, NES Screen Tool, TinySprite and BSAVE. */
#include "tests/unit/import/fixture.h"

#include <hitkit/export.h>

IMPORT_SUITE(chips);

static int pixel(const HkSprite *sprite, guint frame, int x, int y)
{
    return ((const uint8_t *)g_bytes_get_data(fixture_frame(sprite, frame)->pixels, NULL))[y * sprite->width + x];
}

Test(chips, a_chr_tile_is_two_planes_with_the_left_pixel_in_the_top_bit)
{
    const uint8_t tile[16] = {0xA0, [7] = 0x01, [8] = 0x60};
    cr_assert_str_eq(fixture_pixels(fixture_sprite(fixture_import("a.CHR", fixture_bytes(tile, 16), NULL)->project, 0)),
                     "123..... ........ ........ ........ ........ ........ ........ .......1");
    fixture_refuse("a.bin", fixture_bytes(tile, 16), NULL, "Give --format");
    fixture_refuse("a.bin", fixture_bytes(tile, 15), "--format chr", "a.bin: byte 15: the file is cut off in tile 0");
}

Test(chips, chr_exports_to_the_same_bytes_however_its_tiles_are_grouped)
{
    uint8_t chr[128 * 16] = {0};
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (size_t i = 0; i < sizeof chr - 64; i++)
        chr[i] = i / 16 % 5 ? g_rand_int(random) : 0xFE;
    const char *flags[] = {NULL, "--frame 16x16", "--frame 8x16", "--frame 16x32 --sprite-size large"};
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++) {
        HkExportOptions options = {HK_FORMAT_CHR, .sprite_size = {i == 3 ? HK_SPRITE_SIZE_LARGE : HK_SPRITE_SIZE_AUTO}};
        GBytes *original = fixture_bytes(chr, sizeof chr);
        g_autoptr(GBytes) back = hk_export(fixture_import("a.chr", original, flags[i])->project, &options, NULL, NULL);
        cr_assert(g_bytes_equal(back, original), "with %s", flags[i]);
    }
}

/* Tile 1 of the second bank has colour 1 at its top left; tile 2 has colour 2 all along its top. */
#define SESSION                                                                                                        \
    "NSTssTXT\nVarBankActive=4096\nVarSpriteGridX=64\nVarSpriteGridY=60\nCheckpoint_CHRMain=zz\nSome prose\n"          \
    "CHRMain=00[1010]8000[17]ff00[fd7]\nPalette=0f0102030f1112130f[38]\nMetaSprites_show=1[4]\n"

Test(chips, metasprites_keep_their_origin_flips_palettes_and_priority)
{
    const HkImport *import =
        fixture_import("a.txt",
                       fixture_text(SESSION "MetaSprite0=bee1\nMetaSprite1=bee2\nMetaSprite3=hive\n"
                                            "MetaSprites=3801003c3802013cff[f8]3801c03cff[1fc]3802003eff[fcfc]\n"),
                       NULL);
    const HkSprite *sprite = fixture_sprite(import->project, 0);
    cr_assert_str_eq(fixture_poses(sprite), "bee:none 2 | hive:none 1");
    cr_assert(sprite->width == 10 && sprite->height == 8 && sprite->origin_x == 4 && sprite->origin_y == 4);
    cr_assert(g_str_has_prefix(fixture_pixels(sprite), "15555555.. .........."));
    cr_assert(pixel(sprite, 1, 7, 7) == 1 && pixel(sprite, 1, 0, 0) == 0);
    cr_assert(pixel(sprite, 2, 1, 0) == 0 && pixel(sprite, 2, 9, 0) == 2);
    cr_assert_arr_eq(sprite->palette[HK_TARGET_NES] + 1, "\x01\x02\x03\x11\x12\x13", 6);
    test_assert_contains(fixture_warnings(import->warnings), "metasprite 3 is frame 2");
}

Test(chips, in_8x16_mode_bit_0_of_the_tile_picks_the_bank)
{
    const HkSprite *sprite = fixture_sprite(
        fixture_import("a.nss", fixture_text(SESSION "BtnSprite8x16=1\nMetaSprites=40010040ff[fffc]\n"), NULL)->project,
        0);
    cr_assert(sprite->height == 16 && pixel(sprite, 0, 0, 8) == 1 && pixel(sprite, 0, 0, 0) == 0);
}

Test(chips, a_bad_session_is_refused_by_name_or_by_place)
{
    fixture_refuse("a.nss", fixture_text("NESSTses...."), NULL, "old binary form, NESSTses");
    fixture_refuse("a.nss", fixture_text("NSTssTXT\nCHRMain=00[10]0"), NULL, "a.nss:2:15: expected two hex digits");
    fixture_refuse("a.nss", fixture_text("NSTssTXT\nCHRMain=00[10]"), NULL, "a.nss:2:15: the line is cut off");
    fixture_refuse("a.nss", fixture_text("NSTssTXT\nCHRMain=00[ffffffffff]"), NULL, "more than the limit");
    cr_assert_eq(fixture_frame(fixture_sprite(fixture_import("a.nss", fixture_text(SESSION), NULL)->project, 0), 511)
                     ->source_frame,
                 511);
}

Test(chips, a_metasprite_bank_takes_its_art_from_a_chr_or_else_gives_bounds)
{
    enum { SIZE = 65538 };
    g_autofree uint8_t *bank = memset(g_malloc(SIZE), 0xFF, SIZE);
    memcpy(bank, (uint8_t[]){64, 64, 56, 1, 2, 60, 64, 0, 0, 64}, 10);
    const HkSprite *bare = fixture_sprite(fixture_import("a.msb", fixture_bytes(bank, SIZE), NULL)->project, 0);
    cr_assert_str_eq(fixture_boxes(bare), "bounds 0,0,12,16");
    cr_assert(bare->origin_x == 4 && bare->origin_y == 8);
    fixture_add_file("a.chr", fixture_bytes((uint8_t[32]){[16] = 0x80}, 32));
    cr_assert_eq(pixel(fixture_sprite(fixture_import("a.msb", fixture_bytes(bank, SIZE), NULL)->project, 0), 0, 0, 0),
                 7);
    fixture_refuse("a.msb", fixture_bytes(bank, SIZE - 1), NULL, "exactly 65538 bytes");
}

Test(chips, tinysprite_digits_are_msx_colours)
{
    g_autoptr(GString) text = g_string_new("!type\nmsx1\n#Slot 7\nF8............0.\n");
    for (int row = 1; row < 15; row++)
        g_string_append(text, "................\n");
    fixture_refuse("a.spr", fixture_text(text->str), NULL, "a.spr:18:1: a slot is cut off after 15 of its 16 rows");
    g_string_append(text, "...............c\n");
    const HkSprite *sprite = fixture_sprite(fixture_import("a.spr", fixture_text(text->str), NULL)->project, 0);
    cr_assert(g_str_has_prefix(fixture_pixels(sprite), "f8.............. ") && pixel(sprite, 0, 15, 15) == 12);
    cr_assert(sprite->palette[HK_TARGET_MSX][8] == 8 && sprite->palette[HK_TARGET_MSX][12] == 12);
    g_string_replace(text, "msx1\n", "msx2\n!palette\n0,1\n", 1);
    fixture_refuse("a.spr", fixture_text(text->str), NULL, "a.spr:4:1: a palette is");
}

Test(chips, a_large_msx_sprite_is_its_left_column_and_then_its_right)
{
    uint8_t file[7 + 2 + 32 + 1] = {0xFE, 0xFE, 0x37, 0x1F, 0x38, [9 + 8] = 0x80, [9 + 16] = 0x40};
    const HkSprite *sprite = fixture_sprite(fixture_import("a", fixture_bytes(file, sizeof file), NULL)->project, 0);
    cr_assert_str_eq(fixture_poses(sprite), ":none 1");
    cr_assert(sprite->width == 16 && pixel(sprite, 0, 0, 8) == 1 && pixel(sprite, 0, 9, 0) == 1 &&
              pixel(sprite, 0, 8, 0) == 0);
    cr_assert_str_eq(
        fixture_poses(fixture_sprite(fixture_import("a", fixture_bytes(file, sizeof file), "--frame 8x8")->project, 0)),
        ":none 4");
    fixture_refuse("a.sc2", fixture_bytes(file, 20), NULL, "a.sc2: byte 20: the file is cut off");
    memcpy(file + 3, (uint8_t[]){0xFF, 0x37}, 2);
    fixture_refuse("a.sc2", fixture_bytes(file, sizeof file), NULL, "it has no sprites");
}

Test(chips, real_files_have_the_frames_that_their_tools_show)
{
    static const struct {
        const char *path;
        guint frames;
    } samples[] = {
        {"samples/nesdoug+26_Full_Game/full_game.chr", 512},
        {"samples/nesdoug+26_Full_Game/sprites.nss", 512},
        {"samples/wendelscardua+nexxt-parser/session_with_metasprites.nss", 9},
        {"samples/mhughson+mbh-A53-witchnwiz/meta_sprites.msb", 39},
        {"samples/amaurycarvalho+msxbas2rom/gd1.spr", 3},
        {"samples/mvac7+spriteSXdevtool/FRUTAS16.SC2", 2048 / 32},
        {"seeds/rocket.asm", 5},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(GArray) views =
            hk_sprite_frames(fixture_sprite(fixture_import_sample(samples[i].path, NULL)->project, 0));
        cr_assert_eq(views->len, samples[i].frames, "%s", samples[i].path);
    }
}

/* One metasprite of tile 1, whose first rows are `first` in bank 0 and `second` in bank 1, the active one. */
static int top_left_of_banks(const char *first, const char *second, const char *flags)
{
    g_autofree char *text = g_strdup_printf("NSTssTXT\nVarBankActive=4096\nCHRMain=00[10]%s00[ff0]%s00[fe0]\n"
                                            "MetaSprites=40010040ff[fffc]\n",
                                            first, second);
    return pixel(fixture_sprite(fixture_import("a.nss", fixture_text(text), flags)->project, 0), 0, 0, 0);
}

Test(chips, metasprites_take_the_bank_that_is_asked_for_or_else_the_one_that_fits_them)
{
    const char *figure_1 = "8000[f]", *figure_2 = "00[8]8000[7]", *blank = "00[10]", *block_3 = "ff[10]";
    cr_assert_eq(top_left_of_banks(figure_1, figure_2, NULL), 2);
    cr_assert_eq(top_left_of_banks(figure_1, figure_2, "--bank 0"), 1);
    cr_assert_eq(top_left_of_banks(figure_1, blank, NULL), 1);
    cr_assert_eq(top_left_of_banks(figure_1, block_3, NULL), 1);
    cr_assert_eq(top_left_of_banks(figure_1, block_3, "--bank 1"), 3);
    cr_assert_eq(top_left_of_banks(blank, block_3, NULL), 3);
    fixture_refuse("a.nss", fixture_text(SESSION), "--bank 2", "--bank must be from 0 to 1");
}

Test(chips, a_format_that_is_known_and_not_read_is_refused_by_name_with_the_way_out)
{
    fixture_refuse("a.png", fixture_bytes("BM\x36\0\0\0", 6), NULL,
                   "a.png: this is a BMP picture, which hitkit does not read. Save it as a PNG");
    fixture_refuse("a.json", fixture_text("{\"modelVersion\":2,\"piskel\":{\"layers\":[]}}"), NULL, "a Piskel sprite");
    fixture_refuse("a", fixture_bytes("MapFab\0\1", 8), NULL, "a MapFab project");
    fixture_refuse("a.KRA", fixture_bytes("PK\3\4\0", 5), NULL, "a Krita document");
    cr_assert_eq(fixture_import("a.map", fixture_text("BMan: db 1,2,3,4,5,6,7,8"), NULL)->format, HK_IMPORT_LISTING);
}

Test(chips, collision_bits_make_the_nametable_a_map_with_their_labels_as_flags)
{
    static const char *const forms[] = {"8_TileCollisionProperties=00[101]018200[fd]\n",
                                        "32_TileCollisionProperties=00000000[101]000000010000008200000000[fd]\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *text =
            g_strconcat(SESSION "VarNameW=2\nVarNameH=2\nNameTable=0001[2]02\npropertyCHRlabel0=solid\n"
                                "propertyCHRlabel1=dangerous\nCheckpoint_8_TileCollisionProperties=ff[200]\n",
                        forms[i], NULL);
        const HkProject *project = fixture_import("a.nss", fixture_text(text), NULL)->project;
        const HkMap *map = fixture_map(project, 0);
        cr_assert_str_eq(fixture_flags(map), "01 1c");
        cr_assert_str_eq(map->flag_names[2], "dangerous");
        cr_assert_eq(pixel(hk_project_find_sprite(project, map->tileset), 1, 0, 0), 1);
    }
    cr_assert_eq(fixture_import("a.nss", fixture_text(SESSION "NameTable=00[3c0]\n"), NULL)->project->maps->len, 0);
}
