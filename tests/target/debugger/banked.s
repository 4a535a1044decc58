; See banked_games.h. AT is the address of the check's routine.

PPU_CONTROL = $2000
PPU_STATUS = $2002
CHECK_BANK = 1

.segment "HEADER"
    .byte "NES", $1A, 4, 0, $20

.code
    .res PADDING
.include "boxes.inc"

.zeropage
touching: .res 1
frames: .res 1

.code
collide:
    jmp compare
    .res 300
compare:
    ldx #0
    lda hero_x
    cmp rocks_x
    bne :+
    inx
:   stx touching
    lda hero_y
    rts

; It names all that the check does, as a game that acts on its hits would.
.macro logic
    .res AT - $8000
    .repeat 20
        lda touching
        lda hero_vs_rocks_count
        lda hero_vs_rocks_full
        lda hero_vs_rocks_a
        ldx hero_vs_rocks_b
        lda hero_x
        lda hero_y
        lda hero_frame
        lda rocks_x,x
        lda rocks_y,x
        lda rocks_frame,x
    .endrepeat
    rts
.endmacro

.segment "LOGIC0"
    logic
.segment "LOGIC2"
    logic

.macro choose bank
    lda #bank
    sta banks + bank
.endmacro

.macro run_logic bank
    .if CALLS_OTHERS
        lda #20
        sta hero_x
        choose bank
        jsr AT
    .endif
.endmacro

.segment "MAIN"
banks:
    .byte 0, 1, 2
reset:
    ldx #$FF
    txs
    choose CHECK_BANK
    jsr hk_init
    lda #0
    sta frames
    sta hero_frame
    sta rocks_frame
    lda #100
    sta hero_y
    sta rocks_x
    sta rocks_y
    .repeat 3
:       bit PPU_STATUS
        bpl :-
    .endrepeat
    lda #$80
    sta PPU_CONTROL
idle:
    jmp idle

nmi:
    run_logic 0
    lda #100
    sta hero_x
    choose CHECK_BANK
    .if OWN
        jsr collide
    .else
        jsr hk_frame
    .endif
    run_logic 2
    inc frames
    rti

.segment "VECTORS"
    .addr nmi, reset, nmi
