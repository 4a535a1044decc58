%# SPDX-License-Identifier: 0BSD
%# hk_map_select and hk_map_at.
%include "cells.inc"
%declare_point()
%variable("hk_map_cells", 2, "public kept", "where the chosen map's cells are: the game may point it at a copy in RAM")
%variable("hk_map_floors", 1, "public kept", "the flags that stop a falling box: solid alone lets it through one-way floors")
%on_init("hk_map_select_first")
%prototype("void", "hk_map_select(uint8_t map)", "Chooses a map by its _MAP constant.")
%prototype("void", "hk_map_use_cells(const uint8_t *cells)", "Reads the chosen map's cells from here instead, such as a copy in RAM.")
%prototype("uint8_t", "hk_map_at(uint16_t x, uint16_t y)", "The flags at a pixel.")
%macro column(label, half, values)
@{label}:
    %for value in values
    .byte {half}({value})
    %end
%end
%if len(map.aliases)

; Maps with the same flags share one table.
    %for alias in map.aliases
    .export {alias.name}
{alias.name} = {alias.target}
    %end
%end

; hk_init chooses the first map.
hk_map_select_first:
    lda #0

; Chooses the map for all the map routines, by copying those of its figures in which the maps differ.
;   in      A  a map's _MAP constant
;   out     hk_map_cells points at its cells; one-way floors hold (hk_map_floors)
;   keeps   Y
%entry("hk_map_select")
%if wrappers
_hk_map_select:
%end
%if map.count > 1
    %variable("hk_map_number", 1, "public kept", "the chosen map")
    sta hk_map_number
%end
    tax
%copy("hk_map_cells", "@cells_lo,x")
%copy("hk_map_cells+1", "@cells_hi,x")
%for setting in map.settings
    %variable(setting.name, setting.size, "", setting.meaning)
    %copy(setting.name, "@{setting.name}_lo,x")
    %if setting.size == 2
        %copy("{setting.name}+1", "@{setting.name}_hi,x")
    %end
%end
%copy("hk_map_floors", byte_of(map.floors))
    rts
%column("cells_lo", "<", map.cells)
%column("cells_hi", ">", map.cells)
%for setting in map.settings
    %column("{setting.name}_lo", "<", setting.values)
    %if setting.size == 2
        %column("{setting.name}_hi", ">", setting.values)
    %end
%end

; The flags at a pixel: those of its cell's tile, if it is inside that tile's shape.
;   in      hk_x, hk_y  the pixel, each a word
;   out     A  its flags
;   keeps   nothing
%entry("hk_map_at")
%scratch("motion", "hk_map_pixel", 2, "ram", "the pixel's place in its cell")
%for i = 0 .. 1
    %set high = "hk_map_cell_hi" + at(i)
    %set shift = map.shift[i]
    ; The pixel's {i ? "row" : "column"} of cells, which must be in the map.
    %if shift.least == 0 && shift.most == 0
        %copy(high, "hk_{axes[i]}+1")
    lda hk_{axes[i]}
    %else
    lda hk_{axes[i]}                    ; from the map's origin, in 17 bits
    clc
    adc {low_of(shift)}
    tax
    lda hk_{axes[i]}+1
    adc {high_of(shift)}
    sta {high}
    lda {high_of(shift)}
    adc #0
    jne @outside
    txa
    %end
    %if map.shape_count
    tax
    and {byte_of(map.mask)}
    sta hk_map_pixel{at(i)}
    txa
    %end
    %to_cells(high)
    sta hk_map_cell{at(i)}
    %if !map.wide[i]
    ldx {high}
    jne @outside
    %end
    %check_cell(i, "@outside")
%end
%read_tile()
%if map.finds
    %tell_cell()
%end
%if map.shape_count
    %if map.shaped_tiles < 256
        %number("HK_SHAPED_TILES", map.shaped_tiles, "no later tile has a shape")
    cpy #HK_SHAPED_TILES
    bcs @whole
    %end
    %look_up(map.shapes)
    beq @whole
    sty hk_map_cell
    tax
    lda hk_map_pixel
    jsr hk_shape_column
    cmp hk_map_pixel+1
    beq @not_above
    bcs @beside
@not_above:
    iny
    lda hk_map_pixel+1
    cmp (hk_map_pointer),y
    bcs @beside
    ldy hk_map_cell
@whole:
%end
%look_up(map.flags)
    rts
%if map.shape_count
@beside:
    lda #0
    rts
%end
@outside:
    lda {byte_of(map.outside)}
    rts
%if map.shape_count

; Finds one column of a shape.
;   in      X  the shape; A  the column
;   out     A  its first row. hk_map_pointer and Y reach that, and the next byte is the row after its last.
;   keeps   X
hk_shape_column:
    asl a
    tay
    %copy("hk_map_pointer", "@shapes_lo-1,x")
    %copy("hk_map_pointer+1", "@shapes_hi-1,x")
    lda (hk_map_pointer),y
    rts
    %column("shapes_lo", "<", map.shape_labels)
    %column("shapes_hi", ">", map.shape_labels)
%end
%if wrappers

; The C entry points of the maps.
_hk_map_use_cells:
    sta hk_map_cells
    stx hk_map_cells+1
    rts
_hk_map_at:
    %take_point()
    jsr hk_map_at
    %return_byte()
%end
