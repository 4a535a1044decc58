%# SPDX-License-Identifier: 0BSD
%# A mover's routines that read its solid actors' slots.
%include "entry.inc"

%# E = the low byte where nearness to one of the solids starts on axis `i`, and D how far it goes. A is lost.
%macro load_sieve(mover, solid, i)
    ld a,(hk_slack)
    ld e,a
    add a,a
    add a,{near_name(mover, solid, i)}_RANGE
    ld d,a
    ld a,({of(i, "PLACE")})
    add a,{near_name(mover, solid, i)}_FROM
    sub e
    ld e,a
%end

%# Keeps the low byte A of a position at HL, and how it has changed at DE. Both move on, and C is lost.
%macro note_moved()
    ld c,(hl)
    ld (hl),a
    inc hl
    sub c
    ld (de),a
    inc de
%end

%macro gather_routine(mover)
    %scratch("motion", "hk_solid_slots", 2, "ram", "the first solid slot to slide against, and how many")

; Lists the solid actors that are near. The low bytes of their positions turn most away.
{mover.label}_gather:
    %for solid in mover.solids
        %set other = solid.body
        %set h = other.group
        %set n = solid.first
        %if n == mover.first_platform
    ld a,(hk_map_floors)        ; a body that drops through one-way floors drops through platforms
            %with_setting("cp", map.floors)
    ret nz
        %end
        %set sieved = is_sieved(mover, other, 0)
        %declare_near(mover, solid)
    ; {other.name}: the low bytes that a near one can have.
        %if is_sieved(mover, other, 1)
            %load_sieve(mover, solid, 1)
    ld (hk_sieve),de
        %end
        %if sieved
            %load_sieve(mover, solid, 0)
        %end
        %if mover.kind == "slide"
    ld bc,(hk_solid_slots)
            %point_by_number(h, h.low[0], "c")
        %else
    ld bc,256 * {h.upper}_SLOTS
    ld hl,{h.low[0].at}
        %end
@slot{n}:                       ; C is the slot, and HL points at its x
        %if sieved
    ld a,(hl)
    sub e
    cp d
    jr c,@column{n}
        %else
    jr @column{n}
        %end
@far{n}:
        %if h.low[0].stride < 4
            %repeat("inc hl", h.low[0].stride)
        %else
    push de
    ld de,{h.low[0].stride}
    add hl,de
    pop de
        %end
    inc c
    djnz @slot{n}               ; [[loop {h.slots}]]
    jrx @listed{n}
@column{n}:
    push hl
        %if is_sieved(mover, other, 1)
            %point_by_number(h, h.low[1], "c")
    ld a,(hl)
    ld hl,(hk_sieve)
    sub l
    cp h
    jr c,@near{n}
    pop hl
    jp @far{n}
@near{n}:
        %end
    push de
    push bc
    ld a,c
    ld (hk_other),a
        %enter_slot(h)
        %if solid.own
    ld a,(hk_other)
    ld hl,hk_slot
    cp (hl)
    jrx z,@next{n}
        %end
    ; It may be near, so its box and its position are needed.
        %find_box(other, "bc", "@next{n}")
        %for i = 0 .. 1
            %if other.uniform
                %number("HK_{other.upper}_ACTOR_{upper(axes[i])}", other.along[i].first_least + 128 + 256 * (other.along[i].size_least - 1), "its offset plus 128, and in the high byte its size less one")
    ld de,HK_{other.upper}_ACTOR_{upper(axes[i])}
            %else
    ld e,(hl)
    inc hl
    ld d,(hl)
    inc hl
            %end
    ld (hk_other_box+{2 * i}),de
        %end
        %load_position(h, 1, "bc")
    ex de,hl
        %load_position(h, 0, "bc")
    ld a,(hk_other)
        %if n
    add a,{mover.body.upper}_MET_{other.upper}
        %end
    call hk_list_actor
@next{n}:
    pop bc
    pop de
    pop hl
    jp @far{n}
@listed{n}:
    %end
    ret
%end

%macro track_routine(mover)
    %set g = mover.body.group
    %variable("{mover.label}_seen", 2 * g.slots * mover.solid_count, "", "by slot: where each solid actor was at its last step")

; Notes how far each solid actor has gone since this slot's last step.
{mover.label}_track:
    %own_bytes(g, "{mover.label}_seen", 2 * mover.solid_count)
    ld de,hk_moves
    %for solid in mover.solids
        %set h = solid.body.group
        %if h.fraction != 4 && h.slots <= 4 && !small
            %for byte = 0 .. 2 * h.slots - 1
    ld a,({slot_byte(h.low[byte & 1], byte / 2)})
                %note_moved()
            %end
        %else
    xor a
@slot{solid.first}:
    ld (hk_other),a
    push hl
            %enter_slot(h)
            %for i = 0 .. 1
                %repeat("push hl", i)
                %load_position(h, i, "bc")
    ld a,l
    pop hl
    push bc
                %note_moved()
    pop bc
            %end
    ld a,(hk_other)
    inc a
    cp {h.upper}_SLOTS
    jrx nz,@slot{solid.first}   ; [[loop {h.slots}]]
        %end
    %end
    ret
%end
