/* The printers' output, built by the real tools. */
#include "tests/unit/asm/fixture.h"

enum { DEFAULT_MSX_RAM = 0xE000 };

static void assert_builds(const HkAssembly *expected, const char *command)
{
    g_autoptr(TestRun) run = test_run("%s", command);
    cr_assert(run->status == 0 && !*run->err, "%s: %s%s", command, run->out, run->err);
    fixture_assert_file("out", expected->bytes->data, expected->bytes->len);
}

/* Links what sdasz80 made, and keeps the bytes from FIXTURE_ROM on. */
static void link_sdas(const char *modules, int data, guint size)
{
    test_run_ok("sdldz80 -n -m -w -i -b _CODE=%d -b _DATA=%d out.ihx %s && makebin -s 65536 out.ihx all && "
                "tail -c +%d all | head -c %u > out",
                FIXTURE_ROM, data, modules, FIXTURE_ROM + 1, size);
}

Test(dialects, tables_alone_are_just_their_bytes)
{
    g_autoptr(HkUnit) nes = fixture_unit(HK_TARGET_NES, NULL);
    g_autoptr(HkUnit) msx = fixture_unit(HK_TARGET_MSX, NULL);
    fixture_add_tables(nes);
    fixture_add_tables(msx);
    fixture_print(nes, HK_FORMAT_BIN, "bin");
    fixture_print(nes, HK_FORMAT_CA65, "t.s");
    fixture_print(msx, HK_FORMAT_PASMO, "t.asm");
    fixture_print(msx, HK_FORMAT_SDAS, "u.s");
    test_need_program("ca65");
    test_need_program("pasmo");
    test_need_program("sdasz80");
    test_run_ok("ca65 t.s && ld65 -t none -o ca65 t.o && pasmo t.asm pasmo && sdasz80 -o u.s && "
                "sdldz80 -n -i u.ihx u.rel && makebin -p u.ihx sdas");
    const char *const files[] = {"bin", "ca65", "pasmo", "sdas"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        fixture_assert_file(files[i], fixture_table_bytes, sizeof fixture_table_bytes);
}

Test(dialects, ca65_output_works_included_and_as_a_module)
{
    g_autoptr(HkUnit) unit = fixture_full_unit(HK_TARGET_NES, "my_");
    g_autoptr(HkAssembly) expected = fixture_assemble(unit, FIXTURE_RAM, NULL);
    fixture_print(unit, HK_FORMAT_CA65, "unit.s");
    test_need_program("ca65");
    fixture_write_linker_map();

    test_write("before.s", "theirs = $700\ntheir_tiny = $80\n.include \"unit.s\"\n");
    assert_builds(expected, "ca65 before.s && ld65 -C map.cfg -o out before.o");
    test_write("after.s", ".include \"unit.s\"\ntheirs = $700\ntheir_tiny = $80\n");
    assert_builds(expected, "ca65 after.s && ld65 -C map.cfg -o out after.o");
    test_write("game.s", ".export theirs = $700\n.exportzp their_tiny = $80\n.importzp my_tiny, my_COUNT\n"
                         ".import my_awkward, _my_awkward, _my_table\n.assert my_awkward = _my_awkward, error\n"
                         ".assert _my_table = $8003 && my_tiny = $21 && my_COUNT = 3, error\n");
    assert_builds(expected, "ca65 game.s && ca65 unit.s && ld65 -C map.cfg -o out game.o unit.o");
}

Test(dialects, ca65_output_restores_the_segment_and_sends_patterns_to_chr_on_request)
{
    g_autoptr(HkUnit) unit = fixture_unit(HK_TARGET_NES, NULL);
    fixture_add_tables(unit);
    fixture_print(unit, HK_FORMAT_CA65, "unit.s");
    test_need_program("ca65");
    fixture_write_linker_map();
    test_write("game.s", "HK_USE_CHR = 1\n.segment \"CHR\"\n.byte 1\n.include \"unit.s\"\n.byte 2\n");
    test_run_ok("ca65 game.s && ld65 -C map.cfg -o out game.o");
    fixture_assert_file("out", fixture_table_bytes, 3);
    fixture_assert_file("chr", (const uint8_t[]){1, 0, 255, 2}, 4);
}

Test(dialects, pasmo_output_takes_its_ram_from_the_game_or_the_options)
{
    test_need_program("pasmo");
    g_autoptr(HkUnit) unit = fixture_full_unit(HK_TARGET_MSX, "my_");
    g_autoptr(HkAssembly) expected = fixture_assemble(unit, FIXTURE_RAM, NULL);

    /* The fixture's variables have 250, 10, 1, 2 and 4 bytes. */
    fixture_print(unit, HK_FORMAT_PASMO, "unit.asm");
    test_write("game.asm", "my_HK_RAM equ $300\n org $8003\n include \"unit.asm\"\ntheirs equ $700\n"
                           " if my_HK_RAM_END != $300 + 267\n .error wrong end\n endif\n");
    assert_builds(expected, "pasmo game.asm out");
    cr_assert_eq(expected->ram_size, 267);

    unit->options.ram[HK_TARGET_MSX] = FIXTURE_RAM;
    fixture_print(unit, HK_FORMAT_PASMO, "unit.asm");
    test_write("game.asm", "theirs equ $700\n org $8003\n include \"unit.asm\"\n");
    assert_builds(expected, "pasmo game.asm out");
}

Test(dialects, sdas_output_has_the_same_bytes_as_pasmos)
{
    test_need_program("sdasz80");
    g_autoptr(HkUnit) unit = fixture_full_unit(HK_TARGET_MSX, "my_");
    g_autoptr(HkAssembly) expected = fixture_assemble(unit, DEFAULT_MSX_RAM, NULL);
    fixture_print(unit, HK_FORMAT_SDAS, "unit.s");
    test_write("game.s", "theirs == 0x700\n");
    test_run_ok("sdasz80 -o unit.s && sdasz80 -o game.s");
    link_sdas("game.rel unit.rel", DEFAULT_MSX_RAM, expected->bytes->len);
    fixture_assert_file("out", expected->bytes->data, expected->bytes->len);
}

Test(prefixes, let_two_exports_into_one_game)
{
    test_need_program("pasmo");
    test_need_program("sdasz80");
    const char *const prefixes[] = {"one_", "two_"};
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++) {
        for (HkFormat format = HK_FORMAT_CA65; format <= HK_FORMAT_SDAS; format++) {
            g_autoptr(HkUnit) unit = fixture_full_unit(hk_format_target(format, HK_TARGET_NES), prefixes[i]);
            g_autofree char *file = g_strconcat(prefixes[i], hk_format_words[format], ".s", NULL);
            fixture_print(unit, format, file);
        }
    }
    test_need_program("ca65");
    fixture_write_linker_map();
    test_write("game.s", "theirs = $700\ntheir_tiny = $80\n.include \"one_ca65.s\"\n.include \"two_ca65.s\"\n");
    test_run_ok("ca65 game.s && ld65 -C map.cfg -o out game.o");

    test_write("game.asm", "theirs equ $700\n include \"one_pasmo.s\"\n include \"two_pasmo.s\"\n");
    g_autoptr(TestRun) sharing_ram = test_run("pasmo game.asm out");
    test_assert_contains(sharing_ram->err, "previously defined");
    test_run_ok("sed -i '2a two_HK_RAM equ one_HK_RAM_END' game.asm && pasmo game.asm out");

    test_write("game.s", "theirs == 0x700\n");
    g_autoptr(HkUnit) placed = fixture_full_unit(HK_TARGET_MSX, "two_");
    placed->options.ram[HK_TARGET_MSX] = 0xD000;
    fixture_print(placed, HK_FORMAT_SDAS, "placed.s");
    test_run_ok("for f in game placed one_sdas two_sdas; do sdasz80 -o $f.s || exit; done");
    link_sdas("game.rel one_sdas.rel placed.rel", 0xC000, 1);
    link_sdas("game.rel one_sdas.rel two_sdas.rel", 0xC000, 1);
}

Test(units, get_room_for_undefined_externals_and_a_stub_after_them)
{
    g_autoptr(HkUnit) unit = fixture_unit(HK_TARGET_NES, NULL);
    fixture_add_tables(unit);
    hk_unit_external(unit, "hero", "theirs");
    hk_unit_variable(unit, "hero", 2, "tiny")->flags = HK_ITEM_ZERO_PAGE;
    hk_unit_variable(unit, "hero", 7, "wide");
    hk_unit_code(unit, "hero", "go: lda theirs\nrts");
    HkPlacement placement = {0x8000, 0x300, 0x10, .after = "stub: jsr go"};
    g_autoptr(HkAssembly) assembly = hk_assemble_unit(unit, &placement, NULL);
    cr_assert_arr_eq(assembly->bytes->data + 5, ((const uint8_t[]){0xAD, 0x07, 0x03, 0x60, 0x20, 0x05, 0x80}), 7);
    cr_assert_eq(hk_assembly_symbol(assembly, "stub"), 0x8009);
    cr_assert(assembly->rom_size == 9 && assembly->code_size == 4);
    cr_assert(assembly->ram_size == 7 && assembly->zero_page_size == 2);
}
