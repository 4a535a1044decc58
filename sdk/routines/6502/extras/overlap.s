%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Measures hk_b against hk_a along one axis. They overlap there when the distance is from 0 to A.
;   in      X  axis
;   out     Y, hk_distance  high and low byte from a's first pixel to b's last; A  both spans together
;   keeps   X
hk_measure:
    lda hk_b_lo,x
    sec
    sbc hk_a_lo,x
    sta hk_distance
    lda hk_b_hi,x
    sbc hk_a_hi,x
    tay
    bcs @ahead
    bmi @near
@far:
    ldy #$40                    ; half the world apart, which must not look near by wrapping
    rts
@ahead:
    bmi @far
@near:
    lda hk_distance
    clc
    adc hk_b_from,x
    bcc @add_span
    iny
    clc
@add_span:
    adc hk_b_span,x
    bcc @take_offset
    iny
@take_offset:
    sec
    sbc hk_a_from,x
    sta hk_distance
    bcs @spans
    dey
@spans:
    lda hk_a_span,x
    clc
    adc hk_b_span,x
    rts

; Do hk_a and hk_b overlap along one axis?
;   in      X  axis
;   out     carry set if so, and then hk_distance as from hk_measure
;   keeps   X
hk_overlap:
    jsr hk_measure
    cpy #0
    bne @miss
    cmp hk_distance
    rts
@miss:
    clc
    rts
