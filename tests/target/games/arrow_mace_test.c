#include "tests/support/nestopia.h"
#include "tests/support/playing.h"

TestSuite(arrow_mace, .timeout = 120);

/* In the order of the demo's directions. */
static const struct {
    const char *key;
    int dx, dy;
} ways[] = {{"up", 0, -1}, {"down", 0, 1}, {"right", 1, 0}, {"left", -1, 0}};

/* The knight faces a way from the middle of the yard, and imp 0 stands `distance` ahead, walking toward him.
 * Imps step on every other tick of the clock. */
static HkSession *face_an_imp(int way, int distance)
{
    HkSession *session = test_play_built("arrow-mace.nes");
    test_script(session, "wait 15\nhold %s\nwait 1\nrelease %s\nwait 1\nexpect facing == %d", ways[way].key,
                ways[way].key, way);
    test_script(session,
                "poke player_x 120\npoke player_y 120\npoke enemies_x %d 16 16 16\npoke enemies_y %d 24 24 24\n"
                "poke enemy_direction %d\npoke enemy_walk 250\npoke clock 1",
                120 + ways[way].dx * distance, 120 + ways[way].dy * distance, way ^ 1);
    return session;
}

Test(arrow_mace, an_arrow_vanishes_and_turns_the_enemy_in_each_direction)
{
    for (int way = 0; way < 4; way++) {
        g_autoptr(HkSession) session = face_an_imp(way, 64);
        test_script(session, "hold a\nwait 3\nexpect arrows_frame == %d\nexpect arrow_hits == 0", way);
        test_script(session,
                    "until arrow_hits == 1 30\nexpect arrows_frame == ARROWS_EMPTY\nexpect enemy_direction != %d",
                    way ^ 1);
        test_script(session, "wait 1\nexpect enemies_frame == ENEMIES_IMP_DAZED\nexpect sparks_frame != SPARKS_EMPTY\n"
                             "expect mace_hits == 0\nexpect touches == 0\nexpect agreement");
    }
}

Test(arrow_mace, the_mace_is_withdrawn_and_turns_the_enemy_in_each_direction)
{
    for (int way = 0; way < 4; way++) {
        g_autoptr(HkSession) session = face_an_imp(way, 27);
        test_script(session, "hold b\nuntil maces_frame == %d 3\nuntil mace_hits == 1 12", way);
        test_script(session, "expect maces_frame == MACES_EMPTY\nexpect enemy_direction != %d", way ^ 1);
        test_script(
            session,
            "wait 5\nexpect maces_frame == MACES_EMPTY\nexpect mace_hits == 1\nexpect touches == 0\nexpect agreement");
    }
}

/* The boxes are 10 wide and 14 high, so they first share a pixel 9 apart across or 13 apart down. */
Test(arrow_mace, an_enemy_turns_on_touching_the_player_from_each_direction)
{
    for (int way = 0; way < 4; way++) {
        g_autoptr(HkSession) session = face_an_imp(way, 20);
        test_script(session, "until touches == 1 40\nexpect enemy_direction != %d\nexpect agreement", way ^ 1);
        cr_assert_eq(test_peek(session, "enemies_x"), 120 + 9 * ways[way].dx);
        cr_assert_eq(test_peek(session, "enemies_y"), 120 + 13 * ways[way].dy);
    }
}

Test(arrow_mace, weapons_that_miss_change_nothing)
{
    g_autoptr(HkSession) session = face_an_imp(2, -80);
    test_script(session, "hold a b\nwait 14\nexpect maces_frame == 2\nwait 40\nexpect maces_frame == MACES_EMPTY\n"
                         "expect arrows_frame == ARROWS_EMPTY\nexpect arrow_hits == 0\nexpect mace_hits == 0");
}

Test(arrow_mace, the_new_way_is_not_always_the_same)
{
    unsigned seen = 0;
    for (int delay = 0; delay < 12; delay++) {
        g_autoptr(HkSession) session = face_an_imp(2, 90);
        test_script(session, "wait %d\nhold a\nuntil arrow_hits == 1 40", delay + 1);
        seen |= 1u << test_peek(session, "enemy_direction");
    }
    cr_assert_eq(seen, 0x7, "up, down and right, and never left again");
}

Test(arrow_mace, it_is_in_play_within_half_a_second)
{
    g_autoptr(HkSession) session = test_play_built("arrow-mace.nes");
    test_script(session, "hold down\nwait 30\nexpect player_y > 130");
    HkHardwareSprite sprites[HK_MAX_HARDWARE_SPRITES];
    cr_assert_eq(session->machine->ops->sprites(session->machine, sprites), 5 * 4);
}

Test(arrow_mace, nestopia_sees_the_same_hits_and_pictures)
{
    g_autoptr(HkSession) session = test_play_built("arrow-mace.nes");
    g_autoptr(Nestopia) nestopia = nestopia_open(session->game->name);
    if (!nestopia_installed())
        test_need_program("libretro-nestopia");
    cr_assert_not_null(nestopia);
    int clock = test_address(session, "clock");
    test_script(session, "until clock == 5 30");
    for (int i = 0; i < 30 && nestopia_ram(nestopia)[clock] != 5; i++)
        nestopia_run(nestopia, 1);

    static const char *const compared[] = {"clock", "arrow_hits", "mace_hits", "touches", "enemies_x", "enemies_y+3"};
    static const uint8_t presses[] = {HK_PAD_A, 0, HK_PAD_B, 0, 0};
    for (int frame = 0; frame < 1500; frame++) {
        /* Chase imp 0, attacking for the first thousand frames and only walking into it after that. */
        int dx = test_peek(session, "enemies_x") - test_peek(session, "player_x");
        int dy = test_peek(session, "enemies_y") - test_peek(session, "player_y");
        uint8_t pad = ABS(dx) > ABS(dy) ? (dx > 0 ? HK_PAD_RIGHT : HK_PAD_LEFT) : (dy > 0 ? HK_PAD_DOWN : HK_PAD_UP);
        session->input.pads[0] = pad | (frame < 1000 ? presses[frame / 8 % 5] : 0);
        nestopia_set_pad(nestopia, 0, session->input.pads[0]);
        hk_session_run(session, 1);
        nestopia_run(nestopia, 1);
        for (size_t i = 0; i < G_N_ELEMENTS(compared); i++)
            cr_assert_eq(nestopia_ram(nestopia)[test_address(session, compared[i])], test_peek(session, compared[i]),
                         "%s at frame %d", compared[i], frame);
        if (frame % 100 == 0)
            cr_assert_arr_eq(nestopia_picture(nestopia), hk_session_output(session).pixels, 256 * 240, "frame %d",
                             frame);
    }
    test_script(session, "expect arrow_hits > 0\nexpect mace_hits > 0\nexpect touches > 0\nexpect agreement");
    cr_assert_eq(session->warnings->len, 0, "%s", (char *)session->warnings->pdata[0]);
}
