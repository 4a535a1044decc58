%# SPDX-License-Identifier: 0BSD
%# c: a check of screen groups that does not wrap. Its place, pair and scan.
%include "edges.inc"
%include "one_pair.inc"
%set a = "{c.name}_{c.same_box ? "b" : "a"}"
%set b = "{c.name}_b"
%for edge = 0 .. 3
    %variable("{c.name}_a_{outer_edges()[edge]}", c.a.group.slots, "", edge ? "" : "placed boxes; inv is 255 less the edge")
%end
%for edge = 0 .. 3
    %variable("{b}_{inner_edges()[edge]}", c.b.group.slots, "", edge ? "" : "placed boxes; inv is 255 less the edge")
%end
%on_init("{c.name}_place")
%prototype("void", "{c.name}_place(void)", "Places both groups' boxes for pair and scan.")

; Builds the boxes of both groups from their slots, cut off at the screen's edges, for pair and scan.
;   keeps   nothing
%entry("{c.name}_place")
%if wrappers
_{c.name}_place:
%end
%if !c.same_box
    %place_side(c.a, a, 1)
%end
%place_side(c.b, b, 0)
    rts
%if c.has_pair
    %prototype("uint8_t", "{c.name}_pair(uint8_t a, uint8_t b)", "1 if placed slots a and b hit, or else 0.")

; Do two placed boxes share a pixel? Each must end at or after the other's start, on both axes.
;   in      X, Y  slots a and b
;   out     carry set on a hit
;   keeps   X, Y
    %entry("{c.name}_pair")
    lda {a}_bottom,x
    cmp {b}_top,y
    bcc @done
    lda {b}_bottom,y
    cmp {a}_top,x
    bcc @done
    %if c.same_box
    lda {b}_inv_right,x
    eor #$FF
    cmp {b}_left,y
    bcc @done
    lda {b}_inv_right,y
    eor #$FF
    cmp {b}_left,x
    %else
    lda {a}_right,x
    cmp {b}_left,y
    bcc @done
    lda {a}_inv_left,x
    cmp {b}_inv_right,y
    %end
    %if c.same_group
    stx hk_outer
    bcc @done
    tya
    eor hk_outer
    cmp #1                      ; no slot meets itself
    %end
@done:
    rts
    %pair_wrapper("{c.name}_pair")
%end
%if c.has_scan
    %set unrolled = !small && c.b.group.slots <= 32
    %set overflows = c.scan_overflows ? "scan" : ""

; Lists the hits of one placed box of a, by comparing its edges with those of every placed box of b.
;   in      X  its slot
;   out     {c.name}_count, _a, _b, _full
;   keeps   nothing
    %entry("{c.name}_scan")
    stx hk_outer
    lda {a}_top,x
    sta hk_upper
    lda {a}_bottom,x
    sta hk_lower
    %if c.same_box
    lda {b}_inv_right,x
    eor #$FF
    {unrolled ? "tay" : "sta hk_right"}
    lda {b}_left,x
    eor #$FF
    %else
    {unrolled ? "ldy" : "lda"} {a}_right,x
        %if !unrolled
    sta hk_right
        %end
    lda {a}_inv_left,x
    %end
    sta hk_inv_left
    ldx #0
    stx {c.name}_full
    %if unrolled
        %unrolled_sweep(c, b, c.b.group.slots, 1, overflows, c.same_group)
    %else
    ldy #{c.b.group.slots - 1}
        %looped_sweep(c, b, c.b.group.slots, 1, overflows, c.same_group)
    %end
    stx {c.name}_count
    rts
    %if unrolled
        %unrolled_sweep_list(c, 1, overflows, c.same_group)
    %end
    %scan_wrapper(c)
%end
