%# Each of the 696 documented instructions, a line each. It needs an address `wide`.
%set registers = ["b", "c", "d", "e", "h", "l", "a"]
%set places = registers + ["(hl)", "(ix+5)", "(iy-6)"]
%for place in places
  %for source in len(place) == 1 ? places : registers
    ld {place},{source}
  %end
    ld {place},$12
  %for op in ["add a,", "adc a,", "sub ", "sbc a,", "and ", "xor ", "or ", "cp ", "inc ", "dec "]
    {op}{place}
  %end
  %for op in ["rlc", "rrc", "rl", "rr", "sla", "sra", "srl"]
    {op} {place}
  %end
  %for bit = 0 .. 7
    bit {bit},{place}
    res {bit},{place}
    set {bit},{place}
  %end
%end
%for op in ["add a,", "adc a,", "sub ", "sbc a,", "and ", "xor ", "or ", "cp "]
    {op}$34
%end
%for register in registers
    in {register},(c)
    out (c),{register}
%end
%for pair in ["bc", "de", "hl", "sp", "ix", "iy"]
    ld {pair},wide
    ld {pair},(wide)
    ld (wide),{pair}
    inc {pair}
    dec {pair}
    push {pair == "sp" ? "af" : pair}
    pop {pair == "sp" ? "af" : pair}
%end
%for pair in ["bc", "de", "hl", "sp"]
    adc hl,{pair}
    sbc hl,{pair}
%end
%for index in ["hl", "ix", "iy"]
  %for pair in ["bc", "de", index, "sp"]
    add {index},{pair}
  %end
    ld sp,{index}
    ex (sp),{index}
    jp ({index})
%end
%for other in ["(bc)", "(de)", "(wide)", "i", "r"]
    ld a,{other}
    ld {other},a
%end
%for condition in ["nz", "z", "nc", "c", "po", "pe", "p", "m"]
    jp {condition},wide
    call {condition},wide
    ret {condition}
%end
%for jump in ["jr ", "jr nz,", "jr z,", "jr nc,", "jr c,", "djnz "]
    {jump}$-7
%end
%for address = 0 .. 56 step 8
    rst {address:x}
%end
%for mode = 0 .. 2
    im {mode}
%end
%for op in ["nop", "rlca", "rrca", "rla", "rra", "daa", "cpl", "scf", "ccf", "halt", "ret", "exx", "di", "ei", "neg"]
    {op}
%end
%for op in ["retn", "reti", "rrd", "rld", "ldi", "ldd", "ldir", "lddr", "cpi", "cpd", "cpir", "cpdr"]
    {op}
%end
%for op in ["ini", "ind", "inir", "indr", "outi", "outd", "otir", "otdr"]
    {op}
%end
    ex af,af'
    ex de,hl
    in a,($99)
    out ($98),a
    jp wide
    call wide
