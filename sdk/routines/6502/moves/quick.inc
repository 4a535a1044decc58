%# SPDX-License-Identifier: 0BSD
%# The quick way for most moves: on a map whose floors have no shapes, at up to a cell a frame, and inside the map. It reads only
%# the line of cells that the leading edge enters. Anything else goes to `slow`, with the slot as the last axis left it.
%include "state.inc"
%scratch("motion", "hk_flags_pointer", 2, "pointer", "the chosen map's table of flags")

%define is_quick(mover) = goes_alone(mover) && !map.routine.most && !map.floor.shaped

%# A = the low byte of the position's whole pixels, for %add_edge. That of a 12.4 position has its high byte in hk_place.
%macro load_pixel(g, i)
    %if g.fraction == 4
        %load_position(g, i, "x", "hk_place" + at(i), "hk_place+{i + 2}")
    %else
        %with_field("lda", g, g.low[i], "x")
    %end
%end

%# A = the low byte of an edge, plus `more`, from the position's in A.
%macro add_edge_low(mover, edge, more)
    %if !mover.edges[edge].same
    clc
    adc hk_body+{edge}
    %end
    %if (edge_constant(mover, edge) + more) & 255
    clc
    adc #<({edge_name(mover, edge, more)})
    %end
%end

%# The same with the high byte in Y. A pixel before the map has a high byte that is beyond it.
%macro add_edge(mover, edge, more, slow)
    %set g = mover.body.group
    %set constant = edge_constant(mover, edge) + more
    %set high = g.high[edge & 1]
    %if !g.world
    ldy #0
    %elif g.fraction == 4
    ldy hk_place+{(edge & 1) + 2}
    %elif is_direct(g, high)
    ldy {field_operand(g, high, "x")}
    %else
    pha
        %with_field("lda", g, high, "x")
    tay
    pla
    %end
    %for part in (mover.edges[edge].same ? [] : ["hk_body+{edge}"]) + (constant & 255 ? ["#<({edge_name(mover, edge, more)})"] : [])
    clc
    adc {part}
    bcc @same_page{id}
    iny
        %if g.world
    jeq {slow}
        %end
@same_page{id}:
    %end
    %for page = 1 .. abs(constant >> 8)
    {constant < 0 ? "dey" : "iny"}
        %if constant > 0 && g.world
    jeq {slow}
        %end
    %end
%end

%# Turns the pixel in Y and A on axis `i` into hk_map_cell, and leaves that in A. It may yet be beyond the map.
%macro take_cell(i, slow)
    %if map.wide[i]
    sty hk_map_cell_hi{at(i)}
        %to_cells("hk_map_cell_hi" + at(i))
    %else
        %set each = 256 >> cell_bits()
        %set firsts = []
        %for page = 0 .. each == 16 ? 15 : 7
            %set firsts = firsts + [page * each]
        %end
    cpy #HK_MAP_PAGES_{upper(axes[i])}
    jcs {slow}
        %to_cells("")
        %if map.size[i].most > each
            %table("hk_page_cells", firsts, "by a pixel's high byte: the first cell there")
    ora hk_page_cells,y
        %end
    %end
    sta hk_map_cell{at(i)}
%end

%# The same, and goes to `outside` unless it is in the map. In a map of whole pages, the page has shown that.
%macro take_map_cell(i, outside)
    %take_cell(i, outside)
    %if map.wide[i] || !map.size[i].same || map.size[i].most % (256 >> cell_bits())
        %check_cell(i, outside)
    %end
%end

%# Finds the first and the last cell that the box covers on axis `i`.
%macro take_span(mover, i, slow)
    ; The {i ? "rows" : "columns"} of cells that the box covers.
    %load_pixel(mover.body.group, i)
    %add_edge(mover, i, 0, slow)
    sta hk_last_cell{at(i)}
    %take_cell(i, slow)
    lda hk_last_cell{at(i)}
    and #HK_MAP_MASK
    clc
    %if mover.edges[i].same && mover.edges[i + 2].same
    adc #{hull_edge(mover, i + 2)} - {hull_edge(mover, i)}
    %else
    adc {mover.edges[i + 2].same ? "#" + hull_edge(mover, i + 2) : "hk_body+{i + 2}"}
    sec
    sbc {mover.edges[i].same ? "#" + hull_edge(mover, i) : "hk_body+{i}"}
    %end
    %to_cells("")
    clc
    adc hk_map_cell{at(i)}
    %if map.size[i].most > 208
    jcs {slow}
    %end
    sta hk_last_cell{at(i)}
    %check_cell(i, slow)
