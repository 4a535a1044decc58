; The console: start-up, the background, the vertical blank and the pad.
; SPDX-License-Identifier: 0BSD

PPU_CONTROL = $2000
PPU_MASK    = $2001
PPU_STATUS  = $2002
OAM_ADDRESS = $2003
PPU_SCROLL  = $2005
PPU_ADDRESS = $2006
PPU_DATA    = $2007
OAM_DMA     = $4014
PAD_PORT    = $4016

PAD_A     = $80
PAD_B     = $40
PAD_UP    = $08
PAD_DOWN  = $04
PAD_LEFT  = $02
PAD_RIGHT = $01

        .zeropage
clock:       .res 1             ; counts passes of the main loop
frame_ready: .res 1             ; set while the main loop waits for the vertical blank
scenery_stale: .res 1           ; set it to have the background drawn again
pad_held:    .res 1
pad_pressed: .res 1             ; held now, and not a frame ago
scratch:     .res 2

        .segment "VECTORS"
        .word vertical_blank, reset, ignore_interrupt

        .code
reset:  sei
        cld
        ldx #$FF
        txs
        inx
        stx PPU_CONTROL
        stx PPU_MASK
        stx $4010               ; no interrupts from the sound chip
        lda #$40
        sta $4017
        bit PPU_STATUS
        jsr poll_for_blank      ; the PPU takes two frames to warm up
        txa
@clear: sta $00,x
        sta $0300,x
        sta $0400,x
        sta $0500,x
        sta $0600,x
        sta $0700,x
        inx
        bne @clear
        jsr poll_for_blank
        inc scenery_stale
        jmp start

poll_for_blank:
        bit PPU_STATUS
        bpl poll_for_blank
        rts

; Hands the sprites over, and returns once the vertical blank has sent them.
wait_for_frame:
        lda scenery_stale
        beq @ready
        jsr draw_scenery
@ready: inc frame_ready
idle:   lda frame_ready
        bne idle
        rts

; Video memory can be written only now, between two pictures.
vertical_blank:
        pha
        txa
        pha
        lda frame_ready
        beq @late               ; the sprites are half drawn, so keep the old ones
        lda #0
        sta OAM_ADDRESS
        lda #>HK_OAM
        sta OAM_DMA
        jsr send_palettes
        lda #0
        sta frame_ready
        sta PPU_SCROLL
        sta PPU_SCROLL
        lda #%10010000 | (HK_LARGE_SPRITES << 5)
        sta PPU_CONTROL
        lda #%00011110          ; background and sprites on
        sta PPU_MASK
@late:  pla
        tax
        pla
ignore_interrupt:
        rti

send_palettes:
        lda #$3F
        sta PPU_ADDRESS
        ldx #0
        stx PPU_ADDRESS
@back:  lda ground_bg_palettes,x
        sta PPU_DATA
        inx
        cpx #16
        bne @back
        ldx #0
@front: lda hk_palettes,x
        sta PPU_DATA
        inx
        cpx #16
        bne @front
        rts

; Draws the map "yard", 16 by 15 cells of four tiles each, with the picture turned off.
draw_scenery:
        lda #0
        sta scenery_stale
        sta PPU_CONTROL
        sta PPU_MASK
        sta scratch             ; 0 on the upper tiles of a row of cells, 2 on the lower
        tax
        bit PPU_STATUS
        lda #$20
        sta PPU_ADDRESS
        stx PPU_ADDRESS
@cell:  lda yard_cells,x
        asl a
        asl a
        ora scratch
        sta PPU_DATA
        ora #1
        sta PPU_DATA
        inx
        txa
        and #15
        bne @cell
        lda scratch
        eor #2
        sta scratch
        beq @next_row
        txa                     ; the same cells again, for their lower tiles
        sec
        sbc #16
        tax
@next_row:
        cpx #240
        bne @cell

        ldx #0                  ; then a byte of palette numbers for every 2x2 cells
@block: ldy yard_cells,x
        jsr shift_in_palette
        ldy yard_cells+1,x
        jsr shift_in_palette
        cpx #224
        bcs @below              ; the last blocks have no lower half
        ldy yard_cells+16,x
@below: jsr shift_in_palette
        cpx #224
        bcs @corner
        ldy yard_cells+17,x
@corner:
        jsr shift_in_palette
        lda scratch
        sta PPU_DATA
        inx
        inx
        txa
        and #15
        bne @block
        txa
        clc
        adc #16
        tax
        bne @block

        bit PPU_STATUS
        lda #%10000000          ; interrupt at each vertical blank
        sta PPU_CONTROL
        rts

; Shifts tile Y's palette number into the top of scratch.
shift_in_palette:
        lda ground_bg_colours,y
        lsr a
        ror scratch
        lsr a
        ror scratch
        rts

read_pad:
        ldx #1
        stx PAD_PORT
        stx scratch             ; this 1 falls out into carry after eight shifts
        dex
        stx PAD_PORT
@bit:   lda PAD_PORT
        lsr a
        rol scratch
        bcc @bit
        lda pad_held
        eor #$FF
        and scratch
        sta pad_pressed
        lda scratch
        sta pad_held
        rts
