#include "tests/target/debugger/games.h"

#include "editor/debugger/session/screen.h"
#include "editor/debugger/watch/describe.h"

TestSuite(overlay, .timeout = 120);

static const HkShape *nth_shape(const GArray *shapes, HkShapeKind kind, int n)
{
    for (guint i = 0; i < shapes->len; i++)
        if (g_array_index(shapes, HkShape, i).kind == kind && n-- == 0)
            return &g_array_index(shapes, HkShape, i);
    return NULL;
}

static void assert_rect(const HkShape *shape, HkRect wanted)
{
    cr_assert_not_null(shape);
    HkRect rect = shape->rect;
    cr_assert_arr_eq(&rect, &wanted, sizeof rect, "left %d, top %d, right %d, bottom %d", rect.left, rect.top,
                     rect.right, rect.bottom);
}

/* The first column of a row that is not the backdrop. */
static int first_drawn_column(const HkSession *session, int row)
{
    const uint8_t *pixels = hk_session_output(session).pixels + row * HK_PICTURE_WIDTH;
    int column = 0;
    while (column < HK_PICTURE_WIDTH && pixels[column] == pixels[0])
        column++;
    return column;
}

static void assert_box_follows_picture(HkSession *session, const char *key, int row)
{
    test_script(session, "wait 40");
    int start = first_drawn_column(session, row);
    for (int frame = 0; frame < 20; frame++) {
        test_script(session, "%s %s\nwait 1", frame % 10 < 6 ? "hold" : "release", key);
        g_autoptr(GArray) shapes = hk_overlay_shapes(session, HK_LAYER_BOXES);
        cr_assert_eq(nth_shape(shapes, HK_SHAPE_BOX, 0)->rect.left, first_drawn_column(session, row), "frame %d",
                     frame);
    }
    cr_assert_eq(first_drawn_column(session, row), start + 12);
}

Test(overlay, boxes_stay_on_their_sprites_however_late_the_game_draws_them)
{
    for (int lag = 0; lag <= 2; lag++) {
        build_nes_game(FAULT_NONE, lag);
        g_autoptr(HkSession) session = open_game("game.nes");
        assert_box_follows_picture(session, "right", 100);
        cr_assert_eq(session->lag.frames, lag);
    }
}

Test(overlay, boxes_stay_on_their_sprites_on_the_msx)
{
    build_msx_game();
    g_autoptr(HkSession) session = open_game("game.rom");
    assert_box_follows_picture(session, "key:D", 60);
}

Test(overlay, a_hit_is_marked_by_its_shared_rectangle_in_the_list_and_in_the_picture)
{
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(HkSession) session = open_game("game.nes");
    test_script(session, "wait 10\npoke hero_x 125\npoke hero_y 96\nwait 3");
    g_autoptr(GArray) shapes = hk_overlay_shapes(session, HK_LAYER_BOXES);
    cr_assert_eq(shapes->len, 3);
    assert_rect(nth_shape(shapes, HK_SHAPE_BOX, 0), (HkRect){125, 96, 132, 103});
    assert_rect(nth_shape(shapes, HK_SHAPE_BOX, 1), (HkRect){130, 100, 137, 107});
    assert_rect(nth_shape(shapes, HK_SHAPE_HIT, 0), (HkRect){130, 100, 132, 103});

    g_autofree HkScreen *screen = g_new(HkScreen, 1);
    hk_screen_capture(screen, session, HK_LAYER_BOXES);
    cr_assert_eq(screen->pixels[96 * 256 + 125], 0x00FF00, "the project's colour for the box");
    cr_assert_eq(screen->pixels[96 * 256 + 124], screen->pixels[0]);
    cr_assert_eq(screen->pixels[100 * 256 + 130], 0xFFFFFF);

    g_autofree char *pointed = hk_overlay_describe(hk_overlay_pick(shapes, 137, 107));
    cr_assert_str_eq(pointed, "rocks[0].body (block, frame 0; left 130, right 137, top 100, bottom 107)");
    cr_assert_null(hk_overlay_pick(shapes, 138, 107));
}