%end

%# Goes to `blocked`, with X lost, if a cell of the block has a flag of `stops`. `spans` says on which axes it has more
%# than its first cell. Otherwise X is kept.
%macro scan_block(spans, stops, blocked)
    %set minor = 1 - map.major
    %if !map.flags.same
        %copy("hk_flags_pointer", map.flags.name)
        %copy("hk_flags_pointer+1", "{map.flags.name}+1")
    %end
    stx hk_own_index            ; has any of those cells a flag that stops it?
    %point_at_cell()
@cell{id}:
    lda (hk_map_pointer),y
    %if map.flags.same
    tax
    lda {map.flags.value},x
    %else
    sty hk_own_cell
    tay
    lda (hk_flags_pointer),y
    ldy hk_own_cell
    %end
    and {stops}
    jne {blocked}
    %if spans[minor]
    cpy hk_last_cell{at(minor)}
    iny
    bcc @cell{id}               ; [[loop {motion.span[minor] / (map.mask.most + 1) + 2}]]
    %end
    %if spans[map.major]
    lda hk_map_cell{at(map.major)}
    cmp hk_last_cell{at(map.major)}
    bcs @scanned{id}
    inc hk_map_cell{at(map.major)}
        %for half = 0 .. 1
    lda hk_map_pointer{at(half)}
    adc {half ? high_of(map.stride[map.major]) : low_of(map.stride[map.major])}
    sta hk_map_pointer{at(half)}
        %end
    ldy hk_map_cell{at(minor)}
    jmp @cell{id}               ; [[loop {(motion.span[map.major] / (map.mask.most + 1) + 2) * (spans[minor] ? motion.span[minor] / (map.mask.most + 1) + 2 : 1)}]]
@scanned{id}:
    %end
    ldx hk_own_index
%end

%# A box that varies may have grown into something.
%macro check_box(mover, slow)
    ; A frame that has put the box into a wall, or its feet through a floor, needs the slow way.
    %set g = mover.body.group
    %if map.one_ways && !mover.edges[3].same
        %load_pixel(g, 1)
    clc
    adc #<({edge_name(mover, 3, 0)} + {number_of(mover, "SOLE")})
    and #HK_MAP_MASK
    clc
    adc hk_body+3
    cmp #{number_of(mover, "SOLE")} + HK_CELL_SIDE
    jcs {slow}
    %end
    %take_span(mover, 0, slow)
    %take_span(mover, 1, slow)
    %scan_block([1, 1], byte_of(map.solid), "@in_wall")
    jmp @box_free
@in_wall:
    ldx hk_own_index
    jmp {slow}
@box_free:
%end

%# Goes to `clear` if nothing stops the box in the line of cells that has the pixel in Y and A. Otherwise notes the side.
%macro look_at_line(mover, i, heading, clear, slow)
    %set n = axes[i]
    ; The {i ? "row" : "column"} of cells that it enters.
    %take_map_cell(i, slow)
    %take_span(mover, 1 - i, slow)
    %scan_block([i, 1 - i], i ? "hk_stops" : byte_of(map.solid), "@stopped_{n}")
    jmp {clear}
@stopped_{n}:                   ; take back the pixels that went into the cell
    ldx hk_own_index
    lda #HK_TOUCH_{i ? "BOTTOM" : "RIGHT"}
    bit {heading}
    bpl @side_{n}
    lsr a
@side_{n}:
    %if i
    ora hk_sides
    %end
    sta hk_sides
%end

