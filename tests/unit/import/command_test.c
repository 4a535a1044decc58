/* `hitkit import`, and files as people's editors save them. */
#include "tests/unit/import/fixture.h"

IMPORT_SUITE(import_command);

static void write_sheet(const char *name, const char *rows)
{
    GBytes *png = fixture_sheet(rows);
    test_write_bytes(name, g_bytes_get_data(png, NULL), g_bytes_get_size(png));
}

static HkProject *load(const char *name)
{
    g_autofree char *path = test_scratch_path(name);
    HkProject *project = hk_project_load(path, NULL);
    cr_assert_not_null(project);
    return fixture_keep(project, (GDestroyNotify)hk_project_free);
}

Test(import_command, options_are_remembered_and_a_namesake_in_another_folder_is_another_sprite)
{
    test_run_ok("mkdir 'Épée à' foe");
    write_sheet("Épée à/Héros 1.PNG", "1.2.");
    write_sheet("foe/Héros 1.PNG", "3");
    test_run_ok("LC_ALL=C hitkit import 'Épée à/Héros 1.PNG' -o game.hitkit --frame 2x1");
    write_sheet("Épée à/Héros 1.PNG", "1.2.3.");
    test_run_ok(
        "cd 'Épée à' && hitkit import 'Héros 1.PNG' -o ../game.hitkit && hitkit import ../foe/* -o ../game.hitkit");
    const HkProject *project = load("game.hitkit");
    cr_assert_str_eq(fixture_sprite(project, 0)->name, "Héros 1");
    cr_assert_str_eq(fixture_sprite(project, 0)->source, "Épée à/Héros 1.PNG");
    cr_assert_str_eq(fixture_pixels(fixture_sprite(project, 0)), "1. | 2. | 3.");
    test_run_ok(
        "LC_ALL=C hitkit export game.hitkit --format png --sprite 'Héros 1 2' | hitkit import - -o back.hitkit");
    cr_assert_str_eq(fixture_pixels(fixture_sprite(load("back.hitkit"), 0)), "3");
}

Test(import_command, a_failure_leaves_the_project_untouched_and_makes_none)
{
    write_sheet("a.png", "1.2.");
    test_run_ok(
        "hitkit import a.png -o game.hitkit && cp game.hitkit before && head -c 60 a.png >cut.png && cp a.png kept");
    static const struct {
        const char *arguments;
        int status;
    } failures[] = {{"cut.png -o game.hitkit", 1},
                    {"cut.png -o new.hitkit", 1},
                    {"a.png -o a.png", 1},
                    {"game.hitkit -o new.hitkit", 1},
                    {"a.png", 2},
                    {"a.png -o game.hitkit --slice-keys held", 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(failures); i++) {
        g_autoptr(TestRun) run = test_run("hitkit import %s", failures[i].arguments);
        cr_assert_eq(run->status, failures[i].status, "%s: %s", failures[i].arguments, run->err);
    }
    test_run_ok("cmp game.hitkit before && cmp a.png kept && test ! -e new.hitkit");
}

Test(import_command, a_file_made_on_windows_finds_its_image_in_any_case_and_by_any_path)
{
    write_sheet("Hero.PNG", "12");
    test_write("a.json", "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 1}}], \"meta\": {\"image\": "
                         "\"C:\\\\Art\\\\hero.png\"}}");
    test_run_ok("hitkit import a.json -o game.hitkit");
    cr_assert_str_eq(fixture_pixels(fixture_sprite(load("game.hitkit"), 0)), "12");
}

static GBytes *rewrite(const char *clean, const char *start, const char *line_end, const char *encoding,
                       bool final_newline)
{
    g_autoptr(GString) text = g_string_new(clean);
    g_string_truncate(text, text->len - !final_newline);
    g_string_replace(text, "\n", line_end, 0);
    g_string_prepend(text, start);
    size_t size = 0;
    g_autofree char *bytes = g_convert(text->str, (gssize)text->len, encoding, "UTF-8", NULL, &size, NULL);
    return fixture_bytes(bytes, size);
}

#define ROWS4 "1F..............\n................\n................\n...............a\n"

Test(import_command, every_text_format_reads_the_same_however_it_was_saved)
{
    static const char *const files[] = {
        "!type\nmsx1\n#Épée\n" ROWS4 ROWS4 ROWS4 ROWS4,
        "NSTssTXT\nMetaSprite0=Épée\nCHRMain=A5[1000]\nMetaSprites=40000040Ff[FFFC]\n",
        "; Épée\nship:\n db $aB,2,3,4\n db 5,6,7,8\n",
        "{\"frames\": [\n{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 1}}],\n\"meta\": {\"frameTags\": "
        "[{\"name\": \"Épée\", \"from\": 0, \"to\": 0}]}}\n",
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map width=\"1\" height=\"2\" tilewidth=\"8\" tileheight=\"8\">\n"
        "<tileset firstgid=\"1\" name=\"Épée\" tilewidth=\"8\" tileheight=\"8\"/>\n<layer><data "
        "encoding=\"csv\">\n1,\n2\n</data></layer></map>\n",
    };
    static const char *const ways[][3] = {
        {"\xEF\xBB\xBF", "\n", "UTF-8"},
        {"\xEF\xBB\xBF", "\r\n", "UTF-16LE"},
        {"\xEF\xBB\xBF", "\n", "UTF-16BE"},
        {"", "\r", "UTF-8"},
        {"", " \t\n", "UTF-8"},
        {"\n\n", "\n\n", "UTF-8"},
        {"", "\n\t", "UTF-8"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *expected = hk_project_to_text(fixture_import("a.txt", fixture_text(files[i]), NULL)->project);
        for (size_t way = 0; way < 2 * G_N_ELEMENTS(ways); way++) {
            GBytes *saved = rewrite(files[i], ways[way / 2][0], ways[way / 2][1], ways[way / 2][2], way % 2);
            g_autofree char *text = hk_project_to_text(fixture_import("a.txt", saved, NULL)->project);
            cr_assert_str_eq(text, expected, "file %zu, way %zu", i, way / 2);
        }
    }
}

Test(import_command, a_name_is_the_same_whether_its_accents_are_composed_or_not)
{
    write_sheet("e\xCC\x81.png", "1");
    test_write(
        "game.hitkit",
        "{\"hitkit\": 1, \"sprites\": [{\"name\": \"a\\u0300\", \"size\": [1, 1], \"poses\": [{\"frames\": [{}]}]}],"
        "\"groups\": [{\"name\": \"g\", \"slots\": 1, \"sprites\": [\"\\u00e0\"]}]}");
    test_run_ok("hitkit import *.png -o game.hitkit && hitkit import *.png -o game.hitkit");
    const HkProject *project = load("game.hitkit");
    cr_assert_eq(project->sprites->len, 2);
    cr_assert_str_eq(fixture_sprite(project, 1)->name, "\xC3\xA9");
}
