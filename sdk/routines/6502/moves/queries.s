%# SPDX-License-Identifier: 0BSD
%# What a game can ask about a box, without moving it.
%include "state.inc"
%scratch("motion", "hk_found", 1, "ram", "the flags gathered so far")

%# Prepares for an %each_cell that finds cells with some flags, and never ends early.
%macro start_search(flags)
    %copy("hk_stops", flags)
    %copy("hk_free", "#1")
    lda hk_area+1
%end

; Opens the window for a question.
hk_open_for_query:
    lda #0
    sta hk_heading+1
    sta hk_sides
%if motion.solids && !motion.steps.least
    sta hk_wanted+1
    %copy("hk_wanted", "#1")
%end
    jmp hk_open_window

; Makes hk_area the line of pixels just beyond the box on way X.
hk_line_ahead:
    stx hk_way
%copy_edges("hk_area", "hk_body")
    lda hk_way
    and #1
    tax
    ldy hk_body+2,x
    iny
    cpx hk_way
    beq @line
    ldy hk_body,x
    dey
@line:
    tya
    sta hk_area,x
    sta hk_area+2,x
    rts

; The sides of the box that are against something.
;   out     A  HK_TOUCH bits
hk_ask_contacts:
    jsr hk_open_for_query
    ldx #HK_UP
@way:
    stx hk_going
    lda #1
    ldy #HK_STOP_SOLID | HK_STOP_ONE_WAY
    jsr hk_room_of
    bne @free
    ldx hk_going
    lda hk_way_sides,x
    ora hk_sides
    sta hk_sides
@free:
    ldx hk_going
    dex
    bpl @way                    ; [[loop 4]] ways
    lda hk_sides
    rts

; Is there room for the box, where it is or where a move would push it?
;   out     carry set if so
hk_ask_fits:
    jsr hk_open_for_query
%if motion.shifts.most
    %skip_unless(motion.shifts, "@shifted")
    jsr hk_shift_feet
@shifted:
%end
%if motion.settles.most
    %skip_unless(motion.settles, "@as_it_is")
    %if motion.riders
    lda hk_solid                ; the last step's answer stays
    pha
    jsr hk_settle
    pla
    sta hk_solid
    rts
    %else
    jmp hk_settle
    %end
@as_it_is:
%end
    jsr hk_body_is_blocked
    lsr a
    rts
%if map.count

; Every flag under the box.
hk_ask_flags:
    jsr hk_open_for_query
    %copy_edges("hk_area", "hk_body")

; Every flag in hk_area.
;   out     A
hk_gather_flags:
    %copy("hk_found", "#0")
    %start_search("#$FF")
    %each_cell("hk_add_flags")
    lda hk_found
    rts

; Adds the flags of the cell that is being looked at, if they hold anywhere in hk_area.
hk_add_flags:
    %if map.shape_count
    jsr hk_is_touched
    bne @done
    %end
    ora hk_found
    sta hk_found
@done:
    rts
    %if map.shape_count

; Has shape X, in the cell at hk_corner, a pixel in hk_area?
;   out     Z set if so
;   keeps   A
hk_is_touched:
    cpx #0
    beq @whole
    pha
    lda hk_area+1               ; the area's rows, from the cell's top: the first, or 0; and the last
    sec
    sbc hk_corner+1
    bcs @rows
    lda #0
@rows:
    sta hk_obstacle+1
    lda hk_area+3
    sec
    sbc hk_corner+1
    sta hk_obstacle+3
    lda hk_area+2               ; the place in the shape of its last column there
    sbc hk_corner
    cmp {byte_of(map.mask)}
    bcc @last
    lda {byte_of(map.mask)}
@last:
    asl a
    sta hk_obstacle+2
    lda hk_area
    sec
    sbc hk_corner
    bcs @first
    lda #0
@first:
    jsr hk_shape_column
@column:
    lda (hk_map_pointer),y
    iny
    cmp (hk_map_pointer),y
    bcs @next                   ; the column is empty
    cmp hk_obstacle+3
    beq @above
    bcs @next
@above:
    lda hk_obstacle+1
    cmp (hk_map_pointer),y
    bcc @touched
@next:
    cpy hk_obstacle+2
    iny
    bcc @column                 ; [[loop {min(map.mask.most, motion.span[0]) + 1}]]
    pla
    ldx #1
    rts
@touched:
    pla
    ldx #0
@whole:
    rts
    %end

; Is the box's middle column on a ladder?
;   out     A  not 0 if so, with Z set from it; hk_area  that column
hk_ladder_in_box:
    %copy_edges("hk_area", "hk_body")
    %load_middle(0)
    sta hk_area
    sta hk_area+2
hk_ladder_in_area:
    jsr hk_gather_flags
    and {byte_of(map.ladder)}
    rts

; Where the box's middle column has a ladder.
;   out     A  HK_TOUCH_TOP if in the box, and HK_TOUCH_BOTTOM if just below it
hk_ask_ladder:
    jsr hk_open_for_query
    jsr hk_ladder_in_box
    beq @below
    %copy("hk_sides", "#HK_TOUCH_TOP")
@below:
    inc hk_area+3
    %copy("hk_area+1", "hk_area+3")
    jsr hk_ladder_in_area
    beq @done
    lda #HK_TOUCH_BOTTOM
@done:
    ora hk_sides
    rts
%end
%if map.finds
    %scratch("motion", "hk_sought", 2, "ram", "the side to look at, and the flags to look for")
    %scratch("motion", "hk_nearest", 5, "ram", "the found cell's corner and distance, and the middle cell's corner")

; Finds the cell nearest to the box's middle that has one of the flags in hk_sought+1: under the box, or beyond the
; side in hk_sought.
;   out     carry set if there is one, and then hk_map_tile, hk_map_column and hk_map_row
hk_ask_cell:
    jsr hk_open_for_query
    %copy_edges("hk_area", "hk_body")
    lda hk_sought
    ldx #HK_UP
@way:
    cmp hk_way_sides,x
    beq @side
    dex
    bpl @way                    ; [[loop 4]] ways
    bmi @search
@side:
    jsr hk_line_ahead
@search:
    %for i = 0 .. 1
        %load_middle(i)
        %cell_start()
    sta hk_nearest+{i + 3}
    %end
    %copy("hk_nearest+2", "#HK_NOTHING")
    %start_search("hk_sought+1")
    %each_cell("hk_note_cell")
    lda #HK_NOTHING - 1
    cmp hk_nearest+2
    bcc @done
    ldx hk_nearest
    lda hk_nearest+1
    jsr hk_probe_cell
    %tell_cell()
    sec
@done:
    rts

; Notes the cell at hk_corner, if it is nearer to the middle than any so far.
hk_note_cell:
    bcs @done                   ; no tile is found outside the map
    %if map.shape_count
    jsr hk_is_touched
    bne @done
    %end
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
