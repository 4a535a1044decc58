#include "tests/unit/edit/editing.h"

void test_accept(HkDocument *document, HkEdit *edit)
{
    g_autoptr(GError) error = NULL;
    cr_assert(hk_document_commit(document, edit, &error), "%s", error ? error->message : "");
}

void test_refuse(HkDocument *document, HkEdit *edit, const char *words)
{
    g_autofree char *before = hk_project_to_text(hk_document_project(document));
    g_autoptr(GError) error = NULL;
    cr_assert_not(hk_document_commit(document, edit, &error));
    test_assert_contains(error->message, words);
    g_autofree char *after = hk_project_to_text(hk_document_project(document));
    cr_assert_str_eq(after, before);
}

HkDocument *test_document(void)
{
    HkProject *project =
        test_project("{'hitkit': 1, 'sprites': ["
                     " {'name': 'dart', 'size': [4, 4], 'poses': ["
                     "  {'direction': 'right', 'frames': [{'pixels': ['1...', '123.', '....', '....'],"
                     "                                     'boxes': {'hit': {'x': 1, 'y': 0, 'w': 3, 'h': 2}}}]},"
                     "  {'direction': 'left', 'mirror': 'right'}]},"
                     " {'name': 'rock', 'size': [8, 8], 'poses': [{'frames': [{'boxes': {'hurt': {'x': 0, 'y': 0, 'w': "
                     "8, 'h': 8}}}]}]}],"
                     " 'groups': [{'name': 'shots', 'slots': 2, 'sprites': ['dart']}, {'name': 'rocks', 'slots': 3, "
                     "'sprites': ['rock']}],"
                     " 'checks': [{'a': 'shots.hit', 'b': 'rocks.hurt'}]}");
    hk_set_text(&hk_project_add_map(project, "cave", 8, 3, 2)->tileset, "rock");
    hk_set_text(&project->play.player, "rock");
    hk_set_text(&project->play.shot, "dart");
    hk_set_text(&project->play.map, "cave");
    hk_names_set(hk_project_find_group(project, "rocks")->map_boxes, "hurt", true);
    cr_assert(hk_project_validate(project, NULL));
    return hk_document_new(project);
}

HkRaster *test_raster(const char *rows)
{
    g_autofree char *lines = g_strdelimit(g_strdup(rows), " ", '\n');
    HkRaster *raster = hk_raster_from_text(lines, NULL);
    cr_assert_not_null(raster);
    return raster;
}

void test_assert_raster(const HkRaster *raster, const char *rows)
{
    g_autofree char *text = g_strchomp(g_strdelimit(hk_raster_to_text(raster), "\n", ' '));
    cr_assert_str_eq(text, rows, "the pixels are \"%s\", not \"%s\"", text, rows);
}

void test_assert_box(HkBox box, int x, int y, int w, int h)
{
    cr_assert(box.x == x && box.y == y && box.w == w && box.h == h, "the box is %d,%d %dx%d, not %d,%d %dx%d", box.x,
              box.y, box.w, box.h, x, y, w, h);
}
