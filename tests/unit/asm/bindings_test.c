/* Each assembler's own ways to name an address. */
#include "tests/unit/asm/tools.h"

#include "sdk/routines/slots.h"

TOOLS_TEST(bindings, with_a_named_offset_serve_as_halves_and_displacements)
{
    tool_need(*format);
    g_autoptr(HkUnit) unit = tool_unit(*format, NULL);
    bool nes = unit->target->has_zero_page;
    g_free(hk_add_external(unit, "hero", "$E010+FIELD", 1, false));
    g_autofree char *number = hk_external_name("$E010");
    g_autofree char *code =
        g_strdup_printf(nes ? "go: lda #<(theirs+FIELD)\n lda #>(theirs+FIELD+255)\n lda #>(%s+FIELD)\n"
                            : "go: ld a,low (theirs+FIELD)\n ld a,high (theirs+FIELD+255)\n ld a,high (%s+FIELD)\n"
                              " ld a,(ix+FIELD)\n ld (ix+FIELD-2),7\n bit 0,(iy+FIELD+2)\n",
                        number);
    hk_unit_code(unit, "hero", code);
    tool_print(unit, *format, "unit");
    tool_assert_builds(*format, "", nes || *format == HK_FORMAT_SDAS ? "FIELD = 3\n< unit" : "FIELD equ 3\n< unit",
                       unit, NULL);
    if (nes)
        return;
    g_autoptr(TestRun) too_far =
        tool_build(*format, "", *format == HK_FORMAT_SDAS ? "FIELD = 126\n< unit" : "FIELD equ 126\n< unit");
    cr_assert_neq(too_far->status, 0, "%s takes (iy+128)", hk_format_words[*format]);
}

Test(bindings, that_are_numbers_need_no_assembler_and_do_not_wrap_in_the_zero_page)
{
    g_autoptr(HkUnit) unit = fixture_unit(HK_TARGET_NES, NULL);
    g_autofree char *address = hk_add_external(unit, "hero", "$00FC", 8, false);
    g_autofree char *code = g_strdup_printf("go: lda %s,x", address);
    hk_unit_code(unit, "hero", code);
    fixture_print(unit, HK_FORMAT_BIN, "out");
    fixture_assert_file("out", (const uint8_t[]){0xBD, 0xFC, 0x00}, 3);
    g_free(hk_add_external(unit, "hero", "player.x", 1, false));
    g_autofree char *error = fixture_print_error(unit, HK_FORMAT_BIN);
    test_assert_contains(error, "the game's label \"player.x\"");
}
