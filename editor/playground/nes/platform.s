; The player under gravity. Speeds are in 256ths of a pixel.
; SPDX-License-Identifier: 0BSD

FIRE_BUTTON = PAD_B

RUN_SPEED  = $0180
JUMP_SPEED = $0540              ; rises 52 pixels, over three cells of 16
GRAVITY    = $40                ; three times this ends a jump whose button is let go
FASTEST_FALL = 4                ; whole pixels

; Animations, times 4.
STANDING = 0
RUNNING  = 4
JUMPING  = 8
CLIMBING = 12

        .code
move_player:
        jsr run
        jsr hold_ladder
        jsr jump
        lda climbing
        bne @climb
        jsr fall
        ldx #0
        jsr player_step
        sta sides
        and #HK_TOUCH_TOP | HK_TOUCH_BOTTOM
        beq @in_the_air
        lda #0
        sta speed_y
        sta speed_y_sub
@in_the_air:
        lda sides
        and #HK_TOUCH_BOTTOM
        bne @moved
        lda #JUMPING
        sta animation
@moved: rts

@climb: ldy #0
        sty speed_y_sub
        lda pad_held
        and #PAD_UP | PAD_DOWN
        beq @speed
        iny
        and #PAD_UP
        beq @speed
        ldy #<-1
@speed: sty speed_y
        ldx #0
        jsr player_climb
        sta sides
        ldx #CLIMBING
        stx animation
        ldx #0
        stx speed_y
        and #HK_TOUCH_BOTTOM
        beq @moved
        stx climbing
        rts

run:    lda #STANDING
        sta animation
        sta speed_x
        sta speed_x_sub
        lda pad_held
        and #PAD_LEFT | PAD_RIGHT
        beq @done
        lsr a
        lda #RIGHT
        ldx #<RUN_SPEED
        ldy #>RUN_SPEED
        bcs @go
        lda #LEFT
        ldx #<($10000 - RUN_SPEED)
        ldy #>($10000 - RUN_SPEED)
@go:    sta slot_way
        stx speed_x_sub
        sty speed_x
        lda #RUNNING
        sta animation
@done:  rts

; Up takes a ladder that the player is on, and down one that is below, but not while a jump rises.
hold_ladder:
        ldx #0
        jsr player_ladder
        tay
        and #HK_TOUCH_TOP
        bne @on_it
        sta climbing
        beq @below
@on_it: lda pad_held
        and #PAD_UP
        bne @take
@below: tya
        and #HK_TOUCH_BOTTOM
        beq @done
        lda pad_held
        and #PAD_DOWN
        beq @done
@take:  bit speed_y
        bmi @done
        sta climbing
@done:  rts

; With down held, the button drops the player through a one-way floor.
jump:   bit pad_pressed
        bpl @done
        lda climbing
        bne @leap
        lda sides
        and #HK_TOUCH_BOTTOM
        beq @done
        lda pad_held
        and #PAD_DOWN
        beq @leap
        lda #1                  ; solid alone
        sta hk_map_floors
        sta speed_y
@done:  rts
@leap:  lda #<($10000 - JUMP_SPEED)
        sta speed_y_sub
        lda #>($10000 - JUMP_SPEED)
        sta speed_y
        lda #0
        sta climbing
        rts

fall:   lda #GRAVITY
        bit speed_y
        bpl @pull
        bit pad_held
        bmi @pull
        lda #3 * GRAVITY
@pull:  ldx speed_y
        cpx #FASTEST_FALL
        beq @done
        clc
        adc speed_y_sub
        sta speed_y_sub
        bcc @done
        inc speed_y
@done:  rts
