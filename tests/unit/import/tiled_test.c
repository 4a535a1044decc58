/* Tiled's maps and tilesets. */
#include "tests/unit/import/fixture.h"

#include <zstd.h>

IMPORT_SUITE(tiled);

#define TILESET "<tileset firstgid=\"5\" name=\"t\" tilewidth=\"8\" tileheight=\"8\" tilecount=\"3\">"

static GBytes *xml_map(const char *tiles, const char *data)
{
    g_autofree char *text = g_strdup_printf(
        "<?xml version=\"1.0\"?>\n<map width=\"2\" height=\"2\" tilewidth=\"8\" tileheight=\"8\">\n" TILESET
        "%s</tileset>\n<layer name=\"ground\">%s</layer></map>",
        tiles, data);
    return fixture_text(text);
}

static HkMap *first_map(const HkImport *import)
{
    cr_assert_gt(import->project->maps->len, 0);
    return import->project->maps->pdata[0];
}

static void assert_cells(const HkImport *import, const char *cells, size_t count)
{
    cr_assert_eq(g_bytes_get_size(first_map(import)->cells), count);
    cr_assert_arr_eq(g_bytes_get_data(first_map(import)->cells, NULL), cells, count);
}

static const char *base64_data(const char *compression, GBytes *bytes)
{
    g_autofree char *text = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return fixture_keep(
        g_strdup_printf("<data encoding=\"base64\" compression=\"%s\">\n %s\n</data>", compression, text), g_free);
}

/* The tileset starts at 5 and has three tiles, so the empty cell becomes tile 3. */
Test(tiled, every_encoding_gives_the_same_cells)
{
    static const char raw[16] = {7, [4] = 5, [12] = 6};
    char packed[128];
    test_write_bytes("cells", raw, sizeof raw);
    test_run_ok("gzip cells");
    size_t size = 0;
    g_autofree char *gzipped = test_read("cells.gz", &size);
    const char *datas[] = {
        "<data encoding=\"csv\">\n7,5,\n0,6\n</data>",
        "<data><tile gid=\"7\"/><tile gid=\"5\"/><tile/><tile gid=\"6\"/></data>",
        base64_data("", fixture_bytes(raw, sizeof raw)),
        base64_data("zlib", fixture_deflate(raw, sizeof raw)),
        base64_data("gzip", fixture_bytes(gzipped, size)),
        base64_data("zstd", fixture_bytes(packed, ZSTD_compress(packed, sizeof packed, raw, sizeof raw, 1))),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(datas); i++)
        assert_cells(fixture_import("a.tmx", xml_map("", datas[i]), NULL), "\2\0\3\1", 4);
    assert_cells(
        fixture_import(
            "a.json",
            fixture_text(
                "{\"version\": 1.2, \"width\": 2, \"height\": 2, \"tilewidth\": 8, \"tileheight\": 8,"
                "\"layers\": [{\"type\": \"group\", \"layers\": [{\"type\": \"tilelayer\", \"data\": [7, 5, 0, 6]}]}],"
                "\"tilesets\": [{\"firstgid\": 5, \"tilewidth\": 8, \"tileheight\": 8, \"tilecount\": 3}]}"),
            NULL),
        "\2\0\3\1", 4);
}

Test(tiled, an_infinite_map_is_as_large_as_its_chunks)
{
    const HkImport *import =
        fixture_import("a.tmx",
                       fixture_text("<map infinite=\"1\" tilewidth=\"8\" tileheight=\"8\">" TILESET
                                    "</tileset><layer><data encoding=\"csv\">"
                                    "<chunk x=\"-2\" y=\"0\" width=\"2\" height=\"1\">5,6</chunk><chunk x=\"0\" "
                                    "y=\"1\" width=\"1\" height=\"1\">7</chunk></data></layer></map>"),
                       NULL);
    cr_assert_eq(first_map(import)->width, 3);
    assert_cells(import, "\0\1\3\3\3\2", 6);
}

Test(tiled, a_flipped_cell_becomes_a_tile_with_its_art_boxes_and_flags_flipped)
{
    fixture_add_file("t.png", fixture_sheet("12...... ........ ........ ........ ........ ........ ........ ........"));
    const HkImport *import = fixture_import(
        "a.tmx",
        xml_map(
            "<image source=\"t.png\"/><tile id=\"0\"><properties><property name=\"solid\" value=\"true\"/></properties>"
            "<objectgroup><object width=\"2\" height=\"1\"/></objectgroup></tile>",
            "<data encoding=\"csv\">5,2147483653,1073741829,2684354565</data>"),
        NULL);
    const HkSprite *tiles = fixture_sprite(import->project, 0);
    assert_cells(import, "\0\3\4\5", 4);
    cr_assert_str_eq(fixture_boxes(tiles), "solid 0,0,2,1 | - | - | solid 6,0,2,1 | solid 0,7,2,1 | solid 7,0,1,2");
    test_assert_contains(fixture_pixels(tiles), "| ......21 ........");
    test_assert_contains(fixture_pixels(tiles), "12...... | .......1 .......2 ........");
    cr_assert_arr_eq(first_map(import)->tile_flags, "\1\0\0\1\1\1", 6);
}

