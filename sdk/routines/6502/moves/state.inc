%# SPDX-License-Identifier: 0BSD
%# What the moving routines share. sdk/routines/moves/lower.c lists what `motion` holds.
%include "../maps/cells.inc"
%include "../../moves/terms.inc"
%scratch("motion", "hk_body", 4, "fast", "the moving box in the window: left, top, right, bottom")
%scratch("motion", "hk_sides", 1, "fast", "HK_TOUCH bits so far")
%scratch("motion", "hk_stops", 1, "fast", "the flags that end a look")
%scratch("motion", "hk_slot", 1, "fast", "the moving slot's number")
%scratch("motion", "hk_area", 4, "fast", "what is being looked at: left, top, right, bottom")
%scratch("motion", "hk_corner", 2, "fast", "the first pixel of the cell that is being looked at")
%scratch("motion", "hk_free", 1, "fast", "the free pixels before the nearest obstacle so far")
%scratch("motion", "hk_way", 1, "fast", "the way of a look")
%scratch("motion", "hk_window", 2, "ram", "the window's first column and row of cells")
%scratch("motion", "hk_window_hi", 2, "ram", "their high bytes")
%scratch("motion", "hk_place", 4, "fast", "the slot's position: low bytes, then high")
%scratch("motion", "hk_hull", 2, "ram", "where the corner of the hull of all its frames is in the window")
%scratch("motion", "hk_heading", 2, "fast", "by axis: 0, or the speed's sign")
%scratch("motion", "hk_wanted", 2, "fast", "whole pixels to go, signed")
%scratch("motion", "hk_amount", 1, "ram", "a number that is needed for a moment")
%scratch("motion", "hk_obstacle", 4, "ram", "an actor, or one column of a shape")
%scratch("motion", "hk_kinds", 1, "ram", "HK_STOP bits")
%scratch("motion", "hk_going", 1, "ram", "the way of the move")
%scratch("motion", "hk_near", 1, "ram", "how many solid actors are listed")
%scratch("motion", "hk_met", 1, "ram", "the actor that ended the last look")
%scratch("motion", "hk_ignored", 1, "ram", "an actor that is not there for now")
%scratch("motion", "hk_passes", 1, "ram", "the flag of one-way cells that do not hold a climber")
%scratch("motion", "hk_anchor", 2, "ram", "a pixel that is free: its offset in the hull plus one, or 0")
%scratch("motion", "hk_middle", 1, "ram", "the box's middle column, during a look")
%scratch("motion", "hk_column", 1, "fast", "the column in which a surface is sought")
%scratch("motion", "hk_row", 1, "fast", "the top of its cell")
%scratch("motion", "hk_level", 1, "fast", "the row under the feet, along their path")
%scratch("motion", "hk_surface", 1, "fast", "the ground's first row there")
%for setting in motion.settings
    %scratch("motion", setting.name, 1, "ram", setting.meaning)
%end

%# Goes to `label` if a switch of `motion` is off. It changes only the flags.
%macro skip_unless(switch, label)
    %if switch.most == 0
    jmp {label}
    %elif !switch.same
    bit {switch.name}
    jpl {label}
    %end
%end

%# A = the middle of the moving box on axis `i`.
%macro load_middle(i)
    lda hk_body+{i + 2}
    sec
    adc hk_body{at(i)}
    ror a
%end

%# Copies four bytes. X is lost.
%macro copy_edges(to, from)
    %if small
    ldx #3
@edge{id}:
        %copy("{to},x", "{from},x")
    dex
    bpl @edge{id}               ; [[loop 4]] edges
    %else
        %for edge in ["", "+1", "+2", "+3"]
            %copy(to + edge, from + edge)
        %end
    %end
%end

%# Rounds A down to the start of its cell.
%macro cell_start()
    %if map.mask.same
    and #<-HK_CELL_SIDE
    %else
    ora {map.mask.name}
    eor {map.mask.name}
    %end
%end

%# Calls `meet` for each cell of hk_area, from the row of cells that has row A, that has one of the flags in hk_stops. It
%# gets what hk_probe_cell gives, and hk_corner. The first to leave hk_free at 0 is the last.
%macro each_cell(meet)
    %cell_start()
@row:
    sta hk_corner+1
    lda hk_area
    %cell_start()
@cell:
    sta hk_corner
    tax
    lda hk_corner+1
    jsr hk_probe_cell
    bit hk_stops
    beq @next
    jsr {meet}
    lda hk_free
    beq @looked
@next:
    lda hk_corner
    ora {byte_of(map.mask)}
    cmp hk_area+2
    bcs @next_row
    adc #1
    jmp @cell                   ; [[loop {most_cells(0)}]]
@next_row:
    lda hk_corner+1
    ora {byte_of(map.mask)}
    cmp hk_area+3
    bcs @looked
    adc #1
    jmp @row                    ; [[loop {most_cells(1)}]]
@looked:
%end

%# The end of an entry point's header, and its label. `kind` is as for %note_cost.
%macro moving_entry(mover, label, kind)
;   keeps   X
    %note_cost(mover, label, kind, "cycles")
    .export {label}
{label}:
%end
