/* Patterns and tables from assembler listings. */
#include "tests/unit/import/fixture.h"

#include <hitkit/export.h>

IMPORT_SUITE(listing);

static HkSprite *import(const char *text, const char *flags)
{
    return fixture_sprite(fixture_import("a.asm", fixture_text(text), flags)->project, 0);
}

Test(listing, every_spelling_of_a_directive_and_a_number_is_read)
{
    const HkSprite *sprite = import(" ld a,1\n rst 8\n defb 181\nlives: db 3\nship\n\tDEFB $80 ; top\n .Db 0x40,20h\n"
                                    " .byte %00010000 , 00001000b\n.byt 4\n db 0Bh,-1\nafter db 9\n",
                                    "--target msx");
    cr_assert_str_eq(sprite->name, "ship");
    cr_assert_str_eq(fixture_pixels(sprite), "1....... .1...... ..1..... ...1.... ....1... .....1.. ....1.11 11111111");
}

Test(listing, numbers_that_depend_on_the_assembler_are_asked_about)
{
    const char *text = "a: db #10,010,#F,07,0,0,0,0\n";
    fixture_refuse("a.asm", fixture_text(text), NULL, "a.asm:1:7: \"#10\" is hex to some assemblers");
    fixture_refuse("a.asm", fixture_text(text), "--hash hex", "a.asm:1:11: \"010\" is octal to some");
    cr_assert(g_str_has_prefix(fixture_pixels(import(text, "--hash hex --leading-zero octal")),
                               "...1.... ....1... ....1111 .....111"));
    cr_assert(
        g_str_has_prefix(fixture_pixels(import("a: db #10,010,0,0,0,0,0,0", "--hash decimal --leading-zero decimal")),
                         "....1.1. ....1.1."));
}

