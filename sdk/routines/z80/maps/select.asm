%# SPDX-License-Identifier: 0BSD
%# hk_map_select and hk_map_at.
%include "cells.inc"
%variable("hk_map_cells", 2, "public kept", "where the chosen map's cells are: the game may point it at a copy in RAM")
%variable("hk_map_floors", 1, "public kept", "the flags that stop a falling box: solid alone lets it through one-way floors")
%on_init("hk_map_select_first")
%prototype("void", "hk_map_select(uint8_t map)", "Chooses a map by its _MAP constant.")
%prototype("void", "hk_map_use_cells(const uint8_t *cells)", "Reads the chosen map's cells from here instead, such as a copy in RAM.")
%prototype("uint8_t", "hk_map_at(uint16_t x, uint16_t y)", "The flags at a pixel.")
%if len(map.aliases)

; Maps with the same flags share one table.
    %for alias in map.aliases
    public {alias.name}
{alias.name} equ {alias.target}
    %end
%end

; hk_init chooses the first map.
hk_map_select_first:
    xor a

; Chooses the map for all the map routines, by copying those of its figures in which the maps differ.
;   in      A  a map's _MAP constant
;   out     hk_map_cells points at its cells; one-way floors hold (hk_map_floors)
;   keeps   IX, IY
%entry("hk_map_select")
%if wrappers
_hk_map_select:
%end
%set bytes = 2
%for setting in map.settings
    %set bytes = bytes + setting.size
%end
%if map.count > 1
    %variable("hk_map_number", 1, "public kept", "the chosen map")
    ld (hk_map_number),a
%end
    ld c,a
    ld b,0
%multiply(bytes)
    ld de,@maps
    add hl,de
    ld de,hk_map_cells
%repeat("ldi", 2)
%for setting in map.settings
    %variable(setting.name, setting.size, "", setting.meaning)
    ld de,{setting.name}
    %repeat("ldi", setting.size)
%end
%copy("hk_map_floors", value_of(map.floors))
    ret
@maps:
%for m = 0 .. map.count - 1
    dw {map.cells[m]}
    %for setting in map.settings
    {setting.size == 2 ? "dw" : "db"} {setting.values[m]}
    %end
%end

; The flags at a pixel: those of its cell's tile, if it is inside that tile's shape.
;   in      HL, DE  its x and y
;   out     A  its flags
;   keeps   IX, IY
%entry("hk_map_at")
%if wrappers
_hk_map_at:
%end
%scratch("motion", "hk_map_pixel", 2, "ram", "the pixel's place in its cell")
%set direct = is_one_screen() && !map.finds
%for i = 0 .. 1
    %set shift = map.shift[i]
    ; The pixel's {i ? "row" : "column"} of cells, which must be in the map.
    %if i == 1
    ex de,hl
    %end
    %if shift.least || shift.most
    ld bc,{value_of(shift)}           ; from the map's origin, in 17 bits
    add hl,bc
    ld a,b
    adc a,0
    jrx nz,@outside
    %end
    %if map.shape_count
    ld a,l
        %with_setting("and", map.mask)
    ld (hk_map_pixel{at(i)}),a
    %end
    %if !direct
        %word_to_cells(0)
        %check_cell(i, "@outside")
    %end
%end
%if map.finds
    %declare_found_cell()
    ld (hk_map_column),de
    ld (hk_map_row),hl
%end
%if direct
    %read_screen_tile("@outside")
%else
    %read_tile()
%end
%if map.finds
    %copy("hk_map_tile", "e")
%end
%if map.shape_count
    %if map.shaped_tiles < 256
    ld a,e
        %number("HK_SHAPED_TILES", map.shaped_tiles, "no later tile has a shape")
    cp HK_SHAPED_TILES
    jr nc,@whole
    %end
    %look_up("b", map.shapes)
    inc b
    dec b
    jr z,@whole
    push de
    ld a,(hk_map_pixel)
    call hk_shape_column
    pop de
    ld a,(hk_map_pixel+1)
    cp (hl)
    jr c,@beside
    inc hl
    cp (hl)
    jr nc,@beside
@whole:
%end
%look_up("a", map.flags)
    ret
%if map.shape_count
@beside:
    xor a
    ret
%end
@outside:
    ld a,{value_of(map.outside)}
    ret
%if map.shape_count

; Finds one column of a shape.
;   in      B  the shape; A  the column
;   out     A  its first row. HL points at that, and the next byte is the row after its last.
;   keeps   BC
hk_shape_column:
    ld l,b
    ld h,0
    add hl,hl
    ld de,@shapes-2
    add hl,de
    add a,a
    add a,(hl)
    inc hl
    ld h,(hl)
    ld l,a
    ld a,(hl)
    ret nc
    inc h
    ld a,(hl)
    ret
@shapes:
    %for label in map.shape_labels
    dw {label}
    %end
%end
%if wrappers

; The C entry point that gives the map other cells.
_hk_map_use_cells:
    ld (hk_map_cells),hl
    ret
%end
