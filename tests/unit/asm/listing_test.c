#include "tests/unit/asm/fixture.h"

static HkUnit *unit_with_code(HkTargetId target, const char *code)
{
    HkUnit *unit = fixture_unit(target, NULL);
    hk_unit_variable(unit, "hero", 8, "wide");
    hk_unit_variable(unit, "hero", 8, "narrow");
    hk_unit_code(unit, "hero", code);
    return unit;
}

static void assert_prints(HkTargetId target, const char *code, const char *part)
{
    g_autoptr(HkUnit) unit = unit_with_code(target, code);
    fixture_print(unit, target == HK_TARGET_NES ? HK_FORMAT_CA65 : HK_FORMAT_PASMO, "out");
    g_autofree char *text = test_read("out", NULL);
    test_assert_contains(text, part);
}

static void assert_fails(const char *code, const char *message)
{
    g_autoptr(HkUnit) unit = unit_with_code(HK_TARGET_NES, code);
    g_autofree char *error = fixture_print_error(unit, HK_FORMAT_CA65);
    test_assert_contains(error, message);
}

static char *around_nops(const char *before, int count, const char *after)
{
    GString *text = g_string_new(before);
    for (int i = 0; i < count; i++)
        g_string_append(text, "nop\n");
    return g_string_free(g_string_append(text, after), false);
}

Test(far_jumps, stay_short_up_to_the_last_byte_in_reach)
{
    g_autofree char *near = around_nops("go: jeq @end\n", 127, "@end: rts");
    g_autofree char *far = around_nops("go: jeq @end\n", 128, "@end: rts");
    assert_prints(HK_TARGET_NES, near, "beq @end\n");
    assert_prints(HK_TARGET_NES, far, "bne *+5\n    jmp @end\n");

    g_autofree char *near_back = around_nops("go:\n", 126, "djnzx go");
    g_autofree char *far_back = around_nops("go:\n", 127, "djnzx go");
    assert_prints(HK_TARGET_MSX, near_back, "djnz go\n");
    assert_prints(HK_TARGET_MSX, far_back, "dec b\n    jp nz,go\n");
}

Test(far_jumps, one_that_grows_can_push_another_out_of_reach)
{
    g_autofree char *first = around_nops("go: jrx z,@mid\njrx @end\n", 125, "@mid:\n");
    g_autofree char *code = around_nops(first, 3, "@end: ret");
    assert_prints(HK_TARGET_MSX, code, "jp z,go_mid\n    jp go_end\n");
}

Test(figures, count_the_slowest_branch_and_what_it_calls)
{
    /* jsr 6, lda 5, lda 5, bne 2, jsr 6, inc 6, rts 6, rts 6 */
    assert_prints(HK_TARGET_NES,
                  "; [[bytes(go, other)]] [[bytes(go)]] [[cycles(go)]] [[cycles(go, @out)]]\n"
                  "go: lda wide,x\nlda narrow,x\nbne @out\njsr other\n@out: rts\nother: inc wide\nrts",
                  "; 12 16 42 30\n");
}

Test(figures, reach_the_local_labels_of_another_routine)
{
    /* nop 2, inc 6 */
    assert_prints(HK_TARGET_NES,
                  "; [[cycles(other@from, other@to)]]\ngo: rts\nother: nop\n@from: nop\ninc wide\n@to: rts", "; 8\n");
}

Test(figures, leave_out_the_paths_through_some_labels)
{
    /* jsr 6, bne 4, rts 6; and through the others bne 2, bcs 2, inc 6 or bne 2, bcs 4, nop 2. */
    assert_prints(HK_TARGET_NES,
                  "; [[cycles_without(go, dear | cheap | absent)]] [[cycles_without(go, dear)]] [[cycles(go)]]\n"
                  "go: bne out\nbcs cheap\ndear: inc wide\nrts\ncheap: nop\nout: rts",
                  "; 16 20 22\n");
}

