%# SPDX-License-Identifier: 0BSD
%# The list of solid actors near the moving box.
%include "state.inc"
%for edge in ["left", "top", "right", "bottom", "number"]
    %scratch("motion", "hk_near_{edge}", motion.solids, "ram", edge == "left" ? "the listed actors, in the window" : "")
%end
%scratch("motion", "hk_other", 1, "ram", "the actor that is being listed or looked at")
%scratch("motion", "hk_other_place", 4, "ram", "its position: low bytes, then high")
%scratch("motion", "hk_origin", 4, "ram", "where the window starts, plus 128: low bytes, then high")
%scratch("motion", "hk_sieve", 4, "ram", "by axis the low byte where nearness starts, and then how far it goes")
%scratch("motion", "hk_slack", 1, "ram", "how far from the box an actor can matter")

; Lists the solid actors that can matter to one piece of the move.
hk_gather_near:
    lda #HK_MARGIN              ; a step may also be carried
%if !motion.steps.same || !motion.steps.most
    %if motion.steps.most
    bit hk_mover_steps
    bmi @slack
    %end
    lda hk_wanted
    ora hk_wanted+1
    cmp #HK_PIECE
    bcc @slack
    lda #HK_PIECE
@slack:
%end
%if motion.remembers.most
    ldx {byte_of(motion.remembers)}
    bmi hk_gather_all
%end
    jmp hk_gather

; Lists all that can matter to a push.
hk_gather_all:
%if motion.remembers.most
    lda #128
%else
    lda #HK_FURTHEST_PUSH
%end
hk_gather:
    sta hk_slack
    lda #0
    sta hk_near
%if motion.gatherer.least == 0
    ldx hk_mover_gatherer
    bne @some
    rts
@some:
%end
%for i = 0 .. 1
    lda {byte_of(motion.from[i])}
    sec
    sbc hk_hull{at(i)}
    ldx hk_place+{i + 2}
    bcs @after_{axes[i]}
    dex
@after_{axes[i]}:
    clc
    adc hk_place{at(i)}
    sta hk_origin{at(i)}
    bcc @origin_{axes[i]}
    inx
@origin_{axes[i]}:
    stx hk_origin+{i + 2}
%end
%for g = 1 .. len(motion.gatherers) - 1
    ldx hk_mover_gatherer
    cpx #{g}
    jeq {motion.gatherers[g - 1]}
%end
    jmp {motion.gatherers[len(motion.gatherers) - 1]}

; Works out hk_sieve on one axis, for a body whose last pixels are up to Y - 128 from its position, and whose frames
; cover A pixels less one. An actor can be near only if its position's low byte less hk_sieve is at most hk_sieve+2.
;   in      X  axis
hk_set_sieve:
    clc
    adc hk_body+2,x
    ror a                       ; in halves, so that the sum fits
    sta hk_sieve+2,x
    lda hk_body,x
    lsr a
    eor #$FF
    sec
    adc hk_sieve+2,x
    sec
    adc hk_slack
    bcs @all
    asl a
    bcc @range
@all:
    lda #255
@range:
    sta hk_sieve+2,x
    tya
    eor #$FF
    sec
    adc hk_origin,x
    clc
    adc hk_body,x
    sec
    sbc hk_slack
    sta hk_sieve,x
    rts

; Lists an actor, if it is in the window.
;   in      A  its number; hk_other_place; hk_obstacle  its offsets plus 128, and its sizes less one
hk_list_actor:
    ldy hk_near
    sta hk_near_number,y
%for i = 0 .. 1
    %set n = axes[i]
    lda hk_other_place+{i + 2}        ; the other end of the world must not seem near
    sec
    sbc hk_place+{i + 2}
    bcs @pages_{n}
    eor #$FF
@pages_{n}:
    cmp #4
    jcs @far
    lda hk_other_place{at(i)}
    sec
    sbc hk_origin{at(i)}
    sta hk_amount
    lda hk_other_place+{i + 2}
    sbc hk_origin+{i + 2}
    tax
    lda hk_amount
    clc
    adc hk_obstacle{at(i)}
    sta hk_near_{i ? "top" : "left"},y
    bcc @first_{n}
    inx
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
    ldy #0
@actor:
    jsr hk_take_actor
%if motion.riders
    cmp hk_ignored
    beq @next
%end
%if motion.platforms
    cmp {byte_of(motion.first_platform)}
    lda #HK_STOP_SOLID
    adc #0
%else
    lda #HK_STOP_SOLID
%end
    and hk_kinds
    beq @next
    jsr hk_meet_obstacle
    bcc @next
    %copy("hk_met", "hk_near_number,y")
@next:
    iny
    cpy hk_near
    bne @actor                  ; [[loop {motion.solids}]]
    rts
