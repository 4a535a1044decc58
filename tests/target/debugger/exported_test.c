/* Games that call the exported routines, which the debugger finds with no help from the project. */
#include "tests/target/debugger/games.h"

#include "editor/debugger/session/overlay.h"

TestSuite(exported, .timeout = 120);

static void write_project(const char *group_keys, const char *other_keys)
{
    g_autofree char *project = g_strdup_printf(
        "{\"hitkit\": 1, \"sprites\": [{\"name\": \"dart\", \"size\": [8, 8], \"origin\": [4, 4], \"poses\": "
        "[{\"frames\": [{\"boxes\": {\"hit\": {\"x\": 2, \"y\": 0, \"w\": 4, \"h\": 8}}}]}]}],"
        "\"groups\": [{\"name\": \"shots\", \"slots\": 2, \"sprites\": [\"dart\"]%s},"
        "{\"name\": \"foes\", \"slots\": 3, \"sprites\": [\"dart\"]%s}],"
        "\"checks\": [{\"a\": \"shots.hit\", \"b\": \"foes.hit\"}], \"export\": {\"prefix\": \"my_\"}%s}",
        group_keys, group_keys, other_keys);
    test_write("game.hitkit", project);
}

/* Each frame calls hk_frame, and then empties the first shot, as a game does after a hit. */
static void build_for_nes(void)
{
    test_need_program("ca65");
    test_write("game.s",
               ".segment \"HEADER\"\n.byte \"NES\", $1A, 1, 1\n.include \"boxes.s\"\n"
               ".bss\nscroll: .res 1\ncamera_y: .res 2\npage: .res 1\n.code\n"
               "reset: jsr my_hk_init\nlda #$80\n"
               "reset_wait: bit $2002\nbpl reset_wait\nagain: bit $2002\nbpl again\nsta $2000\nidle: jmp idle\n"
               "nmi: jsr my_hk_frame\nlda #255\nsta my_shots_frame\nrti\n"
               ".segment \"VECTORS\"\n.addr nmi, reset, nmi\n");
    g_autofree char *configuration = test_source_path("tests/target/debugger/nes.cfg");
    test_run_ok("hitkit export game.hitkit --format ca65 -o boxes.s && ca65 -g game.s && "
                "ld65 -C '%s' game.o -o game.nes -Ln game.lbl",
                configuration);
}

static void build_for_msx(void)
{
    test_need_program("pasmo");
    test_write("game.asm", " org $4000\n db \"AB\"\n dw start\n ds 12\nstart: di\n ld sp,$F000\n call my_hk_init\n"
                           "main: in a,($99)\n rlca\n jr nc,main\n call my_hk_frame\n ld a,255\n"
                           " ld (my_shots_frame),a\n jr main\n include \"boxes.asm\"\n ds $8000 - $\n");
    test_run_ok("hitkit export game.hitkit --format pasmo -o boxes.asm && pasmo game.asm game.rom game.sym");
}

static void assert_sees_what_the_routine_saw(const char *rom)
{
    g_autoptr(HkSession) session = open_game(rom);
    test_script(session,
                "wait 10\npoke my_foes_x+2 50\npoke my_foes_y+2 60\npoke my_foes_frame+2 0\npoke my_shots_y 60");
    for (int x = 45; x <= 55; x++) {
        test_script(session,
                    "poke my_shots_x %d\npoke my_shots_frame 0\nwait 1\nexpect my_shots_frame == 255\n"
                    "expect %s shots[0] foes[2]\nexpect agreement",
                    x, abs(x - 50) < 4 ? "hit" : "miss");
        cr_assert_eq(test_peek(session, "my_shots_vs_foes_count"), abs(x - 50) < 4);
        cr_assert_gt(session->scenes[0]->cycles, 0);
    }
}

Test(exported, slots_are_read_as_the_6502_routine_saw_them)
{
    write_project("", "");
    build_for_nes();
    assert_sees_what_the_routine_saw("game.nes");
}

Test(exported, slots_are_read_as_the_z80_routine_saw_them)
{
    write_project("", "");
    build_for_msx();
    assert_sees_what_the_routine_saw("game.rom");
}

Test(exported, a_frame_byte_that_is_no_frame_is_named)
{
    write_project("", "");
    build_for_nes();
    build_for_msx();
    for (const char *const *rom = (const char *const[]){"game.nes", "game.rom", NULL}; *rom; rom++) {
        g_autoptr(HkSession) session = open_game(*rom);
        test_script(session, "wait 10\npoke my_foes_frame 0\nwait 2");
        cr_assert_eq(session->warnings->len, 0);
        test_script(session, "poke my_foes_frame+1 1\nwait 3");
        cr_assert_eq(session->warnings->len, 1);
        test_assert_contains(session->warnings->pdata[0],
                             "frame 13: a slot of foes has the frame byte 1, which is none");
    }
}

Test(exported, world_boxes_are_drawn_where_the_camera_puts_them)
{
    write_project(", \"world\": true", ", \"play\": {\"camera\": {\"x\": \"scroll\", \"x_hi\": \"page\"}}");
    build_for_nes();
    g_autoptr(HkSession) session = open_game("game.nes");
    test_script(session,
                "wait 10\npoke scroll $F0 $00 $01 $02\npoke my_foes_frame 0\n"
                "poke my_foes_x $10\npoke my_foes_x_hi $03\npoke my_foes_y $40\npoke my_foes_y_hi $01\nwait 3\n"
                "expect agreement");
    g_autoptr(GArray) shapes = hk_overlay_shapes(session, HK_LAYER_BOXES);
    cr_assert_eq(shapes->len, 1);
    cr_assert_eq(g_array_index(shapes, HkShape, 0).rect.left, 0x310 - 2 - 0x2F0);
    cr_assert_eq(g_array_index(shapes, HkShape, 0).rect.top, 0x140 - 4 - 0x100);
}
