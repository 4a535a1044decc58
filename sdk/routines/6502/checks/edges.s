%# SPDX-License-Identifier: 0BSD
%# m: a meeting whose method is edges, or one that gives way to it in a crowd.
%include "meeting.inc"
%include "edges.inc"

%# The smaller group is the inner one if it can be unrolled, and otherwise the larger, whose loop is then the longer.
%macro edges_routine(c, label)
    %set fewer = min(c.a.group.slots, c.b.group.slots)
    %set unrolled = !small && !c.same_box && fewer <= 8
    %set outer_is_a = !c.same_box && (c.a.group.slots > c.b.group.slots) == unrolled
    %set outer = outer_is_a ? c.a : c.b
    %set inner = outer_is_a ? c.b : c.a
    %set overflows = c.overflows ? "frame" : ""
    %set skips_itself = c.same_group && !c.same_box
    %for edge in inner_edges()
        %scratch("edges", "hk_placed_{edge}", inner.group.slots, "ram", edge == "left" ? "the boxes that it is swept over" : "")
    %end

; Edges. It places every {inner.name}. Then it builds each {outer.name}, and compares its edges with theirs.
{label}:
    %place_side(inner, "hk_placed", 0)
    ldx #{outer.group.slots - 1}
@outer:
    %find_for_placing(outer, "no_outer")
    stx hk_outer
    clc
    %place_axis(outer, 1, "hk_upper", 0, "no_outer")
    sta hk_lower
    %place_axis(outer, 0, "hk_inv_left", 1, "no_outer")
    %if unrolled
    tay
    lda hk_inv_left
    ldx {c.name}_count
        %unrolled_sweep(c, "hk_placed", inner.group.slots, outer_is_a, overflows, skips_itself)
    %else
    sta hk_right
        %if c.same_box
    txa                         ; each box meets those below it
    tay
    dey
        %else
    ldy #{inner.group.slots - 1}
        %end
    ldx {c.name}_count
        %# Within one box the sweeps shorten from one slot to the next, and this is their mean.
        %looped_sweep(c, "hk_placed", c.same_box ? (fewer + 1) / 2 : inner.group.slots, outer_is_a, overflows, skips_itself)
    %end
    stx {c.name}_count
    %if outer.group.stride > 1
    lda hk_outer
    sta hk_inner
    %else
    ldx hk_outer
    %end
    %none_label(outer, "no_outer")
    dex
    {c.same_box ? "jne" : "jpl"} @outer ; [[loop {outer.group.slots - c.same_box}]] boxes
    rts
    %if unrolled
        %unrolled_sweep_list(c, outer_is_a, overflows, skips_itself)
    %end
%end

%if m.ration

; A crowd. The lists start afresh, by a method whose cost hardly depends on where the slots are.
{m.name}_give_up:
    %if m.method == "bands"
    pla                         ; drops the probe's return address
    pla
    %else
    ldx hk_stack
    txs
    %end
{m.name}_crowd:
    %for c in m.checks
        %if c.bit
    lda hk_unwanted
    and #{c.bit:x}
    bne @unwanted{id}
        %end
    lda #0
        %empty_list(c)
        %if c.bit
    jsr {c.name}_edges
@unwanted{id}:
        %end
    %end
    %if len(m.checks) > 1
    rts
    %end
    %for c in m.checks
        %edges_routine(c, "{c.name}_edges")
    %end
%else
    %frame_entries(m)
    %edges_routine(m.checks[0], m.name)
%end
