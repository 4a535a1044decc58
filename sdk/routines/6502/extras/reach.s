%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; How far hk_a wants to go along one axis.
;   in      X  axis
;   out     A, hk_want  the speed without its sign
;   keeps   X
hk_aim:
    lda hk_dx,x
    bpl @done
    lda #0
    sec
    sbc hk_dx,x
@done:
    sta hk_want
    rts

; When, going hk_want pixels along one axis, hk_a overlaps hk_b there.
;   in      X  axis
;   out     carry set if it ever does: from hk_enter,x pixels on, and up to hk_leave,x
;   keeps   X
hk_reach:
    jsr hk_measure
    sta hk_enter,x
    lda hk_dx,x
    bpl @forward
    lda hk_enter,x              ; going back, what counts is from b's first pixel to a's last
    sec
    sbc hk_distance
    sta hk_distance
    tya
    eor #$FF
    adc #0
    tay
@forward:
    lda hk_distance
    cpy #0
    beq @leave
    bmi @miss
    lda #$FF
@leave:
    sta hk_leave,x
    lda hk_distance
    sec
    sbc hk_enter,x
    bcs @apart
    dey
    bpl @apart
    lda #0                      ; they overlap from the start
    tay
@apart:
    sta hk_enter,x
    tya
    bne @miss
    lda hk_want
    cmp hk_enter,x
    rts
@miss:
    clc
    rts
