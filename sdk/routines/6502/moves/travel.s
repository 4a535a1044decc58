%# SPDX-License-Identifier: 0BSD
%# A whole move, axis by axis. sdk/collide/step.c is its reference.
%include "state.inc"
%scratch("motion", "hk_start_y", 1, "ram", "the low byte of y before it moved down or up")
%scratch("motion", "hk_pixels", 2, "ram", "the pixels of a straight move, and the same with any that is looked at beyond")
%scratch("motion", "hk_to_go", 1, "ram", "the pixels that are left for later pieces")

; Goes straight on way X, as hk_go_right does.
hk_go:
    inx
    dex
    jeq hk_go_right
    dex
    jeq hk_go_down
    dex
    jeq hk_go_left
    jmp hk_go_up
%for way = 0 .. 3
    %set i = way & 1

; Goes {way_name(way)}, up to the first obstacle.
    %if way == 0
;   in      A  pixels; carry set if what is just beyond the last pixel is to stop it too
;   out     A  0, HK_STOPPED or HK_AT_LIMIT, with N and Z set from it
    %end
hk_go_{way_name(way)}:
    sta hk_pixels
    adc #0
    sta hk_pixels+1
    jsr hk_room_{way_name(way)}
    cmp hk_pixels
    bcc @clear
    lda hk_pixels
@clear:
    tay
    jeq hk_went
    ldx hk_place+{i + 2}        ; the position's range can end only in its first or last page
    %if way < 2
    cpx {byte_of(motion.last_page)}
    bne @advance
    clc
    adc hk_place{at(i)}
    tya
    bcc @advance
    %else
    bne @advance
    cmp hk_place{at(i)}
    bcc @advance
    beq @advance
    %end
    ldx #HK_{upper(way_name(way))}
    jmp hk_go_to_limit
@advance:
    %if way >= 2
    eor #$FF
    clc
    adc #1
    %end
    jsr hk_advance_{axes[i]}
    jmp hk_went
%end

; Answers for a straight move that the position had room for.
hk_went:
    lda hk_free
    cmp hk_pixels+1
    lda #0
    bcs @done
    lda #HK_STOPPED
@done:
    rts

; Goes as many of A pixels on way X as the position has room for.
hk_go_to_limit:
    jsr hk_allowed
    jsr hk_advance_body
    lda #HK_AT_LIMIT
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

; Reports how a piece ended, if it did not go all the way. N and Z are set from that.
;   out     carry set if something stopped it
hk_judge:
    bmi @limit
    jsr hk_report
    sec
    rts
@limit:
    lda #HK_TOUCH_LIMIT
    ora hk_sides
    sta hk_sides
    clc
    rts
%for i = 0 .. 1

; Goes {i ? "down or up" : "across"}, a piece at a time.
;   in      A  the signed pixels; hk_heading
;   out     carry set if something stopped it
hk_travel_{axes[i]}:
    ldx #HK_{i ? "DOWN" : "RIGHT"}
    bit hk_heading{at(i)}
    bpl @aimed
    ldx #HK_{i ? "UP" : "LEFT"}
    eor #$FF
    clc
    adc #1
@aimed:
    stx hk_going
@piece:
    ldy #0
    cmp #HK_PIECE + 1
    bcc @last
    sbc #HK_PIECE
    tay
    lda #HK_PIECE
@last:
    sty hk_to_go
    %if i == 0 && motion.slopes.most
        %skip_unless(motion.slopes, "@straight")
    jsr hk_walk
    %end
    %if i == 1 || !motion.slopes.least
        %if i == 0 && motion.slopes.most
    jmp @went
@straight:
        %end
    clc
        %if motion.steps.most
            %skip_unless(motion.steps, "@go")
    dey                         ; a step's last piece looks a pixel further
    cpy #$FF
@go:
        %end
    bit hk_heading{at(i)}
    bmi @back
    jsr hk_go_{way_name(i)}
    jmp @went
@back:
    jsr hk_go_{way_name(i + 2)}
@went:
    %end
    jne hk_judge
    lda hk_to_go
    beq @done
    jsr hk_reopen_window
    lda hk_to_go
    jmp @piece                  ; [[loop {pieces()}]]
@done:
    clc
    rts
%end

; Moves the box across, and then down or up.
;   in      hk_heading, hk_wanted; hk_sides; and all that a mover's _load sets
hk_move_body:
    jsr hk_open_window
