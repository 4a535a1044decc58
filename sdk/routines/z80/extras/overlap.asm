%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Cuts hk_b off at the ends of the field. hk_a then needs no cutting: all that it shares with hk_b exists.
;   out     carry set if nothing is left
hk_cut:
%for i = 0 .. 1
    ld hl,(hk_b_{axes[i]})
    ld de,(hk_b_box{box_at[i]})
    call hk_cut_axis
    %if i == 0
    ret c
    %end
    ld (hk_b_box{box_at[i]}),de
%end
    ret
%for i = 0 .. 1
    %set n = axes[i]

; Measures hk_b against hk_a on the {n} axis. They overlap there when HL is from 0 to A.
;   out     HL  from a's first pixel to b's last, signed; A  both spans together
hk_measure_{n}:
    ld hl,(hk_b_{n})
    ld de,(hk_a_{n})
    or a
    sbc hl,de
    sbc a,a
    xor h
    jp p,@near
    ld h,$40                    ; half the world apart, which must not look near by wrapping
@near:
    ld bc,(hk_b_box{box_at[i]})
    ld d,0
    ld e,c
    add hl,de
    ld e,b
    add hl,de
    ld a,b
    ld bc,(hk_a_box{box_at[i]})
    ld e,c
    add a,b                     ; leaves carry clear
    sbc hl,de
    ret

; Do hk_a and hk_b overlap on the {n} axis?
;   out     carry set if so, and then L as from hk_measure_{n}
hk_overlap_{n}:
    call hk_measure_{n}
    ld e,a
    ld a,h
    or a
    ret nz
    ld a,e
    cp l
    ccf
    ret
%end
