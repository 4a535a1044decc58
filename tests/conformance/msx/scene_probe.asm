; Shows one scene a frame, and keeps the status that each one leaves.
;
; The test appends the scenes and an image of video memory. A scene is eight registers, the control-port pair that
; addresses the sprite table, and the table's 128 bytes. RESULTS counts the scenes begun; their statuses follow it.

        include "probe.inc"

SCENES          equ $4200
VIDEO_IMAGE     equ $8000

main:   ld a,$D4                ; this cartridge at $8000 too
        out (SLOTS),a
        set_address $4000
        ld hl,VIDEO_IMAGE
        ld bc,VDP_DATA
        ld d,64
copy:   otir
        dec d
        jr nz,copy
        call next_blank

        ld hl,SCENES
        ld de,RESULTS
scene:  inc e
        ld a,e
        ld (RESULTS),a
        ld a,$80
        ld c,VDP_CONTROL
registers:
        outi
        out (VDP_CONTROL),a
        inc a
        cp $88
        jr nz,registers
        outi
        outi
        ld bc,128*256+VDP_DATA
        otir
        call next_blank
        ld (de),a
        bit 7,h
        jr z,scene
        jr $

        ds SCENES-$
