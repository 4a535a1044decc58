/* What differs between assemblers. assembly.c and code.c print any of them from this. */
#pragma once

#include "sdk/export/names.h"
#include "sdk/export/pieces.h"
#include "sdk/export/ram.h"

typedef struct HkDialect HkDialect;

typedef struct {
    const HkUnit *unit;
    const HkDialect *dialect;
    const HkPieces *pieces;
    HkListing *listing;
    GHashTable *spellings;
    GString *out;

    /* Names of the unit, in its order. */
    GPtrArray *defined;  /* by this file, without the local ones */
    GPtrArray *imported; /* those that this file uses and another piece defines */
    GHashTable *global;  /* the set of those defined that other modules see */

    GPtrArray *displacements; /* each that has the game's names in it, as it was printed */

    const char *segment; /* the one that is open, or NULL */
    bool in_macro;
    guint tag; /* tells this file from a game's other exports, for names that only it uses */

    bool spans_banks; /* it is larger than the assembler's own banks */
    int bank_bytes;   /* used of the last of those, if it starts at the start of one */
    int banks;
} HkPrinter;

/* How a macro is written. */
typedef struct {
    const char *before_name, *after_name;
    const char *locals;      /* declares its labels, on a line of its own; NULL if they need no declaring */
    const char *parameter;   /* or else makes each a parameter that the assembler fills in */
    const char *after_label; /* makes a label differ in each use */
    const char *end;
} HkMacroSyntax;

struct HkDialect {
    HkCpuId cpu;
    HkNameRules names;
    int bank_size; /* that no data or code can cross; 0 for none */
    int max_line;  /* without its comment; 0 for no limit */

    const char *byte, *word, *reserve;        /* directives */
    const char *negative_byte;                /* before a negative value in a list of bytes, if it needs anything */
    const char *equals;                       /* after a constant's name */
    const char *global_equals, *global_colon; /* after a name that other modules see, if the dialect marks it */
    const char *outer_mark;                   /* before a label that must stay outside the game's scopes */

    const char *hex, *binary; /* before a number */
    const char *here;
    const char *low, *high; /* before a bracketed value; NULL if it has only masks and shifts */
    const char *exclusive_or;
    bool bytes_are_linked; /* the linker adds to an address before it takes the high byte, whatever the brackets say */

    const char *brackets;                       /* round an indirect address */
    const char *zero_page_mark, *absolute_mark; /* before an address whose size the assembler would not find */
    bool always_marks_zero_page;
    bool marks_immediates, displacement_first; /* #5 and 5(ix) */

    HkMacroSyntax macro;

    /* So that the game can place RAM. An assembler without them must be given the address in the options. */
    const char *if_defined, *if_true, *otherwise, *end_if;
    const char *fail; /* before a quoted message */

    bool linked;          /* it makes modules, so names must be imported and exported */
    bool always_reserves; /* variables go in a segment even if the options give an address */
    struct {
        const char *arrays, *code, *ram, *zero_page;
    } usual_segments;

    /* The rest may be NULL. */
    void (*begin)(HkPrinter *printer);
    void (*import)(HkPrinter *printer, const char *name, bool zero_page);
    void (*segment)(HkPrinter *printer, const char *name);          /* leaves printer->segment; `name` may be NULL */
    void (*take_definition)(HkPrinter *printer, const char *name);  /* from the assembler's command line */
    void (*variables)(HkPrinter *printer, const HkRamBlock *block); /* placed ones, if they are not constants */
    void (*settled_constant)(HkPrinter *printer, const char *name, const char *value); /* see hk_print_constant */
    void (*make_room)(HkPrinter *printer, int bytes); /* goes on in the next bank if this one has fewer left */
    void (*before_array)(HkPrinter *printer, const HkItem *item);
    void (*check_displacement)(HkPrinter *printer, const char *value); /* if the assembler lets 128 pass as -128 */
    void (*end)(HkPrinter *printer);
};

extern const HkDialect hk_dialect_ca65, hk_dialect_nesasm, hk_dialect_asm6;
extern const HkDialect hk_dialect_pasmo, hk_dialect_sjasmplus, hk_dialect_sdas, hk_dialect_glass;

/* `code_size` may be NULL. */
GString *hk_print_assembly(const HkUnit *unit, const HkDialect *dialect, int *code_size, GError **error);

/* For the dialects' own files. */
#define hk_put(printer, ...) g_string_append_printf((printer)->out, __VA_ARGS__)
#define HK_INDENT "    "

const char *hk_spelling(const HkPrinter *printer, const char *name);

/* What follows a name of the unit to define it as a constant, or as a label. NULL is any name that modules share. */
const char *hk_equals_for(const HkPrinter *printer, const char *name);
const char *hk_colon_for(const HkPrinter *printer, const char *name);

/* Leaves the line open. A settled constant is not local or negative, and its value uses nothing from further down. */
void hk_print_constant(HkPrinter *printer, const char *name, const char *value, bool settled);

/* Where the item goes: NULL if it stays wherever the game includes it. */
const char *hk_segment_of(const HkPrinter *printer, const HkItem *item);
void hk_enter_segment(HkPrinter *printer, const char *name);

/* variables.c */
bool hk_print_ram(HkPrinter *printer, bool zero_page, GError **error);
const char *hk_ram_name(const HkPrinter *printer, const HkRamBlock *block); /* "my_HK_RAM" */
void hk_print_reserved_variables(HkPrinter *printer, const HkRamBlock *block, const char *directive);
void hk_print_placed_variables(HkPrinter *printer, const HkRamBlock *block, const char *directive);

/* code.c and macro.c. An item's lines are those from `first` up to `end`. */
bool hk_print_code_lines(HkPrinter *printer, guint first, guint end, GError **error);
bool hk_print_macro(HkPrinter *printer, guint first, guint end, GError **error);

/* links.c. Fills in the printer's lists of names. */
void hk_find_links(HkPrinter *printer);

/* banks.c. Refuses what cannot lie in the game's banks or the assembler's, and sets `spans_banks`. */
bool hk_plan_banks(HkPrinter *printer, GError **error);

/* Before bytes that must stay together in one of the assembler's banks. */
void hk_keep_together(HkPrinter *printer, int bytes);
void hk_warn_of_banks(const HkPrinter *printer);

/* Whether the file is of maps without the code, and so has to stay within one of the game's banks. */
bool hk_file_is_for_a_bank(const HkPrinter *printer);
