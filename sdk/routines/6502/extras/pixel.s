%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%macro add_to(pointer, done)
    adc {pointer}
    sta {pointer}
    bcc {done}
    inc {pointer}+1
{done}:
%end
%set pointers = ["hk_pointer", "hk_pointer_b"]
%set sides = ["a", "b"]

; Is a pixel set both in hk_a's mask, at hk_pointer, and in hk_b's, at hk_pointer_b?
;   out     carry set if so
hk_masks:
    lda hk_a_span+1
    sta hk_strip
    lda hk_b_span+1
    sta hk_strip+1
    lda hk_b_from
    sta hk_skip_b
    lda hk_b_from+1
    sta hk_skip_b+1
    jsr hk_cut
    bcc @miss
    ldx #1
@axis:                          ; find the shared rectangle: what to skip of each box, and its span
    jsr hk_overlap
    bcc @miss
    lda hk_b_from,x
    sbc hk_skip_b,x
    sta hk_skip_b,x
    lda hk_distance
    sbc hk_b_span,x
    bcs @skip_a
    eor #$FF
    sec
    adc hk_skip_b,x
    sta hk_skip_b,x
    lda #0
@skip_a:
    sta hk_skip_a,x
    lda hk_distance
    cmp hk_a_span,x
    bcc @span
    lda hk_a_span,x
@span:
    sec
    sbc hk_skip_a,x
    sta hk_length,x
    dex
    bpl @axis                   ; [[loop 2]]
    jmp @rows
@miss:
    clc
    rts
@rows:
%for i = 0 .. 1
    lda hk_skip_{sides[i]}+1
    clc
    %add_to(pointers[i], "@rows_" + sides[i])
%end
@piece:                         ; the next columns that lie in one strip of each mask
%for i = 0 .. 1
@strip_{sides[i]}:
    lda hk_skip_{sides[i]}
    cmp #8
    bcc @in_strip_{sides[i]}
    sbc #8
    sta hk_skip_{sides[i]}
    lda hk_strip{at[i]}                ; with the carry, the strip's height
    %add_to(pointers[i], "@next_strip_" + sides[i])
    jmp @strip_{sides[i]}                ; [[loop {(largest[0] + 7) / 8}]]
@in_strip_{sides[i]}:
%end
    cmp hk_skip_a
    bcs @width
    lda hk_skip_a
@width:
    eor #7
    cmp hk_length
    bcc @columns
    lda hk_length
@columns:
    sta hk_want                 ; the piece's span
    ldx hk_skip_b
    sec
    adc hk_skip_b
    tay
    lda hk_bits_from,x
    eor hk_bits_from,y
    sta hk_found                ; its columns in b's strip
    txa
    sec
    sbc hk_skip_a
    and #7
    sta hk_room                 ; the turns to the left that line them up with a's
    ldy hk_length+1
@row:
    lda (hk_pointer_b),y
    and hk_found
    beq @next_row
    ldx hk_room
    beq @compare
@turn:
    cmp #$80
    rol a
    dex
    bne @turn                   ; [[loop 7]]
@compare:
    and (hk_pointer),y
    bne @hit
@next_row:
    dey
    bpl @row                    ; [[loop {largest[1]}]]
%for side in sides
    lda hk_skip_{side}
    sec
    adc hk_want
    sta hk_skip_{side}
%end
    lda hk_length               ; carry is clear
    sbc hk_want
    sta hk_length
    jcs @piece                  ; [[loop {(largest[0] + 7) / 8 * 2}]]
    rts
@hit:
    sec
    rts
