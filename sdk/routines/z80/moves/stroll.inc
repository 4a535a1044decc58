%# SPDX-License-Identifier: 0BSD
%# A stroll: see ../../moves/stroll.inc.
%include "quick.inc"
%include "../../moves/stroll.inc"

%# Sets Z unless tile A is a floor. DE is lost.
%macro test_floor()
    add a,low ({map.flags.value})
    ld e,a
    adc a,high ({map.flags.value})
    sub e
    ld d,a
    ld a,(de)
    %with_setting("and", map.floors)
%end

%# A = where the tile at HL is in hk_ramp_tops, or HK_NOTHING. HL is lost.
%macro find_ramp()
    ld a,(hl)
    %if map.shaped_tiles < 256
    cp HK_SHAPED_TILES
    ld l,0
    jr nc,@ramp{id}
    %end
    %index("hk_tile_ramps")
    ld l,(hl)
@ramp{id}:
    ld a,l
%end

%# A = ramp E's first row in column A, which D counts from its back edge. HL is lost.
%macro ramp_top()
    xor d
    or e
    %index("hk_ramp_tops")
    ld a,(hl)
%end

%macro stroll(mover)
    %set name = "HK_" + mover.body.upper
    %set cell = map.mask.most + 1
    %declare_stroll(mover)

    %note_stroll()
;   in      DE, HL  the feet's pixel on the map, less a cell across and {name}_ROWS_ABOVE cells down; HK_WANTED
;   out     A  how far it goes down; carry set if it cannot tell
{mover.label}_stroll:
    ld a,e                      ; C is the feet's column in their cell, and B their level
    and HK_MAP_MASK
    ld c,a
    ld a,l
    and HK_MAP_MASK
    inc a
    ld b,a
    %take_cells(0, "2", 0)
    %take_cells(1, name + "_ROWS_ABOVE + 1", 0)
    %repeat("push bc", map.method == "multiply")
    %point_at_cell()
    %repeat("pop bc", map.method == "multiply")
    ld (hk_first_cell),hl       ; down the feet's column, to their cell
    %next_cell(0)
    %for pass = 2 .. rows_above(mover)
        %next_cell(1)
    %end
    %copy("hk_above", "(hl)")
    %next_cell(1)
    ld a,(hl)
    %test_floor()
    jr nz,@in_cell
    ld a,b                      ; the feet's own cell is open, so they must be on the next one
    sub HK_CELL_SIDE
    ret c
    ld b,a
    %next_cell(1)
    ld a,(hl)
    %test_floor()
    jr nz,@ground
    scf
    ret
@in_cell:
    ld a,(hk_above)              ; no other floor may be just above the ground
    %test_floor()
    scf
    ret nz
@ground:
    %find_ramp()
    ld e,a
    add a,1                     ; HK_NOTHING
    ret c
    ld a,c
    or e
    %index("hk_ramp_tops")
    ld a,(hl)
    cp b
    scf
    ret nz                      ; the feet are not on it
    ld hl,({of(0, "WANTED")})
    xor a
    or h
    ret z
    ld a,l
    ld d,0
    ld h,{name}_LEAD_RIGHT
    jp p,@aimed
    neg
    ld d,HK_MAP_MASK
    ld h,{name}_LEAD_LEFT
@aimed:
    ld l,a
    ld a,c
    xor d
    ld c,a
    add a,l
    ld l,a                      ; the feet go from column C to L
    add a,h
    cp HK_CELL_SIDE
    jrx c,@within               ; the box stays in the feet's column of cells
    %if lead_of(mover, 1) + 4 > cell
    add a,256 - 2 * HK_CELL_SIDE
    ret c                       ; it reaches beyond the next
    %end
    ld a,c
    add a,h
    ld c,l
    cp HK_CELL_SIDE + 1
    jr c,@next_column           ; it enters the next column
    ld a,c
    cp HK_CELL_SIDE
    jr nc,@next_column          ; the feet do
    %ramp_top()
    sub b
    ret z
    jrx c,@rises
@next_column:
    ld a,c                      ; the level where they end, or else where they leave this cell
    cp HK_CELL_SIDE
    jr c,@goal
    ld a,HK_MAP_MASK
