#include "cores/machines/bare.h"
#include "sdk/asm/encode.h"
#include "tests/unit/asm/fixture.h"

static const char included[] = "    nop\n";

static const char configuration[] = "MEMORY {\n"
                                    "  Z: start = $10, size = $F0, file = \"\";\n"
                                    "  R: start = $300, size = $500, file = \"\";\n"
                                    "  H: start = 0, size = 16, fill = yes, fillval = $EE;\n"
                                    "  P: start = $C000, size = $4000, fill = yes, fillval = $EE;\n"
                                    "}\n"
                                    "SEGMENTS {\n"
                                    "  ZEROPAGE: load = Z, type = zp;\n"
                                    "  BSS: load = R, type = bss, align = 256;\n"
                                    "  HEADER: load = H, type = ro, optional = yes;\n"
                                    "  CODE: load = P, type = ro;\n"
                                    "  RODATA: load = P, type = ro, align = 8;\n"
                                    "  VECTORS: load = P, type = ro, start = $FFFA, optional = yes;\n"
                                    "}\n";

static const HkSegment segments[] = {
    {"ZEROPAGE", 0x10, 0x100, HK_UNSET, .zero_page = true},
    {"BSS", 0x300, 0x800, HK_UNSET, .align = 256},
    {"HEADER", 0, 16, .offset = 0},
    {"CODE", 0xC000, 0xFFFA, .offset = 16},
    {"RODATA", HK_UNSET, .align = 8},
    {"VECTORS", 0xFFFA, 0x10000, .offset = 16 + 0x3FFA},
};

static GBytes *include(const char *name, G_GNUC_UNUSED void *data, G_GNUC_UNUSED GError **error)
{
    const char *text = g_str_equal(name, "included.inc") ? included : "\n    bad\n";
    return g_bytes_new_static(text, strlen(text));
}

static HkAssembly *assemble(HkTargetId target, const char *text, GError **error)
{
    HkProgram program = {hk_target(target)->cpu_id, "main", text, .include = include};
    if (target == HK_TARGET_NES) {
        program.segments = segments;
        program.segment_count = G_N_ELEMENTS(segments);
        program.file_size = 16 + 0x4000;
        program.fill = 0xEE;
    }
    return hk_assemble(&program, error);
}

static void assert_same_as_the_real_tool(HkTargetId target, const char *text)
{
    test_need_program(target == HK_TARGET_NES ? "ca65" : "pasmo");
    test_write("main.s", text);
    test_write("included.inc", included);
    test_write("map.cfg", configuration);
    test_run_ok(target == HK_TARGET_NES ? "ca65 main.s && ld65 -C map.cfg -o real main.o" : "pasmo main.s real");
    g_autoptr(GError) error = NULL;
    g_autoptr(HkAssembly) assembly = assemble(target, text, &error);
    cr_assert_not_null(assembly, "%s", error->message);
    fixture_assert_file("real", assembly->bytes->data, assembly->bytes->len);
}

static const struct {
    const char *file, *names;
    guint count;
    HkBareRun *run;
} cpus[HK_TARGET_COUNT] = {
    [HK_TARGET_NES] = {"every_6502.s", "tiny = $42\nwide = $1234\n", 151, hk_bare_run_6502},
    [HK_TARGET_MSX] = {"every_z80.asm", "wide equ $1234\n org $C000\n", 696, hk_bare_run_z80},
};

static char **every_instruction(HkTargetId target)
{
    g_autofree char *text = fixture_text(cpus[target].file);
    return g_strsplit(g_strchomp(text), "\n", -1);
}

Test(assemblers, every_documented_instruction_has_the_real_tools_bytes)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_auto(GStrv) lines = every_instruction(target);
        g_autoptr(GHashTable) different = g_hash_table_new(g_str_hash, g_str_equal);
        for (char **line = lines; *line; line++)
            g_hash_table_add(different, *line);
        cr_assert_eq(g_hash_table_size(different), cpus[target].count, "%u", g_hash_table_size(different));

        g_autofree char *body = g_strjoinv("\n", lines);
        g_autofree char *text = g_strconcat(cpus[target].names, body, "\n", NULL);
        assert_same_as_the_real_tool(target, text);
    }
}

Test(assemblers, a_whole_program_has_the_real_tools_bytes)
{
    g_autofree char *for_6502 = fixture_text("program_6502.s");
    g_autofree char *for_z80 = fixture_text("program_z80.asm");
    assert_same_as_the_real_tool(HK_TARGET_NES, for_6502);
    assert_same_as_the_real_tool(HK_TARGET_MSX, for_z80);
}

static HkEncoding encode(HkTargetId target, const char *text)
{
    HkParser parser;
    hk_parser_init(&parser, hk_target(target)->cpu_id, false);
    HkLine line = {0};
    HkEncoding encoding = {0};
    hk_line_split(&parser, text, &line);
    cr_assert(hk_line_parse_operands(&parser, &line, true, NULL));
    cr_assert(
        hk_instruction_set(hk_target(target)->cpu_id)->encode(&line, strstr(text, "tiny") != NULL, &encoding, NULL));
    hk_parser_clear(&parser);
    return encoding;
}

