/* The workload's export, built by the real ca65 and cc65 and called from C, on a 6502 that is not ours. */
#include "editor/proof/workload.h"
#include "tests/target/boxes/projects.h"

TestSuite(box_sim65, .timeout = 300);

enum { SHOTS = HK_WORKLOAD_SHOTS, ENEMIES = HK_WORKLOAD_ENEMIES, PAIRS = SHOTS * ENEMIES, SCENES = 300 };
enum { LIST_BYTES = 1 + 2 * PAIRS, LOAD_ADDRESS = 0x0200, STUB = 0xFF00, EMPTY_CALL_CYCLES = 12 };
enum { NOTHING, FRAME, SCANS, EACH_PAIR };

/* Reads scenes until its input ends, and writes a count and two lists for each. Its argument picks what makes them. */
static const char caller[] =
    "#include <unistd.h>\n"
    "#include \"game.h\"\n"
    "static uint8_t count, a[128], b[128], i, j;\n"
    "static void nothing(void) {}\n"
    "static void keep(void)\n"
    "{\n"
    "    for (shots_vs_enemies_count = 0, i = 0; i < count; ++i, ++shots_vs_enemies_count) {\n"
    "        shots_vs_enemies_a[i] = a[i];\n"
    "        shots_vs_enemies_b[i] = b[i];\n"
    "    }\n"
    "}\n"
    "static void scans(void)\n"
    "{\n"
    "    int found;\n"
    "    shots_vs_enemies_place();\n"
    "    for (count = i = 0; i < SHOTS_SLOTS; ++i)\n"
    "        for (found = shots_vs_enemies_scan(i), j = 0; j < found; ++j, ++count)\n"
    "            a[count] = shots_vs_enemies_a[j], b[count] = shots_vs_enemies_b[j];\n"
    "    keep();\n"
    "}\n"
    "static void pairs(void)\n"
    "{\n"
    "    shots_vs_enemies_place();\n"
    "    for (count = i = 0; i < SHOTS_SLOTS; ++i)\n"
    "        for (j = 0; j < ENEMIES_SLOTS; ++j)\n"
    "            if ((i & 1 ? shots_vs_enemies_test(i, j) : shots_vs_enemies_pair(i, j)) == 1)\n"
    "                a[count] = i, b[count] = j, ++count;\n"
    "    keep();\n"
    "}\n"
    "static void (*const routines[])(void) = {nothing, shots_vs_enemies_frame, scans, pairs};\n"
    "int main(int argc, char **argv)\n"
    "{\n"
    "    void (*routine)(void) = routines[argv[argc - 1][0] - '0'];\n"
    "    hk_init();\n"
    "    while (read(0, shots_x, 8) == 8) {\n"
    "        read(0, shots_y, 8), read(0, shots_frame, 8);\n"
    "        read(0, enemies_x, 16), read(0, enemies_y, 16), read(0, enemies_frame, 16);\n"
    "        routine();\n"
    "        write(1, &shots_vs_enemies_count, 1);\n"
    "        write(1, shots_vs_enemies_a, 128), write(1, shots_vs_enemies_b, 128);\n"
    "    }\n"
    "    return 0;\n"
    "}\n";

static const char *const arrays[] = {"shots_x", "shots_y", "shots_frame", "enemies_x", "enemies_y", "enemies_frame"};

typedef struct {
    GByteArray *input;
    uint16_t hits[SCENES][SHOTS]; /* a bit for each enemy */
} Scenes;

static void add_scene(Scenes *scenes, int number, HkLineup *lineup)
{
    for (size_t array = 0; array < G_N_ELEMENTS(arrays); array++) {
        for (int i = 0; i < (array < 3 ? SHOTS : ENEMIES); i++) {
            const HkSlot *slot = hk_lineup_slot(lineup, array >= 3, i);
            uint8_t byte = (uint8_t)((int[]){slot->x, slot->y, slot->frame}[array % 3]);
            g_byte_array_append(scenes->input, &byte, 1);
        }
    }
    HkHit hits[HK_MAX_PAIRS];
    for (int i = hk_lineup_hits(lineup, hits) - 1; i >= 0; i--)
        scenes->hits[number][hits[i].a] |= (uint16_t)(1u << hits[i].b);
}

/* A third each of the workload's frames, its crowds, and frames at the seams. */
static void write_scenes(Scenes *scenes, const HkProject *project)
{
    g_autofree HkLineup *lineup = g_new(HkLineup, 1);
    hk_lineup_init(lineup, project, 0);
    HkWorkload workloads[2];
    hk_workload_start(&workloads[0], HK_CASE_FRAME, HK_DEFAULT_SEED);
    hk_workload_start(&workloads[1], HK_CASE_CROWD, HK_DEFAULT_SEED);
    uint32_t random = HK_DEFAULT_SEED;
    for (int i = 0; i < SCENES; i++) {
        if (i % 3 < 2)
            hk_workload_next(&workloads[i % 3], lineup);
        else
            hk_lineup_arrange(lineup, i % 2 ? HK_LINEUP_SEAMS : HK_LINEUP_GRAZING, hk_target(HK_TARGET_NES), &random);
        add_scene(scenes, i, lineup);
    }
    test_write_bytes("scenes", scenes->input->data, scenes->input->len);
}

