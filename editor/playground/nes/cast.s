%# SPDX-License-Identifier: 0BSD
%# The part of the playground that depends on the project. world: it scrolls. walk, shot_flags: the player's and the
%# shots' map routines, or "". checks, handlers: each check's label and what takes its hits. The others, from
%# hk_cast_describe, become the constants and tables of the same names.
ANIMATIONS = {len(player_poses) / 4}
PAGES = {len(page_top)}
CALM_COLOUR = {calm_colour}
MUZZLE_X = {muzzle_x & 255}
MUZZLE_Y = {muzzle_y & 255}
OFF_THE_FIELD = {world ? "$80" : "$FF"}
scenery_palettes = playground_tiles_bg_palettes

        .code
; Moves the player by A and Y.
walk:   sta hk_dx
        sty hk_dy
        ldx #0
        jmp {walk}

flags_under_shot:
%if len(shot_flags)
        jmp {shot_flags}
%else
        lda #0
        rts
%end

draw_sprites:
%if world
        ldx #1
@camera:
        lda camera_x,x
        sta hk_camera_x,x
        lda camera_y,x
        sta hk_camera_y,x
        dex
        bpl @camera
%end
        jsr hk_draw_begin
        jsr player_draw
        jsr hk_draw_turns
        jmp hk_draw_end

take_hits:
%for c = 0 .. len(checks) - 1
        ldy {checks[c]}_count
        beq @done{c}
@hit{c}:
        ldx {checks[c]}_a-1,y
        jsr {handlers[c]}
        dey
        bne @hit{c}
@done{c}:
%end
        rts

        .rodata
start_x:        .byte {start_x}
start_y:        .byte {start_y}
start_frame:    .byte {start_frame}
player_poses:   .byte {player_poses}
shot_poses:     .byte {shot_poses}
frame_after:    .byte {frame_after}
frame_duration: .byte {frame_duration}
page_left_hi:   .byte {page_left_hi}
page_top:       .byte {page_top}
page_top_hi:    .byte {page_top_hi}
pages:          .incbin "pages.bin"
