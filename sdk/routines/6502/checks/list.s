%# SPDX-License-Identifier: 0BSD
%# c: a check that has a list of hits.
%include "meeting.inc"
%set C = c.name
%constant("{C}_CAPACITY", c.capacity, "the most hits that the list holds")
%variable("{C}_count", 1, "public kept", "hits in the list")
%variable("{C}_full", 1, "public kept", "not 0 if more hits were found than the list holds")
%variable("{C}_a", c.capacity, "public kept array", "each hit's slot in the first group")
%variable("{C}_b", c.capacity, "public kept array", "each hit's slot in the second group")
%if c.bit

; Goes on to list a hit, unless the frame is only for another check's list.
{C}_offer:
    tay
    lda hk_unwanted
    and #{c.bit:x}
    bne {C}_recorded
    tya
%end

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
    %set slots = c.a.group.slots + (c.same_box ? 0 : c.b.group.slots)
    %set of_b = "{C}_unnamed+{c.same_box ? 0 : c.a.group.slots}"
    %variable("{C}_unnamed", slots, "", "by slot of a, then of b: 1 unless one of the kept hits names it")
    %variable("{C}_kept", 1, "", "how many of a full list's first hits must stay")
    %scratch("", "hk_new_hit", 2, "ram", "a hit that a full list must make room for")
; The list is full. A hit that names a new slot takes the place of one that names none.
{C}_overflow:
    sta hk_new_hit
    stx hk_new_hit+1
    ldy {C}_full
    bne @name
    sty {C}_kept
    lda #1
    sta {C}_full
    ldy #{slots - 1}
@forget:
    sta {C}_unnamed,y
    dey
    bpl @forget                 ; over a frame, [[loop 1]] pass a hit
@name:
    ldy hk_new_hit
    jsr @is_new
    beq {C}_recorded
@search:
    ldy {C}_kept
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
