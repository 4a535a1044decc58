/* The page for groups, the checks between them, and what those cost. */
#include "editor/gtk/checks/check_forms.h"
#include "editor/gtk/checks/cost_panel.h"
#include "editor/gtk/pages.h"
#include "editor/gtk/widgets/item_list.h"

G_DECLARE_FINAL_TYPE(HkChecksPage, hk_checks_page, HK, CHECKS_PAGE, HkPanel)

struct _HkChecksPage {
    HkPanel parent;
    HkItemList *groups, *checks;
    GtkStack *stack;
    HkForm *form;
};

G_DEFINE_FINAL_TYPE(HkChecksPage, hk_checks_page, HK_TYPE_PANEL)

static int count_groups(const HkEditor *editor)
{
    return (int)hk_editor_project(editor)->groups->len;
}

static int count_checks(const HkEditor *editor)
{
    return (int)hk_editor_project(editor)->checks->len;
}

static bool has_group(const HkEditor *editor)
{
    return count_groups(editor) > 0;
}

static bool shows_check(const HkEditor *editor)
{
    return hk_editor_cursor(editor).on_check && count_checks(editor) > 0;
}

static bool shows_group(const HkEditor *editor)
{
    return has_group(editor) && !shows_check(editor);
}

static void describe_group(const HkEditor *editor, int index, GString *title, GString *detail)
{
    const HkGroup *group = hk_editor_project(editor)->groups->pdata[index];
    g_string_assign(title, group->name);
    g_string_printf(detail, "%d slot%s of", group->slots, hk_plural(group->slots));
    for (guint i = 0; i < group->sprites->len; i++)
        g_string_append_printf(detail, "%s %s", i ? "," : "", (const char *)group->sprites->pdata[i]);
}

static void describe_check(const HkEditor *editor, int index, GString *title, GString *detail)
{
    const HkCheck *check = hk_editor_project(editor)->checks->pdata[index];
    int pairs = hk_check_pairs(hk_editor_project(editor), check);
    g_string_printf(title, "%s against %s", check->a.group, check->b.group);
    g_string_printf(detail, "%s against %s, %d pair%s", check->a.box, check->b.box, pairs, hk_plural(pairs));
}

static int selected_group(const HkEditor *editor)
{
    return shows_check(editor) ? -1 : hk_editor_cursor(editor).group;
}

static int selected_check(const HkEditor *editor)
{
    return shows_check(editor) ? hk_editor_cursor(editor).check : -1;
}

static void choose(HkEditor *editor, bool check, int index)
{
    HkCursor cursor = hk_editor_cursor(editor);
    cursor.on_check = check;
    *(check ? &cursor.check : &cursor.group) = index;
    hk_editor_move(editor, cursor);
}

static void select_group(HkEditor *editor, int index)
{
    choose(editor, false, index);
}

static void select_check(HkEditor *editor, int index)
{
    choose(editor, true, index);
}

static void describe_either(HkForm *form, HkEdit *edit)
{
    if (shows_check(hk_panel_editor(form))) {
        edit->label = "Change Check";
        hk_describe_check_form(form, edit);
    } else if (shows_group(hk_panel_editor(form))) {
        hk_describe_group(form, edit);
    }
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes G_GNUC_UNUSED)
{
    gtk_stack_set_visible_child_name(HK_CHECKS_PAGE(panel)->stack, has_group(editor) ? "form" : "empty");
}

static void hk_checks_page_class_init(HkChecksPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    HK_PANEL_CLASS(class)->refresh = refresh;
    g_type_ensure(HK_TYPE_COST_PANEL);
    g_type_ensure(HK_TYPE_FORM);
    g_type_ensure(HK_TYPE_ITEM_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "checks/checks_page.ui");
    gtk_widget_class_bind_template_child(widget_class, HkChecksPage, groups);
    gtk_widget_class_bind_template_child(widget_class, HkChecksPage, checks);
    gtk_widget_class_bind_template_child(widget_class, HkChecksPage, stack);
    gtk_widget_class_bind_template_child(widget_class, HkChecksPage, form);
}

static void hk_checks_page_init(HkChecksPage *self)
{
    static const HkItemSource groups = {"Groups", count_groups, describe_group, selected_group, .select = select_group};
    static const HkItemSource checks = {"Checks", count_checks, describe_check, selected_check, .select = select_check};
    gtk_widget_init_template(GTK_WIDGET(self));
    hk_item_list_set_source(self->groups, &groups);
    hk_item_list_set_source(self->checks, &checks);
    hk_form_describe(self->form, "Change Group", describe_either);
}

/* The first sprite that is in no group is the likeliest to be wanted. */
static int ungrouped_sprite(const HkEdit *edit)
{
    const HkProject *project = edit->project;
    for (guint s = 0; s < project->sprites->len; s++) {
        bool grouped = false;
        for (guint g = 0; g < project->groups->len; g++)
            grouped |= hk_names_have(((HkGroup *)project->groups->pdata[g])->sprites,
                                     ((HkSprite *)project->sprites->pdata[s])->name);
        if (!grouped)
            return (int)s;
    }
    return edit->cursor.sprite;
}

static void add_group(HkEditor *editor, int value G_GNUC_UNUSED)
{
    HkEdit *edit = hk_editor_edit(editor, "Add Group");
    edit->cursor.sprite = ungrouped_sprite(edit);
    g_autofree char *name = g_strconcat(hk_cursor_sprite(edit->project, edit->cursor)->name, " group", NULL);
    hk_edit_add_group(edit, name);
    hk_editor_commit(editor, edit);
}

static void add_check(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_apply(editor, "Add Check", hk_edit_add_check);
}

static void remove_group(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_apply(editor, "Remove Group", hk_edit_remove_group);
}

static void remove_check(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_apply(editor, "Remove Check", hk_edit_remove_check);
}

static const HkAction actions[] = {
    {"add-group", "New Group", "<Control>g", add_group, .enabled = hk_has_sprite},
    {"remove-group", "Remove the Group", "<Shift>Delete", remove_group, .enabled = shows_group},
    {"add-check", "New Check", "<Control>k", add_check, .enabled = has_group},
    {"remove-check", "Remove the Check", "<Shift>Delete", remove_check, .enabled = shows_check},
    {0},
};
static const HkActionSet action_set = {"Groups and Checks", actions};
static const HkActionSet *const sets[] = {&action_set, NULL};

const HkPage hk_page_checks = {"checks", "Checks", "hk-check-symbolic", hk_checks_page_get_type, sets};
