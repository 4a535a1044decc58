#include "editor/cli/command.h"

#include "sdk/export/print.h"
#include "sdk/text/text.h"

/* With the parts named, since an export that names none would leave out routines that it cannot make. */
static bool can_export(const HkProject *project, HkFormat format, GError **error)
{
    HkExportOptions options = project->export_options;
    options.format = format;
    if (!hk_format_holds_code(format) && format != project->export_options.format)
        options.parts &= HK_PART_TABLES | HK_PART_GRAPHICS;
    else if (hk_format_holds_code(format) && options.parts == 0)
        options.parts = HK_PART_TABLES | HK_PART_ROUTINES;
    g_autoptr(GBytes) bytes = hk_export(project, &options, NULL, error);
    return bytes != NULL;
}

/* A project that names no format may be meant for any assembler, or any for the MSX if it names that. Those that would
 * refuse it get a note, and then `verdict` gets the others. */
static bool can_export_somehow(const HkProject *project, const char *path, GString *verdict, GError **error)
{
    g_autoptr(GString) notes = g_string_new(NULL), able = g_string_new(NULL);
    g_autoptr(GError) first = NULL;
    HkTargetId target = project->export_options.target;
    for (HkFormat format = HK_FORMAT_CA65; format <= HK_FORMAT_GLASS; format++) {
        g_autoptr(GError) cause = NULL;
        if (target != HK_TARGET_NES && hk_format_target(format, target) != target)
            continue;
        if (can_export(project, format, &cause)) {
            g_string_append_printf(able, "%s%s", able->len ? ", " : " for ", hk_format_words[format]);
            continue;
        }
        g_string_append_printf(notes, "%s: note: not for %s: %s\n", path, hk_format_words[format], cause->message);
        first = first ? first : g_steal_pointer(&cause);
    }
    if (!able->len) {
        g_propagate_error(error, g_steal_pointer(&first));
        return false;
    }
    g_printerr("%s", notes->str);
    g_string_append(verdict, notes->len ? able->str : "");
    return true;
}

static bool check_export(const HkProject *project, const char *path, int format, GString *verdict, GError **error)
{
    const HkExportOptions *saved = &project->export_options;
    if (format == HK_UNSET && saved->format == HK_FORMAT_CA65 && !saved->output)
        return can_export_somehow(project, path, verdict, error);
    return can_export(project, format == HK_UNSET ? saved->format : (HkFormat)format, error);
}

static bool run(const HkCommand *command, int argc, char **argv, GError **error)
{
    gboolean strict = FALSE;
    g_autofree char *format_word = NULL;
    g_autofree char *without = NULL;
    int format = HK_UNSET;
    const GOptionEntry entries[] = {
        {"format", 'f', 0, G_OPTION_ARG_STRING, &format_word, "Try the export in this format, not the saved one", "F"},
        {"without", 0, 0, G_OPTION_ARG_FILENAME, &without, "Pieces that are exported to other files", "LIST"},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, "Fail on a warning too", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = hk_command_parse(command, entries, argc, argv, 1, 1, error);
    if (!arguments || !hk_command_choose("format", format_word, hk_format_words, &format, error))
        return false;
    g_autoptr(HkProject) project = hk_project_load(arguments[0], error);
    if (!project)
        return false;

    g_autoptr(GPtrArray) warnings = hk_project_warnings(project);
    hk_command_print_warnings(arguments[0], warnings);
    project->export_options.without = g_steal_pointer(&without);
    g_autoptr(GString) verdict = g_string_new("ok");
    if (!check_export(project, arguments[0], format, verdict, error))
        return hk_fail_in(error, "%s: ", arguments[0]);
    if (warnings->len == 0)
        g_print("%s: %s\n", arguments[0], verdict->str);
    return !strict || warnings->len == 0;
}

const HkCommand hk_command_check = {
    .name = "check",
    .arguments = "PROJECT",
    .summary = "Report a project's errors and likely mistakes",
    .details = "It fails if the export that the project saves would. If that names no format, it tries every\n"
               "assembler, names those that would refuse, and fails if all would.",
    .example = "hitkit check game.hitkit",
    .run = run,
};
