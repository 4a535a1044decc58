%# SPDX-License-Identifier: 0BSD
%# c: a check. m: its meeting for one pair.
%include "one_pair.inc"
%declare_routine(c, "test")
%name_filters(m, "probe", "row")

; Do two slots' boxes share a pixel? It compares their bare positions first, and nothing needs placing.
;   in      X, Y  slots a and b, which are the row and the probe
;   out     carry set on a hit
;   keeps   X, Y
%entry("{c.name}_test")
%one_pair(m)
%pair_wrapper("{c.name}_test")
