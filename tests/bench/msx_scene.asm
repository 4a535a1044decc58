; A cartridge that keeps every chip busy: a full Graphics II picture, 32 moving sprites of 16x16, three tones and noise.
; The benchmark sets LOAD: 0 halts for the rest of each frame, 1 tests every pair of sprites first, and 2 never halts.

VDP_DATA        equ $98
VDP_CONTROL     equ $99
CHGMOD          equ $005F
WRTVDP          equ $0047
SETWRT          equ $0053
WRTPSG          equ $0093
H_TIMI          equ $FD9F
SPRITES         equ $C100
FRAME           equ $C000
HITS            equ $C001

        org $4000
        db "AB"
        dw start
        ds 12

start:  ld a,2
        call CHGMOD
        ld bc,$A201             ; blanked, 16x16
        call WRTVDP
        ld hl,0
        call SETWRT
        ld de,$4000
art:    call random
        out (VDP_DATA),a
        dec de
        ld a,d
        or e
        jr nz,art

        ld de,SPRITES
place:  call random
        and $7F
        ld (de),a
        inc e
        jp p,place

        ld a,7
        ld e,$98                ; three tones, and noise on the third
        call WRTPSG
        ld bc,$E201
        call WRTVDP
        di
        ld a,$C3
        ld (H_TIMI),a
        ld hl,blank
        ld (H_TIMI+1),hl
        ei

again:
        if LOAD = 2
        call mix
        else
        halt
        endif
        if LOAD = 1
        call collide
        endif
        jr again

; The next number from the seed in HL.
random: ld b,h
        ld c,l
        add hl,hl
        add hl,hl
        add hl,bc
        inc hl
        ld a,h
        ret

; Each vertical blank: sends the sprites, moves them, and changes the notes.
blank:  push af
        ld hl,$1B00
        call SETWRT
        ld hl,SPRITES
        ld bc,128*256+VDP_DATA
        otir
        ld hl,SPRITES
move:   ld a,(hl)
        inc a
        cp 192
        jr c,on_screen
        xor a
on_screen:
        ld (hl),a
        inc l
        ld a,l
        rrca
        rrca
        and 3
        adc a,(hl)
        ld (hl),a
        inc l
        inc l
        inc l
        jp p,move

        ld hl,FRAME
        inc (hl)
        ld b,3
voice:  ld a,b
        rrca
        rrca
        xor (hl)
        or $40
        ld e,a
        ld a,b
        dec a
        add a,a
        call WRTPSG
        ld a,(hl)
        or 8
        and 15
        ld e,a
        ld a,b
        add a,7
        call WRTPSG
        djnz voice
        ld a,6
        ld e,12
        call WRTPSG
        pop af
        ret

; Counts the pairs among the first 24 sprites whose boxes overlap.
collide:
        ld hl,SPRITES
        ld c,23
first:  ld d,(hl)
        inc l
        ld e,(hl)
        inc l
        inc l
        inc l
        push hl
        ld b,c
second: ld a,(hl)
        inc l
        sub d
        add a,15
        cp 31
        jr nc,apart
        ld a,(hl)
        sub e
        add a,15
        cp 31
        jr nc,apart
        ld a,(HITS)
        inc a
        ld (HITS),a
apart:  inc l
        inc l
        inc l
        djnz second
        pop hl
        dec c
        jr nz,first
        ret

        include "z80_mix.asm"

        ds $8000-$
