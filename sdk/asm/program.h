/* A whole program between the assembler's stages: reader.c unfolds includes, conditionals and macros into lines,
 * statement.c gives each line its place and size, and link.c places the segments and writes the bytes. */
#pragma once

#include "sdk/asm/assemble.h"
#include "sdk/asm/encode.h"
#include "sdk/asm/symbols.h"

typedef enum {
    HK_STATEMENT_INSTRUCTION,
    HK_STATEMENT_BYTES,
    HK_STATEMENT_WORDS,
    HK_STATEMENT_SPACE,  /* filled with the second operand if there is one */
    HK_STATEMENT_BINARY, /* `data` */
    HK_STATEMENT_ASSERT,
} HkStatementKind;

typedef struct {
    HkStatementKind kind;
    HkLine line;
    HkPlace place;
    int size;
    HkEncoding encoding;
    const uint8_t *data;
} HkStatement;

/* Section n + 1 is the program's segment n. A Z80 program has only section 0, whose size is the current address. */
typedef struct {
    int size;
    bool used;
} HkSection;

typedef struct {
    const HkProgram *program;
    const HkInstructionSet *set;
    HkParser parser;
    HkSymbolTable symbols;
    GArray *statements; /* HkStatement */
    HkSection *sections;
    int section;           /* the current one; -1 until it is needed */
    GArray *section_stack; /* int */
    GPtrArray *files;      /* GBytes */
} HkModule;

bool hk_module_read(HkModule *module, GError **error);
bool hk_module_add_line(HkModule *module, HkLine *line, GError **error);

/* The file that the line's only operand names. The module keeps it. */
GBytes *hk_module_load(HkModule *module, HkLine *line, GError **error);

/* The value of an expression at this point of the source. */
bool hk_module_evaluate(HkModule *module, const HkExpr *expr, int *number, GError **error);
