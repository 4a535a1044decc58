%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%set pointers = ["hk_pointer", "hk_pointer_b"]

; Is a pixel set both in hk_a's mask, at hk_pointer, and in hk_b's, at hk_pointer_b?
;   out     carry set if so
hk_masks:
    ld hl,hk_b_box
    ld de,hk_whole_box
    ld bc,4
    ldir                        ; [[loop 4]]
    call hk_cut
    ccf
    ret nc
%for i = 1 .. 0 step -1
    %set n = axes[i]
    call hk_overlap_{n}           ; find the shared rows or columns: E and D to skip of a and b, and a span of C
    ret nc
    ld bc,(hk_b_box{box_at[i]})
    ld a,(hk_whole_box{box_at[i]})
    cpl
    adc a,c
    ld d,a
    ld a,l
    sub b
    ld e,a
    jr nc,@span_{n}
    ld a,d
    sub e
    ld d,a
    ld e,0
@span_{n}:
    ld a,(hk_a_box+{2 * i + 1})
    cp l
    jr c,@shared_{n}
    ld a,l
@shared_{n}:
    sub e
    ld c,a
    %if i == 1
    inc a
    ld (hk_lines),a
    ld b,0
        %for side = 0 .. 1
    ld hl,({pointers[side]})
    ld c,{side ? "d" : "e"}
    add hl,bc
    ld ({pointers[side]}),hl
        %end
    %end
%end
@piece:                         ; the next columns that lie in one strip of each mask
%for side = 0 .. 1
    %set skip = side ? "d" : "e"
@strip_{skip}:
    ld a,{skip}
    sub 8
    jr c,@in_strip_{skip}
    ld {skip},a
    ld hl,({pointers[side]})
    ld a,({side ? "hk_whole_box" : "hk_a_box"}+3)
    scf
    adc a,l
    ld l,a
    adc a,h
    sub l
    ld h,a
    ld ({pointers[side]}),hl
    jr @strip_{skip}                 ; [[loop {(largest[0] + 7) / 8}]]
@in_strip_{skip}:
%end
    ld a,e
    cp d
    jr nc,@width
    ld a,d
@width:
    xor 7
    cp c
    jr c,@columns
    ld a,c
@columns:
    inc a
    ld b,a                      ; the piece's width
    push bc
    push de
    ld a,d
    %index("hk_bits_from")
    ld a,(hl)
    ld c,b
    ld b,0
    add hl,bc
    xor (hl)
    ld (hk_found),a             ; its columns in b's strip
    ld a,d
    sub e
    and 7
    ld c,a                      ; the turns to the left that line them up with a's
    ld a,(hk_lines)
    ld b,a
    ld de,(hk_pointer)
    ld hl,(hk_pointer_b)
@row:
    ld a,(hk_found)
    and (hl)
    jr z,@next_row
    bit 0,c
    jr z,@by_two
    rlca
@by_two:
    bit 1,c
    jr z,@by_four
    rlca
    rlca
@by_four:
    bit 2,c
    jr z,@compare
    rlca
    rlca
    rlca
    rlca
@compare:
    ex de,hl
    and (hl)
    ex de,hl
    jr nz,@hit
@next_row:
    inc hl
    inc de
    djnz @row                   ; [[loop {largest[1]}]]
    pop de
    pop bc
%for skip in ["e", "d"]
    ld a,{skip}
    add a,b
    ld {skip},a
%end
    ld a,c
    sub b
    ld c,a
    jrx nc,@piece               ; [[loop {(largest[0] + 7) / 8 * 2}]]
    or a
    ret
@hit:
    pop de
    pop bc
    scf
    ret
