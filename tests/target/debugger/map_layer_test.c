/* The map layer, and scripts' questions about moves. moving_games.h has the room. */
#include "tests/target/debugger/moving_games.h"

#include "editor/debugger/session/map_layer.h"

TestSuite(map_layer, .timeout = 120);

static const HkMachineKind kinds[] = {HK_MACHINE_NES, HK_MACHINE_MSX};

static const MovingGame walker = {
    .hero = ", 'map_boxes': ['body']",
    .routine = "hero_body_map_move",
    .setup = "hero_x+1=176 hero_y+1=130 hero_frame+1=0 dx=3 dy=4",
};

static HkSession *play(HkMachineKind kind, MovingGame game)
{
    HkSession *session = open_game(build_moving_game(kind, game));
    test_script(session, "until frames == 3 20");
    return session;
}

static void assert_shapes(const HkSession *session, HkShapeKind kind, const char *expected)
{
    g_autoptr(GArray) shapes = hk_overlay_shapes(session, HK_LAYER_MAP);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < shapes->len; i++) {
        const HkShape *shape = &g_array_index(shapes, HkShape, i);
        if (shape->kind == kind)
            g_string_append_printf(found, "%d,%d-%d,%d ", shape->rect.left, shape->rect.top, shape->rect.right,
                                   shape->rect.bottom);
    }
    cr_assert_str_eq(found->str, expected, "%s: \"%s\"", session->game->name, found->str);
}

Test(map_layer, whole_cells_with_the_same_flags_are_one_rectangle_as_far_as_the_picture_goes)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(HkSession) session = play(kinds[i], walker);
        assert_shapes(session, HK_SHAPE_CELLS,
                      "16,80-31,95 48,80-79,95 16,96-31,111 192,96-207,111 16,112-31,127 192,112-207,127 "
                      "16,128-31,143 96,128-143,143 160,128-175,143 192,128-207,143 0,144-255,159 ");
        assert_says(session, 50, 80, "cave, row 5, columns 3 to 4, tile $02: one_way");
        assert_says(session, 143, 143, "cave, row 8, columns 6 to 8: solid");
        assert_says(session, 160, 128, "cave, row 8, column 10, tile $04: spikes");
        assert_says(session, 144, 143, "");
    }
}

/* It lands on its second move, and meets the wall at x = 192 on its third. */
Test(map_layer, a_move_shows_where_it_began_and_the_sides_that_it_touched)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(HkSession) session = play(kinds[i], walker);
        test_script(session,
                    "expect touch hero bottom\nexpect touch hero[1].body right\nexpect clear hero left\nwait 1");
        assert_shapes(session, HK_SHAPE_MOVE, "182,136-189,143 ");
        assert_shapes(session, HK_SHAPE_TOUCH, "192,136-193,143 184,144-191,145 ");
        assert_says(session, 182, 140,
                    "hero[1].body (block, frame 0; left 184, right 191, top 136, bottom 143) moved by 2, 0 and touched "
                    "right, bottom");
    }
}

Test(map_layer, a_script_waits_for_a_side_and_says_what_was_touched_instead)
{
    static const char *const cases[][2] = {
        {"until touch hero right 20\nexpect frames == 3\nexpect clear hero right",
         "test.txt:3:1: frame *: expected hero not to touch right, but hero[1].body (*) moved by 2, 0 and touched "
         "right, "
         "bottom\n"},
        {"wait 9\nexpect touch hero[0] top",
         "*expected hero[0] to touch top, but no routine has moved it to where it is\n"},
        {"expect touch hero botom", "test.txt:1:19: *did you mean \"bottom\"*"},
        {"expect touch rocks top",
         "test.txt:1:1: the symbol file has no exported step, map_move or slide routine for rocks\n"},
    };
    MovingGame game = walker;
    game.groups = ", {'name': 'rocks', 'slots': 1, 'sprites': ['block']}";
    build_moving_game(HK_MACHINE_NES, game);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestRun) run = run_script("game.nes", cases[i][0]);
        cr_assert_eq(run->status, 1);
        cr_assert(g_pattern_match_simple(cases[i][1], run->err), "%s", run->err);
    }
}

Test(map_layer, a_shape_is_drawn_as_its_outline)
{
    const HkTileShape ramp = {{3, 2, 1, 0, 8, 8, 8, 8}, {4, 4, 4, 4, 8, 8, 8, 8}};
    char drawn[] = "................";
    g_autoptr(GArray) parts = hk_shape_outline(&ramp, 8);
    for (guint i = 0; i < parts->len; i++) {
        HkRect part = g_array_index(parts, HkRect, i);
        cr_assert(part.right < 4 && part.bottom < 4);
        for (int y = part.top; y <= part.bottom; y++)
            for (int x = part.left; x <= part.right; x++)
                drawn[y * 4 + x]++;
    }
    /* A slash is the character after a dot: each pixel is drawn once. */
    cr_assert_str_eq(drawn, ".../..//././////");
}
