%# SPDX-License-Identifier: 0BSD
%# The exact test of a candidate. `m` is a meeting and `t` one of its tests: see sdk/routines/checks/describe.h.
%include "confirm.inc"
%scratch("checks", "hk_key", 2, "fast", "the probe's position plus the lead, across and down")
%scratch("checks", "hk_gap", 2, "fast", "the probe's position less the row's, less one")
%scratch("checks", "hk_shape", 1, "fast", "the probe's shape")
%scratch("checks", "hk_ration", 1, "ram", "candidates to go before this counts as a crowd")
%scratch("checks", "hk_row_shape", 1, "ram", "the row's shape")

%define needs_probe_shape(m) = !m.one_probe || !m.probe.uniform

%# Whether a lone probe has so few rows near it that they are quicker to work its keys out again than it is to keep them.
%define keeps_no_keys(m) = m.method == "sieve" && !m.looped && m.probe.group.slots == 1 && m.row.group.slots * m.window[0] < 512

%# Whether a candidate comes with what its filter left down, in A, and the carry clear.
%define is_given_gap(m) = m.method == "sieve" && m.row.group.fraction != 4 && m.window[1] < 256 && !tells_page_early(m) && !filters_are_exact(m)

%define filters_are_exact(m) = m.method == "sieve" && len(m.tests) == 1 && m.probe.uniform && m.row.uniform && m.row.group.fraction != 4 && !tells_empty(m)
%define probe_shape(m) = reads_shape_late(m) ? m.probe.group.frame.at : "hk_shape"

%macro need_box(side, shape, none)
    %if side.some_lack
    lda {side.spans[0]},{shape}
    jmi {none}                  ; this frame lacks the box
    %end
%end

%# As %find_box, with this side's own tables.
%macro find_side(side, index, none)
    %if side.uniform && !side.may_be_empty && !side.some_lack
        %check_live(side.group, index, none)
    %else
        %load_shape(side, index, none)
        %need_box(side, other(index), none)
    %end
%end

%# Goes to `none` unless the probe has some box of the meeting's, and leaves its shape in the other register.
%macro find_probe(m, index, none)
    %set g = m.probe.group
    %if m.one_probe
        %find_side(m.probe, index, none)
    %else
        %load_shape(m.probe, index, none)
        %if g.empty >= 0 && !m.probe.may_be_empty && !g.live
    cp{other(index)} #{g.upper}_EMPTY{g.frame_mask < 255 ? "&{g.frame_mask:x}" : ""}
    jeq {none}
        %end
    %end
%end

%# A = the probe's whole pixels less the row's, less one, from positions in 12.4.
%macro subtract_sixteenths(probe, row, i)
    %with_field("lda", probe, probe.low[i], "y")
    and #$F0                    ; with the borrow, this drops both fractions
    clc
    %with_field("sbc", row, row.low[i], "x")
    sta hk_gap{at(i)}
    %with_field("lda", probe, probe.high[i], "y")
    %with_field("sbc", row, row.high[i], "x")
    eor hk_gap{at(i)}           ; takes the middle two nibbles, and swaps them
    and #$0F
    eor hk_gap{at(i)}
    %for half = 0 .. 1
    asl a
    adc #$80
    rol a
    %end
%end

%# With the row in X and the probe in Y, both entered. With `filters`, a pair that is not near goes to `miss`.
%macro take_gaps(m, last_axis, filters, miss)
    %set probe = m.probe.group
    %set row = m.row.group
    %set carry_is_clear = m.method == "bands"
; The probe's position less the row's, less one.
    %for i = last_axis .. 0 step -1
        %if row.fraction == 4
            %subtract_sixteenths(probe, row, i)
        %else
            %with_field("lda", probe, probe.low[i], "y")
            %if !carry_is_clear
    clc
            %end
            %with_field("sbc", row, row.low[i], "x")
        %end
    sta hk_gap{at(i)}
        %set carry_is_clear = filters[i] && row.fraction != 4
        %if carry_is_clear
    adc #<({lead_of(m, i)}+1)   ; the carry is unknown, so the window is one wider
    cmp #{window_of(m, i)}+1
    jcs {miss}
        %elif row.fraction == 4 && !small && m.pixel_window[i] < 255
            %with_number("adc #", by_axis(m, "PIXEL_LEAD", i), m.pixel_most[i] + 1, "the same filter again, in whole pixels")
            %with_number("cmp #", by_axis(m, "PIXEL_WINDOW", i), m.pixel_window[i] + 1, "and its window")
    jcs {miss}
        %elif tells_page_early(m) && !m.checks[0].wraps[i]
            %need_signed_byte(miss)
        %end
    %end
