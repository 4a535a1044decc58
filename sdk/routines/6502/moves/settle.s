%# SPDX-License-Identifier: 0BSD
%# Pushing a box out of solid. sdk/collide/settle.c is its reference.
%include "state.inc"
%scratch("motion", "hk_frame_box", 4, "ram", "the frame's box, while another is grown")
%scratch("motion", "hk_push", 4, "ram", "by axis the pixels to push, and then the ways")
%scratch("motion", "hk_cost", 1, "ram", "of the box being grown: the pixels that it is pushed, and HK_NO_ROOM")
%scratch("motion", "hk_best", 4, "ram", "the better box of the two orders")
%scratch("motion", "hk_best_push", 4, "ram", "its hk_push")
%scratch("motion", "hk_best_cost", 1, "ram", "and its hk_cost")
%scratch("motion", "hk_seed", 2, "ram", "the anchor in the window")
%scratch("motion", "hk_reach", 4, "ram", "on one axis: the box with its anchor, and the free space round that")
%scratch("motion", "hk_growing", 1, "ram", "that axis")
%scratch("motion", "hk_sole", 2, "ram", "the row that a one-way floor must be below, and the box's own bottom")
%scratch("motion", "hk_intruder", 1, "ram", "the actor that is in the box")
%scratch("motion", "hk_feet", 1, "ram", "the bottom row of the frame's box")
%set footing = has_footing()
%number("HK_FURTHEST_PUSH", motion.push, "no box is pushed further")
%number("HK_NO_ROOM", 128, "in the cost of a push")

; A = the highest row that any frame's bottom could be on, but no lower than the box's.
hk_find_sole:
    lda hk_hull+1
    clc
    adc {byte_of(motion.sole)}
    cmp hk_body+3
    bcc @done
    lda hk_body+3
@done:
    rts
%if footing

; The lowest row, down to A, that a box with hk_body's columns may end on, as far as one-way floors go.
hk_footing:
    tay
    %copy("hk_sole+1", "hk_body+3")
    %copy("hk_body+3", "hk_feet")
    bit hk_heading+1
    bmi @from
    jsr hk_find_sole
@from:
    sta hk_sole
    sta hk_body+3
    tya
    sec
    sbc hk_sole
    beq @measured
    ldy #HK_STOP_ONE_WAY
    jsr hk_room_below
@measured:
    ldx hk_sole+1
    stx hk_body+3
    clc
    adc hk_sole
    rts
%end

; Finds where the free space after the anchor ends, looking A pixels beyond the frame's box.
;   out     A, hk_reach+3  its last pixel; X  the axis
hk_reach_forward:
    clc
    adc hk_reach+1
%if footing
    pha
%end
    ldx hk_growing
    sec
    sbc hk_seed,x
    beq @measured
    ldy #HK_STOP_SOLID
    jsr hk_room_of
@measured:
    ldx hk_growing
    clc
    adc hk_seed,x
    sta hk_reach+3
%if footing
    pla
    cpx #HK_DOWN
    bne @done
    jsr hk_footing              ; a one-way floor ends it too
    cmp hk_seed+1
    bcs @floor
    lda hk_seed+1
@floor:
    ldx #HK_DOWN
    cmp hk_reach+3
    bcs @done
    sta hk_reach+3
@done:
    lda hk_reach+3
%end
    rts

; A = Y less A, but from 0 to HK_FURTHEST_PUSH.
hk_shortfall:
    sta hk_amount
    tya
    sec
    sbc hk_amount
    bcs @short
    lda #0
@short:
    cmp #HK_FURTHEST_PUSH
    bcc @done
    lda #HK_FURTHEST_PUSH
@done:
    rts

; Grows hk_body, which is one pixel long on axis X, to the frame's box there. It looks beyond that box on one side only
; as far as the other falls short.
hk_grow:
    stx hk_growing
    lda hk_seed,x               ; hk_reach starts with the frame's box and its anchor
    cmp hk_frame_box,x
    bcc @first
    lda hk_frame_box,x
@first:
    sta hk_reach
    lda hk_seed,x
    cmp hk_frame_box+2,x
    bcs @last
    lda hk_frame_box+2,x
@last:
    sta hk_reach+1
    lda #0
    jsr hk_reach_forward
    ldy hk_frame_box+2,x
    jsr hk_shortfall
    pha
    clc
    adc hk_seed,x
    sec
    sbc hk_reach
    beq @back
    inx
    inx
    jsr hk_room_of
@back:
    ldx hk_growing
    eor #$FF
    sec
    adc hk_seed,x
    sta hk_reach+2
    tay
    pla
    bne @measured
    lda hk_frame_box,x
    jsr hk_shortfall
    tay
    beq @measured
    jsr hk_reach_forward
@measured:
    lda hk_frame_box+2,x        ; the free space must be as long as the box
    sec
    sbc hk_frame_box,x
    sta hk_sole
    lda hk_reach+3
    sbc hk_reach+2
    cmp hk_sole
    bcc @no_room
    lda hk_reach+3              ; where the box starts if it ends against the far side
    sbc hk_sole
    cmp hk_frame_box,x
    bcc @start
    lda hk_reach+2
    cmp hk_frame_box,x
    bcs @start
    lda hk_frame_box,x
@start:
    sta hk_body,x
    sec
    sbc hk_frame_box,x
    bcs @pushed
    eor #$FF
    adc #1
    inx
    inx
@pushed:
    jsr hk_allowed
    cmp hk_amount
    bne @no_room
    ldy hk_growing
    sta hk_push,y
    cmp #HK_NO_ROOM / 2
    bcc @cost
    lda #HK_NO_ROOM / 2 - 1
    clc
@cost:
    adc hk_cost
    sta hk_cost
    txa
    sta hk_push+2,y
    lda hk_body,y
    adc hk_sole
    sta hk_body+2,y
    rts
