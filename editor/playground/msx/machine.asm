; The playground's start-up, picture and controls. Video writes are at least 29 T-states apart.
; SPDX-License-Identifier: 0BSD

start_machine:
        in a,($A8)              ; show this cartridge's slot at $8000 too
        and %11001111
        ld b,a
        and %00001100
        rlca
        rlca
        or b
        out ($A8),a

        ld hl,$E000             ; a mode 2 vector table that leads to $E1E1 whatever is on the bus
        ld bc,257
        ld a,$E1
        call fill
        ld hl,slot_x
        ld bc,HK_RAM - slot_x
        xor a
        call fill
        ld a,$C3                ; jp
        ld ($E1E1),a
        ld (scenery_stale),a
        ld hl,vertical_blank
        ld ($E1E2),hl
        ld a,$E0
        ld i,a
        im 2

        ld hl,video_setup
        ld b,14
        jr send_control

; Graphics II, picture off, interrupt on; names $1800, colours $2000, patterns 0, sprites $1B00 and $3800.
video_setup:
        db $02,$80, $A0,$81, $06,$82, $FF,$83, $03,$84, $36,$85, $07,$86

send_control:
        ld c,$99
        otir
        ret

fill:   ld (hl),a
        cpi
        jp pe,fill
        ret

vertical_blank:
        ex af,af'
        in a,($99)
        ex af,af'
        reti

; Interrupts are on only for the halt. A pass that is late finds one waiting, so the next can make up the time.
wait_for_frame:
        ei
idle:   halt
        ld a,(backdrop)
        out ($99),a
        ld a,$87
        out ($99),a
        ld a,$E0 | (HK_LARGE_SPRITES * 2)
        out ($99),a
        ld a,$81
        out ($99),a
        ld a,(shown_table)
        add a,$1800 / $400
        out ($99),a
        ld a,$82
        out ($99),a
        ld hl,hk_sprites
        ld de,$1B00
        ld bc,128

; Copies BC bytes from HL to video memory at DE. Keeps DE.
send:   ld a,d
        or $40
        push af
        ld a,e
        out ($99),a
        pop af
        out ($99),a
send_next:
        ld a,(hl)
        cpi
        out ($98),a
        jp pe,send_next
        ret

; The first joystick, or the cursor keys with space for its first button. The window makes its pad keys a joystick.
read_controls:
        ld hl,joystick_setup
        ld b,2
select_joystick:
        ld c,$A0
        outi
        inc c
        inc b
        outi
        jr nz,select_joystick
        ld a,14
        out ($A0),a
        in a,($A2)
        ld c,a
        in a,($AA)
        and $F0
        or 8
        out ($AA),a
        in a,($A9)              ; right, down, up, left, three others, space
        ld hl,key_bits
        ld b,8
next_key:
        rlca
        jr c,key_up
        ld e,a
        ld a,c
        and (hl)
        ld c,a
        ld a,e
key_up: inc hl
        djnz next_key
        ld a,c
        cpl
        ld hl,held
        ld c,a
        xor (hl)
        and c
        ld (hl),c
        ld (pressed),a
        ret

joystick_setup:
        db 7, %10111111, 15, %10001111
key_bits:
        db %11110111, %11111101, %11111110, %11111011, $FF, $FF, $FF, %11101111
