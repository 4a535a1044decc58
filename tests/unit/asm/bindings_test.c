/* Each assembler's own ways to name an address. */
#include "tests/unit/asm/tools.h"

#include "sdk/routines/slots.h"

enum { FIELD = 3, SCOPED = 0x640 };

/* Defines `label` as SCOPED. */
static const struct {
    const char *label, *source;
} scoped[] = {
    [HK_FORMAT_CA65] = {"Actor::xpos", ".scope Actor\nxpos = $640\n.endscope"},
    [HK_FORMAT_NESASM] = {"player.x", "player.x = $640"},
    [HK_FORMAT_ASM6] = {"player.x", "player.x = $640"},
    [HK_FORMAT_PASMO] = {"player.x", "player.x equ $640"},
    [HK_FORMAT_SJASMPLUS] = {"player.x", " struct Actor\nid byte\nx byte\n ends\nplayer Actor = $63F"},
    [HK_FORMAT_SDAS] = {"player.x", "player.x = 0x640"},
    [HK_FORMAT_GLASS] = {"player.x", "player: proc\nx: equ $640\n endp"},
};

static void bind(HkProject *project, const char *group, const char *x, const char *y, const char *frame)
{
    char **bindings = hk_project_find_group(project, group)->bind;
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++)
        g_clear_pointer(&bindings[array], g_free);
    bindings[HK_BIND_X] = g_strdup(x);
    bindings[HK_BIND_Y] = g_strdup(y);
    bindings[HK_BIND_FRAME] = g_strdup(frame);
}

static HkUnit *lower_bound(HkProject *project, HkFormat format)
{
    bind(project, "shots", scoped[format].label, "$0610", "$00FC");
    bind(project, "owls", "theirs+FIELD+8*slot", "theirs+FIELD+1+8*slot", "theirs+FIELD+2+8*slot");
    bind(project, "foes", "theirs+FIELD+12*slot", "theirs+FIELD+1+12*slot", "theirs+FIELD-1+12*slot");
    HkExportOptions *options = &project->export_options;
    options->format = format;
    options->parts = HK_PART_ROUTINES;
    options->build = HK_BUILD_SMALL;
    options->ram[HK_TARGET_NES] = options->ram[HK_TARGET_MSX] = FIXTURE_RAM;
    options->zero_page = FIXTURE_ZERO_PAGE;
    if (hk_format_target(format, HK_TARGET_NES) == HK_TARGET_NES) {
        bind(project, "hero", "their_tiny+FIELD", "their_tiny+FIELD+1", "$00F0");
        hk_project_find_group(project, "hero")->bound_in_zero_page = true;
        options->scratch = g_strdup("their_tiny+FIELD+8");
        options->scratch_bytes = 6;
        options->zero_page_bytes = 4;
    }
    g_autoptr(GError) error = NULL;
    HkUnit *unit = hk_unit_lower(project, options, &error);
    cr_assert_not_null(unit, "%s", error->message);
    return unit;
}

/* Gives the built-in assembler a plain name for the label that it could not read. */
static void spell_plainly(HkUnit *unit, const char *label)
{
    g_autofree char *name = hk_external_name(label);
    HkItem *item = hk_unit_find(unit, name);
    g_free(item->text);
    item->text = g_strdup_printf("$%04X", SCOPED);
}

TOOLS_TEST(bindings, may_be_scoped_labels_numbers_and_named_offsets)
{
    tool_need(*format);
    g_autoptr(HkProject) project = fixture_everything();
    g_autoptr(HkUnit) unit = lower_bound(project, *format);
    tool_print(unit, *format, "unit");
    spell_plainly(unit, scoped[*format].label);
    const char *equals = unit->target->has_zero_page || *format == HK_FORMAT_SDAS ? "=" : "equ";
    g_autofree char *game =
        g_strdup_printf("%s\nFIELD %s %d\n< unit\nmine:\n> crowd_test_inline", scoped[*format].source, equals, FIELD);
    tool_assert_builds(*format, "", game, unit, "mine:\n crowd_test_inline\n");
}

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
