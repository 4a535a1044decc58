%# SPDX-License-Identifier: 0BSD
%# The body of a macro for the game. c: a check. m: its meeting for one pair.
; {c.name}_test for the game's own loop: it makes no call unless the slots are near each other across.
;   in      X, Y  slots a and b
;   out     carry set on a hit
;   keeps   X, Y
%if filters_pair(m, 0)
    %filter_pair(m, 0, 0)
    bcc @far
%end
    jsr {m.name}_near
@far:
