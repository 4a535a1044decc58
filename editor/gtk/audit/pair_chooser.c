#include "editor/gtk/audit/pair_chooser.h"

#include "editor/gtk/widgets/choice.h"
#include "sdk/text/text.h"

typedef enum { LIST_SPRITE, LIST_FRAME, LIST_BOX, LIST_COUNT } List;

static const char *const list_titles[LIST_COUNT] = {"Sprite", "Frame", "Box"};

struct _HkPairChooser {
    HkPanel parent;
    GtkDropDown *lists[LIST_COUNT];
    HkPairChoice *choices;
    HkPairSide side;
    bool showing;
};

G_DEFINE_FINAL_TYPE(HkPairChooser, hk_pair_chooser, HK_TYPE_PANEL)

/* Takes the labels. */
static void show_list(HkPairChooser *self, List list, GPtrArray *labels, guint chosen)
{
    const char *side = self->side == HK_PAIR_MOVING ? "moving" : "still";
    g_autofree char *word = g_ascii_strdown(list_titles[list], -1);
    g_autofree char *name = g_strdup_printf("%s-%s", side, word);
    g_autofree char *description = g_strdup_printf("The %s %s", side, word);
    gtk_widget_set_name(GTK_WIDGET(self->lists[list]), name);
    hk_widget_describe(GTK_WIDGET(self->lists[list]), description);
    gtk_widget_set_sensitive(GTK_WIDGET(self->lists[list]), labels->len > 0);
    g_ptr_array_add(labels, NULL);
    g_auto(GStrv) strings = (GStrv)g_ptr_array_free(labels, false);
    hk_choice_show(self->lists[list], (const char *const *)strings, (int)chosen);
}

static char *describe_frame(const HkFrameView *view)
{
    g_autofree char *place = hk_view_place(view);
    return hk_printable(place + strlen(view->sprite->name) + strlen(", "));
}

void hk_pair_chooser_show(HkPairChooser *chooser, HkPairChoice choices[HK_PAIR_SIDES], HkPairSide side)
{
    const HkProject *project = hk_editor_project(hk_panel_editor(chooser));
    const HkPairChoice *choice = &choices[side];
    const HkSprite *sprite = hk_project_find_sprite(project, choice->sprite);
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    g_autoptr(GPtrArray) boxes = hk_sprite_box_names(sprite);
    chooser->choices = choices;
    chooser->side = side;

    GPtrArray *labels[LIST_COUNT] = {g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new()};
    guint chosen[LIST_COUNT] = {[LIST_FRAME] = (guint)choice->frame};
    for (guint i = 0; i < project->sprites->len; i++)
        g_ptr_array_add(labels[LIST_SPRITE], hk_printable(((const HkSprite *)project->sprites->pdata[i])->name));
    for (guint i = 0; i < views->len; i++)
        g_ptr_array_add(labels[LIST_FRAME], describe_frame(&g_array_index(views, HkFrameView, i)));
    for (guint i = 0; i < boxes->len; i++)
        g_ptr_array_add(labels[LIST_BOX], hk_printable(boxes->pdata[i]));
    g_ptr_array_find(project->sprites, sprite, &chosen[LIST_SPRITE]);
    g_ptr_array_find_with_equal_func(boxes, choice->box, g_str_equal, &chosen[LIST_BOX]);

    chooser->showing = true;
    for (List list = 0; list < LIST_COUNT; list++)
        show_list(chooser, list, labels[list], chosen[list]);
    chooser->showing = false;
}

static void selected(HkPairChooser *self, GParamSpec *property G_GNUC_UNUSED, GtkDropDown *list)
{
    guint index = gtk_drop_down_get_selected(list);
    if (self->showing || !self->choices || index == GTK_INVALID_LIST_POSITION)
        return;
    const HkProject *project = hk_editor_project(hk_panel_editor(self));
    HkPairChoice *choice = &self->choices[self->side];
    if (list == self->lists[LIST_FRAME]) {
        choice->frame = (int)index;
    } else {
        if (list == self->lists[LIST_SPRITE]) {
            hk_set_text(&choice->sprite, ((const HkSprite *)project->sprites->pdata[index])->name);
            choice->frame = 0;
        } else {
            g_autoptr(GPtrArray) boxes = hk_sprite_box_names(hk_project_find_sprite(project, choice->sprite));
            hk_set_text(&choice->box, boxes->pdata[index]);
        }
        hk_pair_choices_mend(self->choices, project);
        hk_pair_choice_seek_box(choice, project);
    }
    g_signal_emit_by_name(self, "chosen");
}

static void hk_pair_chooser_class_init(HkPairChooserClass *class G_GNUC_UNUSED)
{
    g_signal_new("chosen", HK_TYPE_PAIR_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void hk_pair_chooser_init(HkPairChooser *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
    for (List list = 0; list < LIST_COUNT; list++) {
        self->lists[list] = g_object_new(GTK_TYPE_DROP_DOWN, "hexpand", TRUE, NULL);
        hk_choice_init(self->lists[list]);
        g_signal_connect_swapped(self->lists[list], "notify::selected", G_CALLBACK(selected), self);
        gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", list_titles[list], "xalign", 0.0F, NULL), 0,
                        (int)list, 1, 1);
        gtk_grid_attach(grid, GTK_WIDGET(self->lists[list]), 1, (int)list, 1, 1);
    }
    gtk_widget_set_parent(GTK_WIDGET(grid), GTK_WIDGET(self));
}
