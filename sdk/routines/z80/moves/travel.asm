%# SPDX-License-Identifier: 0BSD
%# A whole move, axis by axis. sdk/collide/step.c is its reference.
%include "state.inc"
%scratch("motion", "hk_start_y", 1, "ram", "the low byte of y before it moved down or up")

; Goes straight on way C, as hk_go_right does.
hk_go:
    inc c
    dec c
    jp z,hk_go_right
    dec c
    jp z,hk_go_down
    dec c
    jp z,hk_go_left
    jp hk_go_up
%for way = 0 .. 3
    %set i = way & 1

; Goes {way_name(way)}, up to the first obstacle.
    %if way == 0
;   in      A  pixels; carry set if what is just beyond the last pixel is to stop it too
;   out     A  0, HK_STOPPED or HK_AT_LIMIT, with S and Z set from it
    %end
hk_go_{way_name(way)}:
    ld c,a
    adc a,0
    ld b,a
    push bc
    call hk_room_{way_name(way)}
    pop bc
    cp c
    jr nc,@clear
    ld c,a
@clear:                         ; it can go C pixels, and is stopped if it found less room than B
    sub b
    ld b,a
    ld hl,({of(i, "PLACE")})    ; the position's range can end only in its first or last page
    ld a,h
    %if way < 2
        %with_setting("cp", motion.last_page)
    ld a,c
    jr nz,@advance
    add a,l
    %else
    or a
    jr nz,@allowed
    ld a,l
    sub c
    %end
    ld a,c
    jr nc,@{way < 2 ? "advance" : "allowed"}
    ld c,HK_{upper(way_name(way))}
    jp hk_go_to_limit
    %if way < 2
@advance:
    or a
    %else
@allowed:
    xor a
    sub c
    %end
    call nz,hk_advance_{axes[i]}
    ld a,b
    or a
    ret z
    xor a
    inc a                       ; HK_STOPPED
    ret
%end

; Goes as many of A pixels on way C as the position has room for.
hk_go_to_limit:
    call hk_allowed
    call hk_advance_body
    xor a
    or HK_AT_LIMIT
    ret

; Reports that the box's side met something on the way hk_going.
hk_report:
%if motion.riders
    %skip_unless(motion.steps, "hk_add_side")
    ld a,(hk_sides)
    and HK_TOUCH_CRUSHED
    jr nz,hk_add_side
    ld a,(hk_met)
    cp HK_NOTHING
    jr z,hk_add_side
    ld (hk_solid),a
%end
hk_add_side:
    ld a,(hk_going)
%index("hk_way_sides")
    ld a,(hl)
hk_add_sides:
    ld hl,hk_sides
    or (hl)
    ld (hl),a
    ret

; Reports how a piece ended, if it did not go all the way. S is set from that.
;   out     carry set if something stopped it
hk_judge:
    ld a,HK_TOUCH_LIMIT
    jp m,hk_add_sides
    call hk_report
    scf
    ret
%for i = 0 .. 1

; Goes {i ? "down or up" : "across"}, a piece at a time.
;   in      L  the signed pixels; H  the heading
;   out     carry set if something stopped it
hk_travel_{axes[i]}:
    ld a,HK_{i ? "DOWN" : "RIGHT"}
    bit 7,h
    jr z,@aimed
    xor a
    sub l
    ld l,a
    ld a,HK_{i ? "UP" : "LEFT"}
@aimed:
    ld (hk_going),a
    ld c,a
    ld a,l
@piece:
    ld b,0                      ; the pixels that are left for later pieces
    cp HK_PIECE + 1
    jr c,@last
    sub HK_PIECE
    ld b,a
    ld a,HK_PIECE
@last:
    push bc
    %if i == 0 && motion.slopes.most
        %if !motion.slopes.least
    ld hl,hk_mover_slopes
    bit 7,(hl)
    jr z,@straight
        %end
    call hk_walk
    %end
    %if i == 1 || !motion.slopes.least
        %if i == 0 && motion.slopes.most
    jr @went
@straight:
        %end
        %if motion.steps.most
    ld e,a
            %skip_unless(motion.steps, "@go")
    ld a,b
    cp 1                        ; a step's last piece looks a pixel further
@go:
    ld a,e
        %else
    or a
        %end
    bit 1,c
    jr nz,@back
    call hk_go_{way_name(i)}
    jr @went
@back:
    call hk_go_{way_name(i + 2)}
@went:
    %end
    pop bc
    jp nz,hk_judge
    or b
    ret z
    push bc
    call hk_reopen_window
    pop bc
    ld a,b
    jr @piece                   ; [[loop {pieces()}]]
%end

; Moves the box across, and then down or up.
;   in      HK_HEADING, HK_WANTED; hk_sides; and all that a mover's _load sets
hk_move_body:
    call hk_open_window
