#include "tests/unit/asm/fixture.h"

static void assert_refused(HkFormat format, const char *prefix, const char *name, const char *message)
{
    g_autoptr(HkUnit) unit = fixture_unit(hk_format_target(format, HK_TARGET_NES), prefix);
    hk_item_append(hk_unit_array(unit, "sprite hero", "taken"), 1);
    hk_item_append(hk_unit_array(unit, "sprite ghost", "%s", name), 1);
    g_autofree char *error = fixture_print_error(unit, format);
    test_assert_contains(error, message);
}

Test(names, that_a_tool_cannot_take_are_refused_with_their_origin)
{
    assert_refused(HK_FORMAT_NESASM, "my_", "a234567890123456789012345678",
                   "sprite ghost: the name \"my_a234567890123456789012345678\" has 31 characters");
    assert_refused(HK_FORMAT_CA65, NULL, "Lda", "sprite ghost: the name \"Lda\" is reserved in ca65");
    assert_refused(HK_FORMAT_PASMO, NULL, "HL", "\"HL\" is reserved in pasmo");
    assert_refused(HK_FORMAT_PASMO, "e", "ndm", "\"endm\" is reserved in pasmo");
    assert_refused(HK_FORMAT_ASM6, NULL, "pad", "\"pad\" is reserved in asm6");
    assert_refused(HK_FORMAT_C, NULL, "static", "\"static\" is reserved in C");
    assert_refused(HK_FORMAT_JSON, "\"\n", "ghost", "is not a label");
    assert_refused(HK_FORMAT_SDAS, "1", "ghost", "is not a label");
}

Test(names, that_clash_are_refused_with_both_origins)
{
    assert_refused(HK_FORMAT_JSON, NULL, "taken", "sprite ghost: the name \"taken\" is also made by sprite hero");
    assert_refused(HK_FORMAT_SJASMPLUS, NULL, "Taken",
                   "sprite ghost: the name \"Taken\" differs only in case from \"taken\", made by sprite hero");
    assert_refused(HK_FORMAT_PASMO, NULL, "HK_RAM", "is also made by hitkit itself");
}

Test(names, of_the_games_own_may_not_be_registers)
{
    g_autoptr(HkUnit) unit = fixture_unit(HK_TARGET_NES, NULL);
    hk_unit_external(unit, "group shots", "X");
    hk_unit_code(unit, "group shots", "go: lda X,x");
    g_autofree char *error = fixture_print_error(unit, HK_FORMAT_CA65);
    test_assert_contains(error, "group shots: the name \"X\" is a register");
}

Test(names, that_are_private_are_shortened_for_nesasm_and_stay_apart)
{
    g_autoptr(HkUnit) unit = fixture_full_unit(HK_TARGET_NES, "my_");
    fixture_print(unit, HK_FORMAT_NESASM, "out");
    g_autoptr(TestRun) run = test_run("sed 's/;.*//' out | grep -E '[A-Za-z0-9_.]{31}'; "
                                      "grep -E '^my_a_private.*:' out | sort -u | wc -l");
    cr_assert_str_eq(run->out, "2\n");
}

Test(arrays, that_do_not_fit_a_byte_are_refused)
{
    g_autoptr(HkUnit) unit = fixture_unit(HK_TARGET_MSX, NULL);
    HkItem *array = hk_unit_array(unit, "sprite hero", "edges");
    hk_item_append(array, -1);
    hk_item_append(array, 128);
    g_autofree char *error = fixture_print_error(unit, HK_FORMAT_PASMO);
    test_assert_contains(error, "sprite hero: edges would hold -1 to 128");
}

Test(texts, start_with_the_licence_and_keep_the_users_words)
{
    for (HkFormat format = HK_FORMAT_CA65; format <= HK_FORMAT_C; format++) {
        g_autoptr(HkUnit) unit = fixture_full_unit(hk_format_target(format, HK_TARGET_NES), NULL);
        fixture_print(unit, format, "out");
        test_run_ok("head -1 out | grep 'SPDX-License-Identifier: 0BSD' && grep -q 'épée' out");
    }
}
