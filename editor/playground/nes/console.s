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
page:          .res 1
backdrop:      .res 1
pad_held:      .res 1
pad_pressed:   .res 1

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
        beq @ready
        lda #0
        sta scenery_stale
        sta PPU_CONTROL
        sta PPU_MASK
        sta scratch
        tay
        lda page                ; a page is a whole name table, of 1 KB
        asl a
        asl a
        adc #>pages
        sta scratch+1
        lda #<pages
        sta scratch
        lda #$20
        sta PPU_ADDRESS
        sty PPU_ADDRESS
        ldx #4
@byte:  lda (scratch),y
        sta PPU_DATA
        iny
        bne @byte
        inc scratch+1
        dex
        bne @byte
        bit PPU_STATUS
        lda #%10000000
        sta PPU_CONTROL
@ready: inc frame_ready
idle:   lda frame_ready
        bne idle
        rts

vertical_blank:
        pha
        lda frame_ready
        beq @late
        txa
        pha
        lda #>HK_OAM
        sta $4014
        lda #$3F
        sta PPU_ADDRESS
        ldx #0
        stx PPU_ADDRESS
        stx frame_ready
@colour:
        txa
        and #3
        beq @backdrop
        cpx #16
        lda scenery_palettes,x
        bcc @put
        lda hk_palettes-16,x
        bcs @put
@backdrop:
        lda backdrop
@put:   sta PPU_DATA
        inx
        cpx #32
        bne @colour
        lda #%10010000 | <(HK_LARGE_SPRITES << 5)
        sta PPU_CONTROL
        lda #0
        sta PPU_SCROLL
        sta PPU_SCROLL
        lda #%00011110
        sta PPU_MASK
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
