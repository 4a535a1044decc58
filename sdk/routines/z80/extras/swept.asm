%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Does hk_a meet hk_b on its way along hk_dx, hk_dy?
;   out     carry set if so, and then hk_dx, hk_dy lead to the first contact
hk_sweep:
    call hk_cut
    ccf
    ret nc
%for i = 0 .. 1
    %reach_or_return(i)
    ld (hk_reach_{axes[i]}),de
    %if i == 0
    ld a,c
    ld (hk_want),a
    %end
%end
    ; Each axis alone reaches it. Walk the line until both have, and see whether one has gone past by then.
    ld a,(hk_want)
    ld b,a                      ; B, C: the lengths; D, E: how far it has gone; H, L: what the next pixel still needs
    cp c
    jr nc,@longer
    ld a,c
@longer:
    ld (hk_want),a
    dec a
    srl a
    ld h,a
    ld l,a
    ld de,0
@walk:
    ld a,(hk_reach_x)
    scf
    sbc a,d
    jr nc,@step
    ld a,(hk_reach_y)
    scf
    sbc a,e
    jr c,@arrived
@step:
%set gone = ["d", "e"]
%set errors = ["h", "l"]
%set lengths = ["b", "c"]
%for i = 0 .. 1
    ld a,{errors[i]}
    sub {lengths[i]}
    jr nc,@stay_{axes[i]}
    inc {gone[i]}
    ld {errors[i]},a
    ld a,(hk_want)
    add a,{errors[i]}
@stay_{axes[i]}:
    ld {errors[i]},a
%end
    jp @walk                    ; [[loop 129]]
@arrived:
%for i = 0 .. 1
    ld a,(hk_reach_{axes[i]}+1)
    cp {gone[i]}
    ccf
    ret nc
%end
%for i = 0 .. 1
    ld hl,hk_d{axes[i]}
    ld a,{gone[i]}
    bit 7,(hl)
    jr z,@signed_{axes[i]}
    neg
@signed_{axes[i]}:
    ld (hl),a
%end
    scf
    ret
