; Sound effects. Each sets the sound chip's registers, and its envelope then fades the sound out.
; SPDX-License-Identifier: 0BSD

PSG_SELECT      equ $A0
PSG_WRITE       equ $A1
PSG_READ        equ $A2

start_sound:
        ld hl,silence
        jr play
play_shot:
        ld hl,shot
        jr play
play_crash:
        ld hl,crash

; HL points at pairs of register and value, which end with $FF.
play:   ld a,(hl)
        cp $FF
        ret z
        out (PSG_SELECT),a
        inc hl
        ld a,(hl)
        out (PSG_WRITE),a
        inc hl
        jr play

; Register 7 turns tones and noise off, a bit each. Its top bits must stay 10: they set the joystick ports' direction.
silence: db 7, %10111111, 8, 0, 9, 0, 10, 0, $FF
shot:    db 0, 90, 1, 0, 7, %10111110, 8, 16, 11, 0, 12, 5, 13, 0, $FF
crash:   db 6, 24, 7, %10110111, 8, 16, 11, 0, 12, 18, 13, 0, $FF
