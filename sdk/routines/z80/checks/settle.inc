%# SPDX-License-Identifier: 0BSD
%# The exact test of a candidate. `m` is a meeting and `t` one of its tests: see sdk/routines/checks/describe.h.
%include "confirm.inc"
%scratch("checks", "hk_probe_slot", 3, "ram", "the slot that others are tested against, its shape, and its twin's")
%scratch("checks", "hk_gap", 2, "ram", "the row's position less the probe's, across and down")
%scratch("checks", "hk_ration", 1, "ram", "candidates to go before this counts as a crowd")

%define is_given_frame(m) = m.row.plain && (len(m.tests) > 1 || needs_shape(m.row, "raw"))
%define filters_are_exact(m) = len(m.tests) == 1 && m.probe.uniform && m.row.uniform && m.row.group.fraction != 4
%define probe_state(m) = m.twin ? "raw" : m.one_probe && !(reads_shape_late(m) && m.probe.run_start) ? "run" : "live"

%# Whether the ration is counted in the shadow B, which few other candidates can spare.
%define rations_in_b(m) = m.ration && m.row.plain && len(m.tests) == 1
%define edge_counts_twice(m) = rations_in_b(m) && looks_inland(m.tests[0])

%# In a sparse pool, the sieve itself tells whether a candidate's slot is empty.
%define drops_empty_first(m) = m.skips && !m.looped && m.row.plain && m.row.may_be_empty && m.row.emptiness != "value"

%# A = the row's whole pixels less the probe's, from positions in 12.4.
%macro subtract_sixteenths(probe, row, i)
    %enter_settled(probe, 1)
    %load_field("e", probe, probe.low[i], "bc")
    %load_field("d", probe, probe.high[i], "bc")
    %enter_settled(row, 0)
    %load_field("a", row, row.low[i], "bc")
    %load_field("h", row, row.high[i], "bc")
    or 15                       ; so that neither fraction counts
    sub e
    ld e,a
    ld a,h
    sbc a,d
    xor e                       ; takes the middle two nibbles, and swaps them
    and 15
    xor e
    %repeat("rrca", 4)
%end

%# Fills hk_gap from hk_slots. In 12.4, a pair that is not near in whole pixels goes to `miss`.
%macro take_gaps(m, miss)
    %set probe = m.probe.group
    %if probe.fraction != 4
        %if probe.slots > 1
    ld a,(hk_slots+1)
        %end
        %load_low_bytes(probe)
        %enter_settled(m.row.group, 0)
    %end
    %for i = 1 .. 0 step -1
        %if probe.fraction == 4
            %subtract_sixteenths(probe, m.row.group, i)
        %else
            %load_field("a", m.row.group, m.row.group.low[i], "bc")
    sub {i ? "d" : "e"}
        %end
    ld (hk_gap{at(i)}),a
        %if probe.fraction == 4 && !small && m.pixel_window[i] < 256
            %with_number("sub ", by_axis(m, "PIXEL_LEAST", i), m.pixel_most[i] + 1 - m.pixel_window[i], "the same filter again, in whole pixels")
            %with_number("cp ", by_axis(m, "PIXEL_WINDOW", i), m.pixel_window[i], "and its window")
            %leave("nc", miss)
        %end
    %end
%end

%# E and D = the slots of the row and the probe, from the registers of near_routine.
%macro load_slots(m)
    %peek("l", "the row's slot goes to E, and the probe's to D")
    %repeat("srl a                       ; which twin it is goes to the carry", m.twin)
    ld e,a
    %if m.probe.group.slots > 1 || m.checks[0].same_group
    ld a,(hk_probe_slot)
        %repeat("adc a,0", m.twin)
    ld d,a
    %else
    ld d,0
    %end
%end

%# Leaves the row's shape in A if it is needed, or in C if several tests need it.
%macro start_settling(m, leave)
    %set merged = len(m.tests) > 1
    %if !m.row.plain
        %peek("l", "finds the row's shape")
        %enter_slot(m.row.group)
        %if merged
            %load_shape(m.row, "bc", leave)
        %else
            %load_side_shape(m.row, leave)
        %end
    %elif (merged || m.row.group.fraction == 4) && m.row.may_be_empty && !drops_empty_first(m)
    cp {m.row.group.upper}_EMPTY
        %leave("z", leave)
    %end
    %if m.row.group.fraction == 4
    ex af,af'
        %load_slots(m)
    ld (hk_slots),de
        %take_gaps(m, leave)
    ex af,af'
    %end
    %if merged
    ld c,a                      ; each test takes the row's shape from C
        %if m.row.group.fraction != 4
    ex af,af'
    ld b,a                      ; and the distance down from B
        %end
    %end
