/* Rooms that use one Tiled tileset, imported one by one. */
#include "tests/unit/import/fixture.h"

#include "sdk/project/equal.h"

IMPORT_SUITE(sharing);

/* Flipped across: tile 1 of the tileset for 0, and tile 2 for 1. */
#define FLIPPED(n) "214748365" #n

static HkProject *project;

/* Tile n has the digit n + 1 at its top left. Tile 1 is solid. */
static void set_tiles(const char *path, int count)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int i = 0; i < count * 8; i++)
        g_string_append_printf(rows, "%s%c.......", i ? " " : "", i % 8 ? '.' : "123456789abcdef"[i / 8 % 15]);
    fixture_add_file("t.png", fixture_sheet(rows->str));
    fixture_add_file(path, fixture_text("<tileset name='t' tilewidth='8' tileheight='8'><image source='t.png'/>"
                                        "<tile id='1' type='solid'/></tileset>"));
}

static void import_with(const char *path, const char *tilesets, const char *cells)
{
    g_autofree char *text = g_strdup_printf(
        "<map width='3' height='1' tilewidth='8' tileheight='8'>%s<layer><data encoding='csv'>%s</data></layer></map>",
        tilesets, cells);
    project = project ? project : fixture_keep(hk_project_new(), (GDestroyNotify)hk_project_free);
    g_autoptr(GError) error = NULL;
    HkProject *merged =
        hk_import_into(project, "game.hitkit", fixture_import(path, fixture_text(text), NULL), NULL, &error);
    cr_assert_not_null(merged, "%s", error->message);
    g_autofree char *saved = hk_project_to_text(merged);
    hk_project_free(merged);
    project =
        fixture_keep(hk_project_parse(saved, strlen(saved), "game.hitkit", NULL), (GDestroyNotify)hk_project_free);
}

#define EXTERNAL "<tileset firstgid='1' source='t.tsx'/>"

static void import(const char *path, const char *cells)
{
    import_with(path, EXTERNAL, cells);
}

/* For each cell, the two ends of its top row. */
static const char *look(guint index)
{
    const HkMap *map = fixture_map(project, index);
    g_autoptr(GArray) views = hk_sprite_frames(hk_project_find_sprite(project, map->tileset));
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL);
    char *text = fixture_keep(g_strdup("........"), g_free);
    for (int i = 0; i < 8; i++)
        text[i] =
            i % 3 == 2
                ? ' '
                : ".123456789abcdef"[hk_view_pixel(&g_array_index(views, HkFrameView, cells[i / 3]), i % 3 * 7, 0)];
    return text;
}

Test(sharing, rooms_get_one_sprite_and_agree_on_every_tile_number)
{
    set_tiles("t.tsx", 3);
    import("a.tmx", "1,0," FLIPPED(0));
    import("b.tmx", FLIPPED(1) "," FLIPPED(0) ",0");
    cr_assert_eq(project->sprites->len, 1);
    cr_assert_str_eq(fixture_cells(fixture_map(project, 0)), "0,3,4");
    cr_assert_str_eq(fixture_cells(fixture_map(project, 1)), "5,4,3");
    cr_assert_str_eq(look(0), "1. .. .2");
    cr_assert_str_eq(look(1), ".3 .2 ..");
    cr_assert_str_eq(fixture_flags(fixture_map(project, 1)), "010");

    g_autofree char *before = hk_project_to_text(project);
    import("a.tmx", "1,0," FLIPPED(0));
    import("b.tmx", FLIPPED(1) "," FLIPPED(0) ",0");
    g_autofree char *after = hk_project_to_text(project);
    cr_assert_str_eq(after, before);
}

Test(sharing, a_room_gets_the_flags_of_the_tiles_that_a_later_one_adds)
{
    set_tiles("t.tsx", 3);
    import("a.tmx", "1,2,3");
    import("b.tmx", "1,1," FLIPPED(0));
    cr_assert_arr_eq(fixture_map(project, 0)->tile_flags, "\0\1\0\1\0", 5);
    const HkProject *before = project;
    import("a.tmx", "1,2,3");
    cr_assert(hk_project_equal(project, before));
}

Test(sharing, a_tileset_that_grows_keeps_its_numbers_and_every_room_follows)
{
    set_tiles("t.tsx", 3);
    import("a.tmx", "2,0," FLIPPED(0));
    set_tiles("t.tsx", 5);
    import("b.tmx", "4,5,0");
    cr_assert_str_eq(fixture_cells(fixture_map(project, 0)), "1,5,6");
    cr_assert_str_eq(fixture_cells(fixture_map(project, 1)), "3,4,5");
    cr_assert_str_eq(look(0), "2. .. .2");
    cr_assert_str_eq(fixture_flags(fixture_map(project, 0)), "101");
}

