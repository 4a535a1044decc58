; Arrow and mace: a knight among four wandering imps.
; SPDX-License-Identifier: 0BSD
;
; The pad walks, A fires an arrow and B swings the mace.
;
; Everything that moves is a slot of a group in arrow-mace.hitkit: an x, a y and a frame number. The game changes
; those three bytes. hitkit's routines, in hitboxes.s, then find the hits and draw the sprites.

; Directions, in the order of each sprite's poses.
UP    = 0
DOWN  = 1
RIGHT = 2
LEFT  = 3

; Where a 16x16 character may stand: inside the walls.
YARD_LEFT   = 16
YARD_RIGHT  = 224
YARD_TOP    = 24
YARD_BOTTOM = 208

        .segment "HEADER"
        .byte "NES", $1A
        .byte 1, 1              ; 16 KB of program, 8 KB of patterns

        .include "console.s"
        .include "player.s"
        .include "enemies.s"
        .include "impacts.s"
        .include "sound.s"

        .code
start:  jsr hk_init             ; every slot starts empty
        jsr start_sound
        jsr start_player
        jsr start_enemies
        jsr draw_sprites

main_loop:
        jsr wait_for_frame
        jsr read_pad
        jsr move_player
        jsr move_arrow
        jsr swing_mace
        jsr move_enemies
        jsr fade_spark
        jsr hk_frame            ; all three checks, each into its own list of hits
        jsr draw_sprites        ; before the impacts, so that the picture shows what touched
        jsr take_impacts
        inc clock
        jmp main_loop

; What is drawn first is in front.
draw_sprites:
        jsr hk_draw_begin
        jsr sparks_draw
        jsr arrows_draw
        jsr player_draw
        jsr maces_draw
        jsr draw_enemies
        jmp hk_draw_end

; One step in each direction.
step_x: .byte 0, 0, 1, <-1
step_y: .byte <-1, 1, 0, 0

HK_USE_CHR = 1                  ; patterns go to the CHR segment: sprites at $0000, background at $1000
        .include "hitboxes.s"
