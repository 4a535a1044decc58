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
HK_MARGIN equ 32
HK_PIECE equ 15
HK_RAISED equ 512               ; keeps the window's place from being negative
; A way's bit 0 is its axis, and bit 1 is set if it goes back.
HK_RIGHT equ 0
HK_DOWN equ 1
HK_LEFT equ 2
HK_UP equ 3
HK_NOTHING equ 255
; The members of hk_across and hk_down. Code that serves both has IX point at one.
HK_FIRST equ 0                  ; the moving box's first and last pixels in the window
HK_LAST equ 1
HK_FROM equ 2                   ; the same of the area that is being looked at
HK_TO equ 3
HK_PLACE equ 4                  ; the slot's position, a word
HK_HULL equ 6                   ; where the hull of all its frames starts in the window
HK_WINDOW equ 7                 ; the window's first cell, a word
HK_CORNER equ 9                 ; the first pixel of the cell that is being looked at
HK_WANTED equ 10                ; whole pixels to go: signed at first, and then without the sign
HK_HEADING equ 11               ; 0, or the speed's sign
HK_ANCHOR equ 12                ; a pixel that is free: its offset in the hull plus one, or 0
%if motion.settles.most
HK_SEED equ 13                  ; that pixel in the window
HK_FRAME_FIRST equ 14           ; the frame's box, while another is grown
HK_FRAME_LAST equ 15
HK_PUSH equ 16                  ; the pixels to push it, and the way
HK_BEST equ 18                  ; the better box's first and last, and its push
%end
%if motion.riders
HK_MOVED equ 22                 ; how far an actor has gone
HK_CARRIED equ 23               ; how far the body is to be taken
%end

; Points IX at the axis of way C.
;   keeps   A, BC, DE, HL
hk_axis_of:
    ld ix,hk_across
    bit 0,c
    ret z
    ld ix,hk_down
    ret

; Opens the window round the body, and lists the solid actors that are near.
;   in      HK_PLACE; HK_FIRST and HK_LAST, with the hull's start at HK_HULL
hk_open_window:
%for i = 0 .. 1
    %set from = motion.from[i]
    %set shift = map.shift[i]
    %set known = (from.same ? from.most : 0) + (shift.same ? shift.most : 0)
    ld hl,HK_RAISED - HK_MARGIN - 128 {known < 0 ? "-" : "+"} {abs(known)}
    %if !from.same
    ld a,({from.name})
    ld e,a
    ld d,0
    add hl,de
    %end
    %if !shift.same
    ld de,({shift.name})
    add hl,de
    %end
    ld de,({of(i, "PLACE")})
    add hl,de
    ld c,l
    %if map.count
    rr h                        ; the sum has 17 bits
    rr l
        %word_to_cells(1)
        %if map.mask.same
    ld de,0 - HK_RAISED / {map.mask.most + 1}
        %else
    ld de,0 - HK_RAISED / 8
    ld a,(hk_map_mask)
    and 8
    jr z,@lower_{axes[i]}
    ld e,256 - HK_RAISED / 16
@lower_{axes[i]}:
        %end
    add hl,de
    ld ({of(i, "WINDOW")}),hl
    %end
    ld a,c
    %with_setting("and", map.mask)
    or HK_MARGIN                ; the hull's new start: the box moves with it
    ld hl,{of(i, "HULL")}
    ld c,(hl)
    ld (hl),a
    sub c
    ld c,a
    ld hl,({of(i, "FIRST")})
    add a,l
    ld l,a
    ld a,c
    add a,h
    ld h,a
    ld ({of(i, "FIRST")}),hl
%end
%if motion.slopes.most
    ld a,({of(1, "WANTED")})    ; ground can matter as far down as one piece of the move, and a look beyond it
    cp HK_PIECE
    jr c,@depth
    ld a,HK_PIECE
@depth:
    add a,3
    ld (hk_depth),a
%end
%if motion.solids
    jp hk_gather_near
%else
    ret
%end

; Opens the window afresh, and finds the ground.
hk_reopen_window:
%if motion.slopes.most
    call hk_open_window
    jp hk_survey
%else
    jp hk_open_window
%end

; How much of a move the position has room for, before 0 or its maximum.
;   in      IX, C  axis and way; A  pixels
;   out     A  those that it can go; B  those that were asked for
;   keeps   C, DE, HL
hk_allowed:
    ld b,a
    ld a,(ix+HK_PLACE+1)
    bit 1,c
    jr nz,@back
%with_setting("cp", motion.last_page)
    ld a,(ix+HK_PLACE)
    cpl
    jr @page
@back:
    or a
    ld a,(ix+HK_PLACE)
@page:
    jr nz,@all
    cp b
    ret c
@all:
    ld a,b
    ret

; Moves the position, the hull and the box.
;   in      IX, C  axis and way; A  pixels
;   keeps   BC
hk_advance_body:
    or a
    ret z
    ld d,0
    bit 1,c
    jr z,@add
    neg
    dec d
@add:
    ld e,a
    add a,(ix+HK_PLACE)
    ld (ix+HK_PLACE),a
    ld a,d
    adc a,(ix+HK_PLACE+1)
    ld (ix+HK_PLACE+1),a
%for member in ["HULL", "FIRST", "LAST"]
    ld a,e
    add a,(ix+HK_{member})
    ld (ix+HK_{member}),a
%end
    ret
