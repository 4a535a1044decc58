%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%macro find_mask(body, pointer)
    lda {body}_mask_lo,y
    clc
    adc #<{body}_masks
    sta {pointer}
    lda {body}_mask_hi,y
    adc #>{body}_masks
    sta {pointer}+1
%end

; Do two slots have a drawn pixel in the same place, inside their boxes?
;   in      X, Y  slots a and b
;   out     carry set if so
;   keeps   nothing
%cost(check + "_pixel")
.export {check}_pixel
{check}_pixel:
    stx hk_slot_a
    %fetch_both("@miss")
    %find_mask(b, "hk_pointer_b")
    ldx hk_slot_a
    ldy {a_frame},x
    %find_mask(a, "hk_pointer")
    jmp hk_masks
@miss:
    clc
    rts
%if wrappers

; Its C entry point.
_{check}_pixel:
    %take_slots()
    jsr {check}_pixel
    %return_carry()
%end
