%# SPDX-License-Identifier: 0BSD
%# Placed boxes, cut off at the screen's edges, and the sweep of one box, the outer, over many.
%#
%# A placed box is four bytes: right, left, bottom and top. In registers they are C, B, E and D. A box from column 255
%# to column 0 stands for none, since no box is wide enough to meet it.
%include "meeting.inc"
%scratch("checks", "hk_outer", 1, "ram", "the slot of the box that others are swept with")

%# A walk takes a side's slots from the last to the first. A' counts them, and the shadow registers reach their fields:
%# with a pointer to each where it can, or else with BC as the cursor.
%define walks_arrays(side) = side.plain && side.group.slots > 1 && side.group.frame.stride * side.group.low[0].stride * side.group.low[1].stride == 1

%# A walk is written as
%#     %start_walk    @none: what is done without a box    %open_walk    what is done with one    %close_walk
%macro start_walk(side)
    %set g = side.group
    exx
    %if walks_arrays(side)
    ld hl,{g.frame.at}+{g.upper}_SLOTS-1 ; the shadow registers walk the slots
    ld de,{g.low[0].at}+{g.upper}_SLOTS-1
    ld bc,{g.low[1].at}+{g.upper}_SLOTS-1
    %end
    ld a,{g.upper}_SLOTS-1
    jr @slot
    %for axis in small ? [] : axes
@cut_{axis}:
    sbc a,a                     ; the box is cut off at the far edge
    jrx @placed_{axis}
    %end
    %if !side.plain
@empty:
    exx
    %end
%end

%# Up to the slot's box at HL, or to that many bytes into it.
%macro open_walk(side, bytes, notes_slot)
    %set g = side.group
@slot:
    %if notes_slot
    ld (hk_outer),a
    %end
    %if walks_arrays(side)
    ex af,af'                   ; A' is the slot
    ld a,(hl)
    %else
        %enter_slot(g)
    ex af,af'                   ; A' is the slot
        %if side.plain
            %load_field("a", g, g.frame, "bc")
        %else
            %load_side_shape(side, "@empty")
        %end
    %end
    exx
    %point_at_box(side, side.plain ? "raw" : "live", ["h", "l"], bytes, "@none")
%end

%macro close_walk(side)
@next:
    exx
    %if walks_arrays(side)
    dec hl                      ; the next slot
    dec de
    dec bc
    %end
    ex af,af'
    dec a
    jp p,@slot                  ; [[loop {side.group.slots}]] slots
%end

%# Keeps an edge in a register, or with "" at DE, which steps down.
%macro keep_edge(register)
    %if register == ""
    ld (de),a
    dec de
    %else
    ld {register},a
    %end
%end

%# In a walk: the box's first and last pixels on one axis. HL moves from the offset to the size.
%macro place_axis(side, i, first, last, none)
    %set along = side.along[i]
    exx
    %if walks_arrays(side)
    ld a,({i ? "bc" : "de"})    ; its edges {way(i)}
    %else
        %load_field("a", side.group, side.group.low[i], "bc")
    %end
    exx
    %if along.first_least < 0
    xor $80                     ; as a signed number, so that overflow means outside 0..255
    %end
    %if side.uniform
        %with_offset("add a,", side, i)
    %else
    add a,(hl)
    inc hl
    %end
    %if along.first_least < 0
    jp po,@inside{id}
        %leave_if_minus(none)
    xor $80                     ; it starts before 0
        %add_span(side, i)
        %leave("nc", none)
    push af
    xor a                       ; cut off at the near edge
        %keep_edge(first)
    pop af
    jr @placed_{axes[i]}
@inside{id}:
    xor $80
    %elif along.first_most > 0
    jrx c,{none}                ; it starts past 255
    %end
    %keep_edge(first)
    %add_span(side, i)
    %if small
    jr nc,@placed_{axes[i]}
    sbc a,a                     ; cut off at the far edge
    %else
    jrx c,@cut_{axes[i]}
    %end
@placed_{axes[i]}:
    %keep_edge(last)
%end

%macro add_span(side, i)
    %if side.uniform
        %with_span("add a,", side, i)
    %else
    add a,(hl)                  ; from its first pixel to its last
    %end
%end

%# Places every slot of a side, by the routine of place.asm.
%macro place_side(side, boxes)
    ld de,{boxes}+4*{side.group.upper}_SLOTS-1
    call {side.name}_place_all
%end

%# Loads the placed box at HL as the outer one, and leaves HL at its last byte.
%macro load_outer()
    %for register in ["c", "b", "e"]
    ld {register},(hl)
    inc hl
    %end
    ld d,(hl)
%end

%# Lists the outer box, whose slot is in hk_outer, with inner slot A. Keeps BC and DE.
%macro list_swept(c, outer_is_a)
    push de                     ; lists the two slots
    ld {outer_is_a ? "e" : "d"},a
    ld a,(hk_outer)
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
    cp {n % 2 ? "(hl)" : n ? "d" : "b"} ; {["its right against the outer left", "the outer right against its left", "its bottom against the outer top", "the outer bottom against its top"][n]}
    jr c,{misses[n]}{note}
    %end
    ld a,l                      ; a hit: the box's address tells its slot
    sub low ({boxes}+3)
%end

%# A box that covers the whole screen follows the last, so that a miss need not count.
%macro end_boxes(boxes, g)
    ld hl,$00FF                 ; a box that covers the whole screen ends each sweep
    ld ({boxes}+4*{g.upper}_SLOTS),hl
    ld ({boxes}+4*{g.upper}_SLOTS+2),hl
%end

%# Sweeps the boxes that follow the one at HL, and returns. A miss is quicker than a hit, so the slowest path has none.
%macro looped_sweep(c, boxes, g, passes, outer_is_a)
; Compares each edge with the opposite one of the outer box. A miss passes the box's other bytes.
@skip3:
    inc hl
@skip2:
    inc hl
@skip1:
    inc hl
@box:
    inc hl
    %compare_edges(boxes, ["@skip3", "@skip2", "@skip1", "@box"], " ; passes [[loop 1]] box")
@hit:
    %if g.slots < 64
    cp 4*{g.upper}_SLOTS
    ret z                       ; that was the box after the last
    %else
    jr nz,@real
    ld a,h
    cp high ({boxes}+259)
    ret z                       ; that was the box after the last
    xor a
@real:
    %end
    rrca
    rrca
    push hl
    %list_swept(c, outer_is_a)
    pop hl
@listed:
    jr @box                     ; [[loop {passes + 1}]] boxes, with that after the last
%end
