%# SPDX-License-Identifier: 0BSD
%# One mover's entry points. sdk/routines/moves/lower.c lists what `mover` holds.
%include "stroll.inc"
%set body = mover.body
%set g = body.group
%set label = mover.label
%define cursor_of(g) = g.by_address ? "ix" : "bc"
%set cursor = cursor_of(g)

%# The end of an entry point's header, and its start: `prologue` lists instructions that keep its other arguments. A
%# group that is by_address also gets NAME_ix.
%macro start(mover, name, prologue)
    %set g = mover.body.group
    %set numbered = mover.remembers || mover.solid_count
;   keeps   IX, IY
    %moving_entry(name)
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
;   keeps   IX, IY
        %moving_entry("{name}_ix")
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

%macro call_shared(routine)
    push bc
    push ix
    call {routine}
    pop ix
    pop bc
%end

%# The rest of an entry point that only asks. `none` is the instruction that answers for a slot without the box.
%macro query(mover, routine, none)
    %enter(mover, "@none")
    call {mover.label}_load
    %call_shared(routine)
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
    ld h,d
    ld a,d
    or a
    jr nz,@heading_{axes[i]}
    cp e
    rl h
@heading_{axes[i]}:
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

%# A step that met something is flush, with no fraction left on that axis.
%macro finish(mover)
    %set g = mover.body.group
    %for i = 0 .. mover.kind == "step" && g.fraction ? 1 : -1
    ld a,(hk_sides)
    and {i ? "HK_TOUCH_TOP | HK_TOUCH_BOTTOM" : "HK_TOUCH_LEFT | HK_TOUCH_RIGHT"}
    jr z,@loose_{axes[i]}
    xor a
        %store_fraction(g, i, cursor_of(g))
@loose_{axes[i]}:
    %end
@done:
    ld a,(hk_sides)
    ret
%end

%macro run_engine(mover, engine)
    call {mover.label}_load
    %if mover.kind == "step" && mover.solid_count
        %call_shared("{mover.label}_track")
    %end
    %call_shared(engine)
    call {mover.label}_store
%end

%macro note_speed_bound()
    %if !map.shape_count
;   speed   up to {motion.speed == 128 ? 128 : motion.speed - 1} pixels, for the cost
    %end
%end

%# Points HL at this slot's byte of a table with `each` bytes for a slot.
%macro own_bytes(table, each)
    ld a,(hk_slot)
    %if each > 1
    ld c,a
    ld b,0
        %multiply(each)
    ld bc,{table}
    add hl,bc
    %else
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
    ld hl,256 * {mover.edges[i + 2].most}
    ld ({of(i, "FIRST")}),hl
    %end
    %load_position(g, i, cursor)
    ld ({of(i, "PLACE")}),hl
%end
    xor a
    ld ({of(0, "HULL")}),a
    ld ({of(1, "HULL")}),a
%if climbing()
    ld (hk_passes),a
%end
%if motion.riders || motion.slopes.most && !motion.slopes.same
    dec a                       ; HK_NOTHING
    %if motion.riders
    ld (hk_ignored),a
    %end
    %if motion.slopes.most
    ld (hk_ground+3),a
    %end
%end
%for setting in motion.settings
    %copy(setting.name, setting.values[mover.number])
%end
%for i = 0 .. mover.settles ? 1 : -1
    %if mover.remembers
        %variable("{label}_anchor_{axes[i]}", g.slots, "", i ? "" : "by slot: a pixel of its last box, since its frames share none")
        %own_bytes("{label}_anchor_{axes[i]}", 1)
    %end
    %copy(of(i, "ANCHOR"), mover.remembers ? "(hl)" : mover.anchor[i])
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
        %own_bytes("{label}_anchor_{axes[i]}", 1)
    ld (hl),e
    %end
    ld de,({of(i, "PLACE")})
    %store_position(g, i, cursor)
%end
    ret
