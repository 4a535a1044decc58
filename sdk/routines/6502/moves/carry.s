%# SPDX-License-Identifier: 0BSD
%# What the solid actors that have moved do to a body. sdk/collide/step.c is its reference.
%include "state.inc"
%scratch("motion", "hk_moved_x", motion.solids, "ram", "by actor: how far it has gone since this body's last step")
%scratch("motion", "hk_moved_y", motion.solids, "ram", "")
%scratch("motion", "hk_moved", 2, "ram", "the same for one of them")
%scratch("motion", "hk_carried", 2, "ram", "how far the body is to be taken")
%scratch("motion", "hk_apart", 2, "ram", "bit w: the actor is clear of the box on way w; now, and before it moved")
%table("hk_shove_ways", [3, 0, 2, 1], "the ways in which an actor can be met, the most likely last")
%table("hk_way_bits", [1, 2, 4, 8], "")

; The ways on which hk_obstacle is clear of hk_area, as bits.
hk_find_apart:
    lda #0
%for way = 3 .. 0 step -1
    ldx {way < 2 ? "hk_area+{way + 2}" : "hk_obstacle+{way}"}
    cpx {way < 2 ? "hk_obstacle+{way}" : "hk_area+{way - 2}"}
    rol a
%end
    eor #$0F
    rts

; Does hk_obstacle, which has gone hk_moved, carry or push the box? Where it was is found by moving the box instead.
;   out     carry set if so, and then hk_carried
hk_shove:
%copy_edges("hk_area", "hk_body")
    jsr hk_find_apart
    sta hk_apart
    ldx #3
@edge:
    txa
    and #1
    tay
    lda hk_body,x
    clc
    adc hk_moved,y
    sta hk_area,x
    dex
    bpl @edge                   ; [[loop 4]] edges
    jsr hk_find_apart
    sta hk_apart+1
    and #1 << HK_RIGHT | 1 << HK_LEFT
    bne @pushes
    bit hk_heading+1
    bmi @pushes
    ldx hk_area+3
    inx
    cpx hk_obstacle+1
    bne @pushes
%copy("hk_carried", "hk_moved")
%copy("hk_carried+1", "hk_moved+1")
    rts                         ; it stood there; the carry is set
@pushes:
    ldy #3
@way:
    ldx hk_shove_ways,y
    lda hk_apart
    eor #$0F
    and hk_apart+1
    and hk_way_bits,x           ; it was clear that way, and is not now
    beq @next
    txa
    lsr a
    lda #1 << HK_RIGHT | 1 << HK_LEFT
    bcs @beside
    asl a
@beside:
    and hk_apart
    beq @push
@next:
%if motion.platforms
    lda hk_ignored
    cmp {byte_of(motion.first_platform)}
    bcs @none                   ; a platform only lifts
%end
    dey
    bpl @way                    ; [[loop 4]] ways
@none:
    clc
    rts
@push:
    txa
    and #1
    tay
    lda hk_obstacle,x
    cpx #HK_LEFT
    bcs @forward
    sbc hk_body+2,y             ; the carry is clear, which takes off one more
    jmp @by
@forward:
    sbc hk_body,y
    clc
    adc #1
@by:
    sta hk_carried,y
    sec
    rts

; Lets each listed actor that has moved carry or push the box.
hk_carry:
    lda #0
    sta hk_carried
    sta hk_carried+1
    tay
@actor:
    sty hk_other
    jsr hk_take_actor
    sta hk_ignored
    tax
    lda hk_moved_x,x
    ora hk_moved_y,x
    beq @next
%for i = 0 .. 1
    lda hk_moved_{axes[i]},x
    sta hk_moved{at(i)}
    clc
    adc #HK_PIECE
    cmp #2 * HK_PIECE + 1
    bcs @next                   ; it has jumped, and takes nobody along
%end
    jsr hk_shove
    bcc @next
%copy("hk_solid", "hk_ignored")
@next:
    ldy hk_other
    iny
    cpy hk_near
    bne @actor                  ; [[loop {motion.solids}]]
%copy("hk_ignored", "hk_solid")
    bmi @done
    ldx #1                      ; down or up comes first, so that a rider is clear of its lift
    jsr @axis
    ldx #0
    jsr @axis
%copy("hk_ignored", "#HK_NOTHING")
    jmp hk_reopen_window
@axis:
    lda hk_carried,x
    beq @done
    bpl @way
    eor #$FF
    clc
    adc #1
    inx
    inx
@way:
%if motion.slopes.most
    cpx #HK_DOWN
    beq @straight
    cpx #HK_UP
    beq @straight
    %skip_unless(motion.slopes, "@straight")
    stx hk_going
    jmp hk_walk
@straight:
%end
    clc
    jmp hk_go
@done:
    rts
