#include "sdk/asm/encode.h"

#include <stdlib.h>
#include <string.h>

/* An operand's pattern is a register as written, such as "a" or "(bc)", or one of these:
 *   R, S   b c d e h l a, in bits 3-5 or in bits 0-2      N, W     a byte, a word
 *   M      (hl), (ix+d) or (iy+d)                         O, A     a port or an address in brackets
 *   X, J   hl, ix or iy; the same in brackets             E        a relative jump's target
 *   P, Q   bc de X and sp or af, in bits 4-5              C, K     any condition; nz z nc or c
 *   B      a bit's number                                 T, I     a restart; an interrupt mode */
typedef struct {
    const char *mnemonic;
    const char *first, *second;
    uint16_t opcode;     /* with $CB or $ED in the high byte */
    uint8_t cycles;      /* T-states, with hl for an index register */
    uint8_t skip_cycles; /* the same when the condition fails */
    HkFlow flow;
} Form;

#define FORM(name, a, b, code, states)                                                                                 \
    {                                                                                                                  \
        .mnemonic = (name), .first = (a), .second = (b), .opcode = (code), .cycles = (states)                          \
    }
#define PLAIN(name, code, states) FORM(name, NULL, NULL, code, states)
#define LOGIC(name, base)                                                                                              \
    FORM(name, "S", NULL, base, 4), FORM(name, "M", NULL, (base) + 6, 7), FORM(name, "N", NULL, (base) + 0x46, 7)
#define ARITHMETIC(name, base)                                                                                         \
    FORM(name, "a", "S", base, 4), FORM(name, "a", "M", (base) + 6, 7), FORM(name, "a", "N", (base) + 0x46, 7)
#define SHIFT(name, base) FORM(name, "S", NULL, base, 8), FORM(name, "M", NULL, (base) + 6, 15)
#define BIT(name, base, states) FORM(name, "B", "S", base, 8), FORM(name, "B", "M", (base) + 6, states)
#define REPEATED(name, code)                                                                                           \
    {                                                                                                                  \
        (name), NULL, NULL, (code), 21, 16, HK_FLOW_REPEAT                                                             \
    }

