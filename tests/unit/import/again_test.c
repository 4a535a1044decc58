/* Importing into a project that has the file already, and work of its own. */
#include "tests/unit/import/again.h"

IMPORT_SUITE(again);

/* Frames of 4x1, one to a row. */
static HkProject *merge_sheet(const HkProject *project, const char *rows)
{
    return again_merge(project, fixture_import("a.png", fixture_sheet(rows), "--frame 4x1"));
}

/* Each frame gets a box whose x is its number. */
static HkProject *with_boxes(HkProject *project, int count)
{
    for (int i = 0; i < count; i++)
        hk_frame_set_box(fixture_frame(fixture_sprite(project, 0), i), "b", (HkBox){i, 0, 1, 1});
    return project;
}

static const char *box_order(const HkProject *project)
{
    GString *order = g_string_new(fixture_boxes(fixture_sprite(project, 0)));
    for (const char *const *part = (const char *const[]){",0,1,1", "b ", " | ", NULL}; *part; part++)
        g_string_replace(order, *part, "", 0);
    return fixture_keep(g_string_free(order, FALSE), g_free);
}

Test(again, drawn_boxes_stay_with_their_frames)
{
    static const char *const cases[][3] = {
        {"1... 12.. 123.", "1... 12.. 123.", "012"},
        {"1... 12.. 123.", "4444 1... 12.. 5.5. 123.", "-01-2"}, /* inserted */
        {"1... 12.. 123.", "123. 1... 12..", "201"},             /* moved */
        {"1... 12.. 123.", "1... 3.33 123.", "012"},             /* redrawn */
        {"1... 12.. 123.", "9.99 4... 45.. 456.", "-012"},       /* recoloured, and one inserted */
        {"1... 12.. 1.3.", "1... ...5 122. 1.3.", "0-12"},       /* touched up, and one inserted beside it */
        {"1... 1... 12..", "5.5. 1... 1... 12..", "-012"},       /* frames that repeat */
        {"1... 12.. 123.", "1... 12.. 12.. 123.", "01-2"},       /* duplicated */
        {"1... 12.. 1...", "1..1 12.. 1...", "012"},             /* one of two twins touched up */
        {"12.. 12.. 12..", "12.3 12.. 12.4", "012"},             /* and two of three */
        {"1... 12.. 123.", "..44 ...5 .6.6", "012"},             /* all repainted */
        {"1111 22.. ..33", "..33 .4.. 1111", "210"},             /* repainted between two that changed places */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const HkProject *after = merge_sheet(with_boxes(merge_sheet(NULL, cases[i][0]), 3), cases[i][1]);
        cr_assert_str_eq(box_order(after), cases[i][2], "case %zu gave %s", i, box_order(after));
        cr_assert_str_eq(fixture_pixels(fixture_sprite(after, 0)),
                         fixture_pixels(fixture_sprite(merge_sheet(NULL, cases[i][1]), 0)));
        cr_assert_str_empty(again_warnings);
    }
}

Test(again, a_box_that_lost_its_frame_is_named)
{
    cr_assert_str_eq(box_order(merge_sheet(with_boxes(merge_sheet(NULL, "1... 12.. 123."), 3), "1... 123.")), "02");
    test_assert_contains(again_warnings, "a, frame 1: the box \"b\" (x 1, y 0, w 1, h 1) lost its frame");
}

Test(again, names_poses_frames_and_settings_made_in_hitkit_stay)
{
    HkProject *project = merge_sheet(NULL, "1... 12.. 123.");
    HkSprite *sprite = fixture_sprite(project, 0);
    g_free(sprite->name);
    sprite->name = g_strdup("hero");
    sprite->origin_x = 2;
    HkPose *first = sprite->poses->pdata[0], *jump = hk_sprite_add_pose(sprite, "jump", HK_DIRECTION_NONE);
    first->direction = HK_DIRECTION_RIGHT;
    hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_LEFT)->mirrored = true;
    g_ptr_array_add(jump->frames, g_ptr_array_steal_index(first->frames, 2));
    hk_pose_add_frame(first)->pixels = g_bytes_new("\7\7\0\7", 4);
    fixture_frame(sprite, 1)->duration = 30;
    g_ptr_array_add(hk_project_add_group(project, "heroes", 1)->sprites, g_strdup("hero"));

    const HkProject *after = merge_sheet(project, "5.55 1... 12.. 1233");
    sprite = fixture_sprite(after, 0);
    cr_assert(after->sprites->len == 1 && after->groups->len == 1 && sprite->origin_x == 2);
    cr_assert_str_eq(fixture_poses(sprite), ":right 4 | jump:none 1 | :left 0");
    cr_assert(g_str_has_prefix(fixture_pixels(sprite), "5.55 | 1... | 12.. | 77.7 | 1233 | 55.5"), "%s",
              fixture_pixels(sprite));
    cr_assert_eq(fixture_frame(sprite, 2)->duration, 30);
}

