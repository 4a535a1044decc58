/* A template's values, variables and expressions. For template.c alone. */
#pragma once

#include "sdk/asm/template.h"

typedef enum { HK_VALUE_INT, HK_VALUE_STRING, HK_VALUE_LIST } HkValueKind;

/* Strings and lists never change and belong to the template, so a value can be copied freely. */
typedef struct {
    HkValueKind kind;
    int number;
    const char *string;
    GArray *list; /* HkValue */
} HkValue;

struct HkTemplate {
    GPtrArray *scopes;  /* GHashTable of name to HkValue; the innermost is last */
    GHashTable *macros; /* name to template.c's Macro */
    GPtrArray *files;   /* the lines that macros point into */
    GPtrArray *lists;
    GStringChunk *strings;
    int last_unique;
};

HkValue hk_value_int(int number);
HkValue hk_value_string(HkTemplate *template, const char *string);
HkValue hk_value_list(HkTemplate *template);
bool hk_value_is_true(HkValue value);

/* The innermost variable of that name, or NULL. */
HkValue *hk_template_find(const HkTemplate *template, const char *name);

/* Each reads at *text and moves it on, past any blanks that follow. */
bool hk_template_accept(const char **text, const char *token);
const char *hk_template_read_name(HkTemplate *template, const char **text);
bool hk_template_evaluate(HkTemplate *template, const char **text, HkValue *value, GError **error);

/* Evaluates "E, E, ..." and the closing token into a list. */
bool hk_template_evaluate_list(HkTemplate *template, const char **text, const char *close, HkValue *list,
                               GError **error);

/* Appends a line with its {expressions} replaced. */
bool hk_template_substitute(HkTemplate *template, const char *text, GString *out, GError **error);
