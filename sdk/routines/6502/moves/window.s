%# SPDX-License-Identifier: 0BSD
%# The window, and moving the box in it. It asks for all the other shared templates.
%include "state.inc"
%declare_moving()
%if map.quick

; The quick ways make no look, so they borrow its bytes.
hk_goal = hk_free               ; where the position or the feet will be, if nothing is in the way
hk_excess = hk_way              ; how much of that is in the next cell
hk_last_cell = hk_corner        ; by axis, the last cell that the box covers
hk_own_index = hk_area          ; X, while it reads tiles
hk_own_cell = hk_area+1         ; and Y
hk_distance = hk_area           ; for a 12.4 position: the move, the goal's high byte, and its 256ths
hk_goal_hi = hk_area+2
hk_goal_sub = hk_area+3
    %if motion.slopes.most
hk_ramp = hk_area+1             ; on slopes: where the ground's shape is in hk_ramp_tops
hk_end = hk_area+2              ; the feet's last column
hk_seam = hk_area+3             ; their level where they leave their cell
hk_flip = hk_way                ; going left, this turns a column round
hk_above = hk_corner            ; the tile above the feet's
hk_rise = hk_corner             ; minus the pixels that they go up
    %end
%end

%note_terms()
; Opens the window afresh, round where the box now is.
hk_reopen_window:
%for edge = 0 .. 3
    lda hk_body+{edge}
    sec
    sbc hk_hull{at(edge & 1)}
    sta hk_body+{edge}
%end

; A move is worked out in a window of 256 by 256 pixels, so that every edge is one byte. The window starts on a cell's
; corner, a margin before the hull of the body's frames. A long move is made in pieces, each in a new window.
; This opens it, and lists the solid actors that are near.
;   in      hk_place; hk_body  the box, from the hull's corner
hk_open_window:
%for i = 0 .. 1
    %set n = axes[i]
    %set from = motion.from[i]
    %set shift = map.shift[i]
    %set lead = "HK_LEAD_" + upper(n)
    %declare_lead(i)
    %if !map.count
    lda #HK_MARGIN              ; with no map, any corner will do
    %else
    ; Y and A = the window's first pixel on {n}, raised.
    lda hk_place{at(i)}
        %if from.same && shift.same
    clc
    adc #<{lead}
    tay
    lda hk_place+{i + 2}
    adc #>{lead}
        %else
    sta hk_amount
    ldx #>{lead}
    lda #<{lead}
            %for part in (from.same ? [] : [from.name]) + (shift.same ? [] : [shift.name])
    clc
    adc {part}
    bcc @lead{id}
    inx
@lead{id}:
            %end
    tay
    txa
            %if !shift.same
    clc
    adc {shift.name}+1
            %end
    tax
    tya
    clc
    adc hk_amount
    tay
    txa
    adc hk_place+{i + 2}
        %end
        %if is_snug(i)
            %set firsts = []
            %for page = -2 .. 256 / page_cells() - 2
                %set firsts = firsts + [page * page_cells() & 255]
            %end
            %table("hk_raised_cells", firsts, "by a raised pixel's high byte: the first cell there")
    bcs @beyond_{n}
    cmp #HK_PAGE_BEYOND_{upper(n)}
    bcc @page_{n}
@beyond_{n}:
    lda #HK_PAGE_BEYOND_{upper(n)}
@page_{n}:
    tax
    tya
            %to_cells("")
    ora hk_raised_cells,x
    sta hk_window{at(i)}
    tya
        %else
    ror a                       ; the sum has 17 bits
    sta hk_window_hi{at(i)}
    tya
    tax
    ror a
            %for bit = 2 .. cell_bits()
    lsr hk_window_hi{at(i)}
    ror a
            %end
            %if !map.mask.same
    ldy hk_map_mask
    cpy #7
    beq @small_{n}
    lsr hk_window_hi{at(i)}
    ror a
@small_{n}:
            %end
    sta hk_window{at(i)}
    txa
        %end
    and {byte_of(map.mask)}
    ora #HK_MARGIN
    %end
    sta hk_hull{at(i)}          ; the box moves with the hull's corner
    tax
    clc
    adc hk_body{at(i)}
    sta hk_body{at(i)}
    txa
    clc
    adc hk_body+{i + 2}
    sta hk_body+{i + 2}
%end
%if motion.solids
    jmp hk_gather_near
%else
    rts
%end

; How much of a move the position has room for, before 0 or its maximum.
;   in      X  way; A  pixels
;   out     A  those that it can go; hk_amount  those that were asked for
;   keeps   X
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
    lda hk_place-2,x
@least:
    cmp hk_amount
    bcc @all
    lda hk_amount
@all:
    rts

; Moves the position, the hull and the box.
;   in      X  way; A  pixels
hk_advance_body:
    cpx #HK_LEFT
    bcc @signed
    eor #$FF
    adc #0                      ; the carry is set, so this negates
@signed:
    cpx #HK_RIGHT
    beq hk_advance_x
    cpx #HK_LEFT
    jne hk_advance_y
%for i = 0 .. 1

; The same on {axes[i]}, by the signed pixels in A.
hk_advance_{axes[i]}:
    tax
    bpl @add
    dec hk_place+{i + 2}
@add:
    clc
    adc hk_place{at(i)}
    sta hk_place{at(i)}
    bcc @placed
    inc hk_place+{i + 2}
@placed:
    %for name in ["hk_hull" + at(i), "hk_body" + at(i), "hk_body+{i + 2}"]
    txa
    clc
    adc {name}
    sta {name}
    %end
    rts
%end
