#include "tests/support/playing.h"

#include <hitkit/export.h>

TestSuite(launch, .timeout = 120);

static HkLaunch *launch_of(const HkProject *project, HkTargetId target)
{
    g_autoptr(GError) error = NULL;
    HkLaunch *launch = hk_launch_build(project, target, &error);
    cr_assert_not_null(launch, "%s", error->message);
    return launch;
}

static HkFrame *first_frame(const HkProject *project, const char *sprite, HkDirection direction)
{
    return hk_sprite_find_pose(hk_project_find_sprite(project, sprite), NULL, direction)->frames->pdata[0];
}

Test(launch, a_demos_project_gives_the_rom_that_the_real_assembler_makes)
{
    static const char *const roms[HK_TARGET_COUNT] = {"arrow-mace.nes", "rocket.rom"};
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkProject) project = hk_launch_demo_project(hk_target_words[target], NULL, NULL);
        g_autoptr(HkLaunch) launch = launch_of(project, target);
        g_autoptr(HkSession) built = test_play_built(roms[target]);
        cr_assert(g_bytes_equal(launch->rom, built->game->rom), "%s", roms[target]);
        cr_assert_eq(launch->warnings->len, 0, "%s", (char *)launch->warnings->pdata[0]);

        g_autoptr(HkLaunch) other = launch_of(project, HK_TARGET_COUNT - 1 - target);
        cr_assert_str_eq(other->name, "playground");
    }
}

Test(launch, a_demo_that_lost_a_group_falls_back_to_the_playground_and_says_so)
{
    g_autoptr(HkProject) project = hk_launch_demo_project("nes", NULL, NULL);
    g_ptr_array_remove(project->groups, hk_project_find_group(project, "sparks"));
    g_autoptr(HkLaunch) launch = launch_of(project, HK_TARGET_NES);
    cr_assert_str_eq(launch->name, "playground");
    test_assert_contains(launch->warnings->pdata[launch->warnings->len - 1], "no longer fits its demo");
}

static void swap(HkSession *session, const HkLaunch *running, const HkLaunch *edited)
{
    cr_assert(hk_launch_swap(running, edited, session->machine));
    g_autoptr(HkGame) game = hk_game_new("edited", session->game->kind, edited->rom, edited->symbols, edited->project);
    hk_session_change_game(session, game);
}

static void paint_solid(const HkProject *project, const char *name, HkDirection direction)
{
    const HkSprite *sprite = hk_project_find_sprite(project, name);
    HkFrame *frame = first_frame(project, name, direction);
    size_t size = (size_t)sprite->width * (size_t)sprite->height;
    g_bytes_unref(frame->pixels);
    frame->pixels = g_bytes_new_take(memset(g_malloc(size), 1, size), size);
}

static void assert_same_picture(const HkSession *a, const HkSession *b)
{
    HkMachineFrame first = hk_session_output(a), second = hk_session_output(b);
    cr_assert_arr_eq(first.pixels, second.pixels, (size_t)first.height * HK_PICTURE_WIDTH, "%s, frame %ld",
                     b->game->name, b->frame);
}

Test(launch, an_edit_reaches_the_running_rocket_as_if_it_had_been_rebuilt)
{
    g_autoptr(HkProject) project = hk_launch_demo_project("msx", NULL, NULL);
    g_autoptr(HkLaunch) running = launch_of(project, HK_TARGET_MSX);
    g_autoptr(HkSession) session = test_play_launch(running);
    test_script(session, "wait 30\nhold key:D\nwait 10\nrelease key:D\nexpect backdrop == 4");

    /* The asteroid's box now starts at column 141, and the rocket's, at x=134, ends there. */
    hk_frame_set_box(first_frame(project, "asteroid", HK_DIRECTION_NONE), "hit", (HkBox){-15, 0, 23, 8});
    paint_solid(project, "asteroid", HK_DIRECTION_NONE);
    g_autoptr(HkLaunch) edited = launch_of(project, HK_TARGET_MSX);
    swap(session, running, edited);
    test_script(session, "wait 1\nexpect ship_x == 134\nexpect backdrop == 6\nwait 10\npoke clock 0\nwait 2");

    /* The real pasmo, on the edited project's export. */
    test_need_program("pasmo");
    g_autofree char *saved = test_scratch_path("rocket.hitkit");
    g_autofree char *sources = test_source_path("examples/msx-rocket");
    cr_assert(hk_project_save(project, saved, NULL));
    test_run_ok("hitkit export rocket.hitkit -f pasmo --parts tables,graphics,routines -o hitboxes.asm && "
                "pasmo -I '%s' '%s/main.asm' rocket.rom rocket.sym",
                sources, sources);
    g_autofree char *rom = test_scratch_path("rocket.rom");
    g_autoptr(HkSession) rebuilt = test_play_file(rom);
    test_script(rebuilt, "wait 30\nhold key:D\nwait 10\nrelease key:D\npoke clock 0\nwait 2");
    for (int frame = 0; frame < 60; frame++) {
        assert_same_picture(session, rebuilt);
        session->input.pads[0] = rebuilt->input.pads[0] = frame < 10 ? HK_PAD_LEFT : HK_PAD_RIGHT;
        hk_session_run(session, 1);
        hk_session_run(rebuilt, 1);
    }
}