%end

%# With the probe's shape in X and the row's in Y. The probe's box starts A + 1 pixels after the row's, so they overlap
%# if that is within the row's size, or if the probe's size carries it past 0.
%macro need_overlap(t, i, miss)
    %set constant = (has_one_first(t.probe, i) ? t.probe.along[i].first_least : 0) - (has_one_first(t.row, i) ? t.row.along[i].first_least : 0)
    %set one_size = has_one_size(t.probe, i) && has_one_size(t.row, i)
    %if one_size
        %set constant = constant + t.probe.along[i].size_most
    %end
    lda hk_gap{at(i)}           ; do the boxes overlap {i ? "down" : "across"}?
    %if !has_one_first(t.probe, i)
    clc
        %by_first("adc", t.probe, i, "x")
    %end
    %if !has_one_first(t.row, i)
    sec
        %by_first("sbc", t.row, i, "y")
    %end
    %if constant & 255
    clc
        %with_number("adc #", by_axis(t, "SHIFT", i), constant, "the offsets{one_size ? " and the size" : ""} that all frames share")
    %end
    %if one_size
        %with_number("cmp #", by_axis(t, "REACH", i), t.probe.along[i].size_most + t.row.along[i].size_most - 1, "at how many distances the boxes overlap")
    jcs {miss}
    %else
        %by_span("cmp", t.row, i, "y")
    bcc @overlap{id}            ; the probe's box starts inside the row's, or else must reach its start
        %by_span("adc", t.probe, i, "x")
    jcc {miss}
@overlap{id}:
    %end
%end

%# The whole exact test of the probe in Y against the row in X, for test and pair. It goes on if they hit.
%macro settle_one(m, miss)
    %set t = m.tests[0]
    %enter_slot(m.row.group, "x")
    %enter_slot(m.probe.group, "y")
    %take_gaps(m, 1, [0, 0], miss)
    %find_both(m, miss)
    %need_box(t.row, "y", miss)
    %need_overlap(t, 0, miss)
    %need_overlap(t, 1, miss)
    %confirm_hit(m, 0, miss)
%end

%# Whether a candidate's row is tested for being empty before anything else, which pays in a sparse pool.
%define drops_empty_first(m) = m.skips && !m.looped && !filters_are_exact(m) && m.row.emptiness == "sign" && m.row.group.stride == 1

%macro find_row(m, none)
    %set g = m.row.group
    %if (m.method == "bands" || drops_empty_first(m)) && m.row.plain && is_direct(g, g.frame) && m.row.shapes > 1
    ldy {field_operand(g, g.frame, "x")}
    %elif len(m.tests) > 1 || !m.row.uniform || m.row.may_be_empty || m.row.some_lack
        %load_shape(m.row, "x", none)
    %else
        %check_live(m.row.group, "x", none)
    %end
%end

%# From the row in X and the probe in Y, both entered, to the probe's shape in X and the row's in Y.
%macro find_both(m, none)
    %set g = m.probe.group
    %if m.probe.plain && m.row.plain && is_direct(g, g.frame) && m.one_probe && m.probe.emptiness == "sign"
    lda {field_operand(g, g.frame, "y")}
        %if m.probe.may_be_empty
    jmi {none}
        %end
        %set saves = !is_direct(m.row.group, m.row.group.frame)
        %if saves
    sta hk_shape
        %end
        %find_row(m, none)
    {saves ? "ldx hk_shape" : "tax"}
        %need_box(m.probe, "x", none)
    %else
        %find_row(m, none)
    sty hk_shape
        %point_to(g, "y", "hk_probe_slot")
        %find_probe(m, "y", none)
    ldy hk_shape
    %end
%end

%# A = the entered probe's position plus `lead`.
%macro load_key(m, i, lead)
    %with_field("lda", m.probe.group, filter_field(m.probe.group, i), "x")
    clc
    adc #{lead}                 ; the probe's key {way(i)}
