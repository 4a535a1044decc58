%# SPDX-License-Identifier: 0BSD
%# What both CPUs' moving templates decide in the same way. lower.c lists what `motion` and `mover` hold.

%define way_name(way) = ["right", "down", "left", "up"][way]
%define climbing() = motion.climbs && map.ladders
%define has_footing() = map.one_ways || motion.platforms
%define has_stacks() = map.thin && (len(map.stacks) || map.one_way_slopes)
%define has_columns() = map.floor.ceiling || map.floor.steep || map.floor.slope && !motion.slopes.least
%define pieces() = (motion.speed + 14) / 15

%# The most cells that a look covers on axis `i`.
%define most_cells(i) = (motion.span[i] + map.mask.least) / (map.mask.least + 1) + 1

%# Whether a shape can stop a box that goes that way without entering another cell. A slope can, but not a walker.
%define stops_within_cell(way) = way == 1 ? map.floor.shaped : way == 3 ? map.undersides : map.inner_walls || map.floor.slope && !motion.slopes.most
%define stops_only_others(way) = !(way & 1) && map.floor.slope && !motion.slopes.least

%# Whether a byte holds the number of each cell of the window on axis `i`, even where that hangs over the map's ends.
%define page_cells() = 256 >> cell_bits()
%define map_pages(i) = (map.size[i].most + page_cells() - 1) / page_cells()
%define is_snug(i) = map.mask.same && (map_pages(i) + 2) * page_cells() <= 256

%macro declare_lead(i)
    %set known = (motion.from[i].same ? motion.from[i].most : 0) + (map.shift[i].same ? map.shift[i].most : 0)
    %number("HK_LEAD_" + upper(axes[i]), 512 - 32 - 128 + known, "from a position to its window on the map, raised by 512 so that it is never negative")
    %if is_snug(i)
        %number("HK_PAGE_BEYOND_" + upper(axes[i]), map_pages(i) + 2, "the first raised high byte that is beyond every map")
    %end
%end

%# What is added to a position to reach an edge of the box on the map, but for any part that varies with the frame.
%define edge_constant(mover, edge) = mover.hull[edge & 1] + map.shift[edge & 1].most + (mover.edges[edge].same ? mover.edges[edge].most : 0)

%# The names of a body's numbers. An edge's is that constant, plus `more`.
%define number_of(mover, what) = "HK_{mover.body.upper}_{what}"
%define edge_word(edge) = ["LEFT", "TOP", "RIGHT", "BOTTOM"][edge]
%define edge_name(mover, edge, more) = number_of(mover, "TO_" + edge_word(edge)) + (more > 0 ? " + {more}" : more < 0 ? " - {-more}" : "")
%define hull_edge(mover, edge) = number_of(mover, edge_word(edge))

%macro declare_body(mover)
    %for edge = 0 .. 3
        %number(hull_edge(mover, edge), mover.edges[edge].most, "that edge of its box, in the hull of all its frames")
    %end
    %for edge = 0 .. 3
        %number(number_of(mover, "TO_" + edge_word(edge)), edge_constant(mover, edge), "from its position to " + (mover.edges[edge].same ? "that edge" : "its hull") + " on the map")
    %end
    %number(number_of(mover, "SOLE"), mover.sole, "the highest that a frame's bottom row is in the hull")
    %for i = 0 .. 1
        %number(number_of(mover, "ANCHOR_" + upper(axes[i])), mover.anchor[i], "a pixel that all its frames have, in the hull, plus one")
    %end
%end

%define goes_alone(mover) = map.quick && mover.kind != "slide" && !mover.solid_count && !mover.ease && !mover.remembers
%define can_climb(mover) = mover.kind == "step" && mover.uses.climb && map.ladders

