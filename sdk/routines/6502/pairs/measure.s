%# SPDX-License-Identifier: 0BSD
%# It takes no arguments.
%include "pairs.inc"

; Measures work box b against a along one axis. They overlap there when the distance is from 0 to A.
; First it cuts b off at the ends of the field. Then a needs no cutting: all that it shares with b exists.
;   in      X  axis
;   out     carry clear if they cannot meet; Y, hk_pair_distance  high and low byte from a's first pixel to b's last;
;           A  both spans together
;   keeps   X
hk_pair_measure:
    lda hk_pair_b_lo,x          ; b's first pixel plus 128 tells which end it could cross
    clc
    adc hk_pair_b_from,x
    ldy hk_pair_b_hi,x
    bcs @far_end
    bne @cut
    cmp #128
    bcs @cut
    ora #$80                    ; minus the pixels before the field
    tay
    adc hk_pair_b_span,x
    bcc @miss
    sta hk_pair_b_span,x
    tya
    eor #$FF
    adc hk_pair_b_from,x
    sta hk_pair_b_from,x
    jmp @cut
@miss:
    clc
    rts
@far_end:
    cpy hk_pair_last
    bne @cut
    eor #$7F                    ; how many more pixels the field has after the box's first
    bmi @miss
    cmp hk_pair_b_span,x
    bcs @cut
    sta hk_pair_b_span,x
@cut:
    lda hk_pair_b_lo,x          ; from a's position to b's
    sec
    sbc hk_pair_a_lo,x
    sta hk_pair_distance
    lda hk_pair_b_hi,x
    sbc hk_pair_a_hi,x
    tay
    bcs @ahead
    bmi @near
    rts                         ; half the world apart, which must not look near by wrapping
@ahead:
    bmi @miss
@near:
    lda hk_pair_distance        ; on to b's last pixel
    clc
    adc hk_pair_b_from,x
    bcc @add_span
    iny
    clc
@add_span:
    adc hk_pair_b_span,x
    bcc @take_offset
    iny
@take_offset:
    sec                         ; and from a's first
    sbc hk_pair_a_from,x
    sta hk_pair_distance
    bcs @spans
    dey
@spans:
    lda hk_pair_a_span,x
    clc
    adc hk_pair_b_span,x
    sec
    rts
