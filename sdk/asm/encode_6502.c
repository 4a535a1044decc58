#include "sdk/asm/encode.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    IMPLIED, /* or the accumulator */
    IMMEDIATE,
    ZERO_PAGE,
    ZERO_PAGE_X,
    ZERO_PAGE_Y,
    ABSOLUTE,
    ABSOLUTE_X,
    ABSOLUTE_Y,
    INDIRECT_X,
    INDIRECT_Y,
    INDIRECT,
    MODE_COUNT,
} Mode;

typedef enum { READ, WRITE, MODIFY, PUSH, PULL, BRANCH, JUMP, CALL, RETURN, BREAK } Kind;

typedef struct {
    char mnemonic[4];
    Kind kind;
    uint8_t opcodes[MODE_COUNT]; /* 0 where there is no such mode, but for brk */
} Instruction;

#define ARITHMETIC(base, immediate)                                                                                    \
    {                                                                                                                  \
        0, (immediate), (base) + 0x05, (base) + 0x15, 0, (base) + 0x0D, (base) + 0x1D, (base) + 0x19, (base) + 0x01,   \
            (base) + 0x11                                                                                              \
    }
#define SHIFT(base, accumulator)                                                                                       \
    {                                                                                                                  \
        (accumulator), 0, (base) + 0x06, (base) + 0x16, 0, (base) + 0x0E, (base) + 0x1E                                \
    }

/* In alphabetical order. */
static const Instruction instructions[] = {
    {"adc", READ, ARITHMETIC(0x60, 0x69)},
    {"and", READ, ARITHMETIC(0x20, 0x29)},
    {"asl", MODIFY, SHIFT(0x00, 0x0A)},
    {"bcc", BRANCH, {[ABSOLUTE] = 0x90}},
    {"bcs", BRANCH, {[ABSOLUTE] = 0xB0}},
    {"beq", BRANCH, {[ABSOLUTE] = 0xF0}},
    {"bit", READ, {[ZERO_PAGE] = 0x24, [ABSOLUTE] = 0x2C}},
    {"bmi", BRANCH, {[ABSOLUTE] = 0x30}},
    {"bne", BRANCH, {[ABSOLUTE] = 0xD0}},
    {"bpl", BRANCH, {[ABSOLUTE] = 0x10}},
    {"brk", BREAK, {0x00}},
    {"bvc", BRANCH, {[ABSOLUTE] = 0x50}},
    {"bvs", BRANCH, {[ABSOLUTE] = 0x70}},
    {"clc", READ, {0x18}},
    {"cld", READ, {0xD8}},
    {"cli", READ, {0x58}},
    {"clv", READ, {0xB8}},
    {"cmp", READ, ARITHMETIC(0xC0, 0xC9)},
    {"cpx", READ, {0, 0xE0, 0xE4, [ABSOLUTE] = 0xEC}},
    {"cpy", READ, {0, 0xC0, 0xC4, [ABSOLUTE] = 0xCC}},
    {"dec", MODIFY, SHIFT(0xC0, 0)},
    {"dex", READ, {0xCA}},
    {"dey", READ, {0x88}},
    {"eor", READ, ARITHMETIC(0x40, 0x49)},
    {"inc", MODIFY, SHIFT(0xE0, 0)},
    {"inx", READ, {0xE8}},
    {"iny", READ, {0xC8}},
    {"jmp", JUMP, {[ABSOLUTE] = 0x4C, [INDIRECT] = 0x6C}},
    {"jsr", CALL, {[ABSOLUTE] = 0x20}},
    {"lda", READ, ARITHMETIC(0xA0, 0xA9)},
    {"ldx", READ, {0, 0xA2, 0xA6, 0, 0xB6, 0xAE, 0, 0xBE}},
    {"ldy", READ, {0, 0xA0, 0xA4, 0xB4, 0, 0xAC, 0xBC}},
    {"lsr", MODIFY, SHIFT(0x40, 0x4A)},
    {"nop", READ, {0xEA}},
    {"ora", READ, ARITHMETIC(0x00, 0x09)},
    {"pha", PUSH, {0x48}},
    {"php", PUSH, {0x08}},
    {"pla", PULL, {0x68}},
    {"plp", PULL, {0x28}},
    {"rol", MODIFY, SHIFT(0x20, 0x2A)},
    {"ror", MODIFY, SHIFT(0x60, 0x6A)},
    {"rti", RETURN, {0x40}},
    {"rts", RETURN, {0x60}},
    {"sbc", READ, ARITHMETIC(0xE0, 0xE9)},
    {"sec", READ, {0x38}},
    {"sed", READ, {0xF8}},
    {"sei", READ, {0x78}},
    {"sta", WRITE, ARITHMETIC(0x80, 0)},
    {"stx", WRITE, {0, 0, 0x86, 0, 0x96, 0x8E}},
    {"sty", WRITE, {0, 0, 0x84, 0x94, 0, 0x8C}},
    {"tax", READ, {0xAA}},
    {"tay", READ, {0xA8}},
    {"tsx", READ, {0xBA}},
    {"txa", READ, {0x8A}},
    {"txs", READ, {0x9A}},
    {"tya", READ, {0x98}},
};

