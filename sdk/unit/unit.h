/* A project lowered for export: named constants, arrays, variables and code, in order. Printers know only this.
 *
 * Names here are legal labels without the user's prefix; a printer puts the prefix before every name that the unit
 * defines. `origin` is the place in the project that gave a name, for the error if it is too long, reserved or
 * clashes. Comments may hold users' text: printers make it harmless. */
#pragma once

#include <hitkit/project.h>

typedef enum {
    HK_ITEM_HEADING,  /* a comment that starts a section */
    HK_ITEM_CONSTANT, /* `value` */
    HK_ITEM_ARRAY,    /* `values`, a byte each, in ROM */
    HK_ITEM_VARIABLE, /* `value` bytes of RAM */
    HK_ITEM_EXTERNAL, /* a label of the game's own, which takes no prefix; `value` bytes from it are used */
    HK_ITEM_CODE,     /* `text` in the CPU's source language: see sdk/asm */
    HK_ITEM_MACRO,    /* the same, as the body of an assembler macro for the game to use */
    HK_ITEM_ALIAS,    /* only another name for the external that `text` names */
    HK_ITEM_C,        /* `text` for the C header, such as a prototype; "@" stands for the prefix */
} HkItemKind;

typedef enum {
    HK_ITEM_PRIVATE = 1 << 0,   /* for the routines alone: not in the C header or JSON */
    HK_ITEM_ZERO_PAGE = 1 << 1, /* a variable or an external */
    HK_ITEM_PATTERNS = 1 << 2,  /* an array for the video chip; in a CHR ROM, `value` unused bytes come before it */
    HK_ITEM_INDEXED = 1 << 3,   /* a variable that is an array to C even if it has one byte */
    HK_ITEM_SIGNED = 1 << 4,    /* a variable that C sees as signed */
    HK_ITEM_WORD = 1 << 5,      /* a variable of two bytes that C sees as one uint16_t */
    HK_ITEM_C_NAME = 1 << 6,    /* an external that C defines, so that the assembler sees it with an underscore */
    HK_ITEM_OPTIONAL = 1 << 7,  /* a constant that no routine uses: left out if its name is taken or too long */
    HK_ITEM_CELLS = 1 << 8,     /* a map's cells, which an export can leave out or write alone */
    HK_ITEM_RECORDS = 1 << 9,   /* an array whose fields may be signed and unsigned by turns */
    HK_ITEM_OFFSET = 1 << 10,   /* an external that is a number to add to an address */
} HkItemFlag;

typedef struct {
    HkItemKind kind;
    unsigned flags; /* HkItemFlag bits */
    char *name;
    char *origin;
    char *comment; /* may be NULL */
    char *text;    /* of an external: the game's spelling, where that is no plain label. It is not imported. */
    int value;
    GArray *values;   /* int: -128..127, or 0..255 */
    int per_line;     /* how an array's values are best grouped; 0 for no preference */
    const HkMap *map; /* of an array or code that goes in that map's bank; otherwise NULL */
} HkItem;

typedef struct {
    const HkProject *project;
    const HkTarget *target;
    HkExportOptions options; /* with `target` and `parts` resolved */
    GPtrArray *items;        /* HkItem */
    GHashTable *by_name;
    GPtrArray *warnings;
} HkUnit;

/* A unit with no items, for the target and the parts that the options name. */
HkUnit *hk_unit_new(const HkProject *project, const HkExportOptions *options);
void hk_unit_free(HkUnit *unit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkUnit, hk_unit_free)

/* Each appends an item and returns it, so that the caller can set its flags and comment. A constant's name is put
 * in upper case. */
HkItem *hk_unit_heading(HkUnit *unit, const char *format, ...) G_GNUC_PRINTF(2, 3);
HkItem *hk_unit_constant(HkUnit *unit, const char *origin, int value, const char *name, ...) G_GNUC_PRINTF(4, 5);
HkItem *hk_unit_array(HkUnit *unit, const char *origin, const char *name, ...) G_GNUC_PRINTF(3, 4);
HkItem *hk_unit_variable(HkUnit *unit, const char *origin, int size, const char *name, ...) G_GNUC_PRINTF(4, 5);
HkItem *hk_unit_external(HkUnit *unit, const char *origin, const char *name);
HkItem *hk_unit_code(HkUnit *unit, const char *origin, const char *text);
HkItem *hk_unit_macro(HkUnit *unit, const char *origin, const char *text, const char *name, ...) G_GNUC_PRINTF(4, 5);
HkItem *hk_unit_c(HkUnit *unit, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Whether it is an external that the project gives as an address, whose `text` is then like "$E010". */
bool hk_item_is_number(const HkItem *item);

void hk_item_append(HkItem *array, int value);

/* Leaves out each optional constant whose name another item has, or is longer than `max_length` (0 for no limit)
 * with the prefix. `warnings`, which may be NULL, is told of each. */
void hk_unit_drop_unfit_constants(HkUnit *unit, int max_length, GPtrArray *warnings);

/* Whether the routines are to be declared for C. */
bool hk_unit_wants_prototypes(const HkUnit *unit);

/* The user's prefix, or "". */
const char *hk_unit_prefix(const HkUnit *unit);

/* The first item of that name, or NULL. */
HkItem *hk_unit_find(const HkUnit *unit, const char *name);

/* The address of slot 0 in one of a group's arrays: "shots_x", or as it is bound, which may be a sum: "oam+23". */
char *hk_group_array_label(const HkGroup *group, HkBinding array);
