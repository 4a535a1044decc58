/* The Z80 routines as the real pasmo builds them, on a Z80 that is not ours. */
#include "editor/proof/claim.h"
#include "editor/proof/cpu.h"
#include "editor/proof/workload.h"
#include "tests/target/boxes/projects.h"

#include <z80ex/z80ex.h>

TestSuite(box_z80ex, .timeout = 300);

enum { CALL = 0xCD, CALL_BYTES = 3, HANDLER = 0x38, STACK = 0xFFF0, MOST_STEPS = 10000000, RANDOM_PROJECTS = 40 };

/* push hl, ld hl,$A5A5, push hl three times, pop hl four times, ei, ret: it spoils what lies below the stack. */
static const uint8_t handler[] = {0xE5, 0x21, 0xA5, 0xA5, 0xE5, 0xE5, 0xE5, 0xE1, 0xE1, 0xE1, 0xE1, 0xFB, 0xC9};

typedef struct {
    const HkProject *project;
    HkRig *rig; /* the same export on our own Z80 */
    char *label;
    HkLineup lineup;
    bool interrupted; /* before every instruction */
    Z80EX_CONTEXT *cpu;
    uint8_t memory[65536];
} Machine;

static Z80EX_BYTE fetch(Z80EX_CONTEXT *cpu, Z80EX_WORD address, int m1, void *machine)
{
    z80ex_w_states(cpu, m1 ? 1 : 0);
    return ((const Machine *)machine)->memory[address];
}

static void store(G_GNUC_UNUSED Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE value, void *machine)
{
    if (address < hk_proof_z80.ram)
        cr_assert_fail("a write to ROM, at $%04X", address);
    ((Machine *)machine)->memory[address] = value;
}

static int address_of(const Machine *machine, const char *suffix)
{
    return hk_rig_symbol(machine->rig, "%s_%s", machine->label, suffix);
}

static void assemble_with_pasmo(Machine *machine)
{
    const HkUnit *unit = hk_rig_unit(machine->rig);
    g_autoptr(GString) source = g_string_new(NULL);
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        if (item->kind == HK_ITEM_EXTERNAL)
            g_string_append_printf(source, "%s equ %d\n", item->name, hk_rig_symbol(machine->rig, "%s", item->name));
    }
    g_autofree char *export = hk_claim_source(unit, NULL);
    g_string_append_printf(source, "HK_RAM equ %d\n org %d\n%s", hk_rig_symbol(machine->rig, "HK_RAM_START"),
                           hk_proof_z80.code, export);
    test_write("game.asm", source->str);
    test_run_ok("pasmo game.asm game.bin");
    size_t size;
    g_autofree char *bytes = test_read("game.bin", &size);
    cr_assert_eq(size, (size_t)hk_rig_footprint(machine->rig).rom);
    memcpy(machine->memory + hk_proof_z80.code, bytes, size);
}

static Machine *new_machine(const HkProject *project, bool interrupted)
{
    test_need_program("pasmo");
    Machine *machine = g_new0(Machine, 1);
    machine->project = project;
    machine->rig = test_box_rig(project, HK_TARGET_MSX);
    machine->label = hk_check_label(project, project->checks->pdata[0]);
    machine->interrupted = interrupted;
    machine->cpu = z80ex_create(fetch, machine, store, machine, NULL, NULL, NULL, NULL, NULL, NULL);
    hk_lineup_init(&machine->lineup, project, 0);
    memcpy(machine->memory + HANDLER, handler, sizeof handler);
    assemble_with_pasmo(machine);
    return machine;
}

static void free_machine(Machine *machine)
{
    z80ex_destroy(machine->cpu);
    hk_rig_free(machine->rig);
    g_free(machine->label);
    g_free(machine);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Machine, free_machine)

static int program_counter(const Machine *machine)
{
    return z80ex_get_reg(machine->cpu, regPC);
}

static long step(const Machine *machine)
{
    long cycles = z80ex_step(machine->cpu);
    while (z80ex_last_op_type(machine->cpu) != 0)
        cycles += z80ex_step(machine->cpu);
    return cycles;
}

static void interrupt(const Machine *machine)
{
    int resume = program_counter(machine);
    if (!z80ex_int(machine->cpu))
        cr_assert_fail("interrupts are off at $%04X", resume);
    while (program_counter(machine) != resume)
        step(machine);
}

