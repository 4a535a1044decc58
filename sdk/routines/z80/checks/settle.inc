%# SPDX-License-Identifier: 0BSD
%# The exact test of a candidate. `m` is a meeting and `t` one of its tests: see sdk/routines/checks/describe.h.
%#
%# Two boxes share a pixel when they overlap in a field that wraps at 256, are not whole pages apart, and each have a
%# pixel in the real field. The first turns nearly every miss away, and the others are needed only near an edge.
%#
%# A shape's `state` says what is known of it: "raw" may be the empty value, "live" is not, and "run" is its place in
%# the side's run.
%include "../../checks/terms.inc"
%scratch("checks", "hk_probe_slot", 3, "ram", "the slot that others are tested against, its shape, and its twin's")
%scratch("checks", "hk_slots", 2, "ram", "the slots of the row and the probe that are being settled")
%scratch("checks", "hk_gap", 2, "ram", "the row's position less the probe's, across and down")
%scratch("checks", "hk_ration", 1, "ram", "candidates to go before this counts as a crowd")

%define has_table(side) = !side.uniform || side.run_has_gaps
%define needs_shape(side, state) = has_table(side) || state != "run" && side.some_lack || state == "raw" && side.may_be_empty

%macro name_filters(m)
; A row can hit the probe only if (row + LEAD - probe) mod 256 < WINDOW, for their {m.row.group.fraction == 4 ? "high bytes" : "positions"} on each axis.
    %for i = 0 .. 1
{lead_of(m, i)} equ {-m.least[i] & 255}
{window_of(m, i)} equ {m.window[i]}
    %end
    %if m.ration
{m.upper}_RATION equ {m.ration}    ; a frame with this many {m.method == "bands" ? "further " : ""}candidates is a crowd
    %end
%end

%# Turns the shape in A into its place in the run, or goes to `none`.
%macro need_run(side, state, none)
    %if state == "run"
    %elif side.run < side.shapes || state == "raw" && side.may_be_empty && side.emptiness != "sign"
        %if side.run_start
    sub {side.run_start}                  ; the first frame that has the box
        %end
    cp {side.run}                 ; how many frames have it
        %leave("nc", none)
    %elif state == "raw" && side.may_be_empty
    or a
        %leave_if_minus(none)
    %end
%end

%macro leave_if_minus(none)
    {none == "" ? "ret m" : "jp m," + none}
%end

%# Whether the first doubling towards the table also shows an empty slot.
%define doubles_to_test(side, state) = state == "raw" && side.may_be_empty && side.emptiness == "sign" && has_table(side) && side.run == side.shapes && side.shapes <= 64

%# From the shape in A to its box at HL, if the side has a table. Goes to `none` if there is no box.
%macro point_at_box(side, state, none)
    %if doubles_to_test(side, state)
    add a,a
        %leave("c", none)
    add a,a
        %index(side.boxes)
    %else
        %need_run(side, state, none)
        %if has_table(side)
            %index_rows(side, side.boxes)
        %end
    %end
    %if side.run_has_gaps
    inc hl
    bit 7,(hl)                  ; set if this frame lacks the box
    dec hl
        %leave("nz", none)
    %end
%end

%# A = the shape of the slot that BC has entered, as far as it is needed.
%macro load_side_shape(side, none)
    %if needs_shape(side, "raw")
        %load_shape(side, "bc", none)
    %else
        %check_live(side.group, "bc", none)
    %end
%end

%# `which` is 0 for the row and 1 for the probe.
%macro enter_settled(g, which)
    %if g.slots > 1
    ld a,(hk_slots{at(which)})
        %enter_slot(g)
    %end
%end

%# `source` is the operand that has the shape, or "slot" to find it from hk_slots.
%macro find_settled_box(side, which, source, state, none)
    %if source == "slot" && (needs_shape(side, "raw") || side.group.live)
        %enter_settled(side.group, which)
        %load_side_shape(side, none)
    %elif source != "a" && needs_shape(side, state)
    ld a,{source}
    %end
    %point_at_box(side, state, none)
%end

%# Points HL at the row's box and DE at the probe's; or HL at whichever of them varies. Each list is of the row, then the
%# probe. The one that more often lacks its box comes first.
%macro find_boxes(t, sources, states, none)
    %set sides = [t.row, t.probe]
    %set first = sources[0] != "a" && t.probe.some_lack && states[1] != "run"
    %set parks = !sides[first].uniform && (has_table(sides[!first]) || sources[!first] == "slot")
    %find_settled_box(sides[first], first, sources[first], states[first], none)
    %if parks
    ex de,hl
    %end
    %find_settled_box(sides[!first], !first, sources[!first], states[!first], none)
    %if parks && (!first || t.row.uniform)
    ex de,hl
    %end
%end

