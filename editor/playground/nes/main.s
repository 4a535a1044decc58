; The playground: steer one sprite, fire another, and meet the rest.
; SPDX-License-Identifier: 0BSD
;
; cast.s and hitboxes.s are made from the project. They come last, so that an edit moves nothing in this file and the
; ROM can be swapped under a running game. cast.s includes the mode's way of moving: top_down.s or platform.s.

UP    = 0
DOWN  = 1
RIGHT = 2
LEFT  = 3

; All three groups are bound to one set of arrays, and number their frames alike.
FIRST_SHOT  = 1
FIRST_OTHER = 5
SLOTS       = 11
EMPTY       = 255

SHOT_LIFE  = 80
FLASH_TIME = 12
TOUCH_COLOUR = $06
SHOT_COLOUR  = $18

        .segment "HEADER"
        .byte "NES", $1A, 2, 1, 8 ; four name tables

        .bss
slot_x:     .res SLOTS
slot_y:     .res SLOTS
slot_x_hi:  .res SLOTS
slot_y_hi:  .res SLOTS
slot_frame: .res SLOTS
slot_age:   .res SLOTS          ; how long its frame has been shown
slot_life:  .res SLOTS          ; of a shot
slot_way:   .res SLOTS          ; its direction
animation:  .res 1              ; times 4
pose:       .res 1              ; the first frame of the player's
flash:      .res 1
touching:   .res 1              ; how many of the player's boxes hit another sprite's
shot_hits:  .res 1              ; a total
camera_x:   .res 2
camera_y:   .res 2
wanted:     .res 1              ; the low byte of a place for the camera
sides:      .res 1              ; what the player last touched
climbing:   .res 1
player_x_sub: .res 1
player_y_sub: .res 1
speed_x_sub:  .res 1
speed_x:      .res 1
speed_y_sub:  .res 1
speed_y:      .res 1

shots_x         = slot_x + FIRST_SHOT
shots_y         = slot_y + FIRST_SHOT
shots_x_hi      = slot_x_hi + FIRST_SHOT
shots_y_hi      = slot_y_hi + FIRST_SHOT
shots_frame     = slot_frame + FIRST_SHOT
others_x        = slot_x + FIRST_OTHER
others_y        = slot_y + FIRST_OTHER
others_x_hi     = slot_x_hi + FIRST_OTHER
others_y_hi     = slot_y_hi + FIRST_OTHER
others_frame    = slot_frame + FIRST_OTHER

        .include "console.s"

        .code
start:  jsr hk_init
        ldx #SLOTS - 1
@slot:  jsr place_slot
        lda start_frame,x
        sta slot_frame,x
        dex
        bpl @slot
        sta pose
        lda #RIGHT
        sta slot_way

main_loop:
        lda #0
        jsr hk_map_select       ; every pass, since a swap may have moved the map
        jsr read_pad
        jsr rescue_player
        jsr move_player
        jsr choose_pose
        jsr fire
        jsr move_shots
        jsr animate
        jsr follow_player
        lda #0
        sta touching
        jsr hk_frame
        jsr draw_sprites
        jsr take_hits
        jsr choose_backdrop
        jsr wait_for_frame
        jmp main_loop

choose_pose:
        lda animation
        cmp #<(4 * ANIMATIONS)
        bcc @pose
        lda #0
        sta animation
@pose:  ora slot_way
        tax
        lda player_poses,x
        cmp pose
        beq @done
        sta pose
        sta slot_frame
        lda #0
        sta slot_age
@done:  rts

; Adds the signed byte A to slot X's position.
        .macro add_to low, high
        cmp #$80
        bcc :+
        dec high,x
:       clc
        adc low,x
        sta low,x
        bcc :+
        inc high,x
:
        .endmacro

fire:   lda pad_pressed
        and #<FIRE_BUTTON
        beq @done
        ldx #FIRST_OTHER - 1
@find:  lda slot_frame,x
        cmp #EMPTY
        beq @found
        dex
        bne @find
@done:  rts
@found: lda slot_x
        sta slot_x,x
        lda slot_x_hi
        sta slot_x_hi,x
        lda slot_y
        sta slot_y,x
        lda slot_y_hi
        sta slot_y_hi,x
        lda #<MUZZLE_X
        add_to slot_x, slot_x_hi
        lda #<MUZZLE_Y
        add_to slot_y, slot_y_hi
        lda slot_way
        sta slot_way,x
        tay
        lda shot_poses,y
        sta slot_frame,x
        lda #0
        sta slot_age,x
        lda #SHOT_LIFE
        sta slot_life,x
        rts

move_shots:
        ldx #FIRST_OTHER - 1
@shot:  lda slot_frame,x
        cmp #EMPTY
        beq @next
        ldy slot_way,x
        lda @speed_x,y
        add_to slot_x, slot_x_hi
        lda @speed_y,y
        add_to slot_y, slot_y_hi
        lda slot_x_hi,x
        ora slot_y_hi,x
        and #<OFF_THE_FIELD
        bne @remove
        jsr flags_under_shot
        and #1                  ; solid
        bne @remove
        dec slot_life,x
        bne @next
@remove:
        lda #EMPTY
        sta slot_frame,x
@next:  dex
        bne @shot
        rts
@speed_x: .byte 0, 0, 3, <-3
@speed_y: .byte <-3, 3, 0, 0

; The flags at the middle of slot X, which it keeps.
flags_under_shot:
        lda slot_x,x
        clc
        adc #<SHOT_MIDDLE_X
        sta hk_x
        lda slot_x_hi,x
        adc #>SHOT_MIDDLE_X
        sta hk_x+1
        lda slot_y,x
        clc
        adc #<SHOT_MIDDLE_Y
        sta hk_y
        lda slot_y_hi,x
        adc #>SHOT_MIDDLE_Y
        sta hk_y+1
        stx scratch
        jsr hk_map_at
        ldx scratch
        rts

animate:
        ldx #SLOTS - 1
@slot:  ldy slot_frame,x
        cpy #EMPTY
        beq @next
        inc slot_age,x
        lda slot_age,x
        cmp frame_duration,y
        bcc @next
        lda frame_after,y
        sta slot_frame,x
        lda #0
        sta slot_age,x
@next:  dex
        bpl @slot
        rts

; Shot X hit something. Keeps Y.
shot_hit:
        lda #EMPTY
        sta slot_frame+FIRST_SHOT,x
        inc shot_hits
        lda #FLASH_TIME
        sta flash
        rts

player_hit:
        inc touching
        rts

choose_backdrop:
        ldx #CALM_COLOUR
        lda flash
        beq @touch
        dec flash
        ldx #SHOT_COLOUR
@touch: lda touching
        beq @set
        ldx #TOUCH_COLOUR
@set:   stx backdrop
        rts

        .include "camera.s"
        .include "scenery.s"
HK_USE_CHR = 1
        .include "hitboxes.s"
        .include "cast.s"
