%# SPDX-License-Identifier: 0BSD
%# The only way to a map's cells. sdk/routines/maps/maps.h lists what `map` holds.

%# How many bits of a pixel's number lie within a cell, in the map with the smallest.
%define cell_bits() = map.mask.least == 7 ? 3 : 4

%# Divides A by the cell's size. HL is lost if maps differ in that size.
%macro byte_to_cells()
    %repeat("rrca", cell_bits())
    and {255 >> cell_bits():x}
    %if !map.mask.same
    ld hl,hk_map_mask
    bit 3,(hl)
    jr z,@small{id}
    rra
@small{id}:
    %end
%end

%# Divides HL by the cell's size, of which `done` bits are done. A is lost.
%macro word_to_cells(done)
    ld a,l
    %for bit = done + 1 .. cell_bits()
    srl h
    rra
    %end
    ld l,a
    %if !map.mask.same
    ld a,(hk_map_mask)
    and 8
    jr z,@small{id}
    srl h
    rr l
@small{id}:
    %end
%end

%# Leaves with the carry set unless the cell HL on axis `i` is in the map. A is lost.
%macro check_cell(i, outside)
    %set size = map.size[i]
    %if map.wide[i]
    ld a,{size.same ? "low ({size.value} - 1)" : "({size.name})"}
    {size.same ? "or a" : "scf"}
    sbc a,l
    ld a,{size.same ? "high ({size.value} - 1)" : "({size.name}+1)"}
    sbc a,h
        %leave("c", outside)
    %else
    xor a
    cp h
        %leave("c", outside)
        %if size.most < 256
            %if size.same
    ld a,{size.value} - 1
            %else
    ld a,({size.name})
    dec a
            %end
    cp l
            %leave("c", outside)
        %end
    %end
%end

%# Points HL at the cell of column DE and row HL, which is inside the map. DE and A are lost, and BC if it multiplies.
%macro point_at_cell()
    ; The cell's address.
    %if map.method == "multiply"
        %share("maps/cell")
    call hk_map_multiply
    %else
        %if map.major == 0
    ex de,hl
        %end
        %if map.method == "shift"
            %repeat("add hl,hl", map.line_shift)
    add hl,de
        %else
            %set wide = map.wide[1 - map.major]
            %if map.method == "table"
                %set words = []
                %for line = 0 .. map.size[map.major].most - 1
                    %set words = words + [line * map.stride[map.major].most, line * map.stride[map.major].most >> 8]
                %end
                %table("hk_map_line_starts", words, "where each line of cells starts, as words")
            %end
    {wide ? "push de" : "ld a,e"}
    add hl,hl
    ld de,{map.method == "table" ? "hk_map_line_starts" : value_of(map.lines)}
    add hl,de
    {wide ? "ld a,(hl)" : "add a,(hl)"}
    inc hl
    ld h,(hl)
    ld l,a
            %if wide
    pop de
    add hl,de
            %else
    jp nc,@line{id}
    inc h
@line{id}:
            %end
        %end
    ld de,(hk_map_cells)
    add hl,de
    %end
%end

%# Whether every map is in memory by rows of 256 pixels, and no taller than that, as a name table is.
%define is_one_screen() = !map.routine.most && map.major == 1 && map.mask.same && map.size[0].same && map.stride[1].same && map.size[0].most == 256 >> cell_bits() && map.stride[1].most == map.size[0].most && map.size[1].most <= map.size[0].most && map.size[1].same

%# In such a map, DE = the tile of the pixel DE, HL. Its y has the row's offset in its high bits, so it needs no table.
%macro read_screen_tile(outside)
    ld a,h
    or d
    %leave("nz", outside)
    ld a,l
    %if map.size[1].most < map.size[0].most
    cp {map.size[1].value} * {map.mask.most + 1}
        %leave("nc", outside)
    %end
    and 255 - {map.mask.value}
    ld l,a
    %repeat("add hl,hl", 8 - 2 * cell_bits())
    ld a,e
    %byte_to_cells()
    or l
    ld l,a
    ld bc,(hk_map_cells)
    add hl,bc
    ld e,(hl)
%end

%# Loads entry DE of a table that is a setting into a register. HL is lost.
%macro look_up(register, table)
    ld hl,{value_of(table)}
    add hl,de
    ld {register},(hl)
%end

%# DE = the tile of column DE and row HL, which is inside the map.
%macro read_tile()
    %if map.routine.most
        %share("maps/cell")
    call hk_map_ask_game
    ld e,a
    %else
        %point_at_cell()
    ld e,(hl)
    %end
    ld d,0
%end

%macro declare_found_cell()
    %variable("hk_map_tile", 1, "public kept", "the tile that hk_map_at or a _map_find found")
    %variable("hk_map_column", 2, "public kept word", "and its cell")
    %variable("hk_map_row", 2, "public kept word", "")
%end
