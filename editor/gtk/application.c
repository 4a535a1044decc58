#include "editor/gtk/application.h"

#include "editor-resources.h"
#include "editor/gtk/files.h"
#include "editor/gtk/preferences.h"
#include "editor/gtk/window.h"

struct _HkApplication {
    AdwApplication parent;
};

G_DEFINE_FINAL_TYPE(HkApplication, hk_application, ADW_TYPE_APPLICATION)

static void hk_application_startup(GApplication *application)
{
    G_APPLICATION_CLASS(hk_application_parent_class)->startup(application);
    gtk_window_set_default_icon_name(HK_APPLICATION_ID);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), hk_preferences_theme());
}

static void hk_application_activate(GApplication *application)
{
    gtk_window_present(GTK_WINDOW(hk_window_new(GTK_APPLICATION(application))));
}

static void hk_application_open(GApplication *application, GFile **files, int count, const char *hint G_GNUC_UNUSED)
{
    for (int i = 0; i < count; i++) {
        HkWindow *window = hk_window_new(GTK_APPLICATION(application));
        HkEditor *editor = hk_editor_of(GTK_WIDGET(window));
        gtk_window_present(GTK_WINDOW(window));
        hk_files_take(editor, files[i]);
        /* The welcome page, which lists drafts, has been passed by. */
        const HkDraftKeeper *keeper = hk_window_draft_keeper(window);
        if (editor->open && hk_draft_keeper_left_behind(keeper)->len > 0 &&
            !hk_draft_keeper_find(keeper, hk_document_path(editor->document)))
            hk_editor_say(editor, "There is unsaved work from another project. Close this one (Ctrl+W) to recover it.");
    }
}

static int hk_application_handle_local_options(GApplication *application G_GNUC_UNUSED, GVariantDict *options)
{
    if (g_variant_dict_contains(options, "version")) {
        g_print("hitkit-editor %s\n", HK_VERSION);
        return EXIT_SUCCESS;
    }
    if (!gtk_init_check()) {
        g_printerr("hitkit-editor: there is no display to open a window on. The hitkit command works without one.\n");
        return EXIT_FAILURE;
    }
    return -1;
}

static void hk_application_class_init(HkApplicationClass *class)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(class);
    application_class->startup = hk_application_startup;
    application_class->activate = hk_application_activate;
    application_class->open = hk_application_open;
    application_class->handle_local_options = hk_application_handle_local_options;
}

static void hk_application_init(HkApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, "Print the version",
                                  NULL);
    g_application_set_option_context_parameter_string(application, "[PROJECT…]");
    g_application_set_option_context_summary(
        application, "Draws sprites and their boxes, exports them, and runs them on the NES and the MSX.");
}

GApplication *hk_application_new(void)
{
    /* The call makes the linker take the resources out of the static library; they register themselves. */
    hk_editor_get_resource();
    return g_object_new(HK_TYPE_APPLICATION, "application-id", HK_APPLICATION_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE, NULL);
}
