; A NES game with arrays and a collision routine of its own. The pad moves a block among nine others, all 8x8.
;
;   FAULT  0 none; 1 boxes that touch edge to edge hit; 2 positions wrap; 3 the routine takes over a frame
;   LAG    how many frames the picture is behind the logic: 0, 1 or 2

ROCKS = 9
EMPTY = 255
OAM   = $0200

.segment "HEADER"
        .byte "NES", $1A, 1, 1

.zeropage
frames:         .res 1
pad:            .res 1
boots:          .res 1
history:        .res 1                  ; depends on all the input so far

.bss
hero_x:         .res 1
rock_x:         .res ROCKS
hero_y:         .res 1
rock_y:         .res ROCKS
hero_look:      .res 1
rock_look:      .res ROCKS
hit_count:      .res 1
hit_hero:       .res ROCKS
hit_rock:       .res ROCKS

.code

; Carry clear if the rock at position A and the hero at `position` overlap on that axis.
.macro overlap position
        .local ahead
        sec
        sbc position
  .if ::FAULT = 2
        clc
        adc #7
        cmp #15
  .else
        bcs ahead
        eor #$FF
        adc #1
ahead:  cmp #8 + (::FAULT = 1)
  .endif
.endmacro

.align 256
.proc collide
  .if ::FAULT = 3
        ldy #30
outer:  ldx #0
inner:  dex
        bne inner
        dey
        bne outer
  .endif
        ldy #0
        ldx #ROCKS - 1
loop:   lda rock_look,x
        bne next
        lda rock_x,x
        overlap hero_x
        bcs next
        lda rock_y,x
        overlap hero_y
        bcs next
        txa
        sta hit_rock,y
        lda #0
        sta hit_hero,y
        iny
next:   dex
        bpl loop
        sty hit_count
        rts
.endproc

.proc move
        ldx #1
        stx $4016
        stx pad
        dex
        stx $4016
loop:   lda $4016
        lsr
        rol pad
        bcc loop
        lda history
        asl
        adc pad
        sta history
        lda pad
        lsr
        bcc :+
        inc hero_x
:       lsr
        bcc :+
        dec hero_x
:       lsr
        bcc :+
        inc hero_y
:       lsr
        bcc :+
        dec hero_y
:       rts
.endproc

.proc draw
        ldx #0
        ldy #0
loop:   lda hero_y,x
        sec
        sbc #1
        ora hero_look,x
        sta OAM,y
        lda #1
        sta OAM + 1,y
        lda #0
        sta OAM + 2,y
        lda hero_x,x
        sta OAM + 3,y
        iny
        iny
        iny
        iny
        inx
        cpx #1 + ROCKS
        bne loop
        rts
.endproc

.proc send_sprites
        lda #>OAM
        sta $4014
        rts
.endproc

.proc reset
        sei
        ldx #$FF
        txs
        inx
        stx $2000
        stx $2001
        inc boots
        lda #$FF
hide:   sta OAM,x
        inx
        bne hide
        ldx #2
warm:   bit $2002
        bpl warm
        dex
        bne warm

        stx hero_look
        stx history
        lda #EMPTY
        ldx #ROCKS - 1
clear:  sta rock_look,x
        dex
        bpl clear
        lda #100
        sta hero_x
        sta hero_y
        sta rock_y
        lda #130
        sta rock_x
        inc rock_look

        lda #$3F
        sta $2006
        lda #$10
        sta $2006
        lda #$0F                        ; black behind
        sta $2007
        lda #$12                        ; blue blocks
        sta $2007
        lda #$14
        sta $2001
        lda #$80
        sta $2000

main:   lda frames
wait:   cmp frames
        beq wait
  .if ::LAG = 2
        jsr draw
  .endif
        jsr move
        jsr collide
  .if ::LAG < 2
        jsr draw
  .endif
  .if ::LAG = 0
        jsr send_sprites
  .endif
        jmp main
.endproc

.proc nmi
  .if ::LAG > 0
        pha
        jsr send_sprites
        pla
  .endif
        inc frames
        rti
.endproc

.segment "VECTORS"
        .addr nmi, reset, nmi

.segment "CHARS"
        .res 16, 0
        .res 8, $FF
