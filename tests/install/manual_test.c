/* The reference pages: their commands run, and their links lead somewhere. */
#include "tests/install/page.h"
#include "tests/support/support.h"

TestSuite(manual, .timeout = 300);

Test(manual, the_commands_of_the_reference_pages_run)
{
    static const char *const pages[] = {
        "assemblers.md", "collision.md", "command-line.md",    "debugger.md", "figures.md",
        "formats.md",    "graphics.md",  "importing-again.md", "levels.md",   "machines.md",
        "movement.md",   "routines.md",  "scripts.md",
    };
    test_need_program("sim65");
    test_need_program("sdcc");
    g_autofree char *examples = test_source_path("examples");
    test_write("room.tmx", "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
                           "<tileset firstgid='1' name='rocks' tilewidth='8' tileheight='8' tilecount='1' columns='1'>"
                           "<image source='rocks.png' width='8' height='8'/></tileset>"
                           "<layer name='floor' width='2' height='1'><data encoding='csv'>0,1</data></layer></map>");
    g_autofree char *setup =
        g_strdup_printf("ln -s '%s' examples; cp examples/msx-rocket/rocket.hitkit game.hitkit; cp ../room.tmx .; "
                        "hitkit export game.hitkit --format png --sprite asteroid -o rocks.png; "
                        "printf '#include \"hitboxes.h\"\\nvoid main(void) { hk_init(); }\\n' > main.c",
                        examples);
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++)
        page_run(pages[i], pages[i], setup);
}

Test(manual, the_project_files_example_is_a_valid_project)
{
    g_autofree char *page = test_source_path("docs/project-file.md");
    test_run_ok("sed -n '/^```json/,/^```/p' '%s' | grep -v '^```' | hitkit check --strict -", page);
}

Test(manual, the_project_files_page_names_every_key)
{
    g_autofree char *root = test_source_path(".");
    g_autoptr(TestRun) page = test_run("cat '%s/docs/project-file.md'", root);
    g_autoptr(TestRun) found = test_run("grep -ohP 'HK_(KEY|SECTION)\\(\"\\K\\w+' '%s'/sdk/project/*.c", root);
    g_auto(GStrv) keys = g_strsplit(g_strstrip(found->out), "\n", -1);
    cr_assert_gt(g_strv_length(keys), 100);
    for (char **key = keys; *key; key++) {
        g_autofree char *pattern = g_strdup_printf("[`\"]%s[`\"]", *key);
        cr_expect(g_regex_match_simple(pattern, page->out, 0, 0), "%s", *key);
    }
}

static bool has_heading(const char *path, const char *anchor)
{
    g_autofree char *text = NULL;
    cr_assert(g_file_get_contents(path, &text, NULL, NULL), "%s", path);
    g_autofree char *words = g_regex_escape_string(anchor, -1);
    g_auto(GStrv) parts = g_strsplit(words, "-", -1);
    g_autofree char *loosely = g_strjoinv("\\W+", parts);
    g_autofree char *pattern = g_strdup_printf("^#+ \\W*%s\\W*$", loosely);
    return g_regex_match_simple(pattern, text, G_REGEX_MULTILINE | G_REGEX_CASELESS, 0);
}

Test(manual, every_link_leads_to_a_file_and_a_heading)
{
    g_autofree char *root = test_source_path(".");
    g_autoptr(TestRun) found =
        test_run("cd '%s' && grep -oE '\\]\\([^):]+\\)' README.md CHANGELOG.md docs/*.md examples/*/README.md", root);
    g_auto(GStrv) lines = g_strsplit(g_strstrip(found->out), "\n", -1);
    cr_assert_gt(g_strv_length(lines), 50);
    for (char **line = lines; *line; line++) {
        /* page, "]", target, and then an anchor or nothing */
        g_auto(GStrv) parts = g_strsplit_set(*line, ":(#)", -1);
        g_autofree char *page = g_build_filename(root, parts[0], NULL);
        g_autofree char *folder = g_path_get_dirname(page);
        g_autofree char *target = *parts[2] ? g_build_filename(folder, parts[2], NULL) : g_strdup(page);
        cr_expect(g_file_test(target, G_FILE_TEST_EXISTS) && (!*parts[3] || has_heading(target, parts[3])), "%s",
                  *line);
    }
}
