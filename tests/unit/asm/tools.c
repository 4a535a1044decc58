#include "tests/unit/asm/tools.h"

typedef struct {
    const char *program;
    bool packaged;
    const char *start, *include, *constant, *code;
    const char *command; /* $modules are the other files */
} Tool;

#define SET_6502 "theirs = $700\ntheir_tiny = $80\n"
#define SET_Z80 "theirs equ $700\n org $8003\n"

static const Tool tools[] = {
    [HK_FORMAT_CA65] = {"ca65", true, ".export theirs = $700\n.exportzp their_tiny = $80\n", ".include", "= 16",
                        " .code\n",
                        "for m in $modules game; do ca65 $m.s || exit; done; "
                        "ld65 -C map.cfg -o out $(printf '%s.o ' $modules game)"},
    /* It exits with 0 after errors. */
    [HK_FORMAT_NESASM] = {"nesasm", false, SET_6502 " .inesprg 2\n .bank 0\n .org $8003\n", ".include", "= 16", "",
                          "cp game.s game.asm && nesasm game.asm > log && ! grep -i -B2 error log >&2 && "
                          "tail -c +20 game.nes > out"},
    [HK_FORMAT_ASM6] = {"asm6f", false, SET_6502 " .org $8003\n", ".include", "= 16", "", "asm6f -q -m game.s out"},
    [HK_FORMAT_PASMO] = {"pasmo", true, SET_Z80, "include", "defl 16", "", "pasmo game.s out"},
    [HK_FORMAT_SJASMPLUS] = {"sjasmplus", false, SET_Z80, "include", "= 16", "",
                             "sjasmplus --msg=war --nologo $(cat flags) --raw=out game.s"},
    [HK_FORMAT_SDAS] = {"sdasz80", true, "theirs == 0x700\n", ".include", "== 16", " .area _CODE\n",
                        "for m in $modules game; do sdasz80 -o $m.s || exit; done; "
                        "sdldz80 -n -i -b _CODE=0x8003 out.ihx $(printf '%s.rel ' $modules game) >&2 && "
                        "makebin -s 65536 out.ihx all && tail -c +32772 all > out"},
    [HK_FORMAT_GLASS] = {"glass", false, SET_Z80, "include", "equ 16", "", "glass game.s out"},
};

void tool_need(HkFormat format)
{
    g_autofree char *path = g_find_program_in_path(tools[format].program);
    if (tools[format].packaged) {
        test_need_program(tools[format].program);
    } else if (!path) {
        cr_skip_test("%s is not on PATH", tools[format].program);
    }
    test_write("flags", "");
    fixture_write_linker_map();
}

HkUnit *tool_unit(HkFormat format, const char *prefix)
{
    HkUnit *unit = fixture_full_unit(hk_format_target(format, HK_TARGET_NES), prefix);
    unit->options.ram[unit->target->id] = FIXTURE_RAM;
    unit->options.zero_page = FIXTURE_ZERO_PAGE;
    return unit;
}

void tool_print(const HkUnit *unit, HkFormat format, const char *name)
{
    g_autofree char *file = g_strconcat(name, ".s", NULL);
    fixture_print(unit, format, file);
}

TestRun *tool_build(HkFormat format, const char *modules, const char *lines)
{
    const Tool *tool = &tools[format];
    g_autoptr(GString) game = g_string_new(tool->start);
    g_auto(GStrv) each = g_strsplit(lines, "\n", -1);
    for (char **line = each; *line; line++) {
        if (**line == '<')
            g_string_append_printf(game, " %s \"%s.s\"\n", tool->include, *line + 2);
        else if (**line == '=')
            g_string_append_printf(game, "%s %s\n", *line + 2, tool->constant);
        else if (**line == '>')
            g_string_append_printf(game, "%s %s\n", tool->code, *line + 2);
        else
            g_string_append_printf(game, "%s\n", *line);
    }
    test_write("game.s", game->str);
    return test_run("modules='%s'; %s", modules, tool->command);
}

void tool_assert_builds(HkFormat format, const char *modules, const char *lines, const HkUnit *unit, const char *after)
{
    g_autoptr(TestRun) run = tool_build(format, modules, lines);
    cr_assert(run->status == 0 && !*run->err, "%s: %s%.2000s", hk_format_words[format], run->out, run->err);
    /* A file that fills several of NESASM's banks has a gap at the end of each, so its addresses differ. */
    if (format == HK_FORMAT_NESASM && unit->warnings->len > 0 &&
        strstr(unit->warnings->pdata[unit->warnings->len - 1], "NESASM's banks"))
        return;
    g_autoptr(HkAssembly) expected = fixture_assemble(unit, FIXTURE_RAM, after);
    test_run_ok("head -c %u out > start", expected->bytes->len);
    fixture_assert_file("start", expected->bytes->data, expected->bytes->len);
}
