/* Importing into a project that has the file already, and work of its own. */
#include "tests/unit/import/fixture.h"

IMPORT_SUITE(again);

static const char *warnings;

/* Through the project's file, as between two commands. */
static HkProject *merge(const HkProject *project, const HkImport *import)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkProject) empty = hk_project_new();
    g_autoptr(GPtrArray) said = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(HkProject) merged = hk_import_into(project ? project : empty, "game.hitkit", import, said, &error);
    cr_assert_not_null(merged, "%s", error->message);
    warnings = fixture_warnings(said);
    g_autofree char *text = hk_project_to_text(merged);
    return fixture_keep(hk_project_parse(text, strlen(text), "saved", NULL), (GDestroyNotify)hk_project_free);
}

/* Frames of 4x1, one to a row. */
static HkProject *merge_sheet(const HkProject *project, const char *rows)
{
    return merge(project, fixture_import("a.png", fixture_sheet(rows), "--frame 4x1"));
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
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const HkProject *after = merge_sheet(with_boxes(merge_sheet(NULL, cases[i][0]), 3), cases[i][1]);
        cr_assert_str_eq(box_order(after), cases[i][2], "case %zu gave %s", i, box_order(after));
        cr_assert_str_eq(fixture_pixels(fixture_sprite(after, 0)),
                         fixture_pixels(fixture_sprite(merge_sheet(NULL, cases[i][1]), 0)));
        cr_assert_str_empty(warnings);
    }
}

Test(again, a_box_that_lost_its_frame_is_named)
{
    cr_assert_str_eq(box_order(merge_sheet(with_boxes(merge_sheet(NULL, "1... 12.. 123."), 3), "1... 123.")), "02");
    test_assert_contains(warnings, "a, frame 1: the box \"b\" (x 1, y 0, w 1, h 1) lost its frame");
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
    HkProject *project = with_boxes(merge(NULL, sliced("walk", "hit", 1)), 1);
    const HkSprite *sprite = fixture_sprite(merge(project, sliced("run", "hurt", 2)), 0);
    cr_assert_str_eq(fixture_poses(sprite), "run:none 1");
    cr_assert_str_eq(fixture_boxes(sprite), "hurt 2,0,1,1 b 0,0,1,1");
    cr_assert_str_eq(fixture_boxes(fixture_sprite(merge(project, sliced("walk", "b", 3)), 0)), "b 0,0,1,1");
    test_assert_contains(warnings, "the box \"b\" drawn in hitkit was kept");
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
    after = merge(
        project, fixture_import("t.asm", fixture_text("x: db -1\ny: db 0\nw: db 2\nh: db 1"), "--name a --edges size"));
    cr_assert_str_eq(fixture_pixels(fixture_sprite(after, 0)), "77.7");
    cr_assert_str_eq(fixture_boxes(fixture_sprite(after, 0)), "hit 1,0,2,1");
}

static HkImport *level(const char *tiles, const char *cells)
{
    g_autofree char *text = g_strdup_printf(
        "<map width=\"2\" height=\"1\" tilewidth=\"8\" tileheight=\"8\"><tileset firstgid=\"1\" tilewidth=\"8\" "
        "tileheight=\"8\" tilecount=\"2\">%s</tileset><layer><data encoding=\"csv\">%s</data></layer></map>",
        tiles, cells);
    return fixture_import("a.tmx", fixture_text(text), NULL);
}

Test(again, a_map_gets_the_files_cells_and_flags_and_keeps_its_own_flags)
{
    HkProject *project = merge(NULL, level("<tile id=\"0\" type=\"ice\"/>", "1,2"));
    HkMap *map = project->maps->pdata[0];
    map->tile_flags[0] |= HK_TILE_SOLID;
    map->outside = HK_TILE_SOLID;
    project = merge(project, level("<tile id=\"1\" type=\"ice\"/>", "2,2"));
    map = project->maps->pdata[0];
    cr_assert(project->maps->len == 1 && project->sprites->len == 1 && map->outside == HK_TILE_SOLID);
    cr_assert_arr_eq(g_bytes_get_data(map->cells, NULL), "\1\1", 2);
    cr_assert_arr_eq(map->tile_flags, "\1\4", 2);
}
