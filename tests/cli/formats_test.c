/* Every format, edge convention and choice of parts, given to the real tools just as it is written. */
#include "tests/support/support.h"

TestSuite(export_formats, .timeout = 120);

/* Facing up, the box is columns -3..1 and rows -4..-2 from the origin; facing down, rows 1..3. The second frame of each
 * pose has no box. */
static void write_project(void)
{
    test_write_json("game.hitkit",
                    "{'hitkit': 1, 'sprites': [{'name': 'dart', 'size': [8, 8], 'origin': [4, 4], 'poses': ["
                    "{'direction': 'up', 'frames': [{'boxes': {'hit': {'x': 1, 'y': 0, 'w': 5, 'h': 3}}}, {'pixels': "
                    "['...1....', '..111...', '.11211..', '...2....', '...2....', '...2....', '..323...', '..3.3...']}"
                    "]}, {'direction': 'down', 'mirror': 'up'}]}],"
                    "'groups': [{'name': 'shots', 'slots': 8, 'sprites': ['dart']}],"
                    "'checks': [{'a': 'shots.hit', 'b': 'shots.hit'}]}");
    test_write("nes.cfg", "MEMORY { Z: start = 0, size = 256, file = \"\"; R: start = $300, size = $500, file = \"\";\n"
                          "  P: start = $8000, size = $8000; }\n"
                          "SEGMENTS { ZEROPAGE: load = Z, type = zp; BSS: load = R, type = bss;\n"
                          "  RODATA: load = P, type = ro; CODE: load = P, type = ro; }\n");
}

/* Each turns `in` into the bytes of `out`. */
static const struct {
    const char *format, *program, *command;
} tools[] = {
    {"bin", "cp", "cp in out"},
    {"ca65", "ca65", "ca65 in -o in.o && ld65 -C nes.cfg -o out in.o"},
    {"pasmo", "pasmo", "pasmo in out"},
    {"sdas", "sdasz80", "cp in in.s && sdasz80 -o in.s && sdldz80 -n -i in.ihx in.rel && makebin -p in.ihx out"},
    {"c", "cc65", "cp in in.c && cc65 -W error in.c && ca65 in.s && ld65 -C nes.cfg -o out in.o"},
};

static void build(size_t tool, const char *options)
{
    test_need_program(tools[tool].program);
    test_run_ok("rm -f out && hitkit export game.hitkit --format %s %s -o in && %s", tools[tool].format, options,
                tools[tool].command);
}

Test(export_formats, each_gives_the_rules_bytes_with_each_edge_convention)
{
    static const struct {
        const char *edges;
        int8_t arrays[5][4];
    } conventions[] = {
        {"inclusive", {{-4, 0, 1, 0}, {-2, 0, 3, 0}, {-3, 0, -3, 0}, {1, 0, 1, 0}, {1, 0, 1, 0}}},
        {"exclusive", {{-4, 0, 1, 0}, {-1, 0, 4, 0}, {-3, 0, -3, 0}, {2, 0, 2, 0}, {1, 0, 1, 0}}},
        {"size", {{-3, 0, -3, 0}, {-4, 0, 1, 0}, {5, 0, 5, 0}, {3, 0, 3, 0}, {1, 0, 1, 0}}},
        {"size-1", {{-3, 0, -3, 0}, {-4, 0, 1, 0}, {4, 0, 4, 0}, {2, 0, 2, 0}, {1, 0, 1, 0}}},
    };
    write_project();
    for (size_t i = 0; i < G_N_ELEMENTS(conventions); i++) {
        g_autofree char *options = g_strconcat("--parts tables --edges ", conventions[i].edges, NULL);
        test_write_bytes("right", conventions[i].arrays, sizeof conventions[i].arrays);
        for (size_t tool = 0; tool < G_N_ELEMENTS(tools); tool++) {
            build(tool, options);
            test_run_ok("cmp out right # %s, %s", tools[tool].format, options);
        }
    }
}

Test(export_formats, each_builds_with_any_parts)
{
    static const char *const choices[] = {"",
                                          "--parts graphics",
                                          "--parts routines",
                                          "--parts tables,graphics",
                                          "--parts graphics,routines",
                                          "--parts routines,graphics,tables"};
    write_project();
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        for (size_t tool = 0; tool < G_N_ELEMENTS(tools); tool++)
            build(tool, choices[i]);
    }
}
