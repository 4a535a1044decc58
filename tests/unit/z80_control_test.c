/* What the Z80's vectors do not cover: interrupts, HALT, waits, chained prefixes, and the bare harness. */
#include "cores/cpu/z80.h"
#include "cores/machines/bare.h"
#include "tests/support/support.h"

TestSuite(z80, .timeout = 60);

enum { NOP = 0x00, HALT = 0x76, EI = 0xFB, STACK = 0x8000 };

static uint8_t memory[65536];

/* Offers the interrupt before each instruction, as a machine does. Returns the cycle on which it was taken. */
static uint64_t run_to_interrupt(HkZ80 *cpu, const HkZ80Bus *bus)
{
    for (;;) {
        uint64_t before = cpu->cycles;
        hk_z80_poll_interrupt(cpu, bus);
        if (cpu->cycles != before)
            return before;
        cr_assert_lt(cpu->cycles, 1000, "the interrupt was never taken");
        hk_z80_run(cpu, bus, 1000);
    }
}

Test(z80, an_interrupt_waits_for_the_instruction_after_the_last_ei)
{
    memcpy(memory, (uint8_t[]){NOP, EI, EI, NOP, NOP}, 5);
    HkZ80Bus bus = hk_z80_flat_bus(memory);
    bus.interrupt = true;
    HkZ80 cpu = {.sp = STACK, .interrupt_mode = 1};
    cr_assert_eq(run_to_interrupt(&cpu, &bus), 16);
    cr_assert_eq(cpu.cycles, 16 + 13);
    cr_assert_eq(cpu.pc, 0x38);
    cr_assert_eq(hk_z80_stack_top(&cpu, &bus), 4);
    cr_assert(!cpu.iff1 && !cpu.iff2);
    cr_assert_eq(cpu.r, 5);
}

Test(z80, mode_2_wakes_a_halt_through_the_vector)
{
    memory[0] = HALT;
    memory[0x12FF] = 0x78;
    memory[0x1300] = 0x56;
    HkZ80Bus bus = hk_z80_flat_bus(memory);
    HkZ80 cpu = {.sp = STACK, .interrupt_mode = 2, .i = 0x12, .iff1 = true};
    hk_z80_run(&cpu, &bus, 98);
    hk_z80_run(&cpu, &bus, 98);
    cr_assert(cpu.halted && cpu.cycles == 100 && cpu.r == 25);
    bus.interrupt = true;
    hk_z80_poll_interrupt(&cpu, &bus);
    cr_assert(!cpu.halted && cpu.pc == 0x5678 && cpu.cycles == 119);
    cr_assert_eq(hk_z80_stack_top(&cpu, &bus), 1);
}

Test(z80, the_last_of_several_prefixes_counts_and_no_interrupt_parts_them)
{
    memcpy(memory, (uint8_t[]){EI, 0xDD, 0xDD, 0xFD, 0x21, 0x34, 0x12}, 7);
    HkZ80Bus bus = hk_z80_flat_bus(memory);
    bus.interrupt = true;
    HkZ80 cpu = {.sp = STACK};
    cr_assert_eq(run_to_interrupt(&cpu, &bus), 4 + 4 + 4 + 14);
    cr_assert_eq(hk_z80_pair(&cpu, HK_Z80_IYH), 0x1234);
    cr_assert_eq(hk_z80_pair(&cpu, HK_Z80_IXH), 0);
}

Test(z80, memory_full_of_prefixes_does_not_hold_up_a_run)
{
    memset(memory, 0xDD, sizeof memory);
    HkZ80Bus bus = hk_z80_flat_bus(memory);
    HkZ80 cpu = {0};
    hk_z80_run(&cpu, &bus, 400);
    cr_assert_eq(cpu.cycles, 400);
}

Test(z80, an_interrupt_straight_after_ld_a_i_clears_the_parity_flag)
{
    memcpy(memory, (uint8_t[]){EI, 0xED, 0x57}, 3);
    HkZ80Bus bus = hk_z80_flat_bus(memory);
    bus.interrupt = true;
    HkZ80 cpu = {.sp = STACK, .i = 1};
    run_to_interrupt(&cpu, &bus);
    cr_assert_eq(cpu.registers[HK_Z80_A], 1);
    cr_assert_eq(cpu.registers[HK_Z80_F] & HK_Z80_PARITY, 0);
}

Test(z80, the_bare_cpu_adds_a_wait_to_each_opcode_fetch)
{
    static const struct {
        uint8_t code[4];
        int size, cycles;
    } cases[] = {
        {{NOP}, 1, 5},
        {{0xD3, 0x98}, 2, 12},             /* OUT (n),A */
        {{0xED, 0xA3}, 2, 18},             /* OUTI */
        {{0xED, 0x00}, 2, 10},             /* undefined */
        {{0xDD, 0xCB, 0x00, 0x46}, 4, 22}, /* BIT 0,(IX+0): its third and fourth bytes are plain reads */
    };
    static HkBare bare = {.z80.m1_waits = 1};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        memcpy(bare.memory, cases[i].code, 4);
        cr_expect_eq(hk_bare_run_z80(&bare, 0, cases[i].size, 100), cases[i].cycles, "case %zu", i);
    }
}

Test(z80, the_bare_cpu_carries_registers_in_and_out)
{
    /* ADD IX,BC; ADD IY,DE; EXX; EX AF,AF'; PUSH HL; EI */
    static HkBare bare = {.memory = {0xDD, 0x09, 0xFD, 0x19, 0xD9, 0x08, 0xE5, EI}};
    bare.z80.bc = 0x0102, bare.z80.de = 0x0304, bare.z80.hl = 0x0506, bare.z80.ix = 0x1000, bare.z80.iy = 0x2000;
    bare.z80.af2 = 0x0708, bare.z80.hl2 = 0x090A, bare.z80.sp = STACK;
    cr_assert_gt(hk_bare_run_z80(&bare, 0, 8, 1000), 0);
    cr_assert(bare.z80.ix == 0x1102 && bare.z80.iy == 0x2304 && bare.z80.af == 0x0708 && bare.z80.hl == 0x090A);
    cr_assert(bare.z80.bc2 == 0x0102 && bare.z80.de2 == 0x0304 && bare.z80.hl2 == 0x0506);
    cr_assert(bare.z80.sp == STACK - 2 && bare.memory[STACK - 1] == 0x09 && bare.z80.interrupts_enabled);
}

Test(z80, the_bare_cpu_gives_up_at_its_limit_and_on_a_halt)
{
    static HkBare bare = {.memory = {NOP, NOP, HALT}, .z80.m1_waits = 1};
    cr_assert_eq(hk_bare_run_z80(&bare, 0, 2, 10), 10);
    cr_assert_eq(hk_bare_run_z80(&bare, 0, 2, 9), -1);
    cr_assert_eq(hk_bare_run_z80(&bare, 0, 3, 1000), -1);
}
