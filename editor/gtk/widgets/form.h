/* Rows of settings, described by one function that serves both to show them and to apply a change:
 *
 *     group->slots = hk_form_number(form, "Slots", NULL, group->slots);
 *
 * The function gets an edit. When the form is refreshed, every row gives back the value that it was passed, and the
 * edit is dropped. When the user changes a row, that row gives the new value, and the edit is committed. */
#pragma once

#include "editor/gtk/widgets/panel.h"

#define HK_TYPE_FORM (hk_form_get_type())
G_DECLARE_FINAL_TYPE(HkForm, hk_form, HK, FORM, HkPanel)

typedef void (*HkFormFunc)(HkForm *form, HkEdit *edit);

/* `label` names the form's edits for Undo. */
void hk_form_describe(HkForm *form, const char *label, HkFormFunc describe);

/* Starts a list of rows; one must come first. Either text may be NULL, as may any row's `hint`. */
void hk_form_section(HkForm *form, const char *title, const char *hint);

/* Whether the last row is the one that the user changed. */
bool hk_form_changed(const HkForm *form);

int hk_form_number(HkForm *form, const char *title, const char *hint, int value);
bool hk_form_switch(HkForm *form, const char *title, const char *hint, bool value);

/* A switch for one bit. Returns all the bits. */
unsigned hk_form_bit(HkForm *form, const char *title, const char *hint, unsigned bits, unsigned bit);

/* `labels` is NULL-ended. */
int hk_form_choice(HkForm *form, const char *title, const char *hint, const char *const *labels, int value);

/* Chooses one of a list of strings. Returns it, or `value`. */
const char *hk_form_name(HkForm *form, const char *title, const char *hint, const GPtrArray *names, const char *value);

/* Sets `name` to that of one of the project's sprites, groups or maps; or to NULL, if `none` is given as its label. */
void hk_form_item(HkForm *form, const char *title, const char *hint, const GPtrArray *items, const char *none,
                  char **name);

/* `blank` shows while there is no text. */
const char *hk_form_text(HkForm *form, const char *title, const char *hint, const char *blank, const char *value);

/* The same for a string of the project that may be NULL. */
void hk_form_string(HkForm *form, const char *title, const char *hint, const char *blank, char **value);

/* Whether it was clicked. */
bool hk_form_button(HkForm *form, const char *title, const char *hint, const char *label);
