%# SPDX-License-Identifier: 0BSD
%# c: a check. m: its meeting for one pair.
%include "one_pair.inc"

%declare_routine(c, "test")
%name_filters(m, "row", "probe")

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
    %entry("{c.name}_test_ix")
    %take_numbers(m, places)
    %for i = 0 .. 1
        %if filters_pair(m, i)
            %filter_pair(m, i, places, 1)
    ret nc
        %end
        %if i == 0
{m.name}_near_ix:
        %end
    %end
    %count_records(m.row.group, places[0], "e")
    %count_records(m.probe.group, places[1], "d")
    jp {m.name}_close
%end
