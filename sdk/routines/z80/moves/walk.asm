%# SPDX-License-Identifier: 0BSD
%# Going across, over slopes. sdk/collide/step.c is its reference.
%include "state.inc"
%scratch("motion", "hk_walk_left", 2, "ram", "pixels still to walk, and the most that a run may have")
%scratch("motion", "hk_walk_short", 1, "ram", "not 0 if the position's range cuts the walk short")
%scratch("motion", "hk_walk_sign", 1, "ram", "1 or -1")
%scratch("motion", "hk_run", 2, "ram", "the pixels of a run, and bit 7 if its feet do not go down")
%scratch("motion", "hk_grounded", 3, "ram", "0 if the feet are on the ground: before a run, and during it; and its surface")
%scratch("motion", "hk_unsettled", 1, "ram", "not 0 until the box is known to be free")

; Tries some pixels across, all with the feet in the ground's column of cells. The feet follow the ground, and all that
; the box would sweep must be free.
;   in      L  the pixels; H  bit 7 set if the feet are not to go down
;   out     carry set if it is not free; otherwise the box has moved
hk_try_run:
    ld (hk_run),hl
    ld b,l
%copy_edges("FROM", "FIRST")
    ld d,h                      ; E and D are the feet's column and row
%copy("hk_grounded+1", "(hk_grounded)")
%load_middle(0)
    ld e,a
@pixel:
    push bc
    ld a,(hk_walk_sign)
    add a,e
    ld e,a
    push de
    ld bc,(hk_ground+1)
    call hk_surface
    pop de
    pop bc
    ld (hk_grounded+2),a
    ld hl,hk_grounded+1
    scf
    sbc a,d                     ; the free rows under the feet
    jr z,@placed
    cp $FF
    jr z,@up
    ld c,a
    dec a
    or (hl)
    jr nz,@above
    ld a,(hk_run+1)
    rla
    jr c,@above
    inc d
    ld a,({of(1, "TO")})
    cp d
    jr nc,@on
%copy(of(1, "TO"), "d")
    jr @on
@above:
    ld a,c
    jr @placed
@up:
    dec d
    push hl
    ld hl,({of(1, "FIRST")})
    ld a,d
    sub h
    add a,l
    ld hl,{of(1, "FROM")}
    cp (hl)
    jr nc,@swept
    ld (hl),a
@swept:
    pop hl
@on:
    xor a
@placed:
    ld (hl),a
    djnzx @pixel                ; [[loop {min(motion.speed, 15)}]]
    ld a,(hk_run)
    ld b,a
    ld a,(hk_going)
    or a
    ld hl,{of(0, "TO")}
    ld a,b
    jr z,@sweep
    dec hl
    neg
@sweep:
    add a,(hl)
    ld (hl),a
%copy("hk_feet", "({of(1, "TO")})")
    push de
    call hk_is_blocked
    pop de
    ret c
    ld ix,hk_down
    ld a,d
    ld (hk_feet),a
    sub (ix+HK_LAST)
    jr z,@across
    ld c,HK_DOWN
    jr nc,@rise
    ld c,HK_UP
    neg
@rise:
    call hk_allowed
    cp b
    ret c
    call hk_advance_body
@across:
    ld ix,hk_across
    ld a,(hk_going)
    ld c,a
    ld a,(hk_run)
    call hk_advance_body
    ld hl,(hk_grounded+1)
%copy("hk_grounded", "l")
%copy("hk_ground+3", "h")
    or a
    ret

; Goes across, over slopes: as far as the feet stay in one column of cells if that is free, or else a pixel at a time.
; A run that is free shows that the box was too, so a body with hk_unsettled is settled only if one is not.
;   in      hk_going; A  pixels
;   out     as hk_go
hk_walk:
    push af
    call hk_walk_settled
    pop bc
    ld hl,hk_unsettled
    bit 0,(hl)
    jr nz,@settle
    or a
    ret
@settle:
    dec (hl)
    push bc
    call hk_settle
    pop af

; The same, but it gives up where an unsettled body would be settled.
hk_walk_settled:
    ld hl,hk_going
    ld c,(hl)
    ld ix,hk_across
    call hk_allowed
    ld l,a
    ld h,HK_PIECE
    ld (hk_walk_left),hl
    xor b
    ld (hk_walk_short),a
    ld a,1
    sub c
    ld (hk_walk_sign),a
    ld a,(hk_ground+3)
    ld hl,{of(1, "LAST")}
    scf
    sbc a,(hl)
    ld (hk_grounded),a
@run:
    ld a,(hk_walk_left)
    or a
    jrx z,@walked
%load_middle(0)
    ld hl,hk_walk_sign
    add a,(hl)
    ld e,a
%cell_start()
    ld hl,hk_ground
    cp (hl)
    jr z,@in_column
    ld a,(hk_grounded)          ; the feet enter another column of cells, whose ground may be a pixel higher
    add a,$FF
    ld a,({of(1, "LAST")})
    adc a,0
    ld d,a
    push de
    call hk_find_ground_at
    pop de
@in_column:
    ld a,(hk_going)
    or a
    ld a,e
    jr nz,@to_edge
    cpl
@to_edge:
%with_setting("and", map.mask)
    inc a
    ld hl,(hk_walk_left)
%for most in ["l", "h"]
    cp {most}
    jr c,@within_{most}
    ld a,{most}
@within_{most}:
%end
    ld l,a
    ld a,({of(1, "HEADING")})
    ld h,a
    call hk_try_run
    jr nc,@went
    ld a,(hk_unsettled)
    or a
    ret nz
    ld hl,hk_walk_left+1
    ld (hl),1
    ld a,(hk_run)
    dec a
    jr nz,@again
    ld hl,$8001
    call hk_try_run
    jr nc,@went
    call hk_survey
    ld a,HK_STOPPED
    or a
    ret
@went:
    xor a
    ld (hk_unsettled),a
    ld hl,hk_walk_left
    ld a,(hk_run)
    neg
    add a,(hl)
    ld (hl),a
@again:
    jp @run                     ; [[loop {min(motion.speed, 15) + 3}]]
@walked:
    ld a,(hk_walk_short)
    or a
    ret z
    ld a,HK_AT_LIMIT
    or a
    ret
