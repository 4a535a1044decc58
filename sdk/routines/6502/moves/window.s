%# SPDX-License-Identifier: 0BSD
%# The window, and moving the box in it. It asks for all the other shared templates.
%include "state.inc"
%constant("HK_TOUCH_LEFT", 1, "a side of the box met something")
%constant("HK_TOUCH_RIGHT", 2, "")
%constant("HK_TOUCH_TOP", 4, "")
%constant("HK_TOUCH_BOTTOM", 8, "")
%constant("HK_TOUCH_LIMIT", 16, "the position is at 0 or its maximum, and went no further")
%constant("HK_TOUCH_CRUSHED", 32, "a solid actor leaves a stepping body no room")
%for name in ["look", "travel", "queries"] + (motion.settles.most ? ["settle"] : []) + (motion.slopes.most ? ["ground", "walk"] : []) + (motion.solids ? ["solids"] : []) + (motion.riders ? ["carry"] : [])
    %share("moves/{name}")
%end

; A move is worked out in a window of 256 by 256 pixels, so that every edge is one byte. The window starts on a cell's
; corner, a margin before the hull of the body's frames. A long move is made in pieces, each in a new window.
HK_MARGIN = 32
HK_PIECE = 15
HK_RAISED = 512                 ; keeps the window's place from being negative
; A way's bit 0 is its axis. It is also the index of the edge that an obstacle shows to a box that comes that way.
HK_RIGHT = 0
HK_DOWN = 1
HK_LEFT = 2
HK_UP = 3
HK_NOTHING = 255

; Opens the window round the body, and lists the solid actors that are near.
;   in      hk_place; hk_body, with the hull's corner at hk_hull
hk_open_window:
%for i = 0 .. 1
    %set from = motion.from[i]
    %set shift = map.shift[i]
    %set lead = "HK_RAISED - HK_MARGIN - 128"
    %if from.same && shift.same
        %set lead = "{lead} {from.most + shift.most < 0 ? "-" : "+"} {abs(from.most + shift.most)}"
    lda #<({lead})
    ldx #>({lead})
    %else
        %if shift.same
            %set lead = "{lead} {shift.most < 0 ? "-" : "+"} {abs(shift.most)}"
    lda #<({lead})
    ldx #>({lead})
        %else
    lda #<({lead})
    clc
    adc {shift.name}
    tay
    lda #>({lead})
    adc {shift.name}+1
    tax
    tya
        %end
    clc
    adc {byte_of(from)}
    bcc @lead_{axes[i]}
    inx
@lead_{axes[i]}:
    %end
    clc
    adc hk_place{at(i)}
    %if map.count
    tay
    txa
    adc hk_place+{i + 2}
    ror a                       ; the sum has 17 bits
    sta hk_window+{i + 2}
    tya
    tax
    ror a
        %for bit = 2 .. cell_bits()
    lsr hk_window+{i + 2}
    ror a
        %end
        %if !map.mask.same
    ldy hk_map_mask
    cpy #7
    beq @small_{axes[i]}
    lsr hk_window+{i + 2}
    ror a
@small_{axes[i]}:
        %end
    sta hk_window{at(i)}
    txa
    %end
    and {byte_of(map.mask)}
    ora #HK_MARGIN
    tax                         ; the hull's new corner: the box moves with it
    sec
    sbc hk_hull{at(i)}
    stx hk_hull{at(i)}
    tax
    clc
    adc hk_body{at(i)}
    sta hk_body{at(i)}
    txa
    clc
    adc hk_body+{i + 2}
    sta hk_body+{i + 2}
%end
%if motion.slopes.most
    lda hk_wanted+1             ; ground can matter as far down as one piece of the move, and a look beyond it
    cmp #HK_PIECE
    bcc @depth
    lda #HK_PIECE
@depth:
    clc
    adc #3
    sta hk_depth
%end
%if motion.solids
    jmp hk_gather_near
%else
    rts
%end

; Opens the window afresh, and finds the ground.
hk_reopen_window:
%if motion.slopes.most
    jsr hk_open_window
    jmp hk_survey
%else
    jmp hk_open_window
%end

; How much of a move the position has room for, before 0 or its maximum.
;   in      X  way; A  pixels
;   out     A  those that it can go
;   keeps   X
%scratch("motion", "hk_amount", 1, "ram", "")
hk_allowed:
    sta hk_amount
    cpx #HK_LEFT
    bcs @back
    ldy hk_place+2,x
    cpy {byte_of(motion.last_page)}
    bne @all
    lda hk_place,x
    eor #$FF
    jmp @least
@back:
    ldy hk_place,x              ; X is 2 more than the axis, so this is the high byte
    bne @all
    txa
    and #1
    tay
    lda hk_place,y
@least:
    cmp hk_amount
    bcc @all
    lda hk_amount
@all:
    rts

; Moves the position, the hull and the box.
;   in      X  way; A  pixels
hk_advance_body:
    ldy #0
    cpx #HK_LEFT
    bcc @add
    dex
    dex
    eor #$FF
    adc #0                      ; the carry is set, so this negates
    beq @done
    dey
@add:
    sta hk_amount
    adc hk_place,x
    sta hk_place,x
    tya
    adc hk_place+2,x
    sta hk_place+2,x
%for name in ["hk_hull", "hk_body", "hk_body+2"]
    lda hk_amount
    clc
    adc {name},x
    sta {name},x
%end
@done:
    rts
