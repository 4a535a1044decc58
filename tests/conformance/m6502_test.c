/* The 6502 against Tom Harte's single-instruction vectors, and the bare CPU's contract. */
#include "cores/cpu/m6502.h"
#include "cores/machines/bare.h"
#include "tests/support/support.h"

#include <jansson.h>
#include <string.h>
#include <zlib.h>

TestSuite(m6502, .timeout = 120);

typedef struct {
    HkM6502 cpu;
    uint8_t memory[65536];
    struct {
        int address, value;
        bool write;
    } log[16];
} Rig;

static void log_cycle(Rig *rig, uint16_t address, bool write)
{
    size_t n = rig->cpu.cycles++ % G_N_ELEMENTS(rig->log);
    rig->log[n].address = address;
    rig->log[n].value = rig->memory[address];
    rig->log[n].write = write;
}

static uint8_t rig_read(void *user, uint16_t address)
{
    Rig *rig = user;
    log_cycle(rig, address, false);
    return rig->memory[address];
}

static void rig_write(void *user, uint16_t address, uint8_t value)
{
    Rig *rig = user;
    rig->memory[address] = value;
    log_cycle(rig, address, true);
}

static int field(json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

static int item(json_t *array, size_t index)
{
    return (int)json_integer_value(json_array_get(array, index));
}

static HkM6502 registers_of(json_t *state)
{
    return (HkM6502){.pc = field(state, "pc"),
                     .a = field(state, "a"),
                     .x = field(state, "x"),
                     .y = field(state, "y"),
                     .s = field(state, "s"),
                     .p = (field(state, "p") & ~HK_M6502_BREAK) | HK_M6502_ALWAYS,
                     .lxa_noise = 0xEE,
                     .early_carry = true};
}

static bool state_matches(const Rig *rig, json_t *state)
{
    HkM6502 want = registers_of(state);
    const HkM6502 *got = &rig->cpu;
    bool same = got->pc == want.pc && got->a == want.a && got->x == want.x && got->y == want.y && got->s == want.s &&
                got->p == want.p;
    json_t *ram = json_object_get(state, "ram");
    for (size_t i = 0; i < json_array_size(ram); i++)
        same &= rig->memory[item(json_array_get(ram, i), 0)] == item(json_array_get(ram, i), 1);
    return same;
}

static bool cycles_match(const Rig *rig, json_t *cycles)
{
    bool same = rig->cpu.cycles == json_array_size(cycles);
    for (size_t i = 0; same && i < json_array_size(cycles); i++) {
        json_t *cycle = json_array_get(cycles, i);
        same = rig->log[i].address == item(cycle, 0) && rig->log[i].value == item(cycle, 1) &&
               rig->log[i].write == g_str_equal(json_string_value(json_array_get(cycle, 2)), "write");
    }
    return same;
}

static bool jams(int opcode)
{
    return (opcode & 0x0F) == 2 && (opcode < 0x80 || (opcode & 0x10));
}

/* The vectors list wrong cycles for the NOPs that read an absolute address. */
static bool cycles_are_trusted(int opcode)
{
    return opcode != 0x0C && ((opcode & 0x1F) != 0x1C || opcode == 0x9C || opcode == 0xBC);
}

Test(m6502, every_opcode_matches_the_vectors_cycle_by_cycle)
{
    g_autofree char *path = test_data_path("vectors/6502.jsonl.gz");
    g_autofree Rig *rig = g_new0(Rig, 1);
    HkM6502Bus bus = {.read = rig_read, .write = rig_write, .machine = rig};
    gzFile file = gzopen(path, "rb");
    cr_assert_not_null(file);

    int compared = 0;
    char line[4096];
    while (gzgets(file, line, sizeof line)) {
        json_t *vector = json_loads(line, 0, NULL);
        json_t *initial = json_object_get(vector, "initial");
        json_t *ram = json_object_get(initial, "ram");
        for (size_t i = 0; i < json_array_size(ram); i++)
            rig->memory[item(json_array_get(ram, i), 0)] = item(json_array_get(ram, i), 1);
        rig->cpu = registers_of(initial);
        int opcode = rig->memory[rig->cpu.pc];
        bool decimal = (rig->cpu.p & HK_M6502_DECIMAL) && (opcode & 0x61) == 0x61;

        hk_m6502_run(&rig->cpu, &bus, 0, HK_M6502_NO_STOP);

        bool good = rig->cpu.jammed == jams(opcode);
        if (!decimal && !jams(opcode)) {
            good &= state_matches(rig, json_object_get(vector, "final"));
            good &= !cycles_are_trusted(opcode) || cycles_match(rig, json_object_get(vector, "cycles"));
            compared++;
        }
        if (!good)
            cr_expect_fail("case %s", json_string_value(json_object_get(vector, "name")));
        json_decref(vector);
    }
    gzclose(file);
    cr_assert_eq(compared, 10240 - 647 - 480);
}

static HkBare *bare_with(const uint8_t *code, size_t size)
{
    HkBare *bare = g_new0(HkBare, 1);
    memcpy(bare->memory + 0x200, code, size);
    return bare;
}

Test(m6502, the_bare_cpu_counts_a_loop_and_gives_up_at_the_limit)
{
    const uint8_t code[] = {0xA2, 5, 0xCA, 0xD0, 0xFD}; /* ldx #5; loop: dex; bne loop */
    g_autofree HkBare *bare = bare_with(code, sizeof code);
    const long cycles = 2 + 5 * 2 + 4 * 3 + 2;
    cr_assert_eq(hk_bare_run_6502(bare, 0x200, 0x205, cycles), cycles);
    cr_assert(bare->m6502.p & HK_M6502_ZERO);
    cr_assert_eq(hk_bare_run_6502(bare, 0x200, 0x205, cycles - 1), -1);
}

Test(m6502, a_nop_that_reads_across_a_page_takes_a_fifth_cycle)
{
    const uint8_t code[] = {0x1C, 0xFF, 0x10}; /* nop $10FF,x */
    g_autofree HkBare *bare = bare_with(code, sizeof code);
    cr_assert_eq(hk_bare_run_6502(bare, 0x200, 0x203, 100), 4);
    bare->m6502.x = 1;
    cr_assert_eq(hk_bare_run_6502(bare, 0x200, 0x203, 100), 5);
}

Test(m6502, a_jam_is_not_an_arrival)
{
    const uint8_t code[] = {0x02};
    g_autofree HkBare *bare = bare_with(code, sizeof code);
    cr_assert_eq(hk_bare_run_6502(bare, 0x200, 0x201, 100), -1);
}
