%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Is a pixel in a slot's box?
;   in      A  slot; HL, DE  the pixel's x and y
;   out     carry set if so
;   keeps   IX, IY
%cost(a + "_point")
    public {a}_point
{a}_point:
    ld c,a
%if !world
    ld a,h                      ; the box is cut off at 255
    or d
    ret nz
%end
    push de
    push hl
    call {a}_fetch_a
    pop hl
    ld de,(hk_a_x)
    ld bc,(hk_a_box)
    call c,hk_point
    pop hl
    ret nc
    ld de,(hk_a_y)
    ld bc,(hk_a_box+2)
    jp hk_point
%if wrappers

; Its C entry point.
_{a}_point:
    pop hl
    ex (sp),hl
    ex de,hl
    call {a}_point
    %return_carry()
%end
