%# SPDX-License-Identifier: 0BSD
%# One mover's part of a stroll: see ../../moves/stroll.inc.
%include "quick.inc"
%include "../../moves/stroll.inc"

%# Goes to `near` if one of the mover's solid actors may matter. X is lost.
%macro check_alone(mover, near)
    %for solid in mover.solids
        %set other = solid.body
        %set h = other.group
        %set n = solid.first
        %for i = 0 .. 1
    lda hk_place{at(i)}
    clc
    adc #{near_from(mover, other, i) & 255}
    sta hk_area{at(i)}
    lda hk_place+{i + 2}
    adc #{near_from(mover, other, i) >> 8 & 255}
    sta hk_area+{i + 2}
        %end
    ldx #{h.slots - 1}
@other{n}:
    stx hk_other
        %enter_slot(h, "x")
        %for i = 0 .. 1
            %load_position(h, i, "x", "hk_corner", "hk_corner+1")
    lda hk_corner
    sec
    sbc hk_area{at(i)}
    tay
    lda hk_corner+1
    sbc hk_area+{i + 2}
    cpy #{near_range(mover, other, i) & 255}
    sbc #{near_range(mover, other, i) >> 8}
    jcs @far{n}
        %end
        %if solid.own
    lda hk_other
    cmp hk_slot
    jeq @far{n}
        %end
        %find_box(other, "x", "@far{n}")
    jmp {near}
@far{n}:
    ldx hk_other
    dex
    jpl @other{n}               ; [[loop {h.slots}]]
    %end
%end

%# Makes the move in hk_wanted and goes to `done`, if a stroll can tell how it ends. X reaches the slot's fields.
%macro stroll(mover, done)
    %set g = mover.body.group
    %share("moves/stroll")
    lda hk_wanted
    clc
    adc #4
    cmp #9
    jcs @no_stroll
    lda hk_wanted+1
    adc #6
    cmp #14
    jcs @no_stroll
    %for i = 0 .. 1
        %set n = axes[i]
        %set constant = edge_constant(mover, i)
        %load_position(g, i, "x", "hk_place" + at(i), "hk_place+{i + 2}")
    ldy hk_place+{i + 2}
    lda hk_place{at(i)}
    cmp #{4 + 4 * i}                      ; near the ends of the position's range, the slow way
    bcs @not_first_{n}
    cpy #0
    jeq @no_stroll
@not_first_{n}:
    cmp #{252 - 4 * i}
    bcc @not_last_{n}
    cpy #{motion.last_page.values[mover.number]}
    jeq @no_stroll
@not_last_{n}:
        %for part in (mover.edges[i].same ? [] : ["hk_body+{i}"]) + (constant & 255 ? ["#{constant & 255}"] : [])
    clc
    adc {part}
    bcc @same_page{id}
    iny
            %if g.world
    jeq @no_stroll
            %end
@same_page{id}:
        %end
        %for page = 1 .. abs(constant >> 8)
    {constant < 0 ? "dey" : "iny"}
            %if constant > 0 && g.world
    jeq @no_stroll
            %end
        %end
    sta hk_window{at(i)}
    sty hk_window+{i + 2}
    %end
    %if g.stride == 1 && !mover.solid_count
    stx hk_slot
    %end
    %check_alone(mover, "@unsure")
    %for i = 0 .. 1
        %if mover.edges[i].same && mover.edges[i + 2].same
    lda #{mover.edges[i + 2].most - mover.edges[i].most}
        %else
    lda {mover.edges[i + 2].same ? "#{mover.edges[i + 2].most}" : "hk_body+{i + 2}"}
    sec
    sbc {mover.edges[i].same ? "#{mover.edges[i].most}" : "hk_body+{i}"}
        %end
    sta hk_area+{i + 2}
    %end
    lda #{mover.kind == "step" ? 1 : 0}
    jsr hk_stroll
    jcs @unsure
    %for i = 1 .. 0 step -1
    {i ? "ora #0" : "lda hk_going"}
    bpl @forward_{axes[i]}
    dec hk_place+{i + 2}
@forward_{axes[i]}:
    clc
    adc hk_place{at(i)}
    sta hk_place{at(i)}
    bcc @page_{axes[i]}
    inc hk_place+{i + 2}
@page_{axes[i]}:
    %end
    %if mover.kind == "step" && mover.solid_count
    jsr {mover.label}_track
    %end
    jsr {mover.label}_store
    jmp {done}
@unsure:
    ldx hk_slot
    %enter_slot(g, "x")
@no_stroll:
%end
