; A whole program that uses every directive of the built-in assembler.
WIDTH   equ 4
RAM:    EQU 0C000h
store   macro value, place
        local skip
        ld a,value
        jr z,skip
        ld (place),a
skip:
        endm

        org $4000
        db "AB;\"\n", 'it''s', "a"+1, 0x1F, 101b, %11, -1
        dw start, $, $
start:  LD A,(IX-1+2)
        ex af,af' ; a comment's quote
        ld a,';'
        ld hl,0+(WIDTH+1)*2
        store 1, RAM
        store WIDTH+1, RAM+1
@global: djnz @global
        if WIDTH > 4
        .error not this
        else
        if !defined nothing
        include "included.inc"
        endif
        endif
table   db 1
        rept WIDTH, n
        db n * n
        endm
        dw -1+2, high table+1, 1 | 2 & 4, 1+2 << 3, ~1+1, 1=1, -1<2, !0, 7 mod 4, 1 xor 3, (-4)/2, low table | 4
        ds 2
        defs 3, $55
        incbin "included.inc"
        jr @global
        public start
        ds $4100 - $            ; pasmo leaves a gap between two orgs uninitialised
        org $4100
        defw table
        ds $4110-$, 255
        end
        this is not read
