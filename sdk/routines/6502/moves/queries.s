%# SPDX-License-Identifier: 0BSD
%# What a game can ask about a box, without moving it.
%include "state.inc"

; Opens the window for a question.
hk_open_for_query:
    lda #0
    sta hk_heading+1
    sta hk_wanted+1
    sta hk_sides
%if motion.solids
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
%if motion.slopes.most
    jsr hk_survey
%end
    ldx #HK_UP
@way:
    stx hk_going
    lda #1
    jsr hk_room_ahead
    bne @free
    ldx hk_going
    lda hk_way_sides,x
    ora hk_sides
    sta hk_sides
@free:
    ldx hk_going
    dex
    bpl @way                    ; [[loop 4]]
    lda hk_sides
    rts

; Is there room for the box, where it is or where a move would push it?
;   out     carry set if so
hk_ask_fits:
    jsr hk_open_for_query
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
    lda hk_free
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
    %copy("hk_way", "#HK_GATHER")
    sta hk_free
    %copy("hk_found", "#0")
    lda #$FF
    jsr hk_look_at_cells
    lda hk_found
    rts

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
    bpl @way                    ; [[loop 4]]
    bmi @look
@side:
    jsr hk_line_ahead
@look:
    %for i = 0 .. 1
        %load_middle(i)
    ora {byte_of(map.mask)}
    eor {byte_of(map.mask)}
    sta hk_nearest+{i + 3}
    %end
    %copy("hk_nearest+2", "#HK_NOTHING")
    %copy("hk_way", "#HK_FIND")
    sta hk_free
    lda hk_sought+1
    jsr hk_look_at_cells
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
%end
