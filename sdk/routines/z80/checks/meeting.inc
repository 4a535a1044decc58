%# SPDX-License-Identifier: 0BSD
%# What every method starts with. `m` is a meeting: see sdk/routines/checks/describe.h.
%include "settle.inc"
%scratch("", "hk_unwanted", 1, "ram", "a bit for each check of a meeting whose list must be left alone")
%scratch("checks", "hk_stack", 2, "ram", "the stack pointer, to which a crowd goes back")
%scratch("checks", "hk_each", 2, "ram", "the slot that a loop has reached")

%# The assembler's slowest path settles every pair, and leaves the crowd's routine out. No more than the ration are
%# settled, and then that routine runs once. This is what to add.
%define rationing(m) = m.ration ? " - {m.candidates - m.ration} * cycles({m.name}_near) + cycles({m.name}_crowd)" : ""

%# With `merges`, all of a meeting's lists are wanted.
%macro empty_lists(checks, merges)
    %set words = 0
    %set bytes = merges
    %for c in checks
        %set words = words || c.clears_full
        %set bytes = bytes || !c.clears_full
    %end
    %if words
    ld hl,0
    %end
    %if bytes
    xor a
    %end
    %for c in checks
    ld ({c.name}_count),{c.clears_full ? "hl    ; and _full" : "a"}
    %end
    %if merges
    ld (hk_unwanted),a
    %end
%end

%macro frame_entry(m, c, is_last)
    %prototype("void", "{c.name}_frame(void)", "Lists every hit, from the slots' positions and frames.")

; Lists every hit of the check, from the slots' positions and frames.
;   out     {c.name}_count, _a, _b, _full
;   changes AF, BC, DE, HL and their shadows
;   keeps   IX, IY
;   cost    [[bytes({c.name}_frame)]] bytes, at most [[cycles({c.name}_frame){rationing(m)}]] T-states with the call
    public {c.name}_frame
{c.name}_frame:
    %empty_lists([c], 0)
    %if c.bit
    ld a,{255 - c.bit:x}
    ld (hk_unwanted),a
    %end
    %if !is_last
    jp {m.name}
    %end
%end

%# Each check's frame routine. The last runs on into the method.
%macro frame_entries(m)
    %if wrappers
        %for c in m.checks

; For C.
_{c.name}_frame:
    jp {c.name}_frame
        %end
    %end
    %for n = 0 .. len(m.checks) - 1
        %frame_entry(m, m.checks[n], n == len(m.checks) - 1)
    %end
%end

%macro start_ration(m)
    %if m.ration
    ld a,{m.upper}_RATION
    ld (hk_ration),a
    ld (hk_stack),sp
    %end
%end

%# Goes to `label` if any slot from `first` to `last` is in use. HL is lost.
%macro jump_if_any_live(side, first, last, label)
    %set field = liveness_field(side.group)
    %set join = side.emptiness == "sign" ? "and" : "or"
    %if side.emptiness == "value"
        %for slot = first .. last
    ld a,({slot_byte(field, slot)})
            %jump_on_liveness(side, 1, label)
        %end
    %elif field.stride == 1 && (last - first) % 2
        %for slot = first .. last step 2
    ld hl,({slot_byte(field, slot)})
    {slot == first ? "ld a," : join + " "}l
    {join} h
        %end
        %jump_on_flags(side, 1, label)
    %else
    ld a,({slot_byte(field, first)})
        %for slot = first + 1 .. last
    ld hl,{slot_byte(field, slot)}
    {join} (hl)
        %end
        %if first == last
    or a
        %end
        %jump_on_flags(side, 1, label)
    %end
%end

%macro jump_on_flags(side, live, label)
    %if side.emptiness == "sign"
    jp {live ? "p" : "m"},{label}
    %else
        %if liveness_mask(side.group) < 255
    and {liveness_mask(side.group):x}
        %end
    jrx {live ? "nz" : "z"},{label}
    %end
%end

%# With the byte that tells an empty slot in A: goes to `label` if it is `live`, or else if it is not.
%macro jump_on_liveness(side, live, label)
    %set g = side.group
    %if side.emptiness == "value"
        %if liveness_mask(g) < 255
    and {liveness_mask(g):x}
        %end
    cp {g.empty & liveness_mask(g)}
    jrx {live ? "nz" : "z"},{label}
    %else
    or a
        %jump_on_flags(side, live, label)
    %end
%end

