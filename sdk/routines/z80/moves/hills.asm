%# SPDX-License-Identifier: 0BSD
%# How a body that walks on slopes meets the map. sdk/collide/hills.c is its reference.
%include "state.inc"
%scratch("motion", "hk_was_free", 1, "ram", "hk_free before a cell that may be hill")
%scratch("motion", "hk_hill", 2, "ram", "that cell's surface, and the step from it towards the feet: 1 or -1")
%set gaps = map.floor.rect || map.floor.ceiling

%# Sets Z unless the flags in C hold this body. A and HL are lost.
%macro keep_floors()
    %if climbing()
    ld a,(hk_passes)
    and c
    ld a,c
    jr z,@holds{id}
        %with_setting("and", map.solid)
@holds{id}:
    %else
    ld a,c
    %end
    ld hl,hk_map_floors
    and (hl)
%end

%# A = the first row of column E of shape B, and HL points at it.
%macro read_column()
    ld a,e
    %with_setting("and", map.mask)
    push de
    call hk_shape_column
    pop de
%end

; The surface of the floor in column E, in the cell that has row D. Where a slope has no height, its surface is the
; cell's bottom{has_stacks() ? ", unless it goes on in the cell below" : ""}.
;   out     A  its row, or HK_NOTHING; B  its shape, or 0 for no floor; C  its flags; D  the cell's top
;   keeps   E
hk_surface_at:
    ld a,d
%cell_start()
    ld d,a
    push de
    call hk_probe_cell
    pop de

; The same, for the cell at row D whose flags are in C and shape in B.
hk_surface_of:
%keep_floors()
    jr z,@no_floor
    ld a,b
    or a
    jr z,@add
%if map.floor.steep
    sub HK_FIRST_STEEP
    cp HK_FIRST_SLOPE - HK_FIRST_STEEP
    jr c,@none
%end
%read_column()
%if gaps || has_stacks()
    ld l,a
    %cell_start()
    ld a,l
    jr z,@add
    %if gaps
    ld a,b                      ; the column is empty
    cp HK_FIRST_SLOPE
    jr c,@none
    ld a,l
    %end
    %if has_stacks()
    jp hk_thin_surface
    %end
%end
@add:
    add a,d
%if map.thin
    jr c,@none                  ; it is below the window
%end
    ret
@no_floor:
    ld b,a
@none:
    ld a,HK_NOTHING
    ret
%if has_stacks()

; The same, where slope B has no height. A is the cell's size.
hk_thin_surface:
    add a,d
    jr c,@none
    push de
    push bc
    push af
    ld d,a
    push bc
    call hk_probe_cell
    pop de
    ld a,e
    xor c
    %with_setting("and", map.solid)
    jr z,@alike
    and c                       ; a one-way surface must not hide a solid one
    jr z,@alone
    jr @stacked
@alike:
    %if len(map.stacks)
        %table("hk_stacks", map.stacks, "each upper and lower slope that are one")
        %number("HK_STACK_COUNT", len(map.stacks) / 2, "the pairs in hk_stacks")
        %keep_floors()
    jr z,@alone
    ld hl,hk_stacks
    ld c,HK_STACK_COUNT
@stack:
    ld a,(hl)
    inc hl
    cp d
    jr nz,@other
    ld a,(hl)
    cp b
    jr z,@stacked
@other:
    inc hl
    dec c
    jr nz,@stack
    %end
@alone:
    pop af
    pop bc
    pop de
    ret
@stacked:
    pop af
    pop bc
    pop de
@none:
    ld a,HK_NOTHING
    ret
%end

; Makes E the column nearest to the box's middle, in the cell that starts at column E.
;   keeps   BC, D
hk_take_near_column:
%load_middle(0)
    ld (hk_middle),a
    cp e
    ret c
    ld l,a
    ld a,e
%with_setting("or", map.mask)
    ld e,a
    cp l
    ret c
    ld e,l
    ret