Test(overlay, memory_that_the_game_has_not_set_up_gives_no_boxes)
{
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(HkSession) session = open_game("game.nes");
    for (int frame = 0; frame < 10; frame++) {
        hk_session_run(session, 1);
        cr_assert_eq(session->scenes[0]->contacts->len, 0, "frame %d", frame);
    }
    cr_assert_eq(session->scenes[0]->boxes->len, 2);
}

Test(overlay, rows_lost_to_the_limit_of_eight_on_a_line_are_marked)
{
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(HkSession) session = open_game("game.nes");
    test_script(session, "wait 10\npoke rock_x 10 20 30 40 50 60 70 80\npoke rock_y 100 100 100 100 100 100 100 105\n"
                         "poke rock_look 0 0 0 0 0 0 0 0\nwait 3");
    g_autoptr(GArray) shapes = hk_overlay_shapes(session, HK_LAYER_SPRITES);
    cr_assert_not_null(nth_shape(shapes, HK_SHAPE_SPRITE, 8));
    cr_assert_null(nth_shape(shapes, HK_SHAPE_SPRITE, 9), "hidden sprites are not outlined");
    assert_rect(nth_shape(shapes, HK_SHAPE_DROPPED, 0), (HkRect){80, 105, 87, 107});
    cr_assert_null(nth_shape(shapes, HK_SHAPE_DROPPED, 1));
}

Test(overlay, the_coincidence_bit_names_its_two_sprites_and_their_first_pixel)
{
    build_msx_game();
    g_autoptr(HkSession) session = open_game("game.rom");
    test_script(session, "wait 40\npoke hero_x 122\nwait 2");
    g_autofree char *touching = hk_overlay_hardware_verdict(session);
    cr_assert_str_eq(touching, "clear");
    test_script(session, "poke hero_x 124\nwait 2");
    g_autofree char *overlapping = hk_overlay_hardware_verdict(session);
    cr_assert_str_eq(overlapping, "set by sprites 0 and 1 at 130, 63");
}

Test(overlay, a_miss_is_explained_by_its_edge_and_gap)
{
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(HkSession) session = open_game("game.nes");
    test_script(session, "wait 10");
    const HkLiveBox *boxes = (const HkLiveBox *)session->scenes[0]->boxes->data;
    g_autofree char *why = hk_describe_pair(&boxes[0], &boxes[1]);
    cr_assert_str_eq(why, "rocks[0].body lies beyond the right edge of hero[0].body, with 22 free pixels between them");
}

/* With every rock empty: LDY, LDX, nine times LDA abs,X + BNE + DEX + BPL (the last not taken), STY abs, RTS. */
enum { EMPTY_LOOP_CYCLES = 2 + 2 + 9 * (4 + 3 + 2 + 3) - 1 + 4 + 6 };

Test(overlay, cycles_are_those_of_the_routine_alone)
{
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(HkSession) session = open_game("game.nes");
    test_script(session, "wait 10\npoke rock_look 255\nwait 1");
    cr_assert_eq(session->scenes[0]->cycles, EMPTY_LOOP_CYCLES);
}

Test(overlay, cycles_leave_out_an_interrupt_and_carry_across_a_frame_and_a_snapshot)
{
    enum { DELAY_CYCLES = 2 + 30 * (2 + 256 * 5 - 1 + 2 + 3) - 1 };
    build_nes_game(FAULT_SLOW, 1);
    g_autoptr(HkSession) session = open_game("game.nes");
    test_script(session, "wait 10\npoke rock_look 255\nwait 4");
    int calls = 0;
    for (int frame = 0; frame < 8; frame++) {
        HkSnapshot *snapshot = hk_session_save(session);
        hk_session_run(session, 3);
        hk_session_load(session, snapshot);
        hk_snapshot_free(snapshot);
        hk_session_run(session, 1);
        long cycles = session->scenes[0]->cycles;
        cr_assert(cycles == 0 || cycles == DELAY_CYCLES + EMPTY_LOOP_CYCLES, "%ld", cycles);
        calls += cycles > 0;
    }
    cr_assert_eq(calls, 4);
}

