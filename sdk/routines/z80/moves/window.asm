%# SPDX-License-Identifier: 0BSD
%# The window, and moving the box in it. It asks for all the other shared templates.
%include "state.inc"
%declare_moving()

%# Adds A, which E has too, to the box's first and last pixels on axis `i`. HL is lost.
%macro add_to_box(i)
    ld hl,({of(i, "FIRST")})
    add a,l
    ld l,a
    ld a,e
    add a,h
    ld h,a
    ld ({of(i, "FIRST")}),hl
%end

; The members of hk_x_axis and hk_y_axis. Code that serves both has IX point at one.
HK_FIRST equ 0                  ; the moving box's first and last pixels in the window
HK_LAST equ 1
HK_FROM equ 2                   ; the same of the area that is being looked at
HK_TO equ 3
HK_PLACE equ 4                  ; the slot's position, a word
HK_HULL equ 6                   ; where the hull of all its frames starts in the window
HK_WINDOW equ 7                 ; the window's first cell, a word
HK_WANTED equ 9                 ; whole pixels to go, signed
HK_HEADING equ 10               ; 0, or the speed's sign
%if motion.push
HK_ANCHOR equ 11                ; a pixel that is free: its offset in the hull plus one, or 0
HK_SEED equ 12                  ; that pixel in the window
HK_FRAME_FIRST equ 13           ; the frame's box, while another is grown
HK_FRAME_LAST equ 14
HK_PUSH equ 15                  ; the pixels to push it, and the way
HK_BEST equ 17                  ; the better box's first and last, and its push
%end
%if motion.riders
HK_MOVED equ 21                 ; how far an actor has gone
HK_CARRIED equ 22               ; how far the body is to be taken
%end

%if map.quick && motion.slopes.most

; A stroll makes no look, so it borrows its bytes.
hk_first_cell equ hk_way        ; the top cell of the column before the feet's
hk_above equ hk_free            ; the tile above the feet's
hk_floor_row equ hk_free        ; the top of the next column's first floor
hk_goal equ hk_level            ; the feet's last level, if they stay in their cell
hk_seam equ hk_level+1          ; their level where they leave it
%end

; Points IX at the axis of way C.
;   keeps   A, BC, DE, HL
hk_axis_of:
    ld ix,hk_x_axis
    bit 0,c
    ret z
    ld ix,hk_y_axis
    ret

%note_terms()
; Opens the window afresh, round where the box now is.
hk_reopen_window:
%for i = 0 .. 1
    ld a,({of(i, "HULL")})
    neg
    ld e,a
    %add_to_box(i)
%end

; A move is worked out in a window of 256 by 256 pixels, so that every edge is one byte. The window starts on a cell's
; corner, a margin before the hull of the body's frames. A long move is made in pieces, each in a new window.
; This opens it, and lists the solid actors that are near.
;   in      HK_PLACE; HK_FIRST and HK_LAST, from the hull's start
hk_open_window:
%for i = 0 .. 1
    %set n = axes[i]
    %set from = motion.from[i]
    %set shift = map.shift[i]
    %if !map.count
    ld a,HK_MARGIN              ; with no map, any corner will do
    %else
        %declare_lead(i)
    ld hl,HK_LEAD_{upper(n)}             ; HL = the window's first pixel on {n}, raised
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
        %if is_snug(i)
    ld a,h
    jr c,@beyond_{n}
    cp HK_PAGE_BEYOND_{upper(n)}
    jr c,@page_{n}
@beyond_{n}:
    ld a,HK_PAGE_BEYOND_{upper(n)}
@page_{n}:
    sub HK_RAISED / 256
    xor c                       ; the page's bits take the place of those within a cell
    and {map.mask.value}
    xor c
            %repeat("rrca", cell_bits())
    ld ({of(i, "WINDOW")}),a
        %else
    rr h                        ; the sum has 17 bits
    rr l
            %word_to_cells(1)
            %if map.mask.same
    ld de,0 - HK_RAISED / HK_CELL_SIDE
            %else
    ld de,0 - HK_RAISED / 8
    ld a,(hk_map_mask)
    and 8
    jr z,@lower_{n}
    ld e,256 - HK_RAISED / 16
@lower_{n}:
            %end
    add hl,de
    ld ({of(i, "WINDOW")}),hl
        %end
    ld a,c
        %with_setting("and", map.mask)
    or HK_MARGIN
    %end
    ld ({of(i, "HULL")}),a      ; the box moves with the hull's start
    ld e,a
    %add_to_box(i)
%end
%if motion.solids
    jp hk_gather_near
%else
    ret
%end

; How much of a move the position has room for, before 0 or its maximum.
;   in      C  way; A  pixels
;   out     A  those that it can go; B  those that were asked for
;   keeps   C, DE
hk_allowed:
    ld b,a
    ld hl,({of(0, "PLACE")})
    bit 0,c
    jr z,@axis
    ld hl,({of(1, "PLACE")})
@axis:
    ld a,h
    bit 1,c
    jr nz,@back
%with_setting("cp", motion.last_page)
    ld a,l
    cpl
    jr @page
@back:
    or a
    ld a,l
@page:
    jr nz,@all
    cp b
    ret c
@all:
    ld a,b
    ret

; Moves the position, the hull and the box.
;   in      C  way; A  pixels
;   keeps   BC
hk_advance_body:
    bit 1,c
    jr z,@signed
    neg
@signed:
    bit 0,c
    jrx nz,hk_advance_y
%for i = 0 .. 1

; The same on {axes[i]}, by the signed pixels in A.
hk_advance_{axes[i]}:
    ld e,a
    rla
    sbc a,a
    ld d,a
    ld hl,({of(i, "PLACE")})
    add hl,de
    ld ({of(i, "PLACE")}),hl
    ld hl,{of(i, "HULL")}
    ld a,(hl)
    add a,e
    ld (hl),a
    ld a,e
    %add_to_box(i)
    ret
%end
