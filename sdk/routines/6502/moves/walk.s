%# SPDX-License-Identifier: 0BSD
%# Going across, over slopes. sdk/collide/walk.c is its reference.
%include "state.inc"
%declare_walking()

; Finds the ground under the middle of the box.
hk_find_footing:
    ldx hk_body+3
    inx
    stx hk_level
hk_find_start:
%load_middle(0)
    sta hk_column

; Finds the first surface in hk_column that feet at hk_level can be on, or step up to.
;   out     A  its row, or HK_NOTHING; hk_ground
hk_find_ground:
    ldx hk_level
    dex
%if map.thin
    dex                         ; a surface of no height belongs to the cell above it
%end
    txa
    jsr hk_surface_at
    ldy #0
    cpx #HK_FIRST_RECT
    bcc @kind
    dey                         ; HK_UNEVEN
    cpx #HK_FIRST_RAMP
    bcc @kind
    cmp hk_level
    bcc @kind
%if has_stacks()
    cmp #HK_NOTHING
    beq @kind
%end
    stx hk_ground
    rts
@kind:
    sty hk_ground
    tax
    inx
    beq @below
    cpx hk_level
    bcs @done
@below:
    lda hk_row                  ; the next cell matters if it starts within a pixel of the level
    ora {byte_of(map.mask)}
    cmp hk_level
    beq @next
    bcs @none
@next:
    clc
    adc #1
    jsr hk_surface_at
    cpx #HK_FIRST_RECT
    bcc @done
    ldx #HK_UNEVEN
    stx hk_ground
@done:
    rts
@none:
    lda #HK_NOTHING
    rts

; Follows the same path again from its start, for A pixels.
hk_follow_again:
    sta hk_to_follow
%copy("hk_level", "hk_path")
    sta hk_path+1
    jsr hk_find_start
    sta hk_surface
    lda hk_to_follow

; Follows the ground for A pixels on the way hk_going. The feet go up a step of one pixel, unless they are inside that
; floor already. They go down one if they were on the ground, and are not rising. A path that has gone down ends with
; its column of cells.
;   in      hk_column, hk_level, hk_surface, hk_ground; hk_path
;   out     hk_level, hk_surface, hk_path+1; hk_to_follow  not 0 if it ends early
hk_follow:
    sta hk_to_follow
    tax
    beq @done
@run:                           ; level ground and ramps are followed to the end of their cell at once
    ldx hk_ground
    inx                         ; HK_UNEVEN
    jeq @pixel
    lda hk_column               ; the pixels to the cell's edge, or to the path's end
    ldy hk_going
    bne @to_edge
    eor #$FF
@to_edge:
    and {byte_of(map.mask)}
    beq @pixel
    cmp hk_to_follow
    bcc @length
    lda hk_to_follow
    dex
    beq @followed
    inx
@length:
    sta hk_amount
    cpy #HK_LEFT
    bcc @end
    eor #$FF                    ; the carry is set, so the sum subtracts
@end:                           ; the column that this run ends in
    adc hk_column
    dex
    beq @ran
    pha                         ; the ramp's surface there
    and {byte_of(map.mask)}
    jsr hk_shape_column
    cmp #{map.thin ? 2 : 1}
    bcc @not_at_once            ; at the ramp's top, the cell above may matter
%if has_stacks()
    cmp {byte_of(map.mask)}
    bcs @not_at_once            ; and at its foot, the cell below
%end
    clc
    adc hk_row
    cmp hk_path+2
    bcc @not_at_once
    ldx hk_surface              ; the feet go up to it, or down if they were on the ground and are not rising
    sta hk_surface
    cmp hk_level
    bcc @on_ramp
    cpx hk_level
    bne @ramp_done
    bit hk_heading+1
    bmi @ramp_done
@on_ramp:
    sta hk_level
    cmp hk_path+1
    bcs @ramp_done
    sta hk_path+1
@ramp_done:
    pla
@ran:
    sta hk_column
    lda hk_to_follow
    sec
    sbc hk_amount
    sta hk_to_follow
    bne @pixel
@done:
    rts
@followed:
    stx hk_to_follow
    rts
@not_at_once:
    pla
@pixel:                         ; one column further
    ldx hk_column
    inx
    lda hk_going
    beq @next
    dex
    dex
@next:
    lda hk_level                ; a path that has gone down does not leave its cell
    cmp hk_path+1
    beq @find
    txa
    eor hk_column
%cell_start()
    bne @done
@find:
    stx hk_column
    jsr hk_find_ground
    ldx hk_surface              ; the last column's
    cmp hk_level
    beq @taken
    bcs @lower
    cmp hk_surface              ; a step up, unless it is into the roof
    beq @taken
    cmp hk_path+2
    bcc @done
    cmp hk_path+1
    bcs @step
    sta hk_path+1
    bcc @step
@lower:                         ; a step down, of one pixel, from the ground
    cpx hk_level
    bne @taken
    bit hk_heading+1
    bmi @taken
    tax
    dex
    cpx hk_level
    bne @taken
@step:
    sta hk_level
    ldx hk_ground               ; other cells are within reach from there, unless it is on a ramp
    bne @taken
    dec hk_ground               ; HK_UNEVEN
@taken:
    sta hk_surface
    dec hk_to_follow
    jne @run
    rts

; Feet that the game has put inside a solid slope, whose surface is at row A, come up to it.
hk_lift_feet:
    eor #$FF
    sec
    adc hk_level
    clc
    jsr hk_go_up
    jsr hk_reopen_window
    jmp hk_next_stride