enum { WAITS = 2 };

/* With every flag clear or set, one of the two runs takes a conditional jump and the other does not. Each index is
 * 255, so that it crosses a page, and so does a branch back from $C000. */
static long run_once(HkTargetId target, const char *line, int size, bool flags, bool leaves)
{
    g_autofree char *text = g_strconcat(cpus[target].names, line, NULL);
    g_autoptr(HkAssembly) assembly = assemble(target, text, NULL);
    g_autofree HkBare *bare = g_new0(HkBare, 1);
    memcpy(&bare->memory[0xC000], assembly->bytes->data + (target == HK_TARGET_NES ? 16 : 0), (size_t)size);
    bare->memory[0x42] = 1;
    bare->m6502.x = bare->m6502.y = 0xFF;
    bare->m6502.p = flags ? 0xFF : 0;
    bare->z80.af = flags ? 0xFF : 0;
    bare->z80.bc = strstr(line, "djnz") ? 0x100 + 0x100 * flags : strstr(line, "ld") || strstr(line, "cp") ? 1 : 0x100;
    bare->z80.sp = 0x8000;
    bare->z80.m1_waits = WAITS;

    int stop = 0xC000 + size;
    if (leaves)
        stop = strstr(line, "wide") ? 0x1234 : strstr(line, "-7") ? 0xC000 - 7 : strstr(line, "rts") ? 1 : 0;
    return cpus[target].run(bare, 0xC000, (uint16_t)stop, 30);
}

static bool some_run_takes(HkTargetId target, const char *line, int size, bool leaves, int cycles)
{
    return run_once(target, line, size, false, leaves) == cycles ||
           run_once(target, line, size, true, leaves) == cycles;
}

Test(assemblers, every_instructions_cost_is_what_the_core_takes)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_auto(GStrv) lines = every_instruction(target);
        for (char **line = lines; *line; line++) {
            HkEncoding encoding = encode(target, *line);
            int waits = WAITS * encoding.fetches, cycles = encoding.cycles + waits + encoding.may_cross_page;
            if (encoding.flow != HK_FLOW_UNKNOWN && encoding.flow != HK_FLOW_REPEAT)
                cr_expect(some_run_takes(target, *line, encoding.size, encoding.flow != HK_FLOW_NEXT, cycles), "%s",
                          *line);
            if (encoding.skip_cycles)
                cr_expect(some_run_takes(target, *line, encoding.size, false, encoding.skip_cycles + waits), "%s",
                          *line);
        }
    }
}

Test(assemblers, an_error_names_the_file_and_line)
{
    static const struct {
        HkTargetId target;
        const char *text, *message;
    } cases[] = {
        {HK_TARGET_NES, "nop\nlda nothing", "main:2: nothing is not defined"},
        {HK_TARGET_NES, "x1:\nx1:", "main:2: x1 is defined twice"},
        {HK_TARGET_NES, "lda #256", "main:1: a byte must be 0..255"},
        {HK_TARGET_NES, "stx $1234,x", "main:1: the 6502 has no"},
        {HK_TARGET_NES, "bne *+130", "must be -128..127, not 128"},
        {HK_TARGET_NES, ".include \"other\"", "other:2: \"bad\" is not an instruction"},
        {HK_TARGET_NES, "nop\n.if 1\nnop", "main:2: this if has no endif"},
        {HK_TARGET_NES, "k = j\nj = k\n.byte k", "defined by itself"},
        {HK_TARGET_NES, ".bss\n.res $501", "segment BSS is 1 bytes too large"},
        {HK_TARGET_NES, ".bss\nnop", "main:2: a segment in RAM"},
        {HK_TARGET_NES, ".assert * = 0, error, \"moved\"\nnop\n.assert * = 0, error, \"moved\"", "main:3: moved"},
        {HK_TARGET_NES, ".macro m\nm\n.endmacro\nm", "nested more than"},
        {HK_TARGET_MSX, "ld (hl),(hl)", "the Z80 has no"},
        {HK_TARGET_MSX, "add ix,hl", "the Z80 has no"},
        {HK_TARGET_MSX, "sbc hl,ix", "the Z80 has no"},
        {HK_TARGET_MSX, "ld a,256", "a byte must be"},
        {HK_TARGET_MSX, "ld a,(ix+128)", "a displacement must be"},
        {HK_TARGET_MSX, "ld a,(1+2)*3", "write 0+(...)"},
        {HK_TARGET_MSX, "db 2*-1", "brackets"},
        {HK_TARGET_MSX, "db 1/0", "division by zero"},
        {HK_TARGET_MSX, "org $FFFF\ndw 0", "main:2: the program runs past $FFFF"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(HkAssembly) assembly = assemble(cases[i].target, cases[i].text, &error);
        cr_assert_null(assembly, "%s", cases[i].text);
        test_assert_contains(error->message, cases[i].message);
    }
}
