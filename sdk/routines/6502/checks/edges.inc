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

%# Then, one axis. Stores the first pixel, inverted if asked, and leaves the last in A. The carry must be clear, and
%# stays so.
%macro place_axis(side, i, first, inverted, none)
    %set along = side.along[i]
    %if side.group.stride > 1
    lda hk_{i ? "lower" : "right"}
    %else
        %with_field("lda", side.group, side.group.low[i], "x")
    %end
    %if along.first_least < 0
    eor #$80                    ; as a signed number, so that overflow means outside 0..255
    adc {first_operand(side, i, "y")}
    bvc @inside{id}
        %if along.first_most > 0
    jmi @{none}                 ; it starts past 255
        %end
    eor #$80
    clc
    adc {span_operand(side, i, "y")}
    jcc @{none}                 ; it ends before 0
    pha
    lda #{inverted ? 255 : 0}   ; cut off at the near edge
    sta {first}
    pla
    bcs @cut{id}
@inside{id}:
    eor #$80
    clc
    %elif along.first_most > 0
    adc {first_operand(side, i, "y")}
    jcs @{none}                 ; it starts past 255
    %end
    %if inverted
    eor #$FF
    %end
    sta {first}
    %if inverted
    eor #$FF
    %end
    adc {span_operand(side, i, "y")}
    bcc @placed{id}
    lda #255                    ; cut off at the far edge
@cut{id}:
    clc
@placed{id}:
%end

%# Places every slot of a side in the arrays whose names start with `boxes`.
%macro place_side(side, boxes, is_outer)
    %set edges = is_outer ? outer_edges() : inner_edges()
    %set none = "none{id}"
    ldx #{side.group.slots - 1}
@place{id}:
    %find_for_placing(side, none)
    clc
    %place_axis(side, 1, "{boxes}_top,x", 0, none)
    sta {boxes}_bottom,x
    %place_axis(side, 0, "{boxes}_{edges[0]},x", is_outer, none)
    %if !is_outer
    eor #$FF
    %end
@store{id}:
    sta {boxes}_{edges[1]},x
    dex
    jpl @place{id}              ; [[loop {side.group.slots}]] slots
    jmp @all_placed{id}
    %none_label(side, none)
    lda #{is_outer ? 0 : 255}   ; no box
    sta {boxes}_{edges[0]},x
    jmp @store{id}
@all_placed{id}:
%end

%# Lists the outer box with the inner one in Y, as hit number X.
%macro list_swept(c, outer_is_a, overflows, skips_itself, next)
    %if skips_itself
    cpy hk_outer
    beq {next}                  ; no slot meets itself
    %end
    %if overflows
    cpx #{c.upper}_CAPACITY
    bcc @room{id}
        %if c.covers && overflows == "frame"
    sty hk_inner
    {outer_is_a ? "lda" : "ldx"} hk_outer
    {outer_is_a ? "ldx hk_inner" : "tya"}
    jsr {c.name}_overflow
    ldx #{c.upper}_CAPACITY
    ldy hk_inner
        %else
    stx {c.name}_full
        %end
    jmp {next}
@room{id}:
    %end
    tya
    sta {c.name}_{outer_is_a ? "b" : "a"},x
    lda hk_outer
    sta {c.name}_{outer_is_a ? "a" : "b"},x
    inx
%end

%macro need_overlap_down(boxes, slot, miss)
    lda hk_lower
    cmp {boxes}_top{slot}
    bcc {miss}
    lda {boxes}_bottom{slot}
    cmp hk_upper
    bcc {miss}
%end

%# Sweeps the inner boxes from Y down. X is the list's count. `overflows` is "", "frame" or "scan".
%macro looped_sweep(c, boxes, passes, outer_is_a, overflows, skips_itself)
    lda hk_right
@inner:
    cmp {boxes}_left,y
    bcc @passed
    lda hk_inv_left
    cmp {boxes}_inv_right,y
    bcc @reload
    %need_overlap_down(boxes, ",y", "@reload")
    %list_swept(c, outer_is_a, overflows, skips_itself, "@reload")
@reload:
    lda hk_right
@passed:
    dey
    bpl @inner                  ; [[loop {passes}]] boxes
%end

%# The same with code for each inner box. Y holds the outer box's right edge, and A is hk_inv_left.
%macro unrolled_sweep(c, boxes, count, outer_is_a, overflows, skips_itself)
    %for slot = count - 1 .. 0 step -1
    cpy {boxes}_left+{slot}
    bcc @passed{slot}
    cmp {boxes}_inv_right+{slot}
    bcc @passed{slot}
        %need_overlap_down(boxes, "+{slot}", "@reload{slot}")
    lda #{slot}
        %if overflows || skips_itself
    jsr @list
        %else
    sta {c.name}_{outer_is_a ? "b" : "a"},x
    lda hk_outer
    sta {c.name}_{outer_is_a ? "a" : "b"},x
    inx
        %end
@reload{slot}:
        %if slot
    lda hk_inv_left
        %end
@passed{slot}:
    %end
%end

%# What that calls, after the routine's end.
%macro unrolled_sweep_list(c, outer_is_a, overflows, skips_itself)
    %if overflows || skips_itself
@list:
    sty hk_right
    tay
        %list_swept(c, outer_is_a, overflows, skips_itself, "@listed")
@listed:
    ldy hk_right
    rts
    %end
%end