@no_room:                       ; the box is the part of it that is free
    ldx hk_growing
    lda hk_reach
    cmp hk_reach+2
    bcs @from
    lda hk_reach+2
@from:
    sta hk_body,x
    lda hk_reach+1
    cmp hk_reach+3
    bcc @to
    lda hk_reach+3
@to:
    sta hk_body+2,x
    lda #HK_NO_ROOM
    ora hk_cost
    sta hk_cost
    rts

; Makes hk_body the anchor's pixel, with no push and no cost yet.
;   keeps   X
hk_take_seed:
%for i = 0 .. 1
    lda hk_seed{at(i)}
    sta hk_body{at(i)}
    sta hk_body+{i + 2}
%end
    lda #0
    sta hk_cost
    sta hk_push
    sta hk_push+1
    sta hk_push+2
    sta hk_push+3
    rts

; Grows the box along axis X and then the other, and keeps it if it costs less than the best.
hk_try_order:
    jsr hk_take_seed
    jsr hk_grow
    lda hk_growing
    eor #1
    tax
    jsr hk_grow
    lda hk_cost
    cmp hk_best_cost
    bcs @done
    sta hk_best_cost
    ldx #3
@byte:
    %copy("hk_best,x", "hk_body,x")
    %copy("hk_best_push,x", "hk_push,x")
    dex
    bpl @byte                   ; [[loop 4]] edges
@done:
    rts

; Makes the middle of hk_frame_box the anchor.
hk_seed_middle:
%for i = 0 .. 1
    lda hk_frame_box+{i + 2}
    sec
    adc hk_frame_box{at(i)}
    ror a
    sta hk_seed{at(i)}
%end
    rts

; Puts the anchor in hk_seed, or the box's middle if it has none.
hk_find_seed:
%copy_edges("hk_frame_box", "hk_body")
    lda hk_anchor
    beq hk_seed_middle
%for i = 0 .. 1
    ldx hk_anchor{at(i)}
    dex
    txa
    clc
    adc hk_hull{at(i)}
    sta hk_seed{at(i)}
%end
    rts

; Pushes the box out of solid.
;   out     carry set if there is room for it
hk_settle:
    jsr hk_is_settled
    jcc hk_push_out
    rts

; Is the box clear of solid{footing && motion.lowers ? ", and has no change of frame put its feet through a one-way floor" : ""}?
;   out     carry set if so
hk_is_settled:
%if motion.remembers.most
    jsr hk_find_seed            ; the box is free only if the way from its anchor is too
    %copy_edges("hk_area", "hk_body")
    ldx #1
@axis:
    lda hk_seed,x
    cmp hk_area,x
    bcs @not_before
    sta hk_area,x
@not_before:
    cmp hk_area+2,x
    bcc @not_after
    sta hk_area+2,x
@not_after:
    dex
    bpl @axis                   ; [[loop 2]] axes
    jsr hk_is_blocked
%else
    jsr hk_body_is_blocked
%end
    lsr a
%if footing && motion.lowers
    bcc @done
    jsr hk_find_sole
    cmp hk_body+3
    bcs @done
    %copy("hk_feet", "hk_body+3")
    jsr hk_footing
    cmp hk_feet
    %if motion.riders
        %copy("hk_met", "#HK_NOTHING")
    %end
@done:
%end
    rts

; A box that a new frame or an actor has put into solid is grown again from its anchor, which is free: along one axis,
; and then along the other. On each it is put as near to its place as the free space allows. That never takes it through
; a wall, however thin. Of the two orders, the one with the shorter push wins.
;   out     carry set if there is room for it
hk_push_out:
%if motion.slopes.most
    jsr hk_regrow
    bcc @done
    %skip_unless(motion.slopes, "@done")
    jsr hk_is_settled           ; growing across takes the feet along a slope or into it, which a second pass mends
    bcs @done
    jsr hk_regrow
    jcs hk_is_settled
@done:
    rts

; One pass of that.
hk_regrow:
%end
%if motion.riders
    %copy("hk_intruder", "hk_met")
%end
%if footing
    %copy("hk_feet", "hk_body+3")
%end
    jsr hk_find_seed
    %copy("hk_anchor", "#0")
    %copy("hk_best_cost", "#255")
    jsr hk_take_seed            ; is the anchor free?
    jsr hk_body_is_blocked
    bne @grow
    jsr hk_seed_middle          ; or else the middle?
    jsr hk_take_seed
    jsr hk_body_is_blocked
    bne @grow
    %copy_edges("hk_body", "hk_frame_box")
    jmp @judge                  ; with no free pixel to grow from, the box stays as it is
@grow:
%if motion.solids
    %copy_edges("hk_body", "hk_frame_box")
    jsr hk_gather_all
%end
    ldx #0                      ; across first
    jsr hk_try_order
    lda hk_best_cost            ; the other order cannot beat a push of one pixel
    cmp #2
    bcc @grown
    ldx #1
    jsr hk_try_order
@grown:                         ; move the slot as the better box was pushed
%for i = 0 .. 1
    ldx hk_best_push+{i + 2}
    lda hk_best_push{at(i)}
    jsr hk_advance_body
%end
    %copy_edges("hk_body", "hk_best")
    jsr hk_reopen_window
@judge:
%if motion.riders
    bit hk_best_cost            ; with no room, an actor that is in the box crushes it
    bpl @judged
    %skip_unless(motion.steps, "@judged")
    ldx hk_intruder
    bmi @judged
    stx hk_solid
    lda #HK_TOUCH_CRUSHED
    ora hk_sides
    sta hk_sides
@judged:
%end
    lda #HK_NO_ROOM - 1
    cmp hk_best_cost
    rts