static HkImport *sliced(const char *tag, const char *slice, int x)
{
    fixture_add_file("a.png", fixture_sheet("1..."));
    g_autofree char *text = g_strdup_printf(
        "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 4, \"h\": 1}}], \"meta\": {"
        "\"frameTags\": [{\"name\": \"%s\", \"from\": 0, \"to\": 0}], \"slices\": [{\"name\": \"%s\", \"keys\": "
        "[{\"frame\": 0, \"bounds\": {\"x\": %d, \"y\": 0, \"w\": 1, \"h\": 1}}]}]}}",
        tag, slice, x);
    return fixture_import("a.json", fixture_text(text), NULL);
}

Test(again, the_files_boxes_are_refreshed_and_never_replace_a_drawn_one)
{
    HkProject *project = with_boxes(again_merge(NULL, sliced("walk", "hit", 1)), 1);
    const HkSprite *sprite = fixture_sprite(again_merge(project, sliced("run", "hurt", 2)), 0);
    cr_assert_str_eq(fixture_poses(sprite), "run:none 1");
    cr_assert_str_eq(fixture_boxes(sprite), "b 0,0,1,1 hurt 2,0,1,1");
    cr_assert_str_eq(fixture_boxes(fixture_sprite(again_merge(project, sliced("walk", "b", 3)), 0)), "b 0,0,1,1");
    test_assert_contains(again_warnings, "the box \"b\" drawn in hitkit was kept");
}

Test(again, art_drawn_in_hitkit_is_never_replaced_but_can_take_a_games_tables)
{
    g_autoptr(HkProject) project = hk_project_new();
    HkSprite *drawn = hk_project_add_sprite(project, "a", 4, 1);
    drawn->origin_x = 2;
    hk_pose_add_frame(hk_sprite_add_pose(drawn, NULL, HK_DIRECTION_NONE))->pixels = g_bytes_new("\7\7\0\7", 4);
    const HkProject *after = merge_sheet(project, "1...");
    cr_assert_str_eq(fixture_pixels(fixture_sprite(after, 0)), "77.7");
    cr_assert_str_eq(fixture_sprite(after, 1)->name, "a 2");

    g_autoptr(GError) error = NULL;
    cr_assert_null(
        hk_import_into(project, NULL, fixture_import("b.png", fixture_sheet("1"), "--name a"), NULL, &error));
    test_assert_contains(error->message, "was drawn in hitkit");
    after = again_merge(
        project, fixture_import("t.asm", fixture_text("x: db -1\ny: db 0\nw: db 2\nh: db 1"), "--name a --edges size"));
    cr_assert_str_eq(fixture_pixels(fixture_sprite(after, 0)), "77.7");
    cr_assert_str_eq(fixture_boxes(fixture_sprite(after, 0)), "hit 1,0,2,1");
}

Test(again, a_frame_that_may_have_been_repainted_keeps_its_boxes)
{
    const HkProject *after = merge_sheet(with_boxes(merge_sheet(NULL, "1... 22.. 123."), 3), "1... ...4 ..55 123.");
    cr_assert_str_eq(fixture_pixels(fixture_sprite(after, 0)), "1... | ...4 | ..55 | 123. | 22..");
    cr_assert_str_eq(box_order(after), "0--21");
    test_assert_contains(again_warnings, "a, frame 1: this frame was not found in the file");
}

static void paint(HkSprite *sprite, guint frame, const char *digits)
{
    uint8_t pixels[8] = {0};
    for (int x = 0; x < sprite->width; x++)
        pixels[x] = (uint8_t)MAX(g_ascii_xdigit_value(digits[x]), 0);
    g_bytes_unref(fixture_frame(sprite, frame)->pixels);
    fixture_frame(sprite, frame)->pixels = g_bytes_new(pixels, (size_t)sprite->width);
}

Test(again, pixels_and_colours_merge_one_by_one_and_a_conflict_is_named)
{
    HkProject *project = merge_sheet(NULL, "11.. 122. 1123");
    HkSprite *sprite = fixture_sprite(project, 0);
    paint(sprite, 0, "11.2");
    paint(sprite, 1, "1221");
    sprite->palette[HK_TARGET_NES][2] = 0x16;
    cr_assert(hk_project_equal(merge_sheet(project, "11.. 122. 1123"), project));
    sprite = fixture_sprite(merge_sheet(project, "111. 1223 1123"), 0);
    cr_assert_str_eq(fixture_pixels(sprite), "1112 | 1223 | 1123");
    cr_assert_eq(sprite->palette[HK_TARGET_NES][2], 0x16);
    cr_assert_str_eq(again_warnings,
                     "a, frame 1: 1 of its pixels, from 3,0 on, changed both in hitkit and in the file, "
                     "whose were taken\n");
}