%if mover.solid_count
    %scratch("motion", "hk_solid_slots", 2, "ram", "the first solid slot to slide against, and the one after the last")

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
        %set sieves = h.fraction != 4 && h.slots > 1
        %for i = 0 .. sieves ? 1 : -1
    ld de,{min(other.along[i].last_most - other.along[i].first_least, 255)} + 256 * {(other.along[i].last_most + 128) & 255}
    ld hl,({of(i, "FIRST")})
    ld a,(hk_origin+{2 * i})
    call hk_set_sieve
    ld (hk_sieve+{2 * i}),hl
        %end
    ld a,{mover.kind == "slide" ? "(hk_solid_slots)" : 0}
@slot{n}:
    ld (hk_other),a
        %enter_slot(h)
        %for i = 0 .. sieves ? 1 : -1
            %load_field("a", h, h.low[i], "bc")
    ld hl,(hk_sieve+{2 * i})
    sub l
    ld l,a
    ld a,h
    cp l
    jrx c,@next{n}
        %end
        %if solid.own
    ld a,(hk_other)
    ld hl,hk_slot
    cp (hl)
    jrx z,@next{n}
        %end
        %find_box(other, "bc", "@next{n}")
        %for i = 0 .. 1
            %if other.uniform
    ld de,{other.along[i].first_least + 128} + 256 * {other.along[i].size_least - 1}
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
    add a,{n}
        %end
    call hk_list_actor
@next{n}:
    ld a,(hk_other)
    inc a
        %if mover.kind == "slide"
    ld hl,hk_solid_slots+1
    cp (hl)
        %else
    cp {h.upper}_SLOTS
        %end
    jrx nz,@slot{n}             ; [[loop {h.slots}]]
    %end
    ret
%end
%if mover.kind == "step" && mover.solid_count
    %variable("{label}_seen", 2 * g.slots * mover.solid_count, "", "by slot: where each solid actor was at its last step")

; Notes how far each solid actor has gone since this slot's last step.
{label}_track:
    %own_bytes("{label}_seen", 2 * mover.solid_count)
    ex de,hl
    ld ix,hk_moved
    %for solid in mover.solids
        %set h = solid.body.group
        %constant("{body.upper}_MET_{solid.body.upper}", solid.first, "hk_solid for its slot 0")
    xor a
@slot{solid.first}:
    ld (hk_other),a
        %enter_slot(h)
        %for i = 0 .. 1
            %if h.fraction == 4
                %load_position(h, i, "bc")
    ld a,l
            %else
                %load_field("a", h, h.low[i], "bc")
            %end
    ex de,hl
    ld e,(hl)
    ld (hl),a
    inc hl
    sub e
    ex de,hl
    ld (ix+0),a
    inc ix
        %end
    ld a,(hk_other)
    inc a
    cp {h.upper}_SLOTS
    jrx nz,@slot{solid.first}   ; [[loop {h.slots}]]
    %end
    ret
%end
%if mover.uses.move && mover.kind == "step"
    %prototype("uint8_t", "{label}(uint8_t slot)", "Moves the slot by its own speed, and returns HK_TOUCH bits.")

; Moves a slot by its own speed: across, and then down or up.
;   in      A  slot
;   out     A  HK_TOUCH bits
    %note_speed_bound()
    %start(mover, label, [])
    %start_step(mover)
    %if is_quick(mover)
        %if mover.settles
            %check_box(mover, cursor, "@slow")
        %end
        %quick_axis(mover, cursor, 0, of(0, "WANTED"), of(0, "HEADING"), 1, "@slow")
        %quick_axis(mover, cursor, 1, of(1, "WANTED"), of(1, "HEADING"), 1, "@slow_y")
    ; A fall or a rise may have brought it beside a wall, but only if its leading edge is at the end of a cell.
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
    and {map.mask.most}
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
        %stroll(mover, cursor, "@stepped")
    %end
    %run_engine(mover, "hk_move_body")
@stepped:
    %finish(mover)
%elif mover.uses.move
    %declare_speeds()
    %set prologue = ["ld (hk_dx),de"]
    %if mover.kind == "slide"
        %constant("HK_ALL_SLOTS", 255, "")
        %prototype("uint8_t", "{label}(uint8_t a, uint8_t b, int8_t dx, int8_t dy)", "Moves slot a until slot b, or any with HK_ALL_SLOTS, stops its box. Returns HK_TOUCH bits.")
        %set prologue = prologue + ["ld (hk_solid_slots),hl"]

