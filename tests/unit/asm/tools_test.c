/* What every assembler must make of an export. */
#include "tests/unit/asm/tools.h"

#include "cores/machines/bare.h"

static bool links(HkFormat format)
{
    return format == HK_FORMAT_CA65 || format == HK_FORMAT_SDAS;
}

TOOLS_TEST(tools, make_the_same_bytes_of_every_instruction_and_of_a_macro_used_twice)
{
    tool_need(*format);
    g_autoptr(HkUnit) unit = tool_unit(*format, "my_");
    tool_print(unit, *format, "unit");
    tool_assert_builds(*format, "", "< unit\nmine:\n> my_inline_test\n> my_inline_test", unit,
                       "mine:\n my_inline_test\n my_inline_test\n");
}

TOOLS_TEST(tools, make_the_same_bytes_of_every_routine)
{
    tool_need(*format);
    g_autoptr(HkProject) project = fixture_everything();
    HkExportOptions *options = &project->export_options;
    options->format = *format;
    options->parts = HK_PART_TABLES | HK_PART_GRAPHICS | HK_PART_ROUTINES;
    options->ram[HK_TARGET_NES] = options->ram[HK_TARGET_MSX] = FIXTURE_RAM;
    options->zero_page = FIXTURE_ZERO_PAGE;
    for (options->build = HK_BUILD_FAST; options->build <= HK_BUILD_SMALL; options->build++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(HkUnit) unit = hk_unit_lower(project, options, &error);
        cr_assert_not_null(unit, "%s", error->message);
        tool_print(unit, *format, "unit");
        tool_assert_builds(*format, "", "< unit", unit, NULL);
    }
}

TOOLS_TEST(tools, put_the_pieces_together_from_files_of_their_own)
{
    static const char *const pieces[] = {"tables", "patterns", "maps", "macros", "code"};
    tool_need(*format);
    g_autoptr(HkUnit) unit = tool_unit(*format, NULL);
    HkItem *cells = hk_unit_array(unit, "map cave", "cells");
    cells->map = &(HkMap){0};
    cells->flags = HK_ITEM_PRIVATE;
    hk_item_append(cells, 7);
    hk_unit_code(unit, "hero", unit->target->has_zero_page ? "select: lda cells" : "select: ld a,(cells)");
    for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++) {
        unit->options.only = (char *)pieces[i];
        tool_print(unit, *format, pieces[i]);
    }
    unit->options.only = NULL;
    const char *after = "mine:\n inline_test\n";
    tool_assert_builds(*format, "", "< tables\n< patterns\n< maps\n< macros\n< code\nmine:\n> inline_test", unit,
                       after);
    if (links(*format))
        tool_assert_builds(*format, "tables patterns maps code", "< macros\nmine:\n> inline_test", unit, after);
}

TOOLS_TEST(tools, stop_at_a_name_that_the_game_has_too)
{
    static const char *const names[] = {"wide", "COUNT", "table", "awkward"};
    static const char *const games[] = {"= NAME\n< unit", "< unit\n= NAME", "NAME:\n nop\n< unit", "< unit\nNAME:"};
    tool_need(*format);
    g_autoptr(HkUnit) unit = tool_unit(*format, NULL);
    tool_print(unit, *format, "unit");
    /* For sdasz80 the export is a module, so only a name that the game makes global can clash. */
    bool module = *format == HK_FORMAT_SDAS;
    for (size_t i = 0; i <= G_N_ELEMENTS(names); i++) {
        for (size_t n = 0; n < (module ? 1 : G_N_ELEMENTS(games)); n++) {
            bool clashes = i < G_N_ELEMENTS(names);
            g_autoptr(GString) game = g_string_new(module ? "= NAME" : games[n]);
            g_string_replace(game, "NAME", clashes ? names[i] : "unshared", 0);
            g_autoptr(TestRun) run = tool_build(*format, module ? "unit" : "", game->str);
            cr_expect_eq(run->status != 0, clashes, "%s: %s: %.300s", hk_format_words[*format], game->str, run->err);
        }
    }
}

