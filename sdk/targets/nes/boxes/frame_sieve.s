%# SPDX-License-Identifier: 0BSD
%#
%# The frame routine for few pairs. Nothing is stored: each box of the smaller group becomes the probe, and a slot of
%# the other group is placed only if its bare position is within reach of the probe on both axes. That test wraps at
%# 256, so it errs only towards "maybe".

%# With the probe's last pixel in A: the furthest position from which a box of the other group can reach it.
%macro furthest(axis)
    %if offset_least[many * 2 + axis] != 0
        sec
        sbc #{offset_least[many * 2 + axis] & 255}
    %end
%end

%# The exact test of one axis of slot X with frame Y. Goes to @gone on a miss.
%macro meet_axis(axis, first, last)
        clc
    %place_axis(many * 2 + axis, "hk_box_other", 0)
        cmp hk_box_{first}
        jcc @gone
        lda hk_box_{last}
        cmp hk_box_other
        jcc @gone
%end

%macro frame_by_sieve()
    %# One box within one group meets only the slots below it, so the probe is the second of each pair.
    %set few = same_box || slots[0] > slots[1]
    %set many = 1 - few
    %set reach_x = span_most[few * 2] + last_most[many * 2] - offset_least[many * 2] + 1
    %set reach_y = span_most[few * 2 + 1] + last_most[many * 2 + 1] - offset_least[many * 2 + 1] + 1
    %set probes = slots[few] - same_box
    %set alone = slots[many] == 1
; It compares bare positions first, and builds only the boxes that are near each other.
    %header("cycles({C}_frame)")
    %empty_list()
    %if alone
        %for axis = 0 .. 1
            %if apart_most[axis] - apart_least[axis] < 200
        lda {position[2 + axis]}
        sec
        sbc {position[axis]}
        sec
        sbc #{apart_least[axis] & 255}
        cmp #{apart_most[axis] - apart_least[axis] + 1}
        jcs @gone
            %end
        %end
    %end
        ldx #{slots[few] - 1}
@probe:
    %place_probe(few, 0)
        sta hk_box_right
    %if alone
        jmp {C}_meet
    %else
        %furthest(0)
        sta hk_box_x
        lda hk_box_bottom
        %furthest(1)
        sta hk_box_y
        %if probes == 1
        jmp {C}_sieve
        %else
        jsr {C}_sieve
        ldx hk_box_slot
        %end
    %end
@gone:
    %if probes > 1
        dex
        {same_box ? "jne" : "jpl"} @probe    ; [[loop {probes}]]
    %end
        rts
    %probe_edge_cases(few, 0)

    %if alone
{C}_meet:
    %else
; Tests the probe against each slot of the other group that is within reach of hk_box_x and hk_box_y.
{C}_sieve:
        %if same_box
        dex
        %else
        ldx #{slots[many] - 1}
        %end
        sec
@slot:
        %if reach_x < 256
        lda hk_box_x
        sbc {position[many * 2]},x
        cmp #{reach_x}
        bcc @column
        %else
        jmp @column
        %end
@next:
        dex
        %# In one group the passes shorten from one probe to the next, and this is their mean.
        bpl @slot    ; [[loop {same_box ? (slots[many] + 1) / 2 : slots[many]}]]
        rts
@column:
        %if reach_y < 256
        sec
        lda hk_box_y
        sbc {position[many * 2 + 1]},x
        cmp #{reach_y}
        bcs @next
        %end
    %end
    %if same_group && !same_box
        cpx hk_box_slot
        jeq @gone    ; no slot meets itself
    %end
        ldy {frame[many]},x
    %need_box(many, "y", "@gone")
    %meet_axis(0, "left", "right")
    %meet_axis(1, "top", "bottom")
    %record_hit(many, "hk_box_slot", "@gone")
@gone:
    %if alone
        rts
    %else
        sec
        jmp @next
    %end
    %edge_cases(many * 2, "hk_box_other", 0)
    %edge_cases(many * 2 + 1, "hk_box_other", 0)
%end
