/* hk_assemble_unit: the exported text itself is assembled, so what is measured is what the user gets. */
#include "sdk/export/assemble_unit.h"
#include "sdk/export/dialects/dialect.h"

#include <hitkit/limits.h>
#include <string.h>

enum { ZERO_PAGE_EXTERNAL_BYTES = 16 };

#define END_LABEL "hk_end_of_the_unit"

typedef struct {
    const HkDialect *dialect;
    const char *include, *if_undefined, *end_if;
    const char *origin;       /* the directive that places code, if segments do not */
    const char *code_segment; /* or else the one that selects it */
} Language;

static const Language languages[] = {
    [HK_CPU_6502] = {&hk_dialect_ca65, ".include", ".ifndef", ".endif", .code_segment = ".code"},
    [HK_CPU_Z80] = {&hk_dialect_pasmo, "include", "if !defined", "endif", .origin = "org", .code_segment = ""},
};
G_STATIC_ASSERT(G_N_ELEMENTS(languages) == HK_CPU_COUNT);

typedef struct {
    const char *before, *unit, *after;
} Texts;

static GBytes *include_text(const char *name, void *data, GError **error)
{
    const Texts *texts = data;
    if (!hk_word_is_in(name, " before export after ")) {
        hk_fail(error, "no file can be included here");
        return NULL;
    }
    const char *text = name[0] == 'b' ? texts->before : name[0] == 'e' ? texts->unit : texts->after;
    return g_bytes_new_static(text, text ? strlen(text) : 0);
}

static GString *write_main(const HkUnit *unit, int rom, int free_ram, int free_zero_page)
{
    const Language *language = &languages[unit->target->cpu_id];
    GString *text = g_string_new(NULL);
    if (language->origin)
        g_string_append_printf(text, "%s %d\n", language->origin, rom);
    g_string_append_printf(text, "%s \"before\"\n%s \"export\"\n%s\n" END_LABEL ":\n%s \"after\"\n", language->include,
                           language->include, language->code_segment, language->include);
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        if (item->kind != HK_ITEM_EXTERNAL)
            continue;
        bool zero_page = item->flags & HK_ITEM_ZERO_PAGE;
        int *address = zero_page ? &free_zero_page : &free_ram;
        g_string_append_printf(text, "%s %s\n%s %s %d\n%s\n", language->if_undefined, item->name, item->name,
                               language->dialect->equals, *address, language->end_if);
        *address += MAX(item->value, zero_page ? ZERO_PAGE_EXTERNAL_BYTES : HK_MAX_SLOTS);
    }
    return text;
}

HkAssembly *hk_assemble_unit(const HkUnit *unit, const HkPlacement *placement, GError **error)
{
    HkUnit placed = *unit;
    placed.options.ram[unit->target->id] = placement->ram;
    placed.options.zero_page = placement->zero_page;
    placed.options.only = placed.options.without = placed.options.segments = NULL;
    int code_size;
    g_autoptr(GString) exported =
        hk_print_assembly(&placed, languages[unit->target->cpu_id].dialect, &code_size, error);
    if (!exported)
        return NULL;

    HkRamBlock ram = hk_ram_block(unit, false), zero_page = hk_ram_block(unit, true);
    g_autoptr(GString) text =
        write_main(unit, placement->rom, placement->ram + ram.size, placement->zero_page + zero_page.size);

    const HkSegment segments[] = {
        {"ZEROPAGE", placement->zero_page, 0x100, HK_UNSET, .zero_page = true},
        {"BSS", placement->ram, 0x10000, .offset = HK_UNSET},
        {"RODATA", placement->rom, 0x10000, .offset = 0},
        {"CODE", .start = HK_UNSET},
    };
    Texts texts = {placement->before, exported->str, placement->after};
    HkProgram program = {
        unit->target->cpu_id,
        "routines",
        text->str,
        include_text,
        &texts,
        segments,
        .segment_count = G_N_ELEMENTS(segments),
    };
    HkAssembly *assembly = hk_assemble(&program, error);
    if (!assembly)
        return NULL;
    assembly->origin = placement->rom;
    assembly->rom_size = hk_assembly_symbol(assembly, END_LABEL) - placement->rom;
    assembly->ram_size = ram.size;
    assembly->zero_page_size = zero_page.size;
    assembly->code_size = code_size;
    g_hash_table_remove(assembly->labels, END_LABEL);
    g_hash_table_remove(assembly->symbols, END_LABEL);
    return assembly;
}
