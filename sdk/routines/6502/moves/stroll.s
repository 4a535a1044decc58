%# SPDX-License-Identifier: 0BSD
%# What all strolls share: see ../../moves/stroll.inc. It has no window and makes no look, so it borrows their bytes.
%include "quick.inc"
%include "../../moves/stroll.inc"
%set cell = map.mask.most + 1
%set middle = "hk_area"
%set span = "hk_area+2"
%set row = "hk_corner"
%set level = "hk_free"
%set highest = "hk_way"
%set line = "hk_corner+1"
%set reach = "hk_stops"
%set surface = "hk_obstacle"
%set column = "hk_obstacle+2"
%set back = "hk_free"
%set gap = "hk_corner"
%set ahead = "hk_kinds"
%set head = "hk_depth"
%set rough = "hk_seen"
%set flat = "hk_found"
%set lefts = [0]
%set rights = [0]
%for shape = 1 .. map.shape_count
    %set lefts = lefts + [map.shape_ends[2 * shape - 2]]
    %set rights = rights + [map.shape_ends[2 * shape - 1]]
%end
%if map.shape_count
    %table("hk_shape_lefts", lefts, "by shape: the first row of its left column, or 255 if it is not plain ground")
    %table("hk_shape_rights", rights, "")
%end
HK_NO_FLOOR = 240

; Tries a move in open air, along unbroken ground or against a whole wall.
;   in      hk_window  the box's first pixel on the map; {span}  its size less one; A  1 to look a pixel ahead
;   out     carry set if it cannot tell; otherwise hk_going and A  how far it goes across and down; hk_sides
hk_stroll:
    sta {ahead}
    ldy #0
    sty {back}
    sty {reach}
    sty {rough}
    ldy hk_wanted
    sty hk_going
    ldy hk_heading
    jeq @swept
    bmi @left
    clc
    adc hk_wanted
    sta {reach}
    lda hk_window
    adc {span}
    eor #$FF
    and #{cell - 1}
    cmp {reach}
    jcs @swept
    sta {gap}                   ; it enters a column of cells, which may be a wall
    sec
    adc {span}
    ldy hk_window+2
    adc hk_window
    bcc @probe
    iny
    jmp @probe
@left:
    sec
    sbc hk_wanted
    sta {reach}
    sta {back}
    lda hk_window
    and #{cell - 1}
    cmp {reach}
    jcs @swept
    sta {gap}
    ldy hk_window+2
    lda hk_window
    sbc #{cell - 1}                      ; the carry is clear
    bcs @probe
    dey
@probe:
%take_map_cell(0, "@outside")
    lda {span}+1                ; a row that stays beside the box
    bit hk_heading+1
    bpl @probed_row
    sec
    sbc #7
@probed_row:
    ldy hk_window+3
    clc
    adc hk_window+1
    bcc @probed_page
    iny
@probed_page:
%take_map_cell(1, "@outside")
%read_tile()
%if map.shape_count
    %if map.shaped_tiles < 256
    cpy #{map.shaped_tiles}
    bcs @whole_wall
    %end
    %look_up(map.shapes)
    bne @swept
@whole_wall:
%end
%look_up(map.flags)
    jmp @wall_flags
@outside:
    lda {byte_of(map.outside)}
@wall_flags:
    and {byte_of(map.solid)}
    beq @swept
    ldy #HK_TOUCH_RIGHT
    lda {gap}
    sta {reach}
    bit hk_heading
    bpl @walled
    dey                         ; HK_TOUCH_LEFT
    sta {back}
    eor #$FF
    clc
    adc #1
@walled:
    sta hk_going
    sty hk_sides

@swept:                         ; from here, places are counted from the corner of the first cell that it sweeps
%copy(flat, "hk_sides")
    ldy hk_window+2
    lda hk_window
    sec
    sbc {back}
    bcs @left_page
    dey
@left_page:
    tax
%take_cell(0, "@unsure")
    txa
    and #{cell - 1}
    tax
    lda {span}
    lsr a
    adc {back}
    stx {middle}
    adc {middle}
    sta {middle}
    adc hk_going
    sta {middle}+1
    txa
    clc
    adc {span}
    adc {reach}
    sta {span}
%to_cells("")
    clc
    adc hk_map_cell
    jcs @unsure
%check_cell(0, "@unsure")
    ldy hk_window+3
    lda hk_window+1
    sec
    sbc #7
    bcs @top_page
    dey
@top_page:
    tax
%take_cell(1, "@unsure")
    txa
    and #{cell - 1}
    clc
    adc #7
    sta {head}
    adc {span}+1
    sta hk_feet
    adc #8
    ora #{cell - 1}
    sta {span}+1
%to_cells("")
    clc
    adc hk_map_cell+1
    jcs @unsure
