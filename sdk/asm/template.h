/* Expands the routines' templates into assembly source. docs/macro-language.md describes their language, and source.h
 * the one that comes out. */
#pragma once

#include "sdk/unit/unit.h"

#include <gio/gio.h>

/* Macros, functions and global variables, which last from one expansion to the next. It owns every value. */
typedef struct HkTemplate HkTemplate;

/* Values by name. */
typedef struct HkRecord HkRecord;

typedef enum { HK_VALUE_INT, HK_VALUE_STRING, HK_VALUE_LIST, HK_VALUE_RECORD } HkValueKind;

typedef struct {
    HkValueKind kind;
    int number;
    const char *string;
    GArray *list; /* HkValue */
    HkRecord *record;
} HkValue;

HkTemplate *hk_template_new(void);
void hk_template_free(HkTemplate *template);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkTemplate, hk_template_free)

/* What every file and macro sees. */
HkRecord *hk_template_globals(HkTemplate *template);
HkRecord *hk_record_new(HkTemplate *template);

void hk_set_int(HkRecord *record, const char *name, int value);
void hk_set_string(HkRecord *record, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);
void hk_set_ints(HkRecord *record, const char *name, const int *values, int count);
void hk_set_record(HkRecord *record, const char *name, HkRecord *value); /* NULL gives 0 */

/* Each appends to the list of that name, which is made if need be. hk_set_ints makes an empty one. */
void hk_append_string(HkRecord *record, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);
void hk_append_record(HkRecord *record, const char *name, HkRecord *value);

/* A directive that C carries out. `signature` has an i, s or l for each argument: integer, string or list. */
typedef bool HkDirectiveFunc(void *data, const HkValue *arguments, GError **error);
void hk_template_add_directive(HkTemplate *template, const char *name, const char *signature, HkDirectiveFunc *run,
                               void *data);

/* Expands the file at `path` in `resource`. The file, but not its macros, sees the members of `arguments`, which may
 * be NULL. Errors start with file:line. */
char *hk_template_run(HkTemplate *template, GResource *resource, const char *path, const HkRecord *arguments,
                      GError **error);

/* The same for a text, which cannot use %include. `name` is for errors. */
char *hk_template_run_text(HkTemplate *template, const char *name, const char *text, const HkRecord *arguments,
                           GError **error);
