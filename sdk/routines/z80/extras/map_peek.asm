%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%set sizes = ["hk_map_width", "hk_map_height"]
%# Turns the pixel HL on axis `i` into its cell, and leaves the cells after it in A and `low`. Returns if it is outside.
%macro find_inside(i, low)
    ld a,l
    %for bit = 1 .. cell_shift
    srl h
    rra
    %end
    sub {128 >> cell_shift}
    ld l,a
    jr nc,@cell_{axes[i]}
    dec h
@cell_{axes[i]}:
    ld a,({sizes[i]})
    scf
    sbc a,l
    %if low != ""
    ld {low},a
    %end
    ld a,({sizes[i]}+1)
    sbc a,h
    ret c
%end
%for i = 0 .. 1
    %set speed = "hk_d" + axes[i]

; The short way to judge a move that enters one {i ? "row" : "column"} of cells, all inside the map.
;   in      DE, HL  plus 128: the leading edge's new {axes[i]}, and the box's first {axes[1 - i]}
;           B  its span on {axes[1 - i]}
;   out     carry set if the move is of another kind; otherwise hk_touched, and A  what to take off the new position
hk_map_peek_{axes[i]}:
    ld a,({speed})
    add a,{cell}
    add a,{255 - 2 * cell}
    ret c
    %count_cells("l", "b")
    ld b,a
    %find_inside(1 - i, "c")
    jr nz,@run_inside
    ld a,c
    cp b
    ret c
@run_inside:
    ex de,hl
    ld c,l
    %find_inside(i, "")
    %if i == 0
    ex de,hl
    %end
    %find_cell()
    push bc
    inc b
    %if i == 1
    ld c,{solid}
    ld a,(hk_dy)
    rla
    jr c,@cell
    ld a,(hk_map_floors)
    ld c,a
    %end
@cell:
    ld a,(hl)
    ld de,(hk_map_tiles)
    add a,e
    ld e,a
    jr nc,@flags
    inc d
@flags:
    ld a,(de)
    and {i ? "c" : solid}
    jr nz,@stopped
    %if i == 0
    ld de,(hk_map_width)
    add hl,de
    %else
    inc hl
    %end
    djnz @cell                  ; [[loop {(largest[1 - i] + cell - 2) / cell + 1}]]
    pop bc
    xor a
    ret
@stopped:                       ; take back the pixels that went into the cell
    pop bc
    ld hl,hk_touched
    ld a,({speed})
    rla
    ld a,c
    jr c,@back
    set {2 * i + 1},(hl)                  ; HK_TOUCH_{i ? "BOTTOM" : "RIGHT"}
    and {cell - 1}
    inc a
    ret
@back:
    set {2 * i},(hl)                  ; HK_TOUCH_{i ? "TOP" : "LEFT"}
    or {256 - cell:x}
    ret
%end
