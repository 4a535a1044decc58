%# SPDX-License-Identifier: 0BSD
%# It takes no arguments.
%scratch("pairs", "hk_sweep_length", 2, "ram", "the speeds without their signs")
%scratch("pairs", "hk_sweep_enter", 2, "ram", "after how many pixels a first overlaps b, on each axis")
%scratch("pairs", "hk_sweep_leave", 2, "ram", "and last")
%scratch("pairs", "hk_sweep_error", 2, "ram", "how far each axis is towards its next pixel")
%scratch("pairs", "hk_sweep_steps", 1, "ram", "the longer length")

; When, going along one axis, work box a overlaps b there.
;   in      X  axis
;   out     carry set if it ever does; hk_sweep_length, hk_sweep_enter and hk_sweep_leave
hk_sweep_axis:
    jsr hk_pair_measure
    bcc @miss
    sta hk_sweep_enter,x
    lda hk_dx,x
    sta hk_sweep_length,x
    bpl @forward
    lda #0
    sbc hk_dx,x
    sta hk_sweep_length,x
    lda hk_sweep_enter,x        ; going back, what counts is from b's first pixel to a's last
    sec
    sbc hk_pair_distance
    sta hk_pair_distance
    tya
    eor #$FF
    adc #0
    tay
@forward:
    lda hk_pair_distance        ; it leaves after that distance, unless b is behind it
    cpy #0
    beq @leave
    bmi @miss
    lda #$FF
@leave:
    sta hk_sweep_leave,x
    lda hk_pair_distance        ; and enters both spans earlier
    sec
    sbc hk_sweep_enter,x
    bcs @apart
    dey
    bpl @apart
    lda #0                      ; they overlap from the start
    tay
@apart:
    sta hk_sweep_enter,x
    tya
    bne @miss
    lda hk_sweep_length,x       ; does it go that far?
    cmp hk_sweep_enter,x
    rts
@miss:
    clc
    rts

; Does work box a meet b on its way along hk_dx, hk_dy? Each axis alone must reach b, which turns most pairs away.
; Then it walks the line until both have, and sees whether one has gone past by then.
;   out     carry set if so, and then hk_dx, hk_dy lead to the first contact
hk_sweep:
%for i = 0 .. 1
    ldx #{i}
    jsr hk_sweep_axis
    bcc @miss
%end
    lda hk_sweep_length         ; the line has a step for each pixel of its longer side
    cmp hk_sweep_length+1
    bcs @longer
    lda hk_sweep_length+1
@longer:
    sta hk_sweep_steps
    lsr a
    sta hk_sweep_error
    sta hk_sweep_error+1
    ldx #0                      ; X, Y: how far it has gone
    ldy #0
@walk:
    cpx hk_sweep_enter          ; has it reached b on both axes?
    bcc @step
    cpy hk_sweep_enter+1
    bcs @arrived
@step:
%for i = 0 .. 1
    lda hk_sweep_error{at(i)} ; {axes[i]} moves in `length` of every `steps` steps
    clc
    adc hk_sweep_length{at(i)}
    cmp hk_sweep_steps
    bcc @stay_{axes[i]}
    sbc hk_sweep_steps
    in{axes[i]}
@stay_{axes[i]}:
    sta hk_sweep_error{at(i)}
%end
    jmp @walk                   ; [[loop 129]]: a speed has up to 128 steps, and the start counts
@miss:
    clc
    rts
@arrived:
%for i = 0 .. 1
    t{axes[i]}a                         ; has it left b on {axes[i]}?
    clc
    sbc hk_sweep_leave{at(i)}
    bcs @miss
%end
%for n in axes
    t{n}a                         ; give the distance its speed's sign
    bit hk_d{n}
    bpl @signed_{n}
    eor #$FF
    clc
    adc #1
@signed_{n}:
    sta hk_d{n}
%end
    sec
    rts
