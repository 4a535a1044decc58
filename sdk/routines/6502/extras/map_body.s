%# SPDX-License-Identifier: 0BSD
%include "common.inc"
%# Adds the carry to the position's high byte.
%macro high_byte(i)
    lda {world ? a_high[i] + ",x" : "#0"}
    adc #0
    %if world
    bcs @step_{n}
    %end
    sta hk_cell_hi{at[i]}
%end

; The flags under a slot's box.
;   in      X  slot
;   out     A  every flag of the cells that it covers; 0 if it has no box
;   keeps   X
%cost(a + "_map_flags")
.export {a}_map_flags
{a}_map_flags:
    jsr {a}_fetch_a
    lda #0
    bcc @done
    stx hk_slot_a
    jsr hk_map_cover
    jsr hk_map_gather
    ldx hk_slot_a
@done:
    rts

; Moves a slot across and then down or up, until its box is flush against a wall or a floor.
;   in      X  slot; hk_dx, hk_dy  signed speeds
;   out     A  HK_TOUCH bits
;   keeps   X
%cost(a + "_map_move")
.export {a}_map_move
{a}_map_move:
    lda #0
    sta hk_touched
    %load_frame("y", "x", a, a_frame, a_empty, a_some_lack, "@done")
%for i = 0 .. 1
    %set n = axes[i]
    %set across = 1 - i
    lda hk_d{n}
    jeq @moved_{n}
    %if !small && a_last_most[i] < 128
        %set crosses = peeks ? "@peek_" + n : "@step_" + n
    ; Most moves keep the position in its page and the leading edge in its cell, and need no look at the map.
    clc
    bmi @back_{n}
    adc {a_low[i]},x
    bcs @step_{n}
    sta hk_goal
    lda {a}_from_{n},y
    adc {a}_span_{n},y
    adc hk_goal
    sta hk_cell_lo{at[i]}
    and #{cell - 1}
    cmp hk_d{n}
    bcc {crosses}
@go_{n}:
    lda hk_goal
    sta {a_low[i]},x
    jmp @moved_{n}
@back_{n}:
    adc {a_low[i]},x
    bcc @step_{n}
    sta hk_goal
    clc
    adc {a}_from_{n},y
    sta hk_cell_lo{at[i]}
    ora #{256 - cell:x}
    cmp hk_d{n}
    bcc @go_{n}
        %if peeks
@peek_{n}:
    lda hk_goal                 ; did the edge's low byte carry?
    clc
    sbc hk_cell_lo{at[i]}
            %high_byte(i)
    lda {a}_from_{axes[across]},y
    adc {a_low[across]},x
    sta hk_cell_lo{at[across]}
            %high_byte(across)
    lda hk_cell_lo{at[across]}
    and #{cell - 1}
    adc {a}_span_{axes[across]},y
    stx hk_slot_a
    jsr hk_map_peek_{n}
    ldx hk_slot_a
            %if i == 0
    ldy {a_frame},x
            %end
    bcc @go_{n}
        %end
@step_{n}:
    %end
    stx hk_slot_a
    jsr {a}_fetch_a
    jsr hk_map_step_{n}
    ldx hk_slot_a
    %store_position(i)
    %if i == 0
    ldy {a_frame},x
    %end
@moved_{n}:
%end
@done:
    lda hk_touched
    rts
%if wrappers

; Their C entry points.
_{a}_map_flags:
    tax
    jsr {a}_map_flags
    %return_byte()
_{a}_map_move:
    %take_speeds()
    jsr popa
    tax
    jsr {a}_map_move
    %return_byte()
%end
