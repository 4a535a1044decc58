/* Cells and flags follow their tiles. A tile is known here by its one drawn pixel. */
#include "editor/edit/picks.h"
#include "editor/edit/tile_shapes.h"
#include "tests/unit/edit/editing.h"

enum { TILES = 4, BARE = 4 /* a tile with no art */ };

static HkDocument *document;

static void open_document(void)
{
    HkProject *project = hk_project_new();
    HkPose *pose = hk_sprite_add_pose(hk_project_add_sprite(project, "ground", 8, 8), NULL, HK_DIRECTION_NONE);
    for (int tile = 0; tile < TILES; tile++) {
        g_autoptr(HkRaster) pixels = hk_raster_new(8, 8, NULL);
        pixels->values[0] = (uint8_t)(tile + 1);
        hk_pose_add_frame(pose)->pixels = hk_raster_bytes(pixels);
    }
    static const char *const names[] = {"first", "second", "other"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        HkMap *map = hk_project_add_map(project, names[i], 8, 5, 1);
        g_bytes_unref(map->cells);
        map->cells = g_bytes_new((uint8_t[]){0, 1, 2, 3, BARE}, 5);
        memcpy(map->tile_flags, (uint8_t[]){0, 1, 2, 3, 1}, 5);
        map->tileset = i < 2 ? g_strdup("ground") : NULL;
    }
    document = hk_document_new(project);
}

static void close_document(void)
{
    hk_document_free(document);
}

TestSuite(tiles, .init = open_document, .fini = close_document);

static const HkMap *map_at(int index)
{
    return hk_document_project(document)->maps->pdata[index];
}

/* For each cell: its art, as the letter of the tile that it was at first or "-", and its flags. */
static void assert_cells(const char *expected)
{
    g_autoptr(GArray) views = hk_sprite_frames(hk_document_project(document)->sprites->pdata[0]);
    for (int m = 0; m < 2; m++) {
        g_autoptr(GString) seen = g_string_new(NULL);
        const uint8_t *cells = g_bytes_get_data(map_at(m)->cells, NULL);
        for (int i = 0; i < map_at(m)->width; i++) {
            int art = cells[i] < views->len ? hk_view_pixel(&g_array_index(views, HkFrameView, cells[i]), 0, 0) : 0;
            g_string_append_printf(seen, "%s%c%d", i ? " " : "", "-abcd"[art], map_at(m) -> tile_flags[cells[i]]);
        }
        cr_assert_str_eq(seen->str, expected, "map %d is %s, not %s", m, seen->str, expected);
    }
    cr_assert_arr_eq(g_bytes_get_data(map_at(2)->cells, NULL), ((uint8_t[]){0, 1, 2, 3, BARE}), 5);
}

#define AS_AT_FIRST "a0 b1 c2 d3 -1"

Test(tiles, adding_moving_and_mirroring_tiles_leaves_every_cell_as_it_looked_and_felt)
{
    APPLY(document, edit->cursor.frame = 1; hk_edit_duplicate_frames(edit));
    assert_cells(AS_AT_FIRST);
    cr_assert_eq(map_at(0)->tile_flags[2], 1, "a copy has its original's flags");
    APPLY(document, edit->cursor.frame = 0; hk_edit_add_frame(edit));
    assert_cells(AS_AT_FIRST);
    cr_assert_eq(map_at(0)->tile_flags[1], 0, "an empty tile has none");
    APPLY(document, edit->cursor.frame = 5; hk_edit_move_frame(edit, 0));
    assert_cells(AS_AT_FIRST);
    APPLY(document, edit->chosen = hk_numbers_between(0, 1);
          hk_edit_split_frames(edit, "ground", "more", HK_DIRECTION_NONE));
    assert_cells(AS_AT_FIRST);
    APPLY(document, hk_edit_add_direction(edit, HK_DIRECTION_LEFT); hk_edit_mirror_to_opposite(edit));
    assert_cells(AS_AT_FIRST);
    APPLY(document, edit->cursor.pose = 0; hk_edit_unmirror(edit));
    assert_cells(AS_AT_FIRST);
}