/* In alphabetical order. The first form that fits is used. */
static const Form forms[] = {
    ARITHMETIC("adc", 0x88),
    FORM("adc", "hl", "P", 0xED4A, 15),
    ARITHMETIC("add", 0x80),
    FORM("add", "X", "P", 0x09, 11),
    LOGIC("and", 0xA0),
    BIT("bit", 0xCB40, 12),
    {"call", "W", NULL, 0xCD, 17, 0, HK_FLOW_CALL},
    {"call", "C", "W", 0xC4, 17, 10, HK_FLOW_CALL},
    PLAIN("ccf", 0x3F, 4),
    LOGIC("cp", 0xB8),
    PLAIN("cpd", 0xEDA9, 16),
    REPEATED("cpdr", 0xEDB9),
    PLAIN("cpi", 0xEDA1, 16),
    REPEATED("cpir", 0xEDB1),
    PLAIN("cpl", 0x2F, 4),
    PLAIN("daa", 0x27, 4),
    FORM("dec", "R", NULL, 0x05, 4),
    FORM("dec", "M", NULL, 0x35, 11),
    FORM("dec", "P", NULL, 0x0B, 6),
    PLAIN("di", 0xF3, 4),
    {"djnz", "E", NULL, 0x10, 13, 8, HK_FLOW_JUMP},
    PLAIN("ei", 0xFB, 4),
    FORM("ex", "af", "af'", 0x08, 4),
    FORM("ex", "de", "hl", 0xEB, 4),
    FORM("ex", "(sp)", "X", 0xE3, 19),
    PLAIN("exx", 0xD9, 4),
    {"halt", NULL, NULL, 0x76, 4, 0, HK_FLOW_UNKNOWN},
    FORM("im", "I", NULL, 0xED46, 8),
    FORM("in", "a", "O", 0xDB, 11),
    FORM("in", "R", "(c)", 0xED40, 12),
    FORM("inc", "R", NULL, 0x04, 4),
    FORM("inc", "M", NULL, 0x34, 11),
    FORM("inc", "P", NULL, 0x03, 6),
    PLAIN("ind", 0xEDAA, 16),
    REPEATED("indr", 0xEDBA),
    PLAIN("ini", 0xEDA2, 16),
    REPEATED("inir", 0xEDB2),
    {"jp", "W", NULL, 0xC3, 10, 0, HK_FLOW_JUMP},
    {"jp", "C", "W", 0xC2, 10, 10, HK_FLOW_JUMP},
    {"jp", "J", NULL, 0xE9, 4, 0, HK_FLOW_UNKNOWN},
    {"jr", "E", NULL, 0x18, 12, 0, HK_FLOW_JUMP},
    {"jr", "K", "E", 0x20, 12, 7, HK_FLOW_JUMP},
    FORM("ld", "R", "S", 0x40, 4),
    FORM("ld", "R", "M", 0x46, 7),
    FORM("ld", "M", "S", 0x70, 7),
    FORM("ld", "R", "N", 0x06, 7),
    FORM("ld", "M", "N", 0x36, 10),
    FORM("ld", "a", "A", 0x3A, 13),
    FORM("ld", "A", "a", 0x32, 13),
    FORM("ld", "P", "W", 0x01, 10),
    FORM("ld", "X", "A", 0x2A, 16),
    FORM("ld", "A", "X", 0x22, 16),
    FORM("ld", "P", "A", 0xED4B, 20),
    FORM("ld", "A", "P", 0xED43, 20),
    FORM("ld", "a", "(bc)", 0x0A, 7),
    FORM("ld", "a", "(de)", 0x1A, 7),
    FORM("ld", "(bc)", "a", 0x02, 7),
    FORM("ld", "(de)", "a", 0x12, 7),
    FORM("ld", "sp", "X", 0xF9, 6),
    FORM("ld", "a", "i", 0xED57, 9),
    FORM("ld", "a", "r", 0xED5F, 9),
    FORM("ld", "i", "a", 0xED47, 9),
    FORM("ld", "r", "a", 0xED4F, 9),
    PLAIN("ldd", 0xEDA8, 16),
    REPEATED("lddr", 0xEDB8),
    PLAIN("ldi", 0xEDA0, 16),
    REPEATED("ldir", 0xEDB0),
    PLAIN("neg", 0xED44, 8),
    PLAIN("nop", 0x00, 4),
    LOGIC("or", 0xB0),
    REPEATED("otdr", 0xEDBB),
    REPEATED("otir", 0xEDB3),
    FORM("out", "O", "a", 0xD3, 11),
    FORM("out", "(c)", "R", 0xED41, 12),
    PLAIN("outd", 0xEDAB, 16),
    PLAIN("outi", 0xEDA3, 16),
    FORM("pop", "Q", NULL, 0xC1, 10),
    FORM("push", "Q", NULL, 0xC5, 11),
    BIT("res", 0xCB80, 15),
    {"ret", NULL, NULL, 0xC9, 10, 0, HK_FLOW_RETURN},
    {"ret", "C", NULL, 0xC0, 11, 5, HK_FLOW_RETURN},
    {"reti", NULL, NULL, 0xED4D, 14, 0, HK_FLOW_RETURN},
    {"retn", NULL, NULL, 0xED45, 14, 0, HK_FLOW_RETURN},
    SHIFT("rl", 0xCB10),
    PLAIN("rla", 0x17, 4),
    SHIFT("rlc", 0xCB00),
    PLAIN("rlca", 0x07, 4),
    PLAIN("rld", 0xED6F, 18),
    SHIFT("rr", 0xCB18),
    PLAIN("rra", 0x1F, 4),
    SHIFT("rrc", 0xCB08),
    PLAIN("rrca", 0x0F, 4),
    PLAIN("rrd", 0xED67, 18),
    {"rst", "T", NULL, 0xC7, 11, 0, HK_FLOW_UNKNOWN},
    ARITHMETIC("sbc", 0x98),
    FORM("sbc", "hl", "P", 0xED42, 15),
    PLAIN("scf", 0x37, 4),
    BIT("set", 0xCBC0, 15),
    SHIFT("sla", 0xCB20),
    SHIFT("sra", 0xCB28),
    SHIFT("srl", 0xCB38),
    LOGIC("sub", 0x90),
    LOGIC("xor", 0xA8),
};

