%# SPDX-License-Identifier: 0BSD
%# c: a check of screen groups that does not wrap. Its place, pair and scan.
%include "meeting.inc"
%include "edges.inc"
%include "one_pair.inc"

%# Y = the outer box's right edge, and A = 255 less its left.
%macro load_across(c, a)
    %if c.same_box
    ldy hk_right
    lda hk_inv_left
    %else
    ldy {a}_right,x             ; Y is its right edge, and A is 255 less its left
    lda {a}_inv_left,x
    %end
%end

%# Lists box X of a with box Y of b, if they overlap down. It keeps X, and with `keeps_y` Y.
%macro list_if_level(c, a, b, keeps_y, done)
    lda {a}_bottom,x            ; and down?
    cmp {b}_top,y
    bcc {done}
    lda {b}_bottom,y
    cmp {a}_top,x
    bcc {done}
    %repeat("sty hk_outer", keeps_y || c.same_group)
    %if c.same_group
    cpx hk_outer
    beq {done}                  ; no slot meets itself
    %end
    tya                         ; lists the two slots
    ldy {c.name}_count
    %if c.scan_overflows
    cpy #{c.upper}_CAPACITY
    bcc @room
    sty {c.name}_full
    bcs @listed
@room:
    %end
    sta {c.name}_b,y
    txa
    sta {c.name}_a,y
    inc {c.name}_count
@listed:
    %repeat("ldy hk_outer", keeps_y)
%end

%macro unrolled_scan(c, a, b)
    %load_across(c, a)
    %for slot = c.b.group.slots - 1 .. 0 step -1
    cpy {b}_left+{slot}         ; does box {slot} overlap it across?
    bcc @passed{slot}
    cmp {b}_inv_right+{slot}
    bcc @passed{slot}
    ldy #{slot}
        %if slot
    jsr @level
@passed{slot}:
        %end
    %end
@level:
    %list_if_level(c, a, b, 0, "@reload")
@reload:
    %load_across(c, a)
@passed0:
    rts
%end

%macro looped_scan(c, a, b)
    ldy #{c.b.group.upper}_SLOTS-1
    lda {c.same_box ? "hk_right" : a + "_right,x"}
@inner:
    cmp {b}_left,y              ; does box Y overlap it across?
    bcc @passed
    lda {c.same_box ? "hk_inv_left" : a + "_inv_left,x"}
    cmp {b}_inv_right,y
    bcc @missed
    %list_if_level(c, a, b, 1, "@missed")
@missed:
    lda {c.same_box ? "hk_right" : a + "_right,x"}
@passed:
    dey
    bpl @inner                  ; [[loop {c.b.group.slots}]] boxes
    rts
%end

%set a = "{c.name}_{c.same_box ? "b" : "a"}"
%set b = "{c.name}_b"
%for edge = 0 .. 3
    %variable("{c.name}_a_{outer_edges()[edge]}", c.a.group.slots, "", edge ? "" : "placed boxes; inv is 255 less the edge")
%end
%for edge = 0 .. 3
    %variable("{b}_{inner_edges()[edge]}", c.b.group.slots, "", edge ? "" : "placed boxes; inv is 255 less the edge")
%end

; Builds the boxes of both groups from their slots, cut off at the screen's edges, for pair and scan.
;   keeps   nothing
%place_entry(c)
%if !c.same_box
    %place_side(c.a, a, 1, 0)
%end
%place_side(c.b, b, 0, 1)
%if c.has_pair
    %declare_routine(c, "pair")

; Do two placed boxes share a pixel? Each must end at or after the other's start, on both axes.
;   in      X, Y  slots a and b
;   out     carry set on a hit
;   keeps   X, Y
    %entry("{c.name}_pair")
    lda {a}_bottom,x            ; do they overlap down?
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
    lda {a}_right,x             ; and across? "inv" is 255 less the edge.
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

; Lists the hits of one placed box of a, by comparing its edges with those of every placed box of b.
;   in      X  its slot
;   out     {c.name}_count, _a, _b, _full
;   keeps   nothing
    %entry("{c.name}_scan")
    lda #0
    %empty_list(c)
    %if c.same_box
    lda {b}_inv_right,x         ; turns its edges the way that an outer box has them
    eor #$FF
    sta hk_right
    lda {b}_left,x
    eor #$FF
    sta hk_inv_left
    %end
    %if small || c.b.group.slots > 32
        %looped_scan(c, a, b)
    %else
        %unrolled_scan(c, a, b)
    %end
    %scan_wrapper(c)
%end
