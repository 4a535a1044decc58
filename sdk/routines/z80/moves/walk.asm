%# SPDX-License-Identifier: 0BSD
%# Going across, over slopes. sdk/collide/walk.c is its reference.
%include "state.inc"
%scratch("motion", "hk_column", 2, "ram", "the feet's column along their path, and the top of its ground's cell")
%declare_walking()

%# Calls hk_room_across for the way hk_going.
%macro room_ahead()
    ld bc,(hk_going)
    call hk_room_across
%end

; Finds the ground under the middle of the box.
hk_find_footing:
    ld a,({of(1, "LAST")})
    inc a
    ld (hk_level),a
hk_find_start:
%load_middle(0)
    ld e,a

; Finds the first surface in column E that feet at hk_level can be on, or step up to.
;   out     A  its row, or HK_NOTHING; hk_column, hk_ground
hk_find_ground:
    ld a,(hk_level)
    dec a
%if map.thin
    dec a                       ; a surface of no height belongs to the cell above it
%end
    ld d,a
    call hk_surface_at
    ld (hk_column),de
    ld c,a
    ld hl,hk_ground
    ld (hl),0
    ld a,b
    cp HK_FIRST_RECT
    jr c,@kind
    dec (hl)                    ; HK_UNEVEN
    cp HK_FIRST_RAMP
    jr c,@kind
    ld a,(hk_level)
    dec a
    cp c
    jr nc,@kind
%if has_stacks()
    ld a,c
    inc a                       ; HK_NOTHING
    jr z,@kind
%end
    ld (hl),b
    ld a,c
    ret
@kind:
    ld a,(hk_level)
    ld b,a
    inc c
    jr z,@below
    ld a,c
    cp b
    dec a
    ret nc
@below:
    ld a,d                      ; the next cell matters if it starts within a pixel of the level
%with_setting("or", map.mask)
    ld d,a
    ld a,b
    cp d
    ld a,HK_NOTHING
    ret c
    inc d
    call hk_surface_at
    ld c,a
    ld a,b
    cp HK_FIRST_RECT
    ld a,c
    ret c
    ld hl,hk_ground
    ld (hl),HK_UNEVEN
    ret

; Follows the same path again from its start, for A pixels.
hk_follow_again:
    push af
%copy("hk_level", "(hk_path)")
    ld (hk_path+1),a
    call hk_find_start
    ld (hk_level+1),a
    pop af

; Follows the ground for A pixels on the way hk_going. The feet go up a step of one pixel, unless they are inside that
; floor already. They go down one if they were on the ground, and are not rising. A path that has gone down ends with
; its column of cells.
;   in      hk_column, hk_level, hk_ground; hk_path
;   out     hk_level, hk_path+1; hk_to_follow  not 0 if it ends early
hk_follow:
    ld (hk_to_follow),a
    or a
    ret z
@run:                           ; level ground and ramps are followed to the end of their cell at once
    ld a,(hk_ground)
    ld b,a
    inc a                       ; HK_UNEVEN
    jrx z,@pixel
    ld de,(hk_column)           ; the pixels to the cell's edge, or to the path's end
    ld a,(hk_going)
    ld c,a
    or a
    ld a,e
    jr nz,@to_edge
    cpl
@to_edge:
%with_setting("and", map.mask)
    jrx z,@pixel
    ld hl,hk_to_follow
    cp (hl)
    jr c,@length
    ld a,(hl)
@length:
    bit 1,c
    ld c,a
    jr z,@end
    neg
@end:                           ; the column that this run ends in
    add a,e
    ld e,a
    inc b
    dec b
    jr z,@ran
%with_setting("and", map.mask)
    push de                     ; the ramp's surface there
    call hk_shape_column
    pop de
    cp {map.thin ? 2 : 1}
    jr c,@pixel                 ; at the ramp's top, the cell above may matter
%if has_stacks()
    %with_setting("cp", map.mask)
    jr nc,@pixel                ; and at its foot, the cell below
