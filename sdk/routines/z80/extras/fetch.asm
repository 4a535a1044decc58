%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Copies a slot's position and box to the work box hk_{work}.
;   in      C  slot
;   out     carry clear if it has no box; BC  slot
{a}_fetch_{work}:
    ld b,0
    %find_box(a, a_frame, a_frames, a_empty, a_some_lack, "")
%for i = 0 .. 1
    %load_box(i)
    ld (hk_{work}_box{box_at[i]}),de
%end
%for i = 0 .. 1
    %load_position(a_low[i], a_high[i])
    ld (hk_{work}_{axes[i]}),hl
%end
    ld a,{world ? 255 : 0}
    ld (hk_field_hi),a
    scf
    ret
