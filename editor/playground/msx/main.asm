; The playground: steer one sprite, fire another, and meet the rest. A 32 KB cartridge that calls no BIOS.
; SPDX-License-Identifier: 0BSD
;
; cast.asm and hitboxes.asm are made from the project. They come last, so that an edit moves nothing in this file and
; the ROM can be swapped under a running game. cast.asm includes the mode's way of moving: top_down.asm or
; platform.asm.

RIGHT           equ 2           ; directions are up, down, right, left
LEFT            equ 3

PAD_UP          equ 1
PAD_DOWN        equ 2
PAD_LEFT        equ 4
PAD_RIGHT       equ 8
PAD_A           equ 16
PAD_B           equ 32

TILE_TABLES     equ $BC00       ; four pages, at the end of the cartridge

; All three groups are bound to one set of arrays, and number their frames alike.
FIRST_SHOT      equ 1
FIRST_OTHER     equ 5
SLOTS           equ 11
EMPTY           equ 255

SHOT_LIFE       equ 80
FLASH_TIME      equ 12
TOUCH_COLOUR    equ 6
SHOT_COLOUR     equ 10

; IX points at a slot's x, and these reach its other bytes.
AT_X            equ 0
AT_X_HI         equ SLOTS
AT_Y            equ 2 * SLOTS
AT_Y_HI         equ 3 * SLOTS
AT_FRAME        equ 4 * SLOTS
AT_AGE          equ 5 * SLOTS   ; how long its frame has been shown
AT_LIFE         equ 6 * SLOTS   ; of a shot
AT_WAY          equ 7 * SLOTS   ; its direction

slot_x          equ $E200
slot_x_hi       equ slot_x + AT_X_HI
slot_y          equ slot_x + AT_Y
slot_y_hi       equ slot_x + AT_Y_HI
slot_frame      equ slot_x + AT_FRAME
slot_way        equ slot_x + AT_WAY
shots_x         equ slot_x + FIRST_SHOT
shots_y         equ slot_y + FIRST_SHOT
shots_x_hi      equ slot_x_hi + FIRST_SHOT
shots_y_hi      equ slot_y_hi + FIRST_SHOT
shots_frame     equ slot_frame + FIRST_SHOT
others_x        equ slot_x + FIRST_OTHER
others_y        equ slot_y + FIRST_OTHER
others_x_hi     equ slot_x_hi + FIRST_OTHER
others_y_hi     equ slot_y_hi + FIRST_OTHER
others_frame    equ slot_frame + FIRST_OTHER
animation       equ $E260       ; times 4
pose            equ $E261       ; the first frame of the player's
flash           equ $E262
touching        equ $E263       ; how many of the player's boxes hit another sprite's
shot_hits       equ $E264       ; a total
camera_x        equ $E265
camera_y        equ $E267
scenery_stale   equ $E269
shown_table     equ $E26A       ; 0 for the name table at $1800, and 1 for that at $1C00
backdrop        equ $E26B
held            equ $E26C       ; PAD bits
pressed         equ $E26D
sides           equ $E26E       ; what the player last touched
climbing        equ $E26F
player_x_sub    equ $E270
player_y_sub    equ $E271
speed_x_sub     equ $E272
speed_x         equ $E273
speed_y_sub     equ $E274
speed_y         equ $E275
view_x          equ $E276       ; the camera as the picture has it
view_y          equ $E278
next_x          equ $E27A       ; and as the hidden name table will
next_y          equ $E27C
half_drawn      equ $E27E
HK_RAM          equ $E300

        org $4000
        db "AB"
        dw start
        ds 12

start:  di
        ld sp,$F380
        call start_machine
        call hk_init
        ld hl,start_x
        ld de,slot_x
        ld bc,5 * SLOTS         ; positions and frames
        ldir
        ld a,(slot_frame)
        ld (pose),a
        ld a,RIGHT
        ld (slot_way),a

main_loop:
        xor a
        ld (touching),a
        call hk_map_select      ; every pass, since a swap may have moved the map
        call read_controls
        call rescue_player
        call move_player
        call choose_pose
        call fire
        call move_shots
        call animate
        call follow_player
        call scroll_scenery
        call hk_frame
        call draw_sprites
        call take_hits
        call choose_backdrop
        call wait_for_frame
        jr main_loop

; A is entry A of the table at HL. Keeps BC and DE.
look_up:
        add a,l
        ld l,a
        adc a,h
        sub l
        ld h,a
        ld a,(hl)
        ret

choose_pose:
        ld a,(animation)
        cp 4 * ANIMATIONS
        jr c,set_animation
        xor a
