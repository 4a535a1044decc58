; SPDX-License-Identifier: 0BSD
; The little that the NES needs in assembly: the header, the way into main, and a copy that must fit in vertical blank.

        .export __STARTUP__ : absolute = 1
        .export _send_column
        .import _main, copydata
        .import _blanks, _column_page, _column_x, _left_tiles, _right_tiles, _attributes
        .importzp sreg

; The pointer to C's stack is sp in older versions of cc65 and c_sp in newer ones. In all, it lies just before sreg.
c_stack = sreg - 2

PPU_CONTROL = $2000
PPU_MASK    = $2001
PPU_STATUS  = $2002
PPU_ADDRESS = $2006
PPU_DATA    = $2007

        .segment "HEADER"
        .byte "NES", $1A, 2, 1
        .byte 1                 ; the two name tables lie side by side

        .segment "VECTORS"
        .addr vertical_blank, reset, ignore

        .code
reset:  sei
        ldx #$FF
        txs
        inx
        stx PPU_CONTROL
        stx PPU_MASK
        bit PPU_STATUS
@first: bit PPU_STATUS          ; the PPU ignores writes for its first frame, so wait for two blanks
        bpl @first
        txa
@clear: .repeat 8, page
        sta page * 256,x
        .endrepeat
        inx
        bne @clear
@second:
        bit PPU_STATUS
        bpl @second
        lda #>$0800
        sta c_stack+1
        jsr copydata
        jmp _main

vertical_blank:
        inc _blanks
ignore: rti

; Sends the column of cells that machine.c has prepared. It changes PPU_CONTROL and the scroll.
_send_column:
        lda #%10000100          ; step down a row after each write
        sta PPU_CONTROL
        ldy _column_page
        sty PPU_ADDRESS
        ldx _column_x
        stx PPU_ADDRESS
        .repeat 30, row
        lda _left_tiles + row
        sta PPU_DATA
        .endrepeat
        sty PPU_ADDRESS
        inx
        stx PPU_ADDRESS
        .repeat 30, row
        lda _right_tiles + row
        sta PPU_DATA
        .endrepeat

        iny                     ; the attributes are $3C0 into the name table, a byte for each 4x4 tiles
        iny
        iny
        txa
        lsr a
        lsr a
        ora #$C0
        clc
        .repeat 8, row
        sty PPU_ADDRESS
        sta PPU_ADDRESS
        ldx _attributes + row
        stx PPU_DATA
        adc #8
        .endrepeat
        rts
