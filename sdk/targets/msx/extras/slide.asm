%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%for i = 0 .. 1

; Lowers hk_room to the free pixels before hk_b, if that is in hk_a's way on the {axes[i]} axis.
hk_block_{axes[i]}:
    call hk_cut
    ret c
    call hk_overlap_{axes[1 - i]}
    ret nc
    call hk_measure_{axes[i]}
    ld bc,(hk_dx)
    %if i == 0
    ld b,c
    %end
    call hk_reach
    ret nc
    ld a,e
    dec a                       ; 255 if they overlap already, which stops nothing
    ld hl,hk_room
    cp (hl)
    ret nc
    ld (hl),a
    ret
%end
