%# SPDX-License-Identifier: 0BSD
%# How a body that walks on slopes meets the map. sdk/collide/hills.c is its reference.
%include "state.inc"
%scratch("motion", "hk_floor", 1, "ram", "the flags of the cell whose surface was found")
%scratch("motion", "hk_was_free", 1, "ram", "hk_free before a cell that may be hill")
%scratch("motion", "hk_hill", 2, "ram", "that cell's surface, and the step from it towards the feet: 1 or -1")
%set gaps = map.floor.rect || map.floor.ceiling

%# Sets Z unless the flags in A hold this body. A is lost.
%macro keep_floors()
    %if climbing()
    bit hk_passes
    beq @holds{id}
    and {byte_of(map.solid)}
@holds{id}:
    %end
    and hk_map_floors
%end

; The surface of the floor in hk_column, in the cell that has row A. Where a slope has no height, its surface is the
; cell's bottom{has_stacks() ? ", unless it goes on in the cell below" : ""}.
;   out     A  its row, or HK_NOTHING; X  its shape, or 0 for no floor; hk_row; hk_floor
hk_surface_at:
%cell_start()
    sta hk_row
    ldx hk_column
    jsr hk_probe_cell

; The same, for the cell at hk_row whose flags are in A and shape in X.
hk_surface_of:
    sta hk_floor
%keep_floors()
    beq @no_floor
    txa
    beq @add
%if map.floor.steep
    cpx #HK_FIRST_STEEP
    bcc @column
    cpx #HK_FIRST_SLOPE
    bcc @none
@column:
%end
    lda hk_column
    and {byte_of(map.mask)}
    jsr hk_shape_column
%if gaps || has_stacks()
    cmp {byte_of(map.mask)}
    bcc @add
    beq @add
    %if gaps
    cpx #HK_FIRST_SLOPE         ; the column is empty
    bcc @none
    %end
    %if has_stacks()
    jmp hk_thin_surface
    %end
%end
@add:
    clc
    adc hk_row
%if map.thin
    bcs @none                   ; it is below the window
%end
    rts
@no_floor:
    tax
@none:
    lda #HK_NOTHING
    rts
%if has_stacks()
    %scratch("motion", "hk_upper", 1, "ram", "a slope that may go on below")

; The same, where slope X has no height.
hk_thin_surface:
    stx hk_upper
    clc
    adc hk_row
    bcs @none
    ldx hk_column
    jsr hk_probe_cell
    tay
    eor hk_floor
    and {byte_of(map.solid)}
    beq @alike
    and hk_floor                ; a one-way surface must not hide a solid one
    beq @none
@alone:
    ldx hk_upper
    lda hk_row
    sec
    adc {byte_of(map.mask)}
    rts
@none:
    ldx hk_upper
    lda #HK_NOTHING
    rts
@alike:
    %if len(map.stacks)
        %table("hk_stacks", map.stacks, "each upper and lower slope that are one")
        %number("HK_STACK_COUNT", len(map.stacks) / 2, "the pairs in hk_stacks")
    tya
        %keep_floors()
    beq @alone
    ldy #2 * HK_STACK_COUNT
@stack:
    txa
    cmp hk_stacks-1,y
    bne @other
    lda hk_upper
    cmp hk_stacks-2,y
    beq @none
@other:
    dey
    dey
    bne @stack
    %end
    jmp @alone
%end

; Makes hk_column the column nearest to the box's middle, in the cell that starts at column A.
;   keeps   X, Y
hk_take_near_column:
    sta hk_column
%load_middle(0)
    sta hk_middle
    cmp hk_column
    bcc @done
    lda hk_column
    ora {byte_of(map.mask)}
    cmp hk_middle
    bcc @near
    lda hk_middle
@near:
    sta hk_column
@done:
    rts

; On a slope, a box's lower corner is inside the hill. So of a slope, a walker meets only the column nearest to its feet:
; the ground under them, or else a wall and a ledge. And it passes over a cell that is hill: ground that goes on from the
; cell before it, towards the feet.
;   in      A, X  the flags and shape of the cell at hk_corner
hk_meet_as_walker:
    tay
