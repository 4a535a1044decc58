%# SPDX-License-Identifier: 0BSD
%# Placed boxes, cut off at the screen's edges, and the sweep of one box, the outer, over many.
%#
%# A placed box is four bytes: right, left, bottom and top. In registers they are C, B, E and D. A box from column 255
%# to column 0 stands for none, since no box is wide enough to meet it.
%include "meeting.inc"

%# From a position in `last` to the box's first and last pixels on one axis. HL moves from the offset to the size.
%macro place_axis(side, i, first, last, none)
    %set along = side.along[i]
    %set offset = side.uniform ? along.first_least & 255 : "(hl)"
    %set span = side.uniform ? along.size_most - 1 & 255 : "(hl)"
    ld a,{last}
    %if along.first_least < 0
    xor $80                     ; as a signed number, so that overflow means outside 0..255
    %end
    add a,{offset}
    %if !side.uniform
    inc hl
    %end
    %if along.first_least < 0
    jp po,@inside{id}
        %leave_if_minus(none)
    xor $80
    ld {first},0                ; cut off at the near edge
    add a,{span}
        %leave("nc", none)
    jr @placed{id}
@inside{id}:
    xor $80
    %elif along.first_most > 0
        %leave("c", none)
    %end
    ld {first},a
    add a,{span}
    jp nc,@placed{id}
    sbc a,a                     ; cut off at the far edge
@placed{id}:
    ld {last},a
%end

%# From what %load_slot gives to the box's edges, or to `none` if it has no pixel on the screen.
%macro build_edges(side, state, none)
    %point_at_box(side, state, none)
    %place_axis(side, 0, "b", "c", none)
    %if !side.uniform
    inc hl
    %end
    %place_axis(side, 1, "d", "e", none)
%end

%# Places every slot of a side at `boxes`. It needs %place_side_routine further on.
%macro place_side(side, boxes, tag)
    %for slot in slots_of(side, 0, side.plain ? 16 : 0)
        %if slot < 0
            %open_slot(side, slot, "run", "@none{tag}", tag)
            %build_edges(side, "run", "@none{tag}")
@store{tag}:
    ld a,(hk_each)
    add a,a
    add a,a
            %index(boxes)
            %for register in ["c", "b", "e"]
    ld (hl),{register}
    inc hl
            %end
    ld (hl),d
            %close_slot(side, slot, 0, tag)
        %else
            %if side.plain
                %load_slot(side, slot, "raw", "")
            %end
    call @build{tag}
    ld ({boxes}+{4 * slot}),bc
    ld ({boxes}+{4 * slot + 2}),de
        %end
    %end
%end

%macro place_side_routine(side, tag)
    %set looped = slots_of(side, 0, side.plain ? 16 : 0)[0] < 0
    %if !looped
@build{tag}:
        %if !side.plain
            %load_slot(side, 0, "run", "@none{tag}")
        %end
        %build_edges(side, side.plain ? "raw" : "run", "@none{tag}")
    ret
    %end
@none{tag}:
    ld bc,$FF00                 ; no box
    ld d,b
    ld e,c
    {looped ? "jrx @store" + tag : "ret"}
%end

%# Lists the outer box, whose slot is in hk_each, with inner slot A. Keeps BC and DE.
%macro list_swept(c, outer_is_a)
    push de
    ld {outer_is_a ? "e" : "d"},a
    ld a,(hk_each)
    ld {outer_is_a ? "d" : "e"},a
    %if c.same_group
    ld a,d
    cp e
    call nz,{c.name}_record     ; no slot meets itself
    %else
    call {c.name}_record
    %end
    pop de
%end

%# Compares the box at HL with the outer one. A miss goes to misses[n] when n bytes have been passed. After a hit, A is
%# four times the box's slot.
%macro compare_edges(boxes, misses, note)
    %for n = 0 .. 3
        %if n
    inc hl
        %end
    ld a,{n % 2 ? (n == 1 ? "c" : "e") : "(hl)"}
    cp {n % 2 ? "(hl)" : n ? "d" : "b"}
    jr c,{misses[n]}{note}
    %end
    ld a,l
    sub low ({boxes}+3)
%end

%# A box that covers the whole screen follows the last, so that a miss need not count.
%macro end_boxes(boxes, count)
    ld hl,$00FF
    ld ({boxes}+{4 * count}),hl
    ld ({boxes}+{4 * count + 2}),hl
%end

%# Sweeps the boxes that follow the one at HL, and returns. A miss is quicker than a hit, so the slowest path has none.
%macro looped_sweep(c, boxes, count, passes, outer_is_a)
@skip3:
    inc hl
@skip2:
    inc hl
@skip1:
    inc hl
@box:
    inc hl
    %compare_edges(boxes, ["@skip3", "@skip2", "@skip1", "@box"], " ; passes [[loop 1]] box")
    %if count < 64
    cp {4 * count}
    ret z                       ; that was the box after the last
    %else
    jr nz,@hit
    ld a,h
    cp high ({boxes}+259)
    ret z                       ; that was the box after the last
    xor a
@hit:
    %end
    rrca
    rrca
    push hl
    %list_swept(c, outer_is_a)
    pop hl
    jr @box                     ; [[loop {passes + 1}]] boxes, with that after the last
%end
