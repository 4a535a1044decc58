%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Places the boxes of both groups, for the routines that follow.
;   keeps   nothing
%cost(check + "_place")
.export {check}_place
{check}_place:
%if a != b
    jsr {b}_place_all
%end
    jmp {a}_place_all

; Do two placed boxes share a pixel?
;   in      X, Y  slots a and b
;   out     carry set on a hit
;   keeps   X, Y
%cost(check + "_pair")
.export {check}_pair
{check}_pair:
%for n in axes
    lda {a}_last_{n}_lo,x
    cmp {b}_first_{n}_lo,y
    lda {a}_last_{n}_hi,x
    sbc {b}_first_{n}_hi,y
    bcc @done
    lda {b}_last_{n}_lo,y
    cmp {a}_first_{n}_lo,x
    lda {b}_last_{n}_hi,y
    sbc {a}_first_{n}_hi,x
    %if n == "x" || same_group
    bcc @done
    %end
%end
%if same_group
    sty hk_slot_b               ; no slot meets itself
    txa
    eor hk_slot_b
    cmp #1
%end
@done:
    rts
%if use_scan

; Lists the hits of one placed slot of a.
;   in      X  its slot
;   out     A, {check}_count  how many
;   keeps   X
    %cost(check + "_scan")
.export {check}_scan
{check}_scan:
    %clear_hits()
    stx hk_slot_a
    ldy #{b_slots - 1}
    sec
@slot:
    lda {a}_last_x_lo,x         ; the low bytes rule out most boxes
    sbc {b}_first_x_lo,y
    cmp #{a_size_most[0] + b_size_most[0] - 1}
    bcs @next
    jsr {check}_pair
    bcc @missed
    jsr {check}_record
    ldx hk_slot_a
@missed:
    sec
@next:
    dey
    bpl @slot                   ; [[loop {b_slots}]]
    lda {check}_count
    rts
%end
%if wrappers

; Their C entry points.
_{check}_place:
    jmp {check}_place
_{check}_pair:
    %take_slots()
    jsr {check}_pair
    %return_carry()
    %if use_scan
_{check}_scan:
    tax
    jsr {check}_scan
        %return_byte()
    %end
%end
