#include "editor/edit/destination.h"
#include "editor/edit/overwrite.h"
#include "sdk/text/system.h"
#include "sdk/text/text.h"
#include "tests/unit/edit/editing.h"

#include <glib/gstdio.h>

static int duration(const HkDocument *document)
{
    const HkSprite *dart = hk_document_project(document)->sprites->pdata[0];
    return hk_pose_view(dart, dart->poses->pdata[0], 0).frame->duration;
}

static HkDocument *saved_document(const char *name)
{
    HkDocument *document = test_document();
    g_autofree char *path = test_scratch_path(name);
    cr_assert(hk_document_save(document, path, NULL));
    return document;
}

Test(document, a_drag_is_one_step)
{
    g_autoptr(HkDocument) document = test_document();
    hk_document_begin_drag(document);
    for (int i = 20; i <= 30; i++)
        APPLY(document, hk_edit_set_duration(edit, i));
    REFUSE(document, "duration", hk_edit_set_duration(edit, 0));
    hk_document_end_drag(document);
    cr_assert_eq(duration(document), 30);
    hk_document_undo(document);
    cr_assert_eq(duration(document), HK_DEFAULT_DURATION);
    cr_assert_null(hk_document_undo_label(document));
    hk_document_redo(document);
    cr_assert_eq(duration(document), 30);
}

Test(document, what_comes_to_nothing_adds_no_step_and_keeps_redo)
{
    g_autoptr(HkDocument) document = test_document();
    APPLY(document, hk_edit_set_duration(edit, 2));
    hk_document_undo(document);
    APPLY(document, hk_edit_set_duration(edit, HK_DEFAULT_DURATION));
    hk_document_begin_drag(document);
    APPLY(document, hk_edit_set_duration(edit, 3));
    APPLY(document, hk_edit_set_duration(edit, HK_DEFAULT_DURATION));
    hk_document_end_drag(document);
    hk_document_begin_drag(document);
    APPLY(document, hk_edit_set_duration(edit, 4));
    hk_document_cancel_drag(document);
    cr_assert(!hk_document_is_modified(document) && !hk_document_undo_label(document));
    hk_document_redo(document);
    cr_assert_eq(duration(document), 2);
}

static void change_frame(HkEdit *edit, guint32 seed)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    static const char *const names[] = {"hit", "hurt", "HIT", "other"};
    int n[6];
    for (size_t i = 0; i < G_N_ELEMENTS(n); i++)
        n[i] = g_rand_int_range(dice, 0, 160);
    HkFrameView view = hk_edit_view(edit);
    g_autoptr(HkRaster) pixels = hk_view_raster(&view);
    hk_raster_set(pixels, n[0] % 4, n[1] % 4, n[2] % 20);
    if (n[5] % 3 == 0)
        hk_edit_set_pixels(edit, pixels);
    else
        hk_edit_set_box(edit, names[n[4] % 4], (HkBox){2 * n[0] - 150, n[1] - 20, n[2], n[3]});
}

Test(document, an_edit_of_one_frame_has_the_verdict_and_the_history_of_a_whole_edit)
{
    enum { EDITS = 600 };
    g_autoptr(HkDocument) quick = test_document(), whole = test_document();
    APPLY(quick, hk_edit_duplicate_frames(edit));
    APPLY(whole, hk_edit_duplicate_frames(edit));
    int refused = 0;
    for (int i = 0; i < EDITS; i++) {
        HkCursor cursor = {.sprite = i % 5 == 0, .pose = i % 2, .frame = i / 2 % 2};
        hk_document_set_cursor(quick, cursor);
        hk_document_set_cursor(whole, cursor);
        HkEdit *of_frame = hk_document_edit_frames(quick, "Test", NULL), *of_all = hk_document_edit(whole, "Test");
        change_frame(of_frame, (guint32)i);
        change_frame(of_all, (guint32)i);
        g_autoptr(GError) found = NULL, expected = NULL;
        hk_document_commit(quick, of_frame, &found);
        refused += !hk_document_commit(whole, of_all, &expected);
        cr_assert_str_eq(found ? found->message : "accepted", expected ? expected->message : "accepted");
    }
    cr_assert(refused > EDITS / 4 && refused < EDITS * 3 / 4, "%d were refused", refused);
    for (; hk_document_undo_label(whole); hk_document_undo(whole), hk_document_undo(quick)) {
        g_autofree char *found = hk_project_to_text(hk_document_project(quick));
        g_autofree char *expected = hk_project_to_text(hk_document_project(whole));
        cr_assert_str_eq(found, expected);
    }
    cr_assert_null(hk_document_undo_label(quick));
}

