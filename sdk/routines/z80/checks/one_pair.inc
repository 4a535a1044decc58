%# SPDX-License-Identifier: 0BSD
%# One slot against one, from their positions, and the C entry points of all that take slots. The row is a, with its
%# slot in E, and the probe is b, with its slot in D.
%include "settle.inc"

%define filters_pair(m, i) = m.window[i] < 256
%define takes_address(g) = g.by_address && g.slots > 1
%define takes_addresses(m) = takes_address(m.row.group) || takes_address(m.probe.group)

%# Where the slots are given: the register of each one's number, or of its record.
%define by_numbers() = ["e", "d"]
%define by_addresses(m) = [takes_address(m.row.group) ? "ix" : "e", !takes_address(m.probe.group) ? "d" : takes_address(m.row.group) ? "iy" : "ix"]

%macro load_filter_byte(register, g, i, place)
    %set field = filter_field(g, i)
    %if len(place) > 1
    ld {register},({place}{field.offset})
    %elif g.slots == 1 && register == "a"
    ld a,({field.at})
    %else
        %point_by_number(g, field, place)
    ld {register},(hl)
    %end
%end

%# Sets the carry if the row is near the probe. With `named`, the constants are at hand. The first filter finds the
%# row's number still in A.
%macro filter_pair(m, i, places, named)
    %set fresh = i == 0 && places[0] == "e" && filter_field(m.row.group, 0).stride == 1
    %load_filter_byte("c", m.row.group, i, fresh ? "a" : places[0])
    %load_filter_byte("a", m.probe.group, i, places[1])
    sub c                       ; are they near {way(i)}?
    %if named
    add a,low ({window_of(m, i)}+255-{lead_of(m, i)})
    cp {window_of(m, i)}
    %else
    add a,{m.most[i] & 255}     ; the furthest that a can be past b
    cp {m.window[i]}            ; the window
    %end
%end

%macro take_numbers(m, places)
    %if places[0] == "e" && (m.row.group.slots > 1 || m.checks[0].same_group)
    ld e,a
    %end
    %if places[1] == "d" && (m.probe.group.slots > 1 || m.checks[0].same_group)
    ld d,l
    %end
%end

%# The body of test, or of pair where placing copies the slots.
%macro one_pair(m)
    %set t = m.tests[0]
    %take_numbers(m, by_numbers())
    %for i = 0 .. 1
        %if filters_pair(m, i)
            %filter_pair(m, i, by_numbers(), 1)
    ret nc
        %end
{m.name}_{i ? "close" : "near"}:
    %end
    %if t.check.same_group
    ld a,d
    cp e
    ret z                       ; no slot meets itself
    %end
    ld (hk_slots),de
    push bc
    %if !filters_are_exact(m)
; The row's position less the probe's, and then both boxes.
        %take_gaps(m, "@miss")
    %end
    %find_boxes(t, ["slot", "slot"], ["live", "live"], "@miss")
    %for i = 0 .. filters_are_exact(m) ? -1 : 1
        %need_overlap(t, i, "(hk_gap{at(i)})", 0, "@miss")
    %end
    ld de,(hk_slots)
    %repeat("ld a,d", looks_inland(t))
    %confirm_hit(m, 0, [], "@miss")
    pop bc
    scf
    ret
@miss:
    pop bc
    or a
    ret
    %at_edge(m, 0, 0, "@miss")
    %same_page_routines(m)
%end

%# If `place` is IX or IY, finds the number of the slot whose record it points at. BC and HL are lost.
%macro count_records(g, place, number)
    %if len(place) > 1
    push {place}                ; counts the records before this one
    pop hl
    ld bc,{g.record}
    or a
    sbc hl,bc
        %number("{g.upper}_BACK", -g.stride & 65535, "minus the size of a record")
    ld bc,{g.upper}_BACK
    ld {number},$FF
@count{id}:
    inc {number}
    add hl,bc
    jr c,@count{id}             ; [[loop {g.slots}]] slots
    %end
%end

%macro pair_wrapper(name)
    %if wrappers

; For C.
_{name}:
    call {name}
        %return_carry()
    %end
%end

%macro other_scan_entries(c)
    %declare_routine(c, "scan")
    %if takes_address(c.a.group)

; The same, from the address of a record.
;   in      IX  the record of slot a
;   keeps   IX, IY
        %entry("{c.name}_scan_ix")
        %count_records(c.a.group, "ix", "e")
    ld a,e
    jp {c.name}_scan
    %end
    %if wrappers

; For C.
_{c.name}_scan:
    call {c.name}_scan
    ld a,({c.name}_count)
    ret
    %end
%end

%# The header's lines for the arguments.
%macro describe_places(places)
;   in      {upper(places[0] == "e" ? "a" : places[0])}  {places[0] == "e" ? "slot a" : "the record of slot a"}
;           {upper(places[1] == "d" ? "l" : places[1])}  {places[1] == "d" ? "slot b" : "the record of slot b"}
;   out     carry set on a hit
;   keeps   IX, IY
%end
