%# SPDX-License-Identifier: 0BSD
%# strips, rows: the most that any mask has.
%include "pairs.inc"
%scratch("pairs", "hk_mask_a", 2, "pointer", "a's mask")
%scratch("pairs", "hk_mask_b", 2, "pointer", "b's")
%scratch("pairs", "hk_mask_columns", 1, "fast", "those of b's strip that are being compared")
%scratch("pairs", "hk_mask_skip_a", 2, "ram", "a's columns and rows before the shared rectangle")
%scratch("pairs", "hk_mask_skip_b", 2, "ram", "b's")
%scratch("pairs", "hk_mask_shared", 2, "ram", "that rectangle's spans")
%scratch("pairs", "hk_mask_height", 2, "ram", "of a's strips and b's, less one")
%scratch("pairs", "hk_mask_piece", 1, "ram", "how many columns are being compared, less one")
%scratch("pairs", "hk_mask_turns", 1, "ram", "how far b's strip is rotated to line up with a's")
%table("hk_bits_from", [255, 127, 63, 31, 15, 7, 3, 1, 0], "a strip's pixels from each column on")
%set sides = ["a", "b"]

%macro advance_mask(pointer)
    adc {pointer}
    sta {pointer}
    bcc @advanced{id}
    inc {pointer}+1
@advanced{id}:
%end

; Is a pixel set in the masks of both work boxes? It finds the rectangle that the boxes share, and cuts that into
; upright pieces that lie in one strip of each mask. Each row of a piece then takes one AND.
;   in      hk_mask_a, hk_mask_b
;   out     carry set if so
hk_masks:
    lda hk_pair_a_span+1        ; note the strips' heights before b is cut
    sta hk_mask_height
    lda hk_pair_b_span+1
    sta hk_mask_height+1
    ldx #1
@axis:
    lda hk_pair_b_from,x
    sta hk_mask_skip_b,x
    jsr hk_pair_measure         ; do the boxes overlap on this axis?
    bcc @miss
    cpy #0
    bne @miss
    cmp hk_pair_distance
    bcc @miss
    lda hk_pair_b_from,x        ; skip what was cut off b
    sbc hk_mask_skip_b,x
    sta hk_mask_skip_b,x
    lda hk_pair_distance        ; and what the box that starts first has before the other
    sbc hk_pair_b_span,x
    bcs @skip_a
    eor #$FF
    sec
    adc hk_mask_skip_b,x
    sta hk_mask_skip_b,x
    lda #0
@skip_a:
    sta hk_mask_skip_a,x
    lda hk_pair_distance        ; the rectangle ends where the first of them does
    cmp hk_pair_a_span,x
    bcc @span
    lda hk_pair_a_span,x
@span:
    sec
    sbc hk_mask_skip_a,x
    sta hk_mask_shared,x
    dex
    bpl @axis                   ; [[loop 2]] axes
    jmp @rows
@miss:
    clc
    rts
@rows:
%for side in sides
    lda hk_mask_skip_{side}+1        ; go down to {side}'s first shared row
    clc
    %advance_mask("hk_mask_{side}")
%end
@piece:
%for i = 0 .. 1
@strip_{sides[i]}:
    lda hk_mask_skip_{sides[i]}          ; go right to the strip of {sides[i]} that has the next column
    cmp #8
    bcc @in_strip_{sides[i]}
    sbc #8
    sta hk_mask_skip_{sides[i]}
    lda hk_mask_height{at(i)} ; with the carry, a whole strip
    %advance_mask("hk_mask_{sides[i]}")
    jmp @strip_{sides[i]}                ; [[loop {strips}]] strips
@in_strip_{sides[i]}:
%end
    cmp hk_mask_skip_a          ; the piece ends with either strip, or with the rectangle
    bcs @width
    lda hk_mask_skip_a
@width:
    eor #7
    cmp hk_mask_shared
    bcc @columns
    lda hk_mask_shared
@columns:
    sta hk_mask_piece
    ldx hk_mask_skip_b          ; find its columns in b's strip
    sec
    adc hk_mask_skip_b
    tay
    lda hk_bits_from,x
    eor hk_bits_from,y
    sta hk_mask_columns
    txa                         ; and the turns to the left that line them up with a's
    sec
    sbc hk_mask_skip_a
    and #7
    sta hk_mask_turns
    ldy hk_mask_shared+1
@row:
    lda (hk_mask_b),y           ; has b any pixel in this row of the piece?
    and hk_mask_columns
    beq @next_row
    ldx hk_mask_turns
    beq @compare
@turn:
    cmp #$80
    rol a
    dex
    bne @turn                   ; [[loop 7]]: a strip is 8 wide
@compare:
    and (hk_mask_a),y           ; and has a one of those?
    bne @hit
@next_row:
    dey
    bpl @row                    ; [[loop {rows}]] rows
%for side in sides
    lda hk_mask_skip_{side}          ; step over the piece in {side}
    sec
    adc hk_mask_piece
    sta hk_mask_skip_{side}
%end
    lda hk_mask_shared          ; carry is clear
    sbc hk_mask_piece
    sta hk_mask_shared
    jcs @piece                  ; [[loop {2 * strips}]] pieces: one for each strip of either mask
    rts
@hit:
    sec
    rts
