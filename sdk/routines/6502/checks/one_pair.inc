%# SPDX-License-Identifier: 0BSD
%# One slot against one, from their positions, and the C entry points of all that take slots.
%include "settle.inc"

%# Sets the carry if the row in X may be near the probe in Y, and keeps both. The carries on the way are unknown, so the
%# window is two wider. With `named`, the constants are at hand.
%macro filter_pair(m, i, named)
    %set row = m.row.group
    %set probe = m.probe.group
    %set width = m.window[i] + 2
    %filter_byte("lda", probe, i, "y")
    %filter_byte("sbc", row, i, "x")
    %if named
    adc #<({lead_of(m, i)}+255-{window_of(m, i)}) ; are they near {way(i)}?
    cmp #254-{window_of(m, i)}
    %else
    adc #{m.most[i] + 1 - width & 255} ; the furthest that they can be apart, less the window
    cmp #{256 - width}          ; 256 less the window
    %end
%end

%macro filter_byte(instruction, g, i, index)
    %set field = filter_field(g, i)
    %if field.stride == 1
    {instruction} {field_operand(g, field, index)}
    %else
        %declare_strides(g, field.stride)
    st{other(index)} hk_gap
    ld{other(index)} {strides_label(g, field.stride)},{index}
    {instruction} {field.at},{other(index)}
    ld{other(index)} hk_gap
    %end
%end

%define filters_pair(m, i) = m.window[i] < 254

%# The body of test, or of pair where placing copies the slots. The row is a, and the probe b.
%macro one_pair(m)
    %if filters_pair(m, 0)
        %filter_pair(m, 0, 1)
    bcs {m.name}_near
    rts
    %end
{m.name}_near:
    %if filters_pair(m, 1)
        %filter_pair(m, 1, 1)
    bcs @close
    rts
@close:
    %end
    stx hk_row_slot
    sty hk_probe_slot
    %if m.checks[0].same_group
    cpx hk_probe_slot
    jeq @miss                   ; no slot meets itself
    %end
    %settle_one(m, "@miss")
    sec
    bcs @leave
@miss:
    clc
@leave:
    ldx hk_row_slot
    ldy hk_probe_slot
    rts
    %at_edge(m, 0, "@miss")
    %same_page_routines(m)
%end

%macro pair_wrapper(name)
    %if wrappers

; For C.
_{name}:
        %take_slots()
    jsr {name}
        %return_carry()
    %end
%end

%macro scan_wrapper(c)
    %declare_routine(c, "scan")
    %if wrappers

; For C.
_{c.name}_scan:
    tax
    jsr {c.name}_scan
    lda {c.name}_count
        %return_byte()
    %end
%end
