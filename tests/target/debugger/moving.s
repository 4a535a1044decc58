; See moving_games.h. The export and one copy of the room are in bank 1, and another copy is in bank 2.

PPU_CONTROL = $2000
PPU_STATUS = $2002
ROWS = 12
ROOM_SIZE = 20 * ROWS

.macro show bank
    ldy #bank
    sty banks + bank
.endmacro

.segment "HEADER"
    .byte "NES", $1A, 4, 0, $20

.bss
own_flags: .res 256
room: .res ROOM_SIZE
actors: .res 64
camera_x: .res 2
camera_y: .res 2
dx: .res 1
dy: .res 1
level: .res 1
frames: .res 1

.include "boxes.inc"

.code
rom_room: .incbin "room.bin"

.segment "LOGIC0"
    .res $4000, 1

.segment "LOGIC2"
far_room: .incbin "room.bin"

.segment "MAIN"
banks: .byte 0, 1, 2

reset:
    ldx #$FF
    txs
    inx
    txa
:   sta $0300,x
    sta $0400,x
    sta $0500,x
    sta $0600,x
    inx
    bne :-
    show 1
:   lda rom_room,x
    sta room,x
    inx
    cpx #ROOM_SIZE
    bne :-
    jsr hk_init
.include "setup.inc"
    lda level
    jsr hk_map_select
.repeat 3
:   bit PPU_STATUS
    bpl :-
.endrepeat
    lda #$80
    sta PPU_CONTROL
:   jmp :-

nmi:
    inc frames
    show 1
.include "turn.inc"
    show 0
    rti

; The tile of column X and row Y.
room_tile:
    tya
:   dex
    bmi :+
    clc
    adc #ROWS
    jmp :-
:   tax
    show 2
    lda far_room,x
    show 1
    rts

.segment "VECTORS"
    .addr nmi, reset, nmi