; Moves slot a across and then down or up, until its box is flush against slot b's.
;   in      A  slot a; L  slot b, or HK_ALL_SLOTS; E, D  signed speeds on x and y
    %else
        %prototype("uint8_t", "{label}(uint8_t slot, int8_t dx, int8_t dy)", "Moves the slot until the map stops its box, and returns HK_TOUCH bits.")

; Moves a slot across and then down or up, until its box is flush against a wall or a floor.
;   in      A  slot; E, D  signed speeds on x and y
    %end
;   out     A  HK_TOUCH bits
    %note_speed_bound()
    %start(mover, label, prologue)
    %if mover.kind == "slide"
    ld hl,(hk_solid_slots)
    ld h,l
    inc h
    jr nz,@solids
    ld hl,256 * {mover.solids[0].body.group.upper}_SLOTS
@solids:
    ld (hk_solid_slots),hl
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
    %if strolls(mover)
        %stroll(mover, cursor, "@done")
    %end
    %run_engine(mover, "hk_move_body")
    %if is_quick(mover)
    jr @done
    %else
        %finish(mover)
    %end
%end
%set climbs = mover.kind == "step" && mover.uses.climb && map.ladders
%if climbs
    %prototype("uint8_t", "{body.name}_climb(uint8_t slot)", "A step that passes through the one-way tops of ladders.")
    %prototype("uint8_t", "{body.name}_ladder(uint8_t slot)", "HK_TOUCH_TOP if it can climb up, and HK_TOUCH_BOTTOM if down.")

; A step that passes through the one-way tops of ladders. Going up, it ends where the ladder does.
;   in      A  slot
;   out     A  HK_TOUCH bits
    %note_speed_bound()
    %start(mover, "{body.name}_climb", [])
    %start_step(mover)
    %run_engine(mover, "hk_climb_body")
    %finish(mover)

; Where the middle column of a slot's box has a ladder.
;   in      A  slot
;   out     A  HK_TOUCH_TOP if in the box, and HK_TOUCH_BOTTOM if just below it
    %start(mover, "{body.name}_ladder", [])
    %query(mover, "hk_ask_ladder", "xor a")
%end
%if mover.uses.flags
    %prototype("uint8_t", "{body.name}_map_flags(uint8_t slot)", "Every flag under the slot's box.")

; The flags under a slot's box.
;   in      A  slot
;   out     A  every flag of the cells that it covers; 0 if it has no box
    %start(mover, "{body.name}_map_flags", [])
    %query(mover, "hk_ask_flags", "xor a")
%end
%if mover.uses.contacts
    %prototype("uint8_t", "{body.name}_contacts(uint8_t slot)", "The sides of the slot's box that are against something, as HK_TOUCH bits.")

; The sides of a slot's box that are against something.
;   in      A  slot
;   out     A  HK_TOUCH bits
    %start(mover, "{body.name}_contacts", [])
    %query(mover, "hk_ask_contacts", "xor a")
%end
%if mover.uses.fits
    %prototype("uint8_t", "{body.name}_fits(uint8_t slot, uint8_t frame)", "1 if there is room for the slot to have that frame, or else 0.")

; Is there room for a slot to have another frame? The slot has that frame until this returns.
;   in      A  slot; L  the frame byte
;   out     carry set if so
    %start(mover, "{body.name}_fits", ["ld e,l"])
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
    %prototype("uint8_t", "{body.name}_map_find(uint8_t slot, uint8_t side, uint8_t flags)", "1 if a cell under the box, or beyond its HK_TOUCH side, has one of the flags: see hk_map_tile.")

; Finds the cell nearest to the middle of a slot's box that has one of some flags.
;   in      A  slot; L  0 for under the box, or an HK_TOUCH bit for just beyond that side; E  the flags
;   out     carry set if there is one, and then hk_map_tile, hk_map_column and hk_map_row
    %start(mover, "{body.name}_map_find", ["ld h,e", "ld (hk_sought),hl"])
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