%macro declare_moving()
    %constant("HK_TOUCH_LEFT", 1, "a side of the box met something")
    %constant("HK_TOUCH_RIGHT", 2, "")
    %constant("HK_TOUCH_TOP", 4, "")
    %constant("HK_TOUCH_BOTTOM", 8, "")
    %constant("HK_TOUCH_LIMIT", 16, "the position is at 0 or its maximum, and went no further")
    %constant("HK_TOUCH_CRUSHED", 32, "a solid actor leaves a stepping body no room")
    %if motion.riders
        %constant("HK_NO_SOLID", 255, "")
        %variable("hk_solid", 1, "public kept", "the solid actor that the last step met, or HK_NO_SOLID")
    %end
    %if map.mask.same
        %number("HK_CELL_SIDE", map.mask.most + 1, "a cell's side")
    %end
    %for i = 0 .. 1
        %number("HK_MAP_PAGES_" + upper(axes[i]), map_pages(i), "the map's length in pages of 256 pixels")
    %end
    %number("HK_MARGIN", 32, "the window starts this far before the hull of a body's frames")
    %number("HK_PIECE", 15, "the longest piece of a move")
    %number("HK_RAISED", 512, "keeps the window's place from being negative")
    %for way = 0 .. 3
        %number("HK_" + upper(way_name(way)), way, "a way: bit 0 is its axis, and bit 1 is set if it goes back")
    %end
    %number("HK_ANY", 128, "in place of a way: the first pixel that is met ends the look")
    %number("HK_NOTHING", 255, "no actor, or no surface")
    %number("HK_STOP_SOLID", 1, "what ends a look")
    %number("HK_STOP_ONE_WAY", 2, "what ends a look down")
    %number("HK_ONLY_ACTORS", 128, "with those: the map need not be looked at")
    %number("HK_STOPPED", 1, "how a piece of a move ends; 0 is that it went all the way")
    %number("HK_AT_LIMIT", 128, "the position is at an end of its range")
    %for kind in map.shape_count ? [["RECT", map.first.rect], ["CEILING", map.first.ceiling], ["STEEP", map.first.steep], ["SLOPE", map.first.slope], ["RAMP", map.first.ramp]] : []
        %number("HK_FIRST_" + kind[0], kind[1], kind[0] == "RAMP" ? "the last shapes: slopes that go only up or only down" : "shapes are numbered by kind")
    %end
    %table("hk_way_sides", [2, 8, 1, 4], "by way: its HK_TOUCH bit")
    %for name in ["look", "travel", "queries"] + (motion.push ? ["settle"] : []) + (motion.slopes.most ? ["hills", "walk"] : []) + (motion.solids ? ["solids"] : []) + (motion.riders ? ["carry"] : [])
        %share("moves/{name}")
    %end
%end

%macro declare_walking()
    %scratch("motion", "hk_ground", 1, "ram", "0 if the ground is the same all across its cell; a ramp's shape; or HK_UNEVEN")
    %scratch("motion", "hk_path", 3, "ram", "the feet's first level, their highest, and the highest that they may have")
    %scratch("motion", "hk_to_follow", 1, "ram", "the pixels of the path that are left")
    %scratch("motion", "hk_walk_left", 2, "ram", "the pixels still to walk; and not 0 if the position's range cuts it short")
    %scratch("motion", "hk_stride", 2, "ram", "the pixels of this stride, and those of them that it goes")
    %number("HK_UNEVEN", 255, "ground that must be found again at each pixel")
%end

%# A solid actor is near if it is within hk_slack of the hull. These are for no slack, in terms of the two positions.
%define near_from(mover, other, i) = mover.hull[i] - other.along[i].last_most
%define near_range(mover, other, i) = mover.edges[i + 2].most + 1 + other.along[i].last_most - other.along[i].first_least
%define push_slack() = motion.push + (motion.shifts.most ? 15 : 0)
%define is_sieved(mover, other, i) = other.group.fraction != 4 && near_range(mover, other, i) + 2 * max(push_slack(), 32) < 256

%define near_name(mover, solid, i) = upper("hk_{mover.label}_near_{solid.body.name}_{axes[i]}")
%macro declare_near(mover, solid)
    %for i = 0 .. 1
        %if is_sieved(mover, solid.body, i)
            %number(near_name(mover, solid, i) + "_FROM", near_from(mover, solid.body, i) & 255, "from the moving slot to the first position that overlaps its hull")
            %number(near_name(mover, solid, i) + "_RANGE", near_range(mover, solid.body, i), "how many positions do")
        %end
    %end