set_animation:
        ld (animation),a
        ld hl,slot_way
        or (hl)
        ld hl,player_poses
        call look_up
        ld hl,pose
        cp (hl)
        ret z
        ld (hl),a
        ld (slot_frame),a
        xor a
        ld (slot_x + AT_AGE),a
        ret

fire:   ld a,(pressed)
        and FIRE_BUTTON
        ret z
        ld ix,slot_x
        ld b,FIRST_OTHER - FIRST_SHOT
find_free:
        inc ix
        ld a,(ix+AT_FRAME)
        inc a
        jr z,launch
        djnz find_free
        ret
launch: ld a,(slot_x)
        ld (ix+AT_X),a
        ld a,(slot_x_hi)
        ld (ix+AT_X_HI),a
        ld a,(slot_y)
        ld (ix+AT_Y),a
        ld a,(slot_y_hi)
        ld (ix+AT_Y_HI),a
        ld (ix+AT_AGE),0
        ld (ix+AT_LIFE),SHOT_LIFE
        ld a,(slot_way)
        ld (ix+AT_WAY),a
        ld hl,shot_poses
        call look_up
        ld (ix+AT_FRAME),a
        ld de,MUZZLE_Y * 256 + MUZZLE_X

; Adds the signed bytes E and D to slot IX's position.
shift:  ld a,e
        add a,(ix+AT_X)
        ld (ix+AT_X),a
        ld a,(ix+AT_X_HI)
        adc a,0
        rl e
        sbc a,0
        ld (ix+AT_X_HI),a
        ld a,d
        add a,(ix+AT_Y)
        ld (ix+AT_Y),a
        ld a,(ix+AT_Y_HI)
        adc a,0
        rl d
        sbc a,0
        ld (ix+AT_Y_HI),a
        ret

move_shots:
        ld ix,slot_x
        xor a
next_shot:
        push af
        inc ix
        call move_shot
        pop af
        inc a
        cp FIRST_OTHER - FIRST_SHOT
        jr c,next_shot
        ret

; The shot whose slot is IX.
move_shot:
        ld a,(ix+AT_FRAME)
        inc a
        ret z
        ld a,(ix+AT_WAY)
        add a,a
        ld hl,shot_speeds
        call look_up
        ld e,a
        inc hl
        ld d,(hl)
        call shift
        ld a,(ix+AT_X_HI)
        or (ix+AT_Y_HI)
        and OFF_THE_FIELD
        jr nz,remove_shot
        call read_place
        ex de,hl
        ld bc,SHOT_MIDDLE_Y
        add hl,bc
        ex de,hl
        ld bc,SHOT_MIDDLE_X
        add hl,bc
        call hk_map_at
        rra                     ; solid
        jr c,remove_shot
        dec (ix+AT_LIFE)
        ret nz
remove_shot:
        ld (ix+AT_FRAME),EMPTY
        ret

shot_speeds:
        db 0, 253, 0, 3, 3, 0, 253, 0

animate:
        ld ix,slot_x
        ld b,SLOTS
animate_slot:
        ld a,(ix+AT_FRAME)
        cp EMPTY
        jr z,animated
        ld hl,frame_duration
        call look_up
        inc (ix+AT_AGE)
        dec a
        cp (ix+AT_AGE)
        jr nc,animated
        ld (ix+AT_AGE),0
        ld a,(ix+AT_FRAME)
        ld hl,frame_after
        call look_up
        ld (ix+AT_FRAME),a
animated:
        inc ix
        djnz animate_slot
        ret

; Shot A hit something. Keeps BC and DE.
shot_hit:
        ld hl,slot_frame + FIRST_SHOT
        call look_up
        ld (hl),EMPTY
        ld a,FLASH_TIME
        ld (flash),a
        ld hl,shot_hits
        inc (hl)
        ret

player_hit:
        ld hl,touching
        inc (hl)
        ret

choose_backdrop:
        ld c,CALM_COLOUR
        ld hl,flash
        ld a,(hl)
        or a
        jr z,not_flashing
        dec (hl)
        ld c,SHOT_COLOUR
not_flashing:
        ld a,(touching)
        or a
        ld a,c
        jr z,set_backdrop
        ld a,TOUCH_COLOUR
set_backdrop:
        ld (backdrop),a
        ret

        include "machine.asm"
        include "camera.asm"
        include "scenery.asm"
        include "hitboxes.asm"
        include "cast.asm"

        if $ > TILE_TABLES
        .error "the project does not fit in the playground's 32 KB"
        endif
        ds TILE_TABLES - $
        incbin "tables.bin"
