%# SPDX-License-Identifier: 0BSD
        .export {C}_scan

; Lists the placed boxes of the second group that one of the first group hits.
;   in      X     a slot of the first group
;   out     the hit list
;   keeps   nothing
;   cost    [[bytes({C}_scan)]] bytes, at most [[cycles({C}_scan)]] cycles with the call
{C}_scan:
%if form == "scans"
    %empty_list()
{C}_scan_on:
    %load_probe()
        ldx {C}_count
%else
    %load_probe()
        ldx #0
        stx {C}_full
%end
%sweep()