/* By Kind and Mode. A taken branch is counted as crossing a page. */
static const uint8_t cycles[][MODE_COUNT] = {
    [READ] = {2, 2, 3, 4, 4, 4, 4, 4, 6, 5},
    [WRITE] = {0, 0, 3, 4, 4, 4, 5, 5, 6, 6},
    [MODIFY] = {2, 0, 5, 6, 0, 6, 7},
    [PUSH] = {3},
    [PULL] = {4},
    [BRANCH] = {[ABSOLUTE] = 4},
    [JUMP] = {[ABSOLUTE] = 3, [INDIRECT] = 5},
    [CALL] = {[ABSOLUTE] = 6},
    [RETURN] = {6},
    [BREAK] = {7},
};

static const HkFlow flows[] = {
    [BRANCH] = HK_FLOW_JUMP,   [JUMP] = HK_FLOW_JUMP,     [CALL] = HK_FLOW_CALL,
    [RETURN] = HK_FLOW_RETURN, [BREAK] = HK_FLOW_UNKNOWN,
};

static int compare_mnemonic(const void *word, const void *instruction)
{
    return strcmp(word, ((const Instruction *)instruction)->mnemonic);
}

static const Instruction *find_instruction(const char *word)
{
    return bsearch(word, instructions, G_N_ELEMENTS(instructions), sizeof *instructions, compare_mnemonic);
}

static bool is_mnemonic(const char *word)
{
    return find_instruction(word) != NULL;
}

/* The mode as written, taking every address as absolute. MODE_COUNT if there is none. */
static Mode written_mode(const HkLine *line, const Instruction *instruction)
{
    if (line->operand_count == 0)
        return IMPLIED;
    char index = 0;
    if (line->operand_count > 1) {
        if (line->operand_count > 2 || line->operands[1].form != HK_OPERAND_REGISTER)
            return MODE_COUNT;
        index = line->operands[1].text[0];
    }
    switch (line->operands[0].form) {
    case HK_OPERAND_REGISTER:
        return !index && line->operands[0].text[0] == 'a' && instruction->kind == MODIFY ? IMPLIED : MODE_COUNT;
    case HK_OPERAND_IMMEDIATE: return index ? MODE_COUNT : IMMEDIATE;
    case HK_OPERAND_INDIRECT_X: return index ? MODE_COUNT : INDIRECT_X;
    case HK_OPERAND_INDIRECT: return index == 'y' ? INDIRECT_Y : index ? MODE_COUNT : INDIRECT;
    case HK_OPERAND_VALUE: return index == 'x' ? ABSOLUTE_X : index == 'y' ? ABSOLUTE_Y : index ? MODE_COUNT : ABSOLUTE;
    default: return MODE_COUNT;
    }
}

static bool encode(const HkLine *line, bool zero_page, HkEncoding *encoding, GError **error)
{
    const Instruction *instruction = find_instruction(line->word);
    Mode mode = written_mode(line, instruction);
    if (mode >= ABSOLUTE && mode <= ABSOLUTE_Y) {
        char width = line->operands[0].width;
        Mode shorter = mode - ABSOLUTE + ZERO_PAGE;
        bool wanted = width ? width == 'z' : zero_page || !instruction->opcodes[mode];
        if (wanted && instruction->opcodes[shorter])
            mode = shorter;
    }
    if (mode == MODE_COUNT || (!instruction->opcodes[mode] && !(instruction->kind == BREAK && mode == IMPLIED)))
        return hk_fail(error, "the 6502 has no \"%s %s\"", line->word, line->rest);

    bool branch = instruction->kind == BRANCH;
    bool word = !branch && ((mode >= ABSOLUTE && mode <= ABSOLUTE_Y) || mode == INDIRECT);
    *encoding = (HkEncoding){
        .bytes = {instruction->opcodes[mode]},
        .size = 1 + (mode != IMPLIED) + word,
        .zero_page = mode >= ZERO_PAGE && mode <= ZERO_PAGE_Y,
        .may_cross_page = instruction->kind == READ && (mode == ABSOLUTE_X || mode == ABSOLUTE_Y || mode == INDIRECT_Y),
        .flow = mode == INDIRECT ? HK_FLOW_UNKNOWN : flows[instruction->kind],
        .cycles = cycles[instruction->kind][mode],
        .skip_cycles = branch ? 2 : 0,
    };
    if (mode != IMPLIED) {
        HkFillKind kind = branch ? HK_FILL_RELATIVE : word ? HK_FILL_WORD : HK_FILL_BYTE;
        encoding->fills[encoding->fill_count++] = (HkFill){kind, 1, line->operands[0].expr};
    }
    return true;
}

static const char *expand_jump(HkParser *parser, const HkLine *line, bool reaches)
{
    /* Each condition is beside its opposite. */
    static const char *const conditions[] = {"eq", "ne", "cc", "cs", "mi", "pl", "vc", "vs"};
    for (size_t i = 0; line->word[0] == 'j' && i < G_N_ELEMENTS(conditions); i++) {
        if (!g_str_equal(line->word + 1, conditions[i]))
            continue;
        if (reaches)
            return hk_parser_printf(parser, "b%s %s\n", conditions[i], line->rest);
        return hk_parser_printf(parser, "b%s *+5\njmp %s\n", conditions[i ^ 1], line->rest);
    }
    return NULL;
}

const HkInstructionSet hk_instructions_6502 = {
    .is_mnemonic = is_mnemonic,
    .encode = encode,
    .expand_jump = expand_jump,
    .byte_words = " .byte .byt ",
    .word_words = " .word .addr ",
    .entry_word = ".export",
    .call_cycles = 6,
    .has_segments = true,
};