enum { PREFIX_BITS = 0xCB, PREFIX_EXTENDED = 0xED, PREFIX_IX = 0xDD, PREFIX_IY = 0xFD, USES_HL = 1 };

/* What the operands add to a form. */
typedef struct {
    int bits;
    int index; /* 0, USES_HL or a prefix */
    bool displaced;
    const HkExpr *displacement;
    HkFill value;
} Match;

static int compare_mnemonic(const void *word, const void *form)
{
    return strcmp(word, ((const Form *)form)->mnemonic);
}

static const Form *first_form(const char *word)
{
    const Form *form = bsearch(word, forms, G_N_ELEMENTS(forms), sizeof *forms, compare_mnemonic);
    while (form && form > forms && g_str_equal(form[-1].mnemonic, word))
        form--;
    return form;
}

static bool is_mnemonic(const char *word)
{
    return first_form(word) != NULL;
}

static bool match_among(const HkOperand *operand, const char *const *names, int count, int shift, Match *match)
{
    for (int i = 0; operand->form == HK_OPERAND_REGISTER && i < count; i++) {
        if (g_str_equal(operand->text, names[i])) {
            match->bits |= i << shift;
            return true;
        }
    }
    return false;
}

/* One instruction cannot name two of hl, ix and iy. */
static bool match_index(const HkOperand *operand, HkOperandForm form, Match *match)
{
    if (operand->form != form || !hk_word_is_in(operand->text, " hl ix iy "))
        return false;
    int index = operand->text[1] == 'x' ? PREFIX_IX : operand->text[1] == 'y' ? PREFIX_IY : USES_HL;
    if (match->index && match->index != index)
        return false;
    match->index = index;
    return true;
}

static bool match_pair(const HkOperand *operand, const char *last, Match *match)
{
    if (!match_index(operand, HK_OPERAND_REGISTER, match))
        return match_among(operand, (const char *const[]){"bc", "de", "", last}, 4, 4, match);
    match->bits |= 2 << 4;
    return true;
}

static bool match_value(const HkOperand *operand, HkOperandForm form, HkFillKind kind, Match *match)
{
    match->value = (HkFill){.kind = kind, .expr = operand->expr};
    return operand->form == form && !operand->width;
}

static bool match_operand(const char *pattern, const HkOperand *operand, Match *match)
{
    static const char *const registers[] = {"b", "c", "d", "e", "h", "l", "", "a"};
    static const char *const conditions[] = {"nz", "z", "nc", "c", "po", "pe", "p", "m"};
    switch (pattern[0]) {
    case 'R': return match_among(operand, registers, 8, 3, match);
    case 'S': return match_among(operand, registers, 8, 0, match);
    case 'C': return match_among(operand, conditions, 8, 3, match);
    case 'K': return match_among(operand, conditions, 4, 3, match);
    case 'P': return match_pair(operand, "sp", match);
    case 'Q': return match_pair(operand, "af", match);
    case 'X': return match_index(operand, HK_OPERAND_REGISTER, match);
    case 'J': return match_index(operand, HK_OPERAND_INDIRECT_REGISTER, match) && !operand->expr;
    case 'M':
        if (!match_index(operand, HK_OPERAND_INDIRECT_REGISTER, match))
            return false;
        match->displaced = match->index != USES_HL;
        match->displacement = operand->expr;
        return match->displaced || !operand->expr;
    case 'N': return match_value(operand, HK_OPERAND_VALUE, HK_FILL_BYTE, match);
    case 'W': return match_value(operand, HK_OPERAND_VALUE, HK_FILL_WORD, match);
    case 'O': return match_value(operand, HK_OPERAND_INDIRECT, HK_FILL_BYTE, match);
    case 'A': return match_value(operand, HK_OPERAND_INDIRECT, HK_FILL_WORD, match);
    case 'E': return match_value(operand, HK_OPERAND_VALUE, HK_FILL_RELATIVE, match);
    case 'B': return match_value(operand, HK_OPERAND_VALUE, HK_FILL_BIT, match);
    case 'T': return match_value(operand, HK_OPERAND_VALUE, HK_FILL_RESTART, match);
    case 'I': return match_value(operand, HK_OPERAND_VALUE, HK_FILL_INTERRUPT_MODE, match);
    case '(':
        return operand->form == HK_OPERAND_INDIRECT_REGISTER && !operand->expr &&
               strlen(pattern) == strlen(operand->text) + 2 && g_str_has_prefix(pattern + 1, operand->text);
    default: return operand->form == HK_OPERAND_REGISTER && g_str_equal(operand->text, pattern);
    }
}

