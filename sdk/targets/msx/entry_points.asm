%# SPDX-License-Identifier: 0BSD
%# groups, frame_arrays, slots, strides: the groups that have an empty value. checks: those that have a _frame.
        public hk_init, hk_frame

; Empties every slot. Call it once before anything else.
;   keeps   C, DE, IX, IY
;   cost    [[bytes(hk_init, hk_frame)]] bytes, at most [[cycles(hk_init)]] T-states with the call
%if wrappers
_hk_init:
%end
hk_init:
%for g = 0 .. len(groups) - 1
%if slots[g] == 1 || strides[g] > 1
        ld a,{upper(groups[g])}_EMPTY
%for slot = 0 .. slots[g] - 1
        ld ({frame_arrays[g]}{slot ? "+" + slot * strides[g] : ""}),a
%end
%else
        ld hl,{frame_arrays[g]}
        ld b,{upper(groups[g])}_SLOTS
@empty{g}:
        ld (hl),{upper(groups[g])}_EMPTY
        inc hl
        djnz @empty{g}          ; [[loop {slots[g]}]] slots
%end
%end
        ret

; Runs every check's _frame, and costs and changes what they do.
%macro run_checks(mark)
%for c = 0 .. len(checks) - 1
        {c < len(checks) - 1 ? "call" : "jp"} {mark}{checks[c]}_frame
%end
%if len(checks) == 0
        ret
%end
%end
hk_frame:
%run_checks("")
%if wrappers
_hk_frame:
%run_checks("_")
%end
