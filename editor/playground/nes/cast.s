%# SPDX-License-Identifier: 0BSD
%# The part of the playground that depends on the project. world: it scrolls. body: the start of the names of the
%# player's map routines. checks, handlers: each check's label and what takes its hits. constants, and tables of bytes
%# or of words: each has a name and a value.
%for constant in constants
{constant.name} = {constant.value}
%end

        .include "{platform ? "platform" : "top_down"}.s"

player_fits:
        jmp {body}_fits
%if platform
player_step:
        jmp {body}_step
player_climb:
        jmp {body}_{ladders ? "climb" : "step"}
player_ladder:
    %if ladders
        jmp {body}_ladder
    %else
        lda #0
        rts
    %end
%else
player_move:
        jmp {body}_map_move
%end

draw_sprites:
%if world
    %for n in ["x", "y"]
        sec                     ; from a pixel of the map to a position
        lda camera_{n}
        sbc camera_first+{n == "y" ? 2 : 0}
        sta hk_camera_{n}
        lda camera_{n}+1
        sbc camera_first+{n == "y" ? 3 : 1}
        sta hk_camera_{n}+1
    %end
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
%for table in tables
{table.name}: {table.words ? ".word" : ".byte"} {table.value}
%end
tile_tables:     .incbin "tables.bin"
scenery_colours: .incbin "colours.bin"

        .segment "SCENERY"
        .incbin "patterns.bin"
