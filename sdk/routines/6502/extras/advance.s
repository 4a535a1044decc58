%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Moves hk_a along one axis, and adds what stopped it to hk_touched.
;   in      X  axis; hk_want  pixels to go, the way of hk_dx or hk_dy; A  free pixels
hk_advance:
    ldy #0
    cmp hk_want
    bcs @go
    sta hk_want
    ldy #HK_TOUCH_RIGHT
    txa
    beq @go
    ldy #HK_TOUCH_BOTTOM
@go:
    lda hk_dx,x
    bmi @back
    lda hk_a_lo,x
    clc
    adc hk_want
    sta hk_a_lo,x
    bcc @report
    lda hk_a_hi,x
    cmp hk_field_hi
    beq @at_end
    inc hk_a_hi,x
    jmp @report
@at_end:
    lda #$FF
@limit:
    sta hk_a_lo,x
    ldy #HK_TOUCH_LIMIT
    jmp @report
@back:
    tya                         ; the opposite side is the next lower bit
    lsr a
    tay
    lda hk_a_lo,x
    sec
    sbc hk_want
    sta hk_a_lo,x
    bcs @report
    lda hk_a_hi,x
    beq @limit
    dec hk_a_hi,x
@report:
    tya
    ora hk_touched
    sta hk_touched
    rts
