%# SPDX-License-Identifier: 0BSD
%# The quick way for most moves: on a map whose floors have no shapes, at up to a cell a frame, and inside the map. It reads only
%# the line of cells that the leading edge enters. Anything else goes to `slow`, with the slot as the last axis left it.
%include "state.inc"

%define is_quick(mover) = goes_alone(mover) && !map.floor.shaped && mover.body.group.fraction != 4

%# Turns the pixel on axis `i`, DE for x and HL for y, into its cell, and returns with the carry set unless that and
%# the `span` after it are in the map. `span` is "", a number of cells, or with `in_pixels` a register that becomes one.
%macro take_cells(i, span, in_pixels)
    %set size = map.size[i]
    %set high = i ? "h" : "d"
    %set low = i ? "l" : "e"
    %set each = 256 >> cell_bits()
    %if in_pixels
    ld a,{low}
    and HK_MAP_MASK
    add a,{span}
        %byte_to_cells()
    ld {span},a
    %end
    ; The {i ? "row" : "column"} of cells, which must be in the map{span == "" ? "" : " with those after it"}.
    %if map.wide[i]
        %repeat("ex de,hl", 1 - i)
        %word_to_cells(0)
        %if span != ""
    push hl
    add a,{span}
    ld l,a
    jr nc,@last{id}
    inc h
@last{id}:
            %check_cell(i, "@checked{id}")
@checked{id}:
    pop hl
    ret c
        %else
            %check_cell(i, "")
        %end
        %repeat("ex de,hl", 1 - i)
    %else
    {size.most <= each ? "xor a" : "ld a,HK_MAP_PAGES_{upper(axes[i])} - 1"}
    cp {high}
    ret c
    ld a,{low}
        %if size.most <= each
            %byte_to_cells()
        %else
    xor {high}                       ; the high byte's bits take the place of those within a cell
    and 256 - HK_CELL_SIDE
    xor {high}
            %repeat("rrca", cell_bits())
    ld {high},0
        %end
    ld {low},a
        %if span != ""
    add a,{span}
            %repeat("ret c", size.most + each > 240 ? 1 : 0)
        %end
        %if !size.same
            %if size.most < 256
                %with_setting("cp", size)
    ccf
    ret c
            %end
        %elif size.most < 256 && (span != "" || size.most % each)
    add a,256 - {size.value}
    ret c
        %end
    %end
%end

%# Goes to the cell of the pixel DE, HL. HL points at it; or, if any map has a routine, DE and HL are its column and row.
%macro take_block(span_x, span_y)
    %take_cells(0, span_x, span_x != "")
    %take_cells(1, span_y, span_y != "")
    %if !map.routine.most
        %repeat("push bc", map.method == "multiply")
        %point_at_cell()
        %repeat("pop bc", map.method == "multiply")
    %end
%end

%macro next_cell(i)
    %if map.routine.most
    inc {i ? "hl" : "de"}
    %elif i != map.major
    inc hl
    %else
    ld de,{value_of(map.stride[i])}
    add hl,de
    %end
%end

%# Returns with Z clear if that cell, or one of the B after it on axis `i`, has a flag of C.
%macro scan_run(i)
    inc b
@cell:
    %if map.routine.most
        %share("maps/cell")
    push bc
    push de
    push hl
    call hk_map_ask_game
    %else
    ld a,(hl)                   ; the tile, and then its flags
    %end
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
    ld a,(de)
    %if map.routine.most
    pop hl
    pop de
    pop bc
    %end
    and c
    ret nz
    %next_cell(i)
    djnz @cell                  ; [[loop {motion.span[i] / (map.mask.most + 1) + 2}]]
    xor a
    ret
%end

%define edge_address(edge) = of(edge & 1, edge < 2 ? "FIRST" : "LAST")

%# A = the low byte of an edge, plus `more`, from the position's in both A and D.
%macro add_edge_low(mover, edge, more)
    %if !mover.edges[edge].same
    ld a,({edge_address(edge)})
    add a,d
    %end
    %if (edge_constant(mover, edge) + more) & 255
    add a,low ({edge_name(mover, edge, more)})
    %end
%end

%# The same for the position in HL; DE is lost. A sum past the world's end stays beyond every map.
%macro add_edge(mover, edge, more)
    %set constant = edge_constant(mover, edge) + more
    %for part in (mover.edges[edge].same ? [] : [1]) + (constant ? [0] : [])
        %if part
    ld a,({edge_address(edge)})
    ld e,a
    ld d,0
        %else
    ld de,{edge_name(mover, edge, more)}
        %end
    add hl,de
        %if mover.body.group.world && (part || constant > 0)
    sbc a,a
    or h
    ld h,a
        %end
    %end
%end

%# Loads the box's length less one on axis `i`.
%macro load_span(register, mover, i)
    %if mover.edges[i].same && mover.edges[i + 2].same
    ld {register},{hull_edge(mover, i + 2)} - {hull_edge(mover, i)}
    %else
    ld a,({edge_address(i)})
    ld {register},a
    ld a,({edge_address(i + 2)})
    sub {register}
    ld {register},a
    %end
%end

