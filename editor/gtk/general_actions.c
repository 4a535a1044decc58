/* Undo, zoom, the theme and help. */
#include "editor/gtk/application.h"
#include "editor/gtk/pages.h"
#include "editor/gtk/preferences.h"
#include "editor/gtk/shortcuts.h"

static void undo(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_document_undo(editor->document);
    hk_editor_project_replaced(editor);
}

static void redo(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_document_redo(editor->document);
    hk_editor_project_replaced(editor);
}

static bool can_undo(const HkEditor *editor)
{
    return hk_document_undo_label(editor->document) != NULL;
}

static bool can_redo(const HkEditor *editor)
{
    return hk_document_redo_label(editor->document) != NULL;
}

static void zoom(HkEditor *editor, int step)
{
    g_signal_emit_by_name(editor, "zoom", step);
}

static void preview(HkEditor *editor, int target)
{
    editor->target = (HkTargetId)target;
    editor->colour = MIN(editor->colour, hk_target(editor->target)->last_colour);
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
}

static bool previews(const HkEditor *editor, int target)
{
    return (int)editor->target == target;
}

static void set_theme(HkEditor *editor, int scheme)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), (AdwColorScheme)scheme);
    hk_preferences_set_theme((AdwColorScheme)scheme);
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
}

static bool has_theme(const HkEditor *editor G_GNUC_UNUSED, int scheme)
{
    return (int)adw_style_manager_get_color_scheme(adw_style_manager_get_default()) == scheme;
}

static void show_shortcuts(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_shortcuts_present(editor->window);
}

static void show_about(HkEditor *editor, int value G_GNUC_UNUSED)
{
    adw_show_about_window(editor->window, "application-name", "hitkit", "application-icon", HK_APPLICATION_ID,
                          "version", HK_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
                          "Hitboxes and collision routines for NES and MSX games", NULL);
}

static const HkAction actions[] = {
    {"undo", "Undo", "<Control>z", undo, .enabled = can_undo},
    {"redo", "Redo", "<Control><Shift>z <Control>y", redo, .enabled = can_redo},
    {"zoom-in", "Zoom In", "<Control>plus <Control>equal <Control>KP_Add", zoom, .value = 1},
    {"zoom-out", "Zoom Out", "<Control>minus <Control>KP_Subtract", zoom, .value = -1},
    {"zoom-fit", "Zoom to Fit", "<Control>0", zoom, .value = 0},
    {"preview-nes", "Preview as NES", "<Control>1", preview, HK_TARGET_NES, .active = previews},
    {"preview-msx", "Preview as MSX", "<Control>2", preview, HK_TARGET_MSX, .active = previews},
    {"theme-system", "Follow the System’s Theme", NULL, set_theme, ADW_COLOR_SCHEME_DEFAULT, hk_always, has_theme},
    {"theme-light", "Light Theme", NULL, set_theme, ADW_COLOR_SCHEME_FORCE_LIGHT, hk_always, has_theme},
    {"theme-dark", "Dark Theme", NULL, set_theme, ADW_COLOR_SCHEME_FORCE_DARK, hk_always, has_theme},
    {"shortcuts", "Keyboard Shortcuts", "<Control>question F1", show_shortcuts, .enabled = hk_always},
    {"about", "About hitkit", NULL, show_about, .enabled = hk_always},
    {0},
};

const HkActionSet hk_general_actions = {"Editing and Viewing", actions};
