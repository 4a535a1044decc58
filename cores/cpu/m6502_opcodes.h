/* The 6502's opcode matrix: what each byte does, and how it finds its operand. Only m6502.c includes this. */
#pragma once

#include <hitkit/base.h>

typedef enum {
    IMP, /* no operand; the byte after the opcode is read and dropped */
    OWN, /* the operation fetches its own */
    IMM, /* #n, and a branch's offset */
    ZPG, /* n */
    ZPX, /* n,X */
    ZPY, /* n,Y */
    ABS, /* nn */
    IZX, /* (n,X) */
    /* A read skips the cycle that mends the high byte when there was no carry. A write (W) never does. */
    ABX, /* nn,X */
    ABY, /* nn,Y */
    IZY, /* (n),Y */
    AXW,
    AYW,
    IYW,
} AddressMode;

/* clang-format off */
typedef enum {
    ADC, AND, ASL, BCC, BCS, BEQ, BIT, BMI, BNE, BPL, BRK, BVC, BVS, CLC, CLD, CLI, CLV, CMP, CPX, CPY, DEC, DEX, DEY,
    EOR, INC, INX, INY, JMP, JSR, LDA, LDX, LDY, LSR, NOP, ORA, PHA, PHP, PLA, PLP, ROL, ROR, RTI, RTS, SBC, SEC, SED,
    SEI, STA, STX, STY, TAX, TAY, TSX, TXA, TXS, TYA,
    /* The shifts on A, and JMP (nn). */
    SLA, SRA, RAL, RAR, JMI,
    /* Undocumented. IGN is a NOP that reads its operand. */
    ALR, ANC, ANE, ARR, DCP, IGN, ISC, JAM, LAS, LAX, LXA, RLA, RRA, SAX, SBX, SHA, SHX, SHY, SLO, SRE, TAS,
} Operation;

