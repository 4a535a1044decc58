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
    add a,{c.b.along[i].size_most}        ; the largest of b's boxes
    ld {i ? "h" : "l"},a
    %end
    %for step in c.layout
        %set slot = step.slot
        %if step.what == "row"
@row{slot}:
    ld a,({boxes}+{4 * slot})
    sub b
    cp l
    jrx c,@across{slot}
@passed{slot}:
        %elif step.what == "stub"
@across{slot}:
    ld a,({boxes}+{4 * slot + 2})
    sub d
    cp h
    jrx nc,@passed{slot}
    ld a,{4 * slot}
    call @compare
    jrx @passed{slot}
        %elif step.what == "jump"
    jp @row{slot}
        %else
    ret
        %end
    %end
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

%set looped = small || c.b.group.slots > 32
%set first_b = c.same_box ? 0 : 4 * c.a.group.slots
%set a = "{c.name}_boxes"
%set b = first_b ? "{a}+{first_b}" : a
%variable(a, first_b + 4 * c.b.group.slots + (c.has_scan && looped ? 4 : 0), "public array", "placed boxes: right, left, bottom and top")
%on_init("{c.name}_place")
%prototype("void", "{c.name}_place(void)", "Places both groups' boxes for pair and scan.")

; Builds the boxes of both groups from their slots, cut off at the screen's edges, for pair and scan.
;   keeps   IX, IY
%entry("{c.name}_place")
%if wrappers
_{c.name}_place:
%end
%if !c.same_box
    %place_side(c.a, a, "_a")
%end
%place_side(c.b, b, "_b")
%if c.has_scan && looped
    %end_boxes(b, c.b.group.slots)
%end
    ret
%if !c.same_box
    %place_side_routine(c.a, "_a")
%end
%place_side_routine(c.b, "_b")
%if c.has_pair
    %constant("{c.name}_AT_A", 1, "where slot 0 of a is in {a}, for pair_at")
    %constant("{c.name}_AT_B", first_b, "and slot 0 of b")
    %prototype("uint8_t", "{c.name}_pair(uint8_t a, uint8_t b)", "1 if placed slots a and b hit, or else 0.")

; Do two placed boxes share a pixel?
;   in      A, L  slots a and b
;   out     carry set on a hit
;   keeps   BC, IX, IY
    %entry("{c.name}_pair")
    %if c.same_group
    cp l
    ret z                       ; no slot meets itself
    %end
    ld h,0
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
    ld a,(de)
    sub (hl)
    cp {c.a.along[i].size_most + c.b.along[i].size_most - 1 & 255} ; the two largest boxes together
    ret nc
    %end
    %compare_both_ways(0)
    %move_both(small ? "inc" : "dec")
    %compare_both_ways(1)
@answer:
    ccf
    ret
    %pair_wrapper("{c.name}_pair")
%end
%if c.has_scan

; Lists the hits of one placed box of a with the placed boxes of b.
;   in      A  its slot
;   out     {c.name}_count, _a, _b, _full
;   keeps   IX, IY
    %entry("{c.name}_scan")
    ld hl,0
    ld ({c.name}_count),hl      ; and _full
    ld (hk_each),a
    add a,a
    add a,a
    %index(a)
    %for register in ["c", "b", "e"]
    ld {register},(hl)
    inc hl
    %end
    ld d,(hl)
    %if looped
    ld hl,{b}-4
        %looped_sweep(c, b, c.b.group.slots, c.b.group.slots, 1)
    %else
        %unrolled_scan(c, b)
    %end
    %other_scan_entries(c)
%end
