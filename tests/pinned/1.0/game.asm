; Calls every Z80 entry point of release 1.0, and leaves the answers for game.script.
rock_x    equ $E000
rock_y    equ $E002
rock_kind equ $E004
page_x    equ $E006
page_y    equ $E008
records   equ $E00A
answers   equ $E010
done      equ $E030

put     macro place, value
        ld a,value
        ld (place),a
        endm
slots   macro first, other
        ld a,first
        ld l,other
        endm
carry_to macro place
        ld a,0
        rla
        ld (place),a
        endm
copy    macro from, place
        ld a,(from)
        ld (place),a
        endm

        org $4000
        db "AB"
        dw start
        ds 12

        include "hitboxes.asm"

start:  di
        call v1_hk_init
        put v1_heroes_x, 100
        put v1_heroes_y, 100
        put v1_heroes_frame, v1_HEROES_HERO_WALK_RIGHT
        put rock_x, 102
        put rock_y, 99
        put rock_x+1, 110
        put rock_y+1, 92
        put rock_kind, v1_ROCKS_ROCK
        ld (rock_kind+1),a
        ld (v1_far_frame),a
        ld (v1_far_frame+1),a
        put v1_far_x, low 1020
        put page_x, high 1020
        put v1_far_x+1, low 1027
        put page_x+1, high 1027
        put v1_far_y, low 300
        put v1_far_y+1, low 307
        put page_y, 1
        ld (page_y+1),a

        call v1_hk_frame
        copy v1_bump_count, answers
        copy v1_bump_b, answers+1
        copy v1_bump_full, answers+2
        copy v1_far_vs_far_b, answers+3
        call v1_bump_frame
        call v1_bump_place
        slots 0, 0
        call v1_bump_pair
        carry_to answers+4
        ld hl,v1_bump_boxes + v1_BUMP_AT_A
        ld de,v1_bump_boxes + v1_BUMP_AT_B + 4
        call v1_bump_pair_at
        carry_to answers+5
        xor a
        call v1_bump_scan
        copy v1_bump_count, answers+6
        call v1_far_vs_far_place
        slots 1, 0
        call v1_far_vs_far_pair
        carry_to answers+7
        ld a,1
        call v1_far_vs_far_scan
        copy v1_far_vs_far_count, answers+8
        slots 0, 0
        call v1_bump_pixel
        carry_to answers+9
        put records+3, 90
        put records+4, 85
        put records+5, v1_MINES_ROCK
        slots 1, 0
        call v1_mines_vs_heroes_test
        carry_to answers+20

        slots 0, 1
        ld de,20
        call v1_bump_swept
        copy v1_hk_dx, answers+10
        slots 0, v1_HK_ALL_SLOTS
        ld de,20
        call v1_bump_slide
        ld (answers+11),a
        copy v1_heroes_x, answers+12
        xor a
        ld hl,104
        ld de,92
        call v1_heroes_body_point
        carry_to answers+13

        ld a,v1_CAVE_MAP
        call v1_hk_map_select
        ld hl,32
        ld de,0
        call v1_hk_map_at
        ld (answers+14),a
        put v1_heroes_x, 12
        put v1_heroes_y, 8
        xor a
        call v1_heroes_body_map_flags
        ld (answers+15),a
        xor a
        ld de,3 * 256 + 20
        call v1_heroes_body_map_move
        ld (answers+16),a
        copy v1_heroes_x, answers+17

        put v1_heroes_y, 50
        ld hl,1000
        ld (v1_hk_camera_x),hl
        ld hl,250
        ld (v1_hk_camera_y),hl
        call v1_hk_draw_begin
        call v1_far_draw
        xor a
        call v1_heroes_draw_slot
        call v1_hk_draw_end
        copy v1_hk_sprite_count, answers+18
        copy v1_hk_sprites+1, answers+19
        put done, 1
stop:   jr stop

        ds $8000 - $
