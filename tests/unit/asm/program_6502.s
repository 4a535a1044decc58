; A whole program that uses every directive of the built-in assembler.
WIDTH = 4
LATER = SOON + 1
SOON := 2
.macro store value, place
        .local skip
        lda #value
        beq skip
        sta place
skip:
.endmacro

.segment "HEADER"
        .byte "NES;", $1A, 'x', "y"
.zeropage
count:  .res 1
pointer: .res 2
.bss
        .res 3
        .align 256
buffer: .res WIDTH * 2
.code
        .globalzp late
        .export reset
reset:  LDA count
        lda pointer+1,X
        lda a:count
        lda buffer
        lda <buffer
        lda late
        lda LATER
        stx late,y
        store 1, count
        store WIDTH+1, buffer
@loop:  dex
        bne @loop
:       dey
        bne :-
        beq :++
:       nop
:       jmp (vectors)
other:
@loop:  bne @loop
.if WIDTH > 4
        .error "not this"
.elseif WIDTH = 4 && .defined(reset)
  .ifdef nothing
        brk
  .else
        clc
  .endif
.else
        sec
.endif
.ifndef nothing
        .include "included.inc"
.endif
        .pushseg
.rodata
table:  .repeat WIDTH, n
        .byte n * n
        .endrepeat
        .byte 1 | 2 & 4, 1 + 2 << 3, <$1234 + 1, >$1234 + 1, 3 & 1 = 1, ~1 & 3, 1 ^ 3, -1 + 2, 7 .mod 4, !0 + 1
        .res 2
        .res * - table - 12, $55
        .lobytes reset, other
        .hibytes reset, other
        .word *, *
        .align 8
        .incbin "included.inc"
        .popseg
        .assert <buffer = 0, error, "buffer is not aligned"
        rts
.zeropage
late:   .res 1
.segment "VECTORS"
vectors: .addr reset, other, table
