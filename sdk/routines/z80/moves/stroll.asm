%# SPDX-License-Identifier: 0BSD
%# What all strolls share: see ../../moves/stroll.inc. It has no window and makes no look, so it borrows their bytes.
%include "quick.inc"
%include "../../moves/stroll.inc"
%set cell = map.mask.most + 1
%set middle = "hk_ground"
%set surface = "hk_ground+2"
%set level = "hk_free"
%set gap = "hk_free"
%set highest = "hk_way"
%set ahead = "hk_way+1"
%set head = "hk_depth"
%set rough = "hk_seen"
%set flat = "hk_found"
%if map.shape_count
    %table("hk_shape_ends", map.shape_ends, "by shape: the first rows of its left and right columns, or 255 if it is not plain ground")
%end
HK_NO_FLOOR equ 240

; Is the cell in column DE a whole wall, at a row that stays beside the box?
;   in      HL  the box's top; C  its height less one
;   out     Z clear if so
;   keeps   BC, HL
hk_is_wall:
    push hl
    push bc
    ld a,({of(1, "HEADING")})
    rla
    ld a,c
    jr nc,@row
    sub 7
@row:
    add a,l
    ld l,a
    jr nc,@page
    inc h
@page:
    call @find
    ld a,{value_of(map.outside)}
    jr c,@flags
    ld e,(hl)
    ld d,0
%if map.shape_count
    %if map.shaped_tiles < 256
    ld a,e
    cp {map.shaped_tiles}
    jr nc,@whole
    %end
    %look_up("a", map.shapes)
    or a
    ld a,d
    jr nz,@flags
@whole:
%end
%look_up("a", map.flags)
@flags:
%with_setting("and", map.solid)
    pop bc
    pop hl
    ret
@find:
%take_block("", "")
    or a
    ret

; Tries a move in open air, along unbroken ground or against a whole wall.
;   in      DE, HL  the box's first pixel on the map; B, C  its size less one; A  1 to look a pixel ahead
;   out     carry set if it cannot tell; otherwise hk_going and A  how far it goes across and down; hk_sides
hk_stroll:
    ld ({ahead}),a
    push hl
    ld hl,({of(0, "WANTED")})
    inc h
    dec h
    jr z,@forward
    jp m,@left
    add a,l
    ld h,a                      ; L is how far it goes, and H how far it looks
    ld a,e
    add a,b
    cpl
    and {cell - 1}
    cp h
    jr nc,@forward
    ld ({gap}),a                ; it enters a column of cells, which may be a wall
    ex (sp),hl
    push de
    scf
    adc a,b
    add a,e
    ld e,a
    jr nc,@right_page
    inc d
@right_page:
    call hk_is_wall
    pop de
    ex (sp),hl
    jr z,@forward
    ld a,({gap})
    ld h,a
    ld l,a
    %copy("hk_sides", "HK_TOUCH_RIGHT")
@forward:
    xor a
    jr @swept
@left:
    sub l
    ld h,a
    ld a,e
    and {cell - 1}
    cp h
    jr nc,@back
    ld ({gap}),a
    ex (sp),hl
    push de
    ld a,e
    sub {cell}
    ld e,a
    jr nc,@left_page
    dec d
@left_page:
    call hk_is_wall
    pop de
    ex (sp),hl
    jr z,@back
    ld a,({gap})
    ld h,a
    neg
    ld l,a
    %copy("hk_sides", "HK_TOUCH_LEFT")
@back:
    ld a,e
    sub h
    ld e,a
    ld a,h
    jr nc,@swept
    dec d

@swept:                         ; from here, places are counted from the corner of the first cell that it sweeps
    add a,a
    scf
    adc a,b
    rra
    push de
    ld d,a
    ld a,e
    and {cell - 1}
    add a,d
    ld e,a
    add a,l
    ld d,a
    ld ({middle}),de
    pop de
    %copy("hk_going", "l")
    ld a,b
    add a,h
    ld b,a
    pop hl
    ld a,l
    sub 7
    ld l,a
    jr nc,@top_page
    dec h
@top_page:
    and {cell - 1}
    add a,7
    ld ({head}),a
    add a,c
    ld (hk_feet),a
    ld a,c
    add a,15
    ld c,a
%take_block("b", "c")
    inc b
    inc c
    %copy(flat, "(hk_sides)")
    xor a
    ld ({rough}),a
    ld a,HK_NO_FLOOR
    ld ({highest}),a
    ld ({level}),a
