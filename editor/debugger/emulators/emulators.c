#include "editor/debugger/emulators/emulators.h"

#include "editor/debugger/emulators/emulators-resource.h"
#include "editor/debugger/emulators/game_literal.h"

const char *const hk_emulator_words[] = {"fceux", "mesen", "openmsx", NULL};

typedef struct {
    const char *suffix, *comment;
    void (*append)(GString *out, const HkProbe *probe, const char *connector);
} Language;

static void append_part(GString *out, const char *before, const char *name, const char *after)
{
    g_autofree char *path = g_strconcat("/org/hitkit/emulators/", name, NULL);
    g_autoptr(GBytes) part =
        g_resource_lookup_data(hk_emulators_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_string_append_printf(out, "\n%s\n%s%s\n", before, (const char *)g_bytes_get_data(part, NULL), after);
}

/* Each file is a module, which takes what it needs as `...`. */
static void append_lua(GString *out, const HkProbe *probe, const char *connector)
{
    static const char *const modules[] = {"actors", "map", "moves", "scene", "overlay"};
    g_string_append(out, "local game = ");
    hk_game_literal_append(out, probe, &hk_lua_syntax);
    g_string_append_c(out, '\n');
    for (size_t i = 0; i < G_N_ELEMENTS(modules); i++) {
        g_autofree char *opening = g_strdup_printf("local function load_%s(...)", modules[i]);
        g_autofree char *name = g_strconcat(modules[i], ".lua", NULL);
        append_part(out, opening, name, "end");
    }
    append_part(out, "local function connect(...)", connector, "end");
    g_string_append(out, "\nlocal actors = load_actors()\n"
                         "local scene = load_scene(game, actors, load_map(game, actors), load_moves(game, actors))\n"
                         "connect(load_overlay(game, actors, scene))\n");
}

static void append_tcl(GString *out, const HkProbe *probe, const char *connector)
{
    const char *const parts[] = {"actors.tcl", "map.tcl", "moves.tcl", "scene.tcl", "overlay.tcl", connector};
    g_string_append(out, "if {[namespace which hitkit::stop] ne \"\"} hitkit::stop\n"
                         "namespace eval hitkit {variable game ");
    hk_game_literal_append(out, probe, &hk_tcl_syntax);
    g_string_append(out, "}\n");
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        append_part(out, "namespace eval hitkit {", parts[i], "}");
}

static const Language lua = {".lua", "--", append_lua}, tcl = {".tcl", "#", append_tcl};

static const struct {
    const char *title;
    HkMachineKind kind;
    const Language *language;
    const char *how;
} emulators[HK_EMULATOR_COUNT] = {
    [HK_EMULATOR_FCEUX] = {"FCEUX", HK_MACHINE_NES, &lua, "Run it with: fceux --loadlua FILE ROM"},
    [HK_EMULATOR_MESEN] = {"Mesen 2", HK_MACHINE_NES, &lua, "Open it in Debug > Script Window, and run it."},
    [HK_EMULATOR_OPENMSX] = {"openMSX", HK_MACHINE_MSX, &tcl, "Run it with: openmsx -cart ROM -script FILE"},
};

bool hk_emulator_runs(HkEmulator emulator, HkMachineKind kind)
{
    return emulators[emulator].kind == kind;
}

const char *hk_emulator_suffix(HkEmulator emulator)
{
    return emulators[emulator].language->suffix;
}

static void refuse_machine(const HkGame *game, HkEmulator emulator, GError **error)
{
    g_autoptr(GString) others = g_string_new(NULL);
    for (HkEmulator other = 0; other < HK_EMULATOR_COUNT; other++)
        if (hk_emulator_runs(other, game->kind))
            g_string_append_printf(others, "%s%s", others->len ? " or " : "; choose ", hk_emulator_words[other]);
    hk_fail(error, "%s: this is for the %s, and the overlay for %s is for the %s%s", game->name,
            hk_machine_info(game->kind)->title, emulators[emulator].title,
            hk_machine_info(emulators[emulator].kind)->title, others->str);
}

static char *write_script(const HkProbe *probe, HkEmulator emulator)
{
    const Language *language = emulators[emulator].language;
    g_autofree char *connector = g_strconcat(hk_emulator_words[emulator], language->suffix, NULL);
    g_autofree char *title =
        g_strdup_printf("Draws a game's boxes, hits, map and moves in %s.", emulators[emulator].title);
    const char *const header[] = {
        "SPDX-License-Identifier: 0BSD",
        title,
        emulators[emulator].how,
        "It holds the addresses of one build: run `hitkit overlay` again when the ROM or the project changes.",
        "For the boxes and hits alone, set show_map to false below.",
    };
    GString *out = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(header); i++)
        g_string_append_printf(out, "%s %s\n", language->comment, header[i]);
    g_string_append_c(out, '\n');
    language->append(out, probe, connector);
    return g_string_free(out, false);
}

char *hk_emulator_script(const HkGame *game, HkEmulator emulator, GPtrArray *warnings, GError **error)
{
    if (!hk_emulator_runs(emulator, game->kind)) {
        refuse_machine(game, emulator, error);
        return NULL;
    }
    HkProbe *probe = hk_probe_new(game);
    char *script = probe->found ? write_script(probe, emulator) : NULL;
    if (!script)
        hk_fail(error, "%s: %s", game->name, probe->problem);
    else if (probe->problem)
        hk_warn(warnings, "%s", probe->problem);
    if (script && probe->terrain.count > 0 && probe->terrain.problem)
        hk_warn(warnings, "no map is drawn: %s", probe->terrain.problem);
    for (int i = 0; script && i < probe->terrain.count; i++)
        if (probe->terrain.maps[i].map->bound_routine)
            hk_warn(warnings, "the map \"%s\" is not drawn, since a script cannot run the game's routine",
                    probe->terrain.maps[i].map->name);
    hk_probe_free(probe);
    return script;
}
