%# SPDX-License-Identifier: 0BSD
%# The slower ways to a cell.
%include "cells.inc"

; Points HL at the cell of column DE and row HL, by shifting and adding.
hk_map_multiply:
    push hl
    ld hl,(hk_map_cells)
    ld bc,{value_of(map.stride[0])}
    call @bit
    pop de
    ld bc,{value_of(map.stride[1])}
@bit:
    srl d
    rr e
    jr nc,@double
    add hl,bc
@double:
    sla c
    rl b
    ld a,d
    or e
    jr nz,@bit                  ; [[loop 12]]: a map has at most 4096 cells a side
    ret

; The tile of column DE and row HL, from the game's own routine if the chosen map has one.
;   out     A  the tile
hk_map_ask_game:
%if !map.routine.same
    ld a,(hk_map_routine)
%end
%if map.routine.least == 0
    or a
    jr nz,@ask
    %point_at_cell()
    ld a,(hl)
    ret
@ask:
%end
%for r = 1 .. len(map.routines)
    %if r < len(map.routines)
    cp {r}
    jr nz,@not{r}
    %end
    ld a,e
    push ix
    push iy
    call {map.routines[r - 1]}
    pop iy
    pop ix
    ret
    %if r < len(map.routines)
@not{r}:
    %end
%end
%if len(map.routines) == 0
    ret
%end