%# Moves on axis `i` by the signed byte `speed`, whose sign `heading` has. With `ahead`, it looks a pixel further,
%# and where y is sure not to change it goes to @stepped.
%macro quick_axis(mover, i, speed, heading, ahead, slow)
    %set g = mover.body.group
    %set n = axes[i]
    %set low = g.low[i]
    ; {i ? "Down or up" : "Across"}. Most moves keep the leading edge in its cell, and need no look at the map.
    lda {heading}
    jeq @{i && ahead ? "stepped" : "moved_" + n}
    %if heading != speed
    asl a
    lda {speed}
    bcs @back_{n}
    %else
    bmi @back_{n}
    %end
    cmp #HK_CELL_SIDE{ahead ? "" : " + 1"}
    jcs {slow}                  ; over a cell at once, or into another page, is left to the slow way
    %with_field("adc", g, low, "x")
    jcs {slow}
    sta hk_goal                 ; how far into its cell will the leading edge be{ahead ? ", a pixel on" : ""}?
    %add_edge_low(mover, i + 2, ahead)
    and #HK_MAP_MASK
    cmp {speed}
    %if ahead
    beq @enter_{n}
    %end
    jcs @go_{n}
    %if ahead
@enter_{n}:
    sta hk_excess
    %else
    adc #1
    sta hk_excess
    %end
    %if i
        %copy("hk_stops", "hk_map_floors")
    %end
    lda hk_goal                 ; it enters a line of cells: Y and A = its pixel there
    %add_edge(mover, i + 2, ahead, slow)
    jmp @line_{n}
@back_{n}:                      ; the same, going {i ? "up" : "left"}
    %if ahead
    clc
    adc #HK_MAP_MASK
    cmp #HK_CELL_SIDE
    jcs {slow}
    lda {speed}
    beq @still_{n}
    %else
    cmp #<-HK_CELL_SIDE
    jcc {slow}
    clc
    %end
    %with_field("adc", g, low, "x")
    %if ahead
    bcs @goal_{n}
    jmp {slow}
@still_{n}:
        %with_field("lda", g, low, "x")
@goal_{n}:
    %else
    jcc {slow}
    %end
    sta hk_goal
    %add_edge_low(mover, i, -ahead)
    ora #<-HK_CELL_SIDE                    ; minus the pixels that it is into its cell, from the far side
    %if ahead
    clc
    adc #1
    beq @enter_back_{n}
    ldy {speed}
    jeq @go_{n}
    %end
    cmp {speed}
    jcc @go_{n}
@enter_back_{n}:
    sta hk_excess
    %if i
        %copy("hk_stops", byte_of(map.solid))
    %end
    lda hk_goal
    %add_edge(mover, i, -ahead, slow)
@line_{n}:
    %look_at_line(mover, i, heading, "@go_{n}", slow)
    lda hk_goal
    sec
    sbc hk_excess
    %if i && ahead && is_direct(g, low)
    cmp {field_operand(g, low, "x")}
    jeq @stepped
    %end
    jmp @store_{n}
@go_{n}:
    lda hk_goal
@store_{n}:
    %with_field("sta", g, low, "x")
@moved_{n}:
%end

%# The quick way for 12.4 positions, at up to 7 pixels a frame. It works in their own sixteenths, and shifts a position
%# to whole pixels only to look at the map.
%define is_quick_in_sixteenths(mover) = is_quick(mover) && mover.body.group.fraction == 4

%# A = how many sixteenths an edge plus `more` pixels is into its cell, from the position's low byte in A.
%macro place_in_cell(mover, edge, more)
    %if !mover.edges[edge].same
    sta hk_excess
    lda hk_body+{edge}
        %repeat("asl a", 4)
    clc
    adc hk_excess
    %end
    %if (edge_constant(mover, edge) + more) & 15
    clc
    adc #<(({edge_name(mover, edge, more)}) * 16)
    %end
    %if map.mask.most < 15
    and #$7F
    %end
%end

%# A = the sixteenths that the slot's speed takes it on axis `i`. Sets hk_heading, and changes nothing in the slot.
%macro take_step_distance(g, i, still, slow)
    %load_field(g, g.speed_whole[i], "x")
    bne @head_{axes[i]}
    %load_field(g, g.speed_sub[i], "x")
    beq @head_{axes[i]}
    lda #1
