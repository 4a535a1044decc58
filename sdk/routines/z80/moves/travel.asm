%# SPDX-License-Identifier: 0BSD
%# A whole move, axis by axis. sdk/collide/step.c is its reference.
%include "state.inc"
%scratch("motion", "hk_start_y", 1, "ram", "the low byte of y before it moved down or up")
%scratch("motion", "hk_climbed", 1, "ram", "")
%table("hk_way_sides", [2, 8, 1, 4], "by way: its HK_TOUCH bit")
%if motion.riders
    %constant("HK_NO_SOLID", 255, "")
    %variable("hk_solid", 1, "public kept", "the solid actor that the last step met, or HK_NO_SOLID")
%end

; How a piece of a move ends; 0 is that it went all the way.
HK_STOPPED equ 1
HK_AT_LIMIT equ $80

; Goes straight, up to the first obstacle.
;   in      C  way; A  pixels; carry set if what is just beyond the last pixel is to stop it too
;   out     A  0, HK_STOPPED or HK_AT_LIMIT, with S and Z set from it
hk_go:
    ld e,a
    adc a,0
    ld d,a
    push de
    call hk_room_ahead
    pop hl
    cp h
    push af                     ; carry set if it is stopped
    cp l
    jr c,@clear
    ld a,l
@clear:
    call hk_allowed
    ld l,a
    call hk_advance_body
    ld a,l
    cp b
    jr c,@limit
    pop af
    sbc a,a
    and HK_STOPPED
    ret
@limit:
    pop af
    ld a,HK_AT_LIMIT
    or a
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

; Goes on the way that the speed A points, on axis C.
hk_travel_axis:
    rla
    jr nc,@aimed
    set 1,c
@aimed:
%copy("hk_going", "c")

; Goes HK_WANTED pixels on the way hk_going, a piece at a time.
;   out     carry set if something stopped it
hk_travel:
    ld a,(hk_going)
    ld c,a
    call hk_axis_of
    ld a,(ix+HK_WANTED)
    ld b,a
    sub HK_PIECE
    jr c,@last
    ld b,HK_PIECE
    jr @piece
@last:
    xor a
@piece:
    ld (ix+HK_WANTED),a
    push af
%if motion.steps.most
    ld e,a
%end
%if motion.slopes.most
    bit 0,c
    jr nz,@straight
    %skip_unless(motion.slopes, "@straight")
    ld a,b
    call hk_walk
    jr @judge
@straight:
%end
%if motion.steps.most
    %skip_unless(motion.steps, "@go")
    ld a,e
    cp 1                        ; a step's last piece looks a pixel further
%else
    or a
%end
@go:
    ld a,b
    call hk_go
@judge:
    pop bc
    jr nz,@ended
    or b
    ret z
    call hk_reopen_window
    jr hk_travel                ; [[loop {pieces()}]]
@ended:
    ld a,HK_TOUCH_LIMIT
    jp m,hk_add_sides
    call hk_report
    scf
    ret

; Moves the box across, and then down or up.
;   in      HK_HEADING, HK_WANTED  signed; hk_sides; and all that a mover's _load sets
hk_move_body:
%for i = 0 .. 1
    ld hl,({of(i, "WANTED")})
    bit 7,h
    jr z,@unsigned_{axes[i]}
    xor a
    sub l
    ld ({of(i, "WANTED")}),a
@unsigned_{axes[i]}:
%end
%if climbing()
    %copy("hk_climbed", "({of(1, "WANTED")})")
%end
    call hk_open_window
%if motion.riders
    %skip_unless(motion.steps, "@carried")
    ld a,(hk_near)
    or a
    call nz,hk_carry
@carried:
%end
%if motion.slopes.most
    xor a
    ld (hk_unsettled),a
    %skip_unless(motion.slopes, "@settle")
    %if motion.remembers.most
    ld a,{value_of(motion.remembers)}
    or a
    jr nz,@settle
    %end
    ld a,({of(0, "WANTED")})
    or a
    jr z,@settle
    call hk_has_sunk
    jr c,@settle
    %copy("hk_unsettled", 1)
    jr @settled
@settle:
%end
%if motion.settles.most
    %skip_unless(motion.settles, "@settled")
    call hk_settle
@settled:
%end
%for i = 0 .. 1
    %if i == 1 && motion.steps.most
        %copy("hk_start_y", "({of(1, "PLACE")})")
    %end
    ld c,{i}
    ld a,({of(i, "HEADING")})
    or a
    call nz,hk_travel_axis
    %if motion.ease.most
    jr nc,@moved_{axes[i]}
    ld a,({of(1 - i, "HEADING")})
    or a
    call z,hk_ease
@moved_{axes[i]}:
    %end
%end
%if motion.steps.most
    ; A step reports the wall that it ends against, and a fall or a rise may have brought it beside one.
    %skip_unless(motion.steps, "")
    ld a,(hk_sides)
    and HK_TOUCH_LEFT | HK_TOUCH_RIGHT
    ret nz
    ld a,({of(0, "HEADING")})
    or a
    ret z
    rlca
    rlca
    and HK_LEFT
    ld (hk_going),a
    ld c,a
    ld a,(hk_start_y)
    ld hl,{of(1, "PLACE")}
    sub (hl)
    %if motion.slopes.most
    ld b,$80
    jr z,@level
        %skip_unless(motion.slopes, "@contact")
    inc b
@level:
        %skip_unless(motion.slopes, "")
    ld a,(hk_seen)              ; nothing need be asked if the cells round the box were empty, and its edge is within one
    and b
        %if motion.solids
    ld hl,hk_near
    or (hl)
        %end
    jr nz,@survey
    ld hl,({of(0, "FIRST")})
    ld a,l
    bit 1,c
    jr nz,@edge
    ld a,h
    cpl
@edge:
        %with_setting("and", map.mask)
    ret nz
@survey:
    bit 0,b
    call nz,hk_survey
    ld a,(hk_going)
    ld c,a
    %else
    ret z
    %end
@contact:
    ld a,1
    call hk_room_ahead
    jp z,hk_report
%end
    ret
%if motion.ease.most

; If only a corner of the box was stopped on the way hk_going, moves it a pixel aside.
hk_ease:
    ld a,{value_of(motion.ease)}
    or a
    ret z
    call @strip
    neg
    add a,(ix+HK_TO)
    ld (ix+HK_TO),a
    call hk_is_blocked
    ld b,HK_LEFT | 1
    jr nc,@aside
    call @strip
    add a,(ix+HK_FROM)
    ld (ix+HK_FROM),a
    call hk_is_blocked
    ret c
    ld b,HK_RIGHT | 1
@aside:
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
    %copy(of(1, "WANTED"), "(hk_climbed)")
    %copy("hk_going", "HK_DOWN")
    call hk_reopen_window
    jp hk_travel
%end
