%# SPDX-License-Identifier: 0BSD
%# body.
%include "pairs.inc"
%declare_point()
%prototype("uint8_t", "{body.name}_point(uint8_t slot, uint16_t x, uint16_t y)", "1 if the pixel is in the slot's box, or else 0.")
%set g = body.group

; Is a pixel in a slot's box? On each axis, the pixel less the box's first must be from 0 to the box's span.
;   in      X  slot; hk_x, hk_y  the pixel, each a word
;   out     carry set if so
;   keeps   X
%entry(body.name + "_point")
%if g.stride > 1
    stx hk_pair_slot
%end
%if g.last < 65535
    %name_last_page(g)
    lda hk_x+1                  ; the box is cut off where the field ends
    ora hk_y+1
    cmp #HK_{g.upper}_LAST_PAGE+1
    jcs @miss
%end
%enter_slot(g, "x")
%find_box(body, "x", "@miss")
%for i = 0 .. 1
    %set n = axes[i]
    %load_position(g, i, "x", "hk_pair_a_lo", "hk_pair_a_hi")
    lda hk_{n}                    ; from the slot's {n} to the pixel's, which must be less than 256 either way
    sec
    sbc hk_pair_a_lo
    sta hk_pair_distance
    lda hk_{n}+1
    sbc hk_pair_a_hi
    bcs @ahead_{n}
    cmp #$FF
    jne @miss
    lda hk_pair_distance
    sbc {box_from(body, i, "y")} ; the box's offset plus 128
    bcs @near_{n}
    jcc @miss
@ahead_{n}:
    jne @miss
    lda hk_pair_distance
    sbc {box_from(body, i, "y")}
    jcs @miss
@near_{n}:
    eor #$80                    ; now the distance from the box's first pixel
    clc
    sbc {box_span(body, i, "y")} ; its size less one
    jcs @miss
%end
%for answer in ["sec", "clc"]
    %if answer == "clc"
@miss:
    %end
    %if g.stride > 1
    ldx hk_pair_slot
    %end
    {answer}
    rts
%end
%if wrappers

; Its C entry point.
_{body.name}_point:
    %take_point()
    jsr popa
    tax
    jsr {body.name}_point
    %return_carry()
%end