Test(tiled, properties_and_classes_become_flags)
{
    const HkImport *import = fixture_import(
        "a.tmx",
        xml_map("<tile id=\"0\" class=\"ice\"><properties><property name=\"Collides\" type=\"bool\" value=\"true\"/>"
                "<property name=\"damage\" type=\"int\" value=\"12\"/></properties></tile><tile "
                "id=\"2\"><properties><property name=\"one-way\" value=\"1\"/>"
                "<property name=\"ice\" value=\"false\"/></properties></tile>",
                "<data encoding=\"csv\">5,5,5,5</data>"),
        NULL);
    cr_assert_str_eq(first_map(import)->flag_names[2], "ice");
    cr_assert_arr_eq(first_map(import)->tile_flags, "\5\0\2", 3);
    test_assert_contains(fixture_warnings(import->warnings), "the tile property \"damage\" was left out");
}

Test(tiled, collision_rectangles_come_from_objects_and_templates)
{
    fixture_add_file(
        "set/wall.tx",
        fixture_text("<template><object template=\"wall.tx\" type=\"wall\" width=\"2\" height=\"4\"/></template>"));
    const HkImport *import = fixture_import(
        "set/a.tsx",
        fixture_text(
            TILESET "<tile id=\"2\"><objectgroup>"
                    "<object template=\"wall.tx\" x=\"1\"/><object template=\"wall.tx\" y=\"6\" "
                    "rotation=\"270\"/><object name=\"lip\" x=\"0.6\" width=\"2.3\" height=\"1\"/>"
                    "<object width=\"4\" height=\"4\"><ellipse/></object><object><polygon points=\"0,0 1,1\"/></object>"
                    "<object width=\"4\" height=\"4\" rotation=\"45\"/></objectgroup></tile></tileset>"),
        NULL);
    cr_assert_str_eq(fixture_boxes(fixture_sprite(import->project, 0)),
                     "- | - | wall 1,0,2,4 wall 2 0,4,4,2 lip 1,0,2,1");
    test_assert_contains(fixture_warnings(import->warnings), "rounded to whole pixels");
    test_assert_contains(fixture_warnings(import->warnings), "tile 2: a shape without a size was left out");
}

Test(tiled, bad_and_hostile_maps_are_refused_with_their_place)
{
    fixture_refuse("a.tmx", xml_map("", "<data encoding=\"csv\">5,5,5</data>"), NULL,
                   "a.tmx:4:1: its data is damaged, or does not hold its 4 cells");
    fixture_refuse("a.tmx", xml_map("", "<data encoding=\"csv\">5,5,5,4</data>"), NULL,
                   "cell 1,1 has tile 4, which is in no tileset");
    g_autofree char *zeros = g_malloc0(1 << 20);
    fixture_refuse("a.tmx", xml_map("", base64_data("zlib", fixture_deflate(zeros, 1 << 20))), NULL,
                   "does not hold its 4 cells");
    fixture_refuse("a.tmx", fixture_text("<map>\n<layer"), NULL, "a.tmx:2:1: the file is cut off");
    fixture_refuse("a.tmx", fixture_text("<!DOCTYPE map [<!ENTITY a \"aa\">]><map>&a;</map>"), NULL,
                   "entities and other declarations are not read");
    fixture_refuse("a.tmx",
                   fixture_text("<map width=\"4096\" height=\"4096\" tilewidth=\"8\" tileheight=\"8\"><layer/></map>"),
                   NULL, "4096x4096 cells; the limit");
    g_autoptr(GString) deep = g_string_new("<map>");
    for (int i = 0; i < HK_MAX_NESTING; i++)
        g_string_append(deep, "<group>");
    fixture_refuse("a.tmx", fixture_text(deep->str), NULL, "nested deeper than the limit");
    g_autoptr(GString) many = g_string_new("<map>\n");
    for (int i = 0; i < HK_MAX_JSON_VALUES; i++)
        g_string_append(many, "<a/>\n");
    fixture_refuse("a.tmx", fixture_text(many->str), NULL, "a.tmx:2097153:1: more elements and attributes than");
    g_string_assign(many, "<map>\n<layer");
    for (int i = 0; i <= 10000; i++)
        g_string_append_printf(many, "\na%d=''", i);
    fixture_refuse("a.tmx", fixture_text(many->str), NULL, "a.tmx:10003:7: a tag has more attributes than");
    GBytes *loop = fixture_text("<tileset source=\"a.tsx\"/>");
    fixture_add_file("a.tsx", loop);
    fixture_refuse("a.tsx", loop, NULL, "cannot name a further one");
}

Test(tiled, a_real_map_has_the_tile_numbers_of_tileds_own_csv_export)
{
    const HkMap *map = first_map(fixture_import_sample("samples/nesdoug+26_Full_Game/Level1.tmx", NULL));
    g_autofree char *path = test_data_path("samples/nesdoug+26_Full_Game/Level1.csv"), *csv = NULL;
    cr_assert(g_file_get_contents(path, &csv, NULL, NULL));
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL);
    cr_assert(map->width == 128 && map->height == 15);
    char *at = csv;
    for (int i = 0; i < map->width * map->height; i++, at++)
        cr_assert_eq(cells[i], strtol(at, &at, 10), "cell %d", i);
}
