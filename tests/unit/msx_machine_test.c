/* The MSX behind the machine interface: starting, input, messages, sprites and the watch. */
#include "cores/machines/keyboard.h"
#include "tests/support/z80_rig.h"

TestSuite(msx_machine, .timeout = 120);

enum { RESULTS = 0xC000 };

#define PAIR(first, second) " ld a," #first "\n out ($99),a\n ld a," #second "\n out ($99),a\n"
#define WAIT_FOR_BLANK " in a,($99)\n in a,($99)\n rlca\n jr nc,$-3\n"
#define WAIT_FOR_PICTURE WAIT_FOR_BLANK " ld bc,1000\n dec bc\n ld a,b\n or c\n jr nz,$-3\n"

static HkMachine *start(const char *code, TestBios bios)
{
    g_autoptr(GBytes) rom = test_cartridge(code);
    return test_msx_new(rom, bios, 60);
}

Test(msx_machine, it_stands_at_the_first_instruction_when_new_and_after_reset)
{
    for (TestBios bios = TEST_NO_BIOS; bios <= TEST_CBIOS; bios++) {
        g_autoptr(TestMachine) msx = start(" in a,($A8)\n ld ($C001),a\n jr $", bios);
        for (int round = 0; round < 2; round++) {
            cr_assert_eq(msx->ops->cpu(msx).pc, 0x4010);
            cr_assert_eq(msx->ops->cpu(msx).sp, 0xF2EC);
            msx->ops->poke(msx, RESULTS + 1, 0);
            cr_assert_null(test_run_frames(msx, 1, "").fault);
            test_assert_memory(msx, RESULTS + 1, "F4");
            msx->ops->reset(msx);
        }
    }
}

Test(msx_machine, the_bios_reads_the_keyboard_and_counts_frames)
{
    g_autoptr(TestMachine) msx = start(" ei\nagain: halt\n xor a\n call $D5\n ld ($C001),a\n jr again", TEST_CBIOS);
    enum { JIFFY = 0xFC9E };
    test_run_frames(msx, 3, "DOWN LEFT");
    test_assert_memory(msx, RESULTS + 1, "06");
    uint8_t before = msx->ops->peek(msx, JIFFY);
    test_run_frames(msx, 50, "");
    cr_assert_eq((uint8_t)(msx->ops->peek(msx, JIFFY) - before), 50);
}

Test(msx_machine, a_missing_bios_is_a_fault_that_names_the_call_and_the_way_out)
{
    static const char *const cases[][2] = {
        {" call $004D", "WRTVRM ($004D) in the BIOS, to return to $4013"},
        {" call $0024", "ENASLT"},
        {" call $00A2", "CHPUT"},
        {" call $00D5", "GTSTCK"},
        {" call $0141", "SNSMAT"},
        {" call $1234", "a routine ($1234)"},
        {" ei\n halt", "KEYINT"},
        {" ret", "returned to the BIOS"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestMachine) msx = start(cases[i][0], TEST_NO_BIOS);
        const char *fault = test_run_frames(msx, 3, "").fault;
        test_assert_contains(fault, cases[i][1]);
        test_assert_contains(fault, "--bios FILE.");
        msx->ops->reset(msx);
        cr_assert_null(msx->ops->frame(msx).fault);
    }
}

Test(msx_machine, code_in_ram_below_4000_is_no_call_to_the_bios)
{
    g_autoptr(TestMachine) msx =
        start(" ld a,$F7\n out ($A8),a\n ld a,$C9\n ld ($5F),a\n call $5F\n ld ($C001),a\n jr $", TEST_NO_BIOS);
    cr_assert_null(test_run_frames(msx, 1, "").fault);
    test_assert_memory(msx, RESULTS + 1, "C9");
}

Test(msx_machine, an_msx2_program_is_refused_by_name)
{
    static const char *const programs[] = {" ld a,5\n call $5F", " call $15F", PAIR(6, $80), PAIR($C0, $AE)};
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        g_autoptr(TestMachine) msx = start(programs[i], TEST_CBIOS);
        test_assert_contains(test_run_frames(msx, 2, "").fault, "this is an MSX2 program");
    }
    g_autoptr(TestMachine) msx = start(" ld a,2\n call $5F\n out ($9A),a\n" PAIR(0, $8E) " jr $", TEST_CBIOS);
    cr_assert_null(test_run_frames(msx, 60, "").fault);
}

Test(msx_machine, every_key_reads_as_one_low_bit_of_its_row)
{
    g_autoptr(TestMachine) msx = start("again: ld hl,$C000\nrow: ld a,l\n out ($AA),a\n in a,($A9)\n ld (hl),a\n"
                                       " inc l\n bit 4,l\n jr z,row\n jr again",
                                       TEST_NO_BIOS);
    for (int i = 0; i < HK_KEY_ROWS * HK_KEY_BITS; i++) {
        HkKey key = {i / HK_KEY_BITS, i % HK_KEY_BITS};
        test_run_frames(msx, 1, hk_key_name(key));
        for (int row = 0; row < 16; row++)
            cr_assert_eq(msx->ops->peek(msx, RESULTS + row), row == key.row ? 0xFF ^ 1 << key.bit : 0xFF);
    }
}

