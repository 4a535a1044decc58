%# SPDX-License-Identifier: 0BSD
%# What the templates of both CPUs work out from the records of describe.h, and what they declare alike.

%# Whether a side is outside the field for a range of positions that is the same in all frames.
%define is_fixed(side, i) = !side.may_hide[i] || !side.group.world && has_one_first(side, i) && (side.along[i].first_most > 0 || has_one_size(side, i))

%# Whether a hit is worth a quick look at the probe's position, which spares most hits the tests for the field's edges.
%# The small build looks only where bodies of one group meet among other checks, as those stay in touch for many frames.
%define looks_inland(t) = (!small || t.check.same_box && t.check.bit) && t.check.pairs > 8 && (t.probe.shows || t.row.shows || t.same_page && !t.probe.group.world) && t.inland[0].count && t.inland[1].count

%# Whether a sieve says by the carry that no row is in use, for its later probes or the next meeting.
%define tells_empty(m) = m.skips && !m.looped && (m.leads || !m.follows && m.probe.group.slots > 1 + m.twin)

%# A pool of two has no rows to pass over, and is looked at before the probes are.
%define looks_first(m) = m.skips && !m.looped && m.row.group.slots == 2

%# Whether the probe's shape is simply its frame byte, at a known address.
%define reads_shape_late(m) = m.probe.group.slots == 1 && m.probe.plain

%# The fields that say where a slot's box is.
%define box_fields(g) = g.low + (g.world ? g.high : []) + [g.frame] + (g.live ? [g.live] : []) + (g.facing ? [g.facing] : [])

%define way(i) = i ? "down" : "across"
%define by_axis(owner, word, i) = owner.upper + "_" + word + "_" + upper(axes[i])
%define lead_of(m, i) = by_axis(m, "LEAD", i)
%define window_of(m, i) = by_axis(m, "WINDOW", i)

%# An instruction, such as "cp " or "cmp #", with a byte that it names.
%macro with_number(instruction, name, value, comment)
    %number(name, value & 255, comment)
    {instruction}{name}
%end

%macro with_offset(instruction, side, i)
    %with_number(instruction, by_axis(side, "OFFSET", i), side.along[i].first_least, "from a slot's position to its box, mod 256")
%end

%macro with_span(instruction, side, i)
    %with_number(instruction, by_axis(side, "SPAN", i), side.along[i].size_most - 1, "the box's size less one")
%end

%macro with_bit(instruction, c)
    %with_number(instruction, c.upper + "_BIT", c.bit, "the check's bit of hk_unwanted")
%end

%# A filter takes the position of `second` from that of `first`.
%macro name_filters(m, first, second)
    %for i = 0 .. 1
        %set unit = m.row.group.fraction == 4 ? "high bytes" : "pixels"
        %number(lead_of(m, i), (first == "row" ? -m.least[i] : m.most[i]) & 255, "how many {unit} a {first} can be before a {second} that it hits, {way(i)}")
        %number(window_of(m, i), m.window[i], "they are near if ({first} + LEAD - {second}) mod 256 < WINDOW")
    %end
    %if m.ration
        %number(m.upper + "_RATION", m.ration, "a frame with this many {m.method == "bands" ? "further " : ""}candidates is a crowd")
    %end
%end

%macro declare_list(c)
    %constant("{c.name}_CAPACITY", c.capacity, "the most hits that the list holds")
    %variable("{c.name}_count", 1, "public kept", "hits in the list")
    %variable("{c.name}_full", 1, "public kept", "not 0 if more hits were found than the list holds")
    %variable("{c.name}_a", c.capacity, "public kept array", "each hit's slot in the first group")
    %variable("{c.name}_b", c.capacity, "public kept array", "each hit's slot in the second group")
%end

