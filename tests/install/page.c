#include "tests/install/page.h"

#include "tests/support/support.h"

static const char mark[] = "-- the next block --";

/* Prose, a block's language, its text, prose, and so on. */
static GStrv read_parts(const char *page)
{
    g_autofree char *relative = g_build_filename("docs", page, NULL);
    g_autofree char *path = test_source_path(relative);
    g_autofree char *text = NULL;
    cr_assert(g_file_get_contents(path, &text, NULL, NULL), "cannot read %s", path);
    return g_regex_split_simple("^```(\\w+)\\n(.*?)^```$", text, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0);
}

static void append_save(GString *script, const char *prose, const char *block)
{
    g_autoptr(GRegex) naming = g_regex_new("`(\\w+\\.\\w+)`:\\s*\\z", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(naming, prose, 0, &match))
        return;
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_string_append_printf(script, "cat > %s <<'END_OF_BLOCK'\n%sEND_OF_BLOCK\n", name, block);
}

static void assert_printed(const char *page, const char *output, const char *block)
{
    g_auto(GStrv) lines = g_strsplit(block, "\n", -1);
    const char *at = output;
    for (char **line = lines; line[1]; line++) {
        g_autofree char *wanted = g_strconcat("\n", *line, NULL);
        at = strstr(at, wanted);
        cr_assert_not_null(at, "%s promises \"%s\", but its commands printed:%s", page, *line, output);
        at++;
    }
}

int page_run(const char *page, const char *folder, const char *setup)
{
    g_auto(GStrv) parts = read_parts(page);
    g_autoptr(GString) script = g_string_new(NULL);
    g_string_printf(script, "mkdir -p %s\ncd %s\n%s\n", folder, folder, setup);
    for (char **part = parts; part[1]; part += 3) {
        if (g_str_equal(part[1], "sh"))
            g_string_append_printf(script, "echo '%s'\n%s", mark, part[2]);
        else
            append_save(script, part[0], part[2]);
    }
    test_write("page.sh", script->str);
    g_autoptr(TestRun) run = test_run("sh -ex page.sh");
    cr_assert_eq(run->status, 0, "a command in %s failed:\n%s%s", page, run->out, run->err);

    g_auto(GStrv) outputs = g_strsplit(run->out, mark, -1);
    int commands = 0, promises = 0;
    for (char **part = parts; part[1]; part += 3) {
        commands += g_str_equal(part[1], "sh");
        if (g_str_equal(part[1], "text")) {
            assert_printed(page, outputs[commands], part[2]);
            promises++;
        }
    }
    cr_assert_gt(commands, 0, "%s has no commands", page);
    return promises;
}

void page_follow(const char *page, const char *folder, const char *setup)
{
    cr_assert_gt(page_run(page, folder, setup), 0, "%s shows no output", page);
}

void page_save_files(const char *page, const char *folder)
{
    g_auto(GStrv) parts = read_parts(page);
    g_autoptr(GString) script = g_string_new(NULL);
    for (char **part = parts; part[1]; part += 3)
        append_save(script, part[0], part[2]);
    test_run_ok("cd %s\n%s", folder, script->str);
}

void page_assert_quotes(const char *page, const char *language, const char *source)
{
    g_auto(GStrv) parts = read_parts(page);
    g_autofree char *text = test_read(source, NULL);
    int quoted = 0;
    for (char **part = parts; part[1]; part += 3) {
        g_auto(GStrv) lines = g_strsplit(part[2], "\n", -1);
        for (char **line = lines; g_str_equal(part[1], language) && line[1]; line++, quoted++)
            cr_assert(strstr(text, g_strstrip(*line)), "%s quotes \"%s\", which %s lacks", page, *line, source);
    }
    cr_assert_gt(quoted, 0, "%s has no %s", page, language);
}
