%# SPDX-License-Identifier: 0BSD
%# groups: those that flicker. slots: how many they have in all.
%scratch("drawing", "hk_turn_list", 1, "ram", "E at the start")
%number("HK_TURNS", slots, "the slots that take turns, numbered through all their groups")

; Adds slot A of those that take turns to the list at DE: it finds the group, and the slot in that.
hk_draw_turn:
%for i = 0 .. len(groups) - 1
    %if i < len(groups) - 1
    cp {groups[i].upper}_SLOTS
    jr nc,@past_{i}
    %end
    %enter_slot(groups[i])
    jp {groups[i].name}_draw_add
    %if i < len(groups) - 1
@past_{i}:
    sub {groups[i].upper}_SLOTS
    %end
%end

; Draws every group that flickers, so that the sprites of a crowded line take turns. Call it once a picture.
; Their slots form a ring, which is drawn backwards and forwards by turns. Going forwards also moves the ring's start
; past the first slot that shows.
;   keeps   IX, IY
%entry("hk_draw_turns")
%if wrappers
_hk_draw_turns:
%end
    ld hl,hk_turn_clock         ; the other way than last time
    inc (hl)
    call hk_draw_open
    ret nc
    ld a,e
    ld (hk_turn_list),a
    ld a,(hk_turn_first)
    ld c,a
    ld b,HK_TURNS
    bit 0,(hl)
    jr z,@backwards
@forwards:
    ld l,c                      ; L: this slot; C: the one after it
    inc c
    ld a,c
    sub HK_TURNS
    jr nz,@next
    ld c,a
@next:
    ld a,(hk_turn_list)         ; while none has shown, that is the next start
    cp e
    jr nz,@draw
    ld a,c
    ld (hk_turn_first),a
@draw:
    ld a,l
    push bc
    call hk_draw_turn
    pop bc
    djnz @forwards              ; [[loop {slots}]] slots
    jp hk_draw_close
@backwards:
    ld a,c                      ; step back round the ring
    or a
    jr nz,@previous
    ld a,HK_TURNS
@previous:
    dec a
    ld c,a
    push bc
    call hk_draw_turn
    pop bc
    djnz @backwards             ; [[loop {slots}]] slots
    jp hk_draw_close
