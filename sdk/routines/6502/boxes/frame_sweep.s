%# SPDX-License-Identifier: 0BSD
%#
%# The forms of the frame routine that place boxes and compare every pair.

%# Sweeps with the first group's slots from X down. Their boxes are never stored.
%macro sweep_each()
@probe:
    %place_probe(0, 1)
    %if unrolled
        tay
        lda hk_box_left
    %else
        sta hk_box_right
    %end
        ldx {C}_count
        jsr {C}_sweep
        ldx hk_box_slot
@gone:
        dex
        jpl @probe    ; [[loop {slots[0]}]]
        rts
    %probe_edge_cases(0, 1)
%end

%macro frame_by_sweeps()
; It places the second group, and sweeps it with each box of the first.
    %header("cycles({C}_frame)")
    %empty_list()
        ldx #{slots[1] - 1}
        jsr {C}_place_b
        ldx #{slots[0] - 1}
    %sweep_each()
%end

%# Takes placed slot X out of later sweeps, so that its pairs come once.
%macro retire()
        lda #255
        sta {placed[1]}_left,x
        sta {placed[1]}_inv_right,x
%end

%# The shortest form when the place and scan routines are there already.
%macro frame_by_scans()
; It places both groups, and scans with each box of the first.
    %header("cycles({C}_frame)")
        jsr {C}_place
    %if same_box
        inx    ; placing ends with X at 255
        stx {C}_count
        stx {C}_full
    %else
        %empty_list()
        ldx #{slots[0] - 1}
    %end
@probe:
        jsr {C}_scan_on
        ldx hk_box_slot
    %if same_box
        %retire()
        inx
        cpx #{slots[0]}
        bcc @probe    ; [[loop {slots[0]}]]
    %else
        dex
        bpl @probe    ; [[loop {slots[0]}]]
    %end
        rts
%end

%# Goes to @gone if placed slot X has no box.
%macro need_placed()
    %if !small
        lda {placed[0]}_left,x
        and {placed[0]}_inv_right,x
        cmp #255
        beq @gone
    %end
%end

%# One box within one group: each pair once.
%macro frame_by_triangle()
    %set count = slots[0]
; It places the group, and sweeps with each box over those that have not had their turn.
    %if unrolled
        %# A retired box fails by the second compare, which is at least 45 cycles short of recording a hit.
        %header("cycles({C}_frame) - {45 * (count * (count - 1) / 2)}")
    %else
        %header("cycles({C}_frame)")
    %end
    %empty_list()
        ldx #{count - 1}
        jsr {C}_place_b
    %if unrolled
        ldx #0
@probe:
        %need_placed()
        %load_probe()
        %retire()
        lda hk_box_left
        ldx {C}_count
        jsr {C}_sweep
        ldx hk_box_slot
@gone:
        inx
        cpx #{count - 1}
        bcc @probe    ; [[loop {count - 1}]]
    %else
        ldx #{count - 1}
@probe:
        %need_placed()
        %load_probe()
        dex
        txa
        tay
        ldx {C}_count
        %# The sweeps shorten from count - 1 slots to 1, so together they are no longer than this many each.
        %sweep_loop((count + 1) / 2, 1)
        ldx hk_box_slot
@gone:
        dex
        jne @probe    ; [[loop {count - 1}]]
    %end
        rts
%end

%# Appends the hit between slot X of `side` and slot `other` of the other side, then goes on at `next`.
%macro record_hit(side, other, next)
        ldy {C}_count
    %if frame_may_overflow
        cpy #{CAPACITY}
        bcc @room
        sty {C}_full
        jcs {next}
@room:
    %end
        txa
        sta {C}_{side ? "b" : "a"},y
        lda {other}
        sta {C}_{side ? "a" : "b"},y
        inc {C}_count
%end
