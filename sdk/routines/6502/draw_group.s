%# SPDX-License-Identifier: 0BSD
%# One group's drawing. x, y, frame, x_hi, y_hi: its arrays. metasprites: an address for each frame number.
%# least, most: the extremes of its pieces' offsets, by axis.
%# Leaves the position less `bias` in `to`. Returns if it is outside first..last of the picture, where nothing shows.
%macro origin(low, high, camera, bias, to, first, last)
%if world
        lda {low},x
        sec
        sbc {camera}
        tay
        lda {high},x
        sbc {camera}+1
        bcs @ahead{id}
    %if first < 0
        cmp #$FF
        bne @out{id}
        cpy #{256 + first}
        bcs @near{id}           ; before the picture, but it may reach in
    %end
@out{id}:
        rts
@ahead{id}:
    %if last > 255
        beq @near{id}
        cmp #1
        bne @out{id}
        cpy #{last - 255}
        bcs @out{id}
    %else
        bne @out{id}
    %end
@near{id}:
        sta {to}+1
        tya
        sec
        sbc #{bias}
        sta {to}
        bcs @placed{id}
        dec {to}+1
@placed{id}:
%else
        lda {low},x
        sec
        sbc #{bias}
        sta {to}
        lda #0
        sbc #0
        sta {to}+1
%end
%end
        .export {group}_draw, {group}_draw_slot
%if wrappers

_{group}_draw_slot:
        tax
%end

; Draws one slot{world ? ", as seen from hk_camera_x and hk_camera_y" : ""}. A part that the PPU cannot show is left out: nothing wraps.
;   in      X  the slot
;   keeps   nothing
;   cost    [[bytes({group}_draw_slot, {group}_draw)]] bytes, at most [[cycles({group}_draw_slot)]] cycles with the call
{group}_draw_slot:
%if may_be_empty
        lda {frame},x
        cmp #{upper(group)}_EMPTY
        bne @live
        rts
@live:
%end
%origin(x, x_hi, "hk_camera_x", 128, "hk_draw_x", -most[0], 255 - least[0])
%origin(y, y_hi, "hk_camera_y", 129, "hk_draw_y", 1 - most[1], 239 - least[1])
        ldy {frame},x
        lda {group}_draw_lo,y
        sta hk_draw_pieces
        lda {group}_draw_hi,y
        sta hk_draw_pieces+1
        jmp hk_draw_frame

; Draws every slot, slot 0 in front.
;   keeps   nothing
;   cost    [[bytes({group}_draw)]] bytes, at most [[cycles({group}_draw)]] cycles with the call
%if wrappers
_{group}_draw:
%end
{group}_draw:
        ldx #0
%if slots == 1
        jmp {group}_draw_slot
%else
@slot:  stx hk_draw_slot
        jsr {group}_draw_slot
        ldx hk_draw_slot
        inx
        cpx #{upper(group)}_SLOTS
        bne @slot               ; [[loop {slots}]] slots
        rts
%end

{group}_draw_lo:
%for address in metasprites
        .byte <({address})
%end
{group}_draw_hi:
%for address in metasprites
        .byte >({address})
%end
