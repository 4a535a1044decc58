; What a hit does.
; SPDX-License-Identifier: 0BSD
;
; hk_frame leaves a list for each check. arrows_vs_enemies_count is how many hits there were, and hit number n is
; between slot arrows_vs_enemies_a+n of the arrows and slot arrows_vs_enemies_b+n of the enemies.

SPARK_TIME = 12                 ; frames

        .zeropage
spark_left: .res 1
arrow_hits: .res 1              ; totals, for a debugger or a test to read
mace_hits:  .res 1
touches:    .res 1

        .code
take_impacts:
        ldy arrows_vs_enemies_count
        beq @mace
        jsr remove_arrow
@arrow_hit:
        inc arrow_hits
        ldx arrows_vs_enemies_b-1,y
        jsr strike_enemy
        dey
        bne @arrow_hit

@mace:  ldy maces_vs_enemies_count
        beq @knight
        jsr withdraw_mace
@mace_hit:
        inc mace_hits
        ldx maces_vs_enemies_b-1,y
        jsr strike_enemy
        dey
        bne @mace_hit

@knight:
        ldy player_vs_enemies_count
        beq @done
@touch: ldx player_vs_enemies_b-1,y
        lda enemy_daze,x
        bne @next               ; two bodies overlap for many frames, and it should turn only once
        inc touches
        jsr daze_enemy
        jsr play_bump
@next:  dey
        bne @touch
@done:  rts

; A weapon hit enemy X. Keeps Y.
strike_enemy:
        lda enemies_x,x
        sta sparks_x
        lda enemies_y,x
        sec
        sbc #6
        sta sparks_y
        lda #SPARK_TIME
        sta spark_left
        jsr play_crunch
daze_enemy:
        lda #DAZE_TIME + ESCAPE_TIME
        sta enemy_daze,x
        jmp turn_enemy

; The spark has no box, so no check names its group.
fade_spark:
        ldx #SPARKS_EMPTY
        lda spark_left
        beq @show
        dec spark_left
        ldx #SPARKS_SPARK
        cmp #SPARK_TIME - 3
        bcs @show
        inx
@show:  stx sparks_frame
        rts
