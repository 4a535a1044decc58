%# SPDX-License-Identifier: 0BSD
%# One mover's entry points. sdk/routines/moves/lower.c lists what `mover` holds.
%include "stroll.inc"
%set body = mover.body
%set g = body.group
%set label = mover.label
%define cursor_of(g) = g.by_address ? "ix" : "bc"
%set cursor = cursor_of(g)
%declare_mover(mover)

%# The end of an entry point's header, and its start: `prologue` lists instructions that keep its other arguments. A
%# group that is by_address also gets NAME_ix.
%macro start(mover, name, prologue, kind)
    %set g = mover.body.group
    %set numbered = mover.remembers || mover.solid_count
    %moving_entry(mover, name, kind)
    %if numbered
    ld (hk_slot),a
    %end
    %for instruction in prologue
    {instruction}
    %end
    %enter_slot(g)
    %if g.by_address
    push ix
    ld ix,{g.record}
        %if g.slots > 1
    add ix,bc
        %end
    call {name}_record
    pop ix
    ret

; The same for the slot whose record is at IX.
        %moving_entry(mover, "{name}_ix", kind)
        %for instruction in prologue
    {instruction}
        %end
        %if numbered
    call {mover.label}_number
        %end
{name}_record:
    %end
%end

%# Goes to `none` if the slot has no box. Otherwise it sets the edges of a box that varies.
%macro enter(mover, none)
    %set body = mover.body
    %set cursor = cursor_of(body.group)
    %if body.uniform
        %find_box(body, cursor, none)
    %else
        %set edges = []
        %for shape = 0 .. body.shapes - 1
            %for edge in [0, 2, 1, 3]
                %set edges = edges + [body.along[0].size[shape] ? mover.edges[edge].values[shape] : 255]
            %end
        %end
        %table("{body.name}_edges", edges, "by shape: its left, right, top and bottom in the hull; 255 for no box")
    ; Its frame's box, in the hull.
        %load_shape(body, cursor, none)
        %index_rows(body, "{body.name}_edges")
        %for i = 0 .. 1
    ld e,(hl)
    inc hl
    ld d,(hl)
    ld ({of(i, "FIRST")}),de
            %if i == 0
    inc hl
            %end
        %end
        %if body.some_lack
    inc e
            %leave("z", none)
        %end
    %end
%end

%macro call_shared(mover, routine)
    %repeat("push bc", needs_cursor(mover.body.group, cursor_of(mover.body.group)))
    call {routine}
    %repeat("pop bc", needs_cursor(mover.body.group, cursor_of(mover.body.group)))
%end

%# The rest of an entry point that only asks. `none` is the instruction that answers for a slot without the box.
%macro query(mover, routine, none)
    %enter(mover, "@none")
    call {mover.label}_load
    call {routine}
    ret
    %if may_lack_box(mover.body)
@none:
    {none}
    ret
    %end
%end

%# Sets HK_WANTED and HK_HEADING from the slot's speed on axis `i`, and adds the fractions.
%macro take_speed(g, i)
    %set cursor = cursor_of(g)
    ; The whole pixels to go {i ? "down" : "across"}{g.fraction ? ", once the fractions are added" : ""}, and the speed's sign.
    %load_field("d", g, g.speed_whole[i], cursor)
    %if g.fraction
        %load_field("e", g, g.speed_sub[i], cursor)
        %if g.fraction == 4
            %load_fraction(g, i, cursor)
    add a,e
    push af
            %store_fraction(g, i, cursor)
    pop af
        %else
            %point_at(g, g.sub[i], cursor)
    ld a,e
    add a,{field_operand(g.sub[i], cursor)}
    ld {field_operand(g.sub[i], cursor)},a
        %end
    ld a,d
    adc a,0
    ld l,a
    xor a                       ; the heading is not 0 if either part of the speed is not
    cp e
    rla
    or d
    ld h,a
    %else
    ld l,d
    ld h,d
    %end
    ld ({of(i, "WANTED")}),hl
%end

%macro start_step(mover)
    xor a
    ld (hk_sides),a
    %if motion.riders
    dec a                       ; HK_NO_SOLID
    ld (hk_solid),a
    %end
    %enter(mover, "@done")
    %take_speed(mover.body.group, 0)
    %take_speed(mover.body.group, 1)
%end

%macro finish(mover)
    %set g = mover.body.group
@done:
    ld a,(hk_sides)
    %if mover.kind == "step" && g.fraction
    ld e,a                      ; a step that met something is flush, with no fraction left on that axis
        %for i = 0 .. 1
    and {i ? "HK_TOUCH_TOP | HK_TOUCH_BOTTOM" : "HK_TOUCH_LEFT | HK_TOUCH_RIGHT"}
    jr z,@loose_{axes[i]}
    xor a
            %store_fraction(g, i, cursor_of(g))
@loose_{axes[i]}:
    ld a,e
        %end
    %end
    ret
%end

