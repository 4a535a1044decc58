%# SPDX-License-Identifier: 0BSD
%# Boxes that overlap in a field that wraps at 256 share a pixel if they are not whole pages apart, and each has a pixel
%# in the real field. On the screen, neither can fail unless the probe is near an edge.
%include "boxes.inc"

%# Whether positions alone tell the pages apart, by a byte each.
%define pages_by_bytes(t) = !t.row.group.world && !t.wide

%# Copies a register of the main set to A.
%macro peek(register, comment)
    exx
    ld a,{register}{comment == "" ? "" : " ; " + comment}
    exx
%end

%# Sets the carry if the box of slot `slot` can hide and does. With `locates`, it leaves the position in E and D.
%macro ask_if_shown(side, slot, locates)
    %if side.group.slots > 1 && (side.shows || locates)
    ld a,{slot}
    %end
    %if side.shows
    call {side.shows}
    %elif locates
        %load_low_bytes(side.group)
    %end
%end

%# E and D = the position of slot A, unless it is in 12.4.
%macro load_low_bytes(g)
    %enter_slot(g)
    %load_field("e", g, g.low[0], "bc")
    %load_field("d", g, g.low[1], "bc")
%end

%# After a subtraction: goes to `apart` with M unless the true difference fits a signed byte.
%macro need_signed_byte(apart)
    rra                         ; half the true difference
    add a,64                    ; is negative now if they are at opposite ends of the field
    %leave_if_minus(apart)
%end

%# Goes to `at_edge` unless the probe, slot A, is clear of the edges. `keys` has the main registers that hold its
%# filters' keys, which are its position plus `m.least`; or nothing.
%macro need_inland(m, t, keys, at_edge)
    %set g = t.probe.group
; They overlap modulo 256. That is {g.world ? "in the field" : "a hit"}, unless the probe is near an edge.
    %if g.slots > 1 && !keys
        %enter_slot(g)
    %end
    %for i = 0 .. 1
        %set least = t.inland[i].least + (keys ? m.least[i] : 0)
        %if t.inland[i].count < 256
            %if keys
                %peek(keys[i], "")
            %else
                %load_field("a", g, g.world ? g.high[i] : g.low[i], "bc")
            %end
            %if least & 255
                %with_number("sub ", by_axis(t, "INLAND", i), least, "the probe's first {keys ? "key" : g.world ? "high byte" : "position"} that is clear of the edges")
            %end
            %with_number("cp ", by_axis(t, "CLEAR", i), t.inland[i].count, "how many are clear")
    jrx nc,{at_edge}
        %end
    %end
%end

%# All that can fail only near an edge. On the screen it keeps DE, the slots.
%macro edge_tests(t, miss)
    %set world = t.probe.group.world
    %set locates = pages_by_bytes(t)
    %if t.probe.shows || t.row.shows || !world
; Each box must have a pixel in the field{world ? "" : ", and they must not be whole pages apart"}.
    %end
    %repeat("ld (hk_slots),de", !world)
    %ask_if_shown(t.probe, "d", locates)
    %if t.probe.shows
        %leave("c", miss)
    %end
    %repeat("push de", locates)
    %ask_if_shown(t.row, "(hk_slots)", locates)
    %repeat("pop hl", locates)
    %if t.row.shows
        %leave("c", miss)
    %end
    %if locates
        %for i = 0 .. 1
            %if !t.check.wraps[i]
    ld a,{i ? "d" : "e"}
    sub {i ? "h" : "l"}
                %need_signed_byte(miss)
            %end
        %end
    ld de,(hk_slots)
    %elif !world
        %need_one_page(t, miss)
    %end
%end

%macro need_one_page(t, miss)
    call {t.same_page}
    %leave_if_minus(miss)
    ld de,(hk_slots)
%end

%# Goes on if the boxes of slots E and D, the row and the probe, truly hit. A is the same as D. It keeps DE if they do.
%# The nth test of a routine needs %at_edge further on, with the same `miss`.
%macro confirm_hit(m, n, keys, miss)
    %set t = m.tests[n]
    %repeat("ld (hk_slots),de", t.probe.group.world)
    %if looks_inland(t)
        %need_inland(m, t, keys, "@at_edge{n}")
@inland{n}:
    %elif t.same_page
        %edge_tests(t, miss)
    %end
    %if t.probe.group.world
        %need_one_page(t, miss)
    %end
%end

%# With `spends`, the shadow BC is on the stack, and this takes another of the ration from B.
%macro at_edge(m, n, spends, miss)
    %if looks_inland(m.tests[n])
@at_edge{n}:
        %if spends
    pop bc
    dec b                       ; a hit near an edge takes as long again, so it counts twice
    push bc
    jp z,{m.name}_give_up       ; [[loop 1]] time: it does not come back
        %end
        %edge_tests(m.tests[n], miss)
    jrx @inland{n}
    %end
%end

%# DE = the offset of a box, with its sign. Keeps HL.
%macro load_first(side, which, i)
    %if has_one_first(side, i)
        %number(by_axis(side, "WIDE_OFFSET", i), side.along[i].first_least & 65535, "from a slot's position to its box, in 16 bits")
    ld de,{by_axis(side, "WIDE_OFFSET", i)}
    %else
    push hl
        %find_settled_box(side, which, "slot", "live", ["h", "l"], "@found{id}")
@found{id}:
        %repeat("inc hl", 2 * i)
    ld e,(hl)                   ; the box's offset, with its sign
    ld a,e
    add a,a
    sbc a,a
    ld d,a
    pop hl
    %end
%end

%macro need_same_page(t, i)
    %set row = t.row.group
; The row's position {way(i)}, less the probe's.
    %enter_settled(t.probe.group, 1)
    %load_position(t.probe.group, i, "bc")
    ex de,hl
    %enter_settled(row, 0)
    %load_position(row, i, "bc")
    or a
    sbc hl,de
    %if !t.wide && !t.check.wraps[i]
    sbc a,a                     ; it is a signed byte if both its bytes have its sign
    cp h
    jrx nz,@apart
    xor l
    ret m
    %else
        %if row.last == 65535 && !t.check.wraps[i]
    ld a,h
            %need_signed_byte("")
        %end
        %if t.wide
            %load_first(t.row, 0, i)
    add hl,de
            %load_first(t.probe, 1, i)
    or a
    sbc hl,de
        %end
    ld a,l
    add a,a
    ld a,h
    adc a,0                     ; 0 if the difference is a signed byte
        %if row.fraction == 4 && t.check.wraps[i]
    and 15
        %end
    jrx nz,@apart
    %end
%end

%macro same_page_routines(m)
    %for t in m.tests
        %if t.defines_same_page && !pages_by_bytes(t)

; The boxes of hk_slots overlap modulo 256. Sets M if they are whole pages apart, by their positions in 16 bits.
{t.same_page}:
            %for i = 0 .. 1
                %if t.row.group.world || !t.check.wraps[i]
                    %need_same_page(t, i)
                %end
            %end
    ret
@apart:
    or $80
    ret
        %end
    %end
%end
