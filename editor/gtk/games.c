#include "editor/gtk/games.h"

#include "editor/gtk/dialogs.h"
#include "editor/gtk/pages.h"
#include "editor/gtk/play/play_window.h"
#include "editor/gtk/widgets/form.h"
#include "editor/playground/cast.h"

#define TARGET_KEY "hk-target"
#define OWNER_KEY "hk-played-for"

static void follow_editor(HkPlayWindow *game, unsigned changes, HkEditor *editor)
{
    /* A closed window may live on for a moment, outside the application. */
    if (!gtk_window_get_application(GTK_WINDOW(game)))
        return;
    if (changes & HK_CHANGED_DOCUMENT)
        gtk_window_close(GTK_WINDOW(game));
    else if (changes & HK_CHANGED_PROJECT)
        hk_play_window_project_changed(game, hk_editor_project(editor));
}

static GtkWindow *running_game(HkEditor *editor, HkTargetId target)
{
    for (GList *item = gtk_application_get_windows(gtk_window_get_application(editor->window)); item; item = item->next)
        if (g_object_get_data(item->data, OWNER_KEY) == editor &&
            g_object_get_data(item->data, TARGET_KEY) == hk_target(target))
            return item->data;
    return NULL;
}

void hk_games_run(HkEditor *editor, HkTargetId target)
{
    g_autoptr(GError) error = NULL;
    HkPlayWindow *game = hk_play_window_new_for_project(gtk_window_get_application(editor->window),
                                                        hk_editor_project(editor), target, &error);
    if (!game) {
        g_autofree char *heading = g_strdup_printf("Could Not Run on %s", hk_target(target)->title);
        hk_dialog_error(editor, heading, error->message);
        return;
    }
    GtkWindow *old = running_game(editor, target);
    if (old)
        gtk_window_close(old);
    g_object_set_data(G_OBJECT(game), OWNER_KEY, editor);
    g_object_set_data(G_OBJECT(game), TARGET_KEY, (void *)hk_target(target));
    g_signal_connect_object(editor, "changed", G_CALLBACK(follow_editor), game, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor->window, "unmap", G_CALLBACK(gtk_window_close), game, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(game));
}

static void run(HkEditor *editor, int target)
{
    hk_games_run(editor, (HkTargetId)target);
}

static void describe_settings(HkForm *form, HkEdit *edit)
{
    HkProject *project = edit->project;
    hk_form_section(form, NULL, NULL);
    if (project->play.demo) {
        if (hk_form_button(form, "This project runs a demo", project->play.demo, "Use the Playground"))
            hk_set_text(&project->play.demo, NULL);
        hk_form_section(form, NULL, NULL);
    }
    hk_form_item(form, "Player", "The sprite that you steer", project->sprites, "Automatic", &project->play.player);
    hk_form_item(form, "Shot", "The sprite that you fire", project->sprites, "Automatic", &project->play.shot);
    hk_form_item(form, "Map", "The map that you walk through", project->maps, "Automatic", &project->play.map);
    const char *const modes[] = {hk_cast_usual_mode(project) == HK_PLAY_PLATFORM ? "Automatic: platform"
                                                                                 : "Automatic: top-down",
                                 "Top-down", "Platform", NULL};
    project->play.mode = (HkPlayMode)hk_form_choice(form, "Mode", "Platform has gravity, jumps and ladders", modes,
                                                    (int)project->play.mode);
}

static void show_settings(HkEditor *editor, int value G_GNUC_UNUSED)
{
    AdwMessageDialog *dialog =
        hk_dialog_new(editor, "Playground", "Steer one sprite, fire another, and meet the rest.");
    GtkWidget *form = g_object_new(HK_TYPE_FORM, "width-request", 420, NULL);
    hk_form_describe(HK_FORM(form), "Playground Settings", describe_settings);
    adw_message_dialog_set_extra_child(dialog, form);
    hk_panel_catch_up(form);
    adw_message_dialog_add_response(dialog, "close", "_Close");
    gtk_window_present(GTK_WINDOW(dialog));
}

static const HkAction actions[] = {
    {"run-nes", "Run on NES", "F5", run, HK_TARGET_NES, .enabled = hk_has_sprite},
    {"run-msx", "Run on MSX", "F6", run, HK_TARGET_MSX, .enabled = hk_has_sprite},
    {"playground", "Playground Settings", "<Control>comma", show_settings, .enabled = hk_has_sprite},
    {0},
};

const HkActionSet hk_game_actions = {"Running", actions};