TOOLS_TEST(tools, stop_if_the_game_places_the_variables_where_they_do_not_fit)
{
    if (links(*format) || *format == HK_FORMAT_GLASS)
        return;
    tool_need(*format);
    g_autoptr(HkUnit) unit = fixture_full_unit(hk_format_target(*format, HK_TARGET_NES), NULL);
    bool nes = unit->target->id == HK_TARGET_NES;
    if (nes)
        hk_unit_constant(unit, "drawing", 0x200, "hk_oam");
    tool_print(unit, *format, "unit");
    /* The fixture's variables have 267 bytes. */
    const struct {
        bool on_nes;
        int start;
        const char *trouble;
    } cases[] = {
        {true, 0x800 - 267, NULL},   {true, 0x800 - 266, "do not fit"},   {true, 0x6000, NULL},
        {true, 0x300, NULL},         {true, 0x2FF, "the sprite page"},    {true, 0x100, "the sprite page"},
        {false, 0xF380 - 267, NULL}, {false, 0xF380 - 266, "do not fit"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        if (cases[i].on_nes != nes)
            continue;
        g_autofree char *game = g_strdup_printf("HK_RAM %s %d\n< unit", nes ? "=" : "equ", cases[i].start);
        g_autoptr(TestRun) run = tool_build(*format, "", game);
        cr_expect_eq(run->status != 0, cases[i].trouble != NULL, "%s: %s: %s", hk_format_words[*format], game,
                     run->err);
        test_assert_contains(run->err, cases[i].trouble ? cases[i].trouble : "");
    }
}

Test(sjasmplus, takes_the_address_of_ram_from_its_command_line_and_works_in_a_module)
{
    tool_need(HK_FORMAT_SJASMPLUS);
    g_autoptr(HkUnit) unit = fixture_full_unit(HK_TARGET_MSX, NULL);
    tool_print(unit, HK_FORMAT_SJASMPLUS, "unit");
    test_write("flags", "-DHK_RAM=0x300 --sym=symbols");
    tool_assert_builds(HK_FORMAT_SJASMPLUS, "", "< unit\n assert HK_RAM_END == HK_RAM + 267", unit, NULL);
    tool_assert_builds(HK_FORMAT_SJASMPLUS, "", "wide equ 5\n module boxes\n< unit\n endmodule", unit, NULL);
    test_run_ok("grep -x 'boxes.narrow: EQU 0x000003FA' symbols");
    tool_assert_builds(HK_FORMAT_SJASMPLUS, "", "= wide\n module boxes\n< unit\n endmodule", unit, NULL);
    g_autoptr(TestRun) clash = tool_build(HK_FORMAT_SJASMPLUS, "", " module boxes\n= wide\n< unit\n endmodule");
    cr_assert_neq(clash->status, 0);
    test_assert_contains(clash->err, "one of the export's names");
}

Test(symbol_files, of_nesasm_have_the_variables)
{
    tool_need(HK_FORMAT_NESASM);
    g_autoptr(HkUnit) unit = tool_unit(HK_FORMAT_NESASM, NULL);
    tool_print(unit, HK_FORMAT_NESASM, "unit");
    tool_assert_builds(HK_FORMAT_NESASM, "", "< unit", unit, NULL);
    test_run_ok("grep '^narrow *= .03FA' game.fns && grep '^tiny *= .0021' game.fns");
}

Test(symbol_files, of_asm6f_have_the_variables_as_ram_and_not_as_rom)
{
    tool_need(HK_FORMAT_ASM6);
    g_autoptr(HkUnit) unit = tool_unit(HK_FORMAT_ASM6, NULL);
    tool_print(unit, HK_FORMAT_ASM6, "unit");
    g_autoptr(TestRun) run = tool_build(HK_FORMAT_ASM6, "", " .dsb 16\n< unit");
    test_run_ok(
        "grep 'Ram:03FA:@narrow' out.mlb && grep 'Rom:.*:table' out.mlb && ! grep -E ':(narrow|COUNT)' out.mlb");
}

Test(asm6, leaves_the_game_every_name_that_it_does_not_export)
{
    tool_need(HK_FORMAT_ASM6);
    g_autoptr(HkUnit) unit = tool_unit(HK_FORMAT_ASM6, NULL);
    tool_print(unit, HK_FORMAT_ASM6, "unit");
    tool_assert_builds(HK_FORMAT_ASM6, "",
                       "< unit\n_narrow:\n@narrow:\n .if _narrow != $ || @narrow != $\n .error \"replaced\"\n .endif",
                       unit, NULL);
}

Test(glass, puts_pieces_in_the_games_sections)
{
    tool_need(HK_FORMAT_GLASS);
    g_autoptr(HkUnit) unit = fixture_full_unit(HK_TARGET_MSX, NULL);
    unit->options.segments = g_strdup("ram=RAM,tables=LOW,patterns=LOW,code=HIGH");
    tool_print(unit, HK_FORMAT_GLASS, "unit");
    tool_assert_builds(HK_FORMAT_GLASS, "", "LOW: ds 5\nHIGH: ds $2000\n org $300\nRAM: ds virtual 267\n< unit", unit,
                       NULL);
}

static void add_sled(HkUnit *unit, int number, const char *end)
{
    enum { NOPS = 2500 };
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "sled%d: inc count\n", number);
    for (int i = 0; i < NOPS; i++)
        g_string_append(text, " nop\n");
    hk_unit_code(unit, "hero", g_string_append(text, end)->str);
}

