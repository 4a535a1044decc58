%# SPDX-License-Identifier: 0BSD
%# The quick way for most moves: on a map without shapes, at up to a cell a frame, and inside the map. It reads only
%# the line of cells that the leading edge enters. Anything else goes to `slow`, with the slot as the last axis left it.
%include "state.inc"
%scratch("motion", "hk_flags_pointer", 2, "pointer", "the chosen map's table of flags")
%# The quick way has no window and makes no look, so it borrows their bytes.
%define goal() = "hk_free"
%define excess() = "hk_way"
%define last_cell(i) = "hk_corner" + at(i)
%define kept_index() = "hk_area"
%define kept_cell() = "hk_area+1"
%define blocking() = "hk_stops"

%define is_quick(mover) = map.quick && !map.routine.most && !map.shape_count && mover.kind != "slide" && !mover.solid_count && !mover.ease && !mover.remembers

%# What is added to a position to reach an edge of the box on the map. hk_body holds any part that varies.
%define edge_constant(mover, edge) = mover.hull[edge & 1] + map.shift[edge & 1].most + (mover.edges[edge].same ? mover.edges[edge].most : 0)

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
    adc #{(edge_constant(mover, edge) + more) & 255}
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
    %for part in (mover.edges[edge].same ? [] : ["hk_body+{edge}"]) + (constant & 255 ? ["#{constant & 255}"] : [])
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
    cpy #{(map.size[i].most + each - 1) / each}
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
    %load_pixel(mover.body.group, i)
    %add_edge(mover, i, 0, slow)
    sta {last_cell(i)}
    %take_cell(i, slow)
    lda {last_cell(i)}
    and #{map.mask.most}
    clc
    %if mover.edges[i].same && mover.edges[i + 2].same
    adc #{mover.edges[i + 2].most - mover.edges[i].most}
    %else
    adc {mover.edges[i + 2].same ? "#{mover.edges[i + 2].most}" : "hk_body+{i + 2}"}
    sec
    sbc {mover.edges[i].same ? "#{mover.edges[i].most}" : "hk_body+{i}"}
    %end
    %to_cells("")
    clc
    adc hk_map_cell{at(i)}
    %if map.size[i].most > 208
    jcs {slow}
    %end
    sta {last_cell(i)}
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
    stx {kept_index()}
    %point_at_cell()
@cell{id}:
    lda (hk_map_pointer),y
    %if map.flags.same
    tax
    lda {map.flags.value},x
    %else
    sty {kept_cell()}
    tay
    lda (hk_flags_pointer),y
    ldy {kept_cell()}
    %end
    and {stops}
    jne {blocked}
    %if spans[minor]
    cpy {last_cell(minor)}
    iny
    bcc @cell{id}               ; [[loop {motion.span[minor] / (map.mask.most + 1) + 2}]]
    %end
    %if spans[map.major]
    lda hk_map_cell{at(map.major)}
    cmp {last_cell(map.major)}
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
    ldx {kept_index()}
%end

%# A box that varies may have grown into something.
%macro check_box(mover, slow)
    ; A frame that has put the box into a wall, or its feet through a floor, needs the slow way.
    %set g = mover.body.group
    %if map.one_ways && !mover.edges[3].same
        %load_pixel(g, 1)
    clc
    adc #{(mover.hull[1] + map.shift[1].most + mover.sole) & 255}
    and #{map.mask.most}
    clc
    adc hk_body+3
    cmp #{mover.sole + map.mask.most + 1}
    jcs {slow}
    %end
    %take_span(mover, 0, slow)
    %take_span(mover, 1, slow)
    %scan_block([1, 1], byte_of(map.solid), "@in_wall")
    jmp @box_free
@in_wall:
    ldx {kept_index()}
    jmp {slow}
@box_free:
%end

%# Goes to `clear` if nothing stops the box in the line of cells that has the pixel in Y and A. Otherwise notes the side.
%macro look_at_line(mover, i, heading, clear, slow)
    %set n = axes[i]
    %take_map_cell(i, slow)
    %take_span(mover, 1 - i, slow)
    %scan_block([i, 1 - i], i ? blocking() : byte_of(map.solid), "@stopped_{n}")
    jmp {clear}
@stopped_{n}:                   ; take back the pixels that went into the cell
    ldx {kept_index()}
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

%# Moves on axis `i` by the signed byte `speed`, whose sign `heading` has. With `ahead`, it looks a pixel further.
%macro quick_axis(mover, i, speed, heading, ahead, slow)
    %set g = mover.body.group
    %set n = axes[i]
    %set cell = map.mask.most + 1
    %set low = g.low[i]
    ; {i ? "Down or up" : "Across"}. Most moves keep the leading edge in its cell, and need no look at the map.
    lda {heading}
    jeq @moved_{n}
    %if heading != speed
    asl a
    lda {speed}
    bcs @back_{n}
    %else
    bmi @back_{n}
    %end
    cmp #{cell + 1 - ahead}
    jcs {slow}
    %with_field("adc", g, low, "x")
    jcs {slow}
    sta {goal()}
    %add_edge_low(mover, i + 2, ahead)
    and #{cell - 1}
    cmp {speed}
    %if ahead
    beq @enter_{n}
    %end
    jcs @go_{n}
    %if ahead
