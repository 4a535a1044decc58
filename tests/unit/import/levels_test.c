/* Where Tiled's tiles lie, what is solid, and what becomes of its objects. */
#include "tests/unit/import/fixture.h"

IMPORT_SUITE(levels);

#define SET(more) "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' tilecount='4'" more "</tileset>"
#define LAYER(name, more, cells) "<layer name='" name "'>" more "<data encoding='csv'>" cells "</data></layer>"
#define PROPERTY(name, value) "<properties><property name='" name "' value='" value "'/></properties>"
#define AREA(more) "<objectgroup><object " more "/></objectgroup>"
#define FULL "width='8' height='8'"

static GBytes *level(int width, int height, const char *content)
{
    g_autofree char *text =
        g_strdup_printf("<map width='%d' height='%d' tilewidth='8' tileheight='8'>%s</map>", width, height, content);
    return fixture_text(text);
}

static const HkProject *import(int width, int height, const char *content)
{
    return fixture_import("a.tmx", level(width, height, content), NULL)->project;
}

/* One column of the whole map's pixels, from the top. */
static const char *column_of(const HkProject *project, int x)
{
    const HkMap *map = fixture_map(project, 0);
    g_autoptr(GArray) views = hk_sprite_frames(hk_project_find_sprite(project, map->tileset));
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL);
    char *text = fixture_keep(g_malloc0((size_t)map->height * 8 + 1), g_free);
    for (int y = 0; y < map->height * 8; y++)
        text[y] = ".123456789abcdef"[hk_view_pixel(
            &g_array_index(views, HkFrameView, cells[y / 8 * map->width + x / 8]), x % 8, y % 8)];
    return text;
}

Test(levels, a_short_tile_stands_on_the_bottom_left_of_its_cell_with_its_box)
{
    fixture_add_file("spikes.png", fixture_sheet("1111 2222 3333"));
#define SPIKES SET("><tile id='0'><image source='spikes.png'/>" AREA("name='hurt' width='4' height='3'") "</tile>")
    const HkProject *project = import(1, 1, SPIKES LAYER("a", "", "1"));
    cr_assert_str_eq(column_of(project, 3), ".....123");
    cr_assert_str_eq(column_of(project, 4), "........");
    cr_assert(g_str_has_prefix(fixture_boxes(fixture_sprite(project, 0)), "hurt 0,5,4,3 |"));
    cr_assert_str_eq(fixture_map(project, 0)->flag_names[2], "hurt");
    cr_assert_str_eq(fixture_flags(fixture_map(project, 0)), "4");
    /* It is flipped within its own size, and turned about that corner. */
    cr_assert_str_eq(column_of(import(1, 1, SPIKES LAYER("a", "", "1073741825")), 0), ".....321");
    cr_assert_str_eq(column_of(import(1, 1, SPIKES LAYER("a", "", "536870913")), 2), "....3333");
}

Test(levels, a_tile_that_is_tall_or_has_an_offset_lies_in_the_cells_where_it_is_drawn)
{
    fixture_add_file("t.png", fixture_sheet("1 2 3 4 5 6 7 8 9 a b c"));
#define TALL(more)                                                                                                     \
    "<tileset firstgid='1' name='t' tilewidth='1' tileheight='12'" more "<image source='t.png'/>"                      \
    "<tile id='0'>" AREA("width='1' height='6'") "</tile></tileset>"
    const HkProject *project = import(1, 3, TALL(">") LAYER("a", "", "0,1,0"));
    cr_assert_str_eq(column_of(project, 0), "....123456789abc........");
    cr_assert_str_eq(fixture_flags(fixture_map(project, 0)), "1 1 0");
    cr_assert_str_eq(fixture_boxes(fixture_sprite(project, 0)), "solid 0,0,1,2 | solid 0,4,1,4 | -");
    project = import(1, 3, TALL("><tileoffset x='0' y='6'/>") LAYER("a", "", "0,1,0"));
    cr_assert_str_eq(column_of(project, 0), "..........123456789abc..");
    cr_assert_str_eq(fixture_flags(fixture_map(project, 0)), "0 1 0");
    /* A later cell's tile is drawn over an earlier one's. */
    cr_assert_str_eq(column_of(import(1, 2, TALL(">") LAYER("a", "", "1,1")), 0), "5678123456789abc");
    cr_assert_str_eq(column_of(import(1, 1, TALL(" tilerendersize='grid'>") LAYER("a", "", "1")), 5), "124578ab");
}

