%# SPDX-License-Identifier: 0BSD
%# meetings: all of a frame's, in order.
%include "meeting.inc"
%prototype("void", "hk_frame(void)", "Does what every check's _frame does, and shares the work.")
%set checks = checks_from(meetings, 0)

; Does what every check's _frame does. Checks between the same two groups share their work.
;   changes AF, BC, DE, HL and their shadows
;   keeps   IX, IY
;   cost    [[bytes(hk_frame)]] bytes, at most [[cycles(hk_frame){rations_from(meetings, 0)}]] T-states with the call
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
    %empty_lists(checks, len(checks) > len(meetings))
    %for n = 0 .. len(meetings) - 1
        %set m = meetings[n]
        %set skipped = m.follows && !m.looped
        %if skipped && n == len(meetings) - 1
    ret c                       ; {m.row.group.name} has no slot in use
    jp {m.name}
        %elif skipped
    call nc,{m.name}            ; unless {m.row.group.name} has no slot in use
        %else
    {n < len(meetings) - 1 ? "call" : "jp"} {m.name}{m.follows ? "_again" : ""}
        %end
    %end
%end
