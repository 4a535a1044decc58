%# SPDX-License-Identifier: 0BSD
%# c: a check of world groups, or one that wraps. Its place copies the slots, and its pair and scan test the copies.
%# m and c.pair: the meetings of the copies, for a scan and for a pair.
%include "sieve.inc"
%include "one_pair.inc"

%macro copy_slots(g, copy)
    %declare_copy(copy)
    %for n = 0 .. len(box_fields(g)) - 1
        %set from = box_fields(g)[n]
        %set to = box_fields(copy)[n]
    ld hl,{from.at}
    ld de,{to.at}
    ld bc,{g.upper}_SLOTS
        %if from.stride == 1
    ldir                        ; [[loop {g.slots}]] slots
        %else
@copy{id}:
    ldi
    push bc
            %number("{g.upper}_REST_{from.stride}", from.stride - 1, "from after one slot's byte to the next slot's")
    ld bc,{g.upper}_REST_{from.stride}
    add hl,bc
    pop bc
    jp pe,@copy{id}             ; [[loop {g.slots}]] slots
        %end
    %end
%end

; Notes where the slots of both groups are, for pair and scan.
;   keeps   IX, IY
%place_entry(c)
%copy_slots(c.a.group, m.probe.group)
%if !c.same_group
    %copy_slots(c.b.group, m.row.group)
%end
    ret
%name_filters(c.pair, "row", "probe")

%if c.has_pair
    %declare_routine(c, "pair")
; Do two placed boxes share a pixel? It compares their bare positions first.
;   in      A, L  slots a and b, which are the row and the probe
;   out     carry set on a hit
;   keeps   B, IX, IY
    %entry("{c.name}_pair")
%else
; Sets the carry if placed slots A and L share a pixel. It compares their bare positions first.
{c.name}_placed_pair:
%end
%one_pair(c.pair)
%if c.has_pair
    %pair_wrapper("{c.name}_pair")
%end
%if c.has_scan
    %name_filters(m, "row", "probe")

; Lists the hits of one placed slot of a, the probe. Only the slots of b that are near it across are tested.
;   in      A  its slot
;   out     {c.name}_count, _a, _b, _full
;   keeps   IX, IY
    %entry("{c.name}_scan")
    ld e,a
    %empty_lists([c], 0)
    %point_by_number(m.probe.group, filter_field(m.probe.group, 0), "e")
    ld c,(hl)
    %make_key(m, 0, "c")
    %all_looped_rows(m, "@across")
@across:
    push bc
    push hl
    dec b
    ld d,b
    push de
    call {c.pair.name}_near
    pop de
    jr nc,@missed
    push de
    ld d,e
    ld e,b
    call {c.name}_record
    pop de
@missed:
    pop hl
    pop bc
    ret
    %other_scan_entries(c)
%end
