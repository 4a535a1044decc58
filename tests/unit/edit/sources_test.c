/* Importing again from the editor, after the edits that sort a sheet out. */
#include "editor/edit/picks.h"
#include "editor/edit/sources.h"
#include "sdk/project/equal.h"
#include "tests/unit/edit/editing.h"

static void write_listing(int second, int other)
{
    g_autofree char *text = g_strdup_printf("art: db 128,1,1,1,1,1,1,1\n db %d,2,2,2,2,2,2,2\n db 0,0,0,0,0,0,0,0\n"
                                            "other: db %d,4,4,4,4,4,4,4\n",
                                            second, other);
    test_write("all.asm", text);
}

static int top_pixel(const HkProject *project, const char *name, int x)
{
    const HkSprite *sprite = hk_project_find_sprite(project, name);
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    cr_assert_eq(views->len, 1, "%s has %u frames", name, views->len);
    return hk_view_pixel(&g_array_index(views, HkFrameView, 0), x, 0);
}

Test(sources, every_part_of_a_changed_file_reaches_frames_that_were_split_off_and_recoloured)
{
    write_listing(64, 32);
    test_run_ok("hitkit import all.asm --label art -o a.hitkit && hitkit import all.asm --label other -o a.hitkit");
    g_autofree char *path = test_scratch_path("a.hitkit");
    g_autoptr(HkDocument) document = hk_document_open(path, NULL);
    APPLY(document, hk_edit_remove_blank_frames(edit); hk_edit_replace_digit(edit, 1, 3, HK_SCOPE_SPRITE));
    APPLY(document, edit->cursor.frame = 1; hk_edit_split_frames(edit, "coin", "spin", HK_DIRECTION_LEFT));
    const HkProject *project = hk_document_project(document);
    g_autoptr(GPtrArray) files = hk_project_source_files(project, path);
    cr_assert_eq(files->len, 1);
    HkImportReport report = {0};
    g_autoptr(HkProject) same = hk_import_again(project, path, files->pdata[0], &report, NULL);
    cr_assert(hk_project_equal(same, project));

    write_listing(64 + 16, 32 + 16);
    g_autoptr(HkProject) merged = hk_import_again(project, path, files->pdata[0], &report, NULL);
    cr_assert_eq(top_pixel(merged, "art", 3), 0);
    cr_assert_eq(top_pixel(merged, "coin", 3), 3);
    cr_assert_eq(top_pixel(merged, "other", 3), 1);
}

Test(sources, a_level_is_watched_with_the_tileset_and_the_picture_that_it_names)
{
    g_autoptr(HkDocument) art = test_document();
    g_autofree char *art_path = test_scratch_path("art.hitkit"), *path = test_scratch_path("a.hitkit");
    cr_assert(hk_document_save(art, art_path, NULL));
    test_write("set.tsx", "<tileset name='set' tilewidth='8' tileheight='8' tilecount='1' columns='1'>"
                          "<image source='set.png' width='8' height='8'/></tileset>");
    test_write("room.tmx", "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
                           "<tileset firstgid='1' source='set.tsx'/><layer name='floor' width='2' height='1'>"
                           "<data encoding='csv'>1,0</data></layer></map>");
    test_run_ok("hitkit export art.hitkit --format png --sprite rock -o set.png && hitkit import room.tmx -o a.hitkit");
    g_autoptr(HkProject) project = hk_project_load(path, NULL);
    g_autoptr(GPtrArray) files = hk_project_source_files(project, path);
    cr_assert(files->len == 1 && g_str_has_suffix(files->pdata[0], "room.tmx"));
    g_autoptr(GPtrArray) read = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(HkProject) same =
        hk_import_again(project, path, files->pdata[0], &(HkImportReport){.files_read = read}, NULL);
    cr_assert(hk_project_equal(same, project));
    g_autofree char *tileset = test_scratch_path("set.tsx"), *picture = test_scratch_path("set.png");
    cr_assert(hk_names_have(read, tileset) && hk_names_have(read, picture));
}
