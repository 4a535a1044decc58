#include "tests/support/openmsx.h"
#include "tests/support/playing.h"

TestSuite(rocket, .timeout = 240);

enum { DARK_BLUE = 4, DARK_RED = 6 };

static HkSession *start(void)
{
    HkSession *session = test_play_built("rocket.rom");
    test_script(session,
                "wait 30\nexpect ship_x == 124\nexpect ship_y == 88\nexpect rocks_x == 156\nexpect rocks_y == 88");
    return session;
}

static int backdrop_at(int x, int y)
{
    return x >= 149 && x <= 163 && y >= 81 && y <= 95 ? DARK_RED : DARK_BLUE;
}

Test(rocket, the_backdrop_is_red_only_for_x_149_to_163_by_y_81_to_95)
{
    g_autoptr(HkSession) session = start();
    uint16_t ship_x = (uint16_t)test_address(session, "ship_x"), ship_y = (uint16_t)test_address(session, "ship_y");
    for (int y = 0; y <= 176; y++) {
        for (int x = 0; x <= 248; x++) {
            bool near = ABS(x - 156) < 20 && ABS(y - 88) < 20;
            if (!near && x != 156 && y != 88 && (x % 8 || y % 8))
                continue;
            hk_session_poke(session, ship_x, (uint8_t)x);
            hk_session_poke(session, ship_y, (uint8_t)y);
            hk_session_run(session, 1);
            cr_assert_eq(hk_session_output(session).border, backdrop_at(x, y), "at %d,%d", x, y);
            cr_assert_eq(test_pixel(session, 255, 0), backdrop_at(x, y), "at %d,%d", x, y);
        }
    }
    cr_assert_eq(session->warnings->len, 0, "%s", (char *)session->warnings->pdata[0]);
}

Test(rocket, every_control_moves_a_pixel_a_frame_and_two_move_diagonally)
{
    static const struct {
        const char *keys;
        int dx, dy;
    } cases[] = {{"key:W", 0, -1},        {"key:A", -1, 0},      {"key:S", 0, 1},
                 {"key:D", 1, 0},         {"key:UP", 0, -1},     {"key:LEFT", -1, 0},
                 {"key:DOWN", 0, 1},      {"key:RIGHT", 1, 0},   {"up", 0, -1},
                 {"left", -1, 0},         {"down", 0, 1},        {"right", 1, 0},
                 {"key:W key:A", -1, -1}, {"key:S right", 1, 1}, {"key:D key:RIGHT right", 1, 0}};
    g_autoptr(HkSession) session = start();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        test_script(session,
                    "poke ship_x 124\npoke ship_y 88\nhold %s\nwait 10\nrelease %s\nwait 2\nexpect ship_x == "
                    "%d\nexpect ship_y == %d",
                    cases[i].keys, cases[i].keys, 124 + 10 * cases[i].dx, 88 + 10 * cases[i].dy);
    test_script(session, "hold key:W key:A\nwait 200\nexpect ship_x == 0\nexpect ship_y == 0");
}

Test(rocket, the_flame_flickers_and_hits_nothing)
{
    g_autoptr(HkSession) session = start();
    test_script(session,
                "poke ship_x 156\npoke ship_y 80\nuntil flames_frame == 0 9\nuntil flames_frame == 1 9\n"
                "expect flames_y == 88\nexpect backdrop == %d",
                DARK_BLUE);
}

/* The bullet's box is columns 3..4, so it meets the asteroid's 156..163 from x 152 to 160. */
Test(rocket, a_bullet_stops_at_the_asteroid_and_passes_beside_it)
{
    for (int x = 151; x <= 161; x++) {
        g_autoptr(HkSession) session = start();
        test_script(
            session,
            "poke ship_x %d\npoke ship_y 150\nhold key:SPACE\nwait 1\nrelease key:SPACE\nexpect bullets_frame == 0\n"
            "until bullets_frame == BULLETS_EMPTY 60\nexpect bullet_hits == %d\nexpect backdrop == %d\nexpect "
            "agreement",
            x, x >= 152 && x <= 160, DARK_BLUE);
        if (x >= 152 && x <= 160)
            test_script(session, "expect bullets_y >= 93\nexpect bullets_y <= 95");
    }
}

Test(rocket, it_is_16_kb_and_needs_no_bios)
{
    g_autoptr(HkSession) with_bios = start();
    cr_assert_eq(g_bytes_get_size(with_bios->game->rom), 16384);
    g_autoptr(HkGame) game =
        hk_game_new("rocket", HK_MACHINE_MSX, with_bios->game->rom, with_bios->game->symbols, NULL);
    g_autoptr(HkSession) session = hk_session_new(game, NULL);
    test_script(session, "wait 30\nhold key:D\nwait 24\nexpect backdrop == %d\nwait 1\nexpect backdrop == %d",
                DARK_BLUE, DARK_RED);
}

Test(rocket, openmsx_sees_the_same_hits_and_picture)
{
    g_autoptr(HkSession) session = start();
    g_autoptr(GString) script = g_string_new("wait 30\nhold D\n");
    g_autoptr(GString) expected = g_string_new(NULL);
    int x = test_address(session, "ship_x"), y = test_address(session, "ship_y");
    for (int step = 1; step <= 50; step++) {
        g_string_append_printf(script, "wait 1\nsay \"[peek %d] [vdpreg 7]\"\n", x);
        g_string_append_printf(expected, "%d %d\n", 124 + step, backdrop_at(124 + step, 88));
    }
    g_string_append_printf(script, "release D\npoke %d 156\npoke %d 70\nhold DOWN\n", x, y);
    for (int step = 1; step <= 36; step++) {
        g_string_append_printf(script, "wait 1\nsay \"[peek %d] [vdpreg 7]\"\n", y);
        g_string_append_printf(expected, "%d %d\n", 70 + step, backdrop_at(156, 70 + step));
    }
    int clock = test_address(session, "clock");
    g_string_append_printf(script,
                           "release DOWN\nhold SPACE\nwait 1\nrelease SPACE\nwait 30\nsay [peek %d]\n"
                           "poke %d 150\npoke %d 92\npoke %d 0\nwait 2\nshot hit\n",
                           test_address(session, "bullet_hits"), x, y, clock);
    g_string_append(expected, "1\n");
    g_autofree char *output = openmsx_run((OpenMsx){.rom = session->game->name, .pictures = true}, script->str);
    cr_assert_str_eq(output, expected->str);

    test_script(session, "poke ship_x 150\npoke ship_y 92\npoke clock 0\nwait 2");
    openmsx_assert_picture("hit", hk_session_output(session).pixels);
}
