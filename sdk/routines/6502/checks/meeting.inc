%# SPDX-License-Identifier: 0BSD
%# What every method starts with. `m` is a meeting: see sdk/routines/checks/describe.h.
%include "settle.inc"
%scratch("", "hk_unwanted", 1, "ram", "a bit for each check of a meeting whose list must be left alone")
%scratch("checks", "hk_stack", 1, "ram", "the stack pointer, to which a crowd goes back")

%# The assembler's slowest path settles every pair, and leaves the crowd's routine out. No more than the ration are
%# settled, and then that routine runs once. This is what to add.
%define rationed_part(m) = m.method == "bands" ? "cycles({m.name}_candidates, {m.name}_candidates)" : "cycles({m.name}_near@settle, {m.name}_near@done)"
%define rationing(m) = m.ration ? " - {m.candidates - m.ration} * {rationed_part(m)} + cycles({m.name}_give_up){m.resumes ? overlap_of_methods(m) : ""}" : ""

%# Where a crowd's routine goes on from the bands, each probe but one is spared the cheaper of the two.
%define by_bands(m) = "(cycles({m.name}@probed1, {m.name}@probed0) - {m.row.group.slots - 1} * {rationed_part(m)})"
%define by_edges(c) = "cycles({c.name}_edges@outer, {c.name}_edges@outer)"
%define overlap_of_methods(m) = " + {m.probe.group.slots - 1} * max(-{by_bands(m)}, -{by_edges(m.checks[0])})"

%macro empty_list(c)
    sta {c.name}_count
    %if c.clears_full
    sta {c.name}_full
    %end
%end

%# The rest of what %frame_entries writes.
%macro frame_entry(m, c)
;   keeps   nothing
;   cost    [[bytes({c.name}_frame)]] bytes, at most [[cycles({c.name}_frame){rationing(m)}]] cycles with the call
    .export {c.name}_frame
{c.name}_frame:
    lda #0
    %empty_list(c)
    %if c.bit
        %with_number("lda #", c.upper + "_OTHERS", 255 - c.bit, "the bits of the checks that share its work")
    sta hk_unwanted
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

%# With the byte that tells an empty slot just loaded: goes to `label` if it is `live`, or else if it is not. It keeps
%# the carry.
%macro jump_on_liveness(side, live, label)
    %set g = side.group
    %if side.emptiness == "sign"
    {live ? "jpl" : "jmi"} {label}
    %else
        %if side.emptiness == "value"
    eor #{g.upper}_EMPTY
        %end
        %if liveness_mask(g) < 255
            %with_number("and #", g.upper + "_TELLING_BITS", liveness_mask(g), "the bits that tell an empty slot")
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
