%# SPDX-License-Identifier: 0BSD
%# The parts that a mover's entry points are made of.
%include "stroll.inc"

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
