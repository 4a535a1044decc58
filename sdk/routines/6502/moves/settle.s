%# SPDX-License-Identifier: 0BSD
%# Pushing a box out of solid. sdk/collide/settle.c is its reference.
%include "state.inc"
%scratch("motion", "hk_frame_box", 4, "ram", "the frame's box, while another is grown")
%scratch("motion", "hk_push", 4, "ram", "by axis the pixels to push, and then the ways")
%scratch("motion", "hk_best", 10, "ram", "the better box and push, its cost, and the cost of the one being grown")
%scratch("motion", "hk_seed", 2, "ram", "the anchor in the window")
%scratch("motion", "hk_reach", 4, "ram", "on one axis: the box with its anchor, and the free space round that")
%scratch("motion", "hk_growing", 1, "ram", "that axis")
%scratch("motion", "hk_sole", 2, "ram", "the row that a one-way floor must be below, and the box's own bottom")
%scratch("motion", "hk_intruder", 1, "ram", "the actor that is in the box")
%scratch("motion", "hk_sunk", 1, "ram", "")
%set footing = map.one_ways || motion.platforms

; A box that a new frame or an actor has put into solid is grown again from its anchor, which is free: along one axis,
; and then along the other. On each it is put as near to its place as the free space allows. That never takes it through
; a wall, however thin. Of the two orders, the one with the shorter push wins.
HK_FURTHEST_PUSH = {motion.push}
HK_NO_ROOM = 128                ; in a cost

; A = the highest row that any frame's bottom could be on.
hk_find_sole:
    lda hk_hull+1
    clc
    adc {byte_of(motion.sole)}
    rts
%if footing

; The lowest row, down to A, that a box with hk_body's columns may end on, as far as one-way floors go.
hk_footing:
    tay
    %copy("hk_sole+1", "hk_body+3")
    lda hk_feet
    bit hk_heading+1
    bmi @from
    jsr hk_find_sole
    cmp hk_feet
    bcc @from
    lda hk_feet
@from:
    sta hk_sole
    sta hk_body+3
    tya
    sec
    sbc hk_sole
    ldx #HK_DOWN
    ldy #HK_STOP_ONE_WAY
    jsr hk_room_of
    ldx hk_sole+1
    stx hk_body+3
    clc
    adc hk_sole
    rts
%end

; Has a change of frame put the feet into ground, or through a one-way floor? It finds the ground.
;   out     carry set if so
hk_has_sunk:
%if motion.slopes.most
    jsr hk_find_sole
    cmp hk_body+3
    bcc @sole
    lda hk_body+3
@sole:
    sec
    sbc {byte_of(motion.sway)}
    tay
    iny
    jsr hk_find_ground
    lda hk_body+3
    cmp hk_ground+3
    bcc @above
    bit hk_heading+1
    bpl @done
    lda hk_ground_flags
    and {byte_of(map.solid)}
    bne @done
    jsr hk_survey               ; it is rising through a one-way floor
@above:
%end
%if footing
    lda hk_body+3
    sta hk_feet
    %if motion.slopes.most || !small
    jsr hk_find_sole
    cmp hk_feet
    bcs @level
    lda hk_feet
    %end
    jsr hk_footing
    cmp hk_feet
    bcs @level
    sec
    rts
@level:
%end
    clc
@done:
    rts

; Grows hk_body, which is one pixel long on axis X, to the frame's box there.
hk_grow:
    stx hk_growing
    lda hk_seed,x
    cmp hk_frame_box,x
    bcc @first
    lda hk_frame_box,x
@first:
    sta hk_reach
    eor #$FF
    sec
    adc hk_seed,x
    adc #HK_FURTHEST_PUSH - 1   ; the carry is set
    inx
    inx
    ldy #HK_STOP_SOLID
    jsr hk_room_of
    ldx hk_growing
    eor #$FF
    sec
    adc hk_seed,x
    sta hk_reach+2
    lda hk_seed,x
    cmp hk_frame_box+2,x
    bcs @last
    lda hk_frame_box+2,x
@last:
    sta hk_reach+1
    sec
    sbc hk_seed,x
    adc #HK_FURTHEST_PUSH - 1
    ldy #HK_STOP_SOLID
    jsr hk_room_of
    ldx hk_growing
    clc
    adc hk_seed,x
    sta hk_reach+3
%if footing
    txa
    beq @measured
    lda hk_reach+1
    adc #HK_FURTHEST_PUSH
    jsr hk_footing
    cmp hk_seed+1
    bcs @floor
    lda hk_seed+1
@floor:
    ldx #1
    cmp hk_reach+3
    bcs @measured
    sta hk_reach+3
@measured:
%end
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
    adc hk_best+9
    sta hk_best+9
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
    ora hk_best+9
    sta hk_best+9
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
    sta hk_best+9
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
    lda hk_best+9
    cmp hk_best+8
    bcs hk_kept_best
hk_keep_best:
    sta hk_best+8
    ldx #3
@byte:
    %copy("hk_best,x", "hk_body,x")
    %copy("hk_best+4,x", "hk_push,x")
    dex
    bpl @byte                   ; [[loop 4]]
hk_kept_best:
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
%if motion.slopes.most
    %copy("hk_best+4", "#0")
    jsr hk_settle_once
    bcc @done
    %skip_unless(motion.slopes, "@done")
    lda hk_best+4               ; a push along a slope takes the feet into it, which a second pass mends
    bne hk_settle_once
@done:
    rts
hk_settle_once:
%end
%if footing || motion.slopes.most
    jsr hk_has_sunk
    ror hk_sunk
%end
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
    bpl @axis                   ; [[loop 2]]
    jsr hk_is_blocked
%else
    jsr hk_body_is_blocked
%end
    bcs @push
%if footing || motion.slopes.most
    bit hk_sunk
    bmi @push
%end
    sec
    rts
@push:
%if motion.riders
    %copy("hk_intruder", "hk_met")
%end
%if motion.solids
    jsr hk_gather_all
%end
%if motion.slopes.most
    %copy("hk_depth", "#255")
    jsr hk_has_sunk
%end
%if footing || motion.slopes.most
    %copy("hk_feet", "hk_body+3")
%end
    jsr hk_find_seed
    jsr hk_take_seed
    %copy_edges("hk_body", "hk_frame_box")
    lda #255                    ; until something fits, the box stays as it is
    jsr hk_keep_best
    jsr hk_take_seed
    jsr hk_body_is_blocked
    bcc @grow
%if motion.slopes.most
    %copy_edges("hk_body", "hk_frame_box")
    jsr hk_survey               ; what the feet seemed to have sunk into may be all round the middle
%end
    jsr hk_seed_middle
    jsr hk_take_seed
    jsr hk_body_is_blocked
    bcs @grown
@grow:
    ldx #0
    jsr hk_try_order
    lda hk_best+8
    cmp #2
    bcc @grown
    ldx #1
    jsr hk_try_order
@grown:
%for i = 0 .. 1
    ldx hk_best+{i + 6}
    lda hk_best+{i + 4}
    jsr hk_advance_body
%end
    %copy_edges("hk_body", "hk_best")
    %copy("hk_anchor", "#0")
    jsr hk_reopen_window
%if motion.slopes.most
    %copy("hk_seen", "#$81")
%end
%if motion.riders
    bit hk_best+8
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
    cmp hk_best+8
    rts
