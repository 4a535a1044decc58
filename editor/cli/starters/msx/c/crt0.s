; The cartridge's header, the start of the C program, and its calls to the BIOS.
; SPDX-License-Identifier: 0BSD

        .module crt0
        .globl _main, l__DATA, s__DATA, l__INITIALIZER, s__INITIALIZER, s__INITIALIZED

WRTVDP  = 0x0047
LDIRVM  = 0x005C
INIGRP  = 0x0072
WRTPSG  = 0x0093
GTSTCK  = 0x00D5
GTTRIG  = 0x00D8
RSLREG  = 0x0138
ENASLT  = 0x0024
EXPTBL  = 0xFCC1
HIMEM   = 0xFC4A

; The linker lays areas out in the order in which it meets them, so this file is linked first.
        .area _CODE
        .area _HOME
        .area _INITIALIZER
        .area _GSINIT
        .area _GSFINAL
        .area _DATA
        .area _INITIALIZED
        .area _HEAP

        .area _CODE
        .ascii "AB"
        .dw start, 0, 0, 0, 0, 0, 0

start:  ld sp,(HIMEM)
        call show_second_page
        ld hl,#s__DATA          ; variables start as 0...
        ld bc,#l__DATA
clear:  ld (hl),#0
        cpi
        jp pe,clear
        ld bc,#l__INITIALIZER   ; ...or with a value from ROM
        ld a,b
        or c
        jr z,run
        ld hl,#s__INITIALIZER
        ld de,#s__INITIALIZED
        ldir
run:    call initialise
        ei
        jp _main

; The BIOS shows only the cartridge's first 16 KB. This gives 0x8000 the slot that 0x4000 has.
show_second_page:
        call RSLREG
        rrca
        rrca
        and #3                  ; the primary slot
        ld c,a
        ld b,#0
        ld hl,#EXPTBL
        add hl,bc
        ld a,(hl)
        and #0x80               ; set if it has sub-slots
        or c
        ld c,#4
        add hl,bc               ; four bytes on is the copy of its sub-slot register
        ld c,a
        ld a,(hl)
        and #0x0C
        or c
        ld h,#0x80
        jp ENASLT

; bios.h declares these. A first argument comes in A or HL, and a second in L or DE. SDCC needs IX kept.

_bios_screen_2::
        push ix
        call INIGRP
        pop ix
        ret

_bios_set_vdp::
        ld c,a
        ld b,l
        jp WRTVDP

_bios_set_psg::
        ld e,l
        jp WRTPSG

_bios_stick::
        push ix
        call GTSTCK
        pop ix
        ret

_bios_trigger::
        push ix
        call GTTRIG
        pop ix
        ret

_bios_send::
        pop af                  ; the return address; under it is the third argument
        pop bc
        push af
        jp LDIRVM

_bios_wait_for_blank::
        ei
        halt
        ret

; SDCC adds to this area the code that gives variables their first values.
        .area _GSINIT
initialise:
        .area _GSFINAL
        ret
