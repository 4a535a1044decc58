; The playground: steer one sprite, fire another, and meet the rest. A 32 KB cartridge that calls no BIOS.
; SPDX-License-Identifier: 0BSD
;
; cast.asm and hitboxes.asm are made from the project. They come last, so that an edit moves nothing in this file and
; the ROM can be swapped under a running game.

RIGHT           equ 2           ; directions are up, down, right, left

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
shown_page      equ $E26A
backdrop        equ $E26B
held            equ $E26C       ; the four directions from bit 0, then fire and the second button
pressed         equ $E26D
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
        call copy_slots
        ld de,slot_y
        call copy_slots
        ld de,slot_frame
        call copy_slots
        ld a,(slot_frame)
        ld (pose),a
        ld a,RIGHT
        ld (slot_way),a

main_loop:
        xor a
        ld (touching),a
        call hk_map_select      ; every pass, since a swap may have moved the map
        call read_controls
        call move_player
        call fire
        call move_shots
        call animate
        call follow_player
        call hk_frame
        call draw_sprites
        call take_hits
        call choose_backdrop
        call wait_for_frame
        jr main_loop

copy_slots:
        ld bc,SLOTS
        ldir
        ret

; A is entry A of the table at HL. Keeps BC and DE.
look_up:
        add a,l
        ld l,a
        adc a,h
        sub l
        ld h,a
        ld a,(hl)
        ret

move_player:
        ld a,(held)
        ld hl,slot_way
        ld de,0
        rra
        jr nc,not_up
        dec d
        ld (hl),0
not_up: rra
        jr nc,not_down
        inc d
        ld (hl),1
not_down:
        rra
        jr nc,not_left
        dec e
        ld (hl),3
not_left:
        rra
        jr nc,not_right
        inc e
        ld (hl),2
not_right:
        call walk

        ld a,(pressed)
        and 32
        ld a,(animation)
        jr z,same_animation
        add a,4
same_animation:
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
        and 16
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

; Shot A, whose slot is IX.
move_shot:
        ld c,a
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
        ld a,c
        call flags_under_shot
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

; The map is shown a page at a time: the last one that starts neither right of the player nor below.
follow_player:
        ld b,PAGES
try_page:
        dec b
        ld a,b
        ld hl,page_left_hi
        call look_up
        ld c,a
        ld a,b
        ld hl,page_top
        call look_up
        ld e,a
        ld a,b
        ld hl,page_top_hi
        call look_up
        ld d,a
        ld a,(slot_x_hi)
        cp c
        jr c,try_page
        ld a,(slot_y)
        cp e
        ld a,(slot_y_hi)
        sbc a,d
        jr c,try_page
        ld (camera_y),de
        ld a,c
        ld (camera_x + 1),a
        ld a,b
        ld hl,shown_page
        cp (hl)
        ret z
        ld (hl),a
        jp send_page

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
        include "hitboxes.asm"
        include "cast.asm"

        if $ > $C000
        .error "the project does not fit in the playground's 32 KB"
        endif
        ds $C000 - $
