%# SPDX-License-Identifier: 0BSD
%# The exact test of a candidate. `m` is a meeting and `t` one of its tests: see sdk/routines/checks/describe.h.
%#
%# Two boxes share a pixel when they overlap in a field that wraps at 256, are not whole pages apart, and each have a
%# pixel in the real field. The first turns nearly every miss away, and the others are needed only near an edge.
%include "../../checks/terms.inc"
%scratch("checks", "hk_probe_slot", 1, "fast", "the probe: the slot that others are tested against")
%scratch("checks", "hk_row_slot", 1, "fast", "the row: the slot that it is being tested against")
%scratch("checks", "hk_key", 2, "fast", "the probe's position plus the lead, across and down")
%scratch("checks", "hk_gap", 2, "fast", "the probe's position less the row's, less one")
%scratch("checks", "hk_shape", 1, "fast", "the probe's shape")
%scratch("checks", "hk_ration", 1, "ram", "candidates to go before this counts as a crowd")
%scratch("checks", "hk_row_shape", 1, "ram", "the row's shape")
%scratch("checks", "hk_probe_pixel", 2, "ram", "the probe's position on one axis, in 16 bits")
%scratch("checks", "hk_row_pixel", 2, "ram", "and the row's")

%define first_operand(side, i, shape) = has_one_first(side, i) ? "#{side.along[i].first_least & 255}" : "{side.firsts[i]},{shape}"
%define span_operand(side, i, shape) = has_one_size(side, i) ? "#{side.along[i].size_most - 1 & 255}" : "{side.spans[i]},{shape}"
%define needs_probe_shape(m) = !m.one_probe || !m.probe.uniform

%define filters_are_exact(m) = m.method == "sieve" && len(m.tests) == 1 && m.probe.uniform && m.row.uniform && m.row.group.fraction != 4
%define reads_shape_late(m) = m.probe.group.slots == 1 && m.probe.plain
%define probe_shape(m) = reads_shape_late(m) ? m.probe.group.frame.at : "hk_shape"

%# In the small build, a screen group's pages are told apart as the gaps are taken, by the borrow.
%define tells_page_early(m) = small && !m.row.group.world && len(m.checks) == 1 && !m.tests[0].wide

%macro name_filters(m)
; A row can hit the probe only if (probe + LEAD - row) mod 256 < WINDOW, for their {m.row.group.fraction == 4 ? "high bytes" : "positions"} on each axis.
    %for i = 0 .. 1
{lead_of(m, i)} = {m.most[i] & 255}
{window_of(m, i)} = {m.window[i]}
    %end
    %if m.ration
{m.upper}_RATION = {m.ration}    ; a frame with this many {m.method == "bands" ? "further " : ""}candidates is a crowd
    %end
%end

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
    cp{other(index)} #{g.empty & g.frame_mask}
    jeq {none}
        %end
    %end
%end

%macro point_to(g, index, slot)
    %if g.slots > 1
    ld{index} {slot}
        %enter_slot(g, index)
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
%macro take_gaps(m, filters, miss)
    %set probe = m.probe.group
    %set row = m.row.group
    %set carry_is_clear = 0
    %for i = 1 .. 0 step -1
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
    adc #{m.pixel_most[i] + 1 & 255}   ; the same filter again, in whole pixels
    cmp #{m.pixel_window[i] + 1}
    jcs {miss}
        %elif tells_page_early(m) && !m.checks[0].wraps[i]
            %need_signed_byte(miss)
        %end
    %end
%end

%# After a subtraction: goes to `miss` unless the true difference fits a signed byte.
%macro need_signed_byte(miss)
    ror a                       ; half the true difference, plus 128
    cmp #$C0
    jpl {miss}                  ; they are at opposite ends of the field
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
    adc {first_operand(t.probe, i, "x")}
    %end
    %if !has_one_first(t.row, i)
    sec
    sbc {first_operand(t.row, i, "y")}
    %end
    %if constant & 255
    clc
    adc #{constant & 255}       ; the offsets{one_size ? " and the size" : ""} that all frames share
    %end
    %if one_size
    cmp #{t.probe.along[i].size_most + t.row.along[i].size_most - 1 & 255}
    jcs {miss}
    %else
    cmp {span_operand(t.row, i, "y")}
    bcc @overlap{id}
    adc {span_operand(t.probe, i, "x")}
    jcc {miss}
@overlap{id}:
    %end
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

%# Goes on if boxes that overlap modulo 256 truly hit.
%macro confirm_hit(m, t, miss)
    %set g = t.probe.group
    %set hides = t.probe.shows || t.row.shows
    %if !small && t.check.pairs > 8 && (g.world ? hides : t.same_page) && t.inland[0].count && t.inland[1].count
        %set here = id
; They overlap modulo 256. That is {g.world ? "in the field" : "a hit"}, unless the probe is near an edge.
        %point_to(g, "x", "hk_probe_slot")
        %for i = 0 .. 1
            %if t.inland[i].count < 256
                %with_field("lda", g, g.world ? g.high[i] : g.low[i], "x")
                %if t.inland[i].least
    sec
    sbc #{t.inland[i].least}    ; the first position that is clear of the edge
                %end
    cmp #{t.inland[i].count}    ; how many positions are clear
    {i ? "bcc @inland" : "bcs @at_edge"}{here}
            %elif i
    jmp @inland{here}
            %end
        %end
