; The MSX's picture, controls and sound, through the BIOS.
; SPDX-License-Identifier: 0BSD

WRTVDP          equ $0047       ; writes B to video register C
LDIRVM          equ $005C       ; copies BC bytes from HL to video memory at DE
INIGRP          equ $0072       ; screen 2
WRTPSG          equ $0093       ; writes E to sound register A
GTSTCK          equ $00D5       ; stick A's direction: 0 at rest, or 1 to 8 clockwise from up

; Where screen 2 has its tables. Each third of the picture has its own 2 KB of patterns and of colours.
VRAM_PATTERNS   equ $0000
VRAM_NAMES      equ $1800
VRAM_SPRITES    equ $1B00
VRAM_COLOURS    equ $2000
VRAM_SPRITE_ART equ $3800

SEA_BLUE        equ 4

; Bit numbers in `pad`.
PAD_RIGHT       equ 0
PAD_LEFT        equ 1
PAD_DOWN        equ 2
PAD_UP          equ 3

; Loads the patterns and draws the map "sea".
start_machine:
        call INIGRP
        ld bc,$A0 * 256 + 1     ; picture off
        call WRTVDP
        ld bc,SEA_BLUE * 256 + 7
        call WRTVDP
        ld hl,reef_bg_patterns
        ld de,VRAM_PATTERNS
        call send_to_thirds
        ld hl,reef_bg_colours
        ld de,VRAM_COLOURS
        call send_to_thirds
        ld hl,sea_cells + 32 * (SEA_HEIGHT - 24)  ; the map is taller than the picture, which shows its bottom
        ld de,VRAM_NAMES
        ld bc,32 * 24
        call LDIRVM
        ld hl,hk_patterns
        ld de,VRAM_SPRITE_ART
        ld bc,HK_PATTERNS_SIZE
        call LDIRVM
        ld bc,256 * ($E0 + 2 * HK_LARGE_SPRITES) + 1  ; picture on
        jp WRTVDP

send_to_thirds:
        push hl
        push de
        ld bc,REEF_BG_PATTERNS_SIZE
        call LDIRVM
        pop de
        pop hl
        ld a,d
        add a,8
        ld d,a
        and $18
        cp $18                  ; past the third?
        jr nz,send_to_thirds
        ret

; Waits for the vertical blank, and shows what was drawn up to hk_draw_end.
show_frame:
        ei
        halt
        ld hl,hk_sprites
        ld de,VRAM_SPRITES
        ld bc,4 * 32
        jp LDIRVM

; The cursor keys and the first joystick both steer.
read_pad:
        xor a
        ld (pad),a
        call add_stick
        ld a,1
add_stick:
        call GTSTCK
        ld e,a
        ld d,0
        ld hl,stick_bits
        add hl,de
        ld a,(pad)
        or (hl)
        ld (pad),a
        ret

stick_bits:
        db %0000, %1000, %1001, %0001, %0101, %0100, %0110, %0010, %1010

; A short note.
;   in      E  its period: the longer, the lower
;   keeps   BC, HL
beep:   xor a
        call WRTPSG
        ld a,7
        ld e,$BE                ; tone A alone; the top bits must keep the joystick ports' directions
        call WRTPSG
        ld a,8
        ld e,$10                ; its volume follows the envelope
        call WRTPSG
        ld a,12
        ld e,8
        call WRTPSG
        ld a,13
        ld e,0                  ; which fades once
        jp WRTPSG
