; Calls the 6502 entry points that release 2.0 added, and leaves the answers for game.script.
        .zeropage
crate_x: .res 1
temp:    .res 4
        .bss
bats:    .res 8
walker:  .res 10
answers: .res 9
done:    .res 1
        .rodata
buffer:  .incbin "cave.bin"
room:    .byte 0, 0, 1, 0
kinds:   .byte 0, 1

        .include "hitboxes.s"

        .macro put place, value
        lda #value
        sta place
        .endmacro
        .macro carry_to place
        lda #0
        rol a
        sta place
        .endmacro

        .segment "HEADER"
        .byte "NES", $1A, 2, 0
        .segment "VECTORS"
        .word stop, start, stop

        .code
; Only column 1 of row 0 has tile 1.
tile_at:
        lda #0
        cpy #0
        bne @done
        txa
@done:  rts

start:  ldx #$FF
        txs
        jsr v2_hk_init
        put v2_hero_frame, v2_HERO_BLOCK
        put v2_hero_x, 48
        put v2_hero_y, 16
        put bats+4, 54
        put bats+5, 16
        put bats+6, v2_BATS_BLOCK
        put bats+7, 1

        ldx #1
        ldy #0
        v2_bite_test_inline
        carry_to answers
        ldx #0
        jsr v2_hero_body_ladder         ; these keep X
        sta answers+1
        jsr v2_hero_body_contacts
        sta answers+2
        ldy #v2_HERO_TALL
        jsr v2_hero_body_fits
        carry_to answers+3
        ldy #v2_HK_TOUCH_BOTTOM
        lda #v2_CAVE_SOLID
        jsr v2_hero_body_map_find
        carry_to answers+4
        put v2_hero_vy, <-2
        jsr v2_hero_body_climb
        sta answers+5
        put v2_hero_vy, 5
        jsr v2_hero_body_step
        sta answers+6
        put v2_hk_dx, 20
        put v2_hk_dy, 0
        ldx #1
        jsr v2_bats_body_map_move
        sta answers+7

        lda #v2_PACKED_MAP
        jsr v2_hk_map_select
        put v2_hk_x, 8
        put v2_hk_x+1, 0
        sta v2_hk_y
        sta v2_hk_y+1
        jsr v2_hk_map_at
        sta answers+8
        put done, 1
stop:   jmp stop
