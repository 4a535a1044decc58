%# SPDX-License-Identifier: 0BSD
%# groups, frame_arrays, slots, strides: the groups that have an empty value. checks: those that have a _frame.
        .export hk_init, hk_frame

; Empties every slot. Call it once before anything else.
;   keeps   Y
;   cost    [[bytes(hk_init, hk_frame)]] bytes, at most [[cycles(hk_init)]] cycles with the call
%if wrappers
_hk_init:
%end
hk_init:
%for g = 0 .. len(groups) - 1
        lda #{upper(groups[g])}_EMPTY
%if slots[g] == 1 || strides[g] > 1
%for slot = 0 .. slots[g] - 1
        sta {frame_arrays[g]}{slot ? "+" + slot * strides[g] : ""}
%end
%else
        ldx #{upper(groups[g])}_SLOTS - 1
@empty{g}:
        sta {frame_arrays[g]},x
        dex
        bpl @empty{g}           ; [[loop {slots[g]}]] slots
%end
%end
        rts

; Runs every check's _frame, and costs what they do.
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
