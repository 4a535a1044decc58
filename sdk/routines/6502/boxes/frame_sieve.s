%# SPDX-License-Identifier: 0BSD
%#
%# The frame routine for few pairs. Each slot of the smaller group in turn is the probe, and those of the other are the
%# rows. A row is near the probe on an axis when (probe + lead - row) mod 256 < window, from their bare positions. That
%# test wraps and allows for the largest boxes, so it errs only towards "maybe". No box is built until both axes pass.

%# With the probe's position in A: the furthest position from which a row can reach it.
%macro add_lead(axis)
    %if lead[axis] & 255
        clc
        adc #{lead[axis] & 255}
    %end
%end

%macro load_reach(axis)
        lda {slot_position[few * 2 + axis]}
    %add_lead(axis)
%end

%# With a position in A, on an axis where all frames agree: goes to @gone if the box has no pixel in the field.
%macro need_visible(i)
    %if offset_least[i] > 0
        cmp #{256 - offset_least[i]}
        jcs @gone    ; it starts past 255
    %elif last_most[i] < 0
        cmp #{-last_most[i]}
        jcc @gone    ; it ends before 0
    %end
%end

%macro settle_probe(axis, first, last)
    %set i = few * 2 + axis
    %if !fixed[axis]
        clc
        %place_axis(i, first, 0)
        sta {last}
    %elif slots[few] > 1 || offset_least[i] > 0 || last_most[i] < 0
        lda {slot_position[i]}
        %need_visible(i)
        %if slots[few] > 1
        sta {first}
        %end
    %end
%end

%# Where neither box varies along an axis, being near is a hit, unless it was across the edge of the field.
%macro settle_row(axis, first, last)
    %set i = many * 2 + axis
    %if fixed[axis]
        lda {slot_position[i]}
        %need_visible(i)
        sec
        sbc {slots[few] > 1 ? first : slot_position[few * 2 + axis]}
        ror a    ; half the true distance, plus 128
        cmp #$C0
        jpl @gone    ; they are at opposite edges
    %else
        clc
        %place_axis(i, "hk_box_x", 0)
        cmp {first}
        jcc @gone
        lda {last}
        cmp hk_box_x
        jcc @gone
    %end
%end

%# The exact test of the probe against row X. Goes to @gone on a miss. The caller says whether it `filters` the slots
%# of one group, to give `each_pair_once` or only to part a slot from itself, and whether the probe may be empty.
%macro settle()
    %set builds = !fixed[0] || !fixed[1]
    %if filters
        cpx hk_box_slot
        {each_pair_once ? "jcs" : "jeq"} @gone    ; {each_pair_once ? "each pair comes once" : "no slot meets itself"}
    %end
    %skip_unless_boxed(many, "@gone")
    %if slots[few] > 1
        ldx hk_box_slot
    %end
    %copy_position(few)
    %if probe_unchecked
        %skip_unless_boxed(few, "@gone")
    %elif builds
        %load_frame(few)
    %end
    %set label_tag = "_probe"
    %settle_probe(0, "hk_box_left", "hk_box_right")
    %settle_probe(1, "hk_box_top", "hk_box_bottom")
    %set label_tag = ""
    %if slots[few] > 1
        ldx hk_box_other
    %end
    %copy_position(many)
    %if builds
        %load_frame(many)
    %end
    %settle_row(0, "hk_box_left", "hk_box_right")
    %settle_row(1, "hk_box_top", "hk_box_bottom")
%end

%macro settle_edge_cases()
    %for axis = 0 .. 1
        %if !fixed[axis]
            %set label_tag = "_probe"
            %edge_cases(few * 2 + axis, axis ? "hk_box_top" : "hk_box_left", 0)
            %set label_tag = ""
            %edge_cases(many * 2 + axis, "hk_box_x", 0)
        %end
    %end
%end

%macro one_against_one()
    %for axis = 0 .. 1
        %if window[axis] < 256
            %load_reach(axis)
        sec
        sbc {position[many * 2 + axis]}
        cmp #{window[axis]}
        jcs @gone
        %end
    %end
    %settle()
        lda #0
        sta {C}_a
        sta {C}_b
        inc {C}_count
@gone:
        rts
    %settle_edge_cases()
%end

%# Y holds the probe's reach along x, and the carry stays set from row to row.
%macro rows_unrolled()
    %for row = 0 .. slots[many] - 1 - same_box
        %if window[0] < 256
        tya
        sbc {position[many * 2]}{row ? "+" + row * stride[many * 2] : ""}
        cmp #{window[0]}
        bcs @passed{row}
        %end
        ldx #{row}
        jsr {C}_near
@passed{row}:
    %end
%end

%macro rows_looped()
    %if same_box
        dex
    %else
        ldx #{slots[many] - 1}
    %end
@row:
    %if window[0] < 256
        tya
        sbc {position[many * 2]},x
        cmp #{window[0]}
        bcs @passed
    %end
        jsr {C}_near
@passed:
        dex
        %# In one group the passes shorten from one probe to the next, and this is their mean.
        bpl @row    ; [[loop {same_box ? (slots[many] + 1) / 2 : slots[many]}]]
%end

%macro near()
; Row X is near the probe along x. Lists the two if they hit. Keeps {looped ? "X and Y" : "Y"}, and sets the carry.
{C}_near:
    %if window[1] < 256
        %if slots[few] > 1
        lda hk_box_y
        %else
            %load_reach(1)
        %end
        sec
        %if steps[many * 2 + 1]
        sty hk_box_x
        ldy {steps[many * 2 + 1]},x
        sbc {position[many * 2 + 1]},y
        ldy hk_box_x
        %else
        sbc {position[many * 2 + 1]},x
        %end
        cmp #{window[1]}
        bcc @close
        rts
@close:
    %end
        tya
        pha
    %if slots[few] > 1
        stx hk_box_other
    %end
    %settle()
    %record_hit(many, slots[few] > 1 ? "hk_box_slot" : "#0", "@gone")
@gone:
    %if looped && slots[few] > 1
        ldx hk_box_other
    %end
        pla
        tay
        sec
        rts
    %settle_edge_cases()
%end

%macro each_probe()
    %if slots[few] > 1
        ldx #{slots[few] - 1}
@probe:
    %end
    %skip_unless_boxed(few, "@gone")
    %copy_position(few)
    %if slots[few] > 1
        stx hk_box_slot
        %load_reach(1)
        sta hk_box_y
    %end
    %load_reach(0)
        tay
        sec
    %if looped
        %rows_looped()
    %else
        %rows_unrolled()
    %end
    %if slots[few] > 1
        ldx hk_box_slot
    %end
@gone:
    %if slots[few] > 1
        dex
        {same_box ? "jne" : "jpl"} @probe    ; [[loop {slots[few] - same_box}]]
    %end
        rts
%end

%macro frame_by_sieve()
    %# One box within one group meets only the slots below it, so the probe is the second of each pair.
    %set few = same_box || slots[0] > slots[1]
    %set many = 1 - few
    %set alone = slots[many] == 1
    %set looped = !rows_unrolled
    %set each_pair_once = same_box
    %set probe_unchecked = alone
    %set filters = same_group && (!same_box || !looped)
    %set lead = many ? apart_most : [-apart_least[0], -apart_least[1]]
    %set window = [apart_most[0] - apart_least[0] + 1, apart_most[1] - apart_least[1] + 1]
; It compares bare positions first, and builds only the boxes that are near each other.
    %header("cycles({C}_frame)")
    %empty_list()
    %if alone
        %one_against_one()
    %else
        %each_probe()

        %near()
    %end
%end
