%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Is the pixel at hk_x, hk_y in hk_a?
;   out     carry set if so
;   keeps   X
hk_point:
%for i = 0 .. 1
    %set n = axes[i]
    lda hk_{n}
    sec
    sbc hk_a_lo{at[i]}
    tay
    lda hk_{n}+1
    sbc hk_a_hi{at[i]}
    bcs @ahead_{n}
    cmp #$FF
    bne @miss
    tya
    sbc hk_a_from{at[i]}
    bcs @near_{n}
    rts
@ahead_{n}:
    bne @miss
    tya
    sbc hk_a_from{at[i]}
    bcs @miss
@near_{n}:
    eor #$80                    ; now the distance from the box's first pixel
    clc
    sbc hk_a_span{at[i]}
    bcs @miss
%end
    sec
    rts
@miss:
    clc
    rts
