%# SPDX-License-Identifier: 0BSD
%# Pushing a box out of solid. sdk/collide/settle.c is its reference.
%include "state.inc"
%scratch("motion", "hk_cost", 2, "ram", "of the box being grown, and of the best")
%scratch("motion", "hk_intruder", 1, "ram", "the actor that is in the box")
%set footing = map.one_ways || motion.platforms

; A box that a new frame or an actor has put into solid is grown again from its anchor, which is free: along one axis,
; and then along the other. On each it is put as near to its place as the free space allows. That never takes it through
; a wall, however thin. Of the two orders, the one with the shorter push wins.
HK_FURTHEST_PUSH equ {motion.push}
HK_NO_ROOM equ 128              ; in a cost

; A = the highest row that any frame's bottom could be on, but no lower than the row B.
hk_find_sole:
    ld a,({of(1, "HULL")})
%with_setting("add a,", motion.sole)
    cp b
    ret c
    ld a,b
    ret
%if footing

; The lowest row, down to A, that a box with the present one's columns may end on, as far as one-way floors go.
;   out     IX  hk_down
hk_footing:
    ld e,a
    ld a,(hk_feet)
    ld b,a
    ld hl,{of(1, "HEADING")}
    bit 7,(hl)
    call z,hk_find_sole
    ld hl,{of(1, "LAST")}
    ld d,(hl)
    ld (hl),a
    ld b,a
    ld a,e
    sub b
    ld e,b
    push de
    ld bc,HK_DOWN + 256 * HK_STOP_ONE_WAY
    call hk_room_of
    pop de
    ld (ix+HK_LAST),d
    add a,e
    ret
%end

; Has a change of frame put the feet into ground, or through a one-way floor? It finds the ground.
;   out     carry set if so
hk_has_sunk:
%if motion.slopes.most
    ld a,({of(1, "LAST")})
    ld b,a
    call hk_find_sole
    %with_setting("sub", motion.sway)
    inc a
    ld d,a
    call hk_find_ground
    ld a,({of(1, "LAST")})
    ld hl,hk_ground+3
    cp (hl)
    jr c,@above
    ld a,({of(1, "HEADING")})
    rla
    ccf
    ret c
    ld a,(hk_ground_flags)
    %with_setting("and", map.solid)
    scf
    ret nz
    call hk_survey              ; it is rising through a one-way floor
@above:
%end
%if footing
    ld a,({of(1, "LAST")})
    ld (hk_feet),a
    ld b,a
    call hk_find_sole
    ret nc
    ld a,b
    call hk_footing
    ld hl,hk_feet
    cp (hl)
%else
    or a
%end
    ret

; Grows the box, which is one pixel long on axis C, to the frame's box there.
;   keeps   C
hk_grow:
    call hk_axis_of
    ld a,(ix+HK_SEED)           ; L to H is the frame's box with its anchor
    ld l,(ix+HK_FRAME_FIRST)
    ld h,(ix+HK_FRAME_LAST)
    cp l
    jr nc,@first
    ld l,a
@first:
    cp h
    jr c,@last
    ld h,a
@last:
    push hl
    sub l
    add a,HK_FURTHEST_PUSH
    set 1,c
    ld b,HK_STOP_SOLID
    call hk_room_of
    neg
    add a,(ix+HK_SEED)
    ld e,a                      ; E to D is the free space
    pop hl
    push hl
    push de
    ld a,h
    sub (ix+HK_SEED)
    add a,HK_FURTHEST_PUSH
    res 1,c
    ld b,HK_STOP_SOLID
    call hk_room_of
    add a,(ix+HK_SEED)
    pop de
    pop hl
    ld d,a
%if footing
    bit 0,c
    jr z,@measured
    push hl
    push de
    ld a,h
    add a,HK_FURTHEST_PUSH
    call hk_footing
    pop de
    pop hl
    cp (ix+HK_SEED)
    jr nc,@floor
    ld a,(ix+HK_SEED)
@floor:
    cp d
    jr nc,@measured
    ld d,a
@measured:
%end
    ld a,(ix+HK_FRAME_LAST)     ; where the box starts if it ends against the far side
    sub (ix+HK_FRAME_FIRST)
    ld b,a
    ld a,d
    sub b
    jr c,@no_room
    cp e
    jr c,@no_room
    cp (ix+HK_FRAME_FIRST)
    jr c,@start
    ld a,(ix+HK_FRAME_FIRST)
    cp e
    jr nc,@start
    ld a,e
@start:
    ld (ix+HK_FIRST),a
    add a,b
    ld (ix+HK_LAST),a
    sub (ix+HK_FRAME_LAST)
    jr nc,@pushed
    neg
    set 1,c
@pushed:
    call hk_allowed
    ld (ix+HK_PUSH+1),c
    res 1,c
    cp b
    jr c,@no_room
    ld (ix+HK_PUSH),a
    cp HK_NO_ROOM / 2
    jr c,@cost
    ld a,HK_NO_ROOM / 2 - 1
@cost:
    ld hl,hk_cost
    add a,(hl)
    ld (hl),a
    ret
@no_room:                       ; the box is the part of it that is free
    ld a,l
    cp e
    jr nc,@from
    ld a,e
