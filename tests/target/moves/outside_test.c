/* The real ca65 and pasmo give the built-in assembler's bytes, and sim65 and libz80ex our CPUs' answers and cycles.
 *
 * A driver in assembly repeats calls that were made in the rig, and gives up at the first other answer. */
#include "cores/cpu/m6502.h"
#include "editor/proof/claim.h"
#include "editor/proof/cpu.h"
#include "sdk/export/assemble_unit.h"
#include "tests/target/moves/games.h"
#include "tests/target/moves/z80ex_run.h"

TestSuite(moves_outside, .timeout = 300);

enum { ROM = 0x2000, RAM = 0x0300, ZERO_PAGE = 2, SCENES = 30, PROJECTS = 6, ALL_RIGHT = 100 };

/* The driver's instructions, each up to its operand. */
typedef struct {
    const char *load, *store, *store_end, *fetch, *fetch_end, *call, *jump, *compare, *unless_equal, *carry_to_byte;
    const char *slot_a, *slot_b, *end;
} Syntax;

static const Syntax syntaxes[HK_TARGET_COUNT] = {
    [HK_TARGET_NES] = {"lda #", "sta ", "", "lda ", "", "jsr ", "jmp ", "cmp #", "beq *+5\n jmp ", "lda #0\n rol a",
                       "tax", "ldy #", "jmp $FFF9"},
    [HK_TARGET_MSX] = {"ld a,", "ld (", "),a", "ld a,(", ")", "call ", "jp ", "cp ", "jp nz,", "ld a,0\n rla", "",
                       "ld l,", "halt"},
};

typedef struct {
    HkVerification verification;
    const Syntax *syntax;
    GString *text;
} Driver;

static void put_byte(Driver *driver, const char *label, int offset, int value)
{
    const Syntax *syntax = driver->syntax;
    g_string_append_printf(driver->text, " %s%d\n %s%s+%d%s\n", syntax->load, value & UINT8_MAX, syntax->store, label,
                           offset, syntax->store_end);
}

static void expect_accumulator(Driver *driver, int value)
{
    g_string_append_printf(driver->text, " %s%d\n %swrong\n", driver->syntax->compare, value,
                           driver->syntax->unless_equal);
}

static int rig_byte(Driver *driver, const char *label, int offset)
{
    HkRig *rig = driver->verification.rig;
    return hk_rig_bare(rig)->memory[hk_rig_symbol(rig, "%s", label) + offset];
}

static void expect_byte(Driver *driver, const char *label, int offset)
{
    g_string_append_printf(driver->text, " %s%s+%d%s\n", driver->syntax->fetch, label, offset,
                           driver->syntax->fetch_end);
    expect_accumulator(driver, rig_byte(driver, label, offset));
}

static void put_slot(Driver *driver, const HkActor *actor, int x, int y)
{
    const HkGroup *group = actor->plan.group;
    hk_rig_set_slot(driver->verification.rig, group, 0, hk_actor_slot_near(actor, x, y, actor->reach / 2));
    for (HkBinding array = HK_BIND_X; array < (group->world ? HK_BIND_X_SUB : HK_BIND_X_HI); array++) {
        g_autofree char *label = hk_group_array_label(group, array);
        put_byte(driver, label, 0, rig_byte(driver, label, 0));
    }
}

typedef enum { ANSWERS_NOTHING, ANSWERS_IN_A, ANSWERS_IN_CARRY } Answers;

static void put_call(Driver *driver, const char *label, const char *name, HkArguments arguments, Answers answers)
{
    HkRig *rig = driver->verification.rig;
    const Syntax *syntax = driver->syntax;
    g_string_append_printf(driver->text, " %s0\n", syntax->slot_b);
    if (hk_rig_unit(rig)->target->id == HK_TARGET_MSX) {
        int speeds = (uint8_t)arguments.step.dy << 8 | (uint8_t)arguments.step.dx;
        g_string_append_printf(driver->text, " ld hl,%d\n ld de,%d\n", arguments.x,
                               arguments.has_point ? arguments.y : speeds);
    } else if (arguments.has_point) {
        for (int i = 0; i < 2; i++) {
            put_byte(driver, "hk_x", i, arguments.x >> 8 * i);
            put_byte(driver, "hk_y", i, arguments.y >> 8 * i);
        }
    } else {
        put_byte(driver, "hk_dx", 0, arguments.step.dx);
        put_byte(driver, "hk_dy", 0, arguments.step.dy);
    }
    g_string_append_printf(driver->text, " %s0\n %s\n %s%s_%s\n %s\n", syntax->load, syntax->slot_a, syntax->call,
                           label, name, answers == ANSWERS_IN_CARRY ? syntax->carry_to_byte : "");
    HkAnswer answer = hk_rig_ask(rig, label, name, arguments);
    if (answers != ANSWERS_NOTHING)
        expect_accumulator(driver, answers == ANSWERS_IN_A ? answer.value : answer.carry);
}

