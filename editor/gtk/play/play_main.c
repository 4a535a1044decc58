/* `hitkit-editor --play`: one play window, with no editor. */
#include "editor/gtk/play/play_window.h"

#include "editor/playground/launch.h"
#include "sdk/text/text.h"

enum { EXIT_BAD_INPUT = 1, EXIT_WRONG_CALL = 2 };

typedef struct {
    HkGameOptions game;
    char *target;
    char *demo;
} Request;

static void clear_request(Request *request)
{
    hk_game_options_clear(&request->game);
    g_free(request->target);
    g_free(request->demo);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, clear_request)

static bool is_project(const char *path)
{
    g_autofree char *name = g_ascii_strdown(path, -1);
    return g_str_has_suffix(name, ".hitkit") || g_str_has_suffix(name, ".json");
}

/* A demo's own machine, or else the one that the project exports for. */
static HkTargetId usual_target(const HkProject *project)
{
    HkTargetId target = project->export_options.target;
    if (project->play.demo)
        hk_project_free(hk_launch_demo_project(project->play.demo, &target, NULL));
    return target;
}

static HkGameSource *open_project(const Request *request, const char *path, GError **error)
{
    g_autoptr(GPtrArray) given = g_ptr_array_new_with_free_func(g_free);
    hk_game_options_append(&request->game, given);
    if (given->len > 0) {
        hk_fail_usage(error, "%s is for a ROM; a project takes only --target", (const char *)given->pdata[0]);
        return NULL;
    }
    g_autoptr(HkProject) project =
        path ? hk_project_load(path, error) : hk_launch_demo_project(request->demo, NULL, error);
    if (!project)
        return NULL;
    int target = request->target ? hk_choose_word("target", request->target, hk_target_words, error)
                                 : (int)usual_target(project);
    HkGameSource *source = target < 0 ? NULL : hk_project_source_new(project, (HkTargetId)target, path, error);
    if (!source && path)
        g_prefix_error(error, "%s: ", path);
    return source;
}

static HkGameSource *open_source(int argc, char **argv, GError **error)
{
    g_auto(Request) request = {0};
    g_auto(GStrv) arguments = g_new0(char *, (size_t)argc + 1);
    for (int i = 0; i < argc; i++)
        arguments[i] = g_strdup(argv[i]);
    const GOptionEntry own[] = {
        {"target", 0, 0, G_OPTION_ARG_STRING, &request.target, "What a project runs on: nes or msx", "T"},
        {"demo", 0, 0, G_OPTION_ARG_STRING, &request.demo, "Play a demo: nes or msx", "NAME"},
        G_OPTION_ENTRY_NULL,
    };
    g_autofree GOptionEntry *entries = hk_game_options_entries(&request.game, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new("--play ROM|PROJECT");
    g_option_context_add_main_entries(context, own, NULL);
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse_strv(context, &arguments, error))
        return NULL;
    if (g_strv_length(arguments) != (request.demo ? 1U : 2U)) {
        hk_fail_usage(error, "name one ROM or project to play");
        return NULL;
    }

    const char *path = arguments[1];
    if (!path || is_project(path))
        return open_project(&request, path, error);
    if (!request.game.machine)
        request.game.machine = g_steal_pointer(&request.target);
    return hk_rom_source_new(path, &request.game, error);
}

static void activate(GtkApplication *application, HkGameSource **source)
{
    if (*source)
        gtk_window_present(GTK_WINDOW(hk_play_window_new(application, g_steal_pointer(source))));
}

int hk_play_main(int argc, char **argv)
{
    /* First, since it sets the locale by which the arguments are read. */
    g_set_prgname("hitkit-editor");
    bool has_display = gtk_init_check();

    g_autoptr(GError) error = NULL;
    g_autoptr(HkGameSource) source = open_source(argc, argv, &error);
    if (!source) {
        g_autofree char *message = hk_printable(error->message);
        fprintf(stderr, "%s\n", message);
        bool wrong_call = error->domain == G_OPTION_ERROR || g_error_matches(error, HK_ERROR, HK_ERROR_USAGE);
        return wrong_call ? EXIT_WRONG_CALL : EXIT_BAD_INPUT;
    }
    if (!has_display) {
        fputs("hitkit: there is no display for a window; \"hitkit run\" plays a ROM without one\n", stderr);
        return EXIT_BAD_INPUT;
    }
    g_autoptr(AdwApplication) application = adw_application_new(NULL, G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "activate", G_CALLBACK(activate), &source);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}