Test(again, a_frame_that_was_flipped_and_shifted_takes_the_files_changes_where_its_art_now_is)
{
    HkProject *project = merge_sheet(NULL, "123. 1123 1123");
    paint(fixture_sprite(project, 0), 0, ".321");
    cr_assert_str_eq(fixture_pixels(fixture_sprite(merge_sheet(project, "223. 1123 1123"), 0)), ".322 | 1123 | 1123");
    cr_assert_str_empty(again_warnings);
}

Test(again, a_groups_values_stay_with_their_frames)
{
    HkProject *project = merge_sheet(NULL, "1... 12.. 123.");
    HkGroup *group = hk_project_add_group(project, "g", 1);
    g_ptr_array_add(group->sprites, g_strdup("a"));
    HkFrameValues *values = hk_group_add_values(group, 8, 9, "a");
    values->first_frame = 1;
    values->last_frame = 2;
    values = hk_project_find_group(merge_sheet(project, "4444 1... 12.. 123."), "g")->values->pdata[0];
    cr_assert(values->first_frame == 2 && values->last_frame == 3 && !*again_warnings);
    merge_sheet(project, "1... 12.. 4444 123.");
    test_assert_contains(again_warnings, "group g: the values 8 to 9 mean frames 1 to 2");
}

Test(again, a_remapped_colour_stays_so_in_new_pixels)
{
    HkProject *project = merge_sheet(NULL, "11.. 122.");
    paint(fixture_sprite(project, 0), 0, "55..");
    paint(fixture_sprite(project, 0), 1, "522.");
    cr_assert_str_eq(fixture_pixels(fixture_sprite(merge_sheet(project, "11.1 122. 2.12"), 0)), "55.5 | 522. | 2.52");
}

Test(again, blanks_that_were_left_out_stay_out_until_they_are_drawn_on)
{
    HkProject *project = merge_sheet(NULL, "1... .... .... 123. 3.3.");
    GPtrArray *frames = ((HkPose *)fixture_sprite(project, 0)->poses->pdata[0])->frames;
    g_ptr_array_remove_index(frames, 4);
    g_ptr_array_remove_range(frames, 1, 2);
    cr_assert_str_eq(fixture_pixels(fixture_sprite(merge_sheet(project, "1... ..22 .... 123. 3.33 ...."), 0)),
                     "1... | ..22 | 123.");
}

Test(again, a_canvas_that_was_resized_on_either_side_keeps_art_and_boxes_together)
{
    HkProject *project = with_boxes(merge_sheet(NULL, "12.. 123."), 2);
    const HkSprite *wider =
        fixture_sprite(again_merge(project, fixture_import("a.png", fixture_sheet("..12.. ..123."), "--frame 6x1")), 0);
    cr_assert_str_eq(fixture_boxes(wider), "b 2,0,1,1 | b 3,0,1,1");

    HkSprite *sprite = fixture_sprite(project, 0);
    sprite->width = 5;
    paint(sprite, 0, "312..");
    paint(sprite, 1, ".123.");
    cr_assert_str_eq(fixture_pixels(fixture_sprite(merge_sheet(project, "12.. 1231 2.2."), 0)),
                     "312.. | .1231 | .2.2.");
}

Test(again, a_box_that_was_renamed_or_removed_stays_so_and_a_mirror_follows_its_pose)
{
    HkProject *project = again_merge(NULL, sliced("walk right", "hit", 1));
    HkSprite *sprite = fixture_sprite(project, 0);
    hk_sprite_add_pose(sprite, "walk", HK_DIRECTION_LEFT)->mirrored = true;
    HkNamedBox *box = fixture_frame(sprite, 0)->boxes->pdata[0];
    g_free(box->name);
    box->name = g_strdup("sword");
    const HkSprite *after = fixture_sprite(again_merge(project, sliced("run right", "hit", 2)), 0);
    cr_assert_str_eq(fixture_poses(after), "run:right 1 | run:left 0");
    cr_assert_eq(hk_frame_find_box(fixture_frame(after, 0), "sword")->box.x, 2);
    cr_assert_eq(fixture_frame(after, 0)->boxes->len, 1);
    g_ptr_array_set_size(fixture_frame(sprite, 0)->boxes, 0);
    after = fixture_sprite(again_merge(project, sliced("run right", "hit", 1)), 0);
    cr_assert_eq(fixture_frame(after, 0)->boxes->len, 0);
    cr_assert_str_empty(again_warnings);
}

