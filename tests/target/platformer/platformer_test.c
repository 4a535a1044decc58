/* examples/platformer, built by its own Makefile and played on both machines, ours and others'. */
#include "tests/support/nestopia.h"
#include "tests/support/openmsx.h"
#include "tests/target/platformer/picture.h"
#include "tests/target/platformer/player.h"

TestSuite(platformer, .timeout = 600);

enum { SAFE_FRAMES = 90, SETTLING_FRAMES = 10, CELL_COUNT = 64 * 15, BRICK_FRAMES = 5 };

/* What one play has shown so far. */
typedef struct {
    uint8_t cells[CELL_COUNT];
    uint8_t *level;    /* their picture */
    int stale;         /* frames for which a broken brick may still show */
    GArray *inputs;    /* HkInput, for every frame from power-on */
    GByteArray *slots; /* the game's state after each frame of play */
    int played;        /* frames since the game's loop began */
    int ticks, hearts, blinking, audible;
} Play;

static void play_clear(Play *play)
{
    g_free(play->level);
    g_array_unref(play->inputs);
    g_byte_array_unref(play->slots);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Play, play_clear)

static Play play_new(void)
{
    return (Play){.inputs = g_array_new(FALSE, FALSE, sizeof(HkInput)), .slots = g_byte_array_new(), .ticks = 1};
}

/* Holds the picture to the game's own copy of the map. */
static void assert_scenery(Play *play, const HkSession *session)
{
    uint8_t cells[CELL_COUNT];
    for (int i = 0, address = test_address(session, "cells"); i < CELL_COUNT; i++)
        cells[i] = hk_session_peek(session, (uint16_t)(address + i));
    if (!play->level || memcmp(cells, play->cells, CELL_COUNT) != 0) {
        play->stale = play->level ? BRICK_FRAMES : 0;
        memcpy(play->cells, cells, CELL_COUNT);
        g_free(play->level);
        play->level = picture_of_level(session, cells);
    }
    if (play->stale > 0)
        play->stale--;
    else
        picture_assert_scenery(session, play->level);
}

static bool is_audible(const HkSession *session)
{
    HkMachineFrame frame = hk_session_output(session);
    int least = INT16_MAX, most = INT16_MIN;
    for (size_t i = 0; i < frame.sample_count; i++) {
        least = MIN(least, frame.samples[i]);
        most = MAX(most, frame.samples[i]);
    }
    return most - least > 256;
}

static void note_slots(Play *play, const HkSession *session)
{
    static const struct {
        const char *name;
        int size;
    } arrays[] = {{"hero_x", 1},        {"hero_x_hi", 1},  {"hero_y", 1},     {"hero_frame", 1},
                  {"hero_x_sub", 1},    {"hero_y_sub", 1}, {"enemies_x", 4},  {"enemies_y", 4},
                  {"enemies_frame", 4}, {"lifts_y", 2},    {"gems_frame", 8}, {"hearts", 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) {
        for (int slot = 0, address = test_address(session, arrays[i].name); slot < arrays[i].size; slot++) {
            uint8_t value = hk_session_peek(session, (uint16_t)(address + slot));
            g_byte_array_append(play->slots, &value, 1);
        }
    }
}

/* The game counts a tick just before it waits for the blank, so a frame that ends without one was missed. */
static void watch_frame(const HkSession *session, void *user)
{
    Play *play = user;
    g_array_append_val(play->inputs, session->input);
    int ticks = test_peek(session, "ticks"), hearts = test_peek(session, "hearts");
    if (play->played == 0 && ticks != 2)
        return;
    cr_assert_eq(ticks, ++play->ticks & 255, "frame %ld was missed", session->frame);
    note_slots(play, session);
    play->audible += is_audible(session);
    play->blinking = hearts < play->hearts ? SAFE_FRAMES + 1 : MAX(play->blinking - 1, 0);
    play->hearts = hearts;
    if (++play->played < SETTLING_FRAMES)
        return;
    assert_scenery(play, session);
    cr_assert(picture_has_knight_in_his_box(session) || play->blinking, "frame %ld: the overlay is not on the knight",
              session->frame);
}

static void note_cycles(void *user, const HkMachine *machine, HkCpuState cpu)
{
    (void)machine;
    *(uint64_t *)user = cpu.cycles;
}

/* The most cycles from a blank to the game's next call of machine_show_frame, when the play is run again. */
static long busiest_frame(const HkSession *session, const Play *play)
{
    HkMachine *machine = hk_game_power_on(session->game, NULL);
    uint64_t reached = 0;
    g_autofree HkWatch *watch = g_new0(HkWatch, 1);
    watch->marks[test_address(session, "machine_show_frame")] = 1;
    watch->reached = note_cycles;
    watch->user = &reached;
    long most = 0;
    for (guint i = 0; i < play->inputs->len; i++) {
        uint64_t start = machine->ops->cpu(machine).cycles;
        machine->ops->run_frame(machine, &g_array_index(play->inputs, HkInput, i), watch);
        if (i >= play->inputs->len - play->played)
            most = MAX(most, (long)(reached - start));
    }
    machine->ops->destroy(machine);
    return most;
}

static void assert_time_to_spare(const HkSession *session, const Play *play, HkTargetId id)
{
    const HkTarget *target = hk_target(id);
    long busiest = busiest_frame(session, play);
    cr_log_info("%s: the busiest of %d frames takes %ld of %d %s", target->title, play->played, busiest,
                target->frame_cycles, target->cycle_unit);
    cr_assert_gt(busiest, 0);
    cr_assert_lt(busiest, target->frame_cycles * 9 / 10, "%s: the busiest frame takes %ld", target->title, busiest);
}

Test(platformer, both_machines_play_the_whole_level_alike_with_no_missed_frame_and_a_true_picture)
{
    g_autoptr(GByteArray) first = NULL;
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = platformer_open(target);
        g_auto(Play) play = play_new();
        platformer_tour(session, watch_frame, &play);
        cr_assert_gt(play.played, 3 * 256 / 2, "four screens at under two pixels a frame");
        cr_assert_gt(play.audible, play.played * 9 / 10, "the tune plays throughout");
        assert_time_to_spare(session, &play, target);

        test_script(session, "wait 30");
        cr_assert(is_audible(session), "a fanfare follows the tune");
        test_script(session, "wait 120");
        cr_assert_not(is_audible(session));
        if (!first)
            first = g_byte_array_ref(play.slots);
        cr_assert_eq(play.slots->len, first->len);
        cr_assert_arr_eq(play.slots->data, first->data, first->len);
    }
    test_run_ok("make test");
}