Test(nesasm, goes_on_in_the_next_bank_only_where_nothing_runs_across)
{
    enum { CELLS = 9000 };
    tool_need(HK_FORMAT_NESASM);
    g_autoptr(HkUnit) unit = fixture_unit(HK_TARGET_NES, NULL);
    hk_unit_variable(unit, "hero", 1, "count");
    HkItem *cells = hk_unit_array(unit, "map cave", "cells");
    for (int i = 0; i < CELLS; i++)
        hk_item_append(cells, i % 251);
    add_sled(unit, 0, " jmp sled1");
    add_sled(unit, 1, " nop");
    add_sled(unit, 2, " bne sled3\n rts");
    add_sled(unit, 3, " jmp sled4");
    add_sled(unit, 4, "done: rts");
    tool_print(unit, HK_FORMAT_NESASM, "unit");
    test_assert_contains(unit->warnings->pdata[0], "fills 4 of NESASM's banks");

    /* The cells cannot start at $8003, since they would have a gap. Sleds 1 to 3 do not fit after sled 0. */
    g_autoptr(TestRun) crowded = tool_build(HK_FORMAT_NESASM, "", "< unit");
    cr_assert_neq(crowded->status, 0);
    g_autoptr(TestRun) run = tool_build(HK_FORMAT_NESASM, "", " .org $8000\n< unit");
    cr_assert_eq(run->status, 0, "%s", run->err);
    test_run_ok("grep '^sled1 *= .C000' game.fns && grep '^sled4 *= .E000' game.fns");
    g_autofree char *rom = test_read("game.nes", NULL);
    g_autofree HkBare *bare = g_new0(HkBare, 1);
    memcpy(bare->memory + 0x8000, rom + 16, 0x8000);
    for (int i = 0; i < CELLS; i++)
        cr_assert_eq(bare->memory[0x8000 + i], i % 251);
    cr_assert_gt(hk_bare_run_6502(bare, 0x8000 + CELLS, 0xE000 + 3, 100000), 0);
    cr_assert_eq(bare->memory[0x700], 5);
}
