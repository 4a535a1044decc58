%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Works out every slot's first and last pixel on both axes, cut off at 0 and 65535.
{a}_place_all:
    ldx #{a_slots - 1}
@slot:
    %load_frame("y", "x", a, a_frame, a_empty, a_some_lack, "@none")
%for i = 0 .. 1
    %set n = axes[i]
    %set first = a + "_first_" + n
    %set last = a + "_last_" + n
    lda {a}_from_{n},y
    eor #$80
    clc
    %if a_first_least[i] < 0
    bpl @ahead_{n}
    adc {a_low[i]},x
    sta {first}_lo,x
    lda {a_high[i]},x
    adc #$FF
    bcs @first_{n}
    lda {first}_lo,x    ; it starts before 0
    adc {a}_span_{n},y
    jcc @none
    sta {last}_lo,x
    lda #0
    sta {first}_lo,x
    sta {first}_hi,x
    jmp @last_{n}
@ahead_{n}:
    %end
    adc {a_low[i]},x
    sta {first}_lo,x
    lda {a_high[i]},x
    adc #0
    jcs @none
    %if a_first_least[i] < 0
@first_{n}:
    clc
    %end
    sta {first}_hi,x
    lda {first}_lo,x
    adc {a}_span_{n},y
    sta {last}_lo,x
    lda {first}_hi,x
    adc #0
    bcc @last_{n}
    lda #$FF
    sta {last}_lo,x
@last_{n}:
    sta {last}_hi,x
%end
    jmp @next
@none:
    lda #$FF                    ; only a box as wide as the world could meet this one
    sta {a}_first_x_hi,x
    lda #0
    sta {a}_last_x_hi,x
@next:
    dex
    jpl @slot                   ; [[loop {a_slots}]]
    rts