%end

%define key_across(m) = tells_empty(m) ? "<({lead_of(m, 0)}+1)" : lead_of(m, 0)
%define near_keeps(m) = m.method == "bands" ? "nothing" : m.looped || m.method == "columns" ? "X, Y" : "Y"

%# The test's overlaps, and its hit. `miss` follows it.
%macro run_test(m, n, miss)
    %set t = m.tests[n]
    %set is_last = n == len(m.tests) - 1
    %if len(m.tests) > 1
; The probe's {t.probe.name} against the row's {t.row.name}.
    %end
    %if !m.one_probe
        %need_box(t.probe, "x", miss)
    %end
    %need_box(t.row, "y", miss)
    %if !filters_are_exact(m)
        %need_overlap(t, 0, miss)
        %need_overlap(t, 1, miss)
    %end
    %if !is_last
    stx hk_shape                ; the next test needs both shapes
    sty hk_row_shape
    %end
    %confirm_hit(m, n, "@confirmed{n}")
    %if t.check.bit
    lda hk_unwanted             ; the frame may be only for another check's list
        %with_bit("and #", t.check)
    bne @confirmed{n}
    %end
    %set probe = t.probe.group.slots > 1 ? "hk_probe_slot" : "#0"
    lda {t.probe_is_a ? probe : "hk_row_slot"}
    ldx {t.probe_is_a ? "hk_row_slot" : probe}
    {m.method == "bands" && is_last ? "jmp" : "jsr"} {t.check.name}_record
@confirmed{n}:
    %if !is_last
    ldx hk_shape
    ldy hk_row_shape
    %end
%end

%# The routine that a method calls for each candidate. All but the bands have already found the probe.
%macro near_routine(m, scanning)
    %set bands = m.method == "bands"
    %set leave = "@done"

; Settles a candidate by its boxes' offsets and sizes: row X against the probe{bands ? ", slot Y" : ""}. Lists it if it hits.
; {bands ? "The carry must be clear." : "It sets the carry."}
;   keeps   {near_keeps(m)}
{m.name}_near:
    %if is_given_gap(m)
    sbc #{lead_of(m, 1)}        ; from what the filter left down
    sta hk_gap+1
    %end
    %if drops_empty_first(m)
        %load_field(m.row.group, m.row.group.frame, "x")
    bpl @in_use
    sec                         ; an empty slot, as many here are
    rts
@in_use:
    %end
    %if !bands || m.row.group.stride > 1 || m.probe.group.stride > 1
    stx hk_row_slot
    %end
    %if scanning && m.checks[0].same_group
    cpx hk_probe_slot
    jeq {leave}                 ; no slot meets itself
    %end
    %if !filters_are_exact(m) || tells_page_early(m)
        %if !bands
            %point_to(m.probe.group, "y", "hk_probe_slot")
        %elif m.probe.group.stride > 1
    sty hk_probe_slot
            %enter_slot(m.probe.group, "y")
        %end
        %enter_slot(m.row.group, "x")
        %take_gaps(m, !is_given_gap(m), [m.method != "sieve", bands], leave)
    %else
        %enter_slot(m.row.group, "x")
    %end
; The row's shape goes to Y, and the probe's to X.
    %if bands
        %repeat("stx hk_row_slot", m.row.group.stride * m.probe.group.stride == 1)
        %repeat("sty hk_probe_slot", m.probe.group.stride == 1)
        %find_both(m, leave)
    %else
        %find_row(m, leave)
        %repeat("ldx " + probe_shape(m), needs_probe_shape(m))
    %end
    %if m.ration && !bands
    dec hk_ration
    jeq {m.name}_give_up         ; [[loop 1]] time: it does not come back
    %end
@settle:
    %for n = 0 .. len(m.tests) - 1
        %run_test(m, n, "@tested{n}")
@tested{n}:
    %end
{leave}:
    %if !bands
        %repeat("ldx hk_row_slot", near_keeps(m) != "Y")
        %if keeps_no_keys(m)
            %load_key(m, 0, key_across(m))
    tay
        %else
    ldy hk_key
        %end
    sec
    %end
    rts
    %for n = 0 .. len(m.tests) - 1
        %at_edge(m, n, "@confirmed{n}")
    %end
    %same_page_routines(m)
%end
