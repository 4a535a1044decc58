/* Turns templates into a unit's items, for either CPU. docs/macro-language.md lists the directives that it adds.
 *
 * Emit freely: hk_lowering_finish drops each routine, table and variable that no entry point leads to.
 *
 * Every template sees the globals `small`, `wrappers` and `axes`, which is ["x", "y"], and the macros of common.inc and
 * slots.inc. */
#pragma once

#include "sdk/asm/template.h"

typedef struct {
    HkFormat format;    /* the dialect that its templates are written in, and that the built-in assembler reads */
    const char *folder; /* of those templates */
    const char *suffix;
    const char *ends; /* a pattern for the instructions that never go on to the next */
} HkRoutinesCpu;

const HkRoutinesCpu *hk_routines_cpu(HkCpuId cpu);

typedef struct {
    HkUnit *unit;
    const HkRoutinesCpu *cpu;
    HkTemplate *template;
    char *origin;        /* the place in the project of the items that are added next */
    GHashTable *done;    /* the keys given to hk_first_time */
    GHashTable *records; /* those of groups and bodies, by name */
    GHashTable *spare;   /* the items that are dropped unless something names them */
    GPtrArray *shared;   /* templates that %share has asked for */
    GArray *scratch;     /* memory.c's */
    GPtrArray *fast;     /* variables that go in the zero page if it has room */
    GPtrArray *on_init;  /* routines that hk_init calls */
    GString *numbers;    /* the lines that %number has made for the template at hand */
} HkLowering;

HkLowering *hk_lowering_new(HkUnit *unit, GError **error);
void hk_lowering_free(HkLowering *lowering);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkLowering, hk_lowering_free)

/* Adds hk_init, drops what is unused, and gives the scratch variables their places. */
bool hk_lowering_finish(HkLowering *lowering, GError **error);

void hk_lowering_set_origin(HkLowering *lowering, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* True once for each key. */
bool hk_first_time(HkLowering *lowering, const char *key, ...) G_GNUC_PRINTF(2, 3);

/* Adds the routines of a template, such as "maps/body", and of those that it asks for with %share. A routine starts
 * at a comment in column 0 after a blank line. `arguments` may be NULL. */
bool hk_emit(HkLowering *lowering, const char *name, const HkRecord *arguments, GError **error);

/* Adds a private table, unless one has the same bytes already. Returns the label to use, which the unit owns. */
const char *hk_add_table(HkLowering *lowering, const char *label, const int *values, int count, const char *comment);

/* Adds a private constant above the next template's routines, as %number does. It is dropped if nothing names it. */
void hk_add_number(HkLowering *lowering, const char *name, int value, const char *comment);

/* For this folder. */

#define HK_NUMBERS_HEADING "; The numbers that the next routines use.\n"

GResource *hk_templates_get_resource(void);
void hk_memory_add_directives(HkLowering *lowering);
bool hk_memory_place(HkLowering *lowering, GHashTable *used, GError **error);

/* Returns the set of names that the remaining code uses. */
GHashTable *hk_drop_unused(HkLowering *lowering);
