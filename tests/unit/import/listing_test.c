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
