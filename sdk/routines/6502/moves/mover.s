%# SPDX-License-Identifier: 0BSD
%# One mover's entry points. sdk/routines/moves/lower.c lists what `mover` holds.
%include "stroll.inc"
%set body = mover.body
%set g = body.group
%set label = mover.label
%declare_mover(mover)

%# Starts an entry point that is given a slot in X: goes to `none` if it has no box.
%macro enter(mover, none)
    %set g = mover.body.group
    %if g.stride > 1 || mover.remembers || mover.solid_count
    stx hk_slot
    %end
    %enter_slot(g, "x")
    %find_box(mover.body, "x", none)
    %if !mover.body.uniform
    ; The edges that its frame decides.
    %end
    %for edge = 0 .. 3
        %if !mover.edges[edge].same
            %set table = "{mover.body.name}_{["left", "top", "right", "bottom"][edge]}_in_hull"
            %table(table, mover.edges[edge].values, "by shape")
            %copy("hk_body+{edge}", "{table},y")
        %end
    %end
%end

%# Gives X back as the slot's number.
%macro restore_slot(mover)
    %if mover.body.group.stride > 1
    ldx hk_slot
    %end
%end

%# An entry point that only asks. `none` is the instruction that answers for a slot without the box.
%macro query(mover, routine, none)
    %enter(mover, "@none")
    jsr {mover.label}_load
    jsr {routine}
    ldx hk_slot
    rts
    %if may_lack_box(mover.body)
@none:
        %restore_slot(mover)
    {none}
    rts
    %end
%end

%macro wrap_slot_call(name)
_{name}:
    tax
    jsr {name}
    %return_byte()
%end

%# Sets hk_heading and hk_wanted from the slot's speed on axis `i`, and adds the fractions.
%macro take_speed(g, i)
    ; The whole pixels to go {i ? "down" : "across"}{g.fraction ? ", once the fractions are added" : ""}, and the speed's sign.
    %if g.fraction
        %load_fraction(g, i, "x")
    clc
        %with_field("adc", g, g.speed_sub[i], "x")
        %store_fraction(g, i, "x")
        %with_field("lda", g, g.speed_whole[i], "x")
    tay
    adc #0
    sta hk_wanted{at(i)}
    tya
    bne @heading_{axes[i]}
        %load_field(g, g.speed_sub[i], "x")
    beq @heading_{axes[i]}
    lda #1                      ; under a pixel, but not still
@heading_{axes[i]}:
    %else
        %with_field("lda", g, g.speed_whole[i], "x")
    sta hk_wanted{at(i)}
    %end
    sta hk_heading{at(i)}
%end

%macro drop_fractions(g)
    %for i = 0 .. g.fraction ? 1 : -1
    lda hk_sides{i ? "" : " ; a step that met something is flush, with no fraction left on that axis"}
    and #{i ? "HK_TOUCH_TOP | HK_TOUCH_BOTTOM" : "HK_TOUCH_LEFT | HK_TOUCH_RIGHT"}
    beq @loose_{axes[i]}
    lda #0
        %store_fraction(g, i, "x")
@loose_{axes[i]}:
    %end
%end

%macro start_step(mover)
    %copy("hk_sides", "#0")
    %if motion.riders
        %copy("hk_solid", "#HK_NO_SOLID")
    %end
    %enter(mover, "@done")
%end

%macro take_own_speeds(g)
    %take_speed(g, 0)
    %take_speed(g, 1)
%end

%# Goes to `clear` unless the slow way must look for a wall beside the box. Then it leaves nothing to do down or up.
%macro check_beside(mover, clear)
    %set g = mover.body.group
    %set fine = g.fraction == 4
    ; A fall or a rise may have brought it beside a wall, but only if its leading edge is at the end of a cell.
    lda hk_heading
    jeq {clear}
    %with_field("lda", g, g.low[0], "x")
    bit hk_heading
    bmi @left_edge
    %for edge in [2, 0]
        %if fine
            %place_in_cell(mover, edge, edge / 2)
        %else
            %add_edge_low(mover, edge, edge / 2)
        %end
        %if edge
    jmp @edge
@left_edge:
        %end
    %end
@edge:
    and #HK_MAP_MASK{fine ? " * 16" : ""}
    jne {clear}
    lda hk_sides
    and #HK_TOUCH_LEFT | HK_TOUCH_RIGHT
    jne {clear}
    sta hk_heading+1
    sta hk_wanted+1
%end

%macro finish(mover)
    %if mover.kind == "step"
        %drop_fractions(mover.body.group)
    %end
