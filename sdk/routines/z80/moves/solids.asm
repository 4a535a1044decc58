%# SPDX-License-Identifier: 0BSD
%# The list of solid actors near the moving box.
%include "state.inc"
%scratch("motion", "hk_near_list", 5 * motion.solids, "ram", "each listed actor's left, right, top and bottom, and its number")
%scratch("motion", "hk_near_end", 2, "ram", "")
%scratch("motion", "hk_other", 1, "ram", "the actor that is being listed")
%scratch("motion", "hk_other_box", 4, "ram", "by axis its offset plus 128, and its size less one")
%scratch("motion", "hk_origin", 4, "ram", "where the window starts, plus 128, as two words")
%scratch("motion", "hk_sieve", 4, "ram", "by axis the low byte where nearness starts, and how far it goes")
%scratch("motion", "hk_slack", 1, "ram", "how far from the box an actor can matter")

; Lists the solid actors that can matter to one piece of the move.
hk_gather_near:
%if motion.remembers.most
    ld a,{value_of(motion.remembers)}
    or a
    jr nz,hk_gather_all
%end
%if motion.steps.most
    %skip_unless(motion.steps, "@slides")
    ld a,HK_MARGIN              ; a step may also be carried
    jr hk_gather
@slides:
%end
%if !motion.steps.least
    ld a,({of(0, "WANTED")})
    ld hl,{of(1, "WANTED")}
    or (hl)
    cp HK_PIECE
    jr c,hk_gather
    ld a,HK_PIECE
    jr hk_gather
%end

; Lists all that can matter to a push.
hk_gather_all:
    ld a,{motion.remembers.most ? 128 : "HK_FURTHEST_PUSH"}
hk_gather:
    ld (hk_slack),a
    xor a
    ld (hk_near),a
%if motion.gatherer.least == 0
    ld a,(hk_mover_gatherer)
    or a
    ret z
%end
    ld hl,hk_near_list
    ld (hk_near_end),hl
%for i = 0 .. 1
    ld a,{value_of(motion.from[i])}
    ld hl,{of(i, "HULL")}
    sub (hl)
    ld e,a
    sbc a,a
    ld d,a
    ld hl,({of(i, "PLACE")})
    add hl,de
    ld (hk_origin+{2 * i}),hl
%end
%for g = 1 .. len(motion.gatherers) - 1
    ld a,(hk_mover_gatherer)
    cp {g}
    jp z,{motion.gatherers[g - 1]}
%end
    jp {motion.gatherers[len(motion.gatherers) - 1]}

; Works out one axis of hk_sieve. An actor can be near only if its position's low byte less L is at most H.
;   in      E  the pixels that its frames cover, less one; D  its last pixel's greatest offset, plus 128
;           L, H  the moving box's first and last; A  the low byte of hk_origin
hk_set_sieve:
    sub d
    add a,l
    ld d,a
    ld a,(hk_slack)
    ld b,a
    ld a,h
    sub l
    ld h,255
    add a,e
    jr c,@start
    add a,b
    jr c,@start
    scf
    adc a,b
    jr c,@start
    inc a
    jr z,@start
    ld h,a
@start:
    ld a,d
    sub b
    dec a
    ld l,a
    ret

; Finds an actor's first and last pixels in the window, on one axis.
;   in      HL  its position; A  the high byte of the moving slot's; DE  hk_origin; C, B  its hk_other_box
;   out     L, H; carry clear if it is not in the window
hk_place_actor:
    sub h                       ; the other end of the world must not seem near
    jr nc,@pages
    cpl
@pages:
    cp 4
    ret nc
    or a
    sbc hl,de
    ld e,c
    ld d,0
    add hl,de
    ld a,l
    add a,b
    inc h                       ; the first pixel's high byte: 0 in the window, and 255 before it
    jr z,@before
    dec h
    jr nz,@far
    ld h,a
    ccf
    ret c
    ld h,255
    scf
    ret
@before:
    ld l,h
    ld h,a
    ret
@far:
    or a
    ret

; Lists an actor, if it is in the window.
;   in      A  its number; HL, DE  its x and y; hk_other_box
hk_list_actor:
    push af
    push de
    ld a,({of(0, "PLACE+1")})
    ld de,(hk_origin)
    ld bc,(hk_other_box)
    call hk_place_actor
    ex (sp),hl
    ld a,({of(1, "PLACE+1")})
    ld de,(hk_origin+2)
    ld bc,(hk_other_box+2)
    call c,hk_place_actor
    pop de
    pop bc
    ret nc
    ld a,b
    ld b,h
    ld c,l
    ld hl,(hk_near_end)
%for register in ["e", "d", "c", "b", "a"]
    ld (hl),{register}
    inc hl
%end
    ld (hk_near_end),hl
    ld hl,hk_near
    inc (hl)
    ret

%# Loads the listed actor at HL as hk_meet_obstacle takes it, with its number in A, and moves HL on.
%macro take_actor()
    %for register in ["e", "d", "c", "b", "a"]
    ld {register},(hl)
    inc hl
    %end
%end
; Takes in each listed actor that the look's HK_STOP bits name.
;   in      A  how many are listed
hk_look_at_actors:
    ld hl,hk_near_list
@actor:
    push af
%take_actor()
    push hl
    push af
%if motion.riders
    ld hl,hk_ignored
    cp (hl)
    jr z,@passed
%end
%if motion.platforms
    %with_setting("cp", motion.first_platform)
    sbc a,a
    add a,HK_STOP_ONE_WAY
%else
    ld a,HK_STOP_SOLID
%end
    ld hl,hk_way+1
    and (hl)
    call nz,hk_meet_obstacle
@passed:
    pop bc
    jr nc,@next
%copy("hk_met", "b")
@next:
    pop hl
    pop af
    dec a
    jr nz,@actor                ; [[loop {motion.solids}]]
    ret
