%# SPDX-License-Identifier: 0BSD
%# Macros for all of this folder. sdk/routines/extras/extras.h lists the variables that the templates are given.
%# Two-byte work variables hold x, then y, so that X can choose the axis.
%set at = ["", "+1"]

%macro cost(label)
;   cost    [[bytes({label})]] bytes, at most [[cycles({label})]] cycles with the call
%end

%# Loads a slot's frame into `register`, and goes to `none` if the slot is empty or the frame lacks the box.
%macro load_frame(register, index, body, frame, empty, some_lack, none)
    ld{register} {frame},{index}
    %if empty >= 0
    cp{register} #{empty}
    jeq {none}
    %end
    %if some_lack
    lda {body}_span_x,{register}
    jmi {none}
    %end
%end

%# Copies hk_a's position on an axis back to slot X.
%macro store_position(i)
    lda hk_a_lo{at[i]}
    sta {a_low[i]},x
    %if world
    lda hk_a_hi{at[i]}
    sta {a_high[i]},x
    %end
%end

%# The start of a C entry point whose last two arguments are dx and dy.
%macro take_speeds()
    sta hk_dy
    jsr popa
    sta hk_dx
%end

%# Takes slots a and b from C into X and Y. A holds b.
%macro take_slots()
    pha
    jsr popa
    tax
    pla
    tay
%end

%macro return_byte()
    ldx #0
    rts
%end

%macro return_carry()
    lda #0
    tax
    rol a
    rts
%end

%# Points hk_pointer at the cell in hk_cell_lo and hk_cell_hi, which is inside the map.
%macro find_cell()
    lda hk_cell_lo+1
    asl a
    %if tallest_map > 128
    tax
    lda hk_cell_hi+1
    rol a
    tay
    txa
    adc hk_map_rows
    sta hk_pointer
    tya
    adc hk_map_rows+1
    sta hk_pointer+1
    ldy #0
        %set rows = "hk_pointer"
    %else
    tay
        %set rows = "hk_map_rows"
    %end
    lda ({rows}),y              ; carry stays clear from here: no sum passes $FFFF
    adc hk_cell_lo
    tax
    iny
    lda ({rows}),y
    adc hk_cell_hi
    tay
    txa
    adc hk_map_cells
    sta hk_pointer
    tya
    adc hk_map_cells+1
    sta hk_pointer+1
%end

%# Fetches slot X of a and slot Y of b, or goes to `miss`.
%macro fetch_both(miss)
    sty hk_slot_b
    %if same_group
    cpx hk_slot_b
    beq {miss}
    %end
    jsr {a}_fetch_a
    bcc {miss}
    ldx hk_slot_b
    jsr {b}_fetch_b
    bcc {miss}
%end

%macro clear_hits()
    lda #0
    sta {check}_count
    sta {check}_full
%end
