%# SPDX-License-Identifier: 0BSD
%# The ground under a body that walks on slopes. sdk/collide/look.c is its reference.
%include "state.inc"
%scratch("motion", "hk_search", 4, "ram", "ground that has been found: as hk_ground")
%scratch("motion", "hk_search_x", 1, "ram", "the column that is searched")
%scratch("motion", "hk_search_from", 1, "ram", "the highest surface that counts")
%scratch("motion", "hk_search_row", 2, "ram", "the row of cells that the search has reached, and its last pixel")
%scratch("motion", "hk_ground_flags", 1, "ram", "")
%scratch("motion", "hk_level", 1, "ram", "the highest surface that would go on from the last column")

; On a slope, a box's lower corner is inside the hill. So a look passes over the ground that is under the feet, and the
; ground that goes on from there to both sides. Shapes are numbered by kind: level ground, slopes, and the rest.
HK_FIRST_SLOPE = {map.first_slope}
HK_FIRST_OBSTACLE = {map.first_obstacle}

; The cell at row A of the searched column, if it can be stood on.
;   out     Z clear if so; X  its shape
hk_probe_ground:
    ldx hk_search_x
    jsr hk_probe_cell
%if climbing()
    bit hk_passes
    beq @holds
    and {byte_of(map.solid)}
@holds:
%end
    and hk_map_floors
    rts

; Finds the first ground in a column whose surface is at a row or below. A column of no height has its surface at its
; cell's bottom, so the search starts a row above.
;   in      X  the column; A  that row
;   out     hk_search; A  its surface, or HK_NOTHING
hk_search_ground:
    stx hk_search_x
    sta hk_search_from
    txa
    ora {byte_of(map.mask)}
    eor {byte_of(map.mask)}
    sta hk_search
    lda hk_feet
    clc
    adc hk_depth
    bcc @limit
    lda #255
@limit:
    sta hk_search_row+1
    ldx hk_search_from
    dex
    txa
    ora {byte_of(map.mask)}
    eor {byte_of(map.mask)}
@cell:
    sta hk_search_row
    jsr hk_probe_ground
    beq @next
    cpx #HK_FIRST_OBSTACLE
    bcs @next
    sta hk_ground_flags
    stx hk_search+2
    %copy("hk_search+1", "hk_search_row")
%if len(map.stacks)
    cpx #HK_FIRST_SLOPE
    bcc @alone
    jsr hk_join_stack
@alone:
%end
    lda hk_search_x
    jsr hk_search_surface
    cmp hk_search_from
    bcs @done
@next:
    lda hk_search_row
    ora {byte_of(map.mask)}
    cmp hk_search_row+1
    bcs @none
    adc #1
    jmp @cell                   ; [[loop {256 / (map.mask.least + 1)}]]
@none:
    lda #HK_NOTHING
    sta hk_search+1
@done:
    sta hk_search+3
    rts
%if len(map.stacks)
    %table("hk_stacks", map.stacks, "an upper slope, a lower one, and the shape of both together")

; If the slope in hk_search goes on in the cell above or below, makes it the shape of both.
hk_join_stack:
    lda hk_search_row
    clc
    sbc {byte_of(map.mask)}
    sta hk_search+3
    jsr hk_probe_ground
    beq @below
    ldy hk_search+2
    jsr @find
    bcc @below
    stx hk_search+2
    %copy("hk_search+1", "hk_search+3")
    jsr hk_probe_ground
    sta hk_ground_flags
    rts
@below:
    lda hk_search_row
    sec
    adc {byte_of(map.mask)}
    jsr hk_probe_ground
    beq @done
    txa
    tay
    ldx hk_search+2
    jsr @find
    bcc @done
    stx hk_search+2
@done:
    rts
@find:                          ; X upper, Y lower: carry set and X, if they stack
    stx hk_amount
    ldx #{len(map.stacks)}
@stack:
    tya
    cmp hk_stacks-2,x
    bne @other
    lda hk_amount
    cmp hk_stacks-3,x
    bne @other
    lda hk_stacks-1,x
    tax
    rts
@other:
    %repeat("dex", 3)
    bne @stack                  ; [[loop {len(map.stacks) / 3}]]
    clc
    rts
%end

; The surface of the ground in hk_search, at column A.
;   out     A  its row, or HK_NOTHING
hk_search_surface:
    ldx hk_search+2
    ldy hk_search+1

; The same for any ground: X is its shape, and Y its cell's top or HK_NOTHING.
hk_surface:
    cpy #HK_NOTHING
    beq @level
    cpx #0
    beq @level
    sty hk_amount
    and {byte_of(map.mask)}
    jsr hk_shape_column
    clc
    adc hk_amount
    bcc @done
    ldy #HK_NOTHING
@level:
    tya
@done:
    rts

; Finds the ground under the box as it now stands.
hk_survey:
    ldy hk_body+3
    iny

; Finds the first ground under the box's middle whose surface is at row Y or below.
hk_find_ground:
%skip_unless(motion.slopes, "hk_no_ground")
%load_middle(0)
    tax

; The same in column X.
;   out     hk_ground; A  its surface
hk_find_ground_at:
%copy("hk_feet", "hk_body+3")
    tya
    jsr hk_search_ground
%for byte in ["", "+1", "+2", "+3"]
    %copy("hk_ground" + byte, "hk_search" + byte)
%end
    rts
%if !motion.slopes.same
hk_no_ground:
    %copy("hk_ground+3", "#HK_NOTHING")
    rts
%end

; Follows the ground from the feet out to the cell at hk_corner. Where the ground starts afresh, as at the end of a pit,
; its first column is a ledge to stand on, and hk_rest is raised to it.
;   out     carry set if the cell is that ground or under it
hk_is_ground:
    lda hk_corner
    cmp hk_ground
    bne @aside
    lda hk_corner+1
    cmp hk_ground+1
    rts
@aside:
    cmp hk_traced
    beq @traced
    sta hk_traced
%for byte in ["", "+1", "+2"]
    %copy("hk_search" + byte, "hk_ground" + byte)
%end
@column:
    lda hk_search               ; the last pixel of this column of cells, and the first of the next
    tax
    dex
    cmp hk_corner
    bcs @edge
    ora {byte_of(map.mask)}
    tax
    inx
@edge:
    stx hk_search_x
    jsr hk_search_surface
    tax
    dex
    stx hk_level
    cpx hk_feet
    bcc @from
    beq @from
    ldx hk_feet
    inx
@from:
    txa
    ldx hk_search_x
    jsr hk_search_ground
    cmp hk_level
    bcs @goes_on
    cmp hk_rest
    bcs @goes_on
    sta hk_rest
@goes_on:
    lda hk_search
    cmp hk_corner
    bne @column                 ; [[loop {motion.span[0] / (map.mask.least + 1) + 1}]]
@traced:
    lda hk_corner+1
    cmp hk_search+1
    rts