/* Checks the lists, and returns the cycles that sim65 counted for the whole program. */
static long simulate(const Scenes *scenes, int routine)
{
    test_run_ok("sim65 -c game %d < scenes > lists", routine);
    size_t size;
    g_autofree char *output = test_read("lists", &size);
    cr_assert_gt(size, (size_t)SCENES * LIST_BYTES);
    for (int scene = 0; routine != NOTHING && scene < SCENES; scene++) {
        const uint8_t *list = (const uint8_t *)output + scene * LIST_BYTES;
        uint16_t listed[SHOTS] = {0};
        for (int i = 0; i < list[0]; i++)
            listed[list[1 + i] % SHOTS] ^= (uint16_t)(1u << list[1 + PAIRS + i] % ENEMIES);
        cr_assert_arr_eq(listed, scenes->hits[scene], sizeof listed, "routine %d, scene %d", routine, scene);
    }
    return (long)g_ascii_strtoll(output + SCENES * LIST_BYTES, NULL, 10);
}

static int address_of(const char *labels, const char *name)
{
    g_autofree char *ending = g_strdup_printf(" .%s\n", name);
    const char *found = strstr(labels, ending);
    cr_assert_not_null(found, "no label %s", name);
    return (int)g_ascii_strtoll(found - 4, NULL, 16);
}

static HkBare *load_program(void)
{
    size_t size;
    g_autofree char *program = test_read("game", &size);
    size_t header = g_str_has_prefix(program, "sim65") ? 12 : 1;
    HkBare *bare = g_new0(HkBare, 1);
    memcpy(bare->memory + LOAD_ADDRESS, program + header, size - header);
    return bare;
}

/* sim65 2.18 takes a branch's page from its opcode, where the chip takes it from the next instruction. They agree
 * unless a branch is in a page's last two bytes. */
static bool branch_may_end_a_page(void)
{
    g_autofree HkBare *bare = load_program();
    g_autofree char *labels = test_read("game.lbl", NULL);
    int end = address_of(labels, "hk_init");
    for (int address = address_of(labels, "shots_vs_enemies_frame"); address < end; address++) {
        if (address % 256 >= 254 && (bare->memory[address] & 0x1F) == 0x10)
            return true;
    }
    return false;
}

static void link_program(void)
{
    for (int padding = 0; padding == 0 || branch_may_end_a_page(); padding++) {
        cr_assert_lt(padding, 256);
        g_autofree char *source = g_strdup_printf(".code\n.res %d\n", padding);
        test_write("padding.s", source);
        test_run_ok("cl65 -t sim6502 -Ln game.lbl -o game padding.s caller.o game.o");
    }
}

/* The cycles of calling `entry` on every scene, with the linked program on our own 6502. */
static long emulate(const Scenes *scenes, const char *entry)
{
    g_autofree HkBare *bare = load_program();
    g_autofree char *labels = test_read("game.lbl", NULL);
    int routine = address_of(labels, entry);
    memcpy(bare->memory + STUB, (const uint8_t[]){0x20, (uint8_t)routine, (uint8_t)(routine >> 8)}, 3);
    bare->m6502.s = 0xFF;

    long cycles = 0;
    const uint8_t *input = scenes->input->data;
    for (int scene = 0; scene < SCENES; scene++) {
        for (size_t array = 0; array < G_N_ELEMENTS(arrays); array++) {
            size_t slots = array < 3 ? SHOTS : ENEMIES;
            memcpy(bare->memory + address_of(labels, arrays[array]), input, slots);
            input += slots;
        }
        cycles += hk_bare_run_6502(bare, STUB, STUB + 3, 100000);
    }
    return cycles;
}

static void check_build(const char *build)
{
    test_need_program("cl65");
    test_need_program("sim65");
    test_write("caller.c", caller);
    test_run_ok("hitkit bench --print-project --build %s | "
                "sed 's/\"max_hits\"/\"use\": [\"frame\", \"scan\", \"pair\", \"test\"], &/' > game.hitkit",
                build);
    test_run_ok("hitkit export game.hitkit --format ca65 --parts routines,wrappers -o game.s && "
                "hitkit export game.hitkit --format header --target nes --parts routines,wrappers -o game.h && "
                "cl65 -t sim6502 -O -g -c caller.c game.s");
    link_program();

    g_autoptr(HkProject) project = hk_workload_project(HK_DEFAULT_SEED, HK_BUILD_FAST, HK_USE_DEFAULT);
    g_autoptr(GByteArray) input = g_byte_array_new();
    Scenes scenes = {.input = input};
    write_scenes(&scenes, project);
    simulate(&scenes, SCANS);
    simulate(&scenes, EACH_PAIR);
    long from_c = simulate(&scenes, FRAME) - simulate(&scenes, NOTHING) + SCENES * EMPTY_CALL_CYCLES;
    long ours = emulate(&scenes, "_shots_vs_enemies_frame");
    cr_assert_eq(from_c, ours, "sim65 counts %ld cycles, and our 6502 %ld", from_c, ours);
    cr_assert_leq(from_c, emulate(&scenes, "shots_vs_enemies_frame") * 105 / 100);
}

Test(box_sim65, the_fast_build_gives_the_same_answers_and_cycles_from_c)
{
    check_build("fast");
}

Test(box_sim65, the_small_build_gives_the_same_answers_and_cycles_from_c)
{
    check_build("small");
}
