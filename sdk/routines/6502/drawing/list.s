%# SPDX-License-Identifier: 0BSD
%# oam: the page's address. most_pieces: those of the largest frame.
%# whole: if any picture has the quick way, a record for each piece from the last one back. Its `only_below` is the
%# first picture that lacks it, if others had the one before. Its `columns` are x, y, pattern and attributes: each has a
%# `name`, and a `table` by picture, or if that is "" the `value` that all pictures share.
%constant("HK_OAM", oam, "send this page to $4014")
%scratch("drawing", "hk_draw_pieces", 2, "pointer", "the metasprite")
%for n in axes
    %scratch("drawing", "hk_draw_{n}", 1, "fast", "its origin's {n} in the picture")
    %scratch("drawing", "hk_draw_{n}_hi", 1, "ram", "")
%end
%scratch("drawing", "hk_draw_index", 1, "fast", "the slot")

; Starts a new picture. To keep sprites of your own at the start of the page, set hk_sprite_count instead.
;   keeps   X, Y
%entry("hk_draw_begin")
%if wrappers
_hk_draw_begin:
%end
    lda #0
    sta hk_sprite_count
    rts

; Hides the hardware sprites that were not used.
;   keeps   Y
%entry("hk_draw_end")
%if wrappers
_hk_draw_end:
%end
    lda hk_sprite_count         ; X: the first free entry
    asl a
    asl a
    bcs @done                   ; all 64 are used
    tax
    lda #$FF                    ; a row below the picture
@hide:
    sta HK_OAM,x
%repeat("inx", 4)
    bne @hide                   ; [[loop 64]] sprites
@done:
    rts

; Adds those pieces of a metasprite that the PPU can show, while the list has room.
;   in      hk_draw_pieces; hk_draw_x, hk_draw_y and their high bytes
hk_draw_clipped:
    lda hk_draw_x               ; move the origin by 128, so that offsets plus 128 can be added
    eor #$80
    sta hk_draw_x
    bpl @moved_x
    dec hk_draw_x_hi
@moved_x:
    lda hk_draw_y               ; and by one more, since the PPU shows Y on row Y+1
    sec
    sbc #129
    sta hk_draw_y
    bcs @moved_y
    dec hk_draw_y_hi
@moved_y:
    lda hk_sprite_count         ; X: the next free entry
    asl a
    asl a
    bcs @full
    tax
    ldy #0
@piece:
    lda (hk_draw_pieces),y      ; its column, or the end mark
    eor #$80
    beq @done
    iny
    clc
    adc hk_draw_x
    sta HK_OAM+3,x
    lda hk_draw_x_hi
    adc #0
    bne @skip                   ; left or right of the picture
    lda (hk_draw_pieces),y      ; its row
    eor #$80
    clc
    adc hk_draw_y
    sta HK_OAM,x
    lda hk_draw_y_hi
    adc #0
    bne @skip
    lda HK_OAM,x
    cmp #239
    bcs @skip                   ; below the picture
%for byte = 1 .. 2
    iny
    lda (hk_draw_pieces),y      ; its {byte == 1 ? "pattern" : "attributes"}
    sta HK_OAM+{byte},x
%end
    txa                         ; on to the next entry; carry is clear
    adc #4
    tax
    bne @next
    lda #64                     ; it wrapped, so the list is full
    sta hk_sprite_count
@full:
    rts
@skip:
    iny
    iny
@next:
    iny
    bne @piece                  ; [[loop {most_pieces + 1}]] with the end mark
@done:
    txa                         ; count the entries before X
    lsr a
    lsr a
    sta hk_sprite_count
    rts
%if whole

; Adds a picture that lies wholly on the screen and fits in the list, last piece first, with no test for any.
; Pictures are numbered from those with the most pieces down, so the number tells when to stop. An offset carries
; just if it is negative, so the tables allow for each carry, and for the PPU's Y+1.
;   in      X  the picture; A  hk_sprite_count with its pieces; hk_draw_x, hk_draw_y
hk_draw_whole:
    sta hk_sprite_count
    asl a                       ; Y: the entry after its last piece
    asl a
    tay
    %for k = 0 .. len(whole) - 1
        %set operands = []
        %for column in whole[k].columns
            %set name = "HK_EVERY_PIECE_{k + 1}_{upper(column.name)}"
            %if !column.table
                %number(name, column.value, "it is the same in all pictures")
            %end
            %set operands = operands + [column.table ? "{column.table},x" : "#{name}"]
        %end
        %if whole[k].only_below
            %number("HK_PICTURES_OVER_{k}", whole[k].only_below, "how many have more pieces than {k}")
    cpx #HK_PICTURES_OVER_{k}
    jcs @done
        %end
    lda {operands[0]} ; piece {k + 1} from the end
    adc hk_draw_x
    sta HK_OAM-{4 * k + 1},y
    lda {operands[1]}
    adc hk_draw_y
    sta HK_OAM-{4 * k + 4},y
    lda {operands[2]}
    sta HK_OAM-{4 * k + 3},y
    lda {operands[3]}
    sta HK_OAM-{4 * k + 2},y
    %end
@done:
    rts
%end

; The metasprite of a frame byte that is no frame.
hk_draw_nothing:
    .byte 128