/* Returns the T-states with the call, and without the interrupts. */
static long call(Machine *machine, const char *routine, int a, int l)
{
    int address = address_of(machine, routine);
    memcpy(machine->memory, (const uint8_t[]){CALL, (uint8_t)address, (uint8_t)(address >> 8)}, CALL_BYTES);
    const int values[][2] = {{regPC, 0}, {regSP, STACK}, {regAF, a << 8}, {regHL, l}, {regIM, 1}, {regIFF1, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        z80ex_set_reg(machine->cpu, (Z80_REG_T)values[i][0], (Z80EX_WORD)values[i][1]);

    long cycles = 0;
    for (int steps = 0; program_counter(machine) != CALL_BYTES; steps++) {
        if (steps == MOST_STEPS || program_counter(machine) >= hk_proof_z80.ram)
            cr_assert_fail("%s is still running, at $%04X", routine, program_counter(machine));
        if (machine->interrupted)
            interrupt(machine);
        cycles += step(machine);
    }
    return cycles;
}

static void require(const Machine *machine, bool holds, const char *what)
{
    if (holds)
        return;
    g_autoptr(GError) error = g_error_new(HK_ERROR, HK_ERROR_INVALID, "on libz80ex, %s", what);
    test_assert_verified(false, machine->project, error);
}

/* `hits[a]` has a bit for each slot of b that should be listed. */
static void check_list(const Machine *machine, uint64_t hits[HK_MAX_SLOTS])
{
    int count = machine->memory[address_of(machine, "count")];
    const uint8_t *a = machine->memory + address_of(machine, "a");
    const uint8_t *b = machine->memory + address_of(machine, "b");
    for (int i = 0; i < count; i++) {
        require(machine, a[i] < HK_MAX_SLOTS && b[i] < HK_MAX_SLOTS && hits[a[i]] >> b[i] & 1,
                "a listed pair is no hit");
        hits[a[i]] ^= UINT64_C(1) << b[i];
    }
    bool lost = false;
    for (int slot = 0; slot < HK_MAX_SLOTS; slot++)
        lost |= hits[slot] != 0;
    require(machine, !lost || count == machine->lineup.capacity, "a hit is missing");
    require(machine, lost == (machine->memory[address_of(machine, "full")] != 0), "_full is wrong");
}

static void check_frame(Machine *machine)
{
    g_autofree HkHit *expected = g_new(HkHit, HK_MAX_PAIRS);
    uint64_t hits[HK_MAX_SLOTS] = {0};
    for (int i = hk_lineup_hits(&machine->lineup, expected) - 1; i >= 0; i--)
        hits[expected[i].a] |= UINT64_C(1) << expected[i].b;
    HkHitList list;
    require(machine, call(machine, "frame", 0, 0) == hk_rig_frame(machine->rig, 0, &list), "frame's time differs");
    check_list(machine, hits);
}

static void check_placed(Machine *machine, int a)
{
    const HkLineup *lineup = &machine->lineup;
    require(machine, call(machine, "place", 0, 0) == hk_rig_place(machine->rig, 0), "place's time differs");
    uint64_t hits[HK_MAX_SLOTS] = {0};
    for (int b = 0; b < lineup->side[1].group->slots; b++) {
        bool hit = hk_lineup_pair_hits(lineup, (HkHit){a, b});
        hits[a] |= (uint64_t)hit << b;
        if (address_of(machine, "pair") < 0)
            continue;
        long cycles = call(machine, "pair", a, b);
        require(machine, (z80ex_get_reg(machine->cpu, regAF) & 1) == hit, "pair is wrong");
        HkBare *bare = hk_rig_bare(machine->rig);
        bare->z80.af = (uint16_t)(a << 8);
        bare->z80.hl = (uint16_t)b;
        require(machine, cycles == hk_rig_call(machine->rig, address_of(machine, "pair")), "pair's time differs");
    }
    if (address_of(machine, "scan") < 0)
        return;
    HkHitList list;
    long ours = hk_rig_scan(machine->rig, 0, a, &list) - hk_rig_overhead(machine->rig, HK_USE_SCAN);
    require(machine, call(machine, "scan", a, 0) == ours, "scan's time differs");
    check_list(machine, hits);
}

static void check_scene(Machine *machine, int number)
{
    hk_lineup_load(&machine->lineup, machine->rig);
    int ram = hk_proof_z80.ram;
    memcpy(machine->memory + ram, hk_rig_bare(machine->rig)->memory + ram, (size_t)(hk_proof_z80.ram_end - ram));
    if (address_of(machine, "frame") >= 0)
        check_frame(machine);
    if (address_of(machine, "place") >= 0)
        check_placed(machine, number % machine->lineup.side[0].group->slots);
}

static void check_lineups(const HkProject *project, bool interrupted, int rounds)
{
    g_autoptr(Machine) machine = new_machine(project, interrupted);
    uint32_t random = HK_DEFAULT_SEED;
    for (int i = 0; i < rounds * HK_LINEUP_KIND_COUNT; i++) {
        hk_lineup_arrange(&machine->lineup, (HkLineupKind)(i % HK_LINEUP_KIND_COUNT), hk_target(HK_TARGET_MSX),
                          &random);
        check_scene(machine, i);
    }
}

Test(box_z80ex, the_workload_has_the_same_answers_and_t_states)
{
    for (HkBuild build = HK_BUILD_FAST; build <= HK_BUILD_SMALL; build++) {
        g_autoptr(HkProject) project = hk_workload_project(HK_DEFAULT_SEED, build, HK_USE_DEFAULT);
        g_autoptr(Machine) machine = new_machine(project, false);
        for (HkCase which = HK_CASE_FRAME; which <= HK_CASE_CROWD; which++) {
            HkWorkload workload;
            hk_workload_start(&workload, which, HK_DEFAULT_SEED);
            for (int scene = 0; scene < HK_WORKLOAD_SCENES; scene++) {
                hk_workload_next(&workload, &machine->lineup);
                check_scene(machine, 0);
            }
        }
    }
}

Test(box_z80ex, random_projects_have_the_same_answers_and_t_states)
{
    uint32_t random = HK_DEFAULT_SEED + 1;
    for (int i = 0; i < RANDOM_PROJECTS; i++) {
        g_autoptr(HkProject) project = test_random_box_project(&random);
        check_lineups(project, false, 3);
    }
}

/* A crowd makes the routines set the stack pointer. */
Test(box_z80ex, an_interrupt_before_every_instruction_changes_nothing)
{
    for (int i = 0; i < 4; i++) {
        g_autoptr(HkProject) project = hk_workload_project(HK_DEFAULT_SEED, (HkBuild)(i % 2), HK_USE_DEFAULT);
        ((HkCheck *)project->checks->pdata[0])->max_hits = i < 2 ? 128 : 5;
        check_lineups(project, true, 8);
    }
}
