#include "editor/debugger/game/game_options.h"

void hk_game_options_clear(HkGameOptions *options)
{
    g_free(options->machine);
    g_free(options->bios);
    g_free(options->mapper);
    g_free(options->symbols);
    g_free(options->project);
    *options = (HkGameOptions){0};
}

void hk_game_options_copy(HkGameOptions *to, const HkGameOptions *from)
{
    *to = (HkGameOptions){
        .machine = g_strdup(from->machine),
        .bios = g_strdup(from->bios),
        .hertz = from->hertz,
        .mapper = g_strdup(from->mapper),
        .symbols = g_strdup(from->symbols),
        .project = g_strdup(from->project),
    };
}

GOptionEntry *hk_game_options_entries(HkGameOptions *options, const GOptionEntry *own)
{
    const GOptionEntry entries[] = {
        {"machine", 0, 0, G_OPTION_ARG_STRING, &options->machine, "nes, msx or einstein (default: guessed)", "M"},
        {"symbols", 0, 0, G_OPTION_ARG_FILENAME, &options->symbols, "The symbol file (default: beside the ROM)",
         "FILE"},
        {"project", 0, 0, G_OPTION_ARG_FILENAME, &options->project, "The project (default: beside the ROM)", "FILE"},
        {"hertz", 0, 0, G_OPTION_ARG_INT, &options->hertz, "Frames a second: 50 or 60", "N"},
        {"bios", 0, 0, G_OPTION_ARG_FILENAME, &options->bios, "The MSX BIOS, or none (default: C-BIOS)", "FILE"},
        {"mapper", 0, 0, G_OPTION_ARG_STRING, &options->mapper,
         "MSX banking: plain, ascii8, ascii16, konami or konami-scc (default: guessed)", "NAME"},
        G_OPTION_ENTRY_NULL,
    };
    GArray *all = g_array_new(false, false, sizeof(GOptionEntry));
    for (; own && own->long_name; own++)
        g_array_append_vals(all, own, 1);
    return (GOptionEntry *)g_array_free(g_array_append_vals(all, entries, G_N_ELEMENTS(entries)), false);
}

void hk_game_options_append(const HkGameOptions *options, GPtrArray *arguments)
{
    HkGameOptions values = *options;
    g_autofree GOptionEntry *entries = hk_game_options_entries(&values, NULL);
    for (const GOptionEntry *entry = entries; entry->long_name; entry++) {
        if (entry->arg == G_OPTION_ARG_INT) {
            int number = *(int *)entry->arg_data;
            if (number)
                g_ptr_array_add(arguments, g_strdup_printf("--%s=%d", entry->long_name, number));
        } else if (*(char **)entry->arg_data) {
            g_ptr_array_add(arguments, g_strdup_printf("--%s=%s", entry->long_name, *(char **)entry->arg_data));
        }
    }
}
