; Rocket: the backdrop is red while the rocket's box and the asteroid's share a pixel.
; SPDX-License-Identifier: 0BSD
;
; W A S D, the cursor keys or a joystick fly, and space or the joystick's button fires.
; A 16 KB cartridge that calls no BIOS.
;
; Everything that moves is a slot of a group in rocket.hitkit: an x, a y and a frame number. The game changes those
; three bytes. hitkit's routines, in hitboxes.asm, then find the hits and draw the sprites.

DARK_BLUE       equ 4
DARK_RED        equ 6
BULLET_SPEED    equ 3
SPARK_TIME      equ 10          ; frames
LAST_X          equ 248
LAST_Y          equ 176         ; the flame is still in the picture

; RAM. Every MSX has $E000 to $F37F free, and machine.asm takes the start of it.
clock           equ $E200       ; counts frames
controls        equ $E201       ; the GO_ and FIRE bits that are held
backdrop        equ $E202
spark_left      equ $E203
bullet_hits     equ $E204       ; a total, for a debugger or a test to read
scenery_stale   equ $E205       ; set it to have the patterns and the background sent again
HK_RAM          equ $E300       ; hitkit's arrays go here

        org $4000
        db "AB"                 ; a cartridge's header: where to start, and six unused words
        dw start
        ds 12

start:  di
        ld sp,$F380
        call hk_init            ; every slot starts empty
        xor a
        ld (clock),a
        ld (spark_left),a
        ld (bullet_hits),a
        ld (ship_frame),a
        ld (rocks_frame),a
        ld a,124
        ld (ship_x),a
        ld a,156
        ld (rocks_x),a
        ld a,88
        ld (ship_y),a
        ld (rocks_y),a
        call start_machine

; A whole pass fits in the vertical blank, so each picture shows that frame's own positions and verdict.
main_loop:
        call wait_for_frame
        call read_controls
        call move_ship
        call move_bullet
        call hk_frame           ; both checks, each into its own list of hits
        call take_impacts
        call draw_sprites
        call show_frame
        ld hl,clock
        inc (hl)
        jr main_loop

; Each direction is tested by itself, so that two keys give a diagonal.
move_ship:
        ld a,(controls)
        ld c,a
        ld hl,ship_y
        ld b,LAST_Y
        call move_on_axis
        ld hl,ship_x
        ld b,LAST_X
        call move_on_axis

        ld a,(ship_x)           ; the flame hangs below. Its frames have no box.
        ld (flames_x),a
        ld a,(ship_y)
        add a,8
        ld (flames_y),a
        ld a,(clock)
        rrca
        rrca
        and 1
        add a,FLAMES_FLAME
        ld (flames_frame),a
        ret

; Shifts two bits out of C: the first moves (HL) toward 0, and the second toward B.
move_on_axis:
        ld a,(hl)
        srl c
        jr nc,move_forward
        or a
        jr z,move_forward
        dec a
move_forward:
        srl c
        jr nc,move_done
        cp b
        jr nc,move_done
        inc a
move_done:
        ld (hl),a
        ret

; There is one bullet: fire launches it if it is not already flying.
move_bullet:
        ld a,(bullets_frame)
        cp BULLETS_EMPTY
        ld a,(bullets_y)
        jr nz,bullet_flies
        ld a,(controls)
        and FIRE
        ret z
        call play_shot
        ld a,BULLETS_BULLET
        ld (bullets_frame),a
        ld a,(ship_x)
        ld (bullets_x),a
        ld a,(ship_y)
        sub 1                   ; with the first step, that clears the rocket's nose
        jr c,remove_bullet
bullet_flies:
        sub BULLET_SPEED
        ld (bullets_y),a
        ret nc
remove_bullet:
        ld a,BULLETS_EMPTY      ; an empty slot is not drawn, and hits nothing
        ld (bullets_frame),a
        ret

; Each group has one slot, so the number of hits says all there is to know.
take_impacts:
        ld a,(ship_vs_rocks_count)
        or a
        ld a,DARK_BLUE
        jr z,set_backdrop
        ld a,DARK_RED
set_backdrop:
        ld (backdrop),a

        ld hl,spark_left
        ld a,(bullets_vs_rocks_count)
        or a
        jr z,fade_spark
        ld (hl),SPARK_TIME
        ld hl,bullet_hits
        inc (hl)
        ld a,(bullets_x)
        ld (sparks_x),a
        ld a,(rocks_y)          ; just under the asteroid: a fifth sprite on its lines would be dropped
        add a,6
        ld (sparks_y),a
        ld a,SPARKS_SPARK
        ld (sparks_frame),a
        call play_crash
        jr remove_bullet
fade_spark:
        ld a,(hl)
        or a
        ret z
        dec (hl)
        ret nz
        ld a,SPARKS_EMPTY
        ld (sparks_frame),a
        ret

; What is drawn first is in front. Each colour is a hardware sprite, and the VDP shows four on a line.
draw_sprites:
        call hk_draw_begin
        call ship_draw
        call flames_draw
        call bullets_draw
        call rocks_draw
        call sparks_draw
        jp hk_draw_end

        include "machine.asm"
        include "controls.asm"
        include "sound.asm"
        include "hitboxes.asm"

        ds $8000 - $            ; fill the 16 KB
