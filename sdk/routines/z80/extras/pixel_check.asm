%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%macro find_mask(body, frame, pointer)
    ld hl,{frame}
    add hl,bc
    ld c,(hl)
    %load_word(body + "_mask")
    ld hl,{body}_masks
    add hl,de
    ld ({pointer}),hl
%end
%macro load_word(table)
    ld hl,{table}_lo
    add hl,bc
    ld e,(hl)
    ld hl,{table}_hi
    add hl,bc
    ld d,(hl)
%end

; Do two slots have a drawn pixel in the same place, inside their boxes?
;   in      A, L  slots a and b
;   out     carry set if so
;   keeps   IX, IY
%cost(check + "_pixel")
    public {check}_pixel
{check}_pixel:
    ld c,a
    ld a,l
    ld (hk_slot_b),a
    ld a,c
    %fetch_both()
    %find_mask(a, a_frame, "hk_pointer")
    ld a,(hk_slot_b)
    ld c,a
    %find_mask(b, b_frame, "hk_pointer_b")
    jp hk_masks
%if wrappers

; Its C entry point.
_{check}_pixel:
    call {check}_pixel
    %return_carry()
%end
