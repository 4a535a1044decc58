%# SPDX-License-Identifier: 0BSD
%#
%# What the bands' frame routine does with a byte of candidates.

%# Turns the number of a bit, in A, into a marked slot in X.
%macro slot_of_bit()
    %if passes > 1
        ora {C}_base
    %end
        tax
%end

%macro several_candidates()
; The budget is spent.
{C}_give_up:
        pla    ; the crowd returns straight to the game
        pla
    %if passes > 1
        lda #0
        sta {C}_count
        ldx #{slots[asking] - 1}
    %else
        tya
@forget:
        ldx {C}_count
        beq @forgotten
        cmp {C}_{asking ? "b" : "a"}-1,x
        bne @forgotten
        dec {C}_count    ; this slot's hits will be found again
        bcs @forget    ; [[loop {slots[marked] + 1}]]
@forgotten:
        tax
    %end
        jmp {C}_crowd

; Tests one of several candidates, and goes round again with the rest.
    %if slots[marked] > 6
{C}_top_bits:
        %if slots[marked] == 7
        ldx #6
        eor #$40
        %else
        ldx #7
        eor #$80
        bpl @taken
        dex
        eor #$C0
@taken:
        %end
        %if passes > 1
        sta {C}_rest
        txa
            %slot_of_bit()
        lda {C}_rest
        %end
        clc
        beq {C}_meet
        sta {C}_rest
        bne {C}_peel
    %end
{C}_several:
        and #$7F    ; the table gave the bits that remain without the lowest
        sta {C}_rest
        txa
        eor {C}_rest
        tax
        lda {bit_table},x
    %slot_of_bit()
{C}_peel:
        sty hk_box_other
        dec {C}_budget
        bmi {C}_give_up
        jsr {C}_meet
        ldy hk_box_other
        lda {C}_rest
%end

%macro candidates()
; Tests asking slot Y against each marked slot whose bit is set in A.
{C}_candidates:
    %if slots[marked] > 6
        cmp #$40    ; the table covers six bits
        bcs {C}_top_bits
    %else
        clc
    %end
        tax
        lda {bit_table},x
        bmi {C}_several
    %slot_of_bit()
%end

%# With the carry clear: goes to @miss unless the bare positions are near enough on this axis for some pair of frames.
%# Keeps their difference less one. A difference that is not negative leaves a carry, which the constants allow for.
%macro near_on(axis)
    %set least = (asking ? apart_least[axis] : -apart_most[axis]) - 1
    %set most = (asking ? apart_most[axis] : -apart_least[axis]) - 1
    %set shift = -least - (least >= 0)
        lda {position[asking * 2 + axis]},y
        sbc {position[marked * 2 + axis]},x
        sta hk_box_{axis ? "y" : "x"}
        adc #{shift & 255}
        cmp #{most + shift + (most >= 0) + 1}
        bcs @miss
%end

%# Candidates are less than 256 apart, so a byte holds how far the asking box starts after the marked one. They overlap
%# if that is at most the marked box's span, or at least minus the asking box's.
%macro overlap_on(axis)
    %set ask = asking * 2 + axis
    %set mark = marked * 2 + axis
        lda hk_box_{axis ? "y" : "x"}
    %if offset_table[ask] || offset_least[ask]
        %if axis > 0
        clc
        %end
        %add_offset(ask, "x")
    %end
    %if offset_table[mark] || offset_least[mark]
        sec
        %by_frame("sbc", offset_table[mark], offset_least[mark], "y")
    %end
    %by_frame("cmp", span_table[mark], span_most[mark], "y")
        bcc @overlap{axis}
    %add_span(ask, "x")
    %if axis == 0
        bcc @miss
    %else
        bcs @overlap1
@miss:
        rts
    %end
@overlap{axis}:
%end

%# Goes to @outside if the box of slot X with frame Y is wholly off the screen.
%macro need_on_screen(side)
    %for i = side * 2 .. side * 2 + 1
        %if offset_most[i] > 0 || last_least[i] < 0
            %by_frame("lda", offset_table[i], offset_least[i], "y")
            %if !carry_clear
        clc
            %end
            %set carry_clear = offset_least[i] >= 0
            %if offset_least[i] < 0
        bpl @after{i}
                %add_span(i, "y")
        bcs @inside{i}    ; the box covers the position itself
        adc {position[i]},x
        bcs @inside{i}
        rts    ; it ends before 0
@after{i}:
            %end
        adc {position[i]},x
        bcs @outside    ; it starts past 255
            %if offset_least[i] < 0
@inside{i}:
            %end
        %end
    %end
%end

%macro exact_test()
; Tests marked slot X against asking slot Y. The carry must be clear.
{C}_meet:
    %near_on(1)
    %near_on(0)
        stx hk_box_slot
        sty hk_box_other
        lda {frame[marked]},x
        ldx {frame[asking]},y
    %if missing_table[asking]
        tay
        txa
        %need_box(asking, "x", "@miss")
    %else
        %need_box(asking, "x", "@miss")
        tay
    %end
    %overlap_on(0)
    %overlap_on(1)
        ldx hk_box_slot    ; boxes that overlap share a pixel of the screen if each has one there
    %set carry_clear = 0
    %need_on_screen(marked)
        ldx hk_box_other
        ldy {frame[asking]},x
    %need_on_screen(asking)
    %record_hit(asking, "hk_box_slot", "@outside")
@outside:
        rts
%end
