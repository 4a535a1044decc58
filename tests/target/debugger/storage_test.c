/* The debugger reads slots however a game stores and names them. */
#include "tests/target/debugger/stored_games.h"

#include "editor/debugger/session/overlay.h"

#include <string.h>

TestSuite(storage, .timeout = 120);

/* The pixels near the field's corner and its seams, by their places modulo this. */
enum { SIDE = 64 };
typedef bool Pixels[SIDE][SIDE];

static void paint(Pixels pixels, HkRect rect, int last, unsigned wrap)
{
    for (int y = rect.top; y <= rect.bottom; y++)
        for (int x = rect.left; x <= rect.right; x++)
            if ((wrap & HK_WRAP_X || (x >= 0 && x <= last)) && (wrap & HK_WRAP_Y || (y >= 0 && y <= last)))
                pixels[y & (SIDE - 1)][x & (SIDE - 1)] = true;
}

static void paint_group(Pixels pixels, const StoredGame *game, int index, unsigned wrap)
{
    const HkGroup *group = game->project->groups->pdata[index];
    g_autoptr(GArray) views = hk_group_frames(game->project, group);
    for (const HkSlot *slot = game->slots[index]; slot < game->slots[index] + STORED_SLOTS; slot++) {
        if (slot->frame == hk_group_empty_state(group))
            continue;
        HkBox box = hk_view_box(&g_array_index(views, HkFrameView, (guint)slot->frame), "body");
        int left = slot->x + box.x, top = slot->y + box.y;
        paint(pixels, (HkRect){left, top, left + box.w - 1, top + box.h - 1}, hk_group_last(group), wrap);
    }
}

Test(storage, boxes_and_hits_have_the_pixels_of_the_slots_that_were_stored)
{
    int hit_pixels = 0;
    for (uint32_t seed = 0; seed < 48; seed++) {
        g_auto(StoredGame) game = {0};
        g_autoptr(HkSession) session = open_game(build_stored_game(HK_MACHINE_NES, seed, &game));
        hk_session_run(session, 5);
        Pixels wanted[STORED_GROUPS + 1] = {0}, drawn[STORED_GROUPS + 1] = {0};
        for (int i = 0; i < STORED_GROUPS; i++)
            paint_group(wanted[i], &game, i, seed >> 1);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                hit_pixels += wanted[STORED_GROUPS][y][x] = wanted[0][y][x] && wanted[1][y][x];

        g_autoptr(GArray) shapes = hk_overlay_shapes(session, HK_LAYER_BOXES);
        for (guint i = 0; i < shapes->len; i++) {
            const HkShape *shape = &g_array_index(shapes, HkShape, i);
            int layer = shape->kind == HK_SHAPE_HIT ? STORED_GROUPS : (int)(shape->box.group - session->probe->groups);
            paint(drawn[layer], shape->rect, hk_group_last(game.project->groups->pdata[0]), 0);
        }
        cr_assert_arr_eq(drawn, wanted, sizeof wanted, "seed %u", seed);
    }
    cr_assert_gt(hit_pixels, 0);
}

/* Both groups have one 8x8 box. */
static void write_project(const char *hero, const char *foes, const char *check)
{
    g_autofree char *json =
        g_strdup_printf("{'hitkit': 1, 'sprites': [{'name': 'block', 'size': [8, 8], 'poses': [{'frames': [{'boxes': {"
                        "'body': {'x': 0, 'y': 0, 'w': 8, 'h': 8}}}]}]}], 'groups': ["
                        "{'name': 'hero', 'slots': 1, 'sprites': ['block'], 'empty': false, 'bind': {%s}},"
                        "{'name': 'foes', 'slots': 3, 'sprites': ['block'], 'empty': false, 'bind': {%s}}],"
                        "'checks': [{'a': 'hero.body', 'b': 'foes.body'%s}]}",
                        hero, foes, check);
    test_write_json("game.hitkit", json);
}

