; The cartridge's header, power-on and the vertical blank. The file that includes this defines `start`.
; SPDX-License-Identifier: 0BSD

PPU_CONTROL = $2000
PPU_MASK    = $2001
PPU_STATUS  = $2002
OAM_ADDRESS = $2003
OAM_DMA     = $4014

        .segment "HEADER"
        .byte "NES", $1A
        .byte 2, 1              ; 32 KB of program, 8 KB of patterns

        .segment "VECTORS"
        .word vertical_blank, reset, ignore_interrupt

        .zeropage
frame_ready: .res 1             ; set while the game waits for the vertical blank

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
@cold:  bit PPU_STATUS          ; the PPU ignores writes for its first two frames
        bpl @cold
        txa
@clear:
        .repeat 8, page
        sta page * 256,x
        .endrepeat
        inx
        bne @clear
@warm:  bit PPU_STATUS
        bpl @warm
        jmp start

; Hands the sprites over, and returns once the vertical blank has sent them.
show_frame:
        inc frame_ready
@wait:  lda frame_ready
        bne @wait
        rts

vertical_blank:
        pha
        lda frame_ready
        beq @late               ; the sprites are half drawn, so the old ones stay
        lda #0
        sta frame_ready
        sta OAM_ADDRESS
        lda #>HK_OAM
        sta OAM_DMA
        lda #%00011110          ; background and sprites on
        sta PPU_MASK
@late:  pla
ignore_interrupt:
        rti
