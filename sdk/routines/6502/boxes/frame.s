%# SPDX-License-Identifier: 0BSD
%#
%# The frame routine, in the form that box_form.c chose, with whatever it needs that `place` and `scan` do not bring.
%include "frame_sweep.s"
%include "frame_sieve.s"
%include "frame_bands.s"
        .export {C}_frame

%macro header(worst)
;   in      each slot's position and frame
;   out     the hit list; boxes that were placed before are lost
;   keeps   nothing
;   cost    [[bytes({C}_frame)]] bytes, at most [[{worst}]] cycles with the call
{C}_frame:
%end
; Lists every hit between the two groups.
%if form == "sieve"
    %frame_by_sieve()
%elif form == "bands"
    %frame_by_bands()
%elif form == "scans"
    %frame_by_scans()
%elif form == "triangle"
    %frame_by_triangle()
%else
    %frame_by_sweeps()
%end
%if frame_places_b && !has_place

; Places the second group's slots from X down.
{C}_place_b:
    %place_slots(1)
%end
%if frame_sweeps && !has_scan

    %sweep()
%end
