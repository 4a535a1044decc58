; The same game as banked.s, as an ASCII16 MegaROM. This is bank 0, which stays at $4000. Each level is a file that is
; assembled for $8000 and added to the cartridge; its symbols tell the routines where its cells are.
; SPDX-License-Identifier: 0BSD

LEVELS          equ 3
PROBE           equ 24          ; the pixel's column and row
PAGE_2_BANK     equ $7000
ENASLT          equ $0024
RSLREG          equ $0138
found           equ $E800       ; the flags there, by level

        include "meadow.sym"
        include "canopy.sym"
        include "tower.sym"

        org $4000
        db "AB"
        dw start
        ds 12

        include "levels.asm"

; Switches in a level's bank, and chooses its map. The bank must be in whenever a map routine runs.
;   in      A  the level
enter_level:
        inc a
        ld (PAGE_2_BANK),a
        dec a
        jp hk_map_select

start:  call RSLREG             ; give $8000 the slot that $4000 has, which is taken not to be expanded
        rrca
        rrca
        and 3
        ld h,$80
        call ENASLT
        ld hl,found
        xor a
next_level:
        push af
        push hl
        call enter_level
        ld hl,PROBE
        ld de,PROBE
        call hk_map_at
        pop hl
        ld (hl),a
        inc hl
        pop af
        inc a
        cp LEVELS
        jr nz,next_level
idle:   jr idle

        ds $8000 - $
