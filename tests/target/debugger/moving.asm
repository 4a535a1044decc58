; See moving_games.h. One copy of the room is in video memory.

VDP_DATA equ $98
VDP_CONTROL equ $99
ROWS equ 12
ROOM_SIZE equ 20 * ROWS
VIDEO_ROOM_PAGE equ $3C

own_flags equ $D000
room equ $D100
actors equ $D200
camera_x equ $D240
camera_y equ $D242
dx equ $D244
dy equ $D245
level equ $D246
frames equ $D247

        org $4000
        db "AB"
        dw start
        ds 12
start:  di
        ld hl,own_flags
        ld de,own_flags + 1
        ld bc,frames - own_flags
        ld (hl),0
        ldir
        ld hl,rom_room
        ld de,room
        ld bc,ROOM_SIZE
        ldir
        xor a
        out (VDP_CONTROL),a
        ld a,$40 + VIDEO_ROOM_PAGE
        out (VDP_CONTROL),a
        ld hl,rom_room
        ld b,ROOM_SIZE
send:   ld a,(hl)
        inc hl
        out (VDP_DATA),a
        djnz send
        call hk_init
        include "setup.inc"
        ld a,(level)
        call hk_map_select
again:  ei
        halt
        di
        ld hl,frames
        inc (hl)
        include "turn.inc"
        jp again

; The tile of column A and row L.
room_tile:
        ld b,a
        add a,a
        add a,b
        add a,a
        add a,a
        add a,l
        out (VDP_CONTROL),a
        ld a,VIDEO_ROOM_PAGE
        out (VDP_CONTROL),a
        ex (sp),hl
        ex (sp),hl
        in a,(VDP_DATA)
        ret

rom_room:
        incbin "room.bin"
        include "boxes.inc"
        ds $8000 - $