Test(document, undo_goes_back_to_where_the_edit_was_made)
{
    g_autoptr(HkDocument) document = test_document();
    hk_document_set_cursor(document, (HkCursor){.pose = 1, .view = 2});
    APPLY(document, hk_edit_duplicate_frames(edit));
    hk_document_set_cursor(document, (HkCursor){.sprite = 1});
    hk_document_undo(document);
    HkCursor cursor = hk_document_cursor(document);
    cr_assert(cursor.sprite == 0 && cursor.pose == 1 && cursor.frame == 0 && cursor.view == 2);
    hk_document_redo(document);
    cr_assert_eq(hk_document_cursor(document).frame, 1);
}

Test(document, a_long_history_of_a_large_map_forgets_only_its_oldest_steps)
{
    g_autoptr(HkDocument) document = test_document();
    APPLY(document, hk_edit_resize_map(edit, 1024, 1024));
    for (int i = 0; i < 300; i++)
        APPLY(document, hk_edit_set_duration(edit, i % 2 + 1));
    int steps = 0;
    for (; hk_document_undo_label(document); steps++)
        hk_document_undo(document);
    cr_assert(steps >= 50 && steps <= 256, "%d steps of a megabyte each", steps);
}

Test(document, it_is_unmodified_exactly_at_the_saved_step)
{
    g_autoptr(HkDocument) document = saved_document("a.hitkit");
    APPLY(document, hk_edit_set_duration(edit, 2));
    cr_assert(hk_document_is_modified(document));
    cr_assert(hk_document_save(document, hk_document_path(document), NULL));
    hk_document_undo(document);
    cr_assert(hk_document_is_modified(document));
    hk_document_redo(document);
    cr_assert_not(hk_document_is_modified(document));
    hk_document_undo(document);
    APPLY(document, hk_edit_set_duration(edit, 3));
    cr_assert(hk_document_is_modified(document));
}

Test(document, a_failed_save_says_why_and_keeps_the_file_and_the_work)
{
    g_autoptr(HkDocument) document = saved_document("a.hitkit");
    APPLY(document, hk_edit_set_duration(edit, 2));
    g_autofree char *nowhere = test_scratch_path("missing/b.hitkit");
    g_autoptr(GError) error = NULL;
    cr_assert_not(hk_document_save(document, nowhere, &error));
    test_assert_contains(error->message, "missing/b.hitkit");
    test_assert_contains(error->message, "No such file");
    cr_assert(hk_document_is_modified(document) && duration(document) == 2);
    cr_assert(g_str_has_suffix(hk_document_path(document), "a.hitkit"));
    cr_assert_eq(hk_document_disk_state(document), HK_DISK_SAME);
}

Test(document, a_change_on_disk_is_noticed_and_reloading_it_can_be_undone)
{
    g_autoptr(HkDocument) document = saved_document("a.hitkit");
    g_autoptr(HkDocument) other = hk_document_open(hk_document_path(document), NULL);
    APPLY(document, hk_edit_set_duration(edit, 2));
    APPLY(other, hk_edit_set_duration(edit, 3));
    cr_assert(hk_document_save(other, hk_document_path(other), NULL));
    cr_assert_eq(hk_document_disk_state(document), HK_DISK_CHANGED);
    cr_assert(hk_document_reload(document, NULL));
    cr_assert(duration(document) == 3 && !hk_document_is_modified(document));
    cr_assert_eq(hk_document_disk_state(document), HK_DISK_SAME);
    hk_document_undo(document);
    cr_assert(duration(document) == 2 && hk_document_is_modified(document));

    test_write("a.hitkit", "{\n  broken");
    g_autoptr(GError) error = NULL;
    cr_assert_not(hk_document_reload(document, &error));
    test_assert_contains(error->message, "a.hitkit:2:");
    cr_assert_eq(duration(document), 2);

    g_remove(hk_document_path(other));
    cr_assert_eq(hk_document_disk_state(other), HK_DISK_GONE);
    hk_document_ignore_disk(other);
    cr_assert(hk_document_disk_state(other) == HK_DISK_SAME && hk_document_is_modified(other));
}

