%# SPDX-License-Identifier: 0BSD
%# m: a meeting whose method is the sieve.
%include "sieve.inc"

%define keeps_top_in_x(m) = reads_shape_late(m) && !m.ration

%# hk_top is the last row that is in use. It is negative for none.
%macro find_top(m)
    %set g = m.row.group
; Finds the top of the rows that are in use.
    ldx #{g.upper}_SLOTS-1
@look:
    %with_slot("lda", g, liveness_field(g))
    %jump_on_liveness(m.row, 1, "{m.name}_found")
    dex
    bpl @look                   ; [[loop {g.slots}]] rows
    %repeat("stx hk_top", m.leads)
{m.name}_none:
    rts
{m.name}_found:
    %repeat("stx hk_top", !keeps_top_in_x(m) || m.leads || m.follows)
    %if m.follows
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
            %repeat("jcc @out                    ; no row is in use", tells_empty(m) && slot)
@probed{slot}:
        %end
        %repeat("sec", tells_empty(m))
@out:
    rts
    %elif probes > 1
; Takes each probe that has a box{m.one_group ? ". It meets the slots below it" : ""}.
    ldx #{m.probe.group.upper}_SLOTS-1
@probe:
        %take_probe(m, "@skipped")
        %aim_probe(m)
    jsr @rows
        %next_probe(m, "@probe")
    rts
    %else
        %take_probe(m, tells_empty(m) ? "@no_probe" : m.skips && m.looped ? "{m.name}_none" : "@end")
        %aim_probe(m)
    %end
%end

%define after_row(m, step) = step.slot ? (m.skips && step.is_last ? "@block" : "@row") + (step.slot - 1) : "@end"

%define has_blocks(m) = m.skips && !looks_first(m)

%# After a block whose top row is empty: goes to the first in use from step `n` of the layout on, or else runs on.
%macro enter_block(m, n)
    %set step = m.layout[n]
    lda {slot_byte(liveness_field(m.row.group), step.slot)}
    %jump_on_liveness(m.row, 1, "@row{step.slot}")
    %if !step.is_last
        %enter_block(m, n + 1)
    %end
%end

%macro end_block(m, first)
@rest{m.layout[first].slot}:
    %if !m.layout[first].is_last
; The block's top row is empty, so it starts at the highest that is not.
        %enter_block(m, first + 1)
    %end
%end

%macro unrolled_rows(m)
    %set g = m.row.group
    %set first = 0
    %for n = 0 .. len(m.layout) - 1
        %set step = m.layout[n]
        %set slot = step.slot
        %if step.what == "row"
            %if has_blocks(m) && (n == 0 || m.layout[n - 1].what == "stub")
                %if n
                    %end_block(m, first)
                %end
                %set first = n
@block{slot}:
    lda {slot_byte(liveness_field(g), slot)} ; is the top row of this block in use?
                %jump_on_liveness(m.row, 0, "@rest{slot}")
            %end
@row{slot}:
    tya                         ; is row {slot} near across?
    sbc {slot_byte(filter_field(g, 0), slot)}
    cmp #{window_of(m, 0)}{tells_empty(m) ? "+1" : ""}
            %if step.is_last && slot
    jcs {after_row(m, step)}
            %else
    jcc @across{slot}
            %end
            %if slot == 0
@end:
    rts
            %end
        %else
@across{slot}:
    lda {keeps_no_keys(m) ? filter_field(m.probe.group, 1).at : "hk_key+1"} ; row {slot} is near across; is it near down?
    sbc {slot_byte(filter_field(g, 1), slot)}
            %if keeps_no_keys(m)
    clc
    adc #<({lead_of(m, 1)}+1)
            %end
    cmp #{window_of(m, 1)}
    jcs {after_row(m, step)}
    ldx #{slot}
    {slot ? "jsr" : "jmp"} {m.name}_near
            %repeat("jmp " + after_row(m, step), slot > 0)
        %end
    %end
    %if has_blocks(m)
        %end_block(m, first)
    rts
    %end
    %if tells_empty(m) && m.probe.group.slots == 1 && may_lack_box(m.probe)
@no_probe:
    sec
    rts
    %end
%end

%name_filters(m, "probe", "row")
%frame_entries(m, "jmp")

%explain_sieve(m)
%if tells_empty(m) && m.leads
;   out     carry clear if no row is in use
%end
{m.name}:
%if m.candidates == 0
    rts
%else
    %if m.skips && m.looped
        %find_top(m)
    %elif looks_first(m)
        %for slot = 1 .. 0 step -1
    lda {slot_byte(liveness_field(m.row.group), slot)}
            %jump_on_liveness(m.row, 1, "@in_use")
        %end
        %repeat("clc", tells_empty(m))
    rts                         ; no row is in use
@in_use:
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
    ldx {m.skips ? "hk_top" : "#{m.row.group.upper}_SLOTS-1"}
        %end
        %looped_rows(m, m.row.group.slots)
    %end
    %near_routine(m, 0)
%end
