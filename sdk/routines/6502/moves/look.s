%# SPDX-License-Identifier: 0BSD
%# What an area meets: the one question that every move is made of. sdk/collide/look.c is its reference.
%include "state.inc"
%scratch("motion", "hk_cell_flags", 1, "ram", "those of the cell that is being looked at")
%scratch("motion", "hk_cell_shape", 1, "ram", "")
%scratch("motion", "hk_rest", 1, "ram", "the highest row of ground that the feet could rest on")
%scratch("motion", "hk_traced", 1, "ram", "the column of cells that the ground has been followed to")
%scratch("motion", "hk_nearest", 5, "ram", "the found cell's corner and distance, and the middle cell's corner")
%set modes = motion.gathers || map.finds
%set kinds = motion.settles.most && (map.one_ways || motion.platforms) || motion.platforms
%define most_cells(i) = (motion.span[i] + map.mask.least) / (map.mask.least + 1) + 1

; What stops a look, and the kinds of look that have no way.
HK_STOP_SOLID = 1
HK_STOP_ONE_WAY = 2
HK_ANY = $80                    ; the first solid pixel ends it
HK_GATHER = $C0                 ; it collects flags
HK_FIND = $C1                   ; it notes the cell nearest to the middle
%if map.count

; The cell at a pixel of the window.
;   in      X, A  the pixel
;   out     A  its flags, with Z set from them{map.shape_count ? "; X  its shape, if it has flags" : ""}; carry set if it is outside the map
hk_probe_cell:
    %for i = 1 .. 0 step -1
        %if i == 0
    txa
        %end
        %to_cells("")
        %if map.mask.same
    ora #<(-(HK_RAISED / {map.mask.most + 1}))     ; less the raise, which is more than any cell of the window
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
    lda hk_window+{i + 2}
    adc #$FF
        %if map.wide[i]
    sta hk_map_cell_hi{at(i)}
        %else
    jne @outside
        %end
        %if map.wide[i] || map.size[i].most < 256
    lda hk_map_cell{at(i)}
        %end
        %check_cell(i, "@outside")
    %end
    %read_tile()
    %if map.shape_count
    ldx #0
        %if map.shaped_tiles < 256
    cpy #{map.shaped_tiles}                     ; no later tile has a shape
    bcs @whole
        %end
        %look_up(map.shapes)
    tax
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

; The free pixels beyond one side of the box. One-way floors count going down.
;   in      X  way; A  the most that is wanted
;   out     A, hk_free
hk_room_ahead:
    ldy #HK_STOP_SOLID
    cpx #HK_DOWN
    bne hk_room_of
    ldy #HK_STOP_SOLID | HK_STOP_ONE_WAY

; The same, with HK_STOP bits in Y. What the box has entered already does not count: that makes a floor one-way.
hk_room_of:
    sta hk_free
    stx hk_way
    sty hk_kinds
%if motion.solids
    ldy #HK_NOTHING
    sty hk_met
%end
    tay
    beq @done
    txa
    and #1
    tax                         ; the area is the strip beyond the box, on this axis
    cpx hk_way
    bne @back
    lda hk_body+2,x
    adc #0                      ; the carry is set
    sta hk_area,x
    tya
    adc hk_body+2,x
    sta hk_area+2,x
%if !map.shape_count
    eor hk_body+2,x
%end
    jmp @strip
@back:
    lda hk_body,x
    sbc #0                      ; the carry is clear
    sta hk_area+2,x
    lda hk_body,x
    sbc hk_free
    sta hk_area,x
%if !map.shape_count
    eor hk_body,x
%end
@strip:
%if !map.shape_count
    %if motion.solids
    ldy hk_near
    bne @look
    %end
    cmp {byte_of(map.mask)}     ; a strip that ends in the box's own cells is free
    bcc @done
    beq @done
@look:
%end
    txa
    eor #1
    tax
    %copy("hk_area,x", "hk_body,x")
    %copy("hk_area+2,x", "hk_body+2,x")
    jsr hk_look
@done:
    lda hk_free
    rts

; Has the box a solid pixel?
hk_body_is_blocked:
%copy_edges("hk_area", "hk_body")

; Has hk_area a solid pixel?
;   out     carry set if so
hk_is_blocked:
%copy("hk_way", "#HK_ANY")
%copy("hk_kinds", "#HK_STOP_SOLID")
    sta hk_free
%if motion.slopes.most
    lda #0
    sta hk_seen
%end
%if motion.solids
    %copy("hk_met", "#HK_NOTHING")
%end
    jsr hk_look
    lda #0
    cmp hk_free
    rts

; Lowers hk_free to the gap before the nearest obstacle in hk_area: first the actors, and then cell by cell.
;   in      hk_area, hk_way, hk_kinds
hk_look:
%if motion.slopes.most
    %copy("hk_traced", "#HK_NOTHING")
    %copy("hk_rest", "hk_ground+3")
    ldx hk_way
    dex                         ; HK_DOWN
    bne @not_standing
    cmp hk_area+1
    bne @not_standing
    stx hk_free                 ; the feet are on the ground
    rts
@not_standing:
%end
%if motion.solids
    lda hk_near
    beq @map
    jsr hk_look_at_actors
    lda hk_free
    beq @done
@map:
%end
%if map.count && motion.on_map.most
    %skip_unless(motion.on_map, "@done")
    lda {byte_of(map.solid)}
    ldx hk_kinds
    dex                         ; HK_STOP_SOLID
    beq @stops
    ora hk_map_floors
    %if kinds
    dex                         ; HK_STOP_ONE_WAY
    bne @stops
    eor {byte_of(map.solid)}
    %end
