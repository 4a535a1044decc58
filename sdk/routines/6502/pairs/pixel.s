%# SPDX-License-Identifier: 0BSD
%# check: its label. bodies, masks: those of a and b.
%include "pairs.inc"
%prototype("uint8_t", "{check}_pixel(uint8_t a, uint8_t b)", "1 if the slots have a drawn pixel in the same place, inside their boxes; or else 0.")

; Do two slots have a drawn pixel in the same place, inside their boxes? hk_masks compares their frames' masks.
;   in      X, Y  slots a and b
;   out     carry set if so
;   keeps   nothing
%entry(check + "_pixel")
%fetch_pair(bodies, masks, "@miss")
    jmp hk_masks
@miss:
    rts
%if wrappers

; Its C entry point.
_{check}_pixel:
    %take_slots()
    jsr {check}_pixel
    %return_carry()
%end
