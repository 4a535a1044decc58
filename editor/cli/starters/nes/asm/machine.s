; The NES's picture, pad and sound. The vertical blank is in startup.inc.
; SPDX-License-Identifier: 0BSD

PPU_SCROLL   = $2005
PPU_ADDRESS  = $2006
PPU_DATA     = $2007
PULSE_SHAPE  = $4000
PULSE_SWEEP  = $4001
PULSE_PERIOD = $4002
PULSE_LENGTH = $4003
SOUND_ENABLE = $4015
PAD_PORT     = $4016

PAD_RIGHT = $01
PAD_LEFT  = $02
PAD_DOWN  = $04
PAD_UP    = $08
PAD_FIRE  = $80

SEA_BLUE = $01

        .zeropage
pad:    .res 1                  ; the PAD_ bits that are held
cells:  .res 2

; Video memory can be written only while the picture is off, or in the vertical blank.
.macro seek address
        lda #>address
        sta PPU_ADDRESS
        lda #<address
        sta PPU_ADDRESS
.endmacro

        .code
; Loads the palettes and draws the map "sea".
start_machine:
        seek $3F00
        ldx #0
@back:  lda reef_bg_palettes,x
        sta PPU_DATA
        inx
        cpx #16
        bne @back
@front: lda hk_palettes-16,x
        sta PPU_DATA
        inx
        cpx #32
        bne @front
        seek $3F00
        lda #SEA_BLUE
        sta PPU_DATA

        seek $2000
        lda #<sea_cells
        sta cells
        lda #>sea_cells
        sta cells+1
        ldx #SEA_HEIGHT
@row:   ldy #0
@cell:  lda (cells),y
        sta PPU_DATA
        iny
        cpy #SEA_WIDTH
        bne @cell
        tya
        clc
        adc cells
        sta cells
        bcc @same_page
        inc cells+1
@same_page:
        dex
        bne @row
        ldy #64
@attribute:
        stx PPU_DATA            ; the first palette everywhere
        dey
        bne @attribute

        stx PPU_SCROLL
        stx PPU_SCROLL
        lda #%10010000 | (HK_LARGE_SPRITES << 5)
        sta PPU_CONTROL         ; interrupt at each vertical blank; background tiles at $1000
        lda #1
        sta SOUND_ENABLE
        rts

; The pad sends A, B, Select, Start, up, down, left and right, one for each read.
read_pad:
        lda #1
        sta pad                 ; this bit reaches carry after the eighth
        sta PAD_PORT
        lsr a
        sta PAD_PORT
@button:
        lda PAD_PORT
        lsr a
        rol pad
        bcc @button
        rts

; A short note.
;   in      A  its period: the longer, the lower
;   keeps   X, Y
beep:   sta PULSE_PERIOD
        lda #$83                ; a square wave that fades
        sta PULSE_SHAPE
        lda #$08
        sta PULSE_SWEEP
        sta PULSE_LENGTH
        rts
