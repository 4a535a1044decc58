%# SPDX-License-Identifier: 0BSD
%# m: a meeting whose method is the sieve. From row to row, the registers hold:
%#     singly   C, E  the keys across and down; B  the window across; D  the lead across, if it varies
%#     twin     C, E  the first probe's keys; B  the second's across, less the first's; D  its key down; L  the window
%#     paired   D, E  minus the key across; C  the key down; A  the window
%include "sieve.inc"

%define samples(m) = m.ration && m.twin && m.probe.group.slots >= 4
%define keeps_top_in_b(m) = reads_shape_late(m) && !m.follows

%# A pool that is filled from the top has its lower half empty, so a long one is looked at again from this row down.
%define half_way(m) = m.skips && m.row.group.slots >= 8 ? m.row.group.slots - 1 - (m.row.group.slots + 2) / 4 * 2 : -1

%# hk_top counts the rows up to the last that is in use.
%macro find_top(m)
    %set g = m.row.group
; Finds the top of the rows that are in use.
    ld b,{g.upper}_SLOTS
    ld hl,{slot_byte(liveness_field(g), g.slots - 1)}
@look:
    ld a,(hl)
    %jump_on_liveness(m.row, 1, "{m.name}_found")
    %step_back(liveness_field(g))
    djnz @look                  ; [[loop {g.slots}]] rows
    %if m.leads
    xor a
    ld (hk_top),a
    %end
    ret
{m.name}_found:
    %if m.leads || !keeps_top_in_b(m)
    ld a,b
    ld (hk_top),a
    %end
    %if m.follows
{m.name}_again:                 ; hk_frame starts here, since it has just found the top
    ld a,(hk_top)
    or a
    ret z
    %end
%end

%# With the first two probes' positions in BC and DE.
%macro sample_for_crowd(m)
    %# About one frame in 250 that is spread over the picture has four pairs within 56 pixels.
    %number("{m.upper}_CLOSE", min(max(m.window) * 3 / 2, 56), "pixels between slots that are close")
; If the first four rows are each close to one of these probes, most pairs will be.
    %for i = 0 .. 1
        %for slot = 3 .. 0 step -1
    ld a,({slot_byte(m.row.group.low[i], slot)})
    sub {[["c", "b"], ["e", "d"]][i][slot % 2]}
    add a,{m.upper}_CLOSE
    cp 2*{m.upper}_CLOSE+1
    jrx nc,@spread_out
        %end
    %end
    %if m.row.group.empty >= 0
    ld a,({slot_byte(liveness_field(m.row.group), 3)}) ; slots that were never used all lie in one place
        %jump_on_liveness(m.row, 0, "@spread_out")
    %end
    jp {m.checks[0].name}_edges ; [[loop 1]] time: it does not come back
@spread_out:
%end

%macro load_twins(high, low, field, slot)
    ld {high}{low},({slot_byte(field, slot)})
    %if field.stride > 1
    ld a,({slot_byte(field, slot + 1)})
    ld {high},a
    %end
%end

%# An empty probe may lie where other empty slots do, so it is moved half the field away from its twin.
%macro idle_twins(m)
; One of the twins is empty, or both are.
@idle:
    ld a,l
    %jump_on_liveness(m.probe, 0, "@first_idle")
    ld a,c
    xor $80                     ; an empty twin goes half the field away
    ld b,a
    ld d,e
    jp @aim
@first_idle:
    ld a,h
    %jump_on_liveness(m.probe, 1, "@second_alone")
    ret
@second_alone:
    ld a,b
    xor $80
    ld c,a
    ld e,d
    jp @aim
%end

%macro each_twin(m)
    %set g = m.probe.group
    %for slot = 0 .. g.slots - 2 step 2
; Slots {slot} and {slot + 1} are the probes.
        %load_twins("h", "l", g.frame, slot)
        %if m.skips && g.empty >= 0 && m.probe.emptiness == "sign"
    ld a,l                      ; are both empty?
    and h
            %leave_if_minus(slot < g.slots - 2 ? "@twinned{slot}" : "")
        %end
        %load_twins("b", "c", g.low[0], slot)
        %load_twins("d", "e", g.low[1], slot)
        %if slot == 0 && samples(m)
            %sample_for_crowd(m)
        %end
    {slot ? "ld a,{slot}" : "xor a"}
        %if slot < g.slots - 2
    call @twins
            %repeat("ret c                       ; no row is in use", tells_empty(m))
@twinned{slot}:
        %end
    %end
; Slots A and A+1 are the probes: at C, E with frame L, and at B, D with frame H.
@twins:
    ld (hk_probe_slot),a
    ld (hk_probe_slot+1),hl
    %if g.empty >= 0 && m.probe.emptiness == "sign"
    ld a,l                      ; is either empty?
    or h
    jp m,@idle
    %elif g.empty >= 0
        %for register in ["l", "h"]
    ld a,{register}
            %jump_on_liveness(m.probe, 0, "@idle")
        %end
    %end