Test(launch, an_edit_reaches_a_running_nes_demo_and_both_playgrounds)
{
    for (int run = 0; run < 3; run++) {
        HkTargetId target = run == 2 ? HK_TARGET_MSX : HK_TARGET_NES;
        g_autoptr(HkProject) project = hk_launch_demo_project("nes", NULL, NULL);
        if (run > 0)
            g_clear_pointer(&project->play.demo, g_free);
        g_autoptr(HkLaunch) running = launch_of(project, target);
        hk_frame_set_box(first_frame(project, "arrow", HK_DIRECTION_RIGHT), "hit", (HkBox){-9, -40, 30, 90});
        paint_solid(project, "mace", HK_DIRECTION_RIGHT);
        paint_solid(project, "knight", HK_DIRECTION_RIGHT);
        g_autoptr(HkLaunch) edited = launch_of(project, target);

        g_autoptr(HkSession) session = test_play_launch(running);
        g_autoptr(HkSession) rebuilt = test_play_launch(edited);
        hk_session_run(session, 30);
        swap(session, running, edited);
        /* Sending the art again takes the MSX a few frames, so the two are lined up by the animation's timers. */
        hk_session_run(session, 30);
        hk_session_run(rebuilt, 60);
        if (run == 0)
            test_script(session, "poke clock %d", test_peek(rebuilt, "clock"));
        else
            test_script(session, "poke hk_turn_clock %d\npoke hk_turn_first %d", test_peek(rebuilt, "hk_turn_clock"),
                        test_peek(rebuilt, "hk_turn_first"));
        for (int slot = 0; run > 0 && slot < 11; slot++) {
            const char *age = target == HK_TARGET_NES ? "slot_age" : "slot_x+AT_AGE";
            test_script(session, "poke %s+%d %d\npoke slot_frame+%d %d", age, slot,
                        hk_session_peek(rebuilt, (uint16_t)(test_address(rebuilt, age) + slot)), slot,
                        hk_session_peek(rebuilt, (uint16_t)(test_address(rebuilt, "slot_frame") + slot)));
        }
        for (int frame = 0; frame < 120; frame++) {
            session->input.pads[0] = rebuilt->input.pads[0] = frame % 20 < 10 ? HK_PAD_A : HK_PAD_UP * (frame > 100);
            hk_session_run(session, 1);
            hk_session_run(rebuilt, 1);
            if (frame > 1)
                assert_same_picture(session, rebuilt);
        }
        const char *hits = run == 0 ? "arrow_hits" : "shot_hits";
        cr_assert_gt(test_peek(session, hits), 0, "run %d", run);
        cr_assert_eq(test_peek(session, hits), test_peek(rebuilt, hits));
    }
}

Test(launch, an_edit_that_renumbers_frames_asks_for_a_restart)
{
    g_autoptr(HkProject) project = hk_launch_demo_project("nes", NULL, NULL);
    g_autoptr(HkLaunch) running = launch_of(project, HK_TARGET_NES);
    g_autoptr(HkSession) session = test_play_launch(running);
    hk_session_run(session, 20);
    hk_pose_add_frame(hk_project_find_sprite(project, "imp")->poses->pdata[0]);
    g_autoptr(HkLaunch) edited = launch_of(project, HK_TARGET_NES);
    cr_assert_not(hk_launch_swap(running, edited, session->machine));
}
