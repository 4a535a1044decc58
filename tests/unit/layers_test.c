/* The direction of dependencies, as docs/architecture.md gives it. */
#include "tests/support/support.h"

/* Each may include only those before it, so no ring can form. */
static const char *const order[] = {
    "sdk/include/",  "sdk/collide/",     "sdk/text/",          "sdk/targets/", "sdk/project/", "sdk/import/",
    "sdk/unit/",     "sdk/asm/",         "sdk/routines/",      "sdk/export/",  "cores/",       "editor/edit/",
    "editor/proof/", "editor/debugger/", "editor/playground/", "editor/cli/",  "editor/gtk/",
};

/* Further limits: `allowed` matches every header that a file under `folder` may include. */
static const struct {
    const char *folder, *allowed;
} limits[] = {
    {"sdk/collide/", "^(hitkit/(base|collide|draw|mask|motion|step|tiles)\\.h|sdk/collide/.*|limits\\.h)$"},
    {"cores/",
     "^(cores/.*|hitkit/(base|hardware_sprite)\\.h|(assert|ctype|limits|math|std[a-z]+|string|strings)\\.h)$"},
    {"editor/gtk/", "^(?!editor/cli/)"},
};

/* The folder's place in `order`, or -1. */
static int rank(const char *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        if (g_str_has_prefix(path, order[i]))
            return (int)i;
    }
    return -1;
}

static bool may_include(const char *file, const char *header)
{
    if (strstr(header, ".."))
        return false;
    bool ours = g_regex_match_simple("^(sdk|cores|editor|tests|examples)/", header, 0, 0);
    /* The examples, the starter games and the packaging have only what an outside user has. */
    if (g_regex_match_simple("^(examples|editor/cli/starters|editor/share)/", file, 0, 0))
        return !ours;
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        if (g_str_has_prefix(file, limits[i].folder) && !g_regex_match_simple(limits[i].allowed, header, 0, 0))
            return false;
    }
    if (g_regex_match_simple("^(gtk/|gdk/|adwaita|cairo|SDL)", header, 0, 0))
        return g_str_has_prefix(file, "editor/gtk/");
    return rank(file) >= 0 && (!ours || (rank(header) >= 0 && rank(header) <= rank(file)));
}

Test(layers, each_folder_includes_only_those_before_it)
{
    g_autofree char *root = test_source_path(".");
    g_autoptr(TestRun) found =
        test_run("cd '%s' && grep -rE --include='*.[ch]' '^ *# *include' sdk cores editor examples", root);
    cr_assert_eq(found->status, 0, "%s", found->err);
    g_auto(GStrv) lines = g_strsplit(g_strstrip(found->out), "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) parts = g_strsplit_set(*line, "<>\"", 3);
        if (!may_include(parts[0], parts[1]))
            cr_expect_fail("%s", *line);
    }
}

Test(layers, a_backward_include_or_a_new_folder_would_be_refused)
{
    cr_expect(may_include("sdk/export/print.c", "sdk/unit/unit.h"));
    cr_expect_not(may_include("sdk/unit/unit.c", "sdk/export/print.h"));
    cr_expect_not(may_include("editor/proof/rig.c", "editor/debugger/game/game.h"));
    cr_expect_not(may_include("editor/edit/edit.c", "gtk/gtk.h"));
    cr_expect_not(may_include("sdk/other/thing.c", "string.h"));
}

/* With its length given, a table that lacks a row compiles as zeros. Leave the length out, and assert it. */
Test(layers, no_table_by_machine_or_cpu_can_lack_a_row)
{
    g_autofree char *root = test_source_path(".");
    g_autoptr(TestRun) found =
        test_run("cd '%s' && grep -rnE --include='*.[ch]' '\\[HK_(TARGET|CPU|MACHINE)_COUNT\\](\\[\\w+\\])? = "
                 "\\{($|[^0])' sdk cores editor",
                 root);
    cr_assert_eq(found->status, 1, "%s%s", found->out, found->err);
}

Test(layers, the_cores_open_no_file_and_read_no_clock)
{
    g_autofree char *library = test_build_path("cores/libhitkit-cores.a");
    g_autoptr(TestRun) needed = test_run("nm --undefined-only '%s'", library);
    test_assert_contains(needed->out, " U ");
    cr_assert_not(g_regex_match_simple(" U (f?open(64)?|time|clock(_gettime)?|gettimeofday|rand|getenv|g_\\w+)$",
                                       needed->out, G_REGEX_MULTILINE, 0));
}
