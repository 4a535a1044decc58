%# SPDX-License-Identifier: 0BSD
%# What every method starts with. `m` is a meeting: see sdk/routines/checks/describe.h.
%include "settle.inc"
%scratch("", "hk_unwanted", 1, "ram", "a bit for each check of a meeting whose list must be left alone")
%scratch("checks", "hk_stack", 2, "ram", "the stack pointer, to which a crowd goes back")

%# The assembler's slowest path settles every pair, and leaves the crowd's routine out. No more than the ration are
%# settled, and then that routine runs once. This is what to add.
%define rationing(m) = m.ration ? " - {m.candidates - m.ration} * ({spared(m)}) + cycles({m.name}_give_up){discount(m)}" : ""

%# Where the tests for an edge count as a candidate of their own, each of the ration is the dearer of the two parts.
%define near_scope(m) = m.name + (m.twin ? "_either" : "_near")
%define edge_part(m) = "cycles({near_scope(m)}@at_edge0, {near_scope(m)}@inland0)"
%define discount(m) = edge_counts_twice(m) ? " + {m.ration} * max(-{edge_part(m)}, {edge_part(m)} - cycles({m.name}_near))" : ""

%# What each further pair is spared. In an unrolled sieve it does not reach the call; and either the sieve never gets to
%# it, or it is no hit in the crowd, where it takes a jump 5 T-states dearer instead of being listed.
%define sieving(m) = "cycles({m.name}@row0, {m.name}@settle)"
%define listing(c) = "(cycles({c.name}_edges@hit, {c.name}_edges@listed) - 5)"
%define spared(m) = m.method != "sieve" || m.looped || m.paired ? "cycles({m.name}_near)" : "cycles({m.name}@settle, {m.name}@settled) - max(-{sieving(m)}, -{listing(m.checks[0])})"

%# With `merges`, all of a meeting's lists are wanted.
%macro empty_lists(checks, merges)
    %set words = 0
    %set bytes = merges
    %for c in checks
        %set words = words || c.clears_full
        %set bytes = bytes || !c.clears_full
    %end
    %if words
    ld hl,0                     ; no hits so far
    %end
    %if bytes
    xor a                       ; no hits so far
    %end
    %for c in checks
    ld ({c.name}_count),{c.clears_full ? "hl    ; and _full" : "a"}
    %end
    %if merges
    ld (hk_unwanted),a
    %end
%end

%# The rest of what %frame_entries writes.
%macro frame_entry(m, c)
;   changes AF, BC, DE, HL and their shadows
;   keeps   IX, IY
;   cost    [[bytes({c.name}_frame)]] bytes, at most [[cycles({c.name}_frame){rationing(m)}]] T-states with the call
    public {c.name}_frame
{c.name}_frame:
    %empty_lists([c], 0)
    %if c.bit
        %with_number("ld a,", c.upper + "_OTHERS", 255 - c.bit, "the bits of the checks that share its work")
    ld (hk_unwanted),a
    %end
%end

%macro start_ration(m)
    %if rations_in_b(m)
    ld b,{m.upper}_RATION
    exx                         ; the shadow B counts it down
    %elif m.ration
    ld a,{m.upper}_RATION
    ld (hk_ration),a
    %end
    %if m.ration
    ld (hk_stack),sp
    %end
%end

%# Where unrolled code goes on after a row. The last returns.
%define after_row(slot) = slot ? "@row{slot - 1}" : ""

%# The end of a row of a layout, with the conditions for being near and far. The last row of a block runs into its stub.
%macro branch_to_stub(step, near, far, stub)
    %if step.is_last
    {step.slot ? "jp {far},@row{step.slot - 1}" : "ret " + far}
    %else
    jrx {near},{stub}{step.slot}
    %end
%end

%# Goes to `label` if slot `last`, or with `two` the one below it, is in use. HL is lost. `before` are lines that leave
%# the flags alone, for just ahead of the jump.
%macro jump_if_any_live(side, last, two, before, label)
    %set field = liveness_field(side.group)
    %if two && side.emptiness != "value"
        %set join = side.emptiness == "sign" ? "and" : "or"
        %if field.stride == 1
    ld hl,({slot_byte(field, last - 1)})
    ld a,l
    {join} h
        %else
    ld a,({slot_byte(field, last)})
    ld hl,{slot_byte(field, last - 1)}
    {join} (hl)
        %end
        %for line in before
    {line}
        %end
        %jump_on_flags(side, 1, label)
    %else
        %for line in before
    {line}
        %end
        %for slot = last - two .. last
    ld a,({slot_byte(field, slot)})
            %jump_on_liveness(side, 1, label)
        %end
    %end
%end

%macro mask_liveness(g)
    %if liveness_mask(g) < 255
        %with_number("and ", g.upper + "_TELLING_BITS", liveness_mask(g), "the bits that tell an empty slot")
    %end
%end

%macro jump_on_flags(side, live, label)
    %if side.emptiness == "sign"
    jp {live ? "p" : "m"},{label}
    %else
        %mask_liveness(side.group)
    jrx {live ? "nz" : "z"},{label}
    %end
%end

%# With the byte that tells an empty slot in A: goes to `label` if it is `live`, or else if it is not.
%macro jump_on_liveness(side, live, label)
    %set g = side.group
    %if side.emptiness == "value"
        %mask_liveness(g)
    cp {g.upper}_EMPTY{liveness_mask(g) < 255 ? "&{g.upper}_TELLING_BITS" : ""}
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
        %if state == "live" ? g.empty >= 0 || g.slots > 1 : needs_shape(side, "raw") && (g.slots > 1 || may_lack_box(side))
            %load_slot_byte("a", g, g.frame, slot)
        %end
        %if state != "live"
            %need_run(side, state == "run" ? "raw" : "run", none)
        %elif g.empty >= 0
    cp {g.upper}_EMPTY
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
    ld a,{side.group.upper}_SLOTS-1
@each{tag}:
    ld (hk_probe_slot),a
    %end
    %load_slot(side, slot, state, none)
%end

%macro close_slot(side, slot, lowest, tag)
    %if slot < 0
    ld a,(hk_probe_slot)
    dec a
    jp {lowest ? "nz" : "p"},@each{tag} ; [[loop {side.group.slots - lowest}]] slots
    %end
%end

%# L = the slot.
%macro load_number(slot)
    {slot < 0 ? "ld hl,(hk_probe_slot)" : "ld l,{slot}"}
%end

%# With its slot in L and its shape in A.
%macro note_probe(m)
    ld h,a
    ld (hk_probe_slot),hl       ; notes the probe's slot and shape
%end

%# `register` = the probe's position there, less the lead.
%macro make_key(m, i, register)
    ld a,{register}
    sub {lead_of(m, i)}         ; the probe's key {way(i)}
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
    ld a,(hl)                   ; is it near across?
    {across}
    cp {window_of(m, 0)}
    jr nc,@done
    %end
    {m.looped ? "ld d,a" : "push af"}
    %point_by_number(g, filter_field(g, 1), "b")
    ld a,(hl)                   ; is it near down?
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