@head_{axes[i]}:
    sta hk_heading{at(i)}
    jeq {still}
    clc
    adc #7                      ; its distance must fit a byte
    cmp #14
    jcs {slow}
    %with_field("lda", g, g.sub[i], "x")
    and #$0F
    %with_field("adc", g, g.speed_sub[i], "x")
    sta hk_goal_sub
    %with_field("lda", g, g.speed_whole[i], "x")
    adc #0
    eor hk_goal_sub            ; takes the middle two nibbles, and swaps them
    and #$0F
    eor hk_goal_sub
    %for pair = 1 .. 2
    asl a
    adc #$80
    rol a
    %end
%end

%# The same for a move by the signed byte `speed`.
%macro take_move_distance(speed, still, slow)
    lda {speed}
    jeq {still}
    clc
    adc #7
    cmp #15
    jcs {slow}
    lda {speed}
    %repeat("asl a", 4)
%end

%# A = the low byte of the goal's whole pixels, for %add_edge.
%macro load_goal_pixel(i)
    %copy("hk_place+{i + 2}", "hk_goal_hi")
    lda hk_goal
    %for bit = 1 .. 4
    lsr hk_place+{i + 2}
    ror a
    %end
%end

%# As %quick_axis. A step has no `heading` yet, and looks a pixel further.
%macro quick_axis_in_sixteenths(mover, i, heading, slow)
    %set g = mover.body.group
    %set n = axes[i]
    %set ahead = mover.kind == "step" ? 1 : 0
    ; {i ? "Down or up" : "Across"}. Most moves keep the leading edge in its cell, and need no look at the map.
    %if ahead
        %take_step_distance(g, i, i ? "@stepped" : "@moved_x", slow)
    %else
        %take_move_distance(heading, "@moved_{n}", slow)
    %end
    sta hk_distance             ; in sixteenths, as the position is
    clc
    %with_field("adc", g, g.low[i], "x")
    sta hk_goal
    %with_field("lda", g, g.high[i], "x")
    bit hk_distance
    bmi @less_{n}
    adc #0
    bcc @goal_{n}
@limit_{n}:
    jmp {slow}
@less_{n}:
    adc #$FF
    bcc @limit_{n}
@goal_{n}:
    sta hk_goal_hi
    lda hk_goal                 ; how far into its cell will the leading edge be?
    bit {heading}
    jmi @back_{n}
    %place_in_cell(mover, i + 2, ahead)
    tay
    %if ahead
    sec
    sbc #16
    bcc @enter_{n}
    %end
    cmp hk_distance
    jcs @go_{n}
@enter_{n}:
    tya
    and #$F0
    %if !ahead
    adc #16
    %end
    sta hk_excess
    %if i
        %copy("hk_stops", "hk_map_floors")
    %end
    %load_goal_pixel(i)
    %add_edge(mover, i + 2, ahead, slow)
    jmp @line_{n}
@back_{n}:
    %place_in_cell(mover, i, -ahead)
    %if map.mask.most < 15
    ora #$80                    ; from the cell's far side, so it is negative
    %end
    %if ahead
    clc
    adc #16
    bcs @enter_back_{n}
    ldy hk_distance
    jeq @go_{n}
    %end
    cmp hk_distance
    jcc @go_{n}
@enter_back_{n}:
    and #$F0
    sta hk_excess
    %if i
        %copy("hk_stops", byte_of(map.solid))
    %end
    %load_goal_pixel(i)
    %add_edge(mover, i, -ahead, slow)
@line_{n}:
    %look_at_line(mover, i, heading, "@go_{n}", slow)
    bit hk_excess
    bpl @take_back_{n}
    inc hk_goal_hi
@take_back_{n}:
    lda hk_goal
    sec
    sbc hk_excess
    sta hk_goal
    bcs @go_{n}
    dec hk_goal_hi
@go_{n}:
    lda hk_goal
    %with_field("sta", g, g.low[i], "x")
    lda hk_goal_hi
    %with_field("sta", g, g.high[i], "x")
    %if ahead
    lda hk_goal_sub
        %with_field("sta", g, g.sub[i], "x")
    %end
@moved_{n}:
%end
