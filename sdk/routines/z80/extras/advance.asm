%# SPDX-License-Identifier: 0BSD
%include "common.inc"

; Moves a position, and adds what stopped it to hk_touched.
;   in      HL  position; B  signed speed; C  the same without its sign; A  free pixels
;           E  HK_TOUCH_RIGHT or HK_TOUCH_BOTTOM
;   out     HL  position
hk_advance:
    cp c
    jr nc,@free
    ld c,a
    jr @go
@free:
    ld e,0
@go:
    ld a,l
    bit 7,b
    jr nz,@back
    add a,c
    ld l,a
    jr nc,@report
    ld a,(hk_field_hi)
    sub h
    jr z,@at_end
    inc h
    jr @report
@at_end:
    ld l,$FF
@limit:
    ld e,HK_TOUCH_LIMIT
    jr @report
@at_start:
    ld l,a
    jr @limit
@back:
    srl e                       ; the opposite side is the next lower bit
    sub c
    ld l,a
    jr nc,@report
    ld a,h
    or a
    jr z,@at_start
    dec h
@report:
    ld a,(hk_touched)
    or e
    ld (hk_touched),a
    ret
