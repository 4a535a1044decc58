%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Cuts a box off at the ends of the field, along one axis.
;   in      HL  position; E  offset plus 128; D  span
;   out     carry set if nothing is left; otherwise E and D
;   keeps   BC, HL
hk_cut_axis:
    ld a,l
    add a,e
    jr c,@high
    ret m
    inc h
    dec h
    ret nz
    sub 128                     ; minus the pixels before the field
    add a,d
    ccf
    ret c
    ld d,a
    ld a,128
    sub l
    ld e,a
    ret
@high:
    ld a,(hk_field_hi)
    xor h
    ret nz
    ld a,l
    add a,e
    xor $7F                     ; how many more pixels the field has after the box's first
    scf
    ret m
    cp d
    ret nc
    ld d,a
    or a
    ret
