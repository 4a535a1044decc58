; Starts the C program.
; SPDX-License-Identifier: 0BSD

        .export __STARTUP__: absolute = 1       ; keeps cc65's own start-up code out
        .export _machine_show_frame := show_frame
        .import _main, copydata, HK_OAM, __STACK_START__, __STACK_SIZE__
        .include "zeropage.inc"
        .include "startup.inc"

; The pointer to C's stack is sp in older versions of cc65 and c_sp in newer ones. In all, it lies just before sreg.
c_stack = sreg - 2

start:  lda #<(__STACK_START__ + __STACK_SIZE__)
        sta c_stack
        lda #>(__STACK_START__ + __STACK_SIZE__)
        sta c_stack+1
        jsr copydata            ; the first values of variables, from ROM
        jmp _main