@enter_{n}:
    sta {excess()}
    %else
    adc #1
    sta {excess()}
    %end
    %if i
        %copy(blocking(), "hk_map_floors")
    %end
    lda {goal()}
    %add_edge(mover, i + 2, ahead, slow)
    jmp @line_{n}
@back_{n}:
    %if ahead
    clc
    adc #{cell - 1}
    cmp #{cell}
    jcs {slow}
    lda {speed}
    beq @still_{n}
    %else
    cmp #<-{cell}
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
    sta {goal()}
    %add_edge_low(mover, i, -ahead)
    ora #<-{cell}                    ; minus the pixels that it is into its cell, from the far side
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
    sta {excess()}
    %if i
        %copy(blocking(), byte_of(map.solid))
    %end
    lda {goal()}
    %add_edge(mover, i, -ahead, slow)
@line_{n}:
    %look_at_line(mover, i, heading, "@go_{n}", slow)
    lda {goal()}
    sec
    sbc {excess()}
    jmp @store_{n}
@go_{n}:
    lda {goal()}
@store_{n}:
    %with_field("sta", g, low, "x")
@moved_{n}:
%end

%# The quick way for 12.4 positions, at up to 7 pixels a frame. It works in their own sixteenths, and shifts a position
%# to whole pixels only to look at the map.
%define distance() = "hk_area"
%define goal_high() = "hk_area+2"
%define goal_sub() = "hk_area+3"

%define is_quick_in_sixteenths(mover) = is_quick(mover) && mover.body.group.fraction == 4

%# A = how many sixteenths an edge plus `more` pixels is into its cell, from the position's low byte in A.
%macro place_in_cell(mover, edge, more)
    %if !mover.edges[edge].same
    sta {excess()}
    lda hk_body+{edge}
        %repeat("asl a", 4)
    clc
    adc {excess()}
    %end
    %if (edge_constant(mover, edge) + more) & 15
    clc
    adc #{((edge_constant(mover, edge) + more) & 15) * 16}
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
    adc #7
    cmp #14
    jcs {slow}
    %with_field("lda", g, g.sub[i], "x")
    and #$0F
    %with_field("adc", g, g.speed_sub[i], "x")
    sta {goal_sub()}
    %with_field("lda", g, g.speed_whole[i], "x")
    adc #0
    eor {goal_sub()}            ; takes the middle two nibbles, and swaps them
    and #$0F
    eor {goal_sub()}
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
    %copy("hk_place+{i + 2}", goal_high())
    lda {goal()}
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
        %take_step_distance(g, i, "@moved_{n}", slow)
    %else
        %take_move_distance(heading, "@moved_{n}", slow)
    %end
    sta {distance()}
    clc
    %with_field("adc", g, g.low[i], "x")
    sta {goal()}
    %with_field("lda", g, g.high[i], "x")
    bit {distance()}
    bmi @less_{n}
    adc #0
    bcc @goal_{n}
@limit_{n}:
    jmp {slow}
@less_{n}:
    adc #$FF
    bcc @limit_{n}
@goal_{n}:
    sta {goal_high()}
    lda {goal()}
    bit {heading}
    jmi @back_{n}
    %place_in_cell(mover, i + 2, ahead)
    tay
    %if ahead
    sec
    sbc #16
    bcc @enter_{n}
    %end
    cmp {distance()}
    jcs @go_{n}
@enter_{n}:
    tya
    and #$F0
    %if !ahead
    adc #16
    %end
    sta {excess()}
    %if i
        %copy(blocking(), "hk_map_floors")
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
    ldy {distance()}
    jeq @go_{n}
    %end
    cmp {distance()}
    jcc @go_{n}
@enter_back_{n}:
    and #$F0
    sta {excess()}
    %if i
        %copy(blocking(), byte_of(map.solid))
    %end
    %load_goal_pixel(i)
    %add_edge(mover, i, -ahead, slow)
@line_{n}:
    %look_at_line(mover, i, heading, "@go_{n}", slow)
    bit {excess()}
    bpl @take_back_{n}
    inc {goal_high()}
@take_back_{n}:
    lda {goal()}
    sec
    sbc {excess()}
    sta {goal()}
    bcs @go_{n}
    dec {goal_high()}
@go_{n}:
    lda {goal()}
    %with_field("sta", g, g.low[i], "x")
    lda {goal_high()}
    %with_field("sta", g, g.high[i], "x")
    %if ahead
    lda {goal_sub()}
        %with_field("sta", g, g.sub[i], "x")
    %end
@moved_{n}:
%end
