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
    ld de,256*{body.along[i].size_most - 1}+{body.along[i].first_most + 128} ; on {axes[i]}, its size less one and its offset plus 128
        %else
            %repeat("inc hl", i)
    ld e,(hl)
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
    ld a,{g.last >> 8} ; the field ends at {g.last}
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