@at_edge{id}:
    %end
    %need_shown(t.probe, "hk_probe_slot", miss)
    %need_shown(t.row, "hk_row_slot", miss)
    %if g.world
@inland{id}:
    %end
    %if t.same_page && !tells_page_early(m)
    jsr {t.same_page}
    jpl {miss}
    %end
    %if !g.world
@inland{id}:
    %end
%end

%macro add_first(side, slot, i, instruction)
    %point_to(side.group, "x", slot)
    %load_shape(side, "x", "@apart")
    lda {first_operand(side, i, "y")}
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

%# Leaves the difference of the positions on one axis in hk_probe_pixel and A, with the borrow.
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
    sta hk_probe_pixel{at(half)}
    %end
%end

%macro same_page_routine(t)
    %set row = t.row.group

; The probe and the row overlap modulo 256. Sets N unless they are whole pages apart.
{t.same_page}:
    %set entered = 0
    %for i = 0 .. 1
        %if row.world || !t.check.wraps[i]
            %if !entered
                %point_to(t.probe.group, "y", "hk_probe_slot")
                %point_to(row, "x", "hk_row_slot")
            %end
            %set entered = !t.wide
            %if row.world || t.wide
                %subtract_words(t, i)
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
                %if row.fraction == 4 && t.check.wraps[i]
    and #15
                %end
    jne @apart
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
    %if row.world || t.wide
    lda #0
    %end
    rts
%end

%macro same_page_routines(m)
    %for t in m.tests
        %if t.defines_same_page
            %same_page_routine(t)
        %end
    %end
%end

%# The whole exact test of the probe in Y against the row in X, for test and pair. It goes on if they hit.
%macro settle_one(m, miss)
    %set t = m.tests[0]
    %enter_slot(m.row.group, "x")
    %enter_slot(m.probe.group, "y")
    %take_gaps(m, [0, 0], miss)
    %find_both(m, miss)
    %need_box(t.row, "y", miss)
    %need_overlap(t, 0, miss)
    %need_overlap(t, 1, miss)
    %confirm_hit(m, t, miss)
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

%define near_keeps(m) = m.method == "bands" ? "nothing" : m.looped || m.method == "columns" ? "X, Y" : "Y"

%# The routine that a method calls for each candidate. All but the bands have already found the probe.
%macro near_routine(m, scanning)
    %set bands = m.method == "bands"
    %set leave = m.name + "_leave"
    %set exact = filters_are_exact(m)

; Settles a candidate: row X against the probe{bands ? ", slot Y" : ""}. Lists it if it hits.{bands ? "" : " Sets the carry."}
;   keeps   {near_keeps(m)}
{m.name}_near:
    %if drops_empty_first(m)
        %load_field(m.row.group, m.row.group.frame, "x")
    jmi {leave}                 ; an empty slot, as many here are
    %end
    %if !bands || m.row.group.stride > 1 || m.probe.group.stride > 1
    stx hk_row_slot
    %end
    %if scanning && m.checks[0].same_group
    cpx hk_probe_slot
    jeq {leave}                 ; no slot meets itself
    %end
    %if !exact || tells_page_early(m)
        %if !bands
            %point_to(m.probe.group, "y", "hk_probe_slot")
        %elif m.probe.group.stride > 1
    sty hk_probe_slot
            %enter_slot(m.probe.group, "y")
        %end
        %enter_slot(m.row.group, "x")
        %take_gaps(m, [m.method != "sieve", bands], leave)
    %else
        %enter_slot(m.row.group, "x")
    %end
    %if bands
        %if m.row.group.stride == 1 && m.probe.group.stride == 1
    stx hk_row_slot
        %end
        %if m.probe.group.stride == 1
    sty hk_probe_slot
        %end
        %find_both(m, leave)
    %else
        %find_row(m, leave)
        %if needs_probe_shape(m)
    ldx {probe_shape(m)}
        %end
    %end
    %if m.ration && !bands
    dec hk_ration
    jeq {m.name}_give_up         ; [[loop 1]] time: it does not come back
{m.name}_settle:
    %end
    %for n = 0 .. len(m.tests) - 1
        %set t = m.tests[n]
        %set is_last = n == len(m.tests) - 1
        %if len(m.tests) > 1
; The probe's {t.probe.name} against the row's {t.row.name}.
        %end
        %set miss = is_last ? leave : "@tested{n}"
        %if !m.one_probe
            %need_box(t.probe, "x", miss)
        %end
        %need_box(t.row, "y", miss)
        %if !exact
            %need_overlap(t, 0, miss)
            %need_overlap(t, 1, miss)
        %end
        %if !is_last
    stx hk_shape
    sty hk_row_shape
        %end
        %confirm_hit(m, t, is_last ? leave : "@confirmed{n}")
        %set probe = t.probe.group.slots > 1 ? "hk_probe_slot" : "#0"
    lda {t.probe_is_a ? probe : "hk_row_slot"}
    ldx {t.probe_is_a ? "hk_row_slot" : probe}
    {bands && is_last ? "jmp" : "jsr"} {t.check.name}_{t.check.bit ? "offer" : "record"}
        %if !is_last
@confirmed{n}:
    ldx hk_shape
    ldy hk_row_shape
@tested{n}:
        %end
    %end
{leave}:
    %if !bands
        %if near_keeps(m) != "Y"
    ldx hk_row_slot
        %end
    ldy hk_key
    sec
    %end
    rts
    %same_page_routines(m)
%end
