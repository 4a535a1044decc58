%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Finds the cells under hk_a.
;   out     hk_cell_lo, hk_cell_hi  the first column and row, signed; hk_cell_span  how many more of each
hk_map_cover:
%for i = 0 .. 1
    lda hk_a_lo{at[i]}
    clc
    adc hk_a_from{at[i]}
    tay
    lda hk_a_hi{at[i]}
    adc #0
    ror a                       ; the sum has 17 bits
    sta hk_cell_hi{at[i]}
    tya
    ror a
    %for bit = 2 .. cell_shift
    lsr hk_cell_hi{at[i]}
    ror a
    %end
    sec
    sbc #{128 >> cell_shift}                      ; the 128 that offsets are raised by, in cells
    sta hk_cell_lo{at[i]}
    bcs @span_{axes[i]}
    dec hk_cell_hi{at[i]}
@span_{axes[i]}:
    tya
    and #{cell - 1}
    clc
    adc hk_a_span{at[i]}
    %for bit = 1 .. cell_shift
    lsr a
    %end
    sta hk_cell_span{at[i]}
%end
%if mixed_cells
    lda hk_map_mask
    cmp #7
    beq @done
    ldx #1
@halve:                         ; cells of 16 are pairs of the cells of 8 found above
    lda hk_cell_hi,x
    asl a
    ror hk_cell_hi,x
    ror hk_cell_lo,x
    lda hk_cell_span,x
    adc #0
    lsr a
    sta hk_cell_span,x
    dex
    bpl @halve                  ; [[loop 2]]
@done:
%end
    rts

; Cuts those cells to the map along one axis.
;   in      X  axis
;   out     carry clear if none is left
hk_map_clip:
    lda hk_cell_hi,x
    bpl @far_end
    lda hk_cell_lo,x
    clc
    adc hk_cell_span,x
    bcc @done
    sta hk_cell_span,x
    lda #0
    sta hk_cell_lo,x
    sta hk_cell_hi,x
@far_end:
    lda hk_map_size_lo,x
    clc
    sbc hk_cell_lo,x
    tay
    lda hk_map_size_hi,x
    sbc hk_cell_hi,x
    bcc @done
    bne @done
    tya
    cmp hk_cell_span,x
    bcs @done
    sta hk_cell_span,x
    sec
@done:
    rts

; Gathers the flags of those cells.
;   out     A  every flag that one of them has
hk_map_gather:
%for i = 0 .. 1
    lda hk_cell_lo{at[i]}
    clc
    adc hk_cell_span{at[i]}
    tay
    lda hk_cell_hi{at[i]}
    bmi @partly_outside
    adc #0
    cpy hk_map_size_lo{at[i]}
    sbc hk_map_size_hi{at[i]}
    bcs @partly_outside
%end
    lda #0
    jmp @inside
@partly_outside:
    ldx #0
    jsr hk_map_clip
    lda hk_map_outside
    bcc @done
    inx
    jsr hk_map_clip
    lda hk_map_outside
    bcs @inside
@done:
    rts
@inside:
    sta hk_found
    %find_cell()
@row:
    ldx hk_cell_span
@cell:
    txa
    tay
    lda (hk_pointer),y
    tay
    lda (hk_map_tiles),y
    ora hk_found
    sta hk_found
    dex
    bpl @cell                   ; [[loop {(largest[0] + cell - 2) / cell + 1}]]
    dec hk_cell_span+1
    bmi @done
    lda hk_pointer
    clc
    adc hk_map_size_lo
    sta hk_pointer
    lda hk_pointer+1
    adc hk_map_size_hi
    sta hk_pointer+1
    jmp @row                    ; [[loop {(largest[1] + cell - 2) / cell + 1}]]
%set mask = mixed_cells ? "hk_map_mask" : "#" + (cell - 1)
%for i = 0 .. 1
    %set speed = "hk_d" + axes[i]

; Moves hk_a by {speed}, looking at each {i ? "row" : "column"} of cells that it would enter, the nearest first.
hk_map_step_{axes[i]}:
    lda #0
    sta hk_lines
    sec
    sbc {speed}
    sta hk_want
    lda hk_a_lo{at[i]}
    clc
    adc hk_a_from{at[i]}
    ldy {speed}
    bmi @aimed
    sty hk_want
    clc
    adc hk_a_span{at[i]}
    eor #$FF
@aimed:
    and {mask}                     ; the pixels left in the leading edge's cell
@line:
    cmp hk_want
    bcs @move
    sta hk_room
    jsr hk_map_cover
    bit {speed}
    bmi @behind
    lda hk_cell_span{at[i]}
    sec
    adc hk_lines
    adc hk_cell_lo{at[i]}
    bcc @look
    inc hk_cell_hi{at[i]}
    jmp @look
@behind:
    lda hk_cell_lo{at[i]}
    clc
    sbc hk_lines
    bcs @look
    dec hk_cell_hi{at[i]}
@look:
    sta hk_cell_lo{at[i]}
    lda #0
    sta hk_cell_span{at[i]}
    jsr hk_map_gather
    %if i == 1
    bit hk_dy
    bmi @rising
    and hk_map_floors
    jmp @judge
@rising:
    %end
    and #{solid}
    %if i == 1
@judge:
    %end
    bne @stopped
    inc hk_lines
    lda hk_room
    sec
    adc {mask}
    jmp @line                   ; [[loop {128 / cell + 1}]]
@stopped:
    lda hk_room
@move:
    ldx #{i}
    jmp hk_advance
%end
