%# SPDX-License-Identifier: 0BSD
%# Pushing a box out of solid. sdk/collide/settle.c is its reference.
%include "state.inc"
%scratch("motion", "hk_cost", 2, "ram", "of the box being grown, and of the best")
%scratch("motion", "hk_intruder", 1, "ram", "the actor that is in the box")
%scratch("motion", "hk_feet", 1, "ram", "the bottom row of the frame's box")
%set footing = has_footing()
%number("HK_FURTHEST_PUSH", motion.push, "no box is pushed further")
%number("HK_NO_ROOM", 128, "in the cost of a push")

; A = the highest row that any frame's bottom could be on, but no lower than the box's.
;   out     carry set if that is higher
;   keeps   DE
hk_find_sole:
    ld a,({of(1, "LAST")})
hk_sole_above:
    ld b,a
    ld a,({of(1, "HULL")})
%with_setting("add a,", motion.sole)
    cp b
    ret c
    ld a,b
    ret
%if footing

; The lowest row, down to A, that a box with the present one's columns may end on, as far as one-way floors go.
hk_footing:
    ld e,a
    ld a,(hk_feet)
    ld hl,{of(1, "HEADING")}
    bit 7,(hl)
    call z,hk_sole_above
    ld hl,{of(1, "LAST")}
    ld d,(hl)
    ld (hl),a
    ld b,a
    ld a,e
    sub b
    ld e,b
    push de
    ld b,HK_STOP_ONE_WAY
    call nz,hk_room_below
    pop de
    ld hl,{of(1, "LAST")}
    ld (hl),d
    add a,e
    ret
%end

; The free pixels beyond the box on way C, up to A, as far as solid goes.
;   keeps   C, DE, HL
hk_room_to_grow:
    or a
    ret z
    push hl
    push de
    push bc
    ld b,HK_STOP_SOLID
    call hk_room_of
    pop bc
    pop de
    pop hl
    ret

; Finds where the free space after the anchor ends, looking A pixels beyond pixel H.
;   out     D  its last pixel
;   keeps   C, E, HL
hk_reach_forward:
    add a,h
    ld d,a
    sub (ix+HK_SEED)
    call hk_room_to_grow
    add a,(ix+HK_SEED)
    ld b,d
    ld d,a
%if footing
    bit 0,c
    ret z
    push hl
    push de
    ld a,b
    call hk_footing             ; a one-way floor ends it too
    ld c,HK_DOWN
    pop de
    pop hl
    cp (ix+HK_SEED)
    jr nc,@floor
    ld a,(ix+HK_SEED)
@floor:
    cp d
    ret nc
    ld d,a
%end
    ret

; Takes A, which has just been subtracted from, as a push: 0 if it borrowed, and at most HK_FURTHEST_PUSH.
;   out     Z set from it
hk_shortfall:
    jr nc,@short
    xor a
@short:
    cp HK_FURTHEST_PUSH
    jr c,@done
    ld a,HK_FURTHEST_PUSH
@done:
    or a
    ret

; Grows the box, which is one pixel long on axis C, to the frame's box there. It looks beyond that box on one side only
; as far as the other falls short.
;   keeps   C
hk_grow:
    call hk_axis_of
    ld a,(ix+HK_SEED)           ; L to H is the frame's box with its anchor, and E to D will be the free space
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
    xor a
    call hk_reach_forward
    ld a,(ix+HK_FRAME_LAST)
    sub d
    call hk_shortfall
    push af
    add a,(ix+HK_SEED)
    sub l
    set 1,c
    call hk_room_to_grow
    res 1,c
    neg
    add a,(ix+HK_SEED)
    ld e,a
    pop af
    jr nz,@measured
    ld a,e
    sub (ix+HK_FRAME_FIRST)
    call hk_shortfall
    call nz,hk_reach_forward
@measured:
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
    push hl
    call hk_allowed
    pop hl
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
    call hk_is_settled
    ret c
    jp hk_push_out

; Is the box clear of solid{footing && motion.lowers ? ", and has no change of frame put its feet through a one-way floor" : ""}?
;   out     carry set if so
hk_is_settled:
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
    rra
%if footing && motion.lowers
    ret nc
    call hk_find_sole
    ccf
    ret c
    %copy("hk_feet", "b")
    call hk_footing
    ld hl,hk_feet
    cp (hl)
    ccf
    %if motion.riders
        %copy("hk_met", "HK_NOTHING")
    %end
%end
    ret

; A box that a new frame or an actor has put into solid is grown again from its anchor, which is free: along one axis,
; and then along the other. On each it is put as near to its place as the free space allows. That never takes it through
; a wall, however thin. Of the two orders, the one with the shorter push wins.
;   out     carry set if there is room for it
hk_push_out:
%if motion.slopes.most
    call hk_regrow
    ret nc
    %if !motion.slopes.same
    ld hl,hk_mover_slopes
    bit 7,(hl)
    ret z
    %end
    call hk_is_settled          ; growing across takes the feet along a slope or into it, which a second pass mends
    ret c
    call hk_regrow
    jp c,hk_is_settled
    ret

; One pass of that.
hk_regrow:
%end
%if motion.riders
    %copy("hk_intruder", "(hk_met)")
%end
%if footing
    %copy("hk_feet", "({of(1, "LAST")})")
%end
    call hk_find_seed
    xor a
    ld ({of(0, "ANCHOR")}),a
    dec a
    ld (hk_cost+1),a
    call hk_take_seed           ; is the anchor free?
    call hk_body_is_blocked
    jr nz,@grow
    call hk_seed_middle         ; or else the middle?
    call hk_take_seed
    call hk_body_is_blocked
    jr nz,@grow
%copy_edges("FIRST", "FRAME_FIRST")
    jr @judge                   ; with no free pixel to grow from, the box stays as it is
@grow:
%if motion.solids
    %copy_edges("FIRST", "FRAME_FIRST")
    call hk_gather_all
%end
    push ix
    ld c,0                      ; across first
    call hk_try_order
    ld a,(hk_cost+1)            ; the other order cannot beat a push of one pixel
    cp 2
    ld c,1
    call nc,hk_try_order
    pop ix                      ; move the slot as the better box was pushed
%for i = 0 .. 1
    ld hl,({of(i, "BEST+2")})
    ld a,l
    ld c,h
    call hk_advance_body
%end
%copy_edges("FIRST", "BEST")
    call hk_reopen_window
@judge:
    ld a,(hk_cost+1)
    cp HK_NO_ROOM
%if motion.riders
    ret c
    %skip_unless(motion.steps, "")
    ld a,(hk_intruder)          ; with no room, an actor that is in the box crushes it
    cp HK_NOTHING
    ret z
    ld (hk_solid),a
    ld a,HK_TOUCH_CRUSHED
    jp hk_add_sides
%else
    ret
%end
