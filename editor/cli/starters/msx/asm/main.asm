; Pearl diver, for the MSX: a 16 KB cartridge.
; SPDX-License-Identifier: 0BSD
;
; Each group in game.hitkit has three arrays, such as sharks_x, sharks_y and sharks_frame, with a byte for each slot.
; The game writes them. The routines in build/hitboxes.asm read them to find the hits and to draw the sprites.

SPEED           equ 2
LEFT_LIMIT      equ 8
RIGHT_LIMIT     equ 232
TOP_LIMIT       equ 16
BOTTOM_LIMIT    equ 148
PEARL_NOTE      equ 70
BITE_NOTE       equ 250

; RAM. Every MSX has $E000 to $F37F free.
score           equ $E000
ticks           equ $E001
facing          equ $E002       ; the first frame of the submarine's pose
pad             equ $E003       ; the PAD_ bits that are held
HK_RAM          equ $E100       ; hitkit's arrays go here, up to HK_RAM_END

        org $4000
        db "AB"                 ; a cartridge's header: where to start, and six unused words
        dw start, 0, 0, 0, 0, 0, 0

        include "hitboxes.asm"
        include "machine.asm"

start:  ld sp,$F380
        xor a
        ld (ticks),a
        call hk_init            ; every slot starts empty
        call fill_sea
        call start_dive
        call start_machine
main_loop:
        call read_pad
        call move_player
        call move_sharks
        call glint_pearls
        call hk_frame           ; both checks, each into its own list of hits
        call draw               ; before the hits are taken, so that the picture shows what touched
        call take_hits
        call show_frame
        ld hl,ticks
        inc (hl)
        jr main_loop

; Copies the bytes from `first` up to `last` into the start of an array.
fill    macro array, first, last
        ld hl,first
        ld de,array
        ld bc,last - first
        ldir
        endm

fill_sea:
        fill sharks_x, first_shark_x, first_shark_y
        fill sharks_y, first_shark_y, first_shark_frame
        fill sharks_frame, first_shark_frame, first_pearl_x
        fill pearls_x, first_pearl_x, first_pearl_y
        fill pearls_y, first_pearl_y, first_digit_x
        fill digits_x, first_digit_x, first_digit_y
        fill digits_y, first_digit_y, first_end
        ret

; Each shark has a lane, and the pearls lie between the lanes. That also keeps to the VDP's four sprites on a line.
first_shark_x:     db 200, 150, 100, 50
first_shark_y:     db 23, 61, 99, 137
first_shark_frame: db SHARKS_SHARK_LEFT, SHARKS_SHARK_RIGHT, SHARKS_SHARK_LEFT, SHARKS_SHARK_RIGHT
first_pearl_x:     db 64, 128, 192
first_pearl_y:     db 46, 84, 122
first_digit_x:     db 16, 23
first_digit_y:     db 12, 12
first_end:

        if first_shark_y - first_shark_x != SHARKS_SLOTS || first_pearl_y - first_pearl_x != PEARLS_SLOTS
        .error "give each shark and each pearl a place in main.asm"
        endif

start_dive:
        xor a
        ld (score),a
        ld a,PLAYER_SUB_RIGHT
        ld (facing),a
        ld a,40
        ld (player_x),a
        ld a,80
        ld (player_y),a
        ret

move_player:
        ld a,(pad)
        ld c,a
        ld hl,player_y
        ld b,TOP_LIMIT
        bit PAD_UP,c
        call nz,step_back
        ld b,BOTTOM_LIMIT
        bit PAD_DOWN,c
        call nz,step_forward
        ld hl,player_x
        bit PAD_LEFT,c
        call nz,go_left
        bit PAD_RIGHT,c
        call nz,go_right
        ld a,(facing)
        ld c,a
        ld a,4
        call flicker
        ld (player_frame),a
        ret

go_left:
        ld a,PLAYER_SUB_LEFT
        ld (facing),a
        ld b,LEFT_LIMIT
; Moves (HL) down one step, unless it has reached B.
step_back:
        ld a,b
        cp (hl)
        ret nc
        ld a,(hl)
        sub SPEED
        ld (hl),a
        ret

go_right:
        ld a,PLAYER_SUB_RIGHT
        ld (facing),a
        ld b,RIGHT_LIMIT
; Moves (HL) up one step, unless it has reached B.
step_forward:
        ld a,(hl)
        cp b
        ret nc
        add a,SPEED
        ld (hl),a
        ret

; Which of a pose's two frames to show.
;   in      C  the pose's first frame; A  the ticks that each lasts, a power of two
;   out     A  the frame
;   keeps   BC, DE, HL
flicker:
        push hl
        ld hl,ticks
        and (hl)
        pop hl
        ld a,c
        ret z
        inc a
        ret

; A shark's frame number also says which way it swims: the left pose comes after the right one.
move_sharks:
        ld hl,sharks_x
        ld de,sharks_frame
        ld b,SHARKS_SLOTS
next_shark:
        ld a,(de)
        cp SHARKS_EMPTY
        call nz,move_shark
        inc hl
        inc de
        djnz next_shark
        ret

move_shark:
        cp SHARKS_SHARK_LEFT
        jr nc,swim_left
        inc (hl)
        ld a,(hl)
        cp RIGHT_LIMIT
        jr nc,face_left
face_right:
        ld c,SHARKS_SHARK_RIGHT
        jr show_shark
swim_left:
        dec (hl)
        ld a,LEFT_LIMIT
        cp (hl)
        jr nc,face_right
face_left:
        ld c,SHARKS_SHARK_LEFT
show_shark:
        ld a,16
        call flicker
        ld (de),a
        ret

glint_pearls:
        ld c,PEARLS_PEARL
        ld a,32
        call flicker
        ld hl,pearls_frame
        ld b,PEARLS_SLOTS
next_glint:
        ld (hl),a
        inc hl
        djnz next_glint
        ret

; What is drawn first is in front.
draw:   ld hl,digits_frame
        ld (hl),DIGITS_DIGIT - 1
        ld a,(score)
count_tens:
        inc (hl)
        sub 10
        jr nc,count_tens
        add a,DIGITS_DIGIT + 10
        inc hl
        ld (hl),a
        call hk_draw_begin
        call player_draw
        call sharks_draw
        call pearls_draw
        call digits_draw
        jp hk_draw_end

; A check's _a and _b list the slots of its first and its second group that met, _count of each.
take_hits:
        ld a,(player_vs_pearls_count)
        or a
        call nz,take_pearls
        ld a,(player_vs_sharks_count)
        or a
        ret z
        ld e,BITE_NOTE
        call beep
        jp start_dive

take_pearls:
        ld b,a
        ld hl,player_vs_pearls_b
next_pearl:
        push hl
        ld e,(hl)
        call take_pearl
        pop hl
        inc hl
        djnz next_pearl
        ld e,PEARL_NOTE
        jp beep

; Scores pearl E. The next one grows far along the same row.
;   keeps   BC
take_pearl:
        ld d,0
        ld hl,pearls_x
        add hl,de
        ld a,(hl)
        add a,91
        cp LEFT_LIMIT
        jr c,pearl_outside
        cp RIGHT_LIMIT
        jr c,pearl_inside
pearl_outside:
        xor 128
pearl_inside:
        ld (hl),a
        ld hl,score
        ld a,(hl)
        cp 99
        ret nc
        inc (hl)
        ret

        if $ > $8000
        .error "the game has outgrown its 16 KB"
        endif
        ds $8000 - $