%copy("hk_was_free", "hk_free")
%copy("hk_row", "hk_corner+1")
    cpx #HK_FIRST_SLOPE
    bcs @slope
    sty hk_hill
    stx hk_hill+1
    jsr hk_meet_pixels
    lda hk_free
    cmp hk_was_free
    beq @unmet
    lda hk_corner
    jsr hk_take_near_column
    lda hk_hill
    ldx hk_hill+1
    jsr hk_surface_of
%if gaps || map.floor.steep
    cmp #HK_NOTHING
    bne @met
%else
    jmp @met
%end
@unmet:
    rts
@slope:
    lda hk_corner
    jsr hk_take_near_column
    tya
    jsr hk_surface_of
%if map.thin
    cmp #HK_NOTHING
    beq @unmet
%end
    sta hk_obstacle+1
    lda hk_row
    ora {byte_of(map.mask)}
    sta hk_obstacle+3
    lda hk_column
    sta hk_obstacle
    sta hk_obstacle+2
    jsr hk_meet_obstacle
    bcc @unmet
    lda hk_obstacle+1
@met:
    sta hk_hill
    ; No hill that the feet are above rises by more than a pixel in each column.
    ldx #<-1
    lda hk_column
    sec
    sbc hk_middle
    beq @wall
    bcs @apart
    ldx #1
    eor #$FF
    adc #1
@apart:
    stx hk_hill+1
    clc
    adc hk_hill
    bcs @before
    cmp hk_body+3
    beq @wall
    bcs @before
@wall:
    rts
@before:                        ; the ground in the column before must be at most a pixel lower
    lda hk_column
    clc
    adc hk_hill+1
    sta hk_column
    lda hk_row
    jsr hk_surface_at
    cmp #HK_NOTHING
    bne @found
    lda hk_row                  ; it may be in the cell below
    ora {byte_of(map.mask)}
    cmp hk_hill
    beq @below
    bcs @wall
@below:
    clc
    adc #1
    jsr hk_surface_at
@found:
    ldy hk_hill
    iny
    sta hk_hill
    cpy hk_hill
    bcc @wall
%if map.one_ways
    lda hk_floor
    and {byte_of(map.solid)}
    beq @one_way
%end
%if map.undersides
    txa                         ; a solid cell has kept the box out, unless it is so thin that the box is below it
    beq @hill
    lda hk_column
    and {byte_of(map.mask)}
    jsr hk_shape_column
    iny
    lda {byte_of(map.mask)}
    cmp (hk_map_pointer),y
    bcc @hill
    lda hk_row
    sbc #1                      ; the carry is set
    clc
    adc (hk_map_pointer),y
    cmp hk_body+1
    bcc @wall
%end
@hill:
%copy("hk_free", "hk_was_free")
    rts
%if map.one_ways
@one_way:                       ; a one-way floor has not kept the box out, so the feet must be above it
    %if motion.push
    ldy hk_way
    dey                         ; HK_DOWN
    bne @held
    lda hk_stops
    cmp {byte_of(map.solid)}
    beq @done                   ; and stay so, which they do not in a look that goes down through it
@held:
    %end
    %if map.one_way_slopes
    cpx #HK_FIRST_SLOPE
    bcc @level
    lda hk_column
        %cell_start()
    jsr hk_take_near_column
    lda hk_row
    jsr hk_surface_at
        %if has_stacks()
    cmp #HK_NOTHING
    bne @near_side
    lda hk_row
    sec
    adc {byte_of(map.mask)}
    jsr hk_surface_at
    cmp #HK_NOTHING
    beq @done
@near_side:
        %end
    sta hk_hill
    lda hk_body+3
    cmp hk_hill
    jcc @hill
    lda hk_column               ; or that slope must be hill itself
    cmp hk_middle
    jne @before
@level:
    %end
    lda hk_body+3
    cmp hk_hill
    jcc @hill
@done:
    rts
%end
