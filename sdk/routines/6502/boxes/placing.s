%# SPDX-License-Identifier: 0BSD
%#
%# Macros that turn a slot's position and frame into the edges of its box.
%#
%# A side is 0 for the check's first group and 1 for its second. Lists about an axis are indexed by side * 2 + axis,
%# where x is 0. A span is a size less one. boxes.c says what each variable holds.
%set clears_carry = 0
%set label_tag = ""

%# Slot X's position, if it is in a record, goes to where slot_position finds it. Changes A and Y.
%macro copy_position(side)
    %for i = side * 2 .. side * 2 + 1
        %if steps[i]
            %if i % 2 == 0 || steps[i] != steps[side * 2]
        ldy {steps[i]},x
            %end
        lda {position[i]},y
        sta {slot_position[i]}
        %end
    %end
%end

%# Slot X's frame goes to Y, unless nothing depends on it.
%macro load_frame(side)
    %set varies = offset_table[side * 2] + offset_table[side * 2 + 1] + span_table[side * 2] + span_table[side * 2 + 1]
    %if varies || empty_test[side] || missing_table[side]
        %if frame_steps[side]
        ldy {frame_steps[side]},x
        lda {frame[side]},y
        tay
        %else
        ldy {frame[side]}{slots[side] > 1 ? ",x" : ""}
        %end
    %end
%end

%# An instruction on a number of the frame in `index`. The number has a table only if it differs between frames.
%macro by_frame(instruction, table, constant, index)
    %if table
        {instruction} {table},{index}
    %else
        {instruction} #{constant & 255}
    %end
%end

%macro add_offset(i, index)
    %by_frame("adc", offset_table[i], offset_least[i], index)
%end

%macro add_span(i, index)
    %by_frame("adc", span_table[i], span_most[i], index)
%end

%# Leaves for `target` unless the frame byte just loaded into `index` has the box. Never sets a clear carry.
%macro need_box(side, index, target)
    %if empty_test[side] == "negative"
        jmi {target}    ; an empty slot
    %elif empty_test[side] == "zero"
        jeq {target}    ; an empty slot
    %elif empty_test[side] == "above"
        cp{index} #{empty[side]}
        jeq {target}    ; an empty slot
    %end
    %if missing_table[side]
        lda {missing_table[side]},{index}
        jmi {target}    ; a frame without the box
    %end
%end

%macro skip_unless_boxed(side, target)
    %load_frame(side)
    %need_box(side, "y", target)
%end

%# One axis of slot X with frame Y. Stores the first pixel in `first`, inverted if asked, and leaves the last in A.
%# Goes to @gone if the box is wholly outside. The carry must be clear before. The y axis leaves it clear, and so does
%# the x axis if the caller sets `clears_carry`. A start before 0 is out of the way, in edge_cases.
%macro place_axis(i, first, inverted)
    %set name = (i % 2 ? "y" : "x") + label_tag
        lda {slot_position[i]}
    %if offset_least[i] < 0
        eor #$80    ; as a signed number, so that overflow means outside 0..255
        %add_offset(i, "y")
        jvs @outside_{name}
        eor #$80
        clc
    %elif offset_most[i] > 0
        %add_offset(i, "y")
        jcs @gone    ; it starts past 255
    %end
    %if inverted
        eor #$FF
        sta {first}
        eor #$FF
    %else
        sta {first}
    %end
    %if span_most[i] > 0
        %add_span(i, "y")
        bcc @placed_{name}
        lda #255    ; cut off at the far edge
        %if i % 2 || clears_carry
        clc
        %end
    %end
@placed_{name}:
%end

%macro edge_cases(i, first, inverted)
    %set name = (i % 2 ? "y" : "x") + label_tag
    %if offset_least[i] < 0
@outside_{name}:
        %if offset_most[i] > 0
        jmi @gone    ; it starts past 255
        %end
        pha
        lda #{inverted ? "$FF" : "0"}    ; cut off at the near edge
        sta {first}
        pla
        eor #$80
        clc
        %add_span(i, "y")
        jcc @gone    ; it ends before 0
        clc
        jmp @placed_{name}
    %end
%end

%# A subroutine that places a side's slots from X down to 0. The first side has its left edge inverted, and the second
%# its right.
%macro place_slots(side)
    %set left = placed[side] + (side ? "_left,x" : "_inv_left,x")
    %set top = placed[side] + "_top,x"
    %# The second side is placed in every crowded frame, so it keeps the carry clear instead of clearing it each time.
    %set clears_carry = side
    %if clears_carry
        clc
    %end
@slot:
    %copy_position(side)
    %skip_unless_boxed(side, "@gone")
    %if !clears_carry
        clc
    %end
    %place_axis(side * 2 + 1, top, 0)
        sta {placed[side]}_bottom,x
    %place_axis(side * 2, left, !side)
    %if side
        eor #$FF
    %end
@store:
        sta {placed[side]}_{side ? "inv_right" : "right"},x
        dex
        jpl @slot    ; [[loop {slots[side]}]]
        rts
@gone:
        lda #{side ? 255 : 0}    ; from column 255 to column 0, which no box can meet
        sta {left}
    %if clears_carry
        clc
    %end
        jmp @store
    %edge_cases(side * 2 + 1, top, 0)
    %edge_cases(side * 2, left, !side)
    %set clears_carry = 0
%end

%# Makes slot X of a side the probe, straight from its position, or goes to @gone. Leaves its right edge in A.
%macro place_probe(side, inverted)
    %copy_position(side)
    %skip_unless_boxed(side, "@gone")
        stx hk_box_slot
        clc
    %place_axis(side * 2 + 1, "hk_box_top", 0)
        sta hk_box_bottom
    %place_axis(side * 2, "hk_box_left", inverted)
%end

%macro probe_edge_cases(side, inverted)
    %edge_cases(side * 2 + 1, "hk_box_top", 0)
    %edge_cases(side * 2, "hk_box_left", inverted)
%end
