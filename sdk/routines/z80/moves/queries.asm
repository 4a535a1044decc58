%# SPDX-License-Identifier: 0BSD
%# What a game can ask about a box, without moving it.
%include "state.inc"
%scratch("motion", "hk_found", 1, "ram", "the flags gathered so far")

%# Prepares for an %each_cell that finds cells with some flags, and never ends early.
%macro start_search(flags)
    %copy("hk_stops", flags)
    %copy("hk_free", 1)
    ld a,({of(1, "FROM")})
%end

; Opens the window for a question.
hk_open_for_query:
    ld hl,0
    ld ({of(1, "WANTED")}),hl   ; and HK_HEADING
%copy("hk_sides", "l")
%if motion.solids && !motion.steps.least
    %copy(of(0, "WANTED"), 1)
%end
    jp hk_open_window

; Makes the area the line of pixels just beyond the box on way C.
;   keeps   C
hk_line_ahead:
%copy_edges("FROM", "FIRST")
    call hk_axis_of
    ld a,(ix+HK_LAST)
    inc a
    bit 1,c
    jr z,@line
    ld a,(ix+HK_FIRST)
    dec a
@line:
    ld (ix+HK_FROM),a
    ld (ix+HK_TO),a
    ret

; The sides of the box that are against something.
;   out     A  HK_TOUCH bits
hk_ask_contacts:
    call hk_open_for_query
    ld c,HK_UP
@way:
%copy("hk_going", "c")
    ld a,1
    ld b,HK_STOP_SOLID | HK_STOP_ONE_WAY
    push bc
    call hk_room_of
    call z,hk_add_side
    pop bc
    dec c
    jp p,@way                   ; [[loop 4]] ways
    ld a,(hk_sides)
    ret

; Is there room for the box, where it is or where a move would push it?
;   out     carry set if so
hk_ask_fits:
    call hk_open_for_query
%if motion.shifts.most
    %skip_unless(motion.shifts, "@shifted")
    call hk_shift_feet
@shifted:
%end
%if motion.settles.most
    %skip_unless(motion.settles, "@as_it_is")
    %if motion.riders
    ld a,(hk_solid)             ; the last step's answer stays
    push af
    call hk_settle
    pop bc
        %copy("hk_solid", "b")
    ret
    %else
    jp hk_settle
    %end
@as_it_is:
%end
    call hk_body_is_blocked
    rra
    ret
%if map.count

; Every flag under the box.
hk_ask_flags:
    call hk_open_for_query
    %copy_edges("FROM", "FIRST")

; Every flag in the area.
;   out     A
hk_gather_flags:
    xor a
    ld (hk_found),a
    %start_search("$FF")
    %each_cell("hk_add_flags")
    ld a,(hk_found)
    ret

; Adds the flags of the cell that is being looked at, if they hold anywhere in the area.
hk_add_flags:
    %if map.shape_count
    call hk_is_touched
    ret nz
    %end
    ld hl,hk_found
    ld a,c
    or (hl)
    ld (hl),a
    ret
    %if map.shape_count

; Has shape B, in the cell whose corner is E, D, a pixel in the area?
;   out     Z set if so
;   keeps   BC, DE
hk_is_touched:
    inc b
    dec b
    ret z
    push bc
    push de
    ld hl,({of(0, "FROM")})     ; the area's first column in the cell, and in C how many it has there
    ld a,l
    sub e
    jr nc,@first
    xor a
@first:
    ld l,a
    ld a,h
    sub e
    ld c,a
    ld a,{value_of(map.mask)}
    cp c
    jr c,@last
    ld a,c
@last:
    sub l
    inc a
    ld c,a
    ld a,l
    push de
    call hk_shape_column
    pop de
    ld a,({of(1, "FROM")})      ; its rows, from the cell's top: the first, or 0; and the last
    sub d
    jr nc,@rows
    xor a
@rows:
    ld e,a
    ld a,({of(1, "TO")})
    sub d
    ld d,a
    ld b,c
@column:
    ld c,(hl)
    inc hl
    ld a,d
    cp c
    jr c,@next
    ld a,c
    cp (hl)
    jr nc,@next                 ; the column is empty
    ld a,e
    cp (hl)
    jr c,@answer
@next:
    inc hl
    djnz @column                ; [[loop {min(map.mask.most, motion.span[0]) + 1}]]
    or a
@answer:
    ccf
    sbc a,a
    pop de
    pop bc
    ret
    %end

