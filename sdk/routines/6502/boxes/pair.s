%# SPDX-License-Identifier: 0BSD
        .export {C}_pair

; Do two placed boxes share a pixel?
;   in      X     a slot of the first group
;           Y     a slot of the second
;   out     carry set on a hit
;   keeps   X, Y
;   cost    [[bytes({C}_pair)]] bytes, at most [[cycles({C}_pair)]] cycles with the call
{C}_pair:
        lda {placed[0]}_bottom,x
        cmp {placed[1]}_top,y
        bcc @done
        lda {placed[1]}_bottom,y
        cmp {placed[0]}_top,x
        bcc @done
%if same_box
        lda {placed[0]}_inv_right,x
        eor #$FF
        cmp {placed[1]}_left,y
        bcc @done
        lda {placed[1]}_inv_right,y
        eor #$FF
        cmp {placed[0]}_left,x
%else
        lda {placed[0]}_right,x
        cmp {placed[1]}_left,y
        bcc @done
        lda {placed[0]}_inv_left,x
        cmp {placed[1]}_inv_right,y
%end
%if same_group
        stx hk_box_slot
        bcc @done
        tya
        eor hk_box_slot
        cmp #1    ; no slot meets itself
%end
@done:
        rts
