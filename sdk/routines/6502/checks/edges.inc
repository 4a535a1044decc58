%# SPDX-License-Identifier: 0BSD
%# Placed boxes, cut off at the screen's edges, and the sweep of one box, the outer, over many.
%#
%# A placed box is a byte in each of four arrays. The inner boxes keep 255 less their right edge, and the outer box 255
%# less its left. Both tests across are then a compare that leaves the register alone and a branch on carry clear.
%# A box from column 255 to column 0 stands for none, since no box is wide enough to meet it.
%include "settle.inc"
%scratch("edges", "hk_outer", 1, "fast", "the slot of the box that others are swept with")
%scratch("edges", "hk_inv_left", 1, "fast", "its edges: 255 less the left one")
%scratch("edges", "hk_right", 1, "fast", "")
%scratch("edges", "hk_upper", 1, "fast", "")
%scratch("edges", "hk_lower", 1, "fast", "")
%scratch("edges", "hk_inner", 1, "fast", "the slot of the box that it meets")

%define inner_edges() = ["left", "inv_right", "top", "bottom"]
%define outer_edges() = ["inv_left", "right", "top", "bottom"]

%# Slot X's shape goes to Y, or it goes to `none`. A slot in records has its position copied, since X must stay.
%macro find_for_placing(side, none)
    %set g = side.group
    %if g.stride > 1
    stx hk_inner
        %enter_slot(g, "x")
        %for i = 0 .. 1
            %with_field("lda", g, g.low[i], "x")
    sta hk_{i ? "lower" : "right"}
        %end
        %find_side(side, "x", "@entered{none}")
    ldx hk_inner
    %else
        %find_side(side, "x", "@{none}")
    %end
%end

%# Where %find_for_placing goes.
%macro none_label(side, none)
    %if side.group.stride > 1
@entered{none}:
    ldx hk_inner
    %end
@{none}:
%end

%# Then, one axis. Stores the first pixel, inverted if asked, or for "x" keeps it there. Leaves the last in A. The
%# carry must be clear. The y axis comes first, and leaves it so.
%macro place_axis(side, i, first, inverted, none)
    %set along = side.along[i]
; Its edges {way(i)}.
    %if side.group.stride > 1
    lda hk_{i ? "lower" : "right"}
    %else
        %with_field("lda", side.group, side.group.low[i], "x")
    %end
    %if along.first_least < 0
    eor #$80                    ; as a signed number, so that overflow means outside 0..255
        %by_first("adc", side, i, "y")
    bvc @inside{id}
        %if along.first_most > 0
    jmi @{none}                 ; it starts past 255
        %end
    eor #$80
    clc
        %by_span("adc", side, i, "y")
    jcc @{none}                 ; it ends before 0
        %if first == "x"
    ldx #0                      ; cut off at the near edge
        %else
    pha
    lda #{inverted ? 255 : 0}   ; cut off at the near edge
    sta {first}
    pla
        %end
    bcs @cut{id}
@inside{id}:
    eor #$80
    clc
    %elif along.first_most > 0
        %by_first("adc", side, i, "y")
    jcs @{none}                 ; it starts past 255
    %end
    %repeat("eor #$FF", inverted)
    {first == "x" ? "tax" : "sta " + first}
    %repeat("eor #$FF", inverted)
    %by_span("adc", side, i, "y")
    bcc @placed{id}
    lda #255                    ; cut off at the far edge
@cut{id}:
    %repeat("clc", i)
@placed{id}:
%end

%# Places every slot of a side in the arrays whose names start with `boxes`. With `returns`, that ends the routine.
%macro place_side(side, boxes, is_outer, returns)
    %set edges = is_outer ? outer_edges() : inner_edges()
    %set none = "none{id}"
; Places each {side.name}.
    ldx #{side.group.upper}_SLOTS-1
@place{id}:
    %find_for_placing(side, none)
    clc
    %place_axis(side, 1, "{boxes}_top,x", 0, none)
    sta {boxes}_bottom,x
    %place_axis(side, 0, "{boxes}_{edges[0]},x", is_outer, none)
    %repeat("eor #$FF", !is_outer)
@store{id}:
    sta {boxes}_{edges[1]},x
    dex
    jpl @place{id}              ; [[loop {side.group.slots}]] slots
    {returns ? "rts" : "jmp @all_placed{id}"}
    %none_label(side, none)
    lda #{is_outer ? 0 : 255}   ; no box
    sta {boxes}_{edges[0]},x
    jmp @store{id}
    %if !returns
@all_placed{id}:
    %end
%end
