%# SPDX-License-Identifier: 0BSD
%# m: a meeting whose method is the sieve. From row to row, the registers hold:
%#     singly   C, E  the keys across and down; B  the window across
%#     twin     C, E  the first probe's keys; B  the second's across, less the first's; D  its key down; L  the window
%#     paired   D, E  minus the key across; C  the key down; A  the window
%include "sieve.inc"

%define samples(m) = m.ration && m.twin && m.probe.group.slots >= 4
%define top_register(m) = m.looped ? "b" : "d"
%define keeps_top_in_register(m) = m.probe.group.slots == 1 && m.probe.plain && !m.knows_top

%# hk_top counts the blocks of rows up to the last that has a slot in use; for a loop, the rows.
%macro find_top(m)
    %set g = m.row.group
; Finds the top of the rows that are in use.
    %if m.looped
    ld b,{g.slots}
    ld hl,{slot_byte(liveness_field(g), g.slots - 1)}
@look:
    ld a,(hl)
        %jump_on_liveness(m.row, 1, "{m.name}_found")
        %step_back(liveness_field(g))
    djnz @look                  ; [[loop {g.slots}]] rows
    %else
    ld d,{blocks(m)}
        %for block = blocks(m) - 1 .. 0 step -1
            %jump_if_any_live(m.row, block * m.block, min(block * m.block + m.block, g.slots) - 1, "{m.name}_found")
            %if block
    dec d
            %end
        %end
    %end
    %if m.keeps_top
    xor a
    ld (hk_top),a
    %end
    ret
{m.name}_found:
    %if m.keeps_top || m.knows_top || !keeps_top_in_register(m) && (m.looped || blocks(m) > 1)
    ld a,{top_register(m)}
    ld (hk_top),a
    %end
    %if m.knows_top
{m.name}_again:                 ; hk_frame starts here, since it has just found the top
    ld a,(hk_top)
    or a
    ret z
    %end
%end

%macro sample_for_crowd(m)
    %set probe = m.probe.group
; If the first slots of one group are each close to their counterpart in the other, most pairs will be.
    %for i = 0 .. 1
        %for slot = 3 .. 0 step -1
            %if slot == 3 || probe.low[i].stride > 1
    ld hl,{slot_byte(probe.low[i], slot)}
            %else
    dec hl
            %end
    ld a,({slot_byte(m.row.group.low[i], slot)})
    sub (hl)
    add a,{m.upper}_CLOSE
    cp 2*{m.upper}_CLOSE+1
    jrx nc,@spread_out
            %if i == 0 && slot == 2 && m.row.group.empty >= 0
    ld a,({slot_byte(liveness_field(m.row.group), 3)}) ; slots that were never used all lie in one place
                %jump_on_liveness(m.row, 0, "@spread_out")
            %end
        %end
    %end
    jp {m.name}_crowd           ; [[loop 1]] time: it does not come back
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
        %load_twins("h", "l", g.frame, slot)
        %if m.skips && g.empty >= 0 && m.probe.emptiness == "sign"
    ld a,l
    and h
            %leave_if_minus(slot < g.slots - 2 ? "@twinned{slot}" : "")
        %end
        %load_twins("b", "c", g.low[0], slot)
        %load_twins("d", "e", g.low[1], slot)
    {slot ? "ld a,{slot}" : "xor a"}
        %if slot < g.slots - 2
    call @twins
@twinned{slot}:
        %end
    %end
; Slots A and A+1 are the probes: at C, E with frame L, and at B, D with frame H.
@twins:
    ld (hk_probe_slot),a
    ld (hk_probe_slot+1),hl
    %if g.empty >= 0 && m.probe.emptiness == "sign"
    ld a,l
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
    ld l,{window_of(m, 0)}
%end

%# From the position of a slot, or for -1 from that in C and E.
%macro aim_probe(m, slot)
    %for i = 0 .. 1
    ld a,{slot >= 0 ? "({slot_byte(filter_field(m.probe.group, i), slot)})" : i ? "e" : "c"}
    sub {lead_of(m, i)} ; the probe's key {i ? "down" : "across"}
        %if m.paired && !i
    neg
        %end
    ld {!m.paired ? (i ? "e" : "c") : i ? "c" : "d"},a
    %end
    %if m.paired
    ld e,d
    %elif !m.looped
    ld b,{window_of(m, 0)}
    %end
%end

%# A group's only slot runs on into the rows.
%macro each_probe(m)
    %set alone = m.probe.group.slots == 1
    %for slot in slots_of(m.probe, m.one_group, m.looped ? 0 : m.one_group ? 24 : 8)
        %set none = alone ? "" : "@probed{id}"
        %if slot >= 0
            %load_slot_shape(m.probe, slot, probe_state(m), none)
        %else
            %open_slot(m.probe, slot, probe_state(m), none, id)
        %end
        %if !alone
            %load_number(slot)
            %note_probe(m)
        %elif probe_state(m) == "live" || has_table(m.probe)
    ld (hk_probe_slot+1),a
        %end
        %aim_probe(m, slot)
        %if !alone
    {slot == m.one_group ? "jp" : "call"} @{m.one_group && !m.looped ? "row{slot - 1}    ; each probe meets the slots below it" : "rows"}
