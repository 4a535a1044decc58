/* Builds a game in assembly with hitkit's own assemblers. */
#include "editor/cli/builder/starter.h"

#include "editor/cli/builder/linker_config.h"
#include "sdk/text/text.h"

/* As the real assemblers look for it with "-I build". */
static GBytes *read_included(const char *name, void *unused G_GNUC_UNUSED, GError **error)
{
    g_autofree char *beside = hk_path_beside("main", name), *exported = hk_path_beside("build/main", name);
    bool is_exported = !g_file_test(beside, G_FILE_TEST_EXISTS) && g_file_test(exported, G_FILE_TEST_EXISTS);
    return hk_read_file(is_exported ? exported : beside, error);
}

/* In the form of ld65's -Ln, or of pasmo's third file. */
static GBytes *list_symbols(const HkAssembly *assembly, bool as_ld65)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(assembly->symbols), (GCompareFunc)strcmp);
    for (const GList *each = names; each; each = each->next) {
        const char *name = each->data;
        unsigned value = (uint16_t)hk_assembly_symbol(assembly, name);
        if (*name == '@')
            continue;
        if (as_ld65)
            g_string_append_printf(text, "al %06X .%s\n", value, name);
        else
            g_string_append_printf(text, "%s EQU %05XH\n", name, value);
    }
    return g_string_free_to_bytes(text);
}

bool hk_starter_assemble(const HkStarter *starter, HkBuilt *built, GError **error)
{
    g_autoptr(GBytes) source = hk_read_file(starter->main, error);
    g_autofree char *text = source ? hk_source_text(source, starter->main, error) : NULL;
    if (!text)
        return false;
    HkProgram program = {.cpu = starter->cpu, .name = starter->main, .text = text, .include = read_included};
    g_auto(HkLinkerConfig) config = {0};
    bool linked = starter->cpu == HK_CPU_6502;
    if (linked) {
        if (!hk_linker_config_load(&config, starter->mark, error))
            return false;
        program.segments = (const HkSegment *)config.segments->data;
        program.segment_count = (int)config.segments->len;
        program.file_size = config.file_size;
        program.fill = config.fill;
    }
    g_autoptr(HkAssembly) assembly = hk_assemble(&program, error);
    if (!assembly)
        return false;
    built->rom = g_bytes_new(assembly->bytes->data, assembly->bytes->len);
    built->symbols = list_symbols(assembly, linked);
    return true;
}