@stops:
    %if motion.slopes.most
    jsr hk_look_at_cells
    lda hk_rest
    ldx hk_way
    cpx #HK_DOWN
    bne @done
    jmp hk_meet_cell_edge
    %else
    jmp hk_look_at_cells
    %end
%end
@done:
    rts
%if map.count

; Looks at each cell of hk_area that has one of the flags in A.
hk_look_at_cells:
    sta hk_stops
    lda hk_area+1
    ora {byte_of(map.mask)}
    eor {byte_of(map.mask)}
@row:
    sta hk_corner+1
    lda hk_area
    ora {byte_of(map.mask)}
    eor {byte_of(map.mask)}
@cell:
    sta hk_corner
    tax
    lda hk_corner+1
    jsr hk_probe_cell
    bit hk_stops
    beq @next
    jsr hk_meet_cell
    lda hk_free
    beq @done
@next:
    lda hk_corner
    ora {byte_of(map.mask)}
    cmp hk_area+2
    bcs @next_row
    adc #1
    jmp @cell                   ; [[loop {most_cells(0)}]]
@next_row:
    lda hk_corner+1
    ora {byte_of(map.mask)}
    cmp hk_area+3
    bcs @done
    adc #1
    jmp @row                    ; [[loop {most_cells(1)}]]
@done:
    rts

; Takes in the cell at hk_corner, as hk_probe_cell left it.
hk_meet_cell:
    %if modes || motion.slopes.most || climbing()
    sta hk_cell_flags
    %end
    %if map.shape_count
    stx hk_cell_shape
    %end
    %if modes
    bit hk_way
    bvc @obstacle
        %if map.finds
    ldy hk_way
    dey
    tya
    bcc @inside
    eor #HK_GATHER
    beq @done                   ; no tile is found outside the map
@inside:
        %end
        %if map.shape_count
    jsr hk_meet_shape
    lda hk_free
    bne @done
    inc hk_free                 ; the look goes on
        %end
        %if map.finds
    lda hk_way
    lsr a
    jcs hk_note_cell
        %end
    lda hk_cell_flags
    ora hk_found
    sta hk_found
        %if map.shape_count || map.finds
@done:
        %end
    rts
@obstacle:
    %end
    %if climbing()
    bit hk_passes
    beq @holds
    and {byte_of(map.solid)}
    bne @holds
    rts
@holds:
    %end
    %if motion.slopes.most
        %skip_unless(motion.slopes, "hk_meet_shape")
    lda hk_seen
    ora #1
    sta hk_seen
    jsr hk_is_ground
    bcs @passed
        %copy("hk_seen", "#$81")
    lda hk_cell_flags
    and {byte_of(map.solid)}
    bne hk_meet_shape
    lda hk_cell_shape           ; a one-way slope holds only the feet
    cmp #HK_FIRST_SLOPE
    bcc hk_meet_shape
    cmp #HK_FIRST_OBSTACLE
    bcs hk_meet_shape
@passed:
    rts
    %end

; Takes in the cell's pixels: all of it, or its shape a column at a time.
hk_meet_shape:
    %if map.shape_count
    lda hk_cell_shape
    beq @whole
    lda hk_corner
    cmp hk_area
    bcs @column
    lda hk_area
@column:
    sta hk_obstacle
    sta hk_obstacle+2
    and {byte_of(map.mask)}
    ldx hk_cell_shape
    jsr hk_shape_column
    iny
    cmp (hk_map_pointer),y
    bcs @next                   ; the column is empty
    adc hk_corner+1
    sta hk_obstacle+1
    lda (hk_map_pointer),y
    sbc #0                      ; the carry is clear
    ora hk_corner+1
    sta hk_obstacle+3
    jsr hk_meet_obstacle
        %if motion.solids
    bcc @next
            %copy("hk_met", "#HK_NOTHING")
        %end
@next:
    lda hk_free
    beq @done
    lda hk_obstacle
    cmp hk_area+2
    bcs @done
    adc #1
    tax
    and {byte_of(map.mask)}
    beq @done
    txa
    jmp @column                 ; [[loop {map.mask.most + 1}]]
@done:
    rts
@whole:
    %end
    lda hk_way
    and #1
    tax
    lda hk_corner,x
    ldx hk_way
    cpx #HK_LEFT
    bcc hk_meet_cell_edge
    ora {byte_of(map.mask)}
hk_meet_cell_edge:
    %if motion.solids
    jsr hk_meet_edge
    bcc @no_nearer
        %copy("hk_met", "#HK_NOTHING")
@no_nearer:
    rts
    %else
    jmp hk_meet_edge
    %end
%end

; Takes in hk_obstacle, if it is in hk_area.
;   out     carry set if it is the nearest so far
hk_meet_obstacle:
%for i = 0 .. 1
    lda hk_area+{i + 2}
    cmp hk_obstacle{at(i)}
    bcc @apart
    lda hk_obstacle+{i + 2}
    cmp hk_area{at(i)}
    bcc @apart
%end
    ldx hk_way
    bmi hk_meet_edge
    lda hk_obstacle,x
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
%if map.finds

; Notes the cell at hk_corner, if it is nearer to the middle than any so far.
hk_note_cell:
    %for i = 0 .. 1
    lda hk_corner{at(i)}
    sec
    sbc hk_nearest+{i + 3}
    bcs @apart_{axes[i]}
    eor #$FF
    adc #1
@apart_{axes[i]}:
        %if i == 0
    sta hk_found
        %end
    %end
    clc
    adc hk_found
    cmp hk_nearest+2
    bcs @done
    sta hk_nearest+2
    %copy("hk_nearest", "hk_corner")
    %copy("hk_nearest+1", "hk_corner+1")
@done:
    rts
%end