Test(msx_machine, each_joystick_reads_through_the_sound_chip)
{
#define READ_STICK(select, to)                                                                                         \
    " ld a,15\n out ($A0),a\n ld a," #select "\n out ($A1),a\n ld a,14\n out ($A0),a\n in a,($A2)\n and 63\n ld (" #to \
    "),a\n"
    static const uint8_t pins[] = {HK_PAD_UP, HK_PAD_DOWN, HK_PAD_LEFT, HK_PAD_RIGHT, HK_PAD_A, HK_PAD_B, HK_PAD_START};
    g_autoptr(TestMachine) msx = start(READ_STICK($8F, $C000) READ_STICK($CF, $C001) " jr $4010", TEST_NO_BIOS);
    for (int stick = 0; stick < 2; stick++) {
        for (size_t pin = 0; pin < sizeof pins; pin++) {
            HkInput input = {0};
            input.pads[stick] = pins[pin];
            msx->ops->run_frame(msx, &input, NULL);
            cr_assert_eq(msx->ops->peek(msx, RESULTS + stick), 0x3F & ~(1 << pin));
            cr_assert_eq(msx->ops->peek(msx, RESULTS + !stick), 0x3F);
        }
    }
}

Test(msx_machine, a_tone_comes_out_at_its_pitch_at_both_rates)
{
#define PSG(number, value) " ld a," #number "\n out ($A0),a\n ld a," #value "\n out ($A1),a\n"
    g_autoptr(GBytes) rom = test_cartridge(PSG(0, 254) PSG(8, 15) " jr $");
    for (int hertz = 50; hertz <= 60; hertz += 10) {
        g_autoptr(TestMachine) msx = test_msx_new(rom, TEST_NO_BIOS, hertz);
        HkMachineFrame frame = test_run_frames(msx, 20, "");
        int samples = 0, rises = 0, last = frame.samples[frame.sample_count - 1];
        for (int i = 0; i < 100; i++) {
            frame = test_run_frames(msx, 1, "");
            for (size_t n = 0; n < frame.sample_count; last = frame.samples[n++], samples++)
                rises += last < 0 && frame.samples[n] >= 0;
        }
        cr_expect_float_eq(samples, 100 * HK_SAMPLE_RATE / frame.frames_per_second, 2);
        cr_expect_float_eq((double)rises * HK_SAMPLE_RATE / samples, 3579545.0 / 32 / 254, 1);
    }
}

/* The first warning in a few frames. `padding` starts at $4100, and one more OUT follows it. */
static char *warning_for(const char *before, const char *padding)
{
    g_autofree char *code = g_strconcat(before, " jp $4100\n ds $4100-$\n", padding, " out ($98),a\n jr $", NULL);
    g_autoptr(TestMachine) msx = start(code, TEST_NO_BIOS);
    for (int i = 0; i < 4; i++) {
        const char *warning = test_run_frames(msx, 1, "").warning;
        if (warning)
            return g_strdup(warning);
    }
    return NULL;
}

Test(msx_machine, video_writes_under_29_t_states_apart_in_the_picture_are_reported_with_the_pc)
{
#define OUT " out ($98),a\n"
    g_autofree char *at_12 = warning_for(WAIT_FOR_PICTURE, OUT);
    test_assert_contains(at_12, "write at PC $4102");
    g_autofree char *at_28 = warning_for(WAIT_FOR_PICTURE, OUT " ld e,0\n ld e,0\n");
    test_assert_contains(at_28, "write at PC $4106");
    cr_assert_null(warning_for(WAIT_FOR_PICTURE, OUT " nop\n nop\n inc de\n"));
    cr_assert_null(warning_for(WAIT_FOR_BLANK, OUT));
    cr_assert_null(warning_for(PAIR($A0, $81) WAIT_FOR_PICTURE, OUT));
}

Test(msx_machine, a_halt_with_interrupts_off_is_reported_once_and_the_frames_go_on)
{
    g_autoptr(TestMachine) msx = start(" di\n halt", TEST_NO_BIOS);
    test_assert_contains(test_run_frames(msx, 1, "").warning, "HALT at PC $4011");
    cr_assert_null(test_run_frames(msx, 10, "").warning);
    cr_assert_gt(msx->ops->cpu(msx).cycles, 10 * 59736);
}

#define SEND(high, from, count)                                                                                        \
    " xor a\n out ($99),a\n ld a," #high "\n out ($99),a\n"                                                            \
    " ld hl," #from "\n ld bc," #count "*256+$98\n otir\n"

static const char sprite_scene[] = WAIT_FOR_BLANK PAIR($E2, $81) SEND($78, pattern, 32) SEND($5B, table, 29)
    WAIT_FOR_PICTURE " ld b,0\n djnz $\n ld b,0\n djnz $\n" PAIR(
        1, $5B) " ld a,77\n out ($98),a\n jr $\n"
                "pattern: db $F0\n ds 15,$80\n ds 15,0\n db $01\n"
                "table: db 10,20,1,2, 12,20,0,3, 14,10,0,$84, 16,90,0,5, 18,120,0,6, 250,0,0,7, 209,0,0,8, 208";

