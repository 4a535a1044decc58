%# SPDX-License-Identifier: 0BSD
%# One mover's entry points. sdk/routines/moves/lower.c lists what `mover` holds.
%include "entry.inc"
%include "nearby.inc"
%set body = mover.body
%set g = body.group
%set label = mover.label
%declare_mover(mover)

; Gives the shared routines the slot whose fields X reaches. hk_body has the edges that vary already.
{label}_load:
%if g.stride == 1
    stx hk_slot
%end
%for edge = 0 .. 3
    %if mover.edges[edge].same
        %copy("hk_body+{edge}", "#" + hull_edge(mover, edge))
    %end
%end
%for i = 0 .. 1
    %load_position(g, i, "x", "hk_place" + at(i), "hk_place+{i + 2}")
%end
%if climbing()
    %copy("hk_passes", "#0")
%end
%if motion.riders
    %copy("hk_ignored", "#HK_NOTHING")
%end
%set loaded = ""
%for setting in motion.settings
    %if setting.values[mover.number] != loaded
    lda #{setting.values[mover.number]}
        %set loaded = setting.values[mover.number]
    %end
    sta {setting.name}
%end
%for i = 0 .. mover.settles || mover.drops ? 1 : -1
    %if mover.remembers
        %variable("{label}_anchor_{axes[i]}", g.slots, "", i ? "" : "by slot: a pixel of its last box, since its frames share none")
    ldx hk_slot
    %end
    %copy("hk_anchor" + at(i), mover.remembers ? "{label}_anchor_{axes[i]},x" : "#" + number_of(mover, "ANCHOR_" + upper(axes[i])))
%end
    rts

; Takes the new position back.
;   out     X  reaches the slot's fields
{label}_store:
    ldx hk_slot
%for i = 0 .. mover.remembers ? 1 : -1
    %load_middle(i)
    sec
    sbc hk_hull{at(i)}
    clc
    adc #1
    sta {label}_anchor_{axes[i]},x
%end
%enter_slot(g, "x")
%for i = 0 .. 1
    %store_position(g, i, "x", "hk_place" + at(i), "hk_place+{i + 2}")
%end
    rts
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
;   in      X  slot
;   out     A  HK_TOUCH bits
    %moving_entry(mover, label, "move")
    %start_step(mover)
    %if !is_quick_in_sixteenths(mover)
        %take_own_speeds(g)
    %end
    %if is_quick(mover) && mover.settles
        %check_box(mover, "@slow")
    %end
    %if is_quick_in_sixteenths(mover)
        %quick_axis_in_sixteenths(mover, 0, "hk_heading", "@slow")
        %quick_axis_in_sixteenths(mover, 1, "hk_heading+1", "@slow_y")
        %check_beside(mover, "@stepped")
    sta hk_wanted
    jmp @engine
@slow_y:
        %copy("hk_wanted", "#0")
    jmp @speed_y
@slow:
        %take_speed(g, 0)
@speed_y:
        %take_speed(g, 1)
@engine:
    %elif is_quick(mover)
        %quick_axis(mover, 0, "hk_wanted", "hk_heading", 1, "@slow")
        %quick_axis(mover, 1, "hk_wanted+1", "hk_heading+1", 1, "@slow_y")
        %check_beside(mover, "@stepped")
@slow_y:
        %copy("hk_wanted", "#0")
@slow:
    %end
    %if strolls(mover)
        %try_stroll(mover)
    %end
    %run_engine(mover, "hk_move_body")
@stepped:
    %finish(mover)
%elif mover.uses.move
    %declare_speeds()
    %if mover.kind == "slide"

; Moves slot a across and then down or up, until its box is flush against slot b's.
;   in      X  slot a; Y  slot b, or HK_ALL_SLOTS; hk_dx, hk_dy  signed speeds
    %else

; Moves a slot across and then down or up, until its box is flush against a wall or a floor.
;   in      X  slot; hk_dx, hk_dy  signed speeds
    %end
;   out     A  HK_TOUCH bits
    %moving_entry(mover, label, "move")
    %copy("hk_sides", "#0")
    %if mover.kind == "slide"
    sty hk_solid_slots          ; one slot, or all of them
    iny
    bne @solids
    sty hk_solid_slots
    ldy #{mover.solids[0].body.group.upper}_SLOTS
