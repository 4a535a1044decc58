; The knight and his two weapons.
; SPDX-License-Identifier: 0BSD
;
; A frame number picks both the picture and the box. Each weapon has one frame per direction, so its frame is its
; first one plus the direction, and the right box follows by itself.

ARROW_SPEED = 3
SWING_TIME  = 16                ; frames

        .zeropage
facing:     .res 1
stride:     .res 1              ; counts steps, to move the legs
swing_left: .res 1              ; frames until the mace is withdrawn

        .code
start_player:
        lda #120
        sta player_x
        sta player_y
        lda #RIGHT
        sta facing
        bne show_player         ; always

move_player:
        lda swing_left
        bne show_player         ; he stands still to swing
        ldx #LEFT
@find:  lda pad_held
        and direction_buttons,x
        bne @walk
        dex
        bpl @find
        bmi show_player
@walk:  stx facing
        inc stride
        lda player_x
        clc
        adc step_x,x
        cmp #YARD_LEFT
        bcc show_player
        cmp #YARD_RIGHT + 1
        bcs show_player
        sta player_x
        lda player_y
        adc step_y,x
        cmp #YARD_TOP
        bcc show_player
        cmp #YARD_BOTTOM + 1
        bcs show_player
        sta player_y
show_player:
        lda stride
        and #8
        cmp #8                  ; carry picks one of the pose's two frames
        lda facing
        rol a
        adc #PLAYER_KNIGHT_UP
        sta player_frame
        rts

direction_buttons:
        .byte PAD_UP, PAD_DOWN, PAD_RIGHT, PAD_LEFT

; There is one arrow: A fires it if it is not already flying.
move_arrow:
        lda arrows_frame
        cmp #ARROWS_EMPTY
        bne @fly
        lda pad_pressed
        and #PAD_A
        bne fire_arrow
        rts
@fly:   sec
        sbc #ARROWS_ARROW_UP
        tax                     ; its direction
        ldy #ARROW_SPEED
@step:  lda arrows_x
        clc
        adc step_x,x
        sta arrows_x
        lda arrows_y
        clc
        adc step_y,x
        sta arrows_y
        dey
        bne @step
        cmp #YARD_TOP - 8       ; it breaks on a wall
        bcc remove_arrow
        cmp #YARD_BOTTOM + 16
        bcs remove_arrow
        lda arrows_x
        cmp #YARD_LEFT - 8
        bcc remove_arrow
        cmp #YARD_RIGHT + 16
        bcs remove_arrow
        rts

remove_arrow:
        lda #ARROWS_EMPTY       ; an empty slot is not drawn, and hits nothing
        sta arrows_frame
        rts

fire_arrow:
        ldx facing
        txa
        clc
        adc #ARROWS_ARROW_UP
        sta arrows_frame
        lda player_x
        clc
        adc bow_x,x
        sta arrows_x
        lda player_y
        clc
        adc bow_y,x
        sta arrows_y
        jmp play_twang

; Where the arrow starts, from the knight's position.
bow_x:  .byte 4, 4, 12, <-4
bow_y:  .byte <-4, 12, 6, 6

; The mace is held out in front, and sweeps from one side to the other.
swing_mace:
        lda swing_left
        bne @swinging
        lda pad_pressed
        and #PAD_B
        bne @start
        rts
@start: jsr play_swish
        lda #SWING_TIME
        sta swing_left
@swinging:
        dec swing_left
        beq withdraw_mace
        ldx facing
        txa
        clc
        adc #MACES_MACE_UP
        sta maces_frame
        lda player_x
        clc
        adc reach_x,x
        sta maces_x
        lda player_y
        clc
        adc reach_y,x
        sta maces_y
        lda swing_left          ; from 7 pixels on one side to 7 on the other
        sec
        sbc #SWING_TIME / 2
        cpx #RIGHT
        bcs @up_and_down
        adc maces_x
        sta maces_x
        rts
@up_and_down:
        clc
        adc maces_y
        sta maces_y
        rts

withdraw_mace:
        lda #0
        sta swing_left
        lda #MACES_EMPTY
        sta maces_frame
        rts

reach_x: .byte 0, 0, 12, <-12
reach_y: .byte <-13, 13, 2, 2
