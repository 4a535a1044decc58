; The video chip and its interrupt.
; SPDX-License-Identifier: 0BSD
;
; During the picture the VDP loses writes that come less than 29 T-states apart, so every loop here is slower than
; that. OTIR, at 23, is not.

VDP_DATA        equ $98
VDP_CONTROL     equ $99

; Video memory, in Graphics II. Each third of the picture has its own 2 KB of patterns and of colours.
VRAM_PATTERNS   equ $0000
VRAM_NAMES      equ $1800
VRAM_SPRITES    equ $1B00
VRAM_COLOURS    equ $2000
VRAM_SPRITE_ART equ $3800

; With no BIOS there is no handler at $0038. Mode 2 takes one from a table, at a place that the bus decides, so all
; 257 bytes of the table are the same.
VECTORS         equ $E000
VECTOR_TARGET   equ $E1E1

start_machine:
        ld hl,video_registers
        ld bc,8 * 256           ; B counts, and C is the register
next_register:
        ld a,(hl)
        call set_register
        inc hl
        inc c
        djnz next_register
        call start_sound

        ld hl,VECTORS
        ld de,VECTORS + 1
        ld bc,256
        ld (hl),high VECTOR_TARGET
        ldir
        ld a,$C3                ; jp
        ld (VECTOR_TARGET),a
        ld hl,vertical_blank
        ld (VECTOR_TARGET + 1),hl
        ld a,high VECTORS
        ld i,a
        im 2
        ld a,1
        ld (scenery_stale),a
        ret

video_registers:
        db %00000010            ; Graphics II
        db %10100000            ; 16 KB, picture off, interrupt on
        db VRAM_NAMES / $400
        db $FF                  ; colours at $2000
        db $03                  ; patterns at $0000
        db VRAM_SPRITES / $80
        db VRAM_SPRITE_ART / $800
        db DARK_BLUE

; Interrupts are on only here, so none can come between the two halves of a write to the control port.
wait_for_frame:
        ld a,(scenery_stale)
        or a
        call nz,send_scenery
        in a,(VDP_CONTROL)      ; forget a blank that has already begun
        ei
idle:   halt
        ret

vertical_blank:
        push af
        in a,(VDP_CONTROL)      ; reading the status ends the interrupt
        pop af
        reti

show_frame:
        ld a,(backdrop)
        ld c,7
        call set_register
        ld a,%11100000 | (HK_LARGE_SPRITES * 2)  ; picture on
        ld c,1
        call set_register
        ld a,(hk_sprite_count)  ; the sprites used, and the entry that ends the list
        inc a
        cp 33
        jr c,send_sprites
        dec a
send_sprites:
        add a,a
        add a,a
        ld c,a
        ld b,0
        ld hl,hk_sprites
        ld de,VRAM_SPRITES
        jr send_block

send_scenery:
        xor a
        ld (scenery_stale),a
        ld hl,hk_patterns
        ld de,VRAM_SPRITE_ART
        ld bc,HK_PATTERNS_SIZE
        call send_block
        ld hl,sky_bg_patterns
        ld de,VRAM_PATTERNS
        call send_thirds
        ld hl,sky_bg_colours
        ld de,VRAM_COLOURS
        call send_thirds
        ld hl,space_cells
        ld de,VRAM_NAMES
        ld bc,32 * 24
        jr send_block

send_thirds:
        call send_third
        call send_third
send_third:
        push hl
        ld bc,SKY_BG_PATTERNS_SIZE
        call send_block
        pop hl
        ld a,d
        add a,8
        ld d,a
        ret

; Copies BC bytes from HL to video memory at DE. Keeps DE.
send_block:
        ld a,e
        out (VDP_CONTROL),a
        ld a,d
        or $40
        out (VDP_CONTROL),a
send_byte:
        ld a,(hl)
        out (VDP_DATA),a
        cpi                     ; steps HL, and counts BC down
        jp pe,send_byte
        ret

; Writes A to VDP register C.
set_register:
        out (VDP_CONTROL),a
        ld a,c
        or $80
        out (VDP_CONTROL),a
        ret
