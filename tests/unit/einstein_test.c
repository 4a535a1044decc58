/* The Einstein: the tutorial's listing, the system calls and their costs, and the ports. */
#include "tests/support/z80_rig.h"

TestSuite(einstein, .timeout = 600);

enum { ROCK_X = 0x025C, ROCK_Y = 0x025D, RED = 6, BLUE = 4, RESULTS = 0x8000 };

static HkMachine *start_listing(void)
{
    g_autofree char *path = test_data_path("seeds/rocket.asm");
    g_autoptr(GBytes) program = test_pasmo_file(path);
    cr_assert_eq(g_bytes_get_size(program), 397);
    return test_einstein_new(program);
}

static HkMachine *start(const char *code)
{
    g_autofree char *source = g_strconcat(" org $100\nmos macro function\n rst 8\n db function\n endm\n", code, NULL);
    g_autoptr(GBytes) program = test_pasmo(source);
    return test_einstein_new(program);
}

Test(einstein, the_listing_is_red_exactly_where_the_boxes_share_a_pixel)
{
    g_autoptr(TestMachine) einstein = start_listing();
    test_run_frames(einstein, 2, "");
    /* The neighbourhood, and whole lines through it; with HITKIT_TEST_SLOW, every position that the keys reach. */
    bool everywhere = g_getenv("HITKIT_TEST_SLOW");
    for (int y = 0; y <= 175; y++) {
        for (int x = 0; x <= 248; x++) {
            if (!everywhere && !(x >= 140 && x <= 172 && y >= 72 && y <= 104) && x != 156 && y != 88)
                continue;
            einstein->ops->poke(einstein, ROCK_X, x);
            einstein->ops->poke(einstein, ROCK_Y, y);
            /* A pass takes a little over a frame. */
            HkMachineFrame frame = test_run_frames(einstein, 3, "");
            int expected = x >= 149 && x <= 163 && y >= 81 && y <= 95 ? RED : BLUE;
            if (frame.border != expected || frame.pixels[HK_PICTURE_WIDTH * 192 - 1] != expected || frame.warning)
                cr_assert_fail("at (%d,%d) the backdrop is %d", x, y, frame.border);
        }
    }
}

Test(einstein, the_listings_pixels_touch_at_183_of_those_positions)
{
    g_autoptr(TestMachine) einstein = start_listing();
    /* The rocket's flame would touch too, so its two patterns are blanked before they are sent. */
    enum { FLAMES = 0x026D };
    for (int i = 0; i < 16; i++)
        einstein->ops->poke(einstein, FLAMES + i, 0);
    int touching = 0;
    for (int i = 0; i < 15 * 15; i++) {
        einstein->ops->poke(einstein, ROCK_X, 149 + i % 15);
        einstein->ops->poke(einstein, ROCK_Y, 81 + i / 15);
        touching += test_run_frames(einstein, 4, "").hardware_hit;
    }
    cr_assert_eq(touching, 183);
}

Test(einstein, the_listing_moves_with_one_key_and_stops_with_two)
{
    g_autoptr(TestMachine) einstein = start_listing();
    test_run_frames(einstein, 20, "D W");
    test_assert_memory(einstein, ROCK_X, "7C 58");
    test_run_frames(einstein, 200, "D");
    test_run_frames(einstein, 120, "W");
    test_assert_memory(einstein, ROCK_X, "F8 00");
}

static void note_cycles(void *user, const HkMachine *machine, HkCpuState cpu)
{
    (void)machine;
    *(int64_t *)user = (int64_t)cpu.cycles - *(int64_t *)user;
}

