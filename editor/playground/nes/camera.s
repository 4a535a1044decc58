; Keeps the player in the picture, and in the map.
; SPDX-License-Identifier: 0BSD

        .code
; An edit may have put a wall where the player is, and the player may have left the map. Either is a new start.
rescue_player:
        lda scenery_stale
        beq @lost
        ldx #0
        ldy slot_frame
        jsr player_fits
        bcc restart_player
@lost:  lda slot_x
        cmp #<LOST_X
        lda slot_x_hi
        sbc #>LOST_X
        bcs restart_player
        lda slot_y
        cmp #<LOST_Y
        lda slot_y_hi
        sbc #>LOST_Y
        bcs restart_player
        rts

restart_player:
        ldx #0
        stx speed_y
        stx speed_y_sub
        stx climbing
        inc scenery_stale

; Puts slot X at its start.
place_slot:
        lda start_x,x
        sta slot_x,x
        lda start_x_hi,x
        sta slot_x_hi,x
        lda start_y,x
        sta slot_y,x
        lda start_y_hi,x
        sta slot_y_hi,x
        rts

follow_player:
        ldx #0
        lda slot_x
        ldy slot_x_hi
        jsr @axis
        ldx #2
        lda slot_y
        ldy slot_y_hi

; Holds the camera between two distances from the position in Y and A, and then inside the map.
@axis:  sta scratch
        sty scratch+1
        clc
        adc camera_least,x
        pha
        tya
        adc camera_least+1,x
        tay
        pla
        jsr @at_least
        lda scratch
        clc
        adc camera_most,x
        pha
        lda scratch+1
        adc camera_most+1,x
        tay
        pla
        jsr @at_most
        lda camera_last,x
        ldy camera_last+1,x
        jsr @at_most
        lda camera_first,x
        ldy camera_first+1,x
@at_least:
        jsr @compare
        bpl @set
        rts
@at_most:
        jsr @compare
        bpl @keep
@set:   lda wanted
        sta camera_x,x
        tya
        sta camera_x+1,x
@keep:  rts
@compare:
        sta wanted
        cmp camera_x,x
        tya
        sbc camera_x+1,x
        rts
