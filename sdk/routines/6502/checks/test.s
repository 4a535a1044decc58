%# SPDX-License-Identifier: 0BSD
%# c: a check. m: its meeting for one pair.
%include "one_pair.inc"
%prototype("uint8_t", "{c.name}_test(uint8_t a, uint8_t b)", "1 if slots a and b hit, from their positions and frames, or else 0.")
%name_filters(m)

; Do two slots' boxes share a pixel? It compares their bare positions first, and nothing needs placing.
;   in      X, Y  slots a and b, which are the row and the probe
;   out     carry set on a hit
;   keeps   X, Y
%entry("{c.name}_test")
%one_pair(m)
%pair_wrapper("{c.name}_test")
