%# SPDX-License-Identifier: 0BSD
%# What an area meets: the one question that every move is made of. sdk/collide/look.c is its reference.
%include "state.inc"
%scratch("motion", "hk_among_actors", 1, "ram", "hk_free as the actors left it")
%set kinds = motion.push && has_footing() || motion.platforms

%# Turns the pixel E, D of the window into the column DE and the row HL. Leaves with the carry set if that is outside.
%macro locate(outside)
    ld b,d
    %for i = 0 .. 1
    ld a,{i ? "b" : "e"}
        %byte_to_cells()
        %if is_snug(i)
    ld hl,{of(i, "WINDOW")}
    add a,(hl)
            %with_setting("cp", map.size[i])
    ccf
            %leave("c", outside)
    ld {i ? "l" : "e"},a
    ld {i ? "h" : "d"},0
        %else
    ld hl,({of(i, "WINDOW")})
    add a,l
    ld l,a
    jr nc,@cell_{axes[i]}
    inc h
@cell_{axes[i]}:
            %check_cell(i, outside)
            %repeat("ex de,hl", 1 - i)
        %end
    %end
%end
%if map.count

; Turns a pixel of the window into its cell.
;   in      E, D  the pixel
;   out     DE, HL  column and row; carry set if that is outside the map
hk_locate_cell:
    %locate("")
    ret

; The cell at a pixel of the window.
;   in      E, D  the pixel
;   out     C  its flags{map.shape_count ? "; B  its shape, if it has any flag" : ""}
hk_probe_cell:
    %locate("@outside")
    %read_tile()
    %look_up("c", map.flags)
    %if map.shape_count
    ld b,d
    inc c
    dec c
    ret z
        %if map.shaped_tiles < 256
    ld a,e
    cp HK_SHAPED_TILES
    ret nc
        %end
        %look_up("b", map.shapes)
    %end
    ret
@outside:
    ld a,{value_of(map.outside)}
    ld c,a
    %if map.shape_count
    ld b,0
    %end
    ret
%end

; The free pixels beyond one side of the box. What the box has entered already does not count: that is what makes a
; floor one-way.
;   in      C  way; A  the most that is wanted, from 1; B  HK_STOP bits, for going down
;   out     A, hk_free, with Z set from it
hk_room_of:
    bit 0,c
    jr z,hk_room_across
    bit 1,c
    jp z,hk_room_below
    jp hk_room_up

; The same, if the way is across.
hk_room_across:
    bit 1,c
    jp nz,hk_room_left
%for way in [0, 2, 3, 1]
    %set i = way & 1
    %set edge = way < 2 ? "h" : "l"

; The same, going {way_name(way)}. The area to look at is the strip beyond that side.
hk_room_{way_name(way)}:
    %if way == 1
    ld b,HK_STOP_SOLID | HK_STOP_ONE_WAY
hk_room_below:
    %end
    ld (hk_free),a
    ld d,a
    ld hl,({of(i, "FIRST")})
    %if way < 2
    add a,h
    %else
    ld a,l
    sub d
    %end
    ld e,a
    %if way != 1
    ld b,HK_STOP_SOLID
    %end
    %if !stops_within_cell(way)
        %if map.count
            %if stops_only_others(way)
                %skip_unless(motion.slopes, "@look")
    ld a,e
            %end
    xor {edge}                       ; no cell stops a strip that ends in the box's own cells
            %cell_start()
    jr nz,@look
        %end
        %if motion.solids
            %if map.count
    set 7,b                     ; HK_ONLY_ACTORS
            %end
    ld a,(hk_near)
    or a
    jr nz,@look
        %end
    or d
    ret
@look:
    %end
    %if way < 2
    inc h
    ld l,h
    ld h,e
    ld ({of(i, "FROM")}),hl
    ld h,l
    %else
    dec l
    ld h,l
    ld l,e
    ld ({of(i, "FROM")}),hl
    %end
    ld l,HK_{upper(way_name(way))}
    ld (hk_way),hl
    %copy_word(of(1 - i, "FROM"), of(1 - i, "FIRST"))
    jp hk_look
%end

; Has the box a solid pixel?
hk_body_is_blocked:
%copy_edges("FROM", "FIRST")

; Has the area a solid pixel?
;   out     Z set if so
hk_is_blocked:
%copy("hk_way", "HK_ANY")
%copy("hk_free", 1)
    ld b,HK_STOP_SOLID

; Lowers hk_free to the gap before the nearest obstacle in the area: first the actors, and then cell by cell.
;   in      HK_FROM, HK_TO; hk_way; B  HK_STOP bits
;   out     A, hk_free, with Z set from it{motion.riders ? "; hk_met" : ""}
hk_look:
%if motion.solids
    ld a,(hk_near)
    or a
    jr z,@map
    push bc
    call hk_look_at_actors
    pop bc
    ld a,(hk_free)
    or a
    ret z
    %if map.count
    bit 7,b                     ; HK_ONLY_ACTORS
    ret nz
    %end
    %if motion.riders
    ld (hk_among_actors),a
    %end