%macro run_engine(mover, engine)
    call {mover.label}_load     ; the slow way, which serves every case
    %if mover.kind == "step" && mover.solid_count
        %call_shared(mover, "{mover.label}_track")
    %end
    %call_shared(mover, engine)
    call {mover.label}_store
%end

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

%# Points HL at this slot's byte of a table with `each` bytes for a slot.
%macro own_bytes(g, table, each)
    %if g.slots == 1
    ld hl,{table}
    %elif each > 1
    ld a,(hk_slot)
    ld c,a
    ld b,0
        %multiply(each)
    ld bc,{table}
    add hl,bc
    %else
    ld a,(hk_slot)
        %index(table)
    %end
%end
%if g.by_address

; Finds the number of the slot whose record is at IX.
{label}_number:
    push ix
    pop hl
    ld bc,{g.record}
    xor a
    sbc hl,bc
    ld bc,{g.stride}
@slot:
    ld (hk_slot),a
    inc a
    sbc hl,bc
    jr nc,@slot                 ; [[loop {g.slots}]]
    ret
%end

; Gives the shared routines the slot. A box that varies is there already.
;   keeps   BC, IX
{label}_load:
%for i = 0 .. 1
    %if body.uniform
    ld hl,256 * {hull_edge(mover, i + 2)}
    ld ({of(i, "FIRST")}),hl
    %end
    %load_position(g, i, cursor)
    ld ({of(i, "PLACE")}),hl
%end
%if climbing()
    xor a
    ld (hk_passes),a
%end
%if motion.riders
    %copy("hk_ignored", "HK_NOTHING")
%end
%set loaded = ""
%for setting in motion.settings
    %if setting.values[mover.number] != loaded
    ld a,{setting.values[mover.number]}
        %set loaded = setting.values[mover.number]
    %end
    ld ({setting.name}),a
%end
%for i = 0 .. mover.settles || mover.drops ? 1 : -1
    %if mover.remembers
        %variable("{label}_anchor_{axes[i]}", g.slots, "", i ? "" : "by slot: a pixel of its last box, since its frames share none")
        %own_bytes(g, "{label}_anchor_{axes[i]}", 1)
    %end
    %copy(of(i, "ANCHOR"), mover.remembers ? "(hl)" : number_of(mover, "ANCHOR_" + upper(axes[i])))
%end
    ret

; Takes the new position back.
;   keeps   BC, IX
{label}_store:
%for i = 0 .. 1
    %if mover.remembers
        %load_middle(i)
    ld hl,{of(i, "HULL")}
    sub (hl)
    inc a
    ld e,a
        %own_bytes(g, "{label}_anchor_{axes[i]}", 1)
    ld (hl),e
    %end
    ld de,({of(i, "PLACE")})
    %store_position(g, i, cursor)
%end
    ret
%if mover.solid_count
    %scratch("motion", "hk_solid_slots", 2, "ram", "the first solid slot to slide against, and how many")

; Lists the solid actors that are near. The low bytes of their positions turn most away.
{label}_gather:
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
    add a,{body.upper}_MET_{other.upper}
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
%if mover.kind == "step" && mover.solid_count
    %variable("{label}_seen", 2 * g.slots * mover.solid_count, "", "by slot: where each solid actor was at its last step")

; Notes how far each solid actor has gone since this slot's last step.
{label}_track:
    %own_bytes(g, "{label}_seen", 2 * mover.solid_count)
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
%if mover.uses.move && mover.kind == "step"
    %if strolls(mover)
        %stroll(mover)
    %end

; Moves a slot by its own speed: across, and then down or up.
;   in      A  slot
;   out     A  HK_TOUCH bits
    %start(mover, label, [], "move")
    %start_step(mover)
    %if is_quick(mover)
        %if mover.settles
            %check_box(mover, cursor, "@slow")
        %end
        %quick_axis(mover, cursor, 0, of(0, "WANTED"), of(0, "HEADING"), 1, "@slow")
        %quick_axis(mover, cursor, 1, of(1, "WANTED"), of(1, "HEADING"), 1, "@slow_y")
    ; A fall or a rise may have brought it beside a wall, but only if its leading edge is at the end of a cell.
    jr z,@stepped
        %load_field("d", g, g.low[0], cursor)
    ld a,({of(0, "HEADING")})
    or a
    jr z,@stepped
    ld a,d
    jp m,@left_edge
        %add_edge_low(mover, 2, 1)
    jr @edge
@left_edge:
        %add_edge_low(mover, 0, 0)
@edge:
    and HK_MAP_MASK
    jr nz,@stepped
    ld a,(hk_sides)
    and HK_TOUCH_LEFT | HK_TOUCH_RIGHT
    jr nz,@stepped
    ld hl,0
    ld ({of(1, "WANTED")}),hl
@slow_y:
    xor a
    ld ({of(0, "WANTED")}),a
@slow:
    %end
    %if strolls(mover)
        %try_stroll(mover, cursor)
    %end
    %run_engine(mover, "hk_move_body")
@stepped:
    %finish(mover)
%elif mover.uses.move
    %declare_speeds()
    %set prologue = ["ld (hk_dx),de"]
    %if mover.kind == "slide"
        %set prologue = prologue + ["ld (hk_solid_slots),hl"]

