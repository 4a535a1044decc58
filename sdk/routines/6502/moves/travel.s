%# SPDX-License-Identifier: 0BSD
%# A whole move, axis by axis. sdk/collide/step.c is its reference.
%include "state.inc"
%scratch("motion", "hk_piece", 1, "ram", "the pixels of this piece of the move")
%scratch("motion", "hk_asked", 1, "ram", "the same, with any that is looked at beyond it")
%scratch("motion", "hk_start_y", 1, "ram", "the low byte of y before it moved down or up")
%scratch("motion", "hk_climbed", 1, "ram", "")
%table("hk_way_sides", [2, 8, 1, 4], "by way: its HK_TOUCH bit")
%if motion.riders
    %constant("HK_NO_SOLID", 255, "")
    %variable("hk_solid", 1, "public kept", "the solid actor that the last step met, or HK_NO_SOLID")
%end

; How a piece of a move ends; 0 is that it went all the way.
HK_STOPPED = 1
HK_AT_LIMIT = $80

; Goes straight, up to the first obstacle.
;   in      X  way; A  pixels; carry set if what is just beyond the last pixel is to stop it too
;   out     A  0, HK_STOPPED or HK_AT_LIMIT, with N and Z set from it
hk_go:
    stx hk_going
    sta hk_piece
    adc #0
    sta hk_asked
    jsr hk_room_ahead
    cmp hk_piece
    bcs @clear
    sta hk_piece
@clear:
    lda hk_piece
    beq @moved
    ldx hk_going
    jsr hk_allowed
    pha
    jsr hk_advance_body
    pla
    cmp hk_piece
    beq @moved
    lda #HK_AT_LIMIT
    rts
@moved:
    lda hk_free
    cmp hk_asked
    lda #0
    bcs @done
    lda #HK_STOPPED
@done:
    rts

; Reports that the box's side met something on the way hk_going.
hk_report:
%if motion.riders
    %skip_unless(motion.steps, "@side")
    ldx hk_met
    bmi @side
    lda hk_sides
    and #HK_TOUCH_CRUSHED
    bne @side
    stx hk_solid
@side:
%end
    ldx hk_going
    lda hk_way_sides,x
    ora hk_sides
    sta hk_sides
    rts

; The way that the speed on axis X points.
;   out     X, hk_going  the way; Z set if there is none
hk_aim_axis:
    lda hk_heading,x
    beq @done
    bpl @aimed
    inx
    inx
@aimed:
    stx hk_going
@done:
    rts

; Goes hk_wanted pixels on the way hk_going, a piece at a time.
;   out     carry set if something stopped it
hk_travel:
    lda hk_going
    and #1
    tax
    lda hk_wanted,x
    cmp #HK_PIECE
    bcc @piece
    lda #HK_PIECE
@piece:
    sta hk_piece
    eor #$FF
    sec
    adc hk_wanted,x
    sta hk_wanted,x
    pha
%if motion.slopes.most
    %skip_unless(motion.slopes, "@straight")
    dex
    beq @straight
    jsr hk_walk
    jmp @judge
@straight:
%end
%if motion.steps.most
    eor #$FF                    ; a step's last piece looks a pixel further
    %if motion.steps.same
    cmp #$FF
    %else
    cmp #$FF
    bcc @ahead
    lda hk_mover_steps
    asl a
@ahead:
    %end
%else
    clc
%end
    ldx hk_going
    lda hk_piece
    jsr hk_go
@judge:
    bne @ended
    pla
    beq @went
    jsr hk_reopen_window
    jmp hk_travel               ; [[loop {pieces()}]]
@ended:
    tax
    pla
    txa
    bmi @limit
    jsr hk_report
    sec
    rts
@limit:
    lda #HK_TOUCH_LIMIT
    ora hk_sides
    sta hk_sides
@went:
    clc
    rts

; Moves the box across, and then down or up.
;   in      hk_heading, hk_wanted  signed; hk_sides; and all that a mover's _load sets
hk_move_body:
%for i = 0 .. 1
    bit hk_heading{at(i)}
    bpl @unsigned_{axes[i]}
    lda #0
    sec
    sbc hk_wanted{at(i)}
    sta hk_wanted{at(i)}
