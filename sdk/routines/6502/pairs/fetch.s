%# SPDX-License-Identifier: 0BSD
%# body; side: "a" or "b".
%include "pairs.inc"
%share("pairs/measure")
%set g = body.group

; Copies a slot's box and position to work box {side}.
;   in      X  slot
;   out     carry clear if it has no box; X  the index of its fields
{body.name}_as_{side}:
%enter_slot(g, "x")
%find_box(body, "x", "@none")
%for i = 0 .. 1
    lda {box_from(body, i, "y")} ; its {axes[i]} offset plus 128
    sta hk_pair_{side}_from{at(i)}
    lda {box_span(body, i, "y")} ; its {i ? "height" : "width"} less one
    sta hk_pair_{side}_span{at(i)}
    %load_position(g, i, "x", "hk_pair_{side}_lo" + at(i), "hk_pair_{side}_hi" + at(i))
%end
%if side == "b"
    %name_last_page(g)
    lda #HK_{g.upper}_LAST_PAGE ; where the field ends
    sta hk_pair_last
%end
    sec
    rts
%if may_lack_box(body)
@none:
    clc
    rts
%end