; Is the box's middle column on a ladder?
;   out     A  not 0 if so, with Z set from it; the area  that column
hk_ladder_in_box:
    %copy_word(of(1, "FROM"), of(1, "FIRST"))
    %load_middle(0)
    ld ({of(0, "FROM")}),a
    ld ({of(0, "TO")}),a
hk_ladder_in_area:
    call hk_gather_flags
    %with_setting("and", map.ladder)
    ret

; Where the box's middle column has a ladder.
;   out     A  HK_TOUCH_TOP if in the box, and HK_TOUCH_BOTTOM if just below it
hk_ask_ladder:
    call hk_open_for_query
    call hk_ladder_in_box
    ld a,HK_TOUCH_TOP
    call nz,hk_add_sides
    ld hl,{of(1, "TO")}
    inc (hl)
    %copy(of(1, "FROM"), "(hl)")
    call hk_ladder_in_area
    ld a,HK_TOUCH_BOTTOM
    call nz,hk_add_sides
    ld a,(hk_sides)
    ret
%end
%if map.finds
    %scratch("motion", "hk_sought", 2, "ram", "the side to look at, and the flags to look for")
    %scratch("motion", "hk_nearest", 5, "ram", "the found cell's corner and distance, and the middle cell's corner")
    %declare_found_cell()

; Finds the cell nearest to the box's middle that has one of the flags in hk_sought+1: under the box, or beyond the
; side in hk_sought.
;   out     carry set if there is one, and then hk_map_tile, hk_map_column and hk_map_row
hk_ask_cell:
    call hk_open_for_query
    %copy_edges("FROM", "FIRST")
    ld a,(hk_sought)
    ld hl,hk_way_sides+HK_UP
    ld c,HK_UP
@way:
    cp (hl)
    jr z,@side
    dec hl
    dec c
    jp p,@way                   ; [[loop 4]] ways
    jr @search
@side:
    push ix
    call hk_line_ahead
    pop ix
@search:
    %for i = 0 .. 1
        %load_middle(i)
        %cell_start()
    ld (hk_nearest+{i + 3}),a
    %end
    %copy("hk_nearest+2", "HK_NOTHING")
    %start_search("(hk_sought+1)")
    %each_cell("hk_note_cell")
    ld a,(hk_nearest+2)
    cp HK_NOTHING
    ret nc
    ld de,(hk_nearest)
    call hk_locate_cell
    ld (hk_map_column),de
    ld (hk_map_row),hl
    %read_tile()
    %copy("hk_map_tile", "e")
    scf
    ret

; Notes the cell whose corner is E, D, if it is nearer to the middle than any so far.
hk_note_cell:
    %if map.shape_count
    call hk_is_touched
    ret nz
    %end
    push de
    call hk_locate_cell
    pop de
    ret c                       ; no tile is found outside the map
    ld hl,(hk_nearest+3)
    %for i = 0 .. 1
    ld a,{i ? "d" : "e"}
    sub {i ? "h" : "l"}
    jr nc,@apart_{axes[i]}
    neg
@apart_{axes[i]}:
    {i ? "add a,l" : "ld l,a"}
    %end
    ld hl,hk_nearest+2
    cp (hl)
    ret nc
    ld (hl),a
    ld (hk_nearest),de
    ret
%end
%if map.count && map.quick && !map.floor.shaped
    %include "quick.inc"

; The quick way's looks at whole cells. Each answers with the carry set if a cell is outside the map, and otherwise
; with Z clear if one has a flag that stops.
    %for i = 0 .. 1

; Looks at a {i ? "column" : "row"} of cells.
;   in      DE, HL  its first pixel; B  its length less one; C  the flags that stop
hk_scan_{i ? "column" : "row"}:
        %take_block(i ? "" : "b", i ? "b" : "")
hk_scan_{axes[i]}:
        %scan_run(i)
    %end

; Looks for solid in a block of cells.
;   in      DE, HL  its first pixel; B, C  its width and height less one
hk_scan_block:
    %take_block("b", "c")
    inc c
@row:
    push bc
    push hl
    %repeat("push de", map.routine.most ? 1 : 0)
    ld a,{value_of(map.solid)}
    ld c,a
    call hk_scan_x
    %repeat("pop de", map.routine.most ? 1 : 0)
    pop hl
    pop bc
    ret nz
    %next_cell(1)
    dec c
    jr nz,@row                  ; [[loop {motion.span[1] / (map.mask.most + 1) + 2}]]
    ret
%end