%if !motion.on_map.least
    ld a,(hk_near)              ; a short slide with no actor near just goes, unless it enters another page
    %if motion.on_map.most
    ld hl,hk_mover_on_map
    or (hl)
    %else
    or a
    %end
    jr nz,@among
    ld a,(hk_slack)
    cp HK_PIECE
    jr nc,@among
    %for i = 0 .. 1
    ld hl,{of(i, "WANTED")}
    ld a,({of(i, "PLACE")})
    add a,(hl)
    ld {i ? "d" : "e"},a
    rra
    xor (hl)
    jp m,@among
    %end
    %copy(of(0, "PLACE"), "e")
    %copy(of(1, "PLACE"), "d")
    ret
@among:
%end
%if motion.shifts.most
    %skip_unless(motion.shifts, "@shifted")
    call hk_shift_feet
@shifted:
%end
%if motion.riders
    %skip_unless(motion.steps, "@carried")
    ld a,(hk_near)
    or a
    call nz,hk_carry
@carried:
%end
%if motion.push
    %if motion.drops.most
        %if motion.settles.most
    ld a,(hk_mover_settles)
    or a
    jr nz,@settle
        %end
        %skip_unless(motion.drops, "@settled")
    ld a,(hk_map_floors)        ; a hill that a one-way floor led to is a wall to a body that passes through that
        %with_setting("xor", map.floors)
        %if climbing()
    ld hl,hk_passes
    or (hl)
        %end
    jr z,@settled
@settle:
    %else
        %skip_unless(motion.settles, "@settled")
    %end
    call hk_settle
@settled:
%end
%for i = 0 .. 1
    %if i == 1 && motion.steps.most && !motion.slopes.least
        %copy("hk_start_y", "({of(1, "PLACE")})")
    %end
    ld hl,({of(i, "WANTED")})
    %if i == 0 && motion.slopes.least
    call hk_travel_x
    %elif i == 1 && motion.slopes.most
    ld a,h
    or a
    jr z,@moved_y
    jp m,@travel_y
        %skip_unless(motion.slopes, "@travel_y")
    ld de,(hk_level)
    ld a,e
    cp d
    jr nz,@travel_y
    ld hl,hk_sides              ; the feet are on the ground
    set 3,(hl)                  ; HK_TOUCH_BOTTOM
    jr @moved_y
@travel_y:
    call hk_travel_y
    %else
    ld a,{i == 0 && motion.slopes.most ? "(hk_mover_slopes)" : "h"}{i == 0 && motion.slopes.most ? " ; a walker finds the ground even when it stands still" : ""}
    or h
    call nz,hk_travel_{axes[i]}
    %end
    %if motion.ease.most
    jr nc,@moved_{axes[i]}
        %if !motion.ease.least
    ld a,(hk_mover_ease)
    or a
    jr z,@moved_{axes[i]}
        %end
    ld a,({of(1 - i, "HEADING")})
    or a
    call z,hk_ease
    %end
@moved_{axes[i]}:
%end
%if motion.steps.most
    ; A step reports the wall that it ends against, and a walk, a fall or a rise may have brought it beside one.
    %skip_unless(motion.steps, "")
    ld a,(hk_sides)
    and HK_TOUCH_LEFT | HK_TOUCH_RIGHT
    ret nz
    %if !motion.slopes.least
    ld a,(hk_start_y)
    ld hl,{of(1, "PLACE")}
    xor (hl)
        %if motion.slopes.most
    ld hl,hk_mover_slopes
    or (hl)
        %end
    ret z
    %end
    ld a,({of(0, "HEADING")})
    or a
    ret z
    rlca
    rlca
    and HK_LEFT
    ld (hk_going),a
    ld c,a
    ld a,1
    call hk_room_across
    jp z,hk_report
%end
    ret
%if motion.ease.most

; If only a corner of the box was stopped on the way hk_going, moves it a pixel aside.
hk_ease:
    push ix
    call @strip
    neg
    add a,(ix+HK_TO)
    ld (ix+HK_TO),a
    call hk_is_blocked
    ld b,HK_LEFT | 1
    jr nz,@aside
    call @strip
    add a,(ix+HK_FROM)
    ld (ix+HK_FROM),a
    call hk_is_blocked
    ld b,HK_RIGHT | 1
@aside:
    pop ix
    ret z
    ld a,(hk_going)
    and 1
    xor b
    ld c,a
    ld a,1
    jp hk_go
@strip:                         ; the area = the line ahead; IX = the other axis; A = the corner's size
    ld a,(hk_going)
    ld c,a
    call hk_line_ahead
    inc c
    call hk_axis_of
    ld a,(ix+HK_LAST)
    sub (ix+HK_FIRST)
    %with_setting("cp", motion.ease)
    ret c
    ld a,{value_of(motion.ease)}
    ret
%end
%if climbing()

; A step that passes through the one-way tops of ladders. Going up, it ends where the ladder does.
hk_climb_body:
    %copy("hk_passes", value_of(map.ladder))
    call hk_move_body
    ld a,({of(1, "HEADING")})
    rla
    ret nc
    call hk_ladder_in_box
    ret nz
    ld (hk_passes),a
    ld ({of(1, "HEADING")}),a   ; it comes down again by as much as it has climbed
    call hk_reopen_window
    ld a,({of(1, "WANTED")})
    neg
    ld l,a
    ld h,0
    jp hk_travel_y
%end
