; The four imps.
; SPDX-License-Identifier: 0BSD

DAZE_TIME   = 24                ; frames spent reeling from an impact
ESCAPE_TIME = 40                ; and then frames to walk away, before touching the knight counts again

        .zeropage
random_state:    .res 1
drawn:           .res 1
enemy_direction: .res 4
enemy_walk:      .res 4         ; steps until it turns by itself
enemy_daze:      .res 4         ; counts down both times above

        .code
start_enemies:
        lda #$5B
        sta random_state
        ldx #ENEMIES_SLOTS - 1
@one:   lda @start_x,x
        sta enemies_x,x
        lda @start_y,x
        sta enemies_y,x
        lda @start_direction,x
        sta enemy_direction,x
        lda #48
        sta enemy_walk,x
        jsr show_enemy
        dex
        bpl @one
        rts
@start_x:         .byte 200, 48, 56, 184
@start_y:         .byte 120, 56, 184, 48
@start_direction: .byte LEFT, RIGHT, UP, DOWN

move_enemies:
        jsr random              ; stirred every frame, so that the player's timing changes what comes
        ldx #ENEMIES_SLOTS - 1
@one:   lda enemy_daze,x
        beq @awake
        dec enemy_daze,x
        cmp #ESCAPE_TIME + 1
        bcc @awake
        lda #ENEMIES_IMP_DAZED
        sta enemies_frame,x
        jmp @next
@awake: lda clock
        lsr a
        bcs @show               ; half the knight's speed
        jsr step_enemy
@show:  jsr show_enemy
@next:  dex
        bpl @one
        rts

; Enemy X takes a step. At a wall, or when it has gone far enough, it turns instead.
step_enemy:
        dec enemy_walk,x
        beq turn_enemy
        ldy enemy_direction,x
        lda enemies_x,x
        clc
        adc step_x,y
        cmp #YARD_LEFT
        bcc turn_enemy
        cmp #YARD_RIGHT + 1
        bcs turn_enemy
        sta enemies_x,x
        lda enemies_y,x
        adc step_y,y
        cmp #YARD_TOP
        bcc turn_enemy
        cmp #YARD_BOTTOM + 1
        bcs turn_enemy
        sta enemies_y,x
        rts

; Enemy X takes one of the three other directions, at random.
turn_enemy:
        jsr random
        and #3
        beq turn_enemy
        eor enemy_direction,x
        sta enemy_direction,x
        jsr random
        and #31
        ora #32
        sta enemy_walk,x
        rts

show_enemy:
        lda enemy_walk,x
        and #4
        cmp #4                  ; carry picks one of the pose's two frames
        lda enemy_direction,x
        rol a
        adc #ENEMIES_IMP_UP
        sta enemies_frame,x
        rts

; The PPU shows eight sprites on a line and drops the rest. Starting from another imp each frame makes a crowd
; flicker, where one of them would otherwise vanish.
draw_enemies:
        lda #ENEMIES_SLOTS
        sta drawn
@one:   lda clock
        clc
        adc drawn
        and #ENEMIES_SLOTS - 1
        tax
        jsr enemies_draw_slot
        dec drawn
        bne @one
        rts

; A is the next of 255 numbers, from a shift register with feedback.
random: lda random_state
        lsr a
        bcc @done
        eor #$B8
@done:  sta random_state
        rts