Test(tiles, the_cells_of_a_removed_tile_become_tile_0_and_the_others_stay)
{
    APPLY(document, edit->cursor.frame = 1; hk_edit_remove_frames(edit); hk_edit_finish(edit);
          cr_assert_eq(edit->cleared_cells, 2));
    assert_cells("a0 a0 c2 d3 -1");
    hk_document_undo(document);
    assert_cells(AS_AT_FIRST);
    REFUSE(document, "need their blank tile", hk_edit_remove_blank_frames(edit));
}

Test(tiles, a_frame_at_the_end_is_the_art_of_the_next_tile_and_no_tile_in_use_is_pushed_past_255)
{
    APPLY(document, edit->cursor.frame = 3; hk_edit_duplicate_frames(edit));
    assert_cells("a0 b1 c2 d3 d1");
    APPLY(document, for (int i = TILES + 1; i < HK_TILE_COUNT; i++) hk_edit_add_frame(edit));
    APPLY(document, hk_cursor_map(edit->project, edit->cursor)->tile_flags[255] = 1);
    REFUSE(document, "tile 255 is in use", edit->cursor.frame = 0; hk_edit_add_frame(edit));
}

Test(tiles, maps_of_one_tileset_get_flags_together_and_a_map_that_takes_the_tileset_takes_them_too)
{
    g_autoptr(GArray) tiles = hk_numbers_between(0, 2);
    APPLY(document, hk_edit_set_tile_flag(edit, tiles, 0, true); hk_edit_name_tile_flag(edit, 2, "water"));
    assert_cells("a1 b1 c3 d3 -1");
    cr_assert_eq(map_at(2)->tile_flags[0], 0);
    APPLY(document, edit->cursor.map = 2; hk_edit_set_tileset(edit, "ground"));
    cr_assert_eq(map_at(2)->tile_flags[0], 1);
    cr_assert_str_eq(map_at(2)->flag_names[2], "water");
}

Test(tiles, a_bound_map_keeps_the_games_numbers)
{
    APPLY(document, hk_set_text(&hk_cursor_map(edit->project, edit->cursor)->bound_cells, "room"));
    APPLY(document, edit->cursor.frame = 1; hk_edit_move_frame(edit, 0));
    cr_assert_arr_eq(map_at(0)->tile_flags, ((uint8_t[]){0, 1, 2}), 3);
    cr_assert_arr_eq(map_at(1)->tile_flags, ((uint8_t[]){1, 0, 2}), 3);
}

Test(tiles, the_usual_shapes_are_what_their_names_say)
{
    /* Each column's height, below 0 for one that hangs. */
    static const int heights[][8] = {
        {8, 8, 8, 8, 8, 8, 8, 8}, {1, 2, 3, 4, 5, 6, 7, 8},         {8, 7, 6, 5, 4, 3, 2, 1},
        {1, 1, 2, 2, 3, 3, 4, 4}, {5, 5, 6, 6, 7, 7, 8, 8},         {8, 8, 7, 7, 6, 6, 5, 5},
        {4, 4, 3, 3, 2, 2, 1, 1}, {8, -7, -6, -5, -4, -3, -2, -1},  {-1, -2, -3, -4, -5, -6, -7, 8},
        {4, 4, 4, 4, 4, 4, 4, 4}, {-4, -4, -4, -4, -4, -4, -4, -4}, {8, 8, 8, 8, 0, 0, 0, 0},
        {0, 0, 0, 0, 8, 8, 8, 8}, {0, 0, 4, 4, 4, 4, 0, 0},
    };
    for (int which = 0; hk_usual_shape_titles[which]; which++) {
        HkTileShape shape = hk_usual_shape(which, 8), large = hk_usual_shape(which, 16);
        for (int x = 0; x < 8; x++) {
            int height = heights[which][x];
            cr_assert(shape.top[x] == (height < 0 ? 0 : 8 - height) && shape.bottom[x] == (height < 0 ? -height : 8),
                      "%s, column %d", hk_usual_shape_titles[which], x);
        }
        cr_assert_eq(hk_shape_as_usual(&large, 16), which);
    }
}
