#include "editor/gtk/widgets/form.h"

#include "editor/gtk/widgets/choice.h"
#include "editor/gtk/widgets/entry.h"

typedef enum { SECTION, NUMBER, TEXT, SWITCH, CHOICE, BUTTON } Kind;

typedef struct {
    HkForm *form;
    Kind kind;
    char *title;
    GtkWidget *widget;  /* the whole section, or the row */
    GtkWidget *control; /* a section's list, or what the user works in a row */
} Row;

struct _HkForm {
    HkPanel parent;
    GtkWidget *box;
    GPtrArray *rows;
    const char *label;
    HkFormFunc describe;

    /* While `describe` runs. */
    guint next;
    GtkWidget *list;
    const Row *changed; /* NULL when refreshing */
    int number;
    const char *text;
    bool last_changed;
};

G_DEFINE_FINAL_TYPE(HkForm, hk_form, HK_TYPE_PANEL)

static void free_row(void *data)
{
    Row *row = data;
    g_free(row->title);
    g_free(row);
}

static void drop_rows_from(HkForm *self, guint first)
{
    while (self->rows->len > first) {
        const Row *row = self->rows->pdata[self->rows->len - 1];
        g_signal_handlers_disconnect_by_data(row->control, (void *)row);
        if (row->kind == SECTION)
            gtk_box_remove(GTK_BOX(self->box), row->widget);
        else
            gtk_list_box_remove(GTK_LIST_BOX(gtk_widget_get_parent(row->widget)), row->widget);
        g_ptr_array_remove_index(self->rows, self->rows->len - 1);
    }
}

static HkEdit *run(HkForm *self, const Row *changed)
{
    HkEdit *edit = hk_editor_edit(hk_panel_editor(self), self->label);
    self->next = 0;
    self->changed = changed;
    self->describe(self, edit);
    return edit;
}

static void apply(Row *row, int number, const char *text)
{
    HkForm *self = row->form;
    HkEditor *editor = hk_panel_editor(self);
    if (editor->refreshing)
        return;
    self->number = number;
    self->text = text;
    hk_editor_commit(editor, run(self, row));
}

static void number_entered(Row *row, int number)
{
    apply(row, number, NULL);
}

static void text_entered(Row *row, const char *text)
{
    apply(row, 0, text);
}

static void switched(Row *row)
{
    apply(row, gtk_switch_get_active(GTK_SWITCH(row->control)), NULL);
}

static void chosen(Row *row)
{
    guint selected = gtk_drop_down_get_selected(GTK_DROP_DOWN(row->control));
    if (selected != GTK_INVALID_LIST_POSITION)
        apply(row, (int)selected, NULL);
}

static void clicked(Row *row)
{
    apply(row, 0, NULL);
}

static GtkWidget *control_new(Row *row)
{
    GtkWidget *control = NULL;
    switch (row->kind) {
    case NUMBER:
        control = g_object_new(HK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 5, "xalign", 1.0F, NULL);
        g_signal_connect_swapped(control, "number-entered", G_CALLBACK(number_entered), row);
        break;
    case TEXT:
        control = g_object_new(HK_TYPE_ENTRY, "width-chars", 13, "max-width-chars", 22, NULL);
        g_signal_connect_swapped(control, "text-entered", G_CALLBACK(text_entered), row);
        break;
    case SWITCH:
        control = gtk_switch_new();
        g_signal_connect_swapped(control, "notify::active", G_CALLBACK(switched), row);
        break;
    case CHOICE:
        control = gtk_drop_down_new(NULL, NULL);
        hk_choice_init(GTK_DROP_DOWN(control));
        g_signal_connect_swapped(control, "notify::selected", G_CALLBACK(chosen), row);
        break;
    default: control = gtk_button_new(); g_signal_connect_swapped(control, "clicked", G_CALLBACK(clicked), row);
    }
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    gtk_widget_set_name(control, row->title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, row->title, -1);
    return control;
}

static void build_section(HkForm *self, Row *row, const char *hint)
{
    row->widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    if (*row->title) {
        GtkWidget *heading =
            g_object_new(GTK_TYPE_LABEL, "label", row->title, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
        gtk_widget_add_css_class(heading, "heading");
        gtk_box_append(GTK_BOX(row->widget), heading);
    }
    if (hint) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", hint, "xalign", 0.0F, "wrap", TRUE, NULL);
        gtk_widget_add_css_class(label, "hint");
        gtk_box_append(GTK_BOX(row->widget), label);
    }
    row->control = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(row->control, "boxed-list");
    gtk_box_append(GTK_BOX(row->widget), row->control);
    gtk_box_append(GTK_BOX(self->box), row->widget);
}

static void build_row(HkForm *self, Row *row)
{
    row->widget = hk_plain_row_new(row->title, NULL);
    row->control = control_new(row);
    gtk_widget_set_focusable(row->widget, FALSE);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row->widget), row->control);
    if (row->kind == SWITCH)
        adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row->widget), row->control);
    gtk_list_box_append(GTK_LIST_BOX(self->list), row->widget);
}

