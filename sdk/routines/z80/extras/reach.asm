%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; When, going along one axis, hk_a overlaps hk_b there.
;   in      HL, A  as from hk_measure_x or hk_measure_y; B  signed speed
;   out     carry set if it ever does: from E pixels on, and up to D; C  the speed without its sign
hk_reach:
    ld e,a
    ld d,0
    ld c,b
    bit 7,b
    jr z,@forward
    ex de,hl                    ; going back, what counts is from b's first pixel to a's last
    or a
    sbc hl,de
    ld e,a
    xor a
    ld d,a
    sub b
    ld c,a
@forward:
    ld a,h
    or a
    ret m
    ld a,l
    jr z,@leave
    ld a,$FF
@leave:
    sbc hl,de
    ld e,d
    ld d,a
    ret c                       ; they overlap from the start
    ld e,l
    ld a,h
    or a
    ret nz
    ld a,c
    cp l
    ccf
    ret
