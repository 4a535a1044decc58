%# SPDX-License-Identifier: 0BSD
%# c: a check that has a list of hits.
%include "meeting.inc"
%set C = c.name
%declare_list(c)

; Adds the hit of slots A and X to the list.
{C}_record:
    ldy {C}_count
%if c.overflows || c.scan_overflows
    cpy #{c.upper}_CAPACITY
    bcs {C}_overflow
%end
    inc {C}_count
{C}_store:
    sta {C}_a,y
    txa
    sta {C}_b,y
{C}_recorded:
    rts
%if c.covers
    %set of_b = unnamed_of_b(c)
    %declare_cover(c)
    %scratch("", "hk_new_hit", 2, "ram", "a hit that a full list must make room for")
; The list is full. A hit that names a new slot takes the place of one that names none.
{C}_overflow:
    sta hk_new_hit
    stx hk_new_hit+1
    ldy {C}_full
    bne @name
    sty {C}_kept                ; the first time, no slot is named yet
    lda #1
    sta {C}_full
    ldy #{c.upper}_COVERED-1
@forget:
    sta {C}_unnamed,y
    dey
    bpl @forget                 ; over a frame, [[loop 1]] pass a hit
@name:
    ldy hk_new_hit
    jsr @is_new
    beq {C}_recorded            ; it names no new slot
@search:
    ldy {C}_kept                ; looks for a listed hit that names none
    inc {C}_kept
    ldx {C}_b,y
    lda {C}_a,y
    tay
    jsr @is_new
    bne @search                 ; over a frame, [[loop 1]] pass a hit
    ldy {C}_kept
    dey
    lda hk_new_hit
    ldx hk_new_hit+1
    jmp {C}_store
@is_new:                        ; names slots Y and X, and clears Z if either was unnamed
    lda {C}_unnamed,y
    ora {of_b},x
    pha
    lda #0
    sta {C}_unnamed,y
    sta {of_b},x
    pla
    rts
%elif c.overflows || c.scan_overflows
{C}_overflow:
    sty {C}_full
    rts
%end
