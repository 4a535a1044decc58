%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Does hk_a meet hk_b on its way along hk_dx, hk_dy?
;   out     carry set if so, and then hk_dx, hk_dy lead to the first contact
hk_sweep:
    jsr hk_cut
    bcc @miss
%for i = 0 .. 1
    ldx #{i}
    jsr hk_aim
    sta hk_length{at[i]}
    jsr hk_reach
    bcc @miss
%end
    ; Each axis alone reaches it. Walk the line until both have, and see whether one has gone past by then.
    lda hk_length
    cmp hk_length+1
    bcs @longer
    lda hk_length+1
@longer:
    sta hk_want
    lsr a
    sta hk_error
    sta hk_error+1
    ldx #0
    ldy #0
@walk:
    cpx hk_enter
    bcc @step
    cpy hk_enter+1
    bcs @arrived
@step:
%for i = 0 .. 1
    lda hk_error{at[i]}
    clc
    adc hk_length{at[i]}
    cmp hk_want
    bcc @stay_{axes[i]}
    sbc hk_want
    in{axes[i]}
@stay_{axes[i]}:
    sta hk_error{at[i]}
%end
    jmp @walk                   ; [[loop 129]]
@miss:
    clc
    rts
@arrived:
%for i = 0 .. 1
    t{axes[i]}a
    clc
    sbc hk_leave{at[i]}
    bcs @miss
%end
%for n in axes
    t{n}a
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
