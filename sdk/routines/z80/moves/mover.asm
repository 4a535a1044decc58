%# SPDX-License-Identifier: 0BSD
%# One mover's entry points. sdk/routines/moves/lower.c lists what `mover` holds.
%include "entry.inc"
%include "nearby.inc"
%set body = mover.body
%set g = body.group
%set label = mover.label
%set cursor = cursor_of(g)
%declare_mover(mover)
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
    %gather_routine(mover)
%end
%if mover.kind == "step" && mover.solid_count
    %track_routine(mover)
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