; On a slope, a box's lower corner is inside the hill. So of a slope, a walker meets only the column nearest to its feet:
; the ground under them, or else a wall and a ledge. And it passes over a cell that is hill: ground that goes on from the
; cell before it, towards the feet.
;   in      E, D  the cell's corner; C, B  its flags and shape
hk_meet_as_walker:
%copy("hk_was_free", "(hk_free)")
    ld a,b
    cp HK_FIRST_SLOPE
    jr nc,@slope
    push bc
    push de
    call hk_meet_pixels
    pop de
    pop bc
    ld a,(hk_free)
    ld hl,hk_was_free
    cp (hl)
    ret z
    call hk_take_near_column
    call hk_surface_of
%if gaps || map.floor.steep
    cp HK_NOTHING
    ret z
%end
    ld c,a
    jr @met
@slope:
    call hk_take_near_column
    call hk_surface_of
%if map.thin
    cp HK_NOTHING
    ret z
%end
    ld c,a
    ld a,d
%with_setting("or", map.mask)
    ld b,a
    push de
    ld d,e
    call hk_meet_obstacle
    pop de
    ret nc
@met:                           ; no hill that the feet are above rises by more than a pixel in each column
    ld a,(hk_middle)
    sub e
    ret z
    ld b,1
    jr nc,@apart
    neg
    ld b,-1
@apart:
    ld (hk_hill),bc
    add a,c
    jr c,@before
    ld c,a
    ld a,({of(1, "LAST")})
    cp c
    ret nc
@before:                        ; the ground in the column before must be at most a pixel lower
    ld a,(hk_hill+1)
    add a,e
    ld e,a
    call hk_surface_at
    cp HK_NOTHING
    jr nz,@found
    ld a,d                      ; it may be in the cell below
%with_setting("or", map.mask)
    ld d,a
    ld a,(hk_hill)
    cp d
    ret c
    inc d
    call hk_surface_at
@found:
    ld l,a
    ld a,(hk_hill)
    inc a
    cp l
    ret c
%if map.one_ways
    %copy("hk_hill", "l")
    ld a,{value_of(map.solid)}
    and c
    jr z,@one_way
%end
%if map.undersides
    inc b                       ; a solid cell has kept the box out, unless it is so thin that the box is below it
    dec b
    jr z,@hill
    %read_column()
    inc hl
    ld a,{value_of(map.mask)}
    cp (hl)
    jr c,@hill
    ld a,(hl)
    add a,d
    ld l,a
    ld a,({of(1, "FIRST")})
    cp l
    ret nc
%end
@hill:
%copy("hk_free", "(hk_was_free)")
    ret
%if map.one_ways
@one_way:                       ; a one-way floor has not kept the box out, so the feet must be above it
    %if motion.push
    ld a,(hk_way)
    dec a                       ; HK_DOWN
    jr nz,@held
    ld a,(hk_stops)
        %with_setting("cp", map.solid)
    ret z                       ; and stay so, which they do not in a look that goes down through it
@held:
    %end
    %if map.one_way_slopes
    ld a,b
    cp HK_FIRST_SLOPE
    push af
    jr c,@level
    ld a,e
        %cell_start()
    ld e,a
    call hk_take_near_column
    call hk_surface_at
        %if has_stacks()
    cp HK_NOTHING
    jr nz,@near_side
    ld a,d
            %with_setting("or", map.mask)
    inc a
    ld d,a
    call hk_surface_at
    cp HK_NOTHING
    jr nz,@near_side
    pop af
    ret
@near_side:
        %end
    ld (hk_hill),a
@level:
    pop bc
    %end
    ld a,({of(1, "LAST")})
    ld hl,hk_hill
    cp (hl)
    jrx c,@hill
    %if map.one_way_slopes
    rr c                        ; or that slope must be hill itself
    ret c
    ld a,(hk_middle)
    cp e
    jp nz,@before
    %end
    ret
%end