%check_cell(1, "@unsure")
%if !map.flags.same
    %copy("hk_flags_pointer", map.flags.name)
    %copy("hk_flags_pointer+1", "{map.flags.name}+1")
%end
%point_at_cell()
    sty {line}
    lda #HK_NO_FLOOR
    sta {highest}
    sta {level}
%for half = 0 .. 1
    %copy(column + at(half), "hk_map_pointer" + at(half))
%end
@column:
    lda #0
@cell:
    sta {row}
    lda (hk_map_pointer),y
    tax
%if map.flags.same
    lda {map.flags.value},x
%else
    sty {reach}
    tay
    lda (hk_flags_pointer),y
    ldy {reach}
%end
    and hk_map_floors
    bne @floor
@below:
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
    lda {row}
    clc
    adc #{cell}
    cmp {span}+1
    bcc @cell                   ; [[loop {(motion.span[1] + 15) / cell + 2}]]
@no_floor:
    ldx #0
    lda #HK_NO_FLOOR
    sta {row}
    jmp @join
@overhead:                      ; it is above the head, which matters only to a box that goes up
    bit hk_heading+1
    jmi @unsure
    inc {flat}
    jmp @below
@floor:
    lda {row}
    bne @beside
    ldy {head}
    cpy #{cell}
    ldy {line}
    bcs @overhead
@beside:
    cmp {highest}
    bcs @lower
    sta {highest}
@lower:
%if map.shape_count
    txa
    tay
    ldx #0
    %if map.shaped_tiles < 256
    cpy #{map.shaped_tiles}
    bcs @join
    %end
    %look_up(map.shapes)
    tax
    lda hk_shape_lefts,x
    bpl @join
    sta {rough}
    bmi @no_floor
%end
@join:                          ; the ground must go on from the last column's, or fall away from the feet
    lda {row}
%if map.shape_count
    clc
    adc hk_shape_lefts,x
%end
    sec
    sbc {level}
    beq @joined
    bcc @rises
%if stride_rise()
    cmp #1
    beq @joined
%end
    lda {middle}
    and {middle}+1
    bmi @joined
    bpl @broken
@rises:
%if stride_rise()
    cmp #$FF
    beq @joined
%end
    lda {middle}
    ora {middle}+1
    bpl @joined
@broken:
    dec {rough}
@joined:
    lda {row}
%if map.shape_count
    clc
    adc hk_shape_rights,x
%end
    sta {level}
%for end = 0 .. 1
    lda {middle}{at(end)}
    sec
    sbc #{cell}
    sta {middle}{at(end)}
    bcs @elsewhere{end}
    %if map.shape_count
    and #{cell - 1}
    tay
    txa
    beq @surface{end}
    tya
    jsr hk_shape_column
@surface{end}:
    clc
    adc {row}
    %else
    lda {row}
    %end
    sta {surface}{at(end)}
@elsewhere{end}:
%end
    lda {span}
    sec
    sbc #{cell}
    bcc @scanned
    sta {span}
%if map.major == 1
    inc {line}
%else
    clc
%end
%for half = 0 .. 1
    lda {column}{at(half)}
    %if map.major == 0
    adc {half ? high_of(map.stride[0]) : low_of(map.stride[0])}
    sta {column}{at(half)}
    %end
    sta hk_map_pointer{at(half)}
%end
    ldy {line}
    jmp @column                 ; [[loop {(motion.span[0] + 5) / cell + 2}]]

@scanned:
%if stride_rise()
    lda {ahead}                 ; only a step follows slopes
    beq @in_air
%end
    ldx hk_feet
    inx
    bit hk_heading+1
    bmi @in_air
    cpx {surface}
    bne @in_air
    lda {rough}
    bne @in_air
    lda {flat}
    beq @follow
    cpx {highest}
    bne @unsure
@follow:
    lda {surface}+1
    sec
    sbc {surface}
@stand:
    ldy hk_heading+1
    beq @sure
    tay
    lda #HK_TOUCH_BOTTOM
    ora hk_sides
    sta hk_sides
    tya
@sure:
    clc
    rts
@in_air:
    lda {highest}
    clc
    sbc hk_feet                 ; the free rows under the feet
    bcc @unsure
    tay
    lda hk_wanted+1
    bit hk_heading+1
    bmi @sure
    cpy #0
    bne @falls
    lda {rough}
    bne @unsure
    beq @land
@falls:
    clc
    adc {ahead}
    sta {row}
    lda hk_wanted+1
    cpy {row}
    bcs @sure
@land:
    lda {surface}+1
    cmp {highest}
    bne @unsure
    tya
    bpl @stand
@unsure:
    lda #0
    sta hk_sides
    sec
    rts
