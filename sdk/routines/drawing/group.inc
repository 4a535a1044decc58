%# SPDX-License-Identifier: 0BSD
%# What both CPUs' drawing/group declare. The arguments are those of that template.
%macro declare_drawing(g, seen, whole)
    %prototype("void", "{g.name}_draw_slot(uint8_t slot)", "Draws one slot.")
    %prototype("void", "{g.name}_draw(void)", "Draws every slot.")
    %for i = 0 .. 1
        %set n = upper(axes[i])
        %if g.world
            %number("HK_{g.upper}_BEFORE_{n}", max(-seen[i].least, 1), "a slot can show from this far before 0")
            %number("HK_{g.upper}_BEYOND_{n}", max(seen[i].most - 255, 0), "to this far past 255")
        %end
        %if whole
            %number("HK_{g.upper}_WHOLE_FROM_{n}", whole[i].least, "all of a slot shows from this {axes[i]}")
            %number("HK_{g.upper}_WHOLE_TO_{n}", whole[i].most, "up to this one")
        %end
    %end
%end
