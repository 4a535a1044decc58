; Calls the Z80 entry points that release 2.0 added, and leaves the answers for game.script and records.script.
crate_x equ $E000
bats    equ $E008
walker  equ $E010
answers equ $E020
done    equ $E030

put     macro place, value
        ld a,value
        ld (place),a
        endm
carry_to macro place
        ld a,0
        rla
        ld (place),a
        endm

        org $4000
        db "AB"
        dw start
        ds 12

buffer: incbin "cave.bin"
room:   db 0, 0, 1, 0
kinds:  db 0, 1

        include "hitboxes.asm"

; Only column 1 of row 0 has tile 1.
tile_at:
        dec l
        ret m
        xor a
        ret

start:  di
        put done, 0
        call v2_hk_init
        put v2_hero_frame, v2_HERO_BLOCK
        put v2_hero_x, 48
        put v2_hero_y, 16
        ld ix,bats + 4
        ld (ix+0),54
        ld (ix+1),16
        ld (ix+2),v2_BATS_BLOCK
        ld (ix+3),1

        ld l,0
        v2_bite_test_inline
        carry_to answers
        ld l,0
        call v2_bite_test_ix
        carry_to answers+9
        call v2_bite_place
        call v2_bite_scan_ix
        ld hl,60
        ld de,16
        call v2_bats_body_point_ix
        carry_to answers+10
        call v2_hk_draw_begin
        call v2_bats_draw_slot_ix

        xor a
        call v2_hero_body_ladder
        ld (answers+1),a
        xor a
        call v2_hero_body_contacts
        ld (answers+2),a
        xor a
        ld l,v2_HERO_TALL
        call v2_hero_body_fits
        carry_to answers+3
        xor a
        ld l,v2_HK_TOUCH_BOTTOM
        ld e,v2_CAVE_SOLID
        call v2_hero_body_map_find
        carry_to answers+4
        put v2_hero_vy, -2
        xor a
        call v2_hero_body_climb
        ld (answers+5),a
        put v2_hero_vy, 5
        xor a
        call v2_hero_body_step
        ld (answers+6),a
        ld de,20
        call v2_bats_body_map_move_ix
        ld (answers+7),a

        ld a,v2_PACKED_MAP
        call v2_hk_map_select
        ld hl,8
        ld de,0
        call v2_hk_map_at
        ld (answers+8),a
        put done, 1
stop:   jr stop

        ds $C000 - $
