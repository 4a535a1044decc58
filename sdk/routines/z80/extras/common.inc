%# SPDX-License-Identifier: 0BSD
%# Macros for all of this folder. sdk/routines/extras/extras.h lists the variables that the templates are given.
%# A box is four bytes: its offset plus 128 and its span on the x axis, then the same on y. `box_at` finds an axis.
%set at = ["", "+1"]
%set box_at = ["", "+2"]

%macro cost(label)
;   cost    [[bytes({label})]] bytes, at most [[cycles({label})]] T-states with the call
%end

%# HL = table + A.
%macro index(table)
    add a,low ({table})
    ld l,a
    adc a,high ({table})
    sub l
    ld h,a
%end

%# Jumps to `none`, or returns if that is "", with carry clear.
%macro leave_if_zero(none)
    %if none == ""
    ret z
    %else
    jrx z,{none}
    %end
%end

%# Points HL at the box of slot BC, or leaves if the slot is empty or its frame lacks the box.
%macro find_box(body, frame, frames, empty, some_lack, none)
    ld hl,{frame}
    add hl,bc
    ld a,(hl)
    %if empty >= 0
    cp {empty}
        %leave_if_zero(none)
    %end
    %if frames <= 64
    add a,a
    add a,a
        %index(body + "_boxes")
    %else
    push bc
    ld l,a
    ld h,b
    add hl,hl
    add hl,hl
    ld bc,{body}_boxes
    add hl,bc
    pop bc
    %end
    %if some_lack
    inc hl
    ld a,(hl)
    dec hl
    cp $FF
        %leave_if_zero(none)
    %end
%end

%# HL = a position of slot BC. Only A is lost.
%macro load_position(lows, highs)
    ld hl,{lows}
    add hl,bc
    %if world
    ld a,(hl)
    ld hl,{highs}
    add hl,bc
    ld h,(hl)
    ld l,a
    %else
    ld l,(hl)
    ld h,b
    %end
%end

%# Stores HL as a position of slot BC of a.
%macro store_position(i)
    ex de,hl
    ld hl,{a_low[i]}
    add hl,bc
    ld (hl),e
    %if world
    ld hl,{a_high[i]}
    add hl,bc
    ld (hl),d
    %end
%end

%# Points HL at the cell of column DE and row HL, which is inside the map.
%macro find_cell()
    push de
    add hl,hl
    ld de,(hk_map_rows)
    add hl,de
    ld a,(hl)
    inc hl
    ld h,(hl)
    ld l,a
    pop de
    add hl,de
    ld de,(hk_map_cells)
    add hl,de
%end

%# Fetches slot A of a and slot L of b, or returns with carry clear.
%macro fetch_both()
    %if same_group
    cp l
    ret z
    %end
    ld h,a
    ld c,l
    push hl
    call {b}_fetch_b
    pop hl
    ret nc
    ld c,h
    call {a}_fetch_a
    ret nc
%end

%# Takes C's third and fourth arguments, two bytes, off the stack into E and D.
%macro take_speeds()
    pop bc
    pop de
    push bc
%end

%macro return_carry()
    sbc a,a
    and 1
    ret
%end

%macro clear_hits()
    ld hl,{check}_count
    ld (hl),0
    ld hl,{check}_full
    ld (hl),0
%end

%# Loads axis `i` of the box at HL into E and D. The x axis comes first, and leaves HL at the y axis.
%macro load_box(i)
    ld e,(hl)
    inc hl
    ld d,(hl)
    %if i == 0
    inc hl
    %end
%end

%# Calls hk_reach for the move on axis `i`, and returns if hk_a never gets to hk_b there.
%macro reach_or_return(i)
    call hk_measure_{axes[i]}
    ld bc,(hk_dx)
    %if i == 0
    ld b,c
    %end
    call hk_reach
    ret nc
%end

%# A = how many more cells a box covers after its first, from the low byte of its first pixel and its span.
%macro count_cells(first, span)
    ld a,{first}
    and {cell - 1}
    add a,{span}
    %for bit = 1 .. cell_shift
    rrca
    %end
    and {255 >> cell_shift:x}
%end