%# A loop over a group's slots, from the last to `lowest`, is written as
%#     %for slot in slots_of(...)    %open_slot(...)    what is done for it    %close_slot(...)    %end
%# `slot` is its number where the loop is unrolled, and otherwise -1.
%define count_down(first, last) = first < last ? [] : [first] + count_down(first - 1, last)
%define slots_of(side, lowest, most_unrolled) = !small && side.group.slots <= most_unrolled || side.group.slots == 1 ? count_down(side.group.slots - 1, lowest) : [-1]

%# Loads a slot's shape into A, in `state`, or goes to `none`. In a loop, A must have the slot, and BC enters it.
%macro load_slot_shape(side, slot, state, none)
    %set g = side.group
    %if side.plain
        %if slot < 0
            %enter_slot(g)
        %end
        %if state == "live" || needs_shape(side, "raw")
            %load_slot_byte("a", g, g.frame, slot)
        %end
        %if state != "live"
            %need_run(side, state == "run" ? "raw" : "run", none)
        %elif g.empty >= 0
    cp {g.empty}
            %leave("z", none)
        %end
    %else
        %if slot >= 0 && g.slots > 1
            %if g.empty >= 0
    ld a,({slot_byte(liveness_field(g), slot)})
                %jump_on_liveness(side, 0, none)
            %end
    ld bc,{slot * g.stride}
        %elif slot < 0
            %enter_slot(g)
        %end
        %if state == "run"
            %load_side_shape(side, none)
            %need_run(side, "live", none)
        %else
            %load_shape(side, "bc", none)
        %end
    %end
%end

%# `register` is A, C or E. Where the slot is known, B or D is lost with those.
%macro load_slot_byte(register, g, field, slot)
    %if slot < 0
        %load_field(register, g, field, "bc")
    %else
    ld {register == "a" ? "a" : register == "c" ? "bc" : "de"},({slot_byte(field, slot)})
    %end
%end

%# The same, and it loads the slot's filter bytes into C and E.
%macro load_slot(side, slot, state, none)
    %load_slot_shape(side, slot, state, none)
    %load_slot_byte("e", side.group, filter_field(side.group, 1), slot)
    %load_slot_byte("c", side.group, filter_field(side.group, 0), slot)
%end

%macro open_slot(side, slot, state, none, tag)
    %if slot < 0
    ld a,{side.group.slots - 1}
@each{tag}:
    ld (hk_each),a
    %end
    %load_slot(side, slot, state, none)
%end

%macro close_slot(side, slot, lowest, tag)
    %if slot < 0
    ld a,(hk_each)
    dec a
    jp {lowest ? "nz" : "p"},@each{tag} ; [[loop {side.group.slots - lowest}]] slots
    %end
%end

%# L = the slot.
%macro load_number(slot)
    {slot < 0 ? "ld hl,(hk_each)" : "ld l,{slot}"}
%end

%# With its slot in L and its shape in A.
%macro note_probe(m)
    ld h,a
    ld (hk_probe_slot),hl
%end

%# `register` = the probe's position there, less the lead.
%macro make_key(m, i, register)
    ld a,{register}
    sub {lead_of(m, i)}
    ld {register},a
%end

%# The routine for a row that a method knows only by its slot, in B. `across` is the instruction that takes the key from
%# its position, or "" if A has the result already; `down` is the register that has the other key.
%macro candidate_routine(m, across, down, before, after)
    %set g = m.row.group

; Row B may be near the probe. If it is, this settles it. It keeps BC, {m.looped ? "E" : "DE"} and HL.
{m.name}_row:
    push hl
    %for line in before
    {line}
    %end
    %if across
        %point_by_number(g, filter_field(g, 0), "b")
    ld a,(hl)
    {across}
    cp {window_of(m, 0)}
    jr nc,@done
    %end
    {m.looped ? "ld d,a" : "push af"}
    %point_by_number(g, filter_field(g, 1), "b")
    ld a,(hl)
    sub {down}
    %if m.window[1] < 256
    cp {window_of(m, 1)}
    jr nc,@far
    %end
    ex af,af'
    %if is_given_frame(m)
        %point_by_number(g, g.frame, "b")
    ld a,(hl)
    %end
    %if m.looped
    ld h,d
    %else
    pop hl
    push hl
    %end
    ld l,b
    call {m.name}_near
@far:
    %if !m.looped
    pop af
@done:
    %end
    pop hl
    %for line in after
    {line}
    %end
    ret
%end
