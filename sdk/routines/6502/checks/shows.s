%# SPDX-License-Identifier: 0BSD
%# side: a body whose box can lie wholly outside the field.
%include "confirm.inc"

%# On the screen, a box that never varies is outside for a range of positions.
%macro need_fixed_inside(side, i)
    %set along = side.along[i]
    %with_field("lda", side.group, side.group.low[i], "x")
    %if along.first_most > 0
        %with_number("cmp #", by_axis(side, "HIDDEN", i), 256 - along.first_most, "the first position at which the box starts past 255")
    %else
    eor #$FF
        %with_number("cmp #", by_axis(side, "HIDDEN", i), 256 + along.last_least, "255 less the last position at which the box ends before 0")
    %end
%end

%macro need_inside(side, i)
    %set g = side.group
    %set along = side.along[i]
    %if g.world
        %load_position(g, i, "x", "hk_row_pixel", "hk_row_pixel+1")
    %end
    %by_first("lda", side, i, "y")
    clc
    %if along.first_least < 0 && along.first_most > 0
    bmi @before{id}
    %end
    %if along.first_most > 0
        %add_position(g, i)     %# the carry says that it starts past the page
        %if g.world
    bcc @answer{id}
    lda hk_row_pixel+1
            %name_last_page(g)
    cmp #HK_{g.upper}_LAST_PAGE
        %end
        %if along.first_least < 0
    jmp @answer{id}
@before{id}:
        %end
    %end
    %if along.first_least < 0
        %if along.first_most == 0
    bpl @answer{id}
        %end
        %by_span("adc", side, i, "y")
    bcs @inside{id}             ; it covers its own position
        %add_position(g, i)
        %if g.world
    bcs @inside{id}
    lda hk_row_pixel+1
    cmp #1
        %end
@inside{id}:
    rol a                       ; without the carry, it ends before 0
    eor #1
    lsr a
    %end
@answer{id}:
%end

%macro add_position(g, i)
    %if g.world
    adc hk_row_pixel
    %else
        %with_field("adc", g, g.low[i], "x")
    %end
%end

; Sets the carry if slot X's {side.name} has no pixel in the field, by adding its offsets to its position.
; The slot must have the box.
{side.shows}:
%enter_slot(side.group, "x")
%if !side.uniform && !(is_fixed(side, 0) && is_fixed(side, 1))
    %if side.plain
        %load_frame_byte(side.group, "x")
    %else
        %load_shape(side, "x", "@done")
    %end
%end
%for i = 0 .. 1
    %if side.may_hide[i]
; Is it outside {way(i)}?
        %if is_fixed(side, i)
            %need_fixed_inside(side, i)
        %else
            %need_inside(side, i)
        %end
        %if i == 0 && side.may_hide[1]
    bcs @done
        %end
    %end
%end
@done:
    rts
