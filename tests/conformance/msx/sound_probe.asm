; Every third frame, writes a random value to a random register of one sound chip: the SCC if SCC is 1, else the PSG.
; Periods stay between 256 and 1279, so that both chips play notes that can be heard.

        org $4000
        db "AB"
        dw start
        ds 12
        db "ROM_KON5"

start:  ld a,$D4                        ; the cartridge in pages 1 and 2
        out ($A8),a
        ld a,$3F
        ld ($9000),a
        ld hl,$9800
        ld de,$1234
wave:   call random
        ld (hl),a
        inc l
        jp p,wave
        ld a,7                          ; the PSG's three tones
        out ($A0),a
        ld a,%10111000
        out ($A1),a

main:   ei
        halt
        halt
        halt
        di
        call random
        and 15
        ld l,a
        call random
        ld b,a
        bit 0,l
        jr z,write
        ld a,l
    if SCC
        cp 10
    else
        cp 6
    endif
        jr nc,write
        ld a,b                          ; a period's high byte
        and 3
        inc a
        ld b,a

    if SCC
write:  set 7,l
        ld (hl),b
    else
write:  ld a,l
        cp 7                            ; not the mixer, which also turns the ports round
        jr z,main
        cp 14
        jr nc,main
        out ($A0),a
        ld a,b
        out ($A1),a
    endif
        jr main

; DE = 5 * DE + a constant. The high byte comes back in A.
random: push hl
        ld h,d
        ld l,e
        add hl,hl
        add hl,hl
        add hl,de
        ld de,$3619
        add hl,de
        ex de,hl
        ld a,d
        pop hl
        ret

        ds $C000 - $
