%# SPDX-License-Identifier: 0BSD
%#
%# The frame routine for many pairs of small boxes. The screen is cut into bands along each axis. Each slot of the
%# `marked` side sets its bit in the columns and rows that it can reach. Each slot of the `asking` side ANDs its column
%# with its row, which leaves a byte of candidates, and only those get an exact test. Eight slots are marked at a time.
%#
%# In a crowd nearly every pair is a candidate, and sweeping is quicker. Three sample pairs catch most crowds at the
%# start; a budget for slots with several candidates catches the rest.
%include "frame_candidates.s"

%macro sample_for_crowd()
        ldx #{samples - 1}    ; if these first pairs of slots are all close, it is a crowd
        clc
@sample:
    %for axis = 0 .. 1
        %set half = (apart_most[axis] - apart_least[axis] + 1) * 13 / 8
        %if half < 100
        lda {position[2 + axis]},x
        sbc {position[axis]},x    ; a pixel out is near enough
        adc #{(half - (apart_least[axis] + apart_most[axis]) / 2) & 255}
        cmp #{half * 2}
        bcs {C}_bands
        %end
    %end
    %if empty_test[marked] || missing_table[marked]
        ldy {frame[marked]},x
        %need_box(marked, "y", "{C}_bands")
    %end
        dex
        bpl @sample    ; [[loop {samples}]]
        ldx #{slots[asking] - 1}
        jmp {C}_{spares_done ? "crowd_all" : "crowd"}
%end

%macro clear_bands()
        lda #0
    %for axis = 0 .. 1
        %for cell = first_read[axis] .. last_read[axis]
        sta {bands[axis]}+{cell}
        %end
    %end
%end

%# The first slot to be marked finds the bands clear, and bit 0 can be set by counting.
%macro mark_unrolled(slot, first)
    %if empty_test[marked] || missing_table[marked]
        ldy {frame[marked]}+{slot}
        %need_box(marked, "y", "@marked{slot}")
    %end
    %if first
        lda #{1 << slot:x}
    %end
    %for axis = 0 .. 1
        ldy {position[marked * 2 + axis]}+{slot}
        ldx {band_of}{band_shift[axis] ? "+" + band_shift[axis] : ""},y
        %for cell = first_mark[axis] .. last_mark[axis]
            %if first
        sta {bands[axis]}+{cell},x
            %elif slot == 0
        inc {bands[axis]}+{cell},x
            %else
        lda {bands[axis]}+{cell},x
        ora #{1 << slot:x}
        sta {bands[axis]}+{cell},x
            %end
        %end
    %end
@marked{slot}:
%end

%# Marks slot X and those below it, down to a multiple of 8. hk_box_x holds the slot's bit.
%macro mark_loop()
@mark:
    %if empty_test[marked] || missing_table[marked]
        ldy {frame[marked]},x
        %need_box(marked, "y", "@marked")
    %end
    %for axis = 0 .. 1
        ldy {position[marked * 2 + axis]},x
        lda {band_of}{band_shift[axis] ? "+" + band_shift[axis] : ""},y
        tay
        %for cell = first_mark[axis] .. last_mark[axis]
        lda {bands[axis]}+{cell},y
        ora hk_box_x
        sta {bands[axis]}+{cell},y
        %end
    %end
@marked:
        dex
        lsr hk_box_x
        jne @mark    ; [[loop 8]]
        inx
        stx {C}_base
%end

%macro read_columns()
    %for cell = first_read[0] .. first_read[0] + column_reads - 1
        {cell == first_read[0] ? "lda" : "ora"} {bands[0]}+{cell},x
    %end
%end

%macro ask_unrolled(slot)
        ldy {position[asking * 2]}+{slot}
        ldx {band_of},y
    %read_columns()
        ldy {position[asking * 2 + 1]}+{slot}
        ldx {band_of},y
        and {bands[1]}+{first_read[1]},x
        beq @asked{slot}
        ldy #{slot}
        jsr {C}_candidates
