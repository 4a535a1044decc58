#include "editor/gtk/dialogs.h"

#define ACCEPT "accept"

/* The answer may close the parent, and GTK 4.8 would then use it after it is freed. */
static void leave_parent(GtkWindow *dialog)
{
    gtk_window_set_transient_for(dialog, NULL);
}

AdwMessageDialog *hk_dialog_new(HkEditor *editor, const char *heading, const char *body)
{
    g_autofree char *valid = body ? g_utf8_make_valid(body, -1) : NULL;
    GtkWidget *dialog = adw_message_dialog_new(editor->window, heading, valid);
    gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), TRUE);
    g_signal_connect(dialog, "response", G_CALLBACK(leave_parent), NULL);
    return ADW_MESSAGE_DIALOG(dialog);
}

void hk_dialog_error(HkEditor *editor, const char *heading, const char *message)
{
    AdwMessageDialog *dialog = hk_dialog_new(editor, heading, message);
    adw_message_dialog_add_response(dialog, "close", "_Close");
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

typedef struct {
    HkEditor *editor;
    HkAcceptFunc accept;
    int fields;
} Prompt;

static void prompt_accepted(GtkWidget *dialog, const char *response G_GNUC_UNUSED, Prompt *prompt)
{
    prompt->accept(prompt->editor, dialog);
}

GtkWidget *hk_prompt_new(HkEditor *editor, const char *heading, const char *body, const char *verb, HkAcceptFunc accept)
{
    AdwMessageDialog *dialog = hk_dialog_new(editor, heading, body);
    adw_message_dialog_add_responses(dialog, "close", "_Cancel", ACCEPT, verb, NULL);
    adw_message_dialog_set_response_appearance(dialog, ACCEPT, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, ACCEPT);
    adw_message_dialog_set_extra_child(dialog,
                                       g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, NULL));
    Prompt *prompt = g_new(Prompt, 1);
    *prompt = (Prompt){editor, accept, 0};
    g_object_set_data_full(G_OBJECT(dialog), "hk-prompt", prompt, g_free);
    g_signal_connect(dialog, "response::" ACCEPT, G_CALLBACK(prompt_accepted), prompt);
    return GTK_WIDGET(dialog);
}

static GtkGrid *grid_of(GtkWidget *prompt)
{
    return GTK_GRID(adw_message_dialog_get_extra_child(ADW_MESSAGE_DIALOG(prompt)));
}

static void add_field(GtkWidget *dialog, const char *label, GtkWidget *field)
{
    Prompt *prompt = g_object_get_data(G_OBJECT(dialog), "hk-prompt");
    gtk_widget_set_hexpand(field, TRUE);
    gtk_widget_set_name(field, label);
    g_object_set_data(G_OBJECT(dialog), label, field);
    gtk_grid_attach(grid_of(dialog),
                    g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0F, "mnemonic-widget", field, NULL), 0,
                    prompt->fields, 1, 1);
    gtk_grid_attach(grid_of(dialog), field, 1, prompt->fields++, 1, 1);
}

void hk_prompt_add_text(GtkWidget *prompt, const char *label, const char *text)
{
    add_field(prompt, label, g_object_new(GTK_TYPE_ENTRY, "text", text ? text : "", "activates-default", TRUE, NULL));
}

void hk_prompt_add_number(GtkWidget *prompt, const char *label, int value, int least, int most)
{
    GtkWidget *field = gtk_spin_button_new_with_range(least, most, 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(field), value);
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(field)), "activates-default", TRUE, NULL);
    add_field(prompt, label, field);
}

void hk_prompt_add_choice(GtkWidget *prompt, const char *label, const char *const *choices, int chosen)
{
    GtkWidget *field = gtk_drop_down_new_from_strings(choices);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(field), (guint)chosen);
    add_field(prompt, label, field);
}

void hk_prompt_present(GtkWidget *prompt)
{
    gtk_window_present(GTK_WINDOW(prompt));
    gtk_widget_grab_focus(gtk_grid_get_child_at(grid_of(prompt), 1, 0));
}

const char *hk_prompt_text(GtkWidget *prompt, const char *label)
{
    return gtk_editable_get_text(g_object_get_data(G_OBJECT(prompt), label));
}

int hk_prompt_number(GtkWidget *prompt, const char *label)
{
    GtkWidget *field = g_object_get_data(G_OBJECT(prompt), label);
    if (GTK_IS_DROP_DOWN(field))
        return (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(field));
    gtk_spin_button_update(GTK_SPIN_BUTTON(field));
    return gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(field));
}

typedef struct {
    HkEditor *editor;
    HkFileRequest request;
} Choosing;

static void file_chosen(GtkNativeDialog *chooser, int response, Choosing *choosing)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
    g_autofree char *path = file ? g_file_get_path(file) : NULL;
    g_object_unref(chooser);
    if (file && !path)
        hk_dialog_error(choosing->editor, "Could Not Use That Place", "hitkit reads and writes local files only.");
    choosing->request.done(choosing->editor, path, choosing->request.data);
    g_free(choosing);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *pattern)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    gtk_file_filter_add_pattern(filter, pattern);
    gtk_file_chooser_add_filter(chooser, filter);
}

void hk_choose_file(HkEditor *editor, HkFileRequest request)
{
    GtkFileChooserNative *native =
        gtk_file_chooser_native_new(request.title, editor->window, request.action, request.verb, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
    const char *path = hk_document_path(editor->document);
    g_autofree char *folder_path = path ? g_path_get_dirname(path) : g_get_current_dir();
    g_autoptr(GFile) folder = g_file_new_for_path(folder_path);
    if (g_file_test(folder_path, G_FILE_TEST_IS_DIR))
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    if (request.name)
        gtk_file_chooser_set_current_name(chooser, request.name);
    if (request.only_projects) {
        add_filter(chooser, "hitkit Projects", "*.hitkit");
        add_filter(chooser, "All Files", "*");
    }
    Choosing *choosing = g_new(Choosing, 1);
    *choosing = (Choosing){editor, request};
    g_signal_connect(native, "response", G_CALLBACK(file_chosen), choosing);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}
