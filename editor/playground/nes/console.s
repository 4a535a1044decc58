; The playground's start-up, picture and pad.
; SPDX-License-Identifier: 0BSD

PPU_CONTROL = $2000
PPU_MASK    = $2001
PPU_STATUS  = $2002
PPU_SCROLL  = $2005
PPU_ADDRESS = $2006
PPU_DATA    = $2007

PAD_A     = $80
PAD_B     = $40
PAD_UP    = $08
PAD_DOWN  = $04
PAD_LEFT  = $02
PAD_RIGHT = $01

        .zeropage
scratch:       .res 2
frame_ready:   .res 1
scenery_stale: .res 1
backdrop:      .res 1
pad_held:      .res 1
pad_pressed:   .res 1
queued:        .res 1           ; bytes of scenery that wait to be sent
scroll:        .res 3           ; x, y and the name table

        .segment "VECTORS"
        .word vertical_blank, reset, ignore_interrupt

        .code
reset:  sei
        cld
        ldx #$FF
        txs
        lda #0
        sta PPU_CONTROL
        sta PPU_MASK
        tay
        sta scratch
        ldx #7
@page:  stx scratch+1           ; page 0 comes last, and its pointer is 0 by then
@clear: sta (scratch),y
        iny
        bne @clear
        dex
        bpl @page
        ldx #3                  ; the flag may be set at power-on, and the PPU needs two frames
@warm:  bit PPU_STATUS
        bpl @warm
        dex
        bne @warm
        inc scenery_stale
        jmp start

wait_for_frame:
        lda scenery_stale
        beq @scroll
        jsr redraw_scenery
@scroll:
        jsr find_strips
        inc frame_ready
idle:   lda frame_ready
        bne idle
        rts

vertical_blank:
        pha
        lda frame_ready
        beq @late
        txa
        pha
        tya
        pha
        lda #>HK_OAM
        sta $4014
        lda queued              ; there is time for strips or for all the colours
        bne @strips
        jsr send_palettes
        beq @scroll
@strips:
        jsr send_strips
        lda #$3F
        sta PPU_ADDRESS
        sty PPU_ADDRESS
        lda backdrop
        sta PPU_DATA
@scroll:
        lda #0
        sta frame_ready
        sta PPU_ADDRESS
        sta PPU_ADDRESS
        lda scroll+2
        ora #%10010000 | <(HK_LARGE_SPRITES << 5)
        sta PPU_CONTROL
        lda scroll
        sta PPU_SCROLL
        lda scroll+1
        sta PPU_SCROLL
        lda #%00011110
        sta PPU_MASK
        pla
        tay
        pla
        tax
@late:  pla
ignore_interrupt:
        rti

read_pad:
        lda #1
        sta $4016
        lsr a
        sta $4016
        ldx #8
@bit:   lda $4016
        lsr a
        rol scratch
        dex
        bne @bit
        lda scratch
        eor pad_held
        and scratch
        sta pad_pressed
        lda scratch
        sta pad_held
        rts
