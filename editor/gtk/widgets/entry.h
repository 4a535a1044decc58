/* An entry that shows a value of the project, and offers a new one when Enter is pressed or the focus leaves.
 *
 * It then goes back to the old value until it is shown another, so a refused edit needs no undoing. Escape drops what
 * was typed. Signals: "text-entered" (string), or for one that shows numbers, "number-entered" (int). */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define HK_TYPE_ENTRY (hk_entry_get_type())
G_DECLARE_FINAL_TYPE(HkEntry, hk_entry, HK, ENTRY, GtkEntry)

/* NULL is shown as nothing. */
void hk_entry_show_text(HkEntry *entry, const char *text);

/* The up and down keys then step it. */
void hk_entry_show_number(HkEntry *entry, int number);

void hk_entry_commit_focused(GtkWindow *window);

/* An action that a page with a canvas installs. Enter activates it, so that the next letter chooses a tool. */
#define HK_FOCUS_CANVAS "page.focus-canvas"

/* If an entry has the focus, gives it to that page's canvas. */
void hk_entry_leave_focused(GtkWindow *window);
