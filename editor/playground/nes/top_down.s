; The player seen from above.
; SPDX-License-Identifier: 0BSD

FIRE_BUTTON = PAD_A

        .code
move_player:
        lda #0
        sta scratch
        sta scratch+1
        ldx #UP
@way:   lda pad_held
        and direction_buttons,x
        beq @next
        stx slot_way
        lda step_x,x
        ora scratch
        sta scratch
        lda step_y,x
        ora scratch+1
        sta scratch+1
@next:  inx
        cpx #4
        bne @way
        lda scratch
        sta hk_dx
        lda scratch+1
        sta hk_dy
        ldx #0
        jsr player_move

        lda pad_pressed
        and #PAD_B
        beq @done
        lda animation
        clc
        adc #4
        sta animation
@done:  rts

direction_buttons: .byte PAD_UP, PAD_DOWN, PAD_RIGHT, PAD_LEFT
step_x: .byte 0, 0, 1, <-1
step_y: .byte <-1, 1, 0, 0