static void build_with_scopes(void)
{
    test_need_program("ca65");
    test_write("game.s", ".segment \"HEADER\"\n.byte \"NES\", $1A, 1, 1\n"
                         ".struct Actor\nkind .byte\nypos .byte\nxpos .byte\n.endstruct\nBACK = 2\n"
                         ".scope Hero\nxpos = $10\nypos = $11\n.endscope\nactors = $0300\n"
                         ".code\nreset: jmp reset\n.segment \"VECTORS\"\n.addr reset, reset, reset\n");
    g_autofree char *configuration = test_source_path("tests/target/debugger/nes.cfg");
    test_run_ok("ca65 -g game.s && ld65 -C '%s' game.o -o game.nes --dbgfile game.dbg", configuration);
}

static const char meeting[] = "poke $10 100 50\npoke $300 0 50 20  0 50 108  0 57 107\nwait 1\n"
                              "expect miss hero foes[0]\nexpect miss hero foes[1]\nexpect hit hero foes[2]";

Test(storage, scoped_labels_and_a_structs_members_come_from_the_symbol_file)
{
    build_with_scopes();
    write_project("'x': 'Hero::xpos', 'y': '$0F+BACK'",
                  "'x': 'actors+Actor::xpos+3*slot', 'y': 'actors+Actor::ypos+3*slot'", "");
    g_autoptr(HkSession) session = open_game("game.nes");
    test_script(session, "%s", meeting);
}

Test(storage, plain_numbers_need_no_symbol_file)
{
    build_with_scopes();
    test_run_ok("rm game.dbg");
    write_project("'x': '$10', 'y': '17'", "'x': '0x302+3*slot', 'y': '301h+3*slot'", "");
    g_autoptr(HkSession) session = open_game("game.nes");
    test_script(session, "%s", meeting);
}

Test(storage, dotted_labels_come_from_the_symbol_file)
{
    build_with_scopes();
    test_run_ok("rm game.dbg");
    test_write("game.sym", "player.x: EQU 0x00000010\nplayer.y: EQU 0x00000011\nfoe.x: EQU 0x00000002\n");
    write_project("'x': 'player.x', 'y': 'player.y'", "'x': '$300+foe.x+3*slot', 'y': '$300+foe.x-1+3*slot'", "");
    g_autoptr(HkSession) session = open_game("game.nes");
    test_script(session, "%s", meeting);
}

Test(storage, a_name_that_is_missing_or_ambiguous_is_named_with_its_group)
{
    static const char *const cases[][2] = {
        {"'x': 'actors+ACTOR_X+3*slot'", "no \"ACTOR_X\" for the group \"foes\"; export that offset"},
        {"'x': 'enemies+Actor::xpos+3*slot'", "no \"enemies\" for the group \"foes\"; export that label"},
        {"'x': 'actors+xpos+3*slot'", "several \"xpos\" for the group \"foes\"; write it with its scope"},
    };
    build_with_scopes();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_project("'x': '$10', 'y': '$11'", cases[i][0], "");
        g_autoptr(TestRun) run = run_script("game.nes", "expect miss hero foes");
        cr_assert_eq(run->status, 1);
        test_assert_contains(run->err, cases[i][1]);
    }
}

Test(storage, a_check_that_wraps_hits_across_the_seam_and_explains_a_miss_there)
{
    static const char script[] = "poke $10 2 50\npoke $300 0 50 251  0 50 250\nwait 1\nexpect hit hero foes[0]\n"
                                 "expect hit hero foes[1]";
    static const char hero[] = "'x': '$10', 'y': '$11'", foes[] = "'x': '$302+3*slot', 'y': '$301+3*slot'";
    build_with_scopes();
    write_project(hero, foes, ", 'wrap': ['x']");
    g_autoptr(TestRun) wrapping = run_script("game.nes", script);
    test_assert_contains(wrapping->err, "test.txt:5:1");
    test_assert_contains(wrapping->err, "foes[1].body touches the left edge of hero[0].body");
    write_project(hero, foes, ", 'wrap': ['y']");
    g_autoptr(TestRun) plain = run_script("game.nes", script);
    test_assert_contains(plain->err, "test.txt:4:1");
}
