%# SPDX-License-Identifier: 0BSD
        .export {C}_place

; Builds the boxes of both groups from their slots, for the pair and scan routines.
;   in      nothing
;   out     the placed boxes, cut off at the edges of the screen
;   keeps   nothing
;   cost    [[bytes({C}_place)]] bytes, at most [[cycles({C}_place)]] cycles with the call
{C}_place:
%if !same_box
        ldx #{slots[0] - 1}
        jsr {C}_place_a
%end
        ldx #{slots[1] - 1}
{C}_place_b:
%place_slots(1)
%if !same_box
{C}_place_a:
    %place_slots(0)
%end
