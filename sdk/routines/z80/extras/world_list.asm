%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Adds a hit to the list.
;   in      hk_slot_a, C  its slots
{check}_record:
    ld hl,{check}_count
    ld a,(hl)
    cp {upper(check)}_CAPACITY
    jr nc,@full
    inc (hl)
    ld e,a
    ld d,0
    ld hl,{check}_b
    add hl,de
    ld (hl),c
    ld hl,{check}_a
    add hl,de
    ld a,(hk_slot_a)
    ld (hl),a
    ret
@full:
    ld a,1
    ld ({check}_full),a
    ret
