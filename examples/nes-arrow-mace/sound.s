; Sound effects. Each starts a channel, whose own envelope, sweep and length counter then finish it.
; SPDX-License-Identifier: 0BSD

PULSE_1 = $4000                 ; four registers each: envelope, sweep, period, length
PULSE_2 = $4004
NOISE   = $400C
SOUND_CHANNELS = $4015

        .code
start_sound:
        lda #%00001011          ; both pulses and the noise
        sta SOUND_CHANNELS
        rts

; Each keeps X and Y.
        .macro sound channel, envelope, sweep, period, length
        lda #envelope
        sta channel
        lda #sweep
        sta channel+1
        lda #period
        sta channel+2
        lda #length
        sta channel+3
        .endmacro

play_twang:
        sound PULSE_1, %01000001, %10010011, $70, $08
        rts

play_swish:
        sound NOISE, %00000001, 0, $04, $08
        rts

play_crunch:
        sound NOISE, %00000011, 0, $0B, $08
play_bump:
        sound PULSE_2, %10000010, %10010100, $80, $09
        rts