static void ignore_frame(const HkSession *session, void *user)
{
    (void)session;
    (void)user;
}

/* The tour leaves these out, since it wins. The level's cells are 16 pixels: the spikes are in column 43 and start a
 * pixel into it, the lake is in 32 to 39, and the weight is over 55. */
Test(platformer, spikes_hurt_the_weight_crushes_and_water_starts_the_level_again_with_its_bricks)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = platformer_open(target);
        platformer_play(
            session,
            "until hearts == 3 120\nwait 20\npoke hero_x 176\npoke hero_x_hi 2\nwait 30\n"
            "expect hearts == 3\npoke hero_x 177\nwait 2\nexpect hearts == 2\n"
            "until weights_y == 128 200\npoke hero_x 120\n"
            "poke hero_x_hi 3\nuntil weights_y == 161 200\nexpect hearts == 2\n"
            "until game_state == 1 20\nuntil game_state == 0 240\nwait 20\n"
            "poke hero_x 248\nwait 20\nhold a\nuntil cells+591 == SCENERY_SKY 20\nrelease a\n"
            "poke hero_x 120\npoke hero_x_hi 2\npoke hero_y 200\nuntil game_state == 1 60\n"
            "expect hero_y > 208\nuntil game_state == 0 240\nwait 4\nexpect hero_x == 24\n"
            "expect hero_x_hi == 0\nexpect hearts == 3\nexpect cells+591 == SCENERY_BRICK\nexpect agreement",
            ignore_frame, NULL);
        g_auto(Play) play = play_new();
        assert_scenery(&play, session);
    }
}

/* The planks are at y = 128 over columns 23 to 25, and the ladder, in column 20, is the last of that ledge. */
Test(platformer, a_jump_is_not_lost_just_after_a_ledge_or_just_before_a_landing)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = platformer_open(target);
        test_script(session, "until hearts == 3 120\nwait 20\npoke hero_x 72\npoke hero_x_hi 1\npoke hero_y 128\n"
                             "wait 20\nhold left\nuntil hero_on_ground == 0 30\nwait 3\nexpect hero_y > 128\n"
                             "hold a\nwait 10\nexpect hero_y < 110\nrelease left a\nuntil hero_on_ground == 1 90\n"
                             "poke hero_x 40\npoke hero_y 140\nuntil hero_y >= 184 40\nexpect hero_on_ground == 0\n"
                             "hold a\nwait 16\nexpect hero_y < 170\nexpect agreement");
    }
}

/* Hopping back from the cliff, with sword strokes, brings in the columns on the left. */
Test(platformer, the_level_scrolls_back_at_the_full_rate)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = platformer_open(target);
        test_script(
            session,
            "until hearts == 3 120\nwait 20\npoke hero_x_hi 1\npoke hero_x 100\npoke hero_y 128\nwait 30\nhold left");
        g_auto(Play) play = play_new();
        play.played = SETTLING_FRAMES;
        play.ticks = test_peek(session, "ticks");
        for (int hop = 0; hop < 5; hop++)
            platformer_play(session, "poke hearts 3\nhold a\nwait 8\nhold b\nwait 24\nrelease a b\nwait 2", watch_frame,
                            &play);
        test_script(session, "expect hero_x_hi == 0\nexpect hero_x < 200\nexpect agreement");
    }
}

/* The tour is one way to play. This keeps the knight alive and mashes the buttons on each screen in turn. Water ends a
 * screen's turn, since starting the level again takes a few frames. */