@done:
    %restore_slot(mover)
    lda hk_sides
    rts
%end

%macro run_engine(mover, engine)
    jsr {mover.label}_load      ; the slow way, which serves every case
    %if mover.kind == "step" && mover.solid_count
    jsr {mover.label}_track
    %end
    jsr {engine}
    jsr {mover.label}_store
%end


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
    %scratch("motion", "hk_solid_slots", 2, "fast", "the first solid slot to slide against, and the one after the last")

; Lists the solid actors that are near. The low bytes of their positions turn most away.
{label}_gather:
    %for solid in mover.solids
        %set other = solid.body
        %set h = other.group
        %set n = solid.first
        %if n == mover.first_platform
    lda hk_map_floors           ; a body that drops through one-way floors drops through platforms
    cmp {byte_of(map.floors)}
    beq @platforms
    rts
@platforms:
        %end
        %declare_near(mover, solid)
    ; {other.name}: the low bytes that a near one can have.
        %for i = 0 .. 1
            %if is_sieved(mover, other, i)
                %set name = near_name(mover, solid, i)
    lda hk_place{at(i)}
    clc
    adc #{name}_FROM
    {i ? "sec" : "clc                         ; one less, since the loop subtracts with the carry clear"}
    sbc hk_slack
    sta hk_sieve{at(i)}
    lda hk_slack
    asl a
    adc #{name}_RANGE
    sta hk_sieve+{i + 2}
            %end
        %end
    ldx {mover.kind == "slide" ? "hk_solid_slots" : "#0"}
    clc
@slot{n}:
        %if h.stride > 1
    stx hk_other
        %end
        %enter_slot(h, "x")
        %for i = 0 .. 1
            %if is_sieved(mover, other, i)
                %with_field("lda", h, h.low[i], "x")
                %repeat("sec", i)
    sbc hk_sieve{at(i)}
    cmp hk_sieve+{i + 2}
    {i ? "jcs @next{n}" : "bcc @near{n}"}
            %elif i == 0
    jmp @near{n}
            %end
            %if i == 0
@next{n}:
                %if h.stride > 1
    ldx hk_other
                %end
    inx
    cpx {mover.kind == "slide" ? "hk_solid_slots+1" : "#{h.upper}_SLOTS"}
    bne @slot{n}                ; [[loop {h.slots}]]
    jmp @listed{n}
@near{n}:
            %end
        %end
        %if h.stride == 1
    stx hk_other
        %end
        %if solid.own
    lda hk_other
    cmp hk_slot
    jeq @next{n}
        %end
    ; It may be near, so its box and its position are needed.
        %find_box(other, "x", "@next{n}")
        %for i = 0 .. 1
            %copy("hk_obstacle" + at(i), box_from(other, i, "y"))
            %copy("hk_obstacle+{i + 2}", box_span(other, i, "y"))
            %load_position(h, i, "x", "hk_other_place" + at(i), "hk_other_place+{i + 2}")
        %end
    lda hk_other
        %if n
    clc
    adc #{body.upper}_MET_{other.upper}
        %end
    jsr hk_list_actor
    ldx hk_other
    jmp @next{n}
@listed{n}:
    %end
    rts
%end
%if mover.kind == "step" && mover.solid_count

; Notes how far each solid actor has gone since this slot's last step.
{label}_track:
    %set starts = []
    %for slot = 0 .. g.slots - 1
        %set starts = starts + [slot * mover.solid_count]
    %end
    %table("{label}_seen_starts", starts, "by slot: where its bytes of _seen_x and _seen_y start")
    ldx hk_slot
    ldy {label}_seen_starts,x
    %for solid in mover.solids
        %set h = solid.body.group
    ldx #0
@slot{solid.first}:
    stx hk_other
        %enter_slot(h, "x")
        %for i = 0 .. 1
            %load_position(h, i, "x", "hk_other_place" + at(i), h.fraction == 4 ? "hk_other_place+2" : "")
        %end
    ldx hk_other
        %for i = 0 .. 1
            %variable("{label}_seen_{axes[i]}", g.slots * mover.solid_count, "", i ? "" : "by slot: where each solid actor was at its last step")
    lda hk_other_place{at(i)}
    sec
    sbc {label}_seen_{axes[i]},y
    sta hk_moved_{axes[i]}+{solid.first},x
            %copy("{label}_seen_{axes[i]},y", "hk_other_place" + at(i))
        %end
    iny
    inx
    cpx #{h.upper}_SLOTS
    jne @slot{solid.first}      ; [[loop {h.slots}]]
    %end
    rts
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
