; The map's picture, which scrolls every way.
; SPDX-License-Identifier: 0BSD
;
; The cartridge has four name tables: a ring of 512 by 480 pixels, cut into strips of 128 by 16. Each place in the ring
; remembers which strip of the map it holds. Every frame, up to two near the camera that hold the wrong one are drawn.

RING_ROWS    = 30
ROW_MARGIN   = 5                ; rows kept ready above the picture, and below it
NO_ROW       = 255

; A strip that waits for the vertical blank.
STRIP_ADDRESS    = 0            ; high byte first
STRIP_TOP        = 2
STRIP_BOTTOM     = 18
STRIP_ATTRIBUTES = 34           ; the low byte of their address, and four of them
STRIP_SIZE       = 39

top_lefts     = tile_tables
top_rights    = tile_tables + $100
bottom_lefts  = tile_tables + $200
bottom_rights = tile_tables + $300
sub_palettes  = tile_tables + $400

        .zeropage
upper_cells: .res 2
lower_cells: .res 2
row:         .res 1
ring_row:    .res 1
strip:       .res 1
first_strip: .res 1
rows_left:   .res 1

        .bss
held_strip:  .res 4 * RING_ROWS
held_row:    .res 4 * RING_ROWS
attributes:  .res 256           ; as the four name tables have them
palettes:    .res 8             ; of one strip's blocks
queue:       .res 2 * STRIP_SIZE

        .code
; Draws all that is near the camera, with the picture off.
redraw_scenery:
        lda #0
        sta PPU_CONTROL
        sta PPU_MASK
        sta queued
        ldx #4 * RING_ROWS - 1
        lda #NO_ROW
@forget:
        sta held_row,x
        dex
        bpl @forget
        jsr send_palettes
        jsr find_strips
        jsr send_strips
        lda #0
        sta scenery_stale
        bit PPU_STATUS
        lda #%10000000
        sta PPU_CONTROL
        rts

; Sets the scroll, and queues strips. While the scenery is stale it sends them too.
find_strips:
        lda camera_x
        sta scroll
        cmp #64                 ; four strips from 64 pixels to the left reach 64 beyond the right
        lda camera_x+1
        sbc #0
        bcs @left
        lda #0
        beq @first
@left:  sta scratch
        lda camera_x
        sbc #64
        asl a
        lda scratch
        rol a
@first: sta first_strip

        lda camera_y+1
        sta scratch
        lda camera_y
        ldx #4
@to_row:
        lsr scratch
        ror a
        dex
        bne @to_row
        pha
        jsr set_scroll
        pla
        sec
        sbc #ROW_MARGIN
        bcs @top
        lda #0
@top:   sta row
        jsr to_ring
        sta ring_row
        lda #16 + 2 * ROW_MARGIN
        sta rows_left

@row:   lda first_strip
        sta strip
@strip: lda strip
        and #3
        sta scratch
        lda ring_row
        asl a
        asl a
        ora scratch
        tax
        lda strip
        cmp held_strip,x
        bne @wrong
        lda row
        cmp held_row,x
        beq @right
@wrong: lda strip
        sta held_strip,x
        lda row
        sta held_row,x
        jsr queue_strip
        lda queued
        cmp #2 * STRIP_SIZE
        bcc @right
        lda scenery_stale
        beq @done
        jsr send_strips
@right: inc strip
        lda strip
        cmp #<MAP_STRIPS
        bcs @next_row
        eor first_strip
        and #3
        bne @strip
@next_row:
        inc ring_row
        lda ring_row
        jsr to_ring
        sta ring_row
        inc row
        lda row
        cmp #<MAP_ROWS
        bcs @done
        dec rows_left
        bne @row
@done:  rts

; A modulo RING_ROWS.
to_ring:
        sec
@less:  sbc #RING_ROWS
        bcs @less
        adc #RING_ROWS
        rts

; Ring row A, as a row of its name table. Carry is set for the lower two.
to_table:
        cmp #RING_ROWS / 2
        bcc @upper
        sbc #RING_ROWS / 2
@upper: rts

; A is the camera's row.
set_scroll:
        jsr to_ring
        jsr to_table
        php
        asl a
        asl a
        asl a
        asl a
        eor camera_y
        and #$F0
        eor camera_y
        sta scroll+1
        lda camera_x+1
        and #1
        plp
        bcc @table
        ora #2
@table: sta scroll+2
        rts

queue_strip:
        lda strip
        sta upper_cells
        lda #0
        ldx #<(3 + CELL_STEP)
