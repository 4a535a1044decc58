%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Lowers hk_room to the free pixels before hk_b, if that is in hk_a's way.
;   in      A  the axis of the move
hk_block:
    sta hk_axis
    jsr hk_cut
    bcc @done
    lda hk_axis
    eor #1
    tax
    jsr hk_overlap
    bcc @done
    ldx hk_axis
    jsr hk_reach
    bcc @done
    ldy hk_enter,x
    dey                         ; 255 if they overlap already, which stops nothing
    cpy hk_room
    bcs @done
    sty hk_room
@done:
    rts
