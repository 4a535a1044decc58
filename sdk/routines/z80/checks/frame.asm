%# SPDX-License-Identifier: 0BSD
%# meetings: all of a frame's, in order.
%include "meeting.inc"
%prototype("void", "hk_frame(void)", "Does what every check's _frame does, and shares the work.")
%set rations = ""
%set merges = 0
%set checks = []
%for m in meetings
    %set rations = rations + rationing(m)
    %set merges = merges || len(m.checks) > 1
    %set checks = checks + m.checks
%end

; Does what every check's _frame does. Checks between the same two groups share their work.
;   changes AF, BC, DE, HL and their shadows
;   keeps   IX, IY
;   cost    [[bytes(hk_frame)]] bytes, at most [[cycles(hk_frame){rations}]] T-states with the call
    public hk_frame
hk_frame:
%if wrappers
_hk_frame:
%end
%if len(checks) == 0
    ret
%elif len(checks) == 1
    jp {checks[0].name}_frame
%else
    %empty_lists(checks, merges)
    %for n = 0 .. len(meetings) - 1
    {n < len(meetings) - 1 ? "call" : "jp"} {meetings[n].name}{meetings[n].knows_top ? "_again" : ""}
    %end
%end