Test(msx_machine, the_sprite_list_is_what_the_frame_was_drawn_from)
{
    g_autoptr(TestMachine) msx = start(sprite_scene, TEST_NO_BIOS);
    HkHardwareSprite sprites[HK_MAX_HARDWARE_SPRITES];
    /* In the third frame, sprite 0 gets a new X below its last row. */
    HkMachineFrame frame = test_run_frames(msx, 3, "");
    cr_assert_eq(msx->ops->sprites(msx, sprites), 7);
    const HkHardwareSprite *first = &sprites[0];
    cr_assert(first->x == 20 && first->y == 11 && first->w == 16 && first->h == 16);
    cr_assert(first->pattern == 0 && first->colour == 2 && first->dropped_rows == 0);
    cr_assert(first->opaque[0] == 0xF0000000 && first->opaque[15] == 0x80010000 && first->opaque[16] == 0);
    cr_assert(sprites[2].x == -22 && sprites[2].colour == 4);
    /* Sprite 4 starts on line 19, and sprite 0 ends on line 26. */
    cr_assert(sprites[4].number == 4 && sprites[4].dropped_rows == 0xFF && sprites[4].opaque[0] == 0xF0000000);
    cr_assert(sprites[5].y == -5 && sprites[5].opaque[0] == 0xF0000000 && sprites[6].y == 210);
    cr_assert(frame.sprite_overflow && frame.hardware_hit && frame.hit_x == 20 && frame.hit_y == 13);

    frame = test_run_frames(msx, 1, "");
    msx->ops->sprites(msx, sprites);
    cr_assert(sprites[0].x == 77 && !frame.hardware_hit);
}

Test(msx_machine, a_change_under_the_beam_shows_from_there_on)
{
    g_autoptr(TestMachine) msx = start(WAIT_FOR_PICTURE PAIR(6, $87) " jr $", TEST_NO_BIOS);
    HkMachineFrame frame = test_run_frames(msx, 2, "");
    const uint8_t *change = memchr(frame.pixels, 6, HK_PICTURE_WIDTH * 192);
    /* The delay is 30,000 T-states, and a little more for the code around it: 131 or 132 lines, of which 70 are blank.
     */
    cr_assert(change && (change - frame.pixels) / HK_PICTURE_WIDTH >= 61 &&
              (change - frame.pixels) / HK_PICTURE_WIDTH <= 62);
    cr_assert_null(memchr(change, 7, frame.pixels + HK_PICTURE_WIDTH * 192 - change));
    cr_assert_eq(frame.border, 6);
}

typedef struct {
    HkWatch watch;
    int count;
    HkCpuState seen[4];
} Visits;

static void note_visit(void *user, const HkMachine *machine, HkCpuState cpu)
{
    Visits *visits = user;
    visits->seen[visits->count++] = cpu;
    cr_assert_eq(machine->ops->cpu(machine).pc, cpu.pc);
    visits->watch.marks[cpu.pc] = 0;
    if (cpu.pc == 0x4015)
        visits->watch.marks[machine->ops->peek(machine, cpu.sp) | 0x4000] = 1;
}

Test(msx_machine, the_watch_is_told_before_each_marked_instruction_and_may_move_its_marks)
{
    static Visits visits = {.watch = {.marks = {[0x4010] = 1, [0x4015] = 1}, .reached = note_visit, .user = &visits}};
    g_autoptr(TestMachine) msx = start("again: call work\n jr again\nwork: nop\n ret", TEST_NO_BIOS);
    msx->ops->run_frame(msx, &(HkInput){0}, &visits.watch);
    cr_assert_eq(visits.count, 3);
    const HkCpuState *seen = visits.seen;
    cr_assert(seen[0].pc == 0x4010 && seen[1].pc == 0x4015 && seen[2].pc == 0x4013 && seen[1].sp == seen[0].sp - 2);
    cr_assert_eq(seen[1].cycles - seen[0].cycles, 18);
    cr_assert_eq(seen[2].cycles - seen[1].cycles, 5 + 11);
}

Test(msx_machine, a_rom_of_the_same_shape_swaps_in_without_a_restart)
{
    g_autoptr(TestMachine) msx = start(" ld a,1\n ld ($C000),a\nagain: ld a,2\n ld ($C001),a\n jr again", TEST_NO_BIOS);
    g_autoptr(GBytes) other = test_cartridge(" ld a,3\n ld ($C000),a\nagain: ld a,4\n ld ($C001),a\n jr again");
    test_run_frames(msx, 1, "");
    cr_assert_not(msx->ops->swap_rom(msx, g_bytes_get_data(other, NULL), 0x2000));
    cr_assert(msx->ops->swap_rom(msx, g_bytes_get_data(other, NULL), 0x4000));
    test_run_frames(msx, 1, "");
    test_assert_memory(msx, RESULTS, "01 04");
}
