; The player under gravity. Speeds are in 256ths of a pixel.
; SPDX-License-Identifier: 0BSD

FIRE_BUTTON     equ PAD_B

RUN_SPEED       equ $0180
JUMP_SPEED      equ $0540       ; rises 52 pixels, over three cells of 16
GRAVITY         equ $40         ; three times this ends a jump whose button is let go
FASTEST_FALL    equ 4           ; whole pixels

; Animations, times 4.
STANDING        equ 0
RUNNING         equ 4
JUMPING         equ 8
CLIMBING_UP     equ 12

move_player:
        call run
        call hold_ladder
        call jump
        ld a,(climbing)
        or a
        jr nz,climb
        call fall
        xor a
        call player_step
        ld (sides),a
        ld c,a
        and HK_TOUCH_TOP | HK_TOUCH_BOTTOM
        jr z,in_the_air
        ld hl,0
        ld (speed_y_sub),hl
in_the_air:
        ld a,c
        and HK_TOUCH_BOTTOM
        ret nz
        ld a,JUMPING
        ld (animation),a
        ret

climb:  ld hl,0
        ld a,(held)
        and PAD_UP | PAD_DOWN
        jr z,climb_by
        inc h
        and PAD_UP
        jr z,climb_by
        ld h,255
climb_by:
        ld (speed_y_sub),hl
        ld a,CLIMBING_UP
        ld (animation),a
        xor a
        call player_climb
        ld (sides),a
        ld hl,0
        ld (speed_y_sub),hl
        and HK_TOUCH_BOTTOM
        ret z
        xor a
        ld (climbing),a
        ret

run:    ld hl,0
        ld c,STANDING
        ld a,(held)
        and PAD_LEFT | PAD_RIGHT
        jr z,run_at
        ld c,RUNNING
        and PAD_RIGHT
        ld a,RIGHT
        ld hl,RUN_SPEED
        jr nz,face
        ld a,LEFT
        ld hl,$10000 - RUN_SPEED
face:   ld (slot_way),a
run_at: ld (speed_x_sub),hl
        ld a,c
        ld (animation),a
        ret

; Up takes a ladder that the player is on, and down one that is below, but not while a jump rises.
hold_ladder:
        xor a
        call player_ladder
        ld c,a
        and HK_TOUCH_TOP
        jr nz,on_ladder
        ld (climbing),a
        jr ladder_below
on_ladder:
        ld a,(held)
        and PAD_UP
        jr nz,take_ladder
ladder_below:
        ld a,c
        and HK_TOUCH_BOTTOM
        ret z
        ld a,(held)
        and PAD_DOWN
        ret z
take_ladder:
        ld hl,speed_y
        bit 7,(hl)
        ret nz
        ld (climbing),a
        ret

; With down held, the button drops the player through a one-way floor.
jump:   ld a,(pressed)
        and PAD_A
        ret z
        ld a,(climbing)
        or a
        jr nz,leap
        ld a,(sides)
        and HK_TOUCH_BOTTOM
        ret z
        ld a,(held)
        and PAD_DOWN
        jr z,leap
        ld a,1                  ; solid alone
        ld (hk_map_floors),a
        ld (speed_y),a
        ret
leap:   ld hl,$10000 - JUMP_SPEED
        ld (speed_y_sub),hl
        xor a
        ld (climbing),a
        ret

fall:   ld hl,(speed_y_sub)
        ld a,h
        cp FASTEST_FALL
        ret z
        ld de,GRAVITY
        bit 7,h
        jr z,pull
        ld a,(held)
        and PAD_A
        jr nz,pull
        ld e,3 * GRAVITY
pull:   add hl,de
        ld (speed_y_sub),hl
        ret