/* The routine outlasts a frame, so every call is interrupted. With the MSX's waits: LD BC; then 3,000 times DEC BC,
 * LD A,B, OR C and a JR that is 5 shorter the last time; and RET. */
Test(overlay, cycles_leave_out_a_z80_interrupt_in_either_mode)
{
    enum { CYCLES = 11 + 3000 * (7 + 5 + 5 + 13) - 5 + 11 };
    build_msx_game();
    for (int mode = 1; mode <= 2; mode++) {
        g_autofree char *source =
            g_strdup_printf("hero_x equ $E000\nhero_y equ $E001\nrock_x equ $E002\nrock_y equ $E003\nlook equ $E004\n"
                            "touching equ $E005\ninterrupts equ $E006\n"
                            " org $4000\n db 'AB'\n dw start\n ds 12\n"
                            "start: di\n ld hl,handler\n ld ($D0FF),hl\n ld a,$D0\n ld i,a\n im %d\n ei\n"
                            "main: call collide\n jr main\n"
                            "collide: ld bc,3000\nspin: dec bc\n ld a,b\n or c\n jr nz,spin\n ret\n"
                            "handler: push af\n in a,($99)\n ld (interrupts),a\n pop af\n ei\n ret\n ds $6000-$\n",
                            mode);
        test_write("slow.asm", source);
        test_run_ok("pasmo slow.asm game.rom game.sym");
        g_autoptr(HkSession) session = open_game("game.rom");
        if (!session->game->bios)
            test_skip_or_fail("C-BIOS");
        int calls = 0;
        for (int frame = 0; frame < 12; frame++) {
            hk_session_run(session, 1);
            long cycles = session->scenes[0]->cycles;
            cr_assert(cycles == 0 || cycles == CYCLES, "mode %d: %ld cycles, not %d", mode, cycles, CYCLES);
            calls += cycles > 0;
        }
        cr_assert_geq(calls, 6);
        cr_assert_eq(test_peek(session, "interrupts") != 0xFF, mode == 2);
    }
}

static bool sprites_cover_art(const HkSession *session, const HkLiveBox *box)
{
    HkHardwareSprite sprites[HK_MAX_HARDWARE_SPRITES];
    int count = session->machine->ops->sprites(session->machine, sprites);
    const HkFrameView *view = hk_probe_view(box->group, box->frame);
    for (int y = 0; y < view->sprite->height; y++) {
        for (int x = 0; x < view->sprite->width; x++) {
            bool covered = !hk_view_pixel(view, x, y);
            for (int i = 0; i < count && !covered; i++)
                covered =
                    hk_hardware_sprite_covers(&sprites[i], box->x - view->origin_x + x, box->y - view->origin_y + y);
            if (!covered)
                return false;
        }
    }
    return true;
}

Test(overlay, the_players_box_stays_on_its_art_through_random_play_of_both_demos)
{
    static const char *const demos[] = {"arrow-mace.nes", "rocket.rom"};
    for (size_t i = 0; i < G_N_ELEMENTS(demos); i++) {
        g_autoptr(HkSession) session = test_play_built(demos[i]);
        g_autoptr(GRand) random = g_rand_new_with_seed(1);
        hk_session_run(session, 30);
        for (int frame = 0; frame < 600; frame++) {
            if (frame % 7 == 0)
                session->input.pads[0] = (uint8_t)g_rand_int(random);
            hk_session_run(session, 1);
            const HkScene *shown = hk_session_shown_scene(session);
            cr_assert(sprites_cover_art(session, &g_array_index(shown->boxes, HkLiveBox, 0)), "%s, frame %ld, lag %d",
                      demos[i], session->frame, session->lag.frames);
            cr_assert_null(hk_scene_disagreement(shown));
        }
    }
}
