%# SPDX-License-Identifier: 0BSD
%# What the templates of both CPUs work out from the records of describe.h.

%# Whether all frames of a side agree on an axis.
%define has_one_first(side, i) = side.along[i].first_least == side.along[i].first_most
%define has_one_size(side, i) = side.along[i].size_least == side.along[i].size_most

%# The names of a filter's constants.
%define lead_of(m, i) = m.upper + "_LEAD_" + upper(axes[i])
%define window_of(m, i) = m.upper + "_WINDOW_" + upper(axes[i])

%# How many blocks a sieve's rows make.
%define blocks(m) = (m.row.group.slots + m.block - 1) / m.block

%# The fields that say where a slot's box is.
%define box_fields(g) = g.low + (g.world ? g.high : []) + [g.frame] + (g.live ? [g.live] : []) + (g.facing ? [g.facing] : [])
