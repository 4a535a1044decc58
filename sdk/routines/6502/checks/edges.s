%# SPDX-License-Identifier: 0BSD
%# m: a meeting whose method is edges, or one that gives way to it in a crowd.
%include "meeting.inc"
%include "edges.inc"

%define skips_itself(c) = c.same_group && !c.same_box

%# Lists the outer box with the inner one in Y, as hit number X.
%macro list_swept(c, outer_is_a, next)
    %if skips_itself(c)
    cpy hk_outer
    beq {next}                  ; no slot meets itself
    %end
    %if c.overflows
    cpx #{c.upper}_CAPACITY
    bcc @room{id}
        %if c.covers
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
    tya                         ; lists the two slots
    sta {c.name}_{outer_is_a ? "b" : "a"},x
    lda hk_outer
    sta {c.name}_{outer_is_a ? "a" : "b"},x
    inx
%end

%macro need_overlap_down(slot, miss)
    lda hk_lower                ; and down?
    cmp hk_placed_top{slot}
    bcc {miss}
    lda hk_placed_bottom{slot}
    cmp hk_upper
    bcc {miss}
%end

%# Sweeps the inner boxes from Y down. X is the list's count.
%macro looped_sweep(c, passes, outer_is_a)
    lda hk_right
@inner:
    cmp hk_placed_left,y        ; does placed box Y overlap it across?
    bcc @passed
    lda hk_inv_left
    cmp hk_placed_inv_right,y
    bcc @reload
    %need_overlap_down(",y", "@reload")
    %list_swept(c, outer_is_a, "@reload")
@reload:
    lda hk_right
@passed:
    dey
    bpl @inner                  ; [[loop {passes}]] boxes
%end

%# The same with code for each inner box. Y holds the outer box's right edge, and A is hk_inv_left.
%macro unrolled_sweep(c, count, outer_is_a)
    %for slot = count - 1 .. 0 step -1
    cpy hk_placed_left+{slot}   ; does placed box {slot} overlap it across?
    bcc @passed{slot}
    cmp hk_placed_inv_right+{slot}
    bcc @passed{slot}
        %need_overlap_down("+{slot}", "@reload{slot}")
    lda #{slot}                 ; lists the two slots
        %if c.overflows || skips_itself(c)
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
%macro unrolled_sweep_list(c, outer_is_a)
    %if c.overflows || skips_itself(c)
@list:
    sty hk_right
    tay
        %list_swept(c, outer_is_a, "@listed")
@listed:
    ldy hk_right
    rts
    %end
%end

%# The smaller group is the inner one if it can be unrolled, and otherwise the larger, whose loop is then the longer.
%macro edges_routine(c, label, resumed)
    %set fewer = min(c.a.group.slots, c.b.group.slots)
    %set unrolled = !small && !c.same_box && fewer <= 8
    %set outer_is_a = !c.same_box && (c.a.group.slots > c.b.group.slots) == unrolled
    %set outer = outer_is_a ? c.a : c.b
    %set inner = outer_is_a ? c.b : c.a
    %for edge in inner_edges()
        %scratch("edges", "hk_placed_{edge}", inner.group.slots, "ram", edge == "left" ? "the boxes that it is swept over" : "")
    %end

    %explain_edges(inner, outer)
    %if resumed
;   in      X  the last outer slot that is still to do
    %end
{label}:
    %repeat("stx hk_outer", resumed)
    %place_side(inner, "hk_placed", 0, 0)
; Builds each outer box, and sweeps the placed ones with it.
    ldx {resumed ? "hk_outer" : "#{outer.group.upper}_SLOTS-1"}
    %if unrolled
    jmp @outer
        %none_label(outer, "no_outer")
    jmp @swept
    %end
@outer:
    %find_for_placing(outer, "no_outer")
    stx hk_outer
    clc
    %place_axis(outer, 1, "hk_upper", 0, "no_outer")
    sta hk_lower
    %place_axis(outer, 0, "x", 0, "no_outer")
    {unrolled ? "tay" : "sta hk_right"}
    txa
    eor #$FF
    sta hk_inv_left
    %if unrolled
    ldx {c.name}_count
        %unrolled_sweep(c, inner.group.slots, outer_is_a)
    %else
        %if c.same_box
    ldy hk_outer                ; each box meets those below it
    dey
        %else
    ldy #{inner.group.upper}_SLOTS-1
        %end
    ldx {c.name}_count
        %# Within one box the sweeps shorten from one slot to the next, and this is their mean.
        %looped_sweep(c, c.same_box ? (fewer + 1) / 2 : inner.group.slots, outer_is_a)
    %end
    stx {c.name}_count
    %if outer.group.stride > 1 && !unrolled
    lda hk_outer
    sta hk_inner
    %else
    ldx hk_outer
    %end
    %if unrolled
@swept:
    %else
        %none_label(outer, "no_outer")
    %end
    dex
    {c.same_box ? "jne" : "jpl"} @outer ; [[loop {outer.group.slots - c.same_box}]] boxes
    rts
    %if unrolled
        %unrolled_sweep_list(c, outer_is_a)
    %end
%end

%if m.resumes
    %set c = m.checks[0]

; A crowd. The probes that are left go by a method whose cost hardly depends on where the slots are.
{m.name}_give_up:
    pla                         ; drops the probe's return address
    pla
    tya
@forget:
    ldx {c.name}_count          ; this probe's hits will be found again
    beq @forgotten
    cmp {c.name}_{m.tests[0].probe_is_a ? "a" : "b"}-1,x
    bne @forgotten
    dec {c.name}_count
    jmp @forget                 ; [[loop {m.row.group.slots}]] hits
@forgotten:
    tax
    %edges_routine(c, "{c.name}_edges", 1)
%elif m.ration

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
            %with_bit("and #", c)
    bne @unwanted{id}
        %end
    lda #0
        %empty_list(c)
        %if c.bit
    jsr {c.name}_edges
@unwanted{id}:
        %end
    %end
    %repeat("rts", len(m.checks) > 1)
    %for c in m.checks
        %edges_routine(c, "{c.name}_edges", 0)
    %end
%else
    %frame_entries(m, "jmp")
    %edges_routine(m.checks[0], m.name, 0)
%end
