; SPDX-License-Identifier: 0BSD
; The little that the MSX needs in assembly: the header, the way into main, and a copy at the VDP's own pace.

        .module start
        .globl _main, _wait_for_blank, _send_bytes, _send_name_rows, _name_row_gap
        .globl s__DATA, l__DATA, s__INITIALIZER, l__INITIALIZER, s__INITIALIZED

ENASLT      = 0x0024
RSLREG      = 0x0138
EXPTBL      = 0xFCC1
VDP_DATA    = 0x98
VDP_CONTROL = 0x99

; The BIOS's interrupt handler is slow, so we use mode 2. That takes the handler's address from a table, at a place
; that the bus decides, so all 257 bytes of the table are the same.
VECTORS     = 0xE000
HANDLER     = 0xE1E1
STACK       = 0xF380

; The linker keeps the areas in the order in which it first meets them: these in ROM, and from _DATA on in RAM.
        .area _CODE
        .area _HOME
        .area _INITIALIZER
        .area _GSINIT           ; SDCC adds code here that sets the static variables inside functions
set_statics:
        .area _GSFINAL
        ret
        .area _DATA
        .area _INITIALIZED

        .area _CODE
        .ascii "AB"
        .dw start, 0, 0, 0, 0, 0, 0

start:  di
        ld sp,#STACK
        call show_second_page
        ld hl,#s__DATA          ; C expects its variables to start at 0
        ld bc,#l__DATA - 1
        xor a
        call fill
        ld hl,#s__INITIALIZER   ; or at the values that it gave them
        ld de,#s__INITIALIZED
        ld bc,#l__INITIALIZER
        ld a,b
        or c
        jr z,1$
        ldir
1$:     ld hl,#VECTORS
        ld bc,#256
        ld a,#>HANDLER
        call fill
        ld a,#0xC3              ; jp
        ld (HANDLER),a
        ld hl,#vertical_blank
        ld (HANDLER + 1),hl
        ld a,#>VECTORS
        ld i,a
        im 2
        call set_statics
        jp _main

; The BIOS shows only the cartridge's first 16 KB. This gives 0x8000 the slot that 0x4000 has, with interrupts off.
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

; Writes A to BC + 1 bytes from HL on.
fill:   ld (hl),a
        ld d,h
        ld e,l
        inc de
        ldir
        ret

; void wait_for_blank(void)
; Interrupts are on only here, so none can come between the two halves of a write to the control port.
_wait_for_blank:
        in a,(VDP_CONTROL)      ; forget a blank that has already begun
        ei
        halt
        ret

vertical_blank:
        in a,(VDP_CONTROL)      ; reading the status ends the interrupt
        reti

; void send_bytes(uint8_t count, const uint8_t *bytes), with count in A and bytes in DE. A count of 0 sends 256.
; During the picture the VDP loses writes that come less than 29 T-states apart. This loop takes 29; OTIR takes 23.
_send_bytes:
        ex de,hl
        ld b,a
        ld c,#VDP_DATA
1$:     outi
        jp nz,1$
        ret

; void send_name_rows(uint8_t count, const uint8_t *first): count rows of 32 bytes, with name_row_gap between them.
_send_name_rows:
        ex de,hl
        ld de,(_name_row_gap)
        ld c,#VDP_DATA
1$:     ld b,#32
2$:     outi
        jp nz,2$
        add hl,de
        dec a
        jr nz,1$
        ret
