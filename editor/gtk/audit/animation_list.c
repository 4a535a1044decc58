#include "editor/gtk/audit/animation_list.h"

#include "editor/gtk/widgets/panel.h"

static GtkListBoxRow *add_row(GtkListBox *list)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_list_box_append(list, label);
    return GTK_LIST_BOX_ROW(gtk_widget_get_parent(label));
}

void hk_animation_list_show(GtkListBox *list, const HkPair *pair)
{
    int count = pair->animation ? (int)pair->animation->len : 0;
    for (GtkListBoxRow *extra; (extra = gtk_list_box_get_row_at_index(list, count));)
        gtk_list_box_remove(list, GTK_WIDGET(extra));
    gtk_list_box_unselect_all(list);
    for (int i = 0; i < count; i++) {
        const HkFrameAudit *frame = &g_array_index(pair->animation, HkFrameAudit, i);
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(list, i);
        row = row ? row : add_row(list);
        HkDirection direction = frame->view.pose->direction;
        hk_label_printf(GTK_LABEL(gtk_list_box_row_get_child(row)), "%s %d: %d false, %d missed",
                        direction == HK_DIRECTION_NONE ? "frame" : hk_direction_words[direction], frame->view.index,
                        frame->present.false_hits, frame->present.missed);
        if (frame->view.frame == pair->sides[HK_PAIR_MOVING].view.frame)
            gtk_list_box_select_row(list, row);
    }
}

char *hk_animation_totals(const HkPair *pair)
{
    int present = 0, suggested = 0, count = (int)pair->animation->len;
    for (int i = 0; i < count; i++) {
        const HkFrameAudit *frame = &g_array_index(pair->animation, HkFrameAudit, i);
        const HkAuditSuggestion *after = frame->suggestion.box.w > 0 ? &frame->suggestion : &frame->present;
        present += frame->present.false_hits + frame->present.missed;
        suggested += after->false_hits + after->missed;
    }
    return g_strdup_printf("%d error%s in %d frame%s, and %d after Apply", present, hk_plural(present), count,
                           hk_plural(count), suggested);
}
