%# SPDX-License-Identifier: 0BSD
%# SDCC's convention 1 passes two bytes in A and L, and takes one back in A. _frame and _place need only a label.
%for name in (use_pair ? ["pair"] : []) + (use_test ? ["test"] : [])

_{C}_{name}:
        call {C}_{name}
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
