%# SPDX-License-Identifier: 0BSD
%# What an area meets: the one question that every move is made of. sdk/collide/look.c is its reference.
%include "state.inc"
%scratch("motion", "hk_among_actors", 1, "ram", "hk_free as the actors left it")
%set kinds = motion.push && has_footing() || motion.platforms
%if map.count

; The cell at a pixel of the window.
;   in      X, A  the pixel
;   out     A  its flags{map.shape_count ? "; X  its shape" : ""}; Y  its tile; carry set if it is outside the map
hk_probe_cell:
    %for i = 1 .. 0 step -1
        %if i == 0
    txa
        %end
        %to_cells("")
        %if is_snug(i)
    clc
    adc hk_window{at(i)}
    sta hk_map_cell{at(i)}
        %else
            %if map.mask.same
    ora #<(-(HK_RAISED >> {cell_bits()}))     ; less the raise, which is more than any cell of the window
            %else
    cpy #7
    beq @eights_{axes[i]}
    ora #<(-(HK_RAISED / 16))
@eights_{axes[i]}:
    ora #<(-(HK_RAISED / 8))     ; less the raise, which is more than any cell of the window
            %end
    clc
    adc hk_window{at(i)}
    sta hk_map_cell{at(i)}
    lda hk_window_hi{at(i)}
    adc #$FF
            %if map.wide[i]
    sta hk_map_cell_hi{at(i)}
            %else
    jne @outside
            %end
            %if map.wide[i] || map.size[i].most < 256
    lda hk_map_cell{at(i)}
            %end
        %end
        %check_cell(i, "@outside")
    %end
    %read_tile()
    %if map.shape_count
    ldx #0
        %if map.shaped_tiles < 256
    cpy #HK_SHAPED_TILES
    bcs @whole
        %end
        %if map.shapes.same
    ldx {map.shapes.value},y
        %else
            %look_up(map.shapes)
    tax
        %end
@whole:
    %end
    %look_up(map.flags)
    clc
    rts
@outside:
    %if map.shape_count
    ldx #0
    %end
    lda {byte_of(map.outside)}
    sec
    rts
%end

; The free pixels beyond one side of the box. What the box has entered already does not count: that is what makes a
; floor one-way.
;   in      X  way; A  the most that is wanted, from 1; Y  HK_STOP bits, for going down
;   out     A, hk_free, with Z set from it
hk_room_of:
    cpx #HK_DOWN
    jeq hk_room_below
    cpx #HK_UP
    jeq hk_room_up

; The same, if the way is across.
hk_room_across:
    cpx #HK_LEFT
    jeq hk_room_left
%for way in [0, 2, 3, 1]
    %set i = way & 1
    %set edge = "hk_body+{way < 2 ? way + 2 : way - 2}"

; The same, going {way_name(way)}. The area to look at is the strip beyond that side.
hk_room_{way_name(way)}:
    %if way == 1
    ldy #HK_STOP_SOLID | HK_STOP_ONE_WAY
hk_room_below:
    %end
    sta hk_free
    %if way < 2
    clc
    adc {edge}
    sta hk_area+{i + 2}
    %else
    lda {edge}
    sec
    sbc hk_free
    sta hk_area{at(i)}
    %end
    %if way != 1
    ldy #HK_STOP_SOLID
    %end
    %if !stops_within_cell(way)
        %if map.count
            %if stops_only_others(way)
                %skip_unless(motion.slopes, "@look")
            %end
    eor {edge}                  ; no cell stops a strip that ends in the box's own cells
            %cell_start()
    bne @look
        %end
        %if motion.solids
            %if map.count
    tya
    ora #HK_ONLY_ACTORS
    tay
            %end
    lda hk_near
    bne @look
        %end
    lda hk_free
    rts
@look:
    %end
    ldx {edge}
    {way < 2 ? "inx" : "dex"}
    stx hk_area+{way}
    %copy("hk_area" + at(1 - i), "hk_body" + at(1 - i))
    %copy("hk_area+{3 - i}", "hk_body+{3 - i}")
    ldx #HK_{upper(way_name(way))}
    jmp hk_look
%end

; Has the box a solid pixel?
hk_body_is_blocked:
%copy_edges("hk_area", "hk_body")

; Has hk_area a solid pixel?
;   out     Z set if so
hk_is_blocked:
%copy("hk_free", "#1")
    ldx #HK_ANY
    ldy #HK_STOP_SOLID

; Lowers hk_free to the gap before the nearest obstacle in hk_area: first the actors, and then cell by cell.
;   in      X  way; Y  HK_STOP bits
;   out     A, hk_free, with Z set from it{motion.riders ? "; hk_met" : ""}
hk_look:
    stx hk_way
%if motion.solids
    lda hk_near
    beq @map
    sty hk_kinds
    jsr hk_look_at_actors
    ldy hk_kinds
    jmi @done                   ; HK_ONLY_ACTORS
    lda hk_free
    jeq @done
    %if motion.riders
    sta hk_among_actors
    %end
