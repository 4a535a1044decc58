%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Finds the cells under a box along one axis.
;   in      HL  position; E  offset plus 128; D  span
;   out     HL  the first cell, signed; A  how many more
;   keeps   BC
hk_map_cover:
    ld a,l
    add a,e
    ld e,a
    ld a,h
    adc a,0
    rra                         ; the sum has 17 bits
    ld h,a
    ld a,e
    rra
%for bit = 2 .. cell_shift
    srl h
    rra
%end
    sub {128 >> cell_shift}                       ; the 128 that offsets are raised by, in cells
    ld l,a
    jr nc,@span
    dec h
@span:
    %count_cells("e", "d")
%if mixed_cells
    ld d,a
    ld a,(hk_map_mask)
    cp 7
    ld a,d
    ret z
    sra h                       ; cells of 16 are pairs of the cells of 8 found above
    rr l
    adc a,0
    rra
%end
    ret

; Cuts a run of cells to the map. If some were outside, hk_found gets the outside flags.
;   in      HL  the first cell, signed; C  how many more; DE  the map's size
;   out     carry set if none is left; otherwise HL and C
;   keeps   B
hk_map_clip:
    bit 7,h
    jr nz,@before
@far_end:
    ld a,e
    scf
    sbc a,l
    ld e,a
    ld a,d
    sbc a,h
    jr c,@outside
    ret nz
    ld a,e
    cp c
    ret nc
    ld c,e
    or a
@outside:
    ld a,(hk_map_outside)
    ld (hk_found),a
    ret
@before:
    call @outside
    ld a,l
    add a,c
    ccf
    ret c
    ld c,a
    ld hl,0
    jr @far_end

; Gathers the flags of a block of cells.
;   in      HL, DE  the first column and row, signed; C, B  how many more of each
;   out     A  every flag that one of them has
hk_map_gather:
    xor a
    ld (hk_found),a
    push de
    ld de,(hk_map_width)
    call hk_map_clip
    ex (sp),hl
    ld a,c
    ld c,b
    ld b,a
    ld de,(hk_map_height)
    call nc,hk_map_clip
    pop de
    ld a,(hk_found)
    ret c
    %find_cell()
    inc b
    inc c
    ld a,(hk_found)
@row:
    push bc
    push hl
    ld c,a
    ex de,hl
@cell:
    ld a,(de)
    inc de
    ld hl,(hk_map_tiles)
    add a,l
    ld l,a
    jr nc,@flags
    inc h
@flags:
    ld a,(hl)
    or c
    ld c,a
    djnz @cell                  ; [[loop {(largest[0] + cell - 2) / cell + 1}]]
    pop hl
    pop bc
    dec c
    ret z
    ld de,(hk_map_width)
    add hl,de
    jp @row                     ; [[loop {(largest[1] + cell - 2) / cell + 1}]]
%macro cover(i)
    ld hl,(hk_a_{axes[i]})
    ld de,(hk_a_box{box_at[i]})
    call hk_map_cover
%end

; The flags under hk_a.
;   out     A  every flag of the cells that it covers
hk_map_under:
    %cover(1)
    ld b,a
    push hl
    %cover(0)
    ld c,a
    pop de
    jp hk_map_gather
%for i = 0 .. 1
    %set n = axes[i]

; Moves hk_a by hk_d{n}, looking at each {i ? "row" : "column"} of cells that it would enter, the nearest first.
;   out     HL  its new {n}
hk_map_step_{n}:
    ld a,(hk_d{n})
    ld b,a
    ld c,a
    ld hl,(hk_a_box{box_at[i]})
    ld a,(hk_a_{n})
    add a,l
    bit 7,b
    jr z,@forward
    ld l,a
    xor a
    sub b
    ld c,a
    ld a,l
    jr @aimed
@forward:
    add a,h
    cpl
@aimed:
    %if mixed_cells
    ld hl,hk_map_mask
    and (hl)                    ; the pixels left in the leading edge's cell
    %else
    and {cell - 1}                      ; the pixels left in the leading edge's cell
    %end
    ld e,0                      ; lines passed
@line:
    cp c
    jrx nc,@move
    ld d,a
    push bc
    push de
    ld c,e
    %cover(i)
    bit 7,b
    ld b,0
    jr nz,@behind
    add a,c
    ld c,a
    add hl,bc
    inc hl
    jr @look
@behind:
    scf
    sbc hl,bc
@look:
    push hl
    %cover(1 - i)
    %if i == 0
    ex de,hl
    pop hl
    ld c,b
    ld b,a
    %else
    pop de
    ld c,a
    %end
    call hk_map_gather
    pop de
    pop bc
    %if i == 0
    and {solid}
    %else
    ld hl,(hk_map_floors)
    bit 7,b
    jr z,@judge
    ld l,{solid}
@judge:
    and l
    %end
    ld a,d
    jr nz,@move
    inc e
    %if mixed_cells
    ld hl,hk_map_mask
    add a,(hl)
    inc a
    %else
    add a,{cell}
    %end
    jrx @line                   ; [[loop {128 / cell + 1}]]
@move:
    ld hl,(hk_a_{n})
    ld e,HK_TOUCH_{i ? "BOTTOM" : "RIGHT"}
    jp hk_advance
%end
