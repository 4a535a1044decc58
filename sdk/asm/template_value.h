/* A template's variables and expressions. For template*.c alone. */
#pragma once

#include "sdk/asm/template.h"

struct HkRecord {
    HkTemplate *template;
    GHashTable *members; /* name to HkValue */
};

/* A %define. */
typedef struct {
    GPtrArray *parameters;
    const char *expression;
} HkFunction;

struct HkTemplate {
    GPtrArray *scopes;     /* HkRecord: the globals first, and the innermost last */
    guint home;            /* the scope of the file, macro or function that is running: it sees none further out */
    GHashTable *macros;    /* name to template.c's Macro */
    GHashTable *functions; /* name to HkFunction */
    GHashTable *included;  /* paths */
    GPtrArray *files;      /* the lines that macros and functions point into */
    GPtrArray *lists, *records;
    GStringChunk *strings;
    int last_id;
};

HkValue hk_value_int(int number);
HkValue hk_value_string(HkTemplate *template, const char *string);
HkValue hk_value_list(HkTemplate *template);
bool hk_value_is_true(HkValue value);

void hk_set_value(HkRecord *record, const char *name, HkValue value);

/* Opens a scope with an `id` of its own, and closes the innermost. */
HkRecord *hk_template_push(HkTemplate *template);
void hk_template_pop(HkTemplate *template);

/* Opens the scope of a file, macro or function. Returns what hk_template_leave needs. */
guint hk_template_enter(HkTemplate *template, const GPtrArray *parameters, const GArray *arguments);
void hk_template_leave(HkTemplate *template, guint outer);

/* The innermost variable of that name that is not a global, or NULL. */
HkValue *hk_template_find_local(const HkTemplate *template, const char *name);
const HkValue *hk_template_find(HkTemplate *template, const char *name);

/* Each reads at *text and moves it on, past any blanks that follow. */
bool hk_template_accept(const char **text, const char *token);
const char *hk_template_read_name(HkTemplate *template, const char **text);
bool hk_template_evaluate(HkTemplate *template, const char **text, HkValue *value, GError **error);

/* Evaluates "E, E, ..." and the closing token into a list. */
bool hk_template_evaluate_list(HkTemplate *template, const char **text, const char *close, HkValue *list,
                               GError **error);

/* Appends a line with its {expressions} replaced. */
bool hk_template_substitute(HkTemplate *template, const char *text, GString *out, GError **error);
