%# SPDX-License-Identifier: 0BSD
%# What both CPUs' init share. Each has its own %fill(g, field, value, purpose).
%macro start_slots(groups)
    %for g in groups
        %if g.empty >= 0
            %fill(g, liveness_field(g), "{g.upper}_EMPTY", "empty the slots of {g.name}")
        %end
        %if g.first_frame && !g.frame.bound && (g.empty < 0 || g.live)
            %number("HK_{g.upper}_FIRST_FRAME", g.first_frame, "its lowest frame byte that is a frame")
            %fill(g, g.frame, "HK_{g.upper}_FIRST_FRAME", "give the slots of {g.name} a frame")
        %end
    %end
%end
