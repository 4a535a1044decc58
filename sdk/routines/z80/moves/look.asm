%# SPDX-License-Identifier: 0BSD
%# What an area meets: the one question that every move is made of. sdk/collide/look.c is its reference.
%include "state.inc"
%scratch("motion", "hk_cell", 1, "ram", "whether the cell that is being looked at is in the map")
%scratch("motion", "hk_rest", 2, "ram", "the highest ground that the feet could rest on; the column it is followed to")
%scratch("motion", "hk_nearest", 5, "ram", "the found cell's corner and distance, and the middle cell's corner")
%set modes = motion.gathers || map.finds
%set kinds = motion.settles.most && (map.one_ways || motion.platforms) || motion.platforms
%define most_cells(i) = (motion.span[i] + map.mask.least) / (map.mask.least + 1) + 1
%macro forget_actor()
    %if motion.solids
    ld a,HK_NOTHING
    ld (hk_met),a
    %end
%end

; What stops a look, and the kinds of look that have no way.
HK_STOP_SOLID equ 1
HK_STOP_ONE_WAY equ 2
HK_ANY equ $80                  ; the first solid pixel ends it
HK_GATHER equ $C0               ; it collects flags
HK_FIND equ $C1                 ; it notes the cell nearest to the middle
%if map.count

; Turns a pixel of the window into its cell.
;   in      E, D  the pixel
;   out     DE, HL  column and row; carry set if that is outside the map
    %macro locate(outside)
    ld b,d
        %for i = 0 .. 1
            %if i == 1
    ex de,hl
            %end
    ld a,{i ? "b" : "e"}
            %byte_to_cells()
    ld hl,({of(i, "WINDOW")})
    add a,l
    ld l,a
    jr nc,@cell_{axes[i]}
    inc h
@cell_{axes[i]}:
            %check_cell(i, outside)
        %end
    %end
hk_locate_cell:
    %locate("")
    ret

; The cell at a pixel of the window.
;   in      E, D  the pixel
;   out     A  its flags{map.shape_count ? "; B  its shape" : ""}; carry set if it is outside the map
hk_probe_cell:
    %locate("@outside")
    %read_tile()
    %if map.shape_count
    ld b,d
        %if map.shaped_tiles < 256
    ld a,e
    cp {map.shaped_tiles}                        ; no later tile has a shape
    jr nc,@whole
        %end
        %look_up("b", map.shapes)
@whole:
    %end
    %look_up("a", map.flags)
    ret                         ; the carry is clear: no table wraps
@outside:
    %if map.shape_count
    ld b,0
    %end
    ld a,{value_of(map.outside)}
    ret
%end

; The free pixels beyond one side of the box. One-way floors count going down.
;   in      C  way; A  the most that is wanted
;   out     A, hk_free, with Z set from it; IX  the way's axis
;   keeps   C
hk_room_ahead:
    ld b,c
    dec b                       ; HK_DOWN
    ld b,HK_STOP_SOLID
    jr nz,hk_room_of
    ld b,HK_STOP_SOLID | HK_STOP_ONE_WAY

; The same, with HK_STOP bits in B. What the box has entered already does not count: that makes a floor one-way.
hk_room_of:
    ld (hk_free),a
    ld (hk_way),bc
    ld e,a
%forget_actor()
    call hk_axis_of
    ld a,e
    or a
    ret z
    bit 1,c                     ; the area is the strip beyond the box: L to H on this axis
    jr nz,@back
    ld d,(ix+HK_LAST)
    ld l,d
    inc l
    add a,d
    ld h,a
    jr @strip
@back:
    ld d,(ix+HK_FIRST)
    ld h,d
    dec h
    ld a,d
    sub e
    ld l,a
@strip:
%if !map.shape_count
    xor d                       ; a strip that ends in the box's own cells is free
    %cell_start()
    %if motion.solids
    ld d,a
    ld a,(hk_near)
    or d
    %end
    jr z,@done
%end
    ex de,hl
