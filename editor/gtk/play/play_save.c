#include "editor/gtk/play/play_save.h"

#include "editor/debugger/session/screen.h"
#include "editor/edit/overwrite.h"

#include <string.h>

typedef struct {
    HkPlayer *player;
    AdwToastOverlay *toasts;
    GBytes *bytes;
    bool is_rom, was_paused;
} Saving;

/* The chooser has asked about replacing the file. */
static void write_to(const Saving *saving, GFile *file)
{
    g_autofree char *path = g_file_get_path(file);
    const HkGame *game = hk_player_session(saving->player)->game;
    const HkWriter writer = {game->project, game->project_path, game->files, .force = true, .is_rom = saving->is_rom};
    g_autoptr(GError) error = NULL;
    if (!path) {
        hk_player_report(saving->player, "Nothing was saved: choose a folder on this computer.");
    } else if (hk_may_write(&writer, path, &error) && hk_write_output(path, saving->bytes, true, NULL, &error)) {
        g_autofree char *name = g_filename_display_basename(path);
        g_autofree char *markup = g_markup_printf_escaped("Saved %s", name);
        adw_toast_overlay_add_toast(saving->toasts, adw_toast_new(markup));
    } else {
        hk_player_report(saving->player, error->message);
    }
}

static void answered(GtkNativeDialog *dialog, int response, Saving *saving)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog)) : NULL;
    if (file)
        write_to(saving, file);
    g_object_set(saving->player, "paused", saving->was_paused, NULL);
    g_object_set_data(G_OBJECT(saving->toasts), "save-dialog", NULL);
}

static void free_saving(void *data)
{
    Saving *saving = data;
    g_object_unref(saving->player);
    g_bytes_unref(saving->bytes);
    g_free(saving);
}

/* Takes `bytes`. The name offered is the ROM's, with `suffix` for its own if that is given. */
static void ask(HkPlayer *player, AdwToastOverlay *toasts, const char *title, const char *suffix, GBytes *bytes)
{
    Saving *saving = g_new(Saving, 1);
    *saving = (Saving){g_object_ref(player), toasts, bytes, suffix == NULL, hk_player_is_paused(player)};
    g_object_set(player, "paused", true, NULL);

    g_autofree char *stem = g_filename_display_basename(hk_player_session(player)->game->name);
    char *dot = strrchr(stem, '.');
    if (suffix && dot)
        *dot = '\0';
    g_autofree char *name = g_strconcat(stem, suffix, NULL);

    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(toasts)));
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(title, window, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), true);
    g_signal_connect(dialog, "response", G_CALLBACK(answered), saving);
    /* GTK does not keep a native dialog alive, and it must not outlive the window. */
    g_object_set_data_full(G_OBJECT(dialog), "saving", saving, free_saving);
    g_object_set_data_full(G_OBJECT(toasts), "save-dialog", dialog, g_object_unref);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void hk_play_save_screenshot(HkPlayer *player, AdwToastOverlay *toasts)
{
    const HkSession *session = hk_player_session(player);
    g_autoptr(GError) error = NULL;
    g_autofree char *suffix = g_strdup_printf("-%ld.png", session->frame);
    GBytes *png = hk_screenshot_to_png(session, hk_player_layers(player), &error);
    if (png)
        ask(player, toasts, "Save Screenshot", suffix, png);
    else
        hk_player_report(player, error->message);
}

void hk_play_save_rom(HkPlayer *player, AdwToastOverlay *toasts)
{
    ask(player, toasts, "Save ROM", NULL, g_bytes_ref(hk_player_session(player)->game->rom));
}

void hk_play_save_recording(HkPlayer *player, AdwToastOverlay *toasts)
{
    g_autoptr(GError) error = NULL;
    char *script = hk_playback_to_script(hk_player_playback(player), &error);
    if (script) {
        ask(player, toasts, "Save Recording", "-recording.txt", g_bytes_new_take(script, strlen(script)));
    } else {
        g_prefix_error(&error, "There is no recording: ");
        hk_player_report(player, error->message);
    }
}

void hk_play_save_overlay(HkPlayer *player, AdwToastOverlay *toasts, HkEmulator emulator)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *suffix = g_strconcat("-", hk_emulator_words[emulator], hk_emulator_suffix(emulator), NULL);
    char *script = hk_emulator_script(hk_player_session(player)->game, emulator, NULL, &error);
    if (script)
        ask(player, toasts, "Save Overlay Script", suffix, g_bytes_new_take(script, strlen(script)));
    else
        hk_player_report(player, error->message);
}