; Goes across, over slopes. The feet's path is found first. The box then rises to the path's highest point, goes across,
; and comes down to where the path ends.
;   in      hk_going; A  pixels
;   out     as hk_go_right; hk_surface equals hk_level if the feet are on the ground
hk_walk:
    ldx hk_going
    jsr hk_allowed
    sta hk_walk_left
    eor hk_amount
    sta hk_walk_left+1
    jsr hk_find_footing
    sta hk_surface
    ldx hk_ground
    inx                         ; HK_UNEVEN
    bne hk_take_stride
    lda hk_body+3
    jsr hk_surface_at
    cpx #HK_FIRST_SLOPE
    bcc hk_take_stride
    cmp hk_level
    bcs hk_take_stride
%if map.one_way_slopes
    tax
    lda hk_floor
    and {byte_of(map.solid)}
    beq hk_take_stride
    txa
%end
    jmp hk_lift_feet

; The next stride of a walk. A stride keeps the feet within the columns that the box had, where nothing overhangs.
hk_next_stride:
    jsr hk_find_footing
    sta hk_surface
hk_take_stride:
    lda hk_body+2
    sec
    sbc hk_body
    lsr a
    bne @longest
    lda #1
@longest:
    cmp hk_walk_left
    bcc @length
    lda hk_walk_left
    jeq @walked
@length:
    sta hk_stride
    ldx hk_level
    stx hk_path
    stx hk_path+1
    ldx #0
    stx hk_path+2
    jsr hk_follow
    lda hk_stride
    sec
    sbc hk_to_follow
    sta hk_stride
    sta hk_stride+1
    lda hk_path                 ; up to the highest point
    sec
    sbc hk_path+1
    beq @across
    clc
    jsr hk_go_up
    beq @across
    ldx hk_body+3               ; a roof is in the way: go as far as the feet stay below it
    inx
    stx hk_path+2
    lda hk_stride
    jsr hk_follow_again
    lda hk_stride
    sec
    sbc hk_to_follow
    sta hk_stride+1
    beq @back_down
@across:
    lda hk_stride+1
    ldx hk_going
    jsr hk_room_across
    cmp hk_stride+1
    beq @advance
    sta hk_stride+1             ; a wall is in the way
    jsr hk_follow_again
    lda hk_stride+1
    bne @advance
@back_down:                     ; to where it was, even through a one-way floor
    lda hk_level
    clc
    sbc hk_body+3
    beq @stuck
    jsr hk_advance_y
@stuck:
%if motion.riders
    lda #1                      ; for hk_met
    ldx hk_going
    jsr hk_room_across
%end
@stopped:
    lda #HK_STOPPED
    rts
@advance:
    ldx hk_going
    beq @signed
    eor #$FF
    clc
    adc #1
@signed:
    jsr hk_advance_x
    lda hk_level                ; down to where the path ends
    clc
    sbc hk_body+3
    beq @placed
    clc
    jsr hk_go_down
    beq @placed
%copy("hk_surface", "#HK_NOTHING")
@placed:
    lda hk_walk_left
    sec
    sbc hk_stride+1
    sta hk_walk_left
    beq @walked
    lda hk_stride+1
    cmp hk_stride
    jeq hk_next_stride
    lda #1
    ldx hk_going
    jsr hk_room_across
    beq @stopped
    jmp hk_next_stride          ; under a low roof the box cannot rise or sink all at once
@walked:
    lda hk_walk_left+1
    beq @done
    lda #HK_AT_LIMIT
@done:
    rts
%if motion.shifts.most

; A change of frame has moved the feet across. They follow the ground from the last frame's middle, which is the anchor,
; as if they had walked. The anchor stays where it is, so that settling takes back a shift into a wall.
hk_shift_feet:
    ldx hk_anchor
    beq @done
    dex
    txa
    clc
    adc hk_hull
    sta hk_column
    ldx #HK_RIGHT
    %load_middle(0)
    sec
    sbc hk_column
    beq @done
    bcs @way
    ldx #HK_LEFT
    eor #$FF
    adc #1
@way:
    cmp #HK_PIECE + 1
    bcc @follow
@done:
    rts
@follow:
    stx hk_going
    sta hk_stride
    jsr hk_find_sole
    tax
    inx
    stx hk_level
    stx hk_path
    %copy("hk_path+2", "#0")
    jsr hk_find_ground
    sta hk_surface
    lda hk_stride
@path:
    ldx hk_level
    stx hk_path+1
    jsr hk_follow
    lda hk_to_follow
    bne @path
    lda hk_path
    sec
    sbc hk_level
    beq @done
    ldx #HK_UP
    bcs @shift
    eor #$FF                    ; going down, the box's top must not pass the anchor
    adc #1
    sta hk_amount
    ldx #HK_DOWN
    lda hk_anchor+1
    adc hk_hull+1
    sbc hk_body+1               ; the carry is clear, which takes off the anchor's extra one
    bcc @done
    cmp hk_amount
    bcc @shift
    lda hk_amount
@shift:
    jsr hk_allowed
    ldy hk_hull+1
    jsr hk_advance_body
    tya                         ; the anchor is counted from the hull, which has moved
    sec
    sbc hk_hull+1
    clc
    adc hk_anchor+1
    sta hk_anchor+1
    jmp hk_reopen_window
%end
