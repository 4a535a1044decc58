/* Instructions to bytes, with what they cost and where they go next. */
#pragma once

#include "sdk/asm/source.h"

typedef enum {
    HK_FILL_BYTE,
    HK_FILL_WORD,
    HK_FILL_RELATIVE,
    HK_FILL_DISPLACEMENT,
    HK_FILL_BIT, /* these three change the opcode */
    HK_FILL_RESTART,
    HK_FILL_INTERRUPT_MODE,
} HkFillKind;

/* A part of an instruction that waits for an expression's value. */
typedef struct {
    HkFillKind kind;
    int offset;
    const HkExpr *expr;
} HkFill;

typedef enum {
    HK_FLOW_NEXT,
    HK_FLOW_JUMP,
    HK_FLOW_CALL,
    HK_FLOW_RETURN,
    HK_FLOW_REPEAT,  /* ldir and the like */
    HK_FLOW_UNKNOWN, /* an indirect jump, or a wait for an interrupt */
} HkFlow;

typedef struct {
    uint8_t bytes[4];
    int size;
    HkFill fills[2];
    int fill_count;
    bool zero_page;      /* the 6502's operand is one byte of address */
    bool may_cross_page; /* an indexed read, which then takes a cycle more */
    HkFlow flow;
    int cycles;      /* when it goes where `flow` says */
    int skip_cycles; /* when its condition fails; 0 if it has none */
    int fetches;     /* of opcodes and prefixes: a machine may add a wait to each, which the cycles leave out */
} HkEncoding;

typedef struct {
    bool (*is_mnemonic)(const char *word);

    /* `zero_page` tells whether the first operand is known to be in the zero page. */
    bool (*encode)(const HkLine *line, bool zero_page, HkEncoding *encoding, GError **error);

    /* For a far jump, the lines that it becomes, each ended by a newline; otherwise NULL. */
    const char *(*expand_jump)(HkParser *parser, const HkLine *line, bool reaches);

    const char *byte_words, *word_words; /* data directives, for hk_word_is_in */
    const char *entry_word;              /* the directive that names entry points */
    int call_cycles;                     /* of a call, which is one fetch */
    bool has_segments;                   /* or else a program is placed by org */
    bool sixteen_bits;                   /* see HkSymbolTable */
} HkInstructionSet;

extern const HkInstructionSet hk_instructions_6502, hk_instructions_z80;

const HkInstructionSet *hk_instruction_set(HkCpuId cpu);

/* Checks `value` and writes it into an instruction or datum. `next` is the address that follows the instruction. */
bool hk_fill(const HkInstructionSet *set, HkFillKind kind, int value, int next, uint8_t *at, GError **error);
