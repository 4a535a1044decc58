%# SPDX-License-Identifier: 0BSD
%# What the moving routines share. sdk/routines/moves/lower.c lists what `motion` holds.
%include "../maps/cells.inc"
%define axis_bytes() = motion.riders ? 24 : motion.settles.most ? 22 : 13
%scratch("motion", "hk_across", axis_bytes(), "ram", "all that is kept of the x axis: see HK_FIRST")
%scratch("motion", "hk_down", axis_bytes(), "ram", "and of y")
%scratch("motion", "hk_sides", 1, "ram", "HK_TOUCH bits so far")
%scratch("motion", "hk_stops", 1, "ram", "the flags that end a look")
%scratch("motion", "hk_slot", 1, "ram", "the moving slot's number")
%scratch("motion", "hk_free", 1, "ram", "the free pixels before the nearest obstacle so far")
%scratch("motion", "hk_way", 2, "ram", "the way of a look, and its HK_STOP bits")
%scratch("motion", "hk_going", 1, "ram", "the way of the move")
%scratch("motion", "hk_near", 1, "ram", "how many solid actors are listed")
%scratch("motion", "hk_met", 1, "ram", "the actor that ended the last look")
%scratch("motion", "hk_ignored", 1, "ram", "an actor that is not there for now")
%scratch("motion", "hk_passes", 1, "ram", "the flag of one-way cells that do not hold a climber")
%scratch("motion", "hk_feet", 1, "ram", "the bottom row of the box that the ground was found for")
%scratch("motion", "hk_ground", 4, "ram", "the ground under the feet: its cell's left and top, its shape, and its surface")
%scratch("motion", "hk_depth", 1, "ram", "how far below the feet ground can matter")
%scratch("motion", "hk_seen", 1, "ram", "bit 0: a look met a cell that stops; bit 7: one that is not ground")
%scratch("motion", "hk_found", 1, "ram", "the flags gathered so far")
%for setting in motion.settings
    %scratch("motion", setting.name, 1, "ram", "")
%end

%define climbing() = motion.climbs && map.ladders
%define pieces() = (motion.speed + 14) / 15

%# The address of a member of an axis that is known at export.
%define of(i, member) = (i ? "hk_down" : "hk_across") + "+HK_" + member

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
    and {255 - map.mask.most:x}
    %else
        %with_setting("or", map.mask)
        %with_setting("xor", map.mask)
    %end
%end

%# Among shapes, the slowest path through the code is far longer than any map can make it, so no bound is given.
%macro moving_entry(label)
    %if map.shape_count
;   cost    [[bytes({label})]] bytes. `hitkit bench` measures its time on the project's maps.
    public {label}
{label}:
    %else
        %entry(label)
    %end
%end
