%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%macro take(variable, table)
    lda @{table},x
    sta {variable}
%end
%macro column(table, before, after)
@{table}:
    %for map in maps
    .byte {before}{upper(map)}{after}
    %end
%end
%macro addresses(table)
    %for half in ["lo", "hi"]
@{table}_{half}:
        %for map in maps
    .byte {half == "lo" ? "<" : ">"}{map}_{table}
        %end
    %end
%end

; Chooses the map for all the map routines. Call it before any of them.
;   in      A  a map's _MAP constant
;   out     hk_map_cells points at its cells; one-way floors hold (hk_map_floors)
;   keeps   Y
%cost("hk_map_select")
.export hk_map_select
hk_map_select:
    tax
%for table in ["cells", "rows", "flags"]
    %set variable = table == "flags" ? "hk_map_tiles" : "hk_map_" + table
    %take(variable, table + "_lo")
    %take(variable + "+1", table + "_hi")
%end
    %take("hk_map_size_lo", "width_lo")
    %take("hk_map_size_hi", "width_hi")
    %take("hk_map_size_lo+1", "height_lo")
    %take("hk_map_size_hi+1", "height_hi")
    %take("hk_map_outside", "outside")
%if mixed_cells
    %take("hk_map_mask", "mask")
%end
    lda #{floors}
    sta hk_map_floors
    rts
%for table in ["cells", "rows", "flags"]
    %addresses(table)
%end
%column("width_lo", "<", "_WIDTH")
%column("width_hi", ">", "_WIDTH")
%column("height_lo", "<", "_HEIGHT")
%column("height_hi", ">", "_HEIGHT")
%column("outside", "", "_OUTSIDE")
%if mixed_cells
    %column("mask", "", "_CELL-1")
%end

; The flags at a pixel of the map.
;   in      hk_x, hk_y  the pixel, each a word
;   out     A  its flags
;   keeps   nothing
%cost("hk_map_at")
.export hk_map_at
hk_map_at:
%for i = 0 .. 1
    lda hk_{axes[i]}+1
    sta hk_cell_hi{at[i]}
    lda hk_{axes[i]}
    %for bit = 1 .. cell_shift
    lsr hk_cell_hi{at[i]}
    ror a
    %end
    %if mixed_cells
    ldx hk_map_mask
    cpx #7
    beq @small_{axes[i]}
    lsr hk_cell_hi{at[i]}
    ror a
@small_{axes[i]}:
    %end
    sta hk_cell_lo{at[i]}
    cmp hk_map_size_lo{at[i]}
    lda hk_cell_hi{at[i]}
    sbc hk_map_size_hi{at[i]}
    jcs @outside
%end
    %find_cell()
    ldy #0
    lda (hk_pointer),y
    tay
    lda (hk_map_tiles),y
    rts
@outside:
    lda hk_map_outside
    rts
%if wrappers

; The C entry points of the maps.
_hk_map_select:
    jmp hk_map_select
_hk_map_use_cells:
    sta hk_map_cells
    stx hk_map_cells+1
    rts
_hk_map_at:
    sta hk_y
    stx hk_y+1
    jsr popax
    sta hk_x
    stx hk_x+1
    jsr hk_map_at
    %return_byte()
%end
