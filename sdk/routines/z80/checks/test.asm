%# SPDX-License-Identifier: 0BSD
%# c: a check. m: its meeting for one pair.
%include "one_pair.inc"

%macro count_records(g, place, number)
    %if len(place) > 1
    push {place}                ; counts the records before this one
    pop hl
    ld bc,{g.record}
    or a
    sbc hl,bc
    ld bc,{-g.stride & 65535:x}
    ld {number},$FF
@count{id}:
    inc {number}
    add hl,bc
    jr c,@count{id}             ; [[loop {g.slots}]] slots
    %end
%end

%prototype("uint8_t", "{c.name}_test(uint8_t a, uint8_t b)", "1 if slots a and b hit, from their positions and frames, or else 0.")
%name_filters(m)

; Do two slots' boxes share a pixel? It compares their bare positions first, and nothing needs placing.
; Slot a is the row, and b the probe.
%describe_places(by_numbers())
%entry("{c.name}_test")
%one_pair(m)
%pair_wrapper("{c.name}_test")
%if takes_addresses(m)
    %set places = by_addresses(m)

; The same, from the address of a record.
    %describe_places(places)
    %entry("{c.name}_test_at")
    %take_numbers(places)
    %for i = 0 .. 1
        %if filters_pair(m, i)
            %filter_pair(m, i, places, 1)
    ret nc
        %end
        %if i == 0
{m.name}_near_at:
        %end
    %end
    %count_records(m.row.group, places[0], "e")
    %count_records(m.probe.group, places[1], "d")
    jp {m.name}_close
%end