@probed{id}:
            %close_slot(m.probe, slot, m.one_group, id)
        %end
    %end
    %if !alone
    ret
; Each row is tested against the key across. The few that pass go to their stubs, and come back.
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

%# A game that fills its pool from the top has the lower half empty.
%macro stop_if_rest_are_empty(m, count)
    %jump_if_any_live(m.row, 0, 1, "@lower_half")
    %jump_if_any_live(m.row, 2, count - 1, "@lower_half")
    ret                         ; the rest are empty
@lower_half:
    %restore_window(m)
%end

%macro test_row(m, slot)
    %set field = filter_field(m.row.group, 0)
    %if !m.paired
    ld a,({slot_byte(field, slot)})
    sub c
    cp {m.twin ? "l" : "b"}
    jrx c,@across{slot}
    %end
    %if m.twin
    sub b
    cp l
    jrx c,@twin_across{slot}
    %elif m.paired
        %if slot % 2
    ld hl,({slot_byte(field, slot - 1)}) ; two rows: a carry between them makes the window one wider
    add hl,de
        %end
    cp {slot % 2 ? "h" : "l"}
    jrx nc,@across{slot}
    %end
%end

%macro settle_if_near_down(m, slot, key, far, near)
    %set g = m.row.group
    %if !filters_are_exact(m) || m.twin && key == "e"
    ld h,a
    %end
    ld a,({slot_byte(filter_field(g, 1), slot)}) ; row {slot} is near across; is it near down?
    sub {key}
    cp {m.window[0] != m.window[1] ? window_of(m, 1) : m.twin ? "l" : "b"}
    {m.twin && key == "d" ? "jp" : "jrx"} nc,{far}
    %if !filters_are_exact(m)
    ex af,af'
    %end
    %if is_given_frame(m)
    ld a,({slot_byte(g.frame, slot)})
    %end
    ld l,{slot}
    call {near}
%end

%macro row_stub(m, slot)
@across{slot}:
    %if m.paired
    ld a,({slot_byte(filter_field(m.row.group, 1), slot)}) ; row {slot} is near across; is it near down?
    sub c
    cp {window_of(m, 1)}
        %restore_window(m)
    jrx nc,@passed{slot}
    ld b,{slot}
    call {m.name}_row
    %elif m.twin
        %settle_if_near_down(m, slot, "e", "@twin{slot}", "{m.name}_near")
@twin{slot}:
    ld a,h
    sub b
    cp l
    jp nc,@passed{slot}
@twin_across{slot}:
        %settle_if_near_down(m, slot, "d", "@passed{slot}", "{m.name}_near_twin")
    %else
        %settle_if_near_down(m, slot, "e", "@passed{slot}", "{m.name}_near")
    %end
    jrx @passed{slot}
%end

%macro unrolled_rows(m)
    %if m.skips && blocks(m) > 1
; Starts at the top block that is in use.
        %if !keeps_top_in_register(m)
    ld a,(hk_top)
        %end
        %for block = 0 .. blocks(m) - 2
    dec {keeps_top_in_register(m) ? "d" : "a"}
    jp z,@row{block * m.block + m.block - 1}
        %end
    %end
    %if m.paired
        %restore_window(m)
    %end
    %set half = m.skips && m.row.group.slots >= 8 ? blocks(m) / 2 * m.block : 0
    %for step in m.layout
        %set slot = step.slot
        %if step.what == "row"
            %if slot == half - 1
@half:
                %stop_if_rest_are_empty(m, half)
            %end
@row{slot}:
            %test_row(m, slot)
@passed{slot}:
        %elif step.what == "stub"
            %row_stub(m, slot)
        %elif step.what == "jump"
    jp @{slot == half - 1 ? "half" : "row{slot}"}
        %else
    ret
        %end
    %end
%end

%name_filters(m)
%if samples(m)
    %# About one frame in a thousand that is spread over the picture has four pairs within 52 pixels.
{m.upper}_CLOSE equ {min(max(m.window) * 3 / 2, 52)}    ; pixels between slots that are close
%end
%frame_entries(m)

; The sieve. Each slot of {m.probe.group.name} in turn is the probe{m.twin ? ", two at a time" : ""}, and those of {m.row.group.name} are the rows.
; One subtraction and compare of bare positions turns most rows away, and only those that are near on both axes
; have their boxes looked at.
{m.name}:
%if m.candidates == 0
    ret
%else
    %if m.skips
        %find_top(m)
    %end
    %start_ration(m)
    %if samples(m)
        %sample_for_crowd(m)
    %end
    %if m.twin
        %each_twin(m)
    %else
        %each_probe(m)
    %end
    %if !m.looped
        %unrolled_rows(m)
    %elif m.one_group || m.skips
        %if !m.skips || !keeps_top_in_register(m)
    ld a,({m.skips ? "hk_top" : "hk_probe_slot"})
    ld b,a
        %end
    dec b
        %point_by_number(m.row.group, filter_field(m.row.group, 0), "b")
    inc b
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
