%# SPDX-License-Identifier: 0BSD
%# One mover's part of a stroll: see ../../moves/stroll.inc.
%include "quick.inc"
%include "../../moves/stroll.inc"

%# Goes to `near` if one of the mover's solid actors may matter. BC is lost.
%macro check_alone(mover, near)
    %for solid in mover.solids
        %set other = solid.body
        %set h = other.group
        %set n = solid.first
        %for i = 0 .. 1
    ld hl,{-near_from(mover, other, i) & 65535}
    ld de,({of(i, "PLACE")})
    or a
    sbc hl,de
    ld (hk_other_box+{2 * i}),hl
        %end
    ld a,{h.slots - 1}
@other{n}:
    ld (hk_other),a
        %enter_slot(h)
        %for i = 0 .. 1
            %load_position(h, i, "bc")
    ld de,(hk_other_box+{2 * i})
    add hl,de
    ld de,{-near_range(mover, other, i) & 65535}
    add hl,de
    jrx c,@far{n}
        %end
        %if solid.own
    ld a,(hk_other)
    ld hl,hk_slot
    cp (hl)
    jrx z,@far{n}
        %end
        %find_box(other, "bc", "@far{n}")
    jp {near}
@far{n}:
    ld a,(hk_other)
    dec a
    jp p,@other{n}              ; [[loop {h.slots}]]
    %end
%end

%# Makes the move in HK_WANTED and goes to `done`, if a stroll can tell how it ends.
%macro stroll(mover, cursor, done)
    %set g = mover.body.group
    %share("moves/stroll")
    %for i = 0 .. 1
    ld a,({of(i, "WANTED")})
    add a,{4 + 2 * i}
    cp {9 + 5 * i}
    jp nc,@no_stroll
    %end
    %for i = 0 .. 1
        %load_position(g, i, cursor)
    ld ({of(i, "PLACE")}),hl
    ld a,l                      ; near the ends of the position's range, the slow way
    add a,{4 + 4 * i}
    cp {8 + 8 * i}
    jr nc,@in_range_{axes[i]}
    ld a,l
    rla
    sbc a,a
    and {motion.last_page.values[mover.number]}
    cp h
    jp z,@no_stroll
@in_range_{axes[i]}:
    %end
    push bc
    %if mover.solid_count
        %check_alone(mover, "@unsure")
    ld hl,({of(1, "PLACE")})
    %end
    %add_edge(mover, 1, 0)
    push hl
    ld hl,({of(0, "PLACE")})
    %add_edge(mover, 0, 0)
    ex de,hl
    pop hl
    %load_span("b", mover, 0)
    %load_span("c", mover, 1)
    ld a,{mover.kind == "step" ? 1 : 0}
    call hk_stroll
    jp c,@unsure
    pop bc
    %for i = 1 .. 0 step -1
        %if i == 0
    ld a,(hk_going)
        %end
    or a
    jrx z,@still_{axes[i]}
    ld e,a
    rla
    sbc a,a
    ld d,a
    ld hl,({of(i, "PLACE")})
    add hl,de
    ex de,hl
        %store_position(g, i, cursor)
@still_{axes[i]}:
    %end
    %if mover.kind == "step" && mover.solid_count
        %call_shared("{mover.label}_track")
    %end
    jp {done}
@unsure:
    pop bc
    xor a
    ld (hk_sides),a
@no_stroll:
%end
