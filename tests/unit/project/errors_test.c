#include "tests/support/playing.h"

#define SPRITE(more, pose) "{'hitkit': 1, 'sprites': [{'name': 'dart', 'size': [2, 1], " more "'poses': [" pose "]}]"
#define FRAME(frame) SPRITE("", "{'direction': 'up', 'frames': [" frame "]}") "}"
#define BOX "{'boxes': {'hit': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}}"
#define WITH(more) SPRITE("", "{'frames': [" BOX "]}") ", " more "}"
#define SHOTS "'groups': [{'name': 'shots', 'slots': 8, 'sprites': ['dart']}]"

Test(project_errors, each_names_the_place_and_the_cause)
{
    static const char *const cases[][2] = {
        {"", "p:1:1: the file is empty"},
        {"{\n  'hitkit': 1,\n}", "p:3:1: "},
        {"{'hitkit': 1, 'sprites': [", "cut off"},
        {"{'hitkit': 1, 'hitkit': 1}", "duplicate"},
        {"[1]", "not a hitkit project"},
        {"{'hitkit': 2, 'worlds': []}", "from a newer hitkit"},
        {"{'hitkit': 18446744073709551617}", "p:1:"},
        {"{'hitkit': 1, 'sprits': []}", "unknown key \"sprits\"; did you mean \"sprites\"?"},
        {SPRITE("'orign': [0, 0], ", "") "}", "p: sprite dart: unknown key \"orign\"; did you mean \"origin\"?"},
        {SPRITE("'palette': {'nes': '40'}, ", "{'frames': [{}]}") "}",
         "p: dart: palette nes, entry 1: the colour is 64"},
        {SPRITE("", "") "}", "p: dart: a sprite needs at least one pose"},
        {SPRITE("", "{'direction': 'rigth'}") "}", "did you mean \"right\"?"},
        {SPRITE("", "{'direction': 'down', 'mirror': 'up'}") "}", "p: dart, down: it mirrors \"up\", but"},
        {SPRITE("", "{'direction': 'down', 'mirror': 'left'}") "}", "\"down\" can mirror only \"up\""},
        {SPRITE("", "{'direction': 'down', 'mirror': 'up'}, {'direction': 'up', 'mirror': 'down'}") "}",
         "mirror each other"},
        {SPRITE("", "{'frames': [{}]}, {'frames': [{}]}") "}", "two poses"},
        {FRAME("{'pixels': ['1']}"), "p: dart, up, frame 0: pixels: row 0 has 1 pixels, but the sprite is 2 wide"},
        {FRAME("{}, {'pixels': ['1é']}"), "p: dart, up, frame 1: pixels: row 0, column 1: \"é\" is not a colour"},
        {FRAME("{'pixels': ['11', '11']}"), "has 2 rows"},
        {FRAME("{'boxes': {'hit': {'x': 0, 'y': 0, 'w': 0, 'h': 1}}}"),
         "p: dart, up, frame 0: box \"hit\": \"w\" is 0"},
        {FRAME("{'boxes': {'hit': {'x': 0, 'y': 0, 'w': 1}}}"), "box \"hit\": \"h\" is missing"},
        {FRAME("{'boxes': {'hit': {'x': 0.5, 'y': 0, 'w': 1, 'h': 1}}}"), "\"x\" must be a whole number"},
        {FRAME("{'boxes': {'hit': {'x': -140, 'y': 0, 'w': 1, 'h': 1}}}"),
         "box \"hit\" starts 140 pixels left of the origin"},
        {WITH("'groups': [{'name': 'shots', 'slots': 65, 'sprites': ['dart']}]"), "p: group shots: \"slots\" is 65"},
        {WITH("'groups': [{'name': 'shots', 'slots': 1, 'sprites': ['drat']}]"), "did you mean \"dart\"?"},
        {WITH("'groups': [{'name': 'g', 'slots': 1, 'sprites': ['dart'], 'bind': {'x': 'a\\nb'}}]"), "is not a label"},
        {WITH(SHOTS ", 'checks': [{'a': 'shots.hti', 'b': 'shots.hit'}]"),
         "unknown box \"hti\"; did you mean \"hit\"?"},
        {WITH(SHOTS ", 'checks': [{'a': 'shots', 'b': 'shots.hit'}]"), "p: check 0: \"a\" must name a group and a box"},
        {WITH("'maps': [{'name': 'm', 'cell': 8, 'size': [2, 1], 'cells': ['00']}]"),
         "p: map m: cells: row 0 has 1 cells"},
        {WITH("'export': {'prefix': '1 x'}"), "p: export: the prefix"},
        {WITH("'export': {'fields': ['x', 'left', 'y', 'h']}"), "\"fields\" must have each"},
        {"{'hitkit': 1, 'sprites': [{'name': 'Big Rock', 'size': [1, 1], 'poses': [{'frames': [{}]}]},"
         "{'name': 'big-rock', 'size': [1, 1], 'poses': [{'frames': [{}]}]}]}",
         "\"Big Rock\" and sprite \"big-rock\" both become the label big_rock"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *message = test_project_error(cases[i][0]);
        test_assert_contains(message, cases[i][1]);
    }
}

Test(project_errors, deep_nesting_is_refused_with_its_place)
{
    g_autofree char *deep = g_strnfill(1000000, '[');
    g_autofree char *message = test_project_error(deep);
    cr_assert_str_eq(message, "p:1:65: nested deeper than the limit of 64");
}

Test(project_errors, the_frame_that_brings_a_33rd_box_name_is_named)
{
    g_autoptr(GString) frames = g_string_new(NULL);
    for (int i = 0; i < 2 * 32; i++)
        g_string_append_printf(frames, "{'boxes': {'b%d': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}}, ", i % 32);
    g_autofree char *most = g_strdup_printf(FRAME("%s{}"), frames->str);
    g_autoptr(HkProject) project = test_project(most);
    g_autofree char *more = g_strdup_printf(FRAME("%s" BOX), frames->str);
    g_autofree char *message = test_project_error(more);
    test_assert_contains(message, "p: dart, up, frame 64: box \"hit\": the number of box names is 33");
}

Test(project_errors, a_group_holds_as_many_frames_as_its_byte)
{
    g_autoptr(HkProject) project = test_project(WITH(SHOTS));
    HkPose *pose = ((HkSprite *)project->sprites->pdata[0])->poses->pdata[0];
    while (pose->frames->len < 255)
        hk_pose_add_frame(pose);
    cr_assert(hk_project_validate(project, NULL));
    hk_pose_add_frame(pose);
    g_autoptr(GError) error = NULL;
    cr_assert_not(hk_project_validate(project, &error));
    test_assert_contains(error->message, "group shots: its sprites have 256 frames, and a slot's byte holds 255");
    ((HkGroup *)project->groups->pdata[0])->empty = HK_NEVER_EMPTY;
    cr_assert(hk_project_validate(project, NULL));
}