@asked{slot}:
%end

%macro ask_loop()
        ldy #{slots[asking] - 1}
@ask:
        ldx {position[asking * 2]},y
        lda {band_of},x
        tax
    %read_columns()
        sta hk_box_x
        ldx {position[asking * 2 + 1]},y
        lda {band_of},x
        tax
        lda {bands[1]}+{first_read[1]},x
        and hk_box_x
        beq @asked
        sty hk_box_other
        jsr {C}_candidates
        ldy hk_box_other
@asked:
        dey
        bpl @ask    ; [[loop {slots[asking]}]]
%end

%# The slowest frame gives up on the bands as late as it can. Each slot that has asked by then is spared some of the
%# crowd's sweeps, unless there are several passes, after which the crowd starts afresh.
%macro bands_header()
    %set test = "cycles({C}_meet)"
    %set ask = 5 * column_reads + (asks_unrolled ? 62 : 94) + (passes > 1 ? 16 : 0)
    %set sweep = "cycles({C}_sweep)"
    %# A slot with no box costs a sweep no more than this.
    %set idle = unrolled ? 17 : 28
    %set spared = asking == 0 ? sweep : "{slots[0]} * (({sweep} - 24) / {slots[1]} - {idle})"
    %if passes > 1
        %set spared = 0
    %end
    %set mark = C + (passes > 1 ? "_mark" : "_bands")
    %set extras = "{budget} * ({test} + {passes > 1 ? 88 : 72})"
    %set pass = "cycles({mark}, {C}_ask) + {extras} + {slots[asking]} * max(0, {test} + {ask} - {spared})"
    %set giving_up = 150 + ask + 28 * slots[marked]
    %header("10 + cycles({C}_frame, {C}_bands) + {passes} * ({pass} + 24) + {giving_up} + cycles({C}_crowd)")
%end

%macro frame_by_bands()
    %set asking = 1 - marked
    %set spares_done = asking == 1 && passes == 1
; One group sets a bit per slot in the columns and rows that it can reach, and each slot of the other looks up its own
; column and row. Only those candidates are tested. In a crowd it places the boxes and compares every pair instead.
    %bands_header()
    %empty_list()
    %sample_for_crowd()
{C}_bands:
; Clears the bands, and marks them.
    %if passes > 1
        ldx #{slots[marked] - 1}
        lda #{1 << (slots[marked] - 1) % 8:x}
{C}_pass:
        sta hk_box_x
{C}_mark:
    %end
        lda #{budget}
        sta {C}_budget
    %clear_bands()
    %if passes > 1
        %mark_loop()
    %else
        %for slot = slots[marked] - 1 .. 0 step -1
            %mark_unrolled(slot, slot == slots[marked] - 1)
        %end
    %end
; Looks up each slot of the other group.
{C}_ask:
    %if asks_unrolled
        %for slot = slots[asking] - 1 .. 0 step -1
            %ask_unrolled(slot)
        %end
    %else
        %ask_loop()
    %end
    %if passes > 1
        lda #$80
        ldx {C}_base
        dex
        jpl {C}_pass    ; [[loop {passes}]]
    %end
        rts

    %several_candidates()

    %candidates()

    %exact_test()

; Places boxes and compares every pair, for slot X of the asking group and those below it.
{C}_crowd:
    %if asking == 0
        stx hk_box_other
        ldx #{slots[1] - 1}
        jsr {C}_place_b
        ldx hk_box_other
    %else
        %if spares_done
        ldy #{slots[1] - 1}
        lda #255    ; the slots above X are done, so they are left with no box
@done:
        sta {placed[1]}_left,y
        sta {placed[1]}_inv_right,y
        dey
        bne @done    ; [[loop {slots[1] - 1}]]
{C}_crowd_all:
        %end
        jsr {C}_place_b
        ldx #{slots[0] - 1}
    %end
    %sweep_each()
%end