@aim:
    ld a,b
    sub c
    ld b,a                      ; a row's distance from the second follows from that to the first
    %make_key(m, 0, "c")
    %make_key(m, 1, "e")
    %make_key(m, 1, "d")
    %if !m.skips
        %restore_window(m)
    %end
%end

%# Whether the probes are code for each, and leave B alone.
%define probe_slots(m) = slots_of(m.probe, m.one_group, m.looped ? 0 : m.one_group ? 24 : 8)
%define keeps_window(m) = m.probe.plain && !m.looped && !m.paired && len(probe_slots(m)) > 1

%# From the position of a slot, or for -1 from that in C and E.
%macro aim_probe(m, slot)
    %if m.filters
    ld a,({m.probe.group.frame.at}) ; its frame has a lead and a window across of its own, for D and B
    add a,a
        %index(m.filters)
    ld d,(hl)
    inc hl
    ld b,(hl)
    %end
    %for i = 0 .. 1
    ld a,{slot >= 0 ? "({slot_byte(filter_field(m.probe.group, i), slot)})" : i ? "e" : "c"}
    sub {m.filters && !i ? "d" : lead_of(m, i)} ; the probe's key {way(i)}
        %if m.paired && !i
    neg
        %end
    ld {!m.paired ? (i ? "e" : "c") : i ? "c" : "d"},a
    %end
    %if m.paired
    ld e,d
    %elif !m.looped && !keeps_window(m) && !m.filters
    ld b,{window_of(m, 0)}
    %end
%end

%# A group's only slot runs on into the rows.
%macro each_probe(m)
    %set alone = m.probe.group.slots == 1
    %if keeps_window(m)
    ld b,{window_of(m, 0)}
    %end
    %for slot in probe_slots(m)
        %set none = !alone ? "@probed{id}" : tells_empty(m) ? "@end" : ""
        %if slot >= 0
            %if !alone
; Slot {slot} is the probe{m.one_group ? ", and meets those below it" : ""}.
            %end
            %load_slot_shape(m.probe, slot, probe_state(m), none)
        %else
; Takes each probe that has a box{m.one_group ? ". It meets the slots below it" : ""}.
            %open_slot(m.probe, slot, probe_state(m), none, id)
        %end
        %if slot >= 0 && !alone
            %load_number(slot)
            %note_probe(m)
        %elif !reads_shape_late(m) && (probe_state(m) == "live" || has_table(m.probe))
    ld (hk_probe_slot+1),a      ; notes its shape
        %end
        %aim_probe(m, slot)
        %if !alone
    {slot == m.one_group ? "jp" : "call"} @{m.one_group && !m.looped ? "row{slot - 1}" : "rows"}
            %repeat("ret c                       ; no row is in use", tells_empty(m) && slot != 0)
@probed{id}:
            %close_slot(m.probe, slot, m.one_group, id)
        %end
    %end
    %if !alone
        %repeat("or a", tells_empty(m))
    ret
@rows:
    %end
%end

%macro restore_window(m)
    %if m.twin
    ld l,{window_of(m, 0)}
    %elif m.paired
    ld a,{window_of(m, 0)}
    %end
%end

%macro test_row(m, step)
    %set field = filter_field(m.row.group, 0)
    %set slot = step.slot
    %if !m.paired
    ld a,({slot_byte(field, slot)}) ; is row {slot} near across?
    sub c
    cp {m.twin ? "l" : "b"}
    %elif slot % 2
    ld hl,({slot_byte(field, slot - 1)}) ; is either of two rows near across? A carry makes the window one wider.
    add hl,de
    %end
    %if m.paired
    cp {slot % 2 ? "h" : "l"}
        %branch_to_stub(step, "nc", "c", "@across")
    %elif m.twin
    jrx c,@across{slot}
    sub b
    cp l
        %branch_to_stub(step, "c", "nc", "@twin_across")
    %else
        %branch_to_stub(step, "c", "nc", "@across")
    %end
%end

%macro settle_if_near_down(m, slot, key, far, near)
    %set g = m.row.group
    %set measured = slot == 0 && key == "e"
    %if !filters_are_exact(m) || m.twin && key == "e"
    ld h,a
    %end
    ld a,({slot_byte(filter_field(g, 1), slot)}) ; row {slot} is near{key == "d" ? " the twin" : ""} across; is it near down?
    sub {key}
    cp {m.window[0] != m.window[1] || m.filters ? window_of(m, 1) : m.twin ? "l" : "b"}
    %if key == "d" && far != ""
    jp nc,{far}
    %else
        %leave("nc", far)
    %end
    %if measured