Test(figures, multiply_nested_loops)
{
    /* Inner: 3 * (dex 2 + bne 4) - 2 = 16. Outer: 5 * (ldx 2 + 16 + dey 2 + bne 4) - 2 = 118. Then jsr, ldy and rts. */
    assert_prints(HK_TARGET_NES,
                  "; [[cycles(go)]]\ngo: ldy #5\n@outer: ldx #3\n@inner: dex\nbne @inner ; [[loop 3]]\n"
                  "dey\nbne @outer ; [[loop 5]]\nrts",
                  "; 132\n");
    /* call 18, ldir 3999 * 23 + 18, ret 11 */
    assert_prints(HK_TARGET_MSX, "; [[cycles(go)]]\ngo: ldir ; [[loop 4000]]\nret", "; 92024\n");
}

Test(figures, count_a_handler_that_stands_outside_its_loop)
{
    /* Each pass: bcs 4, inc 6, jmp 3, dex 2, bne 4. */
    assert_prints(HK_TARGET_NES,
                  "; [[cycles(go)]]\ngo: bcs @hit\n@next: dex\nbne go ; [[loop 4]]\nrts\n@hit: inc wide\njmp @next",
                  "; 86\n");
}

Test(figures, count_a_loop_that_is_entered_at_its_test)
{
    /* jsr 6, jmp 3, dex 2, bne 4, then 4 * (nop 2 + dex 2 + bne 4) - 2, rts 6 */
    assert_prints(HK_TARGET_NES, "; [[cycles(go)]]\ngo: jmp @test\n@body: nop\n@test: dex\nbne @body ; [[loop 4]]\nrts",
                  "; 51\n");
}

Test(figures, that_cannot_be_true_bounds_are_refused)
{
    assert_fails("; [[cycles(go)]]\ngo: dex\nbne go\nrts", "has no [[loop N]]");
    assert_fails("; [[cycles(go)]]\ngo: jmp (wide)", "leaves the unit's code");
    assert_fails("; [[cycles(go)]]\ngo: jsr go\nrts", "calls itself");
}

Test(listings, faults_in_a_routine_name_their_place)
{
    assert_fails("go:\nlda nothing", "hero: line 2 of its code, after go (lda nothing): nothing is not defined");
    assert_fails("wide: rts", "hero: the name \"wide\" is also made by hero");
    assert_fails("go: lda #256", "a byte must be");
    assert_fails("go: bne *+200", "use a far jump");
}

static HkUnit *unit_with_macro(const char *body)
{
    HkUnit *unit = unit_with_code(HK_TARGET_NES, "go: rts");
    hk_unit_macro(unit, "hero", body, "test");
    return unit;
}

Test(macros, have_their_figures_above_them_take_no_rom_and_reach_the_code_from_anywhere)
{
    /* Four cycles for the load, and four for a branch that is taken across a page. */
    g_autoptr(HkUnit) unit = unit_with_macro("; [[cycles(test, @out)]] cycles, [[bytes(test)]] bytes\n"
                                             "    lda wide\n    beq @out\n@out:\n    jcs go\n");
    fixture_print(unit, HK_FORMAT_CA65, "out");
    g_autofree char *text = test_read("out", NULL);
    test_assert_contains(text, "; 8 cycles, 10 bytes\n    .macro test\n");
    test_assert_contains(text, "bcc *+5\n    jmp go\n    .endmacro");
    g_autoptr(HkAssembly) assembly = fixture_assemble(unit, FIXTURE_RAM, NULL);
    cr_assert(assembly->rom_size == 1 && assembly->code_size == 1);
}

Test(macros, may_not_do_what_would_break_on_a_second_use)
{
    static const char *const cases[][2] = {
        {"again: nop", "write @name:"},
        {"@three = 3", "write @name:"},
        {"beq go", "does not reach"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(HkUnit) unit = unit_with_macro(cases[i][0]);
        g_autofree char *error = fixture_print_error(unit, HK_FORMAT_CA65);
        test_assert_contains(error, cases[i][1]);
    }
}
