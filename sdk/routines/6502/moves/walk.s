%# SPDX-License-Identifier: 0BSD
%# Going across, over slopes. sdk/collide/step.c is its reference.
%include "state.inc"
%scratch("motion", "hk_walk_left", 1, "ram", "pixels still to walk")
%scratch("motion", "hk_walk_short", 1, "ram", "not 0 if the position's range cuts the walk short")
%scratch("motion", "hk_walk_x", 1, "ram", "the feet's column")
%scratch("motion", "hk_walk_y", 1, "ram", "and row")
%scratch("motion", "hk_walk_sign", 1, "ram", "1 or -1")
%scratch("motion", "hk_run", 3, "ram", "the pixels of a run, the most that one may have, and those yet to follow")
%scratch("motion", "hk_grounded", 2, "ram", "0 if the feet are on the ground: before a run, and during it")
%scratch("motion", "hk_rising", 1, "ram", "bit 7: the feet do not follow the ground down")
%scratch("motion", "hk_unsettled", 1, "ram", "not 0 until the box is known to be free")

; Tries hk_run pixels across, all with the feet in the ground's column of cells. The feet follow the ground, and all
; that the box would sweep must be free.
;   in      A  bit 7 set if the feet are not to go down
;   out     carry set if it is not free; otherwise the box has moved
hk_try_run:
    sta hk_rising
%copy_edges("hk_area", "hk_body")
    sta hk_walk_y
%if small
    %copy("hk_walk_y", "hk_body+3")
%end
%load_middle(0)
    sta hk_walk_x
%copy("hk_grounded+1", "hk_grounded")
%copy("hk_run+2", "hk_run")
@pixel:
    lda hk_walk_x
    clc
    adc hk_walk_sign
    sta hk_walk_x
    ldx hk_ground+2
    ldy hk_ground+1
    jsr hk_surface
    sta hk_search+3
    clc
    sbc hk_walk_y               ; the free rows under the feet
    beq @placed
    cmp #$FF
    beq @up
    cmp #1
    bne @placed
    ldx hk_grounded+1
    bne @placed
    bit hk_rising
    bmi @placed
    inc hk_walk_y
    lda hk_walk_y
    cmp hk_area+3
    bcc @on
    sta hk_area+3
    bcs @on
@up:
    dec hk_walk_y
    lda hk_walk_y
    sec
    sbc hk_body+3
    clc
    adc hk_body+1
    cmp hk_area+1
    bcs @on
    sta hk_area+1
@on:
    lda #0
@placed:
    sta hk_grounded+1
    dec hk_run+2
    bne @pixel                  ; [[loop {min(motion.speed, 15)}]]
    lda hk_going
    bne @left
    lda hk_area+2
    clc
    adc hk_run
    sta hk_area+2
    jmp @sweep
@left:
    lda hk_area
    sec
    sbc hk_run
    sta hk_area
@sweep:
%copy("hk_feet", "hk_area+3")
%copy("hk_run+2", "hk_search+3")
    jsr hk_is_blocked
    bcs @done
    ldx #HK_DOWN
    lda hk_walk_y
    sec
    sbc hk_body+3
    beq @across
    bcs @rise
    ldx #HK_UP
    eor #$FF
    adc #1
@rise:
    jsr hk_allowed
    cmp hk_amount
    sec
    bne @done
    jsr hk_advance_body
@across:
    ldx hk_going
    lda hk_run
    jsr hk_advance_body
%copy("hk_ground+3", "hk_run+2")
%copy("hk_feet", "hk_walk_y")
%copy("hk_grounded", "hk_grounded+1")
    clc
@done:
    rts

; Goes across, over slopes: as far as the feet stay in one column of cells if that is free, or else a pixel at a time.
; A run that is free shows that the box was too, so a body with hk_unsettled is settled only if one is not.
;   in      hk_going; hk_piece  pixels
;   out     as hk_go
hk_walk:
    jsr hk_walk_settled
    ldx hk_unsettled
    beq @done
    ldx #0
    stx hk_unsettled
    jsr hk_settle
    jmp hk_walk_settled
@done:
    ora #0
    rts

; The same, but it gives up where an unsettled body would be settled.
hk_walk_settled:
    ldx hk_going
    lda #1
    cpx #HK_RIGHT
    beq @sign
    lda #$FF
@sign:
    sta hk_walk_sign
    lda hk_piece
    jsr hk_allowed
    sta hk_walk_left
    eor hk_piece
    sta hk_walk_short
%copy("hk_run+1", "#HK_PIECE")
    lda hk_ground+3
    clc
    sbc hk_body+3
    sta hk_grounded
    lda hk_walk_left
    jeq @walked
@run:
%load_middle(0)
    clc
    adc hk_walk_sign
    sta hk_walk_x
    tax
    eor hk_ground
    cmp {byte_of(map.mask)}
    bcc @in_column
    beq @in_column
    ldy hk_body+3               ; the feet enter another column of cells, whose ground may be a pixel higher
    lda hk_grounded
    beq @find
    iny
@find:
    jsr hk_find_ground_at
@in_column:
    lda hk_walk_x
    ldx hk_going
    bne @to_edge
    eor #$FF
@to_edge:
    and {byte_of(map.mask)}
    clc
    adc #1
%for most in ["hk_walk_left", "hk_run+1"]
    cmp {most}
    bcc @within{id}
    lda {most}
@within{id}:
%end
    sta hk_run
    lda hk_heading+1
    jsr hk_try_run
    bcc @went
    lda hk_unsettled
    bne @done
    lda #1
    sta hk_run+1
    cmp hk_run
    bne @again
    lda #$80
    jsr hk_try_run
    bcc @went
    jsr hk_survey
    lda #HK_STOPPED
@done:
    rts
@went:
%copy("hk_unsettled", "#0")
    lda hk_walk_left
    sec
    sbc hk_run
    sta hk_walk_left
    beq @walked
@again:
    jmp @run                    ; [[loop {min(motion.speed, 15) + 2}]]
@walked:
    lda hk_walk_short
    beq @done
    lda #HK_AT_LIMIT
    rts
