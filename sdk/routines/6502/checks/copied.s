%# SPDX-License-Identifier: 0BSD
%# c: a check of world groups, or one that wraps. Its place copies the slots, and its pair and scan test the copies.
%# m and c.pair: the meetings of the copies, for a scan and for a pair.
%include "sieve.inc"
%include "one_pair.inc"

%macro copy_slots(g, copy)
    %declare_copy(copy)
    ldx #{g.upper}_SLOTS-1
@copy{id}:
    %for n = 0 .. len(box_fields(g)) - 1
        %set to = box_fields(copy)[n]
        %with_slot("lda", g, box_fields(g)[n])
    sta {field_operand(copy, to, "x")}
    %end
    dex
    bpl @copy{id}               ; [[loop {g.slots}]] slots
%end

; Notes where the slots of both groups are, for pair and scan.
;   keeps   nothing
%place_entry(c)
%copy_slots(c.a.group, m.probe.group)
%if !c.same_group
    %copy_slots(c.b.group, m.row.group)
%end
    rts
%if c.has_pair
    %declare_routine(c, "pair")
    %name_filters(c.pair, "probe", "row")

; Do two placed boxes share a pixel? It compares their bare positions first.
;   in      X, Y  slots a and b, which are the row and the probe
;   out     carry set on a hit
;   keeps   X, Y
    %entry("{c.name}_pair")
    %one_pair(c.pair)
    %pair_wrapper("{c.name}_pair")
%end
%if c.has_scan
    %name_filters(m, "probe", "row")

; Lists the hits of one placed slot of a, the probe. Only the slots of b that are near it have their boxes looked at.
;   in      X  its slot
;   out     {c.name}_count, _a, _b, _full
;   keeps   nothing
    %entry("{c.name}_scan")
    lda #0
    %empty_list(c)
    %take_probe(m, "@end")
    %aim_probe(m)
    ldx #{m.row.group.upper}_SLOTS-1
    %looped_rows(m, m.row.group.slots)
    %near_routine(m, 1)
    %scan_wrapper(c)
%end
