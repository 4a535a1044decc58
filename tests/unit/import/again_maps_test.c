/* Importing a map into a project that has it already, and work of its own. */
#include "tests/unit/import/again.h"

IMPORT_SUITE(again_maps);

#define SOLID(id) "<tile id=\"" #id "\"><properties><property name=\"solid\" value=\"true\"/></properties></tile>"

/* Maps of one row, whose cells are counted from 1. `upper` may be NULL. */
static HkImport *level(const char *tiles, const char *cells, const char *upper)
{
    g_autofree char *second =
        upper ? g_strdup_printf("<layer name=\"up\"><data encoding=\"csv\">%s</data></layer>", upper) : g_strdup("");
    g_autofree char *text = g_strdup_printf(
        "<map width=\"%zu\" height=\"1\" tilewidth=\"8\" tileheight=\"8\"><tileset firstgid=\"1\" tilewidth=\"8\" "
        "tileheight=\"8\" tilecount=\"4\">%s</tileset><layer><data encoding=\"csv\">%s</data></layer>%s</map>",
        strlen(cells) / 2 + 1, tiles, cells, second);
    return fixture_import("a.tmx", fixture_text(text), NULL);
}

static HkMap *map_of(const HkProject *project)
{
    return project->maps->pdata[0];
}

static void set_cells(HkMap *map, const char *cells)
{
    g_bytes_unref(map->cells);
    map->cells = g_bytes_new(cells, (size_t)map->width);
}

static void assert_cells(const HkProject *project, const char *cells, size_t count)
{
    cr_assert_eq(g_bytes_get_size(map_of(project)->cells), count);
    cr_assert_arr_eq(g_bytes_get_data(map_of(project)->cells, NULL), cells, count);
}

Test(again_maps, edits_stay_until_the_file_changes_the_same_cell_or_flag)
{
    HkProject *project = again_merge(NULL, level(SOLID(1), "1,2,3", NULL));
    map_of(project)->tile_flags[2] = map_of(project)->outside = HK_TILE_SOLID;
    set_cells(map_of(project), "\3\1\3");
    cr_assert(hk_project_equal(again_merge(project, level(SOLID(1), "1,2,3", NULL)), project));

    project = again_merge(project, level("<tile id=\"0\" type=\"ice\"/>", "1,1,2", NULL));
    assert_cells(project, "\3\0\1", 3);
    cr_assert_arr_eq(map_of(project)->tile_flags, "\4\0\1", 3);
    cr_assert_eq(map_of(project)->outside, HK_TILE_SOLID);
    cr_assert_str_eq(again_warnings,
                     "map a: 1 of its cells, from 2,0 on, changed both in hitkit and in the file, whose were taken\n");
    cr_assert_null(map_of(again_merge(project, level("", "1,1,2", NULL)))->flag_names[2]);
}

Test(again_maps, painted_cells_move_with_a_map_that_grew_on_its_left)
{
    HkProject *project = again_merge(NULL, level("", "1,2,3", NULL));
    set_cells(map_of(project), "\0\3\2");
    assert_cells(again_merge(project, level("", "3,3,1,2,3", NULL)), "\2\2\0\3\2", 5);
    cr_assert_str_empty(again_warnings);
}

Test(again_maps, a_tile_that_was_removed_comes_back_only_when_a_new_cell_shows_it)
{
    HkProject *project = again_merge(NULL, level(SOLID(1) SOLID(2), "1,3", NULL));
    g_ptr_array_remove_index(((HkPose *)fixture_sprite(project, 0)->poses->pdata[0])->frames, 1);
    set_cells(map_of(project), "\0\1");
    map_of(project)->tile_flags[2] = 0;
    project = again_merge(project, level(SOLID(1) SOLID(2), "4,3", NULL));
    assert_cells(project, "\2\1", 2);
    project = again_merge(project, level(SOLID(1) SOLID(2), "2,3", NULL));
    assert_cells(project, "\3\1", 2);
    cr_assert_arr_eq(map_of(project)->tile_flags, "\0\1\0\1", 4);
}

Test(again_maps, a_layer_that_either_side_removed_goes_unless_it_was_worked_on)
{
    HkProject *project = again_merge(NULL, level("", "1,2", "3,3"));
    cr_assert_eq(again_merge(project, level("", "1,2", NULL))->maps->len, 1);
    set_cells(project->maps->pdata[1], "\1\1");
    cr_assert_eq(again_merge(project, level("", "1,2", NULL))->maps->len, 2);
    g_ptr_array_remove_index(project->maps, 1);
    project = again_merge(project, level("", "2,2", "3,3"));
    cr_assert(project->maps->len == 1 && project->imports->len == 2);
}

/* Each object is its id's letter and its x. The file's first has a speed. */
static HkImport *with_objects(const char *cells, const char *objects, int speed)
{
    HkImport *import = level("", cells, NULL);
    for (const char *at = objects; *at; at += 2)
        hk_map_add_object(map_of(import->project), "star", at[1] - '0', 0)->source = g_strndup(at, 1);
    hk_object_set_value(map_of(import->project)->objects->pdata[0], "speed", speed);
    return import;
}

static const char *places(const HkProject *project)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < map_of(project)->objects->len; i++) {
        const HkMapObject *object = map_of(project)->objects->pdata[i];
        g_string_append_printf(text, "%s%d", object->source ? object->source : "-", object->x);
    }
    return fixture_keep(g_string_free(text, FALSE), g_free);
}