Test(listing, expressions_and_macros_are_reported_and_never_guessed)
{
    static const char *const cases[][2] = {
        {"a: db 1,2+3\n", "a.asm:1:9: \"2+3\" is not a plain number"},
        {"a: db 1,WIDTH\n", "\"WIDTH\" is not a plain number"},
        {"a: db 256\n", "\"256\" does not fit a byte"},
        {"a: db 1\n row 3\n db 2\n", "a.asm:2:1: this line is among the bytes"},
        {"a:\n rept 8\n db 1\n endr\n", "a.asm:3:2: \"a\" has bytes in a macro, a repeat or a condition"},
        {"a: db 1,2,3\n", "these 3 bytes are not whole MSX tiles"},
        {"aa: db 1\n", "did you mean \"aa\"?"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        fixture_refuse("a.asm", fixture_text(cases[i][0]), i < 6 ? "--label a" : "--label ab", cases[i][1]);
}

#define ARROW                                                                                                          \
    "arrow_a:\n .db $00,$00,$01,$01\narrow_b:\n .db $08,$08,$06,$06\narrow_c:\n .db $01,$01,$00,$00\narrow_d:\n .db "  \
    "$06,$06,$08,$08\n"

Test(listing, four_arrays_by_direction_become_an_arrows_boxes)
{
    fixture_refuse("a.asm", fixture_text(ARROW), NULL, "--edges exclusive if it is 6");
    const HkSprite *sprite =
        import(ARROW " lda #0\nother: .db 1\n",
               "--tables arrow_a,arrow_b,arrow_c,arrow_d --edges exclusive --directions up,down,right,left");
    cr_assert_str_eq(sprite->name, "arrow");
    cr_assert_str_eq(fixture_poses(sprite), ":up 1 | :down 1 | :right 1 | :left 1");
    cr_assert_str_eq(fixture_boxes(sprite), "hit 1,0,5,8 | hit 1,0,5,8 | hit 0,1,8,5 | hit 0,1,8,5");
    cr_assert(sprite->width == 8 && sprite->height == 8);
    cr_assert(g_str_has_prefix(fixture_boxes(import(ARROW, "--edges inclusive")), "hit 1,0,6,9"));
}

Test(listing, exported_tables_come_back_in_every_dialect_and_convention)
{
    HkProject *project = fixture_keep(hk_project_new(), (GDestroyNotify)hk_project_free);
    HkSprite *sprite = hk_project_add_sprite(project, "bat", 16, 16);
    sprite->origin_x = sprite->origin_y = 8;
    HkPose *pose = hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_NONE);
    hk_frame_set_box(hk_pose_add_frame(pose), "hurt", (HkBox){0, 0, 3, 16});
    hk_pose_add_frame(pose);
    hk_frame_set_box(hk_pose_add_frame(pose), "hurt", (HkBox){9, 2, 7, 1});
    HkExportOptions options = project->export_options;
    options.parts = HK_PART_TABLES;
    for (options.format = 0; options.format <= HK_FORMAT_SDAS; options.format++) {
        for (options.edges = 0; options.edges <= HK_EDGES_SIZE_MINUS_1; options.edges++) {
            g_autoptr(GBytes) text = hk_export(project, &options, NULL, NULL);
            g_autofree char *flags = g_strconcat("--edges ", hk_edges_words[options.edges], NULL);
            const HkSprite *back = fixture_sprite(fixture_import("a.s", text, flags)->project, 0);
            cr_assert_str_eq(fixture_boxes(back), "hurt 0,0,3,16 | - | hurt 9,2,7,1", "%s %s",
                             hk_format_words[options.format], flags);
            cr_assert(back->origin_x == 8 && back->origin_y == 8 && g_str_equal(back->name, "bat"));
        }
    }
}

Test(listing, the_rockets_art_is_the_bytes_that_pasmo_assembles)
{
    enum { PATTERN_BYTES = 40 };
    test_need_program("pasmo");
    g_autofree char *path = test_data_path("seeds/rocket.asm");
    test_run_ok("pasmo '%s' rocket.com", path);
    size_t size = 0;
    g_autofree char *program = test_read("rocket.com", &size);
    const HkSprite *sprite = fixture_sprite(fixture_import(path, NULL, NULL)->project, 0);
    for (int i = 0; i < PATTERN_BYTES * 8; i++) {
        const uint8_t *pixels = g_bytes_get_data(fixture_frame(sprite, i / 64)->pixels, NULL);
        cr_assert_eq(pixels[i % 64], program[size - PATTERN_BYTES + i / 8] >> (7 - i % 8) & 1, "bit %d", i);
    }
}

#define ROWS(byte) " db " #byte "," #byte ",0,0,0,0,0,0\n"

Test(listing, comments_and_local_labels_do_not_end_a_table)
{
    static const char *const listings[] = {
        "ship:\n" ROWS(1) "/*\n" ROWS(9) "*/\n" ROWS(3),
        "ship: /* a */\n" ROWS(1) " /* ; */ db 3,/* 9, */3,0,0,0,0,0,0 ; /*\n",
        "ship:\n.f0:" ROWS(1) ".f1:" ROWS(3) "rock:\n.f0:" ROWS(9),
        "ship:" ROWS(1) "@next\n" ROWS(3),
        "ship:" ROWS(1) "1$:" ROWS(3),
        "ship:" ROWS(1) ":" ROWS(3),
        "ship:" ROWS(1) "; \x83\x56\x83\x62\x83\x76\x81\x40\x95\x5C\n" ROWS(
            3),                                               /* Shift-JIS, which ends in a backslash */
        "; \xC9\xCD\xBB \xB0\xDB\x9D\nship:" ROWS(1) ROWS(3), /* CP437 */
        "ship:" ROWS(1) "* the second frame\n-" ROWS(3),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(listings); i++) {
        const char *pixels = fixture_pixels(import(listings[i], "--label ship --target msx"));
        cr_assert_str_eq(pixels,
                         ".......1 .......1 ........ ........ ........ ........ ........ ........ | "
                         "......11 ......11 ........ ........ ........ ........ ........ ........",
                         "%s", listings[i]);
    }
    cr_assert(g_str_has_prefix(fixture_pixels(import(listings[2], "--label .f1")), "......11"));
    fixture_refuse("a.asm", fixture_text("a:" ROWS(1) "/*\n" ROWS(2)), NULL, "a.asm:2:1: the comment that starts here");
    fixture_refuse("a.asm", fixture_text("a:" ROWS(1) " 2,2,2\n"), "--label a",
                   "a.asm:2:2: \"2,2,2\" follows the bytes");
}

static GBytes *export_tables(const HkProject *project, HkExportOptions options)
{
    options.parts = HK_PART_TABLES;
    g_autoptr(GError) error = NULL;
    GBytes *text = hk_export(project, &options, NULL, &error);
    cr_assert_not_null(text, "%s", error->message);
    return fixture_keep(text, (GDestroyNotify)g_bytes_unref);
}

Test(listing, exported_tables_keep_their_values_and_names_without_any_option)
{
    static const HkBox boxes[][2] = {{{130, 200, 10, 8}, {100, 0, 10, 8}}, {{-3, -128, 140, 8}, {-9, -100, 140, 9}}};
    HkProject *project = fixture_keep(hk_project_new(), (GDestroyNotify)hk_project_free);
    HkPose *pose = hk_sprite_add_pose(hk_project_add_sprite(project, "big boss", 16, 16), NULL, HK_DIRECTION_NONE);
    for (int i = 0; i < 2; i++) {
        HkFrame *frame = hk_pose_add_frame(pose);
        hk_frame_set_box(frame, "far hit", boxes[0][i]);
        hk_frame_set_box(frame, "beam", boxes[1][i]);
    }
    HkExportOptions options = project->export_options;
    for (int i = 0; i < (HK_FORMAT_SDAS + 1) * 8; i++) {
        options.format = (HkFormat)(i / 8);
        options.edges = (HkEdges)(i % 4);
        options.layout = i / 4 % 2 ? HK_LAYOUT_RECORDS : HK_LAYOUT_ARRAYS;
        const HkSprite *back = fixture_sprite(fixture_import("a.s", export_tables(project, options), NULL)->project, 0);
        cr_assert_str_eq(back->name, "big boss");
        g_autoptr(GArray) views = hk_sprite_frames(back);
        for (int k = 0; k < 4; k++) {
            HkBox box = hk_view_box(&g_array_index(views, HkFrameView, k % 2), k / 2 ? "beam" : "far hit");
            cr_assert_arr_eq(&box, &boxes[k / 2][k % 2], sizeof box, "case %d, box %d", i, k);
        }
    }
}

Test(listing, exported_tables_by_direction_come_back_as_those_poses)
{
    const HkSprite *sprite =
        import("; ---- a, box \"b\": offsets from the origin, by direction (up, left); w and h are the size\n\n"
               "a_b_x: .byte <-3, 0, 1, 2\na_b_y: db 0,0,0,0\na_b_w: db 4,0,1,1\na_b_h: db 1,0,1,1\n"
               "a_b_present: db 1,0,1,1\n",
               NULL);
    cr_assert_str_eq(fixture_poses(sprite), ":up 1 | :left 1 | untagged 2:up 1 | untagged 2:left 1");
    cr_assert_str_eq(fixture_boxes(sprite), "b 0,0,4,1 | - | b 4,0,1,1 | b 5,0,1,1");
}
