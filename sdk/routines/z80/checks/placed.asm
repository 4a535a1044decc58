%# SPDX-License-Identifier: 0BSD
%# c: a check of screen groups that does not wrap. Its place, pair and scan.
%include "edges.inc"
%include "one_pair.inc"

%macro move_both(instruction)
    %repeat(instruction + " de", 2)
    %repeat(instruction + " hl", 2)
%end

%# With DE at one box's last edge and HL at the other's first, tests both ways round. The two pointers swap boxes.
%macro compare_both_ways(is_last)
    ld a,(de)
    cp (hl)
    jr c,@answer
    inc de
    dec hl
    ex de,hl
    ld a,(de)
    cp (hl)
    %if !is_last
    jr c,@answer
    %end
%end

%macro unrolled_scan(c, boxes)
; A box can hit only if its right edge is less than L past the left one in B, and its bottom less than H past the top
; in D. That takes one subtraction and compare, and only the few that pass both have their edges compared.
    %for i = 0 .. 1
    ld a,{i ? "e" : "c"}
    sub {i ? "d" : "b"}
        %if i == 0
    ret c                       ; the slot has no box
        %end
        %with_number("add a,", by_axis(c.b, "LARGEST", i), c.b.along[i].size_most, "the size of the largest box")
    ld {i ? "h" : "l"},a
    %end
    %for step in c.layout
        %set slot = step.slot
        %if step.what == "row"
@row{slot}:
    ld a,({boxes}+{4 * slot})   ; is box {slot} near across?
    sub b
    cp l
            %branch_to_stub(step, "c", "nc", "@across")
        %elif step.what == "stub"
@across{slot}:
    ld a,({boxes}+{4 * slot + 2}) ; is box {slot} near down?
    sub d
    cp h
            %leave("nc", after_row(slot))
            %if slot
    ld a,{4 * slot}
    call @compare
                %leave("", after_row(slot))
            %else
    xor a
    jrx @compare
            %end
        %end
    %end
; Compares the edges of the box that starts A bytes on.
@compare:
    push hl
    %index(boxes)
    %compare_edges(boxes, ["@missed", "@missed", "@missed", "@missed"], "")
    rrca
    rrca
    %list_swept(c, 1)
@missed:
    pop hl
    ret
%end

%# Beside a frame's code, a longer scan would outgrow 2.5 KB.
%set looped = small || c.b.group.slots > (c.has_frame && c.a.group.slots > 1 ? 16 : 32)
%set first_b = c.same_box ? 0 : 4 * c.a.group.slots
%set a = "{c.name}_boxes"
%set b = first_b ? "{a}+4*{c.a.group.upper}_SLOTS" : a
%variable(a, first_b + 4 * c.b.group.slots + (c.has_scan && looped ? 4 : 0), "public array", "placed boxes: right, left, bottom and top")

; Builds the boxes of both groups from their slots, cut off at the screen's edges, for pair and scan.
;   changes AF, BC, DE, HL and their shadows
;   keeps   IX, IY
%place_entry(c)
%if !c.same_box
    %place_side(c.a, a)
%end
%place_side(c.b, b)
%if c.has_scan && looped
    %end_boxes(b, c.b.group)
%end
    ret
%if c.has_pair
    %constant("{c.name}_AT_A", 1, "where slot 0 of a is in {a}, for pair_at")
    %constant("{c.name}_AT_B", first_b, "and slot 0 of b")
    %declare_routine(c, "pair")

; Do two placed boxes share a pixel? It finds their addresses, and runs on into the next routine.
;   in      A, L  slots a and b
;   out     carry set on a hit
;   keeps   BC, IX, IY
    %entry("{c.name}_pair")
    %if c.same_group
    cp l
    ret z                       ; no slot meets itself
    %end
    ld h,0                      ; finds the two boxes
    add hl,hl
    add hl,hl
    ld de,{b}
    add hl,de
    ex de,hl
    add a,a
    add a,a
    %index("{a}+1")

; The same from addresses, which a game can step by 4 or have the assembler work out.
;   in      HL  {a} + {c.upper}_AT_A + 4 * slot a
;           DE  {a} + {c.upper}_AT_B + 4 * slot b
;   out     carry set on a hit
;   keeps   BC, IX, IY
    %entry("{c.name}_pair_at")
    %for i = 0 .. small ? -1 : 1
        %if i
            %move_both("inc")
        %end
    ld a,(de)                   ; are they even near {way(i)}?
    sub (hl)
        %with_number("cp ", by_axis(c, "TOGETHER", i), c.a.along[i].size_most + c.b.along[i].size_most - 1, "the two largest boxes together, less one")
    ret nc
    %end
; Each box must end at or after the other's start, on both axes.
    %compare_both_ways(0)
    %move_both(small ? "inc" : "dec")
    %compare_both_ways(1)
@answer:
    ccf
    ret
    %pair_wrapper("{c.name}_pair")
%end
%if c.has_scan

; Lists the hits of one placed box of a, by comparing its edges with those of the placed boxes of b.
;   in      A  its slot
;   out     {c.name}_count, _a, _b, _full
;   keeps   IX, IY
    %entry("{c.name}_scan")
    ld hl,0
    ld ({c.name}_count),hl      ; and _full
    ld (hk_outer),a
    add a,a                     ; loads the box: C is its right, B left, E bottom and D top
    add a,a
    %index(a)
    %load_outer()
    %if looped
    ld hl,{b}-4
        %looped_sweep(c, b, c.b.group, c.b.group.slots, 1)
    %else
        %unrolled_scan(c, b)
    %end
    %other_scan_entries(c)
%end