%end

%# The shared routines that this mover never runs, which its bound leaves out. So is a push, which is rare and dear.
%define unused_by(mover) = " | hk_walk | hk_meet_as_walker | hk_shift_feet" + (mover.settles ? "" : " | hk_settle") + (mover.solid_count ? "" : " | hk_look_at_actors | hk_carry") + (mover.ease ? "" : " | hk_ease") + (mover.kind == "slide" ? " | hk_meet_cell" : "")

%# The lines of a header about cost. `kind` is "move", "fits", "contacts", or "cells" for one that only reads them. Over
%# slopes and other uneven shapes, the slowest path through a look's code is some twenty times as long as any map can
%# make it, so it is of no use as a bound.
%macro note_cost(mover, label, kind, unit)
    %if kind != "cells" && mover.kind != "slide" && (map.floor.slope || map.floor.ceiling || map.floor.steep)
;   cost    [[bytes({label})]] bytes. `hitkit bench` finds a move's slowest call on the project's maps.
    %else
        %if kind == "move"
;   speed   up to {motion.speed} pixels, for the cost
        %end
        %if mover.settles && (kind == "move" || kind == "fits")
;   push    out of solid costs more than this
        %end
;   cost    [[bytes({label})]] bytes, at most [[cycles_without({label}, hk_push_out | hk_meet_columns{unused_by(mover)})]] {unit} with the call
    %end
%end

%macro note_terms()
; The terms of moving:
;   hull    the box round all of a body's frames.
;   way     right, down, left or up.
;   look    finds the nearest obstacle in an area: a solid actor, a whole cell, or a tile's shape.
;   room    the free pixels that a look finds beyond one side of the box.
; These shared routines are the slow way, which serves every case. A body's own routine may first try a quick way.
;
%end

%macro declare_mover(mover)
    %set name = mover.body.name
    %declare_body(mover)
    %if mover.uses.move && mover.kind == "step"
        %prototype("uint8_t", "{mover.label}(uint8_t slot)", "Moves the slot by its own speed, and returns HK_TOUCH bits.")
    %elif mover.uses.move && mover.kind == "slide"
        %constant("HK_ALL_SLOTS", 255, "")
        %prototype("uint8_t", "{mover.label}(uint8_t a, uint8_t b, int8_t dx, int8_t dy)", "Moves slot a until slot b, or any with HK_ALL_SLOTS, stops its box. Returns HK_TOUCH bits.")
    %elif mover.uses.move
        %prototype("uint8_t", "{mover.label}(uint8_t slot, int8_t dx, int8_t dy)", "Moves the slot until the map stops its box, and returns HK_TOUCH bits.")
    %end
    %if can_climb(mover)
        %prototype("uint8_t", "{name}_climb(uint8_t slot)", "A step that passes through the one-way tops of ladders.")
        %prototype("uint8_t", "{name}_ladder(uint8_t slot)", "HK_TOUCH_TOP if it can climb up, and HK_TOUCH_BOTTOM if down.")
    %end
    %if mover.uses.flags
        %prototype("uint8_t", "{name}_map_flags(uint8_t slot)", "Every flag under the slot's box.")
    %end
    %if mover.uses.contacts
        %prototype("uint8_t", "{name}_contacts(uint8_t slot)", "The sides of the slot's box that are against something, as HK_TOUCH bits.")
    %end
    %if mover.uses.fits
        %prototype("uint8_t", "{name}_fits(uint8_t slot, uint8_t frame)", "1 if there is room for the slot to have that frame, or else 0.")
    %end
    %if mover.uses.find
        %prototype("uint8_t", "{name}_map_find(uint8_t slot, uint8_t side, uint8_t flags)", "1 if a cell under the box, or beyond its HK_TOUCH side, has one of the flags: see hk_map_tile.")
    %end
    %for solid in mover.kind == "step" ? mover.solids : []
        %constant("{mover.body.upper}_MET_{solid.body.upper}", solid.first, "hk_solid for its slot 0")
    %end
%end