%copy_edges("FROM", "FIRST")
    ld (ix+HK_FROM),e
    ld (ix+HK_TO),d
    push bc
    call hk_look
    pop bc
@done:
    ld a,(hk_free)
    or a
    ret

; Has the box a solid pixel?
hk_body_is_blocked:
%copy_edges("FROM", "FIRST")

; Has the area a solid pixel?
;   out     carry set if so
hk_is_blocked:
    ld hl,HK_ANY + 256 * HK_STOP_SOLID
    ld (hk_way),hl
%copy("hk_free", "h")
%if motion.slopes.most
    xor a
    ld (hk_seen),a
%end
%forget_actor()
    call hk_look
    ld a,(hk_free)
    cp 1
    ret

; Lowers hk_free to the gap before the nearest obstacle in the area: first the actors, and then cell by cell.
;   in      HK_FROM, HK_TO; hk_way; IX  its axis
;   keeps   IX
hk_look:
%if motion.slopes.most
    ld a,(hk_ground+3)
    ld l,a
    ld h,HK_NOTHING
    ld (hk_rest),hl
    ld a,(hk_way)
    dec a                       ; HK_DOWN
    jr nz,@not_standing
    ld a,({of(1, "FROM")})
    sub l
    jr nz,@not_standing
    ld (hk_free),a              ; the feet are on the ground
    ret
@not_standing:
%end
%if motion.solids
    ld a,(hk_near)
    or a
    call nz,hk_look_at_actors
    ld a,(hk_free)
    or a
    ret z
%end
%if map.count && motion.on_map.most
    %skip_unless(motion.on_map, "")
    ld a,(hk_way+1)
    ld b,a
    ld a,{value_of(map.solid)}
    dec b                       ; HK_STOP_SOLID
    jr z,@stops
    ld hl,hk_map_floors
    or (hl)
    %if kinds
    djnz @stops                 ; HK_STOP_ONE_WAY
        %with_setting("xor", map.solid)
    %end
@stops:
    %if motion.slopes.most
    call hk_look_at_cells
    ld a,(hk_way)
    dec a
    ret nz
    ld hl,(hk_rest)
    jp hk_meet_cell_edges
    %else
    jp hk_look_at_cells
    %end
%else
    ret
%end
%if map.count

; Looks at each cell of the area that has one of the flags in A.
hk_look_at_cells:
    ld (hk_stops),a
    ld a,({of(1, "FROM")})
    %cell_start()
@row:
    ld d,a
    ld a,({of(0, "FROM")})
    %cell_start()
@cell:
    ld e,a
    push de
    call hk_probe_cell
    pop de
    ld c,a
    %if map.finds
    rla
    ld (hk_cell),a              ; bit 0 is set outside the map
    %end
    ld a,(hk_stops)
    and c
    jr z,@next
    push de
    call hk_meet_cell
    pop de
    ld a,(hk_free)
    or a
    ret z
@next:
    ld a,e
    %with_setting("or", map.mask)
    ld hl,{of(0, "TO")}
    cp (hl)
    inc a
    jr c,@cell                  ; [[loop {most_cells(0)}]]
    ld a,d
    %with_setting("or", map.mask)
    ld hl,{of(1, "TO")}
    cp (hl)
    inc a
    jr c,@row                   ; [[loop {most_cells(1)}]]
    ret

; Takes in the cell whose corner is E, D, with its flags in C{map.shape_count ? " and its shape in B" : ""}.
hk_meet_cell:
    %copy(of(0, "CORNER"), "e")
    %copy(of(1, "CORNER"), "d")
    %if modes
    ld a,(hk_way)
    cp HK_GATHER
    jr c,@obstacle
        %if map.finds
    jr z,@inside
    ld a,(hk_cell)
    rra
    ret c                       ; no tile is found outside the map
@inside:
        %end
        %if map.shape_count
    push bc
    call hk_meet_shape
    pop bc
    ld hl,hk_free
    ld a,(hl)
    or a
    ret nz
    inc (hl)                    ; the look goes on
        %end
        %if map.finds
    ld a,(hk_way)
    rra
    jp c,hk_note_cell
        %end
    ld hl,hk_found
    ld a,c
    or (hl)
    ld (hl),a
    ret
