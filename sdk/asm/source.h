/* The source language: a subset of ca65 for the 6502 and of pasmo for the Z80, with every documented instruction.
 *
 * Anywhere
 *   Labels      `name:`, alone or before a statement. Case matters, except in mnemonics, registers and directives.
 *   Constants   6502 `name = E`; Z80 `name equ E`
 *   Data        6502 .byte .word .res; Z80 db dw ds (defb defw defs). Strings are in double quotes.
 *   Numbers     31 $1F %11111 'a'; on the Z80 also 0x1F 1Fh 11111b. The current address is * (6502) or $ (Z80).
 *   Operators   + - * / & | << >> ~ ( ) and comparisons, with the real assembler's precedence. Low and high byte:
 *               6502 <E >E; Z80 low E, high E, written `high (table + 1)`. ca65 refuses negative bytes: write <-3.
 *   Zero page   is chosen as ca65 does: for a zero-page name or small constant that is already defined, plus or
 *               minus constants. `a:` before the operand forces absolute.
 *
 * Only in a unit's code (HK_ITEM_CODE), which printers translate into every dialect
 *   Names       Any item of the unit may be named, wherever it stands. The printer adds the user's prefix, after the
 *               underscore in `_name`. Others' labels, such as cc65's popa, need an hk_unit_external.
 *   @name       A label that is local, on both CPUs, between two ordinary labels or constants.
 *   Entries     6502 `.export name, ...`; Z80 `public name, ...`. These and every `_name` are what a game may call.
 *               Other labels are private: they must be unique in the unit, and may be shortened.
 *   Far jumps   6502 jeq jne jcc jcs jmi jpl jvc jvs: the branch if it reaches, else the opposite one over a jmp.
 *               Z80 `jrx [cc,] label`: jr if it reaches, else jp. `djnzx label`: djnz, else dec b and jp nz.
 *   Figures     In a comment, [[E]] is replaced by its value once the unit is assembled. E may use
 *                 bytes(from, to)    the bytes between two labels; bytes(from) runs to the end of this item
 *                 cycles(entry)      the slowest path to the return, with the jsr or call and all that it calls
 *                 cycles(from, to)   the slowest path from one label until it reaches the other (or itself again)
 *                 cycles_without(entry, a | b)   as cycles(entry), for the paths that reach none of those labels
 *                 max(E, E)
 *               Figures include the machine's waits. 6502 figures assume that every taken branch crosses a page,
 *               and every indexed read. For a loop, put
 *               [[loop N]] in the comment of the jump back: the body runs at most N times each time it is entered.
 *               On ldir and the like it gives the count. A @name in a figure is looked up from the comment's place,
 *               and label@name from that label's.
 *   Prefixes    - ~ low high bind tightly and may stand anywhere, unlike pasmo's. Bytes may be negative on the 6502.
 *   Addresses   For sdas's linker, keep to label + constant, its low or high byte, or a difference of two labels.
 *               There are no conditionals, comparisons, reserved space or alignment: use templates and items.
 *   Items       Another bank or segment may start between two, unless one runs on or branches into the other.
 *   Macros      HK_ITEM_MACRO is such code with no parameters, in which every label is a @name. It ends by running on.
 *               Its name serves as a label in figures, and its first comments are printed above it.
 *
 * Only in whole programs
 *   6502        .include .incbin .segment .code .rodata .bss .zeropage .pushseg .popseg .align .assert .error .addr
 *               .lobytes .hibytes .if .ifdef .ifndef .elseif .else .endif .defined() .repeat .endrepeat .macro
 *               .endmacro .local .export .import .global (and their zp forms), @name, and unnamed labels (: :+ :-).
 *               Also .ifblank and .ifnblank. There is no .proc, .scope, .enum or .struct.
 *   Z80         include incbin org if else endif defined .error rept macro local endm end public. As in pasmo,
 *               labels are global, ds writes zeros (so name RAM with equ), and -1+2 is -3.
 *
 * This file parses such text into lines that keep their comments. */
#pragma once

#include "sdk/asm/expression.h"

typedef enum {
    HK_OPERAND_VALUE,             /* E */
    HK_OPERAND_IMMEDIATE,         /* #E */
    HK_OPERAND_INDIRECT,          /* (E) */
    HK_OPERAND_INDIRECT_X,        /* (E,x) */
    HK_OPERAND_REGISTER,          /* or a condition */
    HK_OPERAND_INDIRECT_REGISTER, /* (hl), or (ix+E) */
    HK_OPERAND_STRING,
} HkOperandForm;

typedef struct {
    HkOperandForm form;
    HkExpr *expr;     /* may be NULL in (ix) */
    const char *text; /* the register in lower case, or the string */
    int length;       /* of the string */
    char width;       /* 'a' or 'z' if the operand starts with a: or z: */
} HkOperand;

typedef struct {
    const char *file;
    int number;
    const char *label;   /* its key in the symbol table, or NULL */
    const char *word;    /* the mnemonic or directive in lower case, "=" for a constant, or "" */
    const char *rest;    /* the operands as written */
    const char *comment; /* from the semicolon on, or NULL */
    int comment_column;
    HkOperand *operands;
    int operand_count;
} HkLine;

/* Finds the label, word and comment. This cannot fail, so it serves for lines that a conditional skips. */
void hk_line_split(HkParser *parser, const char *text, HkLine *line);

/* Notes the line's label in the parser, and turns it into a key. Call it once, before hk_line_parse_operands. */
void hk_line_enter(HkParser *parser, HkLine *line);

/* Only an instruction's operands can be registers or indirect. */
bool hk_line_parse_operands(HkParser *parser, HkLine *line, bool instruction, GError **error);

/* Whether `word` is in a list that has a space before and after each word. */
bool hk_word_is_in(const char *word, const char *list);

bool hk_is_register(HkCpuId cpu, const char *lower_case_name);
