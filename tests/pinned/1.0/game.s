; Calls every 6502 entry point of release 1.0, and leaves the answers for game.script.
        .zeropage
rock_x:    .res 2
rock_y:    .res 2
rock_kind: .res 2
        .bss
page_x:  .res 2
page_y:  .res 2
records: .res 6
answers: .res 21
done:    .res 1

        .include "hitboxes.s"

        .macro put place, value
        lda #value
        sta place
        .endmacro
        .macro slots first, second
        ldx #first
        ldy #second
        .endmacro
        .macro carry_to place
        lda #0
        rol a
        sta place
        .endmacro
        .macro copy from, place
        lda from
        sta place
        .endmacro

        .segment "HEADER"
        .byte "NES", $1A, 1, 0
        .segment "VECTORS"
        .word stop, start, stop

        .code
start:  ldx #$FF
        txs
        jsr v1_hk_init
        put v1_heroes_x, 100
        put v1_heroes_y, 100
        put v1_heroes_frame, v1_HEROES_HERO_WALK_RIGHT
        put rock_x, 102
        put rock_y, 99
        put rock_x+1, 110
        put rock_y+1, 92
        put rock_kind, v1_ROCKS_ROCK
        sta rock_kind+1
        sta v1_far_frame
        sta v1_far_frame+1
        put v1_far_x, <1020
        put page_x, >1020
        put v1_far_x+1, <1027
        put page_x+1, >1027
        put v1_far_y, <300
        put v1_far_y+1, <307
        put page_y, 1
        sta page_y+1

        jsr v1_hk_frame
        copy v1_bump_count, answers
        copy v1_bump_b, answers+1
        copy v1_bump_full, answers+2
        copy v1_far_vs_far_b, answers+3
        jsr v1_bump_frame
        jsr v1_bump_place
        slots 0, 0
        jsr v1_bump_pair
        carry_to answers+4
        iny                     ; X and Y are kept
        jsr v1_bump_pair
        carry_to answers+5
        ldx #0
        jsr v1_bump_scan
        copy v1_bump_count, answers+6
        jsr v1_far_vs_far_place
        slots 1, 0
        jsr v1_far_vs_far_pair
        carry_to answers+7
        ldx #1
        jsr v1_far_vs_far_scan
        copy v1_far_vs_far_count, answers+8
        slots 0, 0
        jsr v1_bump_pixel
        carry_to answers+9
        put records+3, 90
        put records+4, 85
        put records+5, v1_MINES_ROCK
        slots 1, 0
        jsr v1_mines_vs_heroes_test
        carry_to answers+20

        put v1_hk_dx, 20
        put v1_hk_dy, 0
        slots 0, 1
        jsr v1_bump_swept
        copy v1_hk_dx, answers+10
        put v1_hk_dx, 20
        put v1_hk_dy, 0
        slots 0, v1_HK_ALL_SLOTS
        jsr v1_bump_slide
        sta answers+11
        copy v1_heroes_x, answers+12
        put v1_hk_x, 104
        put v1_hk_y, 92
        put v1_hk_x+1, 0
        sta v1_hk_y+1
        ldx #0
        jsr v1_heroes_body_point
        carry_to answers+13

        lda #v1_CAVE_MAP
        jsr v1_hk_map_select
        put v1_hk_x, 32
        put v1_hk_y, 0
        sta v1_hk_x+1
        sta v1_hk_y+1
        jsr v1_hk_map_at
        sta answers+14
        put v1_heroes_x, 12
        put v1_heroes_y, 8
        ldx #0
        jsr v1_heroes_body_map_flags
        sta answers+15
        put v1_hk_dx, 20
        put v1_hk_dy, 3
        jsr v1_heroes_body_map_move
        sta answers+16
        copy v1_heroes_x, answers+17

        put v1_heroes_y, 50
        put v1_hk_camera_x, <1000
        put v1_hk_camera_x+1, >1000
        put v1_hk_camera_y, 250
        put v1_hk_camera_y+1, 0
        jsr v1_hk_draw_begin
        jsr v1_far_draw
        ldx #0
        jsr v1_heroes_draw_slot
        jsr v1_hk_draw_end
        copy v1_hk_sprite_count, answers+18
        copy v1_HK_OAM+3, answers+19
        put done, 1
stop:   jmp stop