Test(sharing, a_full_tileset_gives_up_only_tiles_that_no_room_uses)
{
    set_tiles("t.tsx", 256);
    import("a.tmx", "255,0," FLIPPED(0));
    cr_assert_str_eq(fixture_cells(fixture_map(project, 0)), "254,255,253");
    import("b.tmx", "256,254,0");
    cr_assert_eq(project->sprites->len, 1);
    cr_assert_str_eq(fixture_cells(fixture_map(project, 1)), "255,253,251");
    cr_assert_str_eq(fixture_cells(fixture_map(project, 0)), "254,251,252");
    cr_assert_str_eq(look(0), "f. .. .2");
    cr_assert_str_eq(look(1), "1. e. ..");
    cr_assert_str_eq(fixture_flags(fixture_map(project, 0)), "001");
}

Test(sharing, a_tileset_inside_each_room_is_known_by_its_image_and_its_name)
{
    set_tiles("t.tsx", 3);
    fixture_add_file("rooms/../t.png", fixture_sheet("1"));
#define INSIDE(name, image)                                                                                            \
    "<tileset firstgid='1' name='" name "' tilewidth='8' tileheight='8' tilecount='3'><image source='" image           \
    "'/></tileset>"
    import_with("a.tmx", INSIDE("t", "t.png"), "1,2,3");
    import_with("rooms/b.tmx", INSIDE("t", "../t.png"), "1,2,3");
    cr_assert_eq(project->sprites->len, 1);
    import_with("c.tmx", INSIDE("t", "other.png"), "1,2,3");
    cr_assert_eq(project->sprites->len, 2);
}

Test(sharing, a_room_that_starts_to_mix_tilesets_leaves_the_others_their_sprite)
{
    set_tiles("t.tsx", 3);
    fixture_add_file("u.png", fixture_sheet("1111111. ........ ........ ........ ........ ........ ........ ........"));
    const char *both =
        EXTERNAL "<tileset firstgid='9' name='u' tilewidth='8' tileheight='8'><image source='u.png'/></tileset>";
    import("a.tmx", "1,2,3");
    import("b.tmx", "3,0," FLIPPED(0));
    import_with("a.tmx", both, "1,2,9");
    cr_assert_eq(project->sprites->len, 2);
    cr_assert_str_eq(look(1), "3. .. .2");
    cr_assert_str_eq(look(0), "1. 2. 1.");
    import_with("a.tmx", both, "1,2,0");
    cr_assert_str_eq(fixture_map(project, 0)->tileset, fixture_map(project, 1)->tileset);
    cr_assert_str_eq(look(0), "1. 2. ..");
}

Test(sharing, importing_the_tileset_itself_refreshes_the_rooms_sprite)
{
    set_tiles("t.tsx", 3);
    import("a.tmx", "1,0," FLIPPED(0));
    fixture_add_file("t.png", fixture_sheet("1.......5....... ................ ................ ................ "
                                            "................ ................ ................ ................"));
    GBytes *tileset = fixture_text("<tileset name='t' tilewidth='8' tileheight='8'><image source='t.png'/></tileset>");
    project = fixture_keep(hk_import_into(project, "game.hitkit", fixture_import("t.tsx", tileset, NULL), NULL, NULL),
                           (GDestroyNotify)hk_project_free);
    cr_assert_eq(project->sprites->len, 1);
    cr_assert_str_eq(look(0), "1. .. .5");
}

Test(sharing, rooms_that_have_a_sprite_each_keep_them)
{
    set_tiles("t.tsx", 3);
    const char *const rooms[] = {"a.tmx", "b.tmx"};
    for (guint i = 0; i < G_N_ELEMENTS(rooms); i++) {
        import(rooms[i], "1,2,3");
        g_ptr_array_set_size(fixture_sprite(project, i)->source_tilesets, 0);
    }
    for (guint i = 0; i < 2 * G_N_ELEMENTS(rooms); i++) {
        import(rooms[i % 2], "3,2,1");
        cr_assert_eq(project->sprites->len, 2);
        cr_assert_str_eq(fixture_map(project, i % 2)->tileset, fixture_sprite(project, i % 2)->name);
    }
}
