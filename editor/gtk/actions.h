/* The window's named actions, as tables. A row gives the action "win.NAME", its shortcut, its line in the shortcuts
 * window, and the tooltip and accessible name of any button that uses it. */
#pragma once

#include "editor/gtk/editor.h"

typedef struct {
    const char *name; /* NULL for a key that a widget handles itself, listed for the shortcuts window */
    const char *title;
    const char *key; /* as gtk_accelerator_parse takes it; may be NULL */
    void (*run)(HkEditor *editor, int value);
    int value;
    bool (*enabled)(const HkEditor *editor);           /* NULL: whenever a project is open */
    bool (*active)(const HkEditor *editor, int value); /* makes it a toggle */
} HkAction;

typedef struct {
    const char *title;
    const HkAction *actions; /* ended by a row with no title */
} HkActionSet;

/* A page of the window. Its actions are enabled only while it shows. */
typedef struct {
    const char *name, *title, *icon;
    GType (*get_type)(void);        /* of its widget */
    const HkActionSet *const *sets; /* NULL-ended; may be NULL */
} HkPage;

/* Both NULL-ended, in pages.c. A cursor's `view` is an index into the first. */
extern const HkPage *const hk_pages[];
extern const HkActionSet *const hk_window_action_sets[];

void hk_editor_show_page(HkEditor *editor, const char *name);

/* Adds all actions and shortcuts to the editor's window, and keeps them up to date. */
void hk_actions_install(HkEditor *editor);

/* Gives the buttons under `widget` their tooltips, and all that has a tooltip an accessible name. */
void hk_actions_describe(GtkWidget *widget);

/* For `enabled`. */
bool hk_always(const HkEditor *editor);
bool hk_has_sprite(const HkEditor *editor);