@from:
    ld (ix+HK_FIRST),a
    ld a,h
    cp d
    jr c,@to
    ld a,d
@to:
    ld (ix+HK_LAST),a
    ld hl,hk_cost
    set 7,(hl)                  ; HK_NO_ROOM
    ret

; Makes the box the anchor's pixel, with no push and no cost yet.
;   keeps   BC
hk_take_seed:
%for i = 0 .. 1
    ld a,({of(i, "SEED")})
    ld l,a
    ld h,a
    ld ({of(i, "FIRST")}),hl
%end
    xor a
    ld (hk_cost),a
    ld ({of(0, "PUSH")}),a
    ld ({of(1, "PUSH")}),a
    ret

; Grows the box along axis C and then the other, and keeps it if it costs less than the best.
hk_try_order:
    call hk_take_seed
    call hk_grow
    ld a,c
    xor 1
    ld c,a
    call hk_grow
    ld hl,(hk_cost)
    ld a,l
    cp h
    ret nc
hk_keep_best:
    ld (hk_cost+1),a
%copy_edges("BEST", "FIRST")
%copy_edges("BEST+2", "PUSH")
    ret

; Puts the anchor in HK_SEED, or the box's middle if it has none.
hk_find_seed:
%copy_edges("FRAME_FIRST", "FIRST")
    ld a,({of(0, "ANCHOR")})
    or a
    jr z,hk_seed_middle
%for i = 0 .. 1
    ld a,({of(i, "ANCHOR")})
    dec a
    ld hl,{of(i, "HULL")}
    add a,(hl)
    ld ({of(i, "SEED")}),a
%end
    ret

; Makes the middle of the frame's box the anchor.
hk_seed_middle:
%for i = 0 .. 1
    ld hl,({of(i, "FRAME_FIRST")})
    ld a,l
    scf
    adc a,h
    rra
    ld ({of(i, "SEED")}),a
%end
    ret

; Pushes the box out of solid.
;   out     carry set if there is room for it
hk_settle:
%if motion.slopes.most
    xor a
    ld ({of(0, "BEST+2")}),a
    call hk_settle_once
    ret nc
    ld a,({of(0, "BEST+2")})    ; a push along a slope takes the feet into it, which a second pass mends
    %if !motion.slopes.same
    ld hl,hk_mover_slopes
    bit 7,(hl)
    ret z
    %end
    inc a
    dec a
    ret z
hk_settle_once:
%end
%if footing || motion.slopes.most
    call hk_has_sunk
    push af
%end
%if motion.remembers.most
    call hk_find_seed           ; the box is free only if the way from its anchor is too
    %for i = 0 .. 1
    ld hl,({of(i, "FIRST")})
    ld a,({of(i, "SEED")})
    cp l
    jr nc,@not_before_{axes[i]}
    ld l,a
@not_before_{axes[i]}:
    cp h
    jr c,@not_after_{axes[i]}
    ld h,a
@not_after_{axes[i]}:
    ld ({of(i, "FROM")}),hl
    %end
    call hk_is_blocked
%else
    call hk_body_is_blocked
%end
%if footing || motion.slopes.most
    pop bc
    jr c,@push
    rr c                        ; the carry from hk_has_sunk
%end
    ccf
    ret c
@push:
%if motion.riders
    %copy("hk_intruder", "(hk_met)")
%end
%if motion.solids
    call hk_gather_all
%end
%if motion.slopes.most
    %copy("hk_depth", 255)
    call hk_has_sunk
%end
%if footing || motion.slopes.most
    %copy("hk_feet", "({of(1, "LAST")})")
%end
    call hk_find_seed
    call hk_take_seed
%copy_edges("FIRST", "FRAME_FIRST")
    ld a,255                    ; until something fits, the box stays as it is
    call hk_keep_best
    call hk_take_seed
    call hk_body_is_blocked
    jr nc,@grow
%if motion.slopes.most
    %copy_edges("FIRST", "FRAME_FIRST")
    call hk_survey              ; what the feet seemed to have sunk into may be all round the middle
%end
    call hk_seed_middle
    call hk_take_seed
    call hk_body_is_blocked
    jr c,@grown
@grow:
    ld c,0
    call hk_try_order
    ld a,(hk_cost+1)
    cp 2
    ld c,1
    call nc,hk_try_order
@grown:
%for i = 0 .. 1
    ld ix,{i ? "hk_down" : "hk_across"}
    ld a,(ix+HK_BEST+2)
    ld c,(ix+HK_BEST+3)
    call hk_advance_body
%end
%copy_edges("FIRST", "BEST")
    xor a
    ld ({of(0, "ANCHOR")}),a
    call hk_reopen_window
%if motion.slopes.most
    %copy("hk_seen", "$81")
%end
    ld a,(hk_cost+1)
    cp HK_NO_ROOM
%if motion.riders
    ret c
    %skip_unless(motion.steps, "")
    ld a,(hk_intruder)
    cp HK_NOTHING
    ret z
    ld (hk_solid),a
    ld a,HK_TOUCH_CRUSHED
    jp hk_add_sides
%else
    ret
%end
