%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Moves slot a across and then down or up, until its box is flush against slot b's.
;   in      X  slot a; Y  slot b, or HK_ALL_SLOTS; hk_dx, hk_dy  signed speeds
;   out     A  HK_TOUCH bits
;   keeps   X
%cost(check + "_slide")
.export {check}_slide
{check}_slide:
    stx hk_slot_a
    sty hk_solids
    lda #0
    sta hk_touched
    jsr {a}_fetch_a
    jcc @done
%for i = 0 .. 1
    %set n = axes[i]
    %set across = 1 - i
    ldx #{i}
    jsr hk_aim
    sta hk_room
    tax
    jeq @moved_{n}
    bit hk_d{n}
    bpl @aimed_{n}
    lda #0
@aimed_{n}:
    clc
    adc hk_a_lo{at[i]}
    clc
    adc #{lead[i] & 255}
    sta hk_probe{at[i]}                ; what the low bytes of a solid in the way are near
    lda hk_a_lo{at[across]}
    clc
    adc #{lead[across] & 255}
    sta hk_probe{at[across]}
    ldy #1
    ldx hk_solids
    bpl @solid_{n}
    ldy #{b_slots}
    ldx #{b_slots - 1}
@solid_{n}:
    %if window[across] < 256
    lda hk_probe{at[across]}
    sec
    sbc {b_low[across]},x
    cmp #{window[across]}
    bcs @next_{n}
    %end
    %if window[i] < 256
    lda hk_probe{at[i]}
    sec
    sbc {b_low[i]},x
    sec
    sbc hk_want
    bcc @near_{n}
    cmp #{window[i]}
    bcs @next_{n}
@near_{n}:
    %end
    %if same_group
    cpx hk_slot_a
    beq @next_{n}
    %end
    stx hk_slot_b
    sty hk_lines
    jsr {b}_fetch_b
    bcc @tested_{n}
    lda #{i}
    jsr hk_block
@tested_{n}:
    ldx hk_slot_b
    ldy hk_lines
@next_{n}:
    dex
    dey
    bne @solid_{n}                ; [[loop {b_slots}]]
    ldx #{i}
    lda hk_room
    jsr hk_advance
@moved_{n}:
%end
    ldx hk_slot_a
    %store_position(0)
    %store_position(1)
@done:
    lda hk_touched
    rts
%if wrappers

; Its C entry point.
_{check}_slide:
    %take_speeds()
    jsr popa
    %take_slots()
    jsr {check}_slide
    %return_byte()
%end
