%# SPDX-License-Identifier: 0BSD
%# It takes no arguments.
%include "pairs.inc"

; Cuts a box off at the ends of the field, along one axis.
;   in      HL  position; C  offset plus 128; B  span
;   out     carry set if nothing is left; otherwise C and B
;   keeps   DE, HL
hk_pair_cut:
    ld a,l                      ; its first pixel plus 128 tells which end it could cross
    add a,c
    jr c,@far_end
    ret m
    inc h
    dec h
    ret nz
    sub 128                     ; minus the pixels before the field
    add a,b
    ccf
    ret c
    ld b,a
    ld a,128
    sub l
    ld c,a
    ret
@far_end:
    ld a,(hk_pair_last)
    xor h
    ret nz
    ld a,l
    add a,c
    xor $7F                     ; how many more pixels the field has after the box's first
    scf
    ret m
    cp b
    ret nc
    ld b,a
    or a
    ret
%for i = 0 .. 1
    %set n = axes[i]

; Measures work box b against a on the {n} axis. They overlap there when HL is from 0 to A.
; First it cuts b off at the ends of the field. Then a needs no cutting: all that it shares with b exists.
;   out     carry clear if they cannot meet; HL  from a's first pixel to b's last, signed; A  both spans together;
;           C, B  b's offset and span as they were cut
hk_pair_measure_{n}:
    ld hl,(hk_pair_b_{n})
    ld bc,({work_box("b", i)})
    call hk_pair_cut
    jr c,@miss
    ld de,(hk_pair_a_{n})         ; from a's position to b's
    sbc hl,de
    sbc a,a
    xor h
    ret m                       ; half the world apart, which must not look near by wrapping
    ld d,0                      ; on to b's last pixel
    ld e,c
    add hl,de
    ld e,b
    add hl,de
    ld de,({work_box("a", i)}) ; and from a's first
    ld a,b
    add a,d                     ; leaves carry clear
    ld d,0
    sbc hl,de
    scf
    ret
@miss:
    or a
    ret
%end

; Is a coordinate inside a box along one axis? Less the box's first pixel, it must be from 0 to the span.
;   in      HL  coordinate; DE  position; C  offset plus 128; B  span
;   out     carry set if so
hk_pair_has:
    or a                        ; from the position to the coordinate, which must be less than 256 either way
    sbc hl,de
    ld a,l
    jr nc,@ahead
    inc h
    jr nz,@miss
    sub c
    jr nc,@near
@miss:
    or a
    ret
@ahead:
    inc h
    dec h
    ret nz
    sub c
    ret nc
@near:
    xor $80                     ; now the distance from the box's first pixel
    inc b
    cp b
    ret
