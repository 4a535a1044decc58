%# SPDX-License-Identifier: 0BSD
%# A stroll: see ../../moves/stroll.inc.
%include "quick.inc"
%include "../../moves/stroll.inc"

%macro next_row()
    %if map.major == 1
    clc
        %for half = 0 .. 1
    lda hk_map_pointer{at(half)}
    adc {half ? high_of(map.stride[1]) : low_of(map.stride[1])}
    sta hk_map_pointer{at(half)}
        %end
    %else
    iny
    %end
%end

%# X = the tile at the pointer, with Z set unless it is a floor.
%macro read_floor()
    lda (hk_map_pointer),y
    tax
    lda {map.flags.value},x
    and {byte_of(map.floors)}
%end

%# Makes tile X the ramp to read, or goes to `other`.
%macro take_ramp(other)
    lda #0
    %if map.shaped_tiles < 256
    cpx #HK_SHAPED_TILES
    bcs @ramp{id}
    %end
    lda hk_tile_ramps,x
    cmp #HK_NOTHING
    jeq {other}
@ramp{id}:
    sta hk_ramp
%end

%# A = that ramp's first row in column A, which is counted from its back edge. X is lost.
%macro ramp_top()
    eor hk_flip
    ora hk_ramp
    tax
    lda hk_ramp_tops,x
%end

%# A = the low byte of the position on axis `i` plus the signed byte `by`. Goes to `other` if that is in another page.
%macro add_within_page(g, i, by, other)
    lda {by}
    clc
    %with_field("adc", g, g.low[i], "x")
    tay
    ror a
    eor {by}
    jmi {other}
    tya
%end

%macro stroll(mover)
    %set g = mover.body.group
    %set name = "HK_" + mover.body.upper
    %set cell = map.mask.most + 1
    %declare_stroll(mover)

    %note_stroll()
;   in      X  reaches the slot's fields; hk_wanted, hk_heading
;   out     carry set if it cannot tell, with nothing changed
;   keeps   X
{mover.label}_stroll:
    stx hk_own_index
    lda hk_heading+1            ; it must not be rising, dropping through floors, or fast
    jmi @refuse
    %if map.one_ways
    lda hk_map_floors
    cmp {byte_of(map.floors)}
    jne @refuse
    %end
    lda hk_wanted
    clc
    adc #HK_STROLL_SPEED
    cmp #2 * HK_STROLL_SPEED + 1
    jcs @refuse
    %for i = 0 .. 1
    ; {i ? "The rows from above the head to below the feet" : "The columns on both sides of the feet"} must be in the map.
        %load_pixel(g, i)
        %add_edge(mover, i ? 3 : 0, stroll_start(mover, i), "@refuse")
    sta hk_{i ? "level" : "column"}
        %take_cell(i, "@refuse")
    clc
    adc #{i ? name + "_ROWS_ABOVE + 1" : 2}
        %if map.size[i].most > 208
    jcs @refuse
        %end
        %check_cell(i, "@refuse")
    %end
    inc hk_map_cell             ; down the feet's column, to their cell
    %point_at_cell()
    %for row = 2 .. rows_above(mover)
        %next_row()
    %end
    lda (hk_map_pointer),y
    sta hk_above
    %next_row()
    lda hk_level
    and {byte_of(map.mask)}
    tax
    inx
    stx hk_level
    %read_floor()
    bne @in_cell
    lda hk_level                 ; the feet's own cell is open, so they must be on the next one
    eor #HK_CELL_SIDE
    bne @unsure
    sta hk_level
    inc hk_map_cell+1
    %next_row()
    %read_floor()
    bne @ground
@unsure:
    ldx hk_own_index
@refuse:
    sec
    rts
@in_cell:
    ldy hk_above                 ; no other floor may be just above the ground
    lda {map.flags.value},y
    and {byte_of(map.floors)}
    bne @unsure
@ground:
    %take_ramp("@unsure")
    lda hk_column
    and {byte_of(map.mask)}
    tay
    ora hk_ramp
    tax
    lda hk_ramp_tops,x
    cmp hk_level
    bne @unsure                 ; the feet are not on it
    tya
    ldx hk_heading
    jeq @stands
    %for left = 1 .. 0 step -1
        %if left
    bpl @right
    ldx {byte_of(map.mask)}
    eor {byte_of(map.mask)}
    tay
    sec
    sbc hk_wanted
        %else
