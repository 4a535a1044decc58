/* Small modal dialogs. All text is shown as it is, never as markup. */
#pragma once

#include "editor/gtk/editor.h"

/* Not yet shown. */
AdwMessageDialog *hk_dialog_new(HkEditor *editor, const char *heading, const char *body);

void hk_dialog_error(HkEditor *editor, const char *heading, const char *message);

/* A dialog of labelled fields, with Cancel and a button named `verb`. `accept` runs while the fields still exist. */
typedef void (*HkAcceptFunc)(HkEditor *editor, GtkWidget *prompt);
GtkWidget *hk_prompt_new(HkEditor *editor, const char *heading, const char *body, const char *verb,
                         HkAcceptFunc accept);

/* Fields are known by their labels. The first takes the focus. */
void hk_prompt_add_text(GtkWidget *prompt, const char *label, const char *text);
void hk_prompt_add_number(GtkWidget *prompt, const char *label, int value, int least, int most);
void hk_prompt_add_choice(GtkWidget *prompt, const char *label, const char *const *choices, int chosen);
void hk_prompt_present(GtkWidget *prompt);

const char *hk_prompt_text(GtkWidget *prompt, const char *label);

/* A number's value, or a choice's index. */
int hk_prompt_number(GtkWidget *prompt, const char *label);

typedef struct {
    const char *title, *verb;
    GtkFileChooserAction action;
    const char *name;   /* to suggest for saving */
    bool only_projects; /* offers *.hitkit first */
    /* `path` is NULL if the user cancels. */
    void (*done)(HkEditor *editor, const char *path, void *data);
    void *data;
} HkFileRequest;

/* Starts in the project's folder. */
void hk_choose_file(HkEditor *editor, HkFileRequest request);
