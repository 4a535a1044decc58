%# SPDX-License-Identifier: 0BSD
%#
%# One slot against one, from their positions: the sieve's test, with the first group's slot as the probe.
%include "frame_sieve.s"
        .export {C}_test

%macro test_pair()
    %set few = 0
    %set many = 1
    %set each_pair_once = 0
    %set probe_unchecked = 1
    %set filters = same_group
    %set lead = apart_most
    %set window = [apart_most[0] - apart_least[0] + 1, apart_most[1] - apart_least[1] + 1]
    %if window[0] < 256
        %if steps[0]
        stx hk_box_slot
        lda {steps[0]},x
        tax
        lda {position[0]},x
        ldx hk_box_slot
        %else
        lda {slot_position[0]}
        %end
        %add_lead(0)
        sec
        %if steps[2]
        stx hk_box_slot
        ldx {steps[2]},y
        sbc {position[2]},x
        ldx hk_box_slot
        %else
        sbc {position[2]}{slots[1] > 1 ? ",y" : ""}
        %end
        cmp #{window[0]}
        bcc @near
        clc
        rts
@near:
    %end
        stx hk_box_slot
        sty hk_box_other
    %if window[1] < 256
        %copy_position(0)
        %load_reach(1)
        ldx hk_box_other
        sec
        %if steps[3]
        ldy {steps[3]},x
        sbc {position[3]},y
        %else
        sbc {slot_position[3]}
        %end
        cmp #{window[1]}
        jcs @gone
    %else
        ldx hk_box_other
    %end
    %settle()
        sec
        bcs @leave
@gone:
        clc
@leave:
        ldx hk_box_slot
        ldy hk_box_other
        rts
    %settle_edge_cases()
%end
; Do two slots' boxes share a pixel? It reads their positions and frames, so nothing needs placing.
;   in      X     a slot of the first group
;           Y     a slot of the second
;   out     carry set on a hit
;   keeps   X, Y
;   cost    [[bytes({C}_test)]] bytes, at most [[cycles({C}_test)]] cycles with the call
{C}_test:
%test_pair()
