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
    beq @moved_{n}
    ldx hk_solids
    bpl @solid_{n}
    ldx #{b_slots - 1}
@solid_{n}:
    %if window[across] < 256
    lda hk_a_lo{at[across]}             ; most solids are too far to one side, as the low bytes show
    sec
    sbc {b_low[across]},x
    clc
    adc #{lead[across] & 255}
    cmp #{window[across]}
    bcs @next_{n}
    %end
    %if same_group
    cpx hk_slot_a
    beq @next_{n}
    %end
    jsr {b}_fetch_b
    bcc @next_{n}
    stx hk_slot_b
    lda #{i}
    jsr hk_block
    ldx hk_slot_b
@next_{n}:
    bit hk_solids
    bpl @advance_{n}
    dex
    bpl @solid_{n}                ; [[loop {b_slots}]]
@advance_{n}:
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
