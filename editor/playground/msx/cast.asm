%# SPDX-License-Identifier: 0BSD
%# The part of the playground that depends on the project. world: it scrolls. walk, shot_flags: the player's and the
%# shots' map routines, or "". checks, handlers: each check's label and what takes its hits. The others, from
%# hk_cast_describe, become the constants and tables of the same names.
ANIMATIONS equ {len(player_poses) / 4}
PAGES equ {len(page_top)}
CALM_COLOUR equ {calm_colour}
MUZZLE_X equ {muzzle_x & 255}
MUZZLE_Y equ {muzzle_y & 255}
OFF_THE_FIELD equ {world ? "$80" : "$FF"}
SCENERY_SIZE equ PLAYGROUND_TILES_BG_PATTERNS_SIZE
scenery_patterns equ playground_tiles_bg_patterns
scenery_colours equ playground_tiles_bg_colours

; Moves the player by E and D.
walk:   xor a
        jp {walk}

flags_under_shot:
%if len(shot_flags)
        jp {shot_flags}
%else
        xor a
        ret
%end

draw_sprites:
%if world
        ld hl,(camera_x)
        ld (hk_camera_x),hl
        ld hl,(camera_y)
        ld (hk_camera_y),hl
%end
        call hk_draw_begin
        call player_draw
        call hk_draw_turns
        jp hk_draw_end

take_hits:
%for c = 0 .. len(checks) - 1
        ld de,{checks[c]}_a
        ld a,({checks[c]}_count)
        ld b,a
        or a
        jr z,hits_taken_{c}
take_hit_{c}:
        ld a,(de)
        inc de
        call {handlers[c]}
        djnz take_hit_{c}
hits_taken_{c}:
%end
        ret

start_x:        db {start_x}
start_y:        db {start_y}
start_frame:    db {start_frame}
player_poses:   db {player_poses}
shot_poses:     db {shot_poses}
frame_after:    db {frame_after}
frame_duration: db {frame_duration}
page_left_hi:   db {page_left_hi}
page_top:       db {page_top}
page_top_hi:    db {page_top_hi}
pages:          incbin "pages.bin"
