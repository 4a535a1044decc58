%# SPDX-License-Identifier: 0BSD
%macro place_side(s)
        ld de,{boxes[s]}
        exx
%start_walk(s)
@slot:
        ld a,(hl)
        exx
%find_shape(s, "h", "l", "@no_box")
%for axis = 0 .. 1
%read_position(axis)
%span(s, axis, "out", "out", "_" + axes[axis])
@placed_{axes[axis]}:
%if tabled[s] && axis == 0
        inc hl
%end
%end
%walk_on(s, "@slot")
        ret
%for axis = 0 .. 1
%span_cut(s, axis, "out", "out", "_" + axes[axis], "@none_" + axes[axis])
%end
@none_x:
%no_span()
        jr @placed_x
@no_box:
%no_span()
@none_y:
%no_span()
        jr @placed_y
%end
%if use_place
%publish("{C}_place", 1)
; Places the boxes of both groups, from the slots' positions and frames.
;   changes AF, BC, DE, HL, BC', DE', HL'
%entry("{C}_place", "IX, IY", "cycles({C}_place)")
%if !same_box
        call {C}_place_b
%end
%end
%for s = 0 .. 1
%if placed[s]

%if use_place || s == 1 && placed[0]
{C}_place_{sides[s]}:
%else
; Places the boxes of {sides[s]}.
%entry("{C}_place_{sides[s]}", "IX, IY", "cycles({C}_place_{sides[s]})")
%end
%place_side(s)
%end
%end
