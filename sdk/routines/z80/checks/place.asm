%# SPDX-License-Identifier: 0BSD
%# side: a body of a screen group.
%include "edges.inc"

; Builds the {side.name} of every slot, cut off at the screen's edges. Each is four bytes: right, left, bottom and top.
;   in      DE  the last byte of the last slot's; it works down from there
{side.name}_place_all:
%start_walk(side)
@none:
    dec de                      ; the edges down are left as they are
    dec de
@none_across:
    ld a,255                    ; no box: from column 255 to column 0
%keep_edge("")
    xor a
    jrx @placed_x
%open_walk(side, 2, 0)
%place_axis(side, 1, "", "", "@none")
%repeat("dec hl", side.uniform ? 0 : 3)
%place_axis(side, 0, "", "", "@none_across")
%close_walk(side)
    ret
