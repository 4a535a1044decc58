%# SPDX-License-Identifier: 0BSD
%# side: a body whose box can lie wholly outside the field.
%include "settle.inc"

%# On the screen, a box that never varies is outside for a range of positions.
%macro need_fixed_inside(side, i)
    %set along = side.along[i]
    %load_field("a", side.group, side.group.low[i], "bc")
    %if along.first_most > 0
    add a,{along.first_most}    ; does it start past 255?
    %else
    cp {-along.last_least}      ; does it end before 0?
    %end
%end

%# DE is at the box's offset on this axis, unless the side is uniform.
%macro need_inside(side, i)
    %set g = side.group
    %set along = side.along[i]
    %load_position(g, i, "bc")
    ld a,{side.uniform ? along.first_least & 255 : "(de)"}
    %if along.first_least < 0 && along.first_most >= 0
    or a
    jp {along.first_most ? "m,@before" : "p,@answer"}{id}
    %end
    %if along.first_most > 0
    add a,l                     ; does it start past the page?
        %if g.world
    jr nc,@answer{id}
    ld a,h
    add a,{256 - (g.last >> 8)} ; is that the last page?
        %end
        %if along.first_least < 0
    jr @answer{id}
@before{id}:
        %end
    %end
    %if along.first_least < 0
        %if side.uniform
    add a,{along.size_most - 1}
        %else
    ex de,hl
    inc hl
    add a,(hl)
    dec hl
    ex de,hl
        %end
    jr c,@inside{id}            ; it covers its own position
    add a,l
        %if g.world
    jr c,@inside{id}
    ld a,h
    add a,255
        %end
@inside{id}:
    ccf                         ; without the carry, it ends before 0
    %end
@answer{id}:
%end

%define is_fixed(side, i) = !side.may_hide[i] || !side.group.world && has_one_first(side, i) && (side.along[i].first_most > 0 || has_one_size(side, i))

; Sets the carry if slot A's {side.name} has no pixel in the field. The slot has the box.
{side.shows}:
%enter_slot(side.group)
%set reads_box = !side.uniform && !(is_fixed(side, 0) && is_fixed(side, 1))
%if reads_box
    %if side.plain
        %load_field("a", side.group, side.group.frame, "bc")
    %else
        %load_shape(side, "bc", "")
    %end
    %if side.run_start
    sub {side.run_start}
    %end
    %index_rows(side, side.boxes)
    ex de,hl
%end
%for i = 0 .. 1
    %if side.may_hide[i]
        %if is_fixed(side, i)
            %need_fixed_inside(side, i)
        %else
            %repeat("inc de", reads_box ? 2 * i : 0)
            %need_inside(side, i)
        %end
        %if i == 0 && side.may_hide[1]
    ret c
        %end
    %end
%end
    ret