static void put_scene(Driver *driver, const HkActor *p, const HkActor *q)
{
    HkArguments point = {.has_point = true, .x = hk_verify_between(&driver->verification, 0, 300)};
    point.y = hk_verify_between(&driver->verification, 0, 60);
    HkArguments move = {.step = hk_verify_step(&driver->verification)};
    put_slot(driver, p, point.x, point.y);
    put_slot(driver, q, point.x, point.y);
    put_call(driver, "hk_map", "at", point, ANSWERS_IN_A);
    put_call(driver, "p_head", "point", point, ANSWERS_IN_CARRY);
    put_call(driver, "p_body", "map_flags", move, ANSWERS_IN_A);
    put_call(driver, "p_vs_q", "pixel", move, ANSWERS_IN_CARRY);
    put_call(driver, "p_vs_q", "swept", move, ANSWERS_IN_CARRY);
    if (p->plan.group->world) {
        put_call(driver, "p_vs_q", "frame", move, ANSWERS_NOTHING);
        expect_byte(driver, "p_vs_q_count", 0);
        put_call(driver, "p_vs_q", "place", move, ANSWERS_NOTHING);
        put_call(driver, "p_vs_q", "pair", move, ANSWERS_IN_CARRY);
        put_call(driver, "p_vs_q", "scan", move, ANSWERS_IN_A);
    }
    put_call(driver, "p_vs_q", "slide", move, ANSWERS_IN_A);
    put_call(driver, "p_body", "map_move", move, ANSWERS_IN_A);
    expect_byte(driver, "p_x", 0);
    expect_byte(driver, "p_y", 0);
}

static char *write_driver(HkRig *rig, uint32_t seed)
{
    const Syntax *syntax = &syntaxes[hk_rig_unit(rig)->target->id];
    Driver driver = {{.rig = rig, .random = seed}, syntax, g_string_new(NULL)};
    g_autoptr(HkActor) p = hk_actor_new(&driver.verification, "p", "body");
    g_autoptr(HkActor) q = hk_actor_new(&driver.verification, "q", "head");
    g_string_append_printf(driver.text, "start:\n %shk_init\n", syntax->call);
    put_call(&driver, "hk_map", "select", (HkArguments){0}, ANSWERS_NOTHING);
    for (int scene = 0; scene < SCENES; scene++)
        put_scene(&driver, p, q);
    g_string_append_printf(driver.text, " %s%d\n %sfinish\nwrong:\n %s1\nfinish:\n %s\n", syntax->load, ALL_RIGHT,
                           syntax->jump, syntax->load, syntax->end);
    return g_string_free(driver.text, FALSE);
}

/* The rest of memory is as sim65 has it, since the positions of empty slots steer the quick tests. */
static void load(uint8_t *memory, const HkAssembly *assembly)
{
    memset(memory, 0xFF, UINT16_MAX + 1);
    memcpy(memory + ROM, assembly->bytes->data, assembly->bytes->len);
}

typedef struct {
    HkAssembly *assembly;
    long cycles; /* on our CPU, from `start` to `finish` */
} Program;

/* Writes game.s, and assembles and runs the same with our own tools. */
static Program build(HkTargetId target, uint32_t seed, const char *preamble)
{
    g_autoptr(HkProject) project = game_random(seed);
    for (guint i = 0; i < project->groups->len; i++) {
        HkGroup *group = project->groups->pdata[i];
        group->empty = HK_DEFAULT_EMPTY;
        group->bound_in_zero_page = false;
        for (HkBinding array = HK_BIND_X; array < HK_BIND_COUNT; array++)
            g_clear_pointer(&group->bind[array], g_free);
    }
    g_autoptr(HkRig) rig = game_rig(project, target);
    g_autofree char *driver = write_driver(rig, seed);
    g_autofree char *exported = hk_claim_source(hk_rig_unit(rig), NULL);
    g_autofree char *source = g_strconcat(preamble, exported, driver, NULL);
    test_write("game.s", source);

    g_autoptr(GError) error = NULL;
    HkPlacement placement = {.rom = ROM, .ram = RAM, .zero_page = ZERO_PAGE, .after = driver};
    Program program = {.assembly = hk_assemble_unit(hk_rig_unit(rig), &placement, &error)};
    cr_assert_not_null(program.assembly, "%s", error ? error->message : "");
    g_autofree HkBare *bare = g_new0(HkBare, 1);
    load(bare->memory, program.assembly);
    hk_proof_cpu(hk_target(target)->cpu_id)->reset(bare, hk_target(target));
    program.cycles = hk_proof_cpu(hk_target(target)->cpu_id)
                         ->run(bare, (uint16_t)hk_assembly_symbol(program.assembly, "start"),
                               (uint16_t)hk_assembly_symbol(program.assembly, "finish"), 100000000);
    return program;
}

