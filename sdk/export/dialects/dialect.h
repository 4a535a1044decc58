/* What differs between assemblers. assembly.c and code.c print any of them from this. */
#pragma once

#include "sdk/export/names.h"
#include "sdk/export/ram.h"

typedef struct HkDialect HkDialect;

typedef struct {
    const HkUnit *unit;
    const HkDialect *dialect;
    HkListing *listing;
    GHashTable *spellings;
    HkRamBlock zero_page, ram;
    GString *out;
} HkPrinter;

struct HkDialect {
    HkCpuId cpu;
    HkNameRules names;
    int bank_size; /* that no data or code can cross; 0 for none */
    int max_line;  /* without its comment; 0 for no limit */

    const char *byte, *word;                  /* directives */
    const char *equals;                       /* after a constant's name */
    const char *global_equals, *global_colon; /* after a name that other modules see, if the dialect marks it */

    const char *hex, *binary; /* before a number */
    const char *here;
    const char *low, *high; /* before a bracketed value */
    const char *exclusive_or;
    bool bytes_are_linked; /* the linker adds to an address before it takes the high byte, whatever the brackets say */

    const char *brackets;                       /* round an indirect address */
    const char *zero_page_mark, *absolute_mark; /* before an address whose size the assembler would not find */
    bool always_marks_zero_page;
    bool marks_immediates, displacement_first; /* #5 and 5(ix) */

    /* For hk_print_placed_ram. An assembler without them must be given the address in the options. */
    const char *if_defined, *if_true, *otherwise, *end_if;
    const char *fail; /* before a quoted message */

    /* Prints a block's variables. */
    void (*ram)(HkPrinter *printer, const HkRamBlock *block);

    /* The rest may be NULL. */
    void (*begin)(HkPrinter *printer);
    void (*external)(HkPrinter *printer, const HkItem *item);
    void (*begin_arrays)(HkPrinter *printer);
    void (*before_array)(HkPrinter *printer, const HkItem *item);
    void (*after_item)(HkPrinter *printer, const HkItem *item); /* a constant, an array or a variable */
    void (*begin_code)(HkPrinter *printer);
    void (*end)(HkPrinter *printer);
};

extern const HkDialect hk_dialect_ca65, hk_dialect_nesasm, hk_dialect_asm6;
extern const HkDialect hk_dialect_pasmo, hk_dialect_sjasmplus, hk_dialect_sdas;

/* `code_size` may be NULL. */
GString *hk_print_assembly(const HkUnit *unit, const HkDialect *dialect, int *code_size, GError **error);

/* For the dialects' own files. */
#define hk_put(printer, ...) g_string_append_printf((printer)->out, __VA_ARGS__)
#define HK_INDENT "    "

const char *hk_spelling(const HkPrinter *printer, const char *name);

/* What follows the item's name to define it as a constant, or as a label. */
const char *hk_equals_for(const HkPrinter *printer, bool global);
const char *hk_colon_for(const HkPrinter *printer, bool global);

bool hk_item_is_public(const HkItem *item);

/* Ends a line, with the item's comment if it has one. */
void hk_end_item_line(HkPrinter *printer, const HkItem *item);

/* Defines the variables as constants, from an address that the options, the game or a default gives. */
void hk_print_placed_ram(HkPrinter *printer, const HkRamBlock *block);

/* Reserves the variables in the current segment, with a directive such as ".res". */
void hk_print_reserved_ram(HkPrinter *printer, const HkRamBlock *block, const char *directive);

bool hk_print_code_line(HkPrinter *printer, const HkListed *listed, GError **error);