Test(platformer, random_play_agrees_with_the_rule_and_misses_no_frame)
{
    static const int starts[] = {120, 290, 360, 470, 680, 770, 850};
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = platformer_open(target);
        g_autoptr(GRand) random = g_rand_new_with_seed(5);
        int played = 0, missed = 0;
        for (size_t turn = 0; turn < 2 * G_N_ELEMENTS(starts); turn++) {
            int x = starts[turn % G_N_ELEMENTS(starts)];
            session->input.pads[0] = 0;
            test_script(session, "reset\nwait 90\npoke hero_x %d\npoke hero_x_hi %d\npoke hero_y 110\nwait 20", x & 255,
                        x >> 8);
            int ticks = test_peek(session, "ticks");
            for (int frame = 0; frame < 400 && test_peek(session, "game_state") == 0; frame++, played++) {
                if (g_rand_int_range(random, 0, 8) == 0)
                    session->input.pads[0] =
                        (uint8_t)(g_rand_int(random) & (HK_PAD_A | HK_PAD_B | HK_PAD_UP | HK_PAD_DOWN)) |
                        (g_rand_boolean(random) ? HK_PAD_LEFT : HK_PAD_RIGHT);
                test_script(session, "poke hearts 3\nwait 1");
                missed += test_peek(session, "ticks") == ticks;
                ticks = test_peek(session, "ticks");
            }
            test_script(session, "expect agreement");
        }
        cr_log_info("%s: random play misses %d of %d frames", hk_target(target)->title, missed, played);
        cr_assert_gt(played, 3000);
        cr_assert_eq(missed, 0);
        cr_assert_eq(session->warnings->len, 0, "%s", (const char *)session->warnings->pdata[0]);
    }
}

static void follow_in_nestopia(const HkSession *session, void *user)
{
    nestopia_set_pad(user, 0, session->input.pads[0]);
    nestopia_run(user, 1);
    if (session->frame > 30 &&
        memcmp(nestopia_picture(user), hk_session_output(session).pixels, NESTOPIA_WIDTH * NESTOPIA_HEIGHT) != 0)
        cr_assert_fail("frame %ld differs", session->frame);
}

Test(platformer, nestopia_shows_the_same_picture_in_every_frame_of_the_tour)
{
    if (!nestopia_installed())
        test_skip_or_fail("libretro-nestopia");
    g_autoptr(HkSession) session = platformer_open(HK_TARGET_NES);
    g_autoptr(Nestopia) nestopia = nestopia_open(session->game->name);
    cr_assert_not_null(nestopia);
    platformer_tour(session, follow_in_nestopia, nestopia);
    cr_assert_eq(nestopia_ram(nestopia)[test_address(session, "gems_found")], 8);
    cr_assert_eq(nestopia_ram(nestopia)[test_address(session, "game_state")], 2);
}

enum { SHOT_INTERVAL = 199 };

/* The tour as openMSX's script, played on the keyboard, and what our machine showed on the way. */
typedef struct {
    GString *script;
    GPtrArray *shots;
    uint8_t held;
} Replay;

static void write_for_openmsx(const HkSession *session, void *user)
{
    static const char *const keys[8] = {"X", "Z", NULL, NULL, "UP", "DOWN", "LEFT", "RIGHT"};
    Replay *replay = user;
    uint8_t pad = session->input.pads[0];
    for (int bit = 0; bit < 8; bit++) {
        if ((pad ^ replay->held) >> bit & 1)
            g_string_append_printf(replay->script, "%s %s\n", pad >> bit & 1 ? "hold" : "release", keys[bit]);
    }
    replay->held = pad;
    g_string_append(replay->script, "wait 1\n");
    if (session->frame % SHOT_INTERVAL == 0) {
        g_string_append_printf(replay->script, "shot tour%u\n", replay->shots->len);
        g_ptr_array_add(replay->shots, g_memdup2(hk_session_output(session).pixels, OPENMSX_WIDTH * OPENMSX_HEIGHT));
    }
}

Test(platformer, openmsx_plays_the_tour_to_the_same_end_with_the_same_pictures)
{
    g_autoptr(HkSession) session = platformer_open(HK_TARGET_MSX);
    g_autoptr(GString) script = g_string_new(NULL);
    g_autoptr(GPtrArray) shots = g_ptr_array_new_with_free_func(g_free);
    platformer_tour(session, write_for_openmsx, &(Replay){script, shots, 0});
    g_string_append_printf(script, "print %d\nprint %d\nprint %d\n", test_address(session, "gems_found"),
                           test_address(session, "game_state"), test_address(session, "ticks"));

    g_autofree char *output = openmsx_run((OpenMsx){.rom = session->game->name, .pictures = true}, script->str);
    g_autofree char *expected = g_strdup_printf("08\n02\n%02X\n", test_peek(session, "ticks"));
    cr_assert_str_eq(output, expected);
    cr_assert_geq(shots->len, 5);
    for (guint i = 0; i < shots->len; i++) {
        g_autofree char *name = g_strdup_printf("tour%u", i);
        openmsx_assert_picture(name, shots->pdata[i]);
    }
}
