/* Importing again, when one side has shifted, flipped or turned a frame. */
#include "tests/unit/import/again.h"

IMPORT_SUITE(again_moves);

/* One frame of 6x6. */
#define ART "1234.. 5671.. 2345.. 67.... ...... ......"

static HkProject *merge(const HkProject *project, const char *rows)
{
    return again_merge(project, fixture_import("a.png", fixture_sheet(rows), "--transparent 0"));
}

static HkProject *painted(HkProject *project, const char *rows)
{
    GByteArray *pixels = g_byte_array_new();
    for (; *rows; rows++) {
        if (*rows != ' ')
            g_byte_array_append(pixels, &(uint8_t){*rows == '.' ? 0 : (uint8_t)(*rows - '0')}, 1);
    }
    HkFrame *frame = fixture_frame(fixture_sprite(project, 0), 0);
    g_bytes_unref(frame->pixels);
    frame->pixels = g_byte_array_free_to_bytes(pixels);
    return project;
}

Test(again_moves, each_sides_pixels_follow_the_other_sides_move)
{
    /* In hitkit, in the file, and merged. */
    static const char *const cases[][3] = {
        /* Painted and erased; shifted. */
        {"7234.. 5671.. 234... 67.... ...... ......", "...... ..1234 ..5671 ..2345 ..67.. ......",
         "...... ..7234 ..5671 ..234. ..67.. ......"},
        /* Painted; shifted, and retouched so that the art is larger. */
        {"7234.. 5671.. 2345.. 67.... ...... ......", "...... .31234 ..5671 ..2345 ..67.. ......",
         "...... .37234 ..5671 ..2345 ..67.. ......"},
        /* Painted; flipped. */
        {"7234.. 5671.. 2345.. 67.... ...... ......", "..4321 ..1765 ..5432 ....76 ...... ......",
         "..4327 ..1765 ..5432 ....76 ...... ......"},
        /* Painted where the shift would lose it. */
        {"1234.. 5671.. 2345.. 67.... ...... .....3", ".1234. .5671. .2345. .67... ...... ......",
         ".1234. .5671. .2345. .67... ...... .....3"},
        /* Turned to the right; retouched. */
        {"..6251 ..7362 ...473 ...514 ...... ......", "1734.. 5671.. 2345.. 67.... ...... ......",
         "..6251 ..7367 ...473 ...514 ...... ......"},
        /* Painted; turned to the right. */
        {"1734.. 5671.. 2345.. 67.... ...... ......", "..6251 ..7362 ...473 ...514 ...... ......",
         "..6251 ..7367 ...473 ...514 ...... ......"},
        /* Both shifted it alike. */
        {".1234. .5671. .2345. .67... ...... ......", ".1234. .5671. .2345. .67... ...... ......",
         ".1234. .5671. .2345. .67... ...... ......"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *found =
            fixture_pixels(fixture_sprite(merge(painted(merge(NULL, ART), cases[i][0]), cases[i][1]), 0));
        cr_expect_str_eq(found, cases[i][2], "case %zu gave %s", i, found);
        cr_expect_str_empty(again_warnings, "case %zu: %s", i, again_warnings);
    }
}

static HkImport *with_box(int width)
{
    HkImport *import = fixture_import("a.png", fixture_sheet(ART), "--transparent 0");
    hk_frame_set_box(fixture_frame(fixture_sprite(import->project, 0), 0), "b", (HkBox){0, 0, width, 1})->imported =
        true;
    return import;
}

Test(again_moves, the_files_box_turns_with_a_frame_that_was_turned)
{
    HkProject *project = painted(again_merge(NULL, with_box(2)), "..6251 ..7362 ...473 ...514 ...... ......");
    hk_frame_set_box(fixture_frame(fixture_sprite(project, 0), 0), "b", (HkBox){5, 0, 1, 2});
    cr_assert_str_eq(fixture_boxes(fixture_sprite(again_merge(project, with_box(4)), 0)), "b 5,0,1,4");
    cr_assert_str_empty(again_warnings);
}
