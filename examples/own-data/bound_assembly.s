; The exported routine, on the arrays that game.hitkit names under "bind".
; SPDX-License-Identifier: 0BSD

        .export struck_enemy
        .include "hitboxes.s"

        .code
; Which enemy has the arrow struck?
;   out     A  its slot, or 255
;   keeps   nothing
struck_enemy:
        jsr shot_vs_enemies_frame
        lda #255
        ldx shot_vs_enemies_count
        beq @done
        lda shot_vs_enemies_b
@done:  rts
