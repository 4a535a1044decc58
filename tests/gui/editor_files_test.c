/* Nothing is lost: closing, failed saves, bad files, changes on disk and a crash. */
#include "editor/gtk/window.h"
#include "tests/gui/editing.h"

TestSuite(editor_files, .fini = gui_stop, .timeout = 900);

#define PROJECT_WITH(x)                                                                                                \
    "{\"hitkit\": 1, \"sprites\": [{\"name\": \"dot\", \"size\": [8, 8], \"poses\": [{\"frames\": "                    \
    "[{\"boxes\": {\"hit\": {\"x\": " #x ", \"y\": 0, \"w\": 2, \"h\": 2}}}]}]}]}"

static int box_x(const HkProject *project)
{
    const HkSprite *sprite = project->sprites->pdata[0];
    return hk_frame_find_box(hk_pose_view(sprite, sprite->poses->pdata[0], 0).frame, "hit")->box.x;
}

/* -1 if it cannot be read. */
static int box_x_in(const char *path)
{
    g_autoptr(HkProject) project = hk_project_load(path, NULL);
    return project ? box_x(project) : -1;
}

static int drafted_x(void)
{
    g_autoptr(GDir) folder = g_dir_open("hitkit/drafts", 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename("hitkit/drafts", name, NULL);
        if (g_str_has_suffix(name, ".hitkit"))
            return box_x_in(path);
    }
    return -1;
}

Test(editor_files, unsaved_work_outlasts_a_bad_file_a_failed_save_and_closing)
{
    test_run_ok("mkdir art");
    test_write("art/a.hitkit", PROJECT_WITH(0));
    test_write("bad.hitkit", "{\"hitkit\": 1,\n \"sprites\": [<b>");
    g_autoptr(HkEditor) editor = g_object_ref(editor_start("art/a.hitkit"));
    gui_key("Right");
    cr_assert_str_eq(gtk_window_get_title(editor->window), "• a.hitkit – hitkit");

    g_autofree char *bad = test_scratch_path("bad.hitkit");
    gui_key("ctrl+o");
    gui_choose_file(bad);
    gui_answer("bad.hitkit:2:", "Close");
    gui_key("ctrl+n");
    gui_answer("“a.hitkit” has changes", "Cancel");

    test_run_ok("mv art elsewhere");
    gui_key("ctrl+q");
    gui_answer("has changes", "Save");
    gui_answer("No such file", "Close");
    cr_assert_eq(box_x_in("elsewhere/a.hitkit"), 0);
    cr_assert_eq(box_x(hk_editor_project(editor)), 1);
    gui_wait(drafted_x() == 1);

    /* A number that is typed but not entered is work too. */
    test_run_ok("mv elsewhere art");
    gui_click(gui_find("box_x"));
    gui_key("ctrl+a 5");
    gtk_window_close(editor->window);
    gui_answer("has changes", "Save");
    cr_assert_eq(gui_count_windows(HK_TYPE_WINDOW), 0);
    cr_assert_eq(box_x_in("art/a.hitkit"), 5);
    cr_assert_eq(drafted_x(), -1);
}

Test(editor_files, a_change_on_disk_is_offered_and_never_overwritten_unasked)
{
    test_write("a.hitkit", PROJECT_WITH(0));
    HkEditor *editor = editor_start("a.hitkit");
    gui_key("Right");
    test_write("a.hitkit", PROJECT_WITH(4));
    gui_wait(gui_shows("Another program has changed"));
    gui_screenshot("editor-disk");
    gui_key("ctrl+s");
    gui_answer("Another program", "Cancel");
    cr_assert_eq(box_x_in("a.hitkit"), 4);

    gui_click(gui_find("reload_button"));
    cr_assert_eq(box_x(hk_editor_project(editor)), 4);
    gui_wait(!gui_shows("Another program has changed"));
    gui_key("ctrl+z ctrl+s");
    cr_assert_eq(box_x_in("a.hitkit"), 1);

    test_run_ok("rm a.hitkit");
    gui_wait(gui_shows("moved or deleted"));
    gui_key("ctrl+w");
    gui_answer("has changes", "Discard");
    cr_assert_not(editor->open);
}

static bool found_window(const char *title, char **id)
{
    g_free(*id);
    *id = gui_xdotool("search --onlyvisible --name '%s'", title);
    return *id != NULL;
}

Test(editor_files, a_draft_survives_kill_9)
{
    test_write("a.hitkit", PROJECT_WITH(0));
    gui_start();
    g_autofree char *program = test_build_path("hitkit-editor");
    g_autoptr(GSubprocess) process = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, program, "a.hitkit", NULL);
    g_autofree char *window = NULL;
    gui_wait(found_window("a.hitkit", &window));
    g_autofree char *output = gui_xdotool("windowfocus --sync %s key Right Right Right", g_strchomp(window));
    cr_assert_not_null(output);
    gui_wait(drafted_x() == 3);
    g_subprocess_force_exit(process);
    g_subprocess_wait(process, NULL, NULL);
    cr_assert_eq(g_subprocess_get_term_sig(process), SIGKILL);

    HkEditor *editor = editor_open("a.hitkit");
    gui_answer("“a.hitkit” had unsaved changes", "Later");
    gui_key("ctrl+w");
    gui_screenshot("editor-draft");
    cr_assert(gui_shows("Unsaved Work to Recover"));
    gui_click(gui_find("drafts"));
    gui_answer("had unsaved changes", "Recover");
    cr_assert_eq(box_x(hk_editor_project(editor)), 3);
    cr_assert(box_x_in("a.hitkit") == 0 && drafted_x() == 3);
    gui_key("ctrl+s");
    cr_assert(box_x_in("a.hitkit") == 3 && drafted_x() == -1);
}

Test(editor_files, a_dropped_project_opens)
{
    test_write("a.hitkit", PROJECT_WITH(6));
    HkEditor *editor = editor_start(NULL);
    GtkWidget *icon = gtk_label_new("a.hitkit");
    GtkDragSource *source = gtk_drag_source_new();
    g_autoptr(GFile) file = g_file_new_for_path("a.hitkit");
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_FILE, file);
    gtk_drag_source_set_content(source, content);
    gtk_widget_add_controller(icon, GTK_EVENT_CONTROLLER(source));
    GtkWindow *files = g_object_new(GTK_TYPE_WINDOW, "child", icon, "default-width", 200, "default-height", 200, NULL);
    gtk_window_present(files);
    gui_focus(files);

    gui_point(icon, 20, 20);
    gui_press(1);
    for (int x = 60; !gtk_drag_source_get_drag(source); x = 140 - x)
        gui_point(icon, x, x);
    for (int x = 900; !gdk_drag_get_selected_action(gtk_drag_source_get_drag(source)); x = 1820 - x)
        gui_point(GTK_WIDGET(editor->window), x, 200);
    gui_release(1);
    gui_wait(editor->open);
    cr_assert_eq(box_x(hk_editor_project(editor)), 6);
}
