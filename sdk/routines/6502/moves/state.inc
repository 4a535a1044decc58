%# SPDX-License-Identifier: 0BSD
%# What the moving routines share. sdk/routines/moves/lower.c lists what `motion` holds.
%include "../maps/cells.inc"
%scratch("motion", "hk_body", 4, "fast", "the moving box in the window: left, top, right, bottom")
%scratch("motion", "hk_sides", 1, "fast", "HK_TOUCH bits so far")
%scratch("motion", "hk_stops", 1, "fast", "the flags that end a look")
%scratch("motion", "hk_slot", 1, "fast", "the moving slot's number")
%scratch("motion", "hk_area", 4, "fast", "what is being looked at: left, top, right, bottom")
%scratch("motion", "hk_corner", 2, "fast", "the first pixel of the cell that is being looked at")
%scratch("motion", "hk_free", 1, "fast", "the free pixels before the nearest obstacle so far")
%scratch("motion", "hk_way", 1, "fast", "the way of a look")
%scratch("motion", "hk_window", 4, "ram", "the window's first column and row, raised by 512 pixels: low bytes, then high")
%scratch("motion", "hk_place", 4, "ram", "the slot's position: low bytes, then high")
%scratch("motion", "hk_hull", 2, "ram", "where the corner of the hull of all its frames is in the window")
%scratch("motion", "hk_heading", 2, "ram", "by axis: 0, or the speed's sign")
%scratch("motion", "hk_wanted", 2, "ram", "whole pixels to go: signed at first, and then without the sign")
%scratch("motion", "hk_obstacle", 4, "ram", "an actor, or one column of a shape")
%scratch("motion", "hk_kinds", 1, "ram", "HK_STOP bits")
%scratch("motion", "hk_going", 1, "ram", "the way of the move")
%scratch("motion", "hk_near", 1, "ram", "how many solid actors are listed")
%scratch("motion", "hk_met", 1, "ram", "the actor that ended the last look")
%scratch("motion", "hk_ignored", 1, "ram", "an actor that is not there for now")
%scratch("motion", "hk_passes", 1, "ram", "the flag of one-way cells that do not hold a climber")
%scratch("motion", "hk_feet", 1, "ram", "the bottom row of the box that the ground was found for")
%scratch("motion", "hk_anchor", 2, "ram", "a pixel that is free: its offset in the hull plus one, or 0")
%scratch("motion", "hk_ground", 4, "ram", "the ground under the feet: its cell's left and top, its shape, and its surface")
%scratch("motion", "hk_depth", 1, "ram", "how far below the feet ground can matter")
%scratch("motion", "hk_seen", 1, "ram", "bit 0: a look met a cell that stops; bit 7: one that is not ground")
%scratch("motion", "hk_found", 1, "ram", "the flags gathered so far")
%for setting in motion.settings
    %scratch("motion", setting.name, 1, "ram", "")
%end

%define climbing() = motion.climbs && map.ladders
%define pieces() = (motion.speed + 14) / 15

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
    bpl @edge{id}               ; [[loop 4]]
    %else
        %for edge in ["", "+1", "+2", "+3"]
            %copy(to + edge, from + edge)
        %end
    %end
%end

%# Among shapes, the slowest path through the code is far longer than any map can make it, so no bound is given.
%macro moving_entry(label)
    %if map.shape_count
;   cost    [[bytes({label})]] bytes. `hitkit bench` measures its time on the project's maps.
    .export {label}
{label}:
    %else
        %entry(label)
    %end
%end
