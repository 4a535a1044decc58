%# SPDX-License-Identifier: 0BSD
%# SDCC's convention 1 passes two bytes in A and L, and takes one back in A. _frame and _place need only a label.
%if use_pair

_{C}_pair:
        call {C}_pair
        sbc a,a
        and 1
        ret
%end
%if use_scan

_{C}_scan:
        call {C}_scan
        ld a,({C}_count)
        ret
%end