@map:
%end
%if map.count && motion.on_map.most
    %skip_unless(motion.on_map, "@done")
    lda {byte_of(map.solid)}    ; the flags that those bits stand for
    dey                         ; HK_STOP_SOLID
    beq @stops
    ora hk_map_floors
    %if kinds
    dey                         ; HK_STOP_ONE_WAY
    bne @stops
    eor {byte_of(map.solid)}
    %end
@stops:
    sta hk_stops
    lda hk_area+1
    %if map.thin && motion.slopes.most
    ldx hk_way
    cpx #HK_DOWN
    bne @first_row
    sbc #1                      ; a surface of no height belongs to the cell above it
@first_row:
    %end
    %each_cell("hk_meet_cell")
    %if motion.riders
    lda hk_free
    cmp hk_among_actors
    beq @done
        %copy("hk_met", "#HK_NOTHING")
    %end
%end
@done:
    lda hk_free
    rts
%if map.count

; Takes in the cell at hk_corner, whose flags are in A{map.shape_count ? " and shape in X" : ""}.
hk_meet_cell:
    %if climbing()
    bit hk_passes               ; a climber passes the top of a ladder, unless that is solid
    beq @holds
    tay
    and {byte_of(map.solid)}
    bne @solid
    rts
@solid:
    tya
@holds:
    %end
    %if motion.slopes.least
    jmp hk_meet_as_walker
    %elif motion.slopes.most
    bit hk_mover_slopes
    jmi hk_meet_as_walker
    %end

; Takes in the cell's pixels: all of it, a rectangle, or another shape a column at a time.
hk_meet_pixels:
    %if map.floor.slab || map.floor.rect || has_columns()
    txa
    beq @whole
        %if map.floor.slab || map.floor.rect
            %if has_columns()
    cpx #HK_FIRST_CEILING
    jcs hk_meet_columns
            %end
            %for edge = 0 .. 3
                %set table = "hk_rect_" + ["lefts", "tops", "rights", "bottoms"][edge]
                %table(table, map.rects[edge].values, edge ? "" : "by shape, from 1: a rectangle's edges in its cell")
    lda {table}-1,x
    ora hk_corner{at(edge & 1)}
    sta hk_obstacle+{edge}
            %end
    jmp hk_meet_obstacle
        %else
    jmp hk_meet_columns
        %end
@whole:
    %end
    lda hk_way
    and #1
    tax
    lda hk_corner,x
    ldx hk_way
    cpx #HK_LEFT
    jcc hk_meet_edge
    ora {byte_of(map.mask)}
    jmp hk_meet_edge
    %if has_columns()

; Takes in each column of shape X that is in hk_area.
hk_meet_columns:
    lda hk_corner
    cmp hk_area
    bcs @first
    lda hk_area
@first:
    sta hk_obstacle
    and {byte_of(map.mask)}
    jsr hk_shape_column
@column:
    iny
    cmp (hk_map_pointer),y
    bcs @next                   ; the column is empty
    adc hk_corner+1
    sta hk_obstacle+1
    lda (hk_map_pointer),y
    sbc #0                      ; the carry is clear
    ora hk_corner+1
    sta hk_obstacle+3
        %copy("hk_obstacle+2", "hk_obstacle")
    jsr hk_meet_obstacle
    lda hk_free
    beq @done
@next:
    lda hk_obstacle
    cmp hk_area+2
    bcs @done
    adc #1
    sta hk_obstacle
    and {byte_of(map.mask)}
    beq @done
    iny
    lda (hk_map_pointer),y
    jmp @column
@done:
    rts
    %end
%end

; Takes in hk_obstacle, if it is in hk_area.
;   out     carry set if it is the nearest so far
;   keeps   Y
hk_meet_obstacle:
    ldx hk_way
%for i = 0 .. 1
    %if i == 1 && map.thin && motion.slopes.most
    txa                         ; a surface of no height is in no row, but a box cannot cross it
    lsr a
    bcs @edge
    %end
    lda hk_area+{i + 2}
    cmp hk_obstacle{at(i)}
    bcc @apart
    lda hk_obstacle+{i + 2}
    cmp hk_area{at(i)}
    bcc @apart
%end
    txa
    bmi hk_meet_edge
@edge:
    lda hk_obstacle,x           ; a way is also the index of the edge that an obstacle shows
    jmp hk_meet_edge
@apart:
    rts

; Takes in an obstacle by the edge that it shows.
;   in      X  way; A  that edge
;   out     carry set if it is the nearest so far
hk_meet_edge:
    cpx #HK_LEFT
    bcc @forward
    cpx #HK_ANY
    bcc @back
    lda #0
    beq @gap                    ; the carry is set
@back:
    eor #$FF
    sec
    adc hk_area,x
    jmp @gap
@forward:
    sec
    sbc hk_area,x
@gap:
    bcc @done                   ; it starts before the area
    cmp hk_free
    bcc @nearest
    clc
@done:
    rts
@nearest:
    sta hk_free
    sec
    rts
