; A game's own routine, with only its numbers from hitkit: --index direction --edges exclusive.
; SPDX-License-Identifier: 0BSD
;
; An exclusive edge is one past the last pixel, so two boxes overlap on an axis when each starts before the other
; ends. The offsets must not be negative: keep the origin at the top left.

        .export struck_enemy
        .import arrow_x, arrow_y, arrow_direction, enemy_x, enemy_y, enemy_alive
        .include "tables.s"

        .zeropage
later_start: .res 1

; Goes to `miss` unless a box's end is past later_start. A sum over 255 is past every start.
.macro ends_past position, offset, miss
        .local past
        lda position
        clc
        adc offset
        bcs past
        cmp later_start
        bcc miss
        beq miss
past:
.endmacro

; Goes to `miss` unless the arrow and enemy Y overlap on one axis. X is the arrow's direction.
.macro overlap arrow, arrow_start, arrow_end, enemy, enemy_start, enemy_end, miss
        .local known
        lda arrow
        clc
        adc arrow_start,x
        bcs miss                ; it starts beyond the screen
        sta later_start
        lda enemy,y
        adc enemy_start
        bcs miss
        cmp later_start
        bcc known
        sta later_start
known:  ends_past arrow, {arrow_end,x}, miss
        ends_past {enemy,y}, enemy_end, miss
.endmacro

        .code
; Which enemy has the arrow struck?
;   out     A  its slot, or 255
;   keeps   nothing
struck_enemy:
        ldx arrow_direction
        ldy #ENEMIES_SLOTS - 1
@enemy: lda enemy_alive,y
        beq @next
        jsr touches_enemy
        bcs @done
@next:  dey
        bpl @enemy
@done:  tya
        rts

; Carry is set if the arrow, facing X, shares a pixel with enemy Y.
touches_enemy:
        overlap arrow_x, arrow_hit_left, arrow_hit_right, enemy_x, knight_body_left, knight_body_right, apart
        overlap arrow_y, arrow_hit_top, arrow_hit_bottom, enemy_y, knight_body_top, knight_body_bottom, apart
        sec
        rts
apart:  clc
        rts
