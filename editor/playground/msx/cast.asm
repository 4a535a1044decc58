%# SPDX-License-Identifier: 0BSD
%# The part of the playground that depends on the project. world: it scrolls. body: the start of the names of the
%# player's map routines. checks, handlers: each check's label and what takes its hits. constants, and tables of bytes
%# or of words: each has a name and a value.
%for constant in constants
{constant.name} equ {constant.value}
%end

        include "{platform ? "platform" : "top_down"}.asm"

player_fits:
        jp {body}_fits
%if platform
player_step:
        jp {body}_step
player_climb:
        jp {body}_{ladders ? "climb" : "step"}
player_ladder:
    %if ladders
        jp {body}_ladder
    %else
        xor a
        ret
    %end
%else
player_move:
        jp {body}_map_move
%end

draw_sprites:
%if world
    %for n in ["x", "y"]
        ld hl,(view_{n})
        ld de,(camera_first + {n == "y" ? 2 : 0})
        or a
        sbc hl,de               ; from a pixel of the map to a position
        ld (hk_camera_{n}),hl
    %end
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

%for table in tables
{table.name}: {table.words ? "dw" : "db"} {table.value}
%end
scenery_patterns: incbin "patterns.bin"
scenery_colours:  incbin "colours.bin"