%# With A + `base` the row's position less the probe's. A then says how far the row's box starts after the probe's, less
%# one. They overlap if that is within the probe's size, or if the row's size carries it past 0.
%macro need_overlap(t, i, base, miss)
    %set row = t.row.along[i]
    %set probe = t.probe.along[i]
    %set both = !t.row.uniform && !t.probe.uniform
    %set constant = base - 1 + (t.row.uniform ? row.first_least : 0) - (t.probe.uniform ? probe.first_least : 0)
    %if t.row.uniform && t.probe.uniform
    add a,{constant + row.size_most & 255} ; the offsets and sizes never vary
    cp {row.size_most + probe.size_most - 1 & 255}
        %leave("nc", miss)
    %else
; Do the boxes overlap {i ? "down" : "across"}?
        %if constant & 255
    add a,{constant & 255}      ; less one{base ? " and the lead" : ""}{both ? "" : ", with the offset that never varies"}
        %end
        %if i
    inc hl
            %if both
    inc de
            %end
        %end
        %if !t.row.uniform
    add a,(hl)
    inc hl
        %end
        %if both
    ex de,hl
        %end
        %if !t.probe.uniform
    sub (hl)
    inc hl
        %end
    cp {t.probe.uniform ? probe.size_most - 1 : "(hl)"}
        %if both
    ex de,hl
        %end
    jr c,@overlap{id}
        %if t.row.uniform
    add a,{row.size_most}
        %else
    scf
    adc a,(hl)
        %end
        %leave("nc", miss)
@overlap{id}:
    %end
%end

%# E and D = the position of one of hk_slots, unless it is in 12.4.
%macro load_settled_position(g, which)
    %enter_settled(g, which)
    %load_field("e", g, g.low[0], "bc")
    %load_field("d", g, g.low[1], "bc")
%end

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
        %load_settled_position(probe, 1)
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
    sub {m.pixel_most[i] + 1 - m.pixel_window[i] & 255} ; the same filter again, in whole pixels
    cp {m.pixel_window[i]}
            %leave("nc", miss)
        %end
    %end
%end

%macro need_shown(side, which, miss)
    %if side.shows
        %if side.group.slots > 1
    ld a,(hk_slots{at(which)})
        %end
    call {side.shows}
        %leave("c", miss)
    %end
%end

%# Goes on if the boxes of hk_slots, which overlap modulo 256, truly hit.
%macro confirm_hit(t, miss)
    %set g = t.probe.group
    %set hides = t.probe.shows || t.row.shows
    %if !small && t.check.pairs > 8 && (g.world ? hides : t.same_page) && t.inland[0].count && t.inland[1].count
        %set here = id
; They overlap modulo 256. That is {g.world ? "in the field" : "a hit"}, unless the probe is near an edge.
        %enter_settled(g, 1)
        %for i = 0 .. 1
            %if t.inland[i].count < 256
                %load_field("a", g, g.world ? g.high[i] : g.low[i], "bc")
                %if t.inland[i].least
    sub {t.inland[i].least}     ; the first position that is clear of the edge
                %end
    cp {t.inland[i].count}      ; how many positions are clear
    jr {i ? "c,@inland" : "nc,@at_edge"}{here}
            %elif i
    jr @inland{here}
            %end
        %end
@at_edge{id}:
    %end
    %need_shown(t.probe, 1, miss)
    %need_shown(t.row, 0, miss)
    %if g.world
@inland{id}:
    %end
    %if t.same_page
    call {t.same_page}
        %leave_if_minus(miss)
    %end
    %if !g.world
@inland{id}:
    %end
%end

%# After a subtraction: returns with M unless the true difference fits a signed byte.
%macro need_signed_byte()
    rra                         ; half the true difference
    add a,64
    ret m                       ; they are at opposite ends of the field
%end

%# DE = the offset of a box, with its sign. Keeps HL.
%macro load_first(side, which, i)
    %if has_one_first(side, i)
    ld de,{side.along[i].first_least & 65535}
    %else
    push hl
        %find_settled_box(side, which, "slot", "live", "@found{id}")
@found{id}:
        %repeat("inc hl", 2 * i)
    ld e,(hl)
    ld a,e
    add a,a
    sbc a,a
    ld d,a
    pop hl
    %end
%end

%macro need_same_page(t, i)
    %set row = t.row.group
    %enter_settled(t.probe.group, 1)
    %load_position(t.probe.group, i, "bc")
    ex de,hl
    %enter_settled(row, 0)
    %load_position(row, i, "bc")
    or a
    sbc hl,de
    %if row.last == 65535 && !t.check.wraps[i]
    ld a,h
        %need_signed_byte()
    %end
    %if t.wide
        %load_first(t.row, 0, i)
    add hl,de
        %load_first(t.probe, 1, i)
    or a
    sbc hl,de
    %end
    ld a,l
    add a,a
    ld a,h
    adc a,0                     ; 0 if the difference is a signed byte
    %if row.fraction == 4 && t.check.wraps[i]
    and 15
    %end
    jrx nz,@apart
%end

%macro same_page_routine(t)
    %set row = t.row.group

