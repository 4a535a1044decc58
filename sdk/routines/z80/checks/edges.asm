%# SPDX-License-Identifier: 0BSD
%# m: a meeting whose method is edges, or one that gives way to it in a crowd.
%include "edges.inc"

%# Where the list cannot fill, IY walks it and a hit needs no call. Its displacements reach 256 bytes.
%define lists_directly(c) = !c.overflows && !c.same_group && !c.a.group.by_address && !c.b.group.by_address
%define list_middle(c) = c.capacity > 127 ? 128 : 0
%define through_iy(displacement) = displacement < 0 ? "(iy{displacement})" : "(iy+{displacement})"
%define list_operand(c, in_b) = through_iy(in_b * c.capacity - list_middle(c))

%# From box to box, A holds the outer one's right edge.
%macro unrolled_sweep(c, count, outer_is_a)
    %for slot = count - 1 .. 0 step -1
    ld a,c
@box{slot}:
    ld hl,(hk_placed+{4 * slot}) ; does placed box {slot} overlap it across?
    cp h
    jr c,{slot ? "@box{slot - 1}" : "@passed0"}
    ld a,l
    cp b
    jr c,@passed{slot}
    ld hl,(hk_placed+{4 * slot + 2}) ; and down?
    ld a,l
    cp d
    jr c,@passed{slot}
    ld a,e
    cp h
    jr c,@passed{slot}
        %if slot == 0
@hit:
        %end
        %if lists_directly(c)
    ex af,af'                   ; lists the two slots
    ld {list_operand(c, !outer_is_a)},a
    ex af,af'
    ld {list_operand(c, outer_is_a)},{slot}
    inc iy
        %else
    ld a,{slot}
    call @list
        %end
@passed{slot}:
    %end
@listed:
%end

%macro stop_if_full(c)
    %if c.overflows && !c.covers
    ld a,({c.name}_full)
    or a
    ret nz                      ; nothing more can be listed
    %end
%end

%# One box within one group: each meets those above it.
%macro sweep_among_themselves(c)
    %set g = c.a.group
    ld a,{g.upper}_SLOTS-1
@outer:
    ld (hk_outer),a
    add a,a
    add a,a
    %index("hk_placed")
    %load_outer()
    ld a,c
    cp b
    call nc,@box                ; if the slot has a box, it meets those above it
    %stop_if_full(c)
    ld a,(hk_outer)
    dec a
    jp p,@outer                 ; [[loop {g.slots}]] slots
    ret
    %# The sweeps lengthen from one slot to the next, and this is their mean.
    %looped_sweep(c, "hk_placed", g, g.slots / 2, 1)
%end

%macro sweep_with_each(c, outer, inner, outer_is_a, unrolled)
    %set direct = unrolled && lists_directly(c)
    %if direct
    push iy
    ld iy,{c.name}_a+{list_middle(c)} ; walks the list
    %end
    %start_walk(outer)
@none:
    jrx @next
; Builds each outer box in C (right), B (left), E (bottom) and D (top).
    %open_walk(outer, 0, !direct)
    %place_axis(outer, 0, "b", "c", "@none")
    %repeat("inc hl", !outer.uniform)
    %place_axis(outer, 1, "d", "e", "@none")
    %if unrolled
        %unrolled_sweep(c, inner.group.slots, outer_is_a)
    %else
    ld hl,hk_placed-1
    call @box
    %end
    %stop_if_full(c)
    %close_walk(outer)
    %if direct
    push iy                     ; how far IY has gone is the count
    pop hl
    ld a,l
    sub low ({c.name}_a+{list_middle(c)})
    ld ({c.name}_count),a
    pop iy
    %end
    ret
    %if !unrolled
        %looped_sweep(c, "hk_placed", inner.group, inner.group.slots, outer_is_a)
    %elif !direct
@list:
        %list_swept(c, outer_is_a)
    ret
    %end
%end

%# The smaller group is the inner one if it can be unrolled, and otherwise the larger, whose loop is then the longer.
%macro edges_routine(c, label)
    %set unrolled = !small && !c.same_box && min(c.a.group.slots, c.b.group.slots) <= 8 && c.pairs <= 128
    %set outer_is_a = c.same_box || (c.a.group.slots > c.b.group.slots) == unrolled
    %set outer = outer_is_a ? c.a : c.b
    %set inner = outer_is_a ? c.b : c.a
    %scratch("checks", "hk_placed", 4 * inner.group.slots + 4 * !unrolled, "ram", "placed boxes: right, left, bottom and top")

    %explain_edges(inner, outer)
{label}:
    %place_side(inner, "hk_placed")
    %if !unrolled
        %end_boxes("hk_placed", inner.group)
    %end
    %if c.same_box
        %sweep_among_themselves(c)
    %else
        %sweep_with_each(c, outer, inner, outer_is_a, unrolled)
    %end
%end

%if m.ration

; A crowd. The lists start afresh, by a method whose cost hardly depends on where the slots are.
{m.name}_give_up:
    ld sp,(hk_stack)
    %for c in m.checks
        %if c.bit
    ld a,(hk_unwanted)
            %with_bit("and ", c)
    jr nz,@unwanted{id}
        %end
        %empty_lists([c], 0)
        %if c.bit
    call {c.name}_edges
@unwanted{id}:
        %end
    %end
    %if len(m.checks) > 1
    ret
    %end
    %for c in m.checks
        %edges_routine(c, "{c.name}_edges")
    %end
%else
    %frame_entries(m, "jp")
    %edges_routine(m.checks[0], m.name)
%end
