; The keyboard and the first joystick.
; SPDX-License-Identifier: 0BSD

KEY_COLUMNS     equ $A9
KEY_ROW         equ $AA

; In the joystick's own order.
GO_UP           equ 1
GO_DOWN         equ 2
GO_LEFT         equ 4
GO_RIGHT        equ 8
FIRE            equ 16

; Sets `controls` from everything that is held. On both devices a 0 bit means pressed.
read_controls:
        ld a,15                 ; the sound chip has the joystick ports: register 15 picks one, and 14 reads it
        out (PSG_SELECT),a
        ld a,%10001111
        out (PSG_WRITE),a
        ld a,14
        out (PSG_SELECT),a
        in a,(PSG_READ)
        cpl
        and GO_UP | GO_DOWN | GO_LEFT | GO_RIGHT | FIRE
        ld c,a

        ld hl,keys
        ld b,KEY_COUNT
next_key:
        in a,(KEY_ROW)          ; the port's upper bits belong to the cassette and the CAPS lamp
        and $F0
        or (hl)
        out (KEY_ROW),a
        inc hl
        in a,(KEY_COLUMNS)
        and (hl)
        inc hl
        jr nz,key_is_up
        ld a,c
        or (hl)
        ld c,a
key_is_up:
        inc hl
        djnz next_key
        ld a,c
        ld (controls),a
        ret

; A key's row, its bit in that row, and what it does.
keys:   db 5, %00010000, GO_UP          ; W
        db 2, %01000000, GO_LEFT        ; A
        db 5, %00000001, GO_DOWN        ; S
        db 3, %00000010, GO_RIGHT       ; D
        db 8, %00100000, GO_UP          ; the cursor keys
        db 8, %00010000, GO_LEFT
        db 8, %01000000, GO_DOWN
        db 8, %10000000, GO_RIGHT
        db 8, %00000001, FIRE           ; space
KEY_COUNT equ ($ - keys) / 3