; The boxes of hk_slots overlap modulo 256. Sets M if they are whole pages apart.
{t.same_page}:
    %if row.world || t.wide
        %for i = 0 .. 1
            %if row.world || !t.check.wraps[i]
                %need_same_page(t, i)
            %end
        %end
    ret
@apart:
    or $80
    %else
        %load_settled_position(t.probe.group, 1)
        %enter_settled(row, 0)
        %for i = 0 .. 1
            %if !t.check.wraps[i]
                %load_field("a", row, row.low[i], "bc")
    sub {i ? "d" : "e"}
                %need_signed_byte()
            %end
        %end
    %end
    ret
%end

%macro same_page_routines(m)
    %for t in m.tests
        %if t.defines_same_page
            %same_page_routine(t)
        %end
    %end
%end

%# Copies a register of the main set to A.
%macro peek(register)
    exx
    ld a,{register}
    exx
%end

%# From the registers of near_routine.
%macro note_slots(m)
    %peek("l")
    ld l,a
    %if m.twin
    ld a,(hk_probe_slot)
    add a,c
    ld h,a
    %elif m.probe.group.slots > 1 || m.checks[0].same_group
    ld a,(hk_probe_slot)
    ld h,a
    %else
    ld h,0
    %end
    ld (hk_slots),hl
%end

%macro record_settled(t)
    %if t.probe_is_a
    ld de,(hk_slots)
    %else
    ld hl,(hk_slots)
    ld d,l
    ld e,h
    %end
    call {t.check.name}_{t.check.bit ? "offer" : "record"}
%end

%define is_given_frame(m) = m.row.plain && (len(m.tests) > 1 || needs_shape(m.row, "raw"))
%define filters_are_exact(m) = len(m.tests) == 1 && m.probe.uniform && m.row.uniform && m.row.group.fraction != 4
%define probe_state(m) = m.twin ? "raw" : m.one_probe ? "run" : "live"

%# Leaves the row's shape in A if it is needed, or in C if several tests need it.
%macro start_settling(m, leave)
    %set merged = len(m.tests) > 1
    %if !m.row.plain
        %peek("l")
        %enter_slot(m.row.group)
        %if merged
            %load_shape(m.row, "bc", leave)
        %else
            %load_side_shape(m.row, leave)
        %end
    %elif (merged || m.row.group.fraction == 4) && m.row.may_be_empty
    cp {m.row.group.empty}
        %leave("z", leave)
    %end
    %if m.row.group.fraction == 4
    ex af,af'
        %note_slots(m)
        %take_gaps(m, leave)
    ex af,af'
    %end
    %if merged
    ld c,a
        %if m.row.group.fraction != 4
    ex af,af'
    ld b,a
        %end
    %end
%end

%macro spend_ration(m)
    %if m.ration
    ld hl,hk_ration
    dec (hl)
    jp z,{m.name}_crowd         ; [[loop 1]] time: it does not come back
    %end
%end

%# The routine that a method calls for each candidate, with its probe in hk_probe_slot. It works in the shadow registers.
%macro near_routine(m)
    %set leave = m.name + "_leave"
    %set merged = len(m.tests) > 1
    %set coarse = m.row.group.fraction == 4
    %set row_state = m.row.plain && !merged && !coarse ? "raw" : "live"

; Settles a candidate, and lists it if it hits.
;   in      L     the row's slot
;           H, A' what the filters left, across and down
    %if is_given_frame(m)
;           A     its frame
    %end
;   keeps   BC, DE, H{m.twin ? ". L is the window again." : "L"}
    %if m.twin
{m.name}_near_twin:
    exx
    ld bc,(hk_probe_slot+1)
    ld c,1
    jp {m.name}_either
    %end
{m.name}_near:
    exx
    %if m.twin
    ld bc,(hk_probe_slot)
    ld c,0
{m.name}_either:
    %end
    %spend_ration(m)
    %start_settling(m, leave)
    %for n = 0 .. len(m.tests) - 1
        %set t = m.tests[n]
        %set is_last = n == len(m.tests) - 1
        %set miss = is_last ? leave : "@tested{n}"
        %if merged
; The probe's {t.probe.name} against the row's {t.row.name}.
        %end
        %find_boxes(t, [merged ? "c" : "a", m.twin ? "b" : "(hk_probe_slot+1)"], [row_state, probe_state(m)], miss)
        %for i = 0 .. filters_are_exact(m) ? -1 : 1
            %if coarse
    ld a,(hk_gap{at(i)})
            %elif i == 0
                %peek("h")
            %else
    {merged ? "ld a,b" : "ex af,af'"}
            %end
            %need_overlap(t, i, coarse ? 0 : m.least[i], miss)
        %end
        %if !is_last
    push bc
        %end
        %if !coarse
            %note_slots(m)
        %end
        %confirm_hit(t, is_last ? leave : "@confirmed{n}")
        %record_settled(t)
        %if !is_last
@confirmed{n}:
    pop bc
@tested{n}:
        %end
    %end
{leave}:
    exx
    %if m.twin
    ld l,{window_of(m, 0)}
    %end
    ret
    %same_page_routines(m)
%end
