%# SPDX-License-Identifier: 0BSD
%# checks: the labels of those that have a _frame.

; Runs every check's _frame, and costs what they do.
    .export hk_frame
%if wrappers
_hk_frame:
%end
hk_frame:
%for c = 0 .. len(checks) - 1
    {c < len(checks) - 1 ? "jsr" : "jmp"} {checks[c]}_frame
%end
%if len(checks) == 0
    rts
%end
