; See banked_games.h. Each BANK is assembled alone: first 2, whose symbols the others read.

    if BANK = 2
touching equ $E800
frames equ $E801
        org $8000
        ds PADDING
        include "boxes.inc"
collide:
        jp compare
        ds 300
compare:
        ld a,(rocks_x)
        ld hl,hero_x
        sub (hl)
        sub 1
        sbc a,a
        ld (touching),a
        ld a,(hero_y)
        ret
        if OWN
AT equ collide
        else
AT equ hero_vs_rocks_frame
        endif
        ds $C000 - $
    else
        include "check.sym"
    endif

; It names all that the check does, as a game that acts on its hits would.
    if BANK = 1
        org $8000
        ds AT - $8000
        rept 20
            ld a,(touching)
            ld a,(hero_vs_rocks_count)
            ld a,(hero_vs_rocks_full)
            ld hl,hero_vs_rocks_a
            ld hl,hero_vs_rocks_b
            ld a,(hero_x)
            ld a,(hero_y)
            ld a,(hero_frame)
            ld hl,rocks_x
            ld hl,rocks_y
            ld hl,rocks_frame
        endm
        ret
        ds $C000 - $
    endif

    if BANK = 0
VDP_STATUS equ $99
MAPPER equ $77FF
        org $4000
        db "AB"
        dw start
        ds 12
start:
        di
        ld sp,$F000
        ; Page 2 gets the slot that page 1 has.
        in a,($A8)
        and %11001111
        ld b,a
        and %00001100
        rlca
        rlca
        or b
        out ($A8),a
        ld a,2
        ld (MAPPER),a
        call hk_init
        xor a
        ld (frames),a
        ld (hero_frame),a
        ld (rocks_frame),a
        ld a,100
        ld (hero_y),a
        ld (rocks_x),a
        ld (rocks_y),a
main:
        in a,(VDP_STATUS)
        rlca
        jr nc,main
        call run_logic
        ld a,100
        ld (hero_x),a
        ld a,2
        ld (MAPPER),a
        if OWN
            call collide
        else
            call hk_frame
        endif
        call run_logic
        ld hl,frames
        inc (hl)
        jr main

run_logic:
        if CALLS_OTHERS
            ld a,20
            ld (hero_x),a
            ld a,1
            ld (MAPPER),a
            call AT
        endif
        ret
        ds $8000 - $
    endif
