/* The Z80 against the SingleStepTests vectors: registers, latches, memory, ports and T-states. */
#include "cores/cpu/z80.h"
#include "tests/support/support.h"

#include <jansson.h>
#include <zlib.h>

TestSuite(z80_vectors, .timeout = 600);

enum { CASES = 64160 };

static int field(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

static int item(const json_t *array, size_t index)
{
    return (int)json_integer_value(json_array_get(array, index));
}

static void read_state(HkZ80 *cpu, const json_t *state)
{
    static const char *const names[] = {"b", "c", "d", "e", "h", "l", "f", "a"};
    static const char *const alternates[] = {"bc_", "de_", "hl_"};
    memset(cpu, 0, sizeof *cpu);
    for (int i = 0; i <= HK_Z80_A; i++)
        cpu->registers[i] = field(state, names[i]);
    for (int i = 0; i < 3; i++) {
        cpu->alternates[2 * i] = field(state, alternates[i]) >> 8;
        cpu->alternates[2 * i + 1] = field(state, alternates[i]);
    }
    cpu->alternates[HK_Z80_A] = field(state, "af_") >> 8;
    cpu->alternates[HK_Z80_F] = field(state, "af_");
    hk_z80_set_pair(cpu, HK_Z80_IXH, field(state, "ix"));
    hk_z80_set_pair(cpu, HK_Z80_IYH, field(state, "iy"));
    cpu->pc = field(state, "pc");
    cpu->sp = field(state, "sp");
    cpu->wz = field(state, "wz");
    cpu->i = field(state, "i");
    cpu->r = field(state, "r");
    cpu->interrupt_mode = field(state, "im");
    cpu->iff1 = field(state, "iff1");
    cpu->iff2 = field(state, "iff2");
    cpu->trace = field(state, "q") | (field(state, "ei") ? HK_Z80_TRACE_NO_INTERRUPT : 0) |
                 (field(state, "p") ? HK_Z80_TRACE_READ_IFF : 0);
}

static char *describe(const HkZ80 *cpu)
{
    GString *text = g_string_new("BCDEHLFA IX IY ");
    for (size_t i = 0; i < sizeof cpu->registers; i++)
        g_string_append_printf(text, "%02X", cpu->registers[i]);
    g_string_append_printf(text, " pc %04X sp %04X wz %04X trace %03X r %02X T %d", cpu->pc, cpu->sp, cpu->wz,
                           cpu->trace, cpu->r, (int)cpu->cycles);
    return g_string_free(text, FALSE);
}

typedef struct {
    const json_t *expected; /* [port, value, "r" or "w"], or NULL */
    int matched, wrong;
} Ports;

static void note_access(Ports *ports, uint16_t port, uint8_t value, const char *direction)
{
    bool same = port == item(ports->expected, 0) && value == item(ports->expected, 1) &&
                g_strcmp0(json_string_value(json_array_get(ports->expected, 2)), direction) == 0;
    *(same ? &ports->matched : &ports->wrong) += 1;
}

static uint8_t read_port(void *user, uint16_t port)
{
    uint8_t value = item(((Ports *)user)->expected, 1);
    note_access(user, port, value, "r");
    return value;
}

static void write_port(void *user, uint16_t port, uint8_t value)
{
    note_access(user, port, value, "w");
}

static void fill_memory(uint8_t *memory, const json_t *state)
{
    const json_t *cells = json_object_get(state, "ram");
    for (size_t i = 0; i < json_array_size(cells); i++)
        memory[item(json_array_get(cells, i), 0)] = item(json_array_get(cells, i), 1);
}

static bool passes(const json_t *vector, bool explain)
{
    /* Both carry over from case to case, so comparing them whole also finds a stray write. */
    static uint8_t memory[65536], expected_memory[65536];
    const json_t *initial = json_object_get(vector, "initial");
    const json_t *final = json_object_get(vector, "final");
    HkZ80 cpu, expected;
    read_state(&cpu, initial);
    read_state(&expected, final);
    expected.cycles = json_array_size(json_object_get(vector, "cycles"));
    fill_memory(memory, initial);
    fill_memory(expected_memory, initial);
    fill_memory(expected_memory, final);

    Ports ports = {.expected = json_array_get(json_object_get(vector, "ports"), 0)};
    HkZ80Bus bus = hk_z80_flat_bus(memory);
    bus.in = read_port;
    bus.out = write_port;
    bus.user = &ports;
    hk_z80_run(&cpu, &bus, 1);

    expected.halted = cpu.halted; /* the vectors do not record it */
    bool same_memory = memcmp(memory, expected_memory, sizeof memory) == 0;
    bool same_ports = !ports.wrong && ports.matched == (ports.expected != NULL);
    if (same_memory && same_ports && memcmp(&cpu, &expected, offsetof(HkZ80, halted)) == 0)
        return true;
    if (explain) {
        g_autofree char *got = describe(&cpu);
        g_autofree char *wanted = describe(&expected);
        cr_log_error("%s%s%s\n got    %s\n wanted %s", json_string_value(json_object_get(vector, "name")),
                     same_memory ? "" : ": memory differs", same_ports ? "" : ": ports differ", got, wanted);
    }
    memcpy(memory, expected_memory, sizeof memory);
    return false;
}

Test(z80_vectors, every_case_ends_in_the_recorded_state)
{
    g_autofree char *path = test_data_path("vectors/z80.jsonl.gz");
    gzFile file = gzopen(path, "r");
    cr_assert_not_null(file);
    int cases = 0, failures = 0;
    for (char line[8192]; gzgets(file, line, sizeof line); cases++) {
        json_t *vector = json_loads(line, 0, NULL);
        failures += !vector || !passes(vector, failures < 10);
        json_decref(vector);
    }
    gzclose(file);
    cr_assert_eq(cases, CASES);
    cr_assert_eq(failures, 0, "%d of %d cases fail", failures, cases);
}
