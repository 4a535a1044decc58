%# SPDX-License-Identifier: 0BSD
%# The small build's end of shows.asm, which sides with negative offsets share.
; Sets the carry if the box at HL, from position E, D, has no pixel on the screen. It takes each axis in turn.
hk_box_shows:
    ld c,e
    call @axis
    ret c
    inc hl
    ld c,d
@axis:
    ld a,(hl)                   ; the box's offset
    inc hl
    or a
    jp m,@before
    add a,c                     ; does it start past 255?
    ret
@before:
    add a,(hl)
    jr c,@inside                ; it covers its own position
    add a,c
@inside:
    ccf                         ; without the carry, it ends before 0
    ret
