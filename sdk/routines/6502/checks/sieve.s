%# SPDX-License-Identifier: 0BSD
%# m: a meeting whose method is the sieve.
%include "sieve.inc"

%define keeps_top_in_x(m) = m.probe.group.slots == 1 && m.probe.plain && !m.ration

%# hk_top is the last block of rows that has a slot in use, or for a loop the last row. It is negative for none.
%macro find_top(m)
    %set g = m.row.group
; Finds the top of the rows that are in use.
    %if m.looped
    ldx #{g.slots - 1}
@look:
        %with_slot("lda", g, liveness_field(g))
        %jump_on_liveness(m.row, 1, "{m.name}_found")
    dex
    bpl @look                   ; [[loop {g.slots}]] rows
    %else
    ldx #{blocks(m) - 1}
        %for block = blocks(m) - 1 .. 0 step -1
            %jump_if_any_live(m.row, block * m.block, min(block * m.block + m.block, g.slots) - 1, "{m.name}_found")
            %if block || m.keeps_top
    dex
            %end
        %end
    %end
    %if m.keeps_top
    stx hk_top
    %end
{m.name}_none:
    rts
{m.name}_found:
    %if !keeps_top_in_x(m) || m.keeps_top || m.knows_top
    stx hk_top
    %end
    %if m.knows_top
{m.name}_again:                 ; hk_frame starts here, since it has just found the top
    ldx hk_top
    bmi {m.name}_none
    %end
%end

%macro take_known_probe(m, slot, none)
    %set g = m.probe.group
    %set quickly = m.probe.plain && g.stride == 1 && m.probe.may_be_empty && m.probe.emptiness == "sign" && !(m.one_probe && m.probe.some_lack)
; Slot {slot} is the probe{m.one_group ? ", and meets those below it" : ""}.
    %if quickly
    ldy {slot_byte(g.frame, slot)}
    jmi {none}
    %end
    ldx #{slot}
    %if quickly
        %note_probe(m)
    %else
        %take_probe(m, none)
    %end
%end

%macro each_probe(m)
    %set probes = m.probe.group.slots
    %if !m.looped && (m.one_group || probes > 1 && probes <= 4)
        %for slot = probes - 1 .. m.one_group step -1
            %take_known_probe(m, slot, "@probed{slot}")
            %aim_probe(m)
    {slot > m.one_group ? "jsr" : "jmp"} @{m.one_group ? "row{slot - 1}" : "rows"}
@probed{slot}:
        %end
    rts
    %elif probes > 1
    ldx #{probes - 1}
@probe:
        %take_probe(m, "@skipped")
        %aim_probe(m)
    jsr @rows
        %next_probe(m, "@probe")
    rts
    %else
        %take_probe(m, m.skips ? "{m.name}_none" : "@end")
        %aim_probe(m)
    %end
%end

%# A game that fills its pool from the top has the lower half empty.
%macro stop_if_rest_are_empty(m, count)
    %jump_if_any_live(m.row, 0, 0, "@lower_half")
    %jump_if_any_live(m.row, 1, count - 1, "@lower_half")
    rts                         ; the rest are empty
@lower_half:
    %if m.row.emptiness == "value"
    sec
    %end
%end

%macro unrolled_rows(m)
    %set g = m.row.group
    %if m.skips && blocks(m) > 1
        %if keeps_top_in_x(m)
    txa                         ; starts at the top block that is in use
        %else
    ldx hk_top                  ; starts at the top block that is in use
        %end
        %for block = 0 .. blocks(m) - 2
            %if block
    dex
            %end
    jeq @row{block * m.block + m.block - 1}
        %end
    %end
    %set half = m.skips && g.slots >= 8 ? blocks(m) / 2 * m.block : 0
    %for step in m.layout
        %set slot = step.slot
        %if step.what == "row"
            %if slot == half - 1
@half:
                %stop_if_rest_are_empty(m, half)
            %end
@row{slot}:
    tya
    sbc {slot_byte(filter_field(g, 0), slot)}
    cmp #{window_of(m, 0)}
    jcc @across{slot}
@passed{slot}:
        %elif step.what == "stub"
@across{slot}:
    lda hk_key+1                ; row {slot} is near across; is it near down?
    sbc {slot_byte(filter_field(g, 1), slot)}
    cmp #{window_of(m, 1)}
    jcs @passed{slot}
    ldx #{slot}
    jsr {m.name}_near
    jmp @passed{slot}
        %elif step.what == "jump"
    jmp @{slot == half - 1 ? "half" : "row{slot}"}
        %else
@end:
    rts
        %end
    %end
%end

%name_filters(m)
%frame_entries(m)

; The sieve. Each slot of {m.probe.group.name} in turn is the probe, and those of {m.row.group.name} are the rows.
; One subtraction and compare of bare positions turns most rows away, and only those that are near on both axes
; have their boxes looked at.
{m.name}:
%if m.candidates == 0
    rts
%else
    %if m.skips
        %find_top(m)
    %end
    %start_ration(m)
    %each_probe(m)
; Each row is tested against the key across. The few that pass go on to the key down, and come back.
@rows:
    %if !m.looped
        %unrolled_rows(m)
    %elif m.one_group
    ldx hk_probe_slot
    dex
        %# The passes shorten from one probe to the next, and this is their mean.
        %looped_rows(m, (m.row.group.slots + 1) / 2)
    %else
        %if !m.skips || !keeps_top_in_x(m)
    ldx {m.skips ? "hk_top" : "#{m.row.group.slots - 1}"}
        %end
        %looped_rows(m, m.row.group.slots)
    %end
    %near_routine(m, 0)
%end
