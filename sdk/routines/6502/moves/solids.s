%# SPDX-License-Identifier: 0BSD
%# The list of solid actors near the moving box.
%include "state.inc"
%for edge in ["left", "top", "right", "bottom", "number"]
    %scratch("motion", "hk_near_{edge}", motion.solids, "ram", edge == "left" ? "the listed actors, in the window" : "")
%end
%scratch("motion", "hk_other", 1, "ram", "the actor that is being listed or looked at")
%scratch("motion", "hk_other_place", 4, "ram", "its position: low bytes, then high")
%scratch("motion", "hk_sieve", 4, "fast", "by axis the low byte where nearness starts, and then how far it goes")
%scratch("motion", "hk_slack", 1, "fast", "how far from the box an actor can matter")

; Lists the solid actors that can matter to one piece of the move.
hk_gather_near:
%if motion.steps.most
    lda #HK_MARGIN              ; a step may also be carried
    %if !motion.steps.same
    bit hk_mover_steps
    jmi hk_gather
    %end
%end
%if !motion.steps.least
    %for i = 0 .. 1
    lda hk_wanted{at(i)}
    bpl @unsigned_{axes[i]}
    eor #$FF
    clc
    adc #1
@unsigned_{axes[i]}:
        %if i == 0
    sta hk_slack
        %end
    %end
    cmp hk_slack                ; any other move needs only the greater of its speeds
    bcs @greater
    lda hk_slack
@greater:
    cmp #HK_PIECE
    jcc hk_gather
    lda #HK_PIECE
%end
    jmp hk_gather

; Lists all that can matter to a push.
hk_gather_all:
%number("HK_PUSH_SLACK", push_slack(), "how far from the box an actor can matter to a push")
%if !motion.remembers.most
    lda hk_body+2               ; it keeps a pixel of the box, so it is shorter than the box's longer side
    sec
    sbc hk_body
    sta hk_slack
    lda hk_body+3
    sbc hk_body+1
    cmp hk_slack
    bcs @longer
    lda hk_slack
@longer:
    cmp #HK_PUSH_SLACK
    bcc hk_gather
%end
    lda #HK_PUSH_SLACK

; Lists those within A pixels of the hull.
hk_gather:
    sta hk_slack
    ldx #0
    stx hk_near
%if motion.riders
    dex                         ; HK_NOTHING
    stx hk_met
%end
%if motion.gatherer.least == 0
    ldx hk_mover_gatherer
    bne @some
    rts
@some:
%end
%for g = 1 .. len(motion.gatherers) - 1
    ldx hk_mover_gatherer
    cpx #{g}
    jeq {motion.gatherers[g - 1]}
%end
    jmp {motion.gatherers[len(motion.gatherers) - 1]}

; Lists an actor, if it is in the window.
;   in      A  its number; hk_other_place; hk_obstacle  its offsets plus 128, and its sizes less one
hk_list_actor:
    ldy hk_near
    sta hk_near_number,y
%for i = 0 .. 1
    %set n = axes[i]
    lda hk_other_place{at(i)}   ; X and A = how far it is from the moving slot on {n}
    sec
    sbc hk_place{at(i)}
    sta hk_amount
    lda hk_other_place+{i + 2}
    sbc hk_place+{i + 2}
    tax
    bcs @pages_{n}
    eor #$FF
@pages_{n}:
    cmp #4                      ; the other end of the world must not seem near
    jcs @far
    lda hk_amount               ; and then its first pixel in the window
    %for part in ["hk_obstacle" + at(i), "hk_hull" + at(i)]
    clc
    adc {part}
    bcc @added{id}
    inx
@added{id}:
    %end
    sec
    sbc {byte_of(motion.from[i])}
    sta hk_near_{i ? "top" : "left"},y
    bcs @first_{n}
    dex
@first_{n}:
    clc
    adc hk_obstacle+{i + 2}
    inx                         ; the first pixel's high byte: 0 in the window, and 255 before it
    beq @before_{n}
    dex
    jne @far
    bcc @last_{n}
    lda #255
    bcs @last_{n}
@before_{n}:
    jcc @far
    pha
    txa
    sta hk_near_{i ? "top" : "left"},y
    pla
@last_{n}:
    sta hk_near_{i ? "bottom" : "right"},y
    %if !motion.remembers.most
    clc                         ; it must be within the slack of the box itself
    adc hk_slack
    bcs @not_before_{n}
    cmp hk_body{at(i)}
    jcc @far
@not_before_{n}:
    lda hk_body+{i + 2}
    clc
    adc hk_slack
    cmp hk_near_{i ? "top" : "left"},y
    jcc @far
    %end
%end
    inc hk_near
@far:
    rts

; Copies listed actor Y to hk_obstacle.
;   out     A  its number
hk_take_actor:
%copy("hk_obstacle", "hk_near_left,y")
%copy("hk_obstacle+1", "hk_near_top,y")
%copy("hk_obstacle+2", "hk_near_right,y")
%copy("hk_obstacle+3", "hk_near_bottom,y")
    lda hk_near_number,y
    rts

; Takes in each listed actor that hk_kinds names.
hk_look_at_actors:
%if motion.riders
    %copy("hk_met", "#HK_NOTHING")
%end
    ldy #0
@actor:
%if motion.riders || motion.platforms
    lda hk_near_number,y
%end
%if motion.riders
    cmp hk_ignored
    beq @next
%end
%if motion.platforms
    cmp {byte_of(motion.first_platform)}
    lda #HK_STOP_SOLID
    adc #0
    and hk_kinds
    beq @next
%elif motion.push && has_footing()
    lda #HK_STOP_SOLID
    and hk_kinds
    beq @next
%end
%for i = 0 .. 1
    lda hk_area+{i + 2}
    cmp hk_near_{i ? "top" : "left"},y
    bcc @next
    lda hk_near_{i ? "bottom" : "right"},y
    cmp hk_area{at(i)}
    bcc @next
%end
    jsr hk_take_actor
    jsr hk_meet_obstacle
%if motion.riders
    bcc @next
    %copy("hk_met", "hk_near_number,y")
%end
@next:
    iny
    cpy hk_near
    bne @actor                  ; [[loop {motion.solids}]]
    rts
