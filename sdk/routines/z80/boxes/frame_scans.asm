%# SPDX-License-Identifier: 0BSD
%# A frame as one scan for each slot of a. It suits two large groups, and is the least code.
%set probes = same_box ? slots[0] - 1 : slots[0]
%set looped = same_box || !scan_unrolled
%set cycles = "cycles({routine})" + unrecorded
%if same_box && probes > 0
%set cycles = cycles + " - {pairs} * cycles({C}_rows, {C}_rows)"
%end
%if small && !same_box
%set cycles = cycles + " - {abs(slots[0] - slots[1])} * cycles({C}_place_slots, {C}_place_slots)"
%end
%set crowd_cycles = cycles
%set crowd_keeps = "IX, IY"
%frame_entry(routine, crowd_keeps, cycles)
%if use_place || small
        call {C}_place
%else
        call {C}_place_a
%if !same_box
        call {C}_place_b
%end
%end
%if looped
%start_looped_list(frame_may_overflow)
%else
%clear_hits(frame_may_overflow)
%end
%if probes > 0
        xor a
@probe:
%if same_box
        call {C}_load
        ld a,b
        cp c
        call nc,{C}_rows        ; if the probe has a box, from the slot after it
%else
        call {C}_meet
%end
        ld a,({C}_probe)
        inc a
        cp {probes}
        jr nz,@probe            ; [[loop {probes}]] slots
%end
        ret