%# What a list that `covers` keeps once it is full.
%define covered_slots(c) = c.a.group.slots + (c.same_box ? 0 : c.b.group.slots)
%define unnamed_of_b(c) = c.name + "_unnamed" + (c.same_box ? "" : "+" + c.a.group.upper + "_SLOTS")
%macro declare_cover(c)
    %variable("{c.name}_unnamed", covered_slots(c), "", "by slot of a, then of b: 1 unless one of the kept hits names it")
    %variable("{c.name}_kept", 1, "", "how many of a full list's first hits must stay")
    %number("{c.upper}_COVERED", covered_slots(c), "how many slots a full list must be able to name")
%end

%# The arrays of a group that is a check's copy of another.
%macro declare_copy(copy)
    %for n = 0 .. len(box_fields(copy)) - 1
        %variable(box_fields(copy)[n].at, copy.slots, "", n ? "" : "the slots as they were placed")
    %end
    %number("{copy.upper}_SLOTS", copy.slots, "as in the group that it copies")
    %if copy.empty >= 0
        %number("{copy.upper}_EMPTY", copy.empty, "the same")
    %end
%end

%# The end of C_place's header, and its labels.
%macro place_entry(c)
    %on_init("{c.name}_place")
    %prototype("void", "{c.name}_place(void)", "Places both groups' boxes for pair and scan.")
    %entry("{c.name}_place")
    %if wrappers
_{c.name}_place:
    %end
%end

%# Declares the C function of "frame", "test", "pair" or "scan".
%macro declare_routine(c, what)
    %if what == "frame"
        %prototype("void", "{c.name}_frame(void)", "Lists every hit, from the slots' positions and frames.")
    %elif what == "test"
        %prototype("uint8_t", "{c.name}_test(uint8_t a, uint8_t b)", "1 if slots a and b hit, from their positions and frames, or else 0.")
    %elif what == "pair"
        %prototype("uint8_t", "{c.name}_pair(uint8_t a, uint8_t b)", "1 if placed slots a and b hit, or else 0.")
    %else
        %prototype("uint8_t", "{c.name}_scan(uint8_t a)", "Lists the hits of placed slot a, and returns their count.")
    %end
%end

%# Each check's frame routine, by its CPU's %frame_entry. The last runs on into the method. `jump` is the instruction.
%macro frame_entries(m, jump)
    %if wrappers
        %for c in m.checks

; For C.
_{c.name}_frame:
    {jump} {c.name}_frame
        %end
    %end
    %for n = 0 .. len(m.checks) - 1
        %declare_routine(m.checks[n], "frame")

; Lists every hit of the check, from the slots' positions and frames. It empties the list, and goes on to the {m.method}.
;   out     {m.checks[n].name}_count, _a, _b, _full
        %frame_entry(m, m.checks[n])
        %if n < len(m.checks) - 1
    {jump} {m.name}
        %end
    %end
%end

%# Over all meetings, from the nth on: their checks, and what their CPU's rationing() adds to a bound.
%define checks_from(meetings, n) = n < len(meetings) ? meetings[n].checks + checks_from(meetings, n + 1) : []
%define rations_from(meetings, n) = n < len(meetings) ? rationing(meetings[n]) + rations_from(meetings, n + 1) : ""

%# The openings of the methods that both CPUs have.
%macro explain_sieve(m)
; The sieve. Each slot of {m.probe.group.name} in turn is the probe{m.twin ? ", two at a time" : ""}, and those of {m.row.group.name} are the rows.
; A key is the probe's position, moved by the LEAD. One subtraction and a compare with the WINDOW then turn most rows
; away. That errs only towards "maybe", so those that are near on both axes, the candidates, have their boxes looked at.
%end

%macro explain_columns(m)
; The columns. Each slot of {m.row.group.name} is a row, and joins a linked list for its column of {(m.row.group.fraction == 4 ? 16 : 1) << m.shift} pixels.
; Each slot of {m.probe.group.name} is a probe, and walks the {m.reads} columns that it can reach. Only the rows that
; are near it there, the candidates, have their boxes looked at. A key is the probe's position, moved by the LEAD.
%end

%macro explain_edges(inner, outer)
; Edges. It places every {inner.name}. Then it takes each {outer.name} as the outer box, and compares its edges with theirs.
%end