Test(again_maps, objects_merge_by_their_ids_and_move_with_the_map)
{
    HkProject *project = again_merge(NULL, with_objects("1,2", "a1b2c3d4", 1));
    GPtrArray *objects = map_of(project)->objects;
    ((HkMapObject *)objects->pdata[0])->x = 7;
    ((HkMapObject *)objects->pdata[1])->x = 8;
    g_ptr_array_remove_index(objects, 2);
    hk_map_add_object(map_of(project), "door", 9, 0);
    cr_assert(hk_project_equal(again_merge(project, with_objects("1,2", "a1b2c3d4", 1)), project));

    const HkProject *after = again_merge(project, with_objects("1,2", "a1b5c3e6", -2));
    cr_assert_str_eq(places(after), "a7b5-9e6");
    cr_assert_eq(hk_object_value(map_of(after)->objects->pdata[0], "speed"), -2);
    cr_assert_str_eq(again_warnings,
                     "map a: the star at 8,0 changed both in hitkit and in the file, whose change was taken\n");
    cr_assert_str_eq(places(again_merge(project, with_objects("4,1,2", "a9", 1))), "a15-17");
}

Test(again_maps, an_origin_set_in_hitkit_stays_until_the_file_moves_its_layer)
{
    HkProject *project = again_merge(NULL, level("", "1,2", NULL));
    map_of(project)->origin_y = 16;
    HkImport *import = level("", "2,2", NULL);
    cr_assert_eq(map_of(again_merge(project, import))->origin_y, 16);
    map_of(import->project)->origin_y = 8;
    project = again_merge(project, import);
    cr_assert_eq(map_of(project)->origin_y, 8);
    test_assert_contains(again_warnings, "map a: the origin changed both in hitkit, to 0,16, and in the file");
    cr_assert_eq(map_of(again_merge(project, level("", "2,2", NULL)))->origin_y, 0);
}

/* Its tileset is a file of three plain tiles, of which the second is solid. */
static HkImport *room(const char *path, const char *cells)
{
    fixture_add_file("t.png", fixture_sheet("111111112222222233333333 111111112222222233333331"));
    fixture_add_file("t.tsx",
                     fixture_text("<tileset name=\"t\" tilewidth=\"8\" tileheight=\"2\" tilecount=\"3\" columns=\"3\">"
                                  "<image source=\"t.png\" width=\"24\" height=\"2\"/>" SOLID(1) "</tileset>"));
    g_autofree char *text = g_strdup_printf(
        "<map width=\"3\" height=\"1\" tilewidth=\"8\" tileheight=\"8\"><tileset firstgid=\"1\" source=\"t.tsx\"/>"
        "<layer><data encoding=\"csv\">%s</data></layer></map>",
        cells);
    return fixture_import(path, fixture_text(text), NULL);
}

Test(again_maps, rooms_that_share_a_tileset_use_the_numbers_that_the_user_gave_its_tiles)
{
    HkProject *project = again_merge(NULL, room("a.tmx", "1,2,3"));
    GPtrArray *frames = ((HkPose *)fixture_sprite(project, 0)->poses->pdata[0])->frames;
    g_ptr_array_insert(frames, 0, g_ptr_array_steal_index(frames, 1));
    set_cells(map_of(project), "\1\0\2");
    memcpy(map_of(project)->tile_flags, "\1\0", 2);

    project = again_merge(project, room("b.tmx", "2,2147483651,1")); /* the middle one is the third, flipped */
    project = again_merge(project, room("a.tmx", "2,2,3"));
    const HkMap *second = project->maps->pdata[1];
    cr_assert_eq(project->sprites->len, 1);
    assert_cells(project, "\0\0\2", 3);
    cr_assert_arr_eq(g_bytes_get_data(second->cells, NULL), "\0\3\1", 3);
    cr_assert_arr_eq(second->tile_flags, "\1\0\0", 3);
    cr_assert(hk_project_equal(again_merge(project, room("b.tmx", "2,2147483651,1")), project));
}

Test(again_maps, a_record_with_any_one_character_changed_is_read_or_refused_by_name)
{
    HkProject *project = again_merge(NULL, room("a.tmx", "1,2,3"));
    const HkImport *import = room("a.tmx", "1,2147483650,3");
    int refused = 0;
    for (guint i = 0; i < project->imports->len; i++) {
        HkImportRecord *record = project->imports->pdata[i];
        g_autoptr(GBytes) whole = record->lines;
        size_t size = g_bytes_get_size(whole);
        for (size_t at = 0; at < 5 * size; at++) {
            char *text = g_memdup2(g_bytes_get_data(whole, NULL), size);
            text[at / 5] = "09z-\n"[at % 5];
            g_autoptr(GBytes) damaged = record->lines = g_bytes_new_take(text, size);
            g_autoptr(GError) error = NULL;
            g_autoptr(HkProject) merged = hk_import_into(project, "game.hitkit", import, NULL, &error);
            cr_assert(merged || strstr(error->message, "is damaged") || strstr(error->message, "would not be valid"),
                      "%s", error->message);
            refused += !merged;
        }
        record->lines = g_bytes_ref(whole);
    }
    cr_assert_gt(refused, 0);
}