@goal:
    %ramp_top()
    ld (hk_goal),a
    ld a,HK_MAP_MASK
    %ramp_top()
    ld (hk_seam),a
    push de
    push bc
    ld hl,(hk_first_cell)       ; down the next column, to its first floor
    inc d
    dec d
    jr nz,@column
    %next_cell(0)
    %next_cell(0)
@column:
    inc b                       ; the row below the ground's is in reach only from inside that
    dec b
    ld bc,256 * ({name}_ROWS_ABOVE + 3) - {name}_ROWS_ABOVE * HK_CELL_SIDE
    jr nz,@cell
    %next_cell(1)
    dec b
@cell:
    ld a,(hl)
    %test_floor()
    jr nz,@floor
    %next_cell(1)
    ld a,c
    add a,HK_CELL_SIDE
    ld c,a
    djnz @cell
    pop bc
    pop de
    ld a,HK_MAP_MASK
    cp c
    ret c
    jr @same_cell
@floor:
    %copy("hk_floor_row", "c")
    %find_ramp()
    pop bc
    pop de
    ld e,a
    add a,1                     ; HK_NOTHING
    ret c
    xor a
    %ramp_top()
    ld hl,hk_floor_row
    add a,(hl)
    ld hl,hk_seam
    sub (hl)
    inc a                       ; 0, 1 or 2 if it goes on a pixel higher, level or a pixel lower
    scf
    ret m
    ld l,a
    ld a,c
    sub HK_CELL_SIDE
    jr c,@same_cell
    ld c,l                      ; the feet end on that floor
    %ramp_top()
    ld hl,hk_floor_row
    add a,(hl)
    sub b
    ld e,a
    ld a,2
    cp c
    ret c
    ld a,c                      ; the feet may be highest at the seam
    cp 1
    ld a,(hk_seam)
    sbc a,b
    cp e
    jp m,@peak
    ld a,e
    jr @peak
@same_cell:
    ld a,(hk_goal)
    jr @from_level
@within:
    ld a,l
    %ramp_top()
@from_level:
    sub b
@rises:
    ld e,a
@peak:                          ; they go down by E, and by A at their highest
    or a
    ld d,a
    ld a,e
    ret p
    %if map.undersides
    scf                         ; a slab may be overhead
    %else
    ld a,b                      ; the head must stay in its row of cells
    sub {name}_TALLNESS
    and HK_MAP_MASK
    add a,d
    ccf
    ld a,e
    %end
    ret
%end

%# Makes the step and returns, if a stroll can tell how it ends.
%macro try_stroll(mover, cursor)
    %set g = mover.body.group
    ld a,({of(1, "HEADING")})   ; for a stroll it must not be rising, dropping through floors, or fast
    rla
    jrx c,@no_stroll
    %if map.one_ways
    ld a,(hk_map_floors)
        %with_setting("cp", map.floors)
    jrx nz,@no_stroll
    %end
    ld a,({of(0, "WANTED")})
    add a,HK_STROLL_SPEED
    cp 2 * HK_STROLL_SPEED + 1
    jrx nc,@no_stroll
    %repeat("push bc", needs_cursor(g, cursor))
    %load_position(g, 0, cursor)
    %add_edge(mover, 0, stroll_start(mover, 0))
    push hl
    %load_position(g, 1, cursor)
    %add_edge(mover, 3, stroll_start(mover, 1))
    pop de
    call {mover.label}_stroll
    %repeat("pop bc", needs_cursor(g, cursor))
    jrx c,@no_stroll
    ld e,a                      ; a move into another page of the position is left to the slow way
    %load_field("a", g, g.low[1], cursor)
    add a,e
    ld d,a
    rra
    xor e
    jp m,@no_stroll
    ld a,({of(0, "WANTED")})
    ld e,a
    %point_at(g, g.low[0], cursor)
    ld a,e
    add a,{field_operand(g.low[0], cursor)}
    rra
    xor e
    jp m,@no_stroll
    ld a,e
    add a,{field_operand(g.low[0], cursor)}
    ld {field_operand(g.low[0], cursor)},a
    %store_field("d", g, g.low[1], cursor)
    ld a,({of(1, "HEADING")})
    or a
    ret z
    %if g.fraction
    xor a
        %store_fraction(g, 1, cursor)
    %end
    ld a,HK_TOUCH_BOTTOM
    ret
@no_stroll:
%end