%if !motion.on_map.least
    %if motion.on_map.most
    bit hk_mover_on_map
    bmi @among
    %end
    lda hk_near                 ; a short slide with no actor near just goes, unless it enters another page
    bne @among
    lda hk_slack
    cmp #HK_PIECE
    bcs @among
    %for i = 0 .. 1
    lda hk_wanted{at(i)}
    adc hk_place{at(i)}
    ta{i ? "y" : "x"}
    ror a
    eor hk_wanted{at(i)}
    bmi @among
        %repeat("clc", 1 - i)
    %end
    stx hk_place
    sty hk_place+1
    rts
@among:
%end
%if motion.shifts.most
    %skip_unless(motion.shifts, "@shifted")
    jsr hk_shift_feet
@shifted:
%end
%if motion.riders
    %skip_unless(motion.steps, "@carried")
    lda hk_near
    beq @carried
    jsr hk_carry
@carried:
%end
%if motion.push
    %if motion.drops.most
        %if motion.settles.most
    bit hk_mover_settles
    bmi @settle
        %end
        %skip_unless(motion.drops, "@settled")
    lda hk_map_floors           ; a hill that a one-way floor led to is a wall to a body that passes through that
    eor {byte_of(map.floors)}
        %if climbing()
    ora hk_passes
        %end
    beq @settled
@settle:
    %else
        %skip_unless(motion.settles, "@settled")
    %end
    jsr hk_settle
@settled:
%end
%for i = 0 .. 1
    %if i == 1 && motion.steps.most && !motion.slopes.least
        %copy("hk_start_y", "hk_place+1")
    %end
    %if i == 0 && motion.slopes.most && !motion.slopes.least
    bit hk_mover_slopes         ; a walker finds the ground even when it stands still
    bmi @travel_x
    %end
    %if i == 1 || !motion.slopes.least
    lda hk_heading{at(i)}
    beq @moved_{axes[i]}
    %end
    %if i == 1 && motion.slopes.most
    bmi @travel_y
        %skip_unless(motion.slopes, "@travel_y")
    lda hk_surface
    cmp hk_level
    bne @travel_y
    lda #HK_TOUCH_BOTTOM        ; the feet are on the ground
    ora hk_sides
    sta hk_sides
    bne @moved_y
    %end
@travel_{axes[i]}:
    lda hk_wanted{at(i)}
    jsr hk_travel_{axes[i]}
    %if motion.ease.most
    bcc @moved_{axes[i]}
        %if !motion.ease.least
    lda hk_mover_ease
    beq @moved_{axes[i]}
        %end
    lda hk_heading{at(1 - i)}
    bne @moved_{axes[i]}
    jsr hk_ease
    %end
@moved_{axes[i]}:
%end
%if motion.steps.most
    ; A step reports the wall that it ends against, and a walk, a fall or a rise may have brought it beside one.
    %skip_unless(motion.steps, "@done")
    lda hk_sides
    and #HK_TOUCH_LEFT | HK_TOUCH_RIGHT
    bne @done
    %if !motion.slopes.least
        %if motion.slopes.most
    bit hk_mover_slopes
    bmi @contact
        %end
    lda hk_start_y
    cmp hk_place+1
    beq @done
@contact:
    %end
    ldx #HK_RIGHT
    lda hk_heading
    beq @done
    bpl @aimed
    ldx #HK_LEFT
@aimed:
    stx hk_going
    lda #1
    jsr hk_room_across
    jeq hk_report
@done:
%end
    rts
%if motion.ease.most

; If only a corner of the box was stopped on the way hk_going, moves it a pixel aside.
hk_ease:
    jsr @strip
    eor #$FF
    sec
    adc hk_area+2,x
    sta hk_area+2,x
    jsr hk_is_blocked
    bne @back
    jsr @strip
    clc
    adc hk_area,x
    sta hk_area,x
    jsr hk_is_blocked
    beq @done
    lda #HK_RIGHT
    beq @aside
@done:
    rts
@back:
    lda #HK_LEFT
@aside:
    sta hk_amount
    lda hk_going
    and #1
    eor #1
    ora hk_amount
    tax
    lda #1
    clc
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
    sta hk_heading+1            ; it comes down again by as much as it has climbed
    jsr hk_reopen_window
    lda #0
    sec
    sbc hk_wanted+1
    jmp hk_travel_y
@done:
    rts
%end
