%# SPDX-License-Identifier: 0BSD
%# What every group's drawing shares. side: 8 or 16. most_pieces: the hardware sprites of the largest frame.
        public hk_draw_begin, hk_draw_end

; Starts a new picture. To keep sprites of your own at the start of hk_sprites, set hk_sprite_count instead.
;   keeps   BC, DE, HL, IX, IY
;   cost    [[bytes(hk_draw_begin, hk_draw_end)]] bytes, at most [[cycles(hk_draw_begin)]] T-states with the call
%if wrappers
_hk_draw_begin:
%end
hk_draw_begin:
        xor a
        ld (hk_sprite_count),a
        ret

; Ends the list in hk_sprites with Y=208, unless all 32 are used.
;   keeps   DE, IX, IY
;   cost    [[bytes(hk_draw_end, hk_draw_next)]] bytes, at most [[cycles(hk_draw_end)]] T-states with the call
%if wrappers
_hk_draw_end:
%end
hk_draw_end:
        call hk_draw_next
        ret nc
        ld (hl),208
        ret

; HL is the next free entry of hk_sprites, and carry is set, unless it is full.
hk_draw_next:
        ld a,(hk_sprite_count)
        cp 32
        ret nc
        add a,a
        add a,a
        ld c,a
        ld b,0
        ld hl,hk_sprites
        add hl,bc
        scf
        ret

; Draws the metasprite at DE. So that its signed offsets can be added as unsigned bytes, hk_draw_x holds the
; origin's column less 128. hk_draw_y holds its row less {128 - side + 1}, so that a sum of 0 is the highest place
; from which a piece still shows.
hk_draw_frame:
        call hk_draw_next
        ret nc
@piece: ld a,(de)
        xor $80
        ret z
        ld bc,(hk_draw_x)
        add a,c
        ld c,a
        adc a,b
        sub c                   ; the column's high byte
        inc de
        jr z,@column
        inc a
        jr nz,@skip
        ld a,c
        cp {256 - side + 1}
        jr c,@skip              ; wholly left of the picture
        add a,32
        ld c,a
        ld a,$80                ; the early clock bit draws it 32 pixels further left
@column:
        ld b,a
        push bc
        ld a,(de)
        xor $80
        ld bc,(hk_draw_y)
        add a,c
        ld c,a
        adc a,b
        sub c
        ld a,c
        pop bc
        jr nz,@skip
        cp {192 + side - 1}
        jr nc,@skip             ; below the picture, so Y=208 never ends the list early
        sub {side}              ; the VDP shows Y on row Y+1
        ld (hl),a
        inc hl
        ld (hl),c
        inc hl
        inc de
        ld a,(de)
        ld (hl),a
        inc hl
        inc de
        ld a,(de)
        or b
        ld (hl),a
        inc hl
        ld a,(hk_sprite_count)
        inc a
        ld (hk_sprite_count),a
        cp 32
        jr c,@next
        ret
@skip:  inc de
        inc de
@next:  inc de
        jp @piece               ; [[loop {most_pieces + 1}]] with the end mark

hk_draw_nothing:
        db 128
