%# SPDX-License-Identifier: 0BSD
%# m: a meeting whose method is edges, or one that gives way to it in a crowd.
%include "edges.inc"

%# Where the list cannot fill, IY walks it and a hit needs no call. Its displacements reach 256 bytes.
%define lists_directly(c) = !c.overflows && !c.same_group && !c.a.group.by_address && !c.b.group.by_address
%define list_middle(c) = c.capacity > 127 ? 128 : 0
%define through_iy(displacement) = displacement < 0 ? "(iy{displacement})" : "(iy+{displacement})"
%define list_operand(c, in_b) = through_iy(in_b * c.capacity - list_middle(c))

%macro unrolled_sweep(c, count, outer_is_a)
    %for slot = count - 1 .. 0 step -1
        %for i = 0 .. 1
    ld hl,(hk_placed+{4 * slot + 2 * i})
    ld a,l
    cp {i ? "d" : "b"}
    jr c,@passed{slot}
    ld a,{i ? "e" : "c"}
    cp h
    jr c,@passed{slot}
        %end
        %if lists_directly(c)
    ld a,(hk_each)
    ld {list_operand(c, !outer_is_a)},a
    ld {list_operand(c, outer_is_a)},{slot}
    inc iy
        %else
    ld a,{slot}
    call @list
        %end
@passed{slot}:
    %end
    ret
    %if !lists_directly(c)
@list:
        %list_swept(c, outer_is_a)
    ret
    %end
%end

%# The smaller group is the inner one if it can be unrolled, and otherwise the larger, whose loop is then the longer.
%macro edges_routine(c, label)
    %set fewer = min(c.a.group.slots, c.b.group.slots)
    %set unrolled = !small && !c.same_box && fewer <= 8 && c.pairs <= 128
    %set outer_is_a = c.same_box || (c.a.group.slots > c.b.group.slots) == unrolled
    %set outer = outer_is_a ? c.a : c.b
    %set inner = outer_is_a ? c.b : c.a
    %set count = inner.group.slots
    %set direct = unrolled && lists_directly(c)
    %scratch("checks", "hk_placed", 4 * count + 4, "ram", "placed boxes: right, left, bottom and top")

; Edges. It places every {inner.name}. Then it builds each {outer.name}, and compares its edges with theirs.
{label}:
    %place_side(inner, "hk_placed", "_inner")
    %if direct
    push iy
    ld iy,{c.name}_a+{list_middle(c)} ; walks the list
    %elif !unrolled
        %end_boxes("hk_placed", count)
    %end
    %set slots = slots_of(outer, 0, outer.plain && c.pairs >= 64 && unrolled ? 16 : 0)
    %set state = slots[0] >= 0 && outer.plain ? "raw" : "run"
    %for slot in slots
        %open_slot(outer, slot, state, "@swept{id}", id)
        %if slot >= 0
    ld l,{slot}
        %end
    call @{slot < 0 ? "sweep" : "sweep_slot"}
@swept{id}:
        %close_slot(outer, slot, 0, id)
    %end
    %if direct
    push iy
    pop hl
    ld a,l
    sub low ({c.name}_a+{list_middle(c)})
    ld ({c.name}_count),a
    pop iy
    %end
    ret
    %place_side_routine(inner, "_inner")
    %if slots[0] >= 0
@sweep_slot:
    ld (hk_each),hl
    %end
; Builds the outer box in C (right), B (left), E (bottom) and D (top), and sweeps the placed ones with it.
@sweep:
    %if c.overflows && !c.covers
    ld hl,{c.name}_full
    inc (hl)
    dec (hl)
    ret nz                      ; nothing more can be listed
    %end
    %build_edges(outer, state, "")
    %if unrolled
        %unrolled_sweep(c, count, outer_is_a)
    %else
        %if c.same_box
    ld a,(hk_each)              ; each box meets those above it
    add a,a
    add a,a
            %index("hk_placed")
        %else
    ld hl,hk_placed-4
        %end
        %# Within one box the sweeps lengthen from one slot to the next, and this is their mean.
        %looped_sweep(c, "hk_placed", count, c.same_box ? count / 2 : count, outer_is_a)
    %end
%end

%if m.ration

; A crowd. The lists start afresh, by a method whose cost hardly depends on where the slots are.
{m.name}_crowd:
    ld sp,(hk_stack)
    %for c in m.checks
        %if c.bit
    ld a,(hk_unwanted)
    and {c.bit:x}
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
    %frame_entries(m)
    %edges_routine(m.checks[0], m.name)
%end
