/* The base of every widget that shows a part of the editor's state.
 *
 * It finds the editor through its window. `refresh` is called once for any number of changes, before the next event,
 * and only while the panel is on screen. Meanwhile the editor ignores edits, so a widget's handler need not ask
 * whether it was the user who set it. Its children are laid over each other, and are freed with it. */
#pragma once

#include "editor/gtk/editor.h"

#define HK_RESOURCES "/org/hitkit/Editor/"

#define HK_TYPE_PANEL (hk_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(HkPanel, hk_panel, HK, PANEL, GtkWidget)

struct _HkPanelClass {
    GtkWidgetClass parent;
    unsigned interests; /* HkChange bits; unless set, the project, the cursor and the settings */
    void (*refresh)(HkPanel *panel, HkEditor *editor, unsigned changes);
};

/* `panel` is any HkPanel that is in a window. */
HkEditor *hk_panel_editor(void *panel);

/* Refreshes now, if that is due. For a panel that keeps numbers into the project, before it uses them. */
void hk_panel_catch_up(void *panel);

/* A row whose texts are not markup. `subtitle` may be NULL. */
GtkWidget *hk_plain_row_new(const char *title, const char *subtitle);

/* Sets a label's plain text, if it differs. */
void hk_label_printf(GtkLabel *label, const char *format, ...) G_GNUC_PRINTF(2, 3);

void hk_widget_set_class(GtkWidget *widget, const char *css_class, bool present);

/* Sets the tooltip and the accessible name. */
void hk_widget_describe(GtkWidget *widget, const char *text);

/* "s" unless `count` is 1. */
const char *hk_plural(int count);