@settle:
    %end
    %repeat("ex af,af'                   ; it is a candidate", !filters_are_exact(m))
    %if is_given_frame(m)
    ld a,({slot_byte(g.frame, slot)})
    %end
    ld l,{m.twin ? 2 * slot + (key == "d") : slot}
    %if drops_empty_first(m)
    or a                        ; unless it is empty, as many here are
    call {m.row.emptiness == "sign" ? "p" : "nz"},{near}
        %restore_window(m)
    %else
    call {near}
    %end
    %if measured
@settled:
    %end
%end

%macro end_stub(m, slot)
    %if slot == 0 && tells_empty(m)
@end:
    or a                        ; some row may be in use
    %end
    %leave("", after_row(slot))
%end

%macro second_twins_stub(m, slot)
@twin_across{slot}:
    %settle_if_near_down(m, slot, "d", after_row(slot), "{m.name}_near_twin")
    %end_stub(m, slot)
%end

%# The stub that the last row of a block runs into comes first.
%macro twins_stubs(m, step)
    %set slot = step.slot
    %if step.is_last
        %second_twins_stub(m, slot)
    %end
@across{slot}:
    %settle_if_near_down(m, slot, "e", "@twin{slot}", "{m.name}_near")
@twin{slot}:
    ld a,h                      ; is it near the twin too?
    sub b
    cp l
    {slot ? "jp nc," + after_row(slot) : "ret nc"}
    %if step.is_last
    jr @twin_across{slot}
    %else
        %second_twins_stub(m, slot)
    %end
%end

%macro row_stub(m, slot)
@across{slot}:
    %if m.paired
    ld a,({slot_byte(filter_field(m.row.group, 1), slot)}) ; row {slot} is near across; is it near down?
    sub c
    cp {window_of(m, 1)}
        %restore_window(m)
        %leave("nc", after_row(slot))
    ld b,{slot}
    call {m.name}_row
    %else
        %settle_if_near_down(m, slot, "e", after_row(slot), "{m.name}_near")
    %end
    %end_stub(m, slot)
%end

%# Goes to the highest of the rows from `top` down that are in use, two at a time, or returns.
%macro enter_rows(m, top, tells)
; Starts at the highest {top < m.row.group.slots - 1 ? "of the other " : ""}rows that are in use.
    %for slot = top .. 0 step -2
        %jump_if_any_live(m.row, slot, slot > 0, m.twin ? ["ld l,{window_of(m, 0)}"] : [], "@{slot == half_way(m) ? "lower" : "row"}{slot}")
    %end
    %repeat("scf                         ; none is", tells)
    ret
%end

%macro unrolled_rows(m)
    %if m.skips && !looks_first(m)
        %enter_rows(m, m.row.group.slots - 1, tells_empty(m))
    %end
; Each row is tested against the key across. The few that pass go to their stubs, and come back to the next row.
    %if m.paired || m.twin && looks_first(m)
        %restore_window(m)
    %end
    %for step in m.layout
        %if step.what == "row"
@row{step.slot}:
            %if step.slot == half_way(m)
                %enter_rows(m, step.slot, 0)
@lower{step.slot}:
            %end
            %test_row(m, step)
        %elif m.twin
            %twins_stubs(m, step)
        %else
            %row_stub(m, step.slot)
        %end
    %end
%end

%name_filters(m, "row", "probe")
%frame_entries(m, "jp")

%explain_sieve(m)
%if tells_empty(m) && m.leads
;   out     carry set if no row is in use
%end
{m.name}:
%if m.candidates == 0
    ret
%else
    %if m.skips && m.looped
        %find_top(m)
    %elif looks_first(m)
        %jump_if_any_live(m.row, 1, 1, [], "@in_use")
        %repeat("scf", tells_empty(m))
    ret                         ; no row is in use
@in_use:
    %end
    %start_ration(m)
    %if m.twin
        %each_twin(m)
    %else
        %each_probe(m)
    %end
    %if !m.looped
        %unrolled_rows(m)
    %elif m.one_group || m.skips
        %set field = filter_field(m.row.group, 0)
        %if !m.skips || !keeps_top_in_b(m)
    ld a,({m.skips ? "hk_top" : "hk_probe_slot"}) ; B counts the rows, and HL is at the last
    ld b,a
        %end
        %if field.stride == 1
            %repeat("ld a,b", m.skips && keeps_top_in_b(m))
            %index(field.at + "-1")
        %else
    dec b
            %point_by_number(m.row.group, field, "b")
    inc b
        %end
        %# Within one group the passes shorten from one probe to the next, and this is their mean.
        %looped_rows(m, m.one_group ? (m.row.group.slots + 1) / 2 : m.row.group.slots, "{m.name}_row")
    %else
        %all_looped_rows(m, "{m.name}_row")
    %end
    %if m.twin && m.probe.group.empty >= 0
        %idle_twins(m)
    %end
    %if m.looped
        %candidate_routine(m, "", "e", ["dec b"], ["inc b"])
    %elif m.paired
        %candidate_routine(m, "add a,e", "c", [], ["ld a,{window_of(m, 0)}"])
    %end
    %near_routine(m)
%end