Test(levels, a_tile_with_a_collision_area_is_solid_unless_it_is_said_to_be_something_else)
{
    static const char *const cases[][2] = {
        {"<tile id='0'>" AREA(FULL) "</tile>", "10"},
        {"<tile id='0' type='grass'>" AREA("name='top' " FULL) "</tile>", "50"},
        {"<tile id='0' type='Wall'/>", "50"},
        {"<tile id='0'>" PROPERTY("walkable", "false") "</tile>", "10"},
        {"<tile id='0'>" PROPERTY("solid", "false") AREA(FULL) "</tile>", "00"},
        {"<tile id='0'>" PROPERTY("oneWay", "true") AREA(FULL) "</tile>", "20"},
        {"<tile id='0'>" AREA("type='one_way' " FULL) "</tile>", "20"},
        {"<tile id='0' type='ladder'>" AREA(FULL) "</tile>", "40"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *content = g_strdup_printf(SET(">%s") LAYER("a", "", "1,2"), cases[i][0]);
        cr_expect_str_eq(fixture_flags(fixture_map(import(2, 1, content), 0)), cases[i][1], "%s", cases[i][0]);
    }
}

Test(levels, a_layer_can_make_its_tiles_solid_by_a_property_or_by_its_name)
{
    const HkProject *project =
        import(3, 1,
               SET("><tile id='1' type='ladder'/>") LAYER("back", "", "1,2,0") "<group>" PROPERTY("collides", "true")
                   LAYER("a", "", "1,2,0") "</group>" LAYER("Collision", "", "1,2,0") LAYER("walls", "", "1,1,3"));
    const char *expected[] = {"040", "140", "140", "000"};
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++)
        cr_expect_str_eq(fixture_flags(fixture_map(project, i)), expected[i], "layer %u", i);
}

Test(levels, classes_have_the_defaults_of_the_tiled_project_that_holds_the_map)
{
    test_run_ok("mkdir maps");
    test_write("other.tiled-project", "{\"folders\": [\"elsewhere\"]}");
    test_write("the.tiled-project",
               "{\"folders\": [\"maps\"], \"propertyTypes\": [{\"name\": \"Rock\", \"useAs\": [\"tile\", \"object\"], "
               "\"members\": ["
               "{\"name\": \"solid\", \"value\": true}]}, {\"name\": \"Bat\", \"useAs\": [\"object\"], \"members\": ["
               "{\"name\": \"solid\", \"value\": false}, {\"name\": \"speed\", \"value\": 3}]}]}");
    GBytes *text = level(3, 1,
                         SET("><tile id='0' type='Rock'/><tile id='1' class='Rock'>" PROPERTY(
                             "solid", "false") "</tile>"
                                               "<tile id='2' type='Bat'/>")
                             LAYER("a", "", "1,2,3") "<objectgroup><object type='Bat'/></objectgroup>");
    test_write_bytes("maps/a.tmx", g_bytes_get_data(text, NULL), g_bytes_get_size(text));
    g_autofree char *path = test_scratch_path("maps/a.tmx");
    const HkProject *project = fixture_import(path, NULL, NULL)->project;
    cr_assert_str_eq(fixture_flags(fixture_map(project, 0)), "548");
    cr_assert_str_eq(fixture_objects(fixture_map(project, 0)), "Bat 0,0,0,0 solid=0 speed=3");
}

Test(levels, types_have_the_defaults_of_an_older_projects_file_of_object_types)
{
    test_write("types.xml", "<objecttypes><objecttype name='Rock'><property name='solid' type='bool' default='true'/>"
                            "</objecttype><objecttype name='Bat'><property name='speed' type='int' default='3'/>"
                            "</objecttype></objecttypes>");
    test_write_json("types.json", "[{'name': 'Rock', 'properties': [{'name': 'solid', 'value': true}]},"
                                  "{'name': 'Bat', 'properties': [{'name': 'speed', 'value': 3}]}]");
    GBytes *text = level(2, 1,
                         SET("><tile id='0' type='Rock'/>")
                             LAYER("a", "", "1,0") "<objectgroup><object type='Bat'/></objectgroup>");
    test_write_bytes("a.tmx", g_bytes_get_data(text, NULL), g_bytes_get_size(text));
    g_autofree char *path = test_scratch_path("a.tmx");
    for (const char *const *suffix = (const char *const[]){"xml", "json", NULL}; *suffix; suffix++) {
        test_run_ok("echo '{\"objectTypesFile\": \"types.%s\"}' > the.tiled-project", *suffix);
        const HkMap *map = fixture_map(fixture_import(path, NULL, NULL)->project, 0);
        cr_assert_str_eq(fixture_flags(map), "50"); /* solid, and the flag Rock */
        cr_assert_str_eq(fixture_objects(map), "Bat 0,0,0,0 speed=3");
    }
    fixture_refuse("t.xml", fixture_text("<objecttypes/>"), "--format tiled", "Import a map of the Tiled project");
}