%end
    add a,d
    ld hl,hk_path+2
    cp (hl)
    jr c,@pixel
    ld hl,(hk_level)            ; the feet go up to it, or down if they were on the ground and are not rising
    ld (hk_level+1),a
    cp l
    jr c,@on_ramp
    ld b,a
    ld a,h
    cp l
    jr nz,@ran
    ld a,({of(1, "HEADING")})
    rla
    jr c,@ran
    ld a,b
@on_ramp:
    ld (hk_level),a
    ld hl,hk_path+1
    cp (hl)
    jr nc,@ran
    ld (hl),a
@ran:
%copy("hk_column", "e")
    ld hl,hk_to_follow
    ld a,(hl)
    sub c
    ld (hl),a
    ret z
@pixel:                         ; one column further
    ld a,(hk_column)
    ld c,a
    ld hl,hk_going
    sub (hl)                    ; HK_LEFT is 2
    inc a
    ld e,a
    ld a,(hk_path+1)            ; a path that has gone down does not leave its cell
    ld hl,hk_level
    cp (hl)
    jr z,@find
    ld a,e
    xor c
%cell_start()
    ret nz
@find:
    call hk_find_ground
    ld c,a
    ld hl,(hk_level)            ; H is the last column's surface
    cp l
    jr z,@taken
    jr nc,@lower
    cp h                        ; a step up, unless it is into the roof
    jr z,@taken
    ld hl,hk_path+2
    cp (hl)
    ret c
    dec hl
    cp (hl)
    jr nc,@step
    ld (hl),a
    jr @step
@lower:                         ; a step down, of one pixel, from the ground
    dec a
    cp l
    jr nz,@taken
    cp h
    jr nz,@taken
    ld a,({of(1, "HEADING")})
    rla
    jr c,@taken
@step:
%copy("hk_level", "c")
    ld hl,hk_ground             ; other cells are within reach from there, unless it is on a ramp
    ld a,(hl)
    or a
    jr nz,@taken
    dec (hl)                    ; HK_UNEVEN
@taken:
%copy("hk_level+1", "c")
    ld hl,hk_to_follow
    dec (hl)
    jp nz,@run
    ret

; Feet that the game has put inside a solid slope come up the A pixels to its surface.
hk_lift_feet:
    or a
    call hk_go_up
    call hk_reopen_window
    jp hk_next_stride

; Goes across, over slopes. The feet's path is found first. The box then rises to the path's highest point, goes across,
; and comes down to where the path ends.
;   in      C, hk_going  way; A  pixels
;   out     as hk_go_right; hk_level's two bytes are equal if the feet are on the ground
hk_walk:
    call hk_allowed
    ld l,a
    xor b
    ld h,a
    ld (hk_walk_left),hl
    call hk_find_footing
    ld (hk_level+1),a
    ld a,(hk_ground)
    inc a                       ; HK_UNEVEN
    jrx nz,hk_take_stride
    ld a,({of(1, "LAST")})
    ld d,a
    call hk_surface_at
    ld l,a
    ld a,b
    cp HK_FIRST_SLOPE
    jrx c,hk_take_stride
%if map.one_way_slopes
    ld a,{value_of(map.solid)}
    and c
    jrx z,hk_take_stride
%end
    ld a,({of(1, "LAST")})
    sub l
    jrx c,hk_take_stride
    inc a
    jp hk_lift_feet

; The next stride of a walk. A stride keeps the feet within the columns that the box had, where nothing overhangs.
hk_next_stride:
    call hk_find_footing
    ld (hk_level+1),a
hk_take_stride:
    ld a,(hk_walk_left)
    or a
    jp z,@walked
    ld c,a
    ld hl,({of(0, "FIRST")})
    ld a,h
    sub l
    rra
    cp 1
    adc a,0
    cp c
    jr c,@length
    ld a,c
