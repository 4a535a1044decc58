%# SPDX-License-Identifier: 0BSD
%# side: a body whose box can lie wholly outside the field.
%include "boxes.inc"

%# With the position's low byte in `low`, and in a world its high byte in D. HL is at the box's offset, if it varies.
%macro need_inside(side, i, low)
    %set g = side.group
    %set along = side.along[i]
    %if side.uniform
        %with_offset("ld a,", side, i)
    %else
    ld a,(hl)                   ; the box's offset {way(i)}
    %end
    %if along.first_least < 0 && along.first_most >= 0
    or a                        ; a negative one can only leave by the near edge
    jp {along.first_most ? "m,@before" : "p,@answer"}{id}
    %end
    %if along.first_most > 0
    add a,{low}                 ; does it start past the page?
        %if g.world
    jr nc,@answer{id}
    ld a,d
            %with_number("add a,", g.upper + "_PAGES_LEFT", 256 - (g.last >> 8), "makes the world's last page carry")
        %end
        %if along.first_least < 0
    jr @answer{id}
@before{id}:
        %end
    %end
    %if along.first_least < 0
        %if side.uniform
            %with_span("add a,", side, i)
        %else
    inc hl
    add a,(hl)                  ; its last pixel
    dec hl
        %end
    jr c,@inside{id}            ; it covers its own position
    add a,{low}
        %if g.world
    jr c,@inside{id}
    ld a,d
    add a,255
        %end
@inside{id}:
    ccf                         ; without the carry, it ends before 0
    %end
@answer{id}:
%end

%set g = side.group
%set reads_box = !side.uniform && !(is_fixed(side, 0) && is_fixed(side, 1))
; Sets the carry if slot A's {side.name} has no pixel in the field, by adding its offsets to its position.
; The slot must have the box.
%if !g.world
;   out     E, D  its position
%end
{side.shows}:
%enter_slot(g)
%if !g.world
    %load_field("e", g, g.low[0], "bc")
    %load_field("d", g, g.low[1], "bc")
%end
%if reads_box
; Finds its frame's box.
    %if side.plain
        %load_field("a", g, g.frame, "bc")
    %else
        %load_shape(side, "bc", "")
    %end
    %start_run(side)
    %index_rows(side, side.boxes)
%end
%set shares = small && reads_box && !g.world && side.may_hide[0] && side.may_hide[1] && min(side.along[0].first_least, side.along[1].first_least) < 0
%for i = 0 .. shares ? -1 : 1
    %set low = i && !g.world ? "d" : "e"
    %if !side.may_hide[i]
    %elif !is_fixed(side, i)
        %repeat("inc hl", reads_box ? 2 * i : 0)
        %if g.world
    ex de,hl
            %load_position(g, i, "bc")
    ex de,hl
        %end
        %need_inside(side, i, low)
    %elif side.along[i].first_most > 0
    ld a,{low}                  ; does it start past 255?
        %with_offset("add a,", side, i)
    %else
    ld a,{low}                  ; does it end before 0?
        %with_number("cp ", by_axis(side, "SHOWN", i), -side.along[i].last_least, "the first position at which the box has a pixel on the screen")
    %end
    %if i == 0 && side.may_hide[0] && side.may_hide[1]
    ret c
    %end
%end
%if shares
    %share("checks/any_shows")
    jp hk_box_shows
%else
    ret
%end