Test(levels, objects_start_at_the_top_left_of_where_tiled_draws_them)
{
    fixture_add_file(
        "bee.tx",
        fixture_text("<template><tileset firstgid='7' source='b.tsx'/><object gid='7' width='8' height='4'>" PROPERTY(
            "hp", "2") "</object></template>"));
    fixture_add_file(
        "b.tsx",
        fixture_text(
            "<tileset tilewidth='8' tileheight='4' objectalignment='center'><tile id='0' type='bee'/></tileset>"));
    const HkImport *file = fixture_import(
        "a.tmx",
        level(1, 1,
              SET(">") LAYER("a", "",
                             "1") "<group offsetx='100'><objectgroup name='things' offsety='10'>"
                                  "<object id='4' type='star' x='200.4' y='4'><point/></object>"
                                  "<object name='Star' x='1' y='2' width='3' height='4' rotation='90'>" PROPERTY(
                                      "says", "hello") "</object>"
                                                       "<object gid='2147483650' x='8' y='16' width='8' height='8'/>"
                                                       "<object template='bee.tx' x='8' y='8'>" PROPERTY(
                                                           "x", "-3") "</object>"
                                                                      "<object x='5' y='5'><polyline points='0,0 "
                                                                      "-2,9'/></object></objectgroup></group>"),
        NULL);
    const HkMap *map = fixture_map(file->project, 0);
    cr_assert_str_eq(fixture_objects(map), "star 300,14,0,0 | star 97,12,4,3 | t 1 108,18,8,8 flipped=1 | "
                                           "bee 104,16,8,4 hp=2 x value=-3 | things 103,15,2,9");
    cr_assert_str_eq(((const HkMapObject *)map->objects->pdata[0])->source, "4");
    test_assert_contains(fixture_warnings(file->warnings), "\"says\" was left out");
}

Test(levels, walls_that_are_drawn_as_objects_become_a_map)
{
    const HkProject *project =
        import(3, 2,
               SET(">") LAYER("a", "", "1,1,1,1,1,1") "<objectgroup name='Collisions'><object y='8' width='16' "
                                                      "height='8'/><object type='one_way' x='16' " FULL "/>"
                                                      "<object type='water' " FULL "/></objectgroup>");
    cr_assert_str_eq(fixture_map(project, 1)->name, "a walls");
    cr_assert_str_eq(fixture_flags(fixture_map(project, 1)), "002 110");
    cr_assert_str_eq(fixture_objects(fixture_map(project, 0)), "water 0,0,8,8");
}

Test(levels, a_real_rooms_objects_are_those_of_its_file)
{
    const char *objects =
        fixture_objects(fixture_map(fixture_import_sample("samples/reidrac+ubox-msx-lib/map.json", NULL)->project, 0));
    cr_assert(g_str_has_prefix(
        objects, "player 8,16,16,16 | enemy 168,16,16,16 | enemy 64,48,16,16 | enemy 232,48,16,16 param=1 |"));
}

/* Each column's first row, and then each one's end; "full" if the cell has no shape. */
static const char *shape_of(const HkMap *map, int cell)
{
    const HkTileShape *shape = hk_map_shape(map, ((const uint8_t *)g_bytes_get_data(map->cells, NULL))[cell]);
    char *text = fixture_keep(g_strdup(shape ? "........ ........" : "full"), g_free);
    for (int x = 0; shape && x < 8; x++) {
        text[x] = (char)('0' + shape->top[x]);
        text[9 + x] = (char)('0' + shape->bottom[x]);
    }
    return text;
}

Test(levels, a_tiles_collision_areas_are_its_shape_and_flip_with_it)
{
#define OUTLINE(id, kind, points)                                                                                      \
    "<tile id='" #id "'><objectgroup><object y='8'><" kind " points='" points "'/></object></objectgroup></tile>"
    const HkMap *map = fixture_map(
        import(
            8, 1,
            SET(">" OUTLINE(0, "polygon", "0,0 8,-8 8,0") OUTLINE(1, "polyline", "0,0 8,-4") "<tile id='2'>" AREA(
                "x='2' y='4' width='3' height='4'") "</tile><tile id='3'>" AREA("x='-1' width='20' height='8'") "</"
                                                                                                                "tile>")
                LAYER("a", "", "1,2147483649,1073741825,2,3,2147483651,536870915,4")),
        0);
    static const char *const expected[] = {
        "76543210 88888888", "01234567 88888888", "00000000 12345678", "87766554 88888888",
        "88444888 88888888", "88844488 88888888", "88882222 88885555", "full",
    };
    cr_assert_str_eq(fixture_flags(map), "11111111");
    for (int i = 0; i < (int)G_N_ELEMENTS(expected); i++)
        cr_expect_str_eq(shape_of(map, i), expected[i], "cell %d: %s", i, shape_of(map, i));
}

Test(levels, a_sloped_wall_gives_its_cells_their_shapes_and_a_layers_offset_is_its_origin)
{
    const HkProject *project = import(
        2, 1,
        SET(">") "<group offsety='16'>" LAYER("a", "", "1,1") "</group>"
                                                              "<objectgroup><object type='solid' y='8'><polygon "
                                                              "points='0,0 8,-8 12,-8 12,0'/></object></objectgroup>");
    cr_assert_eq(fixture_map(project, 0)->origin_y, 16);
    cr_assert_str_eq(shape_of(fixture_map(project, 1), 0), "76543210 88888888");
    cr_assert_str_eq(shape_of(fixture_map(project, 1), 1), "00008888 88888888");
}