%end

%macro spend_ration(m)
    %if m.ration
        %if !rations_in_b(m)
    ld hl,hk_ration
        %end
    dec {rations_in_b(m) ? "b" : "(hl)"} ; spends one of the ration
    jp z,{m.name}_give_up         ; [[loop 1]] time: it does not come back
    %end
%end

%# Lists the hit, from the test's overlap on.
%macro list_candidate(m, n, miss)
    %set t = m.tests[n]
    %set coarse = m.row.group.fraction == 4
    %set has_keys = !m.twin && !m.paired && !m.probe.group.world && m.probe.group.slots > 1
    %if coarse
    ld de,(hk_slots)
    ld a,d
    %else
        %load_slots(m)
    %end
    %confirm_hit(m, n, has_keys ? ["c", "e"] : [], miss)
    %if !t.probe_is_a
    ld a,d                      ; the row is the check's a
    ld d,e
    ld e,a
    %end
    call {t.check.name}_{t.check.bit ? "offer" : "record"}
%end

%# The routine that a method calls for each candidate, with its probe in hk_probe_slot. It works in the shadow registers.
%macro near_routine(m)
    %set merged = len(m.tests) > 1
    %set coarse = m.row.group.fraction == 4
    %set lead_varies = m.method == "sieve" && m.filters
    %set row_state = m.row.plain && !merged && !coarse && !drops_empty_first(m) ? "raw" : "live"
    %set probe_shape = m.twin ? "h" : reads_shape_late(m) ? "({m.probe.group.frame.at})" : "(hk_probe_slot+1)"

; Settles a candidate by its boxes' offsets and sizes, and lists it if it hits.
;   in      L     {m.twin ? "twice the row's slot, plus 1 for the second twin" : "the row's slot"}
;           H, A' what the filters left, across and down
    %if is_given_frame(m)
;           A     its frame
    %end
;   keeps   BC, DE, H{m.twin ? ". L is the window again." : "L"}
    %if m.twin
{m.name}_near_twin:
    exx
    ld hl,(hk_probe_slot+1)     ; H is the probe's frame
        %if m.ration
    djnz {m.name}_either        ; spends one of the ration
    jp {m.name}_give_up         ; [[loop 1]] time: it does not come back
        %else
    jp {m.name}_either
        %end
    %end
{m.name}_near:
    exx
    %if m.twin
    ld hl,(hk_probe_slot)
    %end
    %spend_ration(m)
    %if m.twin
{m.name}_either:
    %end
    %start_settling(m, "@tested{len(m.tests) - 1}")
    %for n = 0 .. len(m.tests) - 1
        %set t = m.tests[n]
        %set miss = "@tested{n}"
        %set keeps_bc = n < len(m.tests) - 1 || rations_in_b(m)
        %if merged
; The probe's {t.probe.name} against the row's {t.row.name}.
        %end
        %find_boxes(t, [merged ? "c" : "a", probe_shape], [row_state, probe_state(m)], miss)
        %for i = 0 .. filters_are_exact(m) ? -1 : 1
            %set gap = coarse ? "(hk_gap{at(i)})" : i == 0 ? "h'" : merged ? "b" : "af'"
            %need_overlap(t, i, lead_varies && !i ? "h'-d'" : gap, coarse || lead_varies && !i ? 0 : m.least[i], miss)
        %end
        %repeat("push bc", keeps_bc)
        %list_candidate(m, n, "@confirmed{n}")
@confirmed{n}:
        %repeat("pop bc", keeps_bc)
@tested{n}:
    %end
    exx
    %if m.twin
    ld l,{window_of(m, 0)}
    %end
    ret
    %for n = 0 .. len(m.tests) - 1
        %at_edge(m, n, edge_counts_twice(m), "@confirmed{n}")
    %end
    %same_page_routines(m)
%end
