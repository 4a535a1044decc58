%# SPDX-License-Identifier: 0BSD
%# What every group's drawing shares. most_pieces: the hardware sprites of the largest frame.
        .export hk_draw_begin, hk_draw_end

; Starts a new picture. To keep sprites of your own at the start of the page, set hk_sprite_count instead.
;   keeps   X, Y
;   cost    [[bytes(hk_draw_begin, hk_draw_end)]] bytes, at most [[cycles(hk_draw_begin)]] cycles with the call
%if wrappers
_hk_draw_begin:
%end
hk_draw_begin:
        lda #0
        sta hk_sprite_count
        rts

; Hides the hardware sprites that were not used.
;   keeps   Y
;   cost    [[bytes(hk_draw_end, hk_draw_frame)]] bytes, at most [[cycles(hk_draw_end)]] cycles with the call
%if wrappers
_hk_draw_end:
%end
hk_draw_end:
        lda hk_sprite_count
        asl a
        asl a
        bcs @done               ; all 64 are used
        tax
        lda #$FF
@hide:  sta HK_OAM,x
        inx
        inx
        inx
        inx
        bne @hide               ; [[loop 64]] sprites
@done:  rts

; Draws the metasprite at (hk_draw_pieces). So that its signed offsets can be added as unsigned bytes,
; hk_draw_x holds the origin's column less 128, and hk_draw_y its row less 129: the PPU shows Y on row Y+1.
hk_draw_frame:
        lda hk_sprite_count
        asl a
        asl a
        bcs @full
        tax
        ldy #0
@piece: lda (hk_draw_pieces),y
        eor #$80
        beq @done
        iny
        clc
        adc hk_draw_x
        sta HK_OAM+3,x
        lda hk_draw_x+1
        adc #0
        bne @skip               ; left or right of the picture
        lda (hk_draw_pieces),y
        eor #$80
        clc
        adc hk_draw_y
        sta HK_OAM,x
        lda hk_draw_y+1
        adc #0
        bne @skip
        lda HK_OAM,x
        cmp #239
        bcs @skip               ; below the picture
        iny
        lda (hk_draw_pieces),y
        sta HK_OAM+1,x
        iny
        lda (hk_draw_pieces),y
        sta HK_OAM+2,x
        inx
        inx
        inx
        inx
        bne @next
        lda #64
        sta hk_sprite_count
@full:  rts
@skip:  iny
        iny
@next:  iny
        bne @piece              ; [[loop {most_pieces + 1}]] with the end mark
@done:  txa
        lsr a
        lsr a
        sta hk_sprite_count
        rts

hk_draw_nothing:
        .byte 128
