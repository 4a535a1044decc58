%# SPDX-License-Identifier: 0BSD
%# It takes no arguments.
%scratch("pairs", "hk_sweep_x", 2, "ram", "after how many pixels a first overlaps b on x, and last")
%scratch("pairs", "hk_sweep_y", 2, "ram", "the same on y")
%scratch("pairs", "hk_sweep_steps", 1, "ram", "the longer speed, without its sign")
%# By axis, the registers of the walk.
%set lengths = ["b", "c"]
%set gone = ["d", "e"]
%set errors = ["h", "l"]

; When, going along one axis, work box a overlaps b there.
;   in      HL, A  as from hk_pair_measure_x or hk_pair_measure_y; B  signed speed
;   out     carry set if it ever does: from E pixels on, and up to D; C  the speed without its sign
hk_sweep_axis:
    ld e,a
    ld d,0
    ld c,b
    bit 7,b
    jr z,@forward
    ex de,hl                    ; going back, what counts is from b's first pixel to a's last
    or a
    sbc hl,de
    ld e,a
    xor a
    ld d,a
    sub b
    ld c,a
@forward:
    ld a,h                      ; it leaves after that distance, unless b is behind it
    or a
    ret m
    ld a,l
    jr z,@leave
    ld a,$FF
@leave:
    sbc hl,de                   ; and enters both spans earlier
    ld e,d
    ld d,a
    ret c                       ; they overlap from the start
    ld e,l
    ld a,h
    or a
    ret nz
    ld a,c                      ; does it go that far?
    cp l
    ccf
    ret

; Does work box a meet b on its way along hk_dx, hk_dy? Each axis alone must reach b, which turns most pairs away.
; Then it walks the line until both have, and sees whether one has gone past by then.
;   out     carry set if so, and then hk_dx, hk_dy lead to the first contact
hk_sweep:
%for i = 0 .. 1
    call hk_pair_measure_{axes[i]}
    ret nc
    ld bc,(hk_dx)
    %repeat("ld b,c", 1 - i)
    call hk_sweep_axis
    ret nc
    ld (hk_sweep_{axes[i]}),de
    %if i == 0
    ld a,c
    ld (hk_sweep_steps),a
    %end
%end
    ld a,(hk_sweep_steps)       ; the line has a step for each pixel of its longer side
    ld b,a
    cp c
    jr nc,@longer
    ld a,c
@longer:
    ld (hk_sweep_steps),a
    dec a                       ; B, C: the lengths; D, E: how far it has gone; H, L: what the next pixel still needs
    srl a
    ld h,a
    ld l,a
    ld de,0
@walk:
    ld a,(hk_sweep_x)           ; has it reached b on both axes?
    scf
    sbc a,d
    jr nc,@step
    ld a,(hk_sweep_y)
    scf
    sbc a,e
    jr c,@arrived
@step:
%for i = 0 .. 1
    ld a,{errors[i]}                      ; {axes[i]} moves in `length` of every `steps` steps
    sub {lengths[i]}
    jr nc,@stay_{axes[i]}
    inc {gone[i]}
    ld {errors[i]},a
    ld a,(hk_sweep_steps)
    add a,{errors[i]}
@stay_{axes[i]}:
    ld {errors[i]},a
%end
    jp @walk                    ; [[loop 129]]: a speed has up to 128 steps, and the start counts
@arrived:
%for i = 0 .. 1
    ld a,(hk_sweep_{axes[i]}+1)         ; has it left b on {axes[i]}?
    cp {gone[i]}
    ccf
    ret nc
%end
%for i = 0 .. 1
    ld hl,hk_d{axes[i]}                 ; give the distance its speed's sign
    ld a,{gone[i]}
    bit 7,(hl)
    jr z,@signed_{axes[i]}
    neg
@signed_{axes[i]}:
    ld (hl),a
%end
    scf
    ret
