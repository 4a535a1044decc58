%# SPDX-License-Identifier: 0BSD
%# checks: the labels of those that have a _frame.
%macro run_checks(checks, mark)
    %for c = 0 .. len(checks) - 1
    {c < len(checks) - 1 ? "call" : "jp"} {mark}{checks[c]}_frame
    %end
    %if len(checks) == 0
    ret
    %end
%end

; Runs every check's _frame, and costs and changes what they do.
    public hk_frame
hk_frame:
%run_checks(checks, "")
%if wrappers
_hk_frame:
    %run_checks(checks, "_")
%end
