%# SPDX-License-Identifier: 0BSD
%# The sieve's probe and rows. From row to row, Y holds the probe's key across and the carry stays set. A row that is
%# near across leaves it clear, so the key down is one more.
%include "meeting.inc"
%scratch("", "hk_top", 1, "fast", "how much of a pool is in use")

%macro aim_probe(m)
    %if !keeps_no_keys(m)
        %load_key(m, 1, "<({lead_of(m, 1)}+1)")
    sta hk_key+1
    %end
    %load_key(m, 0, key_across(m))
    %repeat("sta hk_key", !keeps_no_keys(m))
    %if tells_empty(m)
    tay                         ; Y stays so from row to row
    clc                         ; the first row sets the carry, so the key and the window are one more
    %else
    tay                         ; Y and the carry stay so from row to row
    sec
    %end
%end

%# The rows from X down.
%macro looped_rows(m, passes)
    %set g = m.row.group
@row:
    %if m.window[0] < 256
    {filter_field(g, 0).stride > 1 || filter_field(g, 1).stride > 1 ? "lda hk_key" : "tya"} ; is row X near across?
        %with_slot("sbc", g, filter_field(g, 0))
    cmp #{window_of(m, 0)}
    bcc @across
    %else
    clc
    jmp @across
    %end
@passed:
    dex
    bpl @row                    ; [[loop {passes}]] rows
@end:
    rts
@across:
    %if m.window[1] < 256
    lda hk_key+1                ; it is near across; is it near down?
        %with_slot("sbc", g, filter_field(g, 1))
    cmp #{window_of(m, 1)}
    bcs @passed
    %end
    jsr {m.name}_near
    jmp @passed
%end
