; An UNROM game with each level in a bank of its own. It asks every level what lies at one pixel.
; SPDX-License-Identifier: 0BSD

        .include "levels.s"

LEVELS = 3
PROBE = 24                      ; the pixel's column and row

        .segment "HEADER"
        .byte "NES", $1A, 4, 0, $20

        .bss
found:  .res LEVELS             ; the flags there, by level
level:  .res 1

        .rodata
banks:  .byte <.bank(meadow_cells), <.bank(canopy_cells), <.bank(tower_cells)

        .code
; Switches in a level's bank, and chooses its map. The bank must be in whenever a map routine runs.
;   in      X  the level
enter_level:
        lda banks,x
        sta banks,x             ; the ROM drives the bus too, so write where it has the same value
        txa
        jmp hk_map_select

reset:  ldx #$FF
        txs
        ldx #LEVELS - 1
@level: stx level
        jsr enter_level
        lda #PROBE
        sta hk_x
        sta hk_y
        lda #0
        sta hk_x+1
        sta hk_y+1
        jsr hk_map_at
        ldx level
        sta found,x
        dex
        bpl @level
@idle:  jmp @idle

ignore: rti

        .segment "VECTORS"
        .addr ignore, reset, ignore
