%# SPDX-License-Identifier: 0BSD
%# A stroll is the quick way for a step along unbroken ground, in a project with slopes. It is for a box that never varies
%# and meets no solid actors, at up to 4 pixels across. It reads the cell that the feet are on, and the next column of
%# cells only when the box enters that or sinks beside it. Anything else is left to the slow way, with nothing changed.
%#
%# The floors must all be whole cells, slabs or slopes. Then no cell behind the feet, or under the ground, can stop the box.
%include "terms.inc"

%define box_size(mover, i) = mover.edges[i + 2].most + 1
%define map_allows_strolls() = !map.routine.most && map.shapes.same && map.flags.same && !map.floor.rect && !map.floor.ceiling && !map.floor.steep
%define strolls(mover) = mover.slopes && goes_alone(mover) && map_allows_strolls() && !mover.settles && mover.body.group.fraction != 4 && box_size(mover, 0) <= 2 * (map.mask.most + 1) && box_size(mover, 1) >= 8

%# How many rows of cells the box can cover above its ground's.
%define rows_above(mover) = (box_size(mover, 1) + map.mask.most) / (map.mask.most + 1)

%# The pixels from the feet to the column just beyond the box: going right, and going left.
%define lead_of(mover, left) = left ? box_size(mover, 0) / 2 + 1 : (box_size(mover, 0) + 1) / 2

%macro declare_stroll(mover)
    %set cell = map.mask.most + 1
    %set tops = []
    %set starts = []
    %for column = 1 .. cell
        %set tops = tops + [0]
    %end
    %for shape = 0 .. map.shape_count
        %set own = shape >= map.first.ramp ? map.tops[shape - 1].values : []
        %set usable = len(own) && len(tops) < 256 && !(has_stacks() && max(own) == cell)
        %set starts = starts + [usable ? len(tops) : shape ? 255 : 0]
        %set tops = tops + (usable ? own : [])
    %end
    %set by_tile = []
    %for shape in map.tile_shapes
        %set by_tile = by_tile + [starts[shape]]
    %end
    %table("hk_ramp_tops", tops, "each column's first row: of the whole cell, and then of each ramp")
    %table("hk_tile_ramps", by_tile, "by tile number: where it is in hk_ramp_tops, or 255")
    %number("HK_STROLL_SPEED", 4, "the most pixels across in a stroll")
    %set name = "HK_" + mover.body.upper
    %number(name + "_LEAD_RIGHT", lead_of(mover, 0), "from its feet to the column just beyond it")
    %number(name + "_LEAD_LEFT", lead_of(mover, 1), "the same, going left")
    %number(name + "_ROWS_ABOVE", rows_above(mover), "the rows of cells that it can cover above its ground's")
    %number(name + "_TALLNESS", box_size(mover, 1), "its height")
%end

%# What is added to an edge to reach the stroll's first cell: one before the feet, and the rows above them.
%define stroll_start(mover, i) = i ? -rows_above(mover) * (map.mask.most + 1) : box_size(mover, 0) / 2 - map.mask.most - 1

%macro note_stroll()
; The quick way for a step along unbroken ground. The feet follow the cell that they are on. The next column of cells is
; read only if the box enters it or sinks beside it, and then its first floor must go on from theirs, or be lower.
; Levels are rows from the top of the ground's cell. Columns are counted from its back edge, whichever way the box goes.
%end
