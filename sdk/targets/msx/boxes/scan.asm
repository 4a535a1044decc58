%# SPDX-License-Identifier: 0BSD
%# One placed box of a, the probe, against the placed boxes of b. The probe is in B (right), C (left), D (bottom) and
%# E (top). scan_unrolled and scan_looped say which forms are wanted; C_scan is the first of those.
%macro load_probe()
        ld ({C}_probe),a
        add a,a
        add a,a
%point("h", "l", boxes[0])
%for register in ["b", "c", "d"]
        ld {register},(hl)
        inc hl
%end
        ld e,(hl)
%end
%#
%# Tests the box at HL. A miss goes to misses[n] when n bytes have been passed.
%macro test_box(misses, note)
%for i = 0 .. 3
%if i
        inc hl
%end
%if i % 2
        ld a,{i == 1 ? "b" : "d"}
        cp (hl)
%else
        ld a,(hl)
        cp {i == 0 ? "c" : "e"}
%end
        jr c,{misses[i]}{note}
%end
        ld a,l
        sub low ({boxes[1]}+3)
%end
%#
%# A is four times the slot of b.
%macro record_box()
        rrca
        rrca
        push de
        ld de,({C}_probe-1)     ; into D
        ld e,a
%if same_group
        cp d
        call nz,{C}_record      ; no slot meets itself
%else
        call {C}_record
%end
        pop de
%end
%#
%macro start_looped_list()
%clear_hits()
        dec l
        ld ({boxes[1]}+{4 * slots[1]}),hl
        ld ({boxes[1]}+{4 * slots[1] + 2}),hl
%end
%#
%macro scan_entry()
%publish("{C}_scan", 0)
; Lists the hits of one placed box of a with the placed boxes of b.
;   in      A  its slot
;   out     {C}_count, _a, _b, _full
;   changes AF, BC, DE, HL
%entry("{C}_scan", "IX, IY", "cycles({C}_scan)")
%end
%#
%macro near_in_x(first, last)
%for j = first .. last
@near{j}:
        ld a,({boxes[1]}+{4 * j + 2})
        sub e
        cp h
        jr nc,@passed{j}
        ld a,{4 * j}
        call @exact
        jr @passed{j}
%end
%end
%#
%if scan_unrolled
%if use_scan
%scan_entry()
%clear_hits()
%else

%end
; A box can hit only if its right edge is less than L past the probe's left, which one subtraction tells, and its
; bottom less than H past the probe's top. The few that pass both get the exact test.
%if use_scan
{C}_meet:
%else
%entry("{C}_meet", "IX, IY", "cycles({C}_meet)")
%end
%load_probe()
%for axis = 0 .. 1
        ld a,{axis ? "d" : "b"}
        sub {axis ? "e" : "c"}
%if axis == 0
        ret c                   ; the probe has no box
%end
        add a,{most_size[2 + axis]}
        ld {axis ? "h" : "l"},a
%end
%# A relative jump reaches the second tests of eight boxes in each direction.
%set first = 0
%for block = 0 .. 7
%if first < slots[1]
%set before = block == 0 && slots[1] <= 8 ? 0 : min(8, slots[1] - first)
%set last = min(first + before + 7, slots[1] - 1)
%if before
%if block == 0
        jp @block0
%end
%near_in_x(first, first + before - 1)
@block{block}:
%end
%for j = first .. last
        ld a,({boxes[1]}+{4 * j})
        sub c
        cp l
        jr c,@near{j}
@passed{j}:
%end
%if last == slots[1] - 1
        ret
%else
        jp @block{block + 1}
%end
%near_in_x(first + before, last)
%set first = last + 1
%end
%end

@exact:
        push hl
%point("h", "l", boxes[1])
%test_box(["@missed", "@missed", "@missed", "@missed"], "")
%record_box()
@missed:
        pop hl
        ret
%end
%#
%if scan_looped
%if use_scan && !scan_unrolled
%scan_entry()
%start_looped_list()
        call {C}_load
        ld hl,{boxes[1]}-1
        jr {C}_rows
%end

; Loads the probe from slot A, and leaves HL at its last byte.
%if use_scan || scan_unrolled
{C}_load:
%else
%entry("{C}_load", "IX, IY", "cycles({C}_load)")
%end
%load_probe()
        ret

; Tests the boxes that follow HL. One that covers the whole field ends the list, so that a miss need not count.
{C}_skip3:
        inc hl
{C}_skip2:
        inc hl
{C}_skip1:
        inc hl
{C}_rows:
        inc hl
%test_box(["{C}_skip3", "{C}_skip2", "{C}_skip1", "{C}_rows"], " ; skips [[loop 1]] box")
%if slots[1] < 64
        cp {4 * slots[1]}
        ret z
%else
        jr nz,@hit
        ld a,h
        cp high ({boxes[1]}+259)
        ret z
        xor a
@hit:
%end
        push hl
%record_box()
        pop hl
        jr {C}_rows             ; [[loop {slots[1] + 1}]] boxes, with the last
%end
