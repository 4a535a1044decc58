/* Opening, saving and leaving a project. Nothing here drops unsaved work without asking. */
#pragma once

#include "editor/edit/draft.h"
#include "editor/gtk/editor.h"

/* Takes `document`, and shows it once the open one is saved or given up. NULL goes to the welcome page. */
void hk_files_switch(HkEditor *editor, HkDocument *document, const char *untitled_name);

/* A bad file shows its error and leaves the open project alone. */
void hk_files_open(HkEditor *editor, const char *path);

/* Opens a project, and imports anything else: for a file that is dropped or named on the command line. */
void hk_files_take(HkEditor *editor, GFile *file);

/* Asks whether to recover or delete a draft that was left behind. */
void hk_files_offer_draft(HkEditor *editor, HkDraft *draft);
void hk_files_recover(HkEditor *editor, HkDraft *draft);

void hk_files_quit(HkEditor *editor);
