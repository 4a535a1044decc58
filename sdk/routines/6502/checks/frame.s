%# SPDX-License-Identifier: 0BSD
%# meetings: all of a frame's, in order.
%include "meeting.inc"
%prototype("void", "hk_frame(void)", "Does what every check's _frame does, and shares the work.")
%set checks = checks_from(meetings, 0)

; Does what every check's _frame does. Checks between the same two groups share their work.
;   keeps   nothing
;   cost    [[bytes(hk_frame)]] bytes, at most [[cycles(hk_frame){rations_from(meetings, 0)}]] cycles with the call
    .export hk_frame
hk_frame:
%if wrappers
_hk_frame:
%end
%if len(checks) == 0
    rts
%elif len(checks) == 1
    jmp {checks[0].name}_frame
%else
    lda #0                      ; empties the lists
    %for c in checks
        %empty_list(c)
    %end
    %repeat("sta hk_unwanted", len(checks) > len(meetings))
    %for n = 0 .. len(meetings) - 1
        %set m = meetings[n]
        %set skipped = m.follows && !m.looped
        %if skipped
    bcc @empty{n}               ; {m.row.group.name} has no slot in use
        %end
    {n < len(meetings) - 1 ? "jsr" : "jmp"} {m.name}{m.follows && m.looped ? "_again" : ""}
        %if skipped
@empty{n}:
            %repeat("rts", n == len(meetings) - 1)
        %end
    %end
%end