@unsigned_{axes[i]}:
%end
%if climbing()
    %copy("hk_climbed", "hk_wanted+1")
%end
    jsr hk_open_window
%if motion.riders
    %skip_unless(motion.steps, "@carried")
    lda hk_near
    beq @carried
    jsr hk_carry
@carried:
%end
%if motion.slopes.most
    lda #0
    sta hk_unsettled
    %skip_unless(motion.slopes, "@settle")
    %if motion.remembers.most
    lda {byte_of(motion.remembers)}
    bmi @settle
    %end
    lda hk_wanted
    beq @settle
    jsr hk_has_sunk
    bcs @settle
    inc hk_unsettled
    bne @settled
@settle:
%end
%if motion.settles.most
    %skip_unless(motion.settles, "@settled")
    jsr hk_settle
@settled:
%end
%for i = 0 .. 1
    %if i == 1 && motion.steps.most
        %copy("hk_start_y", "hk_place+1")
    %end
    ldx #{i}
    jsr hk_aim_axis
    lda hk_heading{at(i)}
    beq @moved_{axes[i]}
    jsr hk_travel
    %if motion.ease.most
    bcc @moved_{axes[i]}
    lda hk_heading{at(1 - i)}
    bne @moved_{axes[i]}
    jsr hk_ease
    %end
@moved_{axes[i]}:
%end
%if motion.steps.most
    ; A step reports the wall that it ends against, and a fall or a rise may have brought it beside one.
    %skip_unless(motion.steps, "@done")
    lda hk_heading
    beq @done
    lda hk_sides
    and #HK_TOUCH_LEFT | HK_TOUCH_RIGHT
    bne @done
    ldx #0
    jsr hk_aim_axis
    %if motion.slopes.most
    lda #$80
    %end
    ldy hk_start_y
    cpy hk_place+1
    %if motion.slopes.most
    beq @level
        %skip_unless(motion.slopes, "@contact")
    lda #$81
@level:
        %skip_unless(motion.slopes, "@done")
    sta hk_amount
    and hk_seen                 ; nothing need be asked if the cells round the box were empty, and its edge is within one
        %if motion.solids
    ora hk_near
        %end
    bne @survey
    lda hk_body
    cpx #HK_RIGHT
    bne @edge
    lda hk_body+2
    eor #$FF
@edge:
    and {byte_of(map.mask)}
    bne @done
@survey:
    lsr hk_amount
    bcc @contact
    jsr hk_survey
    %else
    beq @done
    %end
@contact:
    ldx hk_going
    lda #1
    jsr hk_room_ahead
    bne @done
    jmp hk_report
@done:
%end
    rts
%if motion.ease.most

; If only a corner of the box was stopped on the way hk_going, moves it a pixel aside.
hk_ease:
    lda {byte_of(motion.ease)}
    beq @done
    jsr @strip
    eor #$FF
    sec
    adc hk_area+2,x
    sta hk_area+2,x
    jsr hk_is_blocked
    lda #HK_LEFT
    bcc @aside
    jsr @strip
    clc
    adc hk_area,x
    sta hk_area,x
    jsr hk_is_blocked
    lda #HK_RIGHT
    bcc @aside
@done:
    rts
@aside:
    sta hk_amount
    lda hk_going
    and #1
    eor #1
    ora hk_amount
    tax
    lda #1
    jmp hk_go
@strip:                         ; hk_area = the line ahead; X = the other axis; A = the corner's size
    ldx hk_going
    jsr hk_line_ahead
    lda hk_going
    and #1
    eor #1
    tax
    lda hk_body+2,x
    sec
    sbc hk_body,x
    cmp {byte_of(motion.ease)}
    bcc @corner
    lda {byte_of(motion.ease)}
@corner:
    rts
%end
%if climbing()

; A step that passes through the one-way tops of ladders. Going up, it ends where the ladder does.
hk_climb_body:
    %copy("hk_passes", byte_of(map.ladder))
    jsr hk_move_body
    bit hk_heading+1
    bpl @done
    jsr hk_ladder_in_box
    bne @done
    sta hk_passes
    %copy("hk_wanted+1", "hk_climbed")
    %copy("hk_going", "#HK_DOWN")
    jsr hk_reopen_window
    jmp hk_travel
@done:
    rts
%end
