/* What users call things must not stand between them and their tables. */
#include "tests/support/support.h"

TestSuite(users_names, .timeout = 120);

#define BOX "{'x': 1, 'y': 2, 'w': 3, 'h': 4}"

static void write_project(const char *body)
{
    g_autofree char *text = g_strconcat("{'hitkit': 1, ", body, "}", NULL);
    test_write_json("game.hitkit", text);
}

/* With every default, and as the file is written. */
static void assert_every_tool_takes_it(void)
{
    test_need_program("ca65");
    test_need_program("pasmo");
    test_need_program("sdasz80");
    test_run_ok("for format in ca65 pasmo sdas c header nesasm asm6 sjasmplus glass json bin; do "
                "hitkit export game.hitkit --format $format -o game.$format 2>>warnings || exit; done");
    test_run_ok("ca65 game.ca65 && pasmo game.pasmo pasmo.bin && sdasz80 -o game.rel game.sdas && "
                "cc -Wall -Werror -c game.c && cc -Wall -Werror -x c -c game.header");
}

Test(users_names, an_animation_may_share_its_name_with_a_box)
{
    write_project("'sprites': [{'name': 'bat', 'size': [16, 16], 'poses': ["
                  "{'animation': 'hurt', 'direction': 'right', 'frames': [{'boxes': {'hurt': " BOX "}}]},"
                  "{'animation': 'hurt', 'direction': 'left', 'mirror': 'right'}]}]");
    assert_every_tool_takes_it();
    /* Columns 1..3 of 16 mirror to 12..14. */
    test_run_ok("test ! -s warnings && grep -Fx '#define BAT_HURT_LEFT 1' game.c && "
                "grep -F 'bat_hurt_left[2] = {1, 12}' game.c");
}

Test(users_names, sprites_boxes_and_groups_may_have_equal_names_of_one_letter_or_a_registers)
{
    write_project("'sprites': [{'name': 'a', 'size': [8, 8], 'poses': [{'direction': 'left', 'frames': "
                  "[{'boxes': {'a': " BOX ", 'hl': " BOX "}}]}]},"
                  "{'name': 'x', 'size': [8, 8], 'poses': [{'frames': [{'boxes': {'a': " BOX "}}]}]}],"
                  "'groups': [{'name': 'a', 'slots': 2, 'sprites': ['a', 'x']},"
                  "{'name': 'x', 'slots': 1, 'sprites': ['x']}],"
                  "'checks': [{'a': 'a.a', 'b': 'x.a'}, {'a': 'a.a', 'b': 'a.hl'}]");
    assert_every_tool_takes_it();
    test_run_ok("test ! -s warnings && hitkit verify game.hitkit --scenes 50");
}

Test(users_names, a_frames_constant_whose_name_is_taken_is_left_out_with_a_warning)
{
    write_project("'sprites': [{'name': 'bat', 'size': [8, 8], 'poses': ["
                  "{'animation': 'slots', 'frames': [{'boxes': {'hit': " BOX "}}]}]}],"
                  "'groups': [{'name': 'bat', 'slots': 5, 'sprites': ['bat']}]");
    assert_every_tool_takes_it();
    test_run_ok("grep -Fx 'BAT_SLOTS = 5' game.ca65 && "
                "grep -F 'bat, slots: the constant \"BAT_SLOTS\" is left out, because group bat' warnings");
}

Test(users_names, that_are_too_long_for_nesasm_fail_only_the_parts_that_were_asked_for)
{
    write_project("'sprites': [{'name': 'skeleton', 'size': [8, 8], 'poses': [{'animation': 'sword swing', "
                  "'direction': 'right', 'frames': [{'boxes': {'hit': " BOX "}}]}]}],"
                  "'groups': [{'name': 'all the restless skeletons', 'slots': 2, 'sprites': ['skeleton']}]");
    g_autoptr(TestRun) usual = test_run("hitkit export game.hitkit --format nesasm");
    cr_assert_eq(usual->status, 0);
    test_assert_contains(usual->out, "skeleton_hit_top:");
    test_assert_contains(usual->err, "\"SKELETON_SWORD_SWING_RIGHT_COUNT\" is left out");
    test_assert_contains(usual->err, "the routines are left out: group all the restless skeletons: the name");

    g_autoptr(TestRun) asked = test_run("hitkit export game.hitkit --format nesasm --parts tables,routines");
    cr_assert_eq(asked->status, 1);
    test_assert_contains(asked->err, "\"ALL_THE_RESTLESS_SKELETONS_SLOTS\" has 32 characters");
}