@map:
%end
%if map.count && motion.on_map.most
    %skip_unless(motion.on_map, "@done")
    ld a,{value_of(map.solid)}  ; the flags that those bits stand for
    dec b                       ; HK_STOP_SOLID
    jr z,@stops
    ld hl,hk_map_floors
    or (hl)
    %if kinds
    djnz @stops                 ; HK_STOP_ONE_WAY
        %with_setting("xor", map.solid)
    %end
@stops:
    ld (hk_stops),a
    %if map.thin && motion.slopes.most
    ld a,(hk_way)
    dec a                       ; HK_DOWN
    cp 1
    ld a,({of(1, "FROM")})
    sbc a,0                     ; a surface of no height belongs to the cell above it
    %else
    ld a,({of(1, "FROM")})
    %end
    %each_cell("hk_meet_cell")
    %if motion.riders
    ld a,(hk_free)
    ld hl,hk_among_actors
    cp (hl)
    jr z,@done
        %copy("hk_met", "HK_NOTHING")
    %end
%end
@done:
    ld a,(hk_free)
    or a
    ret
%if map.count

; Takes in the cell whose corner is E, D, with its flags in C{map.shape_count ? " and its shape in B" : ""}.
hk_meet_cell:
    %if climbing()
    ld a,(hk_passes)            ; a climber passes the top of a ladder, unless that is solid
    and c
    jr z,@holds
    ld a,{value_of(map.solid)}
    and c
    ret z
@holds:
    %end
    %if motion.slopes.least
    jp hk_meet_as_walker
    %elif motion.slopes.most
    ld a,(hk_mover_slopes)
    or a
    jp nz,hk_meet_as_walker
    %end

; Takes in the cell's pixels: all of it, a rectangle, or another shape a column at a time.
hk_meet_pixels:
    %if map.floor.slab || map.floor.rect || has_columns()
    ld a,b
    or a
    jr z,@whole
        %if map.floor.slab || map.floor.rect
            %if has_columns()
    cp HK_FIRST_CEILING
    jp nc,hk_meet_columns
            %end
            %set edges = []
            %for shape = 0 .. map.first.ceiling - 2
                %for edge in [1, 3, 2, 0]
                    %set edges = edges + [map.rects[edge].values[shape]]
                %end
            %end
            %table("hk_rects", edges, "by shape, from 1: a rectangle's top, bottom, right and left in its cell")
    ld l,b
    ld h,0
            %repeat("add hl,hl", 2)
    ld bc,hk_rects-4
    add hl,bc
            %for edge in [["c", "d"], ["b", "d"], ["d", "e"], ["e", "e"]]
    ld a,(hl)
    or {edge[1]}
    ld {edge[0]},a
                %repeat("inc hl", edge[0] != "e")
            %end
    jp hk_meet_obstacle
        %else
    jp hk_meet_columns
        %end
@whole:
    %end
    ld a,(hk_way)
    rra
    jr nc,@along
    ld e,d
@along:
    ld a,e
    %with_setting("or", map.mask)
    ld d,a
    jp hk_meet_edges
    %if has_columns()

; Takes in each column of shape B, in the cell whose corner is E, D, that is in the area.
hk_meet_columns:
    ld a,({of(0, "FROM")})
    cp e
    jr nc,@first
    ld a,e
@first:
    ld e,a
    push de
        %with_setting("and", map.mask)
    call hk_shape_column
    pop de
@column:
    ld a,(hl)
    inc hl
    cp (hl)
    jr nc,@next                 ; the column is empty
    or d
    ld c,a
    ld a,(hl)
    dec a
    or d
    ld b,a
    push hl
    push de
    ld d,e
    call hk_meet_obstacle
    pop de
    pop hl
    ld a,(hk_free)
    or a
    ret z
@next:
    ld a,({of(0, "TO")})
    cp e
    ret z
    inc hl
    inc e
    ld a,e
        %with_setting("and", map.mask)
    jr nz,@column
    ret
    %end
%end

; Takes in an obstacle, if it is in the area.
;   in      E, D  its left and right; C, B  its top and bottom
;   out     carry set if it is the nearest so far
;   keeps   BC
hk_meet_obstacle:
%for i = 0 .. 1
    %if i == 1 && map.thin && motion.slopes.most
    ld a,(hk_way)               ; a surface of no height is in no row, but a box cannot cross it
    rra
    jr c,@down_or_up
    %end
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
    ld a,(hk_way)
    rra
    jr nc,hk_meet_edges
@down_or_up:
    ld e,c
    ld d,b

; Takes in an obstacle by the edge that it shows.
;   in      E, D  its first and last pixels on the way's axis
;   out     carry set if it is the nearest so far
hk_meet_edges:
    ld hl,(hk_way)
    ld a,l
    cp HK_LEFT
    jr c,@forward
    sub HK_ANY
    jr z,@near
    ld a,h
    sub d
    jr @gap
@forward:
    ld a,e
    sub h
@gap:
    ccf
    ret nc                      ; it starts before the area
@near:
    ld hl,hk_free
    cp (hl)
    ret nc
    ld (hl),a
    ret
