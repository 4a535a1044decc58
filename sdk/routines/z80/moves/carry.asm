%# SPDX-License-Identifier: 0BSD
%# What the solid actors that have moved do to a body. sdk/collide/step.c is its reference.
%include "state.inc"
%scratch("motion", "hk_moves", 2 * motion.solids, "ram", "by actor: how far it has gone since this body's last step")

; Where an actor is on one axis: before the box, level with it or after it; now, and before it moved.
;   in      E, D  its first and last; IX  the axis
;   out     L, H  for now and before: bit 0 set if it is after the box, and bit 1 if it is before
;   keeps   BC, DE
hk_find_apart:
    xor a
    call @shifted
    ld h,l
    ld a,(ix+HK_MOVED)          ; where it was is found by moving the box instead
    call @shifted
    ld a,l
    ld l,h
    ld h,a
    ret
@shifted:
    push bc
    ld b,a
    add a,(ix+HK_FIRST)
    ld c,a
    ld l,0
    ld a,d
    cp c
    rl l
    ld a,b
    add a,(ix+HK_LAST)
    cp e
    rl l
    pop bc
    ret

; Does an actor, which has gone HK_MOVED, carry or push the box?
;   in      E, D, C, B  the actor, as hk_meet_obstacle takes it; hk_ignored  its number
;   out     carry set if so, and then HK_CARRIED
hk_shove:
    ld ix,hk_x_axis
    call hk_find_apart
    push de
    push hl
    ld e,c
    ld d,b
    ld ix,hk_y_axis
    call hk_find_apart
    pop de                      ; E, D: across, now and before; L, H: down
    ld a,(ix+HK_HEADING)
    and $80
    or d
    jr nz,@pushes
    ld a,(ix+HK_LAST)
    add a,(ix+HK_MOVED)
    inc a
    cp c
    jr nz,@pushes
    pop de
%for i = 0 .. 1
    %copy(of(i, "CARRIED"), "({of(i, "MOVED")})")
%end
    scf                         ; it stood there
    ret
@pushes:
    ld a,l                      ; the ways on which it was clear, and is not now
    cpl
    and h
    ld h,a
    ld a,e
    cpl
    and d
    ld d,a
    inc e
    dec e
    jr nz,@not_below
    bit 0,h
    jr nz,@after
@not_below:
%if motion.platforms
    ld a,(hk_ignored)
    %with_setting("cp", motion.first_platform)
    jr nc,@none                 ; a platform only lifts
%end
    inc l
    dec l
    jr nz,@not_beside
    inc d
    dec d
    jr nz,@beside
@not_beside:
    inc e
    dec e
    jr nz,@none
    bit 1,h
    jr nz,@before
@none:
    pop de
    or a
    ret
@beside:
    pop bc
    push bc
    ld ix,hk_x_axis
    bit 1,d
    jr nz,@before
@after:
    ld a,c
    scf
    sbc a,(ix+HK_LAST)
    jr @by
@before:
    ld a,b
    inc a
    sub (ix+HK_FIRST)
@by:
    ld (ix+HK_CARRIED),a
    pop de
    scf
    ret

; Lets each listed actor that has moved carry or push the box.
;   in      A  how many are listed
hk_carry:
    ld hl,{of(0, "CARRIED")}
    ld (hl),0
    ld hl,{of(1, "CARRIED")}
    ld (hl),0
    ld hl,hk_near_list
@actor:
    push af
%take_actor()
    push hl
    ld (hk_ignored),a
    add a,a
%index("hk_moves")
    ld a,(hl)
    inc hl
    ld h,(hl)
    ld l,a
    or h
    jr z,@next
%for i = 0 .. 1
    %copy(of(i, "MOVED"), i ? "h" : "l")
    add a,HK_PIECE
    cp 2 * HK_PIECE + 1
    jr nc,@next                 ; it has jumped, and takes nobody along
%end
    push ix
    call hk_shove
    pop ix
    jr nc,@next
%copy("hk_solid", "(hk_ignored)")
@next:
    pop hl
    pop af
    dec a
    jr nz,@actor                ; [[loop {motion.solids}]]
%copy("hk_ignored", "(hk_solid)")
    inc a
    ret z
    ld c,HK_DOWN                ; down or up comes first, so that a rider is clear of its lift
    ld a,({of(1, "CARRIED")})
    call @axis
    ld c,HK_RIGHT
    ld a,({of(0, "CARRIED")})
    call @axis
%copy("hk_ignored", "HK_NOTHING")
    jp hk_reopen_window
@axis:
    or a
    ret z
    jp p,@way
    neg
    set 1,c
@way:
%if motion.slopes.most
    bit 0,c
    jr nz,@straight
    %if !motion.slopes.same
    ld hl,hk_mover_slopes
    bit 7,(hl)
    jr z,@straight
    %end
    ld hl,hk_going
    ld (hl),c
    jp hk_walk
@straight:
%end
    or a
    jp hk_go
