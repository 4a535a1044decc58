%# SPDX-License-Identifier: 0BSD
%# The sieve's rows as a loop. C and E are the probe's keys across and down.
%include "meeting.inc"
%scratch("", "hk_top", 1, "ram", "how much of a pool is in use")

%macro step_back(field)
    %if field.stride <= 3
        %repeat("dec hl", field.stride)
    %else
    ld a,l
        %with_number("sub ", "HK_STEP_{field.stride}", field.stride, "from one record to the next")
    ld l,a
    jr nc,@stepped{id}
    dec h
@stepped{id}:
    %end
%end

%# B rows, of which HL is at the last. `row` is the routine for one that is near across.
%macro looped_rows(m, passes, row)
@row:
    ld a,(hl)                   ; is this row near across?
    sub c
    %if m.window[0] < 256
    cp {window_of(m, 0)}
    call c,{row}
    %else
    call {row}
    %end
    %step_back(filter_field(m.row.group, 0))
    djnz @row                   ; [[loop {passes}]] rows
    ret
%end

%macro all_looped_rows(m, row)
    ld b,{m.row.group.upper}_SLOTS
    ld hl,{slot_byte(filter_field(m.row.group, 0), m.row.group.slots - 1)}
    %looped_rows(m, m.row.group.slots, row)
%end
