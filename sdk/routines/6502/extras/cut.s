%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Cuts hk_b off at the ends of the field. hk_a then needs no cutting: all that it shares with hk_b exists.
;   out     carry clear if nothing is left
hk_cut:
    ldx #1
@axis:
    lda hk_b_lo,x
    clc
    adc hk_b_from,x
    ldy hk_b_hi,x
    bcs @high
    bne @next
    cmp #128
    bcs @next
    ora #$80                    ; minus the pixels before the field
    tay
    adc hk_b_span,x
    bcc @done
    sta hk_b_span,x
    tya
    eor #$FF
    adc hk_b_from,x
    sta hk_b_from,x
    jmp @next
@high:
    cpy hk_field_hi
    bne @next
    eor #$7F                    ; how many more pixels the field has after the box's first
    clc
    bmi @done
    cmp hk_b_span,x
    bcs @next
    sta hk_b_span,x
@next:
    dex
    bpl @axis                   ; [[loop 2]]
    sec
@done:
    rts
