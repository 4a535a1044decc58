%# SPDX-License-Identifier: 0BSD
%# What every method starts with. `m` is a meeting: see sdk/routines/checks/describe.h.
%include "settle.inc"
%scratch("", "hk_unwanted", 1, "ram", "a bit for each check of a meeting whose list must be left alone")
%scratch("checks", "hk_stack", 1, "ram", "the stack pointer, to which a crowd goes back")

%# The assembler's slowest path settles every pair, and leaves the crowd's routine out. No more than the ration are
%# settled, and then that routine runs once. This is what to add.
%define rationed_part(m) = m.method == "bands" ? "{m.name}_several, {m.name}_several" : "{m.name}_settle, {m.name}_leave"
%define rationing(m) = m.ration ? " - {m.candidates - m.ration} * cycles({rationed_part(m)}) + cycles({m.name}_give_up)" : ""

%macro empty_list(c)
    sta {c.name}_count
    %if c.clears_full
    sta {c.name}_full
    %end
%end

%macro frame_entry(m, c, is_last)
    %prototype("void", "{c.name}_frame(void)", "Lists every hit, from the slots' positions and frames.")

; Lists every hit of the check, from the slots' positions and frames.
;   out     {c.name}_count, _a, _b, _full
;   keeps   nothing
;   cost    [[bytes({c.name}_frame)]] bytes, at most [[cycles({c.name}_frame){rationing(m)}]] cycles with the call
    .export {c.name}_frame
{c.name}_frame:
    lda #0
    %empty_list(c)
    %if c.bit
    lda #{255 - c.bit:x}
    sta hk_unwanted
    %end
    %if !is_last
    jmp {m.name}
    %end
%end

%# Each check's frame routine. The last runs on into the method.
%macro frame_entries(m)
    %if wrappers
        %for c in m.checks

; For C.
_{c.name}_frame:
    jmp {c.name}_frame
        %end
    %end
    %for n = 0 .. len(m.checks) - 1
        %frame_entry(m, m.checks[n], n == len(m.checks) - 1)
    %end
%end

%macro start_ration(m)
    %if m.ration
    lda #{m.upper}_RATION
    sta hk_ration
        %if m.method != "bands"
    tsx
    stx hk_stack
        %end
    %end
%end

%# Goes to `label` if any slot from `first` to `last` is in use. Only slots that are told by "value" change the carry.
%macro jump_if_any_live(side, first, last, label)
    %set g = side.group
    %for slot = first .. last
        %set address = slot_byte(liveness_field(g), slot)
    {slot == first || side.emptiness == "value" ? "lda" : side.emptiness == "sign" ? "and" : "ora"} {address}
        %if side.emptiness == "value" || slot == last
            %jump_on_liveness(side, 1, label)
        %end
    %end
%end

%# With the byte that tells an empty slot just loaded: goes to `label` if it is `live`, or else if it is not.
%macro jump_on_liveness(side, live, label)
    %set g = side.group
    %if side.emptiness == "sign"
    {live ? "jpl" : "jmi"} {label}
    %else
        %if liveness_mask(g) < 255
    and #{liveness_mask(g):x}
        %end
        %if side.emptiness == "value"
    cmp #{g.empty & liveness_mask(g)}
        %end
    {live ? "jne" : "jeq"} {label}
    %end
%end

%# Makes slot X the probe, or goes to `none`. It leaves X entered.
%macro take_probe(m, none)
    %set g = m.probe.group
    %if g.stride > 1
    stx hk_probe_slot
        %enter_slot(g, "x")
    %end
    %if !reads_shape_late(m) || may_lack_box(m.probe)
        %find_probe(m, "x", none)
    %end
    %note_probe(m)
%end

%macro note_probe(m)
    %set g = m.probe.group
    %if g.stride == 1 && (g.slots > 1 || m.checks[0].same_group)
    stx hk_probe_slot
    %end
    %if needs_probe_shape(m) && !reads_shape_late(m)
    sty hk_shape
    %end
%end

%# The end of a loop that took slot X as the probe, and went to @skipped if it was none.
%macro next_probe(m, again)
    %if m.probe.group.stride > 1
@skipped:
    %end
    ldx hk_probe_slot
    %if m.probe.group.stride == 1
@skipped:
    %end
    dex
    {m.one_group ? "jne" : "jpl"} {again} ; [[loop {m.probe.group.slots - m.one_group}]] probes
%end

%# A = the entered probe's position plus `lead`.
%macro load_key(m, i, lead)
    %with_field("lda", m.probe.group, filter_field(m.probe.group, i), "x")
    clc
    adc #{lead}
%end
