; Keeps the player in the picture, and in the map.
; SPDX-License-Identifier: 0BSD

; An edit may have put a wall where the player is, and the player may have left the map. Either is a new start.
rescue_player:
        ld a,(scenery_stale)
        or a
        jr z,check_lost
        ld hl,(slot_frame)
        xor a
        call player_fits
        jr nc,restart_player
check_lost:
        ld ix,slot_x
        call read_place
        ld bc,$10000 - LOST_X
        add hl,bc
        jr c,restart_player
        ld hl,$10000 - LOST_Y
        add hl,de
        ret nc

restart_player:
        xor a
        ld (speed_y),a
        ld (speed_y_sub),a
        ld (climbing),a
        inc a
        ld (scenery_stale),a
        ld hl,start_x
        ld ix,slot_x
        ld de,SLOTS
        ld b,4
restart_byte:
        ld a,(hl)
        ld (ix+0),a
        add hl,de
        add ix,de
        djnz restart_byte
        ret

; HL and DE get slot IX's x and y.
read_place:
        ld l,(ix+AT_X)
        ld h,(ix+AT_X_HI)
        ld e,(ix+AT_Y)
        ld d,(ix+AT_Y_HI)
        ret

follow_player:
        ld ix,slot_x
        call read_place
        push de
        ld ix,camera_least
        ld de,(camera_x)
        call follow_axis
        ld (camera_x),de
        pop hl
        ld ix,camera_least + 2
        ld de,(camera_y)
        call follow_axis
        ld (camera_y),de
        ret

; Holds the camera DE between two distances from the position HL, and then inside the map.
follow_axis:
        push hl
        ld c,(ix+0)
        ld b,(ix+1)
        add hl,bc
        call at_least
        pop hl
        ld c,(ix+4)             ; camera_most
        ld b,(ix+5)
        add hl,bc
        call at_most
        ld l,(ix+8)             ; camera_last
        ld h,(ix+9)
        call at_most
        ld l,(ix+12)            ; camera_first
        ld h,(ix+13)
at_least:
        or a
        sbc hl,de
        ret m
move_camera:
        add hl,de
        ex de,hl
        ret
at_most:
        or a
        sbc hl,de
        ret p
        jr move_camera
