#include "tests/unit/asm/fixture.h"

Test(c_arrays, have_the_same_values_under_three_compilers)
{
    g_autoptr(HkUnit) unit = fixture_unit(HK_TARGET_NES, NULL);
    fixture_add_tables(unit);
    fixture_print(unit, HK_FORMAT_C, "t.c");
    test_write("main.c", "#include \"t.c\"\n#include \"t.c\"\n"
                         "int main(void) { return !(table[0] == -128 && table[1] == -1 && patterns[1] == 255 &&\n"
                         "    sizeof table == COUNT && 1-BELOW == 3); }\n");
    test_need_program("gcc");
    test_run_ok("gcc -std=c99 -pedantic -Wall -Wextra -Wconversion -Werror -o main main.c && ./main");

    test_need_program("cc65");
    test_need_program("sdcc");
    test_run_ok("cc65 -W error t.c && ca65 t.s && ld65 -t none -o cc65 t.o");
    test_run_ok("sdcc -mz80 --Werror -c t.c && sdldz80 -n -i t.ihx t.rel && makebin -p t.ihx sdcc");
    fixture_assert_file("cc65", fixture_table_bytes, sizeof fixture_table_bytes);
    fixture_assert_file("sdcc", fixture_table_bytes, sizeof fixture_table_bytes);
}

static void write_game(HkTargetId target, HkFormat format)
{
    g_autoptr(HkUnit) unit = fixture_full_unit(target, "my_");
    hk_unit_c(unit, "uint8_t HK_CALL @awkward(uint8_t slot) HK_ABI;");
    fixture_print(unit, format, "unit.s");
    fixture_print(unit, HK_FORMAT_HEADER, "unit.h");
    test_write("game.c", "#include \"unit.h\"\n"
                         "int main(void) {\n"
                         "#ifdef __CC65__\n    my_tiny[1] = 1;\n#endif\n"
                         "    my_single = my_wide[my_COUNT] + my_table[1];\n"
                         "    return my_awkward(1);\n}\n");
}

Test(c_header, links_a_cc65_program_to_the_ca65_export)
{
    test_need_program("cl65");
    write_game(HK_TARGET_NES, HK_FORMAT_CA65);
    test_write("theirs.s", ".export theirs = $700\n.exportzp their_tiny = $80\n");
    test_write("map.cfg", "MEMORY { Z: start = 0, size = 256; R: start = $300, size = $8000; }\n"
                          "SEGMENTS { ZEROPAGE: load = Z, type = zp; CODE: load = R; RODATA: load = R;\n"
                          "  DATA: load = R; BSS: load = R, type = bss; }\n"
                          "SYMBOLS { __STARTUP__: type = export, value = 0; }\n");
    g_autoptr(TestRun) run = test_run("cl65 -t none -W error -C map.cfg -o out game.c unit.s theirs.s");
    cr_assert(run->status == 0 && !*run->err, "%s", run->err);
}

Test(c_header, links_an_sdcc_program_to_the_sdas_export_under_both_conventions)
{
    test_need_program("sdcc");
    write_game(HK_TARGET_MSX, HK_FORMAT_SDAS);
    test_write("theirs.s", "theirs == 0x700\n");
    test_run_ok("sdasz80 -o unit.s && sdasz80 -o theirs.s");
    for (int convention = 0; convention <= 1; convention++) {
        test_run_ok("sdcc -mz80 --Werror --sdcccall %d -c game.c && sdcc -mz80 game.rel unit.rel theirs.rel",
                    convention);
        /* The slot goes in A, not on the stack. */
        test_run_ok("grep -B1 -E '(call|jp).*_my_awkward' game.asm | grep -E 'ld.a, #0x01'");
    }
}

Test(json, has_the_public_arrays_as_signed_numbers)
{
    g_autoptr(HkUnit) unit = fixture_full_unit(HK_TARGET_NES, "my_");
    hk_unit_array(unit, "hero", "hidden")->flags = HK_ITEM_PRIVATE;
    fixture_print(unit, HK_FORMAT_JSON, "out");
    g_autofree char *text = test_read("out", NULL);
    cr_assert_str_eq(text, "{\n  \"my_table\": [-128, -1, 127],\n  \"my_patterns\": [0, 255]\n}\n");
}