static bool match_form(const Form *form, const HkLine *line, Match *match)
{
    *match = (Match){0};
    return line->operand_count == (form->first != NULL) + (form->second != NULL) &&
           (!form->first || match_operand(form->first, &line->operands[0], match)) &&
           (!form->second || match_operand(form->second, &line->operands[1], match)) &&
           (form->opcode >> 8 != PREFIX_EXTENDED || match->index <= USES_HL);
}

static void add_fill(HkEncoding *encoding, HkFillKind kind, int offset, const HkExpr *expr)
{
    if (expr)
        encoding->fills[encoding->fill_count++] = (HkFill){kind, offset, expr};
}

static void build(const Form *form, const Match *match, HkEncoding *encoding)
{
    *encoding = (HkEncoding){.flow = form->flow};
    int prefix = form->opcode >> 8, size = 0;
    bool indexed = match->index > USES_HL;
    if (indexed)
        encoding->bytes[size++] = (uint8_t)match->index;
    if (prefix)
        encoding->bytes[size++] = (uint8_t)prefix;

    /* After $DD $CB the displacement comes before the opcode, which is then read without an M1 cycle. */
    encoding->fetches = MIN(size + 1, 2);
    int opcode_at = size + (match->displaced && prefix == PREFIX_BITS);
    encoding->bytes[opcode_at] = (uint8_t)(form->opcode | match->bits);
    add_fill(encoding, HK_FILL_DISPLACEMENT, 2, match->displacement);
    size += 1 + match->displaced;

    bool in_opcode = match->value.kind >= HK_FILL_BIT;
    add_fill(encoding, match->value.kind, in_opcode ? opcode_at : size, match->value.expr);
    bool follows = match->value.expr && !in_opcode;
    encoding->size = size + (follows ? 1 + (match->value.kind == HK_FILL_WORD) : 0);

    /* Adding the displacement overlaps with reading a byte that follows it. */
    int displacement_cycles = !match->displaced ? 0 : prefix ? 4 : follows ? 5 : 8;
    encoding->cycles = form->cycles + 4 * indexed + displacement_cycles;
    encoding->skip_cycles = form->skip_cycles;
}

static bool encode(const HkLine *line, G_GNUC_UNUSED bool zero_page, HkEncoding *encoding, GError **error)
{
    const Form *end = forms + G_N_ELEMENTS(forms);
    for (const Form *form = first_form(line->word); form < end && g_str_equal(form->mnemonic, line->word); form++) {
        Match match;
        if (match_form(form, line, &match)) {
            build(form, &match, encoding);
            return true;
        }
    }
    return hk_fail(error, "the Z80 has no \"%s %s\"", line->word, line->rest);
}

static const char *expand_jump(HkParser *parser, const HkLine *line, bool reaches)
{
    if (g_str_equal(line->word, "jrx"))
        return hk_parser_printf(parser, "%s %s\n", reaches ? "jr" : "jp", line->rest);
    if (g_str_equal(line->word, "djnzx"))
        return hk_parser_printf(parser, "%s%s\n", reaches ? "djnz " : "dec b\njp nz,", line->rest);
    return NULL;
}

const HkInstructionSet hk_instructions_z80 = {
    .is_mnemonic = is_mnemonic,
    .encode = encode,
    .expand_jump = expand_jump,
    .byte_words = " db defb defm ",
    .word_words = " dw defw ",
    .entry_word = "public",
    .call_cycles = 17,
    .sixteen_bits = true,
};
