; Pearl diver, for the NES.
; SPDX-License-Identifier: 0BSD
;
; The submarine, the sharks, the pearls and the score's digits are groups in game.hitkit. A group's slot is an x, a y
; and a frame number. This file only changes those bytes: build/hitboxes.s finds the hits and draws the sprites.

SPEED        = 2
LEFT_LIMIT   = 8
RIGHT_LIMIT  = 232
TOP_LIMIT    = 16
BOTTOM_LIMIT = 196
PEARL_NOTE   = 70
BITE_NOTE    = 250

HK_USE_CHR = 1                  ; the patterns go to the cartridge's pattern ROM
        .include "hitboxes.s"
        .include "startup.inc"
        .include "machine.s"

        .zeropage
score:  .res 1
ticks:  .res 1
facing: .res 1                  ; the first frame of the submarine's pose

        .code
start:  jsr hk_init             ; every slot starts empty
        jsr fill_sea
        jsr start_dive
        jsr start_machine
main_loop:
        jsr read_pad
        jsr move_player
        jsr move_sharks
        jsr glint_pearls
        jsr hk_frame            ; both checks, each into its own list of hits
        jsr draw                ; before the hits are taken, so that the picture shows what touched
        jsr take_hits
        jsr show_frame
        inc ticks
        jmp main_loop

; Each shark has a lane, and the pearls lie between the lanes.
first_shark_x:     .byte 200, 150, 100, 50
first_shark_y:     .byte 28, 76, 124, 172
first_shark_frame: .byte SHARKS_SHARK_LEFT, SHARKS_SHARK_RIGHT, SHARKS_SHARK_LEFT, SHARKS_SHARK_RIGHT
FIRST_SHARKS = * - first_shark_frame
first_pearl_x:     .byte 64, 128, 192
first_pearl_y:     .byte 56, 104, 152
        .assert FIRST_SHARKS = SHARKS_SLOTS, error, "give each shark a place in main.s"
        .assert * - first_pearl_y = PEARLS_SLOTS, error, "give each pearl a place in main.s"

fill_sea:
        ldx #SHARKS_SLOTS - 1
@shark: lda first_shark_x,x
        sta sharks_x,x
        lda first_shark_y,x
        sta sharks_y,x
        lda first_shark_frame,x
        sta sharks_frame,x
        dex
        bpl @shark
        ldx #PEARLS_SLOTS - 1
@pearl: lda first_pearl_x,x
        sta pearls_x,x
        lda first_pearl_y,x
        sta pearls_y,x
        dex
        bpl @pearl
        lda #16
        sta digits_x
        lda #23
        sta digits_x+1
        lda #12
        sta digits_y
        sta digits_y+1
        rts

start_dive:
        lda #0
        sta score
        lda #PLAYER_SUB_RIGHT
        sta facing
        lda #40
        sta player_x
        lda #100
        sta player_y
        rts

; Moves the submarine one step if the button is held and it is not yet at the limit.
.macro steer button, position, limit, step, pose
        .local done
        lda pad
        and #button
        beq done
        .ifnblank pose
        lda #pose
        sta facing
        .endif
        lda position
        cmp #limit + (step < 0)
        .if step < 0
        bcc done
        .else
        bcs done
        .endif
        clc
        adc #<(step)
        sta position
done:
.endmacro

move_player:
        steer PAD_LEFT, player_x, LEFT_LIMIT, -SPEED, PLAYER_SUB_LEFT
        steer PAD_RIGHT, player_x, RIGHT_LIMIT, SPEED, PLAYER_SUB_RIGHT
        steer PAD_UP, player_y, TOP_LIMIT, -SPEED
        steer PAD_DOWN, player_y, BOTTOM_LIMIT, SPEED
        lda #4
        jsr flicker
        adc facing
        sta player_frame
        rts

; Which of two frames to show, changing every A ticks.
;   in      A  a power of two
;   out     A  0 or 1; carry clear
;   keeps   X, Y
flicker:
        and ticks
        beq @done
        lda #1
@done:  clc
        rts

; A shark's frame number also says which way it swims: the left pose comes after the right one.
move_sharks:
        ldx #SHARKS_SLOTS - 1
@shark: lda sharks_frame,x
        cmp #SHARKS_EMPTY
        beq @next
        cmp #SHARKS_SHARK_LEFT
        bcs @swim_left
        inc sharks_x,x
        lda sharks_x,x
        cmp #RIGHT_LIMIT
        bcs @face_left
@face_right:
        lda #16
        jsr flicker
        adc #SHARKS_SHARK_RIGHT
        jmp @show
@swim_left:
        dec sharks_x,x
        lda #LEFT_LIMIT
        cmp sharks_x,x
        bcs @face_right
@face_left:
        lda #16
        jsr flicker
        adc #SHARKS_SHARK_LEFT
@show:  sta sharks_frame,x
@next:  dex
        bpl @shark
        rts

glint_pearls:
        lda #32
        jsr flicker
        adc #PEARLS_PEARL
        ldx #PEARLS_SLOTS - 1
@pearl: sta pearls_frame,x
        dex
        bpl @pearl
        rts

; What is drawn first is in front.
draw:   ldx #DIGITS_DIGIT
        lda score
@tens:  cmp #10
        bcc @units
        sbc #10
        inx
        bne @tens
@units: stx digits_frame
        adc #DIGITS_DIGIT
        sta digits_frame+1
        jsr hk_draw_begin
        jsr player_draw
        jsr sharks_draw
        jsr pearls_draw
        jsr digits_draw
        jmp hk_draw_end

; Hit Y of a check is between slot _a,y of its first group and slot _b,y of its second.
take_hits:
        ldy player_vs_pearls_count
        beq @sharks
@pearl: ldx player_vs_pearls_b-1,y
        jsr take_pearl
        dey
        bne @pearl
@sharks:
        lda player_vs_sharks_count
        beq @done
        lda #BITE_NOTE
        jsr beep
        jsr start_dive
@done:  rts

; Scores pearl X. The next one grows far along the same row.
;   keeps   X, Y
take_pearl:
        lda pearls_x,x
        clc
        adc #91
        cmp #LEFT_LIMIT
        bcc @outside
        cmp #RIGHT_LIMIT
        bcc @inside
@outside:
        eor #128
@inside:
        sta pearls_x,x
        lda score
        cmp #99
        bcs @sound
        inc score
@sound: lda #PEARL_NOTE
        jmp beep
