%# SPDX-License-Identifier: 0BSD
%# A stroll is the quick way for a mover that cannot use quick.inc: one among shapes or solid actors. It finds the first
%# floor in each column of cells that the box sweeps. That settles a move in open air, along unbroken ground, onto level
%# ground or against a whole wall. Anything else is left to the slow way, with nothing changed.
%#
%# It goes up to 4 pixels across, 6 up and 7 down. It looks 7 rows above the box and 8 below.
%define lowest_box(mover) = mover.body.along[1].size_least

%# An actor further than this from the hull cannot carry it, push it or be met.
%define stroll_margin() = 17
%define near_from(mover, other, i) = mover.hull[i] - stroll_margin() - other.along[i].last_most
%define near_range(mover, other, i) = mover.edges[i + 2].most + 1 + 2 * stroll_margin() + other.along[i].last_most - other.along[i].first_least

%define can_stroll() = map.count && map.quick && !map.routine.most
%define strolls(mover) = can_stroll() && !is_quick(mover) && mover.kind != "slide" && !mover.ease && !mover.remembers && lowest_box(mover) >= 8

%# How much higher or lower the ground may be in the next pixel.
%define stride_rise() = map.first_slope < map.first_obstacle ? 1 : 0