@column:
    push bc
    push hl
    ld b,c
    ld c,0                      ; B counts the rows, and C is the top of this one
@cell:
    ld a,(hl)
%if map.flags.same
    add a,low ({map.flags.value})
    ld e,a
    adc a,high ({map.flags.value})
%else
    ld de,({map.flags.name})
    add a,e
    ld e,a
    adc a,d
%end
    sub e
    ld d,a
    ld a,(hk_map_floors)
    ex de,hl
    and (hl)
    ex de,hl
    jr nz,@floor
@below:
%next_cell(1)
    ld a,c
    add a,{cell}
    ld c,a
    djnz @cell                  ; [[loop {(motion.span[1] + 15) / cell + 2}]]
@no_floor:
    ld bc,HK_NO_FLOOR
    jr @whole
@overhead:                      ; it is above the head, which matters only to a box that goes up
    ld ({flat}),a
    ld a,({of(1, "HEADING")})
    rla
    jr nc,@below
    pop hl
    pop bc
    ret
@floor:
    ld a,c
    or a
    jr nz,@beside
    ld a,({head})
    cp {cell}
    jr nc,@overhead
@beside:
    ld a,({highest})
    cp c
    jr c,@lower
    %copy(highest, "c")
@lower:
%if map.shape_count
    ld b,0                      ; B is now its shape
    ld a,(hl)
    %if map.shaped_tiles < 256
    cp {map.shaped_tiles}
    jr nc,@whole
    %end
    ld e,a
    ld d,b
    %look_up("e", map.shapes)
    inc e
    dec e
    jr z,@whole
    ld b,e
    ld hl,hk_shape_ends-2
    add hl,de
    add hl,de
    ld a,(hl)
    or a
    jp p,@ground
    ld ({rough}),a
    jr @no_floor
@ground:
    add a,c
    ld e,a
    inc hl
    ld a,(hl)
    add a,c
    ld d,a
    ld a,e
    jr @join
%end
@whole:
    ld a,c
    ld d,c
@join:                          ; the ground must go on from the last column's, or fall away from the feet
    ld hl,{level}
    sub (hl)
    ld (hl),d
    ld hl,({middle})
    jr z,@joined
    jr c,@rises
%if stride_rise()
    dec a
    jr z,@joined
%end
    ld a,h
    and l
    jp m,@joined
    jr @broken
@rises:
%if stride_rise()
    inc a
    jr z,@joined
%end
    ld a,h
    or l
    jp p,@joined
@broken:
    ld a,1
    ld ({rough}),a
@joined:
%for end = 0 .. 1
    ld a,{end ? "({middle}+1)" : "l"}
    sub {cell}
    ld ({middle}{at(end)}),a
    jr nc,@elsewhere{end}
    %if map.shape_count
    and {cell - 1}
    inc b
    dec b
    jr z,@level{end}
    call hk_shape_column
    add a,c
    jr @surface{end}
@level{end}:
    %end
    ld a,c
@surface{end}:
    ld ({surface}{at(end)}),a
@elsewhere{end}:
%end
    pop hl
    pop bc
%next_cell(0)
    dec b
    jp nz,@column               ; [[loop {(motion.span[0] + 5) / cell + 2}]]

    ld hl,({surface})           ; L where the feet start, and H where they end
    ld de,({of(1, "WANTED")})
    ld bc,({highest})           ; and B is what it looks ahead
    ld a,(hk_feet)
    inc a
    bit 7,d
    jr nz,@in_air
    cp l
    jr nz,@in_air
%if stride_rise()
    bit 0,b                     ; only a step follows slopes
    jr z,@in_air
%end
    ld a,({rough})
    rra
    ret c
    ld a,({flat})
    or a
    jr z,@follow
    ld a,l
    cp c
    scf
    ret nz
@follow:
    ld a,h
    sub l
    ld e,a
@stand:
    ld a,d
    or a
    jr z,@sure
    ld hl,hk_sides
    set 3,(hl)                  ; HK_TOUCH_BOTTOM
@sure:
    ld a,e
    or a
    ret
@in_air:
    ld l,a
    ld a,c
    sub l                       ; the free rows under the feet
    ret c
    ld l,a
    bit 7,d
    jr nz,@sure
    or a
    jr nz,@falls
    ld a,({rough})
    rra
    ret c
    jr @land
@falls:
    ld a,e
    add a,b
    scf
    sbc a,l
    jr c,@sure
@land:
    ld a,h
    cp c
    scf
    ret nz
    ld e,l
    jr @stand
