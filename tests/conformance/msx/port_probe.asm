; Exercises the video chip's ports and timing, and leaves what it saw from RESULTS on. See port_test.c.

        include "probe.inc"

SPRITES         equ $1B00
PATTERNS        equ $3800
SCRATCH         equ $2800
BURST           equ 200

keep macro
        ld (ix),a
        inc ix
        endm

keep_status macro
        in a,(VDP_CONTROL)
        keep
        endm

; Writes BURST ones during the picture, 12 T-states apart plus the padding, and keeps how many landed.
burst macro nops, loads
        call prepare_burst
        rept BURST
        out (VDP_DATA),a
        rept nops
        nop                     ; 5 T-states
        endm
        rept loads
        ld e,0                  ; 8 T-states
        endm
        endm
        call count_burst
        endm

main:   ld ix,RESULTS
        set_address $4000+PATTERNS
        ld a,$FF
        ld b,8
        call fill
        set_address $4000+SPRITES
        ld a,208
        out (VDP_DATA),a
        set_register 1, $E0

; The frame flag, and its clearing.
        call next_blank
        keep
        keep_status

; Five sprites on line 0 set all three flags. One read clears them.
        set_address $4000+SPRITES
        ld b,5
five:   ld a,255
        out (VDP_DATA),a
        xor a
        out (VDP_DATA),a
        out (VDP_DATA),a
        out (VDP_DATA),a
        djnz five
        ld a,208
        out (VDP_DATA),a
        call next_blank
        keep
        keep_status

; With the frame flag left unread, the next frame's fifth sprite goes unreported.
        set_address $4000+SPRITES
        ld a,208
        out (VDP_DATA),a
        ei
        halt
        set_address $4000+SPRITES
        ld a,255
        out (VDP_DATA),a
        ld bc,1500
        call delay
        keep_status

; A read drops the interrupt, and so does register 1. The handler would come back with interrupts off.
        call next_blank
        call keep_whether_quiet
        ei
        halt
        call keep_whether_quiet
        set_register 1, $C0
        call keep_whether_quiet
        set_register 1, $E0

; A read of the status forgets half a control pair.
        call next_blank
        ld a,$55
        out (VDP_CONTROL),a
        in a,(VDP_CONTROL)
        set_address $4000+SCRATCH
        ld a,$11
        out (VDP_DATA),a
        ld a,$22
        out (VDP_DATA),a
        ld a,$33
        out (VDP_DATA),a

; Reads come through a buffer, which a write fills too.
        set_address SCRATCH
        in a,(VDP_DATA)
        keep
        in a,(VDP_DATA)
        keep
        ld a,$44
        out (VDP_DATA),a
        in a,(VDP_DATA)
        keep

; The address wraps at 16 KB.
        set_address $7FFF
        ld a,$66
        out (VDP_DATA),a
        out (VDP_DATA),a
        set_address 0
        in a,(VDP_DATA)
        keep

; Turns of 38 T-states from the blank to the coincidence on line 0, and then of 18 through a whole frame.
        call next_blank
        ld hl,0
to_top: inc hl
        in a,(VDP_CONTROL)
        and $20
        jp z,to_top
        call keep_word
        call count_frame
        call keep_word

        burst 0, 0              ; 12
        burst 1, 0              ; 17
        burst 0, 1              ; 20
        burst 1, 1              ; 25
        burst 3, 0              ; 27
        burst 2, 1              ; 30
        set_register 1, $A0     ; blanked
        burst 0, 0
        set_register 1, $F0     ; text
        burst 0, 0
        ld a,$A5
        keep
        jr $

; The interrupt returns into the loop with interrupts off, so the handler is changed to drop that address.
count_frame:
        call next_blank
        ld hl,$C9D1             ; POP DE, RET
        ld (HANDLER),hl
        ld hl,0
        ei
turn:   inc hl
        jp turn

keep_word:
        ld a,$C9
        ld (HANDLER),a
        ld a,l
        keep
        ld a,h
        keep
        ret

; Keeps 4 if no interrupt is pending, and 0 if one is.
keep_whether_quiet:
        ei
        nop
        nop
        ld a,i
        di
        push af
        pop bc
        ld a,c
        and 4
        keep
        ret

fill:   out (VDP_DATA),a
        djnz fill
        ret

; 30 T-states a turn.
delay:  dec bc
        ld a,b
        or c
        jr nz,delay
        ret

prepare_burst:
        call next_blank
        set_address $4000+SCRATCH
        xor a
        ld b,a
        call fill
        set_address $4000+SCRATCH
        ld bc,1000
        call delay
        ld a,1
        ret

count_burst:
        call next_blank
        set_address SCRATCH
        ld bc,0
landed: in a,(VDP_DATA)
        add a,c
        ld c,a
        djnz landed
        keep
        ret

        ds $8000-$
