#include "tests/target/debugger/games.h"

TestSuite(disagreement, .timeout = 120);

static int count_contacts(const HkSession *session, HkContactKind kind)
{
    int count = 0;
    for (guint i = 0; i < session->scenes[0]->contacts->len; i++)
        count += g_array_index(session->scenes[0]->contacts, HkContact, i).kind == kind;
    return count;
}

/* The hero's columns at which the game invents a hit with a rock at `rock_x`. */
static char *columns_of_invented_hits(Fault fault, int rock_x)
{
    build_nes_game(fault, 1);
    g_autoptr(HkSession) session = open_game("game.nes");
    GString *columns = g_string_new(NULL);
    test_script(session, "wait 10\npoke rock_x %d", rock_x);
    for (int x = 0; x < 256; x++) {
        test_script(session, "poke hero_x %d\nwait 1", x);
        cr_assert_eq(count_contacts(session, HK_CONTACT_HIT), abs(x - rock_x) < 8, "x = %d", x);
        cr_assert_eq(count_contacts(session, HK_CONTACT_MISSED), 0);
        if (count_contacts(session, HK_CONTACT_INVENTED))
            g_string_append_printf(columns, " %d", x);
    }
    return g_string_free(columns, false);
}

Test(disagreement, a_right_routine_is_never_accused)
{
    g_autofree char *columns = columns_of_invented_hits(FAULT_NONE, 3);
    cr_assert_str_eq(columns, "");
}

Test(disagreement, the_plus_8_fault_shows_just_where_the_boxes_touch)
{
    g_autofree char *columns = columns_of_invented_hits(FAULT_PLUS_8, 130);
    cr_assert_str_eq(columns, " 122 138");

    g_autoptr(TestRun) run = run_script("game.nes", "wait 10\npoke hero_x 122\nwait 5\nexpect agreement\n");
    cr_assert_eq(run->status, 1);
    test_assert_contains(run->err, "game.nes: warning: frame 11: the game reported a hit between hero[0].body (block, "
                                   "frame 0; left 122, right 129, top 100, bottom 107) and rocks[0].body (block, frame "
                                   "0; left 130, right 137, top 100, bottom 107)");
    test_assert_contains(run->err, "the size less one");
    test_assert_contains(run->err, "test.txt:4:1: frame 15: expected the game to agree with the rule, but on frame 11");
}

Test(disagreement, a_routine_that_wraps_is_caught_at_the_far_edge)
{
    g_autofree char *columns = columns_of_invented_hits(FAULT_WRAPS, 3);
    cr_assert_str_eq(columns, " 252 253 254 255");

    g_autoptr(TestRun) run = run_script("game.nes", "wait 10\npoke hero_x 254 3\nwait 1\nexpect miss hero rocks\n");
    cr_assert_eq(run->status, 1);
    test_assert_contains(run->err, "left 254, right 255");
    test_assert_contains(run->err, "they would hit if the screen wrapped");
}

Test(disagreement, a_hit_that_the_game_misses_is_reported)
{
    build_nes_game(FAULT_NONE, 1);
    test_run_ok("sed -i 's/\"w\": 8/\"w\": 10/' game.hitkit");
    g_autoptr(TestRun) run = run_script("game.nes", "wait 10\npoke hero_x 121\nwait 1\n");
    cr_assert_eq(run->status, 0);
    test_assert_contains(run->err, "frame 11: the game reported no hit between hero[0].body");
    test_assert_contains(run->err, "share 1 by 8 pixels");
}

Test(disagreement, a_routine_that_only_sets_a_flag_is_held_to_the_rule)
{
    build_msx_game();
    g_autoptr(HkSession) session = open_game("game.rom");
    test_script(session, "wait 40");
    for (int x = 119; x <= 141; x++) {
        test_script(session, "poke hero_x %d\nwait 1", x);
        cr_assert_eq(count_contacts(session, HK_CONTACT_INVENTED), x == 122 || x == 138, "x = %d", x);
    }
}

Test(disagreement, agreement_cannot_be_expected_of_a_game_whose_answers_are_unseen)
{
    build_msx_game();
    test_run_ok("sed -i 's/, \"hits\": \"touching\"//' game.hitkit");
    g_autoptr(TestRun) run = run_script("game.rom", "expect agreement\n");
    cr_assert_eq(run->status, 1);
    test_assert_contains(run->err, "the game's answers cannot be seen");
}

Test(disagreement, the_labels_of_a_report_and_a_camera_survive_copying_and_saving)
{
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(HkGame) game = load_game("game.nes");
    game->project->play.camera[HK_CAMERA_X_HI] = g_strdup("page");
    g_autoptr(HkProject) copy = hk_project_copy(game->project);
    g_autofree char *text = hk_project_to_text(copy);
    g_autoptr(HkProject) loaded = hk_project_parse(text, strlen(text), "copy", NULL);
    cr_assert_not_null(loaded);
    cr_assert_str_eq(((HkCheck *)loaded->checks->pdata[0])->report[HK_REPORT_B], "hit_rock");
    cr_assert_str_eq(loaded->play.camera[HK_CAMERA_X_HI], "page");
}