/* The costs, and the values of A, are those of MOS 1.2. */
Test(einstein, calls_cost_what_they_do_in_the_rom)
{
    static const struct {
        const char *before, *call, *keys;
        int cost, a;
    } calls[] = {
        {"", "mos $B5", "", 2081, 0},          {"", "mos $B5", "SPACE", 2219, ' '},
        {"", "mos $B5", "W", 2974, 'W'},       {"", "mos $B5", "SHIFT 1", 2935, '!'},
        {"", "mos $B5", "CTRL C", 3098, 3},    {"", "mos $B5", "W A", 3202, 0},
        {"", "mos $9B", "", 729, 0},           {"", "mos $9B", "W", 3664, 'W'},
        {"", "mos $9C", "W", 26745, 'W'},      {"mos $9C", "mos $9C", "W", 2881159, 'W'},
        {"ld a,65", "mos $9E", "", 5702, 'A'}, {"ld a,12", "mos $9E", "", 568415, 12},
        {"", "mos $A6", "", 1350, -1},         {"mos $A8", "mos $A7", "", 1372, -1},
        {"", "mos $A9", "", 31527, -1},        {"", "mos $CF\n db 'AAA',$C1", "", 27410, -1},
        {"", "mos $BE", "", 675496, -1},       {"ld bc,$1234\n ld de,$5678", "mos $CE", "", 1326, -1},
    };
    static HkWatch watch = {.reached = note_cycles};
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        g_autofree char *code =
            g_strdup_printf(" %s\n jp $200\n ds $200-$\n %s\n jp $300\n ds $300-$\n ld ($8000),a\n jr $",
                            calls[i].before, calls[i].call);
        g_autoptr(TestMachine) einstein = start(code);
        int64_t cycles = 0;
        watch.user = &cycles;
        watch.marks[0x200] = watch.marks[0x300] = 1;
        HkInput input = test_keys(calls[i].keys);
        for (int frame = 0; frame < 40; frame++)
            einstein->ops->run_frame(einstein, &input, &watch);
        cr_expect_eq(cycles - 10, calls[i].cost, "%s with \"%s\": %d", calls[i].call, calls[i].keys, (int)cycles - 10);
        cr_expect(calls[i].a < 0 || einstein->ops->peek(einstein, RESULTS) == calls[i].a, "call %zu", i);
    }
}

/* Copies the first 12 characters of a row of the screen to RESULTS. */
#define READ_ROW(row)                                                                                                  \
    " ld bc,$3C00+40*" #row                                                                                            \
    "\n ld hl,$8000\nnext: mos $C2\n ld (hl),a\n inc bc\n inc l\n ld a,l\n cp 12\n jr nz,next\n ret\n"

static void assert_row(const char *code, const char *expected)
{
    g_autoptr(TestMachine) einstein = start(code);
    cr_assert_null(test_run_frames(einstein, 60, "").fault);
    for (int i = 0; expected[i]; i++)
        cr_assert_eq(einstein->ops->peek(einstein, RESULTS + i), expected[i], "column %d of \"%s\"", i, expected);
}

Test(einstein, the_print_calls_put_text_on_the_screen)
{
    assert_row(" ld hl,$12AB\n mos $A9\n ld a,$3C\n mos $AA\n mos $AB\n mos $CF\n db 'o','k'+128\n" READ_ROW(0),
               "12AB 3C 3Cok");
    assert_row(" ld de,text\n ld c,9\n call 5\n ld e,'!'\n ld c,2\n call 5\n" READ_ROW(1) "text: db 'a',13,10,'bc$'",
               "bc! ");
    assert_row(" ld b,25\nline: ld a,b\n mos $AB\n mos $A6\n djnz line\n" READ_ROW(0), "17 ");
    assert_row(" ld bc,$1234\n ld de,$5678\n mos $CE\n ex de,hl\n mos $A9\n ex de,hl\n mos $A9\n" READ_ROW(0),
               "0626 0060");
}

Test(einstein, a_character_is_drawn_from_the_font_in_video_memory_six_pixels_on)
{
    g_autoptr(TestMachine) einstein =
        start(" ld bc,$1800+8*32+7\n ld a,$84\n mos $C3\n mos $A8\n mos $A8\n ld a,'H'\n mos $9E\n ret");
    const uint8_t *pixels = test_run_frames(einstein, 3, "").pixels;
    for (int x = 0; x < 20; x++)
        cr_expect_eq(pixels[7 * HK_PICTURE_WIDTH + x], x == 1 || x == 6 || x == 7 || x == 12 ? 15 : BLUE, "x %d", x);
    cr_expect(pixels[13] == 15 && pixels[15] == BLUE && pixels[3 * HK_PICTURE_WIDTH + 15] == 15);
}