Test(document, the_export_file_is_remembered_from_the_projects_folder)
{
    test_run_ok("mkdir art src");
    g_autoptr(HkDocument) document = saved_document("art/a.hitkit");
    cr_assert_null(hk_document_destination(document));
    g_autofree char *path = test_scratch_path("src/boxes.s");
    g_autofree char *name = hk_path_named_in(hk_document_path(document), path);
    cr_assert_str_eq(name, "../src/boxes.s");
    APPLY(document, hk_set_text(&edit->project->export_options.output, name));
    g_autofree char *destination = hk_document_destination(document);
    cr_assert_str_eq(destination, path);
    cr_assert(hk_document_export(document, destination, NULL, NULL));
    test_run_ok("hitkit export art/a.hitkit --format ca65 | cmp - src/boxes.s");

    g_autoptr(GError) error = NULL;
    cr_assert_not(hk_document_export(document, hk_document_path(document), NULL, &error));
    test_assert_contains(error->message, "own file");
    cr_assert_eq(hk_document_disk_state(document), HK_DISK_SAME);
}

Test(document, paths_become_relative_at_the_first_save_and_follow_save_as_even_through_undo)
{
    test_run_ok("mkdir -p art old/game");
    g_autoptr(HkDocument) document = test_document();
    g_autofree char *output = test_scratch_path("src/boxes.s"), *source = test_scratch_path("art/all.tmx|a/../b");
    APPLY(document, hk_set_text(&edit->project->export_options.output, output);
          hk_set_text(&hk_cursor_sprite(edit->project, edit->cursor)->source, source);
          hk_set_text(&hk_cursor_map(edit->project, edit->cursor)->source, source));
    APPLY(document, hk_edit_set_duration(edit, 3));
    static const char *const places[][3] = {
        {"art/a.hitkit", "../src/boxes.s", "all.tmx|a/../b"},
        {"old/game/a.hitkit", "../../src/boxes.s", "../../art/all.tmx|a/../b"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *path = test_scratch_path(places[i][0]), *nowhere = test_scratch_path("no/where/a.hitkit");
        cr_assert_not(hk_document_save(document, nowhere, NULL));
        cr_assert(hk_document_save(document, path, NULL));
        cr_assert_not(hk_document_is_modified(document));
        g_autoptr(HkProject) saved = hk_project_load(path, NULL);
        cr_assert_str_eq(saved->export_options.output, places[i][1]);
        cr_assert_str_eq(((HkSprite *)saved->sprites->pdata[0])->source, places[i][2]);
        cr_assert_str_eq(((HkMap *)saved->maps->pdata[0])->source, places[i][2]);
    }
    hk_document_undo(document);
    g_autofree char *destination = hk_document_destination(document);
    cr_assert_str_eq(destination, output);
}

static void *save_again(void *document)
{
    return GINT_TO_POINTER(hk_document_save_if_unchanged(document, NULL));
}

Test(document, saving_waits_for_an_import_and_does_not_undo_it)
{
    g_autoptr(HkDocument) document = saved_document("a.hitkit");
    APPLY(document, hk_edit_set_duration(edit, 30));
    HkLock *import = hk_lock(hk_document_path(document));
    GThread *saver = g_thread_new(NULL, save_again, document);
    test_run_ok("sleep 0.2 && ! grep '\"duration\": 30' a.hitkit && echo >> a.hitkit && cp a.hitkit imported");
    hk_unlock(import);
    cr_assert_null(g_thread_join(saver));
    test_run_ok("cmp a.hitkit imported");
    hk_document_ignore_disk(document);
    cr_assert(hk_document_save_if_unchanged(document, NULL));
    test_run_ok("grep '\"duration\": 30' a.hitkit");
}

Test(document, a_rom_may_be_saved_over_another_rom_but_not_over_a_project)
{
    test_write("old.nes", "NES\x1A");
    test_write("game.hitkit", "{}");
    g_autofree char *rom = test_scratch_path("old.nes"), *project = test_scratch_path("game.hitkit");
    cr_assert(hk_may_write(&(HkWriter){.force = true, .is_rom = true}, rom, NULL));
    cr_assert_not(hk_may_write(&(HkWriter){.force = true, .is_rom = true}, project, NULL));
}