@length:
    push af
    ld hl,(hk_level)
    ld h,l
    ld (hk_path),hl
    ld hl,hk_path+2
    ld (hl),0
    call hk_follow
    pop af
    ld hl,hk_to_follow
    sub (hl)
    ld l,a
    ld h,a
    ld (hk_stride),hl
    ld hl,(hk_path)             ; up to the highest point
    ld a,l
    sub h
    call nz,hk_go_up
    jr z,@across
    ld a,({of(1, "LAST")})      ; a roof is in the way: go as far as the feet stay below it
    inc a
    ld (hk_path+2),a
    ld a,(hk_stride)
    call hk_follow_again
    ld a,(hk_stride)
    ld hl,hk_to_follow
    sub (hl)
    ld (hk_stride+1),a
    jr z,@back_down
@across:
    ld a,(hk_stride+1)
%room_ahead()
    ld hl,hk_stride+1
    cp (hl)
    jr z,@advance
    ld (hl),a                   ; a wall is in the way
    call hk_follow_again
    ld a,(hk_stride+1)
    or a
    jr nz,@advance
@back_down:                     ; to where it was, even through a one-way floor
    call @below_feet
    call nz,hk_advance_y
%if motion.riders
    ld a,1                      ; for hk_met
    %room_ahead()
%end
@stopped:
    xor a
    inc a                       ; HK_STOPPED
    ret
@below_feet:
    ld hl,({of(1, "FIRST")})
    ld a,(hk_level)
    scf
    sbc a,h
    ret
@advance:
    ld hl,hk_going
    bit 1,(hl)
    jr z,@signed
    neg
@signed:
    call hk_advance_x
    call @below_feet            ; down to where the path ends
    call nz,hk_go_down
    jr z,@placed
%copy("hk_level+1", "HK_NOTHING")
@placed:
    ld de,(hk_stride)
    ld hl,hk_walk_left
    ld a,(hl)
    sub d
    ld (hl),a
    jr z,@walked
    ld a,d
    cp e
    jp z,hk_next_stride
    ld a,1
%room_ahead()
    jr z,@stopped
    jp hk_next_stride           ; under a low roof the box cannot rise or sink all at once
@walked:
    ld a,(hk_walk_left+1)
    or a
    ret z
    xor a
    or HK_AT_LIMIT
    ret
%if motion.shifts.most

; A change of frame has moved the feet across. They follow the ground from the last frame's middle, which is the anchor,
; as if they had walked. The anchor stays where it is, so that settling takes back a shift into a wall.
hk_shift_feet:
    ld a,({of(0, "ANCHOR")})
    or a
    ret z
    dec a
    ld hl,{of(0, "HULL")}
    add a,(hl)
    ld e,a
    %load_middle(0)
    sub e
    ret z
    ld hl,hk_going
    ld (hl),HK_RIGHT
    jr nc,@way
    ld (hl),HK_LEFT
    neg
@way:
    cp HK_PIECE + 1
    ret nc
    push af
    call hk_find_sole
    inc a
    ld (hk_level),a
    ld (hk_path),a
    xor a
    ld (hk_path+2),a
    call hk_find_ground
    ld (hk_level+1),a
    pop af
@path:
    ld hl,(hk_level)
    ld h,a
    %copy("hk_path+1", "l")
    ld a,h
    call hk_follow
    ld a,(hk_to_follow)
    or a
    jr nz,@path
    ld a,(hk_path)
    ld hl,hk_level
    sub (hl)
    ret z
    ld c,HK_UP
    jr nc,@shift
    neg                         ; going down, the box's top must not pass the anchor
    ld b,a
    ld c,HK_DOWN
    ld a,({of(1, "ANCHOR")})
    dec a
    ld hl,{of(1, "HULL")}
    add a,(hl)
    ld hl,{of(1, "FIRST")}
    sub (hl)
    ret c
    cp b
    jr c,@shift
    ld a,b
@shift:
    call hk_allowed
    call hk_advance_body
    ld hl,{of(1, "ANCHOR")}     ; the anchor is counted from the hull, which has moved by E
    ld a,(hl)
    sub e
    ld (hl),a
    jp hk_reopen_window
%end
