%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Is a coordinate inside a box along one axis?
;   in      HL  coordinate; DE  position; C  offset plus 128; B  span
;   out     carry set if so
hk_point:
    or a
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