Test(again, another_file_of_the_same_name_never_takes_a_sprite_over)
{
    const HkProject *project = again_merge(NULL, fixture_import("gone/a.png", fixture_sheet("1"), NULL));
    const HkProject *after = again_merge(project, fixture_import("here/a.png", fixture_sheet("2"), NULL));
    cr_assert_str_eq(fixture_pixels(fixture_sprite(after, 0)), "1");
    cr_assert_str_eq(fixture_pixels(fixture_sprite(after, 1)), "2");
    after = again_merge(project, fixture_import("here/a.png", fixture_sheet("2"), "--name a"));
    cr_assert(after->sprites->len == 1 && after->imports->len == 1);
    cr_assert_str_eq(fixture_sprite(after, 0)->source, "here/a.png");
}

Test(again, a_record_has_a_line_for_each_frame_and_a_damaged_one_is_named)
{
    HkProject *project = merge_sheet(NULL, "1... 1112");
    HkImportRecord *record = project->imports->pdata[0];
    g_autoptr(GString) lines =
        g_string_new_len(g_bytes_get_data(record->lines, NULL), (gssize)g_bytes_get_size(record->lines));
    test_assert_contains(lines->str, "\nframe 8 b3a\nframe 8 3bc\n");
    g_string_replace(lines, "3bc", "4bc", 1);
    g_bytes_unref(record->lines);
    record->lines = g_bytes_new(lines->str, lines->len);
    g_autoptr(GError) error = NULL;
    cr_assert_null(
        hk_import_into(project, "game.hitkit", fixture_import("a.png", fixture_sheet("1..."), NULL), NULL, &error));
    test_assert_contains(error->message, "a.png: a: line 6 of the record");
}

/* As release 1 saves it, with a pixel painted and a box drawn. */
#define UNRECORDED                                                                                                     \
    "{\"hitkit\": 1, \"sprites\": [{\"name\": \"a\", \"size\": [4, 1], \"source\": \"a.png\", \"source_options\": "    \
    "\"--frame 4x1\", \"poses\": [{\"source\": \"\", \"frames\": [{\"source_frame\": 0, \"pixels\": [\"11.2\"]}, "     \
    "{\"source_frame\": 1, \"pixels\": [\"122.\"], \"boxes\": {\"b\": {\"x\": 1, \"y\": 0, \"w\": 1, \"h\": "          \
    "1}}}]}]}]}"

static void write_unrecorded(void)
{
    test_write("game.hitkit", UNRECORDED);
    test_run_ok("touch -t 202001010000 game.hitkit");
}

static const HkSprite *import_sheet(const char *rows, const char *when)
{
    GBytes *png = fixture_sheet(rows);
    test_write_bytes("a.png", g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    test_run_ok("touch -t %s a.png && hitkit import a.png -o game.hitkit", when);
    g_autofree char *path = test_scratch_path("game.hitkit");
    return fixture_sprite(fixture_keep(hk_project_load(path, NULL), (GDestroyNotify)hk_project_free), 0);
}

Test(again, without_a_record_a_project_keeps_its_edits_over_an_older_file_and_from_then_on)
{
    write_unrecorded();
    cr_assert_str_eq(fixture_pixels(import_sheet("11.. 122.", "201901010000")), "11.2 | 122.");
    cr_assert_str_eq(fixture_pixels(import_sheet("111. 122.", "202101010000")), "1112 | 122.");
}

Test(again, without_a_record_a_newer_file_is_taken_and_the_project_is_first_copied)
{
    write_unrecorded();
    test_run_ok("cp game.hitkit before");
    const HkSprite *sprite = import_sheet("11.. 1226", "202101010000");
    cr_assert_str_eq(fixture_pixels(sprite), "11.. | 1226");
    cr_assert_eq(sprite->palette[HK_TARGET_NES][6], 0x00, "a new colour is the file's dark grey");
    cr_assert_str_eq(fixture_boxes(sprite), "- | b 1,0,1,1");
    test_run_ok("cmp before game.hitkit.1.bak");
}

Test(again, without_a_record_a_file_is_still_the_newer_after_another_was_imported)
{
    write_unrecorded();
    test_run_ok("head -c 16 /dev/zero >other.chr && hitkit import other.chr -o game.hitkit");
    cr_assert_str_eq(fixture_pixels(import_sheet("11.. 1221", "202101010000")), "11.. | 1221");
    test_run_ok("! grep saved game.hitkit");
}
