%# Each of the 151 documented opcodes, a line each. It needs `tiny` in the zero page and `wide` outside it.
%for op in ["adc", "and", "cmp", "eor", "lda", "ora", "sbc", "sta"]
  %if op != "sta"
    {op} #$12
  %end
  %for operand in ["tiny", "tiny,x", "wide", "wide,x", "wide,y", "(tiny,x)", "(tiny),y"]
    {op} {operand}
  %end
%end
%for op in ["asl", "lsr", "rol", "ror", "inc", "dec"]
  %if op != "inc" && op != "dec"
    {op} a
  %end
  %for operand in ["tiny", "tiny,x", "wide", "wide,x"]
    {op} {operand}
  %end
%end
%for op in ["bit", "cpx", "cpy", "ldx", "ldy", "stx", "sty"]
    {op} tiny
    {op} wide
%end
%for op in ["cpx", "cpy", "ldx", "ldy"]
    {op} #$34
%end
    ldx tiny,y
    ldx wide,y
    ldy tiny,x
    ldy wide,x
    stx tiny,y
    sty tiny,x
%for op in ["bcc", "bcs", "beq", "bmi", "bne", "bpl", "bvc", "bvs"]
    {op} *-7
%end
%for op in ["brk", "clc", "cld", "cli", "clv", "dex", "dey", "inx", "iny", "nop", "pha", "php", "pla", "plp", "rti"]
    {op}
%end
%for op in ["rts", "sec", "sed", "sei", "tax", "tay", "tsx", "txa", "txs", "tya"]
    {op}
%end
    jmp wide
    jmp (wide)
    jsr wide
