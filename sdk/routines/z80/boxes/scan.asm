%# SPDX-License-Identifier: 0BSD
%# One placed box of a, the probe, against the placed boxes of b. The probe is in B (right), C (left), D (bottom) and
%# E (top). scan_unrolled.asm and scan_looped.asm use these macros; C_scan is the first of them that is wanted.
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
%macro start_looped_list(may_fill)
%clear_hits(may_fill)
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