@times: asl upper_cells
        rol a
        dex
        bne @times
        tay
        ldx row
        lda upper_cells
        adc row_cells_lo,x
        sta upper_cells
        tya
        adc row_cells_hi,x
        tay
        lda upper_cells
        clc
        adc #<playground_cells
        sta upper_cells
        tya
        adc #>playground_cells
        sta upper_cells+1
        lda upper_cells
        adc #<(CELL_STEP * MAP_COLUMNS)
        sta lower_cells
        lda upper_cells+1
        adc #>(CELL_STEP * MAP_COLUMNS)
        sta lower_cells+1

        lda #0
        sta scratch             ; the block
        sta scratch+1           ; its first cell
@block: ldy scratch+1
        lda (upper_cells),y
        tay
        ldx scratch
        lda sub_palettes,y
        sta palettes,x
        txa
        asl a
        adc queued
        tax
        lda top_lefts,y
        sta queue+STRIP_TOP,x
        ldy scratch+1
        lda (lower_cells),y
        tay
        lda bottom_lefts,y
        sta queue+STRIP_BOTTOM,x
        lda scratch+1
        adc #<CELL_STEP
        sta scratch+1
        tay
        lda (upper_cells),y
        tay
        lda top_rights,y
        sta queue+STRIP_TOP+1,x
        ldy scratch+1
        lda (lower_cells),y
        tay
        lda bottom_rights,y
        sta queue+STRIP_BOTTOM+1,x
        inc scratch+1
        inc scratch
        lda scratch
        cmp #8
        bne @block

; The strip's address is %0010yxrr rr0s0000: its name table, its row there, and its side.
address_strip:
        lda ring_row
        jsr to_table
        sta scratch
        lda strip
        and #2
        bcc @upper
        ora #4
@upper: asl a
        asl a
        asl a
        ora scratch
        sta scratch             ; %00yxrrrr
        ldx queued
        lsr a
        lsr a
        ora #$20
        sta queue+STRIP_ADDRESS,x
        lda strip
        and #1
        asl a
        asl a
        sta scratch+1           ; %00000s00
        lda scratch
        asl a
        asl a
        asl a
        asl a
        ora scratch+1
        asl a
        asl a
        sta queue+STRIP_ADDRESS+1,x

; An attribute byte is shared with the row above or below, which keeps its half.
colour_strip:
        lda scratch
        and #%00111110
        asl a
        asl a
        ora scratch+1
        sta upper_cells         ; in `attributes`
        ora #$C0
        sta queue+STRIP_ATTRIBUTES,x
        lda #$F0
        lsr scratch
        bcc @kept
        lda #$0F
@kept:  sta scratch
        lda #0
        sta scratch+1
@pair:  ldy scratch+1
        lda palettes+1,y
        asl a
        asl a
        ora palettes,y
        sta lower_cells
        asl a
        asl a
        asl a
        asl a
        ora lower_cells
        sta lower_cells
        ldy upper_cells
        eor attributes,y
        and scratch
        eor lower_cells
        sta attributes,y
        sta queue+STRIP_ATTRIBUTES+1,x
        inx
        inc upper_cells
        inc scratch+1
        inc scratch+1
        lda scratch+1
        cmp #8
        bne @pair
        lda queued
        clc
        adc #STRIP_SIZE
        sta queued
        rts

; Two strips take about 1,300 cycles, which the vertical blank has left after the sprites.
send_strips:
        ldx #0
@strip: cpx queued
        beq @done
        lda queue+STRIP_ADDRESS,x
        sta scratch
        lda queue+STRIP_ADDRESS+1,x
        sta scratch+1
        inx
        inx
        ldy #16
        jsr @run
        lda scratch+1
        ora #32
        ldy #16
        jsr @run
        lda scratch
        ora #3
        sta scratch
        lda queue,x
        inx
        ldy #4
        jsr @run
        jmp @strip
@done:  lda #0
        sta queued
        rts
; Sends Y bytes from X in the queue to the address whose low byte is A.
@run:   pha
        lda scratch
        sta PPU_ADDRESS
        pla
        sta PPU_ADDRESS
@byte:  lda queue,x
        sta PPU_DATA
        inx
        dey
        bne @byte
        rts

send_palettes:
        lda #$3F
        sta PPU_ADDRESS
        ldx #0
        stx PPU_ADDRESS
@colour:
        txa
        and #3
        beq @backdrop
        cpx #16
        lda scenery_colours,x
        bcc @put
        lda hk_palettes-16,x
        bcs @put
@backdrop:
        lda backdrop
@put:   sta PPU_DATA
        inx
        cpx #32
        bne @colour
        rts
