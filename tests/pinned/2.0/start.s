; Runs game.c as an MSX cartridge, and leaves its result at $F000, with a 1 after it.
        .area _HEADER (ABS)
        .org 0x4000
        .ascii "AB"
        .dw start
        .ds 12
start:  di
        ld sp,#0xF000
        xor a
        ld (0xF001),a
        call _main
        ld d,#1
        ld (0xF000),de
stop:   jr stop
        .area _CODE
        .area _DATA
