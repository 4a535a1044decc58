; The map's picture. The chip cannot scroll, so the view moves by 8 pixels.
; SPDX-License-Identifier: 0BSD
;
; There are two name tables. When the camera has moved, the hidden one is drawn in two frames and then shown, so the
; picture never tears and the game keeps its speed.

HALF_ROWS       equ 12

; Sends all the patterns, and draws the picture at once.
redraw_scenery:
        xor a
        ld (scenery_stale),a
        ld hl,hk_patterns
        ld de,$3800
        ld bc,HK_PATTERNS_SIZE
        call send
        ld d,0                  ; each third of the picture has its own patterns and colours
next_third:
        ld hl,scenery_patterns
        ld bc,SCENERY_SIZE
        call send
        set 5,d
        ld hl,scenery_colours
        ld bc,SCENERY_SIZE
        call send
        ld a,d
        sub $20 - 8
        ld d,a
        cp $18
        jr c,next_third
        call aim_view
        call draw_upper_half
        jr draw_lower_half

scroll_scenery:
        ld a,(scenery_stale)
        or a
        jr nz,redraw_scenery
        ld a,(half_drawn)
        or a
        jr nz,draw_lower_half
        call aim_view
        ld bc,(view_y)
        or a
        sbc hl,bc
        jr nz,draw_upper_half
        ld hl,(view_x)
        sbc hl,de
        ret z

draw_upper_half:
        ld hl,(next_y)
        ld de,0
        call draw_half
        ld a,1
        ld (half_drawn),a
        ret

draw_lower_half:
        ld hl,(next_y)
        ld de,8 * HALF_ROWS
        add hl,de
        ld de,32 * HALF_ROWS
        call draw_half
        ld hl,next_x
        ld de,view_x
        ld bc,4
        ldir
        xor a
        ld (half_drawn),a
        ld a,(shown_table)
        xor 1
        ld (shown_table),a
        ret

; The next view is the camera's place in whole patterns, which DE and HL get too.
aim_view:
        ld de,(camera_x)
        ld a,e
        and $F8
        ld e,a
        ld (next_x),de
        ld hl,(camera_y)
        ld a,l
        and $F8
        ld l,a
        ld (next_y),hl
        ret

; HL from pixels to cells.
to_cells:
        ld b,4 - CELL_STEP
halve:  srl h
        rr l
        djnz halve
        ret

; Draws the rows from the map's pixel HL down, at DE in the hidden name table.
draw_half:
        ld a,e
        out ($99),a
        ld a,(shown_table)
        xor 1
        add a,a
        add a,a
        add a,d
        add a,$18 + $40
        out ($99),a
        ld a,l
        push af
        call to_cells
        ex de,hl
        ld hl,0
        ld bc,MAP_COLUMNS
        ld a,16
times_columns:
        add hl,hl
        sla e
        rl d
        jr nc,bit_done
        add hl,bc
bit_done:
        dec a
        jr nz,times_columns
        ld de,playground_cells
        add hl,de
        ex de,hl
        ld hl,(next_x)
        call to_cells
        add hl,de
        ex de,hl
        pop af
        and 8                   ; the lower half of a cell has the third and fourth tables
        rrca
        rrca
        add a,TILE_TABLES / 256
        ld h,a
        ld c,HALF_ROWS
draw_row:
        push de
        call send_row
        pop de
        ld a,h
        xor 2
        ld h,a
        and 2 - 2 * CELL_STEP
        jr nz,same_cells
        push hl
        ld hl,MAP_COLUMNS
        add hl,de
        ex de,hl
        pop hl
same_cells:
        dec c
        jr nz,draw_row
        ret

; Sends 32 patterns for the cells from DE on. H is the page of their left patterns, and the next has the right ones.
send_row:
        ld a,CELL_STEP
        or a
        ld b,32
        jr nz,send_singles
        ld b,16
        ld a,(next_x)
        and 8
        jr z,send_pairs
        dec b
        ld a,(de)
        inc de
        ld l,a
        inc h
        ld a,(hl)
        dec h
        out ($98),a
        call send_pairs
        inc b
send_singles:
        ld a,(de)
        inc de
        ld l,a
        ld a,(hl)
        out ($98),a
        djnz send_singles
        ret

send_pairs:
        ld a,(de)
        inc de
        ld l,a
        ld a,(hl)
        out ($98),a
        inc h
        ld a,(hl)
        dec h
        out ($98),a
        djnz send_pairs
        ret