@obstacle:
    %end
    %if climbing()
    ld a,(hk_passes)
    and c
    jr z,@holds
    ld a,{value_of(map.solid)}
    and c
    ret z
@holds:
    %end
    %if motion.slopes.most
        %skip_unless(motion.slopes, "hk_meet_shape")
    ld hl,hk_seen
    set 0,(hl)
    push bc
    call hk_is_ground
    pop bc
    ret nc
        %copy("hk_seen", "$81")
    ld a,{value_of(map.solid)}
    and c
    jr nz,hk_meet_shape
    ld a,b                      ; a one-way slope holds only the feet
    sub HK_FIRST_SLOPE
    cp HK_FIRST_OBSTACLE - HK_FIRST_SLOPE
    ret c
    %end

; Takes in the cell's pixels: all of it, or its shape a column at a time.
hk_meet_shape:
    %if map.shape_count
    inc b
    dec b
    jr z,@whole
    ld a,({of(0, "CORNER")})
    ld hl,{of(0, "FROM")}
    cp (hl)
    jr nc,@first
    ld a,(hl)
@first:
    ld c,a
        %with_setting("and", map.mask)
    call hk_shape_column
    ld e,c
@column:
    ld a,(hl)
    inc hl
    ld b,(hl)
    inc hl
    cp b
    jr nc,@next                 ; the column is empty
    push hl
    push de
    ld hl,{of(1, "CORNER")}
    or (hl)
    ld c,a
    ld a,b
    dec a
    or (hl)
    ld b,a
    ld d,e
    call hk_meet_obstacle
        %if motion.solids
    jr nc,@no_nearer
            %forget_actor()
@no_nearer:
        %end
    pop de
    pop hl
    ld a,(hk_free)
    or a
    ret z
@next:
    ld a,({of(0, "TO")})
    cp e
    ret z
    inc e
    ld a,e
        %with_setting("and", map.mask)
    jr nz,@column               ; [[loop {map.mask.most + 1}]]
    ret
@whole:
    %end
    ld a,(ix+HK_CORNER)
    ld l,a
    %with_setting("or", map.mask)
    ld h,a
hk_meet_cell_edges:
    %if motion.solids
    call hk_meet_edges
    ret nc
        %forget_actor()
    ret
    %else
    jp hk_meet_edges
    %end
%end

; Takes in an obstacle, if it is in the area.
;   in      E, D  its left and right; C, B  its top and bottom
;   out     carry set if it is the nearest so far
hk_meet_obstacle:
%for i = 0 .. 1
    ld hl,({of(i, "FROM")})
    ld a,h
    cp {i ? "c" : "e"}
    ccf
    ret nc
    ld a,{i ? "b" : "d"}
    cp l
    ccf
    ret nc
%end
    ex de,hl
    ld a,(hk_way)
    rra
    jr nc,hk_meet_edges
    ld l,c
    ld h,b

; Takes in an obstacle by the edge that it shows.
;   in      L, H  its first and last pixels on the way's axis, IX
;   out     carry set if it is the nearest so far
hk_meet_edges:
    ld a,(hk_way)
    cp HK_LEFT
    jr c,@forward
    cp HK_ANY
    ld a,0
    jr nc,@gap
    ld a,(ix+HK_TO)
    sub h
    jr @gap
@forward:
    ld a,l
    sub (ix+HK_FROM)
@gap:
    ccf
    ret nc                      ; it starts before the area
    ld hl,hk_free
    cp (hl)
    ret nc
    ld (hl),a
    ret
%if map.finds

; Notes the cell at HK_CORNER, if it is nearer to the middle than any so far.
hk_note_cell:
    ld hl,(hk_nearest+3)
    %for i = 0 .. 1
    ld a,({of(i, "CORNER")})
    ld {i ? "d" : "e"},a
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