Test(einstein, keys_and_sticks_read_through_the_ports)
{
    g_autoptr(TestMachine) einstein =
        start(" ld a,14\n out (2),a\n ld a,$BF\n out (3),a\n ld a,15\n out (2),a\n in a,(2)\n ld ($8000),a\n"
              " in a,($20)\n ld ($8001),a\n ld a,4\n out ($38),a\n in a,($38)\n ld ($8002),a\n"
              " ld a,7\n out ($38),a\n in a,($38)\n ld ($8003),a\n jr $100");
    test_run_frames(einstein, 1, "A D W SHIFT");
    test_assert_memory(einstein, RESULTS, "AF 7F 80 80");
    einstein->ops->run_frame(einstein, &(HkInput){.pads = {HK_PAD_RIGHT, HK_PAD_DOWN | HK_PAD_A}}, NULL);
    test_assert_memory(einstein, RESULTS, "FF FD FF 00");
}

Test(einstein, a_frame_is_79746_t_states_and_its_end_interrupts_nothing)
{
    g_autoptr(TestMachine) einstein = start(" ld a,$E0\n out (9),a\n ld a,$81\n out (9),a\n halt\n jp 0");
    test_run_frames(einstein, 1, "");
    uint64_t before = einstein->ops->cpu(einstein).cycles;
    test_run_frames(einstein, 100, "");
    cr_assert_eq((einstein->ops->cpu(einstein).cycles - before) / 100, 79746);
    cr_assert_eq(einstein->ops->cpu(einstein).pc, 0x109);
}

Test(einstein, what_is_not_modelled_is_a_fault_that_names_it)
{
    static const char *const cases[][2] = {{" nop\n mos $A4", "MOS call $A4 at PC $0101"},
                                           {" ld c,15\n call 5", "DOS call 15"},
                                           {" out ($24),a", "port $24"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestMachine) einstein = start(cases[i][0]);
        test_assert_contains(test_run_frames(einstein, 1, "").fault, cases[i][1]);
    }
}

Test(einstein, files_that_are_no_program_are_refused)
{
    static const char disk[60160] = "EXTENDED CPC DSK", large[60160];
    static const struct {
        const char *data;
        size_t size;
        const char *expected;
    } files[] = {{disk, sizeof disk, "disk image"}, {large, sizeof large, "60160 bytes"}, {large, 0, "empty"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        char message[HK_MESSAGE_SIZE];
        g_autoptr(GBytes) file = g_bytes_new_static(files[i].data, files[i].size);
        cr_assert_null(test_machine_try(file, (HkMachineConfig){.kind = HK_MACHINE_EINSTEIN}, message));
        test_assert_contains(message, files[i].expected);
    }
}

Test(einstein, a_swapped_program_keeps_its_variables_until_reset)
{
#define COUNTER(step)                                                                                                  \
    " ld hl,count\n inc (hl)\nagain: ld a," #step "\n ld ($8000),a\n jr again\n ds $180-$\ncount: db 5"
    g_autoptr(TestMachine) einstein = start(COUNTER(1));
    g_autoptr(GBytes) other = test_pasmo(" org $100\n" COUNTER(2));
    test_run_frames(einstein, 1, "");
    cr_assert(einstein->ops->swap_rom(einstein, g_bytes_get_data(other, NULL), g_bytes_get_size(other)));
    test_run_frames(einstein, 1, "");
    test_assert_memory(einstein, RESULTS, "02");
    test_assert_memory(einstein, 0x180, "06");
    einstein->ops->reset(einstein);
    test_assert_memory(einstein, 0x180, "05");
}
