; An MSX cartridge with two 8x8 blocks and a routine of its own, which only sets a flag and has the +8 fault.
; The D key moves the first block right.

hero_x          equ $E000
hero_y          equ $E001
rock_x          equ $E002
rock_y          equ $E003
look            equ $E004
touching        equ $E005

        org $4000
        db "AB"
        dw start
        ds 12

start:  di
        ld sp,$F000
        ld hl,100 + 256 * 60
        ld (hero_x),hl
        ld hl,130 + 256 * 63
        ld (rock_x),hl
        xor a
        ld (look),a
        ld hl,registers
        ld bc,16 * 256 + $99
        otir
        ld hl,$4000
        call seek
        ld bc,$4000
wipe:   xor a
        out ($98),a
        dec bc
        ld a,b
        or c
        jr nz,wipe
        ld hl,$7800
        call seek
        ld b,8
        ld a,$FF
solid:  out ($98),a
        djnz solid
        ld hl,$81C0                     ; display on
        call seek

main:   in a,($99)
        rlca
        jr nc,main
        ld a,3
        out ($AA),a
        in a,($A9)
        and %10
        jr nz,still
        ld hl,hero_x
        inc (hl)
still:  call collide
        ld hl,$5B00
        call seek
        ld hl,(hero_x)
        call sprite
        ld hl,(rock_x)
        call sprite
        ld a,208
        out ($98),a
        jr main

seek:   ld a,l
        out ($99),a
        ld a,h
        out ($99),a
        ret

sprite: ld a,h
        dec a
        out ($98),a
        ld a,l
        out ($98),a
        xor a
        out ($98),a
        ld a,15
        out ($98),a
        ret

collide:
        ld hl,(hero_x)
        ld de,(rock_x)
        ld a,l
        sub e
        call overlap
        jr nc,answer
        ld a,h
        sub d
        call overlap
answer: sbc a,a
        ld (touching),a
        ret

overlap:
        jr nc,ahead
        neg
ahead:  cp 8 + 1
        ret

registers:
        db 0, $80, $80, $81, 6, $82, $80, $83, 0, $84, $36, $85, 7, $86, 4, $87

        ds $8000 - $