%# A box that varies may have grown into something.
%macro check_box(mover, cursor, slow)
    ; A frame that has put the box into a wall, or its feet through a floor, needs the slow way.
    %set g = mover.body.group
    %if map.one_ways && !mover.edges[3].same
        %load_field("a", g, g.low[1], cursor)
    add a,low ({edge_name(mover, 3, 0)} + {number_of(mover, "SOLE")})
    and HK_MAP_MASK
    ld hl,{edge_address(3)}
    add a,(hl)
    cp {number_of(mover, "SOLE")} + HK_CELL_SIDE
    jp nc,{slow}
    %end
    push bc
    %load_position(g, 0, cursor)
    %add_edge(mover, 0, 0)
    push hl
    %load_position(g, 1, cursor)
    %add_edge(mover, 1, 0)
    pop de
    %load_span("b", mover, 0)
    %load_span("c", mover, 1)
    call hk_scan_block
    pop bc
    jp c,{slow}
    jp nz,{slow}
%end

%define needs_cursor(g, cursor) = cursor == "bc" && g.slots > 1 ? 1 : 0

%# Pushes HL and DE. Then HL = an edge plus `more`, for the position whose low byte is D. The flags `stops` go to C, or
%# to A if C is in use.
%macro load_line(mover, cursor, edge, more, stops)
    %set g = mover.body.group
    push hl
    push de
    %if g.world
        %load_field("h", g, g.high[edge & 1], cursor)
    %else
    ld h,0
    %end
    ld l,d
    %add_edge(mover, edge, more)
    ld a,{stops}
    %repeat("ld c,a", 1 - needs_cursor(g, cursor))
%end

%# Moves on axis `i` by the signed byte at `speed`, whose sign is at `heading`. With `ahead`, it looks a pixel further,
%# and on y it leaves Z set if that has not changed.
%macro quick_axis(mover, cursor, i, speed, heading, ahead, slow)
    %set g = mover.body.group
    %set n = axes[i]
    %set low = field_operand(g.low[i], cursor)
    ; {i ? "Down or up" : "Across"}. Most moves keep the leading edge in its cell, and need no look at the map.
    ld a,({heading})
    or a
    jp z,@moved_{n}
    %point_at(g, g.low[i], cursor)
    %if heading != speed
    ld a,({speed})
    %end
    ld e,a
    jp m,@back_{n}
    cp HK_CELL_SIDE{ahead ? "" : " + 1"}
    jp nc,{slow}                ; over a cell at once, or into another page, is left to the slow way
    add a,{low}
    jp c,{slow}
    ld d,a                      ; how far into its cell will the leading edge be{ahead ? ", a pixel on" : ""}?
    %add_edge_low(mover, i + 2, ahead)
    and HK_MAP_MASK
    %if ahead
    inc e
    %end
    cp e
    jp nc,@go_{n}
    %if !ahead
    inc a
    %end
    ld e,a                      ; D is where it would go, and E the pixels of that which are in the new cell
    %load_line(mover, cursor, i + 2, ahead, i ? "(hk_map_floors)" : value_of(map.solid))
    jp @line_{n}
@back_{n}:                      ; the same, going {i ? "up" : "left"}
    %if ahead
    add a,HK_MAP_MASK
    cp HK_CELL_SIDE
    jp nc,{slow}
    ld a,{low}
    dec e
    inc e
    jr z,@goal_{n}
    add a,e
    %else
    cp 256 - HK_CELL_SIDE
    jp c,{slow}
    add a,{low}
    %end
    jp nc,{slow}
@goal_{n}:
    ld d,a
    %add_edge_low(mover, i, -ahead)
    or 256 - HK_CELL_SIDE                      ; minus the pixels that it is into its cell, from the far side
    %if ahead
    dec e
    %end
    cp e
    jp c,@go_{n}
    %if ahead
    inc a
    %end
    ld e,a
    %load_line(mover, cursor, i, -ahead, value_of(map.solid))
@line_{n}:                      ; it enters the {i ? "row" : "column"} of cells at HL: does any of them stop it?
    %set plain = mover.edges[1 - i].same && !edge_constant(mover, 1 - i)
    %repeat("push af", needs_cursor(g, cursor))
    {plain ? "ex de,hl" : "push hl"}
    %load_position(g, 1 - i, cursor)
    %add_edge(mover, 1 - i, 0)
    %repeat("pop de", !plain)
    %repeat("ex de,hl", i)
    %if needs_cursor(g, cursor)
    pop af
    push bc
    ld c,a
    %end
    %load_span("b", mover, 1 - i)
    call hk_scan_{i ? "row" : "column"}
    %repeat("pop bc", needs_cursor(g, cursor))
    pop de
    pop hl
    jp c,{slow}
    jr z,@go_{n}
    ld a,d                      ; take back the pixels that went into the cell
    sub e
    ld d,a
    ld a,({heading})
    rla
    ld e,HK_TOUCH_{i ? "BOTTOM" : "RIGHT"}
    jr nc,@side_{n}
    ld e,HK_TOUCH_{i ? "TOP" : "LEFT"}
@side_{n}:
    ld a,(hk_sides)
    or e
    ld (hk_sides),a
@go_{n}:
    %if i && ahead
    ld a,d
    cp {low}
    %end
    ld {low},d
@moved_{n}:
%end
