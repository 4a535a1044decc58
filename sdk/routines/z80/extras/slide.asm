%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%for i = 0 .. 1

; Lowers hk_room to the free pixels before hk_b, if that is in hk_a's way on the {axes[i]} axis.
hk_block_{axes[i]}:
    call hk_cut
    ret c
    call hk_overlap_{axes[1 - i]}
    ret nc
    %reach_or_return(i)
    ld a,e
    dec a                       ; 255 if they overlap already, which stops nothing
    ld hl,hk_room
    cp (hl)
    ret nc
    ld (hl),a
    ret
%end
