%# SPDX-License-Identifier: 0BSD
%# c: a check that has a list of hits. Each of its variables directly follows the one before.
%include "meeting.inc"

%# Stores the address of the record of the slot in `register`, as hit number A. Keeps A, BC and DE.
%macro store_address(g, register, list)
    push bc
    push de
    push af
    %if g.slots > 1
    ld a,{register}
        %enter_slot(g)
    %end
    ld hl,{g.record}
    %if g.slots > 1
    add hl,bc
    %end
    ex de,hl
    pop af
    ld c,a
    ld b,0
    ld hl,{list}
    add hl,bc
    add hl,bc
    ld (hl),e
    inc hl
    ld (hl),d
    pop de
    pop bc
%end

%set C = c.name
%declare_list(c)
%if c.bit

; Goes on to list a hit, unless the frame is only for another check's list.
{C}_offer:
    ld a,(hk_unwanted)
    %with_bit("and ", c)
    ret nz
%end

; Adds the hit of slots D and E to the list. Keeps BC.
{C}_record:
    ld hl,{C}_count
    ld a,(hl)
%if c.overflows || c.scan_overflows
    cp {c.upper}_CAPACITY
    jrx z,{C}_overflow
%end
    inc (hl)
{C}_store:                      ; as hit number A
%for n = 0 .. 1
    %set g = n ? c.b.group : c.a.group
    %if g.by_address
        %variable("{C}_{n ? "b" : "a"}_at", 2 * c.capacity, "public kept array", "and the address of its record, low byte first")
        %store_address(g, n ? "e" : "d", "{C}_{n ? "b" : "a"}_at")
    %end
%end
%index("{C}_a")
    ld (hl),d
    ld a,e
    ld de,{c.upper}_CAPACITY    ; _b follows _a
    add hl,de
    ld (hl),a
    ret
%if c.covers
    %declare_cover(c)
; The list is full. A hit that names a new slot takes the place of one that names none.
{C}_overflow:
    inc hl
    ld a,(hl)
    or a
    jr nz,@name
    inc (hl)                    ; the first time, no slot is named yet
    ld ({C}_kept),a
    ld hl,{C}_unnamed
    ld a,{c.upper}_COVERED
@forget:
    ld (hl),1
    inc hl
    dec a
    jr nz,@forget               ; over a frame, [[loop 1]] pass a hit
@name:
    call @is_new
    ret z                       ; it names no new slot
    push de
@search:
    ld hl,{C}_kept              ; looks for a listed hit that names none
    ld a,(hl)
    inc (hl)
    %index("{C}_a")
    ld a,(hl)
    ld de,{c.upper}_CAPACITY
    add hl,de
    ld d,a
    ld e,(hl)
    call @is_new
    jr nz,@search               ; over a frame, [[loop 1]] pass a hit
    pop de
    ld a,({C}_kept)
    dec a
    jp {C}_store
@is_new:                        ; names slots D and E, and clears Z if either was unnamed
    ld a,d
    %index("{C}_unnamed")
    srl (hl)
    push af
    ld a,e
    %index(unnamed_of_b(c))
    pop af
    sbc a,a
    or (hl)
    ld (hl),0
    ret
%elif c.overflows || c.scan_overflows
{C}_overflow:
    inc hl                      ; sets _full
    ld (hl),a
    ret
%end
