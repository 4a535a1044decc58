%# SPDX-License-Identifier: 0BSD
%# The list of solid actors near the moving box.
%include "state.inc"
%scratch("motion", "hk_near_list", 5 * motion.solids, "ram", "each listed actor's left, right, top and bottom, and its number")
%scratch("motion", "hk_near_end", 2, "ram", "")
%scratch("motion", "hk_other", 1, "ram", "the actor that is being listed")
%scratch("motion", "hk_other_box", 4, "ram", "by axis its offset plus 128, and its size less one")
%scratch("motion", "hk_sieve", 2, "ram", "the low byte of y where nearness starts, and how far it goes")
%scratch("motion", "hk_slack", 1, "ram", "how far from the box an actor can matter")

; Lists the solid actors that can matter to one piece of the move.
hk_gather_near:
%if motion.steps.most
    %skip_unless(motion.steps, "@slides")
    ld a,HK_MARGIN              ; a step may also be carried
    jr hk_gather
@slides:
%end
%if !motion.steps.least
    %for i = 0 .. 1
    ld a,({of(i, "WANTED")})
    or a
    jp p,@unsigned_{axes[i]}
    neg
@unsigned_{axes[i]}:
        %repeat("ld b,a", 1 - i)
    %end
    cp b                        ; any other move needs only the greater of its speeds
    jr nc,@greater
    ld a,b
@greater:
    cp HK_PIECE
    jr c,hk_gather
    ld a,HK_PIECE
    jr hk_gather
%end

; Lists all that can matter to a push.
hk_gather_all:
%number("HK_PUSH_SLACK", push_slack(), "how far from the box an actor can matter to a push")
%if !motion.remembers.most
    %for i = 0 .. 1
    ld hl,({of(i, "FIRST")}){i ? "" : " ; it keeps a pixel of the box, so it is shorter than the box's longer side"}
    ld a,h
    sub l
        %repeat("ld b,a", 1 - i)
    %end
    cp b
    jr nc,@longer
    ld a,b
@longer:
    cp HK_PUSH_SLACK
    jr c,hk_gather
%end
    ld a,HK_PUSH_SLACK

; Lists those within A pixels of the hull.
hk_gather:
    ld (hk_slack),a
    xor a
    ld (hk_near),a
%if motion.riders
    dec a                       ; HK_NOTHING
    ld (hk_met),a
%end
%if motion.gatherer.least == 0
    ld a,(hk_mover_gatherer)
    or a
    ret z
%end
    ld hl,hk_near_list
    ld (hk_near_end),hl
%for g = 1 .. len(motion.gatherers) - 1
    ld a,(hk_mover_gatherer)
    cp {g}
    jp z,{motion.gatherers[g - 1]}
%end
    jp {motion.gatherers[len(motion.gatherers) - 1]}

; Lists an actor, if it is in the window.
;   in      A  its number; HL, DE  its x and y; hk_other_box
hk_list_actor:
    push af
    push de
%for i = 0 .. 1
    %set n = axes[i]
    ld de,({of(i, "PLACE")})    ; HL = how far it is from the moving slot on {n}
    or a
    sbc hl,de
    sbc a,a
    xor h
    cp 4                        ; the other end of the world must not seem near
    jrx nc,@far
    ld bc,(hk_other_box+{2 * i})    ; and then its first pixel in the window
    ld e,c
    ld d,0
    add hl,de
    %if !motion.from[i].same
    ld a,({motion.from[i].name})
    ld e,a
    %end
    ld a,({of(i, "HULL")})
    sub {motion.from[i].same ? motion.from[i].value : "e"}
    ld e,a
    sbc a,a
    ld d,a
    add hl,de
    ld a,l
    add a,b
    inc h                       ; its high byte is 255 before the window
    jr nz,@not_before_{n}
    jrx nc,@far
    ld l,h
    jr @last_{n}
@not_before_{n}:
    dec h
    jrx nz,@far
    jr nc,@last_{n}
    sbc a,a
@last_{n}:
    ld h,a
    %if !motion.remembers.most
    ld de,({of(i, "FIRST")})    ; it must be within the slack of the box itself
    ld a,(hk_slack)
    ld b,a
    add a,d
    cp l
    jrx c,@far
    ld a,h
    add a,b
    jr c,@near_{n}
    cp e
    jrx c,@far
@near_{n}:
    %end
    %repeat("ex (sp),hl", 1 - i)
%end
    pop de
    pop bc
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
@far:
    pop de
    pop bc
    ret

%# Loads the listed actor at HL as hk_meet_obstacle takes it, with its number in A, and moves HL on.
%macro take_actor()
    %for register in ["e", "d", "c", "b", "a"]
    ld {register},(hl)
    inc hl
    %end
%end
; Takes in each listed actor that the HK_STOP bits in B name.
;   in      A  how many are listed
hk_look_at_actors:
%if motion.platforms || motion.push && has_footing()
    ld hl,hk_kinds
    ld (hl),b
%end
%if motion.riders
    ld hl,hk_met
    ld (hl),HK_NOTHING
%end
    ld hl,hk_near_list
@actor:
    push af
%take_actor()
    push hl
%if motion.riders
    push af
    ld hl,hk_ignored
    cp (hl)
    jr z,@passed
%end
%if motion.platforms || motion.push && has_footing()
    %if motion.platforms
        %with_setting("cp", motion.first_platform)
    sbc a,a
    add a,HK_STOP_ONE_WAY
    %else
    ld a,HK_STOP_SOLID
    %end
    ld hl,hk_kinds
    and (hl)
    call nz,hk_meet_obstacle
%else
    call hk_meet_obstacle
%end
%if motion.riders
@passed:
    pop bc
    jr nc,@next
    %copy("hk_met", "b")
%end
@next:
    pop hl
    pop af
    dec a
    jr nz,@actor                ; [[loop {motion.solids}]]
    ret