@right:
    ldx #0
    clc
    adc hk_wanted
        %end
    stx hk_flip
    sta hk_end                   ; the feet go from column Y to this one
        %if lead_of(mover, left) < cell
    cmp #HK_CELL_SIDE - {name}_LEAD_{left ? "LEFT" : "RIGHT"}
    jcc @within                 ; the box stays in the feet's column of cells
        %end
        %if lead_of(mover, left) + 4 > cell
    cmp #2 * HK_CELL_SIDE - {name}_LEAD_{left ? "LEFT" : "RIGHT"}
    jcs @unsure                 ; it reaches beyond the next
        %end
    cpy #HK_CELL_SIDE + 1 - {name}_LEAD_{left ? "LEFT" : "RIGHT"}
        %if left
    jmp @reaches
        %end
    %end
@reaches:
    bcc @next_column            ; it enters the next column
    cmp #HK_CELL_SIDE
    bcs @next_column            ; the feet do
    %ramp_top()
    cmp hk_level
    jcc @rises
    jeq @level
@next_column:
    lda hk_end                   ; the level where they end, or else where they leave this cell
    cmp #HK_CELL_SIDE
    bcc @goal
    lda {byte_of(map.mask)}
@goal:
    %ramp_top()
    sta hk_goal
    lda {byte_of(map.mask)}
    %ramp_top()
    sta hk_seam
    inc hk_map_cell             ; down the next column, to its first floor
    lda hk_flip
    beq @column
    dec hk_map_cell
    dec hk_map_cell
@column:
    %point_at_cell()
    lda #<(-{name}_ROWS_ABOVE * HK_CELL_SIDE)
@cell:
    sta hk_row
    %read_floor()
    bne @floor
    %next_row()
    lda hk_row
    clc
    adc #HK_CELL_SIDE
    ldx hk_level                 ; the row below the ground's is in reach only from inside that
    bne @reach
    cmp #HK_CELL_SIDE
    beq @no_floor
@reach:
    cmp #2 * HK_CELL_SIDE
    bne @cell
@no_floor:
    lda hk_end
    cmp #HK_CELL_SIDE
    bcc @same_cell
@broken:
    jmp @unsure
@floor:
    %take_ramp("@broken")
    lda #0
    %ramp_top()
    sec
    adc hk_row
    sec
    sbc hk_seam                  ; 0, 1 or 2 if it goes on a pixel higher, level or a pixel lower
    bmi @broken
    tay
    lda hk_end
    sec
    sbc #HK_CELL_SIDE
    bcc @same_cell
    cpy #3
    bcs @broken
    %ramp_top()
    adc hk_row                  ; the feet end on that floor
    sta hk_goal
    cpy #1                      ; the feet may be highest at the seam
    lda hk_seam
    sbc #0
    cmp hk_goal
    bmi @peak
@same_cell:
    lda hk_goal
    jmp @peak
@within:
    %ramp_top()
@rises:
    sta hk_goal
@peak:
    sec
    sbc hk_level
    bpl @moves
    %if map.undersides
    jmp @unsure                 ; a slab may be overhead
    %else
    sta hk_rise               ; the head must stay in its row of cells
    lda hk_level
    sec
    sbc #{name}_TALLNESS
    and {byte_of(map.mask)}
    clc
    adc hk_rise
    jcc @unsure
    %end
@moves:                         ; a move into another page of the position is left to the slow way
    lda hk_goal
    sec
    sbc hk_level
    beq @level
    sta hk_goal
    ldx hk_own_index
    %add_within_page(g, 1, "hk_goal", "@refuse")
    sta hk_goal
    %add_within_page(g, 0, "hk_wanted", "@refuse")
    %with_field("sta", g, g.low[0], "x")
    lda hk_goal
    %with_field("sta", g, g.low[1], "x")
    clc
    rts
@level:
    ldx hk_own_index
    %add_within_page(g, 0, "hk_wanted", "@refuse")
    %with_field("sta", g, g.low[0], "x")
@stands:
    ldx hk_own_index
    clc
    rts
%end

%# Makes the step and returns, if a stroll can tell how it ends.
%macro try_stroll(mover)
    %set g = mover.body.group
    jsr {mover.label}_stroll
    bcs @no_stroll
    lda hk_heading+1
    beq @strolled
    %if g.fraction
    lda #0
        %store_fraction(g, 1, "x")
    %end
    lda #HK_TOUCH_BOTTOM
@strolled:
    %repeat("ldx hk_slot", g.stride > 1)
    rts
@no_stroll:
%end
