%# SPDX-License-Identifier: 0BSD
%# groups: those that flicker. slots: how many they have in all.
%scratch("drawing", "hk_turn_left", 1, "ram", "how many slots are still to come")
%scratch("drawing", "hk_turn_count", 1, "ram", "hk_sprite_count at the start")
%number("HK_TURNS", slots, "the slots that take turns, numbered through all their groups")

; Draws slot X of those that take turns: it finds the group, and the slot in that.
hk_draw_turn:
%for i = 0 .. len(groups) - 2
    cpx #{groups[i].upper}_SLOTS
    bcs @past_{i}
    jmp {groups[i].name}_draw_slot
@past_{i}:
    txa
    sbc #{groups[i].upper}_SLOTS
    tax
%end
    jmp {groups[len(groups) - 1].name}_draw_slot

; Draws every group that flickers, so that the sprites of a crowded line take turns. Call it once a picture.
; Their slots form a ring, which is drawn backwards and forwards by turns. Going forwards also moves the ring's start
; past the first slot that shows.
;   keeps   nothing
%entry("hk_draw_turns")
%if wrappers
_hk_draw_turns:
%end
    lda #HK_TURNS
    sta hk_turn_left
    lda hk_sprite_count
    sta hk_turn_count
    ldx hk_turn_first
    inc hk_turn_clock           ; the other way than last time
    lda hk_turn_clock
    lsr a
    bcc @backwards
@forwards:
    txa                         ; Y: the slot after this one
    tay
    iny
    cpy #HK_TURNS
    bne @next
    ldy #0
@next:
    sty hk_draw_index
    lda hk_sprite_count         ; while none has shown, that is the next start
    cmp hk_turn_count
    bne @draw
    sty hk_turn_first
@draw:
    jsr hk_draw_turn
    ldx hk_draw_index
    dec hk_turn_left
    bne @forwards               ; [[loop {slots}]] slots
    rts
@backwards:
    txa                         ; step back round the ring
    bne @previous
    ldx #HK_TURNS
@previous:
    dex
    stx hk_draw_index
    jsr hk_draw_turn
    ldx hk_draw_index
    dec hk_turn_left
    bne @backwards              ; [[loop {slots}]] slots
    rts
