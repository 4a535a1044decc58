; What each dialect writes its own way.
        public awkward
awkward:
_awkward:
@again: ld a,low (table+1)
        ld h,high table + 1
        ld d,1 + high (table+200) - 2
        ld b,-3
        ld c,(COUNT+1)*2 | %00000001
        and ~COUNT
        xor COUNT xor 0Fh
        cp -1+COUNT
        ld a,BELOW
        ld de,BELOW*2
        ld a,'A'
        ld a,(table+-1)
        ld a,(ix)
        ld (iy+COUNT*2),COUNT & 1
        ld a,(ix+BELOW)
        ld a,(ix-1+COUNT)
        ld hl,(alias)
        ld hl,theirs+1
        ld h,high narrow
        ld l,low single
        ld (between),a
        jrx z,@again
        jrx c,@1
%for i = 1 .. 45
        ld a,(wide)
%end
        djnzx @again
@1:     call a_private_label_that_is_far_too_long_for_nesasm_and_even_for_sjasmplus_1
        ret
alias   equ wide+1
a_private_label_that_is_far_too_long_for_nesasm_and_even_for_sjasmplus_1:
@again: djnzx @again
a_private_label_that_is_far_too_long_for_nesasm_and_even_for_sjasmplus_2:
@again: jr nz,@again
        db low awkward, high awkward, -1, COUNT << 2 >> 1, 100 / COUNT
        dw awkward, alias, patterns, awkward+1, awkward+2, awkward+3, awkward+4, awkward+5, awkward+6, awkward+7
