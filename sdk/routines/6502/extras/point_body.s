%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Is a pixel in a slot's box?
;   in      X  slot; hk_x, hk_y  the pixel, each a word
;   out     carry set if so
;   keeps   X
%cost(a + "_point")
.export {a}_point
{a}_point:
%if !world
    lda hk_x+1                  ; the box is cut off at 255
    ora hk_y+1
    bne @miss
%end
    jsr {a}_fetch_a
    bcc @miss
    jmp hk_point
@miss:
    clc
    rts
%if wrappers

; Its C entry point.
_{a}_point:
    sta hk_y
    stx hk_y+1
    jsr popax
    sta hk_x
    stx hk_x+1
    jsr popa
    tax
    jsr {a}_point
    %return_carry()
%end
