%# SPDX-License-Identifier: 0BSD
%# body; side: "a" or "b".
%include "pairs.inc"
%share("pairs/measure")
%set g = body.group
%for cursor in cursors(g)

; Copies a slot's box and position to work box {side}.
;   in      {slot_argument(cursor)}
;   out     carry clear if it has no box{cursor == "ix" ? "" : "; BC  the offset of its fields"}
{body.name}_as_{side}{entry_suffix(cursor)}:
    %if cursor != "ix"
        %enter_slot(g)
    %end
    %find_box(body, cursor, "@none")
    %for i = 0 .. 1
        %if body.uniform
            %name_box(body, i)
    ld de,256*{span_name(body, i)}+{offset_name(body, i)}
        %else
            %repeat("inc hl", i)
    ld e,(hl)                   ; on {axes[i]}, its offset plus 128 and its size less one
    inc hl
    ld d,(hl)
        %end
    ld ({work_box(side, i)}),de
    %end
    %for i = 0 .. 1
        %load_position(g, i, cursor)
    ld (hk_pair_{side}_{axes[i]}),hl
    %end
    %if side == "b"
        %name_last_page(g)
    ld a,HK_{g.upper}_LAST_PAGE ; where the field ends
    ld (hk_pair_last),a
    %end
    scf
    ret
    %if may_lack_box(body)
@none:
    or a
    ret
    %end
%end
