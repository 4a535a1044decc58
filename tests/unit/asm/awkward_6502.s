; What each dialect writes its own way.
        .export awkward
awkward:
_awkward:
@again: lda #<(table+1)
        ldx #>table+1
        ldy #-3
        lda #(COUNT+1)*2 | %00000001
        and #<~COUNT
        eor #COUNT^$0F
        lda #BELOW
        lda #'A'
        lda (COUNT+1)*2
        lda table+-1,x
        lda a:tiny
        lda tiny,y
        lda alias
        lda theirs,x
        lda their_tiny
        sta narrow+1
        sta single
        sta between
        asl
        jeq @again
        jcs @1
%for i = 1 .. 45
        inc wide
%end
        jmi @again
@1:     jsr a_private_label_that_is_far_too_long_for_nesasm_and_even_for_sjasmplus_1
        rts
alias = tiny+1
a_private_label_that_is_far_too_long_for_nesasm_and_even_for_sjasmplus_1:
@again: bne @again
a_private_label_that_is_far_too_long_for_nesasm_and_even_for_sjasmplus_2:
@a_local_label_that_is_too_long_for_nesasm:
        bne @a_local_label_that_is_too_long_for_nesasm
        .byte <awkward, >awkward, -1, COUNT << 2 >> 1, 100 / COUNT
        .word awkward, alias, patterns, awkward+1, awkward+2, awkward+3, awkward+4, awkward+5, awkward+6, awkward+7