@solids:
    sty hk_solid_slots+1
    %end
    %enter(mover, "@done")
    %if is_quick(mover)
        %if mover.settles
            %check_box(mover, "@slow")
        %end
        %if g.fraction == 4
            %quick_axis_in_sixteenths(mover, 0, "hk_dx", "@slow")
            %quick_axis_in_sixteenths(mover, 1, "hk_dy", "@slow_y")
        %else
            %quick_axis(mover, 0, "hk_dx", "hk_dx", 0, "@slow")
            %quick_axis(mover, 1, "hk_dy", "hk_dy", 0, "@slow_y")
        %end
        %finish(mover)
@slow_y:
    lda #0
    beq @slow_from
@slow:
    %end
    lda hk_dx
@slow_from:
    sta hk_wanted
    sta hk_heading
    %copy("hk_wanted+1", "hk_dy")
    sta hk_heading+1
    %run_engine(mover, "hk_move_body")
    %if is_quick(mover)
    jmp @done
    %else
        %finish(mover)
    %end
%end
%set climbs = can_climb(mover)
%if climbs

; A step that passes through the one-way tops of ladders. Going up, it ends where the ladder does.
;   in      X  slot
;   out     A  HK_TOUCH bits
    %moving_entry(mover, "{body.name}_climb", "move")
    %start_step(mover)
    %take_own_speeds(g)
    %run_engine(mover, "hk_climb_body")
    %finish(mover)

; Where the middle column of a slot's box has a ladder.
;   in      X  slot
;   out     A  HK_TOUCH_TOP if in the box, and HK_TOUCH_BOTTOM if just below it
    %moving_entry(mover, "{body.name}_ladder", "cells")
    %query(mover, "hk_ask_ladder", "lda #0")
%end
%if mover.uses.flags

; The flags under a slot's box.
;   in      X  slot
;   out     A  every flag of the cells that it covers; 0 if it has no box
    %moving_entry(mover, "{body.name}_map_flags", "cells")
    %query(mover, "hk_ask_flags", "lda #0")
%end
%if mover.uses.contacts

; The sides of a slot's box that are against something.
;   in      X  slot
;   out     A  HK_TOUCH bits
    %moving_entry(mover, "{body.name}_contacts", "contacts")
    %query(mover, "hk_ask_contacts", "lda #0")
%end
%if mover.uses.fits

; Is there room for a slot to have another frame? The slot has that frame until this returns.
;   in      X  slot; Y  the frame byte
;   out     carry set if so
    %moving_entry(mover, "{body.name}_fits", "fits")
    stx hk_slot
    %enter_slot(g, "x")
    %with_field("lda", g, g.frame, "x")
    pha                         ; its own frame, to be put back
    tya
    %with_field("sta", g, g.frame, "x")
    ldx hk_slot
    jsr @ask
    %enter_slot(g, "x")
    pla
    %with_field("sta", g, g.frame, "x")
    ldx hk_slot
    rts
@ask:
    %query(mover, "hk_ask_fits", "sec")
%end
%if mover.uses.find

; Finds the cell nearest to the middle of a slot's box that has one of some flags.
;   in      X  slot; Y  0 for under the box, or an HK_TOUCH bit for just beyond that side; A  the flags
;   out     carry set if there is one, and then hk_map_tile, hk_map_column and hk_map_row
    %moving_entry(mover, "{body.name}_map_find", "cells")
    sty hk_sought
    sta hk_sought+1
    %query(mover, "hk_ask_cell", "clc")
%end
%if wrappers

; Their C entry points.
    %if mover.uses.move && mover.kind == "step"
        %wrap_slot_call(label)
    %elif mover.uses.move
_{label}:
        %take_speeds()
    jsr popa
        %if mover.kind == "slide"
            %take_slots()
        %else
    tax
        %end
    jsr {label}
        %return_byte()
    %end
    %for name in (climbs ? ["climb", "ladder"] : []) + (mover.uses.flags ? ["map_flags"] : []) + (mover.uses.contacts ? ["contacts"] : [])
        %wrap_slot_call("{body.name}_{name}")
    %end
    %if mover.uses.fits
_{body.name}_fits:
        %take_slots()
    jsr {body.name}_fits
        %return_carry()
    %end
    %if mover.uses.find
_{body.name}_map_find:
    pha
    jsr popa
        %take_slots()
    pla
    jsr {body.name}_map_find
        %return_carry()
    %end
%end