static const struct {
    uint8_t operation, mode;
} opcodes[256] = {
    /* 00 */ {BRK, IMM}, {ORA, IZX}, {JAM, IMP}, {SLO, IZX}, {IGN, ZPG}, {ORA, ZPG}, {ASL, ZPG}, {SLO, ZPG},
    /* 08 */ {PHP, IMP}, {ORA, IMM}, {SLA, IMP}, {ANC, IMM}, {IGN, ABS}, {ORA, ABS}, {ASL, ABS}, {SLO, ABS},
    /* 10 */ {BPL, IMM}, {ORA, IZY}, {JAM, IMP}, {SLO, IYW}, {IGN, ZPX}, {ORA, ZPX}, {ASL, ZPX}, {SLO, ZPX},
    /* 18 */ {CLC, IMP}, {ORA, ABY}, {NOP, IMP}, {SLO, AYW}, {IGN, ABX}, {ORA, ABX}, {ASL, AXW}, {SLO, AXW},
    /* 20 */ {JSR, OWN}, {AND, IZX}, {JAM, IMP}, {RLA, IZX}, {BIT, ZPG}, {AND, ZPG}, {ROL, ZPG}, {RLA, ZPG},
    /* 28 */ {PLP, IMP}, {AND, IMM}, {RAL, IMP}, {ANC, IMM}, {BIT, ABS}, {AND, ABS}, {ROL, ABS}, {RLA, ABS},
    /* 30 */ {BMI, IMM}, {AND, IZY}, {JAM, IMP}, {RLA, IYW}, {IGN, ZPX}, {AND, ZPX}, {ROL, ZPX}, {RLA, ZPX},
    /* 38 */ {SEC, IMP}, {AND, ABY}, {NOP, IMP}, {RLA, AYW}, {IGN, ABX}, {AND, ABX}, {ROL, AXW}, {RLA, AXW},
    /* 40 */ {RTI, IMP}, {EOR, IZX}, {JAM, IMP}, {SRE, IZX}, {IGN, ZPG}, {EOR, ZPG}, {LSR, ZPG}, {SRE, ZPG},
    /* 48 */ {PHA, IMP}, {EOR, IMM}, {SRA, IMP}, {ALR, IMM}, {JMP, ABS}, {EOR, ABS}, {LSR, ABS}, {SRE, ABS},
    /* 50 */ {BVC, IMM}, {EOR, IZY}, {JAM, IMP}, {SRE, IYW}, {IGN, ZPX}, {EOR, ZPX}, {LSR, ZPX}, {SRE, ZPX},
    /* 58 */ {CLI, IMP}, {EOR, ABY}, {NOP, IMP}, {SRE, AYW}, {IGN, ABX}, {EOR, ABX}, {LSR, AXW}, {SRE, AXW},
    /* 60 */ {RTS, IMP}, {ADC, IZX}, {JAM, IMP}, {RRA, IZX}, {IGN, ZPG}, {ADC, ZPG}, {ROR, ZPG}, {RRA, ZPG},
    /* 68 */ {PLA, IMP}, {ADC, IMM}, {RAR, IMP}, {ARR, IMM}, {JMI, ABS}, {ADC, ABS}, {ROR, ABS}, {RRA, ABS},
    /* 70 */ {BVS, IMM}, {ADC, IZY}, {JAM, IMP}, {RRA, IYW}, {IGN, ZPX}, {ADC, ZPX}, {ROR, ZPX}, {RRA, ZPX},
    /* 78 */ {SEI, IMP}, {ADC, ABY}, {NOP, IMP}, {RRA, AYW}, {IGN, ABX}, {ADC, ABX}, {ROR, AXW}, {RRA, AXW},
    /* 80 */ {IGN, IMM}, {STA, IZX}, {IGN, IMM}, {SAX, IZX}, {STY, ZPG}, {STA, ZPG}, {STX, ZPG}, {SAX, ZPG},
    /* 88 */ {DEY, IMP}, {IGN, IMM}, {TXA, IMP}, {ANE, IMM}, {STY, ABS}, {STA, ABS}, {STX, ABS}, {SAX, ABS},
    /* 90 */ {BCC, IMM}, {STA, IYW}, {JAM, IMP}, {SHA, OWN}, {STY, ZPX}, {STA, ZPX}, {STX, ZPY}, {SAX, ZPY},
    /* 98 */ {TYA, IMP}, {STA, AYW}, {TXS, IMP}, {TAS, ABS}, {SHY, ABS}, {STA, AXW}, {SHX, ABS}, {SHA, ABS},
    /* A0 */ {LDY, IMM}, {LDA, IZX}, {LDX, IMM}, {LAX, IZX}, {LDY, ZPG}, {LDA, ZPG}, {LDX, ZPG}, {LAX, ZPG},
    /* A8 */ {TAY, IMP}, {LDA, IMM}, {TAX, IMP}, {LXA, IMM}, {LDY, ABS}, {LDA, ABS}, {LDX, ABS}, {LAX, ABS},
    /* B0 */ {BCS, IMM}, {LDA, IZY}, {JAM, IMP}, {LAX, IZY}, {LDY, ZPX}, {LDA, ZPX}, {LDX, ZPY}, {LAX, ZPY},
    /* B8 */ {CLV, IMP}, {LDA, ABY}, {TSX, IMP}, {LAS, ABY}, {LDY, ABX}, {LDA, ABX}, {LDX, ABY}, {LAX, ABY},
    /* C0 */ {CPY, IMM}, {CMP, IZX}, {IGN, IMM}, {DCP, IZX}, {CPY, ZPG}, {CMP, ZPG}, {DEC, ZPG}, {DCP, ZPG},
    /* C8 */ {INY, IMP}, {CMP, IMM}, {DEX, IMP}, {SBX, IMM}, {CPY, ABS}, {CMP, ABS}, {DEC, ABS}, {DCP, ABS},
    /* D0 */ {BNE, IMM}, {CMP, IZY}, {JAM, IMP}, {DCP, IYW}, {IGN, ZPX}, {CMP, ZPX}, {DEC, ZPX}, {DCP, ZPX},
    /* D8 */ {CLD, IMP}, {CMP, ABY}, {NOP, IMP}, {DCP, AYW}, {IGN, ABX}, {CMP, ABX}, {DEC, AXW}, {DCP, AXW},
    /* E0 */ {CPX, IMM}, {SBC, IZX}, {IGN, IMM}, {ISC, IZX}, {CPX, ZPG}, {SBC, ZPG}, {INC, ZPG}, {ISC, ZPG},
    /* E8 */ {INX, IMP}, {SBC, IMM}, {NOP, IMP}, {SBC, IMM}, {CPX, ABS}, {SBC, ABS}, {INC, ABS}, {ISC, ABS},
    /* F0 */ {BEQ, IMM}, {SBC, IZY}, {JAM, IMP}, {ISC, IYW}, {IGN, ZPX}, {SBC, ZPX}, {INC, ZPX}, {ISC, ZPX},
    /* F8 */ {SED, IMP}, {SBC, ABY}, {NOP, IMP}, {ISC, AYW}, {IGN, ABX}, {SBC, ABX}, {INC, AXW}, {ISC, AXW},
};
/* clang-format on */
