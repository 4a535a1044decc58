%# SPDX-License-Identifier: 0BSD
%# From a slot's shape to its box in the side's table, and whether two boxes overlap in a field that wraps at 256.
%#
%# A shape's `state` says what is known of it: "raw" may be the empty value, "live" is not, and "run" is its place in
%# the side's run.
%include "../../checks/terms.inc"
%scratch("checks", "hk_slots", 2, "ram", "the slots of the row and the probe that are being settled")

%define has_table(side) = !side.uniform || side.run_has_gaps
%define needs_shape(side, state) = has_table(side) || state != "run" && side.some_lack || state == "raw" && side.may_be_empty

%macro leave_if_minus(none)
    {none == "" ? "ret m" : "jp m," + none}
%end

%macro start_run(side)
    %if side.run_start
        %with_number("sub ", side.upper + "_RUN_START", side.run_start, "the first frame that has the box")
    %end
%end

%# Turns the shape in A into its place in the run, or goes to `none`.
%macro need_run(side, state, none)
    %if state == "run"
    %elif side.run < side.shapes || state == "raw" && side.may_be_empty && side.emptiness != "sign"
; Does the frame have the {side.name}?
        %start_run(side)
        %with_number("cp ", side.upper + "_RUN", side.run, "how many frames there are from the first that has the box to the last")
        %leave("nc", none)
    %elif state == "raw" && side.may_be_empty
    or a                        ; is the slot empty?
        %leave_if_minus(none)
    %end
%end

%# Whether the first doubling towards the table also shows an empty slot.
%define doubles_to_test(side, state) = state == "raw" && side.may_be_empty && side.emptiness == "sign" && has_table(side) && side.run == side.shapes && side.shapes <= 64

%# From the shape in A to its box, if the side has a table. Goes to `none` if there is no box. `pair` is ["h", "l"], or
%# ["d", "e"], which keeps HL. It points that many `bytes` into the box.
%macro point_at_box(side, state, pair, bytes, none)
    %if doubles_to_test(side, state)
    add a,a                     ; finds the frame's box; an empty slot carries
        %leave("c", none)
    %else
        %need_run(side, state, none)
    %end
    %if !has_table(side)
    %elif side.shapes > 64 || side.run_has_gaps
        %repeat("ex de,hl", pair[0] == "d")
        %if doubles_to_test(side, state)
    add a,a
            %index(side.boxes)
        %else
            %index_rows(side, side.boxes)
        %end
        %if side.run_has_gaps
    inc hl
    bit 7,(hl)                  ; set if this frame lacks the box
    dec hl
        %end
        %repeat("inc hl", bytes)
        %repeat("ex de,hl", pair[0] == "d")
        %if side.run_has_gaps
            %leave("nz", none)
        %end
    %else
        %if !doubles_to_test(side, state)
    add a,a                     ; finds the frame's box
        %end
    add a,a
        %set table = side.boxes + (bytes ? "+" + bytes : "")
    add a,low ({table})
    ld {pair[1]},a
    adc a,high ({table})
    sub {pair[1]}
    ld {pair[0]},a
    %end
%end

%# A = the shape of the slot that BC has entered, as far as it is needed.
%macro load_side_shape(side, none)
    %if needs_shape(side, "raw")
        %load_shape(side, "bc", none)
    %else
        %check_live(side.group, "bc", none)
    %end
%end

%# `which` is 0 for the row and 1 for the probe.
%macro enter_settled(g, which)
    %if g.slots > 1
    ld a,(hk_slots{at(which)})
        %enter_slot(g)
    %end
%end

%# `source` is the operand that has the shape, or "slot" to find it from hk_slots, which loses HL.
%macro find_settled_box(side, which, source, state, pair, none)
    %if source == "slot" && (needs_shape(side, "raw") || side.group.live)
        %enter_settled(side.group, which)
        %load_side_shape(side, none)
    %elif source != "a" && needs_shape(side, state)
    ld a,{source}
    %end
    %point_at_box(side, state, pair, 0, none)
%end

%# Points DE at the row's box and HL at the probe's; or HL at whichever of them varies. Each list is of the row, then the
%# probe. The one that more often lacks its box comes first.
%macro find_boxes(t, sources, states, none)
    %set sides = [t.row, t.probe]
    %set in_de = t.probe.uniform && !t.row.uniform
    %set first = sources[0] == "slot" ? in_de : sources[0] != "a" && t.probe.some_lack && states[1] != "run"
    %if sources[1] == "h" && in_de
    ld d,h
        %set sources = [sources[0], "d"]
    %end
    %for which in [first, !first]
        %find_settled_box(sides[which], which, sources[which], states[which], which == in_de ? ["d", "e"] : ["h", "l"], none)
    %end
%end

%# `gap` is where the row's position less the probe's is, less `base`: an operand; or in the other set, "h'", "h'-d'" or
%# "af'". A then says how far the row's box starts after the probe's, less one. They overlap if that is within the probe's
%# size, or if the row's size carries it past 0. It takes x first, which leaves HL at the row's box if both vary.
%macro need_overlap(t, i, gap, base, miss)
    %set row = t.row.along[i]
    %set probe = t.probe.along[i]
    %set both = !t.row.uniform && !t.probe.uniform
    %set constant = base - 1 + (t.row.uniform ? row.first_least : 0) - (t.probe.uniform ? probe.first_least : 0)
    %set peeks = gap == "h'" || gap == "h'-d'"
    %set offsets_first = both && peeks
; Do the boxes overlap {way(i)}?
    %if offsets_first
    ld a,(de)
    sub (hl)
    inc de
    inc hl
    %end
    %if peeks
    exx
    {offsets_first ? "add" : "ld"} a,h
        %repeat("sub d", gap != "h'")
    exx
    %else
    {gap == "af'" ? "ex af,af'" : "ld a," + gap}
    %end
    %if t.row.uniform && t.probe.uniform
        %with_number("add a,", by_axis(t, "SHIFT", i), constant + row.size_most, "brings the distances at which the boxes overlap to 0 and up")
        %with_number("cp ", by_axis(t, "REACH", i), row.size_most + probe.size_most - 1, "how many such distances there are")
        %leave("nc", miss)
    %else
        %if constant & 255
            %with_number("add a,", by_axis(t, "SHIFT", i), constant, "takes off one{base ? " and the lead" : ""}{both ? "" : ", and allows for the offset that never varies"}")
        %end
        %if i
    inc hl
            %repeat("inc de", both)
        %end
        %if !offsets_first
            %repeat("ex de,hl", both && !i)
            %if !t.row.uniform
    add a,(hl)
    inc hl
            %end
            %repeat("ex de,hl", both)
            %if !t.probe.uniform
    sub (hl)
    inc hl
            %end
        %end
        %if t.probe.uniform
            %with_span("cp ", t.probe, i)
        %else
    cp (hl)
        %end
        %repeat("ex de,hl", both)
    jr c,@overlap{id}           ; the row's box starts inside the probe's
        %if t.row.uniform
            %with_number("add a,", by_axis(t.row, "SIZE", i), row.size_most, "the box's size")
        %else
    scf
    adc a,(hl)                  ; or else it must reach the probe's start
        %end
        %leave("nc", miss)
@overlap{id}:
    %end
%end
