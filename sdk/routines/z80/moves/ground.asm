%# SPDX-License-Identifier: 0BSD
%# The ground under a body that walks on slopes. sdk/collide/look.c is its reference.
%include "state.inc"
%scratch("motion", "hk_search", 4, "ram", "ground that has been found: as hk_ground")
%scratch("motion", "hk_search_from", 2, "ram", "the highest surface that counts, and the lowest row to look at")
%scratch("motion", "hk_ground_flags", 1, "ram", "")

; On a slope, a box's lower corner is inside the hill. So a look passes over the ground that is under the feet, and the
; ground that goes on from there to both sides. Shapes are numbered by kind: level ground, slopes, and the rest.
HK_FIRST_SLOPE equ {map.first_slope}
HK_FIRST_OBSTACLE equ {map.first_obstacle}

; The cell at the pixel E, D, if it can be stood on.
;   out     A  its flags that hold, with Z set from them; B  its shape
;   keeps   DE
hk_probe_ground:
    push de
    call hk_probe_cell
    pop de
%if climbing()
    ld c,a
    ld a,(hk_passes)
    and c
    ld a,c
    jr z,@holds
    %with_setting("and", map.solid)
@holds:
%end
    ld hl,hk_map_floors
    and (hl)
    ret

; Finds the first ground in a column whose surface is at a row or below. A column of no height has its surface at its
; cell's bottom, so the search starts a row above.
;   in      E  the column; D  that row
;   out     hk_search; A  its surface, or HK_NOTHING
hk_search_ground:
    ld a,e
%cell_start()
    ld (hk_search),a
    ld a,(hk_feet)
    ld hl,hk_depth
    add a,(hl)
    jr nc,@limit
    sbc a,a
@limit:
    ld h,a
    ld l,d
    ld (hk_search_from),hl
    ld a,d
    dec a
%cell_start()
@cell:
    ld d,a
    call hk_probe_ground
    jr z,@next
    ld (hk_ground_flags),a
    ld a,b
    cp HK_FIRST_OBSTACLE
    jr nc,@next
    ld c,d
%if len(map.stacks)
    cp HK_FIRST_SLOPE
    call nc,hk_join_stack
%end
    ld (hk_search+1),bc
    push de
    ld a,e
    call hk_surface
    pop de
    ld hl,hk_search_from
    cp (hl)
    jr nc,@done
@next:
    ld a,d
%with_setting("or", map.mask)
    ld hl,hk_search_from+1
    cp (hl)
    inc a
    jr c,@cell                  ; [[loop {256 / (map.mask.least + 1)}]]
    ld a,HK_NOTHING
    ld (hk_search+1),a
@done:
    ld (hk_search+3),a
    ret
%if len(map.stacks)
    %table("hk_stacks", map.stacks, "an upper slope, a lower one, and the shape of both together")

; If the slope B, in the cell at E, D, goes on in the cell above or below, makes it the shape of both.
;   out     B  the shape; C  its top
;   keeps   DE
hk_join_stack:
    push de
    push bc
    ld a,d
    dec a
    %cell_start()
    ld d,a
    call hk_probe_ground
    pop hl
    push hl
    jr z,@below
    push af
    ld c,h
    call @find
    pop hl
    jr nc,@below
    %copy("hk_ground_flags", "h")
    ld c,d
    pop hl
    pop de
    ret
@below:
    pop hl
    push hl
    ld a,l
    %with_setting("or", map.mask)
    inc a
    ld d,a
    call hk_probe_ground
    ld c,b
    pop hl
    ld b,h
    push hl
    call nz,@find
    pop hl
    ld c,l
    pop de
    ret
@find:                          ; B upper, C lower: carry set and B, if they stack
    push de
    ld hl,hk_stacks
    ld e,{len(map.stacks) / 3}
@stack:
    ld a,(hl)
    inc hl
    ld d,(hl)
    inc hl
    cp b
    jr nz,@other
    ld a,d
    cp c
    jr nz,@other
    ld b,(hl)
    pop de
    scf
    ret
@other:
    inc hl
    dec e
    jr nz,@stack                ; [[loop {len(map.stacks) / 3}]]
    pop de
    or a
    ret
%end

; The surface of some ground at a column.
;   in      B  its shape; C  its cell's top, or HK_NOTHING; A  the column
;   out     A  the row, or HK_NOTHING
;   keeps   BC
hk_surface:
    inc b
    dec b
    jr z,@level
    inc c
    jr z,@nothing
    dec c
%with_setting("and", map.mask)
    call hk_shape_column
    add a,c
    ret nc
    sbc a,a
    ret
@nothing:
    dec c
@level:
    ld a,c
    ret

; Finds the ground under the box as it now stands.
hk_survey:
    ld a,({of(1, "LAST")})
    inc a
    ld d,a

; Finds the first ground under the box's middle whose surface is at row D or below.
hk_find_ground:
%skip_unless(motion.slopes, "")
%load_middle(0)
    ld e,a

; The same in column E.
;   out     hk_ground
hk_find_ground_at:
%copy("hk_feet", "({of(1, "LAST")})")
    call hk_search_ground
%copy_word("hk_ground", "hk_search")
%copy_word("hk_ground+2", "hk_search+2")
    ret

; Follows the ground from the feet out to the cell at E, D. Where the ground starts afresh, as at the end of a pit, its
; first column is a ledge to stand on, and hk_rest is raised to it.
;   out     carry clear if the cell is that ground or under it
hk_is_ground:
    ld hl,(hk_ground)
    ld a,e
    cp l
    jr nz,@aside
    ld a,d
    cp h
    ret
@aside:
    ld a,(hk_rest+1)
    cp e
    jr z,@traced
    ld (hk_search),hl
%copy("hk_rest+1", "e")
%copy("hk_search+2", "(hk_ground+2)")
@column:
    ld a,(hk_search)            ; the last pixel of this column of cells, and in L the first of the next
    ld l,a
    dec l
    cp e
    jr nc,@edge
%with_setting("or", map.mask)
    ld l,a
    inc l
@edge:
    push de
    push hl
    ld bc,(hk_search+1)
    call hk_surface
    pop de
    dec a                       ; the highest surface that would go on from there
    push af
    ld d,a
    ld a,(hk_feet)
    cp d
    jr nc,@search
    inc a
    ld d,a
@search:
    call hk_search_ground
    pop bc
    pop de
    cp b
    jr nc,@goes_on
    ld hl,hk_rest
    cp (hl)
    jr nc,@goes_on
    ld (hl),a
@goes_on:
    ld a,(hk_search)
    cp e
    jr nz,@column               ; [[loop {motion.span[0] / (map.mask.least + 1) + 1}]]
@traced:
    ld a,d
    ld hl,hk_search+1
    cp (hl)
    ret
