; The player seen from above.
; SPDX-License-Identifier: 0BSD

FIRE_BUTTON     equ PAD_A

move_player:
        ld a,(held)
        ld hl,slot_way
        ld de,0
        rra
        jr nc,not_up
        dec d
        ld (hl),0
not_up: rra
        jr nc,not_down
        inc d
        ld (hl),1
not_down:
        rra
        jr nc,not_left
        dec e
        ld (hl),3
not_left:
        rra
        jr nc,not_right
        inc e
        ld (hl),2
not_right:
        xor a
        call player_move

        ld a,(pressed)
        and PAD_B
        ret z
        ld a,(animation)
        add a,4
        ld (animation),a
        ret
