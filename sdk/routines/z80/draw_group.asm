%# SPDX-License-Identifier: 0BSD
%# One group's drawing. x, y, frame, x_hi, y_hi: its arrays. metasprites: an address for each frame number.
%# least, most: the extremes of its pieces' offsets, by axis.
%# Leaves slot BC's position less `bias` in `to`. Returns if it is outside first..last of the picture, where nothing shows.
%macro origin(low, high, camera, bias, to, first, last)
        ld hl,{low}
        add hl,bc
%if world
        ld a,(hl)
        ld hl,{high}
        add hl,bc
        ld h,(hl)
        ld l,a
        ld de,({camera})
        sbc hl,de               ; the add left carry clear
        ld a,h
    %if first < 0
        jr nc,@ahead{id}
        inc a
        ret nz
        ld a,l
        cp {256 + first}
        ret c
        jr @near{id}            ; before the picture, but it may reach in
@ahead{id}:
    %else
        ret c
    %end
        or a
    %if last > 255
        jr z,@near{id}
        dec a
        ret nz
        ld a,l
        cp {last - 255}
        ret nc
    %else
        ret nz
    %end
@near{id}:
%else
        ld l,(hl)
        ld h,b
%end
        ld de,{hex(65536 - bias)}
        add hl,de
        ld ({to}),hl
%end
        public {group}_draw, {group}_draw_slot

; Draws one slot{world ? ", as seen from hk_camera_x and hk_camera_y" : ""}. A part that the VDP cannot show is left out: nothing wraps.
;   in      A  the slot
;   keeps   IX, IY
;   cost    [[bytes({group}_draw_slot, {group}_draw)]] bytes, at most [[cycles({group}_draw_slot)]] T-states with the call
%if wrappers
_{group}_draw_slot:
%end
{group}_draw_slot:
        ld c,a
        ld b,0
%if may_be_empty
        ld hl,{frame}
        add hl,bc
        ld a,(hl)
        cp {upper(group)}_EMPTY
        ret z
%end
%origin(x, x_hi, "hk_camera_x", 128, "hk_draw_x", 1 - side - most[0], 255 - least[0])
%origin(y, y_hi, "hk_camera_y", 128 - side + 1, "hk_draw_y", 1 - side - most[1], 191 - least[1])
        ld hl,{frame}
        add hl,bc
        ld c,(hl)
        ld hl,{group}_draw_frames
        add hl,bc
        add hl,bc
        ld e,(hl)
        inc hl
        ld d,(hl)
        jp hk_draw_frame

; Draws every slot, slot 0 in front.
;   keeps   IX, IY
;   cost    [[bytes({group}_draw)]] bytes, at most [[cycles({group}_draw)]] T-states with the call
%if wrappers
_{group}_draw:
%end
{group}_draw:
        xor a
%if slots == 1
        jp {group}_draw_slot
%else
@slot:  push af
        call {group}_draw_slot
        pop af
        inc a
        cp {upper(group)}_SLOTS
        jr c,@slot              ; [[loop {slots}]] slots
        ret
%end

{group}_draw_frames:
%for address in metasprites
        dw {address}
%end
