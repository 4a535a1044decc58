%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Adds a hit to the list.
;   in      hk_slot_a, Y  its slots
;   keeps   Y
{check}_record:
    ldx {check}_count
    cpx #{upper(check)}_CAPACITY
    bcs @full
    lda hk_slot_a
    sta {check}_a,x
    tya
    sta {check}_b,x
    inc {check}_count
    rts
@full:
    lda #1
    sta {check}_full
    rts
