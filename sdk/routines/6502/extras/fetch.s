%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Copies a slot's position and box to the work box hk_{work}.
;   in      X  slot
;   out     carry clear if it has no box; Y  its frame
;   keeps   X
{a}_fetch_{work}:
    %load_frame("y", "x", a, a_frame, a_empty, a_some_lack, "@none")
%for i = 0 .. 1
    lda {a}_from_{axes[i]},y
    sta hk_{work}_from{at[i]}
    lda {a}_span_{axes[i]},y
    sta hk_{work}_span{at[i]}
    lda {a_low[i]},x
    sta hk_{work}_lo{at[i]}
    %if world
    lda {a_high[i]},x
    sta hk_{work}_hi{at[i]}
    %end
%end
%if world
    lda #$FF
%else
    lda #0
    sta hk_{work}_hi
    sta hk_{work}_hi+1
%end
    sta hk_field_hi
    sec
    rts
%if a_empty >= 0 || a_some_lack
@none:
    clc
    rts
%end
