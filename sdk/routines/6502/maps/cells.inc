%# SPDX-License-Identifier: 0BSD
%# The only way to a map's cells. sdk/routines/maps/maps.h lists what `map` holds.
%scratch("motion", "hk_map_pointer", 2, "pointer", "a line of cells, or a table")
%scratch("motion", "hk_map_cell", 2, "fast", "a cell's column and row")
%scratch("motion", "hk_map_cell_hi", 2, "ram", "their high bytes")

%# How many bits of a pixel's number lie within a cell, in the map with the smallest.
%define cell_bits() = map.mask.least == 7 ? 3 : 4

%# Divides A by the cell's size. `high` is the address of its high byte, or "". Y is lost if maps differ in that size.
%macro to_cells(high)
    %for bit = 1 .. cell_bits() + !map.mask.same
        %if bit > cell_bits()
    ldy hk_map_mask
    cpy #7
    beq @small{id}
        %end
        %if high == ""
    lsr a
        %else
    lsr {high}
    ror a
        %end
        %if bit > cell_bits()
@small{id}:
        %end
    %end
%end

%# Goes to `outside` unless the cell A on axis `i` is in the map. A wide axis has the high byte in hk_map_cell_hi.
%# Otherwise it leaves the carry clear, unless the map is 256 cells that way.
%macro check_cell(i, outside)
    %if map.wide[i]
    cmp {low_of(map.size[i])}
    lda hk_map_cell_hi{at(i)}
    sbc {high_of(map.size[i])}
    jcs {outside}
    %elif map.size[i].most < 256
    cmp {byte_of(map.size[i])}
    jcs {outside}
    %end
%end

%# Sets hk_map_pointer and Y so that together they reach the cell in hk_map_cell, which is inside the map.
%macro point_at_cell()
    %set major = map.major
    %set minor = 1 - major
    ; hk_map_pointer and Y reach the cell.
    %if map.method == "multiply"
        %share("maps/cell")
    jsr hk_map_multiply
    %elif map.method == "table"
        %set lows = []
        %set highs = []
        %for line = 0 .. map.size[major].most - 1
            %set lows = lows + [line * map.stride[major].most]
            %set highs = highs + [line * map.stride[major].most >> 8]
        %end
        %table("hk_map_lines_lo", lows, "where each line of cells starts")
        %table("hk_map_lines_hi", highs, "")
    ldy hk_map_cell{at(major)}
    lda hk_map_cells
    clc
    adc hk_map_lines_lo,y
    sta hk_map_pointer
    lda hk_map_cells+1
    adc {max(highs) ? "hk_map_lines_hi,y" : "#0"}
    %else
        %if map.method == "shift"
            %copy("hk_map_pointer+1", map.wide[major] ? "hk_map_cell_hi" + at(major) : "#0")
    lda hk_map_cell{at(major)}
            %for bit = 1 .. map.line_shift
    asl a
    rol hk_map_pointer+1
            %end
    clc
    adc hk_map_cells
    sta hk_map_pointer
    lda hk_map_pointer+1
        %else
            %copy("hk_map_pointer", low_of(map.lines))
            %copy("hk_map_pointer+1", high_of(map.lines))
    lda hk_map_cell{at(major)}
    asl a                       ; clears the carry: there are at most 128 lines
    tay
    lda (hk_map_pointer),y
    adc hk_map_cells
    pha
    iny
    lda (hk_map_pointer),y
    tay
    pla
    sta hk_map_pointer
    tya
        %end
    adc hk_map_cells+1
    %end
    %if map.method != "multiply"
        %if map.wide[minor]
    adc hk_map_cell_hi{at(minor)}
        %end
    sta hk_map_pointer+1
    %end
    ldy {major < 0 ? "#0" : "hk_map_cell" + at(minor)}
%end

%# Loads entry Y of a table that is a setting into A. It may change hk_map_pointer.
%macro look_up(table)
    %if table.same
    lda {table.value},y
    %else
        %copy("hk_map_pointer", table.name)
        %copy("hk_map_pointer+1", "{table.name}+1")
    lda (hk_map_pointer),y
    %end
%end

%# Y = the tile of the cell in hk_map_cell, which is inside the map. X is lost.
%macro read_tile()
    %if map.routine.most
        %share("maps/cell")
    jsr hk_map_ask_game
    %else
        %point_at_cell()
    lda (hk_map_pointer),y
    %end
    tay
%end

%# For hk_map_tile, hk_map_column and hk_map_row: tells the game of the cell in hk_map_cell, whose tile is Y.
%macro tell_cell()
    %variable("hk_map_tile", 1, "public kept", "the tile that hk_map_at or a _map_find found")
    %variable("hk_map_column", 2, "public kept word", "and its cell")
    %variable("hk_map_row", 2, "public kept word", "")
    sty hk_map_tile
    %for i = 0 .. 1
        %set name = i ? "hk_map_row" : "hk_map_column"
        %copy(name, "hk_map_cell" + at(i))
        %if map.wide[i]
            %copy("{name}+1", "hk_map_cell_hi" + at(i))
        %end
    %end
%end
