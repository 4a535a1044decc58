%# SPDX-License-Identifier: 0BSD
%# What the moving routines share. sdk/routines/moves/lower.c lists what `motion` holds.
%include "../maps/cells.inc"
%include "../../moves/terms.inc"
%define axis_bytes() = motion.riders ? 23 : motion.push ? 21 : 11
%scratch("motion", "hk_x_axis", axis_bytes(), "ram", "all that is kept of the x axis: see HK_FIRST")
%scratch("motion", "hk_y_axis", axis_bytes(), "ram", "and of y")
%scratch("motion", "hk_sides", 1, "ram", "HK_TOUCH bits so far")
%scratch("motion", "hk_stops", 1, "ram", "the flags that end a look")
%scratch("motion", "hk_slot", 1, "ram", "the moving slot's number")
%scratch("motion", "hk_free", 1, "ram", "the free pixels before the nearest obstacle so far")
%scratch("motion", "hk_way", 2, "ram", "the way of a look, and its area's first pixel that way")
%scratch("motion", "hk_kinds", 1, "ram", "its HK_STOP bits")
%scratch("motion", "hk_going", 1, "ram", "the way of the move")
%scratch("motion", "hk_near", 1, "ram", "how many solid actors are listed")
%scratch("motion", "hk_met", 1, "ram", "the actor that ended the last look")
%scratch("motion", "hk_ignored", 1, "ram", "an actor that is not there for now")
%scratch("motion", "hk_passes", 1, "ram", "the flag of one-way cells that do not hold a climber")
%scratch("motion", "hk_middle", 1, "ram", "the box's middle column, during a look")
%scratch("motion", "hk_level", 2, "ram", "the row under the feet, along their path; and the ground's first row there")
%for setting in motion.settings
    %scratch("motion", setting.name, 1, "ram", setting.meaning)
%end

%# The address of a member of an axis that is known at export.
%define of(i, member) = (i ? "hk_y_axis" : "hk_x_axis") + "+HK_" + member

%# Leaves if a switch of `motion` is off. A is lost.
%macro skip_unless(switch, label)
    %if switch.most == 0
        %leave("", label)
    %elif !switch.same
    ld a,({switch.name})
    or a
        %leave("z", label)
    %end
%end

%# A = the middle of the moving box on axis `i`. HL is lost.
%macro load_middle(i)
    ld hl,({of(i, "FIRST")})
    ld a,l
    scf
    adc a,h
    rra
%end

%# Copies both axes' first and last from one member to another. HL is lost.
%macro copy_edges(to, from)
    %for i = 0 .. 1
        %copy_word(of(i, to), of(i, from))
    %end
%end

%# Rounds A down to the start of its cell.
%macro cell_start()
    %if map.mask.same
    and 256 - HK_CELL_SIDE
    %else
        %with_setting("or", map.mask)
        %with_setting("xor", map.mask)
    %end
%end

%# Calls `meet` for each cell of the area, from the row of cells that has row A, that has one of the flags in hk_stops. It
%# gets what hk_probe_cell gives, and the cell's corner in E and D. The first to leave hk_free at 0 is the last.
%macro each_cell(meet)
    %cell_start()
@row:
    ld d,a
    ld a,({of(0, "FROM")})
    %cell_start()
@cell:
    ld e,a
    push de
    call hk_probe_cell
    pop de
    ld a,(hk_stops)
    and c
    jr z,@next
    push de
    call {meet}
    pop de
    ld a,(hk_free)
    or a
    jr z,@looked
@next:
    %for i = 0 .. 1
    ld a,{i ? "d" : "e"}
        %with_setting("or", map.mask)
    ld hl,{of(i, "TO")}
    cp (hl)
    inc a
    jr c,@{i ? "row " : "cell"}                  ; [[loop {most_cells(i)}]]
    %end
@looked:
%end

%# The end of an entry point's header, and its label. `kind` is as for %note_cost.
%macro moving_entry(mover, label, kind)
;   keeps   IX, IY
    %note_cost(mover, label, kind, "T-states")
    public {label}
{label}:
%end
