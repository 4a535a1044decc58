#include "tests/unit/asm/fixture.h"

#include "sdk/asm/template.h"

#define HOSTILE "*/ int broken; /* \n .byte 1\r db 2 \x1b ?\?/ \" épée [[3]] \\"

const uint8_t fixture_table_bytes[5] = {0x80, 0xFF, 127, 0, 255};

/* Each uses a private variable, a constant, an array and a routine, and jumps both ways. */
static const char macro_6502[] =
    "; at most [[cycles(inline_test, @again)]] cycles\n"
    "    ldx #COUNT\n@again: lda between,x\n    cmp table,x\n    jcs @out\n    sta tiny\n"
    "    dex\n    bne @again ; [[loop 3]]\n@out: jeq awkward\n@a_label_that_is_too_long_for_nesasm:\n";
static const char macro_z80[] =
    "; at most [[cycles(inline_test, @again)]] T-states\n"
    "    ld b,COUNT\n@again: ld a,(between)\n    cp low table\n    jrx c,@out\n"
    "    djnz @again ; [[loop 3]]\n@out: jrx z,awkward\n@a_label_that_is_too_long_for_nesasm:\n";

char *fixture_text(const char *name)
{
    g_autofree char *folder = test_source_path("tests/unit/asm");
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    cr_assert(g_file_get_contents(path, &text, NULL, &error), "%s", error->message);
    g_autoptr(HkTemplate) template = hk_template_new();
    char *expanded = hk_template_run_text(template, name, text, NULL, &error);
    cr_assert_not_null(expanded, "%s", error->message);
    return expanded;
}

HkUnit *fixture_unit(HkTargetId target, const char *prefix)
{
    HkExportOptions options;
    hk_export_options_init(&options);
    options.format = HK_FORMAT_BIN;
    options.target = target;
    options.prefix = g_strdup(prefix);
    HkUnit *unit = hk_unit_for_format(NULL, &options);
    hk_export_options_clear(&options);
    return unit;
}

void fixture_add_tables(HkUnit *unit)
{
    hk_unit_heading(unit, "%s", HOSTILE);
    hk_unit_constant(unit, "hero", 3, "COUNT")->comment = g_strdup(HOSTILE);
    hk_unit_constant(unit, "hero", -2, "BELOW")->comment = g_strnfill(400, '\\');
    HkItem *table = hk_unit_array(unit, "hero", "table");
    table->comment = g_strdup(HOSTILE HOSTILE HOSTILE HOSTILE);
    hk_item_append(table, -128);
    hk_item_append(table, -1);
    hk_item_append(table, 127);
    HkItem *patterns = hk_unit_array(unit, "hero", "patterns");
    patterns->flags = HK_ITEM_PATTERNS;
    hk_item_append(patterns, 0);
    hk_item_append(patterns, 255);
}

HkUnit *fixture_full_unit(HkTargetId target, const char *prefix)
{
    bool nes = target == HK_TARGET_NES;
    HkUnit *unit = fixture_unit(target, prefix);
    g_autofree char *every = fixture_text(nes ? "every_6502.s" : "every_z80.asm");
    g_autofree char *awkward = fixture_text(nes ? "awkward_6502.s" : "awkward_z80.asm");
    hk_unit_code(unit, "hero", awkward);
    hk_unit_code(unit, "hero", every);
    hk_unit_macro(unit, "hero", nes ? macro_6502 : macro_z80, "inline_test");
    fixture_add_tables(unit);
    hk_unit_external(unit, "hero", "theirs");
    hk_unit_variable(unit, "hero", 250, "wide")->comment = g_strdup(HOSTILE);
    hk_unit_variable(unit, "hero", 10, "narrow");
    hk_unit_variable(unit, "hero", 1, "single");
    hk_unit_variable(unit, "hero", 2, "between")->flags = HK_ITEM_PRIVATE;
    hk_unit_variable(unit, "hero", 4, "last");
    if (nes) {
        hk_unit_variable(unit, "hero", 2, "tiny")->flags = HK_ITEM_ZERO_PAGE;
        hk_unit_external(unit, "hero", "their_tiny")->flags = HK_ITEM_ZERO_PAGE;
    }
    return unit;
}

HkProject *fixture_everything(void)
{
    g_autofree char *path = test_source_path("tests/unit/asm/everything.hitkit");
    g_autoptr(GError) error = NULL;
    HkProject *project = hk_project_load(path, &error);
    cr_assert_not_null(project, "%s", error->message);
    return project;
}

void fixture_write_linker_map(void)
{
    g_autofree char *text = g_strdup_printf(
        "MEMORY { Z: start = %d, size = 95, file = \"\"; R: start = %d, size = $2000, file = \"\";\n"
        "  P: start = %d, size = $7000; C: start = 0, size = $2000, file = \"chr\"; }\n"
        "SEGMENTS { ZEROPAGE: load = Z, type = zp; BSS: load = R, type = bss; RODATA: load = P, type = ro;\n"
        "  CODE: load = P, type = ro; CHR: load = C, type = ro, optional = yes; }\n",
        FIXTURE_ZERO_PAGE, FIXTURE_RAM, FIXTURE_ROM);
    test_write("map.cfg", text);
}

HkAssembly *fixture_assemble(const HkUnit *unit, int ram, const char *after)
{
    bool nes = unit->target->id == HK_TARGET_NES;
    HkPlacement placement = {
        FIXTURE_ROM, ram, FIXTURE_ZERO_PAGE,
        .before = nes ? "theirs = $700\ntheir_tiny = $80\nFIELD = 3" : "theirs equ $700\nFIELD equ 3", .after = after};
    g_autoptr(GError) error = NULL;
    HkAssembly *assembly = hk_assemble_unit(unit, &placement, &error);
    cr_assert_not_null(assembly, "%s", error->message);
    return assembly;
}

void fixture_print(const HkUnit *unit, HkFormat format, const char *file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = hk_unit_print(unit, format, &error);
    cr_assert_not_null(bytes, "%s", error->message);
    test_write_bytes(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

char *fixture_print_error(const HkUnit *unit, HkFormat format)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = hk_unit_print(unit, format, &error);
    cr_assert_null(bytes, "it was printed as %s", hk_format_words[format]);
    return g_strdup(error->message);
}

void fixture_assert_file(const char *file, const uint8_t *bytes, size_t size)
{
    size_t file_size;
    g_autofree uint8_t *contents = (uint8_t *)test_read(file, &file_size);
    for (size_t i = 0; i < MIN(size, file_size); i++) {
        if (contents[i] != bytes[i])
            cr_assert_fail("%s has $%02X at offset %zu, not $%02X", file, contents[i], i, bytes[i]);
    }
    cr_assert_eq(file_size, size, "%s has %zu bytes, not %zu", file, file_size, size);
}
