%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%# Turns the pixel on axis `i` into its cell, and gives up unless that, and hk_cell_span more if `run`, are inside.
%macro find_inside(i, run)
    lda hk_cell_lo{at[i]}
    %for bit = 1 .. cell_shift
    lsr hk_cell_hi{at[i]}
    ror a
    %end
    sec
    sbc #{128 >> cell_shift}
    sta hk_cell_lo{at[i]}
    bcs @cell_{axes[i]}
    dec hk_cell_hi{at[i]}
    bmi @unsure
@cell_{axes[i]}:
    %if run
    clc
    adc hk_cell_span
    tay
    lda hk_cell_hi{at[i]}
    adc #0
    cpy hk_map_size_lo{at[i]}
    %else
    cmp hk_map_size_lo{at[i]}
    lda hk_cell_hi{at[i]}
    %end
    sbc hk_map_size_hi{at[i]}
%end
%for i = 0 .. 1
    %set speed = "hk_d" + axes[i]

; The short way to judge a move that enters one {i ? "row" : "column"} of cells, all inside the map.
;   in      hk_cell_lo, hk_cell_hi  plus 128: the leading edge's new {axes[i]}, and the box's first {axes[1 - i]}
;           A  the box's last {axes[1 - i]}, from the start of its first cell; hk_goal  the position's new low byte
;   out     carry set if the move is of another kind; otherwise hk_goal and hk_touched
hk_map_peek_{axes[i]}:
    %for bit = 1 .. cell_shift
    lsr a
    %end
    sta hk_cell_span
    lda {speed}
    clc
    adc #{cell}
    cmp #{2 * cell + 1}
    bcs @unsure
    lda hk_cell_lo{at[i]}
    sta hk_found
    %find_inside(1 - i, 1)
    bcs @unsure
    %find_inside(i, 0)
    bcc @inside
@unsure:
    sec
    rts
@inside:
    %find_cell()
    %if i == 0
    ldx hk_cell_span
@cell:
    ldy #0
    lda (hk_pointer),y
    tay
    lda (hk_map_tiles),y
    and #{solid}
    bne @stopped
    dex
    bmi @free
    lda hk_pointer
    adc hk_map_size_lo
    sta hk_pointer
    lda hk_pointer+1
    adc hk_map_size_hi
    sta hk_pointer+1
    jmp @cell                   ; [[loop {(largest[1] + cell - 2) / cell + 1}]]
    %else
    ldx hk_map_floors
    bit hk_dy
    bpl @cell
    ldx #{solid}
@cell:
    ldy hk_cell_span
    lda (hk_pointer),y
    tay
    txa
    and (hk_map_tiles),y
    bne @stopped
    dec hk_cell_span
    bpl @cell                   ; [[loop {(largest[0] + cell - 2) / cell + 1}]]
    %end
@free:
    rts                         ; carry is still clear
@stopped:                       ; take back the pixels that went into the cell
    lda hk_found
    ora #{256 - cell:x}
    eor #$FF
    ldy #HK_TOUCH_{i ? "TOP" : "LEFT"}
    bit {speed}
    bmi @back
    adc #{255 - cell:x}
    ldy #HK_TOUCH_{i ? "BOTTOM" : "RIGHT"}
@back:
    sec
    adc hk_goal
    sta hk_goal
    tya
    %if i == 1
    ora hk_touched
    %end
    sta hk_touched
    clc
    rts
%end
