/* The direction of dependencies, as docs/architecture.md gives it. */
#include "tests/support/support.h"

/* `allowed` matches every header that a file under `folder` may include. */
static const struct {
    const char *folder, *allowed;
} layers[] = {
    {"sdk/collide", "^(hitkit/(base|collide|draw|mask|motion|tiles)\\.h|sdk/collide/.*|limits\\.h)$"},
    {"sdk", "^(?!cores/|editor/|tests/|gtk/|adwaita|cairo|SDL)"},
    {"cores", "^(cores/.*|hitkit/(base|hardware_sprite)\\.h|(assert|ctype|limits|math|std[a-z]+|string|strings)\\.h)$"},
    {"editor/edit", "^(?!editor/(cli|gtk)/|tests/|gtk/|adwaita|cairo|SDL)"},
    {"editor/proof", "^(?!editor/(cli|gtk)/|tests/|gtk/|adwaita|cairo|SDL)"},
    {"editor/debugger", "^(?!editor/(cli|gtk)/|tests/|gtk/|adwaita|cairo|SDL)"},
    {"editor/playground", "^(?!editor/(cli|gtk)/|tests/|gtk/|adwaita|cairo|SDL)"},
    {"editor/cli", "^(?!editor/gtk/|tests/|gtk/|adwaita|cairo|SDL)"},
    {"editor/gtk", "^(?!editor/cli/|tests/)"},
    {"examples", "^(?!sdk/|cores/|editor/|tests/)"},
};

Test(layers, each_folder_includes_only_what_lies_below_it)
{
    g_autofree char *root = test_source_path(".");
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++) {
        g_autoptr(TestRun) found =
            test_run("cd '%s' && grep -rE --include='*.[ch]' '^ *# *include' %s", root, layers[i].folder);
        cr_assert_eq(found->status, 0, "%s has no includes", layers[i].folder);
        g_auto(GStrv) lines = g_strsplit(g_strstrip(found->out), "\n", -1);
        for (char **line = lines; *line; line++) {
            g_auto(GStrv) parts = g_strsplit_set(*line, "<>\"", 3);
            cr_expect(!strstr(parts[1], "..") && g_regex_match_simple(layers[i].allowed, parts[1], 0, 0), "%s", *line);
        }
    }
}

Test(layers, the_cores_open_no_file_and_read_no_clock)
{
    g_autofree char *library = test_build_path("cores/libhitkit-cores.a");
    g_autoptr(TestRun) needed = test_run("nm --undefined-only '%s'", library);
    test_assert_contains(needed->out, " U ");
    cr_assert_not(g_regex_match_simple(" U (f?open(64)?|time|clock(_gettime)?|gettimeofday|rand|getenv|g_\\w+)$",
                                       needed->out, G_REGEX_MULTILINE, 0));
}
