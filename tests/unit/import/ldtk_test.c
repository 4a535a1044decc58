/* LDtk's projects. */
#include "tests/unit/import/fixture.h"

IMPORT_SUITE(ldtk);

/* JSON is written here with single quotes. */
static GBytes *json(const char *text)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    return fixture_text(quoted);
}

#define START                                                                                                          \
    "{'jsonVersion': '1.5.3', 'defs': {'layers': [{'__type': 'IntGrid', 'identifier': 'Grid', 'uid': 1, "              \
    "'intGridValues': [{'value': 3, 'identifier': 'ladder', 'color': '#0000FF'}, {'value': 1, 'identifier': 'walls'}," \
    "{'value': 2, 'identifier': 'dirt'}]}], 'enums': [{'identifier': 'Item', 'uid': 7, 'values': [{'id': 'Key'}, "     \
    "{'id': 'Map'}]}],"                                                                                                \
    "'tilesets': [{'identifier': 'Art', 'uid': 2, 'relPath': 't.png', 'pxWid': 19, 'pxHei': 10, 'tileGridSize': 8, "   \
    "'padding': 1, 'spacing': 1, 'enumTags': [{'enumValueId': 'Solid', 'tileIds': [1]}]}]}, "
#define LAYER(type, name, more)                                                                                        \
    "{'__type': '" type "', '__identifier': '" name "', '__cWid': 2, '__cHei': 2, '__gridSize': 8, " more "}"
#define GRID(name, cells) LAYER("IntGrid", name, "'layerDefUid': 1, 'intGridCsv': [" cells "]")
#define LEVEL(name, layers) "{'identifier': '" name "', 'layerInstances': [" layers "]}"
#define PROJECT(levels) json(START "'levels': [" levels "]}")

Test(ldtk, an_intgrids_values_are_tile_numbers_and_their_names_are_flags)
{
    const HkProject *project =
        fixture_import("a.json",
                       PROJECT(LEVEL("Cave", GRID("Grid", "0,1,2,3")) "," LEVEL("Hill", GRID("Collisions", "0,1,2,3"))),
                       NULL)
            ->project;
    cr_assert_eq(project->sprites->len, 1);
    cr_assert_str_eq(fixture_map(project, 1)->name, "Hill");
    const HkMap *cave = fixture_map(project, 0);
    cr_assert_str_eq(fixture_cells(cave), "0,1 2,3");
    cr_assert(g_str_equal(cave->flag_names[2], "walls") && g_str_equal(cave->flag_names[4], "ladder"));
    cr_assert_arr_eq(cave->tile_flags, "\0\x05\x08\x10", 4);
    /* In a layer for collisions, dirt is solid too. */
    cr_assert_arr_eq(fixture_map(project, 1)->tile_flags, "\0\x05\x09\x10", 4);
}

Test(ldtk, tiles_are_flipped_and_stacked_and_come_after_the_grid)
{
    g_autoptr(GString) rows = g_string_new("fffffffffffffffffff f12......f3.......f");
    for (int row = 0; row < 8; row++)
        g_string_append(rows, " f........f........f");
    fixture_add_file("t.png", fixture_sheet(rows->str));
    const HkProject *project =
        fixture_import(
            "a.ldtk",
            PROJECT(LEVEL(
                "Cave",
                LAYER("Tiles", "Top",
                      "'__tilesetDefUid': 2, 'gridTiles': [{'px': [0, 0], 't': 1}, {'px': [8, 0], 't': 1, 'f': 1},"
                      "{'px': [0, 8], 't': 0}, {'px': [0, 8], 't': 1}]") "," GRID("Grid", "0,0,0,0"))),
            NULL)
            ->project;
    const HkMap *map = fixture_map(project, 1);
    cr_assert_str_eq(map->name, "Cave Top");
    cr_assert_str_eq(fixture_cells(map), "1,2 3,4");
    cr_assert_str_eq(fixture_flags(map), "11 10");
    g_auto(GStrv) frames = g_strsplit(fixture_pixels(hk_project_find_sprite(project, map->tileset)), " | ", -1);
    const char *tops[] = {"12......", "3.......", ".......3", "32......", "........"};
    for (size_t i = 0; i < G_N_ELEMENTS(tops); i++)
        cr_assert(g_str_has_prefix(frames[i], tops[i]), "tile %zu is %s", i, frames[i]);
}

Test(ldtk, entities_start_at_their_top_left_with_their_fields_also_in_worlds_and_in_files_of_their_own)
{
    fixture_add_file(
        "a/Cave.ldtkl",
        json(LEVEL(
            "Cave",
            LAYER("Entities", "E",
                  "'__pxTotalOffsetX': 100, 'entityInstances': ["
                  "{'__identifier': 'Chest', 'iid': 'c1', 'px': [12, 16], '__pivot': [0.5, 1], 'width': 8, 'height': "
                  "6, 'fieldInstances': ["
                  "{'__identifier': 'open', '__type': 'Bool', '__value': true}, {'__identifier': 'to', '__type': "
                  "'Point', '__value': null},"
                  "{'__identifier': 'holds', '__type': 'LocalEnum.Item', '__value': 'Map'}]}]") "," GRID("Grid",
                                                                                                         "0,0,1,1"))));
    GBytes *file = json(START "'levels': [], 'worlds': [{'levels': [{'identifier': 'Cave', 'layerInstances': null, "
                              "'externalRelPath': 'a/Cave.ldtkl'}]}]}");
    const HkMap *map = fixture_map(fixture_import("a.ldtk", file, NULL)->project, 0);
    cr_assert_str_eq(fixture_objects(map), "Chest 108,10,8,6 open=1 holds=1");
    cr_assert_str_eq(((const HkMapObject *)map->objects->pdata[0])->source, "c1");
    fixture_refuse("b/a.ldtk", file, NULL, "b/a.ldtk: level Cave: b/a/Cave.ldtkl is missing");
}

Test(ldtk, a_bad_project_is_refused_with_its_place)
{
    fixture_refuse("a.ldtk", PROJECT(LEVEL("Cave", GRID("Grid", "0,1,2"))), NULL,
                   "a.ldtk: level Cave: layer Grid: its \"intGridCsv\" does not hold its 4 cells");
    fixture_refuse("a.ldtk", PROJECT(LEVEL("Cave", GRID("Grid", "0,1,2,256"))), NULL,
                   "cell 1,1 must be from 0 to the limit of 255");
    fixture_refuse("a.ldtk", PROJECT(LEVEL("Cave", GRID("Grid", "0,0,0,0"))), "--layer Top", "in a layer of that name");
    fixture_refuse("a.ldtkl", json(LEVEL("Cave", "")), NULL, "Import the project's .ldtk file");
    fixture_refuse(
        "a.ldtk",
        PROJECT(LEVEL("Cave",
                      "{'__type': 'IntGrid', 'layerDefUid': 1, '__cWid': 99999, '__cHei': 99999, '__gridSize': 8}")),
        NULL, "99999x99999 cells; the limit");
}
