%# SPDX-License-Identifier: 0BSD
%# The slower ways to a cell.
%include "cells.inc"
%scratch("motion", "hk_map_factor", 4, "ram", "a stride and a count of cells, while they are multiplied")

; Points hk_map_pointer at the cell in hk_map_cell, or at its line, by shifting and adding.
;   keeps   X
hk_map_multiply:
%copy("hk_map_pointer", "hk_map_cells")
%set minor = map.major < 0 ? -1 : 1 - map.major
%if minor >= 0 && map.wide[minor]
    lda hk_map_cell_hi{at(minor)}
    clc
    adc hk_map_cells+1
    sta hk_map_pointer+1
%else
    %copy("hk_map_pointer+1", "hk_map_cells+1")
%end
%for i in map.major < 0 ? [0, 1] : [map.major]
    %copy("hk_map_factor", low_of(map.stride[i]))
    %copy("hk_map_factor+1", high_of(map.stride[i]))
    %copy("hk_map_factor+2", "hk_map_cell" + at(i))
    %copy("hk_map_factor+3", map.wide[i] ? "hk_map_cell_hi" + at(i) : "#0")
    %if map.major < 0 && i == 0
    jsr @bit
    %end
%end
@bit:
    lsr hk_map_factor+3
    ror hk_map_factor+2
    bcc @double
    clc
%for half in ["", "+1"]
    lda hk_map_pointer{half}
    adc hk_map_factor{half}
    sta hk_map_pointer{half}
%end
@double:
    asl hk_map_factor
    rol hk_map_factor+1
    lda hk_map_factor+2
    ora hk_map_factor+3
    bne @bit                    ; [[loop 12]]: a map has at most 4096 cells a side
    rts

; The tile of the cell in hk_map_cell, from the game's own routine if the chosen map has one.
;   out     A  the tile
hk_map_ask_game:
%if map.routine.least == 0
    lda hk_map_routine
    bne @ask
    %point_at_cell()
    lda (hk_map_pointer),y
    rts
@ask:
%end
%if wrappers
    lda hk_map_cell
    jsr pusha
    lda hk_map_cell+1
%else
    ldx hk_map_cell
    ldy hk_map_cell+1
%end
%for r = 1 .. len(map.routines)
    %if r < len(map.routines)
        %set spare = wrappers ? "x" : "a"
    ld{spare} hk_map_routine
    {wrappers ? "cpx" : "cmp"} #{r}
    bne @not{r}
    %end
    jsr {map.routines[r - 1]}
    rts
    %if r < len(map.routines)
@not{r}:
    %end
%end
%if len(map.routines) == 0
    rts
%end