/* The outside assembler's game.bin, which must be the program's bytes. */
static void assert_same_bytes(const HkAssembly *assembly)
{
    size_t size;
    g_autofree char *bytes = test_read("game.bin", &size);
    cr_assert_eq(size, assembly->bytes->len);
    cr_assert_arr_eq(bytes, assembly->bytes->data, size);
}

/* sim65 2.19 charges a taken branch for leaving the page of its opcode, where the chip goes by the page of the next
 * instruction. This is what that adds to its count. */
static long sim65_branch_error(const HkAssembly *assembly)
{
    enum { BRANCH_BITS = 0x1F, BRANCH = 0x10, UNTAKEN_CYCLES = 2 };
    g_autofree uint8_t *memory = g_malloc(UINT16_MAX + 1);
    load(memory, assembly);
    HkM6502Bus bus = {0};
    for (size_t page = 0; page < HK_M6502_PAGES; page++)
        bus.readable[page] = bus.writable[page] = memory + page * HK_M6502_PAGE_SIZE;
    HkM6502 cpu = {.quiet_until = UINT64_MAX, .pc = (uint16_t)hk_assembly_symbol(assembly, "start"), .s = 0xFF};
    long error = 0;
    for (int finish = hk_assembly_symbol(assembly, "finish"); cpu.pc != finish;) {
        HkM6502 before = cpu;
        hk_m6502_run(&cpu, &bus, 0, HK_M6502_NO_STOP);
        if ((memory[before.pc] & BRANCH_BITS) == BRANCH && cpu.cycles - before.cycles > UNTAKEN_CYCLES)
            error += (cpu.pc >> 8 != before.pc >> 8) - (cpu.pc >> 8 != (before.pc + 2) >> 8);
    }
    return error;
}

Test(moves_outside, ca65_and_sim65_agree_with_our_assembler_and_6502)
{
    test_need_program("ca65");
    test_need_program("sim65");
    test_write("game.cfg", "MEMORY { ZP: start = 2, size = 254; RAM: start = $300, size = $1D00;\n"
                           "         ROM: start = $2000, size = $DF00, file = %O; }\n"
                           "SEGMENTS { ZEROPAGE: load = ZP, type = zp; BSS: load = RAM, type = bss;\n"
                           "           RODATA: load = ROM; CODE: load = ROM; }\n");
    for (uint32_t seed = 1; seed <= PROJECTS; seed++) {
        Program program = build(HK_TARGET_NES, seed, "");
        g_autoptr(HkAssembly) assembly = program.assembly;
        test_run_ok("ca65 game.s -o game.o && ld65 -C game.cfg game.o -o game.bin");
        assert_same_bytes(assembly);

        int start = hk_assembly_symbol(assembly, "start");
        const uint8_t header[] = {'s', 'i', 'm', '6', '5', 2, 0, 0, ROM & 0xFF, ROM >> 8, start & 0xFF, start >> 8};
        test_write_bytes("header", header, sizeof header);
        g_autoptr(TestRun) run = test_run("cat header game.bin > game.sim && sim65 -c -x 100000000 game.sim");
        cr_assert_eq(run->status, ALL_RIGHT, "project %u: %s", seed, run->err);
        cr_expect_eq(g_ascii_strtoll(run->out, NULL, 10) - sim65_branch_error(assembly), program.cycles,
                     "project %u: %s against our %ld", seed, run->out, program.cycles);
    }
}

Test(moves_outside, pasmo_and_z80ex_agree_with_our_assembler_and_z80)
{
    enum { HALT_CYCLES = 5 };
    test_need_program("pasmo");
    for (uint32_t seed = 1; seed <= PROJECTS; seed++) {
        Program program = build(HK_TARGET_MSX, seed, "HK_RAM equ $300\n org $2000\n");
        g_autoptr(HkAssembly) assembly = program.assembly;
        test_run_ok("pasmo game.s game.bin");
        assert_same_bytes(assembly);
        g_autofree uint8_t *memory = g_malloc(UINT16_MAX + 1);
        load(memory, assembly);
        OutsideRun run = run_on_z80ex(memory, hk_assembly_symbol(assembly, "start"));
        cr_assert_eq(run.accumulator, ALL_RIGHT, "project %u", seed);
        cr_expect_eq(run.cycles - HALT_CYCLES, program.cycles, "project %u", seed);
    }
}
