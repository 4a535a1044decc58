; What the probe cartridges share. They use no BIOS, and take the video interrupt in mode 2.

VDP_DATA        equ $98
VDP_CONTROL     equ $99
SLOTS           equ $A8
RESULTS         equ $C000
VECTORS         equ $E000
HANDLER         equ $E1E1

set_register macro number, value
        ld a,value
        out (VDP_CONTROL),a
        ld a,$80+number
        out (VDP_CONTROL),a
        endm

; Add $4000 to the address to write.
set_address macro address
        ld a,low (address)
        out (VDP_CONTROL),a
        ld a,high (address)
        out (VDP_CONTROL),a
        endm

        org $4000
        db "AB"
        dw start
        ds 12

; The handler only returns, so HALT wakes with the status unread and interrupts off.
start:  di
        ld hl,VECTORS
        ld de,VECTORS+1
        ld bc,256
        ld (hl),high HANDLER
        ldir
        ld a,$C9
        ld (HANDLER),a
        ld a,high VECTORS
        ld i,a
        im 2
        set_register 1, $A0
        jp main

; Returns as the next vertical blank begins, with the frame's status in A.
next_blank:
        in a,(VDP_CONTROL)
        ei
        halt
        in a,(VDP_CONTROL)
        ret
