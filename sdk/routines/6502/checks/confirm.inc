%# SPDX-License-Identifier: 0BSD
%# Boxes that overlap in a field that wraps at 256 share a pixel if they are not whole pages apart, and each has a pixel
%# in the real field. On the screen, neither can fail unless the probe is near an edge.
%include "../../checks/terms.inc"
%scratch("checks", "hk_probe_slot", 1, "fast", "the probe: the slot that others are tested against")
%scratch("checks", "hk_row_slot", 1, "fast", "the row: the slot that it is being tested against")
%scratch("checks", "hk_probe_pixel", 2, "ram", "the probe's position on one axis, in 16 bits")
%scratch("checks", "hk_row_pixel", 2, "ram", "and the row's")

%# An instruction with a box's offset, or its size less one. `shape` is the index register, if the number varies.
%macro by_first(instruction, side, i, shape)
    %if has_one_first(side, i)
        %with_offset(instruction + " #", side, i)
    %else
    {instruction} {side.firsts[i]},{shape}
    %end
%end

%macro by_span(instruction, side, i, shape)
    %if has_one_size(side, i)
        %with_span(instruction + " #", side, i)
    %else
    {instruction} {side.spans[i]},{shape}
    %end
%end

%# In the small build, a screen group's pages are told apart as the gaps are taken, by the borrow.
%define tells_page_early(m) = small && !m.row.group.world && len(m.checks) == 1 && !m.tests[0].wide

%macro point_to(g, index, slot)
    %if g.slots > 1
    ld{index} {slot}
        %enter_slot(g, index)
    %end
%end

%# After a subtraction: goes to `miss` unless the true difference fits a signed byte.
%macro need_signed_byte(miss)
    ror a                       ; half the true difference, plus 128
    cmp #$C0
    jpl {miss}                  ; they are at opposite ends of the field
%end

%macro need_shown(side, slot, miss)
    %if side.shows
        %if side.group.slots > 1
    ldx {slot}
        %end
    jsr {side.shows}
    jcs {miss}
    %end
%end

%# All that can fail only near an edge.
%macro edge_tests(m, t, miss)
    %set pages = t.same_page && !t.probe.group.world && !tells_page_early(m)
    %if t.probe.shows || t.row.shows || pages
; Each box must have a pixel in the field{pages ? ", and they must not be whole pages apart" : ""}.
    %end
    %need_shown(t.probe, "hk_probe_slot", miss)
    %need_shown(t.row, "hk_row_slot", miss)
    %if pages
    jsr {t.same_page}
    jpl {miss}
    %end
%end

%# Goes on if the boxes of the nth test, which overlap modulo 256, truly hit. It needs %at_edge further on.
%macro confirm_hit(m, n, miss)
    %set t = m.tests[n]
    %set g = t.probe.group
    %if looks_inland(t)
; They overlap modulo 256. That is {g.world ? "in the field" : "a hit"}, unless the probe is near an edge.
        %point_to(g, "x", "hk_probe_slot")
        %set is_clear = 0
        %for i = 0 .. 1
            %if t.inland[i].count < 256
                %with_field("lda", g, g.world ? g.high[i] : g.low[i], "x")
                %if t.inland[i].least
                    %repeat("clc", !is_clear)
                    %with_number("sbc #", by_axis(t, "SHORE", i), t.inland[i].least - 1, "the probe's last {g.world ? "high byte" : "position"} before those that are clear of the edges")
                %end
                %with_number("cmp #", by_axis(t, "CLEAR", i), t.inland[i].count, "how many of the probe's {g.world ? "high bytes" : "positions"} are clear of the edges")
    jcs @at_edge{n}
                %set is_clear = 1
            %end
        %end
@inland{n}:
    %else
        %edge_tests(m, t, miss)
    %end
    %if g.world
    jsr {t.same_page}
    jpl {miss}
    %end
%end

%macro at_edge(m, n, miss)
    %if looks_inland(m.tests[n])
@at_edge{n}:
        %edge_tests(m, m.tests[n], miss)
    jmp @inland{n}
    %end
%end

%macro add_first(side, slot, i, instruction)
    %point_to(side.group, "x", slot)
    %load_shape(side, "x", "@apart")
    %by_first("lda", side, i, "y")
    eor #$80                    ; both offsets are taken plus 128
    sta hk_row_pixel
    lda hk_probe_pixel
    {instruction == "adc" ? "clc" : "sec"}
    {instruction} hk_row_pixel
    sta hk_probe_pixel
    lda hk_probe_pixel+1
    {instruction} #0
    sta hk_probe_pixel+1
%end

%# Leaves the difference of the positions on one axis with its high byte in A, and the borrow. Its low byte is in
%# hk_probe_pixel.
%macro subtract_words(t, i)
    %set probe = t.probe.group
    %set row = t.row.group
    %set copies = row.fraction == 4 || !row.world
    %if copies
        %load_position(probe, i, "y", "hk_probe_pixel", "hk_probe_pixel+1")
        %load_position(row, i, "x", "hk_row_pixel", "hk_row_pixel+1")
    %end
    sec
    %for half = 0 .. 1
        %if copies
    lda hk_probe_pixel{at(half)}
    sbc hk_row_pixel{at(half)}
        %else
            %with_field("lda", probe, half ? probe.high[i] : probe.low[i], "y")
            %with_field("sbc", row, half ? row.high[i] : row.low[i], "x")
        %end
        %repeat("sta hk_probe_pixel" + at(half), !half || t.wide || t.check.wraps[i])
    %end
%end

%# After that, goes to @apart unless the difference is a signed byte.
%macro need_near_word(t, i)
    %set row = t.row.group
    %if !t.wide && !t.check.wraps[i]
    bcs @after{i}               ; it is a signed byte if both its bytes have its sign
    eor #$FF
    bit hk_probe_pixel
    jpl @apart
    bmi @signed{i}
@after{i}:
    bit hk_probe_pixel
    jmi @apart
@signed{i}:
    cmp #0
    jne @apart
    %else
        %if row.last == 65535 && !t.check.wraps[i]
            %need_signed_byte("@apart")
        %end
        %if t.wide
            %add_first(t.probe, "hk_probe_slot", i, "adc")
            %add_first(t.row, "hk_row_slot", i, "sbc")
        %end
    lda hk_probe_pixel
    asl a
    lda hk_probe_pixel+1
    adc #0                      ; 0 if the difference is a signed byte
        %repeat("and #15", row.fraction == 4 && t.check.wraps[i])
    jne @apart
    %end
%end

%macro same_page_routine(t)
    %set row = t.row.group

; The probe and the row overlap modulo 256. Sets N unless they are whole pages apart, by their whole positions.
{t.same_page}:
    %set entered = 0
    %for i = 0 .. 1
        %if row.world || !t.check.wraps[i]
; The probe's position {way(i)}, less the row's.
            %if !entered
                %point_to(t.probe.group, "y", "hk_probe_slot")
                %point_to(row, "x", "hk_row_slot")
            %end
            %set entered = !t.wide
            %if row.world || t.wide
                %subtract_words(t, i)
                %need_near_word(t, i)
            %else
                %with_field("lda", t.probe.group, t.probe.group.low[i], "y")
    sec
                %with_field("sbc", row, row.low[i], "x")
                %need_signed_byte("@apart")
            %end
        %end
    %end
    %if row.world || t.wide
    lda #$80
    rts
    %end
@apart:
    %repeat("lda #0", row.world || t.wide)
    rts
%end

%macro same_page_routines(m)
    %for t in m.tests
        %if t.defines_same_page
            %same_page_routine(t)
        %end
    %end
%end

