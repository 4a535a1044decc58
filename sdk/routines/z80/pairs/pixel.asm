%# SPDX-License-Identifier: 0BSD
%# check: its label. bodies, masks: those of a and b.
%include "pairs.inc"
%prototype("uint8_t", "{check}_pixel(uint8_t a, uint8_t b)", "1 if the slots have a drawn pixel in the same place, inside their boxes; or else 0.")
%for cursor in cursors(bodies[0].group)

; Do two slots have a drawn pixel in the same place, inside their boxes? hk_masks compares their frames' masks.
;   in      {pair_slots(cursor)}
;   out     carry set if so
;   keeps   IX, IY
    %entry("{check}_pixel" + entry_suffix(cursor))
    %fetch_pair(bodies, masks, cursor)
    jp hk_masks
%end
%if wrappers

; Its C entry point.
_{check}_pixel:
    call {check}_pixel
    %return_carry()
%end
