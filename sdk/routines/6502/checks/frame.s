%# SPDX-License-Identifier: 0BSD
%# meetings: all of a frame's, in order.
%include "meeting.inc"
%prototype("void", "hk_frame(void)", "Does what every check's _frame does, and shares the work.")
%set rations = ""
%set merges = 0
%for m in meetings
    %set rations = rations + rationing(m)
    %set merges = merges || len(m.checks) > 1
%end

; Does what every check's _frame does. Checks between the same two groups share their work.
;   keeps   nothing
;   cost    [[bytes(hk_frame)]] bytes, at most [[cycles(hk_frame){rations}]] cycles with the call
    .export hk_frame
hk_frame:
%if wrappers
_hk_frame:
%end
%if len(meetings) == 0
    rts
%elif len(meetings) == 1 && !merges
    jmp {meetings[0].checks[0].name}_frame
%else
    lda #0
    %for m in meetings
        %for c in m.checks
            %empty_list(c)
        %end
    %end
    %if merges
    sta hk_unwanted
    %end
    %for n = 0 .. len(meetings) - 1
    {n < len(meetings) - 1 ? "jsr" : "jmp"} {meetings[n].name}{meetings[n].knows_top ? "_again" : ""}
    %end
%end