; Moves slot a across and then down or up, until its box is flush against slot b's.
;   in      A  slot a; L  slot b, or HK_ALL_SLOTS; E, D  signed speeds on x and y
    %else

; Moves a slot across and then down or up, until its box is flush against a wall or a floor.
;   in      A  slot; E, D  signed speeds on x and y
    %end
;   out     A  HK_TOUCH bits
    %start(mover, label, prologue, "move")
    %if mover.kind == "slide"
    ld hl,hk_solid_slots        ; the first slot, and how many
    ld a,(hl)
    inc a
    ld a,1
    jr nz,@solids
    ld (hl),0
    ld a,{mover.solids[0].body.group.upper}_SLOTS
@solids:
    ld (hk_solid_slots+1),a
    %end
    xor a
    ld (hk_sides),a
    %enter(mover, "@done")
    %if is_quick(mover)
        %if mover.settles
            %check_box(mover, cursor, "@slow")
        %end
        %quick_axis(mover, cursor, 0, "hk_dx", "hk_dx", 0, "@slow")
        %quick_axis(mover, cursor, 1, "hk_dy", "hk_dy", 0, "@slow_y")
        %finish(mover)
@slow_y:
    xor a
    jr @slow_from
@slow:
    %end
    ld a,(hk_dx)
@slow_from:
    %for i = 0 .. 1
        %if i == 1
    ld a,(hk_dy)
        %end
    ld l,a
    ld h,a
    ld ({of(i, "WANTED")}),hl
    %end
    %run_engine(mover, "hk_move_body")
    %if is_quick(mover)
    jr @done
    %else
        %finish(mover)
    %end
%end
%set climbs = can_climb(mover)
%if climbs

; A step that passes through the one-way tops of ladders. Going up, it ends where the ladder does.
;   in      A  slot
;   out     A  HK_TOUCH bits
    %start(mover, "{body.name}_climb", [], "move")
    %start_step(mover)
    %run_engine(mover, "hk_climb_body")
    %finish(mover)

; Where the middle column of a slot's box has a ladder.
;   in      A  slot
;   out     A  HK_TOUCH_TOP if in the box, and HK_TOUCH_BOTTOM if just below it
    %start(mover, "{body.name}_ladder", [], "cells")
    %query(mover, "hk_ask_ladder", "xor a")
%end
%if mover.uses.flags

; The flags under a slot's box.
;   in      A  slot
;   out     A  every flag of the cells that it covers; 0 if it has no box
    %start(mover, "{body.name}_map_flags", [], "cells")
    %query(mover, "hk_ask_flags", "xor a")
%end
%if mover.uses.contacts

; The sides of a slot's box that are against something.
;   in      A  slot
;   out     A  HK_TOUCH bits
    %start(mover, "{body.name}_contacts", [], "contacts")
    %query(mover, "hk_ask_contacts", "xor a")
%end
%if mover.uses.fits

; Is there room for a slot to have another frame? The slot has that frame until this returns.
;   in      A  slot; L  the frame byte
;   out     carry set if so
    %start(mover, "{body.name}_fits", ["ld e,l"], "fits")
    %point_at(g, g.frame, cursor)
    ld d,{field_operand(g.frame, cursor)}
    ld {field_operand(g.frame, cursor)},e
    push hl
    push de
    call @ask
    pop de
    pop hl
    ld {field_operand(g.frame, cursor)},d
    ret
@ask:
    %query(mover, "hk_ask_fits", "scf")
%end
%if mover.uses.find

; Finds the cell nearest to the middle of a slot's box that has one of some flags.
;   in      A  slot; L  0 for under the box, or an HK_TOUCH bit for just beyond that side; E  the flags
;   out     carry set if there is one, and then hk_map_tile, hk_map_column and hk_map_row
    %start(mover, "{body.name}_map_find", ["ld h,e", "ld (hk_sought),hl"], "cells")
    %query(mover, "hk_ask_cell", "or a")
%end
%if wrappers

; Their C entry points.
    %if mover.uses.move && mover.kind == "slide"
_{label}:
        %take_speeds()
    jp {label}
    %elif mover.uses.move && mover.kind == "map_move"
_{label}:
    pop bc
    dec sp                      ; dy is one byte on the stack
    pop de
    push bc
    ld e,l
    jp {label}
    %end
    %for name in (mover.uses.move && mover.kind == "step" ? ["step"] : []) + (climbs ? ["climb", "ladder"] : []) + (mover.uses.flags ? ["map_flags"] : []) + (mover.uses.contacts ? ["contacts"] : [])
_{body.name}_{name}:
    jp {body.name}_{name}
    %end
    %if mover.uses.fits
_{body.name}_fits:
    call {body.name}_fits
        %return_carry()
    %end
    %if mover.uses.find
_{body.name}_map_find:
    pop bc
    dec sp                      ; the flags are one byte on the stack
    pop de
    push bc
    ld e,d
    call {body.name}_map_find
        %return_carry()
    %end
%end
