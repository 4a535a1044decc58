%# SPDX-License-Identifier: 0BSD
%# side: 8 or 16. most_pieces: those of the largest frame.
%# whole: if any picture has the quick way, a record for each piece. Its `only_below` is 0 if all that had the piece before
%# have this one.
%variable("hk_sprites", 128, "public kept", "copy this to the sprite attribute table")
%for n in axes
    %scratch("drawing", "hk_draw_{n}", 2, "ram", "the origin's {n} in the picture")
%end
%scratch("drawing", "hk_draw_row", 2, "ram", "the frame's place in its group's table")
%number("HK_SPRITE_SIDE", side, "of a hardware sprite")

; Starts a new picture. To keep sprites of your own at the start of hk_sprites, set hk_sprite_count instead.
;   keeps   BC, DE, HL, IX, IY
%entry("hk_draw_begin")
%if wrappers
_hk_draw_begin:
%end
    xor a
    ld (hk_sprite_count),a
    ret

; Ends the list in hk_sprites with Y=208, unless all 32 are used.
;   keeps   DE, IX, IY
%entry("hk_draw_end")
%if wrappers
_hk_draw_end:
%end
    ex de,hl
    call hk_draw_open
    ex de,hl
    ret nc
    ld (hl),208
    ret

; While a group is drawn, DE points at the list's next free entry. This finds it.
;   out     carry clear if the list is full
hk_draw_open:
    ld a,(hk_sprite_count)
    cp 32
    ret nc
    add a,a                     ; an entry has 4 bytes
    add a,a
    add a,low (hk_sprites)
    ld e,a
    adc a,high (hk_sprites)
    sub e
    ld d,a
    scf
    ret

; Counts the entries before DE.
hk_draw_close:
    ld a,e
    sub low (hk_sprites)
    rrca
    rrca
    ld (hk_sprite_count),a
    ret

; Adds those pieces of a metasprite that the VDP can show, while the list has room.
;   in      HL  the metasprite; DE  the list; hk_draw_x, hk_draw_y
hk_draw_clipped:
    push hl
%for i = 0 .. 1
    ld hl,(hk_draw_{axes[i]})           ; {i ? "a sum of 0 is then the highest row from which a piece shows" : "move the origin, so that offsets plus 128 can be added"}
    ld bc,{i ? "$FF7F+HK_SPRITE_SIDE" : "$FF80"}
    add hl,bc
    ld (hk_draw_{axes[i]}),hl
%end
    pop hl
@piece:
    ld a,e
    cp low (hk_sprites+128)
    ret z                       ; the list is full
    ld a,(hl)                   ; its column, or the end mark
    xor $80
    ret z
    ld bc,(hk_draw_x)
    add a,c
    ld c,a
    adc a,b
    sub c                       ; the column's high byte
    inc hl
    jr z,@column
    inc a
    jr nz,@skip                 ; right of the picture, or far left of it
    ld a,c
    cp 257-HK_SPRITE_SIDE
    jr c,@skip                  ; wholly left of the picture
    add a,32
    ld c,a
    ld a,$80                    ; the early clock bit draws it 32 pixels further left
@column:
    ld b,a
    push bc
    ld a,(hl)                   ; its row
    xor $80
    ld bc,(hk_draw_y)
    add a,c
    ld c,a
    adc a,b
    sub c
    ld a,c
    pop bc
    jr nz,@skip                 ; above the picture, or far below it
    cp 191+HK_SPRITE_SIDE
    jr nc,@skip                 ; below the picture, so Y=208 never ends the list early
    sub HK_SPRITE_SIDE          ; the VDP shows Y on row Y+1
    ld (de),a
    inc de
    ld a,c                      ; its column
    ld (de),a
    inc de
    inc hl
    ld a,b
    ldi                         ; its pattern
    or (hl)                     ; and its colour
    ld (de),a
    inc de
    jr @next
@skip:
    inc hl
    inc hl
@next:
    inc hl
    jp @piece                   ; [[loop {most_pieces + 1}]] with the end mark
%if whole

; Adds a picture that lies wholly on the screen and fits in the list, with no test for any piece. Its bytes are in the
; list's order. Their rows allow for the VDP's Y+1, and for the 2 that each piece's copying takes from C.
;   in      HL  the picture; DE  the list; B, C  its origin's x and y
hk_draw_whole:
    %for k = 0 .. len(whole) - 1
    ld a,(hl)                   ; piece {k + 1}
        %if whole[k].only_below
    cp 128                      ; or the end mark
    ret z
        %end
        %for register in ["c", "b"]
            %repeat("ld a,(hl)", register == "b")
    add a,{register}
    ld (de),a
    inc hl
    inc de
        %end
    ldi                         ; its pattern and colour
    ldi
    %end
    ret
%end

; The metasprite of a frame byte that is no frame.
hk_draw_nothing:
    db 128