/* The control that is to show the row's value; NULL while a change is being applied. Rows are kept for as long as they
 * match the description, so that the focus stays where it is. */
static void *next_row(HkForm *self, Kind kind, const char *title, const char *hint)
{
    guint index = self->next++;
    Row *row = index < self->rows->len ? self->rows->pdata[index] : NULL;
    bool matches = row && row->kind == kind && g_str_equal(row->title, title);
    self->last_changed = matches && row == self->changed;
    if (self->changed)
        return NULL;
    if (!matches) {
        drop_rows_from(self, index);
        row = g_new(Row, 1);
        *row = (Row){.form = self, .kind = kind, .title = g_strdup(title)};
        g_ptr_array_add(self->rows, row);
        if (kind == SECTION)
            build_section(self, row, hint);
        else
            build_row(self, row);
    }
    if (kind != SECTION)
        adw_action_row_set_subtitle(ADW_ACTION_ROW(row->widget), hint ? hint : "");
    return row->control;
}

static void refresh(HkPanel *panel, HkEditor *editor G_GNUC_UNUSED, unsigned changes G_GNUC_UNUSED)
{
    HkForm *self = HK_FORM(panel);
    hk_edit_free(run(self, NULL));
    drop_rows_from(self, self->next);
}

static void hk_form_finalize(GObject *object)
{
    g_ptr_array_unref(HK_FORM(object)->rows);
    G_OBJECT_CLASS(hk_form_parent_class)->finalize(object);
}

static void hk_form_class_init(HkFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = hk_form_finalize;
    HK_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "form");
}

static void hk_form_init(HkForm *self)
{
    self->rows = g_ptr_array_new_with_free_func(free_row);
    self->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 18);
    gtk_widget_set_parent(self->box, GTK_WIDGET(self));
}

void hk_form_describe(HkForm *form, const char *label, HkFormFunc describe)
{
    form->label = label;
    form->describe = describe;
}

void hk_form_section(HkForm *form, const char *title, const char *hint)
{
    form->list = next_row(form, SECTION, title ? title : "", hint);
}

bool hk_form_changed(const HkForm *form)
{
    return form->last_changed;
}

int hk_form_number(HkForm *form, const char *title, const char *hint, int value)
{
    HkEntry *entry = next_row(form, NUMBER, title, hint);
    if (entry)
        hk_entry_show_number(entry, value);
    return form->last_changed ? form->number : value;
}

bool hk_form_switch(HkForm *form, const char *title, const char *hint, bool value)
{
    GtkSwitch *control = next_row(form, SWITCH, title, hint);
    if (control)
        gtk_switch_set_active(control, value);
    return form->last_changed ? form->number != 0 : value;
}

unsigned hk_form_bit(HkForm *form, const char *title, const char *hint, unsigned bits, unsigned bit)
{
    return hk_form_switch(form, title, hint, bits & bit) ? bits | bit : bits & ~bit;
}

int hk_form_choice(HkForm *form, const char *title, const char *hint, const char *const *labels, int value)
{
    GtkDropDown *control = next_row(form, CHOICE, title, hint);
    if (control)
        hk_choice_show(control, labels, value);
    return form->last_changed ? form->number : value;
}

const char *hk_form_name(HkForm *form, const char *title, const char *hint, const GPtrArray *names, const char *value)
{
    g_autofree const char **labels = g_new0(const char *, names->len + 1);
    int current = 0;
    for (guint i = 0; i < names->len; i++) {
        labels[i] = names->pdata[i];
        if (g_strcmp0(labels[i], value) == 0)
            current = (int)i;
    }
    int index = hk_form_choice(form, title, hint, labels, current);
    return form->last_changed ? labels[index] : value;
}

void hk_form_item(HkForm *form, const char *title, const char *hint, const GPtrArray *items, const char *none,
                  char **name)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    if (none)
        g_ptr_array_add(names, (char *)none);
    /* Sprites, groups and maps all start with their name. */
    for (guint i = 0; i < items->len; i++)
        g_ptr_array_add(names, *(char **)items->pdata[i]);
    const char *choice = hk_form_name(form, title, hint, names, *name);
    if (form->last_changed)
        hk_set_text(name, choice == none ? NULL : choice);
}

const char *hk_form_text(HkForm *form, const char *title, const char *hint, const char *blank, const char *value)
{
    HkEntry *entry = next_row(form, TEXT, title, hint);
    if (entry) {
        if (g_strcmp0(gtk_entry_get_placeholder_text(GTK_ENTRY(entry)), blank) != 0)
            gtk_entry_set_placeholder_text(GTK_ENTRY(entry), blank);
        hk_entry_show_text(entry, value);
    }
    return form->last_changed ? form->text : value;
}

void hk_form_string(HkForm *form, const char *title, const char *hint, const char *blank, char **value)
{
    const char *text = hk_form_text(form, title, hint, blank, *value);
    if (form->last_changed)
        hk_set_text(value, text);
}

bool hk_form_button(HkForm *form, const char *title, const char *hint, const char *label)
{
    GtkButton *button = next_row(form, BUTTON, title, hint);
    if (button)
        gtk_button_set_label(button, label);
    return form->last_changed;
}
