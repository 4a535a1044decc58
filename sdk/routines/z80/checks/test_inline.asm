%# SPDX-License-Identifier: 0BSD
%# The body of a macro for the game. c: a check. m: its meeting for one pair.
%set places = by_addresses(m)
; {c.name}_test{takes_addresses(m) ? "_ix" : ""} for the game's own loop: it makes no call unless the slots are near each other across.
%describe_places(places)
%take_numbers(m, places)
%if filters_pair(m, 0)
    %filter_pair(m, 0, places, 0)
%end
    call {filters_pair(m, 0) ? "c," : ""}{m.name}_near{takes_addresses(m) ? "_ix" : ""}
